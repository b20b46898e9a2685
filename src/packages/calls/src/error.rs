//! Why a call failed.

use std::fmt::Display;

use eureka_sudoku::Cancelled;
use eureka_sudoku::format::ReadError;
use serde_json::{Map, Value};

use crate::call::results;

results! {
    /// An error, in the command's words. A binding makes an exception of its JSON.
    #[derive(Clone, Debug, thiserror::Error)]
    #[error("{message}")]
    #[cfg_attr(feature = "schema", schemars(rename = "Problem"))]
    pub struct Error {
        /// What is at fault.
        pub kind: Kind,
        /// The cause, with its place if it has one.
        pub message: String,
        /// The line of the input, from 1.
        pub line: Option<u64>,
        /// The column, in characters from 1.
        pub column: Option<usize>,
        /// The place of the damaged puzzle among those of the input, from 1.
        pub index: Option<u64>,
    }

    /// What an [`Error`] blames.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[serde(rename_all = "kebab-case")]
    #[cfg_attr(feature = "schema", schemars(rename = "ProblemKind"))]
    pub enum Kind {
        /// A puzzle or a file cannot be read or used.
        Input,
        /// An option is unknown, or has a value that it cannot take.
        Option,
        /// The generator reached its limit of effort.
        GaveUp,
        /// The caller stopped the work.
        Cancelled,
    }
}

impl Error {
    /// An error without a place.
    pub fn new(kind: Kind, message: impl Display) -> Self {
        Self { kind, message: message.to_string(), line: None, column: None, index: None }
    }

    pub(crate) fn input(message: impl Display) -> Self {
        Self::new(Kind::Input, message)
    }

    pub(crate) fn option(message: impl Display) -> Self {
        Self::new(Kind::Option, message)
    }

    /// Why `request` is refused. Serde does not name the option at fault, so it is found as the one
    /// without which the cause changes.
    pub(crate) fn in_request(request: &str, fault: fn(&str) -> Option<serde_json::Error>) -> Self {
        // The caller never saw the request's JSON, so a place in it would mean nothing.
        let cause_in = |request: &str| {
            let error = fault(request)?;
            let place = format!(" at line {} column {}", error.line(), error.column());
            Some(error.to_string().trim_end_matches(&place).to_owned())
        };
        let cause = cause_in(request).unwrap_or_default();
        if cause.starts_with("unknown field") {
            return Self::option(cause.replacen("field", "option", 1));
        }
        let options: Map<String, Value> = serde_json::from_str(request).unwrap_or_default();
        let is_at_fault = |name: &&String| {
            let mut others = options.clone();
            others.shift_remove(*name);
            let other_cause = cause_in(&Value::Object(others).to_string());
            other_cause.is_none_or(|it| it != cause && !it.starts_with("missing field"))
        };
        match options.keys().find(is_at_fault) {
            Some(name) => Self::option(format_args!("{name}: {cause}")),
            None => Self::option(cause),
        }
    }

    /// The error as JSON.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let (line, column, index) = (error.line(), error.column(), error.number());
        Self { line, column, index, ..Self::input(error) }
    }
}

impl From<Cancelled> for Error {
    fn from(cancelled: Cancelled) -> Self {
        Self::new(Kind::Cancelled, cancelled)
    }
}
