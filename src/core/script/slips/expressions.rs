//! Names, signs and calls as Python, Pascal and Scratch have them.

use super::Slip;
use super::beginners::quoted;
use super::line::{Found, WrongLine, found};
use crate::core::locale::{Keyword, Word};
use crate::core::script::commands::{Command, Gives};
use crate::core::script::syntax::{Literal, TokenKind};

/// How other languages, and children, spell our signs.
const FOREIGN_SIGNS: [([&str; 2], &str); 6] = [
    (["=", ">"], ">="),
    (["=", "<"], "<="),
    (["=", "+"], "+="),
    ([":", "="], "="),
    (["+", "+"], "+= 1"),
    (["-", "-"], "-= 1"),
];

/// The ids of our words, each with what other languages call it.
const FOREIGN_NAMES: [(&str, &str); 29] = [
    ("length", "len size"),
    ("text", "str string inttostr floattostr tostring"),
    ("number", "int float strtoint strtofloat parseint val"),
    ("ask", "input readln read prompt raw_input"),
    ("print", "writeln println printf echo puts tiskni pis"),
    ("random", "randint rand randomrange pick_random"),
    ("power", "pow"),
    ("round_down", "floor"),
    ("round_up", "ceil"),
    ("wait", "sleep delay"),
    ("letter_code", "ord"),
    ("letter", "chr"),
    ("upper", "uppercase upcase"),
    ("lower", "lowercase"),
    ("trim", "strip"),
    ("sort", "sorted"),
    ("reverse", "reversed"),
    ("remove", "pop"),
    ("find", "index indexof"),
    ("append", "push add"),
    ("part", "substr substring"),
    ("is_number", "isdigit isnumeric"),
    ("stop", "exit quit halt"),
    ("clear", "clrscr cls"),
    ("wait_key", "readkey"),
    ("step", "move walk go jdi chod idi"),
    ("nothing", "none null nil"),
    (Keyword::SelfValue.id(), "this"),
    ("time", "timer"),
];

/// The same for what does a like job with other values, so that no line can be offered.
const RELATED_NAMES: [(&str, &str); 6] = [
    ("power", "sqr exp"),
    ("find", "pos"),
    ("direction", "atan atan2 arctan"),
    ("round_down", "trunc"),
    ("random", "randrange choice uniform"),
    ("remove", "del delete"),
];

const MODULES: [&str; 4] = ["random", "math", "time", "sys"];

/// What Scratch calls the last typed text.
const ANSWERS: [&str; 3] = ["answer", "odpoved", "odgovor"];

impl WrongLine<'_> {
    /// The id of the word that the one at an index is in English, or in another programming language.
    fn meaning(&self, index: usize) -> Option<&'static str> {
        let word = self.word(index)?;
        let foreign =
            FOREIGN_NAMES.iter().find(|(_, names)| names.split(' ').any(|name| name == word));
        let own =
            self.mender.words.id(word).or_else(|| Command::with_id(word).map(|command| command.id));
        own.or(foreign.map(|(id, _)| *id))
    }

    /// `sqr(x)` and `random.choice(a)`.
    pub(super) fn related_name(&self) -> Found {
        let is_called = |index: &usize| {
            self.is_unknown(*index) && (self.sign(index + 1) == Some("(") || *index == 0)
        };
        (0..self.len()).filter(is_called).find_map(|index| {
            let word = self.word(index)?;
            let (id, _) = RELATED_NAMES
                .iter()
                .find(|(_, names)| names.split(' ').any(|name| name == word))?;
            found(self.tokens[index].span, self.foreign(index..index + 1, self.spell(*id)), [])
        })
    }

    /// `len(a)`, `int(input())` and Scratch's `answer`.
    pub(super) fn foreign_name(&self) -> Found {
        let at = if self.at == self.end() { 0 } else { self.at };
        let (word, here) = (self.word(at).filter(|_| self.is_unknown(at))?, at..at + 1);
        if ANSWERS.contains(&word) {
            let is_asked = |first: &&crate::core::script::syntax::Token| {
                first.word().and_then(|word| self.mender.words.id(word)) == Some("ask")
            };
            let (line, ask) = self
                .above
                .iter()
                .rev()
                .find_map(|line| Some((line, line.tokens.first().filter(is_asked)?)))?;
            let question = line
                .tokens
                .get(1)
                .zip(line.tokens.last())
                .map(|(first, last)| first.span.to(last.span));
            let text = question.map_or("", |question| self.mender.text(question));
            let arguments =
                if text.starts_with('(') { text.to_owned() } else { format!("({text})") };
            let kept =
                format!("{} = {}{arguments}", self.text(here.clone())?, self.mender.text(ask.span));
            let fix = ask.span.to(question.unwrap_or(ask.span)).replaced(kept);
            return found(self.span(here), Slip::Answer { ask: self.spell("ask").into() }, [fix]);
        }
        let id = self.meaning(at).filter(|id| *id != word)?;
        let is_call = self.sign(at + 1) == Some("(") || at == 0;
        let is_value = matches!(
            Word::from(id),
            Word::Keyword(Keyword::SelfValue) | Word::Id("nothing" | "time")
        );
        (is_call != is_value || id == "wait_key").then_some(())?;
        let closing = self.closing(at + 1);
        if id == "number" && self.meaning(at + 2) == Some("ask") {
            let (closing, ask) = (closing?, self.spell("ask_number"));
            let call = format!("{ask}{}", self.text(at + 3..closing).unwrap_or_default());
            return self.replacing(at..closing + 1, self.foreign(here, ask), &call);
        }
        if id == "ask" && at == 0 && closing == Some(3) && self.word(2).is_some() {
            let lines = ["ask_number", "ask"].map(|id| {
                format!("{} = {}()", self.text(2..3).unwrap_or_default(), self.spell(id))
            });
            let span = self.span(0..self.len());
            return found(
                span,
                self.foreign(here, self.spell("ask")),
                lines.map(|line| span.replaced(line)),
            );
        }
        // These leave their argument as it is.
        if let ("sorted" | "reversed", Some(closing)) = (word, closing) {
            let (name, copy) = (self.spell(id), self.spell("copy"));
            let call = format!("{name}({copy}{})", self.text(at + 1..closing + 1)?);
            return self.replacing(at..closing + 1, self.foreign(here, name), &call);
        }
        // Python's `int` reads a text, and cuts a number's decimals off.
        let calculates = closing
            .is_some_and(|end| (at..end).any(|index| matches!(self.sign(index), Some("/" | "*"))));
        let id = if word == "int" && calculates { "round_down" } else { id };
        let mut slip = self.use_instead(here.clone(), self.spell(id))?;
        slip.fixes.extend(
            (word == "int" && !calculates)
                .then(|| self.span(here).replaced(self.spell("round_down"))),
        );
        Some(slip)
    }

    /// `random.randint(1, 6)` and `math.pi`.
    pub(super) fn module(&self) -> Found {
        let is_module =
            |index: &usize| self.strange_word(*index).is_some_and(|word| MODULES.contains(&word));
        let module =
            (0..self.len()).filter(is_module).find(|index| self.sign(index + 1) == Some("."))?;
        self.use_instead(module..module + 3, self.spell(self.meaning(module + 2)?))
    }

    /// `list.append(1)` and `name.upper()`.
    pub(super) fn method(&self) -> Found {
        let dot = self.at.checked_sub(1).filter(|dot| self.sign(*dot) == Some("."))?;
        let command = Command::with_id(self.meaning(self.at)?)?;
        let (start, end) =
            (self.operand_before(dot)?, self.closing(self.at + 1).unwrap_or(self.at) + 1);
        let (object, others) = (self.text(start..dot), self.text(self.at + 2..end - 1));
        let mut arguments: Vec<_> = object.into_iter().chain(others).collect();
        if command.id == "join" {
            arguments.reverse();
        }
        let (name, arguments) = (self.spell(command.id), arguments.join(", "));
        let call = match (start, end) == (0, self.len()) && command.gives != Gives::Value {
            true => format!("{name} {arguments}"),
            false => format!("{name}({arguments})"),
        };
        let slip = Slip::Usage { name: name.into(), usage: command.usage(self.script.language()) };
        // Python's `remove` looks for a value, where ours takes a place.
        let is_alike = command.takes(
            usize::from(object.is_some())
                + self.split(self.at + 2..end - 1, ",").len() * usize::from(others.is_some()),
        ) && self.word(self.at) != Some("remove");
        found(
            self.tokens[self.at].span,
            slip,
            is_alike.then(|| self.span(start..end).replaced(call)),
        )
    }

    pub(super) fn foreign_sign(&self) -> Found {
        let (at, span) = (self.at, self.tokens[self.at].span);
        if let brace @ ("{" | "}") = self.mender.text(span) {
            let end = self.spell(Keyword::End);
            let fix = if brace == "}" && self.len() == 1 {
                span.replaced(end)
            } else {
                self.mender.delete(span)
            };
            let is_of_block = at == 0 || at + 1 == self.len();
            return found(span, Slip::Braces { end: end.into() }, is_of_block.then_some(fix));
        }
        if self.sign(at) == Some(".")
            && self.whole(at + 1).is_some()
            && at.checked_sub(1).is_some_and(|before| self.sign(before) != Some("."))
        {
            return self.use_instead(at..at + 2, &format!("0.{}", self.text(at + 1..at + 2)?));
        }
        (at.saturating_sub(1)..=at).find_map(|first| {
            let signs = [self.sign(first)?, self.sign(first + 1)?];
            let (_, instead) = FOREIGN_SIGNS.iter().find(|(foreign, _)| *foreign == signs)?;
            self.use_instead(first..first + 2, instead)
        })
    }

    /// `a[0:2]` and `a[0, 1]`.
    pub(super) fn slice(&self) -> Found {
        let bracket = self.opening(self.at + usize::from(self.sign(self.at).is_none()))?;
        let (start, end) = (self.operand_before(bracket)?, self.closing(bracket)?);
        (self.sign(bracket) == Some("[") && !self.tokens[bracket].spaced).then_some(())?;
        let (list, inside) = (self.text(start..bracket)?, bracket + 1..end);
        if let indexes @ [_, _, ..] = &self.split(inside.clone(), ",")[..] {
            let indexes: Option<Vec<_>> =
                indexes.iter().map(|index| self.text(index.clone())).collect();
            return self.replacing(
                start..end + 1,
                Slip::Indexes,
                &format!("{list}[{}]", indexes?.join("][")),
            );
        }
        if self.text(inside.clone())? == "::-1" {
            let (reverse, copy) = (self.spell("reverse"), self.spell("copy"));
            return self.replacing(
                start..end + 1,
                self.foreign(inside, reverse),
                &format!("{reverse}({copy}({list}))"),
            );
        }
        let [from, to] = &self.split(inside, ":")[..] else { return None };
        let place = |tokens: &std::ops::Range<usize>| {
            let text = self.text(tokens.clone())?;
            Some(text.strip_prefix('-').map_or_else(
                || text.to_owned(),
                |back| format!("{}({list}) - {back}", self.spell("length")),
            ))
        };
        let first = place(from).unwrap_or_else(|| "0".into());
        let count = place(to).map(|end| match (first.parse::<i64>(), end.parse::<i64>()) {
            (Ok(first), Ok(end)) => format!(", {}", (end - first).max(0)),
            (Ok(0), _) => format!(", {end}"),
            _ if from.len() == 1 => format!(", {end} - {first}"),
            _ => format!(", {end} - ({first})"),
        });
        let part = self.spell("part");
        let call = format!("{part}({list}, {first}{})", count.unwrap_or_default());
        self.replacing(start..end + 1, self.foreign(bracket..end + 1, part), &call)
    }

    /// `1 in a` and `1 not in a`.
    pub(super) fn membership(&self) -> Found {
        let is_denied =
            self.word(self.at) == Some("not") || self.keyword(self.at) == Some(Keyword::Not);
        let word = self.at + usize::from(is_denied);
        (self.word(word) == Some("in") || self.keyword(word) == Some(Keyword::In)).then_some(())?;
        let (mut start, end) = (self.operand_before(self.at)?, self.operand_after(word + 1)?);
        while start > 0 && matches!(self.sign(start - 1), Some("+" | "-" | "*" | "/")) {
            start =
                self.operand_before(start - 1).filter(|before| *before > 0).unwrap_or(start - 1);
        }
        let (sought, list, contains) =
            (self.text(start..self.at)?, self.text(word + 1..end)?, self.spell("contains"));
        let denial =
            if is_denied { format!("{} ", self.spell(Keyword::Not)) } else { String::new() };
        self.replacing(
            start..end,
            self.foreign(word..word + 1, contains),
            &format!("{denial}{contains}({list}, {sought})"),
        )
    }

    /// `f"Hello, {name}"`.
    pub(super) fn formatted_text(&self) -> Found {
        let (letter, text) =
            (0..self.len() - 1).find_map(|index| match &self.tokens[index + 1] {
                token if token.spaced || self.word(index) != Some("f") => None,
                token => match &token.kind {
                    TokenKind::Literal(Literal::Text(text)) => Some((index, text)),
                    _ => None,
                },
            })?;
        let pieces =
            text.split(['{', '}']).enumerate().filter_map(|(index, piece)| match index % 2 {
                // An empty text at the start keeps two numbers from being added.
                0 => (!piece.is_empty() || index == 0).then(|| quoted(piece)),
                _ => {
                    let (value, form) = piece.split_once(':').unwrap_or((piece, ""));
                    let value = value.trim();
                    if let Some(decimals) =
                        form.strip_prefix('.').and_then(|rest| rest.strip_suffix('f'))
                    {
                        return Some(format!("{}({value}, {decimals})", self.spell("round")));
                    }
                    Some(if value.contains([' ', '+', '-', '*', '/']) {
                        format!("({value})")
                    } else {
                        value.to_owned()
                    })
                }
            });
        let mut pieces: Vec<_> = pieces.collect();
        if pieces[0] == "\"\"" && pieces.get(2).is_some_and(|piece| piece.starts_with('"')) {
            pieces.remove(0);
        }
        self.replacing(letter..letter + 2, Slip::Formatted, &pieces.join(" + "))
    }

    /// `2 ** 3`, `8 : 2`, `2x`, `x²` and `x is 5`.
    pub(super) fn foreign_operator(&self) -> Found {
        let (at, power) = (self.at, self.spell("power"));
        let here = at..at + 1;
        let written = self.text(here.clone())?;
        let raised = |(sign, exponent)| Some((written.strip_suffix(sign)?, exponent));
        if let Some((base, exponent)) = [('²', 2), ('³', 3)].into_iter().find_map(raised) {
            let start = if base.is_empty() { self.operand_before(at)? } else { at };
            let call = format!("{power}({}, {exponent})", self.text(start..at).unwrap_or(base));
            return self.replacing(start..at + 1, self.foreign(here, power), &call);
        }
        let start = self.operand_before(at).filter(|start| *start > 0)?;
        let is_number = self.tokens[at - 1].is_number();
        let is_factor =
            self.sign(at) == Some("(") || self.word(at).is_some_and(|word| self.is_own(word));
        if is_number && is_factor && !self.tokens[at].spaced {
            return found(
                self.span(at - 1..at + 1),
                Slip::Times,
                [self.tokens[at].span.preceded(" * ")],
            );
        }
        let end = self.operand_after(at + 1)?;
        match self.sign(at).or(self.strange_word(at))? {
            "**" => {
                let call =
                    format!("{power}({}, {})", self.text(start..at)?, self.text(at + 1..end)?);
                self.replacing(start..end, self.foreign(here, power), &call)
            }
            // Pascal's `x:8:2` writes two decimals.
            ":" if self.sign(end) == Some(":") => {
                let (round, last) = (self.spell("round"), self.operand_after(end + 1)?);
                let call =
                    format!("{round}({}, {})", self.text(start..at)?, self.text(end + 1..last)?);
                self.replacing(start..last, self.foreign(at..last, round), &call)
            }
            ":" => self.use_instead(here, "/"),
            "x" if !self.error.is("check-unknown") => self.use_instead(here, "*"),
            "is" if self.word(at + 1) == Some("not") => self.use_instead(at..at + 2, "<>"),
            "is" | "je" => self.use_instead(here, "="),
            _ => None,
        }
    }
}
