//! Rewrites a program in another language, word by word, so that its layout stays as it was.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::Script;
use super::compile::Use;
use super::renaming::with_scenes_renamed;
use super::syntax::{TokenKind, lex_file};
use crate::core::bank::Assets;
use crate::core::locale::{Keyword, Language, Message, Words, fold};
use crate::core::source::Span;

/// The new spelling of each built-in word and item.
type BuiltIn<'a> = BTreeMap<Span, Cow<'a, str>>;

/// Translations of a program's own names, texts and comments, each as it is written in the source.
#[derive(Debug, Default)]
pub(crate) struct Glossary(BTreeMap<String, String>);

impl Glossary {
    /// Reads lines such as `wall => zeď`.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'));
        let entries = lines.map(|(number, line)| match line.split_once(" => ") {
            Some((original, translated)) => {
                Ok((original.trim().to_owned(), translated.trim().to_owned()))
            }
            None => Err(Message::new("glossary-line").on_line(number)),
        });
        entries.collect::<Result<_, _>>().map(Self)
    }

    /// The original of a translation, whatever its case and diacritics.
    pub(crate) fn original(&self, translated: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(_, own)| fold(own) == fold(translated))
            .map(|(original, _)| original.as_str())
    }

    pub(crate) fn get<'a>(&'a self, written: &'a str) -> &'a str {
        self.0.get(written).map_or(written, String::as_str)
    }

    /// The entries that match nothing in a program, and the program's comments and texts that have
    /// no entry though they have words in them.
    #[cfg(test)]
    pub(crate) fn mismatches(&self, source: &str) -> Vec<String> {
        use std::collections::BTreeSet;

        let lines = super::syntax::lex(source).lines;
        let comments: BTreeSet<_> = lines
            .iter()
            .flat_map(|line| line.inner_comments.iter().chain(&line.comment))
            .map(|comment| &source[comment.range()])
            .collect();
        let tokens: BTreeSet<_> = lines
            .iter()
            .flat_map(|line| &line.tokens)
            .map(|token| &source[token.span.range()])
            .collect();
        let stale = self
            .0
            .keys()
            .map(String::as_str)
            .filter(|entry| !tokens.contains(entry) && !comments.contains(entry));
        let sentences = tokens.iter().filter(|token| {
            token.starts_with('"')
                && token.contains(' ')
                && token.matches(char::is_alphabetic).count() > 1
                && crate::core::sound::Tune::parse(token.trim_matches('"')).is_err()
        });
        stale
            .chain(
                comments
                    .iter()
                    .chain(sentences)
                    .copied()
                    .filter(|words| !self.0.contains_key(*words)),
            )
            .map(str::to_owned)
            .collect()
    }
}

impl Script {
    /// The same program in another language; `None` if it has errors. The program's own names
    /// stay, but for those in the glossary and those that the new words would be mistaken for.
    pub(crate) fn translate(
        &self,
        to: Language,
        assets: &Assets,
        glossary: &Glossary,
    ) -> Option<String> {
        (self.diagnostics.error_count() == 0).then_some(())?;
        let spell = |span: Span, meaning| match to == self.language() {
            true => Cow::from(&self.source()[span.range()]),
            false => spelling(meaning, to, assets),
        };
        let keywords =
            self.tree.keywords.iter().map(|&(span, keyword)| (span, Use::Word(keyword.into())));
        let built_in = keywords.chain(self.uses.iter().map(|(span, meaning)| (*span, *meaning)));
        let built_in: BuiltIn<'_> =
            built_in.map(|(span, meaning)| (span, spell(span, meaning))).collect();
        let called: HashSet<&str> = self.uses.keys().map(|span| &*built_in[span]).collect();
        let called: HashSet<String> = called.into_iter().map(fold).collect();
        let is_called = |name: &str| called.contains(name);
        let is_word = |name: &str| is_called(name) || Words::of(to).id(name).is_some();
        let attempts: [&dyn Fn(&str) -> bool; 3] = [&|_| false, &is_called, &is_word];
        attempts.into_iter().find_map(|clashes| {
            let mut text = self.rewrite(to, &built_in, glossary, clashes);
            if assets.scenes().any(|(name, _)| assets.scene_name(name, to).is_some()) {
                text = with_scenes_renamed(&text, |name| assets.scene_name(name, to));
            }
            let declared =
                format!("{} {}\n{text}", Words::of(to).spell(Keyword::Language.id()), to.code());
            [text, declared]
                .into_iter()
                .find(|text| self.means_the_same(&Self::new(text, assets, &[]), to))
        })
    }

    /// Whether another program is in `language`, is right, and has the same instructions.
    pub(crate) fn means_the_same(&self, other: &Self, language: Language) -> bool {
        // A glossary changes texts, but not which instruction takes which.
        let numbers = |script: &Self| {
            script
                .code
                .constants
                .iter()
                .map(|value| value.handle().is_none().then_some(*value))
                .collect::<Vec<_>>()
        };
        let says_nothing = self.tree.keywords.is_empty() && self.uses.is_empty();
        (other.language() == language || says_nothing)
            && other.diagnostics.error_count() == 0
            && other.code.ops == self.code.ops
            && numbers(other) == numbers(self)
    }

    fn rewrite(
        &self,
        to: Language,
        built_in: &BuiltIn<'_>,
        glossary: &Glossary,
        clashes: &dyn Fn(&str) -> bool,
    ) -> String {
        let (source, lines) = (self.source(), lex_file(self.file().id(), self.source()).lines);
        let taken: HashSet<&str> =
            lines.iter().flat_map(|line| &line.tokens).filter_map(|token| token.word()).collect();
        let own_name = |written: &str| {
            let mut name = glossary.get(written).to_owned();

            if clashes(&fold(&name)) {
                name.push('_');
                while taken.contains(fold(&name).as_str()) {
                    name.push('_');
                }
            }
            name
        };
        let declaration = self
            .tree
            .keywords
            .iter()
            .find(|(_, keyword)| *keyword == Keyword::Language)
            .map(|(span, _)| *span);
        let (mut text, mut copied, mut renamed) = (String::new(), 0, HashMap::new());
        let mut replace = |span: Span, with: &str| {
            text.extend([&source[copied..span.start()], with]);
            copied = span.end();
        };
        for line in &lines {
            let mut comments = line.inner_comments.iter().peekable();
            for token in &line.tokens {
                while let Some(comment) = comments.next_if(|comment| **comment < token.span) {
                    replace(*comment, glossary.get(&source[comment.range()]));
                }
                let written = &source[token.span.range()];
                match (built_in.get(&token.span), &token.kind) {
                    (Some(word), _) => replace(token.span, word),
                    _ if declaration == Some(line.tokens[0].span) => replace(token.span, to.code()),
                    (None, TokenKind::Word(_)) => {
                        replace(
                            token.span,
                            renamed.entry(written).or_insert_with(|| own_name(written)),
                        );
                    }
                    _ => replace(token.span, glossary.get(written)),
                }
            }
            if let Some(comment) = line.comment {
                replace(comment, glossary.get(&source[comment.range()]));
            }
        }
        text + &source[copied..]
    }
}

/// An item with no name in the language, or one that means another item there, goes by its number.
fn spelling(meaning: Use, language: Language, assets: &Assets) -> Cow<'_, str> {
    match meaning {
        Use::Word(word) => Words::of(language).spell(word.id()).into(),
        Use::Item(item) => {
            let means_it = |name: &&str| assets.item_named(&fold(name), language) == Some(item);
            assets
                .names(item, language)
                .find(means_it)
                .map_or_else(|| item.number().to_string().into(), Cow::from)
        }
    }
}
