//! Plays a program in each case, against the model solution and under each part's check. Only one
//! run is alive at a time, so that a greedy program takes its memory once.

use super::entry::Entry;
use super::evidence::Evidence;
use super::finding::{Failure, Finding};
use super::means::{Means, Scenes};
use super::rules::Text;
use super::{Condition, Examiner};
use crate::classroom::conduct::Usages;
use crate::classroom::manifest::{Aspect, Part};
use crate::classroom::model::add_usages;
use crate::core::locale::Message;
use crate::project::{Bundle, Refusal, Setup};

/// One program on its way through the cases.
pub(super) struct Marking<'a> {
    examiner: &'a Examiner,
    bundle: &'a Bundle,
    text: &'a Text,
    /// For each part, the first thing that was found wrong.
    pub(super) failures: Vec<Option<Failure>>,
    /// For each case.
    pub(super) usages: Vec<Usages>,
    pub(super) condition: Condition,
    /// The longest run of the first case that was played.
    pub(super) first: Option<Evidence>,
}

impl<'a> Marking<'a> {
    pub(super) fn of(examiner: &'a Examiner, bundle: &'a Bundle, text: &'a Text) -> Self {
        let mut marking = Self {
            examiner,
            bundle,
            text,
            failures: examiner.manifest.parts.iter().map(|_| None).collect(),
            usages: vec![Usages::new(); examiner.cases.len()],
            condition: if text.compiles { Condition::Ran } else { Condition::Broken },
            first: None,
        };
        let indices = Vec::from_iter(0..examiner.cases.len());
        for cases in indices.chunk_by(|a, b| examiner.cases[*a].world == examiner.cases[*b].world) {
            marking.play_world(cases);
        }
        marking
    }

    /// The parts that are tried in a case and have not failed yet, with their indices.
    fn open_parts(&self, case: usize) -> Vec<(usize, &'a Part)> {
        let (case, parts) = (&self.examiner.cases[case], self.examiner.manifest.parts.iter());
        let is_open = |(index, part): &(usize, &Part)| {
            part.applies_to(case) && self.failures[*index].is_none()
        };
        parts.enumerate().filter(is_open).collect()
    }

    fn play_world(&mut self, cases: &[usize]) {
        let (examiner, parts) = (self.examiner, self.open_parts(cases[0]));
        match examiner.cases[cases[0]].setup(self.bundle.clone(), examiner.language) {
            Ok(setup) => cases.iter().for_each(|case| self.play_case(*case, &setup)),
            Err(refusal) => {
                let problem = Refusal::summary(refusal);
                for (index, _) in
                    parts.iter().filter(|(_, part)| part.runs() || !self.text.compiles)
                {
                    self.failures[*index] = Some((problem.clone(), None));
                }
            }
        }
    }

    fn play_case(&mut self, case: usize, setup: &Setup) {
        let examiner = self.examiner;
        let mut comparing = self.open_parts(case);
        comparing.retain(|(_, part)| !part.comparison.aspects.is_empty());
        while let Some(means) = comparing.first().map(|(_, part)| examiner.means(part, case)) {
            let alike = comparing.extract_if(.., |(_, part)| examiner.means(part, case) == means);
            let (indices, parts): (Vec<_>, Vec<_>) = alike.unzip();
            self.judge(&indices, (case, means), setup, |entry| entry.compared(&parts));
        }
        for (index, part) in self.open_parts(case) {
            let Some(check) = &examiner.checks[index] else { continue };
            let means = examiner.means(part, case);
            self.judge(&[index], (case, means), setup, |entry| entry.checked(part, check));
        }
        // Rules with no part that runs still need a run, if the model's has told anything.
        let is_judged = |part: &Part| part.runs() && part.applies_to(&examiner.cases[case]);
        let model = examiner.expected[case].conduct.usages.as_ref();
        if model.is_some_and(|all| !all.is_empty())
            && !examiner.manifest.parts.iter().any(is_judged)
        {
            let entry = self.entry(case, Means { scenes: Scenes::Any, banks: true }, setup);
            let mut judged = entry.player.play(0, |_| ());
            add_usages(&mut self.usages[case], &mut judged, &examiner.words, None);
        }
    }

    fn entry(&self, case: usize, means: Means, setup: &Setup) -> Entry<'a> {
        let mut entry =
            Entry::new(self.examiner, &self.bundle.assets, (setup, self.text), case, means);
        entry.shown_frames = self.first.as_ref().map(|first| match first.case == case {
            true => first.recording.end.unwrap_or(0),
            false => u64::MAX,
        });
        entry
    }

    /// Books what `play` finds for the parts with these indices.
    fn judge(
        &mut self,
        indices: &[usize],
        (case, means): (usize, Means),
        setup: &Setup,
        play: impl Fn(&Entry<'a>) -> Finding,
    ) {
        let entry = self.entry(case, means, setup);
        let mut finding = play(&entry);
        let may_miss_pictures = |(index, failure): (&usize, &Option<Failure>)| {
            let part = &self.examiner.manifest.parts[*index];
            failure.is_some() && (part.check.is_some() || part.compares_any(&[Aspect::Pixels]))
        };
        if entry.has_lost_bank && indices.iter().zip(&finding.failures).any(may_miss_pictures) {
            let with_banks = play(&self.entry(case, Means { banks: true, ..means }, setup));
            for (own, other) in finding.failures.iter_mut().zip(with_banks.failures) {
                if let (Some((reason, _)), None) = (own, other) {
                    *reason = Message::new("mark-own-bank");
                }
            }
        }
        for (index, failure) in indices.iter().zip(finding.failures) {
            self.failures[*index] = failure;
        }
        for (word, usage) in finding.usages {
            self.usages[case].entry(word).or_default().add(&usage);
        }
        self.condition = self.condition.max(finding.condition);
        self.first = finding.whole.or(self.first.take());
    }
}
