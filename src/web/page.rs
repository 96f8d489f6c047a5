//! The page's handle on what it shows: events in, and the pixels that have changed out.

use std::time::Duration;

use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::files::Files;
use super::host;
use super::tenants::{self, Studio, Tenant};
use crate::core::canvas::{Canvas, Rect};
use crate::core::sound::Mixer;
use crate::ui::{Clipboard, Event};

/// A larger canvas, of about 5K, is more than a browser would give.
const LONGEST_SIDE: i32 = 5120;

/// The longest side of a stage on the board.
const THUMBNAIL: i32 = 300;

struct PageClipboard;

impl Clipboard for PageClipboard {
    fn get(&mut self) -> String {
        host::pasted()
    }

    fn set(&mut self, text: &str) {
        host::copy(text);
    }
}

/// The studio or a game, on a canvas.
#[wasm_bindgen]
pub struct Page {
    tenant: Box<dyn Tenant>,
    /// Kept from frame to frame, since it can be as large as the screen.
    rgba: Vec<u32>,
    /// The hash of the last stage that was asked for.
    stage: String,
    mixer: Mixer,
}

impl Page {
    /// The launcher, in the first of `languages` that it has unless one has been chosen.
    pub fn of_studio(kept: Files, languages: &[String], is_teachers: bool) -> Result<Self, String> {
        Studio::new(kept, languages, is_teachers).map(Self::of)
    }

    /// The project in a zip, playing.
    pub fn of_game(zip: Vec<u8>, language: &str) -> Result<Self, String> {
        tenants::game(zip, language).map(Self::of)
    }

    fn of(mut tenant: impl Tenant + 'static) -> Self {
        let shell = tenant.front().shell();
        (shell.clipboard, shell.knows_fingers) = (Box::new(PageClipboard), true);
        Self {
            tenant: Box::new(tenant),
            rgba: Vec::new(),
            stage: String::new(),
            mixer: Mixer::default(),
        }
    }
}

fn paint(picture: &Canvas, part: Rect, rgba: &mut Vec<u32>) {
    rgba.clear();
    for row in picture
        .pixels()
        .chunks(picture.width() as usize)
        .skip(part.y as usize)
        .take(part.height as usize)
    {
        let pixels = &row[part.x as usize..part.right() as usize];
        rgba.extend(
            pixels
                .iter()
                .map(|rgb| 0xff00_0000 | (rgb & 0xff) << 16 | rgb & 0xff00 | rgb >> 16 & 0xff),
        );
    }
    host::paint(bytemuck::cast_slice(rgba), part.x, part.y, part.width, part.height);
}

#[wasm_bindgen]
impl Page {
    /// Handles a list of events and the milliseconds since the last frame, and gives a `Report`.
    pub fn frame(
        &mut self,
        events: &str,
        width: i32,
        height: i32,
        elapsed: f64,
    ) -> Result<String, String> {
        let events: Vec<Event> = serde_json::from_str(events).map_err(|it| it.to_string())?;
        let (front, size) =
            (self.tenant.front(), (width.min(LONGEST_SIDE), height.min(LONGEST_SIDE)));
        front.frame(&events, size, Duration::from_micros((elapsed * 1000.0) as u64));
        self.mixer.obey(front.sound());
        let shell = front.shell();
        shell.changed().iter().for_each(|part| paint(shell.picture(), *part, &mut self.rgba));
        let report = json!({
            "isBusy": shell.is_busy(),
        "isSounding": self.mixer.is_sounding(),
            "keyboard": shell.keyboard(),
            "hidesPointer": shell.hides_pointer,
            "hand": shell.hand,
            "language": shell.language.code(),
            "names": self.tenant.names(),
        });
        Ok(report.to_string())
    }

    /// The next samples for the loudspeaker, at `rate` a second.
    pub fn samples(&mut self, count: usize, rate: u32) -> Vec<f32> {
        (0..count).map(|_| self.mixer.sample(rate)).collect()
    }

    /// Says how many of the canvas's pixels a CSS pixel has, and whether a finger is in use.
    pub fn adapt(&mut self, scale: f64, is_touch: bool) {
        let shell = self.tenant.front().shell();
        shell.set_display_scale(scale);
        shell.is_stale |= std::mem::replace(&mut shell.is_touch, is_touch) != is_touch;
    }

    /// Carries out an `Order`, some of which are about `files`.
    pub fn obey(&mut self, order: &str, files: Files) -> Result<(), String> {
        self.tenant.obey(serde_json::from_str(order).map_err(|it| it.to_string())?, files);
        self.tenant.front().shell().is_stale = true;
        Ok(())
    }

    /// What `--state` prints, of the run that is on the screen.
    pub fn state(&mut self) -> Option<String> {
        self.tenant.front().run().map(|run| run.state().to_string())
    }

    /// A small PNG of the stage for the teacher's board: if it has changed, or in any case with `anew`.
    pub fn stage(&mut self, anew: bool) -> Option<Vec<u8>> {
        let mut picture = self.tenant.stage()?;
        if std::mem::replace(&mut self.stage, picture.hash()) == self.stage && !anew {
            return None;
        }
        while picture.width().max(picture.height()) > THUMBNAIL {
            picture = picture.halved();
        }
        picture.to_png().ok()
    }

    /// The names on the screen with their places, by which tests find things. The first call has none.
    pub fn landmarks(&mut self) -> String {
        let shell = self.tenant.front().shell();
        shell.is_stale |= shell.seen.is_none();
        let all = shell.seen.get_or_insert_default().landmarks.iter();
        json!(Vec::from_iter(all.map(|(name, at)| (name, at.x, at.y, at.width, at.height))))
            .to_string()
    }
}
