//! Finds a first refutation of a candidate, at a given depth.

use std::cmp::Reverse;
use std::rc::Rc;

use super::probe;
use super::refutation::{Deduction, Refutation};
use super::tracer::{Lemmas, Prices, Tracer};

/// How many lemmas with lemmas of their own are sought before their effect is followed up.
const DEEP_LEMMAS: usize = 6;

impl Tracer<'_> {
    /// Refutes `victim` with lemmas nested less than `depth` deep, unless the work passes `limit`.
    pub fn refute(
        &mut self,
        victim: usize,
        depth: usize,
        prices: &Prices,
        limit: u64,
    ) -> Option<Refutation> {
        self.supposing(victim, |tracer, scope| {
            let mut lemmas = Lemmas::new();
            let mut lemma_depth = 1;
            loop {
                let before = tracer.progress();
                let had_lemmas = !lemmas.is_empty();
                if let Some(found) = tracer.follow(scope, prices, &mut lemmas) {
                    return Some(found);
                }
                if had_lemmas {
                    lemma_depth = if tracer.progress() > before { 1 } else { lemma_depth + 1 };
                }
                while lemmas.is_empty() {
                    if lemma_depth >= depth || tracer.work > limit {
                        return None;
                    }
                    lemmas = tracer.lemmas(lemma_depth, prices, limit);
                    lemma_depth += usize::from(lemmas.is_empty());
                }
            }
        })
    }

    fn lemmas(&mut self, depth: usize, prices: &Prices, limit: u64) -> Lemmas {
        let undecided: Vec<_> = self.field().undecided().collect();
        self.work += undecided.len() as u64;
        let (victims, wanted) = match depth {
            1 => (probe::absurd(self.position, self.field(), undecided.into_iter()), usize::MAX),
            _ => (self.by_promise(undecided), DEEP_LEMMAS),
        };
        let found = victims.into_iter().filter_map(|cand| self.refute(cand, depth, prices, limit));
        let priced = found.take(wanted).map(Rc::new).map(|lemma| {
            let price = Deduction::Lemma(lemma.clone()).size() * Prices::UNIT;
            (lemma, price)
        });
        priced.collect()
    }

    /// The more that follows from a supposition, the sooner a lemma will finish it off.
    pub fn by_promise(&self, mut victims: Vec<usize>) -> Vec<usize> {
        victims.sort_by_cached_key(|&victim| Reverse(self.promise(victim)));
        victims
    }

    /// How much the position tightens if `victim` is true.
    pub fn promise(&self, victim: usize) -> u32 {
        let left = probe::if_true(self.position, self.field(), victim);
        self.field().slack() - left.map_or(0, |field| field.slack())
    }
}
