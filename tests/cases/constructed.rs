//! Rare patterns, each carved out of a grid that has every candidate.

use std::collections::BTreeSet;

use eureka_sudoku::{Cand, Cell, Digit, Grid, Solver, Technique};

/// Cells are numbers of two figures: 47 is r4c7.
struct Carving(BTreeSet<(u8, u8)>);

fn all_cells() -> impl Iterator<Item = u8> {
    Cell::all().map(Cell::coordinates).map(|(row, column)| row * 10 + column)
}

fn row(number: u8) -> impl Iterator<Item = u8> {
    all_cells().filter(move |cell| cell / 10 == number)
}

fn column(number: u8) -> impl Iterator<Item = u8> {
    all_cells().filter(move |cell| cell % 10 == number)
}

impl Carving {
    fn new() -> Self {
        Self(all_cells().flat_map(|cell| (1..=9).map(move |digit| (digit, cell))).collect())
    }

    /// Leaves only `digits` in `cells`.
    fn cells(mut self, digits: &[u8], cells: &[u8]) -> Self {
        self.0.retain(|(digit, cell)| digits.contains(digit) || !cells.contains(cell));
        self
    }

    /// Leaves `digits` only in the `places` of `house`.
    fn house(mut self, digits: &[u8], house: impl Iterator<Item = u8>, places: &[u8]) -> Self {
        let others: Vec<_> = house.filter(|cell| !places.contains(cell)).collect();
        self.0.retain(|(digit, cell)| !digits.contains(digit) || !others.contains(cell));
        self
    }

    fn grid(&self) -> Grid {
        let symbol =
            |digit, cell| if self.0.contains(&(digit, cell)) { b'0' + digit } else { b'.' };
        let symbols = all_cells().flat_map(|cell| (1..=9).map(move |digit| symbol(digit, cell)));
        symbols.map(char::from).collect::<String>().parse().unwrap()
    }

    /// The digits that `technique` removes from `cell`.
    fn loses(&self, technique: Technique, cell: u8) -> Vec<u8> {
        let path = Solver::new().only(technique).steps(&self.grid());
        let cell = Cell::new(cell / 10, cell % 10).unwrap();
        let removed: Vec<_> = path.steps().iter().flat_map(|step| step.eliminations()).collect();
        let lost = |digit: &u8| removed.contains(&Cand::new(Digit::new(*digit).unwrap(), cell));
        (1..=9).filter(lost).collect()
    }
}

#[test]
fn the_cover_of_a_fin_does_not_make_a_fish_mutant() {
    let box_2 = [14, 15, 16, 24, 25, 26, 34, 35, 36].into_iter();
    let position = Carving::new().house(&[1], row(5), &[56, 59]).house(&[1], box_2, &[16, 24, 25]);
    assert_eq!(position.loses(Technique::FrankenFish, 29), [1]);
}

#[test]
fn a_bivalue_oddagon_needs_its_guardian() {
    let position = Carving::new().cells(&[4, 5], &[28, 58, 67, 62]).cells(&[4, 5, 6], &[22]);
    assert_eq!(position.loses(Technique::BivalueOddagon, 22), [4, 5]);
    assert_eq!(position.cells(&[4, 6], &[22]).loses(Technique::BivalueOddagon, 22), [4]);
}

#[test]
fn a_broken_wing_needs_its_guardian() {
    let position = Carving::new()
        .house(&[1], row(2), &[22, 28])
        .house(&[1], column(8), &[28, 58])
        .house(&[1], [47, 48, 49, 57, 58, 59, 67, 68, 69].into_iter(), &[58, 67])
        .house(&[1], row(6), &[67, 62])
        .house(&[1], column(2), &[62, 22, 82]);
    assert_eq!(position.loses(Technique::BrokenWing, 85), [1]);
}

/// Falling diagonals in boxes 1, 2 and 4, but for `spared`, and `last` in box 5.
fn diagonals(spared: u8, last: [u8; 3]) -> Carving {
    let cells = [11, 22, 33, 14, 25, 36, 41, 52, 63].into_iter().chain(last);
    Carving::new().cells(&[1, 2, 3], &cells.filter(|&cell| cell != spared).collect::<Vec<_>>())
}

#[test]
fn a_tridagon_depends_on_its_parity() {
    let guarded = |last| diagonals(11, last).cells(&[1, 2, 3, 4], &[11]);
    assert_eq!(guarded([46, 55, 64]).loses(Technique::Tridagon, 11), [1, 2, 3]);
    assert!(guarded([44, 55, 66]).loses(Technique::Tridagon, 11).is_empty());
}

#[test]
fn a_tridagon_may_lack_candidates() {
    let position = diagonals(11, [46, 55, 64]).cells(&[1, 2, 3, 4], &[11]).cells(&[1, 2], &[55]);
    assert_eq!(position.loses(Technique::Tridagon, 11), [1, 2, 3]);
}

#[test]
fn the_corners_of_a_remote_triple_differ() {
    let position = diagonals(22, [46, 55, 64]).cells(&[4], &[22]).cells(&[1, 2], &[25, 52]);
    assert_eq!(position.loses(Technique::Tridagon, 55), [1, 2]);
}

/// Confines `digits` of the lines through r1c1 to box 1, r1c9 and r9c1.
fn firework(digits: &[u8]) -> Carving {
    let position = Carving::new().house(digits, row(1), &[11, 12, 13, 19]);
    position.house(digits, column(1), &[11, 21, 31, 91])
}

#[test]
fn a_triple_firework_is_a_hidden_triple() {
    assert_eq!(firework(&[1, 2, 3]).loses(Technique::TripleFirework, 19), [4, 5, 6, 7, 8, 9]);
    assert!(firework(&[1, 2]).loses(Technique::TripleFirework, 19).is_empty());
}

#[test]
fn two_double_fireworks_are_a_hidden_quad() {
    let position = firework(&[1, 2]).house(&[3, 4], row(9), &[91, 97, 98, 99]).house(
        &[3, 4],
        column(9),
        &[19, 79, 89, 99],
    );
    assert_eq!(position.loses(Technique::QuadrupleFirework, 19), [5, 6, 7, 8, 9]);
}
