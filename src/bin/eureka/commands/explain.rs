//! `eureka explain`.

pub mod output;
mod page;
pub mod search;
pub mod style;

use std::num::NonZeroUsize;

use anyhow::Result;
use eureka_sudoku::render::{self, Detail};
use eureka_sudoku::{Cell, Family, Path, Solver, Step};

use crate::driver::{self, Exit, Input, Puzzle};
use search::SearchArgs;
use style::StyleArgs;

/// Print the whole solving path, in Eureka notation and in English
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  eureka explain puzzle.txt\n  \
                        eureka explain --short --format forum puzzle.txt")]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// Search for a path with few hard steps, each of them small
    #[arg(long)]
    short: bool,

    /// Leave out the English
    #[arg(long, conflicts_with = "verbose")]
    brief: bool,

    /// Explain every single, and every line of a net
    #[arg(short, long)]
    verbose: bool,

    #[command(flatten)]
    style: StyleArgs,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Numbered steps, with runs of singles folded
    Text,
    /// A post: the hard steps, each with its pencilmark grid
    Forum,
    /// One object for each puzzle
    Json,
    /// One self-contained page that steps through the paths in pictures
    Html,
}

pub fn run(args: Args, threads: NonZeroUsize) -> Result<Exit> {
    let solver = args.search.solver();
    let text = args.style.text().detail(match (args.brief, args.verbose) {
        (true, _) => Detail::Brief,
        (_, true) => Detail::Full,
        _ => Detail::Normal,
    });
    let find = |puzzle: &Puzzle| {
        if !args.short {
            return explain(&solver, puzzle);
        }
        driver::status(format_args!("puzzle {}: looking for a short path", puzzle.ordinal));
        solver.explain_short(&puzzle.grid)
    };
    let stream = |write: &(dyn Fn(&Puzzle, &Path) -> Result<String> + Sync)| {
        args.input.each(threads, |puzzle| write(puzzle, &find(puzzle)), output::emit)
    };
    match args.format {
        Format::Text => stream(&|puzzle, path| Ok(output::titled(puzzle, &text.path(path)))),
        Format::Forum => stream(&|puzzle, path| Ok(output::posted(puzzle, &render::forum(path)))),
        Format::Json => stream(&|puzzle, path| args.style.json(puzzle, path)),
        Format::Html => page::print(&args.input, threads, find),
    }
}

/// Finds the path, and says how far it has come after each step that may have taken a while.
fn explain(solver: &Solver, puzzle: &Puzzle) -> Path {
    let mut number = 0;
    solver.explain_with(&puzzle.grid, |step| {
        number += 1;
        if step.technique().family() >= Family::Kraken {
            let (ordinal, title, left) = (puzzle.ordinal, step.title(), candidates_left(step));
            driver::status(format_args!(
                "puzzle {ordinal}, step {number}: {title}; {left} candidates to go"
            ));
        }
    })
}

fn candidates_left(step: &Step) -> usize {
    let grid = step.result();
    Cell::all().map(|cell| grid.candidates(cell).len().saturating_sub(1)).sum()
}
