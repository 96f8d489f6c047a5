//! The modules import only downwards, and none names what it must not know.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::harness::in_project;

/// The files whose modules are declared from the lowest to the highest, with their own paths.
const ORDERED: [(&str, &str); 3] =
    [("lib.rs", ""), ("core/mod.rs", "core/"), ("desktop/mod.rs", "desktop/")];

/// No file in one of these imports itself by way of others there.
const WITHOUT_CIRCLES: [&str; 4] =
    ["core/script/syntax/", "core/chess/", "classroom/", "studio/icons/"];

/// A source file, without its tests and its comments.
struct File {
    /// Such as `core/run/world/`. With the last slash, it begins the paths of just what is inside.
    module: String,
    code: String,
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => vec![path.to_owned()],
        Err(_) => Vec::new(),
    }
}

fn files_in(module: &str) -> Vec<File> {
    let root = in_project("src");
    let read = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap()).filter(|part| *part != "mod");
        let text = std::fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
        File { module: parts.map(|part| format!("{part}/")).collect(), code: code.join("\n") }
    };
    let is_tests =
        |file: &File| ["tests", "system/fake/"].iter().any(|it| file.module.contains(it));
    let is_wanted = |file: &File| file.module.starts_with(module) && !is_tests(file);
    let files: Vec<_> = sources(&root).into_iter().map(read).filter(is_wanted).collect();
    assert!(!files.is_empty(), "there is no {module}");
    files
}

fn declared(code: &str) -> Vec<&str> {
    let lines = code.lines().filter(|line| line.starts_with("mod ") || line.starts_with("pub"));
    lines.filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect()
}

fn declared_in(file: &str) -> Vec<String> {
    let code = std::fs::read_to_string(in_project("src").join(file)).unwrap();
    declared(&code).into_iter().map(str::to_owned).collect()
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Adds the paths of the tree such as `a::{b, c::D}` that a text starts with, and gives the rest.
fn expand<'a>(base: &str, text: &'a str, paths: &mut Vec<String>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.starts_with('}') {
            rest = expand(base, rest.trim_start_matches([',', ' ', '\n']), paths);
            rest = &rest[rest.find([',', '}']).unwrap()..];
        }
        return &rest[1..];
    }
    let (name, rest) = text.split_at(text.find(|c| !is_in_name(c)).unwrap_or(text.len()));
    let path = match name {
        "" if rest.starts_with('}') => return rest,
        "" | "self" => base.to_owned(),
        "crate" => String::new(),
        "super" => base.trim_end_matches('/').trim_end_matches(is_in_name).to_owned(),
        _ => format!("{base}{name}/"),
    };
    match rest.strip_prefix("::") {
        Some(rest) => expand(&path, rest, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

impl File {
    /// Whatever it names in the crate, by a `use` or in its code, as paths from the root.
    fn imports(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for first in declared(&self.code).into_iter().chain(["crate", "super", "self"]) {
            for (at, _) in self.code.match_indices(&format!("{first}::")) {
                let before = &self.code[..at];
                if !before.ends_with(|c| is_in_name(c) || c == ':') && !before.ends_with("pub(in ")
                {
                    expand(&self.module, &self.code[at..], &mut paths);
                }
            }
        }
        paths
    }

    /// Whether it gives methods to a type of its parent's, which uses them with no import.
    fn extends(&self, parent: &Self) -> bool {
        let headers = self.code.lines().filter(|line| line.starts_with("impl"));
        let mut names = headers.flat_map(|header| header.split(|c| !is_in_name(c)));
        let defines = |name| ["struct", "enum"].map(|kind| format!("{kind} {name} "));
        let code = parent.code.replace(['<', '('], " ");
        self.module.strip_prefix(&parent.module).is_some_and(|rest| !rest.is_empty())
            && names.any(|name| defines(name).iter().any(|header| code.contains(header)))
    }
}

/// The files that are on a circle of imports or lead to one, each with those of them that it uses.
fn tangle(files: &[File]) -> BTreeMap<&str, BTreeSet<&str>> {
    let owner = |path: String| {
        let modules = files.iter().map(|file| file.module.as_str());
        modules.filter(|module| path.starts_with(module)).max_by_key(|module| module.len())
    };
    let mut left = BTreeMap::new();
    for file in files {
        let extensions = files.iter().filter(|other| other.extends(file)).map(|it| &*it.module);
        let used = file.imports().into_iter().filter_map(owner).chain(extensions);
        left.insert(&*file.module, BTreeSet::from_iter(used.filter(|it| *it != file.module)));
    }
    while let Some(free) = left.iter().find(|(_, used)| used.is_empty()).map(|(name, _)| *name) {
        left.remove(free);
        left.values_mut().for_each(|used| _ = used.remove(free));
    }
    left
}

#[test]
fn each_module_imports_only_those_declared_before_it() {
    for (list, parent) in ORDERED {
        let modules: Vec<_> =
            declared_in(list).iter().map(|name| format!("{parent}{name}/")).collect();
        assert!(modules.len() > 1, "{list}");
        for (index, module) in modules.iter().enumerate() {
            let is_later =
                |path: &String| modules[index + 1..].iter().any(|it| path.starts_with(it));
            for file in files_in(module) {
                assert_eq!(file.imports().into_iter().find(is_later), None, "{}", file.module);
            }
        }
    }
}

#[test]
fn no_imports_go_round_in_a_circle() {
    for folder in WITHOUT_CIRCLES {
        assert_eq!(tangle(&files_in(folder)), BTreeMap::new());
    }
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let is_circle = |parent: &str, one: &str, other: &str| {
        let files = [("a/", parent), ("a/b/", one), ("a/c/", other)];
        let file = |(module, code): (&str, &str)| File { module: module.into(), code: code.into() };
        !tangle(&files.map(file)).is_empty()
    };
    let exports = "mod b;\nmod c;\npub(crate) use b::B;\npub(crate) use c::C;";
    assert!(!is_circle(exports, "use super::c::{\n    C,\n};", ""));
    assert!(is_circle(exports, "use super::C;", ""));
    assert!(is_circle("", "use super::{c::{self, C}, d};", "f(crate::a::b::g::<u8>());"));
    assert!(is_circle("mod b;\nstruct A<'a>;", "use super::A;\nimpl A<'_> {}", ""));
    assert!(!is_circle("mod b;\nstruct A;", "use super::A;", ""));
}

#[test]
fn the_architecture_page_lists_the_modules_in_their_order() {
    let page = std::fs::read_to_string(in_project("docs/architecture.md")).unwrap();
    let modules = declared_in("lib.rs");
    let rows =
        page.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once("/` |")?.0));
    let is_there = |row: &str| {
        ["", "core", "desktop"].iter().any(|top| in_project("src").join(top).join(row).is_dir())
    };
    let (top, inner): (Vec<_>, Vec<_>) = rows.partition(|row| modules.iter().any(|it| it == row));
    assert_eq!(top, modules);
    assert_eq!(inner.into_iter().find(|row| !is_there(row)), None);
}

#[test]
fn only_the_window_names_minifb() {
    let naming = files_in("").into_iter().filter(|file| file.code.contains("minifb"));
    let (inside, outside): (Vec<_>, Vec<_>) =
        naming.map(|file| file.module).partition(|module| module.starts_with("desktop/window/"));
    assert!(!inside.is_empty() && outside.is_empty(), "{outside:?}");
}

/// What the architecture page forbids, where the order of the modules alone would allow it.
#[test]
fn no_module_names_what_it_must_not_know() {
    let forbidden: [(&str, &[&str]); 5] = [
        ("core/", &["clap::", "println!", "io::stdin", "io::stdout", "io::stderr"]),
        ("core/run/", &["gomoku", "Square", "judged", "witness"]),
        ("core/script/", &["STAGE_WIDTH", "STAGE_HEIGHT"]),
        ("core/gomoku/", &["core::canvas", "core::bank", "core::stage", "World"]),
        ("desktop/tournament/", &["println!", "io::stdout", "io::stderr", "indicatif"]),
    ];
    for (module, words) in forbidden {
        for file in files_in(module) {
            let named = words.iter().find(|word| file.code.contains(*word));
            assert_eq!(named, None, "{}", file.module);
        }
    }
}
