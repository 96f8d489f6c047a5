//! The modules import only downwards, and the core touches nothing outside the run.

use std::path::{Path, PathBuf};

use crate::harness::in_project;

/// The last module in which a run is a pure function.
const LAST_PURE: &str = "trams";

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Some(path.to_owned())
            .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
            .into_iter()
            .collect(),
    }
}

/// Each module, in the order of `lib.rs`, with the text of its files apart from their tests.
fn modules() -> Vec<(String, Vec<(PathBuf, String)>)> {
    let library = std::fs::read_to_string(in_project("src/lib.rs")).unwrap();
    let names = library.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let module = |name: &str| {
        let files = sources(&in_project(&format!("src/{name}"))).into_iter();
        let files = files.filter(|path| {
            !path.strip_prefix(in_project("src")).unwrap().to_string_lossy().contains("tests")
        });
        let code = |path: &Path| {
            std::fs::read_to_string(path).unwrap().split("\nmod tests {").next().unwrap().to_owned()
        };
        let files: Vec<_> = files.map(|path| (path.clone(), code(&path))).collect();
        assert!(!files.is_empty(), "{name}");
        (name.to_owned(), files)
    };
    names.map(module).collect()
}

#[test]
fn each_module_imports_only_those_listed_before_it() {
    let modules = modules();
    for (index, (_, files)) in modules.iter().enumerate() {
        for ((path, code), (later, _)) in files
            .iter()
            .flat_map(|file| modules[index + 1..].iter().map(move |later| (file, later)))
        {
            assert!(
                !code.contains(&format!("crate::{later}")),
                "{} imports {later}",
                path.display()
            );
        }
    }
}

#[test]
fn the_architecture_page_lists_the_modules_in_their_order() {
    let page = std::fs::read_to_string(in_project("docs/architecture.md")).unwrap();
    let listed: Vec<_> = page
        .lines()
        .filter_map(|line| Some(line.strip_prefix("| `")?.split_once("/` |")?.0))
        .collect();
    assert_eq!(listed, modules().iter().map(|(name, _)| name).collect::<Vec<_>>());
}

#[test]
fn the_core_has_no_clock_file_or_thread_and_only_the_window_names_minifb() {
    let modules = modules();
    let pure = modules.iter().position(|(name, _)| name == LAST_PURE).unwrap();
    for (index, (name, files)) in modules.iter().enumerate() {
        let outside =
            ["std::fs", "std::thread", "std::env", "std::process", "Instant", "SystemTime"];
        let banned = outside
            .into_iter()
            .filter(|_| index <= pure)
            .chain((name != "window").then_some("minifb"));
        for (word, (path, code)) in
            banned.flat_map(|word| files.iter().map(move |file| (word, file)))
        {
            assert!(!code.contains(word), "{} names {word}", path.display());
        }
    }
}

/// What the architecture page forbids, where the order of the modules alone would allow it.
#[test]
fn no_module_names_what_it_must_not_know() {
    let forbidden: [(&str, &[&str]); 3] = [
        ("script", &["STAGE_WIDTH", "STAGE_HEIGHT"]),
        ("gomoku", &["crate::canvas", "crate::bank", "crate::stage"]),
        ("tournament", &["println!", "io::stdout", "io::stderr", "indicatif"]),
    ];
    let modules = modules();
    for (module, words) in forbidden {
        for (path, code) in &modules.iter().find(|(name, _)| name == module).unwrap().1 {
            let named = words.iter().find(|word| code.contains(*word));
            assert_eq!(named, None, "{}", path.display());
        }
    }
}
