//! What the studio asks of an exercise in order to list it and to offer its items.

use super::exercise::{Exercise, SOLUTION};
use super::marking::Examiner;
use crate::core::bank::ItemId;
use crate::core::locale::{CURLY_QUOTES, Language, Message, as_typed};
use crate::project::{EXERCISE_FOLDER, Folder, Lesson};
use crate::system::Location;

/// Two rows of a palette.
const MOST_FEATURED: usize = 10;

/// The course's topics, whose names are translated. A teacher's own is shown as it is written.
const TOPICS: [&str; 16] = [
    "first-steps",
    "house",
    "repetition",
    "nested-loops",
    "helpers",
    "conditions",
    "variables",
    "keys",
    "mouse",
    "animation",
    "drawing",
    "lists",
    "recursion",
    "texts",
    "sorting",
    "game",
];

/// In a folder of exercises, the file that says where hand-ins go.
pub(crate) const HAND_IN: &str = "hand-in.txt";

/// The folder that a teacher has named for hand-ins. Each line names it for some computers, and the
/// first that is there counts; with none there, the first.
pub(crate) fn hand_in_folder(exercises: &Location) -> Option<Location> {
    let folder = Folder(exercises.clone());
    let text = as_typed(&folder.read_text(&folder.find_text(HAND_IN)?).ok()?);
    let is_wrapping = |c: char| c.is_whitespace() || c == '"' || CURLY_QUOTES.contains(&c);
    let lines = text.lines().map(|line| line.trim_matches(is_wrapping));
    let lines = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let named = lines.flat_map(|line| [line.to_owned(), line.replace('\\', "/")]);
    let named = Vec::from_iter(named.map(|path| exercises.join(path)));
    named.iter().find(|folder| folder.is_folder()).or(named.first()).cloned()
}

impl Exercise {
    /// A teacher's may have the id of a built-in one, so its key has the name of the folder around
    /// it too.
    pub(crate) fn lesson(&self) -> Lesson {
        let around = || self.folder.0.real().map(|real| real.parent().name()).unwrap_or_default();
        let key = match self.is_built_in {
            true => self.id.clone(),
            false => format!("{} - {}", around(), self.id).trim().to_owned(),
        };
        Lesson { id: self.id.clone(), key }
    }

    /// The exercise that a project in `folder` is for: a built-in one, one of the teacher's
    /// `exercises`, or else the copy that the project has brought along.
    pub(crate) fn of_lesson(
        lesson: &Lesson,
        folder: &Location,
        exercises: Option<&Location>,
    ) -> Option<Self> {
        let known =
            Self::built_in().into_iter().chain(exercises.into_iter().flat_map(Self::all_in));
        let mut known = known.filter(|exercise| exercise.id == lesson.id);
        let brought = || Self::all_in(&folder.join(EXERCISE_FOLDER)).into_iter().next();
        known.find(|exercise| exercise.lesson() == *lesson).or_else(brought)
    }

    pub(crate) fn topic(&self) -> Option<String> {
        self.manifest().ok()?.topic
    }

    pub(crate) fn topic_name(&self, language: Language) -> Option<String> {
        let translated = |topic: &String| {
            TOPICS
                .contains(&topic.as_str())
                .then(|| Message::new(format!("course-{topic}")).text(language))
        };
        self.topic().map(|topic| translated(&topic).unwrap_or(topic))
    }

    /// Whether it can be solved for points, and is not only there to be played.
    pub(crate) fn has_parts(&self) -> Result<bool, Message> {
        Ok(!self.manifest()?.parts.is_empty())
    }

    /// Whether a program of its own builds the stage that a run starts on.
    pub(crate) fn has_start(&self) -> bool {
        self.manifest()
            .is_ok_and(|manifest| manifest.worlds.first().is_some_and(|it| it.start.is_some()))
    }

    /// A pupils' edition has none.
    pub(crate) fn has_solution(&self) -> bool {
        self.folder.find_text(SOLUTION).is_some()
    }
}

impl Examiner {
    /// The items that the solution puts on the stage, and in changing worlds those that it finds.
    pub(crate) fn changed_items(&self) -> Vec<ItemId> {
        let mut changes = Vec::new();
        for (first, expected) in self.starts.iter().zip(&self.expected) {
            let cells = expected
                .checkpoints
                .iter()
                .flat_map(|checkpoint| checkpoint.grid.cells().zip(&checkpoint.cells));
            changes.extend(
                cells.map(|(cell, item)| [*item, first.item(cell)]).filter(|[new, old]| new != old),
            );
        }
        let mut items = Vec::new();
        for item in (0..self.cases.len().min(2))
            .flat_map(|side| changes.iter().map(move |change| change[side]))
        {
            if item != ItemId::EMPTY && !items.contains(&item) && items.len() < MOST_FEATURED {
                items.push(item);
            }
        }
        items.retain(|item| !self.manifest.items.contains(item));
        [&self.manifest.items[..], &items].concat()
    }
}
