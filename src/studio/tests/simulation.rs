//! Two studios and an outside editor on one store that fails, fills up and is killed at random.
//! Whatever a studio has shown as safe must afterwards be in the work or among its versions.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use super::painter::pixel;
use crate::core::bank::{CELL_HEIGHT, CELL_WIDTH, Cell};
use crate::core::locale::Language;
use crate::project::{Autosave, Editor, Parts, Preference, decode_bank};
use crate::studio::document::Document;
use crate::studio::robot::Robot;
use crate::system::StoreError;
use crate::system::fake::{Access, Computer};
use crate::ui::Key;

const PROJECT: &str = "pupils/Eva/projects/Game";
const STEPS: usize = 150;

/// An edit is a letter of its own in the program, or a pixel of its own in an item.
type Edit = u32;
const FIRST_LETTER: u32 = 0x4e00;

fn letter(edit: Edit) -> char {
    char::from_u32(FIRST_LETTER + edit).unwrap()
}

fn point(edit: Edit) -> (i32, i32) {
    (edit as i32 % CELL_WIDTH, edit as i32 / CELL_WIDTH)
}

fn letters(bytes: &[u8]) -> BTreeSet<Edit> {
    let text = String::from_utf8_lossy(bytes);
    text.chars().filter_map(|letter| u32::from(letter).checked_sub(FIRST_LETTER)).collect()
}

fn pixels(bytes: &[u8]) -> BTreeSet<Edit> {
    let Ok(bank) = decode_bank("", bytes) else { return BTreeSet::new() };
    let items = Vec::from_iter(Cell::all().map(|cell| bank.at(cell)).filter(|it| !it.is_blank()));
    let is_painted = |(x, y)| items.iter().any(|item| item.pixel(x, y).1 > 0);
    (0..(CELL_WIDTH * CELL_HEIGHT) as Edit).filter(|edit| is_painted(point(*edit))).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Weather {
    Fine,
    /// One use of the store in so many fails.
    Failing(u32),
    Full(&'static [&'static str]),
    /// The process dies after so many more changes, in the middle of whatever it is doing.
    Dying(u32),
}

struct Studio {
    robot: Robot,
    weather: Arc<Mutex<Weather>>,
    /// The edits that it has not yet shown as safe.
    pending: Vec<Edit>,
}

#[derive(Default)]
struct Tally {
    /// The edits that have been shown as safe.
    promised: BTreeSet<Edit>,
    /// Those of them that were saved in bad weather, and so may have no version yet.
    exposed: BTreeSet<Edit>,
    edits: Edit,
    choices: usize,
    kills: usize,
    rescues: usize,
}

impl Studio {
    fn start(pc: &Computer, seed: u64) -> Self {
        let (pc, weather) = (pc.again(), Arc::new(Mutex::new(Weather::Fine)));
        let (shared, random) = (Arc::clone(&weather), Mutex::new(Random::seed_from_u64(seed)));
        let mut robot = pc.signed_in("Eva", Language::English);
        robot.size = (960, 520);
        robot.point_at((0, 0));
        pc.guard(move |access, path| match &mut *shared.lock().unwrap() {
            Weather::Failing(odds) if random.lock().unwrap().random_ratio(1, *odds) => {
                Err(StoreError::other("a fault"))
            }
            Weather::Full(folders)
                if access == Access::Write && folders.iter().any(|it| path.starts_with(it)) =>
            {
                Err(StoreError::Full)
            }
            Weather::Dying(0) => Err(StoreError::other("dead")),
            Weather::Dying(left) => {
                *left -= u32::from(matches!(access, Access::Write | Access::Tidy));
                Ok(())
            }
            _ => Ok(()),
        });
        Self { robot, weather, pending: Vec::new() }
    }

    fn weather(&self) -> Weather {
        *self.weather.lock().unwrap()
    }

    fn promise(&mut self, tally: &mut Tally) {
        if self.weather() != Weather::Fine {
            tally.exposed.extend(&self.pending);
        }
        tally.promised.extend(self.pending.drain(..));
    }

    /// Before leaving, or choosing the other version: in fine weather that loses nothing.
    fn let_go(&mut self, tally: &mut Tally) {
        if self.weather() == Weather::Fine { self.promise(tally) } else { self.pending.clear() }
    }

    fn act(&mut self, random: &mut Random, tally: &mut Tally) {
        // No two clicks are a double one.
        self.robot.app.shell.time += std::time::Duration::from_secs(1);
        let sees = |name: &str| self.robot.seen().landmarks.iter().any(|(seen, _)| seen == name);
        let [is_choosing, is_told, paints, writes, is_listed, has_icons] =
            ["choice-mine", "ui-close", "easel", "workshop-run", "project Game", "icons-sheet"]
                .map(sees);
        match random.random_range(0..10) {
            0..6 if is_choosing => {
                let side = ["choice-mine", "choice-other"][random.random_range(0..2)];
                if side == "choice-other" {
                    self.let_go(tally);
                }
                self.robot.click(side);
                tally.choices += 1;
            }
            _ if is_choosing => _ = self.robot.skip(70),
            _ if is_told => _ = self.robot.press(Key::Escape),
            _ if is_listed => _ = self.robot.click("project Game"),
            // The preference for text could not be read.
            _ if has_icons => _ = self.robot.click("workshop-text"),
            _ if !paints && !writes => _ = self.robot.click("launcher-projects"),
            0 => {
                self.let_go(tally);
                self.robot.click(if writes && random.random() {
                    "makers-paint"
                } else {
                    "ui-back"
                });
            }
            1 if writes => {
                self.let_go(tally);
                self.robot.click("makers-paint");
            }
            1 | 2 => _ = self.robot.skip(random.random_range(1..90)),
            _ => {
                tally.edits += 1;
                self.pending.push(tally.edits);
                let (x, y) = point(tally.edits);
                match paints {
                    true => self.robot.click_at(pixel(&self.robot, x, y)),
                    false => self.robot.type_text(&letter(tally.edits).to_string()),
                };
                if random.random() {
                    self.robot
                        .pc
                        .clock
                        .pass(std::time::Duration::from_secs(random.random_range(0..90)));
                    self.robot.skip(40);
                    self.listen(tally);
                }
            }
        }
    }

    /// Believes what the screen says, just after a save was due.
    fn listen(&mut self, tally: &mut Tally) {
        let is_rescued = self.robot.sees("kept on this computer");
        tally.rescues += usize::from(is_rescued);
        if is_rescued || self.robot.sees("storage-saved") || self.weather() == Weather::Fine {
            self.promise(tally);
        }
    }
}

/// Notepad, which saves whatever it read, however long ago that was.
fn edit_outside(pc: &Computer, buffer: &mut String, random: &mut Random, tally: &mut Tally) {
    let (path, is_fresh) = (format!("{PROJECT}/program.bal"), random.random());
    let stored = pc.text(&path);
    if is_fresh {
        buffer.clone_from(&stored);
    }
    tally.edits += 1;
    buffer.push(letter(tally.edits));
    tally.promised.insert(tally.edits);
    // No studio can bring back what Notepad wipes out when there was no room for a version of it.
    let wiped = &letters(stored.as_bytes()) - &letters(buffer.as_bytes());
    tally.promised.retain(|edit| !wiped.contains(edit) || !tally.exposed.contains(edit));
    pc.write(&path, &*buffer);
}

/// All that is in the files, and in the list that "Earlier versions" shows once no choice is left.
fn reachable(
    pc: &Computer,
    names: &[&str],
    edits_in: fn(&[u8]) -> BTreeSet<Edit>,
) -> BTreeSet<Edit> {
    let files = names.iter().map(|name| pc.at(PROJECT).join(name)).collect();
    let (autosave, parts) = Autosave::open(&pc.system, files).unwrap();
    assert!(autosave.rival().is_none() && !autosave.is_unsaved());
    let blank: &dyn Editor = &Document::new(String::new(), Default::default(), Language::English);
    let versions = autosave.versions(blank).into_iter().map(|it| autosave.read(&it).unwrap());
    parts.into_iter().chain(versions).flat_map(|parts: Parts| edits_in(&parts[0])).collect()
}

fn simulate(seed: u64, tally: &mut Tally) {
    let (pc, random) = (Computer::new(), &mut Random::seed_from_u64(seed));
    Preference::View.set(&pc.system, "text");
    let mut buffer = String::from("// ");
    pc.write(&format!("{PROJECT}/program.bal"), &buffer);
    let mut studios = [(); 2].map(|()| Studio::start(&pc, random.random()));
    for _ in 0..STEPS {
        let studio = &mut studios[random.random_range(0..2)];
        let weather = match random.random_range(0..40) {
            0..3 => {
                edit_outside(&pc, &mut buffer, random, tally);
                continue;
            }
            3 => Weather::Failing(random.random_range(3..30)),
            4 => Weather::Full(
                [&["/home/Documents"][..], &["/home"], &["/"]][random.random_range(0..3)],
            ),
            5 => Weather::Dying(random.random_range(0..6)),
            6..9 => Weather::Fine,
            _ => studio.weather(),
        };
        if !matches!(studio.weather(), Weather::Dying(_)) {
            *studio.weather.lock().unwrap() = weather;
        }
        studio.act(random, tally);
        if studio.weather() == Weather::Dying(0) {
            *studio = Studio::start(&pc, random.random());
            tally.kills += 1;
        }
    }
    drop(studios);
    let mut robot = Studio::start(&pc, 0).robot;
    for button in ["project Game", "makers-paint"] {
        robot.click(button).wait(40);
        while robot.sees("choice-mine") {
            robot.wait(30).click("choice-mine").wait(40);
        }
    }
    let found = &reachable(&pc, &["program.bal"], letters)
        | &reachable(&pc, &["bank30.png", "bank30.txt"], pixels);
    assert_eq!(&tally.promised - &found, BTreeSet::new(), "lost with the seed {seed}");
}

#[test]
fn every_edit_that_was_shown_as_safe_can_be_reached() {
    let mut totals = [0; 4];
    // In the first, a choice is made against files that have changed again.
    for seed in [26].into_iter().chain(0..5 * crate::system::fake::seeds()) {
        let mut tally = Tally::default();
        simulate(seed, &mut tally);
        let counts = [tally.promised.len(), tally.choices, tally.kills, tally.rescues];
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    println!("edits, choices, kills, rescues: {totals:?}");
    assert!(totals.iter().all(|total| *total >= 5), "{totals:?}");
}
