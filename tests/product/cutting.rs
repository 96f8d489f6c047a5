//! `baltik bank convert --cut`.

use image::{Rgb, RgbImage};

use crate::harness::Desk;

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
