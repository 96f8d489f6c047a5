//! Checks an exercise itself: its solution has to pass, and its starter must not.

use super::{Examiner, Exercise, Mark};
use crate::locale::{Language, Message};

impl Exercise {
    /// Everything that is wrong with the exercise.
    pub(crate) fn problems(&self, language: Language) -> Vec<Message> {
        self.verify(language).unwrap_or_else(|problem| vec![problem])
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
