//! The options by which a setter chooses puzzles.

use std::fmt::Display;

use anyhow::{Context, Result, ensure};
use eureka_sudoku::format::printable;
use eureka_sudoku::report::Rater;
use eureka_sudoku::scales::Scale;
use eureka_sudoku::se::Score;
use eureka_sudoku::{Filter, TechniqueSet};

#[derive(clap::Args)]
pub struct FilterArgs {
    /// Only puzzles rated R or more
    #[arg(long, value_name = "R")]
    min: Option<String>,

    /// Only puzzles rated R or less
    #[arg(long, value_name = "R")]
    max: Option<String>,

    /// Only puzzles whose path has a step of this technique or family (any of a list; repeat the
    /// option to ask for several)
    #[arg(long, value_name = "T")]
    uses: Vec<TechniqueSet>,

    /// Only puzzles whose path's hardest step is of this technique or family (any of a list)
    #[arg(long, value_name = "T")]
    hardest: Option<TechniqueSet>,
}

impl FilterArgs {
    /// The filter, with `--min` and `--max` as ratings of Sudoku Explainer.
    pub fn filter(&self) -> Result<Filter> {
        let mut filter = self.on_path();
        (filter.min, filter.max) = self.ends(|text| Ok(text.parse::<Score>()?))?;
        Ok(filter)
    }

    /// Sets the conditions of `rater`, with `--min` and `--max` as values on `scale`.
    pub fn apply(&self, scale: Scale, rater: &mut Rater) -> Result<()> {
        if scale == Scale::Se {
            rater.filter = self.filter()?;
            return Ok(());
        }
        let (min, max) = self.ends(|text| match scale {
            Scale::Time => {
                let minutes = text.parse().ok().filter(|it| (0.0..f64::INFINITY).contains(it));
                minutes.context("a time is a number of minutes, such as 7.5")
            }
            _ => {
                let level = text.parse::<u8>().ok().map(f64::from);
                level.with_context(|| {
                    format!("the scale {scale} has small whole numbers, such as 2")
                })
            }
        })?;
        let range = min.unwrap_or(0.0)..=max.unwrap_or(f64::INFINITY);
        (rater.filter, rater.range) = (self.on_path(), min.or(max).map(|_| (scale, range)));
        Ok(())
    }

    fn on_path(&self) -> Filter {
        let mut filter = Filter::default();
        (filter.uses, filter.hardest) = (self.uses.clone(), self.hardest);
        filter
    }

    fn ends<T: PartialOrd + Display>(
        &self,
        parse: impl Fn(&str) -> Result<T>,
    ) -> Result<(Option<T>, Option<T>)> {
        let end = |option: &str, text: &Option<String>| {
            let parsed =
                |text| parse(text).with_context(|| format!("{option} {}", printable(text)));
            text.as_deref().map(parsed).transpose()
        };
        let ends = (end("--min", &self.min)?, end("--max", &self.max)?);
        if let (Some(min), Some(max)) = &ends {
            ensure!(min <= max, "--min {min} is above --max {max}, so no puzzle can pass");
        }
        Ok(ends)
    }
}
