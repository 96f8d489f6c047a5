//! Text in the embedded fonts.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::OnceLock;

use fontdue::{FontSettings, Metrics};

use super::{Canvas, Colour, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    /// The stage's pixel font: each letter is half as wide as its size, and sharp at 16, 32, ...
    Retro,
    Sans,
    Bold,
    Mono,
}

/// A face at a size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Font {
    pub(crate) face: Face,
    pub(crate) size: i32,
}

/// The remembered glyphs are forgotten when there are this many.
const REMEMBERED_GLYPHS: usize = 2048;

type Glyph = (Metrics, Vec<u8>);

thread_local! {
    /// A memo of a pure function, so it changes no result.
    static GLYPHS: RefCell<HashMap<(Font, char), Glyph>> = RefCell::default();
}

impl Face {
    fn outlines(self) -> &'static fontdue::Font {
        static PARSED: [OnceLock<fontdue::Font>; 4] = [const { OnceLock::new() }; 4];
        PARSED[self as usize].get_or_init(|| {
            let bytes: &[u8] = match self {
                Self::Retro => include_bytes!("../../../fonts/Px_IBM_EGA8.ttf"),
                Self::Sans => include_bytes!("../../../fonts/BaltikSans-Regular.ttf"),
                Self::Bold => include_bytes!("../../../fonts/BaltikSans-Bold.ttf"),
                Self::Mono => include_bytes!("../../../fonts/BaltikMono-Regular.ttf"),
            };
            fontdue::Font::from_bytes(bytes, FontSettings::default()).expect("an embedded font")
        })
    }

    /// A letter's width and the size of its font, in that font's units. The letters of our languages
    /// come from a table, since a long program is laid out anew at each edit.
    fn advance(self, letter: char) -> (f32, f32) {
        static LATIN: [OnceLock<Vec<(f32, f32)>>; 4] = [const { OnceLock::new() }; 4];
        let look_up = |letter| {
            let outlines = self.outlines_with(letter);
            (
                outlines.metrics(letter, outlines.units_per_em()).advance_width,
                outlines.units_per_em(),
            )
        };
        let latin = LATIN[self as usize].get_or_init(|| ('\0'..='ž').map(look_up).collect());
        latin.get(letter as usize).copied().unwrap_or_else(|| look_up(letter))
    }

    /// The outlines that have a letter: this face's, else the monospaced face's.
    fn outlines_with(self, letter: char) -> &'static fontdue::Font {
        let own = self.outlines();
        if own.has_glyph(letter) { own } else { Self::Mono.outlines() }
    }
}

impl Font {
    pub(crate) const fn new(face: Face, size: i32) -> Self {
        Self { face, size }
    }

    pub(crate) fn line_height(self) -> i32 {
        match self.face {
            Face::Retro => self.size,
            _ => self.size * 4 / 3,
        }
    }

    fn baseline(self) -> i32 {
        match self.face {
            Face::Retro => self.size * 3 / 4,
            _ => self.size,
        }
    }

    fn advance(self, letter: char) -> i32 {
        if self.face == Face::Retro {
            return (self.size + 1) / 2;
        }
        let (units, units_in_em) = self.face.advance(letter);
        (self.size as f32 / units_in_em * units + 0.5) as i32
    }

    /// The width of one line of text.
    pub(crate) fn width(self, text: &str) -> i32 {
        text.chars().fold(0, |width, letter| width.saturating_add(self.advance(letter)))
    }

    /// Breaks text into lines no wider than `width`, between words where it can.
    pub(crate) fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            while let Some(overflow) = self.first_overflow(rest, width) {
                let space = rest[overflow..].starts_with(' ').then_some(overflow);
                match space.or_else(|| rest[..overflow].rfind(' ')).filter(|at| *at > 0) {
                    Some(space) => {
                        lines.push(&rest[..space]);
                        rest = &rest[space + 1..];
                    }
                    None => {
                        lines.push(&rest[..overflow]);
                        rest = &rest[overflow..];
                    }
                }
            }
            lines.push(rest);
        }
        lines
    }

    /// Where the first letter that does not fit starts. The first letter always fits.
    pub(crate) fn first_overflow(self, text: &str, width: i32) -> Option<usize> {
        let mut used = 0;
        text.char_indices().find_map(|(at, letter)| {
            used += self.advance(letter);
            (used > width && at > 0).then_some(at)
        })
    }
}

impl Canvas {
    /// Draws one line of text from its top left corner, and says where it ends.
    pub(crate) fn text(
        &mut self,
        text: &str,
        mut x: i32,
        y: i32,
        font: Font,
        colour: Colour,
    ) -> i32 {
        let reach = self.clip.inset(-2 * font.size);
        for letter in text.chars() {
            if x > reach.right() {
                break;
            }
            if reach.contains(x, y) && !letter.is_whitespace() && !letter.is_control() {
                self.letter(letter, x, y + font.baseline(), font, colour);
            }
            x += font.advance(letter);
        }
        x
    }

    fn letter(&mut self, letter: char, x: i32, baseline: i32, font: Font, colour: Colour) {
        GLYPHS.with_borrow_mut(|glyphs| {
            if glyphs.len() >= REMEMBERED_GLYPHS {
                glyphs.clear();
            }
            let (metrics, coverage) = glyphs.entry((font, letter)).or_insert_with(|| {
                let (metrics, mut coverage) =
                    font.face.outlines_with(letter).rasterize(letter, font.size as f32);
                // The rasteriser's rounding leaves a trace of grey on a pixel font's edges.
                for alpha in &mut coverage {
                    *alpha = match *alpha {
                        0..=4 => 0,
                        251.. => u8::MAX,
                        alpha => alpha,
                    };
                }
                (metrics, coverage)
            });
            let (width, height) = (metrics.width as i32, metrics.height as i32);
            let place =
                Rect::new(x + metrics.xmin, baseline - metrics.ymin - height, width, height);
            self.stencil(place, coverage, colour);
        });
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const LETTERS: &str = "aáäcčćdďđeéěiílĺľnňoóôrŕřsštťuúůyýzž";

    #[test]
    fn every_face_has_its_own_picture_of_every_czech_slovak_and_croatian_letter() {
        let letters = format!("{LETTERS}{}", LETTERS.to_uppercase());
        for face in [Face::Retro, Face::Sans, Face::Bold, Face::Mono] {
            let mut pictures = BTreeSet::new();
            for letter in letters.chars() {
                assert!(face.outlines().has_glyph(letter), "{face:?} lacks {letter}");
                let mut canvas = Canvas::new(30, 30);
                canvas.text(&letter.to_string(), 4, 4, Font::new(face, 16), Colour::WHITE);
                assert!(pictures.insert(canvas.hash()), "{face:?} repeats itself at {letter}");
            }
        }
    }

    #[test]
    fn the_retro_face_is_sharp_at_16() {
        let mut canvas = Canvas::new(400, 16);
        canvas.text(LETTERS, 0, 0, Font::new(Face::Retro, 16), Colour::WHITE);
        assert_eq!(BTreeSet::from_iter(canvas.pixels()), BTreeSet::from([&0, &0xffffff]));
    }

    #[test]
    fn wrapping_breaks_between_words_and_inside_a_long_one() {
        let lines = Font::new(Face::Retro, 16).wrap("kůň a žluťoučký\n\nx", 40);
        assert_eq!(lines, ["kůň a", "žluťo", "učký", "", "x"]);
    }
}
