//! The fast path: records that are shaped like the last one, straight from bytes to digits.
//!
//! Once the general reader has read `7,<puzzle>,<solution>,2.5`, its format describes that line as a
//! field, a comma, a puzzle, and so on. A template takes only what the general reader would read the
//! same way, and leaves it everything else.

use super::input::lines::after_ending;
use super::input::variants::{named_in, names_rules};
use super::record::Format;

pub type Cells = [u8; 81];

/// Other text of this many bytes may hold a second puzzle.
pub const MIN_EXTRA_BYTES: usize = 66;

/// A word of this many cells is a puzzle or the remains of one.
pub const MIN_CELLS: usize = 25;

/// A grid with no more blanks than this may be a solution with a slip in it.
pub const FEW_BLANKS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Puzzle,
    Solution,
}

/// How full the puzzles may be. Whether a full grid is a puzzle often depends on its surroundings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fill {
    Any,
    Open,
    Full,
}

pub enum Piece {
    Exact(Vec<u8>),
    /// 81 digits or dots.
    Word(Part),
    /// A list with a digit at each of these 81 places, and otherwise just this text.
    List(Part, Vec<u8>, Vec<usize>),
    /// A field of a table, up to this delimiter.
    Field(u8),
    /// The inside of a JSON string.
    Text,
    /// A JSON number or truth value.
    Scalar,
    /// A few digits.
    Index,
    /// A word that is nothing like a puzzle.
    Label,
    /// The rest of a line, if it is nothing like a puzzle.
    Rest,
    /// Text that must not name a variant.
    Rules(Box<Piece>),
}

pub struct Template {
    pub format: Format,
    fill: Fill,
    pieces: Vec<Piece>,
    /// The line endings in a record before its puzzle, and in all.
    endings: (u64, u64),
}

impl Template {
    pub fn new(format: Format, fill: Fill) -> Self {
        Self { format, fill, pieces: Vec::new(), endings: (0, 0) }
    }

    pub fn push(&mut self, piece: Piece) {
        if let Piece::Word(Part::Puzzle) | Piece::List(Part::Puzzle, ..) = piece {
            self.endings.0 = self.endings.1;
        }
        if let Piece::Exact(text) | Piece::List(_, text, _) = &piece {
            self.endings.1 += memchr::memchr_iter(b'\n', text).count() as u64;
        }
        match (self.pieces.last_mut(), piece) {
            (_, Piece::Exact(text)) if text.is_empty() => {}
            (Some(Piece::Exact(before)), Piece::Exact(text)) => before.extend(text),
            (_, piece) => self.pieces.push(piece),
        }
    }

    pub fn exact(&mut self, text: &str) {
        self.push(Piece::Exact(text.into()));
    }

    /// The template, if it reads `sample` as the general reader did.
    pub fn tested(self, sample: &str, expected: &Cells) -> Option<Self> {
        let (sample, mut cells) = (format!("{sample}\n"), [0; 81]);
        let has_lone_return = sample.split('\r').skip(1).any(|rest| !rest.starts_with('\n'));
        let is_right =
            self.read(sample.as_bytes(), &mut cells) == Some(b"\n") && cells == *expected;
        (is_right && !has_lone_return).then_some(self)
    }

    /// Gives `take` each puzzle at the start of `bytes`, with the number of line endings before it,
    /// up to `limit` puzzles. Gives the numbers of bytes and of line endings passed.
    pub fn read_all(
        &self,
        bytes: &[u8],
        limit: usize,
        mut take: impl FnMut(&Cells, u64),
    ) -> (usize, u64) {
        let (mut rest, mut endings, mut cells) = (bytes, 0, [0; 81]);
        for _ in 0..limit {
            let (gap, after) = if self.format == Format::Json {
                let is_end =
                    |after: &&[u8]| after.first().is_some_and(|byte| b",]\n\r ".contains(byte));
                (0, self.read(rest, &mut cells).filter(is_end))
            } else {
                let (start, gap) = after_ending(rest).map_or((rest, 0), |start| (start, 1));
                (gap, self.read(start, &mut cells).and_then(after_ending))
            };
            let Some(after) = after else { break };
            take(&cells, endings + gap + self.endings.0);
            endings += gap + self.endings.1 + u64::from(self.format != Format::Json);
            rest = after;
        }
        (bytes.len() - rest.len(), endings)
    }

    /// Reads one record. Gives the bytes after it.
    #[inline(always)]
    fn read<'a>(&self, mut bytes: &'a [u8], puzzle: &mut Cells) -> Option<&'a [u8]> {
        let mut solution = None;
        for piece in &self.pieces {
            bytes = match piece {
                Piece::Word(Part::Puzzle) => word(bytes, puzzle)?,
                Piece::Word(Part::Solution) => word(bytes, solution.insert([0; 81]))?,
                Piece::List(Part::Puzzle, text, places) => list(bytes, text, places, puzzle)?,
                Piece::List(_, text, places) => {
                    list(bytes, text, places, solution.insert([0; 81]))?
                }
                Piece::Rules(inner) => {
                    let (text, rest) = bytes.split_at(length(inner, bytes)?);
                    named_in(str::from_utf8(text).ok()?).is_none().then_some(rest)?
                }
                _ => &bytes[length(piece, bytes)?..],
            };
        }
        // Loops without an early exit become vector code.
        let blanks = || puzzle.iter().map(|&cell| u8::from(cell == 0)).sum::<u8>() as usize;
        let is_filled_right = match self.fill {
            Fill::Any => true,
            Fill::Open => blanks() > FEW_BLANKS,
            Fill::Full => blanks() == 0,
        };
        let is_solved = solution.as_ref().is_none_or(|solution| {
            let wrong = |(&given, &digit)| {
                u8::from(digit == 0) | u8::from(given != 0) & u8::from(given != digit)
            };
            puzzle.iter().zip(solution).map(wrong).fold(0, |any, wrong| any | wrong) == 0
        });
        (is_filled_right && is_solved).then_some(bytes)
    }
}

/// The piece for a field that can make its puzzle a variant, and that now holds `value`.
pub fn rules(name: &str, value: &str, text: Piece) -> Piece {
    if names_rules(name) { Piece::Rules(Box::new(text)) } else { Piece::Exact(value.into()) }
}

/// The piece for a JSON list whose only digits are 81 cells.
pub fn list_of(part: Part, text: &str) -> Option<Piece> {
    let places: Vec<_> =
        text.match_indices(|symbol: char| symbol.is_ascii_digit()).map(|(at, _)| at).collect();
    let zeroed = text.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }).collect();
    (places.len() == 81).then_some(Piece::List(part, zeroed, places))
}

#[inline(always)]
fn word<'a>(bytes: &'a [u8], cells: &mut Cells) -> Option<&'a [u8]> {
    let (symbols, rest) = bytes.split_first_chunk::<81>()?;
    let mut highest = 0;
    for (cell, &symbol) in cells.iter_mut().zip(symbols) {
        *cell = if symbol == b'.' { 0 } else { symbol.wrapping_sub(b'0') };
        highest = highest.max(*cell);
    }
    (highest <= 9).then_some(rest)
}

fn list<'a>(
    bytes: &'a [u8],
    zeroed: &[u8],
    places: &[usize],
    cells: &mut Cells,
) -> Option<&'a [u8]> {
    let (text, rest) = bytes.split_at_checked(zeroed.len())?;
    let excess = |(&byte, &model): (&u8, &u8)| {
        byte.wrapping_sub(model).saturating_sub(if model == b'0' { 9 } else { 0 })
    };
    for (cell, &place) in cells.iter_mut().zip(places) {
        *cell = text[place].wrapping_sub(b'0');
    }
    (text.iter().zip(zeroed).map(excess).fold(0, |any, excess| any | excess) == 0).then_some(rest)
}

/// How many of `bytes` a piece that holds no grid takes.
#[inline(always)]
fn length(piece: &Piece, bytes: &[u8]) -> Option<usize> {
    match piece {
        Piece::Exact(text) => {
            let is_same = match text[..] {
                [only] => bytes.first() == Some(&only),
                _ => bytes.starts_with(text),
            };
            is_same.then_some(text.len())
        }
        Piece::Field(delimiter) => match bytes {
            [b'"', rest @ ..] => Some(2 + free_text(rest, b'"').filter(|&end| rest[end] == b'"')?),
            _ => free_text(bytes, *delimiter),
        },
        Piece::Text => free_text(bytes, b'"'),
        Piece::Scalar => scalar(bytes),
        Piece::Index => digits(bytes).filter(|&length| length <= 8),
        Piece::Label => {
            let length =
                bytes.iter().position(|&byte| CLASSES[usize::from(byte)] & ENDS_LABEL != 0)?;
            (length < MIN_CELLS && bytes[0].is_ascii_alphanumeric() && is_tame(&bytes[..length]))
                .then_some(length)
        }
        Piece::Rest => match bytes.first()? {
            b'\n' | b'\r' => Some(0),
            b' ' | b'\t' | b',' | b';' | b'|' => {
                memchr::memchr3(b'\n', b'\r', 0xe2, bytes).filter(|&end| is_tame(&bytes[..end]))
            }
            _ => None,
        },
        Piece::Word(_) | Piece::List(..) | Piece::Rules(_) => None,
    }
}

/// A byte that needs the general reader, or that ends a line or a string.
const SPECIAL: u8 = 1;
/// A byte that parts words.
const GAP: u8 = 2;
/// A blank other than 0. Bytes beyond ASCII may be part of one.
const BLANK: u8 = 4;
const ENDS_LABEL: u8 = SPECIAL | GAP;

const CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'\t' => SPECIAL | GAP,
            ..b' ' | b'"' | b'\\' | b'[' | b'{' | b'<' | 0xe2 | 0xef => SPECIAL,
            b' ' | b',' | b';' | b'|' | b'\'' => GAP,
            b'.' | b'_' | b'*' | b'-' | b'x' | b'X' | 0xc2 | 0xb7 => BLANK,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// The length of the text before `stop` or a special byte, if it cannot hold a puzzle.
#[inline(always)]
fn free_text(bytes: &[u8], stop: u8) -> Option<usize> {
    let ends = |&byte: &u8| byte == stop || CLASSES[usize::from(byte)] & SPECIAL != 0;
    let length = bytes.iter().position(ends)?;
    let is_prose = |text: &[u8]| {
        text.len() < 4096
            && !text.contains(&b'=')
            && text.iter().filter(|byte| byte.is_ascii_digit()).count() < 8
    };
    (length < MIN_EXTRA_BYTES || is_prose(&bytes[..length])).then_some(length)
}

/// Whether a label has no long word, no two blanks in a row, and too little for a spread-out grid.
#[inline(always)]
fn is_tame(label: &[u8]) -> bool {
    let (mut word, mut longest, mut previous, mut doubled) = (0, 0, 0, 0);
    for &byte in label {
        let class = CLASSES[usize::from(byte)];
        word = if class & GAP == 0 { word + 1 } else { 0 };
        longest = longest.max(word);
        doubled |= class & previous;
        previous = class;
    }
    let count = |test: fn(&u8) -> bool| label.iter().filter(|byte| test(byte)).count();
    let may_be_spread = label.len() >= MIN_CELLS
        && (count(|&byte| byte == b':') > 2
            || label.len() >= 60 && count(|byte| !byte.is_ascii_alphabetic()) >= 60);
    longest < MIN_CELLS && doubled & BLANK == 0 && !may_be_spread
}

#[inline(always)]
fn digits(bytes: &[u8]) -> Option<usize> {
    bytes.iter().position(|byte| !byte.is_ascii_digit()).filter(|&length| length > 0)
}

#[inline(always)]
fn scalar(bytes: &[u8]) -> Option<usize> {
    let sign = match bytes {
        [b't', b'r', b'u', b'e', ..] => return Some(4),
        [b'f', b'a', b'l', b's', b'e', ..] => return Some(5),
        _ => usize::from(bytes.first() == Some(&b'-')),
    };
    let mut end =
        sign + digits(&bytes[sign..]).filter(|&length| length == 1 || bytes[sign] != b'0')?;
    if bytes[end] == b'.' {
        end += 1 + digits(&bytes[end + 1..])?;
    }
    (end < MIN_CELLS).then_some(end)
}
