//! Nets, in lines numbered as they are in notation.

use super::phrases::{all_of, cannot_be, is, plural, sentence, slots};
use super::{chain, rule};
use crate::board::{Cands, Slots};
use crate::notation::print::Scene;
use crate::notation::print::{Line, Outcome, lines};
use crate::proof::{Net, Proof, Rule};

pub fn tell(scene: Scene, net: &Net) -> String {
    let lines = lines(scene.live, net);
    let mut text = format!("Suppose that {}.", is(net.suppose));
    for line in &lines {
        let cited = line.cites.iter().map(|&at| &lines[at].number);
        let mut told = tell_line(scene.shown, line);
        if !line.cites.is_empty()
            && let Some(initial) = told.get_mut(..1)
        {
            initial.make_ascii_lowercase();
            told = format!("From {} {}: {told}", plural(line.cites.len(), "line"), all_of(cited));
        }
        text += &format!("\n{}{}. {told}", "  ".repeat(line.depth), line.number);
    }
    text + &format!("\nSo {}.", cannot_be(Cands::single(net.suppose)))
}

fn tell_line(shown: Cands, line: &Line) -> String {
    let scene = Scene { shown, live: line.live };
    match (line.proof, line.outcome) {
        (Proof::Net(inner), _) => {
            let refuted = cannot_be(Cands::single(inner.suppose));
            format!("{refuted}. For suppose that {}:", is(inner.suppose))
        }
        (Proof::Chain(chain), Outcome::Removes(removed)) if chain.ring => {
            chain::tell(scene, chain, removed).replace('\n', " ")
        }
        (Proof::Chain(chain), outcome) => {
            let ending = match outcome {
                Outcome::Places(_) => String::new(),
                Outcome::Removes(removed) if removed.is_empty() => String::new(),
                Outcome::Removes(removed) => format!(" So {}.", cannot_be(removed)),
                Outcome::Refutes(_) => " But that is ruled out already: a contradiction.".into(),
            };
            chain::follow(scene, chain) + &ending
        }
        (Proof::Rule(Rule::Confine(slot)), Outcome::Places(cand)) => {
            sentence(rule::only_option(*slot, cand))
        }
        (Proof::Rule(it), Outcome::Refutes(_)) => impossible(it.truths()),
        (Proof::Rule(it), Outcome::Removes(removed)) => rule::tell(scene, it, removed),
        (Proof::Rule(it), Outcome::Places(_)) => rule::tell(scene, it, Cands::NONE),
    }
}

fn impossible(truths: Slots) -> String {
    format!(
        "No room is left for {}: a contradiction.",
        match slots(truths) {
            named if truths.len() == 1 && !named.starts_with("the") =>
                format!("a digit in {named}"),
            named => named,
        }
    )
}
