//! Steps in plain English, for a reader who has never seen Eureka notation.

mod chain;
mod link;
mod net;
mod node;
mod pattern;
mod phrases;
mod ring;
mod rule;

pub(super) use phrases::{all_of, any_of, counted};

use crate::board::{Cand, Cands, Slot};
use crate::notation::print::Scene;
use crate::proof::{Proof, Rule};
use crate::step::Step;

use phrases::{cannot_be, cells, is, slots};

impl Step {
    /// The argument in plain English, link by link. Brackets and nets take several lines.
    ///
    /// ```
    /// use eureka_sudoku::{Grid, Solver};
    ///
    /// let puzzle: Grid =
    ///     "...91...64.68.5....2.46..7..41......2.5...4.3......25..1..48.3....3.15.77...56..."
    ///         .parse()?;
    /// let path = Solver::new().hint(&puzzle);
    /// assert!(path.steps()[0].text().contains("is the only place left for"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn text(&self) -> String {
        let (grid, removed) = (self.position(), self.removed());
        match (self.proof(), self.placement()) {
            (Some(&Proof::Rule(Rule::Confine(slot))), Some(cand)) => rule::single(grid, slot, cand),
            (_, Some(cand)) => guess(cand),
            (Some(proof), None) => {
                let scene = Scene::of(grid.live());
                let patterns = proof.patterns().into_iter();
                let mut text: String = patterns.map(|it| pattern::tell(scene, it) + " ").collect();
                text += &match proof {
                    Proof::Rule(rule) => rule::tell(scene, rule, removed),
                    Proof::Chain(chain) => chain::tell(scene, chain, removed),
                    Proof::Net(net) => net::tell(scene, net),
                };
                text
            }
            (None, None) => String::new(),
        }
    }

    /// Where to look for the step, without what it proves.
    pub fn where_to_look(&self) -> String {
        match self.proof() {
            None => {
                let cell = self.placement().map(|cand| cand.cell).into_iter().collect();
                format!("Try the candidates of {}.", cells(cell))
            }
            Some(Proof::Net(net)) => {
                format!("Suppose that {}, and follow what it forces.", is(net.suppose))
            }
            Some(&Proof::Rule(Rule::Confine(Slot::House(digit, house)))) => {
                format!("Look at where {digit} can go in {}.", house.in_words())
            }
            Some(proof) => format!("Look at {}.", slots(proof.truths())),
        }
    }

    /// A net's English in one sentence, for where its lines stand beside it in notation.
    pub(super) fn gist(&self) -> String {
        let Some(Proof::Net(net)) = self.proof() else { return self.text() };
        let refuted = cannot_be(Cands::single(net.suppose));
        format!("If {}, the lines above end in a contradiction. So {refuted}.", is(net.suppose))
    }
}

fn guess(cand: Cand) -> String {
    format!(
        "This is a guess, not a deduction: no allowed technique finds a step within the budget. \
         Backtracking shows that {}.",
        is(cand)
    )
}
