//! `eureka steps`.

use std::num::NonZeroUsize;

use eureka_sudoku::render::Text;

use super::explain::{output, search::SearchArgs};
use crate::driver::{Exit, Input, Puzzle};

/// Print steps
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    search: SearchArgs,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(args: Args, threads: NonZeroUsize) -> anyhow::Result<Exit> {
    let solver = args.search.solver();
    let work = |puzzle: &Puzzle| {
        let path = solver.steps(&puzzle.grid);
        match args.format {
            Format::Text => Ok(output::titled(puzzle, &Text::default().path(&path))),
            Format::Json => output::json(puzzle, &path),
        }
    };
    args.input.each(threads, work, output::emit)
}
