//! How long a class takes to grade, from its folder to its JSON, and how that grows with its size.

use std::time::{Duration, Instant};

use crate::classroom::{Exercise, Finding, Gathering, Gradebook, Grader};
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

/// The median time to grade a class of this size.
fn time(root: &Location, pupils: usize) -> Result<Duration, Message> {
    let own = [("exercise.toml", MANIFEST.to_owned()), ("solution.bal", program(0, 10))];
    let own = own.map(|(name, text)| (format!("forest/{name}"), text));
    let class = (0..pupils).map(|pupil| (format!("class/{pupil}.bal"), hand_in(pupil)));
    let all = own.into_iter().chain(class).map(|(path, text)| (path, text.into_bytes()));
    project::save_folder(root, &all.collect())?;
    let exercise = Exercise::all_in(root).swap_remove(0);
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
}
