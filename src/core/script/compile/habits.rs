//! Finds what someone who comes from Scratch writes for a name or for a sprite.

use super::mentions::Mention;
use super::names::Meaning;
use super::problem::CheckProblem;
use super::variables::History;
use super::{Compiler, Use};
use crate::core::bank::Assets;
use crate::core::run::Key;
use crate::core::script::commands::Kind;
use crate::core::script::syntax::Expr;
use crate::core::sound::Effect;

impl<'a> Compiler<'a> {
    /// Reports a word that stands where the name of a key, a sound or a message was meant.
    pub(super) fn lacks_quotes(&mut self, value: &Expr, kind: Kind) -> bool {
        let Some(name) = value.as_name().filter(|name| !self.is_own(&name.folded)) else {
            return false;
        };
        let is_meant = match kind {
            Kind::Key => Key::named(&name.text).is_some(),
            Kind::Sound => Effect::named(&name.text).is_some(),
            Kind::Any | Kind::Text | Kind::File => matches!(self.resolve(name), Meaning::Unknown),
            _ => false,
        };
        if is_meant {
            let fix = name.span.replaced(format!("\"{}\"", name.text));
            self.diagnostics.mend(
                name.span,
                CheckProblem::NeedsQuotes { name: name.text.clone() },
                [fix],
            );
        }
        is_meant
    }

    /// An item is a number, so it would be taken for a sprite's.
    pub(super) fn check_sprite(&mut self, value: &Expr, kind: Kind) {
        let name = value.as_name().filter(|_| matches!(kind, Kind::Sprite | Kind::Sprites));
        if let Some(name) =
            name.filter(|name| matches!(self.uses.get(&name.span), Some(Use::Item(_))))
        {
            let problem = CheckProblem::ItemAsSprite {
                name: name.text.clone(),
                command: self.word("new_sprite"),
            };
            self.diagnostics.warn(name.span, problem);
        }
    }

    /// `cat = new_sprite(cat)`, where the variable hides the item.
    pub(super) fn check_named_after_item(&mut self, history: &History<'a>) {
        let [read, given, ..] = history else { return };
        let Mention::Assigned(value) = given.mention else { return };
        let (name, language) = (read.name, self.code.language);
        let is_item = Assets::built_in_item(&name.folded, language)
            .or(self.assets.own_item(&name.folded, language))
            .is_some();
        if is_item
            && value.span.contains(name.span)
            && self.command_called(value) == Some("new_sprite")
        {
            let renamed = self.rename(history[1..].iter().map(|occurrence| occurrence.name));
            self.diagnostics.mend(
                name.span,
                CheckProblem::NamedAfterItem { name: name.text.clone() },
                [renamed],
            );
        }
    }
}
