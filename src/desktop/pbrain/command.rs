//! The command line of `pbrain-baltik`.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use super::protocol;
use super::training::{self, TrainingError};

/// Runs the `pbrain-baltik` program with this process's arguments and standard streams.
///
/// With no arguments it plays gomoku by the Gomocup protocol until `END` or the end of the input.
/// Its subcommands train the engine; `--help` lists them. The exit code is 0 when done, 1 when a
/// file or stream is wrong, and 2 when the call is.
pub fn pbrain_main() -> ExitCode {
    let command = clap::Command::new("pbrain-baltik")
        .version(env!("CARGO_PKG_VERSION"))
        .about("A gomoku engine. With no command, it speaks the Gomocup protocol.")
        .subcommands(training::commands());
    let result = match command.get_matches().subcommand() {
        Some((name, arguments)) => training::run(name, arguments),
        None => protocol::serve(io::stdin().lock(), io::stdout().lock()).map_err(Into::into),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(TrainingError::Stream(error)) if error.kind() == ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            // There is nowhere left to report a failure to write this.
            let _ = writeln!(io::stderr(), "pbrain-baltik: {error}");
            ExitCode::FAILURE
        }
    }
}
