//! From syntax to proof. The notation leaves out why each link holds, so the reasons are sought in
//! the grid. Nothing here is trusted: the checker judges the finished proof afresh.

mod blame;
mod body;
mod chain;
mod conclusion;
mod ends;
mod patterns;
mod reasons;
mod resolver;

pub(super) use blame::refusal;
pub(super) use conclusion::conclude;
use resolver::Resolver;

use super::error::Resolved;
use super::limits::{MAX_WORK, limited};
use super::syntax::Statement;
use crate::board::Grid;
use crate::meter::Meter;
use crate::proof::{Checker, Pattern, Proof, Uniqueness};

/// The proof that `statement` stands for in `position`. Its conclusion is not checked.
pub(super) fn proof(
    position: &Grid,
    statement: &Statement,
    uniqueness: Uniqueness,
    meter: &Meter,
) -> Resolved<Proof> {
    let behind = |headers: &[Pattern], meter: &Meter| {
        let (live, checker) = (position.live(), &mut Checker::new(uniqueness, meter));
        Resolver { shown: live, live, headers, checker, meter }.statement(statement)
    };
    behind(&[], meter).or_else(|flaw| {
        // The author may have left out the header of a pattern that takes a search to find. That
        // search has its own limit, so that the flaw is still reported if it runs out.
        let unnamed = limited(meter, MAX_WORK / 4, |meter| {
            let found = patterns::found(position, meter);
            if found.is_empty() { Err(flaw.clone()) } else { behind(&found, meter) }
        });
        unnamed.ok().and_then(Result::ok).ok_or(flaw)
    })
}
