//! Hints, and the check of the player's position.

use eureka_sudoku::format::Layout;
use eureka_sudoku::render::{Diagnosis, Level, Mistake, Text};
use eureka_sudoku::{Cand, Cell, Family, Grid, Solver};
use itertools::Itertools;

use crate::common::{eureka, snapshot};
use crate::{EASY, PATHS, grid, object, saved_paths};

/// Each path halfway through, with an open cell's true candidate and one of its false ones.
fn halfway() -> impl Iterator<Item = (Grid, Cand, Cand)> {
    PATHS.iter().filter_map(|path| {
        let position = *path.steps()[path.steps().len() / 2].position();
        let cell = Cell::all().find(|&cell| position.candidates(cell).len() > 1)?;
        let truth = path.solution()?.digit(cell)?;
        let other = position.candidates(cell).iter().find(|&digit| digit != truth)?;
        Some((position, Cand::new(truth, cell), Cand::new(other, cell)))
    })
}

/// The position with the digits of `entered` placed and the candidates of `rubbed` removed.
fn edited(position: &Grid, entered: &[Cand], rubbed: &[Cand]) -> Grid {
    let line = Layout::Library.print(position);
    let fields = line.split(':').collect_vec();
    let cells = fields[3].split_inclusive(|c| c != '+').zip(Cell::all()).map(|(text, cell)| {
        let entry = entered.iter().find(|cand| cand.cell == cell);
        entry.map_or(text.to_owned(), |cand| format!("+{}", cand.digit))
    });
    let deleted = rubbed.iter().map(|cand| {
        let (row, column) = cand.cell.coordinates();
        format!(" {}{row}{column}", cand.digit)
    });
    grid(&format!(":0000:x:{}:{}{}::", cells.format(""), fields[4], deleted.format("")))
}

#[test]
fn a_mistake_is_named_by_its_cell() {
    assert!(halfway().count() > 30);
    for (position, truth, other) in halfway() {
        let mistakes = |grid| Diagnosis::of(&grid).map(|it| it.mistakes().to_vec());
        assert_eq!(mistakes(edited(&position, &[truth], &[])), None);
        assert_eq!(mistakes(edited(&position, &[], &[other])), None);
        assert_eq!(
            mistakes(edited(&position, &[other], &[])).unwrap(),
            [Mistake::WrongDigit(other)]
        );
        assert_eq!(
            mistakes(edited(&position, &[], &[truth])).unwrap(),
            [Mistake::RubbedOut(truth)]
        );
    }
}

#[test]
fn a_wrong_digit_is_found_where_givens_cannot_be_told_from_entries() {
    for (position, _, other) in halfway() {
        let wrong = edited(&position, &[other], &[]);
        for layout in [Layout::Line, Layout::Pencilmarks] {
            let said = Diagnosis::of(&grid(&layout.print(&wrong))).unwrap().to_string();
            let (_, suspects) = said.split_once("without").expect(&said);
            assert!(suspects.contains(&other.cell.to_string()), "no {other} in {said}");
        }
    }
}

#[test]
fn no_hint_is_built_on_a_mistake() {
    let file = "tests/data/inputs/good/pm-player-mistake.txt";
    let said = |level| eureka(&["hint", "--level", level, file], "").success();
    assert_eq!(said("1"), "No solution.\nMistake: r1c3 has lost its true candidate.\n");
    assert_eq!(said("3"), "No solution.\nMistake: r1c3 has lost its true candidate, 2.\n");
    let json = object(&["hint", file]);
    assert_eq!(
        json["mistakes"],
        serde_json::json!([{"kind": "rubbed-out", "candidate": "(2)r1c3"}])
    );
    assert_eq!(json["steps"], serde_json::json!([]));
}

#[test]
fn the_levels_are_pinned() {
    let is_chain = |path: &&_| matches!(eureka_sudoku::Path::steps(path), [step] if step.technique().family() == Family::Aic);
    let paths = saved_paths();
    let path = paths.iter().find(is_chain).unwrap();
    let levels = [Level::Technique, Level::Place, Level::Whole];
    snapshot("hint-levels", levels.map(|level| Text::new().hint(path, level)).join("\n\n"));
}

#[test]
fn only_the_last_level_gives_the_step_away() {
    for step in PATHS[..10].iter().flat_map(|path| path.steps()) {
        let path = Solver::new().hint(step.position());
        let [first, second] =
            [Level::Technique, Level::Place].map(|it| Text::new().hint(&path, it));
        assert!(Cell::all().all(|cell| !first.contains(&cell.to_string())), "{first}");
        assert!(second.starts_with(&first) && second.len() > first.len(), "{second}");
        assert!(!second.contains(['=', '<']) && !second.contains("cannot be"), "{second}");
    }
}

#[test]
fn the_position_after_a_hint_gets_the_next_hint() {
    let path = Solver::new().explain(&grid(EASY));
    let mut position = EASY.to_owned();
    for step in &path.steps()[..5] {
        let hint = eureka(&["hint"], &position).success();
        assert!(hint.contains(&step.eureka()), "{hint}");
        position = hint.split_once("after it:\n").unwrap().1.to_owned();
    }
}
