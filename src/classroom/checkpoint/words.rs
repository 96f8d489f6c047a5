//! The printed lines and texts that are a run's result, without those that only address its user.

use super::picture::are_alike;
use crate::core::canvas::{Colour, Rect};
use crate::core::judging::JudgedRun;
use crate::core::judging::outline::Request;
use crate::core::locale::{Language, Words, fold};
use crate::core::stage::Stage;

const PRINTED_WORDS: [&str; 7] = ["true", "false", "nothing", "east", "south", "west", "north"];

/// The words that tell the user to press or type something, folded, in the four languages.
const BIDDINGS: &str = "press enter type stiskni stisknete zmackni zmacknete stlac stlacte \
    pritisni pritisnite zadej zadejte zadaj zadajte napis napiste napisi napisite upisi upisite \
    unesi unesite vloz vlozte";

/// Lines as they are compared: blank ones, and the number of spaces between words, do not count.
pub(super) fn tidy<T: AsRef<str>>(
    lines: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = String> {
    lines
        .into_iter()
        .map(|line| {
            let mut words = line.as_ref().split_whitespace();
            words.next().into_iter().chain(words.flat_map(|word| [" ", word])).collect::<String>()
        })
        .filter(|line| !line.is_empty())
}

/// Whether two lines say the same. A program prints `true` or `north` in its own language, and the
/// model's is whichever the marking is done in.
pub(super) fn agree(wanted: &str, found: &str) -> bool {
    fn neutral(line: &str) -> impl Iterator<Item = (&str, &str)> {
        line.split_inclusive(|letter: char| !letter.is_alphabetic()).map(|piece| {
            let (word, rest) = piece
                .split_at(piece.trim_end_matches(|letter: char| !letter.is_alphabetic()).len());
            let is_spelt = |id: &&str| {
                Language::ALL.into_iter().any(|language| Words::of(language).spell(id) == word)
            };
            (PRINTED_WORDS.into_iter().find(is_spelt).unwrap_or(word), rest)
        })
    }
    wanted == found || neutral(wanted).eq(neutral(found))
}

/// Whether a line asks for what the program then waits for.
fn is_bidding(line: &str, request: Request) -> bool {
    let bids = |word: &str| BIDDINGS.split(' ').any(|bidding| word == bidding);
    request == Request::Answer && line.trim_end().ends_with(['?', ':'])
        || fold(line).split(|letter: char| !letter.is_alphabetic()).any(bids)
}

/// Each printed line with its index, and the request that it led to.
fn printed(judged: &JudgedRun) -> impl Iterator<Item = (usize, &str, Option<Request>)> {
    let request = |index| judged.witness.as_ref()?.lead_ins.get(&index).copied();
    let lines = judged.run.stage().console.printed(0).enumerate();
    lines.map(move |(index, line)| (index, line, request(index)))
}

/// The lines that the model has printed, and that a pupil has to.
pub(super) fn wanted_lines(model: &JudgedRun) -> Vec<String> {
    let results = printed(model).filter(|(_, line, to)| !to.is_some_and(|to| is_bidding(line, to)));
    tidy(results.map(|(_, line, _)| line)).collect()
}

/// The texts on the model's screen. Its questions are among them only if it shows nothing else.
pub(super) fn wanted_texts(model: &JudgedRun, lines: &[String]) -> Vec<String> {
    let stage = model.run.stage();
    let (all, spoken) = (readable_texts(stage), Vec::from_iter(tidy(stage.console_texts())));
    let results = all.iter().filter(|text| !spoken.contains(text) || lines.contains(text));
    Some(Vec::from_iter(results.cloned())).filter(|results| !results.is_empty()).unwrap_or(all)
}

/// A pupil's printed lines. An opening, or a text that leads to a request, counts only if it
/// `is_answer`.
pub(super) fn found_lines<'a>(
    judged: &'a JudgedRun,
    is_answer: &'a dyn Fn(&str) -> bool,
    has_closing: bool,
) -> impl Iterator<Item = String> + 'a {
    let answers = move |line: &str| tidy([line]).any(|line| is_answer(&line));
    let opening = judged.printed_in_opening();
    let greets = !printed(judged).take(opening).any(|(_, line, _)| answers(line));
    let closing = judged.witness.as_ref().and_then(|witness| witness.printed_before_closing);
    let own = printed(judged).skip(if greets { opening } else { 0 });
    let results = own.filter(move |(index, line, request)| match closing {
        Some(closing) if *index >= closing => has_closing,
        _ => request.is_none() || answers(line),
    });
    tidy(results.map(|(_, line, _)| line))
}

/// The texts on the screen, without those that have the colour of what is behind them.
pub(super) fn readable_texts(stage: &Stage) -> Vec<String> {
    let is_hidden = |rect: Rect, colour: Colour| {
        let row = rect.intersect(stage.background().bounds());
        let mut behind = (row.x..row.right()).map(|x| stage.background().pixel(x, row.centre().1));
        behind.all(|behind| behind.is_some_and(|behind| are_alike(behind, colour)))
    };
    let mut texts = stage.legible_texts();
    for (hidden, rect, colour) in stage.placed_texts() {
        if let Some(index) = texts.iter().position(|text| *text == hidden)
            && is_hidden(rect, colour)
        {
            texts.remove(index);
        }
    }
    tidy(texts).collect()
}
