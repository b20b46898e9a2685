//! The options of the pages, and the measures that follow from them, in points.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

const MM: f32 = 72.0 / 25.4;

/// The least size of type in large print.
pub const LARGE_TYPE: f32 = 16.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Pages")]
pub struct Design {
    /// Puzzles on a page [default: 4; on A5 or in large print, 1]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|it| it.parse::<usize>()))]
    per_page: Option<usize>,

    /// The size of the pages
    #[arg(long, value_enum, ignore_case = true, default_value_t = Paper::A4)]
    paper: Paper,

    /// Add the solutions, and the answers to drills, at the back
    #[arg(long)]
    pub solutions: bool,

    /// The heading of every page [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// A line under the title [default: on a worksheet, what to do]
    #[arg(long, value_name = "TEXT")]
    pub subtitle: Option<String>,

    /// Begin with a page that has the title, the contents and the rules
    #[arg(long)]
    pub title_page: bool,

    /// Heavy lines, and type of 16 points or more, with 1 or 2 puzzles on a page
    #[arg(long)]
    pub large_print: bool,

    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub first_number: u32,

    /// Leave out the puzzles' numbers
    #[arg(long, conflicts_with_all = ["solutions", "title_page", "first_number"])]
    pub no_numbers: bool,

    /// Leave out the labels that the puzzles came with
    #[arg(long)]
    pub no_labels: bool,

    /// Leave out the grades, and the time that rating takes
    #[arg(long)]
    pub no_grades: bool,

    /// Leave out the page numbers
    #[arg(long)]
    pub no_page_numbers: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Paper {
    A4,
    Letter,
    A5,
}

/// Measured from the top left corner of the page.
#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> f32 {
        self.x + self.width / 2.0
    }

    /// What is left when `height` is taken off the top.
    pub fn below(self, height: f32) -> Self {
        Self { y: self.y + height, height: self.height - height, ..self }
    }
}

/// The columns and rows of grids on a page.
#[derive(Clone, Copy)]
pub struct Tiling(usize, usize);

impl Tiling {
    pub fn len(self) -> usize {
        self.0 * self.1
    }

    /// The squares of the grids in reading order, each with room for a `caption` above it.
    pub fn squares(self, body: Area, caption: f32) -> impl Iterator<Item = Area> {
        let (columns, rows) = (self.0 as f32, self.1 as f32);
        let (gap_x, gap_y) = (body.width * 0.11 / columns, body.width * 0.12 / rows);
        let widest = (body.width - gap_x * (columns - 1.0)) / columns;
        let side = widest.min((body.height - gap_y * (rows - 1.0)) / rows - caption);
        // Spare room widens the gaps a little, and the rest goes round the block.
        let pitch = |room: f32, count: f32, size: f32, most: f32| {
            size + ((room - count * size) / (count - 1.0).max(1.0)).min(most)
        };
        let across = pitch(body.width, columns, side, side * 0.3);
        let down = pitch(body.height, rows, side + caption, side * 0.22);
        let left = body.x + (body.width - side - across * (columns - 1.0)) / 2.0;
        let top = body.y + caption + (body.height - side - caption - down * (rows - 1.0)) * 0.4;
        (0..self.len()).map(move |at| Area {
            x: left + across * (at % self.0) as f32,
            y: top + down * (at / self.0) as f32,
            width: side,
            height: side,
        })
    }
}

impl Design {
    pub fn check(&self) -> Result<()> {
        let fits = !self.large_print || self.puzzle_tiling().len() <= 2;
        ensure!(fits, "--large-print has room for 1 or 2 puzzles on a page: lower --per-page");
        Ok(())
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Sudoku")
    }

    /// The width and the height.
    pub fn page(&self) -> (f32, f32) {
        match self.paper {
            Paper::A4 => (210.0 * MM, 297.0 * MM),
            Paper::Letter => (612.0, 792.0),
            Paper::A5 => (148.0 * MM, 210.0 * MM),
        }
    }

    /// The page without its margins.
    pub fn frame(&self) -> Area {
        let (width, height) = self.page();
        let (x, y) = if self.is_small() { (14.0 * MM, 11.0 * MM) } else { (18.0 * MM, 14.0 * MM) };
        Area { x, y, width: width - 2.0 * x, height: height - 2.0 * y }
    }

    /// The size of type that is `size` on a full sheet in ordinary print.
    pub fn type_size(&self, size: f32) -> f32 {
        match (self.large_print, self.is_small()) {
            (true, _) => (size * 1.2).max(LARGE_TYPE),
            (false, true) => size * 0.85,
            (false, false) => size,
        }
    }

    /// How small type of `size` may become to fit its room.
    pub fn least_size(&self, size: f32) -> f32 {
        (size * 0.75).max(if self.large_print { LARGE_TYPE } else { 6.5 }).min(size)
    }

    /// The grey of what matters less, from 0 for black.
    pub fn quiet(&self) -> f32 {
        if self.large_print { 0.0 } else { 0.33 }
    }

    /// Whether text has room beside the picture of a step.
    pub fn has_side_column(&self) -> bool {
        !self.is_small() && !self.large_print
    }

    pub fn puzzle_tiling(&self) -> Tiling {
        match self.per_page.unwrap_or(if self.is_small() || self.large_print { 1 } else { 4 }) {
            count @ ..=2 => Tiling(1, count),
            count => Tiling(2, count / 2),
        }
    }

    pub fn solution_tiling(&self) -> Tiling {
        match (self.large_print, self.is_small()) {
            (true, true) => Tiling(1, 2),
            (true, false) => Tiling(2, 2),
            (false, _) => Tiling(3, 4),
        }
    }

    fn is_small(&self) -> bool {
        self.paper == Paper::A5
    }
}
