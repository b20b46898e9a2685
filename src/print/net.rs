//! Nets as numbered lines.

use itertools::Itertools;

use super::chain::headed;
use super::names;
use crate::board::Cands;
use crate::outline::{Line, Outcome, Piece, Scene, Written, lines};
use crate::proof::Derivation;

pub(super) fn write(out: &mut Written, scene: Scene, net: &Derivation) {
    supposition(out, net);
    let lines = lines(net);
    for line in &lines {
        out.push(&format!("\n{}{}. ", "  ".repeat(line.depth), line.number));
        out.tell(Piece::Argument(line.derivation.proof), |out| {
            match line.derivation.supposition() {
                Some(_) => supposition(out, line.derivation),
                None => deduction(out, scene.at(line.derivation), line),
            }
        });
        if !line.cites.is_empty() {
            let numbers = line.cites.iter().map(|&at| &lines[at].number).join(", ");
            out.push(&format!(" (by {numbers})"));
        }
    }
}

fn supposition(out: &mut Written, net: &Derivation) {
    let Some(cand) = net.supposition() else { return };
    out.tell(Piece::Supposition(net.proof), |out| {
        out.push("Suppose ");
        out.term(&cand.to_string(), Cands::single(cand));
    });
    out.push(":");
}

fn deduction(out: &mut Written, scene: Scene, line: &Line) {
    let (text, cands) = match line.outcome {
        Outcome::Places(cand) => (names::placement(cand), Cands::single(cand)),
        Outcome::Removes(cands) => (names::removals(cands), cands),
        Outcome::Refutes(_) if line.depth == 0 => ("contradiction".to_owned(), Cands::NONE),
        Outcome::Refutes(cand) => {
            let cands = Cands::single(cand);
            (format!("contradiction, so {}", names::removals(cands)), cands)
        }
    };
    headed(out, scene, line.derivation.proof, cands);
    if !text.is_empty() {
        out.push(" => ");
        out.term(&text, cands);
    }
}
