//! What is found out about one puzzle.

use std::collections::BTreeMap;

use eureka_sudoku::render::Diagnosis;
use eureka_sudoku::se::{self, Rating, Score};
use eureka_sudoku::{Filter, Grid, Path, Solver, Technique, backtrack};

pub struct Judge {
    pub filter: Filter,
    pub solver: Solver,
    pub work_limit: u64,
    /// Whether our own path is to be shown.
    pub path: bool,
    /// Whether the scale's path is.
    pub trace: bool,
}

pub struct Verdict {
    pub status: Status,
    /// Whether the filter lets it through.
    pub passes: bool,
    pub path: Option<PathView>,
    pub trace: Vec<String>,
}

impl Verdict {
    pub const BLANK: Self =
        Self { status: Status::Damaged, passes: false, path: None, trace: Vec::new() };
}

pub enum Status {
    Unique(Rating),
    /// With the reason why.
    None(Option<Diagnosis>),
    Multiple,
    Damaged,
}

/// Our own path, in brief.
pub struct PathView {
    /// The hardest technique, and the truths of its longest step.
    pub hardest: Option<(Technique, usize)>,
    pub counts: BTreeMap<Technique, u64>,
}

impl Judge {
    pub fn judge(&self, grid: &Grid) -> Verdict {
        match backtrack::count(grid, 2) {
            0 => self.unrated(Status::None(Diagnosis::of(grid))),
            1 => self.rated(grid),
            _ => self.unrated(Status::Multiple),
        }
    }

    pub fn damaged(&self) -> Verdict {
        self.unrated(Status::Damaged)
    }

    /// The lower bound of a puzzle that was left out only because its rating is unfinished.
    pub fn undecided(&self, verdict: &Verdict) -> Option<Score> {
        let rating = verdict.status.rating()?;
        let may_pass = !rating.exact && self.filter.max.is_none_or(|max| rating.er <= max);
        (may_pass && !self.filter.accepts_rating(&rating)).then_some(rating.er)
    }

    fn unrated(&self, status: Status) -> Verdict {
        Verdict { status, passes: self.filter == Filter::default(), ..Verdict::BLANK }
    }

    fn rated(&self, grid: &Grid) -> Verdict {
        let mut steps = se::Path::new(grid, self.filter.limits().work(self.work_limit));
        let mut trace = Vec::new();
        if self.trace {
            trace.extend(steps.by_ref().map(|step| step.to_string()));
        }
        let rating = steps.finish();
        let in_range = self.filter.accepts_rating(&rating);
        let wants_path = in_range && (self.path || self.filter.needs_path());
        let path = wants_path.then(|| self.solver.explain(grid));
        Verdict {
            status: Status::Unique(rating),
            passes: in_range && path.as_ref().is_none_or(|path| self.filter.accepts_path(path)),
            path: path.as_ref().filter(|_| self.path).map(PathView::of),
            trace,
        }
    }
}

impl Status {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::None(_) => "none",
            Self::Multiple => "multiple",
            Self::Damaged => "damaged",
        }
    }

    pub fn rating(&self) -> Option<Rating> {
        if let Self::Unique(rating) = self { Some(*rating) } else { None }
    }

    /// Why there is no exact rating.
    pub fn reason(&self) -> Option<String> {
        Some(match self {
            Self::Unique(rating) if rating.exact => return None,
            Self::Unique(_) => "the work limit was reached".to_owned(),
            Self::None(diagnosis) => diagnosis.as_ref()?.to_string(),
            Self::Multiple => "several solutions".to_owned(),
            Self::Damaged => "not readable".to_owned(),
        })
    }
}

impl PathView {
    fn of(path: &Path) -> Self {
        let mut counts = BTreeMap::new();
        path.steps().iter().for_each(|step| *counts.entry(step.technique()).or_default() += 1);
        Self { hardest: path.hardest().map(|step| (step.technique(), step.truths())), counts }
    }
}
