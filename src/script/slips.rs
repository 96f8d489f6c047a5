//! Recognises the slips that beginners make, and says what to write instead. It looks only at lines
//! that are already wrong, so it never changes what a program means.

use super::Script;
use super::commands::{CONSTANTS, Command, Gives, Kind};
use super::report::Diagnostic;
use super::syntax::{Lexed, Literal, Span, SyntaxProblem, Token, TokenKind};
use crate::bank::Assets;
use crate::locale::{Message, Words, fold, problems};
use crate::run::Key;

problems! {
    /// What was probably meant.
    enum Slip {
        OneWord { instead: String } = "slip-one-word",
        Space { instead: String } = "slip-space",
        Braces { end: String } = "slip-braces",
        Brackets { name: String } = "slip-brackets",
        OwnLine { name: String } = "slip-own-line",
        Quotes { text: String } = "slip-quotes",
        NoQuotes { name: String } = "slip-no-quotes",
        KeyName { name: String } = "slip-key-name",
        Usage { name: String, usage: String } = "slip-usage",
        Direction { wanted: Message } = "slip-direction",
    }
}

/// What speech and other languages put at the end of a block's first line.
const FILLERS: [&str; 11] =
    ["times", "then", "do", "x", "krat", "pak", "tak", "potom", "delej", "puta", "onda"];

/// How other languages, and children, spell our signs.
const FOREIGN_SIGNS: [([&str; 2], &str); 5] = [
    (["=", ">"], ">="),
    (["=", "<"], "<="),
    ([":", "="], "="),
    (["+", "+"], "+= 1"),
    (["-", "-"], "-= 1"),
];

type Found = Option<(Span, Message)>;

struct WrongLine<'a> {
    script: &'a Script,
    assets: &'a Assets,
    words: &'static Words,
    tokens: &'a [Token],
    /// The line's first error, and the token that it starts at.
    error: &'a Diagnostic,
    at: usize,
}

impl Script {
    /// Replaces the errors of each line that has a known slip with one that names it.
    pub(super) fn name_slips(&mut self, lexed: &Lexed<'_>, assets: &Assets) {
        let mut errors = self.diagnostics.take_errors();
        let line_of = |error: &Diagnostic| {
            lexed.lines.partition_point(|line| line.start as usize <= error.span.start)
        };
        // A missing `end` is no mistake in the line that it points at.
        let place = |error: &Diagnostic| (line_of(error), error.is("syntax-missing-end"));
        errors.sort_by_key(|error| (place(error), error.span.start));
        for errors in errors.chunk_by(|a, b| place(a) == place(b)) {
            let (error, (line, is_open)) = (&errors[0], place(&errors[0]));
            let line =
                lexed.lines[..line].last().filter(|_| !is_open && !error.is("syntax-too-deep"));
            let slip = line.and_then(|line| {
                let (tokens, words) = (&line.tokens, Words::of(self.language()));
                let at = tokens.iter().position(|t| t.span.start as usize == error.span.start)?;
                WrongLine { script: self, assets, words, tokens, error, at }.slip()
            });
            match slip {
                Some((span, message)) => self.diagnostics.error(span, message),
                None => self.diagnostics.restore_errors(errors),
            }
        }
    }
}

impl WrongLine<'_> {
    fn slip(&self) -> Found {
        let slips = [
            Self::split_word,
            Self::glued_number,
            Self::foreign_word,
            Self::foreign_sign,
            Self::filler,
            Self::quotes,
            Self::command_out_of_place,
            Self::missing_brackets,
        ];
        slips.iter().find_map(|slip| slip(self))
    }

    fn text(&self, span: Span) -> String {
        self.script.source()[span.range()].to_owned()
    }

    fn word(&self, index: usize) -> Option<&str> {
        self.tokens.get(index)?.word()
    }

    fn sign(&self, index: usize) -> Option<&str> {
        self.tokens.get(index)?.sign()
    }

    fn is_own(&self, word: &str) -> bool {
        self.script.tree.own.contains(word)
    }

    /// The id of a built-in word that the program does not hide.
    fn id(&self, index: usize) -> Option<&'static str> {
        self.words.id(self.word(index).filter(|word| !self.is_own(word))?)
    }

    fn command(&self, index: usize) -> Option<&'static Command> {
        Command::number_of(self.id(index)?).map(Command::numbered)
    }

    fn is_unknown(&self, index: usize) -> bool {
        self.word(index).is_some_and(|word| !self.is_own(word) && self.words.id(word).is_none())
    }

    fn span(&self, first: usize, last: usize) -> Span {
        self.tokens[first].span.to(self.tokens[last].span)
    }

    fn use_instead(&self, span: Span, instead: &str) -> Found {
        let problem = SyntaxProblem::UseInstead { found: self.text(span), instead: instead.into() };
        Some((span, problem.into()))
    }

    /// `wait key` for `wait_key`, or a name of one's own with a space in it.
    fn split_word(&self) -> Found {
        let starts = self.at.saturating_sub(3)..=self.at;
        let mut runs = starts.flat_map(|first| (1..4).rev().map(move |more| (first, first + more)));
        runs.find_map(|(first, last)| {
            let words: Option<Vec<_>> = (first..=last).map(|index| self.word(index)).collect();
            let joined = words?.join("_");
            let is_assigned = (first, last, self.at) == (0, 1, 0)
                && self.is_unknown(0)
                && self.sign(2) == Some("=");
            let is_meant = self.words.id(&joined).is_some() || self.is_own(&joined);
            let span = self.span(first, last);
            let instead = self.text(span).split_whitespace().collect::<Vec<_>>().join("_");
            (last + 1 >= self.at && is_meant || is_assigned && self.foreign_word().is_none())
                .then(|| (span, Slip::OneWord { instead }.into()))
        })
    }

    /// `conjure2`.
    fn glued_number(&self) -> Found {
        let span = self.tokens[0].span;
        let written = self.text(span);
        let word = written.trim_end_matches(|c: char| c.is_ascii_digit());
        self.words.id(&fold(word)).filter(|_| self.is_unknown(0))?;
        Some((span, Slip::Space { instead: format!("{word} {}", &written[word.len()..]) }.into()))
    }

    fn foreign_word(&self) -> Found {
        let spelt =
            |ids: &[&str]| ids.iter().map(|id| self.words.spell(id)).collect::<Vec<_>>().join(" ");
        let first = self.word(0).filter(|word| !self.is_own(word))?;
        let (index, ids): (_, &[&str]) = match (first, self.id(0), self.word(self.at)) {
            ("elif" | "elsif" | "elseif", ..) => (0, &["else", "if"]),
            ("def" | "function" | "procedure" | "funkce" | "funkcia" | "funkcija", ..) => {
                (0, &["helper"])
            }
            (_, Some("forever"), _) => (0, &["repeat", "forever"]),
            (_, Some("else"), _) if self.at == 1 && self.sign(2).is_some() => (0, &["else", "if"]),
            (_, Some("for"), Some("step" | "krok" | "korak")) => (self.at, &["by"]),
            _ => return None,
        };
        self.use_instead(self.tokens[index].span, &spelt(ids))
    }

    fn foreign_sign(&self) -> Found {
        let span = self.tokens[self.at].span;
        if matches!(&*self.text(span), "{" | "}") {
            return Some((span, Slip::Braces { end: self.words.spell("end").into() }.into()));
        }
        let next = self.tokens.get(self.at + 1).filter(|_| self.sign(self.at) == Some("."));
        if let Some(Token { kind: TokenKind::Literal(Literal::Whole(_)), span: digits, .. }) = next
            && self.at.checked_sub(1).is_some_and(|before| self.sign(before) != Some("."))
        {
            return self.use_instead(span.to(*digits), &format!("0.{}", self.text(*digits)));
        }
        (self.at.saturating_sub(1)..=self.at).find_map(|first| {
            let signs = [self.sign(first)?, self.sign(first + 1)?];
            let (_, instead) = FOREIGN_SIGNS.iter().find(|(foreign, _)| *foreign == signs)?;
            self.use_instead(self.span(first, first + 1), instead)
        })
    }

    /// `repeat 3 times`, `if … then` and `end if`.
    fn filler(&self) -> Found {
        let is_filler = match self.id(0)? {
            "end" => true,
            "repeat" | "if" | "else" | "while" | "for" => FILLERS.contains(&self.word(self.at)?),
            _ => false,
        };
        let span = self.tokens[self.at].span;
        (is_filler && self.at + 1 == self.tokens.len() && self.error.is("syntax-unexpected"))
            .then(|| (span, SyntaxProblem::LeaveOut { found: self.text(span) }.into()))
    }

    /// Quotes that are missing around a sentence or a key's name, or are put around a word.
    fn quotes(&self) -> Found {
        let Token { kind, span, .. } = &self.tokens[self.at];
        if let TokenKind::Literal(Literal::Text(text)) = kind
            && self.error.is("run-argument")
        {
            let folded = fold(text);
            let is_constant = CONSTANTS.iter().any(|(id, _)| self.words.id(&folded) == Some(id));
            return (is_constant
                || self.assets.item_named(&folded, self.script.language()).is_some())
            .then(|| (*span, Slip::NoQuotes { name: text.clone() }.into()));
        }
        let speaks = matches!(self.id(0), Some("print" | "say" | "fail"));
        if speaks && self.at == 2 && self.is_unknown(1) && self.word(2).is_some() {
            let span = self.span(1, self.tokens.len() - 1);
            return Some((span, Slip::Quotes { text: self.text(span) }.into()));
        }
        let before = self.at.checked_sub(1)?;
        let wants_key = matches!(self.sign(before), Some("=" | "==" | "<>"))
            || self.id(before.saturating_sub(1)) == Some("key_down");
        let is_key = self.word(self.at).is_some_and(|word| {
            !self.is_own(word)
                && (word.len() > 1 || self.sign(before) == Some("("))
                && Key::named(word).is_some()
        });
        (wants_key && is_key).then(|| (*span, Slip::KeyName { name: self.text(*span) }.into()))
    }

    /// `step, left`, `face left` and `list.append(1)`.
    fn command_out_of_place(&self) -> Found {
        let is_apart = matches!(self.sign(self.at), Some("," | ";"))
            || self.at == 0 && self.command(0).is_some_and(|first| first.parameters.is_empty());
        let index = self.at + usize::from(is_apart);
        let (command, span) = (self.command(index)?, self.tokens[index].span);
        let (name, language) = (self.text(span), self.script.language());
        let slip = match self.sign(index.checked_sub(1)?) {
            Some(".") => Slip::Usage { name, usage: command.usage(language) },
            _ if command.gives != Gives::Nothing => return None,
            None if self.id(0) == Some("face") && index == 1 => {
                Slip::Direction { wanted: Kind::Facing.wanted(language) }
            }
            None | Some("," | ";") if self.command(0).is_some_and(|first| first.id != "print") => {
                Slip::OwnLine { name }
            }
            _ => return None,
        };
        Some((span, slip.into()))
    }

    /// `x = random 1, 6`.
    fn missing_brackets(&self) -> Found {
        let index = self.at.checked_sub(1).filter(|_| self.error.is("syntax-unexpected"))?;
        let (word, span) = (self.word(index)?, self.tokens[index].span);
        let mut helpers = self.script.code.helpers.iter();
        let takes_values =
            self.command(index).is_some_and(|command| !command.parameters.is_empty())
                || helpers.any(|helper| helper.parameters > 0 && fold(&helper.name) == word);
        takes_values.then(|| (span, Slip::Brackets { name: self.text(span) }.into()))
    }
}
