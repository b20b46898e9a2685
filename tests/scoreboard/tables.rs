//! The tallies, as Markdown tables.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::BTreeSet;
use std::time::Duration;

use eureka_sudoku::Technique;
use itertools::Itertools;

use crate::reach::Reach;
use crate::score::Score;

pub fn summary(scores: &[Score]) {
    let solved = || scores.iter().filter(|score| score.is_solved);
    let (count, all) = (solved().count(), scores.len());
    println!("Solved without a guess: {count} of {all} ({})", share(count, all));

    let (median, largest) = spread(solved().map(|score| score.truths));
    println!("Truths of the hardest step: median {median}, largest {largest}");

    let total: usize = scores.iter().map(Score::hard_steps).sum();
    let (median, largest) = spread(scores.iter().map(Score::hard_steps));
    println!("Hard steps: total {total}, median {median}, largest {largest}");

    let [truths, cost] = [0, 1].map(|at| scores.iter().map(|it| it.totals[at]).sum::<usize>());
    let [truths, cost] = [truths, cost].map(|total| total as f64 / all as f64);
    println!("Their sums for a puzzle: {truths:.1} truths, a cost of {cost:.1}");

    let times = || scores.iter().map(|score| score.time);
    let mean = times().sum::<Duration>().div_f64(all as f64);
    let (median, largest) = spread(times());
    println!("CPU time: mean {mean:.2?}, median {median:.2?}, largest {largest:.2?}");
}

pub fn techniques(scores: &[Score]) {
    println!("\n| {:24} | {:>8} | {:>8} | {:>8} |", "technique", "steps", "puzzles", "hardest");
    println!("|{:-<26}|---------:|---------:|---------:|", "");
    for technique in Technique::ALL {
        let uses = || scores.iter().filter_map(|score| score.uses.get(technique));
        let (steps, puzzles) = (uses().sum::<usize>(), uses().count());
        let is_hardest = |score: &&Score| score.uses.keys().next_back() == Some(technique);
        let hardest = scores.iter().filter(is_hardest).count();
        if steps > 0 {
            println!("| {technique:24} | {steps:8} | {puzzles:8} | {hardest:8} |");
        }
    }
}

/// For each band, the share solved with steps up to each kind.
pub fn bands(scores: &[Score], starts: &[f64]) {
    let reaches = scores.iter().filter_map(|score| score.reach);
    let kinds: BTreeSet<_> = reaches.filter(|&reach| reach != Reach::Unsolved).collect();
    let heads = kinds.iter().map(|kind| format!(" {kind} |")).join("");
    println!("\n| rating | puzzles |{heads} median truths | most truths | median time |");
    println!("|---{}|", "|--:".repeat(kinds.len() + 4));

    let edges = starts.iter().copied().sorted_by(f64::total_cmp).chain([f64::INFINITY]);
    for (start, end) in edges.tuple_windows() {
        let within = |score: &&Score| score.rating.is_some_and(|r| (start..end).contains(&r));
        let band = scores.iter().filter(within).collect_vec();
        let ratings = band.iter().filter_map(|score| score.rating);
        let Some((low, high)) = ratings.minmax().into_option() else { continue };
        let reached = |kind| band.iter().filter(|score| score.reach <= Some(kind)).count();
        let shares = kinds.iter().map(|&kind| share(reached(kind), band.len())).join(" | ");
        let (median, most) = spread(band.iter().filter(|s| s.is_solved).map(|s| s.truths));
        let (time, _) = spread(band.iter().map(|score| score.time));
        let name = [low, high].iter().dedup().map(|rating| format!("{rating:.1}")).join(" to ");
        println!("| {name} | {} | {shares} | {median} | {most} | {time:.1?} |", band.len());
    }
}

/// For each B rating, how the largest step compares. Returns how many paths have a larger one.
pub fn beside_b(scores: &[Score]) -> usize {
    println!("\n| B | puzzles | fewer truths | as many | more | most |\n|---|--:|--:|--:|--:|--:|");
    let row = |name: &str, band: &[&Score]| {
        let count = |order| band.iter().filter(|it| Some(it.truths).cmp(&it.b) == order).count();
        let [fewer, same, more] = [Less, Equal, Greater].map(count);
        let (_, most) = spread(band.iter().map(|score| score.truths));
        println!("| {name} | {} | {fewer} | {same} | {more} | {most} |", band.len());
        more
    };
    for b in scores.iter().filter_map(|score| score.b).sorted().dedup() {
        row(&b.to_string(), &scores.iter().filter(|score| score.b == Some(b)).collect_vec());
    }
    row("all", &scores.iter().collect_vec())
}

fn share(part: usize, whole: usize) -> String {
    format!("{:.2}%", 100.0 * part as f64 / whole as f64)
}

/// The median and the largest.
fn spread<T: Copy + Default + Ord>(values: impl Iterator<Item = T>) -> (T, T) {
    let sorted = values.sorted().collect_vec();
    let at = |index: usize| sorted.get(index).copied().unwrap_or_default();
    (at(sorted.len() / 2), at(sorted.len().saturating_sub(1)))
}
