//! Cuts a refutation into the plain chains that a reader follows.
//!
//! A deduction runs on into the next if nothing else needs it, and otherwise ends a line, which
//! later lines cite. Two such runs may meet in the contradiction, to make one last chain.
//!
//! For example, the supposition makes `a` true. That makes `b` and `d` true, `b` makes `c` true,
//! and `c` and `d` together leave a cell empty.
//!
//! ```text
//!               b - c                  1. ... = a
//! suppose - a <       > empty cell     2. ... = b - ... = c - (the cell) - d = ...
//!               d ---
//! ```
//!
//! Two deductions need `a`, so it ends line 1. Only `c` needs `b`, so `b` runs on into it. The runs
//! to `c` and to `d` meet in the empty cell, and line 2 follows one in and the other back out.

use super::ids::CandId;
use super::move_link::MoveLink;
use super::moves::NetGrid;
use super::refutation::{Deduction, Refutation};
use crate::board::Cands;
use crate::meter::Meter;
use crate::proof::{Chain, Checker, Net, Proof, Strong, Uniqueness};

/// A deduction, and how it hangs together with the others.
struct LinkedDeduction<'a> {
    deduction: &'a Deduction,
    /// None for a lemma.
    link: Option<MoveLink>,
    needs: Cands,
    kills: Cands,
    /// The earlier deductions that it rests on, and how many later ones rest on it.
    parents: Vec<usize>,
    children: usize,
    /// The parents that run on into it, each with the candidates by which it enters.
    entries: Vec<(usize, Cands)>,
    /// How many links the run that leads to it has, itself included.
    length: usize,
}

/// `refutation` as a net that starts from the candidates `live`.
pub(crate) fn net(grid: &NetGrid, live: Cands, refutation: &Refutation, meter: &Meter) -> Net {
    let suppose = refutation.victim.cand();
    let start = live - suppose.conflicts();
    let linked = |deduction| LinkedDeduction::new(grid, live, deduction);
    let mut all: Vec<_> = refutation.deductions.iter().map(linked).collect();
    choose_parents(&mut all, start);
    choose_entries(&mut all, start);

    let (mut lines, mut left) = (Vec::new(), start);
    for (at, this) in all.iter().enumerate() {
        let runs_on = all.iter().flat_map(|this| &this.entries).any(|entry| entry.0 == at);
        if runs_on || (this.children == 0 && at + 1 < all.len()) {
            continue;
        }
        let line = match (this.deduction, &this.link) {
            (Deduction::Lemma(lemma), _) => chain_or_net(grid, left, lemma, meter),
            (_, Some(link)) => chain(&all, at, left).map_or(link.rule.clone().into(), Proof::from),
            (Deduction::Move(_), None) => continue,
        };
        left = narrow(left, &line, meter).unwrap_or(left);
        lines.push(line);
        if !left.contains(suppose) {
            break;
        }
    }
    trimmed(live, Net { suppose, lines }, meter)
}

/// An ordinary chain if one does the work, and otherwise a net.
pub(super) fn chain_or_net(
    grid: &NetGrid,
    live: Cands,
    refutation: &Refutation,
    meter: &Meter,
) -> Proof {
    let mut inner = net(grid, live, refutation, meter);
    let does_alone =
        |line| narrow(live, line, meter).is_some_and(|left| !left.contains(inner.suppose));
    match inner.lines.iter().position(does_alone) {
        Some(at) => inner.lines.swap_remove(at),
        None => inner.into(),
    }
}

/// Drops every line that the rest can do without. A chain often removes more than it was meant to.
fn trimmed(live: Cands, mut net: Net, meter: &Meter) -> Net {
    let mut before = vec![live - net.suppose.conflicts()];
    for line in &net.lines {
        let live = before[before.len() - 1];
        before.push(narrow(live, line, meter).unwrap_or(live));
    }
    for at in (0..net.lines.len()).rev() {
        let left =
            net.lines[at + 1..].iter().try_fold(before[at], |live, line| narrow(live, line, meter));
        if left.is_some_and(|left| !left.contains(net.suppose)) {
            net.lines.remove(at);
        }
    }
    net
}

fn narrow(live: Cands, line: &Proof, meter: &Meter) -> Option<Cands> {
    Checker::new(Uniqueness::Unknown, meter).narrow(live, line).ok()
}

impl<'a> LinkedDeduction<'a> {
    fn new(grid: &NetGrid, live: Cands, deduction: &'a Deduction) -> Self {
        let of = |cands: &[CandId]| cands.iter().copied().map(CandId::cand).collect::<Cands>();
        let needs = live & deduction.with_needs(grid, of);
        let mut kills = Cands::NONE;
        let targets = deduction.targets(grid);
        grid.masks.each_in(&targets, |cand| kills.insert(cand.cand()));
        let link = match deduction {
            Deduction::Move(next) => Some(MoveLink::new(grid, *next)),
            Deduction::Lemma(_) => None,
        };
        let (parents, entries) = (Vec::new(), Vec::new());
        Self { deduction, link, needs, kills, parents, children: 0, entries, length: 1 }
    }

    fn is_contradiction(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.kept.is_empty())
    }
}

/// Covers each deduction's needs in `start` with few parents, preferring those cited already.
fn choose_parents(all: &mut [LinkedDeduction], start: Cands) {
    for at in (0..all.len()).rev() {
        if all[at].children == 0 && at + 1 < all.len() {
            continue;
        }
        let mut open = all[at].needs & start;
        loop {
            let killers = |cand| (0..at).filter(|&it| all[it].kills.contains(cand)).count();
            let Some(scarcest) = open.iter().min_by_key(|&cand| killers(cand)) else { break };
            let able = (0..at).rev().filter(|&it| all[it].kills.contains(scarcest));
            let merit = |&it: &usize| ((all[it].kills & open).len(), all[it].children);
            let Some(parent) = able.max_by_key(merit) else { break };
            open -= all[parent].kills;
            all[parent].children += 1;
            all[at].parents.push(parent);
        }
    }
}

/// Lets the longest run continue through each deduction, and the two longest into the last.
fn choose_entries(all: &mut [LinkedDeduction], start: Cands) {
    for at in 0..all.len() {
        let this = &all[at];
        let Some(link) = &this.link else { continue };
        let mut parents = this.parents.clone();
        parents.retain(|&it| all[it].children == 1 && all[it].can_be_linked());
        parents.sort_by_cached_key(|&it| std::cmp::Reverse(all[it].length));

        let (mut entries, mut open) = (Vec::new(), this.needs & start);
        for parent in parents {
            let entry = all[parent].kills & open;
            // A contradiction is a link too, so it needs something on its other side.
            let fits = !entry.is_empty() && link.side(entry) == entry;
            let leaves_a_side = !this.is_contradiction() || entry != this.needs;
            if fits && leaves_a_side && entries.len() <= usize::from(this.is_contradiction()) {
                entries.push((parent, entry));
                open -= entry;
            }
        }
        all[at].length += entries.first().map_or(0, |entry| all[entry.0].length);
        all[at].entries = entries;
    }
}

impl LinkedDeduction<'_> {
    fn can_be_linked(&self) -> bool {
        self.link.is_some() && !self.needs.is_empty()
    }
}

/// The line that ends with the deduction `at`, unless that is better said as a rule.
fn chain(all: &[LinkedDeduction], at: usize, live: Cands) -> Option<Chain> {
    let this = &all[at];
    let link = this.link.as_ref().filter(|_| this.can_be_linked())?;
    if !this.is_contradiction() {
        return Some(Chain::open(run(all, at, live)));
    }
    let half = |side: usize| this.entries.get(side).map(|&(it, entry)| (run(all, it, live), entry));
    let (mut links, left) =
        half(0).or_else(|| Some((Vec::new(), Cands::single(this.needs.first()?))))?;
    let (back, right) = half(1).unwrap_or_else(|| (Vec::new(), link.side(this.needs - left)));
    links.push(link.between(left, right));
    links.extend(Chain::open(back).reversed().links);
    (!right.is_empty()).then(|| Chain::open(links))
}

/// The links up to and including the deduction `at`, starting from something false.
fn run(all: &[LinkedDeduction], at: usize, live: Cands) -> Vec<Strong> {
    let this = &all[at];
    let Some(link) = &this.link else { return Vec::new() };
    let (mut links, entry) = match this.entries.first() {
        Some(&(parent, entry)) => (run(all, parent, live), entry),
        None => (Vec::new(), link.side(this.needs)),
    };
    links.push(link.from(entry, live));
    links
}
