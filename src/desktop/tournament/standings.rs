//! The results as tables: the ranking, everybody against everybody, and the forfeits.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Entrant, Game};
use crate::core::locale::{Language, Message};

/// A normal value is within this many deviations of its mean 95 times in 100.
const DEVIATIONS: f64 = 1.96;

/// With more entrants, the table of all against all is wider than a terminal.
const MOST_CROSSED: usize = 12;

/// How many different reasons are listed for one entrant's forfeits.
const LISTED_REASONS: usize = 3;

pub(crate) struct Standings<'a> {
    /// From the best.
    rows: Vec<Row<'a>>,
}

#[derive(Default)]
struct Row<'a> {
    number: usize,
    name: &'a str,
    /// Games lost, drawn and won, so an index is also that many half points.
    results: [usize; 3],
    /// The half points against each entrant.
    against: Vec<usize>,
    /// The half points and the games from each opening against each opponent.
    pairs: BTreeMap<(usize, usize), (usize, usize)>,
    beaten: usize,
    forfeits: Vec<(&'a Message, usize)>,
}

impl<'a> Standings<'a> {
    pub(crate) fn new(entrants: &'a [Entrant], games: &'a [Game]) -> Self {
        let row = |(number, entrant): (usize, &'a Entrant)| Row {
            number,
            name: &entrant.name,
            against: vec![0; entrants.len()],
            ..Row::default()
        };
        let mut rows: Vec<_> = entrants.iter().enumerate().map(row).collect();
        for game in games {
            let [cross, circle] = game.sides;
            rows[cross].add(game, circle);
            rows[circle].add(game, cross);
        }
        for own in 0..rows.len() {
            let is_beaten = |other: &&Row<'_>| rows[own].against[other.number] > other.against[own];
            rows[own].beaten = rows.iter().filter(is_beaten).count();
        }
        rows.sort_by_key(|row| Reverse((row.beaten, row.halves())));
        Self { rows }
    }

    pub(crate) fn text(&self, language: Language) -> String {
        let mut parts = vec![self.ranking(language), language.say("gomoku-legend")];
        if (3..=MOST_CROSSED).contains(&self.rows.len()) {
            parts.push(format!("{}\n{}", language.say("gomoku-crossed"), self.crossed(language)));
        }
        let reasons =
            self.rows.iter().flat_map(|row| row.reasons()).map(|line| line.text(language));
        parts.push(reasons.collect::<Vec<_>>().join("\n"));
        parts.join("\n\n").trim_end().to_owned()
    }

    /// Those who have beaten as many share a place, as the contest's rules have it.
    fn ranking(&self, language: Language) -> String {
        let headings = language.say("gomoku-headings").split(", ").map(str::to_owned).collect();
        let lines = self.rows.iter().map(|row| {
            let place = 1 + self.rows.iter().filter(|other| other.beaten > row.beaten).count();
            let ([lost, drawn, won], (share, error)) = (row.results, row.share());
            let forfeits: usize = row.forfeits.iter().map(|(_, count)| count).sum();
            let mut cells = vec![format!("{place}."), row.name.to_owned(), row.beaten.to_string()];
            cells.push(points(row.halves(), language));
            cells.push(format!("{:.0} ± {:>2.0} %", 100.0 * share, 100.0 * error));
            cells.extend([won, drawn, lost, forfeits].map(|count| count.to_string()));
            cells
        });
        table(&[headings].into_iter().chain(lines).collect::<Vec<_>>())
    }

    fn crossed(&self, language: Language) -> String {
        let letters = ('A'..).map(String::from).take(self.rows.len());
        let headings = [String::new(), String::new()].into_iter().chain(letters.clone()).collect();
        let lines = letters.zip(&self.rows).map(|(letter, row)| {
            let cells = self.rows.iter().map(|other| match other.number == row.number {
                true => "-".to_owned(),
                false => points(row.against[other.number], language),
            });
            [letter, row.name.to_owned()].into_iter().chain(cells).collect()
        });
        table(&[headings].into_iter().chain(lines).collect::<Vec<_>>())
    }
}

impl<'a> Row<'a> {
    fn add(&mut self, game: &'a Game, opponent: usize) {
        let halves = game.winner().map_or(1, |winner| if winner == self.number { 2 } else { 0 });
        self.results[halves] += 1;
        self.against[opponent] += halves;
        let pair = self.pairs.entry((opponent, game.round)).or_default();
        *pair = (pair.0 + halves, pair.1 + 1);
        if let Some((_, reason)) = game.forfeit().filter(|(loser, _)| *loser == self.number) {
            match self.forfeits.iter_mut().find(|(known, _)| *known == reason) {
                Some((_, count)) => *count += 1,
                None => self.forfeits.push((reason, 1)),
            }
        }
    }

    fn halves(&self) -> usize {
        self.against.iter().sum()
    }

    /// The share of the points, and half the width of its 95% interval.
    fn share(&self) -> (f64, f64) {
        let share = |halves: usize, games: usize| halves as f64 / (2 * games.max(1)) as f64;
        let pairs = self.pairs.values().map(|(halves, games)| share(*halves, *games));
        (share(self.halves(), self.results.iter().sum()), error(pairs))
    }

    fn reasons(&self) -> Vec<Message> {
        let line = |count: usize, reason: Message| {
            Message::new("gomoku-forfeits")
                .with("name", self.name)
                .with("count", count)
                .with("reason", reason)
        };
        let (listed, others) = self.forfeits.split_at(LISTED_REASONS.min(self.forfeits.len()));
        let others = others.iter().map(|(_, count)| *count).reduce(|sum, count| sum + count);
        let listed = listed.iter().map(|(reason, count)| line(*count, (*reason).clone()));
        listed
            .chain(others.map(|count| line(count, Message::new("gomoku-other-reasons"))))
            .collect()
    }
}

/// The two games of an opening are not independent, so a pair is one sample. One lost and one won
/// pair are added, or a few equal results would claim to be certain.
fn error(pairs: impl Iterator<Item = f64>) -> f64 {
    let samples: Vec<_> = pairs.chain([0.0, 1.0]).collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    DEVIATIONS * (squares / (count - 1.0) / count).sqrt()
}

fn points(halves: usize, language: Language) -> String {
    let point = if language == Language::English { '.' } else { ',' };
    format!("{}{point}{}", halves / 2, halves % 2 * 5)
}

/// Lines up cells; the second column, of names, goes to the left.
fn table(lines: &[Vec<String>]) -> String {
    let width = |column| {
        lines
            .iter()
            .filter_map(move |cells| cells.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let lined_up = lines.iter().map(|cells| {
        let padded = cells.iter().enumerate().map(|(column, cell)| {
            match (column, width(column).unwrap_or(0)) {
                (1, width) => format!("{cell:<width$}"),
                (_, width) => format!("{cell:>width$}"),
            }
        });
        padded.collect::<Vec<_>>().join("  ")
    });
    lined_up.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_narrows_with_more_pairs_and_is_never_nothing() {
        let coin = |pairs| error([0.0, 1.0].into_iter().cycle().take(pairs));
        assert!((coin(98) - 0.0985).abs() < 1e-3 && (coin(398) - 0.0491).abs() < 1e-3);
        assert!((error([1.0; 3].into_iter()) - 0.392).abs() < 1e-3);
    }
}
