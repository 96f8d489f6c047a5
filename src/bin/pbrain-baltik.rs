//! The gomoku engine as a program for tournament managers.

fn main() -> std::process::ExitCode {
    baltik::pbrain_main()
}
