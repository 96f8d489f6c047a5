//! A pupil's lesson, and the teacher's table.

use crate::classroom::tests::grading::hand_in;
use crate::classroom::{Examiner, Exercise};
use crate::core::locale::{Language, Message};
use crate::core::run::Recording;
use crate::project::debug::Playback;
use crate::studio::Route;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::Key;

const MANIFEST: &str = "[[world]]
start = 'world.bal'
seeds = [1, 2]
[[part]]
title = 'Wall'
points = 3
compare = 'cells'
[[part]]
title = 'Short'
max_statements = 3
[[part]]
title = 'Beauty'
points = 2
manual = true";

const SOLUTION: &str = "repeat 3\nconjure 2\nstep\nend";

/// The launcher with a teacher's folder of one exercise open.
pub(super) fn launcher(pc: &Computer, language: Language) -> Robot {
    let own = [
        ("exercise.toml", MANIFEST),
        ("solution.bal", SOLUTION),
        ("statement.md", "# The wall\n\nBuild it."),
        ("world.bal", "put 12, random(0, 14), 2"),
    ];
    own.into_iter().for_each(|(name, text)| _ = pc.write(&format!("own/wall/{name}"), text));
    let mut robot = pc.launcher(language);
    robot.click("launcher-teacher").click("launcher-own-exercises");
    robot.type_text(&pc.at("own").shown()).press(Key::Enter);
    robot
}

#[test]
fn a_pupil_checks_mends_and_hands_in_and_the_next_one_starts_afresh() {
    let pc = &Computer::new();
    let mut robot = launcher(pc, Language::English);
    robot.click("wall").sign_in("Jiří Černý").wait(1);
    let (goal, wall) = (robot.find("lesson-goal"), robot.find("item 2"));
    assert!(robot.sees("Build") && wall.x < robot.find("item 1").x);
    assert!(robot.point_at((goal.x + goal.width / 10, goal.bottom() - 6)).sees("Column 1, row 9"));
    robot
        .click("workshop-text")
        .type_text("repeat 2\nconjure 2\nstep")
        .click("lesson-check")
        .wait_for("Not yet")
        .wait(6);
    assert!(robot.shows("picture 2") && robot.sees("At the mark") && robot.sees("debug-back"));
    robot
        .click("workshop-text")
        .press(Key::Up)
        .press(Key::Up)
        .press(Key::End)
        .press(Key::Backspace)
        .type_text("3");
    robot.click("lesson-check").wait_for("Well done! Points: 4/4");
    assert!(!robot.sees("lesson-next"), "it is the last of its folder");
    robot.click("lesson-hand-in").press(Key::Enter).wait_for("OK").click("OK").click("ui-back");
    assert!(robot.sees("4/4") && pc.at("../Jiří Černý - wall.zip").is_file());

    robot.click("Jiří Černý").sign_in("Eva");
    assert!(!robot.sees("4/4"));
    robot.click("wall").wait(1).click("lesson-check").wait_for("Not yet. Points: 0/4");

    let mut robot = pc.launcher(Language::English);
    robot
        .click("launcher-own")
        .click("wall")
        .click("Jiří Černý")
        .click("register-yes")
        .wait(1)
        .click("lesson-check")
        .wait_for("Well done!");
}

#[test]
fn a_teacher_grades_a_folder_opens_a_run_enters_points_and_saves_the_table() {
    let pc = &Computer::new();
    pc.write("class/Adam.bal", SOLUTION);
    pc.write("class/Bára.bal", "conjure 2\nstep\nconjure 3");
    pc.write("class/Cyril.bal", "conjur 2");
    for language in Language::ALL {
        let mut robot = launcher(pc, language);
        robot
            .click("launcher-teacher")
            .look("teacher")
            .click("launcher-grade")
            .look("grading-choice")
            .click("The wall");
        robot.type_text(&pc.at("class").shown()).press(Key::Enter).wait_for("Cyril");
        assert!(robot.sees("0/6") && robot.click("grading-full").sees("6/6"));
        robot.click("Bára").look("grading").click("grading-run").wait(6);
        let run = robot.session().run().clone();
        assert!(run.is_over() && run.stage().wizard.cell.x() == 1);
        robot
            .click("ui-back")
            .click("grading-csv")
            .type_text(&format!("{}\n", language.code()))
            .wait_for(".csv");
        let table = pc.at(&format!("{}.csv", language.code())).read_text().unwrap();
        assert!(table.lines().any(|row| row.contains("Adam") && row.contains(";6;6")), "{table}");
    }
}

/// The teacher's screen, once the folder `class` has been chosen for the exercise `wall`.
fn grading(pc: &Computer, language: Language, class: &str) -> Robot {
    let mut robot = launcher(pc, language);
    robot.click("launcher-teacher").click("launcher-grade").click("The wall");
    robot.type_text(&pc.at(class).shown()).press(Key::Enter);
    robot
}

/// Clicks the choice whose words are the message `id` about `name`.
#[track_caller]
fn choose<'a>(
    robot: &'a mut Robot,
    language: Language,
    id: &'static str,
    name: &str,
) -> &'a mut Robot {
    robot.click(&Message::new(id).with("name", name).with("inside", name).text(language))
}

#[test]
fn a_teacher_is_asked_what_the_folders_are_and_which_assignment_is_meant() {
    let pc = &Computer::new();
    for (name, source) in [
        ("Pondělí/Eva/Zeď", SOLUTION),
        ("Pondělí/Eva/Louka", "left"),
        ("Pondělí/Ota/Louka", SOLUTION),
        ("Úterý/Iva/Zeď", "left"),
        ("Úterý/Jan/Zeď", SOLUTION),
    ] {
        pc.write(&format!("school/{name}/a.bal"), source);
    }
    for language in Language::ALL {
        let mut robot = grading(pc, language, "school");
        robot.wait_for(&language.say("grading-whose")).look("grading-folders");
        choose(&mut robot, language, "ask-classes", "Eva, Ota, Iva, …").wait_for("Louka");
        choose(robot.look("grading-assignments"), language, "ask-assignment", "Zeď");
        robot.wait_for("Ota [Pondělí]").click("Ota [Pondělí]").look("grading-missing");
        assert!(robot.sees(&language.say("grade-status-missing")) && robot.sees("–/6"));
        choose(&mut robot, language, "ask-count", "Louka").wait_for("Beauty");
        assert!(!robot.sees("–/6"));
    }
}

#[test]
fn a_teacher_sees_ids_and_flags_and_joins_two_rows_and_parts_them_again() {
    let pc = &Computer::new();
    pc.write("again/Eva.bal", "left");
    pc.write("again/Eva (1).bal", SOLUTION);
    pc.write("again/Účastník_17_assignsubmission_file/a.bal", SOLUTION);
    pc.write("again/Účastník_18_assignsubmission_file/a.bal", "left");
    pc.write("again/Ota/a.zip", hand_in("Jan", "wall", &pc.write("own.bal", SOLUTION)));
    for language in Language::ALL {
        let mut robot = grading(pc, language, "again");
        robot.wait_for("Účastník [18]").click("Ota").look("grading-signed");
        assert!(robot.sees("Jan") && robot.sees("Účastník [17]"));
        robot.click("Eva (1)").look("grading-same");
        let joined = Message::new("grade-flag-joined").with("pupils", "Eva (1)").text(language);
        choose(&mut robot, language, "ask-join", "Eva").wait_for(&joined).look("grading-joined");

        let mut robot = grading(pc, language, "again");
        let same = Message::new("grade-flag-perhaps-same").with("pupils", "Eva (1)").text(language);
        choose(robot.wait_for(&joined), language, "ask-separate", "Eva (1)").wait_for(&same);
    }
}

fn every_lesson_fits_in(language: Language) {
    let lessons =
        Exercise::built_in().into_iter().filter(|exercise| exercise.has_parts() == Ok(true));
    let mut robot = Computer::new().signed_in("Eva", language);
    for exercise in lessons {
        let id = exercise.id.clone();
        robot.app.open(Route::Lesson(exercise)).unwrap();
        robot.point_at((0, 0)).look(&format!("lesson-{id}"));
        if robot.shows("predict-printed") {
            robot.type_text("?");
        } else if robot.sees(&language.say("predict-read")) {
            robot.click("workshop-stage");
        }
        robot
            .click("lesson-check")
            .wait_for(language.say("lesson-not-yet").split('.').next().unwrap())
            .look(&format!("checked-{id}"))
            .press(Key::Control('w'));
    }
}

#[test]
fn every_lesson_fits_in_every_language() {
    Language::ALL.into_iter().for_each(every_lesson_fits_in);
}

#[test]
fn the_course_and_a_checked_lesson_fit() {
    let pc = &Computer::new();
    // The pictures of the pupil's guide come from here.
    for language in Language::ALL {
        let mut robot = pc.open(Route::Lesson(Exercise::named("bridge").unwrap()), language);
        robot
            .type_text(&format!("{}\n", language.own_name()))
            .wait(1)
            .clicks("item 1043|entry step|item 1043|entry step|lesson-check");
        robot
            .wait_for(language.say("lesson-not-yet").split('.').next().unwrap())
            .point_at((0, 0))
            .look("checked");
    }
    for language in Language::ALL {
        let mut robot = pc.launcher(language);
        robot
            .click("launcher-pupil")
            .look("register")
            .sign_in("Eva")
            .click("launcher-course")
            .wait(60)
            .look("course");
        (0..8).for_each(|_| _ = robot.press(Key::Down).look("course-end"));
    }
}

#[test]
fn a_double_click_on_a_card_edits_nothing_and_the_goal_is_the_end_of_the_run() {
    let pc = &Computer::new();
    let mut robot = pc.launcher(Language::English);
    robot.click("launcher-pupil").sign_in("Eva").click("launcher-course");
    let card = robot.find("way-home").centre();
    robot.click_at(card).click_at(card).wait(1);
    assert!(robot.sees("lesson-goal"));
    robot.press(Key::Control('q'));
    assert!(!pc.at("pupils/Eva/way-home").exists());

    let exercise = Exercise::named("way-home").unwrap();
    let (examiner, solution) = (
        Examiner::new(&exercise, Language::English).unwrap(),
        exercise.solution(Language::English, &[]).unwrap(),
    );
    let start = examiner.cases[0].setup(solution.clone(), Language::English).unwrap().start(0);
    let end = Playback::new(start, &Recording::default(), None).finish().picture();
    assert_eq!([examiner.goal(0), &examiner.mark(solution).evidence.unwrap().picture], [&end; 2]);
}

#[test]
fn a_passed_exercise_leads_to_the_next_one_of_the_course() {
    let pc = &Computer::new();
    let [first, second] = ["way-home", "guess-walk"].map(|id| Exercise::named(id).unwrap());
    for language in Language::ALL {
        let (pupil, solution) = (language.code(), first.solution(language, &[]).unwrap());
        let mut robot = pc.open(Route::Lesson(first.clone()), language);
        robot.type_text(&format!("{pupil}\n")).wait(1).click("lesson-check");
        robot.wait_for(language.say("lesson-not-yet").split('.').next().unwrap());
        assert!(!robot.sees("lesson-next"));
        robot.click("ui-back");
        pc.write(&format!("pupils/{pupil}/way-home/way-home.bal"), &solution.source);
        robot.click("launcher-course").click("way-home").wait(1).click("lesson-check");
        robot.wait_for("lesson-next").look("passed").click("lesson-next").wait(1);
        assert!(robot.app.title().starts_with(&second.title(language)));
        assert!(robot.click("ui-back").wait(1).shows("stars 3"));
    }
}

#[test]
fn the_model_solution_is_shown_with_the_answers_that_lead_to_the_goal() {
    let pc = &Computer::new();
    let (exercise, language) = (Exercise::named("picnic").unwrap(), Language::English);
    let examiner = Examiner::new(&exercise, language).unwrap();
    let mut robot = pc.open(Route::Lesson(exercise), language);
    robot.sign_in("Eva").wait(1).click("lesson-watch");
    let session = robot.session();
    session.work(10_000, std::time::Duration::MAX);
    assert!(session.run().is_over() && session.run().picture() == *examiner.goal(0));
}
