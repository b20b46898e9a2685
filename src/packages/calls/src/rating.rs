//! Rating a puzzle.

use eureka_sudoku::report::{Rate, Rater};

use crate::call::{Call, Context, requests};
use crate::error::Error;
use crate::options::{Names, Search};
use crate::position::Position;

requests! {
    /// Rates a puzzle.
    pub struct RateRequest {
        puzzle: Position,
        /// The scales to compute: `se` (the default), `te`, `b`, `bxb` and `time`.
        scale: Option<Names>,
        /// Also report our own solving path in brief.
        path: Option<bool>,
        /// Also report the steps by which the scale reaches its rating.
        trace: Option<bool>,
        /// The work that the rating may take. Past it, only `at_least` is known.
        work_limit: Option<u64>,
        #[serde(flatten)]
        search: Search,
    }
}

impl Call for RateRequest {
    type Output = Rate;

    fn answer(self, context: Context) -> Result<Rate, Error> {
        let mut rater = Rater::default();
        if let Some(names) = self.scale {
            let list = match names {
                Names::Joined(list) => list,
                Names::Listed(names) => names.join(","),
            };
            let scale = |name: &str| {
                name.parse().map_err(|cause| Error::option(format_args!("{name:?}: {cause}")))
            };
            rater.scales = list.split(',').map(scale).collect::<Result<_, _>>()?;
        }
        (rater.path, rater.trace) = (self.path == Some(true), self.trace == Some(true));
        rater.solver = self.search.solver()?;
        rater.work_limit = self.work_limit.unwrap_or(rater.work_limit);
        Ok(rater.rate_under(&self.puzzle.grid()?, context.meter)?)
    }
}
