//! Prints the header and the rows.

use eureka_sudoku::format::Record;

use super::own::OwnColumns;
use super::row::Rows;
use crate::driver;

pub struct Listing<'a> {
    rows: &'a Rows,
    has_header: bool,
    /// They are known, and the header is printed, once there has been a puzzle.
    own: Option<OwnColumns>,
    /// The row of a damaged puzzle, and how many such wait for the header. In a sheet all are alike.
    waiting: (String, u64),
}

impl<'a> Listing<'a> {
    pub fn new(rows: &'a Rows, has_header: bool) -> Self {
        Self { rows, has_header, own: None, waiting: Default::default() }
    }

    /// Takes each puzzle in turn, or `None` for a damaged one, with its row if it has one.
    pub fn add(&mut self, record: Option<&Record>, row: Option<String>) {
        if self.own.is_none() {
            if record.is_none() && self.rows.format.sheet().is_some() {
                self.waiting = (row.unwrap_or_default(), self.waiting.1 + 1);
                return;
            }
            self.start(record);
        }
        row.into_iter().for_each(|row| self.print(record, row));
    }

    pub fn finish(mut self) {
        if self.own.is_none() && self.waiting.1 > 0 {
            self.start(None);
        }
    }

    fn start(&mut self, first: Option<&Record>) {
        let own = self.own.insert(OwnColumns::of(first));
        if self.has_header {
            driver::print(self.rows.header(own));
        }
        let (row, count) = &self.waiting;
        (0..*count).filter(|_| !row.is_empty()).for_each(|_| self.print(None, row.clone()));
    }

    fn print(&self, record: Option<&Record>, mut row: String) {
        if let (Some(sheet), Some(own)) = (self.rows.format.sheet(), &self.own) {
            row += &own.fields(sheet, record).join(sheet.separator());
            row.push('\n');
        }
        driver::print(row);
    }
}
