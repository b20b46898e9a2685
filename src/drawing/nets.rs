//! The lines of a net, each with its result.

use super::data::{PartKind, Role};
use super::draft::Draft;
use crate::board::Cands;
use crate::outline::{Outcome, Piece, Scene, lines};
use crate::proof::{Derivation, Proof};

impl Draft {
    pub fn net(&mut self, scene: Scene, net: &Derivation, part: usize) {
        self.supposition(net, part);
        let (mut nets, mut parts) = (vec![part], Vec::new());
        for line in lines(net) {
            nets.truncate(line.depth + 1);
            let derivation = line.derivation;
            let part =
                self.part(PartKind::Line, nets[line.depth], Piece::Argument(derivation.proof));
            self.label(part, line.number);
            self.drawing.parts[part].cites = line.cites.iter().map(|&at| parts[at]).collect();
            parts.push(part);
            if let Some(refuted) = derivation.supposition() {
                self.supposition(derivation, part);
                self.mark(Cands::single(refuted), Role::Excluded, part);
                nets.push(part);
            } else {
                let scene = Scene { live: derivation.before & scene.shown, ..scene };
                self.deduction(scene, derivation, line.outcome, part);
            }
        }
    }

    fn deduction(&mut self, scene: Scene, line: &Derivation, outcome: Outcome, part: usize) {
        let first = self.drawing.marks.len();
        let target = if let Outcome::Removes(removed) = outcome { removed } else { Cands::NONE };
        self.argument(scene, line, target, part);
        let (cands, role) = match outcome {
            Outcome::Places(cand) => (Cands::single(cand), Role::Forced),
            Outcome::Removes(removed) => (removed, Role::Excluded),
            Outcome::Refutes(_) => {
                let held = self.drawing.marks[first..].iter().filter(|it| it.role == Role::True);
                let ends = if matches!(line.proof, Proof::Chain(_)) { 1 } else { usize::MAX };
                let held = held.rev().take(ends).flat_map(|mark| mark.candidates.iter().copied());
                (held.collect(), Role::Impossible)
            }
        };
        self.mark(cands & scene.shown, role, part);
    }

    fn supposition(&mut self, net: &Derivation, parent: usize) {
        let part = self.part(PartKind::Supposition, parent, Piece::Supposition(net.proof));
        self.mark(net.supposition().into_iter().collect(), Role::Supposed, part);
    }
}
