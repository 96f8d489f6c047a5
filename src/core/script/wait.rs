//! What a program can wait for across frames.

use super::heap::Heap;
use super::problem::RunProblem;
use super::text::Origin;
use super::value::Value;
use crate::core::run::{Answer, Key, Pause, Status, World};
use crate::core::stage::{Speed, Tone};

#[derive(Clone, Debug)]
pub(super) enum Wait {
    /// The frame with this number.
    Frame(u64),
    /// The end of the wizard's action, then at speed 0 a key, then this many further steps.
    Wizard { steps: i64 },
    /// A key press or a click, which it gives.
    Press,
    /// A typed line, which it gives.
    Answer,
    /// A typed number, asked for again until it is one.
    Number,
    /// One animated object, or all, to finish what is not endless.
    Sprites(Option<u32>),
    /// Every sound that is not endless to have been played.
    Sounds,
    /// The answer to the world's request, which it gives as a row and a column.
    Engine,
}

impl Wait {
    /// Whether it counts as waiting even when it is over at once: it takes input from the queue,
    /// so a loop around it comes to a real wait.
    pub(super) fn takes_input(&self) -> bool {
        matches!(self, Self::Press | Self::Answer | Self::Number | Self::Engine)
    }

    /// Refuses an input file's answer that is no move on the board which it has come for.
    pub(super) fn check_answer(world: &World) -> Result<(), RunProblem> {
        match world.request.as_ref().zip(world.input.answers.front()) {
            Some((request, answer)) => {
                request.check(*answer).map_err(|problem| RunProblem::Engine { problem })
            }
            None => Ok(()),
        }
    }

    /// What is left of it.
    pub(super) fn pause(&self, world: &World) -> Pause {
        let stage = &world.stage;
        match self {
            Self::Frame(frame) => Pause::Frames(frame.saturating_sub(world.frame() + 1)),
            Self::Wizard { .. } if !stage.wizard.is_busy() => Pause::Pace,
            Self::Wizard { .. } => Pause::Frames(stage.wizard.quiet_frames().into()),
            Self::Sprites(only) => {
                Pause::Frames(stage.sprites.busy_frames(*only).saturating_sub(1))
            }
            Self::Sounds => Pause::Frames(stage.audio.busy_frames().saturating_sub(1)),
            Self::Press | Self::Answer | Self::Number => Pause::Input,
            Self::Engine => Pause::Frames(0),
        }
    }

    /// The wait's value if it is over, else the status that it leaves the frame with.
    pub(super) fn poll(&mut self, world: &mut World, heap: &mut Heap) -> Result<Value, Status> {
        let until = |over: bool| if over { Ok(Value::Nothing) } else { Err(Status::Running) };
        match self {
            Self::Frame(frame) => until(world.frame() >= *frame),
            Self::Sprites(only) => until(world.stage.sprites.busy_frames(*only) == 0),
            Self::Sounds => until(world.stage.audio.busy_frames() == 0),
            Self::Engine => {
                let Answer(column, row) = world.input.answers.pop_front().ok_or(Status::Running)?;
                world.request = None;
                Ok(heap.new_list([row, column].map(|n| Value::Whole(n.into())).into()))
            }
            Self::Wizard { steps } => wizard(world, steps),
            Self::Press => world.input.next_press().map(Value::Key).ok_or(Status::Waiting),
            Self::Answer => {
                let text = heap.new_text(answer(world)?);
                Ok(heap.with_origin(text, Origin::Answer))
            }
            Self::Number => loop {
                let console = &world.stage.console;
                let (prompt, place) =
                    (console.prompt().unwrap_or_default().to_owned(), console.field_place());
                if let Some(number) = Value::parse_number(&answer(world)?) {
                    return Ok(number);
                }
                match place {
                    None => world.stage.console.show(&world.language().say("run-type-a-number")),
                    Some(_) => world.stage.sound(Tone::BEEP),
                }
                world.stage.console.open_field(&prompt, place);
            },
        }
    }
}

fn wizard(world: &mut World, steps: &mut i64) -> Result<Value, Status> {
    loop {
        let wizard = &mut world.stage.wizard;
        if wizard.is_busy() {
            return Err(Status::Running);
        }
        if wizard.speed == Speed::BY_KEY {
            world.input.next_press().ok_or(Status::Waiting)?;
        }
        if *steps == 0 || wizard.ahead().is_none() {
            return Ok(Value::Nothing);
        }
        *steps -= 1;
        wizard.step();
    }
}

/// Types the queued keys into the open field, up to Enter.
fn answer(world: &mut World) -> Result<String, Status> {
    let console = &mut world.stage.console;
    loop {
        match world.input.next_press().ok_or(Status::Waiting)? {
            Key::Enter => return Ok(console.close_field()),
            Key::Backspace => console.erase_letter(),
            Key::Letter(letter) if !letter.is_control() => console.type_letter(letter),
            _ => {}
        }
    }
}
