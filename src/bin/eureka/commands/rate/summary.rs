//! A summary as tables.

use eureka_sudoku::report::Summary;
use eureka_sudoku::scales::Scale;
use itertools::Itertools;

use super::row::{Format, title};

const BAR_WIDTH: u64 = 48;

/// The names of some columns, and then the rows.
type Table = Vec<Vec<String>>;

pub fn print(summary: &Summary, scales: &[Scale], format: Format) -> serde_json::Result<String> {
    if format == Format::Json {
        return Ok(serde_json::to_string(summary)? + "\n");
    }
    let (headline, others) = (headline(summary, scales), other_tables(summary, scales));
    let counts = scales.iter().map(|&scale| counts(summary, scale));
    if let Some(sheet) = format.sheet() {
        let lines = |table: Table| table.into_iter().map(|line| sheet.line(line)).join("");
        return Ok(format!("# {headline}\n{}", counts.chain(others).map(lines).format("\n")));
    }
    let has_rows = |table: &Table| table.len() > 1;
    let histograms = counts.filter(has_rows).map(histogram);
    Ok([headline]
        .into_iter()
        .chain(histograms)
        .chain(others.filter(has_rows).map(aligned))
        .join("\n"))
}

fn headline(summary: &Summary, scales: &[Scale]) -> String {
    let others =
        summary.others().iter().map(|(cause, count)| format!("; {count} {cause}")).join("");
    format!("{} of {} rated on {}{others}\n", summary.rated(), summary.total(), title(scales))
}

/// A table of counts, with each count's share and bar.
fn histogram(table: Table) -> String {
    let counts = table.iter().map(|line| line.last().and_then(|it| it.parse().ok())).collect_vec();
    let known = counts.iter().flatten().copied();
    let (total, most): (u64, u64) = (known.clone().sum(), known.max().unwrap_or(1));
    let width = |at: usize| table.iter().map(|line| line[at].len()).max().unwrap_or(0);
    let line = |(line, count): (&Vec<String>, &Option<u64>)| {
        let value =
            format!("{:>1$}", if line[0].is_empty() { "-" } else { &line[0] }, width(0).max(4));
        let last = line.len() - 1;
        let grade = line[1..last].iter().map(|grade| format!("{grade:10}  ")).join("");
        let share = count.map_or(" share".to_owned(), |count| {
            let bar = bar((8 * BAR_WIDTH * count).div_ceil(most) as usize);
            format!("{:5.1}%  {bar}", 100.0 * count as f64 / total as f64)
        });
        format!("{value}  {grade}{:>1$}  {share}\n", line[last], width(last))
    };
    table.iter().zip(&counts).map(line).collect()
}

// The columns are named after the rows' fields, as they are in JSON.
macro_rules! table {
    ($rows:expr, $($field:ident),*) => {
        std::iter::once(vec![$(stringify!($field).to_owned()),*])
            .chain($rows.iter().map(|row| vec![$(row.$field.to_string()),*]))
            .collect_vec()
    };
}

/// How many puzzles have each value on `scale`.
fn counts(summary: &Summary, scale: Scale) -> Table {
    let Some(rows) = summary.values(scale) else {
        return table!(summary.ratings(), er, grade, count);
    };
    let rows = rows.iter().map(|row| vec![row.value.iter().join(""), row.count.to_string()]);
    std::iter::once(vec![scale.field().into(), "count".into()]).chain(rows).collect()
}

fn other_tables(summary: &Summary, scales: &[Scale]) -> impl Iterator<Item = Table> {
    let techniques = table!(summary.techniques(), technique, count, min, max);
    let path = summary.path().map(|rows| table!(rows, step, used_in, hardest_in, steps));
    scales.contains(&Scale::Se).then_some(techniques).into_iter().chain(path)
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
