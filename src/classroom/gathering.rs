//! A folder or a zip of hand-ins that has been listed, and from which each program can be loaded.

use std::sync::{Arc, Mutex, PoisonError};

use super::exercise::Exercise;
use super::finder::{self, Answers, Finding, Program, Task, Work};
use super::folder_assets::FolderAssets;
use super::ledger::{self, Ledger};
use super::sources::Sources;
use super::tree::Entry;
use super::tree_reader::TreeReader;
use crate::core::locale::{Language, Message, fold};
use crate::project::{Bundle, Files, names};
use crate::system::Location;

/// How many broken banks among one folder's programs are told of.
const MOST_BROKEN_BANKS: usize = 20;

/// Of the files that go along with a program that is only to be looked at.
const MOST_BESIDE: usize = 100;
const LARGEST_BESIDE: u64 = 1 << 20;

pub(crate) struct Gathering {
    path: Location,
    tree: Entry,
    sources: Sources,
    /// On what is left out, and is no junk.
    pub(super) notes: Vec<Message>,
    /// The file that keeps what a person has decided.
    pub(super) ledger: Location,
    /// The last folder with several pupils' programs, which need not be read again for each.
    shared: Mutex<Option<SharedFolder>>,
}

struct SharedFolder {
    entries: Arc<[Entry]>,
    folder_assets: Arc<FolderAssets>,
}

/// A program, with what is wrong with the banks that it is marked without.
pub(super) type Loaded = (Bundle, Vec<Message>);

impl Gathering {
    pub(crate) fn of(path: &Location) -> Result<Self, Message> {
        let path = if path.is_folder() { path.to_owned() } else { path.find(".zip") };
        let mut reader = TreeReader::default();
        let tree = reader.root(&path)?;
        let ledger =
            if path.is_folder() { path.join(ledger::FILE) } else { path.with_name(ledger::FILE) };
        let TreeReader { sources, notes, .. } = reader;
        Ok(Self { path, tree, sources, notes, ledger, shared: Mutex::default() })
    }

    /// Keeps what a person decides in `folder`, for hand-ins that will not last themselves.
    pub(crate) fn deciding_in(self, folder: &Location) -> Self {
        Self { ledger: folder.join(ledger::FILE), ..self }
    }

    /// Whether any hand-in is named after an exercise.
    pub(crate) fn mentions(&self, exercise: &Exercise) -> bool {
        self.tree.mentions(&fold(&exercise.id))
    }

    /// Who has handed in, of whom there is at least one, or else what has to be asked first.
    pub(crate) fn find(&self, exercise: &Exercise, answers: &Answers) -> Result<Finding, Message> {
        let mut answers = answers.clone();
        // A damaged file is told of when its points are missed.
        answers.joined.extend(Ledger::open(&self.ledger).unwrap_or_default().joined(&exercise.id));
        match finder::find(&self.tree, &task(exercise, &self.tree), &answers)? {
            Finding::Pupils(roll) if roll.pupils.is_empty() => {
                Err(Message::new("hand-in-none").in_file(&self.path.shown()))
            }
            finding => Ok(finding),
        }
    }

    pub(super) fn load(&self, work: &Work) -> Result<Loaded, Message> {
        let program = work.program.as_ref().map_err(Message::clone)?;
        if work.is_shared {
            let beside = self.shared_assets(program);
            let broken = beside.broken.iter().take(MOST_BROKEN_BANKS).cloned().collect();
            return Ok((beside.load(program, &self.sources)?, broken));
        }
        let beside = FolderAssets::of(&program.beside, &self.sources);
        match beside.broken.first() {
            Some(problem) => Err(problem.clone()),
            None => Ok((beside.load(program, &self.sources)?, Vec::new())),
        }
    }

    /// The scenes and banks that lie beside a program.
    pub(super) fn beside(&self, work: &Work) -> Files {
        let entries = work.program.iter().flat_map(|program| program.beside.iter());
        let own = entries.filter(|it| {
            names::is_work(&it.name)
                && !it.is(names::Kind::Program)
                && it.file().is_some_and(|file| file.size < LARGEST_BESIDE)
        });
        own.take(MOST_BESIDE)
            .filter_map(|entry| Some((entry.name.clone(), self.sources.read(entry).ok()?)))
            .collect()
    }

    fn shared_assets(&self, program: &Program) -> Arc<FolderAssets> {
        let mut last = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|last| !Arc::ptr_eq(&last.entries, &program.beside));
        let read = || SharedFolder {
            entries: Arc::clone(&program.beside),
            folder_assets: Arc::new(FolderAssets::of(&program.beside, &self.sources)),
        };
        Arc::clone(&last.get_or_insert_with(read).folder_assets)
    }

    /// Lets go of all that was kept at hand for loading.
    pub(super) fn close(&self) {
        self.sources.close();
        *self.shared.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }
}

fn task(exercise: &Exercise, tree: &Entry) -> Task {
    let titles = |one: &Exercise| Language::ALL.map(|language| names::tidy(&one.title(language)));
    let all_names = |one: Exercise| titles(&one).into_iter().chain([one.id]);
    let (own, course) = (titles(exercise), Exercise::built_in().into_iter());
    if exercise.is_built_in {
        return Task::new(&exercise.id, &own, course.flat_map(all_names));
    }
    // Pupils may well call their work on a teacher's own exercise `maze`. Such a name is the course's
    // only in a class that goes by such names, and if the teacher's exercise is no maze by its own.
    let goes_by_ids = tree.mentions(&fold(&exercise.id));
    let goes_by_names = goes_by_ids || own.iter().any(|title| tree.mentions(&fold(title)));
    let is_unlike = |other: &Exercise| {
        !exercise.id.contains(&other.id) && titles(other).iter().all(|title| !own.contains(title))
    };
    let course = course
        .filter(|other| goes_by_names && is_unlike(other))
        .flat_map(|other| titles(&other).into_iter().chain(goes_by_ids.then_some(other.id)));
    let others = Exercise::all_in(&exercise.folder.0.join("..")).into_iter().flat_map(all_names);
    Task::new(&exercise.id, &own, others).beside(course)
}
