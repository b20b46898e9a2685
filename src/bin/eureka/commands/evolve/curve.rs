//! The fitness by generation, drawn in characters.

use std::fmt;

use eureka_sudoku::genetic::Sample;

const WIDTH: usize = 64;
const MOST_ROWS: u32 = 12;
const BEST: char = '*';
const MEAN: char = '.';

pub struct Curve<'a>(pub &'a [Sample]);

impl Curve<'_> {
    /// The best and the mean conflicts in each column. A short run is stretched to the width; in a
    /// long one a column shows its fittest generation.
    fn columns(&self) -> Vec<(f64, f64)> {
        let count = self.0.len();
        let column = |at: usize| {
            let start = at * count / WIDTH;
            let samples = self.0.get(start..((at + 1) * count / WIDTH).max(start + 1))?;
            let fittest = samples.iter().min_by_key(|sample| sample.best)?;
            Some((f64::from(fittest.best), fittest.mean))
        };
        (0..WIDTH).filter_map(column).collect()
    }
}

impl fmt::Display for Curve<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(last) = self.0.last() else { return Ok(()) };
        let columns = self.columns();
        let highest = columns.iter().map(|&(_, mean)| mean.ceil() as u32).max().unwrap_or(0);
        let step = highest.div_ceil(MOST_ROWS).max(1);
        // Rounding up leaves the bottom row to solutions alone.
        let row_of = |conflicts: f64| (conflicts / f64::from(step)).ceil() as u32;
        writeln!(f, "Conflicts by generation ({BEST} best, {MEAN} mean)")?;
        for row in (0..=highest.div_ceil(step)).rev() {
            let mark = |&(best, mean): &(f64, f64)| match row {
                _ if row == row_of(best) => BEST,
                _ if row == row_of(mean) => MEAN,
                _ => ' ',
            };
            let marks: String = columns.iter().map(mark).collect();
            writeln!(f, "{:3} |{}", row * step, marks.trim_end())?;
        }
        writeln!(f, "    +{}", "-".repeat(WIDTH))?;
        writeln!(f, "     0{:>width$}", last.generation, width = WIDTH - 1)
    }
}
