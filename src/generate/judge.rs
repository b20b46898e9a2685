//! How far a puzzle is from passing a filter.

use itertools::Itertools;

use crate::board::Grid;
use crate::catalog::{Family, Technique, TechniqueSet};
use crate::filter::Filter;
use crate::meter::{Allowance, Cancelled, Meter};
use crate::pipeline::Solver;
use crate::se::{self, Score};
use crate::search::tuning::generate::{RARE_RATING, RARE_TECHNIQUE};
use crate::search::tuning::work;
use crate::step::Step;

/// How far a puzzle is from passing. Each field outweighs those after it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    /// From the range of ratings, in tenths.
    rating: u8,
    /// The wanted techniques that the path lacks.
    missing: usize,
    /// Those of them that would not apply even if nothing but basic steps came first.
    out_of_sight: usize,
    /// By how many places in the table of difficulty the path's hardest step is too easy.
    too_easy: usize,
    /// The cells still empty at the first step that is too hard, or where the steps run out.
    unsolved: usize,
    /// Whether all that is as wanted on the easiest-first walk, but not on the lean path.
    is_needless: bool,
}

#[derive(Default)]
pub struct Verdict {
    pub passes: bool,
    pub distance: Distance,
    /// Whether only a much harder puzzle than a random one can pass, and this one is too easy.
    pub needs_hardening: bool,
}

pub struct Judge<'a> {
    pub filter: &'a Filter,
    /// If set, it must solve the puzzle without a guess.
    pub solver: Option<Solver>,
    pub meter: &'a Meter<'a>,
    /// A rating ends when this is used up.
    pub allowance: Allowance<'a>,
}

impl Judge<'_> {
    /// Whether most random puzzles are too easy for the filter.
    pub fn seeks_hard_puzzles(&self) -> bool {
        self.filter.min >= Some(Score::from_tenths(RARE_RATING))
            || self.least_difficulty() >= RARE_TECHNIQUE.difficulty()
    }

    pub fn judge(&self, puzzle: &Grid) -> Result<Verdict, Cancelled> {
        self.meter.charge(work::JUDGING)?;
        let mut verdict = Verdict { passes: true, ..Verdict::default() };
        if self.filter.min.is_some() || self.filter.max.is_some() {
            verdict = self.by_rating(puzzle)?;
        }
        if verdict.passes && (self.filter.needs_path() || self.solver.is_some()) {
            verdict = self.by_path(puzzle)?;
        }
        verdict.needs_hardening &= self.seeks_hard_puzzles();
        Ok(verdict)
    }

    fn by_rating(&self, puzzle: &Grid) -> Result<Verdict, Cancelled> {
        let filter = self.filter;
        let mut limits =
            filter.limits().work(self.allowance.left().saturating_mul(se::PER_METER_UNIT));
        if let (Some(min), None) = (filter.min, filter.max) {
            // It is enough to know that the rating reaches the minimum.
            limits = limits.ceiling(Score::from_tenths(min.tenths().saturating_sub(1)));
        }
        let rating = se::Path::new(puzzle, limits).finish_under(self.meter)?;

        let too_low = filter.min.map_or(0, |min| min.tenths().saturating_sub(rating.er.tenths()));
        let too_high = filter.max.map_or(0, |max| rating.er.tenths().saturating_sub(max.tenths()));
        Ok(Verdict {
            passes: filter.accepts_rating(&rating),
            distance: Distance { rating: too_low + too_high, ..Distance::default() },
            needs_hardening: too_low > 0,
        })
    }

    fn by_path(&self, puzzle: &Grid) -> Result<Verdict, Cancelled> {
        let solver = self.solver.map_or_else(Solver::new, |it| it.without(Technique::Guess));
        let ceiling = self.filter.hardest.and_then(|set| difficulties(set).last());
        let is_allowed = |step: &Step| ceiling.is_none_or(|it| step.technique().difficulty() <= it);
        let steps = self.steps_while(solver, puzzle, is_allowed)?;

        let used: TechniqueSet = steps.iter().map(Step::technique).collect();
        let missing = self.wanted().filter(|&set| !set.intersects(used)).collect_vec();
        let mut distance = Distance { missing: missing.len(), ..Distance::default() };
        for &set in &missing {
            distance.out_of_sight += usize::from(!self.sees(puzzle, set)?);
        }
        distance.too_easy =
            self.least_difficulty().saturating_sub(difficulties(used).last().unwrap_or(0));
        if missing.is_empty() {
            let end = steps.last().map_or(*puzzle, Step::result);
            distance.unsolved =
                end.empty_cells().len() + usize::from(!steps.iter().all(is_allowed));
        }
        distance.is_needless = distance == Distance::default()
            && !self.filter.accepts_path(&solver.explain_under(puzzle, self.meter)?);
        let passes = distance == Distance::default();
        Ok(Verdict { passes, distance, needs_hardening: distance.too_easy > 0 })
    }

    /// Whether one of `techniques` applies once the basic steps run out. Its pattern is then in the
    /// puzzle, and an exchange of clues may take away the easier step that hides it.
    fn sees(&self, puzzle: &Grid, techniques: TechniqueSet) -> Result<bool, Cancelled> {
        // The general techniques apply nearly everywhere, and take long to look for.
        if difficulties(techniques).last() >= Some(RARE_TECHNIQUE.difficulty()) {
            return Ok(false);
        }
        let basics = TechniqueSet::from(Family::Singles) | Family::LockedSets.into();
        let is_sought = |step: &Step| techniques.contains(step.technique());
        let solver = Solver::new().only(basics | techniques);
        Ok(self.steps_while(solver, puzzle, |step| !is_sought(step))?.last().is_some_and(is_sought))
    }

    /// The easiest-first walk, up to and including its first step for which `goes_on` fails.
    fn steps_while(
        &self,
        solver: Solver,
        puzzle: &Grid,
        goes_on: impl Fn(&Step) -> bool,
    ) -> Result<Vec<Step>, Cancelled> {
        let mut walk = solver.walk(puzzle);
        let steps = std::iter::from_fn(|| walk.next_under(self.meter).transpose());
        steps.take_while_inclusive(|step| step.as_ref().is_ok_and(&goes_on)).collect()
    }

    /// The path must reach a technique of this difficulty, or a harder one.
    fn least_difficulty(&self) -> usize {
        self.wanted().filter_map(|set| difficulties(set).next()).max().unwrap_or(0)
    }

    /// The path needs a step from each of these.
    fn wanted(&self) -> impl Iterator<Item = TechniqueSet> {
        self.filter.uses.iter().copied().chain(self.filter.hardest)
    }
}

/// Those of the members of `set`, from the easiest up.
fn difficulties(set: TechniqueSet) -> impl Iterator<Item = usize> {
    Technique::BY_DIFFICULTY.iter().positions(move |&technique| set.contains(technique))
}
