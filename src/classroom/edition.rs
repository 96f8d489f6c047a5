//! The pupils' edition of exercises: statements to print, expected results, and no solutions.

use std::collections::{BTreeMap, BTreeSet};

use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::{Value, json};

use super::exercise::{EXPECTED, Exercise, MANIFEST, ORDER, SOLUTION, STARTER};
use super::likeness::Likeness;
use super::manifest::{Kind as ExerciseKind, Manifest};
use super::marking::Examiner;
use super::pages::{self, Pages};
use super::results::Results;
use crate::core::locale::{Language, Message, fold};
use crate::core::script::highlight;
use crate::project::debug::Playback;
use crate::project::names::Kind;
use crate::project::{Bundle, EXERCISE_FOLDER, Files, Refusal, SCENE_DEPTH, Setup, belongings};

/// The page with every statement.
pub(crate) const INDEX: &str = "index.html";

/// The files of a folder with a folder for each exercise. Its pages are in `language`.
pub(crate) fn edition(exercises: &[Exercise], language: Language) -> Result<Files, Message> {
    let (pages, mut files, mut sheets) = (Pages::new(language), Files::new(), Vec::new());
    let page = |title: String, sheets: &[Value]| {
        pages
            .fill("statements.html", &json!({"title": title, "sheets": sheets}))
            .map(String::into_bytes)
    };
    for exercise in exercises {
        if let Some(problem) = exercise.problems(language).into_iter().next() {
            return Err(problem.in_file(&exercise.id));
        }
        let sheet = [exercise.sheet(language)?];
        let mut own = exercise.for_pupils()?;
        own.insert("statement.html".to_owned(), page(exercise.title(language), &sheet)?);
        files.extend(
            own.into_iter().map(|(path, bytes)| (format!("{}/{path}", exercise.id), bytes)),
        );
        sheets.extend(sheet);
    }
    let order: String = exercises.iter().map(|exercise| exercise.id.clone() + "\n").collect();
    files.push((ORDER.to_owned(), order.into_bytes()));
    files.push((INDEX.to_owned(), page(language.say("pack-title"), &sheets)?));
    Ok(files)
}

/// A teacher's notes to self may well describe the solution.
fn without_comments(manifest: &str) -> String {
    let lines = manifest.lines().filter(|line| !line.trim_start().starts_with('#'));
    let bare: String = lines.flat_map(|line| [line, "\n"]).collect();
    let meaning = |text: &str| text.parse::<toml::Table>().ok();
    if meaning(&bare) == meaning(manifest) { bare } else { manifest.to_owned() }
}

impl Exercise {
    /// The text of [`EXPECTED`].
    fn results(&self) -> Result<String, Message> {
        let mut results = Results::new();
        for language in Language::ALL {
            let Examiner { manifest, cases, expected, .. } = Examiner::new(self, language)?;
            results.add(language, &manifest, cases.iter().zip(&expected));
        }
        Ok(results.to_json())
    }

    /// What a pupil's project takes along of a teacher's exercise: the pupils' edition.
    pub(crate) fn to_take_home(&self) -> Result<Files, Message> {
        let placed = |(path, bytes)| (format!("{EXERCISE_FOLDER}/{path}"), bytes);
        Ok(self.pupils_files()?.into_iter().map(placed).collect())
    }

    /// The pupils' edition, in a folder with its id.
    pub(crate) fn pupils_files(&self) -> Result<Files, Message> {
        if self.is_packed() { self.files() } else { Ok(self.in_own_folder(self.for_pupils()?)) }
    }

    /// All that it has, in the same.
    pub(crate) fn files(&self) -> Result<Files, Message> {
        Ok(self.in_own_folder(self.folder.read_all(&self.folder.paths(SCENE_DEPTH))?))
    }

    fn in_own_folder(&self, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Files {
        files.into_iter().map(|(path, bytes)| (format!("{}/{path}", self.id), bytes)).collect()
    }

    /// Only the files that are known to be needed, so that no draft of a solution slips in.
    fn for_pupils(&self) -> Result<BTreeMap<String, Vec<u8>>, Message> {
        let folder = &self.folder;
        let manifest =
            folder.find_text(MANIFEST).map(|file| folder.read_text(&file)).transpose()?;
        let manifest =
            manifest.map_or_else(|| "format = 1\n".to_owned(), |text| without_comments(&text));
        let mut files = BTreeMap::from([(MANIFEST.to_owned(), manifest.into_bytes())]);
        let statements = Language::ALL.map(|language| format!("statement.{}.md", language.code()));
        let named = named_files(&self.manifest()?)
            .into_iter()
            .chain(statements)
            .chain(["statement.md".to_owned()]);
        let named: Vec<_> = named.filter_map(|name| folder.find_text(&name)).collect();
        let pictures = Language::ALL.into_iter().flat_map(|language| self.illustrations(language));
        for name in named.iter().cloned().chain(pictures) {
            files.insert(name.clone(), folder.read(&name)?);
        }
        if self.native().is_some() && !self.has_solution() {
            files.extend(
                folder
                    .find("preview.input")
                    .and_then(|name| Some((name.clone(), folder.read(&name).ok()?))),
            );
            return Ok(files);
        }
        let solution = self.furnishings(Language::English)?;
        files.extend(belongings(folder, &solution)?);
        // The solution of a prediction is its question.
        if self.manifest()?.kind == ExerciseKind::Predict {
            let glossaries =
                Language::ALL.map(|language| format!("glossary.{}.txt", language.code()));
            let names = glossaries
                .iter()
                .map(String::as_str)
                .chain([SOLUTION])
                .filter_map(|name| folder.find_text(name));
            files.extend(folder.read_all(&Vec::from_iter(names))?);
            return Ok(files);
        }
        let (secret, mut words) = (Likeness::of(&solution), BTreeSet::new());
        for name in named.iter().filter(|name| Kind::of(name) == Kind::Program) {
            let program = self.program(name, Language::English, &[])?;
            if Likeness::of(&program).gives_away(&secret) {
                return Err(Message::new("pack-gives-away").in_file(&program.file));
            }
            files.extend(belongings(folder, &program)?);
            for line in folder.read_text(name)?.lines() {
                let pieces = highlight(line, Language::English).into_iter();
                words.extend(pieces.map(|(bytes, _)| line[bytes].trim().to_owned()));
            }
        }
        // A glossary has the solution's names and comments too, so only the others' entries stay.
        for language in Language::ALL {
            let Some((name, glossary)) = self.glossary_text(language)? else { continue };
            let is_needed = |line: &&str| {
                line.split_once(" => ").is_some_and(|(original, _)| words.contains(original.trim()))
            };
            let kept: String =
                glossary.lines().filter(is_needed).flat_map(|line| [line, "\n"]).collect();
            files.extend((!kept.is_empty()).then(|| (name, kept.into_bytes())));
        }
        files.insert(EXPECTED.to_owned(), self.results()?.into_bytes());
        Ok(files)
    }

    /// The file that a statement's picture means.
    fn illustration(&self, address: &str) -> Option<String> {
        self.folder.find(address).filter(|name| fold(name).ends_with(".png"))
    }

    fn illustrations(&self, language: Language) -> Vec<String> {
        let statement = self.statement(language);
        let named = Parser::new(&statement).filter_map(|event| match event {
            Event::Start(Tag::Image { dest_url, .. }) => self.illustration(&dest_url),
            _ => None,
        });
        named.collect()
    }

    /// The statement as HTML with its pictures inside. HTML that is written in it stays text.
    fn statement_html(&self, language: Language) -> String {
        let (mut statement, mut html) = (self.statement(language), String::new());
        if self.manifest().is_ok_and(|it| it.kind == ExerciseKind::Predict) {
            statement.extend(
                self.solution(language, &[])
                    .map(|it| format!("\n\n````````\n{}\n````````\n", it.source)),
            );
        }
        let events = Parser::new_ext(&statement, Options::ENABLE_TABLES).map(|mut event| {
            if let Event::Start(Tag::Image { dest_url, .. }) = &mut event {
                let png = self.illustration(dest_url).and_then(|name| self.folder.read(&name).ok());
                *dest_url = png.map(|png| pages::embedded("png", &png)).unwrap_or_default().into();
            }
            match event {
                Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
                event => event,
            }
        });
        pulldown_cmark::html::push_html(&mut html, events);
        html
    }

    /// What `statements.html` shows of the exercise.
    fn sheet(&self, language: Language) -> Result<Value, Message> {
        let (manifest, preview, mut pictures) = (self.manifest()?, self.preview(), Vec::new());
        let mut show = |canvas: &_, caption| {
            pictures.push((pages::picture(canvas, None), language.say(caption)))
        };
        if let Some(case) = self.cases(&manifest)?.first().filter(|case| case.start.is_some()) {
            let empty = Bundle { source: String::new(), ..self.furnishings(language)? };
            let setup = Setup::of_script(empty, &[], language).map_err(Refusal::summary)?;
            show(&setup.in_world(case.start.clone()).start(case.seed).picture(), "pack-start");
        }
        let compares = manifest.parts.iter().any(|part| !part.comparison.aspects.is_empty());
        if manifest.kind == ExerciseKind::Predict {
            // The goal would be the answer.
        } else if self.is_packed() || compares || preview.end.is_none() && self.native().is_none() {
            show(Examiner::new(self, language)?.goal(0), "grade-goal");
        } else {
            let setup = self.setup(language, &preview.settings, &[]).map_err(Refusal::summary)?;
            let run =
                Playback::new(setup.start(preview.seed.unwrap_or(0)), &preview, None).finish();
            show(&run.picture(), "grade-goal");
        }
        let parts = manifest.parts.iter().map(|part| (part.title(language), part.points));
        Ok(json!({
            "id": self.id,
            "statement": self.statement_html(language),
            "pictures": pictures,
            "parts": Vec::from_iter(parts),
        }))
    }
}

/// The starter, and the worlds, inputs and checks.
fn named_files(manifest: &Manifest) -> Vec<String> {
    let worlds = manifest.worlds.iter().flat_map(|world| [&world.start, &world.input]);
    let checks = manifest.parts.iter().map(|part| &part.check);
    worlds.chain(checks).flatten().cloned().chain([STARTER.to_owned()]).collect()
}
