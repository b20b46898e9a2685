//! The ratings and techniques of a whole input.

use std::collections::BTreeMap;

use eureka_sudoku::Technique;
use eureka_sudoku::se::Score;
use itertools::Itertools;
use serde_json::{Value, json};

use super::SCALE;
use super::row::{Format, tsv};
use super::verdict::{Status, Verdict};

const BAR_WIDTH: u64 = 48;

#[derive(Default)]
pub struct Summary {
    puzzles: u64,
    /// The puzzles that are not in the histogram, by cause.
    others: BTreeMap<&'static str, u64>,
    ratings: BTreeMap<Score, u64>,
    /// For each technique of the scale, the ratings that it set.
    setters: BTreeMap<String, Setter>,
    uses: BTreeMap<Technique, Uses>,
}

struct Setter {
    puzzles: u64,
    min: Score,
    max: Score,
}

#[derive(Default)]
struct Uses {
    puzzles: u64,
    hardest: u64,
    steps: u64,
}

/// A table: its name, its columns' names and its rows.
type Section = (&'static str, &'static [&'static str], Vec<Vec<Value>>);

impl Summary {
    pub fn add(&mut self, verdict: &Verdict) {
        self.puzzles += 1;
        let cause = match verdict.status {
            Status::None(_) => "without a solution",
            Status::Multiple => "with several solutions",
            Status::Damaged => "damaged",
            Status::Unique(_) if !verdict.passes => "filtered out",
            Status::Unique(rating) if !rating.exact => "past the work limit",
            Status::Unique(rating) => {
                *self.ratings.entry(rating.er).or_default() += 1;
                if let Some(technique) = rating.technique {
                    let first = Setter { puzzles: 0, min: rating.er, max: rating.er };
                    let setter = self.setters.entry(technique.to_string()).or_insert(first);
                    setter.puzzles += 1;
                    (setter.min, setter.max) =
                        (setter.min.min(rating.er), setter.max.max(rating.er));
                }
                return self.add_path(verdict);
            }
        };
        *self.others.entry(cause).or_default() += 1;
    }

    fn add_path(&mut self, verdict: &Verdict) {
        let Some(path) = &verdict.path else { return };
        for (&technique, steps) in &path.counts {
            let uses = self.uses.entry(technique).or_default();
            uses.puzzles += 1;
            uses.hardest +=
                u64::from(path.hardest.is_some_and(|(hardest, _)| hardest == technique));
            uses.steps += steps;
        }
    }

    pub fn print(&self, format: Format, with_path: bool) -> String {
        let sections = self.sections().into_iter().take(2 + usize::from(with_path));
        match format {
            Format::Table => {
                let tables = sections.skip(1).filter(|(.., rows)| !rows.is_empty()).map(table);
                let parts = [self.headline(), self.histogram()].into_iter().chain(tables);
                parts.filter(|part| !part.is_empty()).join("\n")
            }
            Format::Tsv => {
                let tables = sections.map(|section| lines(&section).into_iter().map(tsv).join(""));
                format!("# {}\n{}", self.headline(), tables.format("\n"))
            }
            Format::Json => {
                let mut object = json!({
                    "version": 1,
                    "scale": SCALE,
                    "total": self.puzzles,
                    "rated": self.rated(),
                    "others": self.others,
                });
                for (name, columns, rows) in sections {
                    let row = |row| columns.iter().copied().zip::<Vec<_>>(row).collect::<Value>();
                    object[name] = rows.into_iter().map(row).collect();
                }
                format!("{object}\n")
            }
        }
    }

    fn rated(&self) -> u64 {
        self.ratings.values().sum()
    }

    fn headline(&self) -> String {
        let others = self.others.iter().map(|(cause, count)| format!("; {count} {cause}")).join("");
        format!("{} of {} rated on the scale of {SCALE}{others}\n", self.rated(), self.puzzles)
    }

    fn histogram(&self) -> String {
        let Some(&most) = self.ratings.values().max() else { return String::new() };
        let (rated, width) = (self.rated(), most.to_string().len().max("count".len()));
        let bars = self.ratings.iter().map(|(er, &count)| {
            let share = 100.0 * count as f64 / rated as f64;
            let bar = bar((8 * BAR_WIDTH * count).div_ceil(most) as usize);
            format!("{er:>4}  {:10}  {count:>width$}  {share:5.1}%  {bar}\n", er.grade())
        });
        format!("  er  grade       {:>width$}   share\n{}", "count", bars.format(""))
    }

    fn sections(&self) -> [Section; 3] {
        let ratings =
            self.ratings.iter().map(|(er, n)| vec![json!(er), json!(er.grade()), json!(n)]);
        let setters = self.setters.iter().sorted_by_key(|(_, setter)| (setter.min, setter.max));
        let setters = setters.map(|(name, Setter { puzzles, min, max })| {
            vec![json!(name), json!(puzzles), json!(min), json!(max)]
        });
        let uses = self.uses.iter().map(|(technique, Uses { puzzles, hardest, steps })| {
            vec![json!(technique.name()), json!(puzzles), json!(hardest), json!(steps)]
        });
        [
            ("ratings", &["er", "grade", "count"], ratings.collect()),
            ("techniques", &["technique", "count", "min", "max"], setters.collect()),
            ("path", &["step", "used_in", "hardest_in", "steps"], uses.collect()),
        ]
    }
}

/// The header and the rows of a section, as text.
fn lines((_, columns, rows): &Section) -> Vec<Vec<String>> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let header = columns.iter().map(|&name| name.to_owned()).collect();
    std::iter::once(header).chain(rows.iter().map(|row| row.iter().map(text).collect())).collect()
}

/// A section with its names to the left and its numbers to the right.
fn table(section: Section) -> String {
    let lines = lines(&section);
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
