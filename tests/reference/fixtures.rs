//! The positions and puzzles of `tests/data/examples.txt`.

use std::fs::File;
use std::sync::LazyLock;

use eureka_sudoku::format::{Layout, Reader, Record};
use eureka_sudoku::{Family, Grid, Path, Solver, Step, Technique, TechniqueSet};
use itertools::Itertools;

static RECORDS: LazyLock<Vec<Record>> = LazyLock::new(|| {
    let file = File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/examples.txt"));
    Reader::new(file.unwrap()).map(Result::unwrap).collect()
});

/// One example of each technique, in the order of [`Technique::ALL`].
pub static EXAMPLES: LazyLock<Vec<Example>> =
    LazyLock::new(|| Technique::ALL.iter().copied().map(Example::of).collect());

/// The hint that a technique gives on its position when it alone is asked for.
pub struct Example {
    pub technique: Technique,
    pub hint: Path,
}

impl Example {
    fn of(technique: Technique) -> Self {
        let Ok(position) = labelled(technique.name().to_owned()).exactly_one() else {
            panic!("examples.txt must have one position for {technique}")
        };
        // By name, as on the command line, where `aic` stands for its whole family.
        let asked: TechniqueSet = technique.name().parse().unwrap();
        Self { technique, hint: Solver::new().only(asked).hint(position) }
    }

    pub fn step(&self) -> &Step {
        let step = self.hint.steps().first();
        step.unwrap_or_else(|| panic!("{} does not fire on its position", self.technique))
    }

    /// The position as a library line.
    pub fn line(&self) -> String {
        Layout::Library.print(self.hint.puzzle())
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
