//! Checking a person's step, or whole solutions.

use eureka_sudoku::drawing::Drawing;
use eureka_sudoku::report::{Check, Verify};
use eureka_sudoku::verify::{Entry, Reader};
use eureka_sudoku::{Meter, render};
use serde::Deserialize;

use crate::call::{Call, Context, requests, results};
use crate::error::{Error, Kind};
use crate::position::Position;

requests! {
    /// Checks one step, in any notation that people post.
    pub struct CheckRequest {
        puzzle: Position,
        step: String,
        /// Allow unique rectangles and BUGs even if the position has several solutions.
        assume_unique: Option<bool>,
        /// Give a step that is proved its picture, as data and as SVG.
        drawing: Option<bool>,
    }

    /// Checks the steps of one solution.
    pub struct VerifyRequest {
        puzzle: Position,
        steps: WrittenSteps,
        /// Fill in no singles that the author skipped.
        strict: Option<bool>,
    }

    /// Checks every solution in a file: posts, logs or lines of JSON.
    pub struct VerifyAllRequest {
        /// Fill in no singles that the author skipped.
        strict: Option<bool>,
    }
}

/// One string for each step, or one text that holds them all.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "the steps are a string or a list of strings")]
pub enum WrittenSteps {
    Text(String),
    Listed(Vec<String>),
}

results! {
    /// The verdict on a step.
    pub struct Checked {
        #[serde(flatten)]
        report: Check,
        /// The verdict in words.
        message: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        drawing: Option<Drawing>,
        #[serde(skip_serializing_if = "Option::is_none")]
        svg: Option<String>,
    }

    /// The verdicts on the steps of a solution.
    pub struct Verified {
        #[serde(flatten)]
        report: Verify,
        /// The verdicts in words.
        message: String,
        /// Its place among the solutions of its input, damaged ones included, from 1.
        index: u64,
    }

    /// The solutions of a file, and what could not be read.
    pub struct Verifications {
        solutions: Vec<Verified>,
        errors: Vec<Error>,
    }
}

impl Call for CheckRequest {
    type Output = Checked;

    fn answer(self, context: Context) -> Result<Checked, Error> {
        let position = self.puzzle.grid()?;
        // Anything at all would follow from such a position.
        if let Some(fault) = position.fault() {
            return Err(Error::input(format_args!("the position has no solution: {fault}")));
        }
        let assume_unique = self.assume_unique == Some(true);
        let report = Check::new(&position, &self.step, assume_unique, context.meter)?;
        let step = report.result().ok().filter(|_| self.drawing == Some(true)).map(|it| it.step());
        let (drawing, svg) = step.map(|step| (step.drawing(), render::svg(step))).unzip();
        Ok(Checked { message: report.to_string(), report, drawing, svg })
    }
}

impl Call for VerifyRequest {
    type Output = Verified;

    fn answer(self, context: Context) -> Result<Verified, Error> {
        let puzzle = self.puzzle.grid()?;
        let (text, puzzle) = match self.steps {
            WrittenSteps::Text(text) => (text, Some(puzzle)),
            // A list goes the way of a line of JSON, and so meets the same limits.
            WrittenSteps::Listed(steps) => {
                (serde_json::json!({"puzzle": puzzle, "steps": steps}).to_string(), None)
            }
        };
        let mut entries = match puzzle {
            Some(puzzle) => Reader::with_puzzle(text.as_bytes(), puzzle),
            None => Reader::new(text.as_bytes()),
        };
        match (entries.next(), entries.next()) {
            (Some(entry), None) => verified(entry, self.strict, context.meter),
            (_, Some(second)) => Err(Error::input(format_args!(
                "line {}: a second solution, expected one",
                second.line
            ))),
            (None, None) => Err(Error::input("no steps found")),
        }
    }
}

impl Call for VerifyAllRequest {
    type Output = Verifications;

    fn answer(self, context: Context) -> Result<Verifications, Error> {
        let (mut solutions, mut errors) = (Vec::new(), Vec::new());
        for entry in Reader::new(context.file) {
            match verified(entry, self.strict, context.meter) {
                Ok(solution) => solutions.push(solution),
                Err(error) if error.kind == Kind::Cancelled => return Err(error),
                Err(error) => errors.push(error),
            }
        }
        if solutions.is_empty() && errors.is_empty() {
            errors.push(Error::input("no puzzle found"));
        }
        Ok(Verifications { solutions, errors })
    }
}

fn verified(entry: Entry, strict: Option<bool>, meter: &Meter) -> Result<Verified, Error> {
    let index = entry.number;
    let solution = entry.into_solution().map_err(|it| Error { index: Some(index), ..it.into() })?;
    let report = Verify::new(&solution, strict == Some(true), meter)?;
    Ok(Verified { message: report.to_string(), report, index })
}
