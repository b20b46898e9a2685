//! Runs a command's work on every puzzle of its input.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow, ensure};
use eureka_sudoku::format::{Chunk, Record};

use super::feed::{Failure, Fed, Feed};
use super::input::Source;
use super::parallel::{BACKLOG, ordered_within};
use super::{Damaged, Exit, Input, InputFormat, Puzzle, console, progress, warn};

/// What became of one puzzle.
pub enum Outcome<'a, T> {
    Done(&'a Puzzle, T),
    Damaged(Damaged),
}

impl Input {
    /// Does `work` on each puzzle in parallel, and calls `emit` with the results in input order.
    /// Bad input is reported on the way, and decides the status returned.
    pub fn each<T: Send>(
        &self,
        threads: NonZeroUsize,
        work: impl Fn(&Puzzle) -> T + Sync,
        mut emit: impl FnMut(&Puzzle, T) -> Result<()> + Send,
    ) -> Result<Exit> {
        self.run(BACKLOG, threads, next_puzzle, work, |_, outcome| {
            outcome.map_or(Ok(()), |(puzzle, result)| emit(puzzle, result))
        })
    }

    /// Like [`each`](Self::each), for output that keeps a place for a damaged puzzle.
    pub fn each_or_damaged<T: Send>(
        &self,
        threads: NonZeroUsize,
        work: impl Fn(&Puzzle) -> T + Sync,
        emit: impl FnMut(Outcome<'_, T>) -> Result<()> + Send,
    ) -> Result<Exit> {
        self.each_within(BACKLOG, threads, work, emit)
    }

    /// The same, for large results: no more than `backlog` of them wait behind a slow puzzle.
    pub fn each_within<T: Send>(
        &self,
        backlog: usize,
        threads: NonZeroUsize,
        work: impl Fn(&Puzzle) -> T + Sync,
        mut emit: impl FnMut(Outcome<'_, T>) -> Result<()> + Send,
    ) -> Result<Exit> {
        self.run(backlog, threads, next_puzzle, work, |_, outcome| match outcome {
            Ok((puzzle, result)) => emit(Outcome::Done(puzzle, result)),
            Err(damaged) => emit(Outcome::Damaged(damaged)),
        })
    }

    /// For work of a microsecond a puzzle: plain givens come in blocks of up to `block_len`.
    /// `emit` is also given the name of the input.
    pub fn each_chunk<T: Send>(
        &self,
        threads: NonZeroUsize,
        block_len: usize,
        work: impl Fn(&Chunk) -> T + Sync,
        emit: impl FnMut(&str, Result<(&Chunk, T), Damaged>) -> Result<()> + Send,
    ) -> Result<Exit> {
        // A block and its results take as much memory as many single puzzles.
        let backlog = threads.get().saturating_mul(2).clamp(BACKLOG / 8, BACKLOG / 2);
        let next = |feed: &mut Feed| feed.next(|reader| reader.next_chunk(block_len));
        self.run(backlog, threads, next, work, emit)
    }

    fn run<J: Send, T: Send>(
        &self,
        backlog: usize,
        threads: NonZeroUsize,
        next: impl Fn(&mut Feed) -> Option<Fed<J>> + Send,
        work: impl Fn(&J) -> T + Sync,
        mut emit: impl FnMut(&str, Result<(&J, T), Damaged>) -> Result<()> + Send,
    ) -> Result<Exit> {
        let size = self.start_progress();
        let (mut feed, mut exit) = (Feed::new(self), Exit::Done);
        let inputs = &mut feed;
        let jobs = std::iter::from_fn(move || next(inputs));
        let work = |fed: Fed<J>| fed.map(|job| (work(&job), job));
        ordered_within(backlog, threads, jobs, work, |fed| {
            fed.notices.iter().for_each(warn);
            match fed.item {
                Ok((result, job)) => emit(&fed.source, Ok((&job, result)))?,
                Err(failure) => {
                    exit = Exit::BadInput;
                    console::reject(format_args!("{}: {failure}", fed.source));
                    if let Failure::Read(error) = failure
                        && let Some(number) = error.number()
                    {
                        let (ordinal, message) =
                            (fed.earlier + number, format!("{}: {error}", fed.source));
                        emit(&fed.source, Err(Damaged { number, ordinal, message }))?;
                    }
                }
            }
            if fed.last_in_hand {
                console::flush();
            }
            if let Some(size) = size {
                progress(fed.offset, size);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        feed.finish();
        Ok(exit)
    }

    /// Starts the clock of the progress bar, and gives the size of all inputs if it is known.
    fn start_progress(&self) -> Option<u64> {
        let sources = self.sources();
        if sources.iter().any(Source::is_keyboard) {
            progress::clear();
        }
        progress::status("");
        sources.iter().map(Source::size).sum()
    }
}

fn next_puzzle(feed: &mut Feed) -> Option<Fed<Puzzle>> {
    let fed = feed.next(Iterator::next)?;
    let (source, earlier) = (fed.source.clone(), fed.earlier);
    Some(fed.map(|record: Record| Puzzle { source, ordinal: earlier + record.number, record }))
}

/// The puzzle in an input that must hold exactly one.
pub fn read_one(input: &OsStr, format: InputFormat) -> Result<Puzzle> {
    let mut feed = Feed::new(&Input { inputs: vec![input.to_owned()], format });
    let mut puzzles = std::iter::from_fn(|| next_puzzle(&mut feed))
        .inspect(|fed| fed.notices.iter().for_each(warn))
        .map(|fed| fed.item.map_err(|failure| anyhow!("{}: {failure}", fed.source)));
    let puzzle = puzzles.next().context("the input holds no puzzle")??;
    let second = puzzles.next().transpose()?;
    ensure!(second.is_none(), "{}: holds several puzzles; this command takes one", puzzle.source);
    feed.finish();
    Ok(puzzle)
}
