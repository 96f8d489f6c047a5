//! Finds the comparisons that could never come out as their author means.

use super::Compiler;
use super::kinds::Kinds;
use super::problem::CheckProblem;
use super::unknown::nearest;
use crate::core::bank::Facing;
use crate::core::canvas::Colour;
use crate::core::locale::{Message, fold};
use crate::core::run::Key;
use crate::core::script::call::as_key;
use crate::core::script::code::Test;
use crate::core::script::commands::{CONSTANTS, Kind};
use crate::core::script::comparing::{named_items, named_values};
use crate::core::script::syntax::{Comparison, Expr, ExprKind, Operator};
use crate::core::script::value::Value;

/// The kinds that only some constants can equal, with what such a constant would have to be.
const PARTICULAR: [(Kinds, Kind); 6] = [
    (Kinds::KEY, Kind::Key),
    (Kinds::ITEM, Kind::Item),
    (Kinds::FACING, Kind::Facing),
    (Kinds::COLOUR, Kind::Colour),
    (Kinds::TRUTH, Kind::Truth),
    (Kinds::MEASURE, Kind::Number),
];

/// A comparison, and whether an item in it equals its name.
#[derive(Clone, Copy)]
pub(super) struct Relation(Comparison, bool);

impl Relation {
    pub(super) fn test(self, outcome: bool) -> Test {
        let mut test = Test::new(self.0, outcome);
        test.names_items = self.1;
        test
    }
}

impl Compiler<'_> {
    pub(super) fn relate(&mut self, left: &Expr, comparison: Comparison, right: &Expr) -> Relation {
        let mut names_items = false;
        for (one, other) in [(left, right), (right, left)] {
            let clock = match &one.kind {
                ExprKind::Binary(now, Operator::Subtract, _) => now,
                _ => one,
            };
            if matches!(self.command_called(clock), Some("time" | "elapsed")) {
                self.check_time(other);
            }
            if matches!(comparison, Comparison::Equal | Comparison::Different) {
                let kinds = self.kinds(one);
                names_items |= kinds.may_be(Kinds::ITEM)
                    && self.kinds(other).may_be(Kinds::TEXTS | Kinds::SUM | Kinds::UNKNOWN);
                self.check_equality(one, kinds, other);
            }
        }
        Relation(comparison, names_items)
    }

    /// A search in a list that is written out compares with each of its elements.
    pub(super) fn check_search(&mut self, list: &Expr, sought: &Expr) {
        let (ExprKind::List(elements), kinds) = (&list.kind, self.kinds(sought)) else { return };
        for element in elements {
            let text = self.known(element).filter(|value| matches!(value, Value::Text(_)));
            let item = text.and_then(|text| named_items(&self.code.heap, text, self.assets).next());
            match item.filter(|_| kinds.is_only(Kinds::ITEM)) {
                Some(item) => {
                    let written = fold(&self.viewer().show(text.unwrap_or(Value::Nothing)));
                    let names = self.assets.clear_names(item, self.code.language);
                    let name = names.min_by_key(|name| fold(name) != written);
                    let name = name.map_or_else(|| item.number().to_string(), str::to_owned);
                    let fix = element.span.replaced(&name);
                    self.diagnostics.mend(element.span, CheckProblem::NoQuotes { name }, [fix]);
                }
                None if text.is_some() => self.check_equality(sought, kinds, element),
                None => {}
            }
        }
    }

    fn check_equality(&mut self, changing: &Expr, kinds: Kinds, fixed: &Expr) {
        let Some((_, kind)) = PARTICULAR.iter().find(|(particular, _)| kinds.may_be(*particular))
        else {
            return;
        };
        let Some(value) = self.known(fixed) else { return };
        if self.diagnostics.is_full()
            || self.known(changing).is_some()
            || self.may_equal(kinds, value)
        {
            return;
        }
        let problem = CheckProblem::NeverEqual {
            name: self.mender().text(changing.span).to_owned(),
            found: self.viewer().describe(value),
            wanted: match kind {
                Kind::Item => Message::new("kind-item-name"),
                kind => kind.wanted(self.code.language),
            },
        };
        let fix = self.meant(*kind, kinds, value).map(|meant| fixed.span.replaced(meant));
        self.diagnostics.mend(fixed.span, problem, fix);
    }

    fn may_equal(&self, kinds: Kinds, value: Value) -> bool {
        let heap = &self.code.heap;
        let names =
            |kind, like| kinds.may_be(kind) && named_values(heap, value, like).next().is_some();
        let same = match value {
            Value::Whole(_) | Value::Real(_) => Kinds::NUMBERS,
            Value::Bool(_) => Kinds::TRUTH,
            Value::Facing(_) => Kinds::FACING | Kinds::QUOTED,
            Value::Colour(_) => Kinds::COLOUR | Kinds::QUOTED,
            Value::Text(_) if self.flows.stored_texts.contains(&self.viewer().show(value)) => {
                Kinds::QUOTED
            }
            Value::Text(_) => Kinds::default(),
            _ => return true,
        };
        kinds.may_be(same | Kinds::TEXT | Kinds::SUM | Kinds::UNKNOWN)
            || kinds.may_be(Kinds::KEY) && as_key(heap, value).is_some()
            || kinds.may_be(Kinds::ITEM) && named_items(heap, value, self.assets).next().is_some()
            || names(Kinds::FACING, Value::Facing(Facing::East))
            || names(Kinds::COLOUR, Value::Colour(Colour::BLACK))
    }

    /// What to write in place of a value that is not of the kind that it is compared with.
    fn meant(&self, kind: Kind, kinds: Kinds, value: Value) -> Option<String> {
        let (language, written) = (self.code.language, fold(self.viewer().show(value).trim()));
        let word = |id: &'static str| Some(self.word(id));
        let key = |key: Key| Some(format!("\"{}\"", key.name(language)));
        let constants = |fits: fn(&Value) -> bool| {
            let fitting = CONSTANTS.iter().filter(move |(_, value)| fits(value));
            closest(&written, fitting.map(|(word, _)| self.words.spell(word.id())).collect())
        };
        match (kind, value) {
            (Kind::Key, _) if written.is_empty() && kinds.may_be(Kinds::NOTHING) => word("nothing"),
            (Kind::Key, Value::Whole(13)) => key(Key::Enter),
            (Kind::Key, Value::Whole(27)) => key(Key::Escape),
            (Kind::Key, Value::Whole(code @ (32 | 48..=57 | 65..=90 | 97..=122))) => {
                key(Key::Letter(code as u8 as char))
            }
            (Kind::Key, Value::Facing(facing)) => key(match facing {
                Facing::East => Key::Right,
                Facing::South => Key::Down,
                Facing::West => Key::Left,
                Facing::North => Key::Up,
            }),
            (Kind::Key, _) => {
                let names = Key::names(language);
                key(Key::named(&closest(&written, names.iter().map(String::as_str).collect())?)?)
            }
            (Kind::Truth, Value::Whole(truth @ (0 | 1))) => word(["false", "true"][truth as usize]),
            (Kind::Truth, _) => constants(|value| matches!(value, Value::Bool(_))),
            (Kind::Facing, _) => constants(|value| matches!(value, Value::Facing(_))),
            (Kind::Colour, _) => constants(|value| matches!(value, Value::Colour(_))),
            _ => match self.code.heap.spelt_number(value) {
                Some(number) => Some(self.viewer().show(number)),
                None => nearest(&written, [].into_iter(), self.assets.all_names(language))
                    .filter(|_| kind == Kind::Item),
            },
        }
    }
}

/// The name that is written, misspelt, cut short as in `esc`, or one word of several as in `up arrow`.
fn closest(written: &str, names: Vec<&str>) -> Option<String> {
    let is_meant = |name: &&&str| {
        let name = fold(name);
        written.len() > 2 && name.starts_with(written)
            || written.split([' ', '_']).any(|word| word == name)
    };
    let meant = names.iter().find(is_meant).map(|name| (*name).to_owned());
    meant.or_else(|| nearest(written, [].into_iter(), names))
}
