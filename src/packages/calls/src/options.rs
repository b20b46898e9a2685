//! The options that several calls share.

use std::num::NonZeroU32;

use eureka_sudoku::report::Drawn;
use eureka_sudoku::{Path, Solver, TechniqueSet};
use serde::{Deserialize, Serialize, Serializer};

use crate::error::Error;

/// Techniques and families, as a list or as one string with commas.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged, expecting = "techniques are named by a string or a list of strings")]
pub enum Names {
    Joined(String),
    Listed(Vec<String>),
}

impl Names {
    /// One set for each item of a list.
    pub fn sets(&self) -> Result<Vec<TechniqueSet>, Error> {
        let items = match self {
            Self::Joined(names) => std::slice::from_ref(names),
            Self::Listed(names) => names,
        };
        items.iter().map(|names| names.parse().map_err(Error::option)).collect()
    }

    pub fn union(&self) -> Result<TechniqueSet, Error> {
        Ok(self.sets()?.into_iter().fold(TechniqueSet::NONE, |all, set| all | set))
    }
}

/// What a search for steps may use.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Search {
    /// Allow only these techniques or families.
    techniques: Option<Names>,
    /// Forbid these techniques or families.
    without: Option<Names>,
    /// The work that one puzzle may spend on nets. Past it, the solver guesses.
    budget: Option<u64>,
    /// How deep brackets may nest, from 0 to 3.
    brackets: Option<u8>,
}

impl Search {
    pub fn solver(&self) -> Result<Solver, Error> {
        Ok(self.stated()?.unwrap_or_default())
    }

    /// The solver, unless no option says anything of it.
    pub fn stated(&self) -> Result<Option<Solver>, Error> {
        let mut solver: Option<Solver> = None;
        if let Some(names) = &self.techniques {
            solver = Some(solver.unwrap_or_default().only(names.union()?));
        }
        if let Some(names) = &self.without {
            solver = Some(solver.unwrap_or_default().without(names.union()?));
        }
        if let Some(budget) = self.budget {
            solver = Some(solver.unwrap_or_default().budget(budget));
        }
        match self.brackets {
            Some(depth @ 0..=3) => Ok(Some(solver.unwrap_or_default().brackets(depth.into()))),
            Some(depth) => Err(Error::option(format_args!("brackets: {depth} is not in 0..=3"))),
            None => Ok(solver),
        }
    }

    /// The solver for a search that may take `effort` times the usual work.
    pub fn with_effort(&self, effort: Option<NonZeroU32>) -> Result<Solver, Error> {
        Ok(self.solver()?.effort(effort.map_or(1, NonZeroU32::get)))
    }
}

/// A report with steps, which carry their drawings if that was asked for.
pub struct Shown<R> {
    drawn: Drawn<R>,
    has_drawings: bool,
}

impl<R> Shown<R> {
    pub fn new(report: R, drawing: Option<bool>) -> Self {
        Self { drawn: Drawn(report), has_drawings: drawing == Some(true) }
    }
}

impl<R: AsRef<Path> + Serialize> Serialize for Shown<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.has_drawings {
            true => self.drawn.serialize(serializer),
            false => self.drawn.0.serialize(serializer),
        }
    }
}

#[cfg(feature = "schema")]
impl<R: schemars::JsonSchema> schemars::JsonSchema for Shown<R> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> std::borrow::Cow<'static, str> {
        R::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        generator.subschema_for::<R>()
    }
}
