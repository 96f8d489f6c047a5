//! What can go wrong while a program runs.

use super::heap::MEMORY_LIMIT;
use crate::core::bank::{Assets, DATA_ENDINGS, Scene};
use crate::core::locale::{Language, Message, problems};
use crate::core::sound::{Clip, Effect, SOUND_ENDINGS, Tune};

/// How many letters of a program's own text an error keeps.
const LONGEST_REASON: usize = 10_000;

problems! {
    /// An error that ends a run. `found` describes a value, such as `the text "a"`.
    enum RunProblem {
        Failed { reason: String } = "run-failed",
        NotCheck = "run-not-check",
        NothingHappens = "run-nothing-happens",
        Unset { name: String } = "run-unset",
        Operands { operator: String, left: Message, right: Message } = "run-operands",
        Unordered { left: Message, right: Message } = "run-unordered",
        TextForNumber { found: Message, convert: String } = "run-text-for-number",
        AddOrJoin { found: Message, add: String, join: String } = "run-add-or-join",
        AddsToList { append: String } = "run-adds-to-list",
        UnusedValue { name: String, print: String } = "check-unused-value",
        NotNumber { found: Message } = "run-not-number",
        NotWhole { found: Message } = "run-not-whole",
        NotCondition { found: Message } = "run-not-condition",
        DivisionByZero = "run-division-by-zero",
        Overflow = "run-overflow",
        NoResult { command: String } = "run-no-result",
        ZeroStride = "run-zero-stride",
        NotSequence { found: Message } = "run-not-sequence",
        NotChangeable { found: Message } = "run-not-changeable",
        Index { index: i64, last: usize } = "run-index",
        NegativeIndex { index: i64, length: String } = "run-negative-index",
        Empty = "run-empty",
        NotObject { found: Message, member: String } = "run-not-object",
        NoMember { class: String, member: String } = "run-no-member",
        NotField { member: String } = "run-not-field",
        NotMethod { member: String } = "run-not-method",
        ArgumentCount { name: String, wanted: usize, given: usize } = "check-argument-count",
        Argument { command: String, parameter: Box<Message>, wanted: Box<Message>, found: Message } = "run-argument",
        NoScene { name: String } = "run-no-scene",
        WrongScene { problem: Message } = "run-wrong-scene",
        Engine { problem: Message } = "gomoku-no-move",
        NoSprite { number: u32, command: String } = "run-no-sprite",
        TooManySprites { limit: u32 } = "run-too-many-sprites",
        RemovedSprite { number: u32, test: String } = "run-removed-sprite",
        TooManyTasks { limit: usize } = "run-too-many-tasks",
        Event { wanted: Box<Message>, found: Message } = "run-event",
        NoKey { key: Message, test: String } = "run-no-key",
        NotKey { found: Message } = "run-not-key",
        NoSound { name: String, known: String } = "run-no-sound",
        NoFile { name: String } = "run-no-file",
        Unreadable { problem: Message } = "run-unreadable",
        NotRememberable { found: Message } = "run-not-rememberable",
        TooMuchRemembered { kilobytes: usize } = "run-too-much-remembered",
        PastBank { first: u32, count: u32 } = "run-past-bank",
        TooManyTurtles { limit: usize } = "run-too-many-turtles",
        TooManyCalls { limit: usize } = "run-too-many-calls",
        TooMuchMemory { megabytes: usize } = "run-too-much-memory",
        TooMuchWork { limit: u64 } = "run-too-much-work",
        TooMuchPrinted { lines: usize, megabytes: usize } = "run-too-much-printed",
    }
}

impl RunProblem {
    pub(super) fn find_scene<'a>(assets: &'a Assets, name: &str) -> Result<&'a Scene, Self> {
        let name: String = name.chars().take(LONGEST_REASON).collect();
        let scene = assets.scene(&name).ok_or(Self::NoScene { name })?;
        scene.as_ref().map_err(|problem| Self::WrongScene { problem: problem.clone() })
    }

    /// A file of the project's wins over a built-in sound of the same name.
    pub(super) fn find_sound(
        assets: &Assets,
        name: &str,
        language: Language,
    ) -> Result<Clip, Self> {
        let name: String = name.chars().take(LONGEST_REASON).collect();
        if let Some(file) = assets.attachment(&name, &SOUND_ENDINGS) {
            return file
                .sound()
                .map(Clip::Recorded)
                .map_err(|problem| Self::Unreadable { problem });
        }
        let known = || Vec::from_iter(Effect::all().map(|effect| effect.name(language))).join(", ");
        Effect::named(&name).map(Clip::Effect).ok_or_else(|| Self::NoSound { name, known: known() })
    }

    pub(super) fn read_tune(text: &str) -> Result<Tune, Self> {
        Tune::parse(text).map_err(|problem| Self::Unreadable { problem })
    }

    pub(super) fn read_file(assets: &Assets, name: &str) -> Result<String, Self> {
        let name: String = name.chars().take(LONGEST_REASON).collect();
        let file = assets.attachment(&name, &DATA_ENDINGS).ok_or(Self::NoFile { name })?;
        file.text().map_err(|problem| Self::Unreadable { problem })
    }

    pub(super) fn failed(reason: &str) -> Self {
        Self::Failed { reason: reason.chars().take(LONGEST_REASON).collect() }
    }

    pub(super) fn memory() -> Self {
        Self::TooMuchMemory { megabytes: MEMORY_LIMIT >> 20 }
    }
}
