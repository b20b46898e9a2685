//! `eureka explain`.

pub mod output;
mod page;
pub mod search;
pub mod style;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::Result;
use eureka_sudoku::render::{self, Detail};
use eureka_sudoku::{Cancelled, Meter, Path, Solver};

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

    /// Take the easiest step each time, even where it leads nowhere
    #[arg(long, group = "path")]
    every_step: bool,

    /// Search for the path whose hard steps cost the least in all
    #[arg(long, group = "path")]
    short: bool,

    /// Search for the path whose largest step has the fewest truths
    #[arg(long, group = "path")]
    smallest: bool,

    /// How many times the usual work --short or --smallest may take
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,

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
    let solver = args.search.solver().effort(args.effort);
    let text = args.style.text().detail(match (args.brief, args.verbose) {
        (true, _) => Detail::Brief,
        (_, true) => Detail::Full,
        _ => Detail::Normal,
    });
    let explain = match (args.every_step, args.short, args.smallest) {
        (true, ..) => Solver::explain_every_step_under,
        (_, true, _) => Solver::explain_short_under,
        (.., true) => Solver::explain_smallest_under,
        _ => Solver::explain_under,
    };
    let find =
        |puzzle: &Puzzle| watched(puzzle, "a path", |meter| explain(&solver, &puzzle.grid, meter));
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

/// Runs a search for what is `sought`, and shows how much work it has taken so far.
pub fn watched<T>(
    puzzle: &Puzzle,
    sought: &str,
    search: impl FnOnce(&Meter) -> Result<T, Cancelled>,
) -> T {
    let show = |work: u64| {
        let (ordinal, millions) = (puzzle.ordinal, work as f64 / 1e6);
        driver::status(format_args!(
            "puzzle {ordinal}: looking for {sought}; {millions:.1} million units of work"
        ));
        ControlFlow::Continue(())
    };
    search(&Meter::with_hook(&show)).expect("the hook never cancels")
}
