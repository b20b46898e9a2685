//! `eureka steps`.

use std::num::NonZeroUsize;

use crate::driver::Exit;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _threads: NonZeroUsize) -> anyhow::Result<Exit> {
    anyhow::bail!("`steps` is not built yet")
}
