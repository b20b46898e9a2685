//! `eureka hint`.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use anyhow::{Context, Result, ensure};
use eureka_sudoku::report::{Hint, Hinter};

use super::explain::{output, search::SearchArgs, style::StyleArgs};
use crate::driver::{self, Exit, Input, InputFormat, Puzzle};

/// Check a player's position, and give the first step towards its next digit
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  eureka hint --digit --level 2 position.txt\n  eureka hint screenshot.png"
)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// 1 names the technique, 2 says where to look, 3 gives it all and the position after it
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=3))]
    level: u8,

    /// Give the whole way to the next digit, so that no pencilmarks are needed
    #[arg(long)]
    digit: bool,

    /// The puzzle as it was printed, typed out or in a file, so that a wrong digit is named for certain
    #[arg(long, value_name = "PUZZLE", allow_hyphen_values = true)]
    givens: Option<OsString>,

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
    let (mut hinter, text) = (Hinter::default(), args.style.text());
    (hinter.solver, hinter.digit) = (args.search.solver(), args.digit);
    hinter.level = Hint::level(args.level).context("there is no such level")?;
    let read_givens = |input: &OsString| driver::read_one(input, InputFormat::default());
    let givens = args.givens.as_ref().map(read_givens).transpose().context("--givens")?;
    let work = |puzzle: &Puzzle| {
        driver::status(format_args!("puzzle {}: looking for a step", puzzle.ordinal));
        let position =
            givens.as_ref().map_or(Ok(puzzle.grid), |it| puzzle.grid.with_givens(&it.grid));
        let position = position.with_context(|| puzzle.place())?;
        let hint = hinter.hint(&position, puzzle.marking());
        match args.format {
            Format::Text => Ok(output::titled(puzzle, &hint.text(text))),
            Format::Svg => Ok(hint.svg()),
            Format::Json => args.style.json(puzzle, hint),
        }
    };
    let mut is_first = true;
    args.input.each(threads, work, |puzzle, hint| {
        let fits = std::mem::take(&mut is_first) || !matches!(args.format, Format::Svg);
        ensure!(fits, "{}: a picture holds one position; only the first is drawn", puzzle.place());
        output::emit(puzzle, hint)
    })
}
