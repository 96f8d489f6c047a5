//! The item painter.

use image::{ImageFormat, Rgb, RgbImage};

use super::scene::{at, cell, look_at_every_size, pick, rampage};
use crate::core::bank::{Assets, Bank, ItemId, SheetFormat};
use crate::core::canvas::{Colour, Sprite};
use crate::core::locale::Language;
use crate::project;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::Key;

const RED: (Colour, u8) = (Colour::hex(0xf0574a), 255);
const WHITE: (Colour, u8) = (Colour::WHITE, 255);

fn painter() -> Robot {
    Computer::new().edit("bank30.png")
}

pub(super) fn pixel(robot: &Robot, x: i32, y: i32) -> (i32, i32) {
    let easel = robot.find("easel");
    (easel.x + (2 * x + 1) * easel.width / 78, easel.y + (2 * y + 1) * easel.height / 58)
}

pub(super) fn draw(robot: &mut Robot, tool: &str, from: (i32, i32), to: (i32, i32)) {
    let (from, to) = (pixel(robot, from.0, from.1), pixel(robot, to.0, to.1));
    robot.click(&format!("painter-{tool}")).drag(from, to);
}

fn bank(pc: &Computer, name: &str) -> Bank {
    project::read_bank(&pc.at(name)).unwrap()
}

/// The first item, as autosave leaves it.
fn saved(robot: &mut Robot) -> Sprite {
    robot.wait(36);
    Sprite::clone(bank(&robot.pc, "bank30.png").at(cell(0, 0)))
}

pub(super) fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn count(item: &Sprite, wanted: (Colour, u8)) -> usize {
    (0..39 * 29).filter(|at| item.pixel(at % 39, at / 39) == wanted).count()
}

#[test]
fn each_tool_paints_its_pixels_and_is_undone_in_one_step() {
    let mut robot = painter();
    for (tool, to, pixels) in [
        ("pencil", (21, 2), 20),
        ("line", (11, 11), 10),
        ("rectangle", (11, 6), 26),
        ("full-rectangle", (11, 6), 50),
        ("ellipse", (6, 6), 12),
        ("full-ellipse", (6, 6), 21),
        ("fill", (2, 2), 39 * 29),
    ] {
        draw(&mut robot, tool, (2, 2), to);
        assert_eq!(count(&saved(&mut robot), RED), pixels, "{tool}");
        assert!(saved(robot.press(Key::Control('z'))).is_blank(), "{tool}");
    }
    draw(&mut robot, "rectangle", (2, 2), (11, 6));
    draw(robot.click("colour 7"), "fill", (4, 4), (4, 4));
    draw(&mut robot, "eraser", (2, 4), (11, 4));
    draw(&mut robot, "pipette", (2, 2), (2, 2));
    draw(robot.click("painter-thick"), "pencil", (20, 20), (20, 20));
    let item = saved(&mut robot);
    assert_eq!((count(&item, WHITE), item.pixel(4, 4).1, item.pixel(21, 20)), (16, 0, RED));
}

#[test]
fn an_item_is_flipped_shifted_copied_and_painted_in_a_mixed_colour() {
    let mut robot = painter();
    robot.click("painter-any-colour").click("rainbow").look("painter-mixer").press(Key::Enter);
    draw(&mut robot, "pencil", (1, 0), (1, 0));
    robot.click("painter-flip-across").click("painter-flip-down").press(Key::Down).press(Key::Left);
    let (item, third) = (saved(&mut robot), at(&robot, 2, 0));
    assert_eq!(item.pixel(36, 0), (Colour::rgb(0, 255, 255), 255));
    robot
        .press(Key::Control('c'))
        .press(Key::Delete)
        .click_at(third)
        .press(Key::Control('v'))
        .wait(36);
    assert_eq!(
        [1, 3].map(|index| bank(&robot.pc, "bank30.png").sprite(index).cloned()),
        [None, Some(item)]
    );
    assert!(robot.click("storage-undo").click("storage-undo").sees("30001"));
}

#[test]
fn a_built_in_item_is_copied_named_and_then_known_to_the_program() {
    let pc = &Computer::new();
    pc.write("mine.bal", "conjure my_dog\n");
    let mut robot = pc.edit("mine.bal");
    robot.click("makers-paint").click("painter-from-item").look("painter-items");
    pick(&mut robot, 17);
    robot.click("painter-name").type_text("step");
    assert!(robot.look("painter-wrong-name").sees("already means"));
    robot.press(Key::Control('a')).type_text("my dog\n").click("painter-walkable").look("painter");
    assert_eq!(Some(&saved(&mut robot)), Assets::default().sprite(ItemId::known(17)));
    assert_eq!(pc.text("bank30.txt"), "1  my_dog  +walkable\n");
    robot.click("ui-back").click("workshop-run").wait(12);
    assert!(robot.sees("debug-stage"));
}

#[test]
fn a_bmp_and_the_users_other_lines_stay_and_a_new_bank_takes_a_free_number() {
    let pc = &Computer::new();
    let bmp = Assets::built_in(21).unwrap().to_picture(SheetFormat::Bmp).unwrap();
    pc.write("Banka30.bmp", &bmp);
    pc.write("Banka30.txt", "# cars\r\n1 en:wheel cs:kolo\r\n2   door\r\n");
    let mut robot = pc.edit("Banka30.bmp");
    robot.click("painter-name").type_text("tyre").click("storage-new");
    assert_eq!(pc.text("Banka30.txt"), "# cars\n1  en:tyre  cs:kolo\n2   door\n");
    assert_eq!(
        bank(&robot.pc, "Banka30.png").picture_count(),
        bank(&robot.pc, "Banka30.bmp").picture_count()
    );
    assert!(pc.at("Banka30.bmp").read().unwrap() == bmp && robot.shows("Bank 31"));
}

#[test]
fn a_photo_becomes_one_item_or_pieces_that_cover_nothing() {
    let pc = &Computer::new();
    let photo = RgbImage::from_fn(1170, 580, |x, y| Rgb([(x / 5) as u8, (y / 3) as u8, 120]));
    pc.write("photo.jpg", encoded(&photo, ImageFormat::Jpeg));
    pc.write("mine.bal", "step");
    pc.write("fake.png", "step");
    let mut robot = pc.edit("photo.jpg");
    let item = saved(robot.look("painter-import").click("painter-take"));
    assert_eq!([0, 14, 28].map(|y| item.pixel(0, y).1), [0, 255, 0]);
    robot
        .click("painter-import")
        .click("photo.jpg")
        .clicks("painter-cut|painter-fewer|painter-take");
    assert_eq!(
        (saved(&mut robot), bank(&robot.pc, "bank30.png").picture_count()),
        (item, 1 + 4 * 3)
    );
    robot.clicks("painter-import|photo.jpg|painter-cut");
    (5..15).for_each(|_| _ = robot.click("painter-more"));
    robot.click("painter-take").click("painter-import").click("fake.png").wait(36);
    assert!(robot.sees("not a PNG") && bank(&robot.pc, "bank31.png").picture_count() == 150);
}

#[test]
fn no_text_is_cut_in_any_language() {
    let pc = &Computer::new();
    pc.write("../photo.png", encoded(&RgbImage::new(80, 60), ImageFormat::Png));
    for language in Language::ALL {
        let mut robot = pc.signed_in("Eva", language);
        look_at_every_size(robot.click("makers-paint"), "painter");
        look_at_every_size(robot.click("painter-import").click("photo.png"), "painter-import");
        robot.press(Key::Escape).click("painter-name").type_text("3d");
        look_at_every_size(&mut robot, "painter-wrong-name");
    }
}

#[test]
fn random_input_never_panics() {
    rampage("makers-paint", 3);
}
