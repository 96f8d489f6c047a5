//! What a command works with: its checked arguments, the heap and the world.

use std::sync::Arc;

use super::code::Code;
use super::commands::{Parameter, Preset};
use super::heap::{Heap, Roots, THING_BYTES, VALUE_BYTES};
use super::problem::RunProblem;
use super::show::Viewer;
use super::text::{SharedText, Text};
use super::value::{Handle, Value};
use super::wait::Wait;
use crate::core::bank::{Cell, ItemId};
use crate::core::canvas::{Colour, Rect};
use crate::core::judging::JudgedRun;
use crate::core::locale::{Message, Words};
use crate::core::run::{Key, Press, World};
use crate::core::stage::{Repeats, Stage};

/// How far from the screen's corner a point may be; farther ones are moved in to it.
pub(super) const FARTHEST_PIXEL: f64 = 1e6;

/// One unit of work is about as long as a loop's pass, which this many pixels or bytes take too.
const PIXELS_IN_UNIT: u64 = 256;
pub(super) const BYTES_IN_UNIT: usize = 128;

/// The work of making a thing with so many bytes inside.
#[inline(always)]
pub(super) fn making_work(bytes: usize) -> u64 {
    1 + (bytes / BYTES_IN_UNIT) as u64
}

/// Going through a text letter by letter is more work than copying it.
#[inline(always)]
pub(super) fn scanning_work(bytes: usize) -> u64 {
    bytes as u64 / 8
}

/// The work of turning a value into a text. Finding a real's digits takes much longer than a whole's.
#[inline(always)]
pub(super) fn showing_work(value: Value, bytes: usize) -> u64 {
    bytes as u64 / 2 + if matches!(value, Value::Real(_)) { 16 } else { 2 }
}

/// The work of finding a key by its name.
pub(super) const KEY_NAME_WORK: u64 = 8;

/// The most work that one command or comparison may do, since nothing can stop it halfway. A list
/// may hold one long text many times, so the limit on memory does not bound this.
pub(super) const MOST_WORK_AT_ONCE: u64 = 100_000_000;

pub(super) type Reply = Result<Value, RunProblem>;

/// What a command asks of the machine, besides giving a value.
#[derive(Debug)]
pub(super) enum Effect {
    /// It read the time or what moves with it, which stay the same until the frame ends.
    Polled,
    /// The same for the input.
    PolledInput,
    /// It moved a sprite by a step, of which an endless loop is meant to make one in a frame.
    Moved,
    Wait(Wait),
    /// It sends a message, and may wait for the tasks that this starts.
    Broadcast(Arc<str>, bool),
    StopOthers,
    Stop,
}

/// What a `when` is started by.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Cause {
    /// With the sprite that has been clicked, if one is asked about.
    Press(Press, Option<u32>),
    /// Folded.
    Message(Arc<str>),
    Touch(u32, u32),
    /// The end of a frame's turns, when conditions are looked at.
    Frame,
}

/// What a check has besides its own world.
#[derive(Clone)]
pub(crate) struct Watch {
    /// The pupil's run.
    pub(crate) judged: JudgedRun,
    /// Where that went wrong.
    pub(crate) marked_cell: Option<Cell>,
}

/// The arguments have been checked against the command's parameters, so reading one cannot fail.
pub(super) struct Call<'a> {
    pub(super) code: &'a Code,
    pub(super) heap: &'a mut Heap,
    pub(super) world: &'a mut World,
    pub(super) watch: Option<&'a mut Watch>,
    pub(super) roots: Roots<'a>,
    /// What has started the running task, if it is a `when`'s.
    pub(super) cause: Option<&'a Cause>,
    pub(super) parameters: &'static [Parameter],
    pub(super) arguments: &'a [Value],
    /// Units of work done, beyond the one that any command costs.
    pub(super) work: u64,
    pub(super) effect: Option<Effect>,
}

impl Call<'_> {
    /// An argument, or its parameter's default.
    pub(super) fn value(&self, index: usize) -> Value {
        self.arguments.get(index).copied().unwrap_or_else(|| match self.default(index) {
            Some(Preset::Value(value)) => value,
            _ => Value::Nothing,
        })
    }

    /// Apart, so that reading an argument that is given stays a few instructions.
    #[inline(never)]
    fn default(&self, index: usize) -> Option<Preset> {
        let parameter = self.parameters.get(index)?;
        debug_assert!(parameter.default.is_some(), "{} is read, but was not given", parameter.id);
        parameter.default
    }

    pub(super) fn has(&self, index: usize) -> bool {
        index < self.arguments.len()
    }

    pub(super) fn whole(&self, index: usize) -> i64 {
        self.value(index).whole().unwrap_or(0)
    }

    /// An argument that is not negative, as a size.
    pub(super) fn count(&self, index: usize) -> usize {
        usize::try_from(self.whole(index)).unwrap_or(usize::MAX)
    }

    pub(super) fn thickness(&self, index: usize) -> i32 {
        self.whole(index) as i32
    }

    pub(super) fn number(&self, index: usize) -> f64 {
        self.value(index).number().unwrap_or(0.0)
    }

    /// The two arguments from `index` as an exact point.
    pub(super) fn position(&self, index: usize) -> (f64, f64) {
        (near(self.number(index)), near(self.number(index + 1)))
    }

    /// The two arguments from `index` as a pixel.
    pub(super) fn point(&self, index: usize) -> (i32, i32) {
        match (self.value(index), self.value(index + 1)) {
            // Rounding is a call into the system's library, and most points need none.
            (Value::Whole(x), Value::Whole(y)) => (near(x as f64) as i32, near(y as f64) as i32),
            _ => pixel(self.position(index)),
        }
    }

    /// The four arguments from `index` as a corner and a size, which may be negative.
    pub(super) fn rect(&self, index: usize) -> Rect {
        let ((x, y), (width, height)) = (self.point(index), self.point(index + 2));
        Rect::new(x + width.min(0), y + height.min(0), width.abs(), height.abs())
    }

    pub(super) fn points(&self, index: usize) -> Vec<(f64, f64)> {
        let points = self.heap.values(self.handle(index)).iter();
        points.filter_map(|point| as_point(self.heap, *point)).collect()
    }

    pub(super) fn item(&self, index: usize) -> ItemId {
        ItemId::new(self.whole(index)).unwrap_or(ItemId::EMPTY)
    }

    pub(super) fn colour(&self, index: usize) -> Colour {
        as_colour(self.heap, self.value(index)).unwrap_or(Colour::BLACK)
    }

    /// A time in milliseconds, as frames.
    pub(super) fn frames(&self, index: usize) -> u64 {
        crate::core::stage::frames_in(self.number(index).round() as u64)
    }

    pub(super) fn repeats(&self, index: usize) -> Repeats {
        match self.value(index) {
            Value::Infinite => Repeats::Forever,
            _ => Repeats::Times(self.whole(index).unsigned_abs()),
        }
    }

    pub(super) fn handle(&self, index: usize) -> Handle {
        self.value(index).handle().unwrap_or(Handle(0))
    }

    /// Any argument as the text that `print` would show.
    pub(super) fn text(&mut self, index: usize) -> SharedText {
        match (!self.has(index)).then(|| self.default(index)).flatten() {
            Some(Preset::Text(text)) => text.into(),
            _ => self.shown(self.value(index)),
        }
    }

    /// A text that the command goes through letter by letter.
    pub(super) fn scanned_text(&mut self, index: usize) -> SharedText {
        let text = self.text(index);
        self.work += scanning_work(text.len());
        text
    }

    pub(super) fn shown(&mut self, value: Value) -> SharedText {
        if let Some(text) = self.heap.text(value) {
            self.work += (text.string.len() / BYTES_IN_UNIT) as u64;
            return text.string.clone();
        }
        let text: SharedText = match value {
            Value::Whole(whole) => Text::of_whole(whole).string,
            _ => self.viewer().show(value).into(),
        };
        self.work += showing_work(value, text.len());
        text
    }

    /// The stage that a program's questions are about: in a check, the pupil's.
    pub(super) fn watched_stage(&self) -> &Stage {
        self.watch.as_ref().map_or(&self.world.stage, |watch| watch.judged.stage())
    }

    pub(super) fn viewer(&self) -> Viewer<'_> {
        Viewer { code: self.code, heap: self.heap }
    }

    pub(super) fn describe(&self, value: Value) -> Message {
        self.viewer().describe(value)
    }

    /// A word as the program's language spells it.
    pub(super) fn word(&self, id: &str) -> String {
        Words::of(self.code.language).spell(id).to_owned()
    }

    /// Fails once the work so far is more than can be done in one go.
    pub(super) fn check_work(&self) -> Result<(), RunProblem> {
        let limit = MOST_WORK_AT_ONCE;
        if self.work > limit { Err(RunProblem::TooMuchWork { limit }) } else { Ok(()) }
    }

    /// Makes room for a new thing with this many bytes inside, and counts the work of making it.
    pub(super) fn reserve(&mut self, bytes: usize) -> Result<(), RunProblem> {
        self.heap.reserve(bytes.saturating_add(THING_BYTES), self.roots)?;
        self.work += making_work(bytes);
        Ok(())
    }

    pub(super) fn reserve_values(&mut self, count: usize) -> Result<(), RunProblem> {
        self.reserve(count.saturating_mul(VALUE_BYTES))
    }

    pub(super) fn new_text(&mut self, text: &str) -> Reply {
        self.reserve(text.len())?;
        Ok(self.heap.new_text(text))
    }

    /// A text that is made only once there is room for its `bytes`.
    pub(super) fn make_text(&mut self, bytes: usize, make: impl FnOnce() -> String) -> Reply {
        self.reserve(bytes)?;
        let text = make();
        debug_assert_eq!(text.len(), bytes);
        Ok(self.heap.new_text(text))
    }

    /// Marks a new text as the first argument in another form.
    pub(super) fn form_of_argument(&mut self, text: Value) -> Value {
        self.heap.with_origin(text, self.heap.origin(self.value(0)))
    }

    /// Marks a new text as letters that were taken out of another.
    pub(super) fn letters_of(&mut self, whole: Value, letters: Value) -> Value {
        self.heap.with_origin(letters, self.heap.origin(whole).of_letters())
    }

    /// A list of values that the arguments keep alive.
    pub(super) fn new_list(&mut self, values: Vec<Value>) -> Reply {
        self.reserve_values(values.len())?;
        Ok(self.heap.new_list(values))
    }

    /// Counts the work of painting the visible part of a rectangle.
    pub(super) fn painted(&mut self, rect: Rect) -> Reply {
        let visible = rect.intersect(self.world.stage.background().bounds());
        self.work += visible.area() / PIXELS_IN_UNIT + visible.height as u64 / 8;
        Ok(Value::Nothing)
    }

    /// Counts the work of a line, which is by its visible length.
    pub(super) fn stroked(&mut self, from: (i32, i32), to: (i32, i32), width: i32) {
        let screen = self.world.stage.background().bounds();
        let length = from
            .0
            .abs_diff(to.0)
            .max(from.1.abs_diff(to.1))
            .min((screen.width + screen.height) as u32);
        let width = u64::from(width.unsigned_abs());
        self.work += (u64::from(length) + 2 * width) * (64 + 2 * width) / PIXELS_IN_UNIT;
    }

    pub(super) fn polled(&mut self, value: impl Into<Value>) -> Reply {
        self.effect = Some(Effect::Polled);
        Ok(value.into())
    }

    pub(super) fn polled_input(&mut self, value: impl Into<Value>) -> Reply {
        self.effect = Some(Effect::PolledInput);
        Ok(value.into())
    }

    /// Holds the program until `wait` is over; what that gives becomes the command's value.
    pub(super) fn wait(&mut self, wait: Wait) -> Reply {
        self.effect = Some(Effect::Wait(wait));
        Ok(Value::Nothing)
    }

    pub(super) fn wait_frames(&mut self, frames: u64) -> Reply {
        self.wait(Wait::Frame(self.world.frame().saturating_add(frames)))
    }
}

pub(super) fn near(coordinate: f64) -> f64 {
    coordinate.clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL)
}

pub(super) fn pixel((x, y): (f64, f64)) -> (i32, i32) {
    (x.round() as i32, y.round() as i32)
}

/// A list of two numbers.
pub(super) fn as_point(heap: &Heap, value: Value) -> Option<(f64, f64)> {
    let Value::List(list) = value else { return None };
    let [x, y] = heap.values(list) else { return None };
    Some((near(x.number()?), near(y.number()?)))
}

/// A colour, or a text such as `"#ff8000"`.
pub(super) fn as_colour(heap: &Heap, value: Value) -> Option<Colour> {
    if let Value::Colour(colour) = value {
        return Some(colour);
    }
    let digits = heap.text(value)?.string.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    digits.chars().try_fold(0, |bits, digit| Some(bits << 4 | digit.to_digit(16)?)).map(Colour::hex)
}

/// A key, or a key's name.
pub(super) fn as_key(heap: &Heap, value: Value) -> Option<Key> {
    match value {
        Value::Key(key) => Some(key),
        Value::Whole(digit @ 0..=9) => char::from_digit(digit as u32, 10).map(Key::Letter),
        _ => Key::named(&heap.text(value)?.string),
    }
}
