//! The keywords, as the code tells them from each other and from the other built-in words.

macro_rules! keywords {
    ($($keyword:ident = $id:literal,)*) => {
        /// A word of the grammar, whatever the language that spells it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Keyword {
            $($keyword,)*
        }

        impl Keyword {
            #[cfg(test)]
            pub(crate) const ALL: &[Self] = &[$(Self::$keyword,)*];

            /// What the files call it: the word lists, the messages, an exercise's rules.
            pub(crate) const fn id(self) -> &'static str {
                match self {
                    $(Self::$keyword => $id,)*
                }
            }

            pub(crate) fn with_id(id: &str) -> Option<Self> {
                match id {
                    $($id => Some(Self::$keyword),)*
                    _ => None,
                }
            }
        }
    };
}

keywords! {
    Language = "language",
    Repeat = "repeat",
    Forever = "forever",
    While = "while",
    For = "for",
    From = "from",
    To = "to",
    By = "by",
    In = "in",
    If = "if",
    Else = "else",
    End = "end",
    Break = "break",
    Continue = "continue",
    Helper = "helper",
    Return = "return",
    Const = "const",
    Local = "local",
    Global = "global",
    Object = "object",
    New = "new",
    SelfValue = "self",
    Use = "use",
    When = "when",
    Key = "key",
    Click = "click",
    Clicked = "clicked",
    Message = "message",
    Start = "start",
    Until = "until",
    And = "and",
    Or = "or",
    Not = "not",
    Div = "div",
    Mod = "mod",
    LessThan = "less_than",
    GreaterThan = "greater_than",
    AtMost = "at_most",
    AtLeast = "at_least",
    // The units are in no word list, since every language writes them alike.
    Seconds = "s",
    Milliseconds = "ms",
}

/// Something built in that has a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Word {
    Keyword(Keyword),
    /// Any other, such as a command or a named value. The id is never a keyword's.
    Id(&'static str),
}

impl Word {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Keyword(keyword) => keyword.id(),
            Self::Id(id) => id,
        }
    }

    pub(crate) fn keyword(self) -> Option<Keyword> {
        match self {
            Self::Keyword(keyword) => Some(keyword),
            Self::Id(_) => None,
        }
    }

    /// Whether it has one of these ids, none of which is a keyword's.
    pub(crate) fn is_any(self, ids: &[&str]) -> bool {
        matches!(self, Self::Id(id) if ids.contains(&id))
    }
}

impl From<Keyword> for Word {
    fn from(keyword: Keyword) -> Self {
        Self::Keyword(keyword)
    }
}

impl From<&'static str> for Word {
    fn from(id: &'static str) -> Self {
        Keyword::with_id(id).map_or(Self::Id(id), Self::Keyword)
    }
}

impl PartialEq<Keyword> for Word {
    fn eq(&self, keyword: &Keyword) -> bool {
        self.keyword() == Some(*keyword)
    }
}
