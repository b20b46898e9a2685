//! A summary as tables.

use eureka_sudoku::report::{RatingRow, Summary};
use eureka_sudoku::se::SCALE;
use itertools::Itertools;

use super::row::Format;
use crate::commands::sheet::tsv;

const BAR_WIDTH: u64 = 48;

/// The names of some columns, and then the rows.
type Table = Vec<Vec<String>>;

pub fn print(summary: &Summary, format: Format) -> serde_json::Result<String> {
    Ok(match format {
        Format::Table => {
            // The histogram stands for the first table.
            let tables = tables(summary).skip(1).filter(|table| table.len() > 1).map(aligned);
            let parts = [headline(summary), histogram(summary)].into_iter().chain(tables);
            parts.filter(|part| !part.is_empty()).join("\n")
        }
        Format::Tsv => {
            let tables = tables(summary).map(|table| table.into_iter().map(tsv).join(""));
            format!("# {}\n{}", headline(summary), tables.format("\n"))
        }
        Format::Json => serde_json::to_string(summary)? + "\n",
    })
}

fn headline(summary: &Summary) -> String {
    let others =
        summary.others().iter().map(|(cause, count)| format!("; {count} {cause}")).join("");
    format!("{} of {} rated on the scale of {SCALE}{others}\n", summary.rated(), summary.total())
}

fn histogram(summary: &Summary) -> String {
    let rows = summary.ratings();
    let Some(most) = rows.iter().map(|row| row.count).max() else { return String::new() };
    let width = most.to_string().len().max("count".len());
    let bars = rows.iter().map(|&RatingRow { er, grade, count, .. }| {
        let share = 100.0 * count as f64 / summary.rated() as f64;
        let bar = bar((8 * BAR_WIDTH * count).div_ceil(most) as usize);
        format!("{er:>4}  {grade:10}  {count:>width$}  {share:5.1}%  {bar}\n")
    });
    format!("  er  grade       {:>width$}   share\n{}", "count", bars.format(""))
}

fn tables(summary: &Summary) -> impl Iterator<Item = Table> {
    // The columns are named after the rows' fields, as they are in JSON.
    macro_rules! table {
        ($rows:expr, $($field:ident),*) => {
            std::iter::once(vec![$(stringify!($field).to_owned()),*])
                .chain($rows.iter().map(|row| vec![$(row.$field.to_string()),*]))
                .collect_vec()
        };
    }
    let ratings = table!(summary.ratings(), er, grade, count);
    let techniques = table!(summary.techniques(), technique, count, min, max);
    let path = summary.path().map(|rows| table!(rows, step, used_in, hardest_in, steps));
    [ratings, techniques].into_iter().chain(path)
}

/// A table with its names to the left and its numbers to the right.
fn aligned(lines: Table) -> String {
    let width = |at: usize| lines.iter().map(|line| line[at].len()).max().unwrap_or(0);
    let cell = |(at, text): (usize, &String)| match at {
        0 => format!("{text:<0$}", width(at)),
        _ => format!("{text:>0$}", width(at)),
    };
    lines.iter().map(|line| line.iter().enumerate().map(cell).join("  ") + "\n").collect()
}

fn bar(eighths: usize) -> String {
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
