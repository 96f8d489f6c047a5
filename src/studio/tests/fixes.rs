//! Mending a mistake with one click.

use super::workshop::workshop;
use crate::core::locale::Language;
use crate::ui::Key;

#[test]
fn a_click_writes_the_chosen_line_and_one_undo_takes_it_back() {
    let source = "rada = 1\nřada = 7\nwait 2\nprint rada, řada\n";
    for language in Language::ALL {
        let mut robot = workshop(source, language);
        robot.click("workshop-run").look("fixes");
        robot.click("fix řada2 = 7|print rada, řada2").click("workshop-icons").look("fixes-icons");
        robot.click("fix wait 2 ms").click("workshop-run").wait(3);
        assert_eq!(
            robot.pc.text("mine.bal"),
            "rada = 1\nřada2 = 7\nwait 2 ms\nprint rada, řada2\n"
        );
        assert!(robot.sees("řada2") && !robot.sees("fix "));
        robot.press(Key::Control('z')).press(Key::Control('z')).click("workshop-run");
        assert_eq!(robot.pc.text("mine.bal"), source);
    }
}

#[test]
fn an_error_in_the_run_is_mended_from_under_the_stage() {
    let mut robot = workshop("bags = [[]]\nbags[0] += \"apple\"\n", Language::Czech);
    robot.click("workshop-run").wait(3).look("fixes-run");
    robot.click("fix append bags[0], \"apple\"").click("workshop-run");
    assert_eq!(robot.pc.text("mine.bal"), "bags = [[]]\nappend bags[0], \"apple\"\n");
}

#[test]
fn a_fix_of_a_text_that_has_changed_since_does_nothing() {
    let mut robot = workshop("wait 2", Language::English);
    robot.click("workshop-run").type_text("1").click("fix wait 2 s").click("workshop-run");
    assert_eq!(robot.pc.text("mine.bal"), "wait 12");
}
