//! The `eureka` command: arguments, files, threads and exit codes around the library.

mod commands;
mod driver;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

/// Explains, rates, solves and makes Sudoku puzzles.
#[derive(Parser)]
#[command(name = "eureka", version, after_help = "Example:\n  eureka explain puzzle.txt")]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,

    /// Worker threads [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

fn main() -> ExitCode {
    let Cli { command, threads } = Cli::parse_from(driver::arguments());
    let threads = threads.or_else(|| std::thread::available_parallelism().ok());
    driver::exit_code(command.run(threads.unwrap_or(NonZeroUsize::MIN), Cli::command))
}
