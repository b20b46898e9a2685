//! Reads the name that players know off a finished proof.

mod brackets;
mod chains;
mod rules;

use crate::board::Grid;
use crate::catalog::Technique;
use crate::proof::Proof;

pub(crate) fn technique(grid: &Grid, proof: &Proof) -> Technique {
    match proof {
        _ if proof.net_depth() > 1 => Technique::NestedNet,
        Proof::Net(_) => Technique::Net,
        Proof::Rule(rule) => rules::technique(grid, rule),
        Proof::Chain(chain) if chain.brackets().next().is_some() => {
            brackets::technique(proof, chain)
        }
        Proof::Chain(chain) => chains::technique(chain),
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
