//! `eureka convert`.

use std::num::NonZeroUsize;

use eureka_sudoku::format::Layout;

use crate::driver::{self, Exit, Input, Puzzle};

/// Print puzzles and positions in another format
#[derive(clap::Args)]
#[command(after_help = "Example:\n  eureka convert --format pencilmarks puzzle.sdk")]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// What to print
    #[arg(long, visible_alias = "to", value_enum, default_value_t = Format::Line)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// 81 characters; candidates are left out
    Line,
    /// A framed grid; candidates are left out
    Grid,
    /// A framed grid of candidates
    Pencilmarks,
    /// 729 characters, nine for each cell
    #[value(alias = "729")]
    Sukaku,
    /// A HoDoKu library line, which also tells givens from placed digits
    Library,
    /// A link to SudokuWiki's solver, with candidates and placed digits
    #[value(name = "sudokuwiki")]
    SudokuWiki,
    /// A link to play at Sudoku Exchange; candidates are left out
    #[value(alias = "sudokuexchange")]
    SudokuExchange,
}

pub fn run(args: Args, threads: NonZeroUsize) -> anyhow::Result<Exit> {
    let layout = match args.format {
        Format::Line => Layout::Line,
        Format::Grid => Layout::Grid,
        Format::Pencilmarks => Layout::Pencilmarks,
        Format::Sukaku => Layout::Sukaku,
        Format::Library => Layout::Library,
        Format::SudokuWiki => Layout::SudokuWiki,
        Format::SudokuExchange => Layout::SudokuExchange,
    };
    let convert = |puzzle: &Puzzle| labelled(layout, puzzle);
    args.input.each(threads, convert, |_, text| {
        driver::print(text);
        Ok(())
    })
}

fn labelled(layout: Layout, puzzle: &Puzzle) -> String {
    let text = layout.print_labelled(&puzzle.grid, &puzzle.label);
    let gap = if puzzle.ordinal > 1 && text.contains('\n') { "\n" } else { "" };
    format!("{gap}{text}\n")
}
