//! The text editor: typing, moving, selecting and undoing.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::core::bank::Assets;
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::core::script::LONGEST_SOURCE;
use crate::studio::code::{LETTER_WIDTH, LINE_HEIGHT};
use crate::studio::document::{Document, RunView};
use crate::studio::robot::{Probe, Robot};
use crate::studio::route::Go;
use crate::studio::screen::{Context, Screen};
use crate::studio::text::TextEditor;
use crate::ui::{Button, Event, Key, Modifiers, Ui, theme};

/// The editor alone, with undo.
pub(crate) struct Desk {
    editor: TextEditor,
    pub(super) document: Document,
    pub(super) area: Rect,
    pub(super) marks: RunView,
}

impl Screen for Desk {
    fn probe(&mut self) -> Option<Probe<'_>> {
        Some(Probe::Desk(self))
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        ui.fill(ui.screen(), theme::DESK);
        let undone = ui.key(Key::Control('z')).then(|| self.document.undo());
        undone.flatten().inspect(|byte| self.editor.go_to(*byte));
        self.editor.show(ui, self.area, &mut self.document, &self.marks);
        None
    }
}

/// An editor of a text in which `|` is the caret.
pub(super) fn editor_in(language: Language, text: &str) -> Robot {
    let mut editor = TextEditor::default();
    editor.go_to(text.find('|').unwrap_or(0));
    let document = Document::new(text.replacen('|', "", 1), Assets::default(), language);
    let marks = RunView { has_keyboard: true, ..RunView::default() };
    Robot::new(Desk { editor, document, area: Rect::new(20, 20, 760, 560), marks }, language)
}

pub(super) fn editor(text: &str) -> Robot {
    editor_in(Language::English, text)
}

pub(super) fn desk(robot: &mut Robot) -> &mut Desk {
    let Probe::Desk(own) = robot.app.probe() else { panic!("it is another screen") };
    own
}

/// The text, with `|` at the caret.
pub(super) fn written(robot: &mut Robot) -> String {
    let desk = desk(robot);
    let (before, after) = desk.document.text().split_at(desk.editor.cursor());
    format!("{before}|{after}")
}

fn copied(robot: &mut Robot) -> String {
    robot.press(Key::Control('c')).app.shell.clipboard.get()
}

fn with_control(robot: &mut Robot, key: Key) -> &mut Robot {
    let control = |control| Event::Modifiers(Modifiers { shift: false, control });
    robot.send(&[control(true)]).press(key).send(&[control(false)])
}

/// Where a column of a line starts in the window.
fn point(robot: &Robot, line: usize, column: i32) -> (i32, i32) {
    let row = robot.find(&format!("row {line}"));
    (row.x + column * LETTER_WIDTH + 1, row.centre().1)
}

#[test]
fn typing_keeps_blocks_in_shape() {
    for (before, typed, after) in [
        ("|", "repeat 3\nstep", "repeat 3\n    step|\nend"),
        ("|", "repeat 3\nstep\nend", "repeat 3\n    step\nend|"),
        ("|", "if x\nstep\nelse\nleft", "if x\n    step\nelse\n    left|\nend"),
        (
            "|",
            "repeat 3\nif x\nstep\nend\nend\nleft",
            "repeat 3\n    if x\n        step\n    end\nend\nleft|",
        ),
        ("|", "repeat 3\nending = 1", "repeat 3\n    ending = 1|\nend"),
        ("|", "repeat 3\nend += 1", "repeat 3\n    end += 1|\nend"),
        ("|", "while = 3\n", "while = 3\n|"),
        ("|", "Opakuj 4\ncaruj 2", "Opakuj 4\n    caruj 2|\nkonec"),
        ("repeat 3|\n  step\nend", "\n", "repeat 3\n    |\n  step\nend"),
        ("repeat 3|\nstep\nend", "\n", "repeat 3\n    |\nstep\nend"),
        ("repeat 3|\n    step\nleft", "\n", "repeat 3\n    |\n    step\nend\nleft"),
        ("\tif x|", "\n", "\tif x\n\t\t|\n\tend"),
        ("|repeat 3", "\n", "\n|repeat 3"),
        ("  step|", "\n\n", "  step\n\n  |"),
    ] {
        assert_eq!(written(editor(before).type_text(typed)), after, "{typed:?}");
    }
    let mut robot = editor_in(Language::Croatian, "|");
    robot.type_text("ponovi 2\nkraj").press(Key::Backspace);
    assert_eq!(written(&mut robot), "ponovi 2\n    kra|\nkraj");
}

#[test]
fn keys_move_by_letters_words_and_lines_and_remember_the_column() {
    let mut robot = editor("  žába = x.y|\n\n\tšest sedm osm");
    assert_eq!(
        written(robot.press(Key::Down).press(Key::Down)),
        "  žába = x.y\n\n\tšest sed|m osm"
    );
    assert_eq!(written(with_control(&mut robot, Key::Left)), "  žába = x.y\n\n\tšest |sedm osm");
    assert_eq!(written(with_control(&mut robot, Key::Backspace)), "  žába = x.y\n\n\t|sedm osm");
    with_control(&mut robot, Key::Home).press(Key::Home);
    assert_eq!(copied(robot.press_with_shift(Key::Right).press_with_shift(Key::Right)), "žá");
    assert_eq!(copied(robot.press(Key::Left).press_with_shift(Key::End)), "žába = x.y");
    assert_eq!(written(robot.press(Key::Delete).press(Key::Delete)), "  |\n\tsedm osm");
}

#[test]
fn the_mouse_selects_letters_words_and_lines() {
    let mut robot = editor("první řádek\n\tdruhý řádek\nx");
    let (from, to) = (point(&robot, 1, 2), point(&robot, 2, 6));
    assert_eq!(copied(robot.drag(from, to)), "vní řádek\n\tdr");
    assert_eq!(copied(robot.click_at(to).click_at(to)), "druhý");
    assert_eq!(copied(robot.click_at(to)), "\tdruhý řádek\n");
    robot.send(&[Event::Press(Button::Right)]).look("text-menu").click("text-cut");
    assert_eq!(written(&mut robot), "první řádek\n|x");
    robot.point_at(from).send(&[Event::Press(Button::Right)]).click("text-paste");
    assert_eq!(written(&mut robot), "pr\tdruhý řádek\n|vní řádek\nx");
}

#[test]
fn the_view_follows_a_drag_the_caret_and_the_running_line() {
    let mut robot = editor(&format!("{}// {}", "step\n".repeat(200), "long ".repeat(50)));
    let (x, y) = point(&robot, 1, 0);
    robot.point_at((x, y)).send(&[Event::Press(Button::Left)]).point_at((x, 660)).wait(60);
    assert!(copied(robot.send(&[Event::Release(Button::Left)])).lines().count() > 40);
    assert!(with_control(&mut robot, Key::End).sees("text-caret") && robot.sees("row 201"));
    assert!(robot.sees("text-sideways") && robot.press(Key::PageUp).sees("text-caret"));
    desk(&mut robot).marks.lit =
        crate::studio::code::Lit { line: Some(100), has_failed: false, ..Default::default() };
    let lit = robot.point_at((0, 0)).find("lit line");
    assert_eq!((lit.y, lit.height), (robot.find("row 100").y, LINE_HEIGHT));
    robot.click("100");
    assert_eq!(desk(&mut robot).document.breakpoints, [100].into());
}

#[test]
fn whole_lines_are_indented_commented_and_tidied() {
    let mut robot = editor("|a=1\n\n  b=2\nc=3");
    desk(&mut robot).document.breakpoints = [3].into();
    (0..3).for_each(|_| _ = robot.press_with_shift(Key::Down));
    assert_eq!(written(robot.press(Key::Tab)), "    a=1\n\n    b=2\n|c=3");
    assert_eq!(written(robot.click("text-comment")), "    // a=1\n\n    // b=2\n|c=3");
    robot.click("text-comment").press_with_shift(Key::Tab);
    assert_eq!(written(robot.click("text-tidy")), "a = 1\n\nb = 2\n|c = 3");
    assert_eq!(desk(&mut robot).document.breakpoints, [3].into());
    assert_eq!(written(editor("      |x").press(Key::Backspace)), "    |x");
    assert_eq!(written(editor("    |x").press(Key::Backspace)), "|x");
}

#[test]
fn tidying_loses_nothing_of_a_wrong_program() {
    let mut robot = editor("if 1<2\nx=(\n  end of it|");
    assert_eq!(written(robot.click("text-tidy")), "if 1 < 2\n    x=(\nend of it|");
    let mut robot = editor("  step\nend|");
    assert_eq!(written(robot.click("text-tidy")), "  step\nend|");
    assert!(robot.sees("cannot be tidied"));
}

#[test]
fn undo_takes_back_a_word_a_new_line_or_a_run_of_erasing() {
    let mut robot = editor("|");
    robot.type_text("repeat 12\nleft").press(Key::Backspace).press(Key::Backspace);
    for text in
        ["repeat 12\n    left|\nend", "repeat 12\n    |\nend", "repeat 12|", "repeat |", "|"]
    {
        assert_eq!(written(robot.press(Key::Control('z'))), text);
    }
}

#[test]
fn pasted_text_is_cleaned_and_what_cannot_be_pasted_is_refused_with_a_reason() {
    let mut robot = editor("|");
    let too_long = "x".repeat(LONGEST_SOURCE);
    for (text, said) in [("c\u{30c}\r\n\u{1b}b\r", ""), ("\0", "not text"), (&too_long, "4 MB")] {
        robot.app.shell.clipboard.set(text);
        assert_eq!(written(robot.press(Key::Control('v'))), "č\nb\n|");
        assert!(robot.sees(said));
    }
}

#[test]
fn a_sign_is_typed_by_its_button_and_keys_wait_while_the_program_has_them() {
    let mut robot = editor("x |");
    assert_eq!(written(robot.click("sign <").type_text("=")), "x <=|");
    desk(&mut robot).marks.has_keyboard = false;
    assert_eq!(written(robot.type_text("a\n").press(Key::Left)), "x <=|");
}

#[test]
fn a_line_of_a_megabyte_is_edited_at_its_end() {
    let mut robot = editor(&format!("// {}|", "ž\t".repeat(350_000)));
    robot.type_text("ab").press(Key::Left).press(Key::Control('f')).type_text("Z");
    assert!(robot.sees("1 / 350000"));
    robot.press(Key::Escape).press(Key::End).press(Key::Backspace);
    assert!(robot.sees("text-caret") && written(&mut robot).ends_with("ž\ta|"));
}

#[test]
fn random_use_never_panics_and_can_all_be_undone() {
    const START: &str = "helper žába(x)\n\tif x // ž\n\u{a0} put 2, x, 1\n  end\nend\nžába 3";
    use Key::*;
    let keys = [Left, Right, Up, Down, Home, End, PageUp, PageDown, Enter, Escape, Backspace, Tab];
    let shortcuts = "axcvvzkleefgh".chars().map(Control);
    let keys: Vec<_> = keys.into_iter().chain([Delete, Enter, Tab]).chain(shortcuts).collect();
    let words =
        ["end", "else", "if ", "\n", "co", "put ", "ž", "\"", "(", ".", " ", "ß", "#", "x="];
    let buttons = [Button::Left, Button::Right];
    for seed in 0..2 {
        let (mut robot, mut random) = (editor(START), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut below = |count: usize| random.random_range(0..count);
        for _ in 0..150 {
            let mut events = Vec::new();
            for _ in 0..8 {
                let down = |key| Event::Down { key, repeat: false };
                let typed = |letter| down(if letter == '\n' { Enter } else { Typed(letter) });
                let modifiers = Modifiers { shift: below(3) == 0, control: below(4) == 0 };
                match below(14) {
                    0..=4 => events.push(down(keys[below(keys.len())])),
                    5..=8 => events.extend(words[below(words.len())].chars().map(typed)),
                    9 => events.push(Event::Modifiers(modifiers)),
                    10 => events.push(Event::Move(below(820) as i32, below(400) as i32)),
                    11 => events.push(Event::Press(buttons[below(5) / 4])),
                    12 => events.push(Event::Release(Button::Left)),
                    _ => events.push(Event::Wheel(below(3) as i32 - 1)),
                }
            }
            let document = &mut desk(robot.send(&events)).document;
            let rows: Vec<_> =
                (0..document.row_count()).map(|row| document.row_text(row)).collect();
            assert_eq!(rows.join("\n"), document.text());
            match below(20) {
                0 => document.set_text("žžž\nžž"),
                1 => _ = document.undo(),
                _ => {}
            }
        }
        let document = &mut desk(&mut robot).document;
        while document.undo().is_some() {}
        assert_eq!(document.text(), START);
    }
}
