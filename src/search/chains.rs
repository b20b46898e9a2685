//! The one chain search, which every kind of link feeds.

use super::sources::{Recipe, Source};
use super::{Flow, Goal, Search};
use crate::board::Cands;
use crate::catalog::Family;
use crate::proof::Chain;
use crate::search::graph::{Cost, Graph, LinkId, Refutation, Table};

/// How many of the shortest proofs compete to be the next step.
const RIVALS: usize = 6;
/// When only some names of a family are allowed, how many proofs are tried for one of them.
const MOST_ATTEMPTS: usize = 3000;

/// Offers the shortest chains, of at most `truths`, that belong to one of `families`.
pub(crate) fn search(
    search: &mut Search,
    sources: &[Source],
    families: &[Family],
    truths: Cost,
) -> Flow {
    let sources = search.unforbidden(sources);
    let unrestricted = sources.iter().all(|source| search.allows_all(source.family()));
    if unrestricted && search.goal == Goal::Next {
        let table = table(search, &Recipe { sources, wanted: None, forks: false }, truths);
        return offer_cheapest(search, &table, 0, |search, refutation| {
            offer_chains(search, &table, refutation, false)
        });
    }
    // Each family by itself, or the shortest chain would hide those that are asked for.
    for &family in families {
        if search.allows_any(family) {
            let table = table(search, &recipe_for(search, &sources, family, false), truths);
            let picky = !search.allows_all(family);
            let _ = offer_cheapest(search, &table, 0, |search, refutation| {
                offer_chains(search, &table, refutation, picky)
            });
        }
    }
    search.flow()
}

/// The links that a proof of `family` may use. If plainer proofs would be refused, it must use
/// one of its own.
pub(crate) fn recipe_for(
    search: &Search,
    sources: &[Source],
    family: Family,
    forks: bool,
) -> Recipe {
    let sources: Vec<_> =
        sources.iter().copied().filter(|source| source.family() <= family).collect();
    let refused = |source: &Source| source.family() < family && !search.allows_all(source.family());
    Recipe { wanted: sources.iter().any(refused).then_some(family), sources, forks }
}

/// The table that supposes each open candidate in turn.
pub(crate) fn table(search: &mut Search, recipe: &Recipe, truths: Cost) -> Table {
    let lanes = search.grid.open().iter().map(Cands::single).collect();
    Table::new(search.graph(recipe), lanes, truths + 1, recipe.wanted.is_some())
}

/// Lets `offer` write up the cheapest refutations, and those up to `slack` dearer than the first
/// that is accepted. It returns what an accepted proof removes.
pub(crate) fn offer_cheapest(
    search: &mut Search,
    table: &Table,
    slack: Cost,
    mut offer: impl FnMut(&mut Search, Refutation) -> Option<Cands>,
) -> Flow {
    let (mut removed, mut dearest, mut accepted, mut attempts) = (Cands::NONE, Cost::MAX, 0, 0);
    for refutation in table.refutations() {
        if refutation.cost > dearest || attempts == MOST_ATTEMPTS {
            break;
        }
        if removed.contains(refutation.victim) {
            continue;
        }
        let Some(more) = offer(search, refutation) else {
            attempts += 1;
            continue;
        };
        removed |= more;
        if search.goal == Goal::Next {
            accepted += 1;
            dearest = if accepted < RIVALS {
                dearest.min(refutation.cost.saturating_add(slack))
            } else {
                0
            };
        }
    }
    search.flow()
}

fn offer_chains(
    search: &mut Search,
    table: &Table,
    refutation: Refutation,
    picky: bool,
) -> Option<Cands> {
    // The cheapest goes first, as the slack may fill the list without it.
    let cheapest = table.chains(refutation, 0, 1);
    let others = if picky { table.chains(refutation, 2, 8) } else { Vec::new() };
    cheapest
        .iter()
        .chain(&others)
        .find_map(|links| offer_chain(search, &table.graph, links, refutation))
}

/// Offers `links` as a ring if they close, and else as an open chain.
pub(crate) fn offer_chain(
    search: &mut Search,
    graph: &Graph,
    links: &[LinkId],
    refutation: Refutation,
) -> Option<Cands> {
    let written = |links: &[LinkId]| links.iter().map(|&link| graph.strong(link)).collect();
    let last = graph.link(*links.last()?);
    // What a ring locks in a set is found as a chain that starts and ends in that set.
    let laps = usize::from(graph.link(links[0]).origin == last.origin);
    for ring in [&links[laps..], links] {
        if ring.len() > 1 && graph.needs(ring[0]).is_subset(last.kills) {
            let removed = search.accept(Chain::ring(written(ring)));
            if removed.is_some_and(|removed| removed.contains(refutation.victim)) {
                return removed;
            }
        }
    }
    search.accept(Chain::open(written(links)))
}
