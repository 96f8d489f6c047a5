//! The files of the 1997 Baltík, made here byte by byte from the formats' description.

use image::{Rgb, RgbImage};
use serde_json::{Value, json};

use crate::harness::{Desk, in_project};

const COLOURS: [u32; 16] = [
    0x000000, 0x00aa00, 0x0000ff, 0x0000aa, 0xaa0055, 0xaa0000, 0xaaaa55, 0xaaaaaa, 0x555555,
    0x00ff00, 0x00ffff, 0xaa55ff, 0xff5555, 0xffaa00, 0xffff00, 0xffffff,
];

const STEP: i32 = 101_037;
const HIDE: i32 = 101_040;
const BEEP: i32 = 101_045;
const SHOW: i32 = 101_044;
const ZERO: i32 = 101_021;
const FAST: [i32; 2] = [101_015, ZERO + 9];

/// Every item of every bank has its own pattern of all sixteen colours.
fn colour_index(salt: u32, index: u32, x: u32, y: u32) -> u32 {
    (salt + index + x / 2 + y * (1 + index % 5)) % 16
}

/// Every third item is opaque.
fn transparent(index: u32) -> Option<u32> {
    (!index.is_multiple_of(3)).then_some(index % 16)
}

fn bank(salt: u32) -> Vec<u8> {
    let mut bytes = [&b"BANK"[..], &[0x3f; 48]].concat();
    for index in 1..=150 {
        bytes.extend([38, u8::from(index == 7), 28, transparent(index).unwrap_or(0xff) as u8]);
        for (y, plane) in (0..29).flat_map(|y| [8, 4, 2, 1].map(|plane| (y, plane))) {
            let bit = |x| u64::from(colour_index(salt, index, x, y) & plane != 0);
            bytes.extend(&(0..39).fold(0, |row, x| (row | bit(x)) << 1).to_be_bytes()[3..]);
        }
        bytes.extend([0, 0]);
    }
    bytes
}

/// Baltík is in the fourth column of the sixth row, and faces north.
fn scene(item: impl Fn(i32, i32) -> i32) -> Vec<u8> {
    let mut bytes = vec![0x32, 0x77, 0x23, 0x45, 0, 0, 4, 0, 0, 0, 4, 0, 6, 0, 0, 15, 0, 10, 0];
    bytes.extend((0..150).flat_map(|at| item(at / 10, at % 10).to_le_bytes()));
    bytes
}

fn program(codes: &[i32]) -> Vec<u8> {
    let count = (codes.len() as u16).to_le_bytes();
    let codes = codes.iter().flat_map(|code| code.to_le_bytes());
    b"BPR\x01".iter().copied().chain(count).chain(codes).collect()
}

fn paint(picture: &mut RgbImage, (salt, index): (u32, u32), cell: (u32, u32), is_copy: bool) {
    for (x, y) in (0..39).flat_map(|x| (0..29).map(move |y| (x, y))) {
        let colour = colour_index(salt, index, x, y);
        if is_copy || Some(colour) != transparent(index) {
            let [_, red, green, blue] = COLOURS[colour as usize].to_be_bytes();
            picture.put_pixel(cell.0 * 39 + x, cell.1 * 29 + y, Rgb([red, green, blue]));
        }
    }
}

fn whole(item: impl Fn(u32, u32) -> (u32, u32)) -> RgbImage {
    let mut picture = RgbImage::new(585, 290);
    (0..150).for_each(|at| paint(&mut picture, item(at % 15, at / 15), (at % 15, at / 15), true));
    picture
}

fn run(desk: &Desk, file: &str, flags: &[&str]) -> (Value, RgbImage) {
    let fixed = ["run", file, "--headless", "--state", "--screenshot", "shot.png"];
    let output = desk.baltik(&[&fixed, flags].concat());
    assert_eq!(output.stderr, "");
    (serde_json::from_str(&output.succeeds()).unwrap(), desk.picture("shot.png"))
}

/// A program that loads a scene, steps, and conjures from its own bank and from the folder's.
fn castle() -> (Desk, RgbImage) {
    let desk = Desk::new();
    let codes =
        [HIDE, SHOW, ZERO + 2, ZERO, ZERO + 7, 101_082, ZERO + 2, STEP, 1004, 105_005, BEEP];
    desk.write("Hrad.bpr", program(&[&FAST[..], &codes].concat()));
    desk.write("HRAD.B01", bank(1)).write("BALTIK.B01", bank(2)).write("baltik.c05", bank(3));
    desk.write("JINY.B00", "not this program's").write("hrad.s07", scene(|x, y| 1001 + x + 3 * y));
    let mut picture = whole(|x, y| (1, 1 + x + 3 * y));
    paint(&mut picture, (1, 4), (3, 9), false);
    paint(&mut picture, (3, 5), (3, 9), false);
    (desk, picture)
}

#[test]
fn a_program_runs_with_its_own_banks_and_scenes_pixel_for_pixel() {
    let (desk, wanted) = castle();
    let (state, picture) = run(&desk, "HRAD.BPR", &[]);
    assert!(picture == wanted);
    assert_eq!([&state["wizard"]["x"], &state["wizard"]["y"], &state["sounds"]], [2, 9, 1]);
    assert_eq!([&state["cells"][9][3], &state["cells"][1][2]], [105_005, 1006]);
}

#[test]
fn its_translation_does_the_same_under_any_name() {
    let (desk, _) = castle();
    let original = run(&desk, "Hrad.bpr", &[]).0;
    for language in ["cs", "sk", "hr", "en"] {
        let script = desk.baltik(&["translate", "Hrad.bpr", "--to", language]).succeeds();
        assert_eq!(run(desk.write("new.bal", &script), "new.bal", &[]).0, original, "{script}");
    }
    assert_eq!(
        desk.baltik(&["translate", "Hrad.bpr", "--to", "cs"]).succeeds(),
        "jazyk cs\nstarý_program \"Hrad\"\n\nrychlost 9\nneviditelný\nscéna \"Hrad.S07\"\npopojdi 2\n\
         čaruj 1004\nčaruj 105005\npípni\n"
    );
}

#[test]
fn a_script_finds_classic_banks_and_scenes_as_it_does_ours() {
    let desk = Desk::new();
    desk.write("les.bal", "hide\nshow_bank 30").write("LES.B30", bank(4)).write("x.b00", bank(5));
    assert!(run(&desk, "les.bal", &[]).1 == whole(|x, y| (4, 1 + x + 15 * y)));
    assert!(run(&desk, "les.bal", &["--bank", "30=x.b00"]).1 == whole(|x, y| (5, 1 + x + 15 * y)));
    desk.write("cave.bal", "scene \"cave\"")
        .write("CAVE.BSC", scene(|x, _| [2, 0, 151][x as usize % 3]));
    let state = run(&desk, "cave.bal", &[]).0;
    assert_eq!(state["cells"][9].as_array().unwrap()[..4], [2, 1, 1, 2]);
    let wizard = &state["wizard"];
    assert_eq!(json!([wizard["x"], wizard["y"], wizard["facing"]]), json!([3, 5, "north"]));
    assert_eq!(desk.baltik(&["check", "CAVE.BSC", "LES.B30"]).succeeds().lines().count(), 2);
}

#[test]
fn a_bank_and_a_scene_are_converted_there_and_back_with_no_loss() {
    let desk = Desk::new();
    desk.write("A.B01", bank(6)).write("A.S00", scene(|x, y| 1001 + x * y));
    for (from, to) in
        [("A.B01", "a.png"), ("a.png", "B.B01"), ("A.S00", "a.scene"), ("a.scene", "B.BSC")]
    {
        let output = desk.baltik(&["bank", "convert", from, to]);
        assert_eq!((output.code, &*output.stderr), (0, ""));
    }
    let bytes = |name| std::fs::read(desk.path(name)).unwrap();
    assert!(bytes("B.B01")[52..] == bank(6)[52..] && bytes("B.BSC") == bytes("A.S00"));
    assert_eq!(desk.read("a.txt"), "7  +walkable\n");
}

#[test]
fn what_the_old_formats_cannot_hold_is_told() {
    let desk = Desk::new();
    let converted = desk.baltik(&["bank", "convert", "0", "OUR.B00"]);
    assert!(converted.code == 0 && converted.stderr.contains("16 colours"), "{converted:?}");
    assert_eq!(desk.path("OUR.B00").metadata().unwrap().len(), 87_952);
    let layers = ["1122 ", "12 "].map(|item| (item.repeat(15) + "\n").repeat(10)).concat();
    let flattened = desk.write("a.scene", layers).baltik(&["bank", "convert", "a.scene", "A.S01"]);
    assert!(flattened.code == 0 && flattened.stderr.contains("150"), "{flattened:?}");
}

#[test]
fn a_damaged_file_or_one_from_baltik_3_is_refused_with_the_reason() {
    let changed = |mut bytes: Vec<u8>, at: usize, byte| {
        bytes[at] = byte;
        bytes
    };
    let codes = [SHOW, ZERO + 2, ZERO, ZERO];
    for (file, bytes, reason) in [
        ("A.BPR", changed(program(&codes), 3, 3), "Baltík 3"),
        ("A.BPR", changed(program(&codes), 3, 2), "version 2"),
        ("A.BPR", changed(program(&codes), 4, 5), "is 22, but should be 26"),
        ("A.BPR", b"BPR\x01\x00".to_vec(), "damaged"),
        ("A.BPR", Vec::new(), "damaged"),
        ("A.B01", bank(0)[..80_000].to_vec(), "should be 87952"),
        ("A.B01", changed(bank(0), 52 + 586, 200), "item 2"),
        ("A.B01", b"BM, as a picture starts".to_vec(), "Baltík 3"),
        ("A.S00", scene(|_, _| 1)[..600].to_vec(), "should be 619"),
        ("A.S00", changed(scene(|_, _| 1), 15, 20), "20 x 10"),
        ("A.S00", changed(scene(|_, _| 1), 0, 0), "Baltík 3"),
    ] {
        let desk = Desk::new();
        desk.write("A.BPR", program(&codes)).write("A.S00", scene(|_, _| 1)).write(file, bytes);
        desk.baltik(&["run", "A.BPR", "--headless"]).fails(1, &[file, reason]);
        desk.baltik(&["check", file]).fails(1, &[file, reason]);
        desk.baltik(&["translate", "A.BPR", "--to", "cs"]).fails(1, &[file, reason]);
    }
}

#[test]
fn what_is_missing_or_unknown_is_named_and_the_rest_runs() {
    let desk = Desk::new();
    let codes = [2, SHOW, ZERO + 2, ZERO + 1, ZERO, -5, 777, STEP];
    desk.write("A.BPR", [program(&codes), vec![0; 3]].concat());
    let output = desk.baltik(&["run", "A.BPR", "--headless", "--state"]);
    output.fails(0, &["A.S10", "icon -5", "left out: 3"]);
    let state: Value = serde_json::from_str(&output.stdout).unwrap();
    assert_eq!([&state["wizard"]["x"], &state["cells"][9][1]], [1, 1]);
}

#[test]
fn a_script_is_told_of_classic_banks_that_are_lost_or_damaged() {
    let desk = Desk::new();
    desk.write("moved.bal", "classic \"HRAD\"")
        .baltik(&["check", "moved.bal"])
        .fails(0, &["HRAD.B01"]);
    desk.write("BALTIK.B07", "BANK").write("new.bal", "conjure 2");
    desk.baltik(&["run", "new.bal", "--headless"]).fails(0, &["warning", "BALTIK.B07"]);
    desk.baltik(&["run", "moved.bal", "--headless"]).fails(1, &["BALTIK.B07"]);
}

#[test]
fn the_stored_samples_still_run() {
    let sample = in_project("tests/formats/classic/LES.BPR");
    let state = run(&Desk::new(), sample.to_str().unwrap(), &[]).0;
    assert_eq!(
        [&state["cells"][8][1], &state["cells"][9][7], &state["sounds"]],
        [30_012, 30_002, 1]
    );
}

#[test]
fn classic_programs_make_an_exercise_and_are_graded_with_their_own_banks() {
    let desk = Desk::new();
    desk.write("vzor.bal", "conjure 1004").write("VZOR.B01", bank(1));
    desk.baltik(&["new", "vzor.bal", "task"]).succeeds();
    assert_eq!(std::fs::read(desk.path("task/baltik.b01")).unwrap(), bank(1));
    desk.write("task/exercise.toml", "[[part]]\ncompare = 'cells'\nallows = 'scene'");
    let scene = scene(|x, y| if (x, y) == (1, 9) { 1004 } else { 1 });
    desk.write("class/Ada.BPR", program(&[1004])).write("class/ADA.B01", bank(1));
    desk.write("class/Bob.bpr", program(&[SHOW, ZERO + 2, ZERO, ZERO]))
        .write("class/BOB.S00", scene);
    desk.write("class/Cyril.BPR", program(&[1004])).write("class/Cyril.B01", "BANK");
    desk.write("class/Dana/OLD.BPR", b"BPR\x03").write("class/Eva.BPR", program(&[1005]));
    desk.write("task/UKOL.S00", std::fs::read(desk.path("class/BOB.S00")).unwrap());
    desk.write("class/Filip/ukol.bpr", program(&[SHOW, ZERO + 2, ZERO, ZERO]));
    let report = desk.baltik(&["grade", "task", "class", "--json"]).succeeds();
    let report: Value = serde_json::from_str(&report).unwrap();
    let rows = report.as_array().unwrap();
    let passed: Vec<_> = rows.iter().map(|row| row["status"] == "passed").collect();
    assert_eq!(passed, [true, true, false, false, false, true], "{report:#}");
    assert!(rows[2].to_string().contains("87952") && rows[3].to_string().contains("Baltík 3"));
}
