//! Watches a judged run between its statements, and notes what it does and by what means.

mod credit;
mod tally;
mod trail;

pub(crate) use tally::{Output, Share};

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Construct;
use super::outline::{Life, Line, Outline, Request, Role};
use crate::core::bank::ItemId;
use crate::core::canvas::Canvas;
use crate::core::locale::Keyword;
use crate::core::run::{Action, Pose, Run, TaskId};
use crate::core::source::FileId;
use crate::core::stage::Stage;
use credit::Follower;
use trail::Trail;

/// The most actions that wait to be read.
pub(crate) const MOST_ACTIONS: usize = 100_000;

/// A larger backdrop is not kept, which bounds the memory.
const LARGEST_BACKDROP: u64 = 1 << 21;

#[derive(Clone, Debug)]
pub(crate) struct Witness {
    trail: Trail,
    followers: Vec<Follower>,
    /// Those that nobody has read yet; `None` once there have been too many.
    actions: Option<Vec<Action>>,
    steps: u64,
    /// How many steps, turns and spells there have been.
    pub(super) paced_actions: u64,
    /// The names of the scenes that have been opened.
    pub(crate) scenes: BTreeSet<String>,
    /// The picture as the start or the last scene left it.
    pub(crate) backdrop: Option<Arc<Canvas>>,
    /// The bytes of the source at the first jump, and at the first one that left a cell out.
    pub(crate) jump: Option<usize>,
    pub(crate) far_jump: Option<usize>,
    /// The byte at the last wipe, and for each cell whether it is still as that left it.
    pub(crate) wipe: Option<(usize, Vec<bool>)>,
    /// How many lines had been printed when only the closing was left.
    pub(crate) printed_before_closing: Option<usize>,
    /// The printed lines, by their indices, that were fixed texts just before a request.
    pub(crate) lead_ins: BTreeMap<usize, Request>,
}

/// What a word of the language, or a construct, has done in a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Usage {
    pub(crate) has_run: bool,
    /// For each [`Output`]. Only a construct has any.
    pub(crate) shares: [Share; 6],
}

impl Usage {
    pub(crate) fn add(&mut self, other: &Self) {
        self.has_run |= other.has_run;
        for (share, other) in self.shares.iter_mut().zip(other.shares) {
            share.own = share.own.saturating_add(other.own);
            share.all = share.all.saturating_add(other.all);
        }
    }

    pub(crate) fn share(&self, output: Output) -> Share {
        self.shares[output as usize]
    }

    /// Whether anything that the run has left is its doing.
    pub(crate) fn has_worked(&self) -> bool {
        self.shares.iter().any(|share| share.own > 0)
    }
}

impl Witness {
    /// It finds the shares of the constructs among `words`.
    pub(super) fn new(outline: Arc<Outline>, words: &[&'static str], stage: &Stage) -> Self {
        let trail = Trail::new(outline);
        let constructs = words.iter().filter_map(|word| Construct::named(word));
        Self {
            followers: constructs.map(|one| Follower::new(one, &trail, stage)).collect(),
            trail,
            actions: Some(Vec::new()),
            steps: stage.wizard.steps,
            paced_actions: 0,
            scenes: BTreeSet::new(),
            backdrop: stage.background_within(LARGEST_BACKDROP),
            jump: None,
            far_jump: None,
            wipe: None,
            printed_before_closing: None,
            lead_ins: BTreeMap::new(),
        }
    }

    /// Catches up with a run that has stopped at a statement or at the end of a frame, and tells
    /// `stepped` of each step.
    pub(super) fn observe(&mut self, run: &mut Run, mut stepped: impl FnMut(Pose)) {
        for action in run.take_actions() {
            self.note(action, run.stage());
        }
        let stage = run.stage();
        let count = stage.wizard.steps - std::mem::replace(&mut self.steps, stage.wizard.steps);
        if count > 0 {
            for cell in stage.wizard.last_cells(count as usize) {
                stepped((cell, stage.wizard.facing));
                self.note(Action::Step((cell, stage.wizard.facing)), stage);
            }
        }
        // What happens in a used file counts as the doing of the line that has called it.
        let task =
            run.task(None).filter(|task| run.is_mid_frame() && task.place.file() == FileId::MAIN);
        if let Some((task, line)) =
            task.and_then(|it| Some((it, self.trail.outline.line_at(it.place.start())?)))
        {
            self.trail.switch(task.id, run);
            self.trail.reach(line, task.depth);
            self.followers.iter_mut().for_each(|follower| follower.follow(&self.trail, stage));
            let line = &self.trail.outline.lines[line];
            if let Some(request) = line.leads_to.filter(|_| line.has_any(&["print"])) {
                self.lead_ins.insert(stage.console.printed_count(), request);
            }
            if self.is_closing() {
                self.printed_before_closing.get_or_insert(stage.console.printed_count());
            }
        }
    }

    fn note(&mut self, action: Action, stage: &Stage) {
        let byte = self.trail.line().map_or(0, |line| line.start);
        match &action {
            Action::Step((cell, _)) => {
                self.followers.iter_mut().for_each(|follower| follower.tally.step(*cell));
            }
            Action::Turn(_) => {}
            Action::Jump(from, (to, _)) => {
                let is_far = from.x().abs_diff(to.x()) + from.y().abs_diff(to.y()) > 1;
                self.jump.get_or_insert(byte);
                self.far_jump = self.far_jump.or(is_far.then_some(byte));
            }
            Action::Conjure(cell, _) | Action::Put(cell, _) => {
                self.wipe.iter_mut().for_each(|(_, wiped)| {
                    stage
                        .grid()
                        .place(*cell)
                        .and_then(|it| wiped.get_mut(it))
                        .into_iter()
                        .for_each(|it| *it = false)
                });
            }
            Action::Scene(name, _) => {
                self.wipe = name.is_none().then(|| (byte, vec![true; stage.cells().len()]));
                self.backdrop = stage.background_within(LARGEST_BACKDROP);
                self.scenes.extend(name.clone());
            }
        }
        self.paced_actions += u64::from(action.is_paced());
        self.actions.take_if(|actions| actions.len() == MOST_ACTIONS);
        self.actions.iter_mut().for_each(|actions| actions.push(action.clone()));
    }

    /// The actions since they were last taken, unless there have been too many to keep.
    pub(crate) fn take_actions(&mut self) -> Option<Vec<Action>> {
        self.actions.as_mut().map(std::mem::take)
    }

    /// Whether the line of the outline with this index has run.
    pub(crate) fn has_reached(&self, line: usize) -> bool {
        self.trail.visits[line] > 0
    }

    pub(super) fn statements(&self) -> u64 {
        self.trail.statements
    }

    pub(super) fn line(&self) -> Option<&Line> {
        self.trail.line()
    }

    /// The first line of the loop that has just come to the end of a pass.
    pub(super) fn ended_pass(&self) -> Option<&Line> {
        self.trail.ended_pass()
    }

    pub(super) fn is_in_lasting_loop(&self) -> bool {
        self.trail.is_in_lasting_loop()
    }

    pub(super) fn is_closing(&self) -> bool {
        self.line().is_some_and(|line| line.is_closing)
    }

    /// Whether the program only waits to be let go on, by a wait that it does not come back to.
    pub(super) fn is_pausing(&self, is_starved: bool) -> bool {
        let is_waiting = match self.trail.loops[..] {
            [] => is_starved && self.line().is_some_and(|line| line.role == Role::Pause),
            [only] => {
                self.trail.outline.lines[only.line].role == Role::Loop(Life::Waiting)
                    && (is_starved || only.is_repeating)
            }
            _ => false,
        };
        // An event's wait belongs to the game, however little Baltík has done before it.
        is_waiting && !self.is_closing() && self.trail.task == TaskId::default()
    }

    /// Whether no line of the top level comes after the statement that is running.
    pub(super) fn is_in_last_statement(&self) -> bool {
        let lines = &self.trail.outline.lines;
        self.trail.calls.first().is_none_or(|call| {
            let after = &lines[lines[call.line].next..];
            after.iter().all(|line| line.helper.is_some() || line.is_closing)
        })
    }

    pub(super) fn usage(&mut self, word: &str, stage: &Stage, goal: Option<&[ItemId]>) -> Usage {
        let (construct, keyword) = (Construct::named(word), Keyword::with_id(word));
        if let Some(follower) =
            self.followers.iter_mut().find(|one| Some(one.construct) == construct)
        {
            return Usage { has_run: follower.has_run, shares: follower.tally.shares(stage, goal) };
        }
        let mut lines = self.trail.outline.lines.iter().zip(&self.trail.visits);
        let has_run = lines.any(|(line, visits)| {
            (*visits > 0 || line.role == Role::Definition)
                && keyword.map_or_else(|| line.has_any(&[word]), |keyword| line.has(keyword))
        });
        Usage { has_run, ..Usage::default() }
    }
}
