//! `baltik bank convert --cut`.

use image::{Rgb, RgbImage};

use crate::harness::{Desk, in_project};

#[test]
fn a_picture_of_the_wrong_size_is_cut_into_a_bank_and_stays_as_it_was() {
    let desk = Desk::new();
    let picture = RgbImage::from_fn(100, 29, |x, _| Rgb([x as u8, 2, 3]));
    picture.save(desk.path("cat.png")).unwrap();
    desk.baltik(&["bank", "convert", "cat.png", "bank30.png"]).fails(1, &["100 x 29", "--cut"]);
    let cut = |from, to| desk.baltik(&["bank", "convert", from, to, "--cut"]);
    assert_eq!(
        cut("cat.png", "bank30.png").succeeds(),
        "Items cut from the picture: 3\nSaved bank30.png\n"
    );
    desk.write("a.bal", "put 30003, 0, 0");
    desk.baltik(&["run", "a.bal", "--headless", "--screenshot", "a.png"]).succeeds();
    assert_eq!([21, 22].map(|x| desk.picture("a.png")[(x, 0)].0), [[99, 2, 3], [0, 0, 0]]);

    cut("cat.png", "cat.png").fails(2, &["overwritten"]);
    cut("a.bal", "bank31.png").fails(1, &["a.bal", "JPEG"]);
    assert!(desk.picture("cat.png") == picture);
    RgbImage::new(1170, 580).save(desk.path("photo.jpg")).unwrap();
    assert!(cut("photo.jpg", "bank31.png").succeeds().contains("shrunk"));
}

/// The red of each painted item's first and last pixel, which have to agree.
fn reds(desk: &Desk, bank: &str) -> Vec<u8> {
    let sheet = image::open(desk.path(bank)).unwrap().into_rgba8();
    let corners = (0..150).map(|at| (at % 15 * 39, at / 15 * 29));
    let items = corners
        .map(|(x, y)| [sheet[(x, y)], sheet[(x + 38, y + 28)]])
        .filter(|[first, _]| first[3] > 0);
    items.inspect(|[first, last]| assert_eq!(first, last)).map(|[first, _]| first[0]).collect()
}

#[test]
fn tiles_become_items_in_reading_order_and_go_on_into_the_next_bank() {
    let desk = Desk::new();
    let tile = |x: u32, y: u32| match x.is_multiple_of(33) || y.is_multiple_of(33) {
        true => Rgb([255, 0, 255]),
        false => Rgb([(y / 33 * 20 + x / 33) as u8, 9, 9]),
    };
    RgbImage::from_fn(20 * 33 + 1, 8 * 33 + 1, tile).save(desk.path("tiles.webp")).unwrap();
    let convert = |options: &str| {
        desk.baltik(&Vec::from_iter(
            "bank convert tiles.webp bank30.png --cut".split(' ').chain(options.split_whitespace()),
        ))
    };
    let options = "--tile 32x32 --margin 1 --spacing 1";
    assert!(convert("").stderr.contains(options));
    for _ in 0..2 {
        assert!(convert(options).succeeds().ends_with("160\nSaved bank30.png\nSaved bank31.png\n"));
    }
    assert_eq!(
        [reds(&desk, "bank30.png"), reds(&desk, "bank31.png")].concat(),
        Vec::from_iter(0..160)
    );
    convert("--tile 32").fails(1, &["bank31.png", "Nothing was saved"]);
    assert!(convert("--tile 100").stderr.contains("left out"));
    convert("--tile 0x3").fails(2, &["32x32"]);
}

#[test]
fn each_frame_of_an_animation_becomes_an_item() {
    let desk = Desk::new();
    for ending in ["gif", "png", "webp"] {
        let file = in_project("tests/pictures/sources").join(format!("three-frames.{ending}"));
        desk.baltik(&["bank", "convert", file.to_str().unwrap(), "bank30.png", "--cut"]).succeeds();
        assert_eq!(reds(&desk, "bank30.png"), [0, 100, 200], "{ending}");
    }
}
