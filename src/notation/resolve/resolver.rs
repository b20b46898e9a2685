//! What is known and assumed at one place in a text.

use super::blame::refusal;
use crate::board::Cands;
use crate::meter::Meter;
use crate::notation::error::{Flaw, Resolved};
use crate::proof::{Checker, Claim, Node, Pattern};

/// One place in a text: inside some brackets and suppositions, and behind some headers.
pub(super) struct Resolver<'a, 'm> {
    /// The candidates of the position.
    pub shown: Cands,
    /// Those left at this place.
    pub live: Cands,
    pub headers: &'a [Pattern],
    pub checker: &'a mut Checker<'m>,
    pub meter: &'a Meter<'a>,
}

impl Resolver<'_, '_> {
    pub fn charge(&self, work: u64) -> Resolved<()> {
        self.meter.charge(work).map_err(|_| Flaw::exhausted())
    }

    /// Says in words why the checker refused.
    pub fn judged<T>(&self, result: Result<T, crate::proof::Flaw>) -> Resolved<T> {
        result.map_err(|flaw| refusal(self.shown, &flaw))
    }

    /// `node` without the candidates that the position lacks, unless it lacks them all.
    pub fn trimmed(&self, node: &Node) -> Node {
        match *node {
            Node::Any(cands) if cands.intersects(self.shown) => Node::Any(cands & self.shown),
            _ => node.clone(),
        }
    }

    /// Runs `resolve` where `given` is assumed.
    pub fn within<T>(
        &mut self,
        given: Claim,
        resolve: impl FnOnce(&mut Resolver) -> Resolved<T>,
    ) -> Resolved<T> {
        let Self { shown, live, headers, meter, .. } = *self;
        let result = self.checker.within(live, given, |checker, live| {
            Ok(resolve(&mut Resolver { shown, live, headers, checker, meter }))
        });
        self.judged(result)?
    }
}
