//! `eureka rate`.

pub mod filter;
mod row;
mod summary;

use std::num::NonZeroUsize;

use eureka_sudoku::report::{Rater, Summary};
use eureka_sudoku::se::Limits;

use super::explain::search::SearchArgs;
use crate::driver::{self, Exit, Input, Outcome, Puzzle};
use filter::FilterArgs;
use row::{Format, Rows};

const AFTER_HELP: &str = "\
ER is the rating of the hardest step, EP of the hardest up to the first placement, and ED of the first.
--uses, --hardest, --techniques, --without and --budget concern the path that `eureka explain` prints;
they never change a rating.

Examples:
  eureka rate puzzles.txt
  eureka rate puzzles.txt --min 7.0 --max 8.5 --uses als --format tsv > chosen.tsv
  eureka rate puzzles.txt --summary";

/// Rates puzzles on the scale of Sudoku Explainer 1.2.1
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// How to print the results; rows in any format can be read back as puzzles
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Leave out the header, so that the outputs of several runs join up
    #[arg(long)]
    no_header: bool,

    /// Add our own path's hardest technique, its truths, and the count of each technique
    #[arg(long)]
    path: bool,

    /// Add the steps by which the scale reaches each rating
    #[arg(long, conflicts_with = "summary")]
    trace: bool,

    /// Print a histogram of the ratings and a table of techniques instead of the rows
    #[arg(long)]
    summary: bool,

    /// The work that rating one puzzle may take; past it, the rating is "at least" so much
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
    (rater.filter, rater.solver) = (args.filter.filter()?, args.search.solver());
    (rater.work_limit, rater.path, rater.trace) = (args.work_limit, path, trace);
    let rows = Rows { format, path, trace };
    let mut summary = args.summary.then(|| Summary::new(&rater));
    let mut header = (!args.no_header && !args.summary).then(|| rows.header());

    // Rows are written by the workers, since an easy rating takes little longer than its row.
    let work = |puzzle: &Puzzle| {
        let report = rater.rate(&puzzle.grid);
        let row = (report.passes && !args.summary).then(|| rows.row(Ok(puzzle), &report));
        (report, row)
    };
    let exit = args.input.each_or_damaged(threads, work, |outcome| {
        header.take().into_iter().for_each(driver::print);
        let (report, row) = match outcome {
            Outcome::Done(puzzle, (report, row)) => {
                if let Some(least) = report.rating().filter(|_| report.undecided).map(|it| it.er) {
                    puzzle.warn(format_args!("left out: at least {least} when the work ran out"));
                }
                (report, row)
            }
            Outcome::Damaged(damaged) => {
                let report = rater.damaged();
                let row = report.passes.then(|| rows.row(Err(&damaged), &report));
                (report, row)
            }
        };
        match &mut summary {
            Some(summary) => summary.add(&report),
            None => row.transpose()?.into_iter().for_each(driver::print),
        }
        Ok(())
    })?;
    if let Some(summary) = summary {
        driver::print(summary::print(&summary, format)?);
    }
    Ok(exit)
}
