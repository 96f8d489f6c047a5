//! Whole statements as Python, Pascal and Scratch have them.

use std::ops::Range;

use super::Slip;
use super::line::{Found, WrongLine, found};
use crate::run::Fix;

/// What starts a line that does nothing here.
const NEEDLESS: [&str; 6] = ["import", "uses", "program", "begin", "pass", "randomize"];

/// What other languages put before a new variable.
const DECLARERS: [&str; 12] = [
    "var",
    "let",
    "dim",
    "int",
    "float",
    "double",
    "string",
    "bool",
    "promenna",
    "premenna",
    "varijabla",
    "variable",
];

const UNTIL: [&str; 3] = ["until", "az", "dokud_ne"];

const SECONDS: [&str; 12] = [
    "second", "seconds", "secs", "sec", "sekund", "sekundy", "sekundu", "sekunde", "sekundi",
    "vterin", "vteriny", "vterinu",
];

const STEPS: [&str; 6] = ["steps", "kroku", "kroky", "krokov", "koraka", "krok"];

impl WrongLine<'_> {
    /// `def`, `elif` and a lone `forever`.
    pub(super) fn foreign_keyword(&self) -> Found {
        let (index, ids): (_, &[&str]) =
            match (self.strange_word(0)?, self.id(0), self.word(self.at)) {
                ("elif" | "elsif" | "elseif", ..) => (0, &["else", "if"]),
                (
                    "def" | "define" | "function" | "procedure" | "funkce" | "funkcia" | "funkcija"
                    | "procedura",
                    ..,
                ) => (0, &["helper"]),
                ("class" | "trida" | "trieda" | "klasa", ..) => (0, &["object"]),
                ("nonlocal", ..) => (0, &["global"]),
                ("endif" | "endwhile" | "endfor", ..) => (0, &["end"]),
                (_, Some("forever"), _) => (0, &["repeat", "forever"]),
                (_, Some("else"), _)
                    if self.at == 1
                        && self.sign(1).is_none()
                        && self.sign(2).is_some_and(|sign| sign != "(") =>
                {
                    (0, &["else", "if"])
                }
                (_, Some("for"), Some("step" | "krok" | "korak")) => (self.at, &["by"]),
                _ => return None,
            };
        let instead = ids.iter().map(|id| self.spell(id)).collect::<Vec<_>>().join(" ");
        self.use_instead(index..index + 1, &instead)
    }

    /// `import random` and `begin`.
    pub(super) fn needless_line(&self) -> Found {
        let first = self.strange_word(0)?;
        let is_needless = NEEDLESS.contains(&first)
            || first == "when" && self.word(2) == Some("flag")
            || first == "from" && self.word(2) == Some("import");
        let (span, word) = (self.span(0..self.len()), self.text(0..1).filter(|_| is_needless)?);
        found(span, Slip::NotNeeded { found: word.into() }, [self.mender.delete(span)])
    }

    /// `var i: integer`, `x, y: real` and `let x = 5`.
    pub(super) fn declaration(&self) -> Found {
        let is_declarer =
            self.is_unknown(0) && DECLARERS.contains(&self.word(0)?) && self.sign(1).is_none();
        let names = usize::from(is_declarer);
        let colon = (names + 1..self.end()).step_by(2).find(|index| self.sign(*index) != Some(","));
        let is_typed =
            colon.is_some_and(|colon| self.sign(colon) == Some(":") && self.is_unknown(colon + 1));
        let is_statement = self.id(0).is_some() && !is_declarer;
        ((is_declarer || is_typed) && !is_statement).then_some(())?;
        let span = self.span(0..self.len());
        let fix = match (0..self.end()).find(|index| self.sign(*index) == Some("=")) {
            Some(equals) => {
                let (name, value) =
                    (self.text(names..names + 1)?, self.text(equals + 1..self.end())?);
                span.replaced(format!("{name} = {value}"))
            }
            None => self.mender.delete(span),
        };
        found(span, Slip::NoDeclaration, [fix])
    }

    /// Pascal's `repeat … until x` and Scratch's `repeat until x`.
    pub(super) fn until(&self) -> Found {
        let word = usize::from(self.id(0) == Some("repeat"));
        let (is_while, first) = match self.id(word) {
            Some("while") if word == 1 => (
                self.word(2) != Some("nenastane"),
                2 + usize::from(self.word(2) == Some("nenastane")),
            ),
            _ => (false, word + 1),
        };
        (self.id(word) == Some("while") && word == 1 || UNTIL.contains(&self.strange_word(word)?))
            .then_some(())?;
        let (condition, instead) = (self.text(first..self.end())?, self.spell("while"));
        let header = match is_while {
            true => format!("{instead} {condition}"),
            false => format!("{instead} {} ({condition})", self.spell("not")),
        };
        let (span, slip) = (
            self.span(0..self.len()),
            Slip::Until { found: self.text(0..first)?.into(), instead: instead.into() },
        );
        if word == 1 {
            return found(span, slip, [span.replaced(header)]);
        }
        let mut lone_words = self.above.iter().rev().filter_map(|line| match &line.tokens[..] {
            [only] => Some((only.span, only.word()?)),
            _ => None,
        });
        let mut inner =
            self.above.iter().rev().map(|line| line.tokens.first().and_then(|first| first.word()));
        let has_inner = inner.find(|first| {
            first.is_some_and(|word| {
                UNTIL.contains(&word) || self.mender.words.id(word) == Some("repeat")
            })
        });
        let start = lone_words.find(|(_, word)| self.mender.words.id(word) == Some("repeat"));
        let start = start.filter(|_| has_inner.flatten().is_none_or(|word| !UNTIL.contains(&word)));
        let fix = start.map(|(start, _)| {
            Fix::from_iter([start.replaced(header), span.replaced(self.spell("end"))])
        });
        found(span, slip, fix)
    }

    /// `for i in range(5)` and `for i := 5 downto 1 do`.
    pub(super) fn counting(&self) -> Found {
        let counter = self.text(1..2).filter(|_| self.id(0) == Some("for"))?;
        let (from, to, by) = match (self.sign(2), self.sign(3)) {
            (Some(":"), Some("=")) => self.pascal_ends(4)?,
            (Some("="), _) => self.pascal_ends(3)?,
            _ => self.range_ends()?,
        };
        let [word, first, last, stride] = ["for", "from", "to", "by"].map(|id| self.spell(id));
        let by = by.map(|by| format!(" {stride} {by}")).unwrap_or_default();
        let instead = format!("{word} {counter} {first} … {last} …");
        self.rewriting(
            Slip::Counting { instead },
            &[format!("{word} {counter} {first} {from} {last} {to}{by}")],
        )
    }

    fn pascal_ends(&self, first: usize) -> Option<(String, String, Option<String>)> {
        let is_between = |index: &usize| {
            matches!(self.word(*index), Some("to" | "downto")) || self.id(*index) == Some("to")
        };
        let between = (first..self.len()).find(is_between)?;
        let end = (between + 1..self.end())
            .find(|index| matches!(self.word(*index), Some("do" | "begin")));
        let (from, to) =
            (self.text(first..between)?, self.text(between + 1..end.unwrap_or(self.end()))?);
        Some((from.into(), to.into(), (self.word(between) == Some("downto")).then(|| "-1".into())))
    }

    /// Python leaves the last number out.
    fn range_ends(&self) -> Option<(String, String, Option<String>)> {
        (self.strange_word(3) == Some("range") && self.closing(4)? + 1 == self.end())
            .then_some(())?;
        let arguments = self.split(5..self.end() - 1, ",");
        let text = |index: usize| self.text(arguments.get(index)?.clone());
        let (from, end) = if arguments.len() == 1 { ("0", 0) } else { (text(0)?, 1) };
        let step = if text(2).is_some_and(|by| by.starts_with('-')) { 1 } else { -1 };
        Some((from.into(), self.plus(arguments[end].clone(), step)?, text(2).map(str::to_owned)))
    }

    /// The text of some tokens with 1 or -1 added.
    fn plus(&self, tokens: Range<usize>, one: i64) -> Option<String> {
        let text = self.text(tokens)?;
        Some(match (text.parse::<i64>(), text.strip_suffix("+ 1").or(text.strip_suffix("+1"))) {
            (Ok(number), _) => number.saturating_add(one).to_string(),
            (_, Some(rest)) if one < 0 => rest.trim_end().to_owned(),
            _ => format!("{text} {} 1", if one < 0 { '-' } else { '+' }),
        })
    }

    /// `a, b = b, a`, `a = b = 0` and `global a, b`.
    pub(super) fn several_targets(&self) -> Found {
        let texts = |tokens, sign| -> Option<Vec<&str>> {
            self.split(tokens, sign).into_iter().map(|piece| self.text(piece)).collect()
        };
        if matches!(self.id(0), Some("global" | "local")) && self.sign(2) == Some(",") {
            let word = self.text(0..1)?;
            let lines: Vec<_> =
                texts(1..self.end(), ",")?.iter().map(|name| format!("{word} {name}")).collect();
            return self.rewriting(Slip::OneVariable, &lines);
        }
        let sides = self.split(0..self.end(), "=");
        if let [first, middle @ .., value] = &texts(0..self.end(), "=")?[..]
            && !middle.is_empty()
            && sides[..sides.len() - 1].iter().all(|side| side.len() == 1)
            && self.error.fixes.len() < 2
            && self.at < sides[sides.len() - 1].start
        {
            let copies = middle.iter().map(|other| format!("{other} = {first}"));
            let lines: Vec<_> = [format!("{first} = {value}")].into_iter().chain(copies).collect();
            return self.rewriting(Slip::OneVariable, &lines);
        }
        let [left, right] = &sides[..] else { return None };
        let (targets, values) = (texts(left.clone(), ",")?, texts(right.clone(), ",")?);
        (targets.len() > 1 && targets.len() == values.len() && self.error.is("syntax-expected"))
            .then_some(())?;
        let assign = |(target, value): (&&str, &&str)| format!("{target} = {value}");
        let later = self.split(right.clone(), ",")[0].end..right.end;
        if !later.clone().any(|index| {
            self.word(index)
                .is_some_and(|word| left.clone().any(|own| self.word(own) == Some(word)))
        }) {
            return self.rewriting(
                Slip::OneVariable,
                &targets.iter().zip(&values).map(assign).collect::<Vec<_>>(),
            );
        }
        let stem = self.script.language().say("slip-spare-name");
        let mut spares =
            (1..).map(|number| if number == 1 { stem.clone() } else { format!("{stem}{number}") });
        let mut spare =
            || spares.find(|name| !self.is_own(&crate::locale::fold(name))).unwrap_or_default();
        let spares: Vec<_> = values[1..].iter().map(|_| spare()).collect();
        let spares: Vec<_> = spares.iter().map(String::as_str).collect();
        let saved = spares.iter().zip(&values[1..]);
        let stored = targets.iter().zip(values[..1].iter().chain(&spares));
        self.rewriting(Slip::ThirdVariable, &saved.chain(stored).map(assign).collect::<Vec<_>>())
    }

    /// `set x to 5`, `change x by 1`, `move 3 steps`, `say "Hi" for 2 seconds` and `inc(x)`.
    pub(super) fn scratch_block(&self) -> Found {
        let (first, end) = (self.strange_word(0)?, self.end());
        let sign = match (first, self.word(2)) {
            ("set" | "nastav" | "postavi", Some("to" | "na")) => Some("="),
            ("change" | "zmen" | "promijeni", Some("by" | "o" | "za")) => Some("+="),
            _ => None,
        };
        if let Some(sign) = sign {
            let line = format!("{} {sign} {}", self.text(1..2)?, self.text(3..end)?);
            return self.rewriting(self.foreign(0..1, sign), &[line]);
        }
        if matches!(first, "inc" | "dec") && self.closing(1)? + 1 == end {
            let (arguments, sign) =
                (self.split(2..end - 1, ","), if first == "inc" { "+=" } else { "-=" });
            let by = arguments.get(1).map_or(Some("1"), |by| self.text(by.clone()))?;
            return self.rewriting(
                self.foreign(0..1, sign),
                &[format!("{} {sign} {by}", self.text(arguments[0].clone())?)],
            );
        }
        let last = self.strange_word(end.checked_sub(1).filter(|last| *last > 1)?)?;
        if STEPS.contains(&last) {
            let (step, count) = (self.spell("step"), 1 + usize::from(self.word(1) == Some("o")));
            let line = format!("{step} {}", self.text(count..end - 1)?);
            return self.rewriting(self.foreign(0..end, &line), &[line]);
        }
        SECONDS.contains(&last).then_some(())?;
        match (1..end).find(|index| matches!(self.word(*index), Some("for" | "na" | "po"))) {
            Some(word) => {
                let line = format!("{}, {} s", self.text(0..word)?, self.text(word + 1..end - 1)?);
                self.rewriting(self.foreign(end - 1..end, "s"), &[line])
            }
            None => self.use_instead(end - 1..end, "s"),
        }
    }
}
