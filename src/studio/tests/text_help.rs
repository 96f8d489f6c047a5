//! The text editor's help: suggestions, the strip, marked mistakes and the search.

use super::text::{desk, editor, editor_in, written};
use crate::core::bank::Assets;
use crate::core::canvas::Rect;
use crate::core::locale::{Language, Words};
use crate::core::script::assist::Vocabulary;
use crate::core::script::{Glossary, Script};
use crate::ui::Key;

const PROGRAM: &str = "object Frog
    legs = 4
    helper leap(far)
        step far
    end
end
helper wall(width)
    brickwork = width
end
počet = new Frog
";

#[test]
fn tab_finishes_a_word_that_fits_its_place() {
    for (typed, line) in [
        ("conj", "conjure |"),
        ("POC", "počet|"),
        ("wal", "wall |"),
        ("print rand", "print random(|"),
        ("počet.leg", "počet.legs|"),
        ("x = new fr", "x = new Frog|"),
        ("face no", "face north|"),
        ("if 1 le", "if 1 less_than |"),
        ("brickw", "brickw  |"),
        ("step", "step    |"),
        ("// conj", "// conj |"),
        ("print \"ran", "print \"ran  |"),
        ("helper conj", "helper conj |"),
    ] {
        let mut robot = editor(&format!("{PROGRAM}|"));
        assert_eq!(written(robot.type_text(typed).press(Key::Tab)), format!("{PROGRAM}{line}"));
    }
    let mut robot = editor_in(Language::Czech, "|");
    robot.type_text("car").press(Key::Tab).type_text("dver").press(Key::Tab);
    assert_eq!(written(&mut robot), "čaruj dveře|");
}

#[test]
fn enter_takes_a_word_only_after_the_user_has_gone_into_the_list() {
    let mut robot = editor("|");
    assert!(robot.type_text("conj").sees("text-suggestions"));
    assert_eq!(written(robot.type_text("\nconj")), "conj\nconj|");
    assert_eq!(written(robot.press(Key::Down).type_text("\n")), "conj\nconjure |");
    assert!(robot.sees("item 2") && !robot.press(Key::Escape).sees("text-suggestions"));
    assert!(!robot.type_text("2\nwait").sees("text-suggestions"));
    robot.type_text("\n").click("text-suggest").type_text("rig").click("right");
    assert!(written(&mut robot).ends_with("wait\nright|"));
}

#[test]
fn the_strip_marks_the_argument_and_shows_the_item() {
    for (line, seen) in [
        ("put 2|, 1, 1", "item 2"),
        ("put 2, |1, 1", "argument X"),
        ("put 2, random(1, 2), 1|", "argument Y"),
        ("put 2, random(1, 2|), 1", "random("),
        ("wall 3|", "argument width"),
        ("počet.leap 1|", "argument far"),
        ("repeat 3|\nend", "repeat COUNT"),
        ("for i fr|om 1 to 2\nend", "for NAME from NUMBER to NUMBER [by NUMBER]"),
    ] {
        assert!(editor(&format!("{PROGRAM}{line}")).sees(seen), "{line}");
    }
}

#[test]
fn every_word_has_help() {
    let assets = Assets::default();
    let vocabulary = Vocabulary::new(&Script::new("", &assets, &[]), &assets);
    for word in Words::of(Language::English).all_spellings() {
        let help = vocabulary.help((word, 0), 0).unwrap();
        let texts = [help.usage, help.about.text(Language::English)];
        assert!(!texts.iter().any(|text| text.contains("text-") || text.contains("parameter-")));
    }
}

#[test]
fn a_mistake_is_marked_once_its_line_is_left() {
    let mut robot = editor("repeat 2\n    |\nend");
    assert!(!robot.type_text("if (").wait(120).sees("text-flaw"));
    assert!(robot.press(Key::Down).sees("text-flaw"));
    let mut robot = editor("stpe|");
    assert!(robot.sees("text-flaw") && robot.sees("step"));
    assert!(!robot.press(Key::Backspace).sees("text-flaw"));
}

#[test]
fn a_large_program_is_checked_after_a_pause() {
    let mut robot = editor(&format!("|{}", "step\n".repeat(5000)));
    assert!(!robot.type_text("stpe\n").sees("text-flaw"));
    assert!(robot.wait(66).sees("text-flaw"));
    assert!(!robot.press(Key::Up).type_text("\n").sees("text-flaw"));
}

#[test]
fn find_and_replace_ignore_case_and_diacritics() {
    let mut robot = editor("// Žába |zaba ŽÁBA žabka");
    assert!(robot.press(Key::Control('f')).type_text("zába").sees("2 / 3"));
    let marked = robot.seen().landmarks.iter().filter(|(name, _)| name == "text-match");
    assert_eq!(marked.count(), 3);
    assert!(robot.type_text("\n\n").sees("1 / 3") && robot.click("text-previous").sees("3 / 3"));
    robot.press(Key::Tab).type_text("žabák\n");
    assert_eq!(written(&mut robot), "// Žába| zaba žabák žabka");
    assert!(robot.click("All").sees("Places changed: 3"));
    assert_eq!(desk(&mut robot).document.text(), "// žabák žabák žabákk žabka");
    robot.press(Key::Escape).press(Key::Control('z'));
    assert!(!robot.sees("text-match"));
    assert_eq!(desk(&mut robot).document.text(), "// Žába zaba žabák žabka");
}

#[test]
fn no_text_is_cut_in_any_language_even_in_the_least_room() {
    const SAMPLE: &str = "// 1, 2, 3\nspeed 7\nrepeat 4\n    if ahead = 1\n        put tree, 2, 3
    end\n    print \"Baltík\", 7\nend\n";
    let assets = Assets::default();
    for language in Language::ALL {
        let script = Script::new(SAMPLE, &assets, &[]);
        let text = script.translate(language, &assets, &Glossary::default()).unwrap();
        let mut robot = editor_in(language, &format!("{text}stpe 2\n|"));
        desk(&mut robot).marks.lit =
            crate::studio::code::Lit { line: Some(5), has_failed: false, ..Default::default() };
        robot.type_text(Words::of(language).spell("conjure")).type_text(" ").press(Key::Down);
        robot.look("text");
        desk(&mut robot).area = Rect::new(20, 20, 520, 440);
        robot.press(Key::Escape).press(Key::Up).press(Key::Control('f')).type_text("e");
        robot.look("text-small").type_text("qq").look("text-not-found");
    }
}
