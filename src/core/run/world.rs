//! Everything that a program can see and change.

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::input::Input;
use super::{Action, Event, Memory, Request};
use crate::core::bank::{Assets, ItemId};
use crate::core::canvas::Canvas;
use crate::core::locale::Language;
use crate::core::stage::{FRAMES_PER_SECOND, Stage};

/// Everything that a program can see and change: the stage, the input, time and chance.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) stage: Stage,
    pub(crate) input: Input,
    pub(crate) memory: Memory,
    pub(crate) request: Option<Arc<dyn Request>>,
    /// The actions that a driver has yet to take, if it has asked for them. Steps are not among
    /// them, since the wizard keeps his own.
    pub(super) log: Option<Vec<Action>>,
    events: Vec<Event>,
    chance: Xoshiro256PlusPlus,
    frame: u64,
    language: Language,
}

impl World {
    pub(crate) fn new(assets: Arc<Assets>, seed: u64, language: Language) -> Self {
        Self {
            stage: Stage::new(assets),
            input: Input::default(),
            memory: Memory::default(),
            request: None,
            log: None,
            events: Vec::new(),
            chance: Xoshiro256PlusPlus::seed_from_u64(seed),
            frame: 0,
            language,
        }
    }

    pub(crate) fn begin_frame(&mut self, events: &[Event]) {
        self.frame += 1;
        let view = self.stage.view();
        self.input.begin_frame(events, (view.x, view.y));
        events.clone_into(&mut self.events);
        self.stage.tick();
    }

    pub(super) fn leap(&mut self, frames: u64) {
        self.frame += frames;
        self.stage.leap(frames);
    }

    /// Logs what a command has done or is about to do. With no log, that is not even worked out.
    #[inline]
    pub(crate) fn note(&mut self, action: impl FnOnce(&Stage) -> Option<Action>) {
        if let Some(log) = &mut self.log {
            log.extend(action(&self.stage));
        }
    }

    /// The number of this frame, from 1.
    pub fn frame(&self) -> u64 {
        self.frame
    }

    /// Milliseconds since the first frame.
    pub(crate) fn time(&self) -> i64 {
        (self.frame.saturating_sub(1) * 1000 / FRAMES_PER_SECOND) as i64
    }

    /// What the user did since the last frame, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The user's language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The picture under the wizard, which keeps what is painted on it.
    pub fn canvas(&mut self) -> &mut Canvas {
        self.stage.canvas()
    }

    /// Paints an item, which is 39 x 29 pixels, with its top left corner at a pixel. An item with
    /// no picture paints nothing.
    pub fn draw(&mut self, item: ItemId, x: i32, y: i32) {
        self.stage.draw(item, x, y);
    }

    /// Shows or hides the wizard, who starts visible in the bottom left cell.
    pub fn show_wizard(&mut self, visible: bool) {
        self.stage.wizard.visible = visible;
    }

    /// A whole number between two others, both included, that depends on the seed alone.
    pub fn random(&mut self, one: i64, other: i64) -> i64 {
        // Not `random_range`, whose numbers may change with rand's version and break recordings.
        let (low, count) = (one.min(other), u128::from(one.abs_diff(other)) + 1);

        loop {
            let scaled = u128::from(self.chance.next_u64()) * count;
            // The remainder is slow to work out, and always less than the count.
            let rest = u128::from(scaled as u64);
            if rest >= count || rest >= (1 << 64) % count {
                return low.wrapping_add_unsigned((scaled >> 64) as u64);
            }
        }
    }
}
