//! Writes words, names and templates so that they mean the same in a given program.

use crate::core::bank::ItemId;
use crate::core::locale::{Keyword, Message, Word, Words, fold};
use crate::core::script::structure::{Command, Level, Simple, Statement, parse};
use crate::studio::icons::names::{LITERAL, Routine};
use crate::studio::icons::outline::Outline;

/// The text of a value.
#[derive(Clone, Debug)]
pub(in crate::studio::icons) struct Phrase {
    pub(in crate::studio::icons) text: String,
    pub(in crate::studio::icons) level: Level,
}

/// An edit is refused with a message for the user.
pub(in crate::studio::icons) type Outcome<T> = Result<T, Message>;

/// Writes for one place in a program.
pub(in crate::studio::icons) struct Phrasebook<'a> {
    pub(super) outline: &'a Outline,
    pub(super) byte: usize,
    /// The lines that have to come before a statement, such as the one that makes its turtle. A
    /// value has no such lines.
    pub(super) preparations: Option<String>,
}

impl Phrase {
    pub(in crate::studio::icons) fn atom(text: impl Into<String>) -> Self {
        Self { text: text.into(), level: Level::Atom }
    }

    pub(in crate::studio::icons) fn quoted(text: &str) -> Self {
        let escaped = text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
        Self::atom(format!("\"{escaped}\""))
    }

    /// The text for a place that needs a level, in brackets if it has to be.
    pub(in crate::studio::icons) fn at(&self, needs: Level) -> String {
        if self.level < needs { format!("({})", self.text) } else { self.text.clone() }
    }
}

impl<'a> Phrasebook<'a> {
    pub(in crate::studio::icons) fn new(outline: &'a Outline, byte: usize) -> Self {
        Self { outline, byte, preparations: None }
    }

    pub(super) fn words(&self) -> &'static Words {
        Words::of(self.outline.language())
    }

    fn is_own(&self, folded: &str) -> bool {
        self.outline.script.syntax_tree().own.contains(folded)
    }

    /// A spelling of a word that none of the program's own names hides.
    pub(super) fn word(&self, word: impl Into<Word>) -> Outcome<&'static str> {
        let id = word.into().id();
        let is_hidden = |word: &str| {
            let own_item = self.outline.assets.own_item(word, self.outline.language());
            self.is_own(word) || own_item.is_some()
        };
        let free = self.words().spellings(id).iter().find(|word| !is_hidden(&fold(word)));
        free.copied().ok_or_else(|| self.hidden(id))
    }

    pub(super) fn hidden(&self, id: &str) -> Message {
        Message::new("icons-hidden").with("word", self.words().spell(id))
    }

    /// An item's name, or its number if the name would mean something else.
    pub(in crate::studio::icons) fn item(&self, item: ItemId) -> String {
        let (assets, language) = (&self.outline.assets, self.outline.language());
        let means_it = |name: &&str| {
            let folded = fold(name);
            let is_word =
                assets.own_item(&folded, language).is_some() && self.words().id(&folded).is_some();
            !is_word && !self.is_own(&folded) && assets.item_named(&folded, language) == Some(item)
        };
        assets
            .names(item, language)
            .find(means_it)
            .map_or_else(|| item.number().to_string(), Into::into)
    }

    /// Names that suit a purpose and mean nothing yet, the best first, without end.
    pub(in crate::studio::icons) fn fresh_names(
        &self,
        purpose: &str,
    ) -> impl Iterator<Item = String> {
        let language = self.outline.language();
        let usual = Message::new(format!("icons-names-{purpose}")).text(language);
        let usual: Vec<_> = usual.split(' ').map(str::to_owned).collect();
        let first = usual[0].clone();
        let all = usual.into_iter().chain((2_u32..).map(move |number| format!("{first}{number}")));
        all.filter(move |name| {
            let name = fold(name);
            let item = self.outline.assets.item_named(&name, language);
            !self.is_own(&name) && self.words().id(&name).is_none() && item.is_none()
        })
    }

    pub(in crate::studio::icons) fn fresh_name(&self, purpose: &str) -> String {
        self.fresh_names(purpose).next().unwrap_or_default()
    }

    /// A variable that was given its value by one of `sources`, or else a new value.
    pub(super) fn variable(
        &mut self,
        purpose: &str,
        sources: &[Word],
        first_value: &str,
    ) -> Outcome<String> {
        let known = self.outline.names.variables_at(self.byte);
        if let Some(variable) = known
            .filter(|variable| variable.source.is_some_and(|source| sources.contains(&source)))
            .last()
        {
            return Ok(variable.name.clone());
        }
        let (name, value) = (self.fresh_name(purpose), self.fill(first_value)?);
        let Some(lines) = &mut self.preparations else { return Ok(value) };
        *lines += &format!("{name} = {value}\n");
        Ok(name)
    }

    /// Writes out a template: words by their ids, `@2` for an item, `$purpose` for a new name, and
    /// `&variable` for a variable that has a number, and `%key` and the like for an example.
    pub(in crate::studio::icons) fn fill(&mut self, template: &str) -> Outcome<String> {
        let mut text = String::new();
        for part in template.split_inclusive([' ', '\n']) {
            let (token, space) = part.split_at(part.trim_end().len());
            text += &match (token.split_at_checked(1), Command::with_id(token)) {
                (Some(("$", purpose)), _) => self.fresh_name(purpose),
                (Some(("&", purpose)), _) => self.variable(purpose, &[LITERAL], "0")?,
                (Some(("%", what)), _) => self.example(what)?,
                (Some(("@", number)), _) => {
                    let item = number.parse().ok().and_then(ItemId::new);
                    self.item(item.unwrap_or(ItemId::EMPTY))
                }
                (_, Some(command)) => self.call(command, &[], !command.takes(0))?,
                // The other keywords are told from names by where they stand.
                _ => match Keyword::with_id(token) {
                    Some(keyword @ (Keyword::When | Keyword::Start | Keyword::Use))
                        if self
                            .outline
                            .names
                            .helpers
                            .iter()
                            .any(|it| self.words().keyword(&it.folded) == Some(keyword)) =>
                    {
                        self.word(keyword)?.into()
                    }
                    Some(
                        keyword
                        @ (Keyword::Continue | Keyword::Not | Keyword::New | Keyword::Until),
                    ) => self.word(keyword)?.into(),
                    _ => self.words().spell(token).to_owned(),
                },
            };
            text += space;
        }
        Ok(text)
    }

    /// Only a helper hides a command where it is plainly called.
    pub(super) fn call(
        &self,
        command: &Command,
        arguments: &[String],
        is_statement: bool,
    ) -> Outcome<String> {
        let is_helper = |word: &&str| {
            self.outline.names.helpers.iter().any(|helper| helper.folded == fold(word))
        };
        let unhidden = self.word(command.id);
        let mut spellings = self.words().spellings(command.id).iter().copied();
        let word = unhidden
            .clone()
            .or_else(|hidden| spellings.find(|word| !is_helper(word)).ok_or(hidden))?;
        Ok(match arguments {
            [] if unhidden.is_err() && !is_statement => format!("{word}()"),
            _ => called(word, arguments, is_statement),
        })
    }

    pub(in crate::studio::icons) fn language_line(&self) -> String {
        format!("{} {}", self.words().spell(Keyword::Language.id()), self.outline.language().code())
    }

    /// What the user has typed, if it is one value.
    pub(in crate::studio::icons) fn typed(&self, text: &str) -> Option<Phrase> {
        let (tree, errors) = parse(&format!("_ = {text}"), self.outline.language())?;
        match &tree.statements[..] {
            [Statement::Simple(line, Simple::Assign { value, .. })]
                if errors == 0 && line.comment.is_none() =>
            {
                Some(Phrase { text: text.trim().to_owned(), level: Level::of(value) })
            }
            _ => None,
        }
    }
}

fn called(name: &str, arguments: &[String], is_statement: bool) -> String {
    match arguments {
        [] => name.to_owned(),
        _ if is_statement => format!("{name} {}", arguments.join(", ")),
        _ => format!("{name}({})", arguments.join(", ")),
    }
}

pub(super) fn own_call(name: &str, routine: &Routine, is_statement: bool) -> String {
    called(name, &vec!["1".to_owned(); routine.parameters.len()], is_statement)
}
