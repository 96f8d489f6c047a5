//! `baltik gomoku`: runs a piškvorky contest, and hands out the player that pupils start from.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::arguments::{all, command, file_option, number_option, operand, option, path};
use super::terminal::{Done, Failure, Terminal};
use super::{output, progress};
use crate::core::gomoku::Board;
use crate::core::locale::{Language, Message};
use crate::desktop::disk;
use crate::desktop::tournament::{self, Entrant, Opening, Rules, Standings, Tournament};

/// An option that takes a whole number.
struct Number {
    name: &'static str,
    help: &'static str,
    range: RangeInclusive<u64>,
}

const HOUR: u64 = 3_600_000;
const GAMES: Number = Number { name: "games", help: "gomoku-cli-games", range: 2..=10_000 };
const TIME: Number = Number { name: "time", help: "gomoku-cli-time", range: 1..=HOUR };
const TOLERANCE: Number =
    Number { name: "tolerance", help: "gomoku-cli-tolerance", range: 0..=HOUR };
const NODES: Number = Number { name: "nodes", help: "gomoku-cli-nodes", range: 1..=1_000_000_000 };
const PARALLEL: Number = Number { name: "parallel", help: "gomoku-cli-parallel", range: 1..=256 };
const SIZE: Number = Number {
    name: "size",
    help: "gomoku-cli-size",
    range: *Board::SIZES.start() as u64..=*Board::SIZES.end() as u64,
};
/// The first five can come with the ninth stone, and the largest board has 400 squares.
const MOVE_LIMIT: Number =
    Number { name: "move-limit", help: "gomoku-cli-move-limit", range: 9..=400 };

/// Games for each two players when no file of openings says how many.
const USUAL_GAMES: u64 = 10;

/// Set by Ctrl+C. Engines run in process groups of their own, so only we can end them.
static IS_STOPPED: AtomicBool = AtomicBool::new(false);

impl Number {
    fn declare(&self, language: Language) -> Arg {
        number_option(self.name, self.help, language)
    }

    fn given(&self, matches: &ArgMatches) -> Result<Option<u64>, Failure> {
        match matches.get_one::<u64>(self.name) {
            Some(number) if !self.range.contains(number) => {
                let (low, high) = self.range.clone().into_inner();
                Err(self.refuse(
                    *number,
                    Message::new("kind-between").with("low", low).with("high", high),
                ))
            }
            number => Ok(number.copied()),
        }
    }

    fn refuse(&self, number: u64, wanted: Message) -> Failure {
        let problem = Message::new("cli-wrong-value").with("argument", format!("--{}", self.name));
        Failure::Call(problem.with("value", number.to_string()).with("wanted", wanted))
    }
}

pub(super) fn declare(language: Language) -> Command {
    let reserve = |text: &str| {
        let parsed = text.rsplit_once('=').and_then(|(name, time)| {
            Some((name.to_owned(), time.trim().parse::<u64>().ok().filter(|time| *time <= HOUR)?))
        });
        parsed.ok_or("gomoku-cli-wanted-reserve")
    };
    let contest = command("match", "gomoku-cli-match", language)
        .arg(
            operand("PLAYER", "gomoku-cli-player", language)
                .num_args(1..)
                .action(ArgAction::Append),
        )
        .args([GAMES, PARALLEL, SIZE, MOVE_LIMIT, NODES].map(|number| number.declare(language)))
        .args([TIME, TOLERANCE].map(|number| number.declare(language).value_name("MS")))
        .args([
            option("reserve", "NAME=MS", "gomoku-cli-reserve", language)
                .value_parser(reserve)
                .action(ArgAction::Append),
            number_option("seed", "gomoku-cli-seed", language),
            file_option("openings", "FILE", "gomoku-cli-openings", language),
            file_option("save", "FILE", "gomoku-cli-save", language).value_parser(output::text()),
        ]);
    command("gomoku", "gomoku-cli", language)
        .subcommand_required(true)
        .subcommands([contest, command("starter", "gomoku-cli-starter", language)])
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    match matches.subcommand() {
        Some(("match", matches)) => hold_contest(matches, terminal),
        _ => terminal.print(tournament::starter(terminal.language).trim_end()),
    }
}

fn hold_contest(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let (rules, parallel) = (rules(matches)?, PARALLEL.given(matches)?.unwrap_or(1));
    let (entrants, file) = (entrants(matches)?, path(matches, "save"));
    let openings = openings(matches, &rules, terminal.language)?;
    // A mistyped folder is better found before the games than after them.
    if let Some(file) = file.filter(|file| !file.is_file()) {
        disk::at(file).save(b"")?;
    }
    // Without the handler the contest still runs, and engines still see their input close.
    _ = ctrlc::set_handler(|| IS_STOPPED.store(true, Ordering::Relaxed));
    let tournament = Tournament { rules, entrants, openings, is_stopped: &IS_STOPPED };
    let (total, language) = (tournament.game_count(), terminal.language);
    let bar = progress::bar(language.say("gomoku-progress-games"), total);
    let games = tournament.play(parallel as usize, || bar.inc(1));
    bar.finish_and_clear();
    let saved = file.map_or(Ok(()), |file| {
        let lines = games.iter().map(|game| game.to_json(&tournament, language).to_string() + "\n");
        disk::at(file).save(lines.collect::<String>().as_bytes())
    });
    let printed = terminal.print(Standings::new(&tournament.entrants, &games).text(language));
    saved?;
    if games.len() < total {
        let stopped = Message::new("gomoku-interrupted").with("played", games.len());
        return Err(stopped.with("total", total).into());
    }
    printed
}

fn rules(matches: &ArgMatches) -> Result<Rules, Failure> {
    let (size, limit) =
        (SIZE.given(matches)?.unwrap_or(12), MOVE_LIMIT.given(matches)?.unwrap_or(60));
    let empty = Board::new(size as usize, Some(limit as usize));
    Ok(Rules {
        empty: empty.map_err(|_| SIZE.refuse(size, Message::new("kind-count")))?,
        time: Duration::from_millis(TIME.given(matches)?.unwrap_or(100)),
        tolerance: Duration::from_millis(TOLERANCE.given(matches)?.unwrap_or(1000)),
        nodes: NODES.given(matches)?,
        seed: matches.get_one("seed").copied().unwrap_or(0),
    })
}

fn entrants(matches: &ArgMatches) -> Result<Vec<Entrant>, Failure> {
    let mut entrants = tournament::enter(&all::<PathBuf>(matches, "PLAYER"))?;
    if entrants.len() < 2 {
        return Err(Failure::Call(Message::new("gomoku-too-few")));
    }
    let names: Vec<_> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
    for (name, time) in all::<(String, u64)>(matches, "reserve") {
        let Some(number) = names.iter().position(|known| *known == name) else {
            let problem = Message::new("gomoku-no-such-player").with("name", name);
            return Err(Failure::Call(problem.with("names", names.join(", "))));
        };
        entrants[number].reserve = Duration::from_millis(time);
    }
    Ok(entrants)
}

fn openings(
    matches: &ArgMatches,
    rules: &Rules,
    language: Language,
) -> Result<Vec<Opening>, Failure> {
    let games = GAMES.given(matches)?;
    if let Some(odd) = games.filter(|games| !games.is_multiple_of(2)) {
        return Err(GAMES.refuse(odd, Message::new("gomoku-cli-wanted-even")));
    }
    let Some(file) = path(matches, "openings").map(|file| disk::at(file).find(".txt")) else {
        let count = games.unwrap_or(USUAL_GAMES) as usize / 2;
        let made = tournament::balanced_openings(&rules.empty, rules.seed).take(count);
        let bar = progress::bar(language.say("gomoku-progress-openings"), count);
        let openings = bar.wrap_iter(made).collect();
        bar.finish_and_clear();
        return Ok(openings);
    };
    let listed = tournament::parse_openings(&file.read_text()?, &rules.empty)
        .map_err(|problem| problem.in_file(&file.shown()))?;
    let count = games.map_or(listed.len(), |games| games as usize / 2);
    Ok(listed.into_iter().cycle().take(count).collect())
}
