//! The examples in `docs/explaining.md` are real.

use itertools::Itertools;

use crate::common::eureka;

#[test]
fn the_manual_shows_real_output() {
    let manual = include_str!("../../docs/explaining.md");
    let examples = manual.split("```console\n$ eureka ").skip(1).collect_vec();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, shown) = example.split("```").next().unwrap().split_once('\n').unwrap();
        let printed = eureka(&command.split(' ').collect_vec(), "").success();
        let mut rest = printed.as_str();
        for passage in shown.split("[...]\n") {
            let found = rest.split_once(passage);
            rest = found.unwrap_or_else(|| panic!("{command} prints\n{printed}")).1;
        }
    }
}
