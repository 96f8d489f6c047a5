//! Checks an exercise itself: its solution and harmless variants of it have to pass, and its starter
//! and cheats must not.

mod cheats;
mod rehearsal;
mod variants;

use super::marking::Condition;
use super::{Examiner, Exercise, Mark, Marks};
use crate::locale::{Language, Message};
use rehearsal::Rehearsal;

fn passes(marks: &Marks, part: usize) -> bool {
    matches!(marks.parts[part], Mark::Passed)
}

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
        let parts = &examiner.manifest.parts;
        parts.iter().find(|part| !part.is_manual)?;
        let rehearsal = Rehearsal::of(self, &examiner, language)?;
        let mut found = Vec::new();
        let mut report = |id, part: usize, what: &Message, reason: Option<&Message>| {
            let message = Message::new(id).with("part", parts[part].title(language));
            let message =
                reason.into_iter().fold(message, |it, reason| it.with("problem", reason.clone()));
            let message = message.with("what", what.clone());
            found.extend((!found.contains(&message)).then_some(message));
        };
        for (what, project) in rehearsal.variants(&examiner) {
            let marks = examiner.mark(project);
            // It does not compile if the solution has a name of its own for a word that was added.
            for (part, mark) in
                marks.parts.iter().enumerate().filter(|_| marks.condition != Condition::Broken)
            {
                if let Mark::Failed(reason, _) = mark {
                    report("verify-variant-fails", part, &what, Some(reason));
                    break;
                }
            }
        }
        // What a program gets for doing nothing, no cheat has earned.
        let idle = [starter.clone(), rehearsal.stand_in("")].map(|project| examiner.mark(project));
        for cheat in rehearsal.cheats(&examiner, &starter) {
            let marks = examiner.mark(cheat.project);
            let is_earned = |part: &usize| {
                cheat.targets[*part]
                    && passes(&marks, *part)
                    && !idle.iter().any(|idle| passes(idle, *part))
            };
            let earned: Vec<_> = (0..parts.len()).filter(is_earned).collect();
            let control = cheat.control.filter(|_| !earned.is_empty()).map(|it| examiner.mark(it));
            for part in
                earned.into_iter().filter(|part| !control.iter().any(|it| passes(it, *part)))
            {
                report("verify-cheat-passes", part, &cheat.what, None);
            }
        }
        Some(found)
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
            false => examiner.mark(self.solution(language, &[])?).parts,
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
