//! Almost-AIC: chains that branch, with the branches in brackets.

use crate::catalog::Family;
use crate::proof::{Proof, check};
use crate::search::graph::{Cost, almost_aic};
use crate::search::sources::Source;
use crate::search::{Flow, Search, chains};

/// Branches that share links cost the search more than they cost the reader.
const SLACK: Cost = 1;

/// The smallest Almost-AICs that cost at most `COST`: their links' truths, and one for each branch.
pub(crate) fn find<const COST: Cost>(search: &mut Search) -> Flow {
    if search.terms.brackets == 0 {
        return Flow::Continue(());
    }
    if !search.allows_all(Family::Kraken) {
        // A mixed proof may be smaller than the Death Blossom that is asked for.
        let _ = with(search, &[Source::Cells, Source::ANY_ALS], COST);
    }
    with(search, &Source::all(COST), COST)
}

fn with(search: &mut Search, sources: &[Source], cost: Cost) -> Flow {
    let recipe = chains::recipe_for(search, &search.unforbidden(sources), Family::Kraken, true);
    let (table, depth) = (chains::table(search, &recipe, cost), search.terms.brackets);
    chains::offer_cheapest(search, &table, SLACK, |search, refutation| {
        if let Some(links) = table.chains(refutation, 0, 1).pop() {
            return chains::offer_chain(search, &table.graph, &links, refutation);
        }
        let factored = Proof::from(almost_aic(&table, refutation, depth, true)?);
        let checked = check(
            search.grid,
            factored.clone(),
            search.terms.uniqueness,
            &crate::meter::Meter::new(),
        );
        if checked.is_ok_and(|checked| checked.removed().contains(refutation.victim)) {
            search.accept(factored)
        } else {
            search.accept(almost_aic(&table, refutation, depth, false)?)
        }
    })
}
