//! Tallies how a puzzle file is solved, and fails if any step contradicts the solution.

mod beside;
#[allow(dead_code, reason = "only isomorphs are drawn here")]
#[path = "../scales/isomorphs.rs"]
mod isomorphs;
mod reach;
mod score;
mod tables;
#[allow(dead_code, reason = "wall time is not compared here")]
#[path = "../peers/timing.rs"]
mod timing;

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use clap::{CommandFactory, Parser};
use eureka_sudoku::format::{Reader, Record};
use eureka_sudoku::{Solver, TechniqueSet};
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus;

use reach::Reach;
use score::Score;

/// Solves a puzzle file by logic and tallies the paths
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench scoreboard --")]
struct Args {
    /// The puzzles
    file: Option<PathBuf>,
    /// Allow only these techniques or families
    #[arg(long, value_name = "LIST")]
    techniques: Option<TechniqueSet>,
    /// Forbid these techniques or families
    #[arg(long, value_name = "LIST")]
    without: Option<TechniqueSet>,
    /// The work that one puzzle may take
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_BUDGET)]
    budget: u64,
    /// Score the easiest-first path, not the default one
    #[arg(long, group = "path")]
    every_step: bool,
    /// Score the short path
    #[arg(long, group = "path")]
    short: bool,
    /// Score the smallest path
    #[arg(long, group = "path")]
    smallest: bool,
    /// How many times the usual work those two may take
    #[arg(long, value_name = "N", default_value_t = 1)]
    effort: u32,
    /// Compare with another build's command: its short path with --short, or else its default one
    #[arg(long, value_name = "EUREKA", conflicts_with_all = ["techniques", "without", "budget", "bands"])]
    beside: Option<PathBuf>,
    /// How often each build is timed
    #[arg(long, value_name = "N", default_value = "3")]
    runs: NonZeroUsize,
    /// Compare the largest step with the B rating, which is this word of the label
    #[arg(long, value_name = "N", conflicts_with = "beside")]
    b_field: Option<NonZeroUsize>,
    /// Leave out the first N of the puzzles in range, such as those that were tuned on
    #[arg(long, value_name = "N", default_value_t = 0)]
    skip: usize,
    /// Keep puzzles rated at least this
    #[arg(long, value_name = "R")]
    min: Option<f64>,
    /// Keep puzzles rated at most this
    #[arg(long, value_name = "R")]
    max: Option<f64>,
    /// Which word of the label is the rating
    #[arg(long, value_name = "N", default_value = "1")]
    field: NonZeroUsize,
    /// Keep the first N of those
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Draw N of those at random
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    /// Relabel and shuffle each puzzle at random
    #[arg(long)]
    shuffle: bool,
    /// The seed of the draw and of the shuffles
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Group by rating, into bands that start at these values
    #[arg(long, value_name = "R,R,...", value_delimiter = ',')]
    bands: Vec<f64>,
    /// Print a line for each puzzle as it is solved; with --beside, give each a process of its own
    #[arg(long)]
    each: bool,
    /// Worker threads; times are CPU time either way
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Cargo passes this to every benchmark.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Args {
    fn rating(&self, record: &Record) -> Option<f64> {
        word(record, self.field)
    }

    /// The flags of `explain` for another build, and for ours.
    fn flags(&self) -> [String; 2] {
        let flag = |is_set, name| if is_set { name } else { "" };
        let short = flag(self.short, "--short");
        let others = [flag(self.every_step, "--every-step"), flag(self.smallest, "--smallest")];
        [short.to_owned(), format!("{short}{} --effort {}", others.concat(), self.effort)]
    }

    fn choose(&self, mut records: Vec<Record>) -> Vec<Record> {
        if self.min.is_some() || self.max.is_some() {
            let range = self.min.unwrap_or(f64::MIN)..=self.max.unwrap_or(f64::MAX);
            records.retain(|record| self.rating(record).is_some_and(|r| range.contains(&r)));
        }
        records.drain(..self.skip.min(records.len()));
        records.truncate(self.limit.unwrap_or(usize::MAX));
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        if let Some(sample) = self.sample {
            records.shuffle(&mut random);
            records.truncate(sample);
        }
        if self.shuffle {
            records.iter_mut().for_each(|it| it.grid = isomorphs::isomorph(&it.grid, &mut random));
        }
        records
    }

    fn score(&self, record: &Record) -> Result<Score> {
        let solver = Solver::new()
            .only(self.techniques.unwrap_or(TechniqueSet::ALL))
            .without(self.without.unwrap_or_default())
            .budget(self.budget)
            .effort(self.effort);
        let explain = match (self.every_step, self.short, self.smallest) {
            (true, ..) => Solver::explain_every_step,
            (_, true, _) => Solver::explain_short,
            (.., true) => Solver::explain_smallest,
            _ => Solver::explain,
        };
        let mut score = Score::of(&record.grid, self.rating(record), |grid| explain(&solver, grid))
            .with_context(|| format!("line {}: {}", record.line, record.grid))?;
        if let Some(field) = self.b_field {
            let missing = || format!("line {}: the label has no B rating", record.line);
            score.b = Some(word(record, field).with_context(missing)?);
        }
        score.reach = (!self.bands.is_empty()).then(|| Reach::of(&record.grid, self.budget));
        if self.each {
            println!("{}\t{score}\t{}", record.grid, record.label);
        }
        Ok(score)
    }

    fn score_all(&self, records: &[Record]) -> Result<Vec<Score>> {
        let next = AtomicUsize::new(0);
        let jobs = || std::iter::from_fn(|| records.get(next.fetch_add(1, Ordering::Relaxed)));
        let work = || jobs().map(|record| self.score(record)).collect::<Result<Vec<_>>>();
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..self.threads.get()).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_fold(Vec::new(), |mut scores, worker| {
                scores.extend(worker.join().expect("the solver does not panic")?);
                Ok(scores)
            })
        })
    }
}

fn word<T: FromStr>(record: &Record, number: NonZeroUsize) -> Option<T> {
    record.label.split_whitespace().nth(number.get() - 1)?.parse().ok()
}

fn main() -> Result<()> {
    let args = Args::parse();
    let Some(path) = &args.file else {
        println!("{}", Args::command().render_usage());
        return Ok(());
    };
    let name = || path.display().to_string();
    let file = File::open(path).with_context(name)?;
    let records = args.choose(Reader::new(file).collect::<Result<_, _>>().with_context(name)?);
    anyhow::ensure!(!records.is_empty(), "{}: no puzzle is left to score", name());

    if let Some(other) = &args.beside {
        let builds = beside::Builds { other, flags: args.flags() };
        return if args.each {
            builds.compare_each(&records)
        } else {
            builds.compare(&records, args.runs.get())
        };
    }
    let scores = args.score_all(&records)?;
    tables::summary(&scores);
    tables::techniques(&scores);
    if !args.bands.is_empty() {
        tables::bands(&scores, &args.bands);
    }
    if args.b_field.is_some() {
        let larger = tables::beside_b(&scores);
        anyhow::ensure!(!args.smallest || larger == 0, "{larger} paths have a step larger than B");
    }
    Ok(())
}
