//! Values that are known before the run: literals, constants, and what `--set` makes of them.

use super::Compiler;
use super::names::Meaning;
use super::problem::SettingProblem;
use crate::core::locale::{Language, Message, Words, fold};
use crate::core::script::operators::calculate;
use crate::core::script::syntax::{Expr, ExprKind, Literal, Name, Operator, TimeUnit, deeper};
use crate::core::script::value::Value;

impl<'a> Compiler<'a> {
    /// The value of a literal, or of a name that stands for one.
    pub(super) fn known(&mut self, expression: &Expr) -> Option<Value> {
        // Each level of `- - - x` asks about the next, which would take time by the square.
        let (span, [outer, core]) = (expression.span, self.unknown_chain);
        if outer.contains(span) && span.contains(core) {
            return None;
        }
        let value = self.work_out(expression);
        if value.is_none() {
            let [inner, core] = self.unknown_chain;
            let is_link = matches!(
                &expression.kind,
                ExprKind::Bracketed(next) | ExprKind::Negate(next) | ExprKind::Timed(next, _)
                    if next.span == inner
            );
            self.unknown_chain = [span, if is_link { core } else { span }];
        }
        value
    }

    fn work_out(&mut self, expression: &Expr) -> Option<Value> {
        match &expression.kind {
            ExprKind::Literal(Literal::Whole(whole), _) => Some(Value::Whole(*whole)),
            ExprKind::Literal(Literal::Real(real), _) => Some(Value::Real(*real)),
            ExprKind::Literal(Literal::Text(text), _) => Some(self.text(text)),
            ExprKind::Bracketed(inner) => deeper(|| self.known(inner)),
            ExprKind::Negate(inner) => {
                calculate(Operator::Subtract, Value::Whole(0), deeper(|| self.known(inner))?)
            }
            ExprKind::Timed(inner, unit) => calculate(
                Operator::Multiply,
                deeper(|| self.known(inner))?,
                unit.milliseconds().into(),
            ),
            ExprKind::Name(name, None) => match self.resolve(name) {
                Meaning::Known(value) => Some(value),
                _ => None,
            },
            _ => None,
        }
    }

    fn text(&mut self, text: &str) -> Value {
        if let Some(known) = self.texts.get(text) {
            return *known;
        }
        let value = self.code.heap.new_text(text);
        self.texts.insert(text.to_owned(), value);
        value
    }

    pub(super) fn declare_constant(&mut self, name: &'a Name, value: &Expr) {
        let written = self.known(value);
        // What is not known yet may be once all the constants are.
        self.unknown_chain = Default::default();
        let setting = self.settings.iter().rfind(|(set, _)| fold(set) == name.folded);
        let value = setting.map_or(written, |(_, setting)| self.setting(name, setting, written));
        if self.constants.insert(name.key(), value).is_some() {
            self.twice(name);
        }
    }

    /// Reads a `--set` value as the kind that the constant has in the program.
    fn setting(&mut self, name: &Name, setting: &str, written: Option<Value>) -> Option<Value> {
        let unquoted = setting.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let folded = fold(setting.trim());
        let word = || {
            let languages = [self.code.language].into_iter().chain(Language::ALL);
            languages
                .filter_map(|language| Words::of(language).word(&folded))
                .find_map(super::names::built_in_value)
        };
        let item = || {
            self.assets
                .item_named(&folded, self.code.language)
                .map(|item| Value::Whole(item.number().into()))
        };
        let (value, wanted) = match written {
            Some(Value::Text(_)) => (None, None),
            Some(Value::Whole(_) | Value::Real(_)) => {
                (Value::parse_number(setting).or_else(item), Some("kind-number"))
            }
            Some(Value::Bool(_)) => {
                (word().filter(|value| matches!(value, Value::Bool(_))), Some("kind-truth"))
            }
            _ => (Value::parse_number(setting).or_else(word), None),
        };
        if let (None, Some(wanted)) = (value, wanted) {
            let (name, wanted, found) =
                (name.text.clone(), Message::new(wanted), setting.to_owned());
            self.wrong_settings.push(SettingProblem::Value { name, wanted, found }.into());
            return written;
        }
        Some(value.unwrap_or_else(|| self.text(unquoted.unwrap_or(setting))))
    }

    pub(super) fn check_settings(&mut self) {
        let constants =
            self.globals().names.iter().filter(|name| self.constants.contains_key(&name.key()));
        let known = constants.map(|name| name.text.as_str()).collect::<Vec<_>>().join(", ");
        for (name, _) in self
            .settings
            .iter()
            .filter(|(name, _)| self.constants.keys().all(|(_, own)| *own != fold(name)))
        {
            let (name, known) = (name.clone(), known.clone());
            let problem = if known.is_empty() {
                SettingProblem::NoConstants { name }
            } else {
                SettingProblem::Unknown { name, known }
            };
            self.wrong_settings.push(problem.into());
        }
    }
}

impl TimeUnit {
    pub(super) fn milliseconds(self) -> i32 {
        match self {
            Self::Seconds => 1000,
            Self::Milliseconds => 1,
        }
    }
}
