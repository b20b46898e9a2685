//! The text as symbols: without spaces, in lower case, and with one spelling for each sign.

use crate::notation::error::SyntaxError;

pub(super) const ARROW: char = '⇒';
pub(super) const NOT: char = '≠';
/// Stands before the number of each line of a net.
pub(super) const NEXT_LINE: char = '\n';

pub(super) type Parsed<T> = Result<T, SyntaxError>;

pub(super) struct Cursor {
    symbols: Vec<char>,
    /// Where each symbol starts in the text, and where the text ends.
    offsets: Vec<usize>,
    pub at: usize,
    pub is_net: bool,
}

impl Cursor {
    pub fn new(text: &str) -> Self {
        let is_net = text.to_ascii_lowercase().contains("suppose");
        let mut cursor = Self { symbols: Vec::new(), offsets: Vec::new(), at: 0, is_net };
        let mut tag_end = 0;
        for (offset, symbol) in text.char_indices() {
            tag_end = tag_end.max(offset + tag_length(&text[offset..]));
            if offset < tag_end {
                continue;
            }
            if !is_blank(symbol) {
                cursor.push(offset, plain(symbol));
            } else if is_net && starts_line(&text[offset + symbol.len_utf8()..]) {
                cursor.push(offset + symbol.len_utf8(), NEXT_LINE);
            }
        }
        cursor.offsets.push(text.trim_end().len());
        cursor
    }

    /// Joins the signs that are written with two characters.
    fn push(&mut self, offset: usize, symbol: char) {
        match (self.symbols.last_mut(), symbol) {
            (Some(last @ ('=' | '-')), '>') => *last = ARROW,
            (Some(last @ '<'), '>') | (Some(last @ '!'), '=') => *last = NOT,
            (Some('='), '=') | (Some('-'), '-') => {}
            _ => {
                self.symbols.push(symbol);
                self.offsets.push(offset);
            }
        }
    }

    pub fn rest(&self) -> &[char] {
        &self.symbols[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().first().copied()
    }

    pub fn eat(&mut self, symbol: char) -> bool {
        let found = self.peek() == Some(symbol);
        self.at += usize::from(found);
        found
    }

    /// `word` is ASCII, in lower case and without spaces.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let found = self.rest().iter().copied().take(word.len()).eq(word.chars());
        self.at += if found { word.len() } else { 0 };
        found
    }

    pub fn expect(&mut self, symbol: char) -> Parsed<()> {
        if self.eat(symbol) { Ok(()) } else { Err(self.expected(&format!("`{symbol}`"))) }
    }

    /// Runs `parse`, and goes back if it finds nothing.
    pub fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let found = parse(self);
        if found.is_none() {
            self.at = start;
        }
        found
    }

    pub fn expected(&self, what: &str) -> SyntaxError {
        let end = if self.peek().is_none() { ", but the text ends" } else { "" };
        self.error(self.at, format!("expected {what}{end}"))
    }

    pub fn error(&self, at: usize, cause: impl Into<String>) -> SyntaxError {
        SyntaxError::new(self.offsets[at], cause)
    }
}

/// The length of the forum tag that `text` starts with, or 0.
fn tag_length(text: &str) -> usize {
    const TAGS: [&str; 8] = ["[b]", "[/b]", "[i]", "[/i]", "[u]", "[/u]", "[code]", "[/code]"];
    TAGS.into_iter().find(|tag| text.starts_with(tag)).map_or(0, str::len)
}

/// Quotation marks come along when a chain is copied from a post.
fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, '`' | '"' | '“' | '”' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Undoes what editors substitute.
fn plain(symbol: char) -> char {
    match symbol {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '→' | '⟶' | '⟹' | '⇨' | '➔' => ARROW,
        '\\' => '/',
        _ => symbol.to_ascii_lowercase(),
    }
}

/// Whether `text` begins with a number such as `3.` or `3.1.`.
fn starts_line(text: &str) -> bool {
    let after = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
    let number = &text[..text.len() - after.len()];
    number.ends_with('.') && !number.starts_with('.') && !after.trim_start().is_empty()
}
