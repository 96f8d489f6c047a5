//! Signing in, and "My projects".

use image::{ImageFormat, Rgb, RgbImage};

use super::painter::{draw, encoded};
use super::safety::computer;
use super::scene::look_at_every_size;
use crate::classroom::Exercise;
use crate::core::locale::Language;
use crate::project::Pupil;
use crate::studio::Route;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::Key;

const EN: Language = Language::English;

/// The cards' titles, in their order.
pub(super) fn titles(robot: &Robot) -> Vec<&str> {
    robot.seen().landmarks.iter().filter_map(|(name, _)| name.strip_prefix("project ")).collect()
}

#[test]
fn on_one_login_each_pupil_has_their_own_items_and_programs() {
    let pc = computer();
    let mut robot = pc.launcher(EN);
    draw(robot.click("makers-paint").sign_in("Anika"), "fill", (0, 0), (0, 0));
    robot
        .click("painter-name")
        .type_text("cat\n")
        .click("builder-use")
        .type_text("conjure cat")
        .click("ui-back");
    let hers = |name| pc.at("pupils/Anika/projects/Project 1").join(name).read().unwrap();
    let before = ["bank30.png", "program.bal"].map(hers);

    assert!(titles(robot.click("launcher-pupil").sign_in("Pepa")).is_empty());
    assert!(!robot.click("makers-paint").sees("cat"));
    draw(&mut robot, "pencil", (1, 1), (1, 1));
    robot.press(Key::Control('q'));
    let mut robot = pc.open(Route::Latest, EN);
    assert!(robot.sign_in("Pepa").sees("easel") && !robot.sees("cat"));
    // Even her very file opens only as his copy.
    robot.app.open(Route::File(pc.at("pupils/Anika/projects/Project 1/program.bal"))).unwrap();
    robot.type_text("left\n").press(Key::Control('q'));
    assert!(["bank30.png", "program.bal"].map(hers) == before && before[1] == b"conjure cat");
    assert!(pc.signed_in("anika", EN).click("makers-paint").sees("cat"));
}

#[test]
fn two_evas_stay_two_and_each_keeps_her_id() {
    for language in Language::ALL {
        let pc = computer();
        let mut robot = pc.signed_in("Eva", language);
        robot.app.open(Route::CopyOf(Exercise::named("barrels").unwrap())).unwrap();
        robot
            .wait(1)
            .click("ui-back")
            .click("launcher-pupil")
            .look("register-names")
            .type_text("éva\n")
            .wait(12);
        assert!(robot.look("is-this-you").sees(&language.say("register-is-it-you")));
        assert!(titles(robot.click("register-no")).is_empty(), "Éva is another name");
        robot
            .click("launcher-pupil")
            .click("Eva")
            .click("register-no")
            .look("register-taken")
            .press(Key::Enter);
        assert!(robot.sees("Eva 2") && titles(&robot).is_empty());
        let ids = || {
            Vec::from_iter(Pupil::all(&pc.system).into_iter().map(|it| it.signed_in().id.unwrap()))
        };
        assert!(
            ids() == ids() && ids().iter().collect::<std::collections::BTreeSet<_>>().len() == 3
        );
        assert_eq!(
            titles(robot.click("launcher-pupil").click("Eva").click("register-yes")).len(),
            1
        );
        assert!(
            robot
                .click("launcher-pupil")
                .click("register-sign-out")
                .look("signed-out")
                .sees(&language.say("projects-sign-in"))
        );
    }
}

#[test]
fn a_project_is_renamed_copied_binned_brought_back_and_erased() {
    let pc = computer();
    let mut robot = pc.signed_in("Eva", EN);
    robot.click("launcher-new").click("ui-back");
    assert_eq!(
        pc.at("pupils/Eva/projects").entries().count(),
        0,
        "an untouched one leaves nothing"
    );
    let mut elsewhere = pc.again().signed_in("Eva", EN);
    elsewhere.click("launcher-new");
    robot.click("launcher-new").type_text("conjure 2").click("ui-back");
    elsewhere.type_text("left").wait(40);
    robot.click("more Project 2").click("workshop-rename").type_text("<b>Drak: 1/2\n");
    robot.click("more <b>Drak: 1/2").click("project-duplicate").click("launcher-projects");
    assert_eq!(titles(&robot), ["<b>Drak: 1/2 (2)", "Project 1", "<b>Drak: 1/2"]);

    robot.click("more Project 1").click("projects-to-bin");
    assert_eq!((titles(&robot).len(), titles(robot.press(Key::Control('z'))).len()), (2, 3));
    robot.click("more Project 1").click("projects-to-bin");
    elsewhere.type_text("\nright").wait(40);
    let mut robot = pc.signed_in("Eva", EN);
    assert_eq!(titles(robot.click("projects-bin")), ["Project 1"]);
    assert!(robot.click("project Project 1").wait(30).click("project Project 1").sees("right"));

    robot
        .click("ui-back")
        .click("more <b>Drak: 1/2")
        .click("projects-to-bin")
        .click("projects-bin");
    robot.click("more <b>Drak: 1/2").click("projects-erase").click("projects-keep");
    assert!(pc.at("pupils/Eva/projects/Project 2").exists());
    robot.click("more <b>Drak: 1/2").click("projects-erase").click("projects-erase");
    assert!(!pc.at("pupils/Eva/projects/Project 2").exists() && !robot.sees("projects-bin"));
    assert!(robot.click("project <b>Drak: 1/2 (2)").sees("conjure"));
}

#[test]
fn a_picture_from_another_folder_lands_in_the_projects_palette() {
    let pc = Computer::new();
    let photo = pc.write(
        "/media/FLASH/cat.png",
        encoded(&RgbImage::from_pixel(40, 30, Rgb([9; 3])), ImageFormat::Png),
    );
    let mut robot = pc.open(Route::File(photo.clone()), EN);
    robot.sign_in("Eva").click("painter-take").click("builder-use");
    assert!(robot.sees("item 30001") && photo.parent().entries().count() == 1);
}

/// The pictures of the pupil's guide come from here.
#[test]
fn no_text_is_cut_in_any_language() {
    for language in Language::ALL {
        let pc = computer();
        pc.bring("tests/formats/studio/Baltik", "");
        let mut robot = pc.signed_in("Eva", language);
        for id in ["leapfrog", "mouse-race"] {
            robot.app.open(Route::CopyOf(Exercise::named(id).unwrap())).unwrap();
            robot.wait(1).click("workshop-run").wait(30).click("ui-back");
        }
        let [first, second] = [0, 1].map(|index| format!("more {}", titles(&robot)[index]));
        look_at_every_size(robot.wait(60), "projects");
        robot.click(&first).look("projects-menu").click("project-save-as-file");
        look_at_every_size(&mut robot, "chooser");
        robot
            .click("chooser-new-folder")
            .type_text("a:b\n")
            .look("new-folder")
            .press(Key::Escape)
            .press(Key::Escape);
        robot
            .wait(30)
            .click(&second)
            .click("projects-to-bin")
            .point_at((300, 400))
            .send(&[crate::ui::Event::Wheel(9)]);
        look_at_every_size(robot.wait(30), "projects-binned");
        robot
            .click("projects-bin")
            .wait(12)
            .look("bin")
            .click(&second)
            .click("projects-erase")
            .look("erase");
    }
}
