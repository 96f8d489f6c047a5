//! The conjuring mode, and the programs that it writes.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::scene::{cell, look_at_every_size, pick, rampage};
use crate::core::bank::{Bank, Cell, Facing, ItemId, Names, Scene};
use crate::core::locale::Language;
use crate::core::run::{Recording, Run, Status};
use crate::project::debug::Playback;
use crate::project::{Bundle, Setup};
use crate::studio::conjure::{Deed, Deeds};
use crate::studio::making::{Work, Workspace};
use crate::studio::robot::{Probe, Robot};
use crate::system::fake::Computer;
use crate::ui::Key;

pub(super) fn stage(robot: &mut Robot) -> crate::core::stage::Stage {
    let Probe::Stage(stage) = robot.app.probe() else { panic!("he is not led") };
    stage.clone()
}

fn place(pc: &Computer, language: Language) -> Workspace {
    Workspace::beside(&pc.system, &pc.at("program.bal"), language).unwrap()
}

fn lawn(wizard: &str) -> String {
    format!("{wizard}\n{}", format!("{}\n", "1122 ".repeat(15)).repeat(10))
}

fn finished(source: &str, place: &Workspace) -> Run {
    let bundle =
        Bundle { source: source.into(), assets: place.assets.clone(), ..Bundle::default() };
    let setup =
        Setup::of_script(bundle, &[], Language::English).unwrap_or_else(|_| panic!("{source}"));
    let run = Playback::new(setup.start(0), &Recording::default(), None).finish();
    assert_eq!(run.status(), Status::Finished, "{source}");
    run
}

#[test]
fn he_walks_and_conjures_as_in_a_run_and_a_wall_stops_him() {
    let pc = &Computer::new();
    let mut robot = pc.edit("conjuring.deeds");
    robot.click("item 2").wait(6).look("conjure-spell");
    assert_eq!(stage(&mut robot).item(cell(1, 9)), ItemId::EMPTY, "the item lands half way");
    robot.press(Key::Right).wait(60).look("conjure-blocked");
    assert!(robot.sees("cannot walk") && stage(&mut robot).wizard.cell == cell(0, 9));
    robot.press(Key::Down).press(Key::Down).press(Key::Enter);
    assert!(robot.sees("stage ends"));
    robot.click("conjure-east").click("item 27").click("conjure-east").click("conjure-again");
    robot.press(Key::Up).press(Key::Enter).press(Key::Delete).press(Key::Up).wait(240);
    let shown = stage(&mut robot);
    assert_eq!((shown.wizard.cell, shown.item(cell(2, 9)).number()), (cell(1, 8), 27));

    robot.click("conjure-to-program").app.close();
    let source = pc.text("program.bal");
    assert!(
        source.ends_with("conjure grass\nstep\nconjure grass\nleft\nconjure grass\nerase\nstep\n")
    );
    assert_eq!(finished(&source, &place(pc, Language::English)).picture(), shown.compose(false));
}

#[test]
fn what_he_did_outlives_the_window_and_a_new_start() {
    let pc = &Computer::new();
    let mut robot = pc.edit("conjuring.deeds");
    robot.press(Key::Right).click("item 8").click("item 9").press(Key::Control('z')).app.close();
    assert_eq!(pc.text("conjuring.deeds"), "baltik deeds 1\nstep\nconjure 8\n");
    let mut robot = pc.edit("conjuring.deeds");
    assert_eq!(stage(&mut robot).item(cell(2, 9)).number(), 8);
    robot.click("storage-new").press(Key::Up).click("storage-open").click("conjuring");
    assert_eq!(stage(&mut robot).wizard.cell, cell(1, 9));
    assert_eq!(pc.text("conjuring2.deeds"), "baltik deeds 1\nface north\n");
}

#[test]
fn he_starts_in_a_scene_and_leaves_a_new_one_and_a_sequel_to_the_program() {
    let pc = &Computer::new();
    pc.write("picture.scene", lawn("wizard 4 4 north"));
    pc.write("mine.bal", "step");
    let mut robot = pc.edit("mine.bal");
    robot.click("makers-conjure").click("conjure-from-scene").click("picture").press(Key::Up);
    pick(&mut robot, 12);
    robot.wait(90).look("conjure").click("conjure-to-scene").press(Key::Enter);
    assert!(robot.shows("Saved in picture2"));
    let scene = Scene::parse(&pc.text("picture2.scene")).unwrap();
    assert_eq!(
        (scene.pile(cell(4, 2)).len(), scene.wizard),
        (2, Some((cell(4, 3), Facing::North)))
    );
    robot.press(Key::Enter).click("conjure-to-program").app.close();
    assert!(pc.text("mine.bal").starts_with("step\n\nscene \"picture\"\nstep\nconjure "));
    assert_eq!(pc.text("picture.scene"), lawn("wizard 4 4 north"));
    pc.at("picture.scene").remove().unwrap();
    assert!(pc.edit("conjuring.deeds").sees("is gone"));
}

#[test]
fn a_square_becomes_a_loop_of_loops() {
    let pc = &Computer::new();
    let side = [Deed::Conjure(ItemId::known(27)), Deed::Step].repeat(4);
    let turns = [Facing::North, Facing::West, Facing::South, Facing::East].map(Deed::Face);
    let square = turns.into_iter().flat_map(|turn| [&side[..], &[turn]].concat());
    let deeds = Deeds { scene: None, list: [Deed::Step; 3].into_iter().chain(square).collect() };
    assert_eq!(
        deeds.added_to("", &place(pc, Language::Czech)),
        "popojdi 3\nopakuj 4\n    opakuj 4\n        čaruj tráva\n        popojdi\n    konec\n    vlevo\nkonec\n"
    );
}

#[test]
fn the_program_gives_the_same_cells_and_wizard_in_every_language() {
    let pc = &Computer::new();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    pc.write("a #1.scene", lawn("wizard 7 5 west"));
    pc.write("bare.scene", lawn(""));
    // The program's own names hide a built-in one, and are words of the language.
    let mut own = Bank::blank();
    own.names = Names::parse("1 grass,tráva,trava_2\n2 step,konec\n3 drak").unwrap();
    let (mut repeats, mut places) = (0, Language::ALL.map(|language| place(pc, language)));
    places.iter_mut().for_each(|place| place.assets.set_bank(30, own.clone()));
    for round in 0..240 {
        let (place, mut list) = (&places[round % 4], Vec::new());
        for _ in 0..random.random_range(1..6) {
            let length = random.random_range(1..5);
            let mut deed = || match random.random_range(0..8) {
                0..3 => Deed::Step,
                3..5 => Deed::Face(Facing::ALL[random.random_range(0..4)]),
                5 => Deed::Conjure(ItemId::known(
                    [1, 27, 30001, 30002, 30003][random.random_range(0..5)],
                )),
                _ => Deed::Conjure(ItemId::known(
                    random.random_range(0..5) * 1000 + random.random_range(1..=150),
                )),
            };
            let pattern: Vec<_> = (0..length).map(|_| deed()).collect();
            list.extend(pattern.repeat(random.random_range(1..5)));
        }
        let scene = [None, Some("a #1"), Some("bare")][round % 3].map(str::to_owned);
        let deeds = Deeds { scene, list };
        assert_eq!(Deeds::default().with_contents(&deeds.contents()).as_ref(), Ok(&deeds));
        let step = crate::core::locale::Words::of(place.language).spell("step");
        let before = if round % 5 == 0 { format!("drak = 2\n{step} drak") } else { String::new() };
        let source = deeds.added_to(&before, place);
        let (run, outcome) = (finished(&source, place), deeds.outcome(&place.assets));
        let stage = run.stage();
        assert!(Cell::all().all(|cell| stage.item(cell) == outcome.scene().top(cell)), "{source}");
        assert_eq!(
            (stage.wizard.cell, stage.wizard.facing),
            (outcome.cell, outcome.facing),
            "{source}"
        );
        repeats += usize::from(source.contains("\n    "));
    }
    assert!(repeats > 100, "{repeats}");
}

#[test]
fn no_text_is_cut_in_any_language() {
    let pc = &Computer::new();
    for language in Language::ALL {
        let mut robot = pc.signed_in("Eva", language);
        look_at_every_size(robot.click("makers-conjure"), "conjure");
        look_at_every_size(robot.click("item 2").press(Key::Right).wait(40), "conjure-blocked");
    }
}

#[test]
fn random_input_never_panics() {
    rampage("makers-conjure", 2);
}

#[test]
fn the_sample_of_deeds_in_the_docs_is_what_would_be_saved() {
    let page = include_str!("../../../docs/formats.md").lines();
    let lines = page.skip_while(|line| *line != "```text deeds").skip(1);
    let sample: String =
        lines.take_while(|line| *line != "```").flat_map(|line| [line, "\n"]).collect();
    assert_eq!(
        Deeds::default().with_contents(sample.as_bytes()).unwrap().contents(),
        sample.as_bytes()
    );
}
