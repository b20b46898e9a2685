//! `eureka rate`.

pub mod filter;
mod listing;
mod own;
mod row;
mod summary;

use std::num::NonZeroUsize;

use eureka_sudoku::report::{Rater, Summary};
use eureka_sudoku::scales::Scale;
use eureka_sudoku::se::Limits;

use super::explain::search::SearchArgs;
use crate::driver::{self, Exit, Input, Outcome, Puzzle};
use filter::FilterArgs;
use listing::Listing;
use row::{Format, Rows};

const AFTER_HELP: &str = "\
ER is the rating of the hardest step, EP of the hardest up to the first placement, and ED of the first.
--uses, --hardest, --techniques, --without and --budget concern the path that `eureka explain` prints;
they never change a rating. --min and --max are values on the first scale that --scale names.

Examples:
  eureka rate puzzles.txt
  eureka rate puzzles.txt --min 7.0 --max 8.5 --uses als --format tsv > chosen.tsv
  eureka rate hardest.txt --scale bxb,te,se --min 5
  eureka rate book.csv --scale time --max 10 --format csv > timed.csv
  eureka rate puzzles.txt --summary";

/// Rates puzzles as Sudoku Explainer 1.2.1 does, by trial depth and braids, or by a player's time
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The scales to compute: se (Sudoku Explainer), te (the depth of trial and error), b and bxb
    /// (the longest braid needed at depth 1, and at depth 2), time (a typical player's minutes)
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "se")]
    scale: Vec<Scale>,

    /// How to print the results; rows in any format can be read back as puzzles
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Leave out the header, so that the outputs of several runs join up
    #[arg(long)]
    no_header: bool,

    /// Add our own path's hardest technique, its truths, and the count of each technique
    #[arg(long)]
    path: bool,

    /// Add the steps by which Sudoku Explainer reaches each rating
    #[arg(long, conflicts_with = "summary")]
    trace: bool,

    /// Print a histogram for each scale and a table of techniques instead of the rows
    #[arg(long)]
    summary: bool,

    /// The work that one puzzle may take on each scale; past it, the rating is "at least" so much
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT_WORK)]
    work_limit: u64,

    #[command(flatten)]
    filter: FilterArgs,

    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: Args, threads: NonZeroUsize) -> anyhow::Result<Exit> {
    let Args { format, path, trace, .. } = args;
    let mut rater = Rater::default();
    let filtered = args.scale.first().copied().unwrap_or(Scale::Se);
    args.filter.apply(filtered, &mut rater)?;
    (rater.scales, rater.solver) = (args.scale, args.search.solver());
    (rater.work_limit, rater.path, rater.trace) = (args.work_limit, path, trace);
    let rows = Rows { format, scales: rater.reported(), path, trace };
    let mut summary = args.summary.then(|| Summary::new(&rater));
    let mut listing = Listing::new(&rows, !args.no_header);

    // Rows are written by the workers, since an easy rating takes little longer than its row.
    let work = |puzzle: &Puzzle| {
        let report = rater.rate(&puzzle.grid);
        let row = (report.passes && !args.summary).then(|| rows.row(Ok(puzzle), &report));
        (report, row)
    };
    let exit = args.input.each_or_damaged(threads, work, |outcome| {
        let (record, report, row) = match outcome {
            Outcome::Done(puzzle, (report, row)) => {
                if let Some(least) = report.measure(filtered).filter(|_| report.undecided) {
                    puzzle.warn(format_args!("left out: {least} when the work ran out"));
                }
                (Some(&puzzle.record), report, row)
            }
            Outcome::Damaged(damaged) => {
                let report = rater.damaged();
                let row = report.passes.then(|| rows.row(Err(&damaged), &report));
                (None, report, row)
            }
        };
        match &mut summary {
            Some(summary) => summary.add(&report),
            None => listing.add(record, row.transpose()?),
        }
        Ok(())
    })?;
    listing.finish();
    if let Some(summary) = summary {
        driver::print(summary::print(&summary, &rows.scales, format)?);
    }
    Ok(exit)
}
