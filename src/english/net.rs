//! Nets, in lines numbered as they are in notation.

use super::phrases::{all_of, cannot_be, is, plural, room_for, sentence};
use super::single::only_option;
use super::{chain, rule};
use crate::board::Cands;
use crate::outline::{Line, Outcome, Piece, Scene, Written, lines};
use crate::proof::{Derivation, Proof, Rule};

pub fn tell(scene: Scene, net: &Derivation) -> Written {
    let Some(suppose) = net.supposition() else { return Written::default() };
    let opening = format!("Suppose that {}.", is(suppose));
    let (mut out, lines) = (Written::telling(Piece::Supposition(net.proof), &opening), lines(net));
    for line in &lines {
        out.push(&format!("\n{}{}. ", "  ".repeat(line.depth), line.number));
        let mut told = tell_line(scene.at(line.derivation), line);
        if !line.cites.is_empty()
            && let Some(initial) = told.text.get_mut(..1)
        {
            initial.make_ascii_lowercase();
            let cited = all_of(line.cites.iter().map(|&at| &lines[at].number));
            out.push(&format!("From {} {cited}: ", plural(line.cites.len(), "line")));
        }
        out.tell(Piece::Argument(line.derivation.proof), |out| out.append(told));
    }
    let refuted = Cands::single(suppose);
    let ending = format!("So {}.", cannot_be(refuted));
    out.then("\n", Written::telling(Piece::Conclusion(net.proof, refuted), &ending))
}

fn tell_line(scene: Scene, line: &Line) -> Written {
    let derivation = line.derivation;
    match (derivation.proof, line.outcome) {
        (Proof::Net(inner), _) => {
            let supposition = format!("For suppose that {}:", is(inner.suppose));
            Written::from(format!("{}.", cannot_be(Cands::single(inner.suppose))))
                .then(" ", Written::telling(Piece::Supposition(derivation.proof), &supposition))
        }
        (Proof::Chain(chain), Outcome::Removes(removed)) if chain.ring => {
            chain::tell(scene, derivation, removed).on_one_line()
        }
        (Proof::Chain(_), outcome) => {
            let ending = match outcome {
                Outcome::Places(_) => String::new(),
                Outcome::Removes(removed) if removed.is_empty() => String::new(),
                Outcome::Removes(removed) => format!("So {}.", cannot_be(removed)),
                Outcome::Refutes(_) => "But that is ruled out already: a contradiction.".into(),
            };
            chain::follow(scene, derivation).then(" ", ending)
        }
        (Proof::Rule(Rule::Confine(slot)), Outcome::Places(cand)) => {
            sentence(only_option(*slot, cand)).into()
        }
        (Proof::Rule(it), Outcome::Refutes(_)) => {
            format!("No room is left for {}: a contradiction.", room_for(it.truths())).into()
        }
        (Proof::Rule(_), Outcome::Removes(removed)) => rule::tell(derivation, removed),
        (Proof::Rule(_), Outcome::Places(_)) => rule::tell(derivation, Cands::NONE),
    }
}
