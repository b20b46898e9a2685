//! Modules depend one way.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may use only those in rows above its own.
const LAYERS: &[&[&str]] = &[
    &["board", "catalog", "meter"],
    &["format", "proof", "backtrack", "genetic"],
    &["se", "cost", "naming"],
    &["step"],
    &["search"],
    &["techniques"],
    &["pipeline"],
    &["notation", "filter"],
    &["render", "generate"],
    &["report"],
];

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The names that follow `crate::` in a module's code, its comments and tests aside.
fn uses(module: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let places = [format!("src/{module}"), format!("src/{module}.rs"), module.to_owned()];
    let place = places.iter().map(|place| root.join(place)).find(|place| place.exists());
    let is_code = |file: &PathBuf| {
        file.extension().is_some_and(|it| it == "rs") && !file.iter().any(|part| part == "tests.rs")
    };
    let mut uses = Vec::new();
    for file in files(place.expect(module)).into_iter().filter(is_code) {
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
        for line in lines.filter(|line| !line.trim_start().starts_with("//")) {
            for rest in line.split("crate::").skip(1) {
                let name = rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_');
                uses.push((file.clone(), name.collect()));
            }
        }
    }
    uses
}

#[test]
fn modules_use_only_the_layers_above_them() {
    for (row, modules) in LAYERS.iter().enumerate() {
        for module in *modules {
            for (file, used) in uses(module) {
                let allowed = used == *module || LAYERS[..row].concat().contains(&used.as_str());
                assert!(allowed, "{} uses crate::{used}", file.display());
            }
        }
    }
}

#[test]
fn every_module_has_a_layer() {
    let declared = include_str!("../../src/lib.rs")
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    let (mut declared, mut layered) = (declared.collect::<Vec<_>>(), LAYERS.concat());
    declared.sort_unstable();
    layered.sort_unstable();
    assert_eq!(declared, layered);
}

#[test]
fn techniques_and_the_checker_cannot_reach_a_solution() {
    for module in ["techniques", "search", "proof"] {
        let solvers = ["backtrack", "genetic", "se"];
        assert!(uses(module).iter().all(|(_, used)| !solvers.contains(&used.as_str())));
    }
}
