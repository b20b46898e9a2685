//! `eureka check`.

use std::ffi::OsString;
use std::io::Read;
use std::num::NonZeroUsize;

use anyhow::{Context, bail, ensure};
use eureka_sudoku::notation::{self, Error, Verdict};
use eureka_sudoku::{Cand, Step, backtrack, render};
use serde_json::{Value, json};

use crate::driver::{self, Exit, InputFormat};

/// Check a chain written in Eureka notation
///
/// A right chain gets its name and all that it proves. A wrong one gets the link that fails and the
/// candidate that breaks it, and status 1. Text that does not parse gets status 2.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  \
    eureka check position.txt '(2=1)r7c2 - r4c2 = r4c5 - (1=2)r9c5 => r7c6<>2'")]
pub struct Args {
    /// The position: a file, a puzzle typed out, or - for standard input
    input: OsString,

    /// The chain, or - to read it from standard input
    chain: String,

    #[command(flatten)]
    input_format: InputFormat,

    /// Allow unique rectangles and BUGs even if the position has several solutions
    #[arg(long)]
    assume_unique: bool,

    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The verdict in words
    Text,
    /// The verdict as an object
    Json,
    /// A picture of the chain if it is right, and else the verdict in words
    Svg,
}

pub fn run(args: Args, _threads: NonZeroUsize) -> anyhow::Result<Exit> {
    ensure!(args.input != "-" || args.chain != "-", "only one of INPUT and CHAIN can be `-`");
    let puzzle = driver::read_one(&args.input, args.input_format)?;
    // Anything at all would follow from such a position.
    if let Some(fault) = puzzle.grid.fault() {
        bail!("{}: line {}: the position has no solution: {fault}", puzzle.source, puzzle.line);
    }
    let chain = if args.chain == "-" { read_chain()? } else { args.chain };
    let check = if args.assume_unique { notation::check_assuming_unique } else { notation::check };
    let result = check(&puzzle.grid, &chain);

    if let Ok(verdict) = &result {
        if let Some(why) = render::Diagnosis::of(&puzzle.grid) {
            puzzle.warn(format_args!("the position has no solution: {why:#}"));
        } else if verdict.step().needs_uniqueness() && backtrack::count(&puzzle.grid, 2) > 1 {
            puzzle.warn("the position has several solutions, and the chain may fail in some");
        }
    }
    match (args.format, &result) {
        (Format::Json, _) => driver::print(format!("{}\n", as_json(&result))),
        (Format::Text, Ok(verdict)) => driver::print(format!("Valid. {verdict}\n")),
        (Format::Svg, Ok(verdict)) => driver::print(render::svg(verdict.step())),
        (_, Err(Error::Wrong(flaw))) => {
            let hint = flaw.hint().map(|hint| format!("hint: {hint}\n"));
            driver::print(format!("Not valid: {flaw}\n{}", hint.unwrap_or_default()));
        }
        (_, Err(_)) => {}
    }
    match result {
        Ok(_) => Ok(Exit::Done),
        Err(Error::Wrong(_)) => Ok(Exit::WrongChain),
        Err(Error::Syntax(error)) => {
            let excerpt = textwrap::indent(&error.excerpt(&chain), "  ");
            driver::warn(format_args!("cannot read the chain: {error}\n{excerpt}"));
            Ok(Exit::BadInput)
        }
        Err(other) => Err(other.into()),
    }
}

/// Reads just enough to tell that a text is too long.
fn read_chain() -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    let mut input = std::io::stdin().take(notation::MAX_LENGTH as u64 + 1);
    input.read_to_end(&mut bytes).context("cannot read the chain from standard input")?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn as_json(result: &Result<Verdict, Error>) -> Value {
    match result {
        Ok(verdict) => {
            let step = verdict.step();
            json!({
                "version": 1,
                "valid": true,
                "technique": step.technique().name(),
                "family": step.technique().family().name(),
                "title": step.title(),
                "eureka": step.eureka(),
                "placements": listed(verdict.placements(), "="),
                "eliminations": listed(verdict.eliminations(), "<>"),
                "missed": listed(verdict.missed(), "<>"),
                "stronger": verdict.stronger().map(Step::eureka),
                "truths": step.truths(),
                "brackets": step.brackets(),
                "net_depth": step.net_depth(),
                "needs_uniqueness": step.needs_uniqueness(),
            })
        }
        Err(Error::Wrong(flaw)) => json!({
            "version": 1,
            "valid": false,
            "flaw": flaw.to_string(),
            "line": flaw.line(),
            "link": flaw.link(),
            "candidates": flaw.candidates().collect::<Vec<_>>(),
            "hint": flaw.hint(),
        }),
        Err(error) => json!({
            "version": 1,
            "valid": false,
            "flaw": error.to_string(),
            "offset": if let Error::Syntax(error) = error { Some(error.offset()) } else { None },
        }),
    }
}

fn listed(cands: impl Iterator<Item = Cand>, sign: &str) -> Vec<String> {
    cands.map(|Cand { cell, digit }| format!("{cell}{sign}{digit}")).collect()
}
