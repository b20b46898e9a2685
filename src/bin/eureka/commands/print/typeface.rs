//! The fonts: which glyphs a text takes, and how wide it is.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, Tag};
use unicode_normalization::UnicodeNormalization;

use crate::driver;

/// In the order of [`Weight`]. Their licence is `fonts/OFL.txt`.
const BUILT_IN: [&[u8]; 2] =
    [include_bytes!("fonts/Inter-Regular.ttf"), include_bytes!("fonts/Inter-SemiBold.ttf")];

/// Printed for a character that no font has.
const BOX: char = '□';

/// The height of a digit or a capital, as a share of the size.
pub const CAP_HEIGHT: f32 = 0.727;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Font {
    pub weight: Weight,
    pub size: f32,
}

impl Font {
    pub fn regular(size: f32) -> Self {
        Self { weight: Weight::Regular, size }
    }

    pub fn bold(size: f32) -> Self {
        Self { weight: Weight::Bold, size }
    }
}

/// Its measures are shares of the size.
#[derive(Clone, Copy)]
pub struct Glyph {
    /// A place in [`Typefaces::faces`].
    pub face: usize,
    pub id: GlyphId,
    pub character: char,
    pub advance: f32,
    /// Added to the advance, for the glyph that follows.
    pub kerning: f32,
}

pub struct Typefaces {
    /// The built-in ones, then the user's.
    pub faces: Vec<Face<'static>>,
}

impl Typefaces {
    pub fn new(extra: Option<&Path>) -> Result<Self> {
        let mut faces: Vec<_> = BUILT_IN.iter().map(|data| Face::parse(data, 0)).try_collect()?;
        if let Some(path) = extra {
            faces.push(load(path).with_context(|| format!("--font: {}", path.display()))?);
        }
        Ok(Self { faces })
    }

    /// What to tell the user if `text` cannot be printed as it is.
    pub fn complaint(&self, text: &str) -> Option<String> {
        let lacking = visible(text).filter(|&c| self.find(c, Weight::Regular).is_none());
        let lacking = lacking.unique().collect_vec();
        let remedy = match lacking.iter().any(|&c| needs_shaping(c)) {
            true => "scripts that join or run from right to left are not supported",
            false => "--font adds a font",
        };
        let more = if lacking.len() > 8 { " and more" } else { "" };
        let named = lacking.iter().take(8).join(" ");
        (!lacking.is_empty())
            .then(|| format!("the font lacks {named}{more}, printed as {BOX}; {remedy}"))
    }

    pub fn glyphs(&self, text: &str, weight: Weight) -> Vec<Glyph> {
        let find = |c| self.find(c, weight).or_else(|| self.find(BOX, weight));
        let mut glyphs = visible(text).filter_map(find).collect_vec();
        for at in 1..glyphs.len() {
            let (first, second) = (glyphs[at - 1], glyphs[at]);
            if first.face == second.face {
                glyphs[at - 1].kerning =
                    kerning(&self.faces[first.face], first.id, second.id).unwrap_or(0.0);
            }
        }
        glyphs
    }

    pub fn width(&self, text: &str, font: Font) -> f32 {
        width(&self.glyphs(text, font.weight)) * font.size
    }

    /// `text` within `room`: in type as small as `least` if need be, and then cut short.
    pub fn fit(&self, text: &str, font: Font, least: f32, room: f32) -> (String, Font) {
        let glyphs = self.glyphs(text, font.weight);
        let size = (room / width(&glyphs)).min(font.size);
        if size >= least {
            return (text.to_owned(), Font { size, ..font });
        }
        let font = Font { size: least, ..font };
        let mut left = room - self.width("…", font);
        let kept = glyphs.iter().take_while(|glyph| {
            left -= (glyph.advance + glyph.kerning) * least;
            left >= 0.0
        });
        let kept: String = kept.map(|glyph| glyph.character).collect();
        (if kept.is_empty() { kept } else { format!("{}…", kept.trim_end()) }, font)
    }

    /// `text` broken at spaces into lines of these `widths`. The last holds for all further lines.
    pub fn wrap(&self, text: &str, font: Font, widths: &[f64]) -> Vec<String> {
        let space = self.width(" ", font);
        let word = |text| Word { text, width: self.width(text, font), space };
        let words = text.split_whitespace().map(word).collect_vec();
        let lines = wrap_first_fit(&words, widths).into_iter();
        lines.map(|line| line.iter().map(|word| word.text).join(" ")).collect()
    }

    fn find(&self, character: char, weight: Weight) -> Option<Glyph> {
        let mut places = [weight as usize].into_iter().chain(BUILT_IN.len()..self.faces.len());
        let glyph = places.find_map(|at| {
            let face = &self.faces[at];
            let id = face.glyph_index(character).filter(|id| id.0 != 0)?;
            let advance = f32::from(face.glyph_hor_advance(id)?) / f32::from(face.units_per_em());
            Some(Glyph { face: at, id, character, advance, kerning: 0.0 })
        });
        glyph.filter(|_| !needs_shaping(character))
    }
}

pub fn width(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance + glyph.kerning).sum()
}

fn load(path: &Path) -> Result<Face<'static>> {
    let data = fs::read(path).map_err(|error| anyhow!(driver::plainly(&error)))?.leak();
    let face = Face::parse(data, 0).ok().context("not a TrueType or OpenType font")?;
    let has_outlines = face.tables().glyf.is_some() || face.tables().cff.is_some();
    ensure!(has_outlines, "has no outlines that a PDF can hold");
    let is_allowed = face.is_outline_embedding_allowed() && face.is_subsetting_allowed();
    let is_restricted = face.permissions() == Some(ttf_parser::Permissions::Restricted);
    ensure!(is_allowed && !is_restricted, "its licence forbids embedding it");
    Ok(face)
}

/// The characters to print: accents joined to their letters, and nothing that only steers layout.
fn visible(text: &str) -> impl Iterator<Item = char> {
    let is_hidden = |c: char| {
        matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
    };
    text.nfc().filter(move |&c| !is_hidden(c)).map(|c| if c.is_whitespace() { ' ' } else { c })
}

/// Hebrew, Arabic and the scripts of South Asia would be wrong if set letter by letter.
fn needs_shaping(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
        || matches!(c, '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

fn kerning(face: &Face, first: GlyphId, second: GlyphId) -> Option<f32> {
    let table = face.tables().gpos?;
    let feature = table.features.into_iter().find(|it| it.tag == Tag::from_bytes(b"kern"))?;
    let adjustment = |subtable| {
        let PositioningSubtable::Pair(pairs) = subtable else { return None };
        let place = pairs.coverage().get(first)?;
        let (value, _) = match pairs {
            PairAdjustment::Format1 { sets, .. } => sets.get(place)?.get(second)?,
            PairAdjustment::Format2 { classes, matrix, .. } => {
                matrix.get((classes.0.get(first), classes.1.get(second)))?
            }
        };
        Some(f32::from(value.x_advance))
    };
    let lookups = feature.lookup_indices.into_iter().filter_map(|at| table.lookups.get(at));
    let units: f32 = lookups.filter_map(|it| it.subtables.into_iter().find_map(adjustment)).sum();
    Some(units / f32::from(face.units_per_em()))
}

#[derive(Debug)]
struct Word<'a> {
    text: &'a str,
    width: f32,
    space: f32,
}

impl Fragment for Word<'_> {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.space.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}
