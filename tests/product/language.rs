//! Runs the small programs in `tests/language`, whose comments say what should happen.
//!
//! | Comment | Meaning |
//! |---|---|
//! | `// prints: TEXT` | the next printed line |
//! | `// error: WORDS`, `// warning: WORDS` | this line gets one with these words |
//! | `// called: HELPER` | the error lists the call on this line |
//! | `// input: EVENT`, `// flags: FLAGS` | a line of the input file; flags of `baltik run` |
//! | `// picture: NAME` | the last picture is `tests/pictures/NAME.png` |
//! | `// ---` | another program starts |

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::Value;

use crate::harness::{Desk, Output, Played, in_project};

const LANGUAGES: [&str; 4] = ["en", "cs", "sk", "hr"];

fn files(folder: &str) -> Vec<PathBuf> {
    let entries = in_project("tests/language").join(folder).read_dir().unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// A file's programs, each after blank lines that keep its lines' numbers.
fn programs(text: &str) -> Vec<String> {
    let mut programs = vec![String::new()];
    for (before, line) in text.lines().enumerate() {
        if line == "// ---" {
            programs.push("\n".repeat(before));
        }
        programs.last_mut().unwrap().extend([line, "\n"]);
    }
    programs
}

/// What follows each comment of one kind, with its line's number.
fn comments<'a>(source: &'a str, kind: &str) -> Vec<(usize, &'a str)> {
    let mark = format!("// {kind}: ");
    let lines = (1..).zip(source.lines());
    lines.filter_map(|(number, line)| Some((number, line.split_once(&mark)?.1))).collect()
}

fn said<'a>(source: &'a str, kind: &str) -> Vec<&'a str> {
    comments(source, kind).into_iter().map(|(_, text)| text).collect()
}

fn run(desk: &Desk, file: &str, source: &str) -> (Output, Value) {
    let mut arguments = vec!["run", file, "--headless", "--state", "--input", "input"];
    arguments.extend(said(source, "flags").iter().flat_map(|flags| flags.split(' ')));
    if !said(source, "picture").is_empty() {
        arguments.extend(["--screenshot", "last.png"]);
    }
    let output = desk.baltik(&arguments);
    let state = serde_json::from_str(&output.stdout).unwrap_or_default();
    (output, state)
}

/// Checks that the errors and warnings are exactly the expected ones, each on its line.
fn check_reports(file: &str, source: &str, stderr: &str) {
    let mut expected = [comments(source, "error"), comments(source, "warning")].concat();
    expected.sort_unstable();
    let lines: Vec<_> = stderr.lines().collect();
    let reports = lines.windows(2).filter_map(|pair| {
        let place = pair[1].trim_start().strip_prefix("--> ")?;
        Some((place.split(':').nth(1)?.parse::<usize>().ok()?, pair[0]))
    });
    let mut unexpected: Vec<_> = reports.collect();
    expected.retain(|(line, words)| {
        let at = unexpected.iter().position(|(at, text)| at == line && text.contains(words));
        at.map(|at| unexpected.remove(at)).is_none()
    });
    assert!(
        expected.is_empty() && unexpected.is_empty() && !stderr.contains("{$"),
        "{file}\nmissing: {expected:?}\nunexpected: {unexpected:?}\n{stderr}"
    );
    for (line, helper) in comments(source, "called") {
        assert!(stderr.contains(&format!("“{helper}”, called on line {line}")), "{stderr}");
    }
}

/// Checks that a program runs the same once formatted, and once it has been in every language.
fn check_rewriting(desk: &Desk, (file, source): (&str, &str), language: &str, state: &Value) {
    let formatted = desk.baltik(&["format", file]).succeeds();
    desk.write("formatted.bal", &formatted).write("translated.bal", source);
    assert_eq!(desk.baltik(&["format", "formatted.bal"]).succeeds(), formatted, "{file}");
    for to in LANGUAGES.into_iter().filter(|other| *other != language).chain([language]) {
        let translated = desk.baltik(&["translate", "translated.bal", "--to", to]).succeeds();
        desk.write("translated.bal", translated);
    }
    for rewritten in ["formatted.bal", "translated.bal"] {
        let (output, same) = run(desk, rewritten, source);
        for field in ["printed", "frame", "status", "picture"] {
            assert_eq!(same[field], state[field], "{file}:\n{}{output:?}", desk.read(rewritten));
        }
    }
}

/// Checks all that a program's comments say, and gives its state.
pub(crate) fn check_program(desk: &Desk, file: &str, source: &str) -> Value {
    desk.write(file, source).write("input", said(source, "input").join("\n"));
    let (output, state) = run(desk, file, source);
    check_reports(file, source, &output.stderr);
    assert_eq!(output.code, i32::from(source.contains("// error: ")), "{file} {output:?}");
    let printed = state["printed"].as_array().cloned().unwrap_or_default();
    assert_eq!(printed, said(source, "prints"), "{file}");
    for name in said(source, "picture") {
        Played { state: Value::Null, picture: desk.picture("last.png") }.looks_like(name);
    }
    state
}

fn check_folder(folder: &str, language: &str) {
    let desk = Desk::new();
    let texts = files(folder).into_iter().map(|path| {
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        let text = std::fs::read_to_string(path).unwrap();
        desk.write(&name, &text);
        (name, text)
    });
    let texts: Vec<_> = texts.filter(|(name, _)| name.ends_with(".bal")).collect();
    assert!(!texts.is_empty());
    for (file, text) in &texts {
        for source in &programs(text) {
            let state = check_program(&desk, file, source);
            if !source.contains("// error: ") {
                check_rewriting(&desk, (file, source), language, &state);
            }
        }
    }
}

#[test]
fn rules() {
    check_folder("rules", "en");
}

#[test]
fn mistakes() {
    check_folder("mistakes", "en");
}

#[test]
fn commands() {
    check_folder("commands", "en");
}

#[test]
fn pictures() {
    check_folder("pictures", "en");
}

#[test]
fn czech_slovak_and_croatian() {
    LANGUAGES[1..].iter().for_each(|language| check_folder(language, language));
}

#[test]
fn every_command_is_in_some_program() {
    let paths = ["rules", "mistakes", "commands", "pictures"].into_iter().flat_map(files);
    let text: String = paths.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let code = text.lines().map(|line| line.split("//").next().unwrap());
    let is_apart = |c: char| !c.is_alphanumeric() && c != '_';
    let used: BTreeSet<_> = code.flat_map(|code| code.split(is_apart)).collect();
    let reference = Desk::new().baltik(&["words"]).succeeds();
    // The commands of checks need a pupil's program, and are tested with the marking.
    let rows = reference
        .lines()
        .take_while(|row| !row.ends_with("exercise's check"))
        .filter_map(|row| row.strip_prefix("| `"));
    let commands: Vec<_> = rows.filter_map(|row| row.split(is_apart).next()).collect();
    let unused: Vec<_> = commands.iter().filter(|command| !used.contains(*command)).collect();
    assert!(commands.len() > 100 && unused.is_empty(), "{unused:?}");
}
