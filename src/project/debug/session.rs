//! A run under the debugger: it plays, pauses, steps both ways, and takes the user's input.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::history::History;
use super::live::LiveInput;
use super::number_row::NumberRow;
use super::seek::{Progress, Seek, Sought};
use super::timeline::{Cursor, Moment, Timeline};
use crate::core::bank::Cell;
use crate::core::run::{Event, Key, Memory, Recording, Run, Status, Stride, TaskId, TaskView};
use crate::core::source::{FileId, Span};
use crate::core::stage::Tone;
use crate::project::Setup;
use crate::system::{Job, System, Turn};

/// How many steps of a seek or statements of a frame are made between two looks at the clock.
const STEPS_UNTIMED: usize = 4;

pub(crate) struct Session {
    pub(crate) setup: Setup,
    seed: u64,
    /// What the run began with.
    remembered: Memory,
    timeline: Timeline,
    cursor: Cursor,
    mode: Mode,
    input: LiveInput,
    number_row: NumberRow,
    /// The engine at work on the request that is open in the last frame reached.
    engine: Option<Job<Option<Event>>>,
    pub(crate) system: System,
    /// Up to this frame the timeline has all that the engine answers.
    answered_until: u64,
    /// The lines of each file, from 1, before which playing pauses.
    pub(crate) breakpoints: BTreeMap<FileId, BTreeSet<usize>>,
    /// The task that is looked at and stepped. With none, it is the one whose turn it is.
    pub(crate) followed: Option<TaskId>,
    /// A search found nothing that had changed this cell.
    pub(crate) unchanged_cell: Option<Cell>,
    /// The latest sound that playing or stepping on has made, until it is taken. A seek makes none.
    pub(crate) sounded: Option<Tone>,
}

enum Mode {
    Paused,
    Playing,
    /// Playing up to a statement inside at most `deepest` calls, after passing `skipped` of them.
    Stepping {
        deepest: usize,
        skipped: usize,
    },
    Seeking(Seek),
}

/// What a step by statements does with helper calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Into,
    Over,
    Out,
}

impl Session {
    /// A paused session whose first frames will get the events of `input`.
    pub(crate) fn new(system: &System, setup: Setup, seed: u64, input: &Recording) -> Self {
        let run = setup.start(seed).recalling(&input.remembered);
        let events =
            input.events.iter().filter(|(frame, _)| input.end.is_none_or(|end| *frame <= end));
        let events: Vec<_> =
            events.map(|(frame, event)| ((*frame).max(1), event.clone())).collect();
        let length = input.end.or(events.last().map(|(frame, _)| *frame)).unwrap_or(0);
        Self {
            timeline: Timeline {
                events,
                length,
                reached: 0,
                ends_thinking: false,
                history: History::new(&run),
                clock: Arc::clone(&system.clock),
            },
            cursor: Cursor::new(run),
            mode: Mode::Paused,
            input: LiveInput::default(),
            number_row: NumberRow::of(&setup),
            engine: None,
            system: system.clone(),
            answered_until: input.answered_until(),
            breakpoints: BTreeMap::new(),
            followed: None,
            remembered: input.remembered.clone(),
            unchanged_cell: None,
            sounded: None,
            setup,
            seed,
        }
    }

    pub(crate) fn run(&self) -> &Run {
        &self.cursor.run
    }

    /// The last frame of the timeline.
    pub(crate) fn length(&self) -> u64 {
        self.timeline.length
    }

    /// Whether what comes next has already been decided, and will be replayed.
    pub(crate) fn is_in_past(&self) -> bool {
        self.run().frame() < self.timeline.length
    }

    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.mode, Mode::Playing | Mode::Stepping { .. })
    }

    /// How much of a seek or a search is done, from 0 to 1, while one is under way.
    pub(crate) fn progress(&self) -> Option<f64> {
        match &self.mode {
            Mode::Seeking(seek) => Some(seek.share(&self.cursor)),
            _ => None,
        }
    }

    /// The task that is shown.
    pub(crate) fn task(&self) -> Option<TaskView> {
        let followed = self.followed.filter(|_| self.run().fault().is_none());
        self.run().task(followed).or_else(|| self.run().task(None))
    }

    /// The number, from 1, of the line that a place is on in its file.
    pub(crate) fn line_of(&self, place: Span) -> Option<usize> {
        Some(self.setup.listing.as_ref()?.file_with(place.file()).source.line_of(place))
    }

    /// The line that the shown task is running or has failed on.
    pub(crate) fn line(&self) -> Option<usize> {
        self.line_of(self.task()?.place)
    }

    #[cfg(feature = "benchmarks")]
    pub(crate) fn history_bytes(&self) -> usize {
        self.timeline.history.bytes() + self.timeline.events.capacity() * size_of::<(u64, Event)>()
    }

    pub(crate) fn play(&mut self) {
        self.start(Mode::Playing);
    }

    fn start(&mut self, mode: Mode) {
        self.unchanged_cell = None;
        self.mode = if self.run().is_over() && !matches!(mode, Mode::Seeking(_)) {
            Mode::Paused
        } else {
            mode
        };
    }

    pub(crate) fn pause(&mut self) {
        self.mode = Mode::Paused;
    }

    /// Finishes the open frame, or runs the next one, and pauses.
    pub(crate) fn step_frame(&mut self) {
        self.start(Mode::Paused);
        if !self.consult(Duration::ZERO) {
            self.seek(self.run().frame() + 1);
        } else if !self.run().is_over() {
            self.advance(Stride::Frame);
        }
    }

    /// Plays on to a later statement, so that what the present one does can be watched.
    pub(crate) fn step(&mut self, step: Step) {
        if self.setup.listing.is_none() {
            return self.step_frame();
        }
        self.followed = self.task().map(|task| task.id);
        // Before the first frame the first statement is already the one that is pointed at.
        self.start(Mode::Stepping {
            deepest: self.deepest(step),
            skipped: usize::from(
                self.run().frame() == 0
                    && self.task().is_some_and(|it| !it.place.range().is_empty()),
            ),
        });
    }

    pub(crate) fn step_back(&mut self, step: Step) {
        if self.setup.listing.is_none() {
            return self.seek(self.run().frame().saturating_sub(1));
        }
        self.followed = self.task().map(|task| task.id);
        self.search(Sought::Statement { deepest: self.deepest(step), task: self.followed });
    }

    fn deepest(&self, step: Step) -> usize {
        let depth = self.task().map_or(0, |task| task.depth);
        match step {
            Step::Into => usize::MAX,
            Step::Over => depth,
            Step::Out => depth.saturating_sub(1),
        }
    }

    /// Goes to the end of a frame of the timeline, and pauses there.
    pub(crate) fn seek(&mut self, frame: u64) {
        self.start(Mode::Seeking(Seek::To(Moment::end_of(frame.min(self.timeline.length)))));
    }

    /// Goes to a statement that a [`Tracer`](super::Tracer) has met with the same input.
    pub(crate) fn go_to(&mut self, moment: Moment) {
        self.followed = None;
        self.start(Mode::Seeking(Seek::To(moment)));
    }

    /// Goes back to the statement that last changed a cell's item.
    pub(crate) fn find_change(&mut self, cell: Cell) {
        self.followed = None;
        self.search(Sought::Change(cell));
    }

    fn search(&mut self, sought: Sought) {
        self.start(Mode::Seeking(Seek::back(sought, self.cursor.moment(), &self.timeline)));
    }

    /// Takes something that the user did. In the past, a key or a click starts another future.
    pub(crate) fn input(&mut self, event: Event) {
        if self.is_in_past() && matches!(event, Event::Down(_) | Event::Press(..)) {
            self.take_over();
        }
        let is_asking = self.run().stage().console.prompt().is_some();
        let event = match event {
            Event::Down(key) if !is_asking => {
                Event::Down(self.number_row.digit(key).unwrap_or(key))
            }
            Event::Up(key) => Event::Up(self.held_as(key)),
            event => event,
        };
        self.input.push(event, !self.is_in_past() && !self.run().is_over());
    }

    /// Whether the user holds a key that the session has been given.
    pub(crate) fn holds(&self, key: Key) -> bool {
        self.input.holds(self.held_as(key))
    }

    /// What the program was told when a key went down.
    fn held_as(&self, key: Key) -> Key {
        self.number_row.digit(key).filter(|digit| self.input.holds(*digit)).unwrap_or(key)
    }

    /// Whether a key or a click waits for the next frame.
    pub(crate) fn has_unseen_press(&self) -> bool {
        self.input.has_press()
    }

    /// A held key repeats only for a program that waits for one, or its presses would pile up.
    pub(crate) fn wants_repeats(&self) -> bool {
        let waits = self.run().status() == Status::Waiting
            || self.run().hears_keys()
            || self.run().stage().console.prompt().is_some();
        self.is_playing() && waits && !self.is_in_past()
    }

    /// Forgets the frames after this one, so that the user's input decides them anew.
    pub(crate) fn take_over(&mut self) {
        self.timeline.cut(self.run().frame());
        self.timeline.ends_thinking = self.run().request().is_some();
        self.answered_until = self.answered_until.min(self.run().frame());
    }

    /// Plays up to `frames` frames, or goes on with a seek, for about `time` at most.
    pub(crate) fn work(&mut self, frames: u64, time: Duration) {
        let (system, last_frame) =
            (self.system.clone(), self.cursor.moment().last_whole_frame().saturating_add(frames));
        let turn = Turn::lasting(&system, time);
        for step in 1_usize.. {
            let goes_further = match &self.mode {
                Mode::Paused => return,
                Mode::Seeking(Seek::To(goal)) => goal.frame > self.timeline.reached,
                Mode::Seeking(Seek::Back(_)) => false,
                Mode::Playing | Mode::Stepping { .. } => true,
            };
            if !goes_further {
                self.engine = None;
            } else if !self.consult(turn.left()) {
                return;
            }
            match &mut self.mode {
                Mode::Seeking(seek) => match seek.step(&mut self.cursor, &mut self.timeline) {
                    Progress::Going => {}
                    Progress::Arrived => self.pause(),
                    Progress::NotFound(Sought::Statement { .. }) => self.seek(0),
                    Progress::NotFound(Sought::Change(cell)) => {
                        (self.mode, self.unchanged_cell) = (Mode::Paused, Some(cell))
                    }
                },
                Mode::Playing | Mode::Stepping { .. }
                    if self.cursor.moment() < Moment::end_of(last_frame) =>
                {
                    self.play_frame()
                }
                _ => return,
            }
            if step.is_multiple_of(STEPS_UNTIMED) && turn.is_over() {
                return;
            }
        }
    }

    /// Has the engine work on a request that the timeline does not answer, and says whether the
    /// next frame may begin. Live play goes on meanwhile. An input file's frames wait, for
    /// `patience` at a time, so that they get the answer when a headless run does.
    fn consult(&mut self, patience: Duration) -> bool {
        let (frame, waits) = (self.run().frame(), self.is_in_past());
        let is_undecided = frame >= self.timeline.reached.max(self.answered_until);
        let Some(request) = self.cursor.run.request().filter(|_| is_undecided) else {
            self.engine = None;
            return true;
        };
        let engine = self.engine.get_or_insert_with(|| {
            let request = request.clone();
            let mut awaited = self.system.workers.delegate(&*request);
            Job::start(&self.system, move |turn| {
                // A search cannot be taken up again, so here it has one turn however long that is.
                let here = || Some(request.answer(&mut || turn.is_dropped()));
                let answer = awaited.as_mut().map_or_else(here, |awaited| awaited());
                Ok(answer.map(|answer| answer.map(Event::from)))
            })
        });
        let Some(answer) = engine.wait(if waits { patience } else { Duration::ZERO }) else {
            return !waits;
        };
        answer
            .ok()
            .flatten()
            .into_iter()
            .for_each(|answer| self.timeline.insert(frame + 1, answer));
        (self.engine, self.answered_until) = (None, frame + 1);
        true
    }

    #[cfg(test)]
    pub(super) fn is_thinking(&self) -> bool {
        self.engine.is_some()
    }

    /// Plays to the end of a frame, or to the statement in it where the debugger has to pause.
    fn play_frame(&mut self) {
        let is_watched = matches!(self.mode, Mode::Stepping { .. })
            || self.breakpoints.values().any(|lines| !lines.is_empty());
        loop {
            self.advance(if is_watched { Stride::Statement } else { Stride::Frame });
            if self.run().is_over() || self.run().is_mid_frame() && self.has_to_pause() {
                return self.pause();
            }
            if !self.run().is_mid_frame() {
                return;
            }
        }
    }

    /// A step goes to the followed task's next statement, or if that has ended to any task's.
    fn has_to_pause(&mut self) -> bool {
        let Some(task) = self.run().task(None).filter(|task| !task.is_retrying) else {
            return false;
        };
        let has_arrived = match &mut self.mode {
            Mode::Stepping { skipped: skipped @ 1.., .. } => {
                *skipped -= 1;
                return false;
            }
            Mode::Stepping { deepest, .. } if self.followed == Some(task.id) => {
                task.depth <= *deepest
            }
            Mode::Stepping { .. } => {
                self.followed.is_none() || self.run().task(self.followed).is_none()
            }
            _ => false,
        };
        let lines = self.breakpoints.get(&task.place.file());
        let pauses = has_arrived
            || lines.zip(self.line_of(task.place)).is_some_and(|(all, line)| all.contains(&line));
        self.followed = if pauses { Some(task.id) } else { self.followed };
        pauses
    }

    fn advance(&mut self, stride: Stride) {
        if !self.run().is_mid_frame() {
            let (is_new, frame) = (!self.is_in_past(), self.run().frame() + 1);
            let events = self.input.take(&self.cursor.run).into_iter().filter(|_| is_new);
            self.timeline.events.extend(events.map(|event| (frame, event)));
        }
        let tones = self.run().stage().tones;
        self.timeline.advance(&mut self.cursor, stride);
        if self.run().stage().tones != tones {
            self.sounded = self.run().stage().tone.map(|(tone, _)| tone);
        }
    }

    /// Everything that has been run, as an input file.
    pub(crate) fn recording(&self) -> Recording {
        let end = self.timeline.reached;
        let events =
            self.timeline.events.iter().filter(|(frame, _)| *frame <= end).cloned().collect();
        let ends_thinking = self.timeline.ends_thinking;
        Recording {
            events,
            end: Some(end),
            ends_thinking,
            remembered: self.remembered.clone(),
            ..self.setup.recording(self.seed)
        }
    }

    /// The same up to the present frame, which another program can be played with too.
    pub(crate) fn past(&self) -> Recording {
        let (mut past, end) = (self.recording(), self.run().frame());
        past.events.retain(|(frame, _)| *frame <= end);
        Recording { end: Some(end), ends_thinking: false, ..past }
    }

    /// Whether the program has been given a key or a click so far.
    pub(crate) fn has_presses(&self) -> bool {
        let mut past =
            self.timeline.events.iter().take_while(|(frame, _)| *frame <= self.run().frame());
        past.any(|(frame, event)| *frame > 1 && matches!(event, Event::Down(_) | Event::Press(..)))
    }

    /// How many events the timeline has, which tells whether a saved recording is out of date.
    pub(crate) fn event_count(&self) -> usize {
        self.timeline.events.len()
    }

    /// Goes to the end of [`Self::recording`], however long that takes.
    pub(crate) fn wind_up(&mut self) {
        self.seek(self.timeline.reached);
        self.work(0, Duration::MAX);
    }
}
