//! Cuts a refutation into the plain chains that a reader follows.
//!
//! A deduction runs on into the next if nothing else needs it, and otherwise ends a line, which
//! later lines cite. Two such runs may meet in the contradiction, to make one last chain.

use super::links::Link;
use super::moves::Position;
use super::refutation::{Deduction, Refutation};
use crate::board::{Cand, Cands};
use crate::proof::{Chain, Checker, Net, Proof, Strong, Uniqueness};

/// A deduction, and how it hangs together with the others.
struct Knot<'a> {
    deduction: &'a Deduction,
    /// None for a lemma.
    link: Option<Link>,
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
pub(crate) fn net(position: &Position, live: Cands, refutation: &Refutation) -> Net {
    let suppose = Cand::from_index(refutation.victim);
    let start = live - suppose.conflicts();
    let knot = |deduction| Knot::new(position, live, deduction);
    let mut knots: Vec<_> = refutation.deductions.iter().map(knot).collect();
    choose_parents(&mut knots, start);
    choose_entries(&mut knots, start);

    let (mut lines, mut left) = (Vec::new(), start);
    for (at, knot) in knots.iter().enumerate() {
        let runs_on = knots.iter().flat_map(|knot| &knot.entries).any(|entry| entry.0 == at);
        if runs_on || (knot.children == 0 && at + 1 < knots.len()) {
            continue;
        }
        let line = match (knot.deduction, &knot.link) {
            (Deduction::Lemma(lemma), _) => lemma_line(position, left, lemma),
            (_, Some(link)) => {
                chain(&knots, at, left).map_or(link.rule.clone().into(), Proof::from)
            }
            (Deduction::Move(_), None) => continue,
        };
        left = narrow(left, &line).unwrap_or(left);
        lines.push(line);
        if !left.contains(suppose) {
            break;
        }
    }
    trimmed(live, Net { suppose, lines })
}

/// An ordinary chain if one does the work, and otherwise a net.
fn lemma_line(position: &Position, live: Cands, lemma: &Refutation) -> Proof {
    let mut inner = net(position, live, lemma);
    let does_alone = |line| narrow(live, line).is_some_and(|left| !left.contains(inner.suppose));
    match inner.lines.iter().position(does_alone) {
        Some(at) => inner.lines.swap_remove(at),
        None => inner.into(),
    }
}

/// Drops every line that the rest can do without. A chain often removes more than it was meant to.
fn trimmed(live: Cands, mut net: Net) -> Net {
    let mut before = vec![live - net.suppose.conflicts()];
    for line in &net.lines {
        let live = before[before.len() - 1];
        before.push(narrow(live, line).unwrap_or(live));
    }
    for at in (0..net.lines.len()).rev() {
        let left = net.lines[at + 1..].iter().try_fold(before[at], narrow);
        if left.is_some_and(|left| !left.contains(net.suppose)) {
            net.lines.remove(at);
        }
    }
    net
}

fn narrow(live: Cands, line: &Proof) -> Option<Cands> {
    Checker::new(Uniqueness::Unknown, &crate::meter::Meter::new()).narrow(live, line).ok()
}

impl<'a> Knot<'a> {
    fn new(position: &Position, live: Cands, deduction: &'a Deduction) -> Self {
        let of = |cands: &[usize]| cands.iter().copied().map(Cand::from_index).collect::<Cands>();
        let needs = live & deduction.with_needs(position, of);
        let mut kills = Cands::NONE;
        let targets = deduction.targets(position);
        position.field.each_in(&targets, |cand| kills.insert(Cand::from_index(cand)));
        let link = match deduction {
            Deduction::Move(next) => Some(Link::new(position, *next)),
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
fn choose_parents(knots: &mut [Knot], start: Cands) {
    for at in (0..knots.len()).rev() {
        if knots[at].children == 0 && at + 1 < knots.len() {
            continue;
        }
        let mut open = knots[at].needs & start;
        loop {
            let killers = |cand| (0..at).filter(|&it| knots[it].kills.contains(cand)).count();
            let Some(scarcest) = open.iter().min_by_key(|&cand| killers(cand)) else { break };
            let able = (0..at).rev().filter(|&it| knots[it].kills.contains(scarcest));
            let merit = |&it: &usize| ((knots[it].kills & open).len(), knots[it].children);
            let Some(parent) = able.max_by_key(merit) else { break };
            open -= knots[parent].kills;
            knots[parent].children += 1;
            knots[at].parents.push(parent);
        }
    }
}

/// Lets the longest run continue through each deduction, and the two longest into the last.
fn choose_entries(knots: &mut [Knot], start: Cands) {
    for at in 0..knots.len() {
        let knot = &knots[at];
        let Some(link) = &knot.link else { continue };
        let mut parents = knot.parents.clone();
        parents.retain(|&it| knots[it].children == 1 && knots[it].can_be_linked());
        parents.sort_by_key(|&it| std::cmp::Reverse(knots[it].length));

        let (mut entries, mut open) = (Vec::new(), knot.needs & start);
        for parent in parents {
            let entry = knots[parent].kills & open;
            // A contradiction is a link too, so it needs something on its other side.
            let fits = !entry.is_empty() && link.side(entry) == entry;
            let leaves_a_side = !knot.is_contradiction() || entry != knot.needs;
            if fits && leaves_a_side && entries.len() <= usize::from(knot.is_contradiction()) {
                entries.push((parent, entry));
                open -= entry;
            }
        }
        knots[at].length += entries.first().map_or(0, |entry| knots[entry.0].length);
        knots[at].entries = entries;
    }
}

impl Knot<'_> {
    fn can_be_linked(&self) -> bool {
        self.link.is_some() && !self.needs.is_empty()
    }
}

/// The line that ends with the deduction `at`, unless that is better said as a rule.
fn chain(knots: &[Knot], at: usize, live: Cands) -> Option<Chain> {
    let knot = &knots[at];
    let link = knot.link.as_ref().filter(|_| knot.can_be_linked())?;
    if !knot.is_contradiction() {
        return Some(Chain::open(run(knots, at, live)));
    }
    let half =
        |side: usize| knot.entries.get(side).map(|&(it, entry)| (run(knots, it, live), entry));
    let (mut links, left) =
        half(0).or_else(|| Some((Vec::new(), Cands::single(knot.needs.first()?))))?;
    let (back, right) = half(1).unwrap_or_else(|| (Vec::new(), link.side(knot.needs - left)));
    links.push(link.between(left, right));
    links.extend(Chain::open(back).reversed().links);
    (!right.is_empty()).then(|| Chain::open(links))
}

/// The links up to and including the deduction `at`, starting from something false.
fn run(knots: &[Knot], at: usize, live: Cands) -> Vec<Strong> {
    let knot = &knots[at];
    let Some(link) = &knot.link else { return Vec::new() };
    let (mut links, entry) = match knot.entries.first() {
        Some(&(parent, entry)) => (run(knots, parent, live), entry),
        None => (Vec::new(), link.side(knot.needs)),
    };
    links.push(link.from(entry, live));
    links
}
