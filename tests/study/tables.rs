//! The study as Markdown.

use std::cmp::Ordering;
use std::time::Duration;

use itertools::Itertools;

use crate::measure::{Band, LIMIT, Study, Trial};
use crate::statistics::{median, wilson_interval};

const RESULTS: &str = "Solved | Median evaluations | Mean time";

pub fn markdown(study: &Study) -> String {
    let puzzles = |trial: &Trial| grouped(trial.needed.len() as u64);
    [
        format!(
            "### By rating\n\n{} puzzles in each band, and at most {} evaluations in each run.",
            puzzles(&study.bands[0].trials[0][0]),
            grouped(LIMIT),
        ),
        table(&format!("Rating | Solver | {RESULTS}"), study.bands.iter().flat_map(band_rows)),
        "### Head to head\n\nThe same runs: which scheme solved a puzzle in fewer evaluations. \
         Ties, and puzzles that both gave up on, are left out."
            .to_owned(),
        table(
            "Setting | Elitist first | Steady-state first | Steady-state's share",
            (0..2).map(|setting| duel_row(&study.bands, setting)),
        ),
        format!(
            "### The strengthened setting on hard puzzles\n\n\
             {} random puzzles rated 4.2 or more, with the default limit on evaluations.",
            puzzles(&study.variants[0].1[0]),
        ),
        table(
            &format!("Options | Scheme | {RESULTS}"),
            study.variants.iter().flat_map(|(name, trials)| {
                trials
                    .iter()
                    .map(move |run| format!("{name} | {} | {}", run.scheme(), results(run)))
            }),
        ),
    ]
    .iter()
    .fold("\n".to_owned(), |page, block| page + block + "\n\n")
}

fn table(header: &str, rows: impl Iterator<Item = String>) -> String {
    let rule = header.split('|').map(|_| "---").join(" | ");
    [header.to_owned(), rule].into_iter().chain(rows).map(|row| format!("| {row} |")).join("\n")
}

fn band_rows(band: &Band) -> impl Iterator<Item = String> {
    let genetic = band.trials.iter().flatten();
    genetic
        .map(|trial| format!("{}, {} | {}", trial.setting(), trial.scheme(), results(trial)))
        .chain([format!("backtracker | all | | {}", time(band.backtracker_time))])
        .enumerate()
        .map(|(at, row)| format!("{} | {row}", if at == 0 { band.name } else { "" }))
}

fn results(trial: &Trial) -> String {
    let solved = share(trial.solved_within(u64::MAX), trial.needed.len());
    let evaluations = median(&trial.needed).map_or("over the limit".to_owned(), grouped);
    format!("{solved} | {evaluations} | {}", time(trial.time))
}

fn duel_row(bands: &[Band], setting: usize) -> String {
    let cost = |needed: &Option<u64>| needed.unwrap_or(u64::MAX);
    let outcomes = bands.iter().flat_map(|band| {
        let [elitist, steady] = &band.trials[setting];
        elitist.needed.iter().zip(&steady.needed).map(|(one, other)| cost(one).cmp(&cost(other)))
    });
    let counts = outcomes.counts();
    let [elitist, steady] =
        [Ordering::Less, Ordering::Greater].map(|way| counts.get(&way).copied().unwrap_or(0));
    let name = bands[0].trials[setting][0].setting();
    format!("{name} | {elitist} | {steady} | {}", share(steady, elitist + steady))
}

fn share(part: usize, whole: usize) -> String {
    let (low, high) = wilson_interval(part, whole);
    let [share, low, high] = [part as f64 / whole as f64, low, high].map(|share| 100.0 * share);
    format!("{share:.1}% ({low:.1} to {high:.1})")
}

fn time(time: Duration) -> String {
    match time.as_secs_f64() * 1e3 {
        milliseconds @ 10.0.. => format!("{milliseconds:.0} ms"),
        milliseconds @ 0.1.. => format!("{milliseconds:.2} ms"),
        milliseconds => format!("{milliseconds:.4} ms"),
    }
}

fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}
