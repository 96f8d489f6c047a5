//! The arguments that a new call gets, so that it works and does something that can be seen.

use super::book::{Outcome, Phrase, Phrasebook, own_call};
use crate::core::locale::{Message, Word};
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
            Example::Sprite => self.sprite(command.id != "sprite")?,
            Example::Message => self.example("message")?,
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
            Kind::Truth => self.word("true")?.into(),
            Kind::Table => self.variable("table", &[Word::Id("table")], "table")?,
            Kind::Sprites => format!("[{}]", self.sprite(true)?),
            Kind::Sound | Kind::Instrument | Kind::File | Kind::Program => {
                let first = kind.choices(&self.outline.assets, language).into_iter().next();
                Phrase::quoted(&first.ok_or_else(|| Message::new("icons-no-file"))?).text
            }
            Kind::Facing => self.word("north")?.into(),
            Kind::Colour => self.word("yellow").or_else(|_| self.word("green"))?.into(),
            Kind::Key => Phrase::quoted(&Key::Letter(' ').name(language)).text,
            Kind::Scene => {
                let assets = &self.outline.assets;
                let first = assets.scenes().next().map(|(name, _)| name);
                let first = first.map(|name| assets.scene_name(name, language).unwrap_or(name));
                Phrase::quoted(first.unwrap_or(self.words().spell("scene"))).text
            }
            Kind::Points => "[[100, 200], [200, 50], [300, 200]]".into(),
            Kind::List
            | Kind::ListOrText
            | Kind::ListOrGroup
            | Kind::ListOrTable
            | Kind::Searchable
            | Kind::Sequence => self.variable("list", &lists, "[1, 2, 3]")?,
            Kind::Stopwatch => self.variable("stopwatch", &[Word::Id("stopwatch")], "stopwatch")?,
            Kind::Group => self.variable("group", &[Word::Id("new_group")], "new_group")?,
            Kind::Turtle | Kind::Turtles => {
                self.variable("turtle", &["new_turtle", "new_member"].map(Word::Id), "new_turtle")?
            }
            _ => "1".into(),
        })
    }

    /// What a template's `%` stands for.
    pub(super) fn example(&mut self, what: &str) -> Outcome<String> {
        match what {
            "key" => self.of_kind(Kind::Key),
            "file" => self.of_kind(Kind::Program),
            "sprite" => self.sprite(true),
            "sprites" => {
                let sprites = Vec::from_iter(self.sprite_variables());
                let other = sprites.iter().rev().nth(1).cloned().unwrap_or_else(|| "2".into());
                Ok(format!("{}, {other}", self.sprite(true)?))
            }
            "message" => {
                let usual = self.outline.language().say("icons-message");
                Ok(Phrase::quoted(self.outline.messages().first().copied().unwrap_or(&usual)).text)
            }
            _ => match (self.outline.names.helpers.last(), Command::with_id("say")) {
                (None, Some(say)) => {
                    self.usual_arguments(say).and_then(|words| self.call(say, &words, false))
                }
                (helper, _) => {
                    Ok(helper.map(|it| own_call(&it.name, it, false)).unwrap_or_default())
                }
            },
        }
    }

    fn sprite_variables(&self) -> impl Iterator<Item = String> {
        let known = self.outline.names.variables_at(self.byte);
        known.filter(|it| it.source == Some(Word::Id("new_sprite"))).map(|it| it.name.clone())
    }

    /// A sprite's number. If it has to `exist`, it is made first where the program makes none.
    fn sprite(&mut self, exists: bool) -> Outcome<String> {
        if let Some(variable) = self.sprite_variables().last().filter(|_| exists) {
            return Ok(variable);
        }
        let made = self.outline.rows.iter().filter(|row| row.id == Word::Id("sprite")).count();
        let is_made = made > 0;
        let maker = Command::with_id("sprite").filter(|_| exists && !is_made);
        if let Some(maker) = maker.filter(|_| self.preparations.as_deref() == Some("")) {
            let arguments = self.usual_arguments(maker)?;
            self.preparations = Some(self.call(maker, &arguments, true)? + "\n");
        }
        Ok(if exists { 1 } else { made + 1 }.to_string())
    }
}
