//! The fast solver.

use crate::board::{Cands, Cell, Cells, Digit, Grid, House};

/// What a grid's solutions come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// There is no solution.
    None,
    /// The only solution.
    Unique(Grid),
    /// One of several solutions; always the same one.
    Several(Grid),
}

/// Solves `grid` and finds out whether the solution is unique.
pub fn solve(grid: &Grid) -> Solutions {
    match search(grid, 2) {
        (1, Some(solution)) => Solutions::Unique(solution),
        (_, Some(solution)) => Solutions::Several(solution),
        (_, None) => Solutions::None,
    }
}

/// A solution of `grid`, without looking for a second.
pub fn first(grid: &Grid) -> Option<Grid> {
    search(grid, 1).1
}

/// The number of solutions of `grid`, or `limit` if there are more.
pub fn count(grid: &Grid, limit: u64) -> u64 {
    search(grid, limit).0
}

fn search(grid: &Grid, limit: u64) -> (u64, Option<Grid>) {
    let (mut found, mut first) = (0, None);
    let mut stack = vec![(grid.live(), Cells::NONE)];
    while let Some((mut live, mut done)) = stack.pop().filter(|_| found < limit) {
        loop {
            let singles = live.cells_with(1) - done;
            if live.cells() != Cells::ALL {
                break;
            } else if done == Cells::ALL {
                found += 1;
                first.get_or_insert_with(|| Grid::from_parts(live, done, grid.givens()));
                break;
            } else if singles.is_empty() {
                let Some(cand) = narrowest(&live, done).first() else { break };
                stack.push((live - Cands::single(cand), done));
                live -= cand.conflicts();
            }
            for cand in (live & Cands::in_cells(singles)).iter() {
                live[cand.digit] -= cand.cell.peers();
            }
            done |= singles;
        }
    }
    (found, first)
}

fn narrowest(live: &Cands, done: Cells) -> Cands {
    let places = Digit::all()
        .flat_map(|digit| House::all().map(move |house| (digit, live[digit] & house.cells())))
        .filter(|(_, cells)| !cells.intersects(done))
        .min_by_key(|(_, cells)| cells.len());
    let open = Cell::all().filter(|&cell| !done.contains(cell));
    let cell = open.min_by_key(|&cell| live.digits_at(cell).len());
    let in_cell = cell.map(|cell| *live & Cands::in_cells(Cells::single(cell)));
    let in_house = places.map(|(digit, cells)| Cands::of_digit(digit, cells));
    in_cell.into_iter().chain(in_house).min_by_key(Cands::len).unwrap_or(Cands::NONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solution_is_unique() {
        let solution = first(&Grid::from_digits(&[0; 81])).unwrap();
        assert_eq!(solution.fault(), None);
        assert_eq!(solve(&solution), Solutions::Unique(solution));
    }
}
