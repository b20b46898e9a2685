//! Almost-AIC: chains that branch, with the branches in brackets.

use super::recipe::Source;
use super::{Flow, Search, chains};
use crate::catalog::Family;
use crate::graph::{Cost, almost_aic};
use crate::proof::check;

/// Branches that share links cost the search more than they cost the reader.
const SLACK: Cost = 2;

/// The smallest Almost-AICs that cost at most `COST`: their links' truths, and one for each branch.
pub(crate) fn find<const COST: Cost>(search: &mut Search) -> Flow {
    if !search.allows_all(Family::Kraken) {
        // A mixed proof may be smaller than the Death Blossom that is asked for.
        let _ = with(search, &[Source::Cells, Source::ANY_ALS], COST);
    }
    with(search, &Source::all(COST), COST)
}

fn with(search: &mut Search, sources: &[Source], cost: Cost) -> Flow {
    let recipe = chains::recipe_for(search, &search.unforbidden(sources), Family::Kraken, true);
    let table = chains::table(search, &recipe, cost);
    chains::offer_cheapest(search, &table, SLACK, |search, refutation| {
        if let Some(links) = table.chains(refutation, 0, 1).pop() {
            return chains::offer_chain(search, &table.graph, &links, refutation);
        }
        let mut forms = almost_aic(&table, refutation);
        let plainest = forms.pop().filter(|chain| chain.brackets().next().is_some())?;
        let holds = |chain: &_| {
            let checked = check(search.grid, Clone::clone(chain), search.terms.uniqueness);
            checked.is_ok_and(|checked| checked.removed().contains(refutation.victim))
        };
        let best = forms.into_iter().map(Into::into).find(holds);
        search.accept(best.unwrap_or(plainest.into()))
    })
}
