//! Banks and scenes of one's own, and `baltik bank`.

use image::{DynamicImage, Rgba, RgbaImage};

use crate::harness::Desk;

/// A see-through bank whose first item is a patch of one colour.
fn bank([red, green, blue]: [u8; 3]) -> DynamicImage {
    let pixel = |x, y| if x < 20 && y < 29 { [red, green, blue, 255] } else { [255, 0, 255, 0] };
    RgbaImage::from_fn(585, 290, |x, y| Rgba(pixel(x, y))).into()
}

/// The colours in the left and the right half of the first cell, after a program.
fn colours(desk: &Desk, flags: &[&str]) -> [[u8; 3]; 2] {
    let call = [&["run", "a.bal", "--headless", "--screenshot", "a.png"], flags].concat();
    desk.baltik(&call).succeeds();
    [5, 30].map(|x| desk.picture("a.png").get_pixel(x, 5).0)
}

#[test]
fn a_bank_beside_the_program_or_given_by_flag_is_used_with_its_names() {
    let desk = Desk::new();
    desk.write("a.bal", "put dragon, 0, 0").write("BANK30.TXT", "1 dragon");
    bank([1, 2, 3]).save(desk.path("Bank30.png")).unwrap();
    assert_eq!(colours(&desk, &[]), [[1, 2, 3], [0; 3]]);
    desk.write("other.txt", "1 en:dragon");
    for (file, picture) in [
        ("other.png", DynamicImage::from(bank([9, 8, 7]).into_rgba16())),
        ("other.bmp", bank([9, 8, 7]).into_rgb8().into()),
    ] {
        picture.save(desk.path(file)).unwrap();
        assert_eq!(colours(&desk, &["--bank", &format!("30={file}")]), [[9, 8, 7], [0; 3]]);
    }
}

#[test]
fn a_wrong_bank_is_named_with_its_cause() {
    let desk = Desk::new();
    let check = |words: &[&str]| desk.baltik(&["check", "a.bal"]).fails(1, words);
    desk.write("a.bal", "step").write("bank30.png", "text");
    check(&["bank30.png", "not a PNG or BMP"]);
    RgbaImage::new(100, 50).save(desk.path("bank30.png")).unwrap();
    check(&["bank30.png", "100 x 50", "585 x 290"]);
    bank([1, 2, 3]).save(desk.path("bank30.png")).unwrap();
    desk.write("bank30.txt", "1 dragon\n2 3d");
    check(&["bank30.txt: line 2", "“3d”"]);
    desk.write("bank30.png", &std::fs::read(desk.path("bank30.png")).unwrap()[..100]);
    check(&["bank30.png", "damaged"]);
    let output = desk.baltik(&["check", "a.bal", "--bank", "30=gone.png"]);
    output.fails(1, &["gone.png", "no such file"]);
}

#[test]
fn scenes_come_only_from_below_the_programs_folder() {
    let (desk, grid) = (Desk::new(), format!("{}\r\n", ["12"; 15].join(";")).repeat(10));
    desk.write("outside.scene", &grid).write("Jiří/Scény/LES.scene.txt", &grid);
    desk.write("Jiří/level2.scene", &grid).write("Jiří/short.scene", "\n1 2 3");
    let run =
        |source| desk.write("Jiří/a.bal", source).baltik(&["run", "Jiří/a.bal", "--headless"]);
    assert_eq!(run("scene \"sceny/les\"\nprint ahead").succeeds(), "12\n");
    assert_eq!(run("scene \"level\" + 2\nprint ahead").succeeds(), "12\n");
    run("scene \"short\"").fails(1, &["a.bal:1:7", "short.scene: line 2", "15 cells"]);
    run("scene \"../outside\"").fails(1, &["no scene"]);
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(desk.path("outside.scene"), desk.path("Jiří/link.scene"))
            .unwrap();
        run("scene \"link\"").fails(1, &["link.scene", "outside the program's folder"]);
    }
}

#[test]
fn banks_are_listed_and_shown() {
    let desk = Desk::new();
    let list = desk.baltik(&["bank", "list"]).succeeds();
    assert!(
        list.starts_with("0 ") && list.contains("\n100 ") && !list.contains("bank-title"),
        "{list}"
    );
    assert_eq!(desk.baltik(&["bank", "show", "1"]).succeeds(), "Saved sheet1.png\n");
    bank([1, 2, 3]).save(desk.path("mine.png")).unwrap();
    desk.baltik(&["bank", "show", "mine.png", "-o", "list.png", "--number", "30"]).succeeds();
    assert!(desk.picture("list.png").pixels().any(|pixel| pixel.0 == [1, 2, 3]));
    desk.baltik(&["bank", "show", "mine", "-o", "./mine.png"]).fails(2, &["overwritten"]);
    desk.baltik(&["bank", "show", "1", "--number", "200"]).fails(2, &["0 to 199"]);
    desk.baltik(&["bank", "show", "77"]).fails(1, &["no built-in bank 77"]);
}

#[test]
fn converting_keeps_the_pictures_and_never_replaces_names() {
    let desk = Desk::new();
    let convert = |from, to| desk.baltik(&["bank", "convert", from, to]).succeeds();
    assert_eq!(convert("0", "copy.bmp"), "Saved copy.bmp\nSaved copy.txt\n");
    assert!(desk.read("copy.txt").contains("cs:zeď"));
    desk.write("bank30.txt", "2 mine");
    assert_eq!(convert("copy.bmp", "bank30.png"), "Saved bank30.png\n");
    let picture = |source| {
        colours(desk.write("a.bal", source), &[]);
        desk.picture("a.png")
    };
    assert!(picture("put mine, 0, 0\nput 30012, 0, 0") == picture("put 2, 0, 0\nput 12, 0, 0"));
}

#[test]
fn no_result_of_a_run_is_saved_over_its_program() {
    let desk = Desk::new();
    desk.write("les.bal", "step");
    for flag in ["--record", "--screenshot", "--gif"] {
        desk.baltik(&["run", "les", "--headless", flag, "les.bal"]).fails(2, &["overwritten"]);
    }
    assert_eq!(desk.read("les.bal"), "step");
}

#[test]
fn check_reads_scenes_and_banks_as_what_they_are() {
    let desk = Desk::new();
    desk.write("good.scene", ("2 ".repeat(15) + "\n").repeat(10))
        .write("short.scene", "2 2")
        .write("bank30.png", "no picture");
    assert!(desk.baltik(&["check", "good.scene"]).succeeds().contains("no mistakes"));
    desk.baltik(&["check", "short.scene", "bank30.png"])
        .fails(1, &["short.scene", "15 cells", "bank30.png", "not a PNG"]);
}

#[test]
fn a_projects_zip_runs_and_is_checked_as_its_program_is() {
    let (desk, zip) =
        (Desk::new(), crate::harness::in_project("tests/formats/projects/Drak v jeskyni.zip"));
    desk.write("drak.zip", std::fs::read(zip).unwrap());
    let state = desk.baltik(&["run", "drak.zip", "--headless", "--state"]).succeeds();
    assert!(state.contains("30001"), "{state}");
    desk.baltik(&["check", "drak.zip"]).succeeds();
    desk.write("broken.zip", "PK")
        .baltik(&["run", "broken.zip", "--headless"])
        .fails(1, &["broken.zip"]);
}
