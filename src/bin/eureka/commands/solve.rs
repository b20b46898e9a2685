//! `eureka solve`.

mod method;
mod report;

use std::num::{NonZeroU64, NonZeroUsize};

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use eureka_sudoku::backtrack::{self, Batch, Kernel};
use eureka_sudoku::format::{Block, Chunk, Record};
use eureka_sudoku::render::Diagnosis;
use eureka_sudoku::{Grid, Solver};

use self::method::Method;
use self::report::{Format, Found, Question, Report};
use super::explain::search::SearchArgs;
use crate::driver::{Exit, Input};

/// Enough puzzles to keep the lanes full, and few enough to share a short file between threads.
const BLOCK_LEN: usize = 512;

/// Where `--count` stops unless told otherwise: an empty grid has 6.7e21 solutions.
const DEFAULT_COUNT_LIMIT: u64 = 10_000_000;

/// Print the solutions of puzzles
///
/// A puzzle without a solution gets `No solution.` One with several gets one of them, always the
/// same, and a warning.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  eureka solve puzzles.txt\n  eureka solve --count=1000 draft.sdk"
)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// What to print [default: contest for contest input, otherwise line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Stop at the first solution, without checking that it is the only one
    #[arg(long, conflicts_with = "count")]
    first: bool,

    /// Print the number of solutions, or LIMIT if there are more [default: 10000000]
    #[arg(long, value_name = "LIMIT", require_equals = true)]
    count: Option<Option<NonZeroU64>>,

    /// How to solve; all methods print the same
    #[arg(long, value_enum, default_value_t = Method::Fast)]
    method: Method,

    /// The instructions for `--method fast` [default: the best that the processor has]
    #[arg(long, value_parser = kernel_parser())]
    kernel: Option<Kernel>,

    #[command(flatten, next_help_heading = "For --method logic")]
    search: SearchArgs,
}

fn kernel_parser() -> impl TypedValueParser<Value = Kernel> {
    PossibleValuesParser::new(["portable", "avx2", "avx512"]).map(|name| match name.as_str() {
        "avx512" => Kernel::Avx512,
        "avx2" => Kernel::Avx2,
        _ => Kernel::Portable,
    })
}

pub fn run(args: Args, threads: NonZeroUsize) -> Result<Exit> {
    let job = Job::new(&args)?;
    if args.method != Method::Fast || args.format == Some(Format::Json) {
        return args.input.each(
            threads,
            |puzzle| job.solve_record(puzzle),
            |puzzle, report| {
                report.emit(&puzzle.source);
                Ok(())
            },
        );
    }
    let work = |chunk: &Chunk| match chunk {
        Chunk::Givens(block) => job.solve_block(block),
        Chunk::Position(record) => job.solve_record(record),
    };
    keep_freed_memory();
    // A count may take long, and holds back the rest of its block.
    let block_len = if job.question.limit() > 1000 { 16 } else { BLOCK_LEN };
    args.input.each_chunk(threads, block_len, work, |source, done| {
        if let Ok((_, report)) = done {
            report.emit(source);
        }
        Ok(())
    })
}

/// With several threads, glibc gives the buffers of finished blocks back to the system, and faulting
/// them in again costs a third of the run. Freeing one large allocation raises its threshold for
/// that; see `M_MMAP_THRESHOLD` in mallopt(3).
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(8 << 20)));
}

/// The settings that every worker shares.
struct Job {
    question: Question,
    format: Option<Format>,
    method: Method,
    logic: Solver,
    batch: Batch,
}

impl Job {
    fn new(args: &Args) -> Result<Self> {
        let question = match args.count {
            Some(Some(limit)) => Question::Count { limit: limit.get(), warn_at_limit: false },
            Some(None) => Question::Count { limit: DEFAULT_COUNT_LIMIT, warn_at_limit: true },
            None if args.first => Question::First,
            None => Question::Unique,
        };
        Ok(Self {
            question,
            format: args.format,
            method: args.method,
            logic: args.search.solver(),
            batch: args.kernel.map_or_else(|| Ok(Batch::new()), Batch::with_kernel)?,
        })
    }

    fn solve_block(&self, block: &Block) -> Report {
        let mut batch = self.batch.clone();
        let answers = batch.solve(&block.givens, self.question.limit());
        let format = self.format.unwrap_or(Format::matching(block.format));
        let mut report = Report::new(self.question, format, answers.len());
        for ((answer, &line), number) in answers.iter().zip(&block.lines).zip(block.first..) {
            report.add(
                &Found { number, line, count: answer.count(), solution: answer.solution() },
                None,
            );
        }
        report
    }

    fn solve_record(&self, record: &Record) -> Report {
        let format = self.format.unwrap_or(Format::matching(record.format));
        let mut report = Report::new(self.question, format, 1);
        let (count, solution) = match self.question {
            Question::Count { limit, .. } => (backtrack::count(&record.grid, limit), None),
            Question::First | Question::Unique => self.method.solve(&record.grid, &self.logic),
        };
        let (number, line, digits) =
            (record.number, record.line, solution.map(|grid| grid.to_digits()));
        report.add(&Found { number, line, count, solution: digits.as_ref() }, Some(record));
        // In a player's position, no solution means a slip that is worth pointing out.
        if count == 0
            && record.grid != Grid::from_digits(&record.grid.to_digits())
            && let Some(diagnosis) = Diagnosis::of(&record.grid)
        {
            report.warn(line, diagnosis.to_string().into());
        }
        report
    }
}
