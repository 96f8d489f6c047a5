//! The messages whose ids are made from the language's own tables.

use std::collections::BTreeSet;

use crate::core::bank::Assets;
use crate::core::locale::tests::family;
use crate::core::locale::{Language, Words};
use crate::core::script::Script;
use crate::core::script::assist::Vocabulary;
use crate::core::script::commands::{CHECKS, TOPICS};

#[test]
fn topics_commands_and_parameters_have_their_messages_and_no_others() {
    let topics = || TOPICS.into_iter().chain([CHECKS]);
    let commands = || topics().flat_map(|(_, commands)| commands);
    assert_eq!(family("topic-"), topics().map(|(topic, _)| topic).collect());
    assert_eq!(family("help-"), commands().map(|command| command.id).collect());
    let parameters =
        commands().flat_map(|command| command.parameters).map(|parameter| parameter.id);
    // The help of `repeat` names its count as a parameter.
    assert_eq!(family("parameter-"), parameters.chain(["count"]).collect());
}

#[test]
fn keywords_have_their_help_and_no_other() {
    let assets = Assets::default();
    let vocabulary = Vocabulary::new(&Script::new("", &assets, &[]), &assets);
    let words = Words::of(Language::English).all_spellings();
    let helps = Vec::from_iter(words.map(|word| vocabulary.help((word, 0), 0).unwrap().about));
    let topics = helps.iter().filter_map(|help| help.id().strip_prefix("text-keyword-"));
    assert_eq!(BTreeSet::from_iter(topics), family("text-keyword-"));
}
