//! Making a game: its pickers, files, sprite sheets, large scenes, tasks and records.

use crate::core::canvas::Colour;
use image::{ImageFormat, Rgba, RgbaImage};

use super::icons::open;
use super::scene::look_at_every_size;
use crate::core::bank::{Assets, ItemId};
use crate::core::locale::Language;
use crate::project;
use crate::studio::Front;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::Key;

fn workshop(source: &str) -> Robot {
    super::workshop::workshop(source, Language::English)
}

fn printed(robot: &Robot) -> Vec<String> {
    robot.app.run().unwrap().stage().console.printed(0).map(str::to_owned).collect()
}

#[test]
fn a_point_a_cell_an_angle_a_sound_and_a_tune_are_picked_by_mouse() {
    let mut robot = open(
        "sprite 1, 2\nglide 1, 300, 100, 1 s\nput 2, 3, 4\nrotate 1, 45\nsound \"coin\"\nmusic \"C4 E4\"\n",
    );
    for (piece, (across, down)) in [("2: 300", (585, 290)), ("3: 3", (15, 10))] {
        let stage = robot.click(piece).look(&format!("picker-{across}")).find("icons-stage");
        robot
            .click_at((stage.x + stage.width - 2, stage.y + stage.height / down / 2))
            .press(Key::Enter);
    }
    let dial = robot.click("4: 45").look("picker-angle").find("icons-dial");
    robot.click_at((dial.x + 2, dial.centre().1)).press(Key::Enter);
    robot.click("5: \"coin\"").look("picker-sound").click("choice laser");
    assert_eq!(robot.bench().heard().len(), 1);
    robot
        .press(Key::Enter)
        .click("6: \"C4 E4\"")
        .click("note 2 G4")
        .click("length 2")
        .look("picker-tune");
    let text = robot.press(Key::Enter).look("picker-done").bench().document.text().to_owned();
    assert!(text.contains("glide 1, 58"), "{text}");
    assert!(
        text.ends_with("put 2, 14, 0\nrotate 1, 270\nsound \"laser\"\nmusic \"C4 E4 G4:1.5\"\n"),
        "{text}"
    );
}

#[test]
fn events_are_built_by_mouse_and_a_list_over_several_lines_is_one_row() {
    let mut robot = open("");
    robot
        .clicks("icons-tab-all|topic tasks|entry when_touching|entry broadcast")
        .look("icons-events");
    assert!(robot.bench().document.script().diagnostics.sorted().is_empty());
    let mut robot = open("level = [\n    \"..#\",\n    \"##.\",\n]\nstep\n");
    robot.look("icons-lines").click("2: step").press(Key::Delete);
    robot.has("level = [\n    \"..#\",\n    \"##.\",\n]\n");
}

#[test]
fn a_text_and_helpers_are_made_in_the_studio_and_a_sound_is_added() {
    let mut robot =
        workshop("use \"tools\"\nsound \"whistle\"\nprint twice(read_lines(\"quiz.txt\")[1])");
    let whistle = robot
        .pc
        .write("../dropped/whistle.ogg", include_bytes!("../../../tests/formats/whistle.ogg"));
    robot
        .clicks("workshop-menu|workshop-files|workshop-new-text")
        .type_text("quiz")
        .press(Key::Enter);
    robot.type_text("How many?").press(Key::Enter).type_text("21").look("notepad").click("ui-back");
    robot.click("workshop-new-helpers").type_text("tools").press(Key::Enter);
    robot.type_text("helper twice(n)").press(Key::Enter).type_text("return 2 * n").click("ui-back");
    robot.app.receive_all(project::Folder(whistle.parent()));
    look_at_every_size(robot.send(&[]), "files");
    robot.press(Key::Escape).click("workshop-run").wait(2);
    assert_eq!((printed(&robot), robot.app.sound().cues.len()), (vec!["42".to_owned()], 1));
}

#[test]
fn the_debugger_lists_the_tasks_and_goes_into_a_used_file() {
    let mut robot =
        workshop("use \"tools\"\nstart walk\nstart walk\nwhen key\n    left\nend\nwait 5 s");
    robot.pc.write("tools.bal", "helper walk\n    repeat 9\n        step\n    end\nend");
    robot.click("workshop-run").wait(5).press(Key::Function(5)).wait(1).look("tasks");
    assert!(robot.sees("Running scripts: 3"));
    robot.click("task 1").press(Key::Function(7)).wait(60).look("tasks-in-file");
    assert!(robot.sees("In the file tools.bal"));
}

#[test]
fn a_record_is_kept_from_one_run_to_the_next_and_rewinding_stores_nothing() {
    let mut robot =
        workshop("print recall(\"runs\", 0)\nwait 100\nremember \"runs\", recall(\"runs\", 0) + 1");
    for runs in ["0", "1"] {
        assert_eq!(printed(robot.click("workshop-run").wait(20)), [runs]);
    }
    let timeline = robot.find("debug-timeline");
    robot.click_at((timeline.x + 1, timeline.centre().1)).wait(5);
    let mut robot = robot.pc.again().edit("mine.bal");
    assert_eq!(printed(robot.click("workshop-run").wait(2)), ["2"]);
}

#[test]
fn a_large_scene_is_built_beyond_the_screen() {
    let mut robot = Computer::new().edit("world.scene");
    robot.click("builder-size").click("builder-columns +15");
    look_at_every_size(&mut robot, "builder-size");
    let map = robot.click("icons-done").find("builder-map");
    robot.click_at((map.right() - 2, map.centre().1));
    let last = super::scene::at(robot.click("builder-brush"), 14, 9);
    look_at_every_size(robot.click_at(last).wait(40), "builder-large");
    let scene = project::read_scene(&robot.pc.at("world.scene")).unwrap().to_string();
    assert!(scene.contains("size 30 10") && scene.trim_end().ends_with(" 2"), "{scene}");
}

#[test]
fn a_sprite_sheet_is_cut_on_a_guessed_grid_and_its_items_can_be_played() {
    let (pc, assets) = (Computer::new(), Assets::default());
    // The eight pictures of a growing mushroom, with room around them.
    let sheet = RgbaImage::from_fn(4 * 48, 2 * 40, |x, y| {
        let item = assets.sprite(ItemId::known((3091 + y / 40 * 4 + x / 48).into())).unwrap();
        let (x, y) = (x as i32 % 48 - 4, y as i32 % 40 - 5);
        let (colour, alpha) = if (0..39).contains(&x) && (0..29).contains(&y) {
            item.pixel(x, y)
        } else {
            (Colour::BLACK, 0)
        };
        let [red, green, blue] = colour.parts();
        Rgba([red, green, blue, alpha])
    });
    let mut bytes = std::io::Cursor::new(Vec::new());
    sheet.write_to(&mut bytes, ImageFormat::Png).unwrap();
    pc.write("mine.bal", "");
    pc.write("sheet.png", bytes.into_inner());
    let mut robot = pc.edit("sheet.png");
    look_at_every_size(&mut robot, "painter-tiles");
    assert!(robot.sees("Items: 8"));
    assert!(robot.click("painter-tile-width +").sees("Items: 6"));
    robot.clicks("painter-tile-width -|painter-take|painter-animate|painter-ghost");
    let before = robot.app.picture().clone();
    assert!(*robot.wait(12).look("painter-film").app.picture() != before);
    assert_eq!(project::read_bank(&robot.wait(40).pc.at("bank30.png")).unwrap().picture_count(), 8);
}
