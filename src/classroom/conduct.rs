//! How the model solution gets its result, which decides by what means a pupil may get it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::core::judging::Usage;
use crate::core::judging::outline::Outline;
use crate::core::script::structure::{Gives, TOPICS};

/// These replace the whole stage with something that is no scene.
const WIPING_WORDS: [&str; 3] = ["clear", "show_bank", "screen"];

/// Of the commands that change the stage, those that do none of a task's work.
const SETTING_WORDS: [&str; 5] = ["scene", "classic", "speed", "hide", "show"];

/// What each word that a rule names has done, by the word.
pub(super) type Usages = BTreeMap<String, Usage>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Conduct {
    /// How many waits for any key it opens with.
    pub(super) pauses: usize,
    /// The names of the scenes that it opens.
    pub(super) scenes: BTreeSet<String>,
    /// Baltík gets everywhere on foot.
    pub(super) only_walks: bool,
    pub(super) wipes: bool,
    /// It does nothing but show a scene or a bank, so making that is the task.
    pub(super) only_shows: bool,
    /// `None` if an edition does not say. It is empty if the runs leave too much unplayed to tell.
    pub(super) usages: Option<Usages>,
}

impl Conduct {
    /// As far as a program's text tells.
    pub(super) fn of(outline: &Outline) -> Self {
        let topics = ["wizard", "grid", "drawing", "sprites", "turtles"];
        let commands = TOPICS.iter().filter(|(topic, _)| topics.contains(topic));
        let working: Vec<_> = commands
            .flat_map(|(_, commands)| *commands)
            .filter(|command| command.gives != Gives::Value)
            .map(|command| command.id)
            .filter(|word| !WIPING_WORDS.contains(word) && !SETTING_WORDS.contains(word))
            .collect();
        Self {
            only_walks: outline.has_any(&["step"]) && !outline.has_any(&["jump"]),
            wipes: outline.has_any(&WIPING_WORDS),
            only_shows: outline.has_any(&["scene", "show_bank"]) && !outline.has_any(&working),
            ..Self::default()
        }
    }
}
