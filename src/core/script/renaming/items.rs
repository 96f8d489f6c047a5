//! Gives the items in a program the names that they have now.

use std::collections::BTreeSet;

use crate::core::bank::{Assets, ItemId};
use crate::core::locale::{Keyword, Language, Words, fold};
use crate::core::run::Fix;
use crate::core::script::compile::Use;
use crate::core::script::syntax::{Token, lex_file};
use crate::core::script::{Script, fits};
use crate::core::source::Span;

/// The folded names by which a program means items, each with its item.
pub(crate) fn item_names_in(source: &str, assets: &Assets) -> Vec<(String, ItemId)> {
    let named = named_items(&Script::skimmed(source, assets), assets);
    named.into_iter().map(|(span, item)| (fold(&source[span.range()]), item)).collect()
}

/// The program with each name that meant an item of `bank` under `before`, and does not under
/// `after`, replaced by the item's present name. Where that would not mean it, by its number.
pub(crate) fn with_items_renamed(
    source: &str,
    before: &Assets,
    after: &Assets,
    bank: u8,
) -> String {
    let script = Script::skimmed(source, before);
    let language = script.language();
    let mut stale = named_items(&script, before);
    stale.retain(|(span, item)| {
        item.bank() == u32::from(bank)
            && item_meant(&fold(&source[span.range()]), language, after) != Some(*item)
    });
    if stale.is_empty() {
        return source.to_owned();
    }
    let present_name = |item| {
        let name = after.names(item, language).next()?;
        let folded = fold(name);
        let is_taken = script.tree.own.contains(&folded)
            || Words::of(language).id(&folded).is_some()
            || after.item_named(&folded, language) != Some(item);
        (!is_taken).then(|| name.to_owned())
    };
    let rewritten = |name: &dyn Fn(ItemId) -> Option<String>| {
        let spelt = |item: ItemId| name(item).unwrap_or_else(|| item.number().to_string());
        Fix::from_iter(stale.iter().map(|(span, item)| span.replaced(spelt(*item)))).apply(source)
    };
    // Names that are words of another language may outvote those of a short program.
    let keeps_language = |text: &String| Script::skimmed(text, after).language() == language;
    let named = rewritten(&present_name);
    match keeps_language(&named) {
        true => named,
        false => Some(rewritten(&|_| None)).filter(keeps_language).unwrap_or(named),
    }
}

/// What a name that the program does not define stands for, in the compiler's order.
fn item_meant(folded: &str, language: Language, assets: &Assets) -> Option<ItemId> {
    assets.own_item(folded, language).or_else(|| {
        Assets::built_in_item(folded, language).filter(|_| Words::of(language).id(folded).is_none())
    })
}

/// Each name of an item. The compiler tells them, but for lines that it could not read.
fn named_items(script: &Script, assets: &Assets) -> Vec<(Span, ItemId)> {
    let source = script.source();
    let keywords: BTreeSet<Span> = script.tree.keywords.iter().map(|(span, _)| *span).collect();
    let is_wrong = script.diagnostics.error_count() > 0;
    let mut found = Vec::new();
    for line in &lex_file(script.file().id(), if fits(source) { source } else { "" }).lines {
        for (index, token) in line.tokens.iter().enumerate() {
            let item = match script.uses.get(&token.span) {
                Some(Use::Item(item)) => Some(*item),
                None if is_wrong && !keywords.contains(&token.span) => {
                    unread_item(script, &line.tokens, index, assets)
                }
                _ => None,
            };
            found.extend(item.map(|item| (token.span, item)));
        }
    }
    found
}

/// The item of a word that stands where a value may, and that the program defines nowhere.
fn unread_item(script: &Script, line: &[Token], index: usize, assets: &Assets) -> Option<ItemId> {
    let word = line[index].word().filter(|word| !script.tree.own.contains(word))?;
    let (previous, words) = (&line[index.checked_sub(1)?], Words::of(script.language()));
    let is_no_value = previous.sign() == Some(".")
        || matches!(
            previous.word().and_then(|word| words.keyword(word)),
            Some(Keyword::New | Keyword::Language)
        )
        || line.get(index + 1).is_some_and(|next| next.sign() == Some("("));
    item_meant(word, script.language(), assets).filter(|_| !is_no_value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::bank::{Bank, Names};

    fn assets(banks: &[(u8, &str)]) -> Assets {
        let mut assets = Assets::default();
        for (number, names) in banks {
            let mut bank = Bank::clone(Assets::built_in(0).unwrap());
            bank.names = Names::parse(names).unwrap();
            assets.set_bank(*number, bank);
        }
        assets
    }

    fn renamed(source: &str, before: &str, after: &str) -> String {
        let with = |names| assets(&[(20, "1 griffin"), (30, names)]);
        with_items_renamed(source, &with(before), &with(after), 30)
    }

    #[test]
    fn only_the_names_that_mean_the_item_change() {
        let source = "conjure  Drak // drak\r\nprint \"drak\", [drak,griffin]\n\
                      helper f(drak)\n  print drak\nend\nf drak";
        let expected = "conjure  saň // drak\r\nprint \"drak\", [saň,griffin]\n\
                        helper f(drak)\n  print drak\nend\nf saň";
        assert_eq!(renamed(source, "1 drak", "1 saň"), expected);
        assert_eq!(renamed(source, "1 drak", "1 saň,drak"), source);
    }

    #[test]
    fn two_items_may_swap_their_names() {
        let swapped = renamed("conjure drak, obr", "1 drak\n2 obr", "1 obr\n2 drak");
        assert_eq!(swapped, "conjure obr, drak");
    }

    #[test]
    fn the_name_is_that_of_the_programs_language() {
        let (before, after) = ("1 en:wyrm cs:drak", "1 en:wyvern cs:saň");
        assert_eq!(renamed("conjure wyrm", before, after), "conjure wyvern");
        assert_eq!(renamed("jazyk cs\nx = drak", before, after), "jazyk cs\nx = saň");
    }

    #[test]
    fn a_name_that_is_gone_or_taken_gives_way_to_the_number() {
        for after in ["", "1 score", "1 step", "1 repeat", "1 griffin"] {
            let source = renamed("score = 1\nconjure drak", "1 drak", after);
            assert_eq!(source, "score = 1\nconjure 30001", "{after}");
        }
    }

    #[test]
    fn a_built_in_item_whose_name_is_taken_over_is_still_meant() {
        let item = ItemId::known(2);
        let built_in = Assets::default();
        let name = built_in.clear_names(item, Language::English).next().unwrap();
        let after = assets(&[(0, &format!("3 {name}"))]);
        assert_eq!(
            with_items_renamed(&format!("conjure {name}"), &built_in, &after, 0),
            "conjure 2"
        );
    }

    #[test]
    fn lines_with_mistakes_follow_too() {
        let source =
            "put drak, 1,\nif ahead = drak:\nprint x.drak, drak(\nconjure drak\nelse if drak";
        let expected =
            "put saň, 1,\nif ahead = saň:\nprint x.drak, drak(\nconjure saň\nelse if saň";
        assert_eq!(renamed(source, "1 drak", "1 saň"), expected);
    }
}
