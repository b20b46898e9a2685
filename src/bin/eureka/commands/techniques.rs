//! `eureka techniques`.

use std::num::NonZeroUsize;

use eureka_sudoku::Technique;
use serde_json::json;

use crate::driver::{self, Exit};

/// List the techniques, easiest first, with their families
#[derive(clap::Args)]
#[command(after_help = "Example:\n  eureka techniques | grep fish")]
pub struct Args {
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Name, family and summary, in columns
    Text,
    /// One object for each technique
    Json,
}

pub fn run(args: Args, _threads: NonZeroUsize) -> anyhow::Result<Exit> {
    let widest = |text: fn(Technique) -> &'static str| {
        Technique::ALL.iter().map(|&technique| text(technique).len()).max().unwrap_or(0)
    };
    let (names, families) = (widest(Technique::name), widest(|it| it.family().name()));
    for technique in Technique::ALL {
        let (family, title, summary) = (technique.family(), technique.title(), technique.summary());
        let line = match args.format {
            Format::Text => format!("{technique:names$}  {family:families$}  {summary}"),
            Format::Json => json!({
                "version": 1, "name": technique, "family": family, "title": title, "summary": summary,
            })
            .to_string(),
        };
        driver::print(line + "\n");
    }
    Ok(Exit::Done)
}
