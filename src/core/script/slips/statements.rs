//! Whole statements as Python and Pascal have them.

use std::ops::Range;

use super::Slip;
use super::line::{Found, WrongLine, found};
use crate::core::locale::{Keyword, Message, fold};
use crate::core::run::Fix;
use crate::core::script::mending::INDENT;
use crate::core::script::syntax::SyntaxProblem;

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

const DEFINERS: [&str; 8] =
    ["def", "define", "function", "procedure", "funkce", "funkcia", "funkcija", "procedura"];

const UNTIL: [&str; 3] = ["until", "az", "dokud_ne"];

impl WrongLine<'_> {
    /// `def __init__(self, n):` and `function f(a, b: integer): integer;`.
    pub(super) fn helper_header(&self) -> Found {
        let is_foreign = DEFINERS.contains(&self.strange_word(0)?);
        (is_foreign
            || self.keyword(0) == Some(Keyword::Helper)
                && matches!(self.sign(self.at), Some(":" | ";"))
                && self.at < self.end())
        .then_some(())?;
        let name = self.word(1).and(self.text(1..2))?;
        let is_parameter = |index: &usize| {
            let follows = matches!(self.sign(index - 1), Some("(" | "," | ";"))
                || self.word(index - 1) == Some("var")
                || *index == 2;
            follows && self.word(*index).is_some_and(|word| !["self", "var"].contains(&word))
        };
        let parameters = (2..self.closing(2).unwrap_or(self.len())).filter(is_parameter);
        let parameters: Vec<_> =
            parameters.filter_map(|index| self.text(index..index + 1)).collect();
        let (helper, name) =
            (self.spell(Keyword::Helper), if name == "__init__" { "init" } else { name });
        let list = if parameters.is_empty() {
            String::new()
        } else {
            format!("({})", parameters.join(", "))
        };
        let slip = if is_foreign {
            self.foreign(0..1, helper).into()
        } else {
            Message::from(Slip::NoDeclaration)
        };
        self.rewriting(slip, &[format!("{helper} {name}{list}")])
    }

    /// `inc(x)` and `dec(x, 2)`.
    pub(super) fn increment(&self) -> Found {
        let sign = match self.strange_word(0)? {
            "inc" => "+=",
            "dec" => "-=",
            _ => return None,
        };
        let arguments = self.split(2..self.closing(1)?, ",");
        let by = arguments.get(1).map_or(Some("1"), |by| self.text(by.clone()))?;
        self.rewriting(
            self.foreign(0..1, sign),
            &[format!("{} {sign} {by}", self.text(arguments[0].clone())?)],
        )
    }

    /// `(* … *)`, `{ … }` and `/* … */` on a line of their own.
    pub(super) fn foreign_comment(&self) -> Found {
        let line = self.text(0..self.len())?;
        let inside = |(start, end): (&'static str, &str)| {
            Some((start, line.strip_prefix(start)?.strip_suffix(end)?))
        };
        let (start, words) =
            [("(*", "*)"), ("{", "}"), ("/*", "*/")].into_iter().find_map(inside)?;
        let slip = SyntaxProblem::UseInstead { found: start.into(), instead: "//".into() };
        self.rewriting(slip, &[format!("// {}", words.trim())])
    }

    /// `elif`, `end else begin` and a lone `forever`.
    pub(super) fn foreign_keyword(&self) -> Found {
        if (self.keyword(0), self.keyword(1)) == (Some(Keyword::End), Some(Keyword::Else)) {
            let end = self.len() - usize::from(self.word(self.len() - 1) == Some("begin"));
            return self.use_instead(0..self.len(), self.text(1..end)?);
        }
        let (index, keywords): (_, &[Keyword]) =
            match (self.strange_word(0)?, self.keyword(0), self.word(self.at)) {
                ("elif" | "elsif" | "elseif", ..) => (0, &[Keyword::Else, Keyword::If]),
                ("class" | "trida" | "trieda" | "klasa", ..) => (0, &[Keyword::Object]),
                ("nonlocal", ..) => (0, &[Keyword::Global]),
                ("endif" | "endwhile" | "endfor", ..) => (0, &[Keyword::End]),
                (_, Some(Keyword::Forever), _) => (0, &[Keyword::Repeat, Keyword::Forever]),
                (_, Some(Keyword::Else), _)
                    if self.at == 1
                        && self.sign(1).is_none()
                        && self.sign(2).is_some_and(|sign| sign != "(") =>
                {
                    (0, &[Keyword::Else, Keyword::If])
                }
                (_, Some(Keyword::For), Some("step" | "krok" | "korak")) => {
                    (self.at, &[Keyword::By])
                }
                _ => return None,
            };
        let instead =
            keywords.iter().map(|keyword| self.spell(*keyword)).collect::<Vec<_>>().join(" ");
        self.use_instead(index..index + 1, &instead)
    }

    /// `import random` and `begin`.
    pub(super) fn needless_line(&self) -> Found {
        let first = self.strange_word(0)?;
        let is_needless = NEEDLESS.contains(&first)
            || first == "when" && self.word(2) == Some("flag")
            || first == "from" && self.word(2) == Some("import");
        let named = if first == "when" { self.len() } else { 1 };
        let (span, word) = (self.span(0..self.len()), self.text(0..named).filter(|_| is_needless)?);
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
        let word = usize::from(self.keyword(0) == Some(Keyword::Repeat));
        let (is_while, first) = match self.keyword(word) {
            Some(Keyword::While) if word == 1 => (
                self.word(2) != Some("nenastane"),
                2 + usize::from(self.word(2) == Some("nenastane")),
            ),
            _ => (false, word + 1),
        };
        (self.keyword(word) == Some(Keyword::While) && word == 1
            || UNTIL.contains(&self.strange_word(word)?))
        .then_some(())?;
        let (condition, instead) = (self.text(first..self.end())?, self.spell(Keyword::While));
        let header = match is_while {
            true => format!("{instead} {condition}"),
            false => format!("{instead} {} ({condition})", self.spell(Keyword::Not)),
        };
        let (span, slip) = (
            self.span(0..self.len()),
            Slip::Until { found: self.text(0..first)?.into(), instead: instead.into() },
        );
        if word == 1 {
            return found(span, slip, [span.replaced(header)]);
        }
        let is_bound = |word: &str| {
            UNTIL.contains(&word) || self.mender.words.keyword(word) == Some(Keyword::Repeat)
        };
        let mut bounds = self.above.iter().rev().filter(|line| {
            line.tokens.first().and_then(|first| first.word()).is_some_and(is_bound)
        });
        let Some([start]) = bounds.next().map(|line| &line.tokens[..]) else {
            return found(span, slip, []);
        };
        let [forever, choice, leave, end] =
            [Keyword::Forever, Keyword::If, Keyword::Break, Keyword::End]
                .map(|keyword| self.spell(keyword));
        // Only the second makes its first pass whatever the condition is, as Pascal does.
        let leaving = [
            format!("{INDENT}{choice} {condition}"),
            format!("{INDENT}{INDENT}{leave}"),
            format!("{INDENT}{end}"),
            end.into(),
        ];
        let fixes = [
            [start.span.replaced(header), span.replaced(end)],
            [start.span.followed(format!(" {forever}")), self.mender.lines(span, &leaving)],
        ];
        found(span, slip, fixes.map(Fix::from_iter))
    }

    /// `for i in range(5)` and `for i := 5 downto 1 do`.
    pub(super) fn counting(&self) -> Found {
        let counter = self.text(1..2).filter(|_| self.keyword(0) == Some(Keyword::For))?;
        let (from, to, by) = match (self.sign(2), self.sign(3)) {
            (Some(":"), Some("=")) => self.pascal_ends(4)?,
            (Some("="), _) => self.pascal_ends(3)?,
            _ => self.range_ends()?,
        };
        let [word, first, last, stride] = [Keyword::For, Keyword::From, Keyword::To, Keyword::By]
            .map(|keyword| self.spell(keyword));
        let by = by.map(|by| format!(" {stride} {by}")).unwrap_or_default();
        let instead = format!("{word} {counter} {first} … {last} …");
        self.rewriting(
            Slip::Counting { instead },
            &[format!("{word} {counter} {first} {from} {last} {to}{by}")],
        )
    }

    fn pascal_ends(&self, first: usize) -> Option<(String, String, Option<String>)> {
        let is_between = |index: &usize| {
            matches!(self.word(*index), Some("to" | "downto"))
                || self.keyword(*index) == Some(Keyword::To)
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
    pub(super) fn plus(&self, tokens: Range<usize>, one: i64) -> Option<String> {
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
        if matches!(self.keyword(0), Some(Keyword::Global | Keyword::Local))
            && self.sign(2) == Some(",")
        {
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
        (targets.len() > 1
            && targets.len() == values.len()
            && self.error.message.id().starts_with("syntax-")
            && self.id(0).is_none())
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
        let mut spare = || spares.find(|name| !self.is_own(&fold(name))).unwrap_or_default();
        let spares: Vec<_> = values[1..].iter().map(|_| spare()).collect();
        let spares: Vec<_> = spares.iter().map(String::as_str).collect();
        let saved = spares.iter().zip(&values[1..]);
        let stored = targets.iter().zip(values[..1].iter().chain(&spares));
        self.rewriting(Slip::ThirdVariable, &saved.chain(stored).map(assign).collect::<Vec<_>>())
    }
}
