//! A teacher makes an exercise with no terminal.

use super::visit::browser;
use crate::classroom::{Examiner, Exercise, Recipe};
use crate::core::locale::Language;
use crate::project::{Bundle, Folder, exercises_in};
use crate::system::fake::in_source_tree;

#[test]
fn an_exercise_is_solved_described_and_saved_for_pupils_without_its_solution() {
    let (pc, downloads) = browser();
    let mut robot = pc.signed_in("Učitelka", Language::English);
    robot
        .click("launcher-teacher")
        .click("launcher-author")
        .wait_for("no solution")
        .look("author-1");
    robot.click("author-solve").click("workshop-text").type_text("repeat 4\nconjure 2\nstep\nend");
    robot
        .click("ui-back")
        .wait(30)
        .look("author-2")
        .click("author-verdict")
        .wait_for("It has no title");
    robot.click("author-statement").type_text("Plot\nBuild a **fence**.").look("author-3");
    robot.click("author-next").wait_for("criterion loop").click("criterion short").look("author-4");
    robot
        .click("author-next")
        .wait(30)
        .look("author-5")
        .click("author-next")
        .wait_for("author-for-pupils")
        .look("author-6");
    robot.click("author-for-pupils").wait_for("plot.zip");

    let (name, zip) = downloads.0.lock().unwrap().pop().unwrap();
    let exercise = Exercise::all_in(&exercises_in(&pc.write(&name, zip)).unwrap()).pop().unwrap();
    assert!(exercise.files().unwrap().iter().all(|(path, _)| !path.contains("solution")));
    assert_eq!(exercise.title(Language::English), "Plot");
    let examiner = Examiner::new(&exercise, Language::English).unwrap();
    let points = |source: &str| {
        examiner
            .mark(Bundle { source: source.to_owned(), ..Bundle::default() })
            .points(&examiner.manifest)
    };
    let tries = [
        "repeat 4\nconjure 2\nstep\nend",
        &"conjure 2\nstep\n".repeat(4),
        "repeat 3\nconjure 2\nstep\nend",
    ];
    assert_eq!(tries.map(points), [5, 3, 0]);
}

#[test]
fn the_solution_goes_after_the_start() {
    let mut robot = browser().0.signed_in("Učitelka", Language::English);
    robot.click("launcher-teacher").click("launcher-author").click("author-build");
    robot
        .drag(robot.find("item 12").centre(), robot.find("board").centre())
        .click("ui-back")
        .wait(30)
        .click("author-solve")
        .click("entry step");
    assert!(robot.shows("1: scene") && robot.shows("2: step"));
}

#[test]
fn the_sample_recipe_makes_its_exercise() {
    let recipe =
        Recipe::parse(&in_source_tree("tests/formats").join(Recipe::FILE).read_text().unwrap())
            .unwrap();
    let solution =
        Bundle { source: "repeat 4\nconjure 2\nstep\nend".to_owned(), ..Bundle::default() };
    let made = recipe.make(&Folder::holding("", Vec::new()), &solution, Language::Czech).unwrap();
    let manifest = made.exercise.manifest().unwrap();
    assert_eq!((made.problems.len(), manifest.points(), manifest.palette.len()), (0, 8, 2));
}
