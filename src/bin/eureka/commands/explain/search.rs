//! The options that say what a search for steps may use.

use eureka_sudoku::{Solver, TechniqueSet};

#[derive(clap::Args)]
pub struct SearchArgs {
    /// Allow only these techniques or families; `eureka techniques` lists them
    #[arg(long, value_name = "LIST")]
    techniques: Vec<TechniqueSet>,

    /// Forbid these techniques or families
    #[arg(long, value_name = "LIST")]
    without: Vec<TechniqueSet>,

    /// The work that one puzzle may spend on nets; past it, the solver guesses
    #[arg(long, value_name = "N", default_value_t = Solver::DEFAULT_BUDGET)]
    budget: u64,

    /// How deep the brackets of an Almost-AIC or a Blossom Loop may nest
    #[arg(long, value_name = "DEPTH", default_value_t = 3, value_parser = clap::value_parser!(u8).range(0..=3))]
    brackets: u8,
}

impl SearchArgs {
    pub fn solver(&self) -> Solver {
        let union = |sets: &[TechniqueSet]| sets.iter().copied().reduce(|all, set| all | set);
        Solver::new()
            .only(union(&self.techniques).unwrap_or(TechniqueSet::ALL))
            .without(union(&self.without).unwrap_or_default())
            .budget(self.budget)
            .brackets(self.brackets.into())
    }
}
