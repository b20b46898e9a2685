//! Deadly patterns of any shape, held to the definition and to puzzles that break them.

use itertools::Itertools;
use rand::prelude::*;
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::guardians::{example, run_mutants_of};
use super::soundness::{Trial, widened};
use crate::board::{Cand, Cands, Cell, Cells, Digit, Digits, Grid, Slots};
use crate::generate::Generator;
use crate::meter::Meter;
use crate::proof::{Flaw, Swap, Uniqueness, check, is_deadly};
use crate::{Solver, Technique, TechniqueSet, backtrack};

const TECHNIQUES: [Technique; 4] = [
    Technique::ExtendedRectangle,
    Technique::BugLite,
    Technique::Mug,
    Technique::ExternalGuardians,
];

/// For each set of digits in houses that some fillings of `body` take, how many do.
fn fillings_by_footprint(body: Cands) -> Vec<usize> {
    let in_cell = |cell| (body & Cands::in_cells(Cells::single(cell))).iter().collect_vec();
    let footprint = |filling: Vec<Cand>| {
        let slots: Slots = filling.iter().flat_map(|cand| cand.slots()).collect();
        (slots.len() == 4 * filling.len()).then(|| slots.iter().collect_vec())
    };
    let fillings = body.cells().iter().map(in_cell).multi_cartesian_product();
    fillings.filter_map(footprint).counts().into_values().collect()
}

#[test]
fn a_body_is_deadly_just_if_every_filling_has_a_twin() {
    let (mut random, meter, mut seen) = (Random::seed_from_u64(1), Meter::new(), Vec::new());
    for _ in 0..4_000 {
        // Where a few lines cross, so that most cells have partners.
        let [rows, columns] =
            [random.random_range(2..=3), 3].map(|n| (0..7).sample(&mut random, n));
        let cells =
            rows.iter().cartesian_product(&columns).map(|(r, c)| Cell::from_index(9 * r + c));
        let digits: Digits = Digit::all().take(random.random_range(2..=4)).collect();
        let mut body = Cands::of_digits(digits, cells.collect());
        for _ in 0..random.random_range(0..4) {
            let Cand { cell, digit } = body.iter().choose(&mut random).unwrap();
            let losses = [
                Cands::single(Cand::new(digit, cell)),
                Cands::in_cells(Cells::single(cell)),
                Cands::of_digit(digit, cell.column_house().cells()),
            ];
            body -= *losses.choose(&mut random).unwrap();
        }
        let counts = fillings_by_footprint(body);
        if !counts.is_empty() {
            let found = is_deadly(body, meter.allow(u64::MAX)).unwrap();
            assert_eq!(found, !counts.contains(&1), "{body:?}");
            seen.extend(found.then(|| Swap::of(body)));
        }
    }
    assert!(seen.contains(&Swap::Pairs) && seen.contains(&Swap::CaseByCase));
    assert!(seen.iter().any(|swap| matches!(swap, Swap::Lines(_))));
}

#[test]
fn mutants_of_deadly_patterns_are_sound() {
    let mut random = Random::seed_from_u64(2);
    for technique in TECHNIQUES {
        assert!(run_mutants_of(technique, &mut random) > 0, "no mutant of {technique} passed");
    }
}

#[test]
fn a_pattern_needs_one_solution_and_every_candidate_of_its_body() {
    for step in TECHNIQUES.map(example) {
        let proof = step.proof().unwrap();
        let refusal =
            |known| check(step.position(), proof.clone(), known, &Meter::new()).unwrap_err();
        assert!(matches!(refusal(Uniqueness::Unknown), Flaw::NeedsUniqueness(_)));
        for cand in proof.patterns()[0].body().unwrap().iter() {
            let without = Uniqueness::Within(Cands::ALL - Cands::single(cand));
            assert!(matches!(refusal(without), Flaw::BrokenByPuzzle(_)), "{cand}");
        }
    }
}

/// A pencilmark puzzle may well end in a pattern that its own marks keep from being swapped.
#[test]
fn pencilmark_puzzles_keep_their_solutions() {
    let (mut random, mut taken, mut with_several) = (Random::seed_from_u64(3), Vec::new(), 0);
    let solver = Solver::new().only(TechniqueSet::from_iter(TECHNIQUES));
    for puzzle in Generator::new(5).puzzles().flatten().take(40) {
        let solution = backtrack::first(&puzzle).unwrap().live();
        // Marks of just three digits in their own cells make patterns, and twins, abound.
        let digits: Digits = Digit::all().sample(&mut random, 3).into_iter().collect();
        let own =
            Cands::of_digits(digits, (solution & Cands::of_digits(digits, Cells::ALL)).cells());
        let marked = widened(solution, own, 90, &mut random).live();
        let grid: Grid = widened(marked, Cands::ALL, 12, &mut random);
        let (mut trial, steps) = (Trial::of(grid), solver.hint(&grid));
        let is_unique = backtrack::count(&grid, 2) == 1;
        with_several += usize::from(!is_unique);
        for step in steps.steps() {
            assert!(is_unique && trial.run(step.proof().unwrap()), "{}", step.eureka());
            taken.push(step.technique());
        }
    }
    assert!(taken.len() >= 5 && with_several >= 5, "{taken:?}, and {with_several} with several");
}
