//! The studio with no folders to choose from, as a browser has it, and a project as a page.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::classroom::setup_alone;
use crate::core::locale::{Language, Message};
use crate::project::{Folder, Packed};
use crate::studio::robot::Robot;
use crate::studio::{Front, Kiosk};
use crate::system::fake::{Computer, in_source_tree};
use crate::system::{Location, Memory, Portal};

#[derive(Default)]
pub(super) struct Downloads(pub(super) Mutex<Vec<(String, Vec<u8>)>>);

impl Portal for Downloads {
    fn has_voice(&self, _: Language) -> bool {
        false
    }

    fn speak(&self, _: &str, _: Language) {}

    fn pick(&self, _endings: &[&str]) {}

    fn sign_out(&self) {}

    fn offer(&self, name: &str, bytes: &[u8]) {
        self.0.lock().unwrap().push((name.to_owned(), bytes.to_vec()));
    }
}

pub(super) fn browser() -> (Computer, Arc<Downloads>) {
    let (mut pc, downloads) = (Computer::new(), Arc::<Downloads>::default());
    pc.system.portal = Some(downloads.clone());
    (pc, downloads)
}

impl Robot {
    fn bring(&mut self, files: &[(&str, &[u8])]) -> &mut Self {
        let files = files.iter().map(|(name, bytes)| ((*name).to_owned(), bytes.to_vec()));
        self.app.receive_all(Folder::holding("", files.collect()));
        self.wait(1)
    }
}

/// What the project in a page prints when it is played by itself, twice over.
fn printed_by(page: &Location) -> String {
    let setup = setup_alone(&Packed::read(page).unwrap(), Language::English).unwrap();
    let mut kiosk = Kiosk::new(
        &Computer::new().system,
        setup,
        std::sync::Arc::new(page.parent().join("kept.json")),
    );
    let play = |kiosk: &mut Kiosk| {
        (0..60).for_each(|_| _ = kiosk.frame(&[], (300, 200), Duration::from_millis(100)));
        kiosk.run().unwrap().state()["printed"].to_string()
    };
    let first = play(&mut kiosk);
    kiosk.restart();
    assert_eq!((kiosk.run().unwrap().frame(), play(&mut kiosk)), (0, first.clone()));
    first
}

#[test]
fn a_dropped_program_becomes_the_pupils_project_and_leaves_as_a_page_with_no_name() {
    let (pc, downloads) = browser();
    let mut robot = pc.launcher(Language::English);
    let scene = in_source_tree("tests/formats/cave.scene").read().unwrap();
    robot
        .bring(&[("game.bal", b"scene \"cave\"\nprint 4"), ("cave.scene", &scene)])
        .sign_in("Eva Malá");
    robot.click("workshop-menu").click("project-save-as-page").wait_for("game.html");
    let (name, page) = downloads.0.lock().unwrap().pop().unwrap();
    let page = pc.write(&name, page);
    assert_eq!(printed_by(&page), r#"["4"]"#);
    let label = Packed::read(&page).unwrap().label;
    assert_eq!((label.pupil.as_str(), label.id), ("", None));
}

#[test]
fn a_desktop_takes_one_dropped_file_of_a_known_kind_and_tells_of_any_other_drop() {
    let mut robot = Computer::new().signed_in("Eva", Language::English);
    let [film, program] = ["film.mp4", "walk.bal"].map(|name| robot.pc.write(name, "step"));
    let drops = [
        (vec![], "not a file"),
        (vec![film.clone()], "cannot open"),
        (vec![film, program.clone()], "one file"),
    ];
    for (files, words) in drops {
        robot.app.receive_dropped(&files);
        assert!(robot.wait(1).sees(words), "{words}");
    }
    robot.app.receive_dropped(&[program]);
    assert!(robot.wait(1).shows("1: step"));
    // A notice that is still open does not hide the program from the next drop.
    robot.app.receive_dropped(&[]);
    robot.app.receive_dropped(&[robot.pc.write("words.txt", "cat")]);
    assert!(!robot.wait(1).sees("cannot open") && robot.sees("words.txt"));
}

#[test]
fn a_released_page_opens_and_plays() {
    let page = in_source_tree("tests/formats/page.html");
    assert_eq!(printed_by(&page), r#"["Ahoj"]"#);
    let mut robot = browser().0.signed_in("Eva", Language::English);
    assert!(robot.bring(&[("page.html", &page.read().unwrap())]).shows("workshop-run"));
}

#[test]
fn what_cannot_be_opened_is_told_and_leaves_the_work_as_it_is() {
    let mut robot = browser().0.signed_in("Eva", Language::English);
    robot.click("launcher-new").click("entry step");
    assert!(robot.bring(&[("film.mp4", b"\0\0")]).sees("cannot open"));
    assert!(robot.bring(&[("other.html", b"<p>Hello")]).sees("no project"));
    assert!(robot.bring(&[("old.bal", b"print \"\xe8\"")]).sees("UTF-8") && !robot.sees("pupils"));
    robot.app.tell(Message::new("upload-unread"));
    assert!(robot.wait(1).click("OK").click("OK").shows("1: step"));
}

#[test]
fn a_reload_comes_back_to_the_same_pupil_and_work() {
    let (pc, _) = browser();
    let mut robot = pc.signed_in("Eva", Language::English);
    robot.click("launcher-new").click("entry left").app.save();
    let whereabouts = robot.app.whereabouts();
    for to_work in [true, false] {
        let mut robot = pc.launcher(Language::English);
        robot.app.come_back(&whereabouts, to_work);
        robot.app.shell.is_stale = true;
        assert_eq!([robot.wait(1).shows("1: left"), robot.shows("Eva")], [to_work, !to_work]);
    }
}

#[test]
fn another_tabs_project_shows_in_the_launcher() {
    let (pc, _) = browser();
    let mut first = pc.signed_in("Eva", Language::English);
    pc.signed_in("Eva", Language::English).click("launcher-new").click("entry left").app.save();
    assert!(!first.point_at((0, 0)).sees("project Project"));
    first.app.catch_up();
    assert!(first.point_at((0, 0)).sees("project Project"));
}

#[test]
fn a_mirror_gets_every_change_and_its_trouble_is_shown() {
    let (mut pc, mirror) = (browser().0, Arc::new(Memory::default()));
    let other = Arc::clone(&mirror);
    let store = Arc::new(
        Memory::timed_by(pc.clock.clone())
            .mirrored(move |path, node| other.reflect(path, node.cloned())),
    );
    pc.system.documents = Location::new(store.clone(), "/Baltik");
    let mut robot = pc.signed_in("Eva", Language::English);
    robot.click("launcher-new").click("entry left").wait_for("storage-saved");
    let [own, mirrored] = [store.clone(), mirror].map(|store| Folder(Location::new(store, "/")));
    assert_eq!(mirrored.read_all(&mirrored.paths(9)), own.read_all(&own.paths(9)));
    store.set_trouble(Some(Message::new("browser-full")));
    assert!(robot.point_at((0, 0)).shows("project-save-as-file") && robot.shows("storage-unsaved"));
}
