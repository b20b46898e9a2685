//! Making puzzles.

use std::ops::RangeInclusive;
use std::str::FromStr;

use eureka_sudoku::format::Layout;
use eureka_sudoku::generate::{Generator, Grade, Run, Symmetry, disguise, parse_range};
use eureka_sudoku::report::Generated;
use eureka_sudoku::se::Score;
use eureka_sudoku::{Meter, Technique};
use serde::Deserialize;

use crate::call::{Call, Context, choices, requests};
use crate::error::{Error, Kind};
use crate::options::{Names, Search};
use crate::position::Position;

requests! {
    /// Makes puzzles.
    pub struct GenerateRequest {
        /// How many to make. By default, one. Fewer come back only if the search gives up, which with none
        /// made is an error.
        count: Option<usize>,
        /// The same seed and options give the same puzzles, here and in the command.
        seed: u64,
        symmetry: Option<ClueSymmetry>,
        /// The grade, such as "easy". Several, with commas between, share the count in their order.
        grade: Option<String>,
        /// The minutes that a typical player takes.
        minutes: Option<Span>,
        /// The number of clues, whether or not all are needed.
        clues: Option<Span>,
        /// The cells of the clues, as 81 of `x` and `.`.
        pattern: Option<String>,
        /// Give with each puzzle a `position` in which this technique is the next step, and nothing
        /// easier applies.
        drill: Option<Names>,
        /// Puzzles to start from, none of which is made again.
        starts: Option<Vec<Position>>,
        /// The least rating.
        min: Option<f64>,
        /// The greatest rating.
        max: Option<f64>,
        /// The path has a step of each of these techniques or families.
        uses: Option<Names>,
        /// The path's hardest step is of one of these.
        hardest: Option<Names>,
        /// Give up after this much work without a new puzzle. A unit takes about a millisecond.
        effort: Option<u64>,
        #[serde(flatten)]
        search: Search,
    }

    /// Reorders the lines and relabels the digits of a puzzle or a position, at random.
    pub struct DisguiseRequest {
        puzzle: Position,
        /// The same seed gives the same disguise.
        seed: u64,
    }
}

/// A number, a range such as "24-30", or the two ends of one.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "a range is a number, two numbers, or text such as \"24-30\"")]
pub enum Span {
    One(f64),
    Ends([f64; 2]),
    Text(String),
}

impl Span {
    fn range<T: FromStr>(&self, option: &str) -> Result<RangeInclusive<T>, Error> {
        let text = match self {
            Self::One(number) => number.to_string(),
            Self::Ends([start, end]) => format!("{start}-{end}"),
            Self::Text(text) => text.clone(),
        };
        parse_range(&text).map_err(|error| Error::option(format_args!("{option}: {error}")))
    }
}

choices! {
    /// The symmetry of the clues.
    pub enum ClueSymmetry {
        #[default]
        None,
        HalfTurn,
        QuarterTurn,
        Horizontal,
        Vertical,
        BothAxes,
        Diagonal,
        AntiDiagonal,
        BothDiagonals,
        Full,
    }
}

impl GenerateRequest {
    fn generator(&self) -> Result<Generator, Error> {
        let mut generator = Generator::new(self.seed);
        generator.symmetry = match self.symmetry.unwrap_or_default() {
            ClueSymmetry::None => Symmetry::None,
            ClueSymmetry::HalfTurn => Symmetry::HalfTurn,
            ClueSymmetry::QuarterTurn => Symmetry::QuarterTurn,
            ClueSymmetry::Horizontal => Symmetry::Horizontal,
            ClueSymmetry::Vertical => Symmetry::Vertical,
            ClueSymmetry::BothAxes => Symmetry::BothAxes,
            ClueSymmetry::Diagonal => Symmetry::Diagonal,
            ClueSymmetry::AntiDiagonal => Symmetry::AntiDiagonal,
            ClueSymmetry::BothDiagonals => Symmetry::BothDiagonals,
            ClueSymmetry::Full => Symmetry::Full,
        };
        let score = |rating: f64| rating.to_string().parse::<Score>().map_err(Error::option);
        let filter = &mut generator.filter;
        filter.min = self.min.map(score).transpose()?;
        filter.max = self.max.map(score).transpose()?;
        filter.uses = self.uses.as_ref().map(Names::sets).transpose()?.unwrap_or_default();
        filter.hardest = self.hardest.as_ref().map(Names::union).transpose()?;
        generator.solver = self.search.stated()?;
        generator.minutes = self.minutes.as_ref().map(|it| it.range("minutes")).transpose()?;
        generator.clues = self.clues.as_ref().map(|it| it.range("clues")).transpose()?;
        generator.pattern =
            self.pattern.as_deref().map(str::parse).transpose().map_err(Error::option)?;
        generator.drill = match &self.drill {
            // Where a family and a technique share a name, a drill is of the technique.
            Some(Names::Joined(name)) if name.parse::<Technique>().is_ok() => {
                name.parse::<Technique>().ok().map(Into::into)
            }
            names => names.as_ref().map(Names::union).transpose()?,
        };
        generator.starts =
            self.starts.iter().flatten().map(Position::grid).collect::<Result<_, _>>()?;
        Ok(generator)
    }

    /// An order for each grade, all of them possible, with its share of the count.
    fn orders(&self) -> Result<Vec<(Generator, u64)>, Error> {
        let names = self.grade.iter().flat_map(|names| names.split(','));
        let grades: Vec<Grade> =
            names.map(str::parse).collect::<Result<_, _>>().map_err(Error::option)?;
        let mut orders = self.generator()?.shared_among(&grades, self.count.unwrap_or(1) as u64);
        for (order, _) in &mut orders {
            order.effort = self.effort.unwrap_or(order.usual_effort());
            order.check().map_err(|it| Error::option(format_args!("no puzzle can pass: {it}")))?;
        }
        Ok(orders)
    }
}

impl Call for GenerateRequest {
    type Output = Vec<Generated>;

    fn answer(self, context: Context) -> Result<Self::Output, Error> {
        let mut made = Vec::new();
        let add = |(order, share): &(Generator, u64)| fill(order, *share, &mut made, context.meter);
        match self.orders()?.iter().try_for_each(add) {
            Err(error) if error.kind != Kind::GaveUp || made.is_empty() => Err(error),
            _ => Ok(made),
        }
    }
}

/// Adds so many results of `order` to those `made`.
fn fill(
    order: &Generator,
    mut missing: u64,
    made: &mut Vec<Generated>,
    meter: &Meter,
) -> Result<(), Error> {
    let mut run = Run::new(order).map_err(Error::option)?;
    while missing > 0 {
        for task in run.round() {
            let results = run.add(task.attempt_under(meter)?);
            for result in results.map_err(|it| Error::new(Kind::GaveUp, it))? {
                made.push(Generated::by(order, &result).map_err(Error::input)?);
                missing -= 1;
                if missing == 0 {
                    return Ok(());
                }
            }
        }
    }
    Ok(())
}

impl Call for DisguiseRequest {
    /// A library line, which keeps givens, entries and candidates.
    type Output = String;

    fn answer(self, _: Context) -> Result<String, Error> {
        Ok(Layout::Library.print(&disguise(&self.puzzle.grid()?, self.seed)))
    }
}
