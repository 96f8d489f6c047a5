//! Checks the sizes in an Ogg Vorbis file's headers. The decoder takes the memory that they ask for
//! before it reads on, so a few wrong bytes could end the process.

use std::io::Cursor;

/// The values of all codebooks together. Encoders write some tens of thousands.
const MOST_VALUES: u64 = 1 << 22;

pub(super) fn has_sane_headers(file: &[u8]) -> bool {
    let mut reader = ogg::PacketReader::new(Cursor::new(file));
    std::iter::from_fn(|| reader.read_packet().ok()?).all(|packet| {
        match packet.data.split_at_checked(7) {
            Some((b"\x03vorbis", bytes)) => comments(&mut Bits { bytes, at: 0 }).is_some(),
            Some((b"\x05vorbis", bytes)) => codebooks(&mut Bits { bytes, at: 0 }).is_some(),
            _ => true,
        }
    })
}

/// Vorbis packs numbers with the lowest bit first.
struct Bits<'a> {
    bytes: &'a [u8],
    at: u64,
}

impl Bits<'_> {
    fn skip(&mut self, count: u64) -> Option<()> {
        self.at += count;
        (self.at <= 8 * self.bytes.len() as u64).then_some(())
    }

    fn read(&mut self, count: u32) -> Option<u64> {
        let from = self.at;
        self.skip(count.into())?;
        let bit = |at: u64| u64::from(self.bytes[(at / 8) as usize] >> (at % 8) & 1);
        Some((from..self.at).rev().fold(0, |number, at| number << 1 | bit(at)))
    }

    fn skip_text(&mut self) -> Option<()> {
        let length = self.read(32)?;
        self.skip(8 * length)
    }
}

fn comments(bits: &mut Bits<'_>) -> Option<()> {
    bits.skip_text()?;
    (0..bits.read(32)?).try_for_each(|_| bits.skip_text())
}

fn codebooks(bits: &mut Bits<'_>) -> Option<()> {
    let mut room = MOST_VALUES;
    for _ in 0..=bits.read(8)? {
        bits.skip(24)?;
        let (dimensions, entries) = (bits.read(16)?.max(1), bits.read(24)?);
        room = room.checked_sub(dimensions * entries)?;
        skip_lengths(bits, entries)?;
        let fits = |root: &u64| root.checked_pow(dimensions as u32).is_some_and(|it| it <= entries);
        let values = match bits.read(4)? {
            0 => continue,
            1 => (1..).take_while(fits).count() as u64,
            _ => dimensions * entries,
        };
        bits.skip(64)?;
        let width = bits.read(4)? + 1;
        bits.skip(1 + values * width)?;
    }
    Some(())
}

/// The lengths of a codebook's words come in runs, one by one, or with a flag for each.
fn skip_lengths(bits: &mut Bits<'_>, entries: u64) -> Option<()> {
    if bits.read(1)? == 1 {
        bits.skip(5)?;
        let mut left = entries;
        while left > 0 {
            left = left.checked_sub(bits.read(left.ilog2() + 1)?)?;
        }
        Some(())
    } else if bits.read(1)? == 0 {
        bits.skip(5 * entries)
    } else {
        (0..entries).try_for_each(|_| bits.read(1).and_then(|is_used| bits.skip(5 * is_used)))
    }
}

#[cfg(test)]
mod tests {
    use ogg::{PacketWriteEndInfo, PacketWriter};

    use super::*;

    fn file(packet: &[u8]) -> Vec<u8> {
        let mut writer = PacketWriter::new(Vec::new());
        writer.write_packet(packet.into(), 1, PacketWriteEndInfo::EndStream, 0).unwrap();
        writer.into_inner()
    }

    #[test]
    fn a_header_that_asks_for_gigabytes_is_refused() {
        let sane = |packet: &[u8]| has_sane_headers(&file(packet));
        assert!(sane(b"\x03vorbis\x01\0\0\0v\x01\0\0\0\x01\0\0\0c\x01"));
        assert!(!sane(b"\x03vorbis\x01\0\0\0v\xff\xff\xff\xff\x01\0\0\0c\x01"));
        assert!(!sane(b"\x03vorbis\x01\0\0\0v\x01\0\0\0\xff\xff\xff\xffc\x01"));
        // One codebook of 128 entries in a single run, with 2 dimensions and with 65,535.
        assert!(sane(b"\x05vorbis\0BCV\x02\0\x80\0\0\x01\x20\0"));
        assert!(!sane(b"\x05vorbis\0BCV\xff\xff\x80\0\0\x01\x20\0"));
    }
}
