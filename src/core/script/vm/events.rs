//! Starts the tasks of `when` blocks. Each begins by working out what it waits for, and only then
//! fires or ends.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Vm;
use super::task::{Origin, Task};
use super::turns::MOST_TASKS;
use crate::core::locale::fold;
use crate::core::run::{Key, World};
use crate::core::script::call::{Call, Cause, as_key};
use crate::core::script::code::{Code, Occasion, Register};
use crate::core::script::commands::Kind;
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;

/// The most pairs of sprites that one `when touching` keeps track of.
const MOST_PAIRS: usize = 10_000;

#[derive(Clone, Default)]
pub(super) struct Events {
    /// In the order of the code's `when` blocks.
    listeners: Vec<Listener>,
    /// The conditions have been offered this frame.
    has_looked: bool,
    /// Something may have changed since they were looked at.
    pub(super) is_unsettled: bool,
}

#[derive(Clone, Default)]
struct Listener {
    /// The cause of its task, if it has one that has had a turn.
    running: Option<Cause>,
    /// The messages whose tasks are yet to have a turn.
    offered: BTreeSet<Arc<str>>,
    /// The pairs that it has fired for, and that still touch. A condition that holds is one pair.
    known: BTreeSet<(u32, u32)>,
}

impl Events {
    pub(super) fn of(code: &Code) -> Self {
        Self { listeners: vec![Listener::default(); code.whens.len()], ..Self::default() }
    }
}

impl Vm {
    /// Whether something may fire in a frame with no input.
    pub(super) fn watches(&self) -> bool {
        self.code
            .whens
            .iter()
            .any(|when| matches!(when.occasion, Occasion::Touch | Occasion::Condition))
    }

    fn offer(&mut self, number: usize, cause: Cause) {
        let routine = &self.code.helpers[self.code.whens[number].routine];
        let (entry, stack) =
            (routine.entry as usize, vec![Value::Unset; routine.registers as usize]);
        self.add_task(Origin::When { number, cause, has_fired: false }, entry, stack);
    }

    /// Offers a cause to each `when` that has such an occasion, as far as there is room for tasks.
    fn offer_to_all(&mut self, cause: &Cause, fits: impl Fn(&Occasion, &Listener) -> bool) {
        for number in 0..self.code.whens.len() {
            if fits(&self.code.whens[number].occasion, &self.events.listeners[number])
                && self.others.count() < 2 * MOST_TASKS
            {
                self.offer(number, cause.clone());
            }
        }
    }

    pub(super) fn offer_presses(&mut self, world: &World) {
        (self.events.has_looked, self.events.is_unsettled) = (false, false);
        for press in &world.input.fresh {
            self.offer_to_all(&Cause::Press(*press, None), |occasion, listener| {
                // A press that ends a block's wait must not start it again as well.
                listener.running.is_none()
                    && (*occasion == Occasion::Key
                        || *occasion == Occasion::Click && press.key == Key::Click)
            });
        }
    }

    /// Conditions are looked at once in a frame, after the tasks have had their turns.
    pub(super) fn offer_frame(&mut self) {
        if !std::mem::replace(&mut self.events.has_looked, true) {
            self.offer_to_all(&Cause::Frame, |occasion, listener| {
                matches!(occasion, Occasion::Touch | Occasion::Condition)
                    && listener.running.is_none()
            });
        }
    }

    pub(super) fn broadcast(&mut self, code: &Code, message: &Arc<str>) -> Result<(), RunProblem> {
        for (number, when) in code.whens.iter().enumerate() {
            let listener = &mut self.events.listeners[number];
            if matches!(&when.occasion, Occasion::Message(own) if own.as_ref().is_none_or(|own| own == message))
                && listener.running.is_none()
                && listener.offered.insert(Arc::clone(message))
            {
                self.admit_task()?;
                self.offer(number, Cause::Message(Arc::clone(message)));
            }
        }
        Ok(())
    }

    /// Whether a message has a task still, besides the one that asks.
    pub(super) fn is_heard_now(&self, message: &Arc<str>, asking: &Task) -> bool {
        let cause = Some(Cause::Message(Arc::clone(message)));
        let own = if let Origin::When { number, .. } = asking.origin { Some(number) } else { None };
        let mut listeners = self.events.listeners.iter().enumerate();
        listeners.any(|(number, it)| {
            it.offered.contains(message) || it.running == cause && own != Some(number)
        })
    }

    /// At a task's first turn: a `when` that is still running is not started again.
    pub(super) fn begin_when(&mut self) {
        let Origin::When { number, cause, .. } = &self.task.origin else { return };
        let listener = &mut self.events.listeners[*number];
        if let Cause::Message(message) = cause {
            listener.offered.remove(message);
        }
        match listener.running {
            None => listener.running = Some(cause.clone()),
            Some(_) => (self.task.has_ended, self.task.origin) = (true, Origin::Started(0, [0; 4])),
        }
    }

    pub(super) fn end_when(&mut self) {
        if let Origin::When { number, .. } = self.task.origin {
            self.events.listeners[number].running = None;
            self.task.origin = Origin::Started(0, [0; 4]);
        }
    }

    pub(super) fn forget_other_whens(&mut self) {
        for (own, listener) in self.events.listeners.iter_mut().enumerate() {
            listener.offered.clear();
            listener.running.take_if(
                |_| !matches!(self.task.origin, Origin::When { number, .. } if number == own),
            );
        }
    }

    pub(super) fn fire(
        &mut self,
        code: &Code,
        world: &mut World,
        first: Register,
        count: u32,
    ) -> Result<(), RunProblem> {
        let Origin::When { number, cause, .. } = self.task.origin.clone() else { return Ok(()) };
        let (occasion, mut known) = (
            &code.whens[number].occasion,
            std::mem::take(&mut self.events.listeners[number].known),
        );
        let values = self.task.stack[first as usize..][..count as usize].to_vec();
        let found = self.with_call(code, world, |call| match cause {
            Cause::Frame => news(call, occasion, &values, &mut known),
            cause => Ok((answers(call, occasion, &values, cause)?, false)),
        });
        // A condition that has read the time may come true by itself.
        self.events.is_unsettled |=
            *occasion == Occasion::Condition && self.task.polling.has_read_time && known.is_empty();
        self.events.listeners[number].known = known;
        let (fired, has_more) = found?;
        let Some(cause) = fired else {
            self.task.has_ended = true;
            return Ok(());
        };
        if let Cause::Press(press, _) = cause {
            world.input.heard(press);
        }
        self.events.is_unsettled |= self.events.has_looked;
        self.task.origin = Origin::When { number, cause, has_fired: true };
        if has_more {
            self.admit_task()?;
            self.offer(number, Cause::Frame);
        }
        Ok(())
    }
}

/// A value that a `when` waits for. `nothing` stands for a sprite that is not there yet.
fn checked(call: &Call<'_>, value: Value, kind: Kind) -> Result<Option<Value>, RunProblem> {
    match value {
        Value::Nothing if kind != Kind::Truth => Ok(None),
        _ if kind.accepts(value, call.heap) => Ok(Some(value)),
        _ => Err(RunProblem::unfit_event(kind, value, call.viewer())),
    }
}

/// The cause again, if it is the press or the message that a `when` waits for.
fn answers(
    call: &mut Call<'_>,
    occasion: &Occasion,
    values: &[Value],
    cause: Cause,
) -> Result<Option<Cause>, RunProblem> {
    let is_awaited = match (&cause, occasion, values) {
        (Cause::Press(press, _), Occasion::Key, []) => {
            !matches!(press.key, Key::Click | Key::RightClick)
        }
        (Cause::Press(press, _), Occasion::Key, [key]) => {
            let key = checked(call, *key, Kind::Key)?.and_then(|key| as_key(call.heap, key));
            key.map(Key::unshifted) == Some(press.key.unshifted())
        }
        (Cause::Press(press, _), _, [sprites]) => {
            let hit = checked(call, *sprites, Kind::Sprites)?
                .and_then(|among| call.sprite_at(press.point, among));
            return Ok(hit.map(|_| Cause::Press(*press, hit)));
        }
        (Cause::Message(message), _, [own]) => fold(call.shown(*own).trim()) == **message,
        _ => true,
    };
    Ok(is_awaited.then_some(cause))
}

/// A touch that has begun or a condition that has come true, and whether there are more.
fn news(
    call: &mut Call<'_>,
    occasion: &Occasion,
    values: &[Value],
    known: &mut BTreeSet<(u32, u32)>,
) -> Result<(Option<Cause>, bool), RunProblem> {
    let now = match *values {
        [one, other] => {
            match checked(call, one, Kind::Sprites)?.zip(checked(call, other, Kind::Sprites)?) {
                Some(sides) => call.touches(sides.into(), MOST_PAIRS)?,
                None => Vec::new(),
            }
        }
        _ => Vec::from_iter(
            (checked(call, values[0], Kind::Truth)? == Some(true.into())).then_some((0, 0)),
        ),
    };
    call.work += 1 + now.len() as u64;
    let (old, mut new) = now.into_iter().partition::<Vec<_>, _>(|pair| known.contains(pair));
    new.dedup();
    *known = old.into_iter().chain(new.first().copied()).collect();
    let cause = |&(one, other)| {
        if *occasion == Occasion::Touch { Cause::Touch(one, other) } else { Cause::Frame }
    };
    Ok((new.first().map(cause), new.len() > 1))
}
