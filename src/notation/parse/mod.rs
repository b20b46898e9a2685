//! From text to syntax, in every dialect.

mod alternation;
mod conclusion;
mod cursor;
mod header;
mod places;
mod terms;

use cursor::{ARROW, Cursor, NEXT_LINE, Parsed};
use terms::BodyReader;

use super::error::SyntaxError;
use super::limits::MAX_LENGTH;
use super::syntax::{Body, Conclusion, Header, Statement};
use crate::board::{Cand, Cands, Digit};
use crate::proof::Node;

pub(super) fn parse(text: &str) -> Parsed<Statement> {
    if text.len() > MAX_LENGTH {
        return Err(SyntaxError::new(0, format!("the text is longer than {MAX_LENGTH} bytes")));
    }
    let mut text = Cursor::new(text);
    refuse_nice_loop(&text)?;
    let statement = text.statement("")?;
    text.skip_sign_off();
    match text.peek() {
        None => Ok(statement),
        Some(_) if statement.conclusion.is_empty() => Err(text.expected("`=`, `-`, `+` or `=>`")),
        Some(_) => Err(text.expected("another conclusion, or the end of the text")),
    }
}

fn refuse_nice_loop(text: &Cursor) -> Parsed<()> {
    let is_link = |near: &[char]| {
        matches!(near, ['-', '1'..='9', '-', 'r' | '['] | ['=', '1'..='9', '=', 'r' | '['])
    };
    let Some(at) = text.rest().windows(4).position(is_link) else { return Ok(()) };
    let cause = "this is nice loop notation, as HoDoKu writes it, not Eureka notation; \
        there, `r2c9 =3= r6c9` is written `(3)r2c9 = (3)r6c9`";
    Err(text.error(at, cause))
}

impl Cursor {
    /// `number` is that of the line of a net, with its last dot; the whole text has none.
    fn statement(&mut self, number: &str) -> Parsed<Statement> {
        let depth = number.matches('.').count();
        let (headers, carried, header_alone) = self.preamble()?;
        let mut refuted = Cands::NONE;
        let body = if header_alone {
            Body::Header
        } else if self.eat_word("suppose") {
            self.net(number)?
        } else if self.eat_word("guess") {
            Body::Guess(self.candidate()?)
        } else if let Some(cand) = self.attempt(Self::lone_placement) {
            Body::Lone(Node::Any(Cands::single(cand)))
        } else {
            let mut terms = BodyReader::new(self, carried, depth);
            let body = terms.body()?;
            refuted = terms.refuted;
            body
        };
        // The `=>` after an inner net belongs to the outermost.
        let concludes = depth == 0 || !matches!(body, Body::Net { .. });
        let mut conclusion =
            if concludes && self.eat(ARROW) { self.conclusion()? } else { Conclusion::default() };
        conclusion.removed |= refuted;
        Ok(Statement { headers, body, conclusion })
    }

    /// What stands before colons: headers, a digit for the whole chain, and names, which are
    /// skipped. The flag says that a header has no colon, and so no chain follows.
    fn preamble(&mut self) -> Parsed<(Vec<Header>, Option<Digit>, bool)> {
        let (mut headers, mut digit) = (Vec::new(), None);
        loop {
            if let Some(header) = self.header()? {
                headers.push(header);
                if !self.eat(':') || matches!(self.peek(), None | Some(ARROW)) {
                    return Ok((headers, digit, true));
                }
                continue;
            }
            let ends_name = |symbol: &char| matches!(*symbol, ':' | '=' | ARROW | NEXT_LINE);
            let length = self.rest().iter().position(ends_name).unwrap_or(self.rest().len());
            let is_supposition = self.rest().starts_with(&['s', 'u', 'p', 'p', 'o', 's', 'e']);
            if is_supposition || self.rest().get(length) != Some(&':') {
                return Ok((headers, digit, false));
            }
            if let [.., '(', value @ '1'..='9', ')'] | [value @ '1'..='9'] = self.rest()[..length] {
                digit = Digit::new(value as u8 - b'0');
            }
            self.at += length + 1;
        }
    }

    /// `r2c5=3`, where no chain goes on.
    fn lone_placement(&mut self) -> Option<Cand> {
        let cand = self.peek_house().and_then(|_| self.candidate().ok())?;
        let goes_on = matches!(self.peek(), Some('1'..='9' | '-' | '=' | '+' | '|'));
        (!goes_on && self.peek_house().is_none()).then_some(cand)
    }

    /// `(3)r2c5`, `3r2c5` or `r2c5=3`.
    fn candidate(&mut self) -> Parsed<Cand> {
        let digit = |text: &mut Self| text.digit().ok_or_else(|| text.expected("a digit"));
        if self.peek_house().is_some() {
            let cell = self.cell()?;
            self.expect('=')?;
            return Ok(Cand::new(digit(self)?, cell));
        }
        let enclosed = self.eat('(');
        let digit = digit(self)?;
        if enclosed {
            self.expect(')')?;
        }
        Ok(Cand::new(digit, self.cell()?))
    }

    /// What follows "Suppose" in the line numbered `outer`.
    fn net(&mut self, outer: &str) -> Parsed<Body> {
        terms::check_depth(self, outer.matches('.').count())?;
        let suppose = self.candidate()?;
        self.expect(':')?;
        let mut lines = Vec::new();
        loop {
            let number = format!("{outer}{}.", lines.len() + 1);
            if !self.eat_word(&format!("{NEXT_LINE}{number}")) {
                if lines.is_empty() || outer.is_empty() && self.peek() == Some(NEXT_LINE) {
                    return Err(self.expected(&format!("the line numbered `{number}`")));
                }
                return Ok(Body::Net { suppose, lines });
            }
            let line = self.statement(&number)?;
            self.skip_citations()?;
            lines.push((number.trim_end_matches('.').to_owned(), line));
        }
    }
}
