//! An example of every technique, and the reference that is made from them.
//!
//! `INSTA_UPDATE=always cargo test --test reference` rewrites the snapshots, pages and pictures.

#[path = "../common/mod.rs"]
mod common;
mod fixtures;
mod pages;

use eureka_sudoku::{Cand, Family, Solver, Technique, notation};
use fixtures::{EXAMPLES, Example, examples_of, families, puzzles_using};
use itertools::Itertools;

#[test]
fn every_technique_fires_on_its_position() {
    let fires = |example: &Example| {
        example.hint.steps().first().is_some_and(|step| step.technique() == example.technique)
    };
    let silent = EXAMPLES.iter().filter(|example| !fires(example));
    assert_eq!(silent.map(|example| example.technique).collect_vec(), []);
}

#[test]
fn every_example_agrees_with_the_solution() {
    for example in EXAMPLES.iter() {
        let (step, name) = (example.step(), example.technique);
        let solution = example.hint.solution().unwrap_or_else(|| panic!("{name} is not unique"));
        let is_true = |cand: Cand| solution.digit(cand.cell) == Some(cand.digit);
        assert!(!step.eliminations().any(is_true), "{name} removes a true candidate");
        assert!(step.placement().is_none_or(is_true), "{name} places a false candidate");
        assert_ne!(&step.result(), step.position(), "{name} changes nothing");
    }
}

#[test]
fn the_notation_of_every_deduction_checks_back() {
    for example in EXAMPLES.iter().filter(|example| example.technique != Technique::Guess) {
        let (step, text) = (example.step(), example.step().eureka());
        let verdict = notation::check(step.position(), &text);
        let verdict = verdict.unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(verdict.step().result(), step.result(), "{text}");
    }
}

#[test]
fn the_wording_is_pinned() {
    let wording = |example: &Example| {
        let step = example.step();
        format!("{}\n{}\n{}\n", step.title(), step.eureka(), step.text())
    };
    for family in families() {
        let text = examples_of(family).map(wording).join("\n");
        common::snapshot(&format!("reference-{family}"), text);
    }
}

#[test]
fn the_command_reproduces_every_example() {
    for example in EXAMPLES.iter() {
        let (name, line) = (example.technique.name(), example.line());
        let run = common::eureka(&["hint", "--format", "json", "--techniques", name, &line], "");
        let hint: serde_json::Value = serde_json::from_str(&run.success()).unwrap();
        assert_eq!(hint["steps"][0]["eureka"], example.step().eureka(), "{name}");
    }
}

#[test]
fn the_default_order_starves_no_family() {
    let is_chosen = |family: Family| {
        // Nets reach everything, so a guess is left only when their budget is spent.
        let budget = if family == Family::Backtracking { 0 } else { Solver::DEFAULT_BUDGET };
        let mut steps =
            puzzles_using(family).flat_map(|puzzle| Solver::new().budget(budget).walk(puzzle));
        steps.any(|step| step.technique().family() == family)
    };
    assert_eq!(families().filter(|&family| !is_chosen(family)).collect_vec(), []);
}
