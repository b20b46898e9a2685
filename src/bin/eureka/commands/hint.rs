//! `eureka hint`.

use std::num::NonZeroUsize;

use anyhow::{Context, Result, ensure};
use eureka_sudoku::render;
use eureka_sudoku::report::Hint;

use super::explain::{output, search::SearchArgs, style::StyleArgs};
use crate::driver::{self, Exit, Input, Puzzle};

/// Check a player's position, and give the easiest step in it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  eureka hint --level 1 position.txt")]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// 1 names the technique, 2 says where to look, 3 gives it all and the position after it
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,

    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The hint in words
    Text,
    /// An object with the hint's words and the whole step
    Json,
    /// A picture of the hint, for one position
    Svg,
}

pub fn run(args: Args, threads: NonZeroUsize) -> Result<Exit> {
    let (solver, text) = (args.search.solver(), args.style.text());
    let level = Hint::level(args.level).context("there is no such level")?;
    let work = |puzzle: &Puzzle| {
        driver::status(format_args!("puzzle {}: looking for a step", puzzle.ordinal));
        let path = solver.hint(&puzzle.grid);
        match args.format {
            Format::Text => Ok(output::titled(puzzle, &text.hint(&path, level))),
            Format::Svg => Ok(render::hint_svg(&path, level)),
            Format::Json => args.style.json(puzzle, Hint::new(path, level)),
        }
    };
    let mut is_first = true;
    args.input.each(threads, work, |puzzle, hint| {
        let fits = std::mem::take(&mut is_first) || !matches!(args.format, Format::Svg);
        ensure!(
            fits,
            "{}: line {}: a picture holds one position; only the first is drawn",
            puzzle.source,
            puzzle.line
        );
        output::emit(puzzle, hint)
    })
}
