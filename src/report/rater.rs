//! Finds out what `rate` reports.

use super::rate::{PathBrief, Rate, RateStatus};
use crate::board::Grid;
use crate::filter::Filter;
use crate::meter::{Cancelled, Meter};
use crate::pipeline::Solver;
use crate::render::Diagnosis;
use crate::se::{self, Limits, Unrated};

/// The options of a rating. The default rates, and does nothing else.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rater {
    /// What a puzzle must meet to pass. The rating stops once it is above the filter's `max`.
    pub filter: Filter,
    /// It finds our own path, for the filter and for `path`. It never changes a rating.
    pub solver: Solver,
    /// The work that one rating may take, as for [`Limits::work`].
    pub work_limit: u64,
    /// Whether to report our own path in brief.
    pub path: bool,
    /// Whether to report the steps by which the scale reaches the rating.
    pub trace: bool,
}

impl Default for Rater {
    fn default() -> Self {
        let (filter, solver) = Default::default();
        Self { filter, solver, work_limit: Limits::DEFAULT_WORK, path: false, trace: false }
    }
}

impl Rater {
    /// Rates `puzzle` if it has one solution, and otherwise says why not.
    pub fn rate(&self, puzzle: &Grid) -> Rate {
        Meter::run(|meter| self.rate_under(puzzle, meter))
    }

    /// As [`Self::rate`], under a meter whose hook may cancel it.
    pub fn rate_under(&self, puzzle: &Grid, meter: &Meter) -> Result<Rate, Cancelled> {
        let status = match se::ensure_unique(puzzle) {
            Ok(()) => return self.rated(puzzle, meter),
            Err(Unrated::NoSolution(_)) => RateStatus::None(Diagnosis::of(puzzle)),
            Err(Unrated::SeveralSolutions) => RateStatus::Multiple,
        };
        Ok(self.blank(Some(*puzzle), status))
    }

    /// The report that keeps the place of a puzzle that could not be read.
    pub fn damaged(&self) -> Rate {
        self.blank(None, RateStatus::Damaged)
    }

    fn blank(&self, puzzle: Option<Grid>, status: RateStatus) -> Rate {
        Rate {
            puzzle,
            status,
            passes: self.filter == Filter::default(),
            undecided: false,
            path: None,
            trace: self.trace.then(Vec::new),
            has_path_field: self.path,
        }
    }

    fn rated(&self, puzzle: &Grid, meter: &Meter) -> Result<Rate, Cancelled> {
        let filter = &self.filter;
        let mut steps = se::Path::new(puzzle, filter.limits().work(self.work_limit));
        let mut trace = self.trace.then(Vec::new);
        while let Some(trace) = &mut trace
            && let Some(step) = steps.next_under(meter)?
        {
            trace.push(step.to_string());
        }
        let rating = steps.finish_under(meter)?;
        let in_range = filter.accepts_rating(&rating);
        let may_be_in_range = !rating.exact && filter.max.is_none_or(|max| rating.er <= max);
        let wants_path = in_range && (self.path || filter.needs_path());
        let path = wants_path.then(|| self.solver.explain_under(puzzle, meter)).transpose()?;
        Ok(Rate {
            passes: in_range && path.as_ref().is_none_or(|path| filter.accepts_path(path)),
            undecided: may_be_in_range && !in_range,
            path: path.as_ref().filter(|_| self.path).map(PathBrief::of),
            trace,
            ..self.blank(Some(*puzzle), RateStatus::Unique(rating))
        })
    }
}
