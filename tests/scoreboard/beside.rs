//! Our paths beside those of another build of eureka, each run as a whole process.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use eureka_sudoku::format::Record;
use itertools::Itertools;
use serde_json::Value;

use crate::timing::{command, duration, median, time};

/// Means for a puzzle, over its steps beyond singles and locked sets.
struct Means {
    steps: f64,
    truths: f64,
    largest: f64,
}

impl Means {
    fn of(json: &str, puzzles: usize) -> Result<Self> {
        let paths: Vec<Value> = json.lines().map(serde_json::from_str).try_collect()?;
        ensure!(paths.len() == puzzles, "a build did not answer every puzzle");
        let truths = |path: &Value| {
            let is_hard =
                |step: &&Value| step["family"] != "singles" && step["family"] != "locked-sets";
            let steps = path["steps"].as_array().into_iter().flatten().filter(is_hard);
            steps.filter_map(|step| step["truths"].as_u64()).collect_vec()
        };
        let truths = paths.iter().map(truths).collect_vec();
        let mean = |of: fn(&[u64]) -> u64| {
            truths.iter().map(|path| of(path)).sum::<u64>() as f64 / puzzles as f64
        };
        Ok(Self {
            steps: mean(|path| path.len() as u64),
            truths: mean(|path| path.iter().sum()),
            largest: mean(|path| path.iter().copied().max().unwrap_or(0)),
        })
    }
}

/// Prints a table of `explain` with these `flags`, theirs and ours. The builds take turns, and the
/// time is the median of so many `runs` with text for output.
pub fn compare(other: &Path, records: &[Record], flags: [String; 2], runs: usize) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let programs = [other, Path::new(env!("CARGO_BIN_EXE_eureka"))];
    fs::write(scratch.path().join("in.txt"), records.iter().map(|it| it.grid).join("\n") + "\n")?;
    let run = |side: usize, format: &str| {
        let arguments = format!("explain {} --format {format} --threads 1 {{in}}", flags[side]);
        let mut command = command(programs[side], &arguments, scratch.path(), "in.txt");
        time(&mut command, scratch.path()).with_context(|| format!("{command:?}"))
    };
    let means = |side| {
        run(side, "json")?;
        Means::of(&fs::read_to_string(scratch.path().join("stdout"))?, records.len())
    };
    let (theirs, ours) = (means(0)?, means(1)?);
    let mut times = [Vec::new(), Vec::new()];
    for (_, side) in (0..runs).cartesian_product(0..2) {
        times[side].push(run(side, "text")?.cpu / records.len() as f64);
    }
    let [their_time, our_time] = times.map(median);

    println!("| Mean of {} puzzles | Theirs | Ours | Share |\n|---|--:|--:|--:|", records.len());
    let row = |name: &str, theirs: f64, ours: f64, show: fn(f64) -> String| {
        println!("| {name} | {} | {} | {:.0}% |", show(theirs), show(ours), 100.0 * ours / theirs);
    };
    let number = |value| format!("{value:.2}");
    row("Hard steps", theirs.steps, ours.steps, number);
    row("Their truths", theirs.truths, ours.truths, number);
    row("Truths of the largest", theirs.largest, ours.largest, number);
    row("CPU time", their_time, our_time, duration);
    Ok(())
}
