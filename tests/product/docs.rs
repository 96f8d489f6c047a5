//! Runs every script in the docs, and has the binary read every sample of a file.
//!
//! A block says what it is after its fence. A script may have the comments of `language.rs`.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::harness::{Desk, in_project};
use crate::language::check_program;

/// Each block of code in the README and the docs, with its page's name and its kind.
fn blocks() -> Vec<(String, String, String)> {
    let docs = in_project("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut blocks = Vec::new();
    for page in docs.chain([in_project("README.md")]).filter(|page| page.is_file()) {
        let (name, text) =
            (page.file_stem().unwrap().display(), std::fs::read_to_string(&page).unwrap());
        let (mut kind, mut code) = (String::new(), String::new());
        for event in Parser::new(&text) {
            match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                    (kind, code) = (info.into_string(), String::new())
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                    (kind, code) = Default::default()
                }
                Event::Text(text) => code += &text,
                Event::End(TagEnd::CodeBlock) => {
                    blocks.push((name.to_string(), kind.clone(), code.clone()))
                }
                _ => {}
            }
        }
    }
    blocks
}

#[test]
fn every_script_runs_and_every_sample_is_read() {
    let mut scripts = 0;
    for (page, kind, code) in blocks() {
        let desk = Desk::new();
        match kind.as_str() {
            "bal" => {
                check_program(&desk, &format!("{page}.bal"), &code);
                scripts += 1;
            }
            "bal check" => check(&desk, &code),
            "bal player" => player(&desk, &code),
            "toml" => manifest(&desk, &code),
            "text names" => names(&desk, &code),
            "text scene" => scene(&desk, &code),
            "text input" => input(&desk, &code),
            "text glossary" => glossary(&desk, &code),
            // Only the studio reads deeds, so its tests have that sample.
            "text deeds" | "sh" | "text output" => {}
            _ => panic!("{page}.md has a block of no kind that is listed here: {kind:?}\n{code}"),
        }
    }
    assert!(scripts >= 8, "only {scripts} scripts were found");
}

/// An exercise is sound if its solution passes and an empty program does not.
fn exercise(desk: &Desk, manifest: &str, solution: &str) {
    desk.write("task/exercise.toml", manifest).write("task/solution.bal", solution);
    desk.write("task/statement.md", "# Task").baltik(&["check", "task"]).succeeds();
}

fn check(desk: &Desk, code: &str) {
    desk.write("task/check.bal", code);
    exercise(desk, "[[part]]\ncheck = 'check.bal'", "while wait_key = \"right\"\nstep\nend");
}

fn manifest(desk: &Desk, code: &str) {
    desk.write("task/world.bal", "put 12, 1, 9\nput 2, random(0, 14), 0");
    exercise(desk, code, "erase");
}

fn glossary(desk: &Desk, code: &str) {
    desk.write("task/glossary.cs.txt", code);
    exercise(desk, "", "// Build the first row.\nhelper wall\nprint \"Well done!\"\nend\nwall");
    let czech = desk.baltik(&["translate", "task", "--to", "cs"]).succeeds();
    let has_entry = |line: &str| czech.contains(line.split_once(" => ").unwrap().1);
    assert!(code.lines().all(has_entry), "{czech}");
}

fn player(desk: &Desk, code: &str) {
    let contest =
        ["gomoku", "match", "own.bal", "starter", "--openings", "first", "--save", "games"];
    desk.write("own.bal", code).write("first", "f7 g8").baltik(&contest).succeeds();
    let games = desk.read("games");
    assert!(games.lines().count() == 2 && !games.contains("forfeit"), "{games}");
}

fn with_own_bank(desk: &Desk) -> &Desk {
    desk.write("bank30.png", std::fs::read(in_project("sprites/bank0.png")).unwrap())
}

fn names(desk: &Desk, code: &str) {
    check_program(
        with_own_bank(desk).write("bank30.txt", code),
        "own.bal",
        "print moss  // prints: 30002",
    );
}

fn scene(desk: &Desk, code: &str) {
    let source = "scene \"cave\"\nprint item(4, 1), wizard_x, facing  // prints: 12 3 north";
    check_program(with_own_bank(desk).write("cave.scene", code), "own.bal", source);
}

fn input(desk: &Desk, code: &str) {
    desk.write("own.bal", "const D1 = 0\nwait_key\nprint D1, ask(\"Name?\")").write("input", code);
    let printed = desk.baltik(&["run", "own.bal", "--headless", "--input", "input"]).succeeds();
    assert_eq!(printed, "500 Jiří Černý\n");
}

#[test]
fn the_page_of_commands_is_current() {
    let page = std::fs::read_to_string(in_project("docs/commands.md")).unwrap();
    let words = Desk::new().baltik(&["words", "--lang", "en"]).succeeds();
    assert!(page.lines().eq(words.lines()), "run: baltik words --lang en > docs/commands.md");
}
