//! What all commands share: input, ordered parallel work, output and the exit status.

use std::process::ExitCode;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    WrongChain = 1,
    BadInput = 2,
}

pub fn exit_code(result: anyhow::Result<Exit>) -> ExitCode {
    let exit = result.unwrap_or_else(|error| {
        eprintln!("eureka: {error:#}");
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}
