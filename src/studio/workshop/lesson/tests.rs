//! A lesson's Check gives the marks that the same work gets when it is handed in.

use crate::classroom::{Examiner, Exercise};
use crate::core::bank::{Grid, ItemId, Scene};
use crate::core::locale::{Language, Message};
use crate::project::Bundle;
use crate::studio::Route;
use crate::system::fake::Computer;

#[test]
fn check_is_as_strict_with_a_ready_scene_and_as_kind_to_an_opening_as_grading_is() {
    let pc = &Computer::new();
    let forest = Scene::of_cells(Grid::USUAL, |_| ItemId::known(12)).to_string();
    let rocket = Exercise::named("rocket").unwrap().solution(Language::English, &[]).unwrap();
    let opened = format!("print \"Press a key\"\nwait_key\n{}", rocket.source);
    let works =
        [("forest", "scene \"g\"", "lesson-not-yet", 0), ("rocket", &opened, "lesson-passed", 5)];
    for (language, (id, source, verdict, points)) in
        Language::ALL.into_iter().zip(works.iter().cycle())
    {
        let (exercise, pupil) = (Exercise::named(id).unwrap(), language.code());
        let program = pc.write(&format!("pupils/{pupil}/{id}/{id}.bal"), source);
        pc.write(&format!("pupils/{pupil}/{id}/g.scene"), &forest);
        let examiner = Examiner::new(&exercise, language).unwrap();
        let marks = examiner.mark(Bundle::open(&program, &[]).unwrap());
        assert_eq!(marks.points(&examiner.manifest), *points);

        let verdict = Message::new(*verdict).with("points", *points).with("most", 5).text(language);
        let mut robot = pc.open(Route::Lesson(exercise), language);
        robot.sign_in(pupil).wait(1).click("lesson-check").wait_for(&verdict);
        assert_eq!(
            robot.wait(6).look(&format!("judged-{id}")).sees("“g”") || robot.sees("„g“"),
            *points == 0
        );
    }
}
