//! Format detection: offers each line to the formats in turn, and keeps track of what came before.

use std::collections::VecDeque;
use std::io::Read;

use super::error::{ErrorKind, Line, ReadError, quoted};
use super::fast_path::{Block, Plain};
use super::input::lines::Lines;
use super::input::row::{Row, Shape, gather, is_flat, is_numbering, tidy};
use super::input::symbols::{is_comment, is_sukaku_row};
use super::kinds::contest::Count;
use super::kinds::table::Table;
use super::kinds::{contest, grid, json, listed, opensudoku, saved_game, table};
use super::record::{Format, Found, Record};
use super::surroundings::Surroundings;

pub(super) struct Scanner<R> {
    lines: Lines<R>,
    forced: Option<Format>,
    found: VecDeque<Found>,
    has_found: bool,
    around: Surroundings,
    count: Option<Count>,
    table: Option<Table>,
    /// A grid that the next one may be a later state of.
    game: Option<Record>,
    /// The layout of the last puzzle, if more of its kind can take the fast path.
    plain: Option<Plain>,
    /// The last line of a text that proved not to be JSON.
    not_json: u64,
    has_ended: bool,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R, forced: Option<Format>) -> Self {
        Self {
            lines: Lines::new(source),
            forced,
            found: VecDeque::new(),
            has_found: false,
            around: Surroundings::default(),
            count: None,
            table: None,
            game: None,
            plain: None,
            not_json: 0,
            has_ended: false,
        }
    }

    pub fn lines(&self) -> &Lines<R> {
        &self.lines
    }

    pub fn next(&mut self) -> Option<Found> {
        while self.found.is_empty() && !self.has_ended {
            if let Err(error) = self.advance() {
                if self.lines.is_stopped() {
                    self.count = None;
                }
                self.push(Err(error));
            }
        }
        self.found.pop_front()
    }

    /// Adds to `block` the puzzles in hand that the fast path can read.
    pub fn extend(&mut self, block: &mut Block, mut limit: usize) {
        let before = block.givens.len();
        let Some(plain) = self.plain.filter(|_| self.found.is_empty()) else { return };
        if let (Plain::CONTEST, Some(count)) = (plain, &self.count) {
            limit = limit.min(before.saturating_add(count.remaining()));
        }
        let (bytes, lines) = plain.fill(block, limit, self.lines.in_hand(), self.lines.count());
        self.lines.skip(bytes, lines);
        if lines > 0 {
            self.around.note_listed(self.lines.count());
        }
        if let Some(count) = &mut self.count {
            count.found += (block.givens.len() - before) as u64;
        }
    }

    fn push(&mut self, found: Found) {
        self.found.extend(self.game.take().map(Ok));
        self.found.push_back(found);
        self.has_found = true;
    }

    fn advance(&mut self) -> Result<(), ReadError> {
        if let (Some(Plain::CONTEST), Some(count)) = (self.plain, &mut self.count) {
            match contest::read(&mut self.lines, count)? {
                Some(found) => self.push(found),
                None => self.end(),
            }
            return Ok(());
        }
        match self.lines.next()? {
            Some(line) => self.offer(line)?,
            None => self.end(),
        }
        Ok(())
    }

    fn end(&mut self) {
        self.has_ended = true;
        self.found.extend(self.game.take().map(Ok));
        match self.count.take() {
            Some(count) => self.found.extend(count.mismatch().map(Err)),
            None if self.has_found => {}
            None if self.lines.count() == 0 => {
                self.push(Err(ReadError::new(ErrorKind::NoPuzzle, "the input is empty")));
            }
            None => self.push(Err(self.around.no_puzzle())),
        }
    }

    fn allows(&self, formats: &[Format]) -> bool {
        self.forced.is_none_or(|forced| formats.contains(&forced))
    }

    fn offer(&mut self, line: Line) -> Result<(), ReadError> {
        if !self.has_found && line.text.contains('\0') {
            self.lines.stop();
            return Err(ReadError::malformed("not a text file"));
        }
        if is_comment(&line.text) || (self.table.is_some() && table::is_total(&line.text)) {
            self.around.note_comment(&line);
            return Ok(());
        }
        let is_taken = !line.text.trim().is_empty()
            && (self.take_count(&line)?
                || self.take_document(&line)?
                || self.take_listed(&line)?);
        if is_taken {
            return Ok(());
        }
        match Shape::of(&line, None) {
            Shape::Empty => {}
            Shape::Rule => self.around.note_rule(&line),
            Shape::Row(row) if self.allows(&Format::IN_ROWS) => self.take_rows(row)?,
            Shape::Row(_) | Shape::Prose => self.take_prose(&line),
        }
        if saved_game::is_heading(&line.text) {
            self.around.note_game(&line);
        }
        Ok(())
    }

    /// A number alone at the top of the input counts the puzzles.
    fn take_count(&mut self, line: &Line) -> Result<bool, ReadError> {
        if self.has_found || self.count.is_some() || !self.allows(&[Format::Contest]) {
            return Ok(false);
        }
        let is_contest = self.forced.is_some();
        if !is_contest && !contest::is_count(line, self.around.has_prose(), &mut self.lines)? {
            return Ok(false);
        }
        self.count = Some(Count::read(line).inspect_err(|_| self.lines.stop())?);
        self.plain = is_contest.then_some(Plain::CONTEST);
        Ok(true)
    }

    fn take_document(&mut self, line: &Line) -> Result<bool, ReadError> {
        let is_due = |format, starts: fn(&str) -> bool| {
            self.forced.map_or(starts(&line.text), |forced| forced == format)
        };
        let found = if is_due(Format::OpenSudoku, opensudoku::starts) {
            opensudoku::read(line, &mut self.lines)?
        } else if is_due(Format::Json, json::starts) && line.number > self.not_json {
            let document = json::read(line, &mut self.lines)?;
            if self.forced.is_none() && json::is_better_as_text(&document) {
                let lines = document.lines();
                self.not_json = line.number + lines.len() as u64 - 1;
                self.lines.put_back(lines);
                return Ok(true);
            }
            document.found
        } else {
            return Ok(false);
        };
        self.plain = None;
        found.into_iter().for_each(|found| self.push(found));
        Ok(true)
    }

    /// A puzzle in a row of a table, or anywhere on a line.
    fn take_listed(&mut self, line: &Line) -> Result<bool, ReadError> {
        let is_candidate_row = self.plain.is_none()
            && self.allows(&Format::IN_ROWS)
            && is_sukaku_row(&line.text)
            && self.lines.next_is(is_sukaku_row)?;
        if is_candidate_row || !self.allows(&Format::IN_LISTS) {
            return Ok(false);
        }
        let in_table = match &mut self.table {
            Some(table) => table.read(line, &mut self.lines)?,
            None => None,
        };
        let forced = self.forced.filter(|&format| format != Format::Csv);
        let Some(found) = in_table.or_else(|| listed::read(line, forced)) else { return Ok(false) };
        let column = self.table.as_ref().and_then(|table| table.column);
        self.plain =
            found.as_ref().ok().and_then(|record| Plain::like(&line.text, record.format, column));
        self.push_listed(found, line.number);
        Ok(true)
    }

    fn push_listed(&mut self, found: Found, line: u64) {
        if let Some(count) = &mut self.count {
            count.found += 1;
        }
        self.around.note_listed(line);
        self.push(found);
    }

    fn take_rows(&mut self, first: Row) -> Result<(), ReadError> {
        let line = first.line.clone();
        self.plain = None;
        if is_flat(&first) {
            if !is_numbering(&first) {
                self.push_listed(grid::read_flat(&first, self.forced), line.number);
            }
            return Ok(());
        }
        if self.count.is_some() && !self.has_found && contest::starts_with(&first) {
            self.plain = Some(Plain::CONTEST);
            self.lines.put_back([line]);
            return Ok(());
        }
        if self.around.follows_listed(&line) && first.hollow().is_none() && first.cells().len() != 9
        {
            self.push_listed(grid::read_flat(&first, self.forced), line.number);
            return Ok(());
        }
        let rows = tidy(gather(&mut self.lines, first, |text| listed::find(text).is_some())?);
        if grid::is_meant(&rows) {
            self.take_grids(&rows);
            return Ok(());
        }
        for row in &rows {
            if self.around.is_list() || (row.words.len() == 1 && row.cells().len() > 12) {
                self.push_listed(grid::read_flat(row, self.forced), row.line.number);
            } else {
                self.around.note_scrap(row);
            }
        }
        Ok(())
    }

    fn take_grids(&mut self, rows: &[Row]) {
        // A number above a framed grid is its title.
        self.count = None;
        let heading = self.around.take_heading(rows[0].line.number);
        for found in grid::read(rows, heading.start, self.forced) {
            let is_first = |record: &Record| record.line == heading.start;
            match found.map(|record| {
                if is_first(&record) { record.labelled(&heading.title) } else { record }
            }) {
                Ok(record) if heading.is_game => {
                    let advanced =
                        self.game.as_ref().and_then(|game| saved_game::advance(game, &record));
                    if advanced.is_none() {
                        self.found.extend(self.game.take().map(Ok));
                    }
                    self.game = advanced.or(Some(record));
                    self.has_found = true;
                }
                found => self.push(found),
            }
        }
    }

    fn take_prose(&mut self, line: &Line) {
        let is_strict = !self.allows(&Format::IN_ROWS);
        if let Some(table) = Table::new(line).filter(|_| self.allows(&[Format::Csv])) {
            (self.table, self.plain) = (Some(table), None);
        } else if is_strict || (self.around.is_list() && self.around.follows_listed(line)) {
            let cause =
                format!("{} is not a puzzle; a comment starts with `#`", quoted(line.text.trim()));
            self.push_listed(Err(ReadError::damaged(cause).at(line, 0)), line.number);
            return;
        }
        self.around.note_prose(line);
    }
}
