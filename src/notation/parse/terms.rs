//! The terms of a chain and the signs between them, as a flat list.

use super::alternation::{self, Sequence, Sign};
use super::cursor::{Cursor, Parsed};
use crate::board::{Cands, Cells, Digit, Digits};
use crate::notation::limits::MAX_NESTING;
use crate::notation::syntax::{Body, Term};
use crate::proof::Node;

/// Reads the body of one line.
pub(super) struct BodyReader<'a> {
    text: &'a mut Cursor,
    /// The last digit written, which a node without digits takes.
    carried: Option<Digit>,
    signs: usize,
    depth: usize,
    /// The node that a chain such as `x - a = b - x` refutes.
    pub refuted: Cands,
}

/// The digits of one node in written order, and whether `|` says that one of them is meant.
#[derive(Clone)]
struct Listed {
    digits: Vec<Digit>,
    choice: bool,
}

impl<'a> BodyReader<'a> {
    pub fn new(text: &'a mut Cursor, carried: Option<Digit>, depth: usize) -> Self {
        Self { text, carried, signs: 0, depth, refuted: Cands::NONE }
    }

    pub fn body(&mut self) -> Parsed<Body> {
        if self.text.peek() == Some('{') {
            let (truths, guarded) = self.text.slots()?;
            self.text.expect('/')?;
            return Ok(Body::Count { truths, covers: self.text.slots()?.0, guarded });
        }
        let mut chain = Sequence::default();
        self.term(&mut chain)?;
        while let Some(sign) = self.sign() {
            chain.signs.push(sign);
            let goes_on = matches!(self.text.peek(), Some('(' | '[' | '1'..='9'));
            if sign.symbol == '-' && !goes_on && self.text.peek_house().is_none() {
                break;
            }
            self.term(&mut chain)?;
        }
        let word = |rest: &mut Cursor| {
            let _ = rest.eat(';') || rest.eat(',');
            rest.eat_word("loop").then_some(rest.at)
        };
        if let Some(at) = self.text.attempt(word).filter(|_| chain.signs.len() < chain.terms.len())
            && !alternation::returns_to_start(&chain)
        {
            chain.signs.push(self.numbered('-', at));
        }
        let (body, refuted) = alternation::body(chain, self.text)?;
        self.refuted = refuted;
        Ok(body)
    }

    fn sign(&mut self) -> Option<Sign> {
        let symbol = self.text.peek().filter(|symbol| matches!(symbol, '=' | '-' | '+'))?;
        self.text.at += 1;
        Some(self.numbered(symbol, self.text.at - 1))
    }

    fn numbered(&mut self, symbol: char, at: usize) -> Sign {
        self.signs += 1;
        Sign { symbol, number: self.signs, at }
    }

    /// One term as it is written, which may stand for several nodes.
    fn term(&mut self, chain: &mut Sequence) -> Parsed<()> {
        if self.text.peek() == Some('[') {
            chain.terms.push(self.bracket()?);
            return Ok(());
        }
        self.nodes(chain)?;
        while self.text.eat('|') {
            let (start, mut other) = (self.text.at, Sequence::default());
            self.nodes(&mut other)?;
            let (Some(Term::Node(Node::Any(all))), [Term::Node(Node::Any(more))]) =
                (chain.terms.last_mut(), &other.terms[..])
            else {
                return Err(self.text.error(start, "`|` joins only candidates and groups"));
            };
            *all |= *more;
        }
        Ok(())
    }

    fn bracket(&mut self) -> Parsed<Term> {
        check_depth(self.text, self.depth)?;
        self.text.expect('[')?;
        self.depth += 1;
        let body = self.body()?;
        self.depth -= 1;
        if !self.text.eat(']') {
            return Err(self.text.expected("`=`, `-`, `+` or `]`"));
        }
        Ok(Term::Bracket(body))
    }

    fn nodes(&mut self, chain: &mut Sequence) -> Parsed<()> {
        let mut lists = self.digit_lists(chain)?;
        let start = self.text.at;
        if let [list] = &lists[..]
            && self.text.eat('(')
        {
            return self.cell_lists(chain, list);
        }
        let fish = self.text.attempt(|rest| rest.houses().ok().filter(|_| rest.eat('/')));
        let (fish, cells) = match fish {
            Some(bases) => (Some((bases, self.text.houses()?)), Cells::NONE),
            None => (None, self.text.cells()?),
        };
        if lists.is_empty() && matches!(self.text.rest(), ['(', '1'..='9', ..]) {
            lists = self.digit_lists(chain)?;
        }
        if lists.is_empty() {
            let unsaid = || self.text.error(start, "the first node needs a digit, as in (5)r4c7");
            lists.push(Listed { digits: vec![self.carried.ok_or_else(unsaid)?], choice: false });
        }
        let Some((bases, covers)) = fish else {
            chain.terms.extend(in_cells(lists, cells).map(Term::Node));
            return Ok(());
        };
        let ([_], &[digit]) = (&lists[..], &lists[0].digits[..]) else {
            return Err(self.text.error(start, "a fish has one digit"));
        };
        chain.terms.push(Term::Node(Node::Fish { digit, bases, covers }));
        Ok(())
    }

    /// `(7=184)`, `(3)` or `3`, or nothing. The signs inside go into `chain`.
    fn digit_lists(&mut self, chain: &mut Sequence) -> Parsed<Vec<Listed>> {
        if matches!(self.text.peek(), Some('1'..='9')) {
            return Ok(vec![self.listed()?]);
        }
        if !self.text.eat('(') {
            return Ok(Vec::new());
        }
        let mut lists = vec![self.listed()?];
        while let Some(sign) = self.sign() {
            chain.signs.push(sign);
            lists.push(self.listed()?);
        }
        self.text.expect(')')?;
        Ok(lists)
    }

    fn listed(&mut self) -> Parsed<Listed> {
        let mut list = Listed { digits: self.text.digit_list()?, choice: false };
        while self.text.eat('|') {
            list.choice = true;
            list.digits.extend(self.text.digit_list()?);
        }
        self.carried = list.digits.last().copied();
        Ok(list)
    }

    /// The rest of `(56)(r9c2 = r9c14)`.
    fn cell_lists(&mut self, chain: &mut Sequence, list: &Listed) -> Parsed<()> {
        loop {
            chain.terms.push(Term::Node(list.node(self.text.cells()?)));
            let Some(sign) = self.sign() else { return self.text.expect(')') };
            chain.signs.push(sign);
        }
    }
}

/// Refuses to open one more bracket or net where `depth` are open.
pub(super) fn check_depth(text: &Cursor, depth: usize) -> Parsed<()> {
    if depth < MAX_NESTING {
        return Ok(());
    }
    Err(text.error(text.at, format!("brackets and nets may nest at most {MAX_NESTING} deep")))
}

impl Listed {
    fn node(&self, cells: Cells) -> Node {
        let digits: Digits = self.digits.iter().copied().collect();
        if self.choice || !cells.has_several() || digits.len() < cells.len() {
            return Node::Any(Cands::of_digits(digits, cells));
        }
        Node::Set { digits, cells }
    }
}

/// The nodes of a term such as `(7=184)r9c578`.
fn in_cells(lists: Vec<Listed>, cells: Cells) -> impl Iterator<Item = Node> {
    let is_link = lists.len() > 1;
    lists.into_iter().enumerate().map(move |(at, mut list)| {
        // `(12=34)r1c123` says that the cells hold both 1 and 2, or both 3 and 4. The chain needs
        // only the digit that is written next to the weak link, here 1 and 4.
        if is_link && !list.choice && list.digits.len() < cells.len() {
            let outer = if at == 0 { 0 } else { list.digits.len() - 1 };
            list.digits = vec![list.digits[outer]];
        }
        list.node(cells)
    })
}
