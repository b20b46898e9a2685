//! Sets of techniques, as users name them.

use std::fmt;
use std::ops::{BitOr, Sub};
use std::str::FromStr;

use super::{Family, Technique};

/// A set of techniques. It parses from names of techniques and families, separated by commas.
///
/// ```
/// use eureka_sudoku::{Technique, TechniqueSet};
///
/// let set: TechniqueSet = "singles, W-Wing".parse()?;
/// assert!(set.contains(Technique::NakedSingle) && !set.contains(Technique::XWing));
/// # Ok::<(), eureka_sudoku::UnknownTechnique>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// Every technique.
    pub const ALL: Self = Self((1 << Technique::ALL.len()) - 1);

    /// No technique.
    pub const NONE: Self = Self(0);

    /// Whether `technique` is a member.
    pub fn contains(self, technique: Technique) -> bool {
        self.intersects(technique.into())
    }

    pub(crate) fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    fn named(name: &str) -> Result<Self, UnknownTechnique> {
        let wanted = spelling(name);
        let all = || Technique::ALL.iter().copied();
        let names = || {
            let families = all().map(|t| (t.family().name(), Self::from(t.family())));
            families.chain(all().map(|technique| (technique.name(), technique.into())))
        };
        let titles = all().map(|technique| (technique.title(), technique.into()));
        if let Some((_, set)) = names().chain(titles).find(|(name, _)| spelling(name) == wanted) {
            return Ok(set);
        }
        // A numbered technique goes by its name without the number too.
        let stem =
            |t: &Technique| spelling(t.name().trim_end_matches(|c: char| c.is_ascii_digit()));
        let numbered: Self = all().filter(|technique| stem(technique) == wanted).collect();
        if numbered != Self::default() {
            return Ok(numbered);
        }
        let distance = |name: &&str| strsim::damerau_levenshtein(&spelling(name), &wanted);
        let nearest = names().map(|(name, _)| name).min_by_key(distance).unwrap_or_default();
        Err(UnknownTechnique { name: name.trim().to_owned(), nearest })
    }
}

/// A name without its case and punctuation, and no longer than any real one.
fn spelling(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).take(64).collect()
}

impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        list.split(',').try_fold(Self::default(), |set, name| Ok(set | Self::named(name)?))
    }
}

impl From<Technique> for TechniqueSet {
    fn from(technique: Technique) -> Self {
        Self(1 << technique as u32)
    }
}

impl From<Family> for TechniqueSet {
    fn from(family: Family) -> Self {
        const MEMBERS: [u128; Family::Backtracking as usize + 1] = {
            let (mut members, mut at) = ([0; _], 0);
            while at < Technique::ALL.len() {
                members[Technique::ALL[at].family() as usize] |= 1 << at;
                at += 1;
            }
            members
        };
        Self(MEMBERS[family as usize])
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        techniques.into_iter().fold(Self::default(), |set, technique| set | technique.into())
    }
}

impl BitOr for TechniqueSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for TechniqueSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(Technique::ALL.iter().filter(|&&t| self.contains(t))).finish()
    }
}

/// A name that is neither a technique nor a family.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no technique or family is called {name:?}; did you mean \"{nearest}\"?")]
pub struct UnknownTechnique {
    name: String,
    nearest: &'static str,
}
