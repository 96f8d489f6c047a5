//! The one thread that runs pupils' programs. All points come from here, and none from a browser.
//!
//! One at a time bounds the memory that a greedy program can take, and leaves a core for the pages.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::time::Duration;

use super::call::Refusal;
use super::database::{Class, Queries};
use super::{School, lock};
use crate::classroom::{Condition, Examiner, FREE_WORK, Mark};
use crate::core::locale::{Language, Message};
use crate::project::Packed;

/// The bytes of the checks that wait. Past this a check is dropped, and only the board misses it.
const MOST_WAITING: usize = 32 << 20;
/// Examiners are kept for so many exercises.
const MOST_EXAMINERS: usize = 24;

struct Check {
    pupil: i64,
    exercise: String,
    zip: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Queue {
    /// The checks, at most one of each pupil's, and whether there may be a new hand-in.
    waiting: Mutex<(VecDeque<Check>, bool)>,
    changed: Condvar,
}

impl Queue {
    pub(super) fn check(&self, pupil: i64, exercise: &str, zip: Vec<u8>) {
        let (checks, _) = &mut *lock(&self.waiting);
        let has_room =
            checks.iter().map(|it| it.zip.len()).sum::<usize>() + zip.len() <= MOST_WAITING;
        let check = Check { pupil, exercise: exercise.to_owned(), zip };
        match checks.iter_mut().find(|earlier| earlier.pupil == pupil) {
            _ if !has_room => {}
            Some(earlier) => *earlier = check,
            None => checks.push_back(check),
        }
        self.changed.notify_one();
    }

    pub(super) fn wake(&self) {
        lock(&self.waiting).1 = true;
        self.changed.notify_one();
    }

    /// Waits for a check or a hand-in, unless it `is_busy`. It also wakes now and then, to try again
    /// what a full disk has refused.
    fn next(&self, is_busy: bool) -> Option<Check> {
        let is_idle = |(checks, is_woken): &mut (VecDeque<Check>, bool)| {
            !is_busy && checks.is_empty() && !*is_woken
        };
        let waited =
            self.changed.wait_timeout_while(lock(&self.waiting), Duration::from_secs(10), is_idle);
        let (mut waiting, _) = waited.unwrap_or_else(PoisonError::into_inner);
        waiting.1 = false;
        waiting.0.pop_front()
    }
}

struct Verdict {
    points: u32,
    /// What the first mistake has in common with others', and its words.
    mistake: Option<(String, String)>,
}

struct Marker<'a> {
    school: &'a School,
    /// By an exercise's identity and a language, the last one used first.
    examiners: VecDeque<((String, Language), Examiner)>,
}

/// Marks for as long as the process lives.
pub(super) fn work(school: &School) {
    let (mut marker, mut is_busy) = (Marker { school, examiners: VecDeque::new() }, true);
    loop {
        // A pupil who has been erased meanwhile has nothing to be marked.
        school.queue.next(is_busy).into_iter().for_each(|check| _ = marker.check(&check));
        is_busy = marker.next_hand_in().unwrap_or(false);
    }
}

impl Marker<'_> {
    fn class_of(&self, pupil: i64) -> Result<Class, Refusal> {
        self.school.class(self.school.pupil(pupil)?.class)
    }

    /// `None` if the class has no such exercise.
    fn judge(
        &mut self,
        class: &Class,
        exercise: &str,
        zip: &[u8],
    ) -> Result<Option<Verdict>, Refusal> {
        let Some(known) = self.school.exercise(class.id, exercise)? else { return Ok(None) };
        let (key, language) = ((known.identity.clone(), class.language()), class.language());
        let judge = AssertUnwindSafe(|| {
            let kept = self
                .examiners
                .iter()
                .position(|(own, _)| *own == key)
                .and_then(|at| self.examiners.remove(at));
            let examiner =
                kept.map_or_else(|| Examiner::new(&known.exercise, language), |(_, it)| Ok(it))?;
            let verdict = verdict(&examiner, zip, language);
            self.examiners.push_front((key, examiner));
            self.examiners.truncate(MOST_EXAMINERS);
            verdict
        });
        let judged = catch_unwind(judge).unwrap_or_else(|_| Err(Message::new("job-failed")));
        let unreadable = |problem: Message| Verdict {
            points: 0,
            mistake: Some((problem.id().to_owned(), problem.text(language))),
        };
        Ok(Some(judged.unwrap_or_else(unreadable)))
    }

    fn check(&mut self, Check { pupil, exercise, zip }: &Check) -> Result<(), Refusal> {
        let Some(Verdict { points, mistake }) =
            self.judge(&self.class_of(*pupil)?, exercise, zip)?
        else {
            return Ok(());
        };
        let (kind, mistake) = mistake.unzip();
        let sql = "INSERT INTO trial VALUES (?1, ?2, ?3, ?3, ?4 IS NOT NULL, ?4, ?5) ON CONFLICT DO UPDATE SET
            failures = iif(?4 IS NULL, 0, iif(?3 > best, 1, failures + 1)),
            points = ?3, best = max(best, ?3), kind = ?4, mistake = ?5";
        self.school.data().change(sql, (pupil, exercise, points, kind, mistake))?;
        Ok(())
    }

    /// Says whether there was one.
    fn next_hand_in(&mut self) -> Result<bool, Refusal> {
        let next: Option<(i64, i64, String, i64, Vec<u8>)> =
            self.school.data().first("SELECT * FROM hand_in ORDER BY id LIMIT 1", [])?;
        let Some((id, pupil, exercise, time, zip)) = next else { return Ok(false) };
        let class = self.class_of(pupil)?;
        // Work for an exercise that the class does not have is free work.
        let (exercise, points, reason) = match self.judge(&class, &exercise, &zip)? {
            Some(verdict) => {
                (exercise.as_str(), verdict.points, verdict.mistake.map(|(_, words)| words))
            }
            None => (FREE_WORK, 0, None),
        };
        let mut data = self.school.data();
        let change = data.transaction()?;
        super::gradebook::record(
            &change,
            (class.id, pupil, exercise),
            time,
            (points, reason),
            Some(&zip),
        )?;
        change.change("DELETE FROM hand_in WHERE id = ?", [id])?;
        Ok(change.commit().map(|()| true)?)
    }
}

fn verdict(examiner: &Examiner, zip: &[u8], language: Language) -> Result<Verdict, Message> {
    let marks = examiner.mark(Packed::unzip(zip.to_vec())?.program()?);
    let mistake = examiner.manifest.parts.iter().zip(&marks.parts).find_map(|(part, mark)| {
        let Mark::Failed(reason, _) = mark else { return None };
        let words = format!("{}: {}", part.title(language), reason.text(language));
        // These tell a line, which differs from pupil to pupil though the mistake is the same.
        let kind = if marks.condition == Condition::Ran {
            words.clone()
        } else {
            format!("{:?} {}", marks.condition, reason.innermost_id())
        };
        Some((kind, words))
    });
    Ok(Verdict { points: marks.points(&examiner.manifest), mistake })
}
