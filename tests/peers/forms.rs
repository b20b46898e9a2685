//! The CPU time of `solve` on the files that data sets come in, as ratios to plain lines.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use eureka_sudoku::backtrack;
use eureka_sudoku::format::Reader;
use wait4::Wait4;

const USAGE: &str = "usage: cargo bench --bench forms -- PUZZLES [COUNT]";
const ROUNDS: usize = 5;

/// A name, the head of the file, a record, what joins two, and the tail. In a record, `@` is the
/// puzzle, `$` its solution and `^` its number. `%` is the puzzle as a list of rows, and `&` as the
/// rows of a batch.
const FORMS: [[&str; 5]; 11] = [
    ["plain lines", "", "@", "\n", "\n"],
    ["full grids", "", "$", "\n", "\n"],
    ["CSV, puzzle first", "quizzes,solutions\n", "@,$", "\n", "\n"],
    [
        "CSV, source first",
        "source,question,answer,rating\n",
        "puzzles4_forum_hardest_1905,@,$,^",
        "\n",
        "\n",
    ],
    [
        "CSV, quoted",
        "\"id\",\"puzzle\",\"solution\",\"clues\"\r\n",
        r#""^","@","$","25""#,
        "\r\n",
        "\r\n",
    ],
    ["CSV, no header", "", "^,@,$", "\n", "\n"],
    ["JSON lines", "", r#"{"id": ^, "puzzle": "@", "solution": "$", "rating": 2.5}"#, "\n", "\n"],
    ["JSON lines of rows", "", r#"{"id":^,"puzzle":%}"#, "\n", "\n"],
    ["JSON list of strings", "[", r#""@""#, ", ", "]"],
    [
        "JSON list, indented",
        "[\n",
        "  {\n    \"puzzle\": \"@\",\n    \"solution\": \"$\"\n  }",
        ",\n",
        "\n]\n",
    ],
    ["batch", "^\n", "&", "\n", "\n"],
];

fn rows(puzzle: &str, between_cells: &str, between_rows: &str) -> String {
    let cells: Vec<_> = puzzle.replace('.', "0").chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(between_cells)).collect::<Vec<_>>().join(between_rows)
}

fn cpu_time(file: &tempfile::NamedTempFile) -> Duration {
    let mut command = Command::new(env!("CARGO_BIN_EXE_eureka"));
    command.args(["solve", "--threads", "1"]).arg(file.path()).stdout(Stdio::null());
    let usage = command.spawn().unwrap().wait4().unwrap();
    assert!(usage.status.success());
    usage.rusage.utime + usage.rusage.stime
}

fn main() {
    let args: Vec<_> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let Some(path) = args.first() else { return println!("{USAGE}") };
    let count = args.get(1).map_or(200_000, |count| count.parse().expect(USAGE));
    let grids = Reader::new(fs::File::open(path).expect(USAGE)).map(|record| record.unwrap().grid);
    let pairs: Vec<_> = grids
        .take(count)
        .map(|grid| (grid.to_string(), backtrack::first(&grid).unwrap().to_string()))
        .collect();
    let files = FORMS.map(|[_, head, form, glue, tail]| {
        let records = pairs.iter().map(|(puzzle, solution)| {
            let list = format!("[[{}]]", rows(puzzle, ",", "],["));
            form.replace('@', puzzle)
                .replace('$', solution)
                .replace('%', &list)
                .replace('&', &rows(puzzle, " ", "\n"))
        });
        let records: Vec<_> = records.collect();
        let numbered: Vec<_> = (1..=count)
            .zip(records.iter().cycle())
            .map(|(number, record)| record.replace('^', &number.to_string()))
            .collect();
        let mut file = tempfile::NamedTempFile::new().unwrap();
        write!(file, "{}{}{tail}", head.replace('^', &count.to_string()), numbered.join(glue))
            .unwrap();
        file
    });
    let mut least = [Duration::MAX; FORMS.len()];
    for _ in 0..ROUNDS {
        files.iter().zip(&mut least).for_each(|(file, least)| *least = cpu_time(file).min(*least));
    }
    for ([name, ..], time) in FORMS.iter().zip(least) {
        let each = time.as_secs_f64() * 1e9 / count as f64;
        println!("{name:24}{each:8.0} ns{:7.2}", time.div_duration_f64(least[0]));
    }
}
