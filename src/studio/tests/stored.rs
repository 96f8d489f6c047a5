//! What earlier releases have stored. The samples stay as they are, and must open whole for good.

use super::projects::titles;
use super::safety::{computer, restore};
use crate::core::locale::Language;
use crate::project::{Packed, Pupil};
use crate::studio::Route;
use crate::system::Stamp;
use crate::system::fake::{Computer, in_source_tree};

const EN: Language = Language::English;

fn first_layout() -> Computer {
    let pc = computer();
    pc.bring("tests/formats/studio/Baltik", "");
    pc
}

/// The first release named a shelter's folder after the hash of the file's path.
fn rescue(pc: &Computer, file: &str, text: &str) {
    let key = Stamp::of(pc.at(file).absolute().path().as_os_str().as_encoded_bytes());
    pc.write(&format!("/home/.baltik/{key}/unsaved"), text);
}

#[test]
fn a_pupils_lessons_points_and_versions_are_there_with_what_no_lesson_could_open() {
    let pc = first_layout();
    let mut robot = pc.signed_in("Eva", EN);
    let title = crate::classroom::Exercise::named("forest").unwrap().title(EN);
    assert!(titles(&robot).contains(&&*title) && robot.sees("2/5"));
    robot.click(&format!("project {title}"));
    assert!(robot.sees("second window"));
    restore(robot.wait(30).click("choice-mine"), "first try");
    restore(&mut robot, "second window");
    assert!(robot.sees("lesson-check"));
    assert!(pc.text("pupils/Eva/forest/forest.bal").contains("second window"));
}

#[test]
fn each_pupil_gets_a_whole_copy_of_the_work_that_all_shared() {
    let pc = first_layout();
    rescue(&pc, "program.bal", "// rescued");
    let before = pc.text("program.bal");
    for name in ["Eva", "Ota"] {
        let mut robot = pc.signed_in(name, EN);
        robot.size = (1350, 1400);
        assert!(robot.point_at((0, 0)).sees("project leapfrog"));
        assert!(robot.click("project program").sees("rescued"));
        restore(robot.wait(30).click("choice-mine"), "oldest");
        robot.click("makers-paint").click("storage-versions");
        assert!(robot.sees("serpent") && robot.click("storage-restore").sees("serpent"));
        assert!(robot.click("ui-back").click("makers-conjure").shows("cave"));
        robot.click("ui-back").click("ui-back");
        assert_eq!(titles(&robot).iter().filter(|title| **title == "program").count(), 1);
        assert!(pc.text(&format!("pupils/{name}/projects/program/program.bal")).contains("oldest"));
    }
    assert_eq!(pc.text("program.bal"), before);
}

#[test]
fn work_that_the_first_release_could_never_save_comes_back() {
    let pc = computer();
    rescue(&pc, "program.bal", "// free");
    rescue(&pc, "pupils/Eva/forest/forest.bal", "// lesson");
    pc.write("/home/.baltik/program", pc.at("program.bal").shown());
    let mut robot = pc.signed_in("Eva", EN);
    assert!(robot.click("project program").sees("free"));
    robot
        .click("ui-back")
        .app
        .open(Route::Lesson(crate::classroom::Exercise::named("forest").unwrap()))
        .unwrap();
    robot.wait(40);
    assert_eq!(pc.text("pupils/Eva/forest/forest.bal"), "// lesson");
}

#[test]
fn stored_progress_keeps_the_best_score() {
    let pc = Computer::new();
    pc.bring("tests/formats/progress.txt", "pupils/Eva/progress.txt");
    let pupil = Pupil::like(&pc.system, "eva").remove(0);
    pupil.record("barrels", (5, 18)).unwrap();
    assert_eq!(
        pupil.progress(),
        [("barrels".into(), (15, 18)), ("moje úlohy - les".into(), (1, 1))].into()
    );
}

#[test]
fn projects_with_their_titles_bin_and_kept_versions_open() {
    let pc = computer();
    pc.bring("tests/formats/projects/Baltik", "");
    let mut robot = pc.signed_in("Eva", EN);
    assert!(titles(&robot) == ["Drak v jeskyni"] && robot.sees("Bin (1)"));
    assert_eq!(Pupil::all(&pc.system).remove(0).signed_in().id.unwrap(), "5f0c2a9be41d7c36");
    assert!(robot.click("project Drak v jeskyni").sees("unsaved"));
    restore(robot.wait(30).click("choice-mine"), "displaced");
}

#[test]
fn every_stored_zip_opens_as_a_project() {
    let stored = in_source_tree("tests/formats/hand-ins");
    let zips = stored.entries().map(|entry| stored.join(entry.name)).filter(Packed::is_in);
    let zips =
        Vec::from_iter(zips.chain([in_source_tree("tests/formats/projects/Drak v jeskyni.zip")]));
    assert!(zips.len() > 1);
    for zip in zips {
        let (pc, packed) = (computer(), Packed::read(&zip).unwrap());
        assert!(pc.open(Route::File(zip), EN).sign_in("").sees("workshop-run"));
        let pupil = Pupil::like(&pc.system, &packed.label.pupil).remove(0);
        let folder = pupil.projects().remove(0).folder;
        assert!(
            packed.files.iter().all(|(path, bytes)| folder.join(path).read().unwrap() == *bytes)
        );
    }
}

#[test]
fn the_first_version_of_remembered_values_is_recalled() {
    let pc = Computer::new();
    pc.write(".mine.remembered.json", include_str!("../../../tests/formats/remembered.json"));
    pc.write("mine.bal", "print recall(\"best\")[1]");
    let mut robot = pc.edit("mine.bal");
    let run = crate::studio::Front::run(&robot.click("workshop-run").wait(2).app).unwrap();
    assert_eq!(run.state()["printed"][0], "Jiří");
}
