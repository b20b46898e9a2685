//! Making puzzles.

use eureka_sudoku::generate::{Generator, Symmetry};
use eureka_sudoku::report::Generated;
use eureka_sudoku::se::Score;

use crate::call::{Call, Context, choices, requests};
use crate::error::{Error, Kind};
use crate::options::{Names, Search};

requests! {
    /// Makes puzzles.
    pub struct GenerateRequest {
        /// How many to make. By default, one.
        count: Option<usize>,
        /// The same seed and options give the same puzzles, here and in the command.
        seed: u64,
        symmetry: Option<ClueSymmetry>,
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
        generator.effort = self.effort.unwrap_or(generator.effort);
        Ok(generator)
    }
}

impl Call for GenerateRequest {
    type Output = Vec<Generated>;

    fn answer(self, context: Context) -> Result<Self::Output, Error> {
        let (generator, count) = (self.generator()?, self.count.unwrap_or(1));
        let (mut tally, mut puzzles, mut number) = (generator.tally(), Vec::new(), 0);
        while puzzles.len() < count {
            let attempt = generator.attempt_under(number, context.meter)?;
            puzzles.extend(tally.add(attempt).map_err(|it| Error::new(Kind::GaveUp, it))?);
            number += 1;
        }
        puzzles.iter().take(count).map(|it| Generated::of(it).map_err(Error::input)).collect()
    }
}
