//! Techniques and families by name. Case and punctuation do not matter.

use std::str::FromStr;

use super::{Family, Technique, TechniqueSet};

/// A name that is not that of a technique or a family.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no {kind} is called {name:?}; did you mean \"{nearest}\"?")]
pub struct UnknownTechnique {
    kind: &'static str,
    name: String,
    nearest: &'static str,
}

impl UnknownTechnique {
    fn among(known: impl Iterator<Item = &'static str>, kind: &'static str, name: &str) -> Self {
        let wanted = spelling(name);
        let distance = |name: &&str| strsim::damerau_levenshtein(&spelling(name), &wanted);
        let nearest = known.min_by_key(distance).unwrap_or_default();
        Self { kind, name: name.trim().to_owned(), nearest }
    }
}

/// Reads its name, `w-wing`, or its title, "W-Wing".
impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let wanted = spelling(name);
        techniques()
            .find(|it| spelling(it.name()) == wanted || spelling(it.title()) == wanted)
            .ok_or_else(|| UnknownTechnique::among(techniques().map(Self::name), "technique", name))
    }
}

impl FromStr for Family {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let wanted = spelling(name);
        families()
            .find(|family| spelling(family.name()) == wanted)
            .ok_or_else(|| UnknownTechnique::among(families().map(Self::name), "family", name))
    }
}

impl FromStr for TechniqueSet {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Self, Self::Err> {
        list.split(',').try_fold(Self::NONE, |set, name| Ok(set | named(name)?))
    }
}

/// Where a family and a technique share a name, as `aic` does, it means the family.
fn named(name: &str) -> Result<TechniqueSet, UnknownTechnique> {
    if let Ok(family) = name.parse::<Family>() {
        return Ok(family.into());
    }
    if let Ok(technique) = name.parse::<Technique>() {
        return Ok(technique.into());
    }
    // A numbered technique goes by its name without the number too.
    let stem = |it: &Technique| spelling(it.name().trim_end_matches(|c: char| c.is_ascii_digit()));
    let wanted = spelling(name);
    let numbered: TechniqueSet = techniques().filter(|it| stem(it) == wanted).collect();
    if numbered != TechniqueSet::NONE {
        return Ok(numbered);
    }
    let known = families().map(Family::name).chain(techniques().map(Technique::name));
    Err(UnknownTechnique::among(known, "technique or family", name))
}

fn techniques() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied()
}

fn families() -> impl Iterator<Item = Family> {
    techniques().map(Technique::family)
}

/// A name without its case and punctuation, and no longer than any real one.
fn spelling(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).take(64).collect()
}
