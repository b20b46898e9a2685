//! What follows `=>`, and what people write after that.

use super::cursor::{ARROW, Cursor, NOT, Parsed};
use crate::board::{Cands, Cells, Digits};
use crate::notation::syntax::Conclusion;

/// "Singles to the end" and its kin.
const SIGN_OFFS: [&str; 9] = [
    "stte",
    "ste",
    "btte",
    "bte",
    "lclste",
    "lclstte",
    "lcstte",
    "singlestotheend",
    "basicstotheend",
];

impl Cursor {
    pub fn conclusion(&mut self) -> Parsed<Conclusion> {
        let mut conclusion = Conclusion::default();
        if self.eat_word("contradiction") {
            conclusion.contradiction = true;
            if !self.eat_word(",so") {
                return Ok(conclusion);
            }
        }
        // In `-3r2c5, 4r6c1` the sign holds for both.
        let mut sign = None;
        loop {
            if let Some(symbol @ ('-' | '+')) = self.peek() {
                self.at += 1;
                sign = Some(symbol);
            } else if self.peek_house().is_some() {
                sign = None;
            }
            let (places, cands) = match sign {
                Some(sign) => (sign == '+', self.digits_then_cells()?),
                None => self.cells_then_digits()?,
            };
            *if places { &mut conclusion.placed } else { &mut conclusion.removed } |= cands;
            if self.attempt(Self::next_conclusion).is_none() {
                return Ok(conclusion);
            }
        }
    }

    fn next_conclusion(&mut self) -> Option<()> {
        let parted = self.eat(',') | self.eat(';') | self.eat('&') | self.eat_word("and");
        // Inside a net, a second arrow starts the net's own conclusion.
        let parted = parted || !self.is_net && self.eat(ARROW);
        let begins = match self.rest() {
            ['-' | '+', ..] => true,
            ['1'..='9', ..] | ['(', '1'..='9', ..] => parted,
            _ => self.peek_house().is_some(),
        };
        begins.then_some(())
    }

    /// `3 r2c5, r6c1` or `(3)r2c5`, after a sign.
    fn digits_then_cells(&mut self) -> Parsed<Cands> {
        let enclosed = self.peek() == Some('(');
        let digits = if enclosed { self.digits_in_parentheses()? } else { self.digits()? };
        Ok(Cands::of_digits(digits, self.loose_cells()?))
    }

    /// `r2c5,r6c1<>3`, `r9c6<>6/8` or `r2c5=3`, and whether it is a placement.
    fn cells_then_digits(&mut self) -> Parsed<(bool, Cands)> {
        let cells = self.loose_cells()?;
        let places = self.eat('=');
        if !places && !self.eat(NOT) {
            return Err(self.expected("`<>` or `=`"));
        }
        let mut digits = self.digits()?;
        while let Some(more) = self.attempt(Self::further_digits) {
            digits |= more;
        }
        Ok((places, Cands::of_digits(digits, cells)))
    }

    fn further_digits(&mut self) -> Option<Digits> {
        (self.eat('/') || self.eat(',')).then(|| self.digits().ok())?
    }

    /// Here cells may also be parted by spaces alone.
    fn loose_cells(&mut self) -> Parsed<Cells> {
        let mut cells = self.cells()?;
        while self.peek_house().is_some() {
            cells |= self.cells()?;
        }
        Ok(cells)
    }

    /// Skips a net's `(by 1, 2)`. A line is checked against all earlier lines, cited or not.
    pub fn skip_citations(&mut self) -> Parsed<()> {
        if !self.eat_word("(by") {
            return Ok(());
        }
        while self.number().is_some() || self.eat('.') || self.eat(',') {}
        self.expect(')')
    }

    pub fn skip_sign_off(&mut self) {
        while ['.', ';', ','].into_iter().any(|mark| self.eat(mark))
            || SIGN_OFFS
                .into_iter()
                .any(|word| self.eat_word(word) || self.eat_word(&format!("({word})")))
        {}
    }
}
