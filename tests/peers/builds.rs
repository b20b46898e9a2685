//! `solve`, `explain` and `rate` beside another build of eureka: the same answers, and the CPU time.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;

use crate::puzzles::{self, Variant};
use crate::timing::{command, duration, median, time};

/// `solve` goes round a file until it has so many puzzles, or starting the process would be timed.
const LEAST_TO_SOLVE: usize = 300_000;

/// What must be equal in a line of the two builds' output.
type Answer = fn(&str) -> Result<String>;

const JOBS: [(&str, Option<Answer>); 4] = [
    ("solve", Some(|line| Ok(line.to_owned()))),
    ("explain", None),
    ("explain --format json", Some(outcome_of_path)),
    ("rate --format tsv --no-header", Some(|line| Ok(line.to_owned()))),
];

/// Two builds may choose different steps, but must end in the same place.
fn outcome_of_path(line: &str) -> Result<String> {
    let path: Value = serde_json::from_str(line)?;
    Ok(["puzzle", "status", "solution", "solved"].map(|field| &path[field]).iter().join(" "))
}

/// Prints a table, and fails if any answer differs. `sample` limits `explain` and `rate`.
pub fn compare(other: &Path, files: &[PathBuf], sample: Option<usize>, runs: usize) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let programs = [other, Path::new(env!("CARGO_BIN_EXE_eureka"))];
    let mut differences = 0;
    println!("| File | Command | Puzzles | Answers | Theirs | Ours | Times faster |");
    println!("|---|---|--:|---|--:|--:|--:|");
    for (file, (job, answer)) in files.iter().cartesian_product(JOBS) {
        let all = puzzles::read(file)?;
        let (count, step) = match (job, sample) {
            ("solve", _) => (all.len().max(LEAST_TO_SOLVE), 1),
            (_, Some(sample)) if sample < all.len() => (sample, all.len() / sample),
            _ => (all.len(), 1),
        };
        let [text, _] =
            Variant::Original.texts(all.into_iter().step_by(step).cycle().take(count))?;
        fs::write(scratch.path().join("in.txt"), text)?;

        let (mut times, mut outputs) = ([vec![], vec![]], [String::new(), String::new()]);
        for (_, side) in (0..runs).cartesian_product(0..2) {
            let arguments = format!("{job} --threads 1 {{in}}");
            let mut command = command(programs[side], &arguments, scratch.path(), "in.txt");
            let spent =
                time(&mut command, scratch.path()).with_context(|| format!("{command:?}"))?;
            times[side].push(spent.cpu / count as f64);
            outputs[side] = fs::read_to_string(scratch.path().join("stdout"))?;
        }
        let differing = answer.map(|answer| differing(&outputs, answer, count)).transpose()?;
        differences += differing.unwrap_or(0);
        let verdict = match differing {
            None => "not compared".to_owned(),
            Some(0) => "the same".to_owned(),
            Some(differing) => format!("**{differing} differ**"),
        };
        let name = file.file_stem().unwrap_or_default().display();
        let [theirs, ours] = times.map(median);
        let figures = format!("{} | {} | {:.2}", duration(theirs), duration(ours), theirs / ours);
        println!("| {name} | `{job}` | {count} | {verdict} | {figures} |");
    }
    ensure!(differences == 0, "{differences} answers differ");
    Ok(())
}

/// The number of puzzles with different answers. The first is shown.
fn differing(outputs: &[String; 2], answer: Answer, count: usize) -> Result<usize> {
    let [theirs, ours] = outputs.each_ref().map(|text| text.lines().map(answer).try_collect());
    let (theirs, ours): (Vec<_>, Vec<_>) = (theirs?, ours?);
    ensure!(theirs.len() == count && ours.len() == count, "a build did not answer every puzzle");
    let pairs = || theirs.iter().zip(&ours).filter(|(theirs, ours)| theirs != ours);
    if let Some((theirs, ours)) = pairs().next() {
        eprintln!("theirs: {theirs}\nours:   {ours}");
    }
    Ok(pairs().count())
}
