//! Ways to another moment of a run. One may be long, so each is made in small steps.

use super::timeline::{Cursor, Moment, Timeline};
use crate::core::bank::Cell;
use crate::core::run::{Run, Stride, TaskId};

pub(super) enum Seek {
    To(Moment),
    Back(Box<Search>),
}

#[derive(Clone, Copy)]
pub(super) enum Sought {
    /// A statement of a task inside at most this many helper calls, or any before the task began.
    Statement { deepest: usize, task: Option<TaskId> },
    /// The statement that changed a cell's item.
    Change(Cell),
}

/// Looks for the latest match before a moment, by replaying from ever earlier snapshots.
pub(super) struct Search {
    sought: Sought,
    from: Moment,
    before: Moment,
    scout: Cursor,
    last_statement: Option<Moment>,
    found: Option<Found>,
}

#[derive(Clone, Copy)]
enum Found {
    At(Moment),
    /// A change that no statement since the snapshot made: a spell that began earlier has landed.
    StatementBefore(Moment),
}

pub(super) enum Progress {
    Going,
    Arrived,
    NotFound(Sought),
}

impl Seek {
    pub(super) fn back(sought: Sought, before: Moment, timeline: &Timeline) -> Self {
        let scout = timeline.cursor_at_or_before(before.frame.saturating_sub(1));
        Self::Back(Box::new(Search {
            sought,
            from: scout.moment(),
            before,
            scout,
            last_statement: None,
            found: None,
        }))
    }

    pub(super) fn step(&mut self, cursor: &mut Cursor, timeline: &mut Timeline) -> Progress {
        let search = match self {
            Self::To(goal) => return step_towards(*goal, cursor, timeline),
            Self::Back(search) => search,
        };
        if search.scout.moment() < search.before && !search.scout.run.is_over() {
            search.step(timeline);
            return Progress::Going;
        }
        *self = match search.found {
            Some(Found::At(moment)) => Self::To(moment),
            Some(Found::StatementBefore(moment)) => {
                Self::back(Sought::Statement { deepest: usize::MAX, task: None }, moment, timeline)
            }
            None if search.from.frame == 0 => return Progress::NotFound(search.sought),
            None => Self::back(search.sought, search.from, timeline),
        };
        Progress::Going
    }

    /// The share of the way that is behind, from 0 to 1.
    pub(super) fn share(&self, cursor: &Cursor) -> f64 {
        match self {
            Self::To(goal) => cursor.run.frame() as f64 / goal.frame.max(1) as f64,
            Self::Back(search) => {
                1.0 - search.before.frame as f64 / cursor.run.frame().max(1) as f64
            }
        }
        .clamp(0.0, 1.0)
    }
}

fn step_towards(goal: Moment, cursor: &mut Cursor, timeline: &mut Timeline) -> Progress {
    let whole = goal.last_whole_frame();
    if cursor.moment() > goal || timeline.history.latest_frame(whole) > cursor.run.frame() {
        *cursor = timeline.cursor_at_or_before(whole);
    } else if cursor.moment() == goal || cursor.run.is_over() {
        return Progress::Arrived;
    } else {
        let is_in_goal_frame = cursor.moment() >= Moment::end_of(whole);
        timeline.advance(cursor, if is_in_goal_frame { Stride::Statement } else { Stride::Frame });
    }
    Progress::Going
}

impl Sought {
    fn is_at(self, run: &Run) -> bool {
        let (Self::Statement { deepest, task }, Some(now)) = (self, run.task(None)) else {
            return false;
        };
        match task.filter(|task| *task != now.id) {
            _ if now.is_retrying => false,
            None => now.depth <= deepest,
            other => run.task(other).is_none(),
        }
    }
}

impl Search {
    fn step(&mut self, timeline: &mut Timeline) {
        let watched = |scout: &Cursor, sought| match sought {
            Sought::Change(cell) => Some(scout.run.stage().item(cell)),
            Sought::Statement { .. } => None,
        };
        let old = watched(&self.scout, self.sought);
        timeline.advance(&mut self.scout, Stride::Statement);
        let (moment, run) = (self.scout.moment(), &self.scout.run);
        if watched(&self.scout, self.sought) != old {
            self.found =
                Some(self.last_statement.map_or(Found::StatementBefore(moment), Found::At));
        }
        if moment.is_statement() && moment < self.before {
            self.last_statement = Some(moment);
            if self.sought.is_at(run) {
                self.found = Some(Found::At(moment));
            }
        }
    }
}
