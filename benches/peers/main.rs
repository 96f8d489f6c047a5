//! Times the real `baltik run` beside Lua, LuaJIT and pygame-ce, checks every result, and prints
//! the ratios. docs/speed.md says how to install the peers.

use std::error::Error;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Instant;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// One round of a contender's work, which gives its seconds.
type Round<'a> = &'a dyn Fn() -> Outcome<f64>;

const ROUNDS: usize = 7;
const SPRITES: u32 = 3_000_000;
const SCENES: u32 = 20_000;

fn own(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peers").join(file)
}

/// The program that a variable of the environment names, else the usual one.
fn peer(variable: &str, usual: &str) -> Command {
    Command::new(std::env::var_os(variable).unwrap_or_else(|| usual.into()))
}

fn baltik(target: impl AsRef<Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baltik"));
    command.arg("run").arg(target.as_ref()).arg("--headless");
    command
}

/// The seconds from a process's start to its end, and the last line that it printed.
fn timed(command: &mut Command) -> Outcome<(f64, String)> {
    let began = Instant::now();
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    let seconds = began.elapsed().as_secs_f64();
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok((seconds, String::from_utf8(output.stdout)?.lines().last().unwrap_or_default().to_owned()))
}

/// Each contender's median. They take turns, so that a busy moment slows them all.
fn medians<const N: usize>(contenders: [Round<'_>; N]) -> Outcome<[f64; N]> {
    let mut times = [[0.0; ROUNDS]; N];
    for round in 0..ROUNDS {
        for (times, contender) in times.iter_mut().zip(contenders) {
            times[round] = contender()?;
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[ROUNDS / 2]
    }))
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "MISSED" }
}

/// Programs such as pupils write. Each is here as a script and in Lua, and all must print the same.
const PROGRAMS: [&str; 14] = [
    "fib", "loop", "sieve", "sorting", "life", "maze", "commands", "balls", "fractal", "cipher",
    "letters", "words", "collatz", "tasks",
];

fn computing() -> Outcome<()> {
    println!(
        "| Program | baltik | Lua | LuaJIT -joff | Of Lua's time | Of LuaJIT's |\n|---|--:|--:|--:|--:|--:|"
    );
    let mut all = Vec::new();
    for work in PROGRAMS {
        let file = |ending| own(work).with_extension(ending);
        let (_, answer) = timed(peer("LUA", "lua5.4").arg(file("lua")))?;
        let checked = |command: &mut Command| match timed(command)? {
            (seconds, printed) if printed == answer && !answer.is_empty() => Ok(seconds * 1e3),
            (_, printed) => Err(format!("{command:?} printed {printed}, not {answer}").into()),
        };
        let [ours, lua, jit] = medians([
            &|| checked(&mut baltik(file("bal"))),
            &|| checked(peer("LUA", "lua5.4").arg(file("lua"))),
            &|| checked(peer("LUAJIT", "luajit").arg("-joff").arg(file("lua"))),
        ])?;
        let [by_lua, by_jit] = [ours / lua, ours / jit];
        println!(
            "| {work} | {ours:.0} ms | {lua:.0} ms | {jit:.0} ms | {by_lua:.2} | {by_jit:.2} |"
        );
        all.push([by_lua, by_jit]);
    }
    let mean = |peer: usize| {
        all.iter().map(|ratios| ratios[peer]).product::<f64>().powf(1.0 / all.len() as f64)
    };
    let (lua, jit) = (mean(0), mean(1));
    println!(
        "\nGeometric mean: {lua:.2} of Lua's time (at most 0.7: {}), {jit:.2} of LuaJIT's",
        verdict(lua <= 0.7)
    );
    println!("None over Lua's time: {}", verdict(all.iter().all(|[lua, _]| *lua <= 1.0)));
    Ok(())
}

/// Our seconds and pygame's for one of `count` things. Ours include starting and saving the picture.
fn drawing(work: &str, count: u32, folder: &Path) -> Outcome<[f64; 2]> {
    let program = folder.join(work).with_extension("bal");
    std::fs::copy(own(work).with_extension("bal"), &program)?;
    let pictures = ["ours.png", "theirs.png"].map(|name| folder.join(name));
    let ours = || {
        let mut command = baltik(&program);
        command.args(["--set", &format!("COUNT={count}"), "--screenshot"]).arg(&pictures[0]);
        Ok(timed(&mut command)?.0)
    };
    let theirs = || {
        let mut command = peer("PYTHON", "python3");
        command.env("SDL_VIDEODRIVER", "dummy").arg(own("drawing.py"));
        command.args([work, &count.to_string()]).arg(own("../../sprites/bank0.png"));
        Ok(timed(command.arg(&pictures[1]))?.1.parse()?)
    };
    let times = medians([&ours, &theirs])?;
    if image::open(&pictures[0])?.into_rgb8() != image::open(&pictures[1])?.into_rgb8() {
        return Err(format!("{work}: the last pictures differ").into());
    }
    Ok(times.map(|seconds| seconds / f64::from(count)))
}

fn sprites(folder: &Path) -> Outcome<()> {
    let [ours, theirs] = drawing("sprites", SPRITES, folder)?.map(|seconds| 1e-6 / seconds);
    let ratio = ours / theirs;
    println!(
        "Sprites: {ours:.1} million a second, pygame {theirs:.1}: {ratio:.1} times as many (at least 2: {})",
        verdict(ratio >= 2.0)
    );
    Ok(())
}

/// The seconds that copying a stage's pixels takes, from two pictures in turn.
fn plain_copy() -> Outcome<f64> {
    let (sources, mut target) = ([1_u32, 2].map(|fill| vec![fill; 585 * 290]), vec![3; 585 * 290]);
    let began = Instant::now();
    for source in sources.iter().cycle().take(SCENES as usize) {
        black_box(&mut target).copy_from_slice(source);
    }
    Ok(began.elapsed().as_secs_f64() / f64::from(SCENES))
}

fn scenes(folder: &Path) -> Outcome<()> {
    for (name, shift) in [("first.scene", 0), ("second.scene", 50)] {
        let cell = |cell| {
            format!("{}{}", 2 + (cell + shift) % 100, if cell % 15 == 14 { '\n' } else { ' ' })
        };
        std::fs::write(folder.join(name), (0..150).map(cell).collect::<String>())?;
    }
    let [ours, theirs] = drawing("scenes", SCENES, folder)?.map(|seconds| seconds * 1e6);
    let (ratio, copy) = (ours / theirs, medians([&plain_copy])?[0] * 1e6);
    println!(
        "A scene: {ours:.0} µs, pygame {theirs:.0} µs: {ratio:.2} of its time (at most 0.5: {}); \
         {:.1} times a plain copy's {copy:.0} µs",
        verdict(ratio <= 0.5),
        ours / copy
    );
    Ok(())
}

fn formule() -> Outcome<()> {
    let output = baltik("formule").arg("--state").output()?;
    let state: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let frames = state["frame"].as_f64().filter(|_| state["status"] == "finished");
    let real = frames.ok_or("formule did not finish")? / 60.0;
    let [ours] = medians([&|| Ok(timed(baltik("formule").arg("--state"))?.0)])?;
    println!(
        "formule: {real:.0} s in {:.0} ms: {:.0} times real time (at least 1000: {})",
        ours * 1e3,
        real / ours,
        verdict(real / ours >= 1000.0)
    );
    Ok(())
}

fn main() -> ExitCode {
    let drawn = |work: fn(&Path) -> Outcome<()>| work(tempfile::tempdir()?.path());
    println!("The median of {ROUNDS} rounds\n");
    let outcomes = [computing(), drawn(sprites), drawn(scenes), formule()];
    let errors: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
    errors.iter().for_each(|error| eprintln!("error: {error}"));
    if errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
