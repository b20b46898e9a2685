//! Modules depend one way.

use itertools::Itertools;
use petgraph::Graph;
use petgraph::algo::tarjan_scc;

use crate::imports::Crate;

/// A module may use only those in rows above its own.
const LAYERS: &[&[&str]] = &[
    &["schema"],
    &["board", "catalog", "meter"],
    &["proof", "backtrack", "genetic", "basics", "braid"],
    &["vision"],
    &["format", "se", "cost", "naming", "outline", "canonical"],
    &["print", "scales"],
    &["english", "drawing"],
    &["step"],
    &["search"],
    &["techniques"],
    &["pipeline"],
    &["notation", "filter"],
    &["render", "generate", "verify"],
    &["report"],
];

/// Each use of one top module of the library by another, with the file that makes it.
fn crossings() -> Vec<(String, String, String)> {
    let library = Crate::read("src/lib.rs");
    let mut crossings = Vec::new();
    for (module, file) in library.files().filter(|(module, _)| !module.is_empty()) {
        for used in library.used_by(module).iter().filter_map(|used| used.first()) {
            if *used != module[0] {
                crossings.push((module[0].clone(), used.clone(), file.path.display().to_string()));
            }
        }
    }
    crossings
}

#[test]
fn modules_use_only_the_layers_above_them() {
    let row = |module: &str| LAYERS.iter().position(|row| row.contains(&module)).expect(module);
    let crossings = crossings();
    assert!(crossings.iter().any(|(user, used, _)| user == "techniques" && used == "search"));
    for (user, used, file) in crossings {
        assert!(row(&used) < row(&user), "{file} uses crate::{used}");
    }
}

/// The groups of files that use each other, directly or through others.
fn cycles(root: &str) -> Vec<String> {
    let files = Crate::read(root);
    let modules = files.files().map(|(module, _)| module).collect_vec();
    let number = |module: &Vec<String>| modules.binary_search(&module).unwrap() as u32;
    let uses =
        |user| files.used_by(user).iter().map(|used| (number(user), number(used))).collect_vec();
    let graph = Graph::<(), ()>::from_edges(modules.iter().copied().flat_map(uses));
    assert!(graph.edge_count() > modules.len(), "the imports were not read");
    let groups = tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1);
    let names = |group: Vec<_>| {
        group
            .into_iter()
            .map(|at: petgraph::graph::NodeIndex| modules[at.index()].join("::"))
            .sorted()
            .join(", ")
    };
    groups.map(names).collect()
}

#[test]
fn no_files_import_each_other() {
    let cycles = [cycles("src/lib.rs"), cycles("src/bin/eureka/main.rs")].concat();
    assert!(cycles.is_empty(), "{cycles:#?}");
}

/// Methods need no import, so an `impl Step` elsewhere would hide a use of a later layer.
#[test]
fn the_methods_of_a_step_stand_in_one_file() {
    let library = Crate::read("src/lib.rs");
    let extends = library.files().filter(|(_, file)| file.code.contains("impl Step {"));
    let modules = extends.map(|(module, _)| module.join("::"));
    // The rater has steps of its own.
    assert_eq!(modules.filter(|module| !module.starts_with("se::")).collect_vec(), ["step"]);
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
    let crossings = crossings();
    let reach = |from: &str| {
        crossings.iter().filter(|it| it.0 == from).map(|it| it.1.clone()).collect_vec()
    };
    let mut reached = vec!["techniques".to_owned()];
    let mut at = 0;
    while let Some(module) = reached.get(at) {
        reached = reached.iter().cloned().chain(reach(module)).unique().collect();
        at += 1;
    }
    assert!(["search", "proof"].iter().all(|module| reached.contains(&module.to_string())));
    for solver in ["backtrack", "genetic", "se"] {
        assert!(!reached.contains(&solver.to_owned()), "techniques reach {solver}");
    }
}
