//! Paints only the parts of the window that have changed.
//!
//! A drawing pass notes its strokes, and each tile of the window gets a hash of those that touch it.
//! Where a tile's hash is new, its strokes are painted.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use xxhash_rust::xxh3::{Xxh3Default, xxh3_64_with_seed};

use crate::core::canvas::{Canvas, Colour, Font, Rect, Sprite};

/// The side of a tile, in the window's pixels.
const TILE: i32 = 64;

pub(super) enum Paint {
    Fill(Colour),
    Tint(Colour, u8),
    Outline(i32, Colour),
    Rounded(i32, Colour),
    /// It has the stroke's size.
    Sprite(Arc<Sprite>),
    Picture(Canvas),
    Stencil(Arc<[u8]>, Colour),
    /// From the stroke's corner.
    Text(String, Font, Colour),
}

struct Stroke {
    place: Rect,
    /// All that it may change.
    reach: Rect,
    paint: Paint,
}

pub(super) struct Repainter {
    canvas: Canvas,
    strokes: Vec<Stroke>,
    /// The tiles' hashes along the rows: of what is painted, and of the strokes since.
    painted: Vec<u64>,
    noted: Vec<u64>,
}

fn tiles_in(length: i32) -> i32 {
    (length + TILE - 1) / TILE
}

impl Repainter {
    pub(super) fn new((width, height): (i32, i32)) -> Self {
        let canvas = Canvas::new(width, height);
        let count = (tiles_in(canvas.width()) * tiles_in(canvas.height())) as usize;
        Self { canvas, strokes: Vec::new(), painted: vec![1; count], noted: vec![0; count] }
    }

    pub(super) fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    pub(super) fn begin_pass(&mut self) {
        self.strokes.clear();
        self.noted.fill(0);
    }

    /// `likeness` has whatever tells this paint from another, but for a picture's pixels.
    pub(super) fn note(&mut self, place: Rect, reach: Rect, paint: Paint, likeness: impl Hash) {
        let reach = reach.intersect(self.canvas.bounds());
        if reach.area() == 0 {
            return;
        }
        let mut hasher = Xxh3Default::new();
        (place, reach, std::mem::discriminant(&paint), likeness).hash(&mut hasher);
        let (own, columns) = (hasher.finish(), tiles_in(self.canvas.width()));
        for row in reach.y / TILE..tiles_in(reach.bottom()) {
            for column in reach.x / TILE..tiles_in(reach.right()) {
                let tile = Rect::new(column * TILE, row * TILE, TILE, TILE).intersect(reach);
                let own = match &paint {
                    Paint::Picture(picture) => hash_under(picture, place, tile, own),
                    _ => own,
                };
                let hash = &mut self.noted[(row * columns + column) as usize];
                *hash = xxh3_64_with_seed(&own.to_le_bytes(), *hash);
            }
        }
        self.strokes.push(Stroke { place, reach, paint });
    }

    /// Paints the last drawing pass, and gives the parts of the canvas that it has changed.
    pub(super) fn repaint(&mut self) -> Vec<Rect> {
        let changed = self.changed();
        for part in &changed {
            // What a picture covers is not painted first.
            let pictures = self
                .strokes
                .iter()
                .enumerate()
                .filter(|(_, it)| matches!(it.paint, Paint::Picture(_)));
            let largest = pictures
                .map(|(at, it)| (at, it.reach.intersect(*part)))
                .max_by_key(|(_, covered)| covered.area());
            let (at, covered) =
                largest.filter(|(_, covered)| covered.area() > 0).unwrap_or((0, *part));
            for rest in around(covered, *part) {
                self.strokes[..at].iter().for_each(|stroke| stroke.paint(&mut self.canvas, rest));
            }
            self.strokes[at..].iter().for_each(|stroke| stroke.paint(&mut self.canvas, *part));
        }
        self.painted.copy_from_slice(&self.noted);
        changed
    }

    /// The tiles with a new hash, joined along the rows, and then downwards where they line up.
    fn changed(&self) -> Vec<Rect> {
        let columns = tiles_in(self.canvas.width()) as usize;
        let is_new =
            Vec::from_iter(self.painted.iter().zip(&self.noted).map(|(old, new)| old != new));
        let mut parts = Vec::<Rect>::new();
        for (y, row) in (0..).step_by(TILE as usize).zip(is_new.chunks(columns)) {
            let mut x = 0;
            for run in row.chunk_by(bool::eq) {
                let part = Rect::new(x, y, run.len() as i32 * TILE, TILE);
                x = part.right();
                let is_above =
                    |it: &&mut Rect| (it.x, it.width, it.bottom()) == (part.x, part.width, y);
                match parts.iter_mut().find(is_above) {
                    _ if !run[0] => {}
                    Some(above) => above.height += TILE,
                    None => parts.push(part),
                }
            }
        }
        parts.into_iter().map(|part| part.intersect(self.canvas.bounds())).collect()
    }

    /// What painting all of the last pass would give.
    #[cfg(test)]
    pub(super) fn painted_anew(&self) -> Canvas {
        let mut canvas = Canvas::new(self.canvas.width(), self.canvas.height());
        self.strokes.iter().for_each(|stroke| stroke.paint(&mut canvas, self.canvas.bounds()));
        canvas
    }
}

fn around(hole: Rect, mut whole: Rect) -> [Rect; 4] {
    let (above, below) =
        (whole.cut_top(hole.y - whole.y), whole.cut_bottom(whole.bottom() - hole.bottom()));
    [above, below, whole.cut_left(hole.x - whole.x), whole.cut_right(whole.right() - hole.right())]
}

/// A hash of the pixels that a tile shows of a picture which is stretched over `place`.
fn hash_under(picture: &Canvas, place: Rect, tile: Rect, seed: u64) -> u64 {
    let span = |from: i32, to: i32, shown: i32, own: i32| {
        let at = |offset: i32| (i64::from(offset) * i64::from(own) / i64::from(shown)) as usize;
        // The last pixel is mixed with its neighbour.
        at(from)..(at(to) + 2).min(own as usize)
    };
    let columns = span(tile.x - place.x, tile.right() - place.x, place.width, picture.width());
    let rows = span(tile.y - place.y, tile.bottom() - place.y, place.height, picture.height());
    rows.fold(seed, |hash, row| {
        let pixels = &picture.pixels()[row * picture.width() as usize..][columns.clone()];
        xxh3_64_with_seed(bytemuck::cast_slice(pixels), hash)
    })
}

impl Stroke {
    fn paint(&self, canvas: &mut Canvas, part: Rect) {
        let (place, clip) = (self.place, self.reach.intersect(part));
        if clip.area() == 0 {
            return;
        }
        canvas.set_clip(clip);
        match &self.paint {
            Paint::Fill(colour) => canvas.fill_rect(place, *colour),
            Paint::Tint(colour, alpha) => canvas.tint_rect(place, *colour, *alpha),
            Paint::Outline(border, colour) => canvas.outline_rect(place, *border, *colour),
            Paint::Rounded(radius, colour) => canvas.rounded_rect(place, *radius, *colour),
            Paint::Sprite(sprite) => canvas.blit(sprite, place.x, place.y),
            Paint::Picture(picture) => canvas.draw_scaled(picture, place),
            Paint::Stencil(alphas, colour) => canvas.stencil(place, alphas, *colour),
            Paint::Text(text, font, colour) => {
                _ = canvas.text(text, place.x, place.y, *font, *colour)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_new_pixel_of_a_picture_repaints_only_the_tiles_around_it() {
        let (mut repainter, mut picture) = (Repainter::new((1000, 500)), Canvas::new(300, 150));
        let mut show = |picture: &Canvas| {
            let all = repainter.canvas.bounds();
            repainter.begin_pass();
            repainter.note(all, all, Paint::Picture(picture.clone()), ());
            let changed = repainter.repaint();
            assert!(repainter.canvas.pixels() == repainter.painted_anew().pixels());
            changed.iter().map(|part| part.area()).sum::<u64>()
        };
        assert_eq!([show(&picture), show(&picture)], [500_000, 0]);
        for at in 0..45 {
            picture.fill_rect(Rect::new(at, at, 1, 1), Colour::WHITE);
            assert!((1..=4 * 64 * 64).contains(&show(&picture)), "{at}");
        }
    }
}
