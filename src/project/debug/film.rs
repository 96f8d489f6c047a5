//! A run's pictures as an animated GIF.

use std::collections::BTreeMap;

use gif::{Encoder, EncodingError, Frame, Repeat};

use super::Playback;
use crate::core::canvas::{Canvas, Colour, Rect};
use crate::core::locale::Message;
use crate::core::run::Run;
use crate::core::stage::FRAMES_PER_SECOND;
use crate::system::{StoreError, Turn};

/// A GIF counts in hundredths of a second and viewers slow down shorter delays than two, so only
/// every other frame is taken.
const FRAMES_APART: u64 = 2;
const SHORTEST_DELAY: u64 = 2;

/// How long the last picture stays before the film starts again, in hundredths of a second.
const LAST_DELAY: u16 = 200;

/// In bytes. A film is made in memory, and ten minutes of a screen full of noise take gigabytes.
const LARGEST_FILM: usize = 256 << 20;

#[derive(Default)]
pub(crate) struct Film {
    /// What changed in each picture, already compressed, with its time in hundredths of a second.
    changes: Vec<(u64, Frame<'static>)>,
    shown: Option<Canvas>,
    size: (i32, i32),
    /// Of all the changes.
    pub(crate) bytes: usize,
}

impl Film {
    /// Films a playback for a turn, and gives the file's bytes once that is over.
    pub(crate) fn shoot(
        &mut self,
        playback: &mut Playback,
        turn: &Turn<'_>,
    ) -> Result<Option<Vec<u8>>, Message> {
        if !self.within(playback, LARGEST_FILM, turn)? {
            return Ok(None);
        }
        let bytes = std::mem::take(self).finish(&playback.run);
        bytes.map(Some).map_err(|error| StoreError::other(error).into())
    }

    /// Says whether the playback is over.
    fn within(
        &mut self,
        playback: &mut Playback,
        bytes: usize,
        turn: &Turn<'_>,
    ) -> Result<bool, Message> {
        while playback.step() {
            self.watch(&playback.run);
            if self.bytes > bytes {
                let limit = Message::new("film-too-large").with("megabytes", LARGEST_FILM >> 20);
                return Err(limit.with("frame", playback.run.frame()));
            }
            turn.report(playback.run.frame() as usize, playback.last_frame as usize);
            if turn.is_over() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Takes the picture of a frame that has just run.
    pub(crate) fn watch(&mut self, run: &Run) {
        if run.frame() % FRAMES_APART == 1 {
            self.take(run);
        }
    }

    fn take(&mut self, run: &Run) {
        let picture = run.picture();
        let Some(changed) = changed(self.shown.as_ref(), &picture) else { return };
        self.size = (self.size.0.max(picture.width()), self.size.1.max(picture.height()));
        let mut frame = indexed(&picture, changed);
        (frame.left, frame.top) = (changed.x as u16, changed.y as u16);
        frame.make_lzw_pre_encoded();
        self.bytes += frame.buffer.len();
        self.changes.push((run.frame() * 100 / FRAMES_PER_SECOND, frame));
        self.shown = Some(picture);
    }

    /// The file's bytes, with the run's present picture as the last.
    pub(crate) fn finish(mut self, run: &Run) -> Result<Vec<u8>, EncodingError> {
        self.take(run);
        let mut encoder = Encoder::new(Vec::new(), self.size.0 as u16, self.size.1 as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut changes = self.changes.into_iter().peekable();
        while let Some((time, mut frame)) = changes.next() {
            let delay = changes.peek().map(|(next, _)| (next - time).max(SHORTEST_DELAY));
            frame.delay = delay.map_or(LAST_DELAY, |delay| delay.try_into().unwrap_or(u16::MAX));
            encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        encoder.into_inner()
    }
}

/// The smallest rectangle around every pixel that differs.
fn changed(before: Option<&Canvas>, after: &Canvas) -> Option<Rect> {
    let Some(before) = before.filter(|before| before.bounds() == after.bounds()) else {
        return Some(after.bounds());
    };
    let width = after.width() as usize;
    let rows = (0..).zip(before.pixels().chunks(width).zip(after.pixels().chunks(width)));
    let spans = rows.filter(|(_, (old, new))| old != new).filter_map(|(y, (old, new))| {
        let differs = |x: &usize| old[*x] != new[*x];
        Some(((0..width).find(differs)? as i32, y, (0..width).rfind(differs)? as i32, y))
    });
    let (left, top, right, bottom) =
        spans.reduce(|all, row| (all.0.min(row.0), all.1, all.2.max(row.2), row.3))?;
    Some(Rect::new(left, top, right - left + 1, bottom - top + 1))
}

/// A part of a picture in its exact colours, or in the nearest 256 if it has more.
fn indexed(picture: &Canvas, part: Rect) -> Frame<'static> {
    let rows = picture
        .pixels()
        .chunks(picture.width() as usize)
        .skip(part.y as usize)
        .take(part.height as usize);
    let pixels = rows.flat_map(|row| &row[part.x as usize..part.right() as usize]);
    let (width, height) = (part.width as u16, part.height as u16);
    let (mut palette, mut places, mut last) = (Vec::new(), BTreeMap::new(), (u32::MAX, 0));
    let indices = pixels.clone().map(|pixel| {
        if last.0 != *pixel {
            let place = places.entry(*pixel).or_insert_with(|| {
                palette.extend(Colour::hex(*pixel).parts());
                palette.len() / 3 - 1
            });
            last = (*pixel, u8::try_from(*place).ok()?);
        }
        Some(last.1)
    });
    match indices.collect::<Option<Vec<u8>>>() {
        Some(indices) => Frame::from_palette_pixels(width, height, indices, palette, None),
        None => Frame::from_rgb_speed(
            width,
            height,
            &pixels.flat_map(|pixel| Colour::hex(*pixel).parts()).collect::<Vec<_>>(),
            20,
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::locale::Language;
    use crate::core::run::Recording;
    use crate::project::debug::tests::setup;

    #[test]
    fn a_film_may_fill_its_limit_and_stops_at_the_picture_that_passes_it() {
        let run = setup("repeat forever\nput random(2, 60), 3, 3\nwait 100 ms\nend").start(0);
        let within = |frames, bytes| {
            let (mut film, system) = (Film::default(), crate::system::fake::system());
            let mut playback = Playback::new(run.clone(), &Recording::default(), frames);
            film.within(&mut playback, bytes, &Turn::endless(&system)).map(|_| film)
        };
        let bytes = within(Some(60), usize::MAX).unwrap().bytes;
        assert!(within(Some(60), bytes).is_ok() && within(Some(60), bytes - 1).is_err());
        let refusal = within(Some(u64::MAX), bytes).err().unwrap().text(Language::English);
        assert!(refusal.contains("256 MB") && refusal.contains("frame 6"), "{refusal}");
    }
}
