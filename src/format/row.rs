//! One line seen as part of a grid: a row of cells, a rule, or neither.

use std::ops::Range;

use itertools::Itertools;

use super::line::words;
use super::lines::Line;
use super::markup::masked;
use super::pencilmarks::MAX_MARK_LETTERS;
use super::sukaku;
use super::symbols::is_cell;

/// No row is longer, even with all 81 cells on it.
const MAX_ROW_BYTES: usize = 4096;

pub(super) type Span = Range<usize>;

pub(super) enum Shape {
    Empty,
    /// A horizontal part of a frame.
    Rule,
    Row(Row),
    Prose,
}

pub(super) struct Row {
    pub line: Line,
    /// The line without its markup.
    text: String,
    /// Its words, or its fields if `is_delimited`.
    pub words: Vec<Span>,
    /// The number of vertical bars.
    pub bars: usize,
    /// Whether a delimiter stands between all cells, so that a cell may be empty.
    pub is_delimited: bool,
    /// Whether an empty line comes before it.
    pub follows_gap: bool,
}

impl Shape {
    /// `above` is the row before, in a grid that is still incomplete. A line framed like it is a
    /// row, however damaged.
    pub fn of(line: &Line, above: Option<&Row>) -> Self {
        if line.text.len() > MAX_ROW_BYTES {
            return if line.text.trim().is_empty() { Self::Empty } else { Self::Prose };
        }
        let row = Row::new(line);
        if row.text.trim().is_empty() && !row.is_delimited {
            return Self::Empty;
        }
        if row.hollow().is_some() {
            return Self::Row(row);
        }
        let has_stroke =
            row.text.contains(|symbol| "-=~_*+—–".contains(symbol) || is_stroke(symbol));
        if has_stroke && !row.text.contains(char::is_alphanumeric) {
            return Self::Rule;
        }
        let letters: usize = row.texts().map(stray_letters).sum();
        let cells = row
            .texts()
            .flat_map(str::chars)
            .filter(|&symbol| is_cell(symbol) || symbol == '{')
            .count();
        let is_framed = row.bars >= 4 || row.is_delimited;
        let is_row =
            letters <= 2 && (cells >= 4 || (is_framed && cells > 0)) && !row.text.contains('=');
        let continues = above.is_some_and(|above| {
            (above.bars >= 2 && above.bars == row.bars)
                || (above.is_delimited && cells > letters)
                || (above.cells().len() == 9 && row.cells().len() == 9 && cells > letters)
        });
        if is_row || continues { Self::Row(row) } else { Self::Prose }
    }
}

impl Row {
    fn new(line: &Line) -> Self {
        let text = masked(&line.text);
        let bars = text.matches(is_bar).count();
        let fields = if bars >= 2 { barred_fields(&text, bars) } else { delimited_fields(&text) };
        let is_delimited = fields.is_some();
        let words = fields.unwrap_or_else(|| spaced_words(&text, bars));
        Self { line: line.clone(), text, words, bars, is_delimited, follows_gap: false }
    }

    pub fn text(&self, span: &Span) -> &str {
        &self.text[span.clone()]
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(|word| self.text(word))
    }

    /// Its cells: the words, or their characters where cells are written together.
    pub fn cells(&self) -> Vec<Span> {
        let lengths = || self.texts().map(|word| word.chars().count());
        let is_whole_puzzle = lengths().all_equal() && lengths().sum::<usize>() == 81;
        let size = match self.words.len() {
            1 if sukaku::is_row(self.text(&self.words[0])) => 9,
            9 if sukaku::is_row(&self.texts().join("")) => return self.words.clone(),
            _ if is_whole_puzzle => 1,
            ..=3 if !self.is_delimited => 1,
            _ => return self.words.clone(),
        };
        let pieces = |word: &Span| {
            let starts =
                self.text(word).char_indices().step_by(size).map(|(at, _)| word.start + at);
            starts.chain([word.end]).tuple_windows().map(|(start, end)| start..end).collect_vec()
        };
        self.words.iter().flat_map(pieces).collect()
    }

    /// The one sign, or nothing, that fills a line which may be an empty row or a mere divider.
    pub fn hollow(&self) -> Option<&str> {
        if self.texts().all(str::is_empty) {
            return (self.is_delimited || self.bars >= 2 && !self.text.contains(is_stroke))
                .then_some("");
        }
        if self.text.contains(|symbol: char| symbol.is_alphanumeric() || ".:".contains(symbol)) {
            return None;
        }
        let cells = self.cells();
        let sign = cells.iter().map(|cell| self.text(cell)).all_equal_value().ok()?;
        (cells.len() == 9 && matches!(sign, "-" | "*" | "_")).then_some(sign)
    }

    /// The number of cells between each two bars, where there are any.
    pub fn box_sizes(&self) -> Vec<usize> {
        let stack = |cell: &Span| self.text[..cell.start].matches(is_bar).count();
        self.cells().iter().map(stack).dedup_with_count().map(|(size, _)| size).collect()
    }

    /// Finds the cells by their columns, for `| 5   3 |` and `|5 3|`, where a blank is a space.
    pub fn align(&mut self) {
        let parts = pieces(&self.text, is_bar);
        let Some(boxes) = parts.get(1..4).filter(|_| self.bars == 4) else { return };
        let cells =
            boxes.iter().map(|part| {
                let offsets = match self.text(part).as_bytes() {
                    [b' ', _, b' ', _, b' ', _, b' '] => [1, 3, 5],
                    [b' ', _, b' ', b' ', _, b' ', b' ', _, b' '] => [1, 4, 7],
                    bytes @ [_, _, _] if bytes.is_ascii() => [0, 1, 2],
                    _ => return None,
                };
                Some(offsets.map(|offset| {
                    trimmed(&self.text, part.start + offset..part.start + offset + 1)
                }))
            });
        if let Some(cells) = cells.collect::<Option<Vec<_>>>() {
            (self.words, self.is_delimited) = (cells.concat(), true);
        }
    }
}

fn is_bar(symbol: char) -> bool {
    "|!:¦│┃║┆┇┊┋╎╏".contains(symbol)
}

fn is_stroke(symbol: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&symbol) && !is_bar(symbol)
}

/// The letters of `word` that are neither blanks nor marks beside its digits.
fn stray_letters(word: &str) -> usize {
    let letters = |text: &str| text.chars().filter(|&c| c.is_alphabetic() && !is_cell(c)).count();
    let inner = word.trim_matches(|symbol: char| !symbol.is_ascii_digit());
    if !inner.is_empty() && letters(inner) == 0 && letters(word) <= MAX_MARK_LETTERS { 0 } else { letters(word) }
}

/// All pieces of `text` between delimiters, empty ones too.
fn pieces(text: &str, is_delimiter: impl Fn(char) -> bool) -> Vec<Span> {
    let delimiters = text.match_indices(is_delimiter).map(|(at, found)| at..at + found.len());
    let ends =
        std::iter::once(0..0).chain(delimiters).chain(std::iter::once(text.len()..text.len()));
    ends.tuple_windows().map(|(left, right)| left.end..right.start).collect()
}

/// A field without its padding, quotes, bold type, or the `.0` of a spreadsheet.
fn trimmed(text: &str, field: Span) -> Span {
    let padded = &text[field.clone()];
    let bare =
        padded.trim_matches(|symbol: char| symbol.is_whitespace() || "\"'[]()".contains(symbol));
    let bare = bare.strip_prefix("**").and_then(|bare| bare.strip_suffix("**")).unwrap_or(bare);
    let bare = bare.strip_suffix(".0").filter(|digit| digit.len() == 1).unwrap_or(bare);
    let start = bare.as_ptr().addr() - text.as_ptr().addr();
    start..start + bare.len()
}

/// The cells of a row with a bar between every two, as in Markdown.
fn barred_fields(text: &str, bars: usize) -> Option<Vec<Span>> {
    let mut fields = pieces(text, is_bar);
    if bars > 8 {
        fields = fields[1..bars].to_vec();
    }
    if fields.iter().filter(|field| !field.is_empty()).count() == 9 {
        fields.retain(|field| !field.is_empty());
    }
    let fields = fields.into_iter().map(|field| trimmed(text, field)).collect_vec();
    let is_boxed = |field: &Span| text[field.clone()].split_whitespace().count() == 3;
    (bars >= 8 && fields.iter().filter(|field| is_boxed(field)).count() < 3).then_some(fields)
}

/// The fields of a row of a spreadsheet, or of a list in a program.
fn delimited_fields(text: &str) -> Option<Vec<Span>> {
    let delimiter =
        [',', ';', '\t'].into_iter().max_by_key(|&symbol| text.matches(symbol).count())?;
    if text.trim_start().starts_with(['[', '{', '(']) || text.contains(']') {
        // A list has no empty fields, and may end in a comma.
        return None;
    }
    let fields = pieces(text, |symbol| symbol == delimiter);
    let fields = fields.into_iter().map(|field| trimmed(text, field)).collect_vec();
    let is_one_cell = |field: &Span| field.len() <= 1;
    let is_whole_row = fields
        .iter()
        .filter(|field| !field.is_empty())
        .exactly_one()
        .is_ok_and(|field| field.len() >= 9);
    (fields.len() >= 9 && !is_whole_row || fields.len() > 4 && fields.iter().all(is_one_cell))
        .then_some(fields)
}

fn spaced_words(text: &str, bars: usize) -> Vec<Span> {
    let is_list = bars < 2 && text.contains(',');
    let has_slashes = text.matches('/').count() >= 8;
    let is_separator = |symbol: char| {
        symbol.is_whitespace()
            || is_bar(symbol)
            || ",;\"'[]\u{200b}".contains(symbol)
            || (is_list && "{}()".contains(symbol))
            || (has_slashes && symbol == '/')
    };
    let mut spans =
        words(text, is_separator).map(|(start, word)| start..start + word.len()).collect_vec();
    if let (4.., Some(first), Some(last)) = (bars, text.find(is_bar), text.rfind(is_bar)) {
        // Outside a closed frame there are only labels and notes. Doubled inner bars are no frame.
        let inside = &text[first..last];
        if inside.split(is_bar).filter(|part| !part.trim().is_empty()).count() >= 3
            || inside.len() > 12 && !inside.contains("||")
        {
            spans.retain(|word| (first..last).contains(&word.start));
        }
    }
    // A note may follow the cells.
    let note = spans.iter().position(|word| stray_letters(&text[word.clone()]) >= 3);
    if let Some(note) = note.filter(|&note| spans[..note].iter().map(Span::len).sum::<usize>() >= 9)
    {
        spans.truncate(note);
    }
    spans
}
