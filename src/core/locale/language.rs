//! The languages that programs and messages come in.

/// A language of programs and messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English, `en`.
    English,
    /// Czech, `cs`.
    Czech,
    /// Slovak, `sk`.
    Slovak,
    /// Croatian, `hr`.
    Croatian,
}

impl Language {
    /// Every language, in the order that breaks a tie when a program's language is detected.
    pub(crate) const ALL: [Self; 4] = [Self::English, Self::Czech, Self::Slovak, Self::Croatian];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Czech => "cs",
            Self::Slovak => "sk",
            Self::Croatian => "hr",
        }
    }

    /// Reads a code such as `cs`, `CS` or a system's `cs_CZ.UTF-8`.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let code = code.split(['_', '-', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// This language, and then the others in the order in which its speakers would try them.
    pub(crate) fn with_fallbacks(self) -> impl Iterator<Item = Self> {
        let neighbour = match self {
            Self::Czech => Self::Slovak,
            Self::Slovak => Self::Czech,
            Self::English | Self::Croatian => Self::English,
        };
        [self, neighbour].into_iter().chain(Self::ALL)
    }

    /// What the language calls itself.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Czech => "Česky",
            Self::Slovak => "Slovensky",
            Self::Croatian => "Hrvatski",
        }
    }

    /// The language's place in [`Self::ALL`].
    pub(crate) fn index(self) -> usize {
        self as usize
    }
}
