//! What can be wrong with the meaning of a program that reads well.

use crate::core::locale::{Message, problems};

problems! {
    /// An error or a warning. Words in the fields are in the program's language.
    enum CheckProblem {
        Unknown { name: String } = "check-unknown",
        Misspelt { name: String, nearest: String } = "check-misspelt",
        OtherLanguage { name: String, instead: String } = "check-other-language",
        Elsewhere { name: String, global: String } = "check-elsewhere",
        BareField { name: String, instead: String } = "check-bare-field",
        UnknownType { name: String, object: String } = "check-unknown-type",
        UnknownMember { name: String } = "check-unknown-member",
        Twice { name: String } = "check-twice",
        Constant { name: String } = "check-constant",
        ArgumentCount { name: String, wanted: usize, given: usize } = "check-argument-count",
        Usage { name: String, given: usize, usage: String } = "check-usage",
        NoValue { name: String } = "check-no-value",
        NeedsNew { instead: String } = "check-needs-new",
        BareItem { name: String, conjure: String } = "check-bare-item",
        NotCallable { name: String } = "check-not-callable",
        OutsideLoop { word: String } = "check-outside-loop",
        OutsideHelper { word: String } = "check-outside-helper",
        OutsideObject { word: String } = "check-outside-object",
        NotAtTop { word: String } = "check-not-at-top",
        InsideObject = "check-inside-object",
        NeverReturns { name: String, word: String } = "check-never-returns",
        LostResult { word: String } = "check-lost-result",
        Hides { name: String } = "check-hides",
        CallsItself { name: String } = "check-calls-itself",
        Scratch { name: String, local: String, global: String } = "check-scratch",
        TwoSpellings { name: String, first: String } = "check-two-spellings",
        NeverEqual { name: String, found: Message, wanted: Message } = "check-never-equal",
        NoQuotes { name: String } = "slip-no-quotes",
        BareTime { time: String } = "check-bare-time",
        RandomDecimal { name: String } = "check-random-decimal",
        NoPass { instead: String } = "check-no-pass",
        Chain = "check-chain",
        NotRun { name: String } = "use-not-run",
        Unheard { name: String, nearest: String } = "check-unheard",
        NeedsQuotes { name: String } = "check-needs-quotes",
ItemAsSprite { name: String, command: String } = "check-item-as-sprite",
NamedAfterItem { name: String } = "check-named-after-item",
SpriteNumber { limit: u32 } = "check-sprite-number",
        NoPicture { item: u32 } = "check-no-picture",
        SceneWithoutPicture { item: u32 } = "check-scene-without-picture",
        EmptyBank { bank: u32 } = "check-empty-bank",
    }
}

problems! {
    /// What is wrong with a `--set`.
    enum SettingProblem {
        Unknown { name: String, known: String } = "set-unknown",
        NoConstants { name: String } = "set-no-constants",
        Value { name: String, wanted: Message, found: String } = "set-value",
    }
}
