//! Tells a pupil what is wrong with her own program, where that can be told: the kind of mistake,
//! and the first statement from which her run went wrong.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64;

use super::manifest::Kind;
use super::marking::{Condition, Examiner, Mark, Marks};
use crate::core::bank::{Cell, ItemId};
use crate::core::judging::outline::{Life, Line, Role};
use crate::core::locale::{Keyword, Message, Words};
use crate::core::run::Pose;
use crate::core::script::{self, Script, highlight};
use crate::project::Bundle;
use crate::project::debug::{Deed, Doing, Moment, Trace, Tracer};
use crate::system::Turn;

/// How many programs that differ from hers in one word are marked.
const MOST_TRIALS: usize = 24;

#[derive(Clone, Debug, Default)]
pub(crate) struct Advice {
    /// With the byte of the statement that it is about, if it is about one.
    pub(crate) mistake: Option<(Message, Option<usize>)>,
    /// In the run of the evidence, and the statement's byte.
    pub(crate) first_wrong: Option<(Moment, usize)>,
    pub(crate) is_right: bool,
}

/// One word of a statement replaced, and what it means if that earns more.
struct Trial {
    statement: usize,
    word: Range<usize>,
    replacement: String,
    meaning: &'static str,
}

/// Advice in the making.
pub(crate) struct Adviser {
    bundle: Bundle,
    points: u32,
    trials: Vec<Trial>,
    advice: Advice,
}

fn first_reason(marks: &Marks) -> Option<&Message> {
    marks
        .parts
        .iter()
        .find_map(|mark| if let Mark::Failed(reason, _) = mark { Some(reason) } else { None })
}

fn trials(script: &Script, line: &Line) -> Vec<Trial> {
    let (text, words) = (
        script.source()[line.start..].lines().next().unwrap_or_default(),
        Words::of(script.language()),
    );
    let mut pieces = highlight(text, script.language());
    pieces.retain(|(_, role)| *role != script::Role::Comment);
    let trial = |word: &Range<usize>, replacement: String, meaning| Trial {
        statement: line.start,
        word: line.start + word.start..line.start + word.end,
        replacement,
        meaning,
    };
    match &pieces[..] {
        [(word, _)] if line.has_any(&["left", "right"]) => {
            vec![trial(
                word,
                words.spell(if line.has_any(&["left"]) { "right" } else { "left" }).to_owned(),
                "advice-other-way",
            )]
        }
        [_, (word, _)] if line.has(Keyword::Repeat) || line.has_any(&["step"]) => {
            let meanings = if line.has(Keyword::Repeat) {
                ["advice-few-passes", "advice-many-passes"]
            } else {
                ["advice-few-steps", "advice-many-steps"]
            };
            let counts = text[word.clone()]
                .parse::<i32>()
                .into_iter()
                .flat_map(|count| [1, -1].map(|more| i64::from(count) + more));
            counts
                .zip(meanings)
                .map(|(count, meaning)| trial(word, count.to_string(), meaning))
                .collect()
        }
        _ => Vec::new(),
    }
}

/// A mistake that the program's text, or the first reason, shows at once.
fn plain_mistake(
    script: &Script,
    lines: &[Line],
    reason: &Message,
    model_erases: bool,
) -> Option<(Message, Option<usize>)> {
    let empty = |wanted: fn(&Line) -> bool| {
        lines.iter().enumerate().find(|(at, line)| wanted(line) && line.next == at + 1)
    };
    let is_erased = reason.number("found_item") == Some(ItemId::EMPTY.number().into())
        && script.uses("erase")
        && !model_erases;
    let in_a_row = |count, id| {
        let is_alike = |row: &&[Line]| {
            row.iter().all(|line| {
                line.has_any(&[id]) && (line.guard, line.helper) == (row[0].guard, row[0].helper)
            })
        };
        lines.windows(count).find(is_alike).map(|row| &row[0])
    };
    let (id, line) = match empty(|line| line.role == Role::Loop(Life::Finite)) {
        Some((_, line)) => ("advice-empty-loop", Some(line)),
        None if reason.id() == "mark-too-long" => ("advice-join-steps", Some(in_a_row(3, "step")?)),
        None if in_a_row(2, "conjure").is_some() => ("advice-same-cell", in_a_row(2, "conjure")),
        None if is_erased => ("advice-eraser", lines.iter().find(|line| line.has_any(&["erase"]))),
        None => {
            let helper = lines
                .iter()
                .find(|line| line.has(Keyword::Helper))
                .filter(|_| !script.uses("helper"));
            ("advice-uncalled", Some(helper?))
        }
    };
    let message =
        Message::new(id).with("item", reason.number("wanted_item").unwrap_or(0).to_string());
    Some((message, line.map(|line| line.start)))
}

/// Baltík's pose and the changed cells, at the start and after each deed.
fn states(trace: &Trace) -> Vec<(Pose, u64)> {
    let (mut state, mut cells) = ((trace.start.wizard.pose(), 0_u64), BTreeMap::new());
    let hash = |cell: Cell, item: ItemId| {
        xxh3_64(&[cell.x() as u32, cell.y() as u32, item.number()].map(u32::to_le_bytes).concat())
    };
    let after = trace.deeds.iter().map(|deed| {
        match deed.what {
            Doing::Pose(pose) => state.0 = pose,
            Doing::Item(cell, item) => {
                let old =
                    cells.insert((cell.x(), cell.y()), item).unwrap_or(trace.start.item(cell));
                state.1 ^= hash(cell, old) ^ hash(cell, item);
            }
            Doing::Line(_) => {}
        }
        state
    });
    [(trace.start.wizard.pose(), 0)].into_iter().chain(after).collect()
}

/// The deed with which she left the model's way for good, unless she got on by a way of her own.
fn straying<'a>(own: &'a Trace, model: &Trace) -> Option<&'a Deed> {
    let key = |((cell, facing), cells): (Pose, u64)| (cell.x(), cell.y(), facing.id(), cells);
    let way = BTreeSet::from_iter(states(model).into_iter().map(key));
    let left = states(own).into_iter().rposition(|state| way.contains(&key(state)))?;
    let is_right = |deed: &Deed| match deed.what {
        Doing::Item(cell, item) => item == model.stage.item(cell) && item != model.start.item(cell),
        Doing::Pose((cell, _)) => {
            cell == model.stage.wizard.cell && cell != model.start.wizard.cell
        }
        Doing::Line(_) => false,
    };
    let builds = model.deeds.iter().any(|deed| matches!(deed.what, Doing::Item(..)));
    // In building there are many ways, so one that has only just begun is not wrong yet.
    own.deeds.get(left).filter(|_| !own.deeds[left..].iter().any(is_right) && (left > 0 || !builds))
}

impl Examiner {
    /// A pupils' edition has no `solution`, and then only a wrong item or line is traced.
    fn first_wrong(
        &self,
        bundle: &Bundle,
        solution: Option<Bundle>,
        marks: &Marks,
    ) -> Option<(Moment, usize)> {
        let (evidence, reason) = (marks.evidence.as_ref()?, first_reason(marks)?);
        let case = &self.cases[evidence.case];
        let run = self.setup_of(bundle.clone(), evidence, self.language).ok()?.start(case.seed);
        let own = Tracer::new(run, &evidence.recording).finish();
        if marks.condition == Condition::Crashed {
            return own.last;
        }
        let line = reason
            .number("line")
            .filter(|_| matches!(reason.innermost_id(), "mark-line" | "mark-line-extra"));
        let wanted = self.expected[evidence.case]
            .checkpoints
            .last()
            .filter(|_| reason.number("found_item").is_some());
        let blamed = evidence.cell.map(|cell| own.stage.item(cell));
        let is_wrong = |deed: &&Deed| match deed.what {
            Doing::Line(index) => line == Some(index as i64 + 1),
            Doing::Item(cell, item) => {
                let wanted = wanted.and_then(|end| end.cells.get(end.grid.place(cell)?));
                Some(item) == blamed
                    && own.stage.item(cell) == item
                    && wanted.is_some_and(|wanted| *wanted != item)
            }
            Doing::Pose(_) => false,
        };
        // A game's way depends on its input, which the model has not had.
        let model = solution
            .filter(|_| evidence.recording.events.is_empty())
            .and_then(|it| case.setup(it, self.language).ok());
        let model = model.map(|setup| Tracer::new(setup.start(case.seed), &case.input).finish());
        let found =
            [own.deeds.iter().find(is_wrong), model.and_then(|model| straying(&own, &model))];
        found.into_iter().flatten().map(|deed| (deed.moment, deed.byte)).min()
    }

    pub(crate) fn adviser(
        &self,
        bundle: Bundle,
        solution: Option<Bundle>,
        marks: &Marks,
    ) -> Adviser {
        let points = marks.points(&self.manifest);
        let mut adviser = Adviser {
            bundle: self.furnish(bundle),
            points,
            trials: Vec::new(),
            advice: Advice::default(),
        };
        let is_open = self.manifest.kind != Kind::Predict && marks.condition <= Condition::Crashed;
        let Some(reason) = first_reason(marks).filter(|_| is_open) else {
            adviser.advice.is_right = is_open;
            return adviser;
        };
        let script = adviser.bundle.script(&[]);
        let lines = script.outline().lines;
        adviser.advice = Advice {
            mistake: plain_mistake(
                &script,
                &lines,
                reason,
                self.manifest.palette.contains(&"erase") && self.changed_items().is_empty(),
            ),
            first_wrong: self.first_wrong(&adviser.bundle, solution, marks),
            is_right: false,
        };
        // In an exercise to mend, finding the word is the whole task.
        if adviser.advice.mistake.is_none() && self.manifest.kind == Kind::Build {
            adviser.trials =
                lines.iter().flat_map(|line| trials(&script, line)).take(MOST_TRIALS).collect();
            adviser.trials.reverse();
        }
        adviser
    }
}

impl Adviser {
    /// Goes on for a turn. Of the words that would earn more, the one that earns most is named.
    pub(crate) fn work(&mut self, examiner: &Examiner, turn: &Turn<'_>) -> Option<Advice> {
        while let Some(trial) = self.trials.pop() {
            let mut source = self.bundle.source.clone();
            source.replace_range(trial.word, &trial.replacement);
            let marks = examiner.mark(Bundle { source, ..self.bundle.clone() });
            // A turn that is flipped may earn a point by chance.
            let is_telling = trial.meaning != "advice-other-way" || marks.all_pass();
            if is_telling && marks.points(&examiner.manifest) > self.points {
                self.points = marks.points(&examiner.manifest);
                self.advice.mistake = Some((Message::new(trial.meaning), Some(trial.statement)));
            }
            if marks.all_pass() {
                break;
            } else if turn.is_over() {
                return None;
            }
        }
        Some(self.advice.clone())
    }
}
