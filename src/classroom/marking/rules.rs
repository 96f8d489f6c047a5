//! A part's rules: what the program has to use, what it must not, and how long it may be.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::examiner::Examiner;
use crate::classroom::conduct::Usages;
use crate::classroom::manifest::{Aspect, Part};
use crate::core::judging::outline::{Outline, Role};
use crate::core::judging::{Construct, Output, Share, Usage};
use crate::core::locale::{Message, Words};
use crate::core::script::FEATURES;
use crate::project::Bundle;

/// A construct has done the work if it does this many fifths of what it does in the model.
const LEAST_FIFTHS: u128 = 2;

/// What the rules ask about a program's text. The compiled script is large, and is not kept.
pub(super) struct Text {
    pub(super) compiles: bool,
    pub(super) outline: Arc<Outline>,
    /// Those of the rules' words that it has.
    written: BTreeSet<&'static str>,
    /// From the starter, if some part limits them.
    changes: Option<usize>,
}

impl Text {
    /// Whether it is a prediction's marks, and so cannot be the program whose result was asked for.
    pub(super) fn only_marks(&self) -> bool {
        self.outline.lines.iter().all(|line| {
            matches!(line.role, Role::Command | Role::Prompt)
                && line.words.iter().all(|word| word.is_any(&["jump", "put", "print"]))
        })
    }

    pub(super) fn of(bundle: &Bundle, examiner: &Examiner) -> Self {
        let (script, words) = (bundle.script(&[]), &examiner.words);
        Self {
            changes: examiner.changes(&script, &bundle.assets),
            compiles: script.start().is_some(),
            outline: Arc::new(script.outline()),
            written: words.iter().copied().filter(|word| script.uses(word)).collect(),
        }
    }
}

/// What a word has done for the pupil and for the model, over the cases in which both were played.
struct Record {
    own: Usage,
    model: Option<Usage>,
}

impl Examiner {
    /// `usages` has the program's own for each case.
    pub(super) fn broken_rule(
        &self,
        part: &Part,
        text: &Text,
        usages: &[Usages],
    ) -> Option<Message> {
        let (rules, record) = (&part.rules, |word| self.record(part, word, usages));
        let is_idle = |word| record(word).is_some_and(|record| !self.has_worked(word, &record));
        // A loop that only keeps the picture on the screen is none.
        let is_used = |word| match Construct::named(word) {
            Some(kind @ Construct::Loop(_)) => {
                text.outline.counted().any(|line| line.starts_loop(kind))
                    || record(word).is_some_and(|record| record.own.has_worked())
            }
            _ => text.written.contains(word),
        };
        let first = |id, words: &[&'static str], is_wrong: &dyn Fn(&'static str) -> bool| {
            let word = words.iter().find(|word| is_wrong(word))?;
            Some(Message::new(id).with("what", self.name(word)))
        };
        let count = text.outline.counted().count();
        let too_long =
            |limit: usize| Message::new("mark-too-long").with("count", count).with("limit", limit);
        first("mark-must-use", &rules.uses, &|word| !text.written.contains(word))
            .or_else(|| first("mark-must-avoid", &rules.avoids, &is_used))
            .or_else(|| first("mark-must-work", &rules.uses, &is_idle))
            .or_else(|| rules.most_statements.filter(|limit| count > *limit).map(too_long))
            .or_else(|| {
                let (count, limit) =
                    text.changes.zip(rules.most_changes).filter(|(count, limit)| count > limit)?;
                Some(Message::new("mark-too-changed").with("count", count).with("limit", limit))
            })
    }

    /// A rule's word as a reason has it.
    pub(in crate::classroom) fn name(&self, word: &str) -> Message {
        match FEATURES.contains(&word) || Construct::named(word) == Some(Construct::Helper) {
            true => Message::new(format!("mark-feature-{word}")),
            false => Message::new("wanted-word").with("word", Words::of(self.language).spell(word)),
        }
    }

    fn record(&self, part: &Part, word: &str, usages: &[Usages]) -> Option<Record> {
        let mut record = None;
        for ((case, expected), own) in self.cases.iter().zip(&self.expected).zip(usages) {
            let Some(own) = own.get(word).filter(|_| part.applies_to(case)) else { continue };
            let record = record.get_or_insert(Record { own: Usage::default(), model: None });
            record.own.add(own);
            if let Some(model) = expected.conduct.usages.as_ref().and_then(|all| all.get(word)) {
                record.model.get_or_insert_default().add(model);
            }
        }
        record
    }

    /// The kinds of result that some part looks at. A check may look at any.
    fn judged_outputs(&self) -> impl Iterator<Item = Output> {
        let parts = &self.manifest.parts;
        let looks_at = |aspects: &'static [Aspect]| {
            !parts.iter().any(Part::runs)
                || parts.iter().any(|part| part.check.is_some() || part.compares_any(aspects))
        };
        Output::ALL.into_iter().filter(move |output| match output {
            Output::Built | Output::Cells => looks_at(&[Aspect::Cells, Aspect::Pixels]),
            Output::Pixels => looks_at(&[Aspect::Pixels]),
            Output::Words => looks_at(&[Aspect::Printed, Aspect::Texts]),
            Output::Approach => true,
            Output::Walk => looks_at(&[Aspect::Position, Aspect::Wizard]),
        })
    }

    /// Whether the model's own use of a word leaves anything that a part looks at.
    pub(in crate::classroom) fn model_works_with(&self, word: &str) -> bool {
        let usages = self.expected.iter().filter_map(|one| one.conduct.usages.as_ref()?.get(word));
        usages
            .flat_map(|usage| self.judged_outputs().map(|it| usage.share(it)))
            .any(|it| it.own > 0)
    }

    /// A word has to do about what it does in the model, in the best kind of result that it has a
    /// share of there, or in a better one.
    fn has_worked(&self, word: &str, Record { own, model }: &Record) -> bool {
        let has_any_share = self.judged_outputs().any(|output| own.share(output).own > 0);
        let Some(model) = model else {
            let only_compares = self.manifest.parts.iter().all(|part| part.check.is_none());
            let needs_share = only_compares && crate::core::judging::is_construct(word);
            return has_any_share || own.has_run && !needs_share;
        };
        let is_telling = |it: &Output| model.share(*it).own > 0 && own.share(*it).all > 0;
        let Some(best) = self.judged_outputs().find(is_telling) else {
            return own.has_run || has_any_share || !model.has_run;
        };
        // A variable may hold no more than how far to walk before the work begins.
        if word == "variable" {
            return has_any_share;
        }
        let better = self.judged_outputs().take_while(|output| *output != best);
        better.chain([best]).any(|output| is_enough(own.share(output), model.share(best)))
    }
}

/// By its part of the whole, or by its amount: a pupil may draw thinner lines, or add a background.
fn is_enough(own: Share, model: Share) -> bool {
    let [own, own_all, model, model_all] = [own.own, own.all, model.own, model.all].map(u128::from);
    let is_near =
        |own: u128, model: u128| own.saturating_mul(5) >= model.saturating_mul(LEAST_FIFTHS);
    own > 0 && (is_near(own * model_all, model * own_all) || is_near(own, model))
}
