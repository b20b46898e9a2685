//! Format detection: offers each line to the formats in turn, and keeps track of what came before.

use std::io::Read;

use super::block::Block;
use super::sequence::Sequence;
use super::surroundings::{Heading, Surroundings};
use crate::board::Grid;
use crate::format::error::{ErrorKind, Line, ReadError, quoted};
use crate::format::findings::Findings;
use crate::format::input::headers::Role;
use crate::format::input::lines::Lines;
use crate::format::input::remains::has_scattered_cells;
use crate::format::input::row::{
    MAX_ROWS, Row, Shape, gather, is_flat, is_numbering, is_shared, side_by_side, tidy,
};
use crate::format::input::symbols::{is_comment, is_sukaku_row};
use crate::format::kinds::contest::Count;
use crate::format::kinds::json::{Progress, Stream};
use crate::format::kinds::listed::choice::refuse_lone_solution;
use crate::format::kinds::listed::sighting::{Look, Seen, cut_puzzles, grouped};
use crate::format::kinds::table::Table;
use crate::format::kinds::{
    contest, grid, json, listed, qqwing, sadman, simple_sudoku, table, tall_pencilmarks, xml,
};
use crate::format::record::{Format, Found};
use crate::format::template::{MIN_CELLS, Template};

pub struct Scanner<R> {
    lines: Lines<R>,
    forced: Option<Format>,
    findings: Findings,
    around: Surroundings,
    grids: Sequence,
    count: Option<Count>,
    is_batch: bool,
    table: Option<Table>,
    json: Option<Stream>,
    /// The last line of a text that proved not to be JSON.
    not_json: u64,
    /// Whether the last thing read was a sound puzzle on one line.
    is_listing: bool,
    /// The shape of the last record, if the caller takes blocks.
    template: Option<Template>,
    takes_blocks: bool,
    has_ended: bool,
}

impl<R: Read> Scanner<R> {
    pub fn new(source: R, forced: Option<Format>) -> Self {
        Self {
            lines: Lines::new(source),
            forced,
            findings: Findings::default(),
            around: Surroundings::default(),
            grids: Sequence::default(),
            count: None,
            is_batch: false,
            table: None,
            json: None,
            not_json: 0,
            is_listing: false,
            template: None,
            takes_blocks: false,
            has_ended: false,
        }
    }

    pub fn lines(&self) -> &Lines<R> {
        &self.lines
    }

    pub fn take_notices(&mut self) -> Vec<ReadError> {
        self.findings.take_notices()
    }

    pub fn next(&mut self) -> Option<Found> {
        while self.findings.is_empty() && !self.has_ended {
            self.template = None;
            if let Err(error) = self.advance() {
                self.forget_if_stopped();
                self.push(Err(error));
            }
        }
        self.findings.pop()
    }

    fn forget_if_stopped(&mut self) {
        if self.lines.is_stopped() {
            (self.count, self.json) = (None, None);
        }
    }

    /// Adds to `block` the puzzles that are found already, and those that the fast path can read.
    pub fn extend(&mut self, block: &mut Block, limit: usize) -> Result<(), ReadError> {
        self.takes_blocks = true;
        while block.givens.len() < limit
            && self
                .findings
                .pop_if(|found| found.as_ref().is_ok_and(|record| block.push(record)))
                .is_some()
        {}
        let (before, room) = (block.givens.len(), limit.saturating_sub(block.givens.len()));
        if !self.findings.is_empty() || room == 0 {
            return Ok(());
        }
        if let (true, Some(count)) =
            (self.is_batch && block.accepts(Format::Contest), &mut self.count)
        {
            let result = contest::read_tidy(
                &mut self.lines,
                count,
                (&mut block.givens, &mut block.lines),
                room,
                before == 0,
            );
            self.forget_if_stopped();
            return result;
        }
        let Some(template) =
            self.template.as_ref().filter(|template| block.accepts(template.format))
        else {
            return Ok(());
        };
        let first_line = self.lines.count() + 1;
        let bytes = if self.json.is_some() { self.lines.raw() } else { self.lines.in_hand() };
        let (length, endings) = template.read_all(bytes, room, |cells, endings| {
            block.givens.push(*cells);
            block.lines.push(first_line + endings);
        });
        let Some(last) = block.givens[before..].last().map(Grid::from_digits) else {
            return Ok(());
        };
        self.findings.last = Some(Some(last));
        if let Some(stream) = &mut self.json {
            stream.note_read(&last);
            self.lines.advance(length);
        } else {
            self.lines.skip(length, endings);
            self.around.lists_full_grids = last.is_full();
            self.note_listed(self.lines.count(), (block.givens.len() - before) as u64);
        }
        Ok(())
    }

    fn push(&mut self, found: Found) {
        self.grids.release(&mut self.findings);
        self.findings.push(found);
    }

    fn has_found(&self) -> bool {
        self.findings.has_any || self.grids.has_any
    }

    fn advance(&mut self) -> Result<(), ReadError> {
        if let (true, Some(count)) = (self.is_batch, &mut self.count) {
            if !contest::read(&mut self.lines, count, &mut self.findings)? {
                self.end();
            }
        } else if let Some(stream) = &mut self.json {
            match stream.advance(&mut self.lines, &mut self.findings, self.takes_blocks)? {
                Progress::Going(template) => self.template = template,
                Progress::Ended => self.json = None,
                Progress::Text(last_line) => (self.json, self.not_json) = (None, last_line),
            }
        } else if self.grids.is_holding()
            && self.lines.is_idle()
            && self.grids.release_unless_game(&mut self.findings)
        {
            // Whoever sent the grid may be waiting for the answer.
        } else if self.is_json(None)
            && self
                .lines
                .long_start()?
                .is_some_and(|start| self.forced.is_some() || json::starts(start))
        {
            self.start_json();
        } else if let Some(line) = self.lines.next()? {
            self.offer(line)?;
        } else {
            self.end();
        }
        Ok(())
    }

    fn end(&mut self) {
        self.has_ended = true;
        self.grids.release(&mut self.findings);
        let error = match self.count.take() {
            Some(count) => count.mismatch(),
            None if self.findings.has_any => None,
            None if self.lines.count() == 0 && self.lines.column() == 0 => {
                Some(ReadError::new(ErrorKind::NoPuzzle, "the input is empty"))
            }
            None => Some(self.around.no_puzzle()),
        };
        error.into_iter().for_each(|error| self.findings.push(Err(error)));
    }

    fn allows(&self, formats: &[Format]) -> bool {
        self.forced.is_none_or(|forced| formats.contains(&forced))
    }

    /// Whether `line` starts JSON; without a line, whether the next one could.
    fn is_json(&self, line: Option<&Line>) -> bool {
        let number = line.map_or(self.lines.count() + 1, |line| line.number);
        let looks_right = line.is_none_or(|line| self.forced.is_some() || json::starts(&line.text));
        self.allows(&[Format::Json]) && number > self.not_json && looks_right
    }

    fn start_json(&mut self) {
        self.grids.release(&mut self.findings);
        self.json = Some(Stream::new(self.forced.is_some()));
    }

    fn offer(&mut self, line: Line) -> Result<(), ReadError> {
        if !self.has_found() && line.text.contains('\0') {
            self.lines.stop();
            return Err(ReadError::malformed("not a text file"));
        }
        if line.text.trim_matches([' ', '\u{1a}']).is_empty() || self.grids.take_move(&line) {
            return Ok(());
        }
        if is_comment(&line.text) {
            return self.take_comment(&line);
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
            Shape::Row(row)
                if self.allows(&Format::IN_ROWS) && !simple_sudoku::is_move(&line.text) =>
            {
                self.take_rows(row)?
            }
            Shape::Row(_) | Shape::Prose => self.take_prose(&line),
        }
        if simple_sudoku::is_frame(&line.text) {
            self.around.note_game(&line);
        }
        Ok(())
    }

    /// A line that starts like a comment may yet be a header, or a puzzle with an odd name.
    fn take_comment(&mut self, line: &Line) -> Result<(), ReadError> {
        if self.take_listed(line)? {
            return Ok(());
        }
        if let Some(mut table) = Table::new(line).filter(|_| self.allows(&[Format::Csv]))
            && let Some(next) = self.lines.next()?
        {
            if table.fits(&next.text) && !is_comment(&next.text) {
                self.table = Some(table);
            }
            self.lines.put_back([next]);
        }
        self.around.note_comment(line);
        Ok(())
    }

    /// A number alone at the top of the input counts the puzzles.
    fn take_count(&mut self, line: &Line) -> Result<bool, ReadError> {
        if self.has_found() || self.count.is_some() || !self.allows(&[Format::Contest]) {
            return Ok(false);
        }
        let is_contest = self.forced.is_some();
        if !is_contest && !contest::is_count(line, self.around.has_prose(), &mut self.lines)? {
            return Ok(false);
        }
        self.count = Some(Count::read(line).inspect_err(|_| self.lines.stop())?);
        self.is_batch = is_contest;
        Ok(true)
    }

    /// A format that has its own way to say where it ends.
    fn take_document(&mut self, line: &Line) -> Result<bool, ReadError> {
        let is_xml = self.allows(&[Format::OpenSudoku, Format::Xml])
            && (self.forced.is_some() || xml::starts(&line.text));
        let is_sadman = self.allows(&Format::IN_ROWS) && sadman::starts(&line.text);
        let is_tall = self.allows(&[Format::Sukaku, Format::Pencilmarks])
            && tall_pencilmarks::starts(&line.text);
        if !(is_xml || is_sadman || is_tall || self.is_json(Some(line))) {
            return Ok(false);
        }
        self.grids.release(&mut self.findings);
        self.is_listing = false;
        if is_xml {
            xml::read(line.clone(), &mut self.lines, &mut self.findings)?;
        } else if is_sadman {
            self.around.take_heading(line.number);
            sadman::read(line.clone(), &mut self.lines, &mut self.findings)?;
        } else if is_tall {
            let heading = self.around.take_heading(line.number);
            let found = tall_pencilmarks::read(line.clone(), heading.start, &mut self.lines)?;
            self.push(found.map(|record| record.labelled(&heading.title)));
        } else {
            self.lines.put_back([line.clone()]);
            self.lines.rewind();
            // Lines that cannot become bytes again are read as text, which finds most puzzles too.
            if self.lines.is_direct() { self.start_json() } else { self.not_json = line.number }
        }
        Ok(true)
    }

    /// The puzzles in a row of a table, or anywhere on a line.
    fn take_listed(&mut self, line: &Line) -> Result<bool, ReadError> {
        let is_candidate_row = !self.is_listing
            && self.allows(&Format::IN_ROWS)
            && is_sukaku_row(&line.text)
            && self.lines.next_is(is_sukaku_row)?;
        if is_candidate_row || !self.allows(&Format::IN_LISTS) {
            return Ok(false);
        }
        let mut passed = Vec::new();
        let mut puzzles = match &mut self.table {
            Some(table) => table.read(line, &mut self.lines, &mut passed)?,
            None => Vec::new(),
        };
        let is_row = !puzzles.is_empty();
        if !is_row && (self.table.is_none() || !table::is_total(&line.text)) {
            let forced =
                self.forced.filter(|format| ![Format::Csv, Format::Share].contains(format));
            puzzles = listed::read(&line.text, forced, &mut passed);
        }
        if !puzzles.is_empty() {
            self.grids.release(&mut self.findings);
        }
        if !is_row && self.is_announced_solution(line, &mut puzzles)? {
            self.note_listed(line.number, 0);
            return Ok(true);
        }
        if let ([only], true) = (&puzzles[..], self.takes_blocks && passed.is_empty()) {
            self.template = match &self.table {
                Some(table) => table.template(&line.text, only).filter(|_| is_row),
                None => listed::template(&line.text, only, Format::Line)
                    .filter(|_| only.format == Format::Line),
            };
        }
        if let Some(last) = puzzles.iter().rfind(|seen| seen.game.is_ok()) {
            self.around.lists_solutions = last.has_solution;
            self.around.lists_full_grids = last.look == Look::Full;
        }
        if let Some(last) = puzzles.last() {
            self.around.lost_full_grid = last.look == Look::Full && last.game.is_err();
        }
        let is_sound = puzzles.iter().all(|seen| seen.game.is_ok());
        let count = listed::report(line, puzzles, passed, &mut self.findings);
        if count > 0 {
            self.is_listing = is_sound;
            self.note_listed(line.number, count);
        }
        Ok(count > 0)
    }

    /// Whether the only grid on `line` is called the solution of the puzzle before. If it only may be
    /// a solution whose puzzle is lost, it is refused.
    fn is_announced_solution(
        &mut self,
        line: &Line,
        puzzles: &mut [Seen],
    ) -> Result<bool, ReadError> {
        let [only] = &*puzzles else { return Ok(false) };
        let Some(grid) = only.grid().filter(|grid| grid.is_full()) else { return Ok(false) };
        let before = &line.text[..only.span.start];
        if Role::of(before) == Role::Solution && self.findings.may_solve_last(grid) {
            return Ok(true);
        }
        let follows_damage = self.findings.last == Some(None)
            && !self.around.lists_full_grids
            && !self.around.lost_full_grid;
        let is_first_of_several_fields =
            !self.around.has_listed() && line.text.trim().len() > only.span.len();
        let has_pair = |text: &str| {
            listed::read(text, None, &mut Vec::new()).iter().any(|seen| seen.has_solution)
        };
        if self.around.lists_solutions
            || follows_damage
            || matches!(before.trim_matches([' ', '"']), "," | ";")
            || is_first_of_several_fields && self.lines.next_is(has_pair)?
        {
            refuse_lone_solution(puzzles);
        }
        Ok(false)
    }

    fn note_listed(&mut self, line: u64, puzzles: u64) {
        if let Some(count) = &mut self.count {
            count.found += puzzles;
        }
        self.around.note_listed(line);
    }

    fn push_listed(&mut self, found: Found, line: u64) {
        self.note_listed(line, 1);
        self.push(found);
    }

    fn take_rows(&mut self, first: Row) -> Result<(), ReadError> {
        let line = first.line.clone();
        self.is_listing = false;
        if is_flat(&first) {
            if !is_numbering(&first) {
                self.push_listed(grid::read_flat(&first, self.forced), line.number);
            }
            return Ok(());
        }
        if self.count.is_some() && !self.has_found() && contest::starts_with(&first) {
            self.is_batch = true;
            self.lines.put_back([line]);
            self.lines.rewind();
            return Ok(());
        }
        let is_scrap = first.hollow().is_none() && first.cells().len() != 9 && !is_shared(&first);
        if is_scrap && self.around.follows_listed(&line) {
            self.push_listed(grid::read_flat(&first, self.forced), line.number);
            return Ok(());
        }
        let ends_grid = |text: &str| listed::holds_puzzle(text) || simple_sudoku::is_move(text);
        let rows = gather(&mut self.lines, first, ends_grid)?;
        let goes_on = rows.len() == MAX_ROWS;
        match side_by_side(&rows) {
            Some(grids) => {
                let mut heading = self.around.take_heading(line.number);
                for rows in grids {
                    self.take_grids(&tidy(rows), &heading, false);
                    (heading.title, heading.is_beside, heading.is_game) =
                        (String::new(), true, false);
                }
            }
            None => self.take_run(&tidy(rows), goes_on),
        }
        Ok(())
    }

    /// Rows that are one or more grids, or else just some numbers in a text.
    fn take_run(&mut self, rows: &[Row], goes_on: bool) {
        if grid::is_meant(rows) {
            let heading = self.around.take_heading(rows[0].line.number);
            return self.take_grids(rows, &heading, goes_on && rows.len() > MAX_ROWS / 2);
        }
        for row in rows {
            let cells = row.cells().len();
            if self.around.is_list()
                || row.words.len() == 1 && cells > 12
                || has_scattered_cells(&row.line.text, MIN_CELLS)
            {
                self.push_listed(grid::read_flat(row, self.forced), row.line.number);
                continue;
            }
            if cells >= 8
                && row.hollow().is_none()
                && has_scattered_cells(&row.line.text, 8)
                && row.texts().all(|word| !word.contains('-'))
            {
                let cause = "this looks like a row of a grid, but stands alone and is not read";
                self.findings.notice(ReadError::notice(cause).at(&row.line, 0));
            }
            self.around.note_scrap(row);
        }
    }

    fn take_grids(&mut self, rows: &[Row], heading: &Heading, go_on: bool) {
        // A number above a framed grid is its title.
        self.count = None;
        if !rows.is_empty() {
            let used = self.grids.take(rows, heading, self.forced, go_on, &mut self.findings);
            self.lines.put_back(rows[used..].iter().filter(|_| go_on).map(|row| row.line.clone()));
        }
    }

    fn take_prose(&mut self, line: &Line) {
        self.grids.release_unless_game(&mut self.findings);
        let is_strict = !self.allows(&Format::IN_ROWS);
        let mut puzzles = grouped(&line.text);
        if puzzles.is_empty() || is_strict {
            puzzles = cut_puzzles(&line.text);
            puzzles.retain(|seen| seen.span.len() > 12);
        }
        let is_out_of_place =
            is_strict || self.around.is_list() && self.around.follows_listed(line);
        let complaint = |cause: &str| {
            ReadError::damaged(format!("{} {cause}", quoted(line.text.trim()))).at(line, 0)
        };
        if !puzzles.is_empty() {
            self.grids.release(&mut self.findings);
            let count = listed::report(
                line,
                listed::labelled(&line.text, puzzles),
                Vec::new(),
                &mut self.findings,
            );
            return self.note_listed(line.number, count);
        } else if let Some(table) = Table::new(line).filter(|_| self.allows(&[Format::Csv])) {
            self.table = Some(table);
        } else if has_scattered_cells(&line.text, 2 * MIN_CELLS) {
            return self.push_listed(
                Err(complaint("has many cells, but not the 81 of a puzzle")),
                line.number,
            );
        } else if simple_sudoku::is_move(&line.text) && self.grids.has_any {
            let cause = format!("the move {} does not follow its grid", quoted(line.text.trim()));
            self.push(Err(ReadError::malformed(cause).at(line, 0)));
        } else if is_out_of_place && !qqwing::is_remark(&line.text) {
            return self.push_listed(
                Err(complaint("is not a puzzle; a comment starts with `#`")),
                line.number,
            );
        }
        self.around.note_prose(line);
    }
}
