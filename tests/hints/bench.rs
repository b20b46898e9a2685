//! A player who writes no pencilmarks and follows `hint --digit` from start to finish.

use std::fs::File;
use std::process::ExitCode;

use cpu_time::ThreadTime;
use eureka_sudoku::format::{Marking, Reader};
use eureka_sudoku::report::Hinter;
use eureka_sudoku::{Family, Grid, Solver, Step, Technique};

#[derive(Default)]
struct Tally {
    /// In milliseconds, for the hints of one step and for the others.
    times: [Vec<f64>; 2],
    /// The positions in which one basic step opens a single, and the ways there of just those two.
    openings: usize,
    taken: usize,
}

fn one_basic_step_opens_a_single(position: &Grid) -> bool {
    let basics = Technique::ALL.iter().filter(|it| it.family() == Family::LockedSets);
    let mut steps = basics.flat_map(|&it| Solver::new().only(it).steps(position).steps().to_vec());
    steps.any(|step| Solver::new().only(Family::Singles).walk(&step.result()).next().is_some())
}

/// `None` if some hint brings no digit by logic.
fn play(mut position: Grid, tally: &mut Tally) -> Option<()> {
    let mut hinter = Hinter::default();
    hinter.digit = true;
    while !position.is_full() {
        let start = ThreadTime::now();
        let way = hinter.hint(&position, Marking::None).path;
        let steps = way.steps();
        tally.times[usize::from(steps.len() > 1)].push(1e3 * start.elapsed().as_secs_f64());
        if steps.len() > 1 && one_basic_step_opens_a_single(&position) {
            tally.openings += 1;
            let is_basic = steps[0].technique().family() == Family::LockedSets;
            tally.taken += usize::from(is_basic && steps.len() == 2);
        }
        let digit = steps.last().and_then(Step::placement).filter(|_| way.guesses() == 0)?;
        (way.solution()?.digit(digit.cell) == Some(digit.digit)).then_some(())?;
        position.place(digit).ok()?;
    }
    Some(())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let [count, file] = &arguments[..] else {
        println!("usage: cargo bench --bench player -- PUZZLES FILE");
        return ExitCode::SUCCESS;
    };
    let records = Reader::new(File::open(file).expect("the file opens")).flatten();
    let puzzles: Vec<_> = records.take(count.parse().expect("a number of puzzles")).collect();
    let mut tally = Tally::default();
    let finished = puzzles.iter().filter_map(|record| play(record.grid, &mut tally)).count();
    println!("finished {finished} of {} puzzles", puzzles.len());
    println!("one basic step and its single: {} of {} positions", tally.taken, tally.openings);
    for (name, mut times) in
        [("all hints", tally.times.concat()), ("beyond a single", tally.times[1].clone())]
    {
        times.sort_by(f64::total_cmp);
        if let Some(slowest) = times.last() {
            let median = times[times.len() / 2];
            println!("{name}: {}, median {median:.2} ms, slowest {slowest:.0} ms", times.len());
        }
    }
    if finished == puzzles.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
