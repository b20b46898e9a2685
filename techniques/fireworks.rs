//! Triple and quadruple fireworks: as many digits as cells, which are then a hidden set.

use itertools::Itertools;

use crate::search::patterns::fireworks::{Burst, bursts};
use crate::search::{Flow, Search};

pub(crate) fn find(search: &mut Search) -> Flow {
    let bursts = bursts(search.grid);
    for &burst in bursts.iter().filter(|burst| burst.digits.len() == 3) {
        search.offer(Burst::pattern(&[burst]))?;
    }
    for [first, second] in bursts.iter().array_combinations() {
        if first.wings == second.wings {
            for (first, second) in first.pairs().cartesian_product(second.pairs()) {
                if !first.digits.intersects(second.digits) {
                    search.offer(Burst::pattern(&[first, second]))?;
                }
            }
        }
    }
    Flow::Continue(())
}
