//! `eureka generate`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use eureka_sudoku::generate::{Generator, Symmetry};

use crate::driver::{self, Exit};

/// Makes puzzles that have one solution and no clue to spare
#[derive(clap::Args)]
#[command(after_help = "Example:\n  eureka generate --count 10 --symmetry half-turn")]
pub struct Args {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same puzzles
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,

    /// The symmetry of the clues
    #[arg(long, value_name = "K", value_enum, default_value_t)]
    symmetry: Symmetry,
}

pub fn run(args: Args, threads: NonZeroUsize) -> anyhow::Result<Exit> {
    let mut generator = Generator::new(args.seed);
    generator.symmetry = args.symmetry;
    driver::ordered(
        threads,
        0..args.count,
        |number| generator.attempt(number),
        |puzzle| {
            driver::print(format!("{puzzle}\n"));
            Ok(ControlFlow::Continue(()))
        },
    )?;
    Ok(Exit::Done)
}
