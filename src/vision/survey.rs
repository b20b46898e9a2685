//! Which sides of the cells of some rows and columns have a line.

use std::ops::Range;

use itertools::iproduct;

use super::edges::{Direction, Probe};

/// What a side outside the picture counts for: more than blank paper, and less than a line. So a
/// grid that is cut off is taken to go on over the edge.
const UNSEEN: f32 = 0.4;

/// The evidence for a line at the top and at the left of each cell.
pub(super) struct Survey {
    columns: Range<i32>,
    rows: Range<i32>,
    cells: Vec<[Option<f32>; 2]>,
}

impl Survey {
    pub fn new(probe: &Probe, columns: Range<i32>, rows: Range<i32>) -> Self {
        let sides = |(row, column)| {
            [probe.edge(Direction::Across, row, column), probe.edge(Direction::Down, column, row)]
                .map(|edge| Some(edge?.evidence))
        };
        Self { cells: iproduct!(rows.clone(), columns.clone()).map(sides).collect(), columns, rows }
    }

    fn evidence(&self, direction: Direction, line: i32, start: i32) -> Option<f32> {
        let (column, row) = match direction {
            Direction::Across => (start, line),
            Direction::Down => (line, start),
        };
        let at = (row - self.rows.start) * self.columns.len() as i32 + column - self.columns.start;
        self.cells[at as usize][direction as usize]
    }

    /// The mean evidence for these pieces of these lines, if any of them is in the picture.
    pub fn mean(&self, direction: Direction, lines: Range<i32>, pieces: Range<i32>) -> Option<f32> {
        let seen = iproduct!(lines, pieces)
            .filter_map(|(line, start)| self.evidence(direction, line, start));
        let (count, sum) = seen.fold((0, 0.0), |(count, sum), it| (count + 1, sum + it));
        (count > 0).then(|| sum / count as f32)
    }

    /// The first column and row of the 9 by 9 cells with the most lines between them. Their border
    /// does not count, as some apps draw none.
    pub fn best_window(&self) -> Option<(i32, i32)> {
        let inner = |direction, first_line: i32, first_piece: i32| -> f32 {
            iproduct!(first_line + 1..first_line + 9, first_piece..first_piece + 9)
                .map(|(line, start)| self.evidence(direction, line, start).unwrap_or(UNSEEN))
                .sum()
        };
        let firsts = |span: &Range<i32>| span.start..span.end - 8;
        iproduct!(firsts(&self.columns), firsts(&self.rows)).max_by_key(|&(column, row)| {
            (1e3 * (inner(Direction::Across, row, column) + inner(Direction::Down, column, row)))
                as i32
        })
    }
}
