//! `eureka generate`.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use anyhow::anyhow;
use clap::value_parser;
use eureka_sudoku::generate::{Generator, Symmetry};
use eureka_sudoku::report::Generated;

use super::explain::output;
use super::explain::search::SearchArgs;
use super::rate::filter::FilterArgs;
use crate::driver::{self, Exit};

/// Makes puzzles that have one solution and no clue to spare
///
/// Each is printed on a line when it is found. A rating or a technique that random puzzles rarely
/// have is approached by exchanging clues, each time from a new random puzzle. With
/// --techniques, --without or --budget, every puzzle can be solved within them, without a guess.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  eureka generate --count 10 --symmetry half-turn --min 4.2 --max 6.0
  eureka generate --seed 7 --hardest x-wing")]
pub struct Args {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same puzzles [default: a new one, shown on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// The symmetry of the clues
    #[arg(long, value_name = "K", value_enum, default_value_t)]
    symmetry: Symmetry,

    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,

    #[command(flatten)]
    filter: FilterArgs,

    #[command(flatten)]
    search: Option<SearchArgs>,

    /// Give up after this much work without a new puzzle; a unit takes one core about a millisecond
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(10..))]
    #[arg(default_value_t = Generator::DEFAULT_EFFORT)]
    effort: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// 81 cells
    Line,
    /// An object with the puzzle, its solution and its rating
    Json,
}

pub fn run(args: Args, threads: NonZeroUsize) -> anyhow::Result<Exit> {
    let filter = args.filter.filter()?;
    if args.count == 0 {
        return Ok(Exit::Done);
    }
    let mut generator = Generator::new(args.seed.unwrap_or_else(new_seed));
    (generator.symmetry, generator.filter, generator.effort) = (args.symmetry, filter, args.effort);
    generator.solver = args.search.as_ref().map(SearchArgs::solver);

    let progress = Progress { wanted: args.count, limit: args.effort, ..Progress::default() };
    let mut tally = generator.tally();
    let work = |number| generator.attempt(number, |effort| progress.watch(number, effort));
    driver::ordered(threads, 0.., work, |attempt| {
        let puzzles = tally.add(attempt).map_err(|gave_up| {
            progress.ended.store(true, Relaxed);
            anyhow!(
                "gave up with {} of {} made: {gave_up}\n\
                 Such puzzles are rare or impossible: ask for less, or raise --effort.",
                progress.made.load(Relaxed),
                args.count,
            )
        })?;
        for puzzle in puzzles.iter().take(progress.missing().try_into().unwrap_or(usize::MAX)) {
            let index = progress.made.fetch_add(1, Relaxed) + 1;
            driver::print(match args.format {
                Format::Line => format!("{puzzle}\n"),
                Format::Json => output::indexed(index, "", Generated::of(puzzle)?)?,
            });
        }
        Ok(progress.advance(tally.fruitless_effort()))
    })?;
    Ok(Exit::Done)
}

fn new_seed() -> u64 {
    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
    driver::warn(format_args!("seed {seed}"));
    seed
}

/// What the workers and the thread that prints tell each other.
#[derive(Default)]
struct Progress {
    wanted: u64,
    limit: u64,
    made: AtomicU64,
    /// The number of the attempt that is waited for, and the fruitless effort before it.
    awaited: AtomicU64,
    fruitless: AtomicU64,
    ended: AtomicBool,
}

impl Progress {
    fn missing(&self) -> u64 {
        self.wanted - self.made.load(Relaxed)
    }

    /// Shows how the awaited attempt is doing, and stops any attempt that is no longer needed.
    fn watch(&self, number: u64, effort: u64) -> ControlFlow<()> {
        if number == self.awaited.load(Relaxed) {
            let share = ((self.fruitless.load(Relaxed) + effort) * 100 / self.limit).min(100);
            let (made, wanted) = (self.made.load(Relaxed), self.wanted);
            driver::status(format_args!(
                "{made} of {wanted} made, {share}% of the effort for the next"
            ));
        }
        if self.ended.load(Relaxed) { Break(()) } else { Continue(()) }
    }

    /// Moves on to the next attempt, unless all puzzles are made.
    fn advance(&self, fruitless: u64) -> ControlFlow<()> {
        driver::progress(self.made.load(Relaxed), self.wanted);
        self.fruitless.store(fruitless, Relaxed);
        self.awaited.fetch_add(1, Relaxed);
        self.ended.store(self.missing() == 0, Relaxed);
        if self.missing() == 0 { Break(()) } else { Continue(()) }
    }
}
