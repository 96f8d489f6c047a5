//! The commands of an exercise's check: they play the pupil's program, send it input
//! and look at its screen.

use super::parameter::{Kind, PX, PY, Parameter, TEXT, TIME};
use super::{Command, DONE, does, gives};
use crate::core::canvas::Colour;
use crate::core::judging::{JudgedRun, MOST_ACTIONS};
use crate::core::locale::Message;
use crate::core::run::{Action, Event, Key};
use crate::core::script::call::{Call, Reply, as_key};
use crate::core::script::problem::RunProblem;
use crate::core::script::value::Value;

const KEY: &[Parameter] = &[Parameter::new("key", Kind::Key)];
const CELL: [Parameter; 2] = [
    Parameter::new("x", Kind::Whole).like("5").optional(),
    Parameter::new("y", Kind::Whole).like("5"),
];

/// The work of making a picture of the screen.
const PICTURE_WORK: u64 = 1000;

/// The most points of a drawing that are listed; the usual stage has fewer.
const MOST_POINTS: usize = 200_000;

pub(super) const COMMANDS: &[Command] = &[
    does("expect", &[Parameter::new("condition", Kind::Truth), TEXT, CELL[0], CELL[1]], |call| {
        if call.value(0) == Value::Bool(true) {
            return DONE;
        }
        let cell = call
            .has(2)
            .then(|| call.watched_stage().grid().cell(call.whole(2), call.whole(3)))
            .flatten();
        if let Some(watch) = &mut call.watch {
            watch.marked_cell = cell;
        }
        Err(RunProblem::failed(&call.text(1)))
    }),
    does("play", &[TIME.optional()], |call| {
        let (last_frame, is_timed) = (last_frame(call)?, call.has(0));
        let judged = judged(call)?;
        match is_timed {
            true => judged.advance(last_frame),
            false => judged.advance_to_action(),
        }
        while is_timed && judged.run.frame() < last_frame && !judged.has_ended() {
            judged.advance(last_frame);
        }
        if judged.is_played_in_vain() { Err(RunProblem::NothingHappens) } else { DONE }
    }),
    does("play_on", &[TIME.optional()], |call| {
        let last_frame = last_frame(call)?;
        judged(call)?.settle(last_frame);
        DONE
    }),
    gives("play_time", &[], |call| Ok(Value::Whole(judged(call)?.time()))),
    gives("has_ended", &[], |call| Ok(judged(call)?.has_ended().into())),
    gives("is_waiting", &[], |call| Ok(judged(call)?.is_starved().into())),
    does("send_key", KEY, |call| send_key(call, &[true, false])),
    does("send_down", KEY, |call| send_key(call, &[true])),
    does("send_up", KEY, |call| send_key(call, &[false])),
    does("send_text", &[TEXT], |call| {
        let text = call.scanned_text(0);
        send(call, Event::typing(&text))
    }),
    does("send_move", &[PX, PY], |call| {
        let (x, y) = call.point(0);
        send(call, [Event::Move(x, y)])
    }),
    does("send_click", &[PX, PY], |call| {
        let (x, y) = call.point(0);
        send(call, [Event::Press(x, y), Event::Release(x, y)])
    }),
    gives("seen_colour", &[PX, PY], |call| {
        let ((picture, is_new), (x, y)) = (judged(call)?.picture(), call.point(0));
        call.work += if is_new { PICTURE_WORK } else { 0 };
        Ok(picture.pixel(x, y).map_or(Value::Nothing, Value::Colour))
    }),
    gives("seen_texts", &[], |call| {
        let texts = call.watched_stage().legible_texts();
        rows(call, texts.into_iter().map(|text| (Some(text), Vec::new())).collect())
    }),
    gives("seen_prints", &[], |call| {
        let own = call.watch.as_ref().map_or(0..usize::MAX, |watch| watch.judged.own_prints());
        let lines = call.watched_stage().console.printed(own.start).take(own.len());
        let lines = lines.map(|line| (Some(line.to_owned()), Vec::new()));
        rows(call, lines.collect())
    }),
    gives("seen_labels", &[], |call| {
        let labels = call.watched_stage().placed_texts().into_iter().map(|(text, rect, colour)| {
            (
                Some(text),
                [rect.x, rect.y, rect.width, rect.height]
                    .map(Value::from)
                    .into_iter()
                    .chain([Value::Colour(colour)])
                    .collect(),
            )
        });
        rows(call, labels.collect())
    }),
    gives("seen_sprites", &[], |call| {
        let sprites = call.watched_stage().movers().map(|(item, (x, y))| {
            (None, vec![Value::Whole(item.number().into()), x.into(), y.into()])
        });
        rows(call, sprites.collect())
    }),
    gives("seen_actions", &[], actions),
    gives("seen_drawing", &[], drawing),
    gives("seen_costume", &[], |call| {
        Ok(call
            .watched_stage()
            .wizard
            .costume
            .map_or(Value::Nothing, |item| Value::Whole(item.number().into())))
    }),
    gives("seen_speed", &[], |call| Ok(Value::Whole(call.watched_stage().wizard.speed.level()))),
    gives("is_seen", &[], |call| Ok(call.watched_stage().wizard.visible.into())),
    gives("heard_sounds", &[], |call| Ok(Value::Whole(call.watched_stage().sounds as i64))),
];

fn judged<'a>(call: &'a mut Call<'_>) -> Result<&'a mut JudgedRun, RunProblem> {
    call.watch.as_deref_mut().map(|watch| &mut watch.judged).ok_or(RunProblem::NotCheck)
}

fn actions(call: &mut Call<'_>) -> Reply {
    let taken = judged(call)?.witness.as_mut().and_then(|witness| witness.take_actions());
    let Some(actions) = taken else {
        let too_many = Message::new("mark-too-many-actions").with("limit", MOST_ACTIONS);
        return Err(RunProblem::failed(&too_many.text(call.world.language())));
    };
    let row = |action: Action| {
        let (cell, detail) = match action {
            Action::Conjure(cell, item) | Action::Put(cell, item) => {
                (cell, Value::Whole(item.number().into()))
            }
            Action::Step((cell, facing))
            | Action::Turn((cell, facing))
            | Action::Jump(_, (cell, facing))
            | Action::Scene(_, (cell, facing)) => (cell, Value::Facing(facing)),
        };
        let name = match action {
            Action::Step(_) => "step",
            Action::Turn(_) => "turn",
            Action::Jump(..) => "jump",
            Action::Conjure(..) => "conjure",
            Action::Put(..) => "put",
            Action::Scene(..) => "scene",
        };
        (Some(name.to_owned()), vec![cell.x().into(), cell.y().into(), detail])
    };
    rows(call, actions.into_iter().map(row).collect())
}

fn drawing(call: &mut Call<'_>) -> Reply {
    let judged = &*judged(call)?;
    let picture = judged.stage().background();
    let backdrop = judged.witness.as_ref().and_then(|witness| witness.backdrop.as_deref());
    let painted = (0..).zip(picture.pixels()).filter_map(|(index, bits)| {
        let (x, y, colour) = (index % picture.width(), index / picture.width(), Colour::hex(*bits));
        let old = backdrop.and_then(|backdrop| backdrop.pixel(x, y)).unwrap_or(Colour::BLACK);
        (colour != old).then(|| (None, vec![x.into(), y.into(), Value::Colour(colour)]))
    });
    let (points, area) = (painted.take(MOST_POINTS).collect(), picture.bounds().area());
    call.work += area / 8;
    rows(call, points)
}

/// The frame that the time in the first argument ends in; with none, there is no last.
fn last_frame(call: &mut Call<'_>) -> Result<u64, RunProblem> {
    let frames = if call.has(0) { call.frames(0).max(1) } else { u64::MAX };
    Ok(judged(call)?.run.frame().saturating_add(frames))
}

fn send(call: &mut Call<'_>, events: impl IntoIterator<Item = Event>) -> Reply {
    let queued = &mut judged(call)?.queued;
    let before = queued.len();
    queued.extend(events);
    // An event is kept for the debugger, so it costs what keeps their number within memory.
    call.work += 16 * (queued.len() - before) as u64;
    DONE
}

/// Sends the first argument's key going down, or up, or both.
fn send_key(call: &mut Call<'_>, downs: &[bool]) -> Reply {
    let Some(key) = as_key(call.heap, call.value(0)) else { return DONE };
    let judged = judged(call)?;
    let moved = judged.queued.iter().rev().find_map(|event| match *event {
        Event::Move(x, y) | Event::Press(x, y) | Event::Release(x, y) => Some((x, y)),
        _ => None,
    });
    let (x, y) = moved.unwrap_or(judged.run.input().mouse);
    let event = |is_down: &bool| match (key, is_down) {
        (Key::Click, true) => Event::Press(x, y),
        (Key::Click, false) => Event::Release(x, y),
        (key, true) => Event::Down(key),
        (key, false) => Event::Up(key),
    };
    send(call, downs.iter().map(event))
}

/// A list with an element for each row: its text alone, or a list of its text and its values.
fn rows(call: &mut Call<'_>, rows: Vec<(Option<String>, Vec<Value>)>) -> Reply {
    call.reserve(rows.iter().map(|(text, _)| text.as_ref().map_or(0, String::len) + 256).sum())?;
    let elements = rows.into_iter().map(|(text, values)| {
        match text.map(|text| call.heap.new_text(text.as_str())) {
            Some(text) if values.is_empty() => text,
            text => call.heap.new_list(text.into_iter().chain(values).collect()),
        }
    });
    let elements = elements.collect();
    Ok(call.heap.new_list(elements))
}
