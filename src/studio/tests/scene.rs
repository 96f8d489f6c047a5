//! The scene builder, and the helpers that the tests of the other two makers share with it.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::core::bank::{Cell, Facing, Scene};
use crate::core::locale::Language;
use crate::studio::making::Workspace;
use crate::studio::making::program::with_scene;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::{Button, Event, Key};

pub(super) fn cell(x: i64, y: i64) -> Cell {
    Cell::new(x, y).unwrap()
}

/// The middle of a cell of the stage or the sheet.
pub(super) fn at(robot: &Robot, x: i32, y: i32) -> (i32, i32) {
    let board = robot.find("board");
    (board.x + (2 * x + 1) * board.width / 30, board.y + (2 * y + 1) * board.height / 20)
}

/// Clicks an item, after scrolling to it in its bank.
pub(super) fn pick(robot: &mut Robot, item: u32) {
    let (name, bank) = (format!("item {item}"), format!("bank {}", item / 1000));
    robot.click(&bank);
    let shown =
        robot.seen().landmarks.iter().rfind(|(name, _)| name.starts_with("item ")).unwrap().1;
    robot.point_at(shown.centre());
    for notches in [-99].into_iter().chain([3; 12]) {
        if robot.seen().landmarks.iter().all(|(seen, _)| *seen != name) {
            robot.send(&[Event::Wheel(notches)]);
        }
    }
    robot.click(&name);
}

/// Looks at a screen in the smallest window, a large one and the usual one.
pub(super) fn look_at_every_size(robot: &mut Robot, name: &str) {
    for size in [(960, 520), (1920, 1080), robot.size] {
        robot.size = size;
        robot.point_at((0, 0)).look(&format!("{name}-{}", size.0));
    }
}

/// Clicks, drags and types at random in a maker, and comes back to it whenever that leads away.
pub(super) fn rampage(button: &str, seed: u64) {
    let pc = Computer::new();
    let (mut robot, mut random) =
        (pc.signed_in("Eva", Language::Czech), Xoshiro256PlusPlus::seed_from_u64(seed));
    robot.size = (960, 520);
    let keys = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Delete, Key::Escape];
    let letters =
        ['z', 'y', 'c', 'v', 'o', 'n'].into_iter().flat_map(|c| [Key::Control(c), Key::Typed(c)]);
    let keys: Vec<_> = keys.into_iter().chain(letters).collect();
    robot.point_at((0, 0)).click(button);
    for _ in 0..300 {
        let mut point = || {
            let marks = &robot.seen().landmarks;
            let (x, y) = marks[random.random_range(0..marks.len())].1.centre();
            let anywhere = (random.random_range(-20..980), random.random_range(-20..540));
            if random.random() { Event::Move(x, y) } else { Event::Move(anywhere.0, anywhere.1) }
        };
        let (from, to) = (point(), point());
        let key =
            Event::Down { key: keys[random.random_range(0..keys.len())], repeat: random.random() };
        let (press, release) = (Event::Press(Button::Left), Event::Release(Button::Left));
        robot.send(&match random.random_range(0..6) {
            0 => vec![from, press, to, release],
            1 => vec![from, press, key, to, release],
            2 => vec![from, Event::Press(Button::Right), Event::Wheel(2), key],
            _ => vec![from, press, release],
        });
        if robot.sees("workshop-run") {
            robot.click("ui-back");
        } else if robot.sees(button) {
            robot.click(button);
        }
    }
    robot.app.close();
    let mut again = pc.signed_in("Eva", Language::Czech);
    assert!(again.click(button).sees("storage-undo"), "what was saved opens with no complaint");
}

fn saved(robot: &mut Robot) -> Scene {
    robot.wait(36);
    Scene::parse(&robot.pc.text("picture.scene")).unwrap()
}

fn pile(scene: &Scene, x: i64, y: i64) -> Vec<u32> {
    scene.pile(cell(x, y)).iter().map(|item| item.number()).collect()
}

fn builder() -> Robot {
    Computer::new().edit("picture.scene")
}

#[test]
fn a_child_builds_a_wood_with_every_tool() {
    let mut robot = builder();
    let cells: Vec<_> = (0..15).map(|x| at(&robot, x, 4)).collect();
    robot.drag(robot.find("item 12").centre(), cells[1]);
    pick(&mut robot, 1122);
    robot.click("builder-fill").click_at(cells[9]);
    assert_eq!([1, 2].map(|x| pile(&saved(&mut robot), x, 4)), [vec![1122, 12], vec![1122]]);

    robot.click("builder-move").drag(cells[1], cells[2]);
    robot.click("builder-copy").drag(cells[2], cells[3]);
    robot.click("builder-pick-up").click_at(cells[3]).drag(cells[6], cells[13]);
    robot.click("builder-erase").drag(cells[7], cells[8]);
    robot.click("builder-move").drag(cells[10], (5, 300));
    robot.point_at(cells[12]).send(&[Event::Press(Button::Right)]);
    robot.click("builder-wizard").click_at(cells[5]).click_at(cells[5]);
    let scene = saved(&mut robot);
    let trees: Vec<_> = (0..15).filter(|x| pile(&scene, *x, 4) == [1122, 12]).collect();
    assert_eq!((trees, scene.items().count()), (vec![2, 3, 6, 9, 11, 13], 156));
    assert_eq!(scene.wizard, Some((cell(5, 4), Facing::South)));
    robot.point_at(cells[3]).look("builder");
    assert!(robot.sees("Column 3, row 4: 12 "));

    assert_eq!(saved(robot.click("builder-clear")).items().count(), 0);
    assert_eq!(saved(robot.press(Key::Control('z'))), scene);
    robot
        .press(Key::Control('y'))
        .click("storage-versions")
        .click("version-0")
        .look("builder-versions");
    assert_eq!(saved(robot.click("storage-restore")), scene);
}

#[test]
fn a_stroke_is_undone_whole_and_a_fill_stops_at_a_wall() {
    let mut robot = builder();
    let (top, bottom, left) = (at(&robot, 3, 0), at(&robot, 3, 9), at(&robot, 0, 0));
    robot.click("item 2").drag(top, bottom).click("builder-fill").click("item 8").click_at(left);
    assert_eq!(saved(&mut robot).items().count(), 40);
    assert_eq!(saved(robot.click("storage-undo").click("storage-undo")).items().count(), 0);
}

#[test]
fn a_new_scene_leaves_the_old_one_and_a_broken_one_is_refused() {
    let pc = &Computer::new();
    pc.write("broken.scene", "1 2 3");
    let mut robot = pc.edit("picture.scene");
    let place = at(&robot, 1, 1);
    robot.click("item 2").click_at(place).click("storage-new").click("item 3").click_at(place);
    robot.click("storage-open").look("builder-gallery").click("broken");
    assert!(robot.sees("15 cells"));
    robot.press(Key::Enter).click("storage-open").click("picture");
    robot.click("workshop-rename").type_text("wall\n").app.close();
    let items = ["wall.scene", "picture2.scene"]
        .map(|name| pile(&Scene::parse(&pc.text(name)).unwrap(), 1, 1));
    assert_eq!((items, pc.text("broken.scene")), ([vec![2], vec![3]], "1 2 3".to_owned()));
}

#[test]
fn the_scene_goes_into_the_program_once_and_before_what_it_does() {
    let pc = &Computer::new();
    pc.write("house.bal", "# my house\nstep");
    let mut robot = pc.edit("house.bal");
    for _ in 0..2 {
        robot.click("makers-build").click("builder-use").wait(90).look("builder-used");
        assert_eq!(pc.text("house.bal"), "# my house\nscene \"picture\"\nstep");
    }
    let place = Workspace::beside(&pc.system, &pc.at("house.bal"), Language::Slovak).unwrap();
    assert_eq!(
        with_scene("scéna \"a\"\nkrok", "picture", &place),
        "scéna \"a\"\nkrok\nscéna \"picture\"\n"
    );
    assert_eq!(with_scene("", "picture", &place), "jazyk sk\nscéna \"picture\"\n");
    assert_eq!(
        with_scene("// dom\njazyk sk\nkrok", "picture", &place),
        "// dom\njazyk sk\nscéna \"picture\"\nkrok"
    );
    pc.edit("picture.scene").click("builder-use").app.close();
    assert_eq!(pc.text("program.bal"), "scene \"picture\"\n");
}

#[test]
fn no_text_is_cut_in_any_language() {
    let pc = &Computer::new();
    for language in Language::ALL {
        let mut robot = pc.signed_in("Eva", language);
        look_at_every_size(&mut robot, "makers-launcher");
        look_at_every_size(robot.click("makers-build"), "builder");
        robot.size = (960, 520);
        for tool in ["move", "brush", "fill", "erase", "copy", "pick-up", "wizard"] {
            robot.point_at((0, 0)).click(&format!("builder-{tool}"));
            let hint = crate::core::locale::Message::new(format!("builder-{tool}-hint"));
            assert!(robot.sees(&hint.text(language)), "{language:?} {tool}");
        }
    }
}

#[test]
fn random_input_never_panics() {
    rampage("makers-build", 1);
}
