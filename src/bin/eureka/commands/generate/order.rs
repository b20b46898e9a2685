//! The options that say what to make.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::Read;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use eureka_sudoku::generate::{Generator, Grade, Pattern, Symmetry, parse_range};
use eureka_sudoku::{Technique, TechniqueSet, UnknownTechnique};

use crate::commands::explain::search::SearchArgs;
use crate::commands::rate::filter::FilterArgs;
use crate::driver;

/// More than any pattern takes, however it is framed.
const PATTERN_BYTES: u64 = 1 << 16;

#[derive(clap::Args)]
pub struct OrderArgs {
    /// The same seed gives the same puzzles [default: a new one, shown on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// The symmetry of the clues
    #[arg(long, value_name = "K", value_enum, default_value_t)]
    symmetry: Symmetry,

    /// Only puzzles of this grade. The grades of a list share the count, in their order
    #[arg(long, value_name = "G", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Grade::all().map(Grade::name))
        .try_map(|name| name.parse::<Grade>()))]
    grade: Vec<Grade>,

    /// Only puzzles that take a typical player so long
    #[arg(long, value_name = "A-B", value_parser = parse_range::<f64>)]
    minutes: Option<RangeInclusive<f64>>,

    /// So many clues, N or N-M, whether or not all are needed
    #[arg(long, value_name = "N", value_parser = parse_range::<usize>)]
    clues: Option<RangeInclusive<usize>>,

    /// Put the clues on these cells: 81 of x and . in a file or typed out
    #[arg(long, value_name = "GRID", allow_hyphen_values = true)]
    pattern: Option<String>,

    /// Print positions in which this technique (any of a list or a family) is the next step, and
    /// nothing easier applies
    #[arg(long, value_name = "T", value_parser = drilled)]
    drill: Option<TechniqueSet>,

    #[command(flatten)]
    filter: FilterArgs,

    #[command(flatten)]
    search: Option<SearchArgs>,

    /// Give up after this much work without a new puzzle; a unit takes one core about a millisecond
    /// [default: 60000, or 3600000 for a hunt]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(10..))]
    effort: Option<u64>,
}

impl OrderArgs {
    /// An order for each grade, all of them possible, with its share of `count`.
    pub fn orders(&self, count: u64) -> Result<Vec<(Generator, u64)>> {
        let mut order = Generator::new(self.seed.unwrap_or_else(new_seed));
        (order.symmetry, order.filter) = (self.symmetry, self.filter.filter()?);
        (order.minutes, order.clues) = (self.minutes.clone(), self.clues.clone());
        order.pattern = self.pattern.as_deref().map(pattern).transpose().context("--pattern")?;
        (order.drill, order.solver) = (self.drill, self.search.as_ref().map(SearchArgs::solver));

        let mut orders = order.shared_among(&self.grade, count);
        for (order, _) in &mut orders {
            order.effort = self.effort.unwrap_or(order.usual_effort());
            order.check().context("no puzzle can pass")?;
        }
        if self.seed.is_none() && count > 0 {
            driver::warn(format_args!("seed {}", order.seed));
        }
        Ok(orders)
    }
}

fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// Where a family and a technique share a name, a drill is of the technique.
fn drilled(name: &str) -> Result<TechniqueSet, UnknownTechnique> {
    name.parse::<Technique>().map(TechniqueSet::from).or_else(|_| name.parse())
}

fn pattern(argument: &str) -> Result<Pattern> {
    let is_typed = argument.len() >= 40 && !argument.contains('/') || argument.contains('\n');
    if is_typed && fs::metadata(argument).is_err() {
        return Ok(argument.parse()?);
    }
    let (name, source) = driver::open(argument.as_ref(), 1);
    let read = || {
        let mut bytes = Vec::new();
        source?.take(PATTERN_BYTES).read_to_end(&mut bytes)?;
        anyhow::Ok(String::from_utf8_lossy(&bytes).parse()?)
    };
    read().context(name)
}
