//! What follows from an exocet once a digit is known to be in its base.

use super::Checker;
use crate::board::{Cands, Cells, Digits};
use crate::proof::trail::Trail;
use crate::proof::{Flaw, Ground, Pattern, exhaust};

impl Checker<'_> {
    /// The two cells of a base see each other. So a digit is true in the base if it is all that one
    /// cell has, or one of the only two that both have. It has some partner there, and those two
    /// digits fill the base and the cross lines. A candidate of the known digit is false if it
    /// prevents that for every partner.
    pub(super) fn known_digits(
        &mut self,
        trail: &mut Trail,
        pattern: &Pattern,
    ) -> Result<(), Flaw> {
        let &Pattern::Exocet { base, .. } = pattern else { return Ok(()) };
        let (live, digits) = (trail.live(), trail.live().digits_in(base));
        let known: Digits = match digits.len() {
            _ if base.len() != 2 => Digits::NONE,
            2 => digits,
            _ => base.iter().filter_map(|cell| live.digits_at(cell).only()).collect(),
        };
        for digit in known {
            let (scope, mut kept) = (Cands::of_digit(digit, Cells::ALL), Cands::NONE);
            for partner in digits.without(digit) {
                let pair = Digits::single(digit).with(partner);
                let slots = pattern.exocet_on(pair).map(|it| it.slots()).unwrap_or_default();
                let paired = live - Cands::of_digits(digits - pair, base);
                kept |= exhaust::allowed(paired, slots, scope, self.work)?;
            }
            let why = || (Ground::InBase(digit), pattern.slots().cands() - live);
            trail.remove((live & scope) - kept, why);
        }
        Ok(())
    }
}
