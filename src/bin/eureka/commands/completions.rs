//! `eureka completions`.

use std::num::NonZeroUsize;

use clap::CommandFactory;

use crate::driver::{self, Exit};

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(eureka completions bash)")]
pub struct Args {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub fn run(args: Args, _threads: NonZeroUsize) -> anyhow::Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "eureka", &mut script);
    driver::print(script);
    Ok(Exit::Done)
}
