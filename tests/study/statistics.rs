//! The statistics of a few runs.

/// The 95% Wilson score interval of a proportion, which stays sound near 0 and 1.
pub fn wilson_interval(successes: usize, trials: usize) -> (f64, f64) {
    const Z: f64 = 1.96;
    let (successes, trials) = (successes as f64, trials as f64);
    let centre = successes + Z * Z / 2.0;
    let radius = Z * (successes * (trials - successes) / trials + Z * Z / 4.0).sqrt();
    let scaled = |end: f64| (end / (trials + Z * Z)).clamp(0.0, 1.0);
    (scaled(centre - radius), scaled(centre + radius))
}

/// The median of the evaluations that runs needed, where `None` is a run that gave up.
pub fn median(needed: &[Option<u64>]) -> Option<u64> {
    let mut solved: Vec<u64> = needed.iter().flatten().copied().collect();
    solved.sort_unstable();
    solved.get(needed.len() / 2).copied()
}
