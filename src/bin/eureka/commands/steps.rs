//! `eureka steps`.

use std::num::NonZeroUsize;

use anyhow::Result;
use eureka_sudoku::Target;
use eureka_sudoku::render::Detail;
use eureka_sudoku::report::{Backdoors, Steps};

use super::explain::{output, search::SearchArgs, style::StyleArgs, watched};
use crate::driver::{Exit, Input, Puzzle};

/// List every step available in a position, simplest first
///
/// A step after which singles solve the puzzle is marked `stte`, and one after which singles and
/// locked sets do is marked `btte`.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  eureka steps --techniques aic,als position.txt\n  \
                        eureka steps --target 'r1c2<>3' position.txt")]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// Prove one claim, 'r1c2<>3' or 'r1c2=3', by the cheapest steps
    #[arg(long, value_name = "CLAIM")]
    target: Option<Target>,

    /// How many times the usual work --target may take
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    effort: u32,

    /// List the candidates whose truth or removal leaves only singles or basics
    #[arg(long, conflicts_with_all = ["target", "techniques", "without"])]
    backdoors: bool,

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
    let solver = args.search.solver().effort(args.effort);
    let text = args.style.text().detail(if args.verbose { Detail::Full } else { Detail::Brief });
    let work = |puzzle: &Puzzle| {
        let position = &puzzle.grid;
        if args.backdoors {
            let report = Backdoors::of(position);
            return match args.format {
                Format::Text => Ok(output::titled(puzzle, &text.backdoors(&report))),
                Format::Json => args.style.json(puzzle, report),
            };
        }
        if let Some(target) = args.target {
            let proof =
                watched(puzzle, "a proof", |meter| solver.prove_under(position, target, meter));
            return match args.format {
                Format::Text => Ok(output::titled(puzzle, &text.target_proof(&proof))),
                Format::Json => args.style.json(puzzle, proof),
            };
        }
        let list = watched(puzzle, "steps", |meter| solver.steps_under(position, meter));
        match args.format {
            Format::Text => Ok(output::titled(puzzle, &text.steps(&list))),
            Format::Json => args.style.json(puzzle, Steps::new(list)),
        }
    };
    args.input.each(threads, work, output::emit)
}
