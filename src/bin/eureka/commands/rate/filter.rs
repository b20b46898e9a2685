//! The options by which a setter chooses puzzles.

use anyhow::{Result, ensure};
use eureka_sudoku::se::Score;
use eureka_sudoku::{Filter, TechniqueSet};

#[derive(clap::Args)]
pub struct FilterArgs {
    /// Only puzzles rated R or more
    #[arg(long, value_name = "R")]
    min: Option<Score>,

    /// Only puzzles rated R or less
    #[arg(long, value_name = "R")]
    max: Option<Score>,

    /// Only puzzles whose path has a step of this technique or family (any of a list; repeat the
    /// option to ask for several)
    #[arg(long, value_name = "T")]
    uses: Vec<TechniqueSet>,

    /// Only puzzles whose path's hardest step is of this technique or family (any of a list)
    #[arg(long, value_name = "T")]
    hardest: Option<TechniqueSet>,
}

impl FilterArgs {
    pub fn filter(&self) -> Result<Filter> {
        if let (Some(min), Some(max)) = (self.min, self.max) {
            ensure!(min <= max, "--min {min} is above --max {max}, so no puzzle can pass");
        }
        let mut filter = Filter::default();
        (filter.min, filter.max, filter.hardest) = (self.min, self.max, self.hardest);
        filter.uses.clone_from(&self.uses);
        Ok(filter)
    }
}
