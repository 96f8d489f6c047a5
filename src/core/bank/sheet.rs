//! A bank: 150 items cut from one picture.

use std::fmt;
use std::io::Cursor;
use std::sync::Arc;

use image::{ImageFormat, ImageReader, ImageResult, Rgba, RgbaImage};

use super::{CELL_HEIGHT, CELL_WIDTH, Cell, Names, STAGE_HEIGHT, STAGE_WIDTH};
use crate::core::canvas::{Colour, Sprite};
use crate::core::locale::{Language, Message, problems};

/// The longest side of any picture, in pixels: more than a 4K screen's.
pub(crate) const LARGEST_PICTURE: i32 = 4096;

/// What stands for "see-through" in a picture without transparency, as old paint programs save.
const KEY_COLOUR: [u8; 3] = [255, 0, 255];

problems! {
    /// Why a file is not a bank's picture.
    enum SheetProblem {
        NotPicture = "bank-not-picture",
        Damaged = "bank-damaged",
        WrongSize { width: u32, height: u32 } = "bank-wrong-size",
    }
}

/// The pictures and names of 150 items. [`Assets::set_bank`](super::Assets::set_bank) gives it a
/// number.
#[derive(Clone, Debug)]
pub struct Bank {
    /// Shared between clones, so that each step of the painter's undo costs one item.
    sprites: Vec<Arc<Sprite>>,
    pub(crate) names: Names,
    /// A scene shows the items of a classic bank without their transparency.
    pub(crate) is_classic: bool,
}

/// Why a bank could not be read.
#[derive(Clone, Debug)]
pub struct BankError(SheetProblem);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SheetFormat {
    Png,
    Bmp,
}

impl Bank {
    /// Reads a bank from a PNG or BMP picture of 585 x 290 pixels: 10 rows of 15 items. In a
    /// picture with no transparency, magenta (`#ff00ff`) is see-through.
    ///
    /// # Errors
    /// When the bytes are no such picture, are damaged, or have another size.
    pub fn from_picture(bytes: &[u8]) -> Result<Self, BankError> {
        let mut sheet = read_sheet(bytes).map_err(BankError)?;
        remove_key_colour(&mut sheet);
        let sprites = Cell::all().map(|cell| Arc::new(piece(&sheet, cell.rect().x, cell.rect().y)));
        Ok(Self { sprites: sprites.collect(), names: Names::default(), is_classic: false })
    }

    /// A bank with nothing painted.
    pub(crate) fn blank() -> Self {
        let blank = Arc::new(piece(&RgbaImage::default(), 0, 0));
        let sprites = Cell::all().map(|_| Arc::clone(&blank)).collect();
        Self { sprites, names: Names::default(), is_classic: false }
    }

    /// As many banks as some items fill, in reading order.
    pub(crate) fn holding(items: &[Sprite]) -> Vec<Self> {
        let filled = |items: &[Sprite]| {
            let mut bank = Self::blank();
            Cell::all().zip(items).for_each(|(cell, item)| bank.set(cell, item.clone()));
            bank
        };
        items.chunks(Cell::all().count()).map(filled).collect()
    }

    /// The picture in a cell of the sheet, even a blank one.
    pub(crate) fn at(&self, cell: Cell) -> &Arc<Sprite> {
        &self.sprites[cell.index()]
    }

    pub(crate) fn set(&mut self, cell: Cell, sprite: Sprite) {
        self.sprites[cell.index()] = Arc::new(sprite);
    }

    /// The picture of the item at an index from 1, unless its cell is blank.
    pub(crate) fn sprite(&self, index: u32) -> Option<&Sprite> {
        let sprite = self.sprites.get((index as usize).checked_sub(1)?)?;
        (!sprite.is_blank()).then_some(sprite)
    }

    /// What a scene shows behind the item at an index from 1, if that is not the empty stage.
    pub(crate) fn backing(&self, index: u32) -> Option<Colour> {
        let sprite = self.sprites.get((index as usize).checked_sub(1)?)?;
        self.is_classic.then(|| sprite.backing())
    }

    pub(crate) fn picture_count(&self) -> usize {
        self.sprites.iter().filter(|sprite| !sprite.is_blank()).count()
    }

    /// The bank as a picture file. A BMP gets the key colour where the bank is see-through.
    pub(crate) fn to_picture(&self, format: SheetFormat) -> ImageResult<Vec<u8>> {
        let mut sheet = RgbaImage::new(STAGE_WIDTH as u32, STAGE_HEIGHT as u32);
        for (x, y, pixel) in sheet.enumerate_pixels_mut() {
            let (x, y) = (x as i32, y as i32);
            let index = y / CELL_HEIGHT * super::COLUMNS + x / CELL_WIDTH;
            let sprite = &self.sprites[index as usize];
            let (colour, alpha) = sprite.pixel(x % CELL_WIDTH, y % CELL_HEIGHT);
            let colour = if alpha == 0 { sprite.backing() } else { colour };
            let keyed = format == SheetFormat::Bmp && alpha < 128;
            let [red, green, blue] = if keyed { KEY_COLOUR } else { colour.parts() };
            *pixel = Rgba([red, green, blue, alpha]);
        }
        let mut bytes = Cursor::new(Vec::new());
        match format {
            SheetFormat::Png => sheet.write_to(&mut bytes, ImageFormat::Png)?,
            SheetFormat::Bmp => {
                let opaque = image::DynamicImage::from(sheet).into_rgb8();
                opaque.write_to(&mut bytes, ImageFormat::Bmp)?;
            }
        }
        Ok(bytes.into_inner())
    }
}

/// Makes the key colour see-through, in a picture that has no transparency of its own.
pub(super) fn remove_key_colour(picture: &mut RgbaImage) {
    if picture.pixels().all(|pixel| pixel[3] == u8::MAX) {
        let keyed = picture.pixels_mut().filter(|pixel| pixel.0[..3] == KEY_COLOUR);
        keyed.for_each(|pixel| pixel.0 = [0; 4]);
    }
}

/// An item's worth of a picture, from a corner. What lies outside the picture is see-through.
pub(super) fn piece(picture: &RgbaImage, left: i32, top: i32) -> Sprite {
    let pixel = |x: i32, y: i32| picture.get_pixel_checked(x.try_into().ok()?, y.try_into().ok()?);
    Sprite::new(CELL_WIDTH, CELL_HEIGHT, |x, y| pixel(left + x, top + y).map_or([0; 4], |at| at.0))
}

/// Checks the size in the header first, so that a huge picture is never decoded.
fn read_sheet(bytes: &[u8]) -> Result<RgbaImage, SheetProblem> {
    let format = image::guess_format(bytes)
        .ok()
        .filter(|format| matches!(format, ImageFormat::Png | ImageFormat::Bmp))
        .ok_or(SheetProblem::NotPicture)?;
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().map_err(|_| SheetProblem::Damaged)?;
    if (width, height) != (STAGE_WIDTH as u32, STAGE_HEIGHT as u32) {
        return Err(SheetProblem::WrongSize { width, height });
    }
    Ok(reader().decode().map_err(|_| SheetProblem::Damaged)?.into_rgba8())
}

impl From<BankError> for Message {
    fn from(error: BankError) -> Self {
        error.0.into()
    }
}

impl fmt::Display for BankError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Message::from(self.clone()).text(Language::English))
    }
}

impl std::error::Error for BankError {}
