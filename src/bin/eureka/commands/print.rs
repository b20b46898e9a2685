//! `eureka print`.

mod answers;
mod book;
mod design;
mod destination;
mod entry;
mod grid;
mod pdf;
mod picture;
mod press;
mod title_page;
mod typeface;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueHint::FilePath;
use eureka_sudoku::render;

use self::design::Design;
use self::destination::Destination;
use self::entry::{Answer, Contents, Entry};
use self::typeface::Typefaces;
use crate::driver::{self, Exit, Input, Puzzle};

/// Lay out puzzles as a PDF book or worksheet, or draw one grid as SVG
///
/// A puzzle without exactly one solution is reported and left out. Positions print with their
/// pencilmarks, and the answer to a drill is its step.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  eureka print puzzles.txt --title 'Sunday Sudoku' --solutions --output book.pdf
  eureka print puzzle.txt --output grid.svg")]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The file to write; it is replaced only by a complete one [default: standard output]
    #[arg(long, short, value_name = "FILE", value_hint = FilePath)]
    output: Option<PathBuf>,

    /// What to write [default: svg if the file's name ends in .svg, else pdf]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// A TrueType or OpenType font for the characters that the built-in one lacks
    #[arg(long, value_name = "FILE", value_hint = FilePath)]
    font: Option<PathBuf>,

    #[command(flatten)]
    design: Design,

    #[command(flatten)]
    contents: Contents,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Pages of puzzles
    Pdf,
    /// One grid, or with --solutions its answer
    Svg,
}

pub fn run(args: Args, threads: NonZeroUsize) -> Result<Exit> {
    let output = args.output.as_deref().filter(|path| path.as_os_str() != "-");
    let is_svg =
        output.and_then(|path| path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("svg"));
    let format = args.format.unwrap_or(if is_svg { Format::Svg } else { Format::Pdf });
    let destination = Destination::new(output, &args.input, format == Format::Pdf)?;
    let (bytes, exit) = match format {
        Format::Pdf => pages(&args, threads)?,
        Format::Svg => one_grid(&args, threads)?,
    };
    destination.write(&bytes)?;
    Ok(exit)
}

fn pages(args: &Args, threads: NonZeroUsize) -> Result<(Vec<u8>, Exit)> {
    let (design, typefaces) = (&args.design, Typefaces::new(args.font.as_deref())?);
    design.check()?;
    for (option, text) in [("--title", &design.title), ("--subtitle", &design.subtitle)] {
        if let Some(complaint) = text.as_ref().and_then(|text| typefaces.complaint(text)) {
            driver::warn(format_args!("{option}: {complaint}"));
        }
    }
    let (entries, exit) = read(args, threads, !design.no_grades, |puzzle| {
        let label = if design.no_labels { "" } else { entry::label(puzzle) };
        if let Some(complaint) = typefaces.complaint(label) {
            puzzle.warn(complaint);
        }
        Ok(())
    })?;
    Ok((book::print(&entries, design, typefaces)?, exit))
}

fn one_grid(args: &Args, threads: NonZeroUsize) -> Result<(Vec<u8>, Exit)> {
    let (mut entries, exit) = read(args, threads, false, |puzzle| {
        ensure!(
            puzzle.ordinal == 1,
            "{}: an SVG holds one grid; print several as a PDF",
            puzzle.place()
        );
        Ok(())
    })?;
    let svg = match entries.swap_remove(0) {
        Entry { grid, marking, .. } if !args.design.solutions => {
            render::marked_grid_svg(&grid, &marking)
        }
        Entry { answer: Answer::Solution(solution), .. } => render::grid_svg(&solution),
        Entry { answer: Answer::Step(step), .. } => step.svg,
    };
    Ok((svg.into_bytes(), exit))
}

/// The sound puzzles of the input, each after `vet` has seen it. There is at least one.
fn read(
    args: &Args,
    threads: NonZeroUsize,
    has_grades: bool,
    vet: impl Fn(&Puzzle) -> Result<()> + Sync,
) -> Result<(Vec<Entry>, Exit)> {
    let (mut entries, mut soundness) = (Vec::new(), Exit::Done);
    let work = |puzzle: &Puzzle| args.contents.entry(puzzle, has_grades);
    let exit = args.input.each(threads, work, |puzzle, entry| {
        match entry {
            Ok(entry) => {
                vet(puzzle)?;
                entries.push(entry);
            }
            Err(reason) => {
                puzzle.warn(format_args!("not printed: {reason}"));
                soundness = Exit::BadInput;
            }
        }
        Ok(())
    })?;
    ensure!(!entries.is_empty(), "there is no puzzle to print, so nothing was written");
    Ok((entries, exit.max(soundness)))
}
