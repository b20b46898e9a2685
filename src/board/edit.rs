//! Building a grid cell by cell, and changing it as a player does.

use super::{Cand, Cands, Cell, Cells, Digit, Digits, Grid};

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// A clue of the puzzle.
    Given(Digit),
    /// A digit that a player or a step has placed.
    Entry(Digit),
    /// The cell is empty, and may hold these.
    Candidates(Digits),
}

impl Content {
    /// An empty cell from which no candidate has been removed.
    pub const EMPTY: Self = Self::Candidates(Digits::ALL);
}

/// Why a grid refused a change. The grid is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The cell is a given.
    #[error("{0} is a given, and cannot be changed")]
    Given(Cell),
    /// The cell holds an entry, and so has no candidates to change.
    #[error("{0} is filled; erase it before changing its candidates")]
    Filled(Cell),
    /// The cell holds another digit than the puzzle gives there.
    #[error("{} holds another digit than the puzzle's given, {}", .0.cell, .0.digit)]
    NotTheGiven(Cand),
    /// The candidate shares a house with a cell that holds its digit.
    #[error("{} cannot hold {}, since {by} does", .cand.cell, .cand.digit)]
    Blocked {
        /// The candidate that was to come back.
        cand: Cand,
        /// The cell that holds its digit.
        by: Cell,
    },
}

impl Grid {
    /// The grid whose cells hold what `content` says. An empty cell loses the digits of the filled
    /// cells that it shares a house with.
    ///
    /// ```
    /// use eureka_sudoku::{Cell, Content, Digit, Grid};
    ///
    /// let (five, seven, marks): (Digit, Digit, _) = ("5".parse()?, "7".parse()?, "125".parse()?);
    /// let mut grid = Grid::from_fn(|cell| match (cell.row(), cell.column()) {
    ///     (1, 1) => Content::Given(five),
    ///     (1, 2) => Content::Entry(seven),
    ///     (1, 3) => Content::Candidates(marks),
    ///     _ => Content::EMPTY,
    /// });
    /// let third: Cell = "r1c3".parse()?;
    /// assert_eq!(grid.candidates(third).to_string(), "12");
    ///
    /// grid.remove("(1)r1c3".parse()?)?;
    /// grid.place("(2)r1c3".parse()?)?;
    /// assert!(grid.digit(third).is_some() && !grid.is_given(third));
    /// let refusal = grid.place("(3)r1c1".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "r1c1 is a given, and cannot be changed");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_fn(mut content: impl FnMut(Cell) -> Content) -> Self {
        let (mut live, mut placed, mut givens) = (Cands::NONE, Cells::NONE, Cells::NONE);
        // Most empty cells have every candidate, and are quicker to fill all at once.
        let mut blank = Cells::NONE;
        for cell in Cell::all() {
            match content(cell) {
                Content::Candidates(Digits::ALL) => blank |= Cells::single(cell),
                Content::Candidates(digits) => {
                    live |= Cands::of_digits(digits, Cells::single(cell));
                }
                filled @ (Content::Given(digit) | Content::Entry(digit)) => {
                    live.insert(Cand::new(digit, cell));
                    placed.insert(cell);
                    if matches!(filled, Content::Given(_)) {
                        givens.insert(cell);
                    }
                }
            }
        }
        Self::from_parts(live | Cands::in_cells(blank), placed, givens)
    }

    /// What `cell` holds.
    pub fn content(&self, cell: Cell) -> Content {
        match self.digit(cell) {
            Some(digit) if self.is_given(cell) => Content::Given(digit),
            Some(digit) => Content::Entry(digit),
            None => Content::Candidates(self.candidates(cell)),
        }
    }

    /// Whether `cell` holds a clue of the puzzle.
    pub fn is_given(&self, cell: Cell) -> bool {
        self.givens().contains(cell)
    }

    /// Enters a digit, in place of any other entry in its cell, and removes it from the candidates
    /// of the cell's row, column and box.
    ///
    /// A wrong digit is taken too, even one that clashes, as players do make them.
    /// [`Self::fault`] and [`Diagnosis`](crate::render::Diagnosis) tell of it.
    pub fn place(&mut self, cand: Cand) -> Result<(), EditError> {
        self.erase(cand.cell)?;
        self.fill(cand);
        Ok(())
    }

    /// Takes the entry out of `cell`, if it has one.
    ///
    /// The cell gets back its candidates, and its row, column and box its digit, wherever no other
    /// filled cell forbids that. A grid does not remember which of those had been removed earlier:
    /// to undo a move exactly, keep a copy.
    pub fn erase(&mut self, cell: Cell) -> Result<(), EditError> {
        match self.content(cell) {
            Content::Given(_) => return Err(EditError::Given(cell)),
            Content::Entry(digit) => {
                let placed = self.placed().without(cell);
                let freed = Cand::new(digit, cell).conflicts() - Cands::in_cells(placed);
                *self = Self::from_parts(self.live() | freed, placed, self.givens());
            }
            Content::Candidates(_) => {}
        }
        Ok(())
    }

    /// Removes a candidate from an empty cell, if it is there.
    pub fn remove(&mut self, cand: Cand) -> Result<(), EditError> {
        self.ensure_empty(cand.cell)?;
        self.eliminate(Cands::single(cand));
        Ok(())
    }

    /// Gives an empty cell a candidate back.
    pub fn restore(&mut self, cand: Cand) -> Result<(), EditError> {
        self.ensure_empty(cand.cell)?;
        if let Some(by) = (self.live()[cand.digit] & self.placed() & cand.cell.peers()).first() {
            return Err(EditError::Blocked { cand, by });
        }
        *self = Self::from_parts(self.live() | Cands::single(cand), self.placed(), self.givens());
        Ok(())
    }

    /// This position of `puzzle`: the digits of `puzzle` are its givens, and all others entries.
    pub fn with_givens(&self, puzzle: &Self) -> Result<Self, EditError> {
        let given = |cell| puzzle.digit(cell).filter(|_| puzzle.is_given(cell));
        for cell in Cell::all() {
            if let Some(digit) =
                given(cell).filter(|&it| self.digit(cell).is_some_and(|own| own != it))
            {
                return Err(EditError::NotTheGiven(Cand::new(digit, cell)));
            }
        }
        Ok(Self::from_fn(|cell| match (given(cell), self.content(cell)) {
            (Some(digit), _) => Content::Given(digit),
            (None, Content::Given(digit)) => Content::Entry(digit),
            (None, content) => content,
        }))
    }

    fn ensure_empty(&self, cell: Cell) -> Result<(), EditError> {
        match self.content(cell) {
            Content::Given(_) => Err(EditError::Given(cell)),
            Content::Entry(_) => Err(EditError::Filled(cell)),
            Content::Candidates(_) => Ok(()),
        }
    }
}
