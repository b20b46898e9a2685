//! Which of the grids in one record are its puzzles. A record is a line, a row of a table, or an
//! object or element of a document.
//!
//! Every grid with blanks is a puzzle, unless it only restates the one in a named field. A full grid
//! is a puzzle only if nothing beside it is one, or may have been one.

use itertools::Itertools;

use super::sighting::{Look, Seen, cut_puzzles, in_field};
use crate::board::Grid;
use crate::format::error::{Flaw, quoted};
use crate::format::game::is_within;
use crate::format::input::headers::Role;
use crate::format::input::remains::{is_cut_puzzle, is_part_of_puzzle, is_puzzle_of};
use crate::format::input::variants::of_field;
use crate::format::input::words::{Span, pieces};
use crate::format::kinds::one_line;
use crate::format::record::Format;
use crate::format::template::{FEW_BLANKS, MIN_CELLS, MIN_EXTRA_BYTES};

/// Beyond this many puzzles in one record, solutions are not matched to them.
const MAX_MATCHED: usize = 64;

pub struct Field {
    pub role: Role,
    pub span: Span,
    /// Its text, unless it holds other fields.
    pub text: Option<String>,
    pub seen: Vec<Seen>,
}

impl Field {
    /// A field of plain text that starts at byte `start`.
    pub fn of_text(role: Role, start: usize, text: &str, passed: &mut Vec<Flaw>) -> Self {
        let seen = if role == Role::Label { Vec::new() } else { in_text(text, start, passed) };
        Self { role, span: start..start + text.len(), text: Some(text.to_owned()), seen }
    }

    fn look(&self) -> Option<Look> {
        self.seen.iter().map(|seen| seen.look).min()
    }

    /// Why the field holds no puzzle, though it should.
    fn complaint(&self) -> Seen {
        match self.text.as_deref().unwrap_or_default().trim() {
            "" => Seen::damaged(self.span.clone(), "the puzzle's field is empty"),
            text if is_part_of_puzzle(text) => {
                Seen::new(self.span.clone(), Format::Line, one_line::parse(text))
            }
            text => Seen::damaged(self.span.clone(), format!("{} is not a puzzle", quoted(text))),
        }
    }
}

/// The puzzles in one field's text, which starts at byte `start`.
pub fn in_text(text: &str, start: usize, passed: &mut Vec<Flaw>) -> Vec<Seen> {
    let mut notices = Vec::new();
    let all = on_line(text, in_field(text), &mut notices);
    passed.extend(notices.into_iter().map(|flaw| flaw.shifted(start)));
    all.into_iter().map(|seen| seen.shifted(start)).collect()
}

/// The puzzles among `all` that was seen in `text`. What is passed over is added to `passed`.
pub fn on_line(text: &str, mut all: Vec<Seen>, passed: &mut Vec<Flaw>) -> Vec<Seen> {
    let gaps = |all: &[Seen]| {
        let ends = [0].into_iter().chain(all.iter().map(|seen| seen.span.end));
        let starts = all.iter().map(|seen| seen.span.start).chain([text.len()]);
        ends.zip(starts).map(|(start, end)| start..end).filter(|gap| !gap.is_empty()).collect_vec()
    };
    if all.iter().any(is_sound_puzzle) {
        // A short code beside a puzzle is more likely its label.
        all.retain(|seen| {
            seen.span.len() >= MIN_CELLS
                || is_sound_puzzle(seen) && seen.span.start == 0
                || seen.look == Look::Rounded
        });
    }
    for gap in gaps(&all)
        .into_iter()
        .filter(|_| !all.is_empty() || is_cut_puzzle(text.trim()))
        .collect_vec()
    {
        all.extend(cut_puzzles(&text[gap.clone()]).into_iter().map(|seen| seen.shifted(gap.start)));
    }
    all.sort_by_key(|seen| seen.span.start);
    // One puzzle that a stray separator has split is one error, and a link beside its own text is one puzzle.
    all.dedup_by(|second, first| match (first.grid(), second.grid()) {
        (None, None) => first.look != Look::Rounded && second.span.end - first.span.start <= 90,
        (Some(one), Some(other)) => {
            let has_link = text[first.span.end..second.span.start].contains("://");
            let is_twin =
                (has_link || first.format != second.format) && one.to_digits() == other.to_digits();
            if is_twin && second.format != Format::Line && second.format != Format::Grid {
                std::mem::swap(first, second);
            }
            is_twin
        }
        _ => false,
    });
    let others =
        if all.iter().all(|seen| seen.look >= Look::Full) { gaps(&all) } else { Vec::new() };
    let fields = others.iter().flat_map(|gap| {
        let pieces = pieces(&text[gap.clone()], |symbol| ",;\t|".contains(symbol));
        let pieces = pieces.into_iter().map(|piece| gap.start + piece.start..gap.start + piece.end);
        pieces.chain([gap.clone()]).map(|span| (span.clone(), &text[span]))
    });
    among_equals(all, fields, passed)
}

fn is_sound_puzzle(seen: &Seen) -> bool {
    seen.game.is_ok() && seen.look == Look::Puzzle
}

/// The puzzles among grids that no name tells apart. `others` are the texts beside them.
pub fn among_equals<'a>(
    mut all: Vec<Seen>,
    mut others: impl Iterator<Item = (Span, &'a str)>,
    passed: &mut Vec<Flaw>,
) -> Vec<Seen> {
    let Some(best) = all.iter().map(|seen| seen.look).min() else { return all };
    if best <= Look::NearlyFull {
        let (mut puzzles, rest): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|seen| seen.look == best);
        if puzzles.len() > 1 && !puzzles.iter().all(is_mask) {
            puzzles.retain(|seen| !is_mask(seen));
        }
        return with_solutions(puzzles, rest, passed);
    }
    if all.iter().any(|seen| seen.game.is_err()) {
        // Only one of a puzzle and its solution counts.
        all.retain(|seen| seen.game.is_err());
        all.truncate(1);
        return all;
    }
    let solution = all[0].grid().copied().filter(|_| !all[0].is_named);
    if let Some((span, text)) =
        solution.and_then(|grid| others.find(|(_, text)| is_puzzle_of(text, &grid)))
    {
        let text = text.trim_matches([' ', '\t', ',', ';', '"', '|']);
        return vec![Seen::damaged(
            span,
            format!(
                "{} is not a puzzle, and the full grid beside it may be its solution",
                quoted(text)
            ),
        )];
    }
    if all.len() == 2 && all[0].grid() == all[1].grid() {
        all.pop();
    }
    all
}

/// Whether it only shows which cells are given, as zeros and ones do.
fn is_mask(seen: &Seen) -> bool {
    seen.grid().is_some_and(|grid| {
        grid.placed().len() > 9 && grid.to_digits().iter().all(|&digit| digit <= 1)
    })
}

/// `puzzles`, and those of the fuller grids in `rest` that are puzzles too.
fn with_solutions(mut puzzles: Vec<Seen>, rest: Vec<Seen>, passed: &mut Vec<Flaw>) -> Vec<Seen> {
    let is_matched = puzzles.len() <= MAX_MATCHED && puzzles.iter().all(|seen| seen.game.is_ok());
    let has_solution = !rest.is_empty();
    let mut extra = Vec::new();
    for seen in rest {
        let solves = |grid: &Grid| {
            puzzles.iter().filter_map(Seen::grid).any(|puzzle| {
                differences(puzzle, grid) <= FEW_BLANKS
                    && (seen.look == Look::NearlyFull || is_within(puzzle, grid))
            })
        };
        match seen.grid() {
            Some(grid) if is_matched && !solves(grid) && seen.look == Look::NearlyFull => {
                extra.push(seen)
            }
            Some(grid) if is_matched && !solves(grid) => {
                passed.push(Flaw::new(
                    seen.span.start,
                    "this full grid is not read, and does not solve the puzzle beside it",
                ));
            }
            _ => {}
        }
    }
    puzzles.iter_mut().for_each(|seen| seen.has_solution |= has_solution);
    puzzles.extend(extra);
    puzzles.sort_by_key(|seen| seen.span.start);
    puzzles
}

/// The number of cells that both grids fill, but with different digits.
fn differences(one: &Grid, other: &Grid) -> usize {
    let pairs = one.to_digits().into_iter().zip(other.to_digits());
    pairs.filter(|&(left, right)| left != 0 && right != 0 && left != right).count()
}

/// The puzzles in `fields`. A field that is named like a puzzle but has none gives an error, unless
/// another field has one with blanks.
pub fn choose(mut fields: Vec<Field>, passed: &mut Vec<Flaw>) -> Vec<Seen> {
    for field in fields.iter_mut().filter(|field| field.role.is_puzzle()) {
        if field.seen.is_empty() && field.text.as_deref().is_some_and(is_part_of_puzzle) {
            field.seen.push(field.complaint());
        }
        field.seen.iter_mut().for_each(|seen| seen.is_named = true);
    }
    let has_solution =
        fields.iter().any(|field| field.role == Role::Solution && !field.seen.is_empty());
    let with_blanks = |field: &&Field| field.look().is_some_and(|look| look <= Look::NearlyFull);
    let named_is_full = fields.iter().any(|field| {
        field.role.is_puzzle()
            && field.seen.iter().any(|seen| seen.grid().is_some_and(Grid::is_full))
    });
    // The columns of a puzzle and its solution may be the wrong way round.
    let may_lead = |field: &&Field| {
        field.role != Role::Solution
            && (field.role.is_puzzle()
                || field.look() == Some(Look::Puzzle)
                || !fields.iter().any(|field| field.role.is_puzzle()))
            || field.role == Role::Solution
                && named_is_full
                && field.seen.iter().all(is_sound_puzzle)
    };
    let lead = fields
        .iter()
        .filter(with_blanks)
        .filter(may_lead)
        .min_by_key(|field| field.role)
        .map(|field| field.role);
    let mut puzzles = match lead {
        Some(role) if role.is_puzzle() || role == Role::Solution => {
            beside_named(fields, role, passed)
        }
        Some(_) => unnamed(fields, passed),
        None => full_or_missing(&mut fields).unwrap_or_else(|| unnamed(fields, passed)),
    };
    puzzles.iter_mut().for_each(|seen| seen.has_solution |= has_solution);
    puzzles
}

/// The puzzles in fields of which none is named like a puzzle.
fn unnamed(mut fields: Vec<Field>, passed: &mut Vec<Flaw>) -> Vec<Seen> {
    fields.retain(|field| field.role != Role::Solution);
    let (holders, others): (Vec<_>, Vec<_>) =
        fields.into_iter().partition(|field| !field.seen.is_empty());
    // A list has been sorted out already.
    let is_one_list = matches!(&holders[..], [only] if only.text.is_none() && only.seen.len() > 1);
    let all = holders.into_iter().flat_map(|field| field.seen).collect();
    let others =
        others.iter().filter_map(|field| Some((field.span.clone(), field.text.as_deref()?)));
    if is_one_list { all } else { among_equals(all, others, passed) }
}

/// The puzzles in the fields of the role `lead`, and any unrelated ones in unnamed fields.
fn beside_named(fields: Vec<Field>, lead: Role, passed: &mut Vec<Flaw>) -> Vec<Seen> {
    let (mut puzzles, mut fuller, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for field in fields {
        let is_lead = field.role == lead && field.look() <= Some(Look::NearlyFull);
        for seen in field.seen {
            match seen.look {
                _ if is_lead => puzzles.push(seen),
                _ if field.role == Role::Solution || seen.span.len() < MIN_EXTRA_BYTES => {}
                Look::Puzzle => others.push(seen),
                _ => fuller.push(seen),
            }
        }
    }
    let leads = puzzles.iter().filter_map(Seen::grid).take(MAX_MATCHED).copied().collect_vec();
    for seen in others.into_iter().filter(|seen| !is_mask(seen)) {
        let is_related =
            |grid| leads.iter().any(|lead| is_within(lead, grid) || is_within(grid, lead));
        match seen.grid() {
            Some(grid) if is_related(grid) => {}
            Some(grid) if grid.fault().is_none() && !seen.is_named && !leads.is_empty() => {
                puzzles.push(seen)
            }
            // A list of small numbers need not be meant as a grid.
            None if seen.format == Format::Json => {}
            _ => passed.push(Flaw::new(
                seen.span.start,
                "this looks like another puzzle, but is not read",
            )),
        }
    }
    with_solutions(puzzles, fuller, passed)
}

/// With no blanks in any field: what the best named field holds, or why it holds nothing.
fn full_or_missing(fields: &mut [Field]) -> Option<Vec<Seen>> {
    // A puzzle's number, or a position that is left out, yields to another named field.
    let is_weak = |field: &Field| {
        let is_number = |text: &str| text.len() <= 8 && text.parse::<u32>().is_ok();
        field.seen.is_empty()
            && (field.role == Role::POSITION || field.text.as_deref().is_some_and(is_number))
    };
    let named = fields
        .iter_mut()
        .filter(|field| field.role.is_puzzle() && (field.text.is_some() || !field.seen.is_empty()));
    let field = named.min_by_key(|field| (is_weak(field), field.role))?;
    Some(if field.seen.is_empty() {
        vec![field.complaint()]
    } else {
        std::mem::take(&mut field.seen)
    })
}

/// Turns each puzzle into a refusal, if one of the named `values` shows a variant.
pub fn refuse_variants<'a>(
    puzzles: &mut [Seen],
    values: impl IntoIterator<Item = (&'a str, &'a str)>,
) {
    if !puzzles.is_empty()
        && let Some(cause) = values.into_iter().find_map(|(name, value)| of_field(name, value))
    {
        puzzles
            .iter_mut()
            .for_each(|seen| seen.game = Err(Flaw::new(seen.span.start, cause.clone())));
    }
}

/// Refuses a lone full grid among records that each have a puzzle and its solution.
pub fn refuse_lone_solution(puzzles: &mut [Seen]) {
    if let [seen] = puzzles
        && seen.grid().is_some_and(Grid::is_full)
        && !seen.is_named
    {
        let cause =
            "this full grid stands where the others have a solution, but its puzzle is missing";
        seen.game = Err(Flaw::new(seen.span.start, cause));
    }
}
