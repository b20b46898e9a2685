//! One step of an explanation.

use std::fmt;

use itertools::Itertools;

use crate::basics::Finish;
use crate::board::{Cand, Cands, Cell, Digit, Grid, Slot, Slots};
use crate::catalog::{Family, Technique};
use crate::drawing::{self, Drawing};
use crate::outline::Written;
use crate::proof::{Checked, Derivation, Proof, Rule};
use crate::{cost, english, naming, print};

/// A deduction that the checker has passed, or a guess, with the position that it is made in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    position: Grid,
    technique: Technique,
    basis: Basis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "the small variant is the rare one")]
enum Basis {
    Proved(Checked),
    Guessed(Cand),
}

impl Step {
    pub(crate) fn proved(position: &Grid, checked: Checked) -> Self {
        let technique = naming::technique(position, checked.proof());
        Self { position: *position, technique, basis: Basis::Proved(checked) }
    }

    pub(crate) fn guess(position: &Grid, cand: Cand) -> Self {
        Self { position: *position, technique: Technique::Guess, basis: Basis::Guessed(cand) }
    }

    /// The position before the step.
    pub fn position(&self) -> &Grid {
        &self.position
    }

    /// The position after the step.
    pub fn result(&self) -> Grid {
        let mut grid = self.position;
        grid.eliminate(self.removed());
        if let Some(cand) = self.placement() {
            grid.fill(cand);
        }
        grid
    }

    /// The technique.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// Its full name as players write it, such as "Grouped W-Wing".
    pub fn title(&self) -> String {
        match self.proof() {
            Some(proof) => naming::title(&self.position, proof, self.technique),
            None => self.technique.title().to_owned(),
        }
    }

    /// The digit that it places, which also clears that cell and its peers.
    pub fn placement(&self) -> Option<Cand> {
        match &self.basis {
            Basis::Proved(checked) => checked.placed(),
            Basis::Guessed(cand) => Some(*cand),
        }
    }

    /// The candidates that it removes, in reading order.
    pub fn eliminations(&self) -> impl Iterator<Item = Cand> + use<> {
        self.removed().iter().sorted()
    }

    /// How many cells and digit-in-house sets its proof needs to be filled.
    pub fn truths(&self) -> usize {
        self.truth_slots().len()
    }

    /// What it costs a reader, the measure by which steps are chosen: about one for each truth.
    ///
    /// A pattern that is known at sight, such as a BUG+1 or a rectangle, costs less than its truths.
    /// A bracket or a net costs more. A guess has nothing to read, and costs 0.
    pub fn cost(&self) -> usize {
        let live = self.position.live();
        self.proof()
            .map_or(0, |proof| cost::of_proof(proof, self.technique, self.truth_slots(), live))
    }

    /// The cells and digit-in-house sets that its proof needs to be filled. It needs no others.
    pub fn slots(&self) -> impl Iterator<Item = Truth> + use<> {
        self.truth_slots().iter().map(Truth)
    }

    /// How deep its brackets nest.
    pub fn brackets(&self) -> usize {
        self.proof().map_or(0, Proof::brackets)
    }

    /// 0 unless it is a net or a proof by cases; 2 for a net inside either.
    pub fn net_depth(&self) -> usize {
        self.proof().map_or(0, Proof::net_depth)
    }

    /// Whether it holds only because the puzzle has one solution.
    pub fn needs_uniqueness(&self) -> bool {
        self.proof().is_some_and(Proof::needs_uniqueness)
    }

    /// Whether only routine steps remain after this one.
    pub fn finishes(&self) -> Option<Finish> {
        Finish::of(self.result())
    }

    /// The step in Eureka notation, in ASCII. A net or a proof by cases takes several lines; all
    /// else takes one.
    ///
    /// ```
    /// use eureka_sudoku::{Grid, Solver};
    ///
    /// let puzzle: Grid =
    ///     "...91...64.68.5....2.46..7..41......2.5...4.3......25..1..48.3....3.15.77...56..."
    ///         .parse()?;
    /// let path = Solver::new().hint(&puzzle);
    /// let single = path.steps()[0].placement().ok_or("no single")?;
    /// assert_eq!(path.steps()[0].eureka(), format!("{}={}", single.cell, single.digit));
    /// assert!(path.steps()[0].text().contains("is the only place left for"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn eureka(&self) -> String {
        self.in_notation().text
    }

    /// The same as forums post a Kraken, one branch a line with `||` between, if all its branches
    /// start from one cell, one digit in a house or one pattern's guardians.
    pub fn stacked(&self) -> Option<String> {
        let derivation = (self.brackets() > 0).then(|| self.derivation())??;
        print::stacked(&derivation, self.removed())
    }

    /// The argument in plain English, link by link. Brackets and nets take several lines.
    pub fn text(&self) -> String {
        self.in_english(None).text
    }

    /// Where to look for the step, without what it proves.
    pub fn where_to_look(&self) -> String {
        match &self.basis {
            Basis::Proved(checked) => {
                english::where_to_look(checked.proof(), checked.truths(), self.is_single())
            }
            Basis::Guessed(cand) => english::where_to_guess(*cand),
        }
    }

    /// Its cells, candidates and links with their roles, tied to its notation and its English.
    pub fn drawing(&self) -> Drawing {
        let derivation = self.derivation();
        let texts = [self.in_notation(), self.in_english(derivation.as_ref())];
        let effect = (self.placement(), self.removed());
        drawing::draw(&self.position, derivation.as_ref(), effect, texts)
    }

    /// The checker's record of its proof. None for a guess.
    pub(crate) fn derivation(&self) -> Option<Derivation<'_>> {
        match &self.basis {
            Basis::Proved(checked) => Some(checked.derivation(&self.position)),
            Basis::Guessed(_) => None,
        }
    }

    fn in_notation(&self) -> Written {
        match &self.basis {
            Basis::Guessed(cand) => print::placement("Guess ", *cand),
            Basis::Proved(checked) => match checked.placed() {
                Some(cand) => print::placement("", cand),
                None => print::step(&self.position, checked, &|line| self.title_of_line(line)),
            },
        }
    }

    /// The name of a step inside one of its cases.
    fn title_of_line(&self, line: &Derivation) -> String {
        let mut grid = self.position;
        grid.eliminate(grid.open() - line.before);
        naming::title(&grid, line.proof, naming::technique(&grid, line.proof))
    }

    /// `known` saves working out the derivation again.
    fn in_english(&self, known: Option<&Derivation>) -> Written {
        let checked = match &self.basis {
            Basis::Proved(checked) => checked,
            Basis::Guessed(cand) => return english::guess(*cand).into(),
        };
        match (checked.proof(), checked.placed(), known) {
            (&Proof::Rule(Rule::Confine(slot)), Some(cand), _) => {
                english::single(&self.position, slot, cand).into()
            }
            (.., Some(derivation)) => english::step(derivation, self.technique, checked.removed()),
            _ => english::step(
                &checked.derivation(&self.position),
                self.technique,
                checked.removed(),
            ),
        }
    }

    /// Its English, with a net cut to one sentence, for where the lines stand beside it in notation.
    pub(crate) fn gist(&self) -> String {
        match self.proof() {
            Some(Proof::Net(net)) => english::gist_of_net(net.suppose),
            Some(Proof::Cases(_)) => self.derivation().iter().map(english::gist_of_cases).collect(),
            _ => self.text(),
        }
    }

    pub(crate) fn is_single(&self) -> bool {
        self.technique.family() == Family::Singles
    }

    /// Whether it is a single or a locked set: what the forums call basics.
    pub(crate) fn is_basic(&self) -> bool {
        self.technique.family() <= Family::LockedSets
    }

    /// None for a guess.
    pub(crate) fn proof(&self) -> Option<&Proof> {
        match &self.basis {
            Basis::Proved(checked) => Some(checked.proof()),
            Basis::Guessed(_) => None,
        }
    }

    pub(crate) fn truth_slots(&self) -> Slots {
        match &self.basis {
            Basis::Proved(checked) => checked.truths(),
            Basis::Guessed(_) => Slots::NONE,
        }
    }

    pub(crate) fn removed(&self) -> Cands {
        match &self.basis {
            Basis::Proved(checked) => checked.removed(),
            Basis::Guessed(_) => Cands::NONE,
        }
    }

    /// All that it takes from the position, whether it removes or places.
    pub(crate) fn cleared(&self) -> Cands {
        self.position.open() - self.result().open()
    }
}

/// A cell, or a digit in a row, column or box, which a proof needs to be filled. It prints as
/// `r4c7` or `5r4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Truth(Slot);

impl Truth {
    /// The digit, unless it is a cell.
    pub fn digit(self) -> Option<Digit> {
        if let Slot::House(digit, _) = self.0 { Some(digit) } else { None }
    }

    /// The cell, or the nine cells of the row, column or box.
    pub fn cells(self) -> impl Iterator<Item = Cell> + use<> {
        self.0.cands().cells().into_iter()
    }
}

impl fmt::Display for Truth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
