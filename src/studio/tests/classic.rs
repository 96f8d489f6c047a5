//! Classic files in the studio, which edits copies of them.

use super::scene::{at, pick};
use crate::core::bank::{ItemId, Scene};
use crate::core::locale::Language;
use crate::project::{Bundle, Preference};
use crate::studio::Route;
use crate::studio::robot::Robot;
use crate::system::fake::{Computer, in_source_tree};
use crate::ui::Key;

const FILES: [&str; 3] = ["LES.BPR", "LES.B30", "LES.S01"];

fn sample(name: &str) -> Vec<u8> {
    in_source_tree("tests/formats/classic").join(name).read().unwrap()
}

fn opened(pc: &Computer, name: &str, language: Language) -> Robot {
    FILES.iter().for_each(|name| _ = pc.write(name, sample(name)));
    pc.open(Route::File(pc.at(name)), language)
}

fn bundle(pc: &Computer) -> Bundle {
    assert!(FILES.iter().all(|name| pc.at(name).read().unwrap() == sample(name)));
    Bundle::open(&pc.at("LES.BPR"), &[]).unwrap()
}

#[test]
fn a_program_opens_as_icons_and_its_first_change_makes_a_script() {
    let pc = &Computer::new();
    Preference::View.set(&pc.system, "text");
    let mut robot = opened(pc, "LES.BPR", Language::Czech);
    robot.click("workshop-run").wait(200).look("classic");
    assert!(!pc.at("LES.bal").exists());
    robot.click("entry left").wait(40);
    assert!(pc.text("LES.bal").contains("vlevo") && pc.text("LES.bal").contains("čaruj 30012"));
    let script = Bundle::open(&pc.at("LES.bal"), &[]).unwrap();
    assert_eq!(script.hashes["bank30"], bundle(pc).hashes["bank30"]);
    let mut again = pc.edit("LES.BPR");
    assert!(again.look("classic-again").sees("LES.bal"));
    pc.at("stick").create_folder().unwrap();
    again.press(Key::Escape).click("workshop-menu").click("workshop-save-as");
    again.press(Key::Control('a')).type_text("stick/copy\n");
    let copy = Bundle::open(&pc.at("stick/copy.bal"), &[]).unwrap();
    assert_eq!(
        (&copy.source, &copy.hashes["LES.S01"]),
        (&script.source, &script.hashes["LES.S01"])
    );
    assert_eq!(copy.hashes["bank30"], script.hashes["bank30"]);
}

#[test]
fn an_edited_scene_takes_the_place_of_its_original() {
    let pc = &Computer::new();
    let mut robot = opened(pc, "LES.S01", Language::English);
    robot.look("classic-scene");
    pick(&mut robot, 17);
    let corner = at(&robot, 0, 0);
    robot.click("builder-brush").click_at(corner).wait(40);
    let scene: Scene = bundle(pc).assets.scene("LES.S01").cloned().unwrap().unwrap();
    let tops: Vec<_> =
        crate::core::bank::Cell::all().map(|cell| scene.top(cell).number()).collect();
    assert_eq!((tops[0], tops[149]), (17, 30_027));
    robot.click("builder-use").wait(40);
    assert_eq!(pc.text("program.bal"), "scene \"LES.S01\"\nclassic \"LES\"\n");
}

#[test]
fn a_painted_bank_takes_the_place_of_its_original() {
    let pc = &Computer::new();
    let mut robot = opened(pc, "LES.B30", Language::English);
    robot.wait(40);
    assert_eq!(pc.at("").entries().count(), FILES.len());
    let before = bundle(pc).assets;
    robot.click("easel").wait(40);
    let (after, [painted, grass]) = (bundle(pc).assets, [30_001, 30_027].map(ItemId::known));
    assert!(before.sprite(painted) != after.sprite(painted));
    assert!(before.sprite(grass) == after.sprite(grass) && after.backing(grass).is_some());
    assert!(after.bank(30).unwrap().names.is_walkable(27));
}
