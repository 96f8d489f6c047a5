//! A lesson's Check gives the marks that the same work gets when it is handed in.

use crate::classroom::{Examiner, Exercise};
use crate::core::bank::{ItemId, Scene};
use crate::core::locale::{Language, Message};
use crate::project::{self, Bundle};
use crate::studio::Launcher;
use crate::studio::robot::Robot;

#[test]
fn check_is_as_strict_with_a_ready_scene_and_as_kind_to_an_opening_as_grading_is() {
    let forest = Scene::of_cells(|_| ItemId::known(12)).to_string();
    let rocket = Exercise::named("rocket").unwrap().solution(Language::English, &[]).unwrap();
    let opened = format!("print \"Press a key\"\nwait_key\n{}", rocket.source);
    let works =
        [("forest", "scene \"g\"", "lesson-not-yet", 0), ("rocket", &opened, "lesson-passed", 5)];
    for (language, (id, source, verdict, points)) in
        Language::ALL.into_iter().zip(works.iter().cycle())
    {
        let (exercise, pupil) = (Exercise::named(id).unwrap(), language.code());
        let folder = project::documents().join(format!("pupils/{pupil}/{id}"));
        let program = folder.join(format!("{id}.bal"));
        project::save_in_new_folder(&program, source.as_bytes()).unwrap();
        project::save(&folder.join("g.scene"), forest.as_bytes()).unwrap();
        let examiner = Examiner::new(&exercise, language).unwrap();
        let marks = examiner.mark(Bundle::open(&program, &[]).unwrap());
        assert_eq!(marks.points(&examiner.manifest), *points);

        let verdict = Message::new(*verdict).with("points", *points).with("most", 5).text(language);
        let mut robot = Robot::new(Launcher::new(language).solving(exercise), language);
        robot.type_text(&format!("{pupil}\n")).wait(1).click("lesson-check").wait_for(&verdict);
        assert_eq!(
            robot.wait(6).look(&format!("judged-{id}")).sees("“g”") || robot.sees("„g“"),
            *points == 0
        );
    }
}
