//! How far a puzzle is from passing a filter, and what it cost to find out.

use itertools::Itertools;

use super::Generator;
use crate::board::Grid;
use crate::catalog::{Family, Technique, TechniqueSet};
use crate::filter::Filter;
use crate::pipeline::Solver;
use crate::se::{self, Score};
use crate::step::Step;

/// From this rating up, puzzles are rare enough to be sought by their hardness.
const RARE_RATING: Score = Score::from_tenths(75);
/// The same for techniques.
const RARE_TECHNIQUE: Technique = Technique::AlsXz;

// Costs, in nominal microseconds.
const LEAST_COST: u64 = 20;
const BASIC_WALK_COST: u64 = 100;
const RATER_WORK_PER_MICROSECOND: u64 = 50;
/// A step costs about as much as the stages that failed before it: so much, from each technique up.
const STEP_COSTS: [(Technique, u64); 5] = [
    (Technique::Net, 50_000),
    (Technique::FrankenFish, 10_000),
    (Technique::AlsXz, 1_500),
    (Technique::Skyscraper, 150),
    (Technique::FullHouse, 2),
];

/// How far a puzzle is from passing. Each field outweighs those after it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    /// From the range of ratings, in tenths.
    rating: u8,
    /// The wanted techniques that the path lacks.
    missing: usize,
    /// Those of them that would not apply even if nothing but basic steps came first.
    out_of_sight: usize,
    /// By how many places in the list of techniques the path's hardest step is too easy.
    too_easy: usize,
    /// The cells still empty at the first step that is too hard, or where the steps run out.
    unsolved: usize,
}

#[derive(Default)]
pub struct Verdict {
    pub passes: bool,
    pub distance: Distance,
    /// Whether only a much harder puzzle than a random one can pass, and this one is too easy.
    pub needs_hardening: bool,
    /// In nominal microseconds, and never 0.
    pub cost: u64,
}

/// Whether most random puzzles are too easy for `filter`.
pub fn seeks_hard_puzzles(filter: &Filter) -> bool {
    filter.min >= Some(RARE_RATING) || least_technique(filter) >= Some(RARE_TECHNIQUE)
}

/// Judges `puzzle`, and spends no more than about `allowance` on its rating.
pub fn judge(puzzle: &Grid, order: &Generator, allowance: u64) -> Verdict {
    let Generator { filter, solver, .. } = order;
    let mut verdict = Verdict { passes: true, cost: LEAST_COST, ..Verdict::default() };
    if filter.min.is_some() || filter.max.is_some() {
        verdict.judge_rating(puzzle, filter, allowance);
    }
    if verdict.passes && (filter.needs_path() || solver.is_some()) {
        let solver = solver.map_or_else(Solver::new, |solver| solver.without(Technique::Guess));
        verdict.judge_path(puzzle, filter, solver);
    }
    verdict.needs_hardening &= seeks_hard_puzzles(filter);
    verdict
}

impl Verdict {
    fn judge_rating(&mut self, puzzle: &Grid, filter: &Filter, allowance: u64) {
        let mut limits = filter.limits().work(allowance.saturating_mul(RATER_WORK_PER_MICROSECOND));
        if let (Some(min), None) = (filter.min, filter.max) {
            // It is enough to know that the rating reaches the minimum.
            limits = limits.ceiling(Score::from_tenths(min.tenths().saturating_sub(1)));
        }
        let mut path = se::Path::new(puzzle, limits);
        path.by_ref().for_each(drop);
        self.cost += path.work_done() / RATER_WORK_PER_MICROSECOND;

        let rating = path.finish();
        let too_low = filter.min.map_or(0, |min| min.tenths().saturating_sub(rating.er.tenths()));
        let too_high = filter.max.map_or(0, |max| rating.er.tenths().saturating_sub(max.tenths()));
        self.passes = filter.accepts_rating(&rating);
        self.distance.rating = too_low + too_high;
        self.needs_hardening = too_low > 0;
    }

    fn judge_path(&mut self, puzzle: &Grid, filter: &Filter, solver: Solver) {
        let ceiling = filter.hardest.and_then(|set| members(set).last());
        let allowed = |step: &Step| ceiling.is_none_or(|ceiling| step.technique() <= ceiling);
        let steps = solver.walk(puzzle).take_while_inclusive(allowed).collect_vec();
        self.cost += steps.iter().map(step_cost).sum::<u64>();

        let used: TechniqueSet = steps.iter().map(Step::technique).collect();
        let missing = wanted(filter).filter(|&set| !set.intersects(used)).collect_vec();
        let place = |technique: Option<Technique>| technique.map_or(0, |found| found as usize);
        let too_easy = place(least_technique(filter)).saturating_sub(place(members(used).last()));
        self.distance.missing = missing.len();
        self.distance.out_of_sight = missing.iter().filter(|&&set| !self.sees(puzzle, set)).count();
        self.distance.too_easy = too_easy;
        if missing.is_empty() {
            let end = steps.last().map_or(*puzzle, Step::result);
            self.distance.unsolved =
                end.empty_cells().len() + usize::from(!steps.iter().all(allowed));
        }
        self.needs_hardening = too_easy > 0;
        self.passes =
            self.distance == Distance::default() && filter.accepts_path(&solver.explain(puzzle));
    }

    /// Whether one of `techniques` applies once the basic steps run out. Its pattern is then in the
    /// puzzle, and an exchange of clues may take away the easier step that hides it.
    fn sees(&mut self, puzzle: &Grid, techniques: TechniqueSet) -> bool {
        // The general techniques apply nearly everywhere, and take long to look for.
        if members(techniques).any(|technique| technique >= RARE_TECHNIQUE) {
            return false;
        }
        let basics = TechniqueSet::from(Family::Singles) | Family::LockedSets.into();
        let walk = Solver::new().only(basics | techniques).walk(puzzle);
        self.cost += BASIC_WALK_COST;
        walk.map(|step| step.technique()).any(|technique| techniques.contains(technique))
    }
}

/// The path must reach this technique, or a harder one.
fn least_technique(filter: &Filter) -> Option<Technique> {
    wanted(filter).filter_map(|set| members(set).next()).max()
}

/// The path needs a step from each of these.
fn wanted(filter: &Filter) -> impl Iterator<Item = TechniqueSet> {
    filter.uses.iter().copied().chain(filter.hardest)
}

/// From the easiest up.
fn members(set: TechniqueSet) -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(move |&technique| set.contains(technique))
}

fn step_cost(step: &Step) -> u64 {
    STEP_COSTS.iter().find(|&&(from, _)| step.technique() >= from).map_or(0, |&(_, cost)| cost)
}
