//! The `baltik` command.

fn main() -> std::process::ExitCode {
    baltik::main()
}
