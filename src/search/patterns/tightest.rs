//! Keeps the patterns that say most: the fewer the guardians, the stronger the statement.

use crate::board::Cands;
use crate::proof::Pattern;

/// Patterns, none of whose guardians include all those of another.
#[derive(Default)]
pub(crate) struct Tightest(Vec<Entry>);

struct Entry {
    guardians: Cands,
    size: usize,
    pattern: Pattern,
}

impl Tightest {
    /// Of two patterns with the same guardians, that of the smaller `size` stays.
    pub fn add(&mut self, guardians: Cands, size: usize, pattern: impl FnOnce() -> Pattern) {
        let beats = |kept: &Entry| {
            kept.guardians.is_subset(guardians)
                && (kept.size <= size || kept.guardians != guardians)
        };
        if !self.0.iter().any(beats) {
            self.0.retain(|kept| !guardians.is_subset(kept.guardians));
            self.0.push(Entry { guardians, size, pattern: pattern() });
        }
    }

    /// Those with the fewest guardians come first.
    pub fn into_patterns(mut self) -> Vec<Pattern> {
        self.0.sort_by_cached_key(|entry| (entry.guardians.len(), entry.size));
        self.0.into_iter().map(|entry| entry.pattern).collect()
    }
}
