//! The arguments that a new call gets, so that it works and does something that can be seen.

use super::{Outcome, Phrase, Phrasebook};
use crate::core::run::Key;
use crate::core::script::structure::{Command, Kind, Need, Parameter};
use crate::studio::icons::catalogue::Entry;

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
        let required = command.parameters.iter().take_while(|each| each.need == Need::Required);
        let count = match command.id {
            "print" | "ask" | "ask_number" => 1,
            "list" | "min" | "max" => 2,
            "sprite" => 4,
            _ => required.count(),
        };
        let parameters = command.parameters[..count].iter();
        parameters.map(|parameter| self.argument(command, parameter)).collect()
    }

    fn argument(&mut self, command: &Command, parameter: &Parameter) -> Outcome<String> {
        let language = self.outline.language();
        let greeting = || Phrase::quoted(&language.say("icons-greeting")).text;
        let lists = ["list", "split", "colour_parts"];
        Ok(match (parameter.kind, parameter.id) {
            (Kind::Item, _) => self.fill(match command.id {
                "costume" => "@9001",
                "animate" => "@100031",
                "sprite" | "turtle_shape" => "@72",
                _ => "@2",
            })?,
            (Kind::Facing, _) => self.word("north")?.into(),
            (Kind::Colour, _) => self.word("yellow").or_else(|_| self.word("green"))?.into(),
            (Kind::Key, _) => Phrase::quoted(&Key::Letter(' ').name(language)).text,
            (Kind::Scene, _) => {
                let first = self.outline.assets.scenes().next().map(|(name, _)| name);
                Phrase::quoted(first.unwrap_or(self.words().spell("scene"))).text
            }
            (_, "program") => Phrase::quoted(&parameter.name().text(language)).text,
            (Kind::List, "board") => {
                let list = self.word("list")?;
                format!("{list}(15, {list}(15, 0))")
            }
            (Kind::Points, _) => "[[100, 200], [200, 50], [300, 200]]".into(),
            (Kind::List | Kind::ListOrText | Kind::ListOrGroup | Kind::Sequence, _) => {
                self.variable("list", &lists, "[1, 2, 3]")?
            }
            (Kind::Stopwatch, _) => self.variable("stopwatch", &["stopwatch"], "stopwatch")?,
            (Kind::Group, _) => self.variable("group", &["new_group"], "new_group")?,
            (Kind::Turtle | Kind::Turtles, _) => {
                self.variable("turtle", &["new_turtle", "new_member"], "new_turtle")?
            }
            (_, "sprite") => self.sprite(command)?,
            (_, "text") => greeting(),
            (_, "value") if command.id == "print" => greeting(),
            (_, id) => usual_value(command.id, id).into(),
        })
    }

    /// The number of a sprite, which is made first if the program makes none.
    fn sprite(&mut self, command: &Command) -> Outcome<String> {
        let is_made = self.outline.rows.iter().any(|row| row.id == "sprite");
        if !is_made && command.id != "sprite" && self.preparations.as_deref() == Some("") {
            self.preparations = Some(self.statement(&Entry::with_id("sprite"))?);
        }
        Ok("1".into())
    }
}

/// A value with which a command does something that can be seen.
fn usual_value(command: &str, parameter: &str) -> &'static str {
    match (command, parameter) {
        ("screen", "width") => "640",
        ("screen", "height") => "480",
        ("glide" | "aim" | "go_to" | "place", "px") | (_, "px2") => "300",
        (_, "px" | "py" | "width" | "red" | "green") => "100",
        (_, "py2" | "blue" | "limit") => "200",
        (_, "height" | "radius" | "distance") => "50",
        (_, "x" | "y" | "speed" | "length") => "5",
        (_, "time") => "1 s",
        ("tan", _) => "45",
        (_, "degrees") => "90",
        (_, "pitch") => "440",
        (_, "size") => "32",
        (_, "code") => "65",
        (_, "to") => "6",
        (_, "bank" | "index") | ("list", "value") => "0",
        (_, "count" | "exponent" | "thickness" | "decimals" | "repeats" | "number") => "2",
        (_, "separator") => "\",\"",
        (_, "filler") => "\"0\"",
        (_, "old") => "\"o\"",
        (_, "new") => "\"a\"",
        _ => "1",
    }
}
