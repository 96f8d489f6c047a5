//! The subcommands that make the engine's data: their arguments, and the files that they use.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, fs};

use clap::{Arg, ArgMatches, Command, value_parser};
use rand::SeedableRng;

use crate::core::gomoku::training::{self, Network, Random, Record};

#[derive(Debug)]
pub(super) enum TrainingError {
    Stream(io::Error),
    File(PathBuf, io::Error),
    NotWeights(PathBuf),
    NotAGame { file: PathBuf, line: usize },
    NoPositions,
}

impl From<io::Error> for TrainingError {
    fn from(error: io::Error) -> Self {
        Self::Stream(error)
    }
}

impl fmt::Display for TrainingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stream(error) => write!(f, "{error}"),
            Self::File(file, error) => write!(f, "{}: {error}", file.display()),
            Self::NotWeights(file) => write!(f, "{}: not a weights file", file.display()),
            Self::NotAGame { file, line } => {
                write!(f, "{}:{line}: not a self-play game", file.display())
            }
            Self::NoPositions => write!(f, "the games hold no position to learn from"),
        }
    }
}

pub(super) fn commands() -> [Command; 3] {
    let number = |name: &'static str, default: &'static str, help: &'static str| {
        let option = Arg::new(name).long(name).value_name("N").help(help);
        option.default_value(default).value_parser(value_parser!(u32))
    };
    let file = |name: &'static str, help: &'static str| {
        let argument = Arg::new(name).value_name("FILE").help(help);
        argument.value_parser(value_parser!(PathBuf))
    };
    let seed = number("seed", "0", "The seed of the random choices");
    let weights = file("weights", "Weights to use in place of the built-in ones").long("weights");
    [
        Command::new("selfplay")
            .about("Play games against itself and print them, one to a line")
            .arg(number("games", "1000", "How many games to play"))
            .arg(number("nodes", "2000", "Nodes to search for each move"))
            .args([&seed, &weights]),
        Command::new("fit")
            .about("Fit new weights to self-play games")
            .arg(file("games", "Files of games").required(true).num_args(1..))
            .arg(file("output", "Where to write the weights").long("output").required(true))
            .arg(number("epochs", "8", "Passes over the positions"))
            .arg(&seed),
        Command::new("book")
            .about("Search the likeliest openings and print the book")
            .arg(number("positions", "200", "How many positions to answer"))
            .arg(number("nodes", "1000000", "Nodes to search for each answer"))
            .arg(&weights),
    ]
}

pub(super) fn run(name: &str, arguments: &ArgMatches) -> Result<(), TrainingError> {
    let number = |name| arguments.get_one::<u32>(name).copied().unwrap_or(0);
    let random = || Random::seed_from_u64(number("seed").into());
    let output = &mut io::stdout().lock();
    match name {
        "selfplay" => {
            let (network, mut random) = (network(arguments)?, random());
            for _ in 0..number("games") {
                if let Some(game) = training::play(&network, number("nodes").into(), &mut random) {
                    writeln!(output, "{game}")?;
                }
            }
        }
        "fit" => {
            let mut games = Vec::new();
            for file in arguments.get_many::<PathBuf>("games").into_iter().flatten() {
                read_games(file, &mut games)?;
            }
            let weights = training::fit(&games, number("epochs"), &mut random(), output)?;
            let weights = weights.ok_or(TrainingError::NoPositions)?;
            if let Some(file) = arguments.get_one::<PathBuf>("output") {
                fs::write(file, weights)
                    .map_err(|error| TrainingError::File(file.clone(), error))?;
            }
        }
        _ => {
            let nodes = number("nodes").into();
            training::build_book(&network(arguments)?, number("positions"), nodes, output)?;
        }
    }
    Ok(())
}

fn read(file: &Path) -> Result<Vec<u8>, TrainingError> {
    fs::read(file).map_err(|error| TrainingError::File(file.into(), error))
}

fn network(arguments: &ArgMatches) -> Result<Arc<Network>, TrainingError> {
    let Some(file) = arguments.get_one::<PathBuf>("weights") else {
        return Ok(Network::built_in());
    };
    let network = Network::from_bytes(&read(file)?).map(Arc::new);
    network.ok_or_else(|| TrainingError::NotWeights(file.clone()))
}

fn read_games(file: &Path, games: &mut Vec<Record>) -> Result<(), TrainingError> {
    for (index, line) in String::from_utf8_lossy(&read(file)?).lines().enumerate() {
        if !line.trim().is_empty() {
            games.push(
                Record::parse(line).ok_or_else(|| TrainingError::NotAGame {
                    file: file.into(),
                    line: index + 1,
                })?,
            );
        }
    }
    Ok(())
}
