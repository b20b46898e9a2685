//! A shrinking set of candidates, with the reason for each removal.

use super::{Automorphism, Claim, Count, Pattern, Weighing};
use crate::board::{Cand, Cands, Digit, Slot};

/// Why some candidates are false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub ground: Ground,
    pub removed: Cands,
    /// All that the ground rules out, whether or not it was still there.
    pub(super) kills: Cands,
    /// What must be false already for the ground to hold.
    pub(super) needs: Cands,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// One of `named` is true, and only `group` is left of them. They are the candidates of a
    /// `slot`, the guardians of a pattern or a node that is taken to hold.
    OneOf { named: Box<Cands>, group: Box<Cands>, slot: Option<Slot> },
    /// The candidates are taken to be false.
    Denied,
    /// A count, with only the covers that it uses. Without a rank it leaves nothing.
    Count { count: Box<Count>, rank: Option<usize>, body: Box<Cands> },
    /// No way to fill the pattern's slots allows the candidates.
    Exhausted(Box<Pattern>),
    /// The digit is in an exocet's base, and could not fill its cross lines beside the candidates.
    InBase(Digit),
    /// The two ends of a chain, or the two ways round a ring, each rule the candidates out.
    Either(Box<[Ground; 2]>),
    /// The candidate would force these others, and together they leave a pattern no guardian.
    Unguards(Box<Cands>),
    /// The images of the candidates under a symmetry conflict with them, or are false.
    Image(Box<Automorphism>),
    /// Supposing the candidate leaves nothing, or no case keeps it.
    Refuted,
}

impl Ground {
    /// Some candidates of which it shows one to be true, so that all that it removes conflicts
    /// with each of them. If there are none, it shows a contradiction.
    pub fn group(&self) -> Option<Cands> {
        match self {
            Self::OneOf { group, .. } => Some(**group),
            Self::Count { rank: None, .. } => Some(Cands::NONE),
            Self::Either(ways) => Some(ways[0].group()? | ways[1].group()?),
            _ => None,
        }
    }

    fn one_of(named: Cands, group: Cands, slot: Option<Slot>) -> Self {
        Self::OneOf { named: Box::new(named), group: Box::new(group), slot }
    }
}

impl Reason {
    /// What must be false already for it to rule out `victims`.
    fn needs_for(&self, victims: Cands) -> Cands {
        match &self.ground {
            Ground::OneOf { named, .. } => self.needs | (**named - victims.seen()),
            _ => self.needs,
        }
    }

    /// The same reason, with a count of rank 0 told cover by cover: each is filled from the truths.
    fn by_groups(&self) -> Vec<(Ground, Cands)> {
        let Ground::Count { count, rank: Some(0), body } = &self.ground else {
            return vec![(self.ground.clone(), self.kills)];
        };
        let filled = |cover: Slot| {
            let group = cover.cands() & **body;
            (Ground::one_of(group, group, Some(cover)), cover.cands() & self.kills)
        };
        count.covers.iter().map(filled).collect()
    }
}

/// The candidates that are left, and how it came to that.
///
/// Reasons are kept only by a checker that records, since a search checks far more proofs than
/// anyone reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trail {
    live: Cands,
    record: Option<Box<Record>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Record {
    reasons: Vec<Reason>,
    /// What must be absent at the start for the checks on the way to pass, whatever is removed.
    needs: Cands,
}

impl Trail {
    pub(super) fn new(live: Cands, records: bool) -> Self {
        Self { live, record: records.then(Box::default) }
    }

    /// The candidates that are left.
    pub fn live(&self) -> Cands {
        self.live
    }

    /// The reasons in the order that they were applied.
    pub fn reasons(&self) -> &[Reason] {
        self.record.as_ref().map_or(&[], |record| &record.reasons)
    }

    /// The candidates that had to be absent at the start for the checks to pass and for `wanted`
    /// to be false at the end.
    pub fn relied_on(&self, wanted: Cands) -> Cands {
        let needs = |record: &Record| record.needs | trace(&record.reasons, wanted);
        self.record.as_deref().map_or(Cands::NONE, needs)
    }

    /// Removes `kills`. `why` gives the ground, and what must be false for it to hold.
    pub(super) fn remove(&mut self, kills: Cands, why: impl FnOnce() -> (Ground, Cands)) {
        if let Some(record) = &mut self.record {
            let (ground, needs) = why();
            record.reasons.push(Reason { ground, removed: self.live & kills, kills, needs });
        }
        self.live -= kills;
    }

    /// Takes `claim` to hold.
    pub(super) fn claim(&mut self, claim: Claim) {
        match claim {
            Claim::AnyOf(named) => self.one_of(named, None),
            Claim::NoneOf(cands) => self.remove(cands, || (Ground::Denied, Cands::NONE)),
        }
    }

    /// One of `named` is true.
    pub(super) fn one_of(&mut self, named: Cands, slot: Option<Slot>) {
        let group = named & self.live;
        self.remove(group.seen(), || (Ground::one_of(named, group, slot), Cands::NONE));
    }

    /// One of `named` is true in `slot`, given that `needs` is false. Only what `among` has of
    /// them counts, so that several slots can be confined side by side. Tells if any is removed.
    pub(super) fn confine(&mut self, slot: Slot, named: Cands, among: Cands, needs: Cands) -> bool {
        let group = named & among;
        let victims = group.seen() & self.live;
        if victims.is_empty() {
            return false;
        }
        self.remove(victims, || (Ground::one_of(named, group, Some(slot)), needs));
        true
    }

    /// `slot` is filled from `named`, so its other candidates are false.
    pub(super) fn fill_from(&mut self, slot: Slot, named: Cands) {
        let group = named & self.live;
        // The claim needs no member to be absent, so none is named but those that are left.
        self.remove(slot.cands() - named, || {
            (Ground::one_of(group, group, Some(slot)), Cands::NONE)
        });
    }

    /// Removes what `count` finds too heavy.
    pub(super) fn weigh(&mut self, count: &Count, weighing: &Weighing) {
        let (&Weighing { covers, rank, body, heavy, needs }, live) = (weighing, self.live);
        self.remove(heavy, || {
            let count = Box::new(Count { covers, ..count.clone() });
            (Ground::Count { count, rank, body: Box::new((body & live) - heavy) }, needs)
        });
    }

    /// Notes that a check relies on the candidates of `needs` being false now.
    pub(super) fn require(&mut self, needs: impl FnOnce() -> Cands) {
        if let Some(record) = &mut self.record {
            record.needs |= trace(&record.reasons, needs());
        }
    }

    /// Goes on with `next`, which started from here.
    pub(super) fn follow(&mut self, next: &Self) {
        self.require(|| next.relied_on(Cands::NONE));
        self.append(next);
    }

    /// Takes in `other`, which started where this trail did.
    pub(super) fn merge(&mut self, other: &Self) {
        if let Some(record) = &mut self.record {
            record.needs |= other.relied_on(Cands::NONE);
        }
        self.append(other);
    }

    fn append(&mut self, other: &Self) {
        self.live &= other.live;
        if let Some(record) = &mut self.record {
            record.reasons.extend_from_slice(other.reasons());
        }
    }

    /// Keeps what either of two `ways` keeps, one of which must hold. Both started from here.
    pub(super) fn either(&mut self, ways: [&Self; 2]) {
        let removed = self.live - (ways[0].live | ways[1].live);
        if self.record.is_some() {
            self.require(|| ways[0].relied_on(Cands::NONE) | ways[1].relied_on(Cands::NONE));
            let [first, second] = ways.map(|way| way.grounds_for(removed));
            for (one, other) in itertools::iproduct!(&first, &second) {
                let (victims, kills) = (one.victims & other.victims, one.kills & other.kills);
                if victims.is_empty() {
                    continue;
                }
                // What a later pair accounts for is left to it.
                let kills = kills - (self.live - victims);
                let needs = trace(one.reasons, kills) | trace(other.reasons, kills);
                let grounds = Box::new([one.ground.clone(), other.ground.clone()]);
                self.remove(kills, || (Ground::Either(grounds), needs));
            }
        }
        self.live -= removed;
    }

    /// Shares out `removed` among the first grounds that rule each candidate out.
    fn grounds_for(&self, mut removed: Cands) -> Vec<Share<'_>> {
        let (all, mut shares) = (self.reasons(), Vec::new());
        for (at, reason) in all.iter().enumerate().filter(|(_, it)| !it.removed.is_empty()) {
            for (ground, kills) in reason.by_groups() {
                let victims = removed & reason.removed & kills;
                if !victims.is_empty() {
                    removed -= victims;
                    shares.push(Share { ground, victims, kills, reasons: &all[..=at] });
                }
            }
        }
        shares
    }

    /// Removes `suppose`, which `refutation` took to be true and has ruled out.
    pub(super) fn refute(&mut self, suppose: Cand, refutation: &Self) {
        let victim = Cands::single(suppose);
        self.require(|| refutation.relied_on(victim));
        self.remove(victim, || (Ground::Refuted, Cands::NONE));
    }
}

/// The part of some removals that one ground accounts for.
struct Share<'a> {
    ground: Ground,
    victims: Cands,
    kills: Cands,
    /// The trail up to and including it.
    reasons: &'a [Reason],
}

/// Walks `reasons` backwards, to what must be absent at their start for `wanted` to be false.
fn trace(reasons: &[Reason], wanted: Cands) -> Cands {
    reasons.iter().rev().fold(wanted, |wanted, reason| {
        let victims = wanted & reason.kills;
        if victims.is_empty() {
            return wanted;
        }
        // A candidate that was absent anyway is worth crediting to a reason only for free.
        let needs = reason.needs_for(victims);
        if victims.intersects(reason.removed) || needs.is_empty() {
            (wanted - victims) | needs
        } else {
            wanted
        }
    })
}
