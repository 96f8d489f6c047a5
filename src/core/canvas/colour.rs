//! Colours, and the named ones that match the built-in art.

/// An opaque colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(u32);

impl Colour {
    pub(crate) const BLACK: Self = Self(0x000000);
    pub(crate) const WHITE: Self = Self(0xffffff);
    /// The outline of the built-in art.
    pub(crate) const INK: Self = Self(0x1f1833);
    pub(crate) const DARK_GREY: Self = Self(0x5f6078);
    pub(crate) const GREY: Self = Self(0x8b8fa3);
    pub(crate) const LIGHT_GREY: Self = Self(0xbfc4d0);
    pub(crate) const RED: Self = Self(0xe5303a);
    pub(crate) const ORANGE: Self = Self(0xf59427);
    pub(crate) const YELLOW: Self = Self(0xffcf3f);
    pub(crate) const BROWN: Self = Self(0x7d4a2d);
    pub(crate) const DARK_GREEN: Self = Self(0x25793c);
    pub(crate) const GREEN: Self = Self(0x4bae45);
    pub(crate) const DARK_BLUE: Self = Self(0x1e2f7a);
    pub(crate) const BLUE: Self = Self(0x2a57c4);
    pub(crate) const LIGHT_BLUE: Self = Self(0x8fd3ff);
    pub(crate) const PURPLE: Self = Self(0x7f3fc4);
    pub(crate) const PINK: Self = Self(0xffa8d0);

    /// The colour with these amounts of red, green and blue.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// The colour `0xRRGGBB`.
    pub(crate) const fn hex(bits: u32) -> Self {
        Self(bits & 0xffffff)
    }

    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    /// The amounts of red, green and blue.
    pub fn parts(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour with `share` 255ths of `other` mixed in, rounded to the nearest.
    #[inline]
    pub(crate) fn mix(self, other: Self, share: u8) -> Self {
        // Red and blue are worked out in one number, and shifts stand for the division by 255.
        let (kept, share) = (u32::from(!share), u32::from(share));
        let parts = |shift: u32| {
            let mask = 0xff00ff;
            let sum =
                (self.0 >> shift & mask) * kept + (other.0 >> shift & mask) * share + 0x800080;
            ((sum + (sum >> 8 & mask)) >> 8 & mask) << shift
        };
        Self(parts(0) | parts(8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_rounds_each_part_as_a_division_would() {
        for (share, own) in (0..=255).flat_map(|share| (0..=255).map(move |own| (share, own))) {
            let (one, other) = (Colour::rgb(own, 255, !own), Colour::rgb(255, own, own / 3));
            let part = |i: usize| {
                let [own, other] = [one, other].map(|colour| u32::from(colour.parts()[i]));
                ((own * u32::from(!share) + other * u32::from(share) + 127) / 255) as u8
            };
            assert_eq!(one.mix(other, share).parts(), [0, 1, 2].map(part));
        }
    }
}
