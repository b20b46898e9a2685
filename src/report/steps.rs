//! The results of `hint` and `steps`: a [`Path`], and what those commands say besides.

use serde::ser::Error;
use serde::{Serialize, Serializer};

use crate::pipeline::Path;
use crate::render::{Level, Text};

/// The next step, with words that give away only so much of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The position, and its next step if there is one. The step is whole at every level.
    #[serde(flatten)]
    pub path: Path,
    /// How much the words give away.
    #[serde(serialize_with = "as_number")]
    pub level: Level,
    /// The words.
    pub hint: String,
}

impl Hint {
    /// The hint for the first step of `path`, as from [`Solver::hint`](crate::Solver::hint).
    pub fn new(path: Path, level: Level) -> Self {
        let hint = Text::new().width(usize::MAX).hint(&path, level).trim_end().to_owned();
        Self { path, level, hint }
    }

    /// The level that the command and the JSON call 1, 2 or 3.
    pub fn level(number: u8) -> Option<Level> {
        [Level::Technique, Level::Place, Level::Whole]
            .get(usize::from(number).checked_sub(1)?)
            .copied()
    }
}

fn as_number<S: Serializer>(level: &Level, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_u8(*level as u8 + 1)
}

/// The steps available in a position. In JSON each also says whether it finishes the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Steps {
    /// The position and its steps.
    pub path: Path,
}

impl Steps {
    /// The report of a list from [`Solver::steps`](crate::Solver::steps).
    pub fn new(path: Path) -> Self {
        Self { path }
    }
}

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serde_json::to_value(&self.path).map_err(S::Error::custom)?;
        for (at, step) in self.path.steps().iter().enumerate() {
            object["steps"][at]["finishes"] = step.finishes().map(|it| it.to_string()).into();
        }
        object.serialize(serializer)
    }
}

impl AsRef<Path> for Hint {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

impl AsRef<Path> for Steps {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}
