//! An exercise: a folder with a statement and a solution.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::files::{self, Folder, Project, Refusal, Setup};
use crate::locale::{Language, Message, fold};
use crate::run::{Machine, Recording};
use crate::script::{Glossary, Settings};

static EXERCISES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/exercises");

const SOLUTION: &str = "solution.bal";

/// Makes a native program from the `--set` values, or says which of them is wrong.
type Native = fn(&Settings) -> Result<Box<dyn Machine>, Message>;

/// The exercises whose solution is written in Rust.
const NATIVE: &[(&str, Native)] = &[("chess", crate::chess::start), ("trams", crate::trams::start)];

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) id: String,
    folder: Folder,
}

impl Exercise {
    /// The built-in exercises, in the order of `exercises/order.txt`.
    pub(crate) fn built_in() -> Vec<Self> {
        let all = Folder::BuiltIn(&EXERCISES);
        let order = all.read_text("order.txt").unwrap_or_default();
        order
            .lines()
            .filter_map(|id| Some(Self { id: id.to_owned(), folder: all.inner(id)? }))
            .collect()
    }

    pub(crate) fn named(id: &str) -> Option<Self> {
        Self::built_in().into_iter().find(|exercise| exercise.id == fold(id).replace('_', "-"))
    }

    /// The statement in Markdown: in `language`, else in the nearest one that it is written in.
    pub(crate) fn statement(&self, language: Language) -> String {
        let read = |language: Language| {
            self.folder.read_text(&format!("statement.{}.md", language.code())).ok()
        };
        language.with_fallbacks().find_map(read).unwrap_or_default()
    }

    /// The statement's heading.
    pub(crate) fn title(&self, language: Language) -> String {
        let statement = self.statement(language);
        statement
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("# "))
            .unwrap_or(&self.id)
            .to_owned()
    }

    /// The input that leads to the picture which stands for the exercise in the launcher.
    pub(crate) fn preview(&self) -> Recording {
        let text = self.folder.read_text("preview.input").unwrap_or_default();
        Recording::parse(&text).unwrap_or_default()
    }

    fn native(&self) -> Option<Native> {
        NATIVE.iter().find(|(id, _)| *id == self.id).map(|(_, native)| *native)
    }

    fn glossary(&self, language: Language) -> Result<Glossary, Message> {
        let Some(file) = self.folder.find(&format!("glossary.{}.txt", language.code())) else {
            return Ok(Glossary::default());
        };
        Glossary::parse(&self.folder.read_text(&file)?)
            .map_err(|problem| problem.in_file(&self.folder.shown(&file)))
    }

    /// The solution with its words, names, texts and comments in `language`.
    pub(crate) fn solution(
        &self,
        language: Language,
        banks: &[(u8, PathBuf)],
    ) -> Result<Project, Message> {
        if self.native().is_some() {
            return Err(Message::new("exercise-native").with("id", self.id.as_str()));
        }
        let mut project =
            Project::new(&self.folder, SOLUTION, self.folder.read_text(SOLUTION)?, banks)?;
        let script = project.script(&[]);
        if script.language() != language {
            project.source = script
                .translate(language, &project.assets, &self.glossary(language)?)
                .unwrap_or(project.source);
        }
        Ok(project)
    }

    /// Copies the solution and its scenes to a new folder inside `parent`, and gives its file.
    pub(crate) fn copy_solution(
        &self,
        language: Language,
        parent: &Path,
    ) -> Result<PathBuf, Message> {
        let folder = files::unused(&parent.join(&self.id));
        let program = folder.join(format!("{}.bal", self.id));
        files::save_in_new_folder(&program, self.solution(language, &[])?.source.as_bytes())?;
        for name in self
            .folder
            .files()
            .iter()
            .filter(|name| name.ends_with(".scene") || name.starts_with("bank"))
        {
            files::save(&folder.join(name), &self.folder.read(name)?)?;
        }
        Ok(program)
    }

    pub(crate) fn setup(
        &self,
        language: Language,
        settings: &Settings,
        banks: &[(u8, PathBuf)],
    ) -> Result<Setup, Refusal> {
        let Some(native) = self.native() else {
            return Setup::of_script(self.solution(language, banks)?, settings, language);
        };
        let mut project = Project::default();
        project.add_banks(banks)?;
        Ok(Setup::of_machine(
            native(settings).map_err(Refusal::Setting)?,
            project,
            settings,
            language,
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_folder_is_listed_and_has_a_preview_and_statements() {
        let mut listed: Vec<_> =
            Exercise::built_in().into_iter().map(|exercise| exercise.id).collect();
        listed.sort();
        assert_eq!(listed, Folder::BuiltIn(&EXERCISES).folders());
        for exercise in Exercise::built_in() {
            assert!(exercise.preview().end.is_some(), "{}", exercise.id);
            for language in Language::ALL {
                let statement =
                    exercise.folder.read_text(&format!("statement.{}.md", language.code()));
                assert!(
                    statement.is_ok_and(|text| text.starts_with("# ")),
                    "{} {language:?}",
                    exercise.id
                );
            }
        }
    }

    #[test]
    fn every_solution_is_clean_tidy_and_wholly_translated() {
        for exercise in Exercise::built_in().iter().filter(|exercise| exercise.native().is_none()) {
            let original = exercise.folder.read_text(SOLUTION).unwrap();
            for language in Language::ALL {
                let project = exercise.solution(language, &[]).unwrap();
                let (script, place) =
                    (project.script(&[]), format!("{} {language:?}", exercise.id));
                assert_eq!(script.language(), language, "{place}");
                assert!(
                    script.diagnostics.sorted().is_empty(),
                    "{place}: {:?}",
                    script.diagnostics
                );
                if project.source == original {
                    assert_eq!(script.formatted(), original, "{place}");
                } else {
                    assert_eq!(
                        exercise.glossary(language).unwrap().mismatches(&original),
                        [""; 0],
                        "{place}"
                    );
                }
            }
        }
    }
}
