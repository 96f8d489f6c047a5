//! The slips of a pupil who writes as one speaks.

use super::Slip;
use super::line::{Found, WrongLine, found};
use crate::core::locale::{Keyword, Language, Word, Words, fold};
use crate::core::run::Key;
use crate::core::script::commands::{CONSTANTS, Gives, Kind};
use crate::core::script::mending::INDENT;
use crate::core::script::syntax::{Literal, SyntaxProblem, Token, TokenKind};

/// What speech and other languages put at the end of a block's first line.
const FILLERS: [&str; 12] =
    ["times", "then", "do", "x", "krat", "pak", "tak", "potom", "delej", "puta", "onda", "begin"];

/// What children say before a side, when Baltík is to turn.
const TURNS: [&str; 15] = [
    "turn", "go", "to", "the", "rotate", "otoc", "zatoc", "zahni", "jdi", "chod", "okreni",
    "skreni", "se", "sa", "na",
];

impl WrongLine<'_> {
    /// `wait key` for `wait_key`, or a name of one's own with a space in it.
    pub(super) fn split_word(&self) -> Found {
        let starts = self.at.saturating_sub(3)..=self.at;
        let mut runs = starts.flat_map(|first| (2..5).rev().map(move |count| first..first + count));
        runs.find_map(|run| {
            let words: Option<Vec<_>> = run.clone().map(|index| self.word(index)).collect();
            let joined = words?.join("_");
            let is_assigned = (run.clone(), self.at) == (0..2, 0)
                && self.is_unknown(0)
                && self.sign(2) == Some("=");
            let is_meant = self.mender.words.id(&joined).is_some() || self.is_own(&joined);
            (run.end >= self.at && is_meant || is_assigned && self.foreign_keyword().is_none())
                .then_some(())?;
            let instead = self.text(run.clone())?.split_whitespace().collect::<Vec<_>>().join("_");
            self.replacing(run, Slip::OneWord { instead: instead.clone() }, &instead)
        })
    }

    /// `conjure2`.
    pub(super) fn glued_number(&self) -> Found {
        let written = self.text(0..1)?;
        let word = written.trim_end_matches(|c: char| c.is_ascii_digit());
        self.mender.words.id(&fold(word)).filter(|_| self.is_unknown(0))?;
        let instead = format!("{word} {}", &written[word.len()..]);
        self.replacing(0..1, Slip::Space { instead: instead.clone() }, &instead)
    }

    /// `turn left`, `face left` and `doleva`.
    pub(super) fn turning(&self) -> Found {
        // Scratch's `turn right 90 degrees`.
        let last = (0..self.len())
            .position(|index| self.whole(index) == Some(90))
            .unwrap_or(self.len())
            .checked_sub(1)?;
        let word = self.strange_word(last)?;
        let mut languages = Language::ALL.into_iter().map(Words::of);
        let side = match (Key::named(word), word) {
            (Some(Key::Left), _) | (_, "ulijevo" | "nalevo" | "nalavo") => "left",
            (Some(Key::Right), _) | (_, "udesno" | "napravo") => "right",
            _ => languages
                .find_map(|words| words.id(word).filter(|id| ["left", "right"].contains(id)))?,
        };
        let turns = |index| {
            matches!(self.id(index), Some("face" | "turn" | "rotate"))
                || self.strange_word(index).is_some_and(|word| TURNS.contains(&word))
        };
        (0..last).all(turns).then_some(())?;
        // A program of just this word has no other to tell its language.
        let is_wordless = self.script.tree.keywords.is_empty() && self.script.uses.is_empty();
        let names_key =
            |words: &&Words| words.names("keys", side).iter().any(|name| fold(name) == word);
        let own = Language::ALL.into_iter().map(Words::of).find(names_key).filter(|_| is_wordless);
        match self.id(0) {
            Some("face") => {
                let wanted = Kind::Facing.wanted(self.script.language());
                self.replacing(0..self.len(), Slip::Direction { wanted }, self.spell(side))
            }
            _ => self.use_instead(0..self.len(), own.unwrap_or(self.mender.words).spell(side)),
        }
    }

    fn is_header(&self) -> bool {
        matches!(
            self.keyword(0),
            Some(Keyword::Repeat | Keyword::If | Keyword::Else | Keyword::While | Keyword::For)
        )
    }

    fn is_filler(&self, index: usize) -> bool {
        let is_variable = matches!(self.sign(index + 1), Some("=" | "+=" | "-=" | "[" | "."))
            || self.sign(index + 2) == Some("=") && self.sign(index + 1) == Some(":");
        self.word(index).is_some_and(|word| FILLERS.contains(&word)) && !is_variable
    }

    /// `repeat 3 times`, `if … then` and `end if`.
    pub(super) fn filler(&self) -> Found {
        let is_filler = self.keyword(0) == Some(Keyword::End) && self.at + 1 == self.len()
            || self.is_header() && (self.at..self.end()).all(|index| self.is_filler(index));
        (is_filler && self.error.is("syntax-unexpected")).then_some(())?;
        let span = self.span(self.at..self.len());
        found(
            span,
            SyntaxProblem::LeaveOut { found: self.mender.text(span).into() },
            [self.mender.delete(span)],
        )
    }

    /// `if … then left` and `repeat 3: step`.
    pub(super) fn body_on_header(&self) -> Found {
        (self.is_header() && self.error.is("syntax-unexpected")).then_some(())?;
        let is_between =
            |index: &usize| self.is_filler(*index) || matches!(self.sign(*index), Some(":" | ","));
        let body = (self.at..self.len()).find(|index| !is_between(index))?;
        let is_statement = match self.id(body).map(Word::from) {
            Some(Word::Keyword(Keyword::Break | Keyword::Continue | Keyword::Return)) => true,
            Some(_) => self.command(body).is_some_and(|command| command.gives != Gives::Value),
            None => self
                .word(body)
                .is_some_and(|word| body > self.at || self.is_own(word) && body + 1 == self.len()),
        };
        let end = self.spell(Keyword::End).to_owned();
        let other = (body..self.end()).find(|index| self.keyword(*index) == Some(Keyword::Else));
        let (header, body) =
            (self.text(0..self.at)?, self.text(body..other.unwrap_or(self.end()))?);
        let mut lines = vec![header.to_owned(), format!("{INDENT}{body}")];
        if let Some(other) = other {
            let body = self.text(other + 1..self.end())?;
            lines.extend([self.spell(Keyword::Else).to_owned(), format!("{INDENT}{body}")]);
        }
        // With an `end` of its own further down, the block needs no other.
        lines.extend(self.lacks_end.then(|| end.clone()));
        self.rewriting(Slip::Body { end }, &lines).filter(|_| is_statement)
    }

    /// Quotes that are missing around a sentence or a key's name, or are put around a word.
    pub(super) fn quotes(&self) -> Found {
        let here = self.at..self.at + 1;
        if let Token { kind: TokenKind::Literal(Literal::Text(text)), .. } = &self.tokens[self.at]
            && self.error.is("run-argument")
        {
            let folded = fold(text);
            let is_constant =
                CONSTANTS.iter().any(|(word, _)| self.mender.words.word(&folded) == Some(*word));
            (is_constant || self.assets.item_named(&folded, self.script.language()).is_some())
                .then_some(())?;
            return self.replacing(here, Slip::NoQuotes { name: text.clone() }, text);
        }
        let speaks = matches!(self.id(0), Some("print" | "say" | "fail"));
        if speaks && self.at == 2 && self.is_unknown(1) && self.word(2).is_some() {
            let text = self.text(1..self.len())?;
            return self.replacing(
                1..self.len(),
                Slip::Quotes { text: text.into() },
                &quoted(text),
            );
        }
        let before = self.at.checked_sub(1)?;
        let wants_key = matches!(self.sign(before), Some("=" | "==" | "<>"))
            || self.id(before.saturating_sub(1)) == Some("key_down");
        let is_key = self.strange_word(self.at).is_some_and(|word| {
            (word.len() > 1 || self.sign(before) == Some("(")) && Key::named(word).is_some()
        });
        let name = self.text(here.clone()).filter(|_| wants_key && is_key)?;
        self.replacing(here, Slip::KeyName { name: name.into() }, &quoted(name))
    }

    /// `step, left` and `x = 1; y = 2`.
    pub(super) fn command_out_of_place(&self) -> Found {
        let is_apart = matches!(self.sign(self.at), Some("," | ";"))
            || self.at == 0 && self.command(0).is_some_and(|first| first.parameters.is_empty());
        let second = self.at + usize::from(is_apart);
        let (name, before) = (self.text(second..second + 1)?, second.checked_sub(1)?);
        let is_command =
            self.command(second).is_some_and(|command| command.gives == Gives::Nothing)
                && self.command(0).is_some_and(|first| first.id != "print")
                && matches!(self.sign(before), None | Some(")" | ","));
        (is_command || self.sign(before) == Some(";") && !self.is_header()).then_some(())?;
        let first = self
            .text(0..if matches!(self.sign(before), Some("," | ";")) { before } else { second })?;
        let lines = [first, self.text(second..self.end())?].map(str::to_owned);
        let fix = self.mender.lines(self.span(0..self.len()), &lines);
        found(self.tokens[second].span, Slip::OwnLine { name: name.into() }, [fix])
    }

    /// `write "Hello"`, with no place to write it at.
    pub(super) fn writing(&self) -> Found {
        let is_alone = self.split(1..self.end(), ",").len() == 1 && self.error.is("check-usage");
        (self.id(0) == Some("write") && self.at == 0 && is_alone).then_some(())?;
        let mut error = self.error.clone();
        error.fixes.push(self.span(0..1).replaced(self.spell("print")));
        Some(error)
    }

    /// `x + 1` for `x += 1`.
    pub(super) fn missing_equals(&self) -> Found {
        let sign = self.sign(1).filter(|sign| ["+", "-", "*", "/"].contains(sign))?;
        (self.at <= 1 && self.len() == 3 && self.sign(2).is_none() && self.id(0).is_none())
            .then_some(())?;
        let is_helper = self
            .script
            .code
            .helpers
            .iter()
            .any(|helper| Some(&*fold(&helper.name)) == self.word(0));
        self.use_instead(1..2, &format!("{sign}=")).filter(|_| !is_helper && !self.is_unknown(0))
    }

    /// `x > 3 and < 10`, and `x = 1 or 2`.
    pub(super) fn half_comparison(&self) -> Found {
        let link = self.at.checked_sub(1)?;
        matches!(self.mender.words.keyword(self.word(link)?), Some(Keyword::And | Keyword::Or))
            .then_some(())?;
        let sign = (1..link).rev().find(|index| self.compares(*index))?;
        let start = self.operand_before(sign)?;
        let repeated = match self.compares(self.at) {
            true => self.text(start..sign)?,
            false => self.text(start..sign + 1).filter(|_| self.error.is("run-not-condition"))?,
        };
        let span = self.tokens[self.at].span;
        found(span, Slip::HalfComparison, [span.preceded(format!("{repeated} "))])
    }

    fn compares(&self, index: usize) -> bool {
        matches!(self.sign(index), Some("=" | "==" | "<>" | "<" | "<=" | ">" | ">="))
    }

    /// `x = random 1, 6`.
    pub(super) fn missing_brackets(&self) -> Found {
        let index = self.at.checked_sub(1).filter(|_| self.error.is("syntax-unexpected"))?;
        let first = self.at + usize::from(self.strange_word(self.at) == Some("of"));
        let (word, name) = (self.word(index)?, self.text(index..self.at)?);
        let mut helpers = self.script.code.helpers.iter();
        let takes_values =
            self.command(index).is_some_and(|command| !command.parameters.is_empty())
                || helpers.any(|helper| helper.parameters > 0 && fold(&helper.name) == word);
        let end = self
            .outer(self.at..self.len())
            .find(|index| self.compares(*index))
            .unwrap_or(self.len());
        let fix = self.span(index..end).replaced(format!("{name}({})", self.text(first..end)?));
        found(self.tokens[index].span, Slip::Brackets { name: name.into() }, [fix])
            .filter(|_| takes_values)
    }
}

/// A text as it is written in a program.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}
