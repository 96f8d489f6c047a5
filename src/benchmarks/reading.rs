//! How the time and the memory of each reader grow from a usual input to one ten times as large.

use std::hint::black_box;
use std::time::{Duration, Instant};

use super::memory;
use crate::classroom::{Exercise, Finding, Gathering};
use crate::core::bank::Scene;
use crate::core::chess::Board;
use crate::core::locale::{Language, Message, decode};
use crate::core::run::Recording;
use crate::desktop::disk;
use crate::project::archive::pack as zip;
use crate::system::Location;

const ROUNDS: usize = 7;

/// A round repeats a reading until it has taken this long.
const ROUND: Duration = Duration::from_millis(30);

struct Reader {
    name: &'static str,
    /// In the units of `make`.
    usual: usize,
    make: fn(usize) -> Vec<u8>,
    /// Reads a file, and gives how many of those units it has found.
    read: fn(&Location) -> Result<usize, Message>,
}

const READERS: [Reader; 5] = [
    Reader {
        name: "an input file of 36,000 lines",
        usual: 36_000,
        make: |lines| {
            let line = |frame| format!("{frame} move {} {}\r\n", frame % 585, frame % 290);
            (1..=lines).map(line).collect::<String>().into()
        },
        read: |path| Ok(Recording::parse(&path.read_text()?)?.events.len()),
    },
    Reader {
        name: "a scene of 1 layer",
        usual: 1,
        make: |layers| ("1122 ".repeat(15) + "# žába\n").repeat(10 * layers).into(),
        read: |path| Ok(Scene::parse(&path.read_text()?)?.items().count() / 150),
    },
    Reader {
        name: "a chess board below 1,000 lines",
        usual: 1000,
        make: |lines| {
            let board = ".M......\n........\n.S...T..\n".to_owned() + &"........\n".repeat(5);
            ("Úloha číslo 1\n".repeat(lines) + &board).into()
        },
        read: |path| {
            let text = decode(&path.read()?)?;
            Board::parse(&text).map(|_| text.lines().count() - 8)
        },
    },
    Reader {
        name: "a zip of 300 pupils' folders",
        usual: 300,
        make: |pupils| class(pupils, &["Žák #/les.bal"]),
        read: pupils_in,
    },
    Reader {
        name: "a zip of 300 pupils' mixed files",
        usual: 300,
        make: |pupils| class(pupils, &["Žák #.bal", "Žák #/les.bal", "Žák #.txt", "Žák #.docx"]),
        read: pupils_in,
    },
];

fn pupils_in(path: &Location) -> Result<usize, Message> {
    match Gathering::of(path)?.find(&Exercise::built_in()[0], &Default::default())? {
        Finding::Pupils(roll) => Ok(roll.pupils.len()),
        Finding::Question(question) => Err(question.text),
    }
}

/// A zip in which the pupils take turns in how they name their files.
fn class(pupils: usize, names: &[&str]) -> Vec<u8> {
    let file = |(pupil, name): (usize, &&str)| {
        let source = format!("print \"{pupil}\"\n") + &"conjure 2\nstep\n".repeat(20);
        (name.replace('#', &pupil.to_string()), source.into_bytes())
    };
    zip((0..pupils).zip(names.iter().cycle()).map(file).collect()).unwrap_or_default()
}

/// The best time of a reading, and its memory.
fn measure(
    reader: &Reader,
    size: usize,
    path: &Location,
) -> Result<(Duration, Option<f64>), Message> {
    path.save(&(reader.make)(size))?;
    assert_eq!((reader.read)(path)?, size, "{}", reader.name);
    let read = || _ = black_box((reader.read)(path));
    let round = |_| {
        let (began, mut count) = (Instant::now(), 0);
        while began.elapsed() < ROUND {
            read();
            count += 1;
        }
        began.elapsed() / count.max(1)
    };
    Ok(((0..ROUNDS).map(round).min().unwrap_or_default(), memory::rise(read)))
}

fn compare(reader: &Reader, path: &Location) -> Result<String, Message> {
    let (time, memory) = measure(reader, reader.usual, path)?;
    let (long, large) = measure(reader, 10 * reader.usual, path)?;
    // The system counts pages in batches, so a smaller rise says nothing.
    let memory = match memory.zip(large) {
        Some((small, large)) if small >= 256.0 => {
            format!("{small} KB, and {:.1} times that", large / small)
        }
        Some((_, large)) => format!("{large} KB at ten times the size"),
        None => "memory unknown".to_owned(),
    };
    Ok(format!("{time:.2?}, and {:.1} times that; {memory}", long.div_duration_f64(time)))
}

pub(super) fn run() {
    let path =
        disk::at(std::env::temp_dir()).join(format!("baltik-reading-{}.zip", std::process::id()));
    println!("Reading a usual input, and ten times as much: the best of {ROUNDS} rounds");
    for reader in &READERS {
        let result = compare(reader, &path);
        println!("  {}: {}", reader.name, result.unwrap_or_else(|why| why.text(Language::English)));
    }
    _ = path.remove();
}
