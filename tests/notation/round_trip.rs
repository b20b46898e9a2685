//! Every step that is printed reads back, and checks to the same effect.

use eureka_sudoku::generate::Generator;
use eureka_sudoku::{Family, Grid, Solver, Step, TechniqueSet, notation};
use itertools::Itertools;

use crate::common;

/// What went wrong, if `step` does not read back.
fn mismatch(step: &Step) -> Option<String> {
    let text = step.eureka();
    let is_guess = step.technique().family() == Family::Backtracking;
    let trouble = match notation::check(step.position(), &text) {
        _ if !text.is_ascii() => "is not ASCII".to_owned(),
        Ok(verdict) if !is_guess && verdict.step().result() == step.result() => return None,
        Ok(verdict) => format!("reads back as {verdict}"),
        Err(error) if is_guess && error.to_string().contains("is a guess") => return None,
        Err(error) => error.to_string(),
    };
    let position = eureka_sudoku::format::Layout::Library.print(step.position());
    Some(format!("{position}\n{}: {text}\n{trouble}\n", step.title()))
}

#[track_caller]
fn assert_read_back(steps: &[Step]) {
    let mismatches: Vec<_> = steps.iter().filter_map(mismatch).collect();
    let (failed, all) = (mismatches.len(), steps.len());
    let titles = steps.iter().map(Step::title).sorted().dedup().join(", ");
    println!("{all} steps: {titles}");
    assert!(
        all > 0 && failed == 0,
        "{failed} of {all} steps:\n{}",
        mismatches.iter().take(25).join("\n")
    );
}

fn puzzles(count: usize) -> impl Iterator<Item = Grid> {
    Generator::new(3).puzzles().flatten().take(count)
}

fn paths(solver: Solver, puzzles: impl Iterator<Item = Grid>) -> Vec<Step> {
    puzzles.flat_map(|puzzle| solver.walk(&puzzle)).collect()
}

#[test]
fn paths_read_back() {
    assert_read_back(&paths(Solver::new(), puzzles(60)));
}

/// With only singles to help, each family gets its turn on ordinary puzzles.
#[test]
fn each_family_reads_back() {
    let families = "fish uniqueness als ahs aic guardians equivalence kraken nets backtracking";
    for family in families.split(' ') {
        let allowed: TechniqueSet = format!("singles,{family}").parse().unwrap();
        let steps = puzzles(200).flat_map(|puzzle| Solver::new().only(allowed).walk(&puzzle));
        let own: Vec<_> =
            steps.filter(|step| step.technique().family() != Family::Singles).take(12).collect();
        assert_read_back(&own);
    }
}

/// Every step available at the first `count` places where singles and sets stall.
fn listed(puzzles: impl Iterator<Item = Grid>, count: usize) -> Vec<Step> {
    let is_hard =
        |step: &Step| !matches!(step.technique().family(), Family::Singles | Family::LockedSets);
    let stalls = puzzles.filter_map(|puzzle| Solver::new().walk(&puzzle).find(is_hard));
    stalls.take(count).flat_map(|at| Solver::new().steps(at.position()).steps().to_vec()).collect()
}

#[test]
fn listed_steps_read_back() {
    assert_read_back(&listed(puzzles(100), 3));
}

#[test]
#[ignore = "takes minutes"]
fn hard_puzzles_read_back() {
    let mut steps = listed(puzzles(200), 25);
    let files = ["top1465.txt", "se-rated-9.0-11.9.txt", "hardest-375.txt", "te3-mith.txt"];
    for (file, count) in files.into_iter().zip([60, 15, 3, 3]) {
        let Some(path) = common::shared(&format!("corpora/{file}")) else { return };
        let text = std::fs::read_to_string(path).unwrap();
        let puzzles = text.lines().filter_map(|line| line.parse().ok()).take(count);
        steps.extend(paths(Solver::new().budget(1_000_000), puzzles));
    }
    assert_read_back(&steps);
}

#[test]
#[ignore = "takes minutes"]
fn rare_patterns_read_back() {
    let Some(path) = common::shared("corpora/exotic-positions.jsonl") else { return };
    let allowed: TechniqueSet =
        "locked-sets,fish,uniqueness,guardians,fireworks,exotic".parse().unwrap();
    let steps = |line: &str| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let position = row["position"].as_str().unwrap().parse().unwrap();
        Solver::new().only(allowed).steps(&position).steps().to_vec()
    };
    let text = std::fs::read_to_string(path).unwrap();
    assert_read_back(&text.lines().step_by(2).flat_map(steps).collect_vec());
}
