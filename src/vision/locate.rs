//! Finds the grid in a picture.
//!
//! Each lattice of tiles is a guess at the grid's cells, at its boxes or at its outline. A guess is
//! tested against the picture itself: the 9 by 9 cells around it with the most lines between them
//! are bent onto those lines, and are a grid if no row, column or line is missing and no more
//! follow. Of several grids the largest is taken, since a newspaper prints solutions smaller.

use std::ops::Range;

use super::edges::{Direction, FARTHEST, Probe};
use super::error::PictureError;
use super::lattice::{Lattice, lattices};
use super::mesh::Mesh;
use super::plane::{point, project};
use super::raster::Pyramid;
use super::survey::Survey;
use super::tiles::{Lines, tiles};

/// The level of the pyramid to search and what a line is there, the likeliest first.
const SEARCHES: [(usize, Lines); 6] = [
    (1, Lines { are_light: false, contrast: 4 }),
    (1, Lines { are_light: true, contrast: 4 }),
    (0, Lines { are_light: false, contrast: 5 }),
    (0, Lines { are_light: true, contrast: 5 }),
    (0, Lines { are_light: false, contrast: 14 }),
    (2, Lines { are_light: false, contrast: 3 }),
];
/// The guesses that each search tests.
const MOST_GUESSES: usize = 8;
/// The least side of a cell in pixels. No digit can be read in less.
const SMALLEST_CELL: f32 = 11.0;
/// The least mean evidence for a row, a column or a line.
const PRESENT: f32 = 0.45;

/// A guess that has been tested.
struct Find {
    mesh: Mesh,
    /// The mean evidence for the lines that it has, less that for lines through its cells.
    evidence: f32,
    flaw: Option<PictureError>,
}

impl Find {
    /// A flawed grid is the picture's subject only if it is much larger than any whole one.
    fn merit(&self) -> f32 {
        self.mesh.cell_side() * self.evidence.powi(3) * if self.flaw.is_some() { 0.55 } else { 1.0 }
    }
}

pub(super) fn locate(pyramid: &Pyramid) -> Result<Mesh, PictureError> {
    let mut best: Option<Find> = None;
    for (level, lines) in SEARCHES {
        let Some(level) = pyramid.levels.get(level) else { continue };
        for guess in lattices(&tiles(level, lines)).iter().flat_map(guesses).take(MOST_GUESSES) {
            let to_beat = best.as_ref().map_or(0.0, Find::merit);
            if guess.side * 1.1 > to_beat {
                best = test(pyramid, &guess).filter(|find| find.merit() > to_beat).or(best);
            }
        }
        let is_beyond_doubt = |find: &Find| {
            let is_large = 9.0 * find.mesh.cell_side() > 0.5 * pyramid.shorter_side();
            find.flaw.is_none() && find.evidence > 0.9 && is_large
        };
        if best.as_ref().is_some_and(is_beyond_doubt) {
            break;
        }
    }
    let Find { mesh, flaw, .. } = best.ok_or(PictureError::NoGrid)?;
    flaw.map_or(Ok(mesh), Err)
}

/// The lattices of cells that there are if the tiles are cells, boxes or a whole grid.
fn guesses(lattice: &Lattice) -> impl Iterator<Item = Lattice> {
    let span = lattice.columns.len().max(lattice.rows.len());
    [(1, lattice.tiles >= 4), (9, span == 1), (3, span <= 4)]
        .into_iter()
        .filter(|&(_, is_possible)| is_possible)
        .map(|(parts, _)| lattice.divided(parts))
        .filter(|guess| guess.side >= SMALLEST_CELL * 0.8)
}

fn test(pyramid: &Pyramid, guess: &Lattice) -> Option<Find> {
    let to_pixels = |place| project(&guess.perspective, place);
    let around = |span: &Range<i32>| {
        let (first, end) = (span.start.min(span.end - 9) - 1, span.end.max(span.start + 9) + 1);
        // A lattice this large is no Sudoku, as its middle will show.
        let excess = (end - first - 24).max(0) / 2;
        first + excess..end - excess
    };
    let probe = Probe { pyramid, to_pixels: &to_pixels, reach: FARTHEST - 2 };
    let window = Survey::new(&probe, around(&guess.columns), around(&guess.rows)).best_window()?;
    let moved = |(column, row): (i32, i32), place| place + point(column as f32, row as f32);
    let survey = |mesh: &Mesh| {
        Survey::new(&Probe { pyramid, to_pixels: &|it| mesh.at(it), reach: 2 }, -2..11, -2..11)
    };
    let mut mesh = Mesh::new(|place| to_pixels(moved(window, place))).fitted(pyramid)?;
    let mut seen = survey(&mesh);
    // Far from the tiles the perspective may have missed lines that the bent mesh now finds.
    if let Some(window) = seen.best_window().filter(|&window| window != (0, 0)) {
        mesh = Mesh::new(|place| mesh.at(moved(window, place))).fitted(pyramid)?;
        seen = survey(&mesh);
    }
    judge(pyramid, mesh, &seen)
}

/// The rows or columns, from -2 to 10, that the lines of `direction` run through without a break
/// on either side of the plainest.
fn extent(seen: &Survey, direction: Direction, lines: Range<i32>) -> Range<i32> {
    let evidence = |at: i32| seen.mean(direction, lines.clone(), at..at + 1).unwrap_or(0.0);
    let plainest = (0..9).max_by_key(|&at| (1e3 * evidence(at)) as i32).unwrap_or(0);
    let least = (evidence(plainest) * 0.5).max(0.2);
    let start = (-2..=plainest).rfind(|&at| evidence(at) < least).map_or(-2, |at| at + 1);
    start..(start.max(plainest)..11).find(|&at| evidence(at) < least).unwrap_or(11)
}

fn judge(pyramid: &Pyramid, mesh: Mesh, seen: &Survey) -> Option<Find> {
    let [columns, rows] = Direction::BOTH.map(|direction| extent(seen, direction, 1..9));
    let inside = |span: &Range<i32>| span.start.max(0)..span.end.min(9);
    let (width, height) = (inside(&columns).len(), inside(&rows).len());
    let mut evidence = 0.0;
    for (direction, lines, pieces) in
        [(Direction::Across, &rows, &columns), (Direction::Down, &columns, &rows)]
    {
        let lines = inside(lines).start + 1..inside(lines).end;
        let mean = |lines| seen.mean(direction, lines, inside(pieces));
        if lines.clone().any(|line| mean(line..line + 1).is_some_and(|it| it < PRESENT * 0.6)) {
            return None;
        }
        evidence += mean(lines)? / 2.0;
    }
    // A digit is still whole if only the rim of its cell is missing.
    let is_cut = [(0.3, 0.3), (8.7, 0.3), (8.7, 8.7), (0.3, 8.7)]
        .iter()
        .any(|&(x, y)| !pyramid.contains(mesh.at(point(x, y))));
    let flaw = match (width, height) {
        _ if width.min(height) < 4 || mesh.cell_side() < SMALLEST_CELL => return None,
        // One way only, the lines may be those of a row of buttons or of the next puzzle.
        _ if columns.len() > 9 && rows.len() > 9 => Some(PictureError::OtherSize),
        (4, 4) | (6, 6) => Some(PictureError::OtherSize),
        _ if is_cut => Some(PictureError::CutOff),
        (9, 9) => None,
        _ if width == height => Some(PictureError::OtherSize),
        (9, _) | (_, 9) => Some(PictureError::CutOff),
        _ => return None,
    };
    let clutter = clutter(pyramid, &mesh, inside(&columns), inside(&rows));
    let evidence = evidence - clutter;
    // Part of a grid is seen by chance more easily than a whole one.
    let least = if flaw.is_some() { 0.75 } else { 0.45 };
    (evidence > least).then_some(Find { mesh, evidence, flaw })
}

/// The mean evidence for lines through the cells, at their halves or their thirds. It is high if
/// they are really boxes, or if the mesh lies on a pattern that has lines everywhere.
fn clutter(pyramid: &Pyramid, mesh: &Mesh, columns: Range<i32>, rows: Range<i32>) -> f32 {
    let at_share = |share: f32| {
        let to_pixels = |place| mesh.at(place + point(share, share));
        let probe = Probe { pyramid, to_pixels: &to_pixels, reach: 2 };
        let (columns, rows) = (columns.start..columns.end - 1, rows.start..rows.end - 1);
        let seen = Survey::new(&probe, columns.clone(), rows.clone());
        let across = seen.mean(Direction::Across, rows.clone(), columns.clone());
        let down = seen.mean(Direction::Down, columns, rows);
        (across.unwrap_or(0.0) + down.unwrap_or(0.0)) / 2.0
    };
    at_share(1.0 / 2.0).max(at_share(1.0 / 3.0))
}
