//! Saved paths are checked again as they are read.

use eureka_sudoku::{Family, Grid, Path, Solver, Technique, TechniqueSet};
use serde_json::{Value, json};

use crate::{PATHS, SAVED, objects, saved_paths};

fn refusal(saved: Value) -> String {
    serde_json::from_value::<Path>(saved).expect_err("it is refused").to_string()
}

#[test]
fn the_version_1_fixture_still_checks() {
    let paths = saved_paths();
    assert!(paths[0].steps().last().unwrap().result().is_full());
    for family in Technique::ALL.iter().map(|technique| technique.family()) {
        let mut steps = paths.iter().flat_map(Path::steps);
        assert!(steps.any(|step| step.technique().family() == family), "no step of {family}");
    }
}

#[test]
fn paths_and_lists_of_steps_read_back_as_they_were() {
    let positions = saved_paths().into_iter().take(3).map(|path| *path.puzzle());
    let lists = positions.map(|position| Solver::new().without(Family::Nets).steps(&position));
    for path in PATHS.iter().cloned().chain(lists) {
        let saved = serde_json::to_string(&path).unwrap();
        assert!(serde_json::from_str::<Path>(&saved).unwrap() == path, "{saved}");
    }
}

#[test]
fn a_changed_field_is_refused() {
    let whole = &objects(SAVED)[0];
    let steps = whole["steps"].as_array().unwrap();
    let at = steps.iter().position(|step| step["family"] == "aic").unwrap();
    let in_step = |field| format!("/steps/{at}/{field}");
    for (pointer, value, cause) in [
        ("/version".into(), json!(2), "version 2"),
        ("/puzzle".into(), json!(".".repeat(81)), "`puzzle`"),
        ("/status".into(), json!("multiple"), "`status`"),
        ("/solution".into(), json!("1".repeat(81)), "`solution`"),
        ("/solved".into(), json!(false), "`solved`"),
        ("/guesses".into(), json!(7), "`guesses`"),
        ("/steps/0".into(), steps[steps.len() - 1].clone(), "step 1: "),
        (in_step("eliminations/0"), json!("r1c1<>0"), "`eliminations`"),
        (in_step("placements"), json!(["r1c1=1"]), "`placements`"),
        (in_step("technique"), json!("naked-single"), "`technique`"),
        (in_step("family"), json!("fish"), "`family`"),
        (in_step("truths"), json!(1), "`truths`"),
        (in_step("proof"), json!({"chain": {"links": [], "ring": false}}), "does not hold"),
        (in_step("proof/chain/links/0/because"), json!(null), "does not hold"),
    ] {
        let mut changed = whole.clone();
        *changed.pointer_mut(&pointer).expect(&pointer) = value;
        let refusal = refusal(changed);
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
}

#[test]
fn a_guess_must_be_right_and_cannot_pass_for_logic() {
    let saved = objects(SAVED).into_iter().find(|path| path["guesses"] == 1).unwrap();
    let mut renamed = saved.clone();
    renamed["steps"][0]["technique"] = json!("aic");
    assert!(refusal(renamed).contains("`technique`"));

    let guess = saved["steps"][0]["proof"]["guess"].as_str().unwrap();
    let mut wrong = saved.clone();
    let other = if guess.starts_with("(1)") { 2 } else { 1 };
    wrong["steps"][0]["proof"]["guess"] = json!(format!("({other}){}", &guess[3..]));
    assert!(refusal(wrong).contains("only solution"));
}

/// Whatever a changed digit makes of a proof, it is refused or still true, and it still prints.
#[test]
fn no_changed_proof_removes_a_true_candidate() {
    for line in SAVED.lines().skip(1) {
        let start = line.find("\"proof\":").unwrap();
        let digits = line[start..].match_indices(|c: char| matches!(c, '1'..='9'));
        for (offset, digit) in digits.step_by(7).take(20) {
            let (mut changed, at) = (line.to_owned(), start + offset);
            changed.replace_range(at..=at, &(digit.parse::<u8>().unwrap() % 9 + 1).to_string());
            let Ok(path) = serde_json::from_str::<Path>(&changed) else { continue };
            let (step, solution) = (&path.steps()[0], path.solution().unwrap());
            assert!(step.eliminations().all(|cand| solution.digit(cand.cell) != Some(cand.digit)));
            assert!(step.text().ends_with('.'));
        }
    }
}

#[test]
fn the_public_types_survive_serde() {
    let position = *PATHS[0].steps()[20].position();
    let values = (position, Technique::WWing, Family::LockedSets, TechniqueSet::from(Family::Nets));
    let saved = serde_json::to_string(&values).unwrap();
    assert!(saved.ends_with(r#""w-wing","locked-sets",["net","nested-net"]]"#), "{saved}");
    let read: (Grid, Technique, Family, TechniqueSet) = serde_json::from_str(&saved).unwrap();
    assert_eq!(read, values);
}
