//! The pictures that a gradebook keeps: as small PNG files, and each different one once.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use png::{ColorType, Compression, Encoder, EncodingError, Filter};

use crate::core::bank::Cell;
use crate::core::canvas::{Canvas, Colour};

/// A picture with more pixels than this is kept at half its size, or less.
const MOST_PIXELS: u64 = 1 << 19;

/// The most bytes of all the pupils' pictures together.
const LARGEST_ALBUM: usize = 64 << 20;

pub(crate) struct Still {
    pub(super) png: Box<[u8]>,
    pub(super) size: (i32, i32),
}

/// What a program made, beside what it should have.
pub(crate) struct Stills {
    picture: Arc<Still>,
    goal: Arc<Still>,
    /// The first cell that is wrong.
    pub(crate) cell: Option<Cell>,
}

pub(super) struct Album {
    /// By the hash of their pixels.
    known: Mutex<BTreeMap<String, Weak<Still>>>,
    /// The most bytes of one pupil's picture.
    share: usize,
}

impl Album {
    pub(super) fn for_pupils(count: usize) -> Self {
        Self { known: Mutex::default(), share: LARGEST_ALBUM / count.max(1) }
    }

    pub(super) fn keep(&self, picture: &Canvas, goal: &Canvas, cell: Option<Cell>) -> Stills {
        let own = self.shrunk(picture, if picture == goal { usize::MAX } else { self.share });
        let kept = self.shrunk(goal, usize::MAX);
        let is_whole = |still: &Still, canvas: &Canvas| still.size.0 == canvas.width();
        let cell = cell.filter(|_| is_whole(&own, picture) && is_whole(&kept, goal));
        Stills { picture: own, goal: kept, cell }
    }

    fn shrunk(&self, picture: &Canvas, most_bytes: usize) -> Arc<Still> {
        let area = picture.bounds().area();
        let still = (area <= MOST_PIXELS).then(|| self.still(picture));
        let fitting = still.filter(|still| still.png.len() <= most_bytes || area == 1);
        fitting.unwrap_or_else(|| self.shrunk(&picture.halved(), most_bytes))
    }

    fn still(&self, picture: &Canvas) -> Arc<Still> {
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = picture.hash();
        let found = known().get(&hash).and_then(Weak::upgrade);
        found.unwrap_or_else(|| {
            let png = encode(picture).unwrap_or_default().into();
            let still = Arc::new(Still { png, size: (picture.width(), picture.height()) });
            known().insert(hash, Arc::downgrade(&still));
            still
        })
    }
}

impl Stills {
    /// Each with the id of its caption.
    pub(crate) fn captioned(&self) -> [(&Still, &'static str); 2] {
        [(&self.picture, "grade-picture"), (&self.goal, "grade-goal")]
    }
}

impl Still {
    pub(crate) fn canvas(&self) -> Canvas {
        Canvas::decoded(&self.png, self.size.0.max(self.size.1))
            .unwrap_or_else(|| Canvas::new(self.size.0, self.size.1))
    }
}

/// The colours of a picture and each pixel's place among them, if there are at most 256.
fn indexed(picture: &Canvas) -> Option<(Vec<u8>, Vec<u8>)> {
    let (mut palette, mut places) = (Vec::new(), BTreeMap::new());
    let mut indices = Vec::with_capacity(picture.pixels().len());
    for run in picture.pixels().chunk_by(|one, next| one == next) {
        let count = places.len();
        let place = *places.entry(run[0]).or_insert(count);
        palette.extend((place == count).then(|| Colour::hex(run[0]).parts()).into_iter().flatten());
        indices.resize(indices.len() + run.len(), u8::try_from(place).ok()?);
    }
    Some((palette, indices))
}

/// A stage repeats its items, and deflate finds that best in pixels that no filter has changed.
fn encode(picture: &Canvas) -> Result<Vec<u8>, EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, picture.width() as u32, picture.height() as u32);
    encoder.set_compression(Compression::Balanced);
    encoder.set_filter(Filter::NoFilter);
    let pixels = match indexed(picture) {
        Some((palette, indices)) => {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette);
            indices
        }
        None => {
            encoder.set_color(ColorType::Rgb);
            picture.pixels().iter().flat_map(|pixel| Colour::hex(*pixel).parts()).collect()
        }
    };
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    writer.finish()?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_colours(count: u32) -> Canvas {
        let mut canvas = Canvas::new(200, 100);
        (0..).zip(canvas.pixels_mut()).for_each(|(at, pixel): (u32, _)| *pixel = at % count * 831);
        canvas
    }

    #[test]
    fn a_picture_comes_back_the_same_and_is_kept_once() {
        let album = Album::for_pupils(30);
        for picture in [1, 256, 257, 20_000].map(with_colours) {
            let [one, other] = [(); 2].map(|()| album.keep(&picture, &picture, None));
            assert_eq!(one.picture.canvas(), picture);
            assert!(Arc::ptr_eq(&one.picture, &other.goal));
        }
    }

    #[test]
    fn a_picture_shrinks_to_its_share_and_loses_its_marked_cell() {
        let (picture, goal, cell) = (with_colours(20_000), with_colours(1), Cell::new(0, 0));
        assert_eq!(Album::for_pupils(30).keep(&picture, &goal, cell).cell, cell);
        let stills = Album::for_pupils(10_000).keep(&picture, &goal, cell);
        assert!(stills.picture.png.len() <= LARGEST_ALBUM / 10_000 && stills.cell.is_none());
    }
}
