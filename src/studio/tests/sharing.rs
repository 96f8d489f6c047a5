//! A project as one file: handed in, taken home and opened again.

use super::classroom::launcher;
use super::painter::draw;
use super::projects::titles;
use super::safety::computer;
use crate::classroom::Exercise;
use crate::core::locale::Language;
use crate::project::{Folder, Packed, Pupil};
use crate::studio::Route;
use crate::studio::robot::Robot;
use crate::system::StoreError;
use crate::system::fake::{Access, Computer};
use crate::ui::Key;

const EN: Language = Language::English;

fn saved(robot: &mut Robot) -> &mut Robot {
    robot.click("chooser-save").wait_for("OK").click("OK")
}

fn files(pc: &Computer, folder: &str) -> Vec<String> {
    Folder(pc.at(folder)).files()
}

#[test]
fn free_work_goes_home_as_one_file_and_its_pupil_stays_the_same_there() {
    let (school, home) = (computer(), computer());
    let mut robot = school.signed_in("Eva", EN);
    draw(
        robot.click("launcher-new").type_text("conjure 30001").click("makers-paint"),
        "fill",
        (0, 0),
        (0, 0),
    );
    robot.click("ui-back").click("workshop-menu").click("workshop-rename").type_text("Drak\n");
    robot.click("workshop-menu").click("project-save-as-file").click("FLASH");
    saved(robot.click("chooser-new-folder").type_text("Hry\n"));
    let zip = home
        .write("/home/Desktop/Drak.zip", school.at("/media/FLASH/Hry/Drak.zip").read().unwrap());
    for _ in 0..2 {
        let mut robot = home.open(Route::File(zip.clone()), EN);
        assert!(robot.sign_in("").app.title().starts_with("Drak –"));
        assert!(robot.click("workshop-icons").sees("item 30001"));
        assert_eq!(titles(robot.click("ui-back").click("launcher-projects")), ["Drak"]);
    }
    let id = |pc: &Computer| Pupil::all(&pc.system).remove(0).signed_in().id;
    assert!(id(&home) == id(&school) && id(&home) == Packed::read(&zip).unwrap().label.id);
}

#[test]
fn work_is_handed_in_with_no_room_anywhere_but_in_the_teachers_folder() {
    let pc = computer();
    let mut robot = pc.signed_in("Eva", EN);
    pc.fill_up(&["/home", "/temp"]);
    robot.click("launcher-new").type_text("conjure 30001");
    draw(robot.click("makers-paint"), "fill", (0, 0), (0, 0));
    assert!(robot.click("ui-back").sees("Before you close"));
    robot
        .click("workshop-menu")
        .click("lesson-hand-in")
        .click("chooser-save")
        .wait_for("The disk is full");
    saved(robot.click("FLASH"));
    let zip = pc.at("/media/FLASH/Eva - Project 1.zip");
    let bundle = Packed::read(&zip).unwrap().bundle(&zip, &[]).unwrap();
    assert!(bundle.source == "conjure 30001" && bundle.assets.has_own(30));
}

#[test]
fn each_hand_in_keeps_its_name_in_a_folder_that_the_teacher_has_named_and_hides() {
    let (pc, inbox) = (computer(), "/media/FLASH/in");
    pc.at(inbox).create_folder().unwrap();
    pc.write("own/hand-in.txt", format!("# on Windows\r\n\"Z:\\in\"\r\n{inbox}\r\n"));
    pc.write("own/uloha1/exercise.toml", "[[part]]\ncompare = 'cells'");
    pc.write("own/uloha1/solution.bal", "conjure 2");
    pc.guard(move |access, path| match access == Access::List && path.starts_with(inbox) {
        true => Err(StoreError::Forbidden),
        false => Ok(()),
    });
    let mut robot = launcher(&pc, EN);
    for name in ["Míša", "Míša", "Misa"] {
        robot.click("launcher-pupil").type_text(&format!("{name}\n"));
        if robot.sees("register-yes") {
            robot.click(if name == "Misa" { "register-no" } else { "register-yes" });
        }
        robot.wait(30).click("uloha1").wait(30).click("lesson-hand-in");
        assert!(robot.look("hand-in").sees("you can still save"));
        saved(&mut robot).click("ui-back");
    }
    assert_eq!(
        files(&pc.again(), inbox),
        ["Misa - uloha1.zip", "Míša - uloha1 (2).zip", "Míša - uloha1.zip"]
    );
}

#[test]
fn the_folder_of_the_last_hand_in_is_remembered() {
    let pc = computer();
    for (name, clicks) in [("Eva", Some("chooser-desktop")), ("Ota", None)] {
        let mut robot = pc.open(Route::Lesson(Exercise::named("forest").unwrap()), EN);
        robot.sign_in(name).click("lesson-hand-in");
        clicks.inspect(|bookmark| _ = robot.click(bookmark));
        saved(&mut robot);
    }
    assert_eq!(files(&pc, "/home/Desktop"), ["Eva - The forest.zip", "Ota - The forest.zip"]);
}

#[test]
fn a_teachers_lesson_is_checked_at_home_and_its_solution_stays_at_school() {
    let (school, home) = (computer(), computer());
    let mut robot = launcher(&school, EN);
    robot
        .click("wall")
        .sign_in("Eva")
        .type_text("repeat 3\nconjure 2\nstep")
        .click("lesson-hand-in");
    saved(&mut robot);
    let zip = home.write("/home/a.zip", school.at("../Eva - wall.zip").read().unwrap());
    assert!(Packed::read(&zip).unwrap().files.iter().all(|(path, _)| !path.contains("solution")));
    let mut robot = home.open(Route::File(zip), EN);
    robot.sign_in("").click("lesson-check").wait_for("Well done! Points: 4/4");
    assert_eq!(home.text("pupils/Eva/progress.txt"), "baltik progress 1\n4 4 own - wall\n");
}

#[test]
fn a_namesake_who_opens_a_classmates_zip_does_not_get_her_id() {
    let (pc, zip) = (computer(), "tests/formats/projects/Drak v jeskyni.zip");
    let zip = pc.bring(zip, "/home/Desktop/Drak.zip");
    let mut robot = pc.open(Route::File(zip.clone()), EN);
    assert!(robot.press(Key::Enter).look("signed-zip").click("register-no").sees("workshop-run"));
    let own = Pupil::all(&pc.system).remove(0).signed_in().id;
    assert!(own.is_some() && own != Packed::read(&zip).unwrap().label.id);
}
