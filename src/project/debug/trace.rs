//! Plays a program silently and within a budget, and notes what each statement does.

use std::ops::Range;

use super::timeline::{Cursor, Moment};
use crate::core::bank::{Cell, ItemId};
use crate::core::canvas::{Canvas, Rect};
use crate::core::run::{Action, Event, Key, Pause, Pose, Recording, Replay, Run, Stride, TaskId};
use crate::core::script::Caret;
use crate::core::source::FileId;
use crate::core::stage::Stage;
use crate::system::Turn;

/// A trace ends after this many statements and frames, or this much work. Every lesson takes less.
const MOST_STRIDES: u32 = 60_000;
const MOST_WORK: u64 = 400_000;

/// How many runs of the pointed statements are looked at in the picture, and how large that may be.
const MOST_LOOKS: usize = 8;
const LARGEST_LOOK: u64 = 1 << 19;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doing {
    /// Baltík has stepped, turned or jumped to this.
    Pose(Pose),
    Item(Cell, ItemId),
    /// The printed line with this index.
    Line(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Deed {
    pub(crate) what: Doing,
    /// Just before its statement, and the byte of the main file where that is.
    pub(crate) moment: Moment,
    pub(crate) byte: usize,
    pub(crate) is_pointed: bool,
    pub(crate) is_before_caret: bool,
}

pub(crate) struct Trace {
    pub(crate) start: Stage,
    pub(crate) deeds: Vec<Deed>,
    /// As it was when the run came to the caret, or else at the end.
    pub(crate) stage: Stage,
    /// Where the pointed statements have changed the picture other than by a deed.
    pub(crate) changed: Vec<Rect>,
    /// The last statement that was begun.
    pub(crate) last: Option<(Moment, usize)>,
}

pub(crate) struct Tracer {
    cursor: Cursor,
    replay: Replay,
    strides: u32,
    trace: Trace,
    /// Until the run has come to it, with the task and depth at which its block was entered.
    caret: Option<(Caret, Option<(TaskId, usize)>)>,
    has_caret_stage: bool,
    pointed: Range<usize>,
    /// The task and depth of the pointed statement that is running, which covers the helpers that it calls.
    inside: Option<(TaskId, usize)>,
    /// The picture before it, and how many deeds there were.
    before: Option<(Canvas, usize)>,
    looks: usize,
    /// Baltík's steps and the printed lines that have been noted.
    noted: (u64, usize),
}

/// What holds all the pixels in which two pictures of one size differ.
fn difference(one: &Canvas, other: &Canvas) -> Option<Rect> {
    let pairs = (0..).zip(one.pixels().iter().zip(other.pixels()));
    let changed = pairs.filter(|(_, (one, other))| one != other);
    changed.map(|(at, _)| Rect::new(at % one.width(), at / one.width(), 1, 1)).reduce(Rect::union)
}

impl Tracer {
    pub(crate) fn new(mut run: Run, input: &Recording) -> Self {
        run.log_actions();
        let start = run.stage().clone();
        Self {
            noted: (start.wizard.steps, start.console.printed_count()),
            trace: Trace {
                stage: start.clone(),
                start,
                deeds: Vec::new(),
                changed: Vec::new(),
                last: None,
            },
            cursor: Cursor::new(run),
            replay: Replay::new(input),
            strides: 0,
            caret: None,
            has_caret_stage: false,
            pointed: 0..0,
            inside: None,
            before: None,
            looks: 0,
        }
    }

    /// `pointed` are the bytes of the statements whose doing is to be told apart.
    pub(crate) fn minding(self, caret: Option<Caret>, pointed: Range<usize>) -> Self {
        Self { caret: caret.map(|caret| (caret, None)), pointed, ..self }
    }

    /// Goes on for a turn, and says whether it has come to the end.
    pub(crate) fn work(&mut self, turn: &Turn<'_>) -> bool {
        while self.stride() {
            if self.strides.is_multiple_of(64) && turn.is_over() {
                return false;
            }
        }
        true
    }

    pub(crate) fn finish(mut self) -> Trace {
        while self.stride() {}
        self.look();
        if !self.has_caret_stage {
            self.trace.stage = self.cursor.run.stage().clone();
        }
        self.trace
    }

    fn stride(&mut self) -> bool {
        let run = &self.cursor.run;
        if run.is_over()
            || self.strides >= MOST_STRIDES
            || run.work() > MOST_WORK
            || !run.is_mid_frame() && !self.open_frame()
        {
            return false;
        }
        self.cursor.run.proceed(Stride::Statement);
        self.cursor.stops += 1;
        self.strides += 1;
        self.note_deeds();
        self.note_statement();
        true
    }

    /// Leaps over the frames in which it only waits, and says whether there is a next one to run.
    fn open_frame(&mut self) -> bool {
        let (run, mut events) = (&mut self.cursor.run, Vec::new());
        let last = self.replay.next_frame().or(self.replay.end).unwrap_or(u64::MAX);
        let room = last.saturating_sub(run.frame() + 1).min(1 << 20);
        match run.pause() {
            _ if self.replay.end.is_some_and(|end| run.frame() >= end)
                || run.request().is_some() =>
            {
                return false;
            }
            Pause::Frames(frames) => run.leap(frames.min(room)),
            _ if last != u64::MAX => {}
            Pause::Pace => events.extend(Event::tap(Key::Letter(' '))),
            Pause::Input | Pause::Watching => return false,
        }
        events.extend(self.replay.due(run.frame() + 1));
        run.begin_frame(&events);
        self.cursor.stops = 0;
        true
    }

    fn note_deeds(&mut self) {
        let actions = self.cursor.run.take_actions();
        let stage = self.cursor.run.stage();
        let (steps, lines) =
            std::mem::replace(&mut self.noted, (stage.wizard.steps, stage.console.printed_count()));
        let walked = stage.wizard.last_cells(self.noted.0.saturating_sub(steps) as usize);
        let walked = walked.into_iter().map(|cell| Doing::Pose((cell, stage.wizard.facing)));
        let acted = actions.into_iter().map(|action| match action {
            Action::Step(pose)
            | Action::Turn(pose)
            | Action::Jump(_, pose)
            | Action::Scene(_, pose) => Doing::Pose(pose),
            Action::Conjure(cell, item) | Action::Put(cell, item) => Doing::Item(cell, item),
        });
        let Some((moment, byte)) = self.trace.last else { return };
        let (is_pointed, is_before_caret) = (self.inside.is_some(), !self.has_caret_stage);
        let all = walked.chain(acted).chain((lines..self.noted.1).map(Doing::Line));
        self.trace.deeds.extend(all.map(|what| Deed {
            what,
            moment,
            byte,
            is_pointed,
            is_before_caret,
        }));
    }

    fn note_statement(&mut self) {
        let run = &self.cursor.run;
        let Some(task) =
            run.task(None).filter(|task| run.is_mid_frame() && task.place.file() == FileId::MAIN)
        else {
            return;
        };
        let (byte, here) = (task.place.start(), (task.id, task.depth));
        let is_within = |outer: Option<(TaskId, usize)>| {
            outer.is_some_and(|(id, depth)| id == task.id && depth < task.depth)
        };
        self.trace.last = Some((self.cursor.moment(), byte));
        if let Some((caret, entered)) =
            self.caret.as_mut().filter(|(_, entered)| !is_within(*entered))
        {
            let is_in_block = caret.body.contains(&byte)
                && (caret.header.is_some() || here == Default::default());
            let has_left = caret.header.is_some()
                && !is_in_block
                && entered.is_some_and(|(id, _)| id == task.id);
            if has_left || is_in_block && byte >= caret.byte {
                (self.trace.stage, self.has_caret_stage, self.caret) =
                    (run.stage().clone(), true, None);
            } else if is_in_block
                || caret.is_empty
                    && caret.header.is_some_and(|it| (it..caret.body.start).contains(&byte))
            {
                *entered = Some(here);
            }
        }
        if !is_within(self.inside) {
            self.look();
            self.inside = self.pointed.contains(&byte).then_some(here);
            let stage = self.cursor.run.stage();
            if self.inside.is_some()
                && self.looks < MOST_LOOKS
                && stage.view().area() <= LARGEST_LOOK
            {
                (self.before, self.looks) =
                    (Some((stage.compose(false), self.trace.deeds.len())), self.looks + 1);
            }
        }
    }

    /// After a pointed statement that has done no deed, the picture tells what it has done.
    fn look(&mut self) {
        let before = self.before.take().filter(|(_, deeds)| *deeds == self.trace.deeds.len());
        self.trace.changed.extend(
            before.and_then(|(before, _)| {
                difference(&before, &self.cursor.run.stage().compose(false))
            }),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::setup;
    use super::*;
    use crate::core::bank::Assets;
    use crate::core::script::Script;

    /// The caret is at the `|`, and the pointed statement starts at the `^`.
    fn trace(marked: &str) -> Trace {
        let source = marked.replace(['|', '^'], " ");
        let caret =
            marked.find('|').map(|byte| Script::new(&source, &Assets::default(), &[]).caret(byte));
        let pointed = marked
            .find('^')
            .map_or(0..0, |byte| byte..byte + marked[byte..].lines().next().unwrap().len());
        Tracer::new(setup(&source).start(0), &Recording::default()).minding(caret, pointed).finish()
    }

    #[test]
    fn the_stage_is_as_the_run_first_has_it_at_the_caret() {
        for (marked, column) in [
            ("|step\nstep", 0),
            ("step|\nstep", 1),
            ("step\nstep|", 2),
            ("repeat 5\nstep|\nend\nstep", 1),
            ("repeat 5\nstep\nend|\nstep", 5),
            ("step\nrepeat 5|\nend\nstep", 1),
            ("two\ntwo|\ntwo\nhelper two\nstep 2\nend", 4),
            ("step\ntwo\ntwo\nhelper two\nstep 2|\nend", 3),
            ("repeat 2\ntwo|\nend\nhelper two\nstep 2\nend", 2),
            ("if false\nleft|\nend\nspeed 0\nstep 3\nwait 3600 s\nstep", 4),
        ] {
            assert_eq!(trace(marked).stage.wizard.cell.x(), column, "{marked}");
        }
    }

    #[test]
    fn a_pointed_call_has_its_helpers_deeds_and_a_drawing_its_place() {
        let deeds = trace("step\n^wall\nstep\nhelper wall\nconjure 2\nstep\nend").deeds;
        assert_eq!(
            Vec::from_iter(deeds.iter().map(|deed| deed.is_pointed)),
            [false, true, true, false]
        );
        assert_eq!(
            trace("dot 5, 5\n^filled_rectangle 40, 30, 20, 10").changed,
            [Rect::new(40, 30, 20, 10)]
        );
    }

    #[test]
    fn an_endless_program_and_one_that_waits_have_an_end() {
        assert!(trace("repeat forever\nleft\nend").deeds.len() > 100);
        assert_eq!(trace("step\nwait_key\nstep").deeds.len(), 1);
    }
}
