//! What all commands share, tried on `convert`.

use std::io::{BufRead, BufReader, Write};

use crate::common::{command, eureka};
use crate::{OTHER, PUZZLE, forum, spaced};

#[test]
fn files_arguments_and_standard_input_come_in_order() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, forum(OTHER)).unwrap();
    let run =
        eureka(&["convert", PUZZLE, file.path().to_str().unwrap(), "-", &forum(OTHER)], PUZZLE);
    assert_eq!(run.success(), format!("{PUZZLE}\n{OTHER}\n").repeat(2));
}

#[test]
fn an_input_that_fails_costs_the_others_nothing() {
    let run = eureka(&["convert", "absent\x1b.txt", "tests", &PUZZLE[1..], OTHER], "");
    assert_eq!((run.status, run.stdout), (2, format!("{OTHER}\n")));
    let messages: Vec<_> = run.stderr.lines().take(3).collect();
    let expected = [
        r"eureka: absent\u{1b}.txt: no such file",
        "eureka: tests: is a folder (directory), not a file",
        "eureka: argument 3: line 1, column 81: 80 cells, expected 81",
    ];
    assert_eq!(messages, expected);
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    let line = |number| format!("{}\t{number}\n", &PUZZLE[usize::from(number % 500 == 7)..]);
    let input: String = (0..3000).map(line).collect();
    let runs =
        ["1", "3", "4000000000"].map(|threads| eureka(&["convert", "--threads", threads], &input));
    assert_eq!(
        runs[0].stdout,
        (0..3000).filter(|number| number % 500 != 7).map(line).collect::<String>()
    );
    for run in &runs {
        assert_eq!((run.status, &run.stdout, &run.stderr), (2, &runs[0].stdout, &runs[0].stderr));
    }
}

#[test]
fn labels_survive_every_conversion() {
    let input = format!("{PUZZLE}\tfirst, 2.0\n{OTHER}\n");
    for format in ["line", "grid", "pencilmarks", "library"] {
        let converted = eureka(&["convert", "--format", format], &input).success();
        assert_eq!(eureka(&["convert"], converted).success(), input, "{format}");
    }
}

#[test]
fn a_puzzle_is_answered_while_the_pipe_stays_open() {
    let lines = [format!("{PUZZLE}\n"), format!("{PUZZLE}\r"), forum(PUZZLE)];
    let batch = [format!("3\n{}", spaced(PUZZLE)), spaced(PUZZLE), spaced(PUZZLE)];
    for pieces in [lines, batch] {
        let mut child = command(&["convert"]).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for piece in pieces {
            stdin.write_all(piece.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), PUZZLE);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(&["convert"]).spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while writeln!(stdin, "{PUZZLE}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gets_a_plain_message() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = command(&["convert", PUZZLE]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    let message = "eureka: cannot write the results: no space left, the disk is full\n";
    assert_eq!(String::from_utf8(output.stderr).unwrap(), message);
}

#[test]
fn completions_and_manual_pages_follow_the_command_line() {
    assert!(eureka(&["completions", "bash"], "").success().contains("--input-format"));
    assert!(eureka(&["man", "convert"], "").success().contains(r"\-\-input\-format"));
    let folder = tempfile::tempdir().unwrap();
    eureka(&["man", "--out-dir", folder.path().to_str().unwrap()], "").success();
    assert!(folder.path().join("eureka-solve.1").exists());
}
