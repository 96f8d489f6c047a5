//! `baltik chess`: solves, judges and generates mates in one.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, ArgMatches, Command};

use super::arguments::{
    all, command, file_option, number_option, operand, option, path, required_path,
};
use super::chess_solver::Solver;
use super::progress;
use super::terminal::{Done, Failure, Terminal};
use crate::core::chess::{self, Board};
use crate::core::locale::{LONGEST_DATA, Language, Message, check_length, decode};
use crate::desktop::disk;

const BOARDS_TO_JUDGE: u64 = 200;
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// How many of a failed solver's last lines are shown, and how much of each.
const SHOWN_LINES: usize = 20;
const SHOWN_COLUMNS: usize = 200;

pub(super) fn declare(language: Language) -> Command {
    let seed = || number_option("seed", "chess-cli-seed", language);
    let count = |help| {
        let parse = |text: &str| text.trim().parse::<u64>().ok().filter(|count| *count > 0);
        number_option("count", help, language)
            .value_parser(move |text: &str| parse(text).ok_or("chess-cli-wanted-count"))
    };
    let seconds = |text: &str| {
        let seconds = text.trim().replace(',', ".").parse().ok().filter(|seconds| *seconds > 0.0);
        let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        limit.ok_or("chess-cli-wanted-seconds")
    };
    let board = |name, help| {
        operand(name, help, language).required(false).required_unless_present("solver")
    };
    let for_solvers = [
        file_option("solver", "FILE.bal|COMMAND", "chess-cli-solver", language)
            .action(ArgAction::Append),
        seed(),
        count("chess-cli-judge-count"),
        option("time-limit", "SECONDS", "chess-cli-time-limit", language).value_parser(seconds),
    ];
    command("chess", "chess-cli", language).subcommand_required(true).subcommands([
        command("solve", "chess-cli-solve", language)
            .arg(operand("FILE", "chess-cli-file", language).required(false)),
        command("judge", "chess-cli-judge", language)
            .args([board("INPUT", "chess-cli-input"), board("ANSWER", "chess-cli-answer")])
            .args(for_solvers.map(|option| option.conflicts_with("INPUT"))),
        command("generate", "chess-cli-generate", language)
            .args([seed(), count("chess-cli-generate-count")]),
    ])
}

pub(super) fn run(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    match matches.subcommand() {
        Some(("solve", matches)) => {
            let file = path(matches, "FILE").unwrap_or(Path::new("-"));
            let (_, solution) = read_puzzle(file, terminal)?;
            terminal.print(solution)
        }
        Some(("judge", matches)) if matches.contains_id("solver") => try_solvers(matches, terminal),
        Some(("judge", matches)) => {
            let (input, _) = read_puzzle(required_path(matches, "INPUT"), terminal)?;
            let answer = read_board(required_path(matches, "ANSWER"), terminal)?;
            terminal.print(chess::judge(input, answer)?.text(terminal.language))
        }
        Some((_, matches)) => puzzles(matches, 1).enumerate().try_for_each(|(index, board)| {
            terminal.print(format_args!("{}{board}", if index > 0 { "\n" } else { "" }))
        }),
        None => Ok(()),
    }
}

fn count(matches: &ArgMatches, default: u64) -> usize {
    matches.get_one("count").copied().unwrap_or(default).try_into().unwrap_or(usize::MAX)
}

fn puzzles(matches: &ArgMatches, default_count: u64) -> impl Iterator<Item = Board> + use<> {
    let seed = matches.get_one("seed").copied().unwrap_or(0);
    chess::puzzles(seed).take(count(matches, default_count))
}

/// A board that has a mate in one, and the board after it.
fn read_puzzle(file: &Path, terminal: &mut Terminal) -> Result<(Board, Board), Message> {
    let board = read_board(file, terminal)?;
    Ok((board, chess::solve(board).map_err(|problem| located(problem, file))?))
}

/// The board in a file; the file `-` is standard input.
fn read_board(file: &Path, terminal: &mut Terminal) -> Result<Board, Message> {
    let text = if file == Path::new("-") {
        let unread = |error: io::Error| Message::new("file-other").with("cause", error.to_string());
        let bytes = read_input(terminal).map_err(unread)?;
        check_length(bytes.len())?;
        decode(&bytes)?
    } else {
        disk::at(file).find(".txt").read_text()?
    };
    Board::parse(&text).map_err(|problem| located(problem, file))
}

fn located(problem: Message, file: &Path) -> Message {
    if file == Path::new("-") { problem } else { problem.in_file(&file.to_string_lossy()) }
}

/// Standard input. Somebody who types it is done after 8 rows, and need not know how to end a file.
fn read_input(terminal: &mut Terminal) -> io::Result<Vec<u8>> {
    let (mut input, mut bytes) = (io::stdin().lock().take(LONGEST_DATA as u64 + 1), Vec::new());
    if !io::stdin().is_terminal() {
        return input.read_to_end(&mut bytes).map(|_| bytes);
    }
    terminal.tell(terminal.language.say("chess-cli-type-board"));
    let rows =
        |bytes: &[u8]| bytes.split(|b| *b == b'\n').filter(|row| row.contains(&b'.')).count();
    while rows(&bytes) < 8 && input.read_until(b'\n', &mut bytes)? > 0 {}
    Ok(bytes)
}

/// Tries each solver in turn, whatever becomes of those before it.
fn try_solvers(matches: &ArgMatches, terminal: &mut Terminal) -> Done {
    let mut all_right = true;
    for name in all::<PathBuf>(matches, "solver") {
        all_right &= match Solver::open(&name, terminal.language) {
            Ok(solver) => try_solver(&solver, &name.to_string_lossy(), matches, terminal)?,
            Err(refusal) => {
                if let Failure::Wrong(problem) = terminal.refuse(refusal) {
                    terminal.complain(&problem);
                }
                false
            }
        };
        terminal.flush()?;
    }
    if all_right { Ok(()) } else { Err(Failure::Reported) }
}

/// Says that a solver gets every board right, or shows the first that it does not.
fn try_solver(
    solver: &Solver,
    name: &str,
    matches: &ArgMatches,
    terminal: &mut Terminal,
) -> Result<bool, Failure> {
    let limit = matches.get_one("time-limit").copied().unwrap_or(TIME_LIMIT);
    let (total, language) = (count(matches, BOARDS_TO_JUDGE), terminal.language);
    let about = |id| Message::new(id).with("solver", name).with("count", total);
    let bar = progress::bar(name.to_owned(), total);
    let failure = (1_usize..).zip(puzzles(matches, BOARDS_TO_JUDGE)).find_map(|(number, board)| {
        bar.inc(1);
        let reply = solver.ask(&format!("{board}\n"), limit);
        let verdict = reply
            .problem
            .clone()
            .map_or(Ok(()), Err)
            .and_then(|()| chess::judge(board, Board::parse(&reply.output)?));
        Some((number, board, verdict.err()?, reply))
    });
    bar.finish_and_clear();
    let Some((number, board, reason, reply)) = failure else {
        return terminal.print(about("chess-solver-right").text(language)).map(|()| true);
    };
    terminal.print(about("chess-solver-wrong").with("number", number).text(language))?;
    terminal.print(reason.text(language))?;
    for (heading, text) in [
        ("chess-solver-board", board.to_string()),
        ("chess-solver-output", excerpt(&reply.output)),
        ("chess-solver-errors", excerpt(&reply.errors)),
        ("chess-solver-expected", chess::solve(board)?.to_string()),
    ] {
        if !text.is_empty() {
            terminal.print(format_args!("\n{}\n{text}", language.say(heading)))?;
        }
    }
    terminal.print("").map(|()| false)
}

/// The end of what a solver wrote, without the characters that would steer a terminal.
fn excerpt(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let shown = lines[lines.len().saturating_sub(SHOWN_LINES)..].iter().map(|line| {
        line.chars().take(SHOWN_COLUMNS).map(|c| if c.is_control() { ' ' } else { c }).collect()
    });
    shown.collect::<Vec<String>>().join("\n")
}
