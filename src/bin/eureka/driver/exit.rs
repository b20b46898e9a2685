//! The exit statuses.

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done = 0,
    WrongChain = 1,
    BadInput = 2,
}
