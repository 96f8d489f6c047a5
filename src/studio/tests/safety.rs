//! No save replaces what its window has not shown, and what is saved stays whole.

use super::painter::draw;
use super::scene::{at, cell};
use crate::core::locale::Language;
use crate::project::{self, Bundle, Preference};
use crate::studio::Route;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::Key;

/// A computer whose workshop shows text.
pub(super) fn computer() -> Computer {
    let pc = Computer::new();
    Preference::View.set(&pc.system, "text");
    pc
}

/// Brings back the newest version that shows these words.
pub(super) fn restore(robot: &mut Robot, words: &str) {
    robot.click("workshop-menu").click("storage-versions");
    assert!((0..9).any(|index| robot.click(&format!("version-{index}")).sees(words)));
    robot.click("storage-restore");
}

fn lesson(pc: &Computer, language: Language) -> Robot {
    let mut robot = pc
        .again()
        .open(Route::Lesson(crate::classroom::Exercise::named("forest").unwrap()), language);
    robot.sign_in("Eva").wait(1);
    robot
}

#[test]
fn rescued_work_never_goes_over_newer_text_and_the_pupil_chooses_by_sight() {
    for (side, chosen, other) in
        [("choice-mine", "newer", "rescued"), ("choice-other", "rescued", "newer")]
    {
        let pc = computer();
        pc.write("a.bal", "");
        pc.fill_up(&["/home"]);
        pc.edit("a.bal").type_text("rescued").press(Key::Control('q'));
        let pc = pc.again();
        pc.write("a.bal", "newer");
        let mut robot = pc.edit("a.bal");
        assert!(
            robot.wait(200).sees("rescued") && robot.sees("newer") && pc.text("a.bal") == "newer"
        );
        // Leaving is no choice, and the question comes again.
        assert!(robot.press(Key::Escape).sees("launcher-new"));
        pc.edit("a.bal").click(side);
        let mut robot = pc.edit("a.bal");
        assert!(pc.text("a.bal") == chosen && !robot.sees("choice-mine"));
        restore(&mut robot, other);
        assert_eq!(pc.text("a.bal"), other);
    }
}

#[test]
fn one_lesson_in_two_windows_keeps_its_file_and_both_texts() {
    for language in Language::ALL {
        let (pc, file) = (computer(), "pupils/Eva/forest/forest.bal");
        let [mut one, mut other] = [(); 2].map(|()| lesson(&pc, language));
        other.type_text("second\n");
        one.type_text("first\n").wait(40);
        assert!(other.wait(40).look("choice").sees("first") && pc.text(file).contains("first"));
        other.click("choice-mine");
        assert!(one.wait(70).sees("second") && !pc.text(file).contains("first"));
        restore(&mut one, "first");
        assert!(
            pc.text(file).contains("first") && !pc.at("pupils/Eva/forest/forest2.bal").exists()
        );
    }
}

#[test]
fn a_change_from_outside_is_what_runs_and_what_it_wiped_out_stays() {
    let pc = computer();
    let mut robot = pc.edit("a.bal");
    robot.type_text("mine = 1").wait(40);
    pc.write("a.bal", "theirs = 41 + 1");
    assert!(
        robot.click("workshop-run").wait(2).sees("42") && pc.text("a.bal") == "theirs = 41 + 1"
    );
    drop(robot);
    restore(&mut pc.edit("a.bal"), "mine");
    assert_eq!(pc.text("a.bal"), "mine = 1");

    let mut robot = pc.edit("a.bal");
    pc.write("a.bal", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02\xff");
    assert!(robot.wait(70).sees("choice-mine"));
    pc.write("a.bal", "mended = 1");
    assert!(!robot.wait(70).sees("choice-mine") && robot.sees("mended"));
}

#[test]
fn two_windows_paint_one_new_bank_and_both_items_and_names_stay() {
    let pc = Computer::new();
    let [mut one, mut other] = [(); 2].map(|()| pc.again().edit("bank30.png"));
    for (robot, name, x) in [(&mut one, "hers\n", 1), (&mut other, "his\n", 2)] {
        draw(robot, "pencil", (x, 0), (x, 0));
        robot.click("painter-name").type_text(name);
    }
    one.wait(40);
    other.wait(40);
    let bank = project::read_bank(&pc.at("bank30.png")).unwrap();
    assert_eq!([(0, 1), (1, 2)].map(|(place, x)| bank.at(cell(place, 0)).pixel(x, 0).1), [255; 2]);
    assert_eq!(pc.text("bank30.txt"), "1  hers\n2  his\n");
    assert_eq!(project::files_in(&pc.system, &pc.at("")), ["bank30.png", "bank30.txt"]);

    let sheet = other.find("board");
    other.click_at((sheet.x + 3, sheet.y + 3));
    draw(one.wait(70), "fill", (9, 9), (9, 9));
    draw(&mut other, "pencil", (5, 5), (5, 5));
    one.wait(40);
    assert!(other.wait(40).look("choice-items").sees("choice-other"), "one item cannot have both");
}

#[test]
fn a_version_of_a_bank_has_its_names() {
    let pc = Computer::new();
    let mut robot = pc.edit("bank30.png");
    draw(&mut robot, "pencil", (1, 1), (1, 1));
    robot.click("painter-name").type_text("dragon\n").wait(40);
    let first = pc.at("bank30.png").read();
    draw(&mut robot, "fill", (9, 9), (9, 9));
    robot.click("painter-name").type_text("wall\n").wait(40);
    robot.click("storage-versions").look("painter-versions").click("storage-restore");
    assert!(pc.at("bank30.png").read() == first && pc.text("bank30.txt") == "1  dragon\n");
}

#[test]
fn programs_follow_a_renamed_item_and_its_undo() {
    let pc = computer();
    pc.write("bank30.txt", "1 dragon\n");
    pc.bring("tests/formats/bank30.png", "bank30.png");
    pc.write("a.bal", "conjure dragon // a dragon\nprint \"dragon\"");
    pc.write("b.bal", "čaruj dragon\npopojdi");
    let mut robot = pc.edit("a.bal");
    robot
        .click("makers-paint")
        .click("painter-name")
        .press(Key::Backspace)
        .wait(40)
        .type_text("smaug\n")
        .wait(40);
    assert_eq!(
        [pc.text("a.bal"), pc.text("b.bal")],
        ["conjure smaug // a dragon\nprint \"dragon\"", "čaruj smaug\npopojdi"]
    );
    robot.click("storage-undo").wait(40);
    assert!(pc.text("b.bal").starts_with("čaruj dragon"));
    robot.click("painter-name").press(Key::Backspace).press(Key::Enter).click("ui-back");
    assert!(robot.sees("30001") && pc.text("a.bal").starts_with("conjure 30001 //"));
}

#[test]
fn programs_and_deeds_follow_a_renamed_scene() {
    let pc = computer();
    pc.bring("tests/formats/cave.scene", "cave.scene");
    pc.bring("tests/formats/cave.deeds", "cave.deeds");
    pc.write("a.bal", "scene \"Cave\"\nprint \"cave\"");
    let mut robot = pc.edit("a.bal");
    robot.click("makers-build").click("workshop-rename").type_text("den\n").click("ui-back");
    assert!(robot.sees("den") && pc.text("cave.deeds").contains("scene den\n"));
    assert_eq!(pc.text("a.bal"), "scene \"den\"\nprint \"cave\"");
}

#[test]
fn a_copy_is_whole_and_changes_no_program_where_it_lands() {
    let pc = computer();
    pc.write("a.bal", "conjure 30001");
    pc.bring("sprites/bank21.png", "bank30.png");
    let theirs = pc.bring("sprites/bank22.png", "taken/bank30.png").read();
    pc.write("busy/other.bal", "step");
    pc.at("empty").create_folder().unwrap();
    let own = Bundle::open(&pc.at("a.bal"), &[]).unwrap().assets_hash;
    for (typed, copy) in [
        ("taken/b", "taken/b/b.bal"),
        ("busy/b", "busy/b/b.bal"),
        ("empty/b", "empty/b.bal"),
        ("a", "a (2).bal"),
    ] {
        let mut robot = pc.edit("a.bal");
        robot.click("workshop-menu").click("workshop-save-as").type_text(&format!("{typed}\n"));
        robot.wait_for("OK").click("OK").type_text("left\n").wait(40);
        assert_eq!(Bundle::open(&pc.at(copy), &[]).unwrap().assets_hash, own);
        assert_eq!([pc.text("a.bal"), pc.text(copy)], ["conjure 30001", "left\nconjure 30001"]);
    }
    assert!(pc.at("taken/bank30.png").read() == theirs && !pc.at("busy/bank30.png").exists());
}

#[test]
fn with_no_room_at_home_a_new_pupils_new_project_comes_back_whole() {
    let pc = computer();
    pc.fill_up(&["/home"]);
    let mut robot = pc.signed_in("Eva", Language::English);
    assert!(
        robot
            .click("launcher-new")
            .type_text("conjure 30001")
            .wait(40)
            .look("no-home")
            .sees("could not be saved")
    );
    draw(robot.click("makers-paint"), "fill", (0, 0), (0, 0));
    robot.click("ui-back").click("makers-build").click("item 2");
    robot.click_at(at(&robot, 1, 1)).wait(40);

    let pc = pc.again();
    let mut robot = pc.signed_in("Eva", Language::English);
    robot
        .click("project Project 1")
        .wait(40)
        .click("makers-paint")
        .wait(40)
        .click("ui-back")
        .click("makers-build")
        .wait(40);
    let bundle = Bundle::open(&pc.at("pupils/Eva/projects/Project 1/program.bal"), &[]).unwrap();
    assert!(
        bundle.source == "conjure 30001"
            && bundle.assets.has_own(30)
            && bundle.assets.scene("picture").is_some()
    );
}

#[test]
fn an_untouched_lesson_has_no_dot_and_a_run_leaves_its_check_current() {
    let pc = computer();
    let mut robot = lesson(&pc, Language::English);
    assert!(!robot.wait(70).sees("storage-unsaved") && !robot.sees("storage-saved"));
    assert!(robot.type_text("left\n").sees("storage-unsaved"));
    robot.click("lesson-check").wait_for("Not yet").click("workshop-run").wait(6);
    assert!(robot.sees("storage-saved") && robot.sees("Not yet"));
    pc.bring("tests/formats/cave.scene", "pupils/Eva/forest/cave.scene");
    assert!(robot.clicks("workshop-run|lesson-results").sees("Check it again"));
}

#[test]
fn a_name_that_a_program_has_for_another_item_is_refused_even_in_passing() {
    let pc = computer();
    pc.write("bank30.txt", "1 blob\n");
    pc.bring("tests/formats/bank30.png", "bank30.png");
    pc.write("a.bal", "conjure blob\nconjure wall");
    let mut robot = pc.edit("a.bal");
    robot.click("makers-paint").click("painter-name").type_text("wall").wait(40);
    assert!(robot.sees("already means"));
    robot.type_text("y\n").wait(40);
    assert_eq!(pc.text("a.bal"), "conjure wally\nconjure wall");
}

#[test]
fn any_file_of_a_classmates_opens_as_a_copy_and_only_after_signing_in() {
    let (pc, folder) = (computer(), "pupils/Anika/projects/Cave");
    for name in ["dragon.bal", "bank30.png", "cave.scene", "cave.deeds"] {
        pc.bring(&format!("tests/formats/{name}"), &format!("{folder}/{name}"));
    }
    let hers = || project::Folder(pc.at(folder)).read_all(&project::Folder(pc.at(folder)).paths(3));
    let before = hers();
    let mut robot = pc.edit(&format!("{folder}/bank30.png"));
    draw(robot.sign_in("Pepa").wait(30), "fill", (9, 9), (9, 9));
    robot.wait(40);
    let mut robot = pc.edit(&format!("{folder}/dragon.bal"));
    robot.sign_in("Pepa").type_text("his\n").wait(40);
    assert!(hers() == before && pc.at("pupils/Pepa/projects/Cave/cave.scene").exists());
    assert!(pc.text("pupils/Pepa/projects/Cave (2)/dragon.bal").starts_with("his"));
    pc.edit(&format!("{folder}/dragon.bal")).sign_in("Anika").type_text("hers\n").wait(40);
    assert!(pc.text(&format!("{folder}/dragon.bal")).starts_with("hers"));
}
