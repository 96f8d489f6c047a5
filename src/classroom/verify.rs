//! Checks an exercise itself: its solution and harmless variants of it have to pass, and its starter
//! and cheats must not.

mod cheats;
mod rehearsal;
mod variants;

use super::manifest::Kind;
use std::collections::BTreeSet;

use super::exercise::Exercise;
use super::marking::{Condition, Examiner, Mark};
use crate::core::locale::{Language, Message};
use crate::project::Bundle;
use rehearsal::Rehearsal;

impl Exercise {
    /// Everything that keeps the exercise from being used.
    pub(crate) fn problems(&self, language: Language) -> Vec<Message> {
        self.verify(language).unwrap_or_else(|problem| vec![problem])
    }

    /// The same, or else each part that misjudges a program made from the solution.
    pub(crate) fn flaws(&self, language: Language) -> Vec<Message> {
        match self.problems(language) {
            problems if problems.is_empty() => self.misjudgements(language).unwrap_or_default(),
            problems => problems,
        }
    }

    /// `None` if there is no solution to make programs from.
    fn misjudgements(&self, language: Language) -> Option<Vec<Message>> {
        let (examiner, starter) =
            (Examiner::new(self, language).ok()?, self.starter(language).ok()?);
        let is_program = examiner.manifest.kind != Kind::Predict;
        examiner.manifest.parts.iter().find(|part| is_program && !part.is_manual)?;
        let rehearsal = Rehearsal::of(self, &examiner, language)?;
        let mut found = failed_variants(&examiner, &rehearsal, language);
        found.extend(passed_cheats(&examiner, &rehearsal, starter, language));
        found.dedup();
        Some(found)
    }

    /// What a pupil who gets full marks hands in.
    pub(crate) fn answer(&self, examiner: &Examiner) -> Result<Bundle, Message> {
        let solution = self.solution(examiner.language, &[])?;
        Ok(match examiner.manifest.kind {
            Kind::Predict => Bundle { source: examiner.prediction().to_string(), ..solution },
            Kind::Build | Kind::Mend => solution,
        })
    }

    fn verify(&self, language: Language) -> Result<Vec<Message>, Message> {
        let mut problems = Vec::from_iter(
            self.read_statement(language)?.is_empty().then(|| Message::new("verify-no-statement")),
        );
        if self.manifest()?.parts.is_empty() {
            return Ok(problems);
        }
        let examiner = Examiner::new(self, language)?;
        let parts = &examiner.manifest.parts;
        let marks = match self.is_packed() {
            true => Vec::new(),
            false => examiner.mark(self.answer(&examiner)?).parts,
        };
        for (part, mark) in parts.iter().zip(marks) {
            if let Mark::Failed(reason, _) = mark {
                problems.push(
                    Message::new("verify-solution-fails")
                        .with("part", part.title(language))
                        .with("problem", reason),
                );
            }
        }
        let is_automatic = parts.iter().any(|part| !part.is_manual);
        problems.extend(
            (is_automatic && examiner.mark(self.starter(language)?).all_pass())
                .then(|| Message::new("verify-starter-passes")),
        );
        Ok(problems)
    }
}

fn failed_variants(examiner: &Examiner, rehearsal: &Rehearsal, language: Language) -> Vec<Message> {
    let mut found = Vec::new();
    for (what, bundle) in rehearsal.variants(examiner) {
        let marks = examiner.mark(bundle);
        // The solution has a name of its own for a word that was added.
        if marks.condition == Condition::Broken {
            continue;
        }
        let mut has_failed = false;
        for (part, mark) in examiner.manifest.parts.iter().zip(marks.parts) {
            // A part that has only rules fails along with any above it.
            let (Mark::Failed(reason, _), true) = (mark, part.runs() || !has_failed) else {
                continue;
            };
            let message = Message::new("verify-variant-fails").with("part", part.title(language));
            found.push(message.with("what", what.clone()).with("problem", reason));
            has_failed = true;
        }
    }
    found
}

fn passed_cheats(
    examiner: &Examiner,
    rehearsal: &Rehearsal,
    starter: Bundle,
    language: Language,
) -> Vec<Message> {
    let passed = |bundle| {
        let marks = examiner.mark(bundle).parts.into_iter().enumerate();
        BTreeSet::from_iter(
            marks.filter(|(_, mark)| matches!(mark, Mark::Passed)).map(|(part, _)| part),
        )
    };
    let (cheats, mut found) = (rehearsal.cheats(examiner, &starter), Vec::new());
    // What a program gets for doing nothing, no cheat has earned.
    let free = &passed(starter) | &passed(rehearsal.stand_in(""));
    for cheat in cheats {
        let mut earned = &passed(cheat.bundle) - &free;
        earned.retain(|part| cheat.targets[*part]);
        if let Some(control) = cheat.control.filter(|_| !earned.is_empty()) {
            earned = &earned - &passed(control);
        }
        found.extend(earned.into_iter().map(|part| {
            let title = examiner.manifest.parts[part].title(language);
            Message::new("verify-cheat-passes").with("part", title).with("what", cheat.what.clone())
        }));
    }
    found
}
