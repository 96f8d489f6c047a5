//! How the time and the peak memory of checking, formatting, translating and running a program grow
//! with its length. Each figure comes from a process of its own, since a peak never goes down.

use std::process::Command;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::memory;
use crate::core::bank::Assets;
use crate::core::locale::Language;
use crate::core::run::Run;
use crate::core::script::{Glossary, Script};

/// Tells a process to take one measurement: the numbers of the shape and the task, and the size.
const ORDER: &str = "BALTIK_SCALING";

/// A long program of 2,000 lines, ten times that, and nearly the longest that is read.
const SIZES: [usize; 3] = [30_000, 300_000, 3_000_000];

/// A short task is repeated for this long, and its best time counts.
const PATIENCE: Duration = Duration::from_millis(300);

/// A kind of program: its name, its start, the piece with a number that is repeated, and its end.
type Shape = (&'static str, &'static str, fn(usize) -> String, &'static str);

const SHAPES: [Shape; 14] = [
    ("many lines", "x = 0\n", |n| format!("x = (x + {n}) mod 7\nput tree, x, 1\n"), ""),
    ("many variables", "v0 = 0\n", |n| format!("v{n} = v{} + 1\n", n - 1), ""),
    ("many constants", "", |n| format!("const C{n} = {n}\nx = C{n}\n"), ""),
    ("many helpers", "", |n| format!("helper h{n}(a)\nreturn a + 1\nend\nx = h{n}(1)\n"), ""),
    ("many objects", "", |n| format!("object T{n}\nhelper m\nend\nend\no = new T{n}\no.m\n"), ""),
    ("many parameters", "helper h(p", |n| format!(", p{n}"), ")\nend\n"),
    ("many texts", "l = []\n", |n| format!("append l, \"žluťoučký kůň {n}\"\n"), "sort l\n"),
    ("many misspelt names", "", |n| format!("counter{n} = countr{n}\n"), ""),
    ("many stray signs", "x = ", |_| "@\"a”\\".to_owned(), "\n"),
    ("one long list", "l = [0", |n| format!(", {}", n % 10), "]\n"),
    ("long sums", "x = 0\n", |_| format!("y = x{}\n", " + x".repeat(900)), ""),
    ("deep brackets", "x = 0\n", |_| format!("y = {}x{}\n", "-(".repeat(450), ")".repeat(450)), ""),
    ("deep blocks", "", |_| "if 1 < 2 and true\n".repeat(900) + &"end\n".repeat(900), ""),
    ("one long else-if", "x = -1\nif x = 0\n", |n| format!("else if x = {n}\ny = {n}\n"), "end\n"),
];

/// What is done with a program once it has been read. It says whether that could be done.
type Task = (&'static str, fn(&Script) -> bool);

const TASKS: [Task; 4] = [
    ("check", |script| {
        let all = script.diagnostics.sorted().into_iter();
        all.map(|found| found.render("a.bal", script.file(), Language::Czech))
            .all(|text| !text.is_empty())
    }),
    ("format", |script| !script.formatted().is_empty()),
    ("translate", |script| {
        script.translate(Language::Czech, &Assets::default(), &Glossary::default()).is_some()
    }),
    ("run", |script| {
        let Some(machine) = script.start() else { return false };
        let mut run = Run::of(machine, Arc::default(), 0, Language::English);
        while !run.is_over() {
            run.advance(&[]);
        }
        run.fault().is_none()
    }),
];

/// Milliseconds and megabytes; `None` if the task cannot be done with such a program.
fn measure((_, start, piece, end): Shape, (_, task): Task, size: usize) -> Option<[f64; 2]> {
    let (mut source, mut pieces) = (start.to_owned(), (1..).map(piece));
    while source.len() < size {
        source.extend(pieces.next());
    }
    source += end;
    let time = |source: &str| {
        let began = Instant::now();
        task(&Script::new(source, &Assets::default(), &[])).then(|| began.elapsed())
    };
    // The words, the messages and the banks are loaded by their first use.
    _ = (time("conjure tree"), time("conjrue tree"));
    let peak = || memory::peak().unwrap_or(f64::NAN);
    let (before, began) = (peak(), Instant::now());
    let (mut best, megabytes) = (time(&source)?, (peak() - before) / 1024.0);
    while began.elapsed() < PATIENCE {
        best = best.min(time(&source)?);
    }
    Some([best.as_secs_f64() * 1000.0, megabytes])
}

/// Takes the measurement that this process was started for, and says whether there is one.
pub(super) fn serve() -> bool {
    let order = std::env::var(ORDER).unwrap_or_default();
    let numbers: Vec<usize> = order.split(' ').filter_map(|word| word.parse().ok()).collect();
    let [shape, task, size] = numbers[..] else { return false };
    if let Some([milliseconds, megabytes]) = measure(SHAPES[shape], TASKS[task], size) {
        print!("{milliseconds} {megabytes}");
    }
    true
}

fn ask(shape: usize, task: usize, size: usize) -> Option<[f64; 2]> {
    let mut command = Command::new(std::env::current_exe().ok()?);
    let output = command.env(ORDER, format!("{shape} {task} {size}")).output().ok()?;
    let (milliseconds, megabytes) = str::from_utf8(&output.stdout).ok()?.split_once(' ')?;
    Some([milliseconds.parse().ok()?, megabytes.parse().ok()?])
}

pub(super) fn run() {
    println!("Programs of 30 kB, 300 kB and 3 MB: what each tenfold costs, and the longest itself");
    for (shape, (name, ..)) in SHAPES.iter().enumerate() {
        for (task, (verb, _)) in TASKS.iter().enumerate() {
            let figures: Option<Vec<_>> =
                SIZES.iter().map(|size| ask(shape, task, *size)).collect();
            let Some(&[small, middle, large]) = figures.as_deref() else {
                println!("  {name:20} {verb:9}  refused");
                continue;
            };
            let [time, memory] = [0, 1].map(|i| {
                format!(
                    "×{:4.1} ×{:4.1} {:5.0}",
                    middle[i] / small[i],
                    large[i] / middle[i],
                    large[i]
                )
            });
            println!("  {name:20} {verb:9}  time {time} ms   memory {memory} MB");
        }
    }
}
