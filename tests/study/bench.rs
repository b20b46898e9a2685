//! Compares the genetic solver's schemes, and writes the tables and the plot into their page.

mod measure;
mod plot;
mod statistics;
mod tables;

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{CommandFactory, Parser};

const BEGIN: &str = "<!-- begin study -->\n";
const END: &str = "<!-- end study -->";

/// Compares elitist with steady-state selection on puzzles that it generates and rates.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench study --")]
struct Args {
    /// The page whose tables are replaced; the plot goes beside it, ending in `.svg`
    page: Option<PathBuf>,

    /// Puzzles in each rating band
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    puzzles: u16,

    /// Passed by Cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    match args.page {
        Some(page) => remake(&page, args.puzzles.into()),
        None => Ok(Args::command().print_help()?),
    }
}

fn remake(page: &Path, puzzles: usize) -> anyhow::Result<()> {
    let text = std::fs::read_to_string(page).with_context(|| page.display().to_string())?;
    let unmarked = || format!("{} has no lines `{}` and `{END}`", page.display(), BEGIN.trim());
    let (before, rest) = text.split_once(BEGIN).with_context(unmarked)?;
    let (_, after) = rest.split_once(END).with_context(unmarked)?;

    let study = measure::study(puzzles)?;
    let tables = tables::markdown(&study);
    print!("{tables}");
    std::fs::write(page, [before, BEGIN, &tables, END, after].concat())?;
    Ok(std::fs::write(page.with_extension("svg"), plot::svg(&study.bands))?)
}
