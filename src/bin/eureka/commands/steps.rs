//! `eureka steps`.

use std::num::NonZeroUsize;

use anyhow::Result;
use eureka_sudoku::render::Detail;
use eureka_sudoku::report::Steps;

use super::explain::{output, search::SearchArgs, style::StyleArgs};
use crate::driver::{self, Exit, Input, Puzzle};

/// List every step available in a position, simplest first
///
/// A step after which singles solve the puzzle is marked `stte`, and one after which singles and
/// locked sets do is marked `btte`.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  eureka steps --techniques aic,als position.txt")]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// Explain each step in English too
    #[arg(short, long)]
    verbose: bool,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Numbered steps
    Text,
    /// One object for each position
    Json,
}

pub fn run(args: Args, threads: NonZeroUsize) -> Result<Exit> {
    let solver = args.search.solver();
    let text = args.style.text().detail(if args.verbose { Detail::Full } else { Detail::Brief });
    let work = |puzzle: &Puzzle| {
        driver::status(format_args!("puzzle {}: looking for steps", puzzle.ordinal));
        let list = solver.steps(&puzzle.grid);
        match args.format {
            Format::Text => Ok(output::titled(puzzle, &text.steps(&list))),
            Format::Json => args.style.json(puzzle, Steps::new(list)),
        }
    };
    args.input.each(threads, work, output::emit)
}
