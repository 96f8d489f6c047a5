//! Everything that a run starts from, checked and ready.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::bundle::Bundle;
use crate::core::bank::Assets;
use crate::core::judging::JudgedRun;
use crate::core::locale::{Language, Message};
use crate::core::run::{Key, Machine, Recording, Run};
use crate::core::script::{Diagnostic, Diagnostics, Script, Settings, Severity, written_texts};
use crate::core::source::{FileId, Source};

/// A world's program that does more work than this is taken to be endless.
const MOST_WORLD_WORK: u64 = 5_000_000;

#[derive(Clone)]
pub(crate) struct Setup {
    machine: Box<dyn Machine>,
    assets: Arc<Assets>,
    settings: Vec<(String, String)>,
    hashes: BTreeMap<String, String>,
    /// A program that builds the stage before this one starts.
    world: Option<Arc<Self>>,
    pub(crate) language: Language,
    /// A native program has none.
    pub(crate) listing: Option<Arc<Listing>>,
}

/// A script's text, and what was found in it before the run.
#[derive(Debug)]
pub(crate) struct Listing {
    pub(crate) file: String,
    pub(crate) source: Arc<Source>,
    pub(crate) language: Language,
    pub(crate) diagnostics: Diagnostics,
    /// The files that it uses.
    used: Vec<Arc<Self>>,
    reads_keys: bool,
}

/// Why a program cannot start.
#[derive(Debug)]
pub(crate) enum Refusal {
    File(Message),
    /// A `--set` is wrong.
    Setting(Message),
    Mistakes(Arc<Listing>),
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self::File(message)
    }
}

impl Refusal {
    /// The cause in one message: of several mistakes, the first.
    pub(crate) fn summary(self) -> Message {
        match self {
            Self::File(message) | Self::Setting(message) => message,
            Self::Mistakes(listing) => {
                let first = listing
                    .diagnostics
                    .sorted()
                    .into_iter()
                    .find(|found| found.severity == Severity::Error);
                let placed = |first: &Diagnostic| {
                    first.message.clone().on_line(listing.line_at(first.span.start))
                };
                first.map_or_else(|| Message::new("report-error"), placed).in_file(&listing.file)
            }
        }
    }
}

impl Setup {
    pub(crate) fn of_script(
        bundle: Bundle,
        settings: &Settings,
        language: Language,
    ) -> Result<Self, Refusal> {
        Self::of_compiled(&bundle.script(settings), bundle, settings, language)
    }

    /// The same where the bundle's script has been read already.
    pub(crate) fn of_compiled(
        script: &Script,
        bundle: Bundle,
        settings: &Settings,
        language: Language,
    ) -> Result<Self, Refusal> {
        let (machine, listing) = (script.start(), Arc::new(Listing::new(&bundle.file, script)));
        let machine = machine.ok_or_else(|| Refusal::Mistakes(Arc::clone(&listing)))?;
        match script.wrong_settings.first().cloned() {
            Some(problem) => Err(Refusal::Setting(problem)),
            None => Ok(Self {
                listing: Some(listing),
                ..Self::of_machine(machine, bundle, settings, language)
            }),
        }
    }

    pub(crate) fn of_machine(
        machine: Box<dyn Machine>,
        bundle: Bundle,
        settings: &Settings,
        language: Language,
    ) -> Self {
        let Bundle { assets, hashes, .. } = bundle;
        Self {
            machine,
            assets: Arc::new(assets),
            settings: settings.to_vec(),
            hashes,
            world: None,
            language,
            listing: None,
        }
    }

    pub(crate) fn start(&self, seed: u64) -> Run {
        let run = Run::of(self.machine.clone(), Arc::clone(&self.assets), seed, self.language);
        self.world.iter().fold(run, |run, world| run.after(&world.build(seed).run))
    }

    /// The same compiled program with other scenes and banks to run with.
    pub(crate) fn with_assets(self, assets: Assets) -> Self {
        Self { assets: Arc::new(assets), ..self }
    }

    pub(crate) fn in_world(self, world: Option<Self>) -> Self {
        Self { world: world.map(Arc::new), ..self }
    }

    /// Plays a world's program. Its seed is turned over, so that the pupil's numbers are others.
    pub(crate) fn build(&self, seed: u64) -> JudgedRun {
        let mut judged = JudgedRun::new(self.start(!seed), &Recording::default(), MOST_WORLD_WORK);
        judged.settle(u64::MAX);
        judged
    }

    /// Why this program builds no world from a seed, if it does not.
    pub(crate) fn problem_as_world(&self, seed: u64) -> Option<Message> {
        Some(self.breakdown(&self.build(seed))?.in_file(&self.listing.as_ref()?.file))
    }

    /// Why a run of this program ended badly, if it did.
    pub(crate) fn breakdown(&self, judged: &JudgedRun) -> Option<Message> {
        let place = self.listing.as_ref().zip(judged.run.position());
        let problem = match judged.run.fault() {
            Some(fault) => Message::new("mark-crashed").with("problem", fault.message.clone()),
            None => judged.is_cut_off().then(|| Message::new("mark-endless"))?,
        };
        Some(problem.with("line", place.map_or(0, |(listing, byte)| listing.line_at(byte))))
    }

    /// A recording of a run with this seed, still without events.
    pub(crate) fn recording(&self, seed: u64) -> Recording {
        let (settings, files) = (self.settings.clone(), self.hashes.clone());
        Recording {
            seed: Some(seed),
            language: Some(self.language),
            settings,
            files,
            ..Recording::default()
        }
    }

    /// The files that a recording was made with and that are different now. A new name is no change.
    pub(crate) fn changed_files<'a>(
        &'a self,
        recording: &'a Recording,
    ) -> impl Iterator<Item = &'a str> {
        let changed = recording
            .files
            .iter()
            .filter(|(_, hash)| !self.hashes.values().any(|own| own == *hash));
        changed.map(|(name, _)| name.as_str())
    }

    /// The error that ended a run, if one did.
    pub(crate) fn failure(&self, run: &Run) -> Option<Diagnostic> {
        let listing = self.listing.as_ref()?;
        Some(Diagnostic::of_fault(run.fault()?, |id| &listing.file_with(id).source))
    }
}

impl Listing {
    pub(crate) fn new(file: &str, script: &Script) -> Self {
        let folder = file.rfind(['/', '\\']).map_or("", |end| &file[..=end]);
        let own = |used: &Arc<Script>| {
            Self::of(&format!("{folder}{}", used.file().name), used, Vec::new())
        };
        Self::of(file, script, script.used_scripts().iter().map(own).map(Arc::new).collect())
    }

    fn of(file: &str, script: &Script, used: Vec<Arc<Self>>) -> Self {
        Self {
            file: file.to_owned(),
            source: Arc::clone(script.file()),
            language: script.language(),
            diagnostics: script.diagnostics.clone(),
            reads_keys: ["wait_key", "next_key", "key_down", "key"]
                .into_iter()
                .any(|word| script.uses(word))
                || used.iter().any(|used| used.reads_keys),
            used,
        }
    }

    /// Itself, or one of the files that it uses.
    pub(crate) fn file_with(&self, id: FileId) -> &Self {
        self.used.iter().find(|used| used.source.id() == id).map_or(self, Arc::as_ref)
    }

    /// The texts that are written in it, and in the files that it uses.
    pub(crate) fn texts(&self) -> Vec<String> {
        let used = self.used.iter().map(|used| &used.source);
        used.chain([&self.source]).flat_map(|source| written_texts(source)).collect()
    }

    /// The keys that the program has a text for, those with names first; `None` if it reads no key.
    pub(crate) fn named_keys(&self) -> Option<Vec<Key>> {
        let texts = self.reads_keys.then(|| self.texts())?;
        // A space, a comma and the like are more often parts of a sentence.
        let is_meant = |text: &&String| {
            text.contains(|letter: char| letter.is_alphanumeric() || "+-".contains(letter))
        };
        let keys = texts.iter().filter(is_meant).filter_map(|text| Key::named(text));
        Some(BTreeSet::from_iter(keys.map(Key::unshifted)).into_iter().collect())
    }

    /// The number, from 1, of the line that a byte is on.
    pub(crate) fn line_at(&self, byte: usize) -> usize {
        self.source.line_index().number_at(byte)
    }

    pub(crate) fn line_count(&self) -> usize {
        self.source.line_index().row_count()
    }

    /// The text of the line with this number, from 1.
    pub(crate) fn line(&self, number: usize) -> &str {
        let start = self.source.line_index().row(number.wrapping_sub(1)).start;
        self.source[start..].lines().next().unwrap_or_default()
    }

    /// A diagnostic as a terminal shows it.
    pub(crate) fn render(&self, diagnostic: &Diagnostic, language: Language) -> String {
        let own = self.file_with(diagnostic.file);
        diagnostic.render(&own.file, &own.source, language)
    }
}
