//! Classic files in the studio, which edits copies of them.

use std::fs;
use std::path::Path;

use super::scene::{at, edit, file, pick, text};
use crate::core::bank::{ItemId, Scene};
use crate::core::locale::Language;
use crate::project::{self, Bundle};
use crate::studio::robot::Robot;
use crate::ui::Key;

const FILES: [&str; 3] = ["LES.BPR", "LES.B30", "LES.S01"];

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/classic").join(name))
        .unwrap()
}

fn opened(name: &str) -> Robot {
    FILES.iter().for_each(|name| project::save_in_new_folder(&file(name), &sample(name)).unwrap());
    edit(name)
}

fn bundle() -> Bundle {
    assert!(FILES.iter().all(|name| fs::read(file(name)).unwrap() == sample(name)));
    Bundle::open(&file("LES.BPR"), &[]).unwrap()
}

#[test]
fn a_program_opens_as_icons_and_its_first_change_makes_a_script() {
    project::remember("view", "text");
    FILES.iter().for_each(|name| project::save_in_new_folder(&file(name), &sample(name)).unwrap());
    let workshop = crate::studio::Workshop::open(&file("LES.BPR"), Language::Czech).unwrap();
    let mut robot = Robot::new(workshop, Language::Czech);
    robot.click("workshop-run").wait(200).look("classic");
    assert!(!file("LES.bal").exists());
    robot.click("entry left").wait(40);
    assert!(text("LES.bal").contains("vlevo") && text("LES.bal").contains("čaruj 30012"));
    let script = Bundle::open(&file("LES.bal"), &[]).unwrap();
    assert_eq!(script.hashes["bank30"], bundle().hashes["bank30"]);
    let mut again = edit("LES.BPR");
    assert!(again.look("classic-again").sees("LES.bal"));
    fs::create_dir(file("stick")).unwrap();
    again.press(Key::Escape).click("workshop-menu").click("workshop-save-as");
    again.press(Key::Control('a')).type_text("stick/copy\n");
    let copy = Bundle::open(&file("stick/copy.bal"), &[]).unwrap();
    assert_eq!(
        (&copy.source, &copy.hashes["LES.S01"]),
        (&script.source, &script.hashes["LES.S01"])
    );
    assert_eq!(copy.hashes["bank30"], script.hashes["bank30"]);
}

#[test]
fn an_edited_scene_takes_the_place_of_its_original() {
    let mut robot = opened("LES.S01");
    robot.look("classic-scene");
    pick(&mut robot, 17);
    let corner = at(&robot, 0, 0);
    robot.click("builder-brush").click_at(corner).wait(40);
    let scene: Scene = bundle().assets.scene("LES.S01").cloned().unwrap().unwrap();
    let tops: Vec<_> =
        crate::core::bank::Cell::all().map(|cell| scene.top(cell).number()).collect();
    assert_eq!((tops[0], tops[149]), (17, 30_027));
    robot.click("builder-use").wait(40);
    assert_eq!(text("program.bal"), "scene \"LES.S01\"\nclassic \"LES\"\n");
}

#[test]
fn a_painted_bank_takes_the_place_of_its_original() {
    let mut robot = opened("LES.B30");
    robot.wait(40);
    assert_eq!(fs::read_dir(project::documents()).unwrap().count(), FILES.len());
    let before = bundle().assets;
    robot.click("easel").wait(40);
    let (after, [painted, grass]) = (bundle().assets, [30_001, 30_027].map(ItemId::known));
    assert!(before.sprite(painted) != after.sprite(painted));
    assert!(before.sprite(grass) == after.sprite(grass) && after.backing(grass).is_some());
    assert!(after.bank(30).unwrap().names.is_walkable(27));
}
