//! The positions and puzzles of `tests/data/examples.txt`.

use std::fs::File;
use std::sync::LazyLock;

use eureka_sudoku::format::{Layout, Reader, Record};
use eureka_sudoku::{Family, Grid, Solver, Step, Technique, TechniqueSet, notation};
use itertools::Itertools;

static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| {
    let file = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/examples.txt"));
    Reader::new(file.unwrap()).map(Result::unwrap).collect()
});

/// One example of each technique, in the order of [`Technique::ALL`].
pub static EXAMPLES: LazyLock<Vec<Example>> =
    LazyLock::new(|| Technique::ALL.iter().copied().map(Example::of).collect());

/// The hint that a technique gives on its position when it alone is asked for; or, for a name that
/// the solver has no use for, a written step.
pub struct Example {
    pub technique: Technique,
    pub position: Grid,
    pub written: Option<&'static str>,
    step: Option<Step>,
}

impl Example {
    fn of(technique: Technique) -> Self {
        let is_own = |record: &&Record| record.label.split(':').next() == Some(technique.name());
        let Ok(Record { grid, label, .. }) = RECORDS.iter().filter(is_own).exactly_one() else {
            panic!("examples.txt must have one position for {technique}")
        };
        let written = label.split_once(": ").map(|(_, text)| text);
        // By name, as on the command line, where `aic` stands for its whole family.
        let asked: TechniqueSet = technique.name().parse().unwrap();
        let step = match written {
            Some(text) => notation::check(grid, text).ok().map(|verdict| verdict.step().clone()),
            None => Solver::new().only(asked).hint(grid).steps().first().cloned(),
        };
        Self { technique, position: *grid, written, step }
    }

    pub fn step(&self) -> &Step {
        let step = self.step.as_ref();
        step.unwrap_or_else(|| panic!("{} does not fire on its position", self.technique))
    }

    /// The arguments with which the command shows it.
    pub fn arguments(&self) -> Vec<String> {
        let line = Layout::Library.print(&self.position);
        match self.written {
            Some(text) => vec!["check".into(), line, text.into()],
            None => vec!["hint".into(), "--techniques".into(), self.technique.to_string(), line],
        }
    }
}

fn labelled(label: String) -> impl Iterator<Item = &'static Grid> {
    RECORDS.iter().filter(move |record| record.label == label).map(|record| &record.grid)
}

/// Every family, plainest first.
pub fn families() -> impl Iterator<Item = Family> {
    Technique::ALL.iter().map(|technique| technique.family()).sorted().dedup()
}

pub fn examples_of(family: Family) -> impl Iterator<Item = &'static Example> {
    EXAMPLES.iter().filter(move |example| example.technique.family() == family)
}

/// The whole puzzles whose paths are expected to have a step of `family`.
pub fn puzzles_using(family: Family) -> impl Iterator<Item = &'static Grid> {
    labelled(format!("uses {family}"))
}
