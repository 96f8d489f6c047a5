//! The icon view, used with the mouse as a child would.
//!
//! A piece of the program is named by its line and its text, such as `3: step`.

use crate::core::bank::{Assets, Cell, ItemId, Scene};
use crate::core::canvas::Rect;
use crate::core::locale::Language;
use crate::studio::document::{Document, RunView};
use crate::studio::icons::IconEditor;
use crate::studio::robot::{Probe, Robot};
use crate::studio::route::Go;
use crate::studio::screen::{Context, Screen};
use crate::ui::{Button, Event, Key, Modifiers, Ui, theme};

/// The view by itself.
pub(crate) struct Bench {
    editor: IconEditor,
    pub(super) document: Document,
    marks: RunView,
    pub(super) area: Rect,
}

impl Bench {
    pub(super) fn heard(&mut self) -> Vec<crate::core::sound::Cue> {
        self.editor.heard().into_iter().collect()
    }
}

impl Screen for Bench {
    fn probe(&mut self) -> Option<Probe<'_>> {
        Some(Probe::Bench(self))
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &Context) -> Option<Go> {
        ui.fill(ui.screen(), theme::DESK);
        self.editor.show(ui, self.area, &mut self.document, &self.marks);
        None
    }
}

pub(super) const SMALLEST: Rect = Rect { x: 10, y: 10, width: 560, height: 440 };

pub(super) fn open_in(text: &str, language: Language) -> Robot {
    let document = Document::new(text.to_owned(), Assets::default(), language);
    let (marks, area) =
        (RunView { has_keyboard: true, ..RunView::default() }, Rect::new(10, 10, 760, 600));
    let mut robot =
        Robot::new(Bench { editor: IconEditor::default(), document, marks, area }, language);
    robot.size = (960, 620);
    robot.send(&[]);
    robot
}

pub(super) fn open(text: &str) -> Robot {
    open_in(text, Language::English)
}

impl Robot {
    pub(super) fn bench(&mut self) -> &mut Bench {
        self.app.shell.is_stale = true;
        let Probe::Bench(own) = self.app.probe() else { panic!("it is another screen") };
        own
    }

    /// Clicks things one after another; their names stand apart by `|`.
    #[track_caller]
    pub(super) fn clicks(&mut self, names: &str) -> &mut Self {
        for name in names.split('|') {
            self.bring_into_view(name).click(name);
        }
        self
    }

    /// Turns the wheel over the list that was drawn last, if the entry is not to be seen.
    fn bring_into_view(&mut self, name: &str) -> &mut Self {
        let is_seen = |robot: &Self| {
            robot.seen().landmarks.iter().any(|(seen, place)| seen == name && place.height > 8)
        };
        if !is_seen(self) {
            // Nothing behind a popup can be found while the mouse is on it.
            self.point_at((0, 0));
        }
        let entries = self.seen().landmarks.iter().filter(|(seen, _)| seen.starts_with("entry"));
        let list = entries.rev().nth(3).map(|(_, place)| place.centre());
        if let Some(list) = list.filter(|_| name.starts_with("entry") && !is_seen(self)) {
            self.point_at(list).send(&[Event::Wheel(-100)]);
            (0..20).any(|_| is_seen(self.send(&[])) || is_seen(self.send(&[Event::Wheel(2)])));
        }
        self
    }

    #[track_caller]
    pub(super) fn has(&mut self, text: &str) -> &mut Self {
        assert_eq!(self.bench().document.text(), text);
        self
    }

    #[track_caller]
    fn drag_onto(&mut self, name: &str, to: (i32, i32)) -> &mut Self {
        self.drag(self.find(name).centre(), to)
    }

    #[track_caller]
    fn just_before(&self, name: &str) -> (i32, i32) {
        (self.find(name).x + 1, self.find(name).y + 4)
    }
}

const HOUSE: &str = "left\nstep\nright\nrepeat 3\n    conjure wall\n    step\nend\nconjure door\n";

#[test]
fn a_child_builds_a_house_with_the_mouse_alone_and_mends_it() {
    let mut robot = open("");
    robot
        .look("icons-empty")
        .clicks("entry left|entry step|entry right|entry repeat|item 2|entry step");
    robot.clicks("7: end|item 3|4: 4|key 3|icons-done|8: window");
    robot.look("icons-item").clicks("item 4").has(HOUSE).look("icons-house");
    let document = &mut robot.bench().document;
    assert_eq!(std::iter::from_fn(|| document.undo()).count(), 9, "each edit is one step");
    assert_eq!(document.text(), "");
}

#[test]
fn forty_commands_are_seen_at_a_glance() {
    let mut robot = open(&"conjure wall\nstep\n".repeat(20));
    assert!(robot.sees("1: wall") && robot.sees("40: step"));
    robot.look("icons-forty");
}

#[test]
fn icons_are_dragged_in_moved_copied_and_thrown_away() {
    let mut robot = open("left // first\n\nrepeat 2\n  step\nend");
    robot.drag_onto("item 6", robot.just_before("4: step"));
    robot.has("left // first\n\nrepeat 2\n    conjure roof\n  step\nend");
    robot.drag_onto("item 7", robot.find("4: roof").centre());
    robot.bench().document.breakpoints.insert(1);
    robot.drag_onto("1: left", robot.just_before("5: step"));
    robot.has("\nrepeat 2\n    conjure chimney\n    left // first\n  step\nend");
    assert_eq!(robot.bench().document.breakpoints, [4].into());
    robot.drag_onto("2: repeat", robot.just_before("5: step"));
    robot.drag_onto("3: chimney", robot.find("icons-delete").centre());
    robot.drag_onto("3: left", robot.find("entry erase").centre()).has("\nrepeat 2\n  step\nend");
    robot.send(&[Event::Modifiers(Modifiers { control: true, shift: false })]);
    robot.drag_onto("2: repeat", (600, 500)).send(&[Event::Modifiers(Modifiers::default())]);
    robot.has("\nrepeat 2\n  step\nend\nrepeat 2\n    step\nend\n");
    robot
        .clicks("2: repeat|icons-delete|3: step|icons-duplicate|2: repeat|icons-unwrap")
        .has("\nstep\nstep\n");
    robot.clicks("3: step").press(Key::Delete).press(Key::Backspace).has("\n");
    robot.clicks("item 2|2: wall").press(Key::Delete).has("\n");
}

#[test]
fn several_statements_are_selected_repeated_and_carried_by_the_menu() {
    let mut robot = open("left\nstep\nright\n");
    robot.bench().document.breakpoints.insert(3);
    robot.drag((600, 300), robot.just_before("2: step")).clicks("entry repeat");
    assert_eq!(robot.bench().document.breakpoints, [4].into());
    robot.has("left\nrepeat 4\n    step\n    right\nend\n");
    let right_click = [Event::Press(Button::Right), Event::Release(Button::Right)];
    robot
        .point_at(robot.find("2: repeat").centre())
        .send(&right_click)
        .look("icons-menu")
        .clicks("icons-cut");
    robot.has("left\n").press(Key::Home).press(Key::Control('v'));
    robot.has("repeat 4\n    step\n    right\nend\nleft\n");
    robot.app.shell.clipboard.set("end");
    robot.press(Key::Control('v')).has("repeat 4\n    step\n    right\nend\nleft\n");
    assert!(robot.sees("does not fit"));
}

#[test]
fn the_other_banks_are_a_click_away() {
    let mut robot = open_in("", Language::Czech);
    assert!(!robot.sees("bank 100"));
    robot.clicks("icons-banks|bank 100|icons-banks|item 100001").has("čaruj baltík\n");
}

#[test]
fn dragging_near_the_edge_scrolls() {
    let mut robot = open(&format!("left\n{}", "x = 1\n".repeat(30)));
    let (from, sheet) = (robot.find("1: left").centre(), robot.find("icons-sheet"));
    robot.point_at(from).send(&[Event::Press(Button::Left)]).point_at((from.0, sheet.bottom() - 2));
    (0..70).for_each(|_| _ = robot.send(&[]));
    robot.send(&[Event::Release(Button::Left)]).has(&format!("{}left\n", "x = 1\n".repeat(30)));
}

#[test]
fn conditions_and_loops_are_made_by_mouse() {
    let mut robot = open("");
    robot.clicks("entry if|entry left|3: +1|entry right|5: +0|entry step");
    robot
        .has("if ahead = wall\n    left\nelse if ahead = window\n    step\nelse\n    right\nend\n");
    robot.clicks(
        "3: else|icons-delete|1: =|entry different|1: <>|icons-larger|entry or|1: or|entry and",
    );
    robot.has("if ahead <> wall and ahead = empty\n    left\nelse\n    right\nend\n");
    robot.clicks("1: and|icons-larger|entry not").look("icons-condition");
    robot.has("if not (ahead <> wall and ahead = empty)\n    left\nelse\n    right\nend\n");

    let mut robot = open("");
    robot.clicks("icons-tab-all|topic control|entry for|1: +0|1: 2|key +/-|1: i|key j|icons-done");
    robot.clicks("entry each|entry while|entry break|entry forever|entry continue|5: forever|key 3|icons-done");
    robot.clicks("2: +0|2: 1|icons-drop").look("icons-loops");
    robot.has("for j from 1 to 5 by -2\n    for element in [2, 3, 3]\n        while ahead = empty\n            break\n            repeat 3\n                continue\n            end\n        end\n    end\nend\n");
    robot.clicks("1: -2|icons-drop|5: 3|key ∞");
    assert!(
        robot.bench().document.text().starts_with("for j from 1 to 5\n")
            && robot.sees("5: forever")
    );
}

#[test]
fn variables_and_helpers_are_made_by_mouse() {
    let mut robot = open("");
    robot.clicks("icons-tab-all|topic own|entry change|2: +=|key *=|entry const|3: SIZE|key LIMIT");
    robot.clicks("entry helper|entry local|entry return|6: +0|7: end|entry build|4: +0|4: +0");
    robot.clicks(
        "6: 1|topic own|entry height|4: height|key times|5: 0|icons-drop|4: build|key garden",
    );
    robot.has("count = 0\ncount *= 1\nconst LIMIT = 10\nhelper garden(width, times)\n    local score\n    return times\nend\ngarden 1, 1\n");
    robot.clicks("4: width|icons-drop|8: 1|icons-drop|1: count|entry lives|2: count|topic operators|entry index");
    robot.has("lives = 0\ncount[0] *= 1\nconst LIMIT = 10\nhelper garden(times)\n    local score\n    return times\nend\ngarden 1\n");
}

#[test]
fn objects_are_made_by_mouse() {
    let mut robot = open("");
    robot.clicks(
        "icons-tab-all|topic own|entry object|entry helper|entry .size|1: Thing|key Player",
    );
    robot.clicks("6: end|entry new Player|entry .build|3: build|key garden").look("icons-object");
    robot.has("object Player\n    size = 0\n    helper garden\n        self.size = 0\n    end\nend\nfriend = new Player\nfriend.garden\n");
    robot.clicks(
        "4: 0|topic own|entry self|4: self|topic operators|entry member|8: garden|entry .size",
    );
    assert!(
        robot
            .bench()
            .document
            .text()
            .ends_with("self.size = self.size\n    end\nend\nfriend = new Player\nfriend.size\n")
    );
}

#[test]
fn each_kind_of_argument_has_its_picker() {
    let mut robot =
        open("face north\ndot 1, 2\nwait 1 s\nspeed 9\nsay \"a\"\nprint key_down(\"up\")\nstep\n");
    robot.clicks("1: north|entry west|2: +0|2: yellow").look("icons-colours").clicks("entry pink");
    robot
        .clicks("3: s|entry milliseconds|3: 1|key 2|key .|key 5|key +1")
        .look("icons-number")
        .clicks("icons-done");
    robot.clicks("4: 9|key +1|key -1|icons-done|5: \"a\"|key capitals|key H|key \"|icons-done|6: \"up\"|key space");
    robot.clicks("7: step|icons-add|6: +0|6: \"Hello!\"|topic functions|entry sqrt");
    robot.has("face west\ndot 1, 2, pink\nwait 3.5 ms\nspeed 8\nsay \"H\\\"\"\nprint key_down(\"space\"), sqrt(2)\nstep 2\n");
    robot.clicks("2: pink|icons-drop|7: 2|icons-drop");
    assert!(
        robot.bench().document.text().contains("dot 1, 2\n")
            && robot.bench().document.text().ends_with("step\n")
    );
}

#[test]
fn an_edit_keeps_the_meaning_that_is_seen() {
    for (before, clicks, after) in [
        ("x = 2 * 3", "1: 3|topic operators|entry plus", "x = 2 * (3 + 1)"),
        ("x = 9 - 2 * 3", "1: *|entry minus", "x = 9 - (2 - 3)"),
        ("x = 1 + 2 + 3", "1: +|entry times", "x = (1 + 2) * 3"),
        ("x = (4 + 5) * 3", "1: 5|icons-drop", "x = 4 * 3"),
        ("x = 1 < 2", "1: <|icons-larger|entry at_most", "x = 1 < 2 <= 1"),
        ("x = 1 < 2 < 3", "1: 1|icons-drop", "x = 2 < 3"),
        ("x = -abs(7)", "1: abs(7)|icons-peel", "x = -7"),
        ("repeat(2)\nend", "1: 2|icons-larger|icons-peel", "repeat 2\nend"),
        ("wall = 5\n", "item 2", "wall = 5\nconjure bricks\n"),
        ("door = 5\n", "item 4", "door = 5\nconjure 4\n"),
        ("ahead = 5\n", "entry if", "ahead = 5\nif ahead() = wall\nend\n"),
        ("helper left\nend\n", "entry left", "helper left\nend\n"),
        ("čaruj 2\npopojdi\n", "2: step|icons-delete", "jazyk cs\nčaruj 2\n"),
    ] {
        let language = if before.starts_with('č') { Language::Slovak } else { Language::English };
        open_in(before, language).clicks(clicks).has(after);
    }
}

#[test]
fn values_comments_and_broken_lines_are_typed() {
    let mut robot = open("x = 2 * 3\nstep (\n");
    robot.clicks("1: 3").type_text("x + 1\n").clicks("1: 2").type_text("77").press(Key::Escape);
    robot.clicks("1: 2").type_text(")\n").has("x = 2 * (x + 1)\nstep (\n");
    assert!(robot.sees("not a whole value") && robot.sees("problem 2"));
    robot.press(Key::Escape).clicks("2: step (").look("icons-broken").type_text("step 2\n");
    robot
        .clicks("2: step|icons-comment")
        .type_text("go on\n")
        .has("x = 2 * (x + 1)\nstep 2  // go on\n");
    robot.bench().document.undo();
    robot.has("x = 2 * (x + 1)\nstep 2  // note\n").send(&[]).clicks("2: // note|icons-drop");
    robot.clicks("icons-tab-all|topic control|entry comment|key h|key i|icons-done|entry language|1: language en|key Česky");
    robot.has("jazyk cs\nx = 2 * (x + 1)\npopojdi 2\n// hi\n");
}

#[test]
fn a_long_program_follows_its_run_and_keeps_the_other_view_s_place() {
    let text = "repeat 2\n    conjure wall\n    x = 1 + 2\nend\n".repeat(500);
    let mut robot = open(&text);
    robot.bench().marks.lit =
        crate::studio::code::Lit { line: Some(1502), has_failed: true, ..Default::default() };
    assert!(robot.send(&[]).sees("1502: wall") && robot.seen().landmarks.len() < 400);
    robot.clicks("1502: conjure|icons-breakpoint").look("icons-failed");
    assert_eq!(robot.bench().document.breakpoints, [1502].into());
    assert_eq!(
        crate::core::source::LineIndex::new(&text).number_at(robot.bench().editor.cursor()),
        1502
    );
    robot.bench().editor.go_to(text.find("wall").unwrap());
    assert!(robot.send(&[]).clicks("entry left").sees("3: left"));
}

#[test]
fn a_mistake_and_each_icon_are_explained() {
    let mut robot = open("jump 99, 1\nleft\n");
    assert!(robot.point_at(robot.find("1: 99").centre()).look("icons-problem").sees("99."));
    assert!(robot.point_at(robot.find("2: left").centre()).sees("turns left"));
    assert!(robot.point_at(robot.find("entry erase").centre()).sees("empties the cell"));
}

#[test]
fn nothing_is_cut_in_any_language_at_either_size() {
    let source = "// A wall\nhelper row(width)\n    for i from 1 to width by 2\n        put wall, i, random(1, 9)\n    end\nend\n";
    for language in Language::ALL {
        for (name, area) in [("large", Rect::new(10, 10, 760, 600)), ("small", SMALLEST)] {
            let mut robot = open_in(&format!("x = 1\n{source}"), language);
            robot.bench().area = area;
            robot.send(&[]).look(&format!("icons-{name}")).clicks("icons-tab-all");
            let tabs = |robot: &Robot| -> Vec<_> {
                robot
                    .seen()
                    .landmarks
                    .iter()
                    .filter(|(name, _)| name.starts_with("topic "))
                    .cloned()
                    .collect()
            };
            for (topic, place) in tabs(&robot) {
                robot
                    .click_at(place.centre())
                    .point_at((0, 0))
                    .look(&format!("icons-{name}-{topic}"));
            }
            robot.clicks("icons-tab-start|1: 1");
            for (page, place) in tabs(&robot) {
                robot
                    .click_at(place.centre())
                    .point_at((0, 0))
                    .look(&format!("icons-{name}-popup-{page}"));
            }
        }
    }
}

#[test]
fn a_scene_is_picked_by_its_picture_and_typed_where_there_is_none() {
    let mut robot = open("scene \"cave\"\n");
    assert!(!robot.clicks("1: \"cave\"").sees("topic scenes") && robot.sees("key a"));

    let (mut robot, mut assets) = (open(""), Assets::default());
    for (name, item) in [("cave", 2), ("Les.scene", 12), ("town", 3)] {
        let mut scene = Scene::default();
        Cell::all().step_by(4).for_each(|cell| scene.put(ItemId::known(item), cell));
        assets.set_scene(name, Ok(scene));
    }
    assets.set_scene("broken", Scene::parse("no scene"));
    robot.bench().document.set_assets(assets);
    robot.send(&[]).clicks("icons-tab-all|topic grid|entry scene").has("scene \"cave\"\n");
    assert!(!robot.clicks("1: \"cave\"").look("icons-scenes").sees("broken"));
    robot.click("les").has("scene \"les\"\n");
}
