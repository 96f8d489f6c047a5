//! Finds what to type so that a solution takes each of its branches, on both sides of its limits.

use std::collections::BTreeSet;

use super::trial::Compiled;
use crate::core::judging::outline::Role;
use crate::core::locale::Language;
use crate::core::script::{highlight, written_texts};

/// What is typed in the first two worlds. Small numbers also pass for texts.
const USUAL: [[u8; 8]; 2] = [[3, 5, 2, 4, 6, 1, 7, 0], [7, 2, 6, 3, 1, 5, 4, 0]];

/// Tried besides the numbers and texts that the solution has.
const UNUSUAL: [i64; 5] = [10, 1, 100, 0, -4];

/// Only this many first answers are varied.
const MOST_VARIED: usize = 3;

/// Of the solution's numbers, and of its texts.
const MOST_LITERALS: usize = 12;

const MOST_WORLDS: usize = 12;

/// Answers that lead to more work than this are not used.
const MOST_WORK: u64 = 200_000;

type Answers = Vec<String>;

/// The lines that a condition has let run.
type Branches = Vec<usize>;

struct Search<'a> {
    solution: &'a Compiled,
    worlds: Vec<Answers>,
    taken: BTreeSet<Branches>,
    /// The pairs between which a limit has been found.
    borders: BTreeSet<BTreeSet<Branches>>,
}

/// The answers of each world, which may be more than the solution asks for.
pub(super) fn worlds(solution: &Compiled, source: &str) -> Vec<Answers> {
    let usual = USUAL.map(|answers| Vec::from_iter(answers.map(|answer| answer.to_string())));
    let outline = &solution.outline;
    let decides = outline.lines.iter().any(|line| line.role == Role::Choice);
    if !(decides && outline.has_any(&["ask", "ask_number"])) {
        return usual.to_vec();
    }
    let mut search =
        Search { solution, worlds: usual.to_vec(), taken: [].into(), borders: [].into() };
    search.taken = usual.iter().filter_map(|answers| search.branches(answers)).collect();
    search.vary(&usual[0], source);
    search.worlds.truncate(MOST_WORLDS);
    search.worlds
}

/// The whole numbers that are written in a program, the largest first.
fn numbers(source: &str) -> Vec<i64> {
    let pieces = source.lines().flat_map(|line| {
        highlight(line, Language::English).into_iter().map(move |(bytes, _)| &line[bytes])
    });
    let numbers = BTreeSet::from_iter(pieces.filter_map(|piece| piece.parse::<i32>().ok()));
    numbers.into_iter().rev().take(MOST_LITERALS).map(i64::from).collect()
}

impl Search<'_> {
    fn vary(&mut self, usual: &Answers, source: &str) {
        let with = |place: usize, answer: String| {
            let mut answers = usual.clone();
            answers[place] = answer;
            answers
        };
        let (numbers, texts) = (numbers(source), written_texts(source));
        for place in 0..MOST_VARIED {
            for number in numbers.iter().flat_map(|number| [*number, number + 1]) {
                self.try_border([number - 1, number].map(|it| with(place, it.to_string())));
            }
        }
        self.try_answers(vec![usual[0].clone(); usual.len()]);
        let texts = texts.into_iter().filter(|text| !text.contains(char::is_control));
        let others = UNUSUAL.iter().map(i64::to_string).chain(texts.take(MOST_LITERALS));
        for answer in others {
            (0..MOST_VARIED).for_each(|place| self.try_answers(with(place, answer.clone())));
        }
    }

    /// `None` if the solution does not come to its end.
    fn branches(&self, answers: &Answers) -> Option<Branches> {
        let trial =
            self.solution.play(1, answers, MOST_WORK).ok().filter(|it| it.has_finished())?;
        let (witness, lines) = (trial.judged.witness?, &self.solution.outline.lines);
        let is_branch =
            |index: usize| lines[index].guard.is_some_and(|it| lines[it].role == Role::Choice);
        Some(
            (0..lines.len())
                .filter(|index| witness.has_reached(*index) && is_branch(*index))
                .collect(),
        )
    }

    fn try_answers(&mut self, answers: Answers) {
        if self.branches(&answers).is_some_and(|branches| self.taken.insert(branches)) {
            self.worlds.push(answers);
        }
    }

    fn try_border(&mut self, sides: [Answers; 2]) {
        let border = BTreeSet::from_iter(sides.iter().filter_map(|side| self.branches(side)));
        if border.len() == 2 && self.borders.insert(border.clone()) {
            self.taken.extend(border);
            let new = Vec::from_iter(sides.into_iter().filter(|side| !self.worlds.contains(side)));
            self.worlds.extend(new);
        }
    }
}
