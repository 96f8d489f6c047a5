//! Plays a program in each case, against the model solution and under each part's check. Only one
//! run is alive at a time, so that a greedy program takes its memory once.

use std::ops::Deref;

use super::case_run::CaseRun;
use super::evidence::Evidence;
use super::examiner::Examiner;
use super::marks::{Condition, Mark, Marks};
use super::means::{Means, Scenes};
use super::outcome::{Failure, Outcome};
use super::rules::Text;
use crate::classroom::conduct::Usages;
use crate::classroom::manifest::{Aspect, Kind, Part};
use crate::classroom::model::add_usages;

use crate::core::locale::Message;
use crate::project::{Bundle, Refusal, Setup};
use crate::system::Turn;

/// One program on its way through the cases. `E` has the examiner, or borrows it.
pub(crate) struct Marking<E> {
    examiner: E,
    bundle: Bundle,
    text: Text,
    /// How many cases have been played.
    played: usize,
    /// The last world that was played, and the program as it starts there.
    world: Option<(usize, Result<Setup, Message>)>,
    findings: Findings,
}

struct Findings {
    /// For each part, the first thing that was found wrong.
    failures: Vec<Option<Failure>>,
    /// For each case.
    usages: Vec<Usages>,
    condition: Condition,
    /// The longest run of the first case that was played.
    first: Option<Evidence>,
}

/// What one case is played with.
struct Playing<'a> {
    examiner: &'a Examiner,
    bundle: &'a Bundle,
    text: &'a Text,
    found: &'a mut Findings,
}

impl Examiner {
    pub(crate) fn mark(&self, bundle: Bundle) -> Marks {
        let mut marking = Marking::new(self, bundle);
        while marking.play_next() {}
        marking.take_marks()
    }
}

impl<E: Deref<Target = Examiner>> Marking<E> {
    pub(crate) fn new(examiner: E, bundle: Bundle) -> Self {
        let bundle = examiner.furnish(bundle);
        let text = Text::of(&bundle, &examiner);
        let findings = Findings {
            failures: examiner.manifest.parts.iter().map(|_| None).collect(),
            usages: vec![Usages::new(); examiner.cases.len()],
            condition: if text.compiles { Condition::Ran } else { Condition::Broken },
            first: None,
        };
        Self { examiner, bundle, text, played: 0, world: None, findings }
    }

    /// Plays cases for a turn. The turn that finds none left gives the marks.
    pub(crate) fn work(&mut self, turn: &Turn<'_>) -> Option<Marks> {
        while self.play_next() {
            turn.report(self.played, self.examiner.cases.len());
            if turn.is_over() {
                return None;
            }
        }
        Some(self.take_marks())
    }

    /// Says whether there was a case to play.
    fn play_next(&mut self) -> bool {
        let (examiner, bundle) = (&*self.examiner, &self.bundle);
        let Some(case) = examiner.cases.get(self.played) else { return false };
        self.world.take_if(|(world, _)| *world != case.world);
        let setup = || case.setup(bundle.clone(), examiner.language).map_err(Refusal::summary);
        let mut playing = Playing { examiner, bundle, text: &self.text, found: &mut self.findings };
        match &self.world.get_or_insert_with(|| (case.world, setup())).1 {
            Ok(setup) => playing.play_case(self.played, setup),
            Err(problem) => playing.refuse(self.played, problem),
        }
        self.played += 1;
        true
    }

    fn take_marks(&mut self) -> Marks {
        let (examiner, found) = (&*self.examiner, &mut self.findings);
        let mut parts: Vec<Mark> = Vec::new();
        for (part, failure) in examiner.manifest.parts.iter().zip(&mut found.failures) {
            let earlier_fails = parts
                .iter()
                .zip(&examiner.manifest.parts)
                .any(|(mark, part)| part.runs() && matches!(mark, Mark::Failed(..)));
            parts.push(match failure.take() {
                _ if part.is_manual => Mark::Manual,
                _ if examiner.manifest.kind == Kind::Predict && !self.text.only_marks() => {
                    Mark::Failed(Message::new("mark-not-prediction"), None)
                }
                Some((reason, evidence)) => Mark::Failed(reason, evidence),
                // An empty program keeps every limit, so rules alone earn nothing.
                None if !part.runs() && earlier_fails => {
                    Mark::Failed(Message::new("mark-earlier-first"), None)
                }
                None => examiner
                    .broken_rule(part, &self.text, &found.usages)
                    .map_or(Mark::Passed, |reason| Mark::Failed(reason, None)),
            });
        }
        let failure = parts.iter().find_map(|mark| {
            if let Mark::Failed(_, evidence) = mark { evidence.clone() } else { None }
        });
        Marks { condition: found.condition, evidence: failure.or(found.first.take()), parts }
    }
}

impl<'a> Playing<'a> {
    /// The parts that are tried in a case and have not failed yet, with their indices.
    fn open_parts(&self, case: usize) -> Vec<(usize, &'a Part)> {
        let (case, parts) = (&self.examiner.cases[case], self.examiner.manifest.parts.iter());
        let is_open = |(index, part): &(usize, &Part)| {
            part.applies_to(case) && self.found.failures[*index].is_none()
        };
        parts.enumerate().filter(is_open).collect()
    }

    fn refuse(&mut self, case: usize, problem: &Message) {
        for (index, part) in self.open_parts(case) {
            if part.runs() || !self.text.compiles {
                self.found.failures[index] = Some((problem.clone(), None));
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
            self.judge(&indices, (case, means), setup, |run| run.compared(&parts));
        }
        for (index, part) in self.open_parts(case) {
            let Some(check) = &examiner.checks[index] else { continue };
            let means = examiner.means(part, case);
            self.judge(&[index], (case, means), setup, |run| run.checked(part, check));
        }
        // Rules with no part that runs still need a run, if the model's has told anything.
        let is_judged = |part: &Part| part.runs() && part.applies_to(&examiner.cases[case]);
        let model = examiner.expected[case].conduct.usages.as_ref();
        if model.is_some_and(|all| !all.is_empty())
            && !examiner.manifest.parts.iter().any(is_judged)
        {
            let run = self.run(case, Means { scenes: Scenes::Any, banks: true }, setup);
            let mut judged = run.player.play(0, |_| ());
            add_usages(&mut self.found.usages[case], &mut judged, &examiner.words, None);
        }
    }

    fn run(&self, case: usize, means: Means, setup: &Setup) -> CaseRun<'a> {
        let mut run =
            CaseRun::new(self.examiner, &self.bundle.assets, (setup, self.text), case, means);
        run.shown_frames = self.found.first.as_ref().map(|first| match first.case == case {
            true => first.recording.end.unwrap_or(0),
            false => u64::MAX,
        });
        run
    }

    /// Books what `play` finds for the parts with these indices.
    fn judge(
        &mut self,
        indices: &[usize],
        (case, means): (usize, Means),
        setup: &Setup,
        play: impl Fn(&CaseRun<'a>) -> Outcome,
    ) {
        let run = self.run(case, means, setup);
        let mut outcome = play(&run);
        let may_miss_pictures = |(index, failure): (&usize, &Option<Failure>)| {
            let part = &self.examiner.manifest.parts[*index];
            failure.is_some() && (part.check.is_some() || part.compares_any(&[Aspect::Pixels]))
        };
        if run.has_lost_bank && indices.iter().zip(&outcome.failures).any(may_miss_pictures) {
            let with_banks = play(&self.run(case, Means { banks: true, ..means }, setup));
            for (own, other) in outcome.failures.iter_mut().zip(with_banks.failures) {
                if let (Some((reason, _)), None) = (own, other) {
                    *reason = Message::new("mark-own-bank");
                }
            }
        }
        for (index, failure) in indices.iter().zip(outcome.failures) {
            self.found.failures[*index] = failure;
        }
        for (word, usage) in outcome.usages {
            self.found.usages[case].entry(word).or_default().add(&usage);
        }
        self.found.condition = self.found.condition.max(outcome.condition);
        self.found.first = outcome.whole.or(self.found.first.take());
    }
}
