//! `eureka convert`.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::num::NonZeroUsize;

use eureka_sudoku::format::Layout;
use eureka_sudoku::{Grid, canonical};

use crate::driver::{self, Exit, Input, Puzzle};

const EXAMPLES: &str = "\
Examples:
  eureka convert --format pencilmarks puzzle.sdk
  eureka convert --format canonical --distinct mine.txt yours.txt";

/// Print puzzles and positions in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// What to print
    #[arg(long, visible_alias = "to", value_enum, default_value_t = Format::Line)]
    format: Format,

    /// Leave out each puzzle that is an earlier one relabelled, turned or shuffled
    #[arg(long)]
    distinct: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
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
    /// The smallest isomorph, as 81 characters; as 729 if candidates have been removed
    #[value(alias = "minlex")]
    Canonical,
}

impl Format {
    fn layout(self) -> Layout {
        match self {
            Self::Canonical => Layout::Compact,
            Self::Line => Layout::Line,
            Self::Grid => Layout::Grid,
            Self::Pencilmarks => Layout::Pencilmarks,
            Self::Sukaku => Layout::Sukaku,
            Self::Library => Layout::Library,
            Self::SudokuWiki => Layout::SudokuWiki,
            Self::SudokuExchange => Layout::SudokuExchange,
        }
    }
}

pub fn run(args: Args, threads: NonZeroUsize) -> anyhow::Result<Exit> {
    let Args { format, distinct, .. } = args;
    let needs_form = distinct || format == Format::Canonical;
    let convert = |puzzle: &Puzzle| {
        let found = needs_form.then(|| canonical(&puzzle.grid));
        let form = found.flatten().unwrap_or(puzzle.grid);
        let shown = if format == Format::Canonical { &form } else { &puzzle.grid };
        let text = labelled(format.layout(), shown, puzzle);
        (text, distinct.then(|| fingerprint(&form)), found == Some(None))
    };
    let mut seen = HashSet::new();
    args.input.each(threads, convert, |puzzle, (text, fingerprint, lacks_form)| {
        if lacks_form {
            puzzle.warn("taken as it stands: pencilmarks need one solution for a canonical form");
        }
        if fingerprint.is_none_or(|it| seen.insert(it)) {
            driver::print(text);
        }
        Ok(())
    })
}

fn labelled(layout: Layout, grid: &Grid, puzzle: &Puzzle) -> String {
    let text = layout.print_labelled(grid, &puzzle.label);
    let gap = if puzzle.ordinal > 1 && text.contains('\n') { "\n" } else { "" };
    format!("{gap}{text}\n")
}

/// 128 bits that stand for a grid, so that many millions can be remembered.
fn fingerprint(grid: &Grid) -> [u64; 2] {
    let (hasher, text) = (BuildHasherDefault::<DefaultHasher>::new(), Layout::Compact.print(grid));
    [0_u8, 1].map(|half| hasher.hash_one((half, &text)))
}
