//! How long a class takes to grade, from its folder to its JSON, and how that grows with its size.

use std::time::{Duration, Instant};

use super::memory;
use crate::classroom::{Exercise, Finding, Gathering, Gradebook, Grader, Report};
use crate::core::locale::{Language, Message};
use crate::desktop::{disk, host};
use crate::project;
use crate::system::{Location, Turn};

const MANIFEST: &str = "[[world]]\nseeds = [1, 2, 3]
[[part]]\ncompare = 'cells'\n[[part]]\ncompare = 'pixels'\n[[part]]\nuses = 'loop'";

/// Loops that never end: one counts, one walks and conjures, one prints.
const ENDLESS: [&str; 3] = ["count += 1", "conjure 12\nstep\nleft", "print count"];

const ROUNDS: usize = 5;

/// Plants some rows of trees; all ten is right. No two pupils' programs are the same.
fn program(pupil: usize, rows: usize) -> String {
    format!(
        "count = {pupil}\nfor y from 1 to {rows}\nfor x from 0 to 14\nput 12, x, y - 1\nend\nend\n"
    )
}

/// Every tenth program is endless, and three in ten are wrong.
fn hand_in(pupil: usize) -> String {
    match pupil % 10 {
        0 => format!("count = {pupil}\nrepeat forever\n{}\nend\n", ENDLESS[pupil / 10 % 3]),
        kind @ 1..=3 => program(pupil, 10 - kind),
        _ => program(pupil, 10),
    }
}

fn grade(exercise: &Exercise, path: &Location) -> Result<Gradebook, Message> {
    let gathering = Gathering::of(path)?;
    match gathering.find(exercise, &Default::default())? {
        Finding::Pupils(roll) => {
            let mut grader = Grader::new(exercise, gathering, roll, Language::English)?;
            Turn::endless(&host::system()).finish(|turn| Ok(grader.work(turn)))
        }
        Finding::Question(question) => Err(question.text),
    }
}

fn save_school(
    root: &Location,
    manifest: &str,
    class: impl Iterator<Item = String>,
) -> Result<Exercise, Message> {
    let own = [("exercise.toml", manifest.to_owned()), ("solution.bal", program(0, 10))];
    let own = own.map(|(name, text)| (format!("forest/{name}"), text));
    let class = class.enumerate().map(|(pupil, text)| (format!("class/{pupil}.bal"), text));
    let all = own.into_iter().chain(class).map(|(path, text)| (path, text.into_bytes()));
    project::save_folder(root, &all.collect())?;
    Ok(Exercise::all_in(root).swap_remove(0))
}

/// The seconds, the megabytes of memory and those of the report, with every output and with films.
/// Half of the pupils hand in the same program.
fn with_outputs(root: &Location, pupils: usize) -> Result<[f64; 3], Message> {
    let walk = |seed: usize| {
        let lines = (0..8)
            .map(|line| format!("conjure {}\nstep\n", 2 + (seed * (line + 1) + seed / 97) % 97));
        program(seed, 1 + seed % 10) + "speed 7\n" + &String::from_iter(lines)
    };
    let class = (0..pupils).map(|pupil| walk(pupil % 2 * pupil));
    let exercise = save_school(root, &format!("{MANIFEST}\n[[part]]\nmanual = true"), class)?;
    let (began, page, mut done) = (Instant::now(), root.join("report.html"), Ok(0));
    let all = || {
        let book = grade(&exercise, &root.join("class"))?;
        let mut report = Report::of(&book);
        Turn::endless(&host::system()).finish(|turn| report.save(&book, &page, turn))?;
        Ok::<_, Message>(book.to_json().len() + book.to_csv().len())
    };
    let rise = memory::rise(|| done = all()).unwrap_or(f64::NAN);
    let figures = [began.elapsed().as_secs_f64(), rise / 1024.0, page.read()?.len() as f64 / 1e6];
    _ = root.remove_all();
    done.map(|_| figures)
}

/// The median time to grade a class of this size.
fn time(root: &Location, pupils: usize) -> Result<Duration, Message> {
    let exercise = save_school(root, MANIFEST, (0..pupils).map(hand_in))?;
    let round = |_| {
        let began = Instant::now();
        let json = grade(&exercise, &root.join("class"))?.to_json();
        let count = |status| json.matches(&format!("\"status\": \"{status}\"")).count();
        assert_eq!((count("endless"), count("passed")), (pupils / 10, pupils * 6 / 10));
        Ok(began.elapsed())
    };
    let times: Result<Vec<_>, Message> = (0..ROUNDS).map(round).collect();
    _ = root.remove_all();
    let mut times = times?;
    times.sort();
    Ok(times[ROUNDS / 2])
}

pub(super) fn run() {
    let root =
        disk::at(std::env::temp_dir()).join(format!("baltik-benchmark-{}", std::process::id()));
    println!("Grading different hand-ins, a tenth of them endless: the median of {ROUNDS} rounds");
    match time(&root, 30).and_then(|small| Ok((small, time(&root, 300)?))) {
        Ok((small, large)) => {
            println!("  30: {small:.2?}, which is {:.2} of 2 s", small.as_secs_f64() / 2.0);
            println!(
                "  300: {large:.2?}, which is {:.1} times that, of 12 allowed",
                large.div_duration_f64(small)
            );
        }
        Err(problem) => println!("  {}", problem.text(Language::English)),
    }
    println!(
        "With a film of each and every output (aims: 300 MB of memory; a report of 10 MB for 300)"
    );
    for pupils in [300, 3000] {
        match with_outputs(&root, pupils) {
            Ok([seconds, memory, page]) => println!(
                "  {pupils}: {seconds:.1} s, {memory:.0} MB of memory, a report of {page:.1} MB"
            ),
            Err(problem) => println!("  {}", problem.text(Language::English)),
        }
    }
}
