//! The agreement of two rankings.

use itertools::Itertools;

/// Spearman's correlation: that of the ranks, which tied values share.
pub fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip_eq(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let sorted = values.iter().copied().sorted_by(f64::total_cmp).collect_vec();
    let rank = |&value: &f64| {
        let (below, up_to) =
            (sorted.partition_point(|&it| it < value), sorted.partition_point(|&it| it <= value));
        (below + up_to) as f64 - values.len() as f64
    };
    values.iter().map(rank).collect()
}
