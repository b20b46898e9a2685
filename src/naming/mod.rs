//! Reads the name that players know off a finished proof.

mod brackets;
mod chains;
mod rules;

use crate::board::{Grid, Houses};
use crate::catalog::Technique;
use crate::proof::{Chain, Count, Node, Proof, Rule};

pub(crate) fn technique(grid: &Grid, proof: &Proof) -> Technique {
    match proof {
        _ if proof.net_depth() > 1 => Technique::NestedNet,
        Proof::Net(_) => Technique::Net,
        Proof::Rule(rule) => rules::technique(grid, rule),
        Proof::Chain(chain) if chain.brackets().next().is_some() => {
            brackets::technique(proof, chain)
        }
        Proof::Chain(chain) => match finned_fish(grid, chain) {
            Some(fish) => rules::technique(grid, &fish),
            None => chains::technique(chain),
        },
    }
}

/// The technique's title, with what players add to it: "Grouped", "Finned", a fish's size.
pub(crate) fn title(grid: &Grid, proof: &Proof, technique: Technique) -> String {
    let full = match proof {
        Proof::Rule(rule) => rules::title(grid, rule, technique),
        Proof::Chain(chain) => {
            brackets::title(chain, technique).or_else(|| chains::title(chain, technique))
        }
        Proof::Net(_) => None,
    };
    full.unwrap_or_else(|| technique.title().to_owned())
}

/// A chain of just a fish and its fins in one box, as the finned fish that players call it.
fn finned_fish(grid: &Grid, chain: &Chain) -> Option<Rule> {
    let [_] = chain.links[..] else { return None };
    chain.premises().find_map(|premise| {
        let Node::Fish { digit, bases, covers } = premise.node else { return None };
        let fins = (grid.places(digit) & bases.cells()) - covers.cells();
        let fin_box =
            (fins.common_houses() & Houses::BOXES).only().filter(|_| premise.plus.is_empty())?;
        Some(Rule::Count(Count::fish(digit, bases, covers.with(fin_box))))
    })
}
