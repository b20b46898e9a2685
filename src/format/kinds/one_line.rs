//! 81 cells in one word.

use crate::board::Grid;
use crate::format::entry::{Entry, assemble};
use crate::format::error::{Flaw, counted, not_a_cell};
use crate::format::input::symbols::cell_value;

/// Exactly 81 cells. `+` marks a digit that the player placed.
pub fn parse(text: &str) -> Result<Grid, Flaw> {
    let (mut entries, mut count, mut end) = ([Entry::BLANK; 81], 0, text.len());
    let mut symbols = text.char_indices().peekable();
    while let Some((offset, symbol)) = symbols.next() {
        let placed = symbols.next_if(|(_, next)| symbol == '+' && matches!(next, '1'..='9'));
        let entry = match cell_value(placed.map_or(symbol, |(_, digit)| digit)).map(Entry::of_value)
        {
            Some(Entry::Given(digit)) if placed.is_some() => Entry::Placed(digit),
            Some(entry) => entry,
            None => return Err(not_a_cell(offset, &symbol.to_string(), Some(count))),
        };
        match entries.get_mut(count) {
            Some(slot) => *slot = entry,
            None => end = end.min(offset),
        }
        count += 1;
    }
    if count != 81 {
        return Err(Flaw::new(end, format!("{}, expected 81", counted(count, "cell"))));
    }
    Ok(assemble(entries))
}
