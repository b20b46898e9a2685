//! The examples in the README and the manual are real, and their links lead somewhere.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::common::eureka;

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|file| file.extension().is_some_and(|it| it == "md"));
    pages.chain([root.join("README.md")]).map(|file| {
        let text = std::fs::read_to_string(&file).unwrap();
        (file, text)
    })
}

#[test]
fn the_manual_shows_real_output() {
    let manual = pages().map(|(_, text)| text).join("");
    let examples = manual.split("```console\n$ eureka ").skip(1).collect_vec();
    assert!(examples.len() >= 8);
    for example in examples {
        let (command, shown) = example.split("```").next().unwrap().split_once('\n').unwrap();
        let words = shlex::split(command).unwrap();
        let printed = eureka(&words.iter().map(String::as_str).collect_vec(), "").success();
        let mut rest = printed.as_str();
        for passage in shown.split("[...]\n") {
            let found = rest.split_once(passage);
            rest = found.unwrap_or_else(|| panic!("{command} prints\n{printed}")).1;
        }
    }
}

#[test]
fn the_manual_links_to_files_that_exist() {
    for (page, text) in pages() {
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let exists = page.parent().unwrap().join(target).exists();
            assert!(exists, "{} links to {target}", page.display());
        }
    }
}
