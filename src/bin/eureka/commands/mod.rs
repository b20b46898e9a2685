//! The subcommands, one file each.

mod check;
mod completions;
mod convert;
mod evolve;
mod explain;
mod generate;
mod hint;
mod man;
mod print;
mod rate;
mod sheet;
mod solve;
mod steps;
mod techniques;
mod verify;

use std::num::NonZeroUsize;

use crate::driver::Exit;

// Only the options of the command that runs are built, so that each new one costs the others nothing.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Steps(steps::Args),
    Check(check::Args),
    Verify(verify::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Print(print::Args),
    Evolve(evolve::Args),
    Convert(convert::Args),
    Techniques(techniques::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    /// `cli` describes the whole command line, for the commands that document it.
    pub fn run(self, threads: NonZeroUsize, cli: fn() -> clap::Command) -> anyhow::Result<Exit> {
        match self {
            Self::Solve(args) => solve::run(args, threads),
            Self::Explain(args) => explain::run(args, threads),
            Self::Hint(args) => hint::run(args, threads),
            Self::Steps(args) => steps::run(args, threads),
            Self::Check(args) => check::run(args, threads),
            Self::Verify(args) => verify::run(args, threads),
            Self::Rate(args) => rate::run(args, threads),
            Self::Generate(args) => generate::run(args, threads),
            Self::Print(args) => print::run(args, threads),
            Self::Evolve(args) => evolve::run(args, threads),
            Self::Convert(args) => convert::run(args, threads),
            Self::Techniques(args) => techniques::run(args, threads),
            Self::Completions(args) => completions::run(args, cli()),
            Self::Man(args) => man::run(args, cli()),
        }
    }
}
