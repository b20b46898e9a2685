//! Our paths beside those of another build of eureka, each run as a whole process.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use eureka_sudoku::format::Record;
use itertools::Itertools;
use serde_json::Value;

use crate::timing::{Seconds, command, duration, median, time};

/// What is measured of a step beyond singles and locked sets.
struct HardStep {
    truths: f64,
    notation: f64,
    is_guess: bool,
    is_nested: bool,
}

impl HardStep {
    fn of(step: &Value) -> Option<Self> {
        (step["family"] != "singles" && step["family"] != "locked-sets").then(|| Self {
            truths: step["truths"].as_f64().unwrap_or(0.0),
            notation: step["eureka"].as_str().map_or(0, str::len) as f64,
            is_guess: step["technique"] == "guess",
            // A net inside a case counts as nested too.
            is_nested: step["eureka"].as_str().is_some_and(|it| it.contains(". Suppose ")),
        })
    }
}

/// The rows of the table: each is a mean over the paths.
type Measure = fn(&[HardStep]) -> f64;
const MEASURES: [(&str, Measure); 6] = [
    ("Hard steps", |path| path.len() as f64),
    ("Their truths", |path| path.iter().map(|it| it.truths).sum()),
    ("Truths of the largest", |path| path.iter().map(|it| it.truths).fold(0.0, f64::max)),
    ("Characters of notation", |path| path.iter().map(|it| it.notation).sum()),
    ("Percentage with a nested net", |path| percent(path.iter().any(|it| it.is_nested))),
    ("Percentage with a guess", |path| percent(path.iter().any(|it| it.is_guess))),
];

fn percent(is_so: bool) -> f64 {
    if is_so { 100.0 } else { 0.0 }
}

/// Two builds, theirs and ours, each with its flags for `explain`.
pub struct Builds<'a> {
    pub other: &'a Path,
    pub flags: [String; 2],
}

impl Builds<'_> {
    /// Prints the table for all puzzles in one process. The builds take turns, and the time is the
    /// median of so many `runs` with text for output.
    pub fn compare(&self, records: &[Record], runs: usize) -> Result<()> {
        let paths = |side| paths(&self.run(side, "json", records)?.1, records.len());
        print_paths(&[paths(0)?, paths(1)?]);
        let mut times = [Vec::new(), Vec::new()];
        for (_, side) in (0..runs).cartesian_product(0..2) {
            times[side].push(self.run(side, "text", records)?.0.cpu / records.len() as f64);
        }
        print_row("CPU time", times.map(median), duration);
        Ok(())
    }

    /// The same with a process for each puzzle, which also shows the spread of time and memory.
    pub fn compare_each(&self, records: &[Record]) -> Result<()> {
        let (mut all, mut runs) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for (record, side) in records.chunks(1).cartesian_product(0..2) {
            let (run, json) = self.run(side, "json", record)?;
            all[side].extend(paths(&json, 1)?);
            runs[side].push(run);
        }
        print_paths(&all);
        let spread = |name: &str, of: fn(&Seconds) -> f64, show| {
            let values = runs.each_ref().map(|runs| runs.iter().map(of).collect_vec());
            print_row(&format!("{name}: median"), values.clone().map(median), show);
            print_row(
                &format!("{name}: most"),
                values.map(|it| it.into_iter().fold(0.0, f64::max)),
                show,
            );
        };
        spread("CPU time", |run| run.cpu, duration);
        spread("Memory", |run| run.memory as f64, |bytes| format!("{:.0} MB", bytes / 1e6));
        Ok(())
    }

    /// What one build takes for `records`, and what it prints.
    fn run(&self, side: usize, format: &str, records: &[Record]) -> Result<(Seconds, String)> {
        let scratch = tempfile::tempdir()?;
        let program = [self.other, Path::new(env!("CARGO_BIN_EXE_eureka"))][side];
        fs::write(
            scratch.path().join("in.txt"),
            records.iter().map(|it| it.grid).join("\n") + "\n",
        )?;
        let arguments =
            format!("explain {} --format {format} --threads 1 {{in}}", self.flags[side]);
        let mut command = command(program, &arguments, scratch.path(), "in.txt");
        let taken = time(&mut command, scratch.path()).with_context(|| format!("{command:?}"))?;
        Ok((taken, fs::read_to_string(scratch.path().join("stdout"))?))
    }
}

fn paths(json: &str, puzzles: usize) -> Result<Vec<Vec<HardStep>>> {
    let paths: Vec<Value> = json.lines().map(serde_json::from_str).try_collect()?;
    ensure!(paths.len() == puzzles, "a build did not answer every puzzle");
    let hard = |path: &Value| {
        path["steps"].as_array().into_iter().flatten().filter_map(HardStep::of).collect()
    };
    Ok(paths.iter().map(hard).collect())
}

fn print_paths(sides: &[Vec<Vec<HardStep>>; 2]) {
    let puzzles = sides[0].len();
    println!("| Mean of {puzzles} puzzles | Theirs | Ours | Share |\n|---|--:|--:|--:|");
    for (name, measure) in MEASURES {
        let mean =
            |paths: &Vec<Vec<_>>| paths.iter().map(|it| measure(it)).sum::<f64>() / puzzles as f64;
        print_row(name, sides.each_ref().map(mean), |value| format!("{value:.2}"));
    }
}

fn print_row(name: &str, [theirs, ours]: [f64; 2], show: fn(f64) -> String) {
    let share = if theirs > 0.0 { format!("{:.0}%", 100.0 * ours / theirs) } else { String::new() };
    println!("| {name} | {} | {} | {share} |", show(theirs), show(ours));
}
