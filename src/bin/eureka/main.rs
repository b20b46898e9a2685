//! The `eureka` command: arguments, files, threads and exit codes around the library.

mod commands;
mod driver;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

/// Explains, rates, solves and makes Sudoku puzzles.
///
/// An input is text in any usual format, or a screenshot or a photo as PNG, JPEG or WebP. The cells
/// of a picture whose reading is unsure are named on standard error.
#[derive(Parser)]
#[command(
    name = "eureka",
    version,
    after_help = "Examples:\n  eureka explain puzzle.txt\n  eureka hint screenshot.png"
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,

    /// Worker threads [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

fn main() -> ExitCode {
    let Cli { command, threads } = parse(driver::arguments().collect());
    let threads = threads.or_else(|| std::thread::available_parallelism().ok());
    driver::exit_code(command.run(threads.unwrap_or(NonZeroUsize::MIN), Cli::command))
}

fn parse(arguments: Vec<OsString>) -> Cli {
    let mut cli = Cli::command();
    // The list of commands needs their descriptions, which come with their options.
    if arguments.get(1).and_then(|first| cli.find_subcommand(first)).is_none() {
        cli.build();
    }
    let mut matches = cli.try_get_matches_from_mut(arguments).unwrap_or_else(|error| error.exit());
    Cli::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.format(&mut cli).exit())
}
