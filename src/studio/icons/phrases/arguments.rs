//! The arguments that a new call gets, so that it works and does something that can be seen.

use super::book::{Outcome, Phrase, Phrasebook};
use crate::core::locale::Word;
use crate::core::run::Key;
use crate::core::script::structure::{Command, Example, Kind, Need, Parameter};

impl Phrasebook<'_> {
    /// The arguments that follow `given` ones, up to where they may end again.
    pub(in crate::studio::icons) fn further_arguments(
        &mut self,
        command: &Command,
        given: usize,
    ) -> Outcome<Vec<String>> {
        let mut parameters = command.parameters.iter().skip(given);
        let first = parameters.next().or(command.parameters.last());
        let required = parameters.take_while(|parameter| parameter.need == Need::Required);
        first
            .into_iter()
            .chain(required)
            .map(|parameter| self.argument(command, parameter))
            .collect()
    }

    pub(super) fn usual_arguments(&mut self, command: &Command) -> Outcome<Vec<String>> {
        command.usual_parameters().map(|parameter| self.argument(command, parameter)).collect()
    }

    fn argument(&mut self, command: &Command, parameter: &Parameter) -> Outcome<String> {
        let language = self.outline.language();
        Ok(match parameter.example {
            Example::OfKind => self.of_kind(parameter.kind)?,
            Example::Written(written) => written.into(),
            Example::Item(item) => self.item(item),
            Example::Greeting => Phrase::quoted(&language.say("icons-greeting")).text,
            Example::Name => Phrase::quoted(&parameter.name().text(language)).text,
            Example::Sprite => self.sprite(command)?,
            Example::Board => {
                let list = self.word("list")?;
                format!("{list}(15, {list}(15, 0))")
            }
        })
    }

    fn of_kind(&mut self, kind: Kind) -> Outcome<String> {
        let (language, lists) =
            (self.outline.language(), ["list", "split", "colour_parts"].map(Word::Id));
        Ok(match kind {
            Kind::Item => self.fill("@2")?,
            Kind::Facing => self.word("north")?.into(),
            Kind::Colour => self.word("yellow").or_else(|_| self.word("green"))?.into(),
            Kind::Key => Phrase::quoted(&Key::Letter(' ').name(language)).text,
            Kind::Scene => {
                let first = self.outline.assets.scenes().next().map(|(name, _)| name);
                Phrase::quoted(first.unwrap_or(self.words().spell("scene"))).text
            }
            Kind::Points => "[[100, 200], [200, 50], [300, 200]]".into(),
            Kind::List | Kind::ListOrText | Kind::ListOrGroup | Kind::Sequence => {
                self.variable("list", &lists, "[1, 2, 3]")?
            }
            Kind::Stopwatch => self.variable("stopwatch", &[Word::Id("stopwatch")], "stopwatch")?,
            Kind::Group => self.variable("group", &[Word::Id("new_group")], "new_group")?,
            Kind::Turtle | Kind::Turtles => {
                self.variable("turtle", &["new_turtle", "new_member"].map(Word::Id), "new_turtle")?
            }
            _ => "1".into(),
        })
    }

    /// The number of a sprite, which is made first if the program makes none.
    fn sprite(&mut self, command: &Command) -> Outcome<String> {
        let is_made = self.outline.rows.iter().any(|row| row.id == Word::Id("sprite"));
        let maker = Command::with_id("sprite").filter(|maker| !is_made && maker.id != command.id);
        if let Some(maker) = maker.filter(|_| self.preparations.as_deref() == Some("")) {
            let arguments = self.usual_arguments(maker)?;
            self.preparations = Some(self.call(maker, &arguments, true)? + "\n");
        }
        Ok("1".into())
    }
}
