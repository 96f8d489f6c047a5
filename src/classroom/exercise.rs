//! An exercise: a folder with a statement and a solution.

use crate::core::bank::Attachment;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::case::Case;
use super::manifest::Manifest;
use crate::core::locale::{
    Alphabet, Language, Message, as_typed, check_length, fold, is_invisible,
};
use crate::core::run::{Machine, Recording};
use crate::core::script::{Glossary, Settings};
use crate::project::{
    Bundle, Files, Folder, Label, Packed, Refusal, SCENE_DEPTH, Setup, belongings, names,
};
use crate::system::Location;

static EXERCISES: LazyLock<Folder> = LazyLock::new(|| {
    fn files(folder: &Dir<'_>) -> Files {
        let path = |file: &include_dir::File<'_>| file.path().to_string_lossy().replace('\\', "/");
        let own = folder.files().map(|file| (path(file), file.contents().to_vec()));
        own.chain(folder.dirs().flat_map(files)).collect()
    }
    static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/exercises");
    Folder::holding("", files(&EMBEDDED))
});

pub(super) const SOLUTION: &str = "solution.bal";
pub(super) const STARTER: &str = "starter.bal";
pub(super) const MANIFEST: &str = "exercise.toml";
pub(super) const EXPECTED: &str = "expected.json";
pub(super) const ORDER: &str = "order.txt";

/// Makes a native program from the `--set` values, or says which of them is wrong.
type Native = fn(&Settings) -> Result<Box<dyn Machine>, Message>;

/// The exercises that are played by a program in Rust. Pupils are marked against a script.
const NATIVE: &[(&str, Native)] =
    &[("chess", crate::core::chess::start), ("trams", crate::core::trams::start)];

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) id: String,
    pub(super) folder: Folder,
    pub(crate) is_built_in: bool,
}

impl Exercise {
    /// The built-in exercises, in the order of `exercises/order.txt`.
    pub(crate) fn built_in() -> Vec<Self> {
        let all = &*EXERCISES;
        let order = all.read_text(ORDER).unwrap_or_default();
        order
            .lines()
            .filter_map(|id| {
                Some(Self { id: id.to_owned(), folder: all.inner(id)?, is_built_in: true })
            })
            .collect()
    }

    pub(crate) fn named(id: &str) -> Option<Self> {
        Self::built_in().into_iter().find(|exercise| exercise.id == fold(id).replace('_', "-"))
    }

    /// The exercise in a folder, if the folder is one.
    pub(crate) fn at(path: &Location) -> Option<Self> {
        let (id, folder) = (path.real()?.name(), Folder(path.clone()));
        folder.find_text(MANIFEST).map(|_| Self { id, folder, is_built_in: false })
    }

    /// The exercise that a folder is, or else those inside it: first the ones that its `order.txt`
    /// lists, and then the others by name.
    pub(crate) fn all_in(path: &Location) -> Vec<Self> {
        if let Some(exercise) = Self::at(path) {
            return vec![exercise];
        }
        let folder = Folder(path.clone());
        let order = folder.find_text(ORDER).and_then(|file| folder.read_text(&file).ok());
        let order: Vec<_> = order
            .iter()
            .flat_map(|text| text.lines())
            .map(|id| fold(id).trim().to_owned())
            .collect();
        let mut names = folder.folders();
        names.sort_by_cached_key(|name| {
            let place = order.iter().position(|id| *id == fold(name));
            (place.unwrap_or(usize::MAX), Alphabet::of(Language::English).key(name))
        });
        names.iter().filter_map(|name| Self::at(&path.join(name))).collect()
    }

    /// The statement in Markdown: in `language`, else in the nearest one that it is written in. If it
    /// cannot be read, the reason stands in its place.
    pub(crate) fn statement(&self, language: Language) -> String {
        self.read_statement(language).unwrap_or_else(|problem| problem.text(language))
    }

    pub(super) fn read_statement(&self, language: Language) -> Result<String, Message> {
        let names =
            language.with_fallbacks().map(|language| format!("statement.{}.md", language.code()));
        let file =
            names.chain(["statement.md".to_owned()]).find_map(|name| self.folder.find_text(&name));
        file.map_or(Ok(String::new()), |file| self.folder.read_text(&file))
    }

    /// An exercise with no `exercise.toml` has no parts: it is only there to be played.
    pub(crate) fn manifest(&self) -> Result<Manifest, Message> {
        let Some(file) = self.folder.find_text(MANIFEST) else { return Manifest::parse("") };
        Manifest::parse(&self.folder.read_text(&file)?)
            .map_err(|problem| problem.in_file(&self.folder.shown(&file)))
    }

    /// Every world with each of its seeds; there is at least one.
    pub(crate) fn cases(&self, manifest: &Manifest) -> Result<Vec<Case>, Message> {
        let worlds = manifest
            .worlds
            .iter()
            .enumerate()
            .map(|(index, world)| Case::all_in(&self.folder, index, world));
        Ok(worlds.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The statement's heading.
    pub(crate) fn title(&self, language: Language) -> String {
        let statement = as_typed(&self.statement(language));
        let first = statement.trim_start().lines().next().unwrap_or_default();
        let heading = first.split_once([' ', '\t']).filter(|(mark, _)| *mark == "#");
        heading.map_or(&*self.id, |(_, title)| title.trim()).to_owned()
    }

    /// The input that leads to the picture which stands for the exercise in the launcher.
    pub(crate) fn preview(&self) -> Recording {
        let file = self.folder.find_text("preview.input");
        let text = file.and_then(|file| self.folder.read_text(&file).ok());
        Recording::parse(&text.unwrap_or_default()).unwrap_or_default()
    }

    pub(super) fn native(&self) -> Option<Native> {
        let native = NATIVE.iter().find(|(id, _)| *id == self.id).map(|(_, native)| *native);
        // A teacher's own exercise may have the same name.
        native.filter(|_| self.is_built_in || !self.has_solution() && !self.is_packed())
    }

    /// Whether it is a pupils' edition, which has expected results and no solution.
    pub(crate) fn is_packed(&self) -> bool {
        self.folder.find_text(SOLUTION).is_none() && self.folder.find(EXPECTED).is_some()
    }

    /// A program that has all the exercise's scenes and banks: its solution, if it has one.
    pub(super) fn furnishings(&self, language: Language) -> Result<Bundle, Message> {
        if !self.is_packed() {
            return self.solution(language, &[]);
        }
        let paths = self.folder.paths(SCENE_DEPTH);
        let naming = paths.iter().map(|path| format!("scene \"{path}\"\n")).collect();
        Bundle::new(&self.folder, STARTER, naming, &[])
    }

    /// The file of a language's glossary, if there is one, and its text with a plain ` => `.
    pub(super) fn glossary_text(
        &self,
        language: Language,
    ) -> Result<Option<(String, String)>, Message> {
        let Some(file) = self.folder.find_text(&format!("glossary.{}.txt", language.code())) else {
            return Ok(None);
        };
        let text = self.folder.read_text(&file)?;
        check_length(text.len()).map_err(|problem| problem.in_file(&self.folder.shown(&file)))?;
        let is_gap = |c: char| c.is_whitespace() || is_invisible(c);
        let plain = |line: &str| match line.split_once(" => ").or_else(|| line.split_once("=>")) {
            Some((from, to)) => {
                // A margin stays, since it tells an entry for a `#` comment from a comment.
                let from = from.trim_start_matches(is_invisible).trim_end_matches(is_gap);
                format!("{from} => {}\n", to.trim_matches(is_gap))
            }
            None => format!("{}\n", line.trim_matches(is_gap)),
        };
        let text = text.lines().map(plain).collect();
        Ok(Some((file, text)))
    }

    pub(super) fn glossary(&self, language: Language) -> Result<Glossary, Message> {
        let (file, text) = self.glossary_text(language)?.unwrap_or_default();
        Glossary::parse(&text).map_err(|problem| problem.in_file(&self.folder.shown(&file)))
    }

    /// The solution with its words, names, texts and comments in `language`.
    pub(crate) fn solution(
        &self,
        language: Language,
        banks: &[(u8, Location)],
    ) -> Result<Bundle, Message> {
        if self.native().is_some() && !self.has_solution() {
            return Err(Message::new("exercise-native").with("id", self.id.as_str()));
        }
        if self.is_packed() {
            return Err(Message::new("pack-no-solution").with("id", self.id.as_str()));
        }
        self.program(SOLUTION, language, banks)
    }

    /// What a pupil begins with; with no starter, an empty program.
    pub(crate) fn starter(&self, language: Language) -> Result<Bundle, Message> {
        match self.folder.find_text(STARTER) {
            Some(_) => self.program(STARTER, language, &[]),
            None => Bundle::new(&self.folder, STARTER, String::new(), &[]),
        }
    }

    /// One of the folder's programs, in `language` if it has no mistakes that prevent that.
    pub(super) fn program(
        &self,
        name: &str,
        language: Language,
        banks: &[(u8, Location)],
    ) -> Result<Bundle, Message> {
        let file = self.folder.find_text(name).unwrap_or_else(|| name.to_owned());
        let mut bundle = Bundle::new(&self.folder, &file, self.folder.read_text(&file)?, banks)?;
        let (script, glossary) = (bundle.script(&[]), self.glossary(language)?);
        if script.language() != language {
            // The glossary may name other files, such as questions in this language.
            let has_files = bundle.assets.attachments().count() > 0;
            let mut assets = bundle.assets.clone();
            for name in
                self.folder.files().into_iter().filter(|name| has_files && names::is_data(name))
            {
                assets.attach(Attachment::new(name.clone(), self.folder.read(&name)));
            }
            let source = script.translate(language, &assets, &glossary).unwrap_or(bundle.source);
            bundle = if has_files {
                Bundle::new(&self.folder, &file, source, banks)?
            } else {
                Bundle { source, ..bundle }
            };
        }
        Ok(bundle)
    }

    /// The solution and its scenes, as a project to make one's own.
    pub(crate) fn solution_as_project(&self, language: Language) -> Result<Packed, Message> {
        let (solution, title) = (self.solution(language, &[])?, self.title(language));
        let program = format!("{}.bal", names::portable(&title));
        let mut files = belongings(&self.folder, &solution)?;
        for (path, _) in files.iter_mut().filter(|(path, _)| path.ends_with(".scene")) {
            if let Some(name) = solution.assets.scene_name(path, language) {
                *path = format!("{}.scene", names::portable(name));
            }
        }
        files.push((program.clone(), solution.source.into_bytes()));
        Ok(Packed { label: Label { program, title: Some(title), ..Label::default() }, files })
    }

    /// Gives a pupil's program the exercise's scenes and banks, and its first world.
    pub(crate) fn setup_of(
        &self,
        mut bundle: Bundle,
        settings: &Settings,
        language: Language,
    ) -> Result<Setup, Refusal> {
        bundle.assets.complete_from(&self.furnishings(language)?.assets);
        let setup = Setup::of_script(bundle, settings, language)?;
        Ok(setup.in_world(self.cases(&self.manifest()?)?.swap_remove(0).start))
    }

    /// A constant may be set by its name in any language; this gives the names in `language`.
    fn in_language(
        &self,
        settings: &Settings,
        language: Language,
    ) -> Result<Vec<(String, String)>, Message> {
        let needed = Language::ALL.into_iter().filter(|_| !settings.is_empty());
        let glossaries = needed.map(|one| self.glossary(one)).collect::<Result<Vec<_>, _>>()?;
        let translated = |(name, value): &(String, String)| {
            let own = &glossaries[language.index()];
            let original = glossaries.iter().find_map(|glossary| glossary.original(name));
            let known =
                own.original(name).or(original).map_or_else(|| name.to_uppercase(), str::to_owned);
            let other = Some(own.get(&known)).filter(|own| fold(own) != fold(name));
            (other.unwrap_or(name).to_owned(), value.clone())
        };
        Ok(settings.iter().map(translated).collect())
    }

    pub(crate) fn setup(
        &self,
        language: Language,
        settings: &Settings,
        banks: &[(u8, Location)],
    ) -> Result<Setup, Refusal> {
        let Some(native) = self.native() else {
            let settings = self.in_language(settings, language)?;
            let setup = Setup::of_script(self.solution(language, banks)?, &settings, language)?;
            return Ok(setup.in_world(self.cases(&self.manifest()?)?.swap_remove(0).start));
        };
        let mut bundle = Bundle::default();
        bundle.add_banks(banks)?;
        Ok(Setup::of_machine(
            native(settings).map_err(Refusal::Setting)?,
            bundle,
            settings,
            language,
        ))
    }
}
