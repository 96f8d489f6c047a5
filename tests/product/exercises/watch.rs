//! Looks at one moment of an exercise: its cells, its wizard and its pixels.

use std::ops::Range;

use image::RgbImage;

use crate::harness::{Played, in_project, play};

const CELL: (u32, u32) = (39, 29);

/// The exercise as it is at a frame.
#[track_caller]
pub(super) fn at(exercise: &str, input: &str, frame: u64) -> Played {
    play(exercise, &format!("{input}\n{frame} end"), &[])
}

/// An item's picture from its built-in sheet, as the opaque pixels' places and colours.
fn pixels_of(item: u32) -> Vec<(u32, u32, [u8; 3])> {
    let sheet = image::open(in_project(&format!("sprites/bank{}.png", item / 1000))).unwrap();
    let index = item % 1000 - 1;
    let picture = sheet.crop_imm(index % 15 * CELL.0, index / 15 * CELL.1, CELL.0, CELL.1);
    let picture = picture.into_rgba8();
    let opaque = picture.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] == u8::MAX);
    opaque.map(|(x, y, pixel)| (x, y, [pixel[0], pixel[1], pixel[2]])).collect()
}

impl Played {
    pub(super) fn cell(&self, (x, y): (i64, i64)) -> i64 {
        self.state["cells"][y as usize][x as usize].as_i64().unwrap()
    }

    pub(super) fn costume(&self) -> Option<i64> {
        self.state["wizard"]["costume"].as_i64()
    }

    /// The top left corner of a place where one of the items is seen, with at most an eighth
    /// of it covered. The state does not list sprites, so this is how tests find them.
    pub(super) fn sighting(&self, items: impl IntoIterator<Item = u32>) -> Option<(u32, u32)> {
        let (width, height) = self.picture.dimensions();
        items.into_iter().map(pixels_of).find_map(|pixels| {
            let mut corners =
                (0..=height - CELL.1).flat_map(|y| (0..=width - CELL.0).map(move |x| (x, y)));
            corners.find(|(left, top)| {
                let mut covered = pixels
                    .iter()
                    .filter(|(x, y, colour)| self.picture[(left + x, top + y)].0 != *colour);
                covered.nth(pixels.len() / 8).is_none()
            })
        })
    }

    /// The part of the picture between these columns and rows of pixels.
    pub(super) fn patch(&self, xs: Range<u32>, ys: Range<u32>) -> RgbImage {
        let (width, height) = (xs.end - xs.start, ys.end - ys.start);
        image::imageops::crop_imm(&self.picture, xs.start, ys.start, width, height).to_image()
    }
}
