//! Nets: suppose a candidate, and follow what it forces until something is left without a place.
//!
//! What is followed are singles, groups, pairs, X-Wings and the guardians of tridagons. Where they
//! stall, a net may use lemmas: nets of its own, to any depth.

use std::rc::Rc;

use crate::board::Cand;
use crate::catalog::Technique;
use crate::search::nets::{Position, Prices, Refutation, Tracer, lines, probe};
use crate::search::{Flow, Goal, Search, patterns};

/// Nets without lemmas.
pub(crate) fn find(search: &mut Search) -> Flow {
    let victims = search.unexplained();
    search.spend(victims.len() as u64)?;
    let position = position(search);
    let victims = probe::absurd(&position, &position.field, victims.iter().map(Cand::index));
    let mut tracer = Tracer::new(&position, search.memory.budget);
    let prices = Prices::under(u32::MAX);
    let nets = victims.into_iter().filter_map(|victim| tracer.refute(victim, 1, &prices));
    let nets = nets.map(Rc::new).collect();
    offer(search, &mut tracer, nets)
}

/// Nets with lemmas, nested no deeper than they must be.
pub(crate) fn nested(search: &mut Search) -> Flow {
    if search.has_found() || !search.allows(Technique::NestedNet) {
        return Flow::Continue(());
    }
    search.spend(search.grid.open().len() as u64)?;
    let position = position(search);
    let mut tracer = Tracer::new(&position, search.memory.budget);
    let nets = search.memory.nets.nested(&mut tracer);
    offer(search, &mut tracer, nets)
}

fn position(search: &Search) -> Position {
    let wanted = search.allows(Technique::Tridagon);
    let tridagons = if wanted { patterns::tridagons(search.grid) } else { Vec::new() };
    Position::new(search.grid.live(), tridagons)
}

fn offer(search: &mut Search, tracer: &mut Tracer, nets: Vec<Rc<Refutation>>) -> Flow {
    let nets: Vec<_> = match search.goal {
        Goal::Next => search.memory.nets.choose(tracer, nets).into_iter().collect(),
        Goal::All => nets.into_iter().map(|net| tracer.polish(net)).collect(),
    };
    search.spend(tracer.work)?;
    let position = tracer.position;
    nets.iter().try_for_each(|net| search.offer(lines::net(position, position.live, net)))
}
