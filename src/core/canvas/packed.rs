//! A picture that is kept small until it is needed.

use super::Canvas;

pub(crate) struct Packed {
    size: (i32, i32),
    bytes: Box<[u8]>,
}

impl Packed {
    pub(crate) fn new(picture: &Canvas) -> Self {
        let bytes = lz4_flex::compress(bytemuck::cast_slice(picture.pixels())).into();
        Self { size: (picture.width(), picture.height()), bytes }
    }

    pub(crate) fn unpack(&self) -> Canvas {
        let mut picture = Canvas::new(self.size.0, self.size.1);
        let unpacked =
            lz4_flex::decompress_into(&self.bytes, bytemuck::cast_slice_mut(picture.pixels_mut()));
        debug_assert!(unpacked.is_ok());
        picture
    }

    /// The memory that it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.bytes.len()
    }
}
