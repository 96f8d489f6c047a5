//! What a classic file is, by the ending of its name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// `.BPR`
    Program,
    /// `.B00` to `.B99`, and `.C00` to `.C99` for banks 100 to 199.
    Bank(u8),
    /// `.BSC`, or `.S00` to `.S99`.
    Scene,
}

impl Ending {
    pub(crate) fn of(file: &str) -> Option<Self> {
        match *file.rsplit_once('.')?.1.to_ascii_lowercase().as_bytes() {
            [b'b', b'p', b'r'] => Some(Self::Program),
            [b'b', b's', b'c'] | [b's', b'0'..=b'9', b'0'..=b'9'] => Some(Self::Scene),
            [letter @ (b'b' | b'c'), tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                Some(Self::Bank((letter - b'b') * 100 + (tens - b'0') * 10 + (ones - b'0')))
            }
            _ => None,
        }
    }
}
