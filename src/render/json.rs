//! Paths and steps as JSON.

use serde::{Serialize, Serializer};

use super::text::Provisional;
use crate::board::Cand;
use crate::format::Layout;
use crate::pipeline::{Path, Status};
use crate::proof::Proof;
use crate::step::Step;

pub(super) const VERSION: u32 = 1;

#[derive(Serialize)]
struct PathRecord<'a> {
    version: u32,
    puzzle: String,
    position: String,
    status: Status,
    solution: Option<String>,
    guesses: usize,
    steps: &'a [Step],
}

#[derive(Serialize)]
struct StepRecord<'a> {
    technique: &'static str,
    family: &'static str,
    title: String,
    eureka: String,
    text: String,
    placements: Vec<String>,
    eliminations: Vec<String>,
    truths: usize,
    brackets: usize,
    net_depth: usize,
    uniqueness: bool,
    proof: Basis<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Basis<'a> {
    Proved(&'a Proof),
    Guessed { guess: Option<Cand> },
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        PathRecord {
            version: VERSION,
            puzzle: self.puzzle().to_string(),
            position: Layout::Library.print(self.puzzle()),
            status: self.status(),
            solution: self.solution().map(ToString::to_string),
            guesses: self.guesses(),
            steps: self.steps(),
        }
        .serialize(serializer)
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StepRecord {
            technique: self.technique().name(),
            family: self.technique().family().name(),
            title: self.title(),
            eureka: self.eureka(),
            text: self.text(),
            placements: placements(self),
            eliminations: eliminations(self),
            truths: self.truths(),
            brackets: self.brackets(),
            net_depth: self.net_depth(),
            uniqueness: self.needs_uniqueness(),
            proof: self.proof().map_or(Basis::Guessed { guess: self.placement() }, Basis::Proved),
        }
        .serialize(serializer)
    }
}

pub(super) fn placements(step: &Step) -> Vec<String> {
    step.placement().iter().map(|Cand { cell, digit }| format!("{cell}={digit}")).collect()
}

pub(super) fn eliminations(step: &Step) -> Vec<String> {
    step.eliminations().map(|Cand { cell, digit }| format!("{cell}<>{digit}")).collect()
}
