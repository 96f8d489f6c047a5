//! Every screen fits a phone and a tablet either way up, with targets that suit a finger.

use crate::core::locale::Language;
use crate::studio::Route;
use crate::studio::robot::Robot;
use crate::system::fake::Computer;
use crate::ui::Key;

/// What a browser leaves of each, in CSS pixels.
pub(super) const PHONE: (i32, i32) = (360, 640);
pub(super) const TABLET: (i32, i32) = (1080, 740);
const DEVICES: [(&str, (i32, i32)); 4] =
    [("phone", PHONE), ("lying", (844, 340)), ("tablet", TABLET), ("upright", (810, 1010))];

struct Tour {
    robot: Robot,
    device: &'static str,
    faults: Vec<String>,
}

impl Tour {
    /// Clicks things that stand apart by `|`, leaving out those with `?` if they are not there.
    #[track_caller]
    fn stop(&mut self, names: &str, screen: &str) -> &mut Self {
        for name in names.split('|').filter(|name| !name.is_empty()) {
            match name.strip_suffix('?') {
                Some(name) if self.robot.shows(name) => _ = self.robot.click(name),
                Some(_) => {}
                None => _ = self.robot.click(name),
            }
        }
        let faults = self.robot.wait(12).faults(&format!("{}-{screen}", self.device));
        self.faults.extend(faults);
        self
    }

    fn open(&mut self, route: Route) -> &mut Self {
        self.robot.app.open(route).unwrap();
        self.robot.app.shell.is_stale = true;
        self.robot.wait(1);
        self
    }
}

/// Each device has another language in each tour, so every language meets every device.
fn tour(turn: usize, go: impl Fn(&mut Tour, &Computer)) {
    let mut faults = Vec::new();
    for (at, (device, size)) in DEVICES.into_iter().enumerate() {
        let pc = Computer::new();
        let mut robot = pc.signed_in("Anežka Dvořáková", Language::ALL[(at + turn) % 4]);
        robot.by_touch(size);
        let mut tour = Tour { robot, device, faults };
        go(&mut tour, &pc);
        faults = tour.faults;
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_launcher_and_its_dialogs() {
    tour(1, |tour, _| {
        tour.stop("launcher-games", "games").stop("launcher-course", "course");
        tour.stop("launcher-new|entry step|ui-back|launcher-projects", "projects");
        tour.stop("storage-open", "chooser").stop("ui-close|launcher-pupil", "sign-in");
        tour.stop("Anežka Dvořáková", "is-it-you");
    });
}

#[test]
fn a_lesson() {
    tour(2, |tour, _| {
        tour.robot.app.open_exercise("bridge");
        tour.robot.wait(1);
        tour.stop("", "task").stop("player-program?|entry repeat|entry step", "icons");
        let count = tour
            .robot
            .seen()
            .landmarks
            .iter()
            .rev()
            .find(|(name, _)| name.ends_with(": 3") || name.ends_with(": 4"));
        let count = count.unwrap().0.clone();
        tour.stop(&count, "number").stop("topic text", "letters").stop("topic keys", "keys");
        tour.stop("topic items", "items").stop("icons-done|workshop-run", "running");
        tour.robot.click("lesson-check").wait_for("0/");
        tour.stop("", "results").stop("ui-more", "more");
        tour.robot.press(Key::Escape);
        tour.stop("workshop-menu", "menu").stop("storage-versions", "versions");
    });
}

#[test]
fn text_and_games() {
    tour(3, |tour, pc| {
        tour.open(Route::File(pc.write("a.bal", "language en\nrepeat 3\n    conjur 2\nend\n")));
        tour.stop("workshop-text", "text")
            .stop("text-find", "search")
            .stop("ui-close|workshop-run|lesson-stage?", "problems");
        for id in ["barrels", "piskvorky", "chess"] {
            tour.robot.click("ui-back");
            let exercise = crate::classroom::Exercise::named(id).unwrap();
            tour.open(Route::to_exercise(exercise, false, tour.robot.app.shell.language).unwrap());
            tour.stop("", id);
        }
        tour.robot.press(Key::Function(11));
        tour.stop("", "panel");
    });
}

#[test]
fn the_makers() {
    tour(0, |tour, pc| {
        tour.stop("makers-build|item 2|board", "builder").stop("storage-open", "gallery");
        tour.stop("ui-close|ui-back|makers-conjure|conjure-south|conjure-south", "conjurer");
        tour.stop("ui-back|makers-paint|easel", "painter").stop("painter-any-colour", "mixer");
        tour.stop("ui-close|painter-from-item", "from-item")
            .stop("ui-close|painter-panel?", "bank");
        tour.open(Route::File(pc.bring("sprites/bank100.png", "photos/photo.png")))
            .stop("", "import");
    });
}

#[test]
fn grading_and_two_versions() {
    tour(1, |tour, pc| {
        pc.write("class/Bára Svobodová.bal", "step\nleft");
        tour.open(Route::Grade(Some(pc.at("class")))).stop("", "exercises");
        let title = crate::classroom::Exercise::named("way-home")
            .unwrap()
            .title(tour.robot.app.shell.language);
        tour.robot.click(&title).wait_for("Bára");
        tour.stop("", "class").stop("grading-row 0", "work");
        tour.open(Route::File(pc.write("/media/FLASH/a.bal", "step\n".repeat(30))));
        tour.robot.click("entry left");
        pc.write("/media/FLASH/a.bal", "step\n".repeat(30) + "right\n");
        tour.robot.wait(120);
        assert!(tour.stop("", "choice").robot.shows("line right"));
    });
}
