//! Showing a path that an earlier call gave. It is read back through the checker, so a path from
//! anywhere is safe to show.

use eureka_sudoku::drawing::Drawing;
use eureka_sudoku::render::{self, Text};
use eureka_sudoku::report::Links;
use eureka_sudoku::{Cand, Path, Step};

use crate::call::{Call, Context, choices, requests, results};
use crate::error::Error;
use crate::position::{GridOutput, Position};

requests! {
    /// Gives all that an app needs to show each step of a path.
    pub struct DetailsRequest {
        #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
        path: Path,
    }

    /// Finds where a chain can go on from one of its nodes.
    pub struct LinksRequest {
        puzzle: Position,
        /// One candidate, or a group of which one is true.
        node: Vec<Cand>,
    }

    /// Writes a path for people.
    pub struct ShowRequest {
        #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
        path: Path,
        format: Medium,
        /// For a picture: the place of its step, from 0.
        step: Option<usize>,
        /// For a page: its title.
        label: Option<String>,
    }
}

choices! {
    /// What a path is written as.
    pub enum Medium {
        /// The text of `eureka explain`.
        #[default]
        Text,
        /// The text of `eureka steps`.
        List,
        Forum,
        Html,
        Svg,
    }
}

results! {
    /// A step's surroundings.
    pub struct StepDetails {
        /// The position that it is taken in.
        before: GridOutput,
        /// The position that it leaves.
        after: GridOutput,
        /// Where to look for it, without giving it away.
        look: String,
        /// Its technique, in one line.
        summary: &'static str,
        drawing: Drawing,
    }
}

impl Call for DetailsRequest {
    type Output = Vec<StepDetails>;

    fn answer(self, _: Context) -> Result<Self::Output, Error> {
        let details = |step: &Step| StepDetails {
            before: step.position().into(),
            after: (&step.result()).into(),
            look: step.where_to_look(),
            summary: step.technique().summary(),
            drawing: step.drawing(),
        };
        Ok(self.path.steps().iter().map(details).collect())
    }
}

impl Call for LinksRequest {
    type Output = Links;

    fn answer(self, _: Context) -> Result<Links, Error> {
        Ok(Links::of(&self.puzzle.grid()?, &self.node))
    }
}

impl Call for ShowRequest {
    type Output = String;

    fn answer(self, _: Context) -> Result<String, Error> {
        let (path, at) = (&self.path, self.step.unwrap_or(0));
        Ok(match self.format {
            Medium::Text => Text::new().path(path),
            Medium::List => Text::new().steps(path),
            Medium::Forum => render::forum(path),
            Medium::Html => render::html([(self.label.as_deref().unwrap_or_default(), path)]),
            Medium::Svg => render::svg(path.steps().get(at).ok_or_else(|| {
                Error::option(format_args!(
                    "the path has {} steps, and none at {at}",
                    path.steps().len()
                ))
            })?),
        })
    }
}
