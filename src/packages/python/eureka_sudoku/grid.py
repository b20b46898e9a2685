"""A puzzle or a position, and the forms in which a program may give one."""

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._bridge import call
from .errors import InputError

Marks: TypeAlias = Literal["detect", "partial", "complete"]
"""Whether pencilmarks that a player left out are ruled out. See `docs/formats.md`."""

_HUGE = 2**53


class Grid:
    """A puzzle or a position: givens, entries and candidates. It never changes.

    `str` gives its 81 cells, with `.` for an empty one. `grid[row, column]` counts from 0, as NumPy
    does, and gives 0 for an empty cell. Two grids are equal whatever their labels.
    """

    __slots__ = ("_cells", "_label")
    _cells: dict[str, Any]
    _label: str

    def __init__(self, puzzle: "Puzzle", *, marks: Marks = "detect") -> None:
        self._cells = call("grid", {"puzzle": position_of(puzzle), "marks": marks})
        self._label = puzzle.label if isinstance(puzzle, Grid) else ""

    @classmethod
    def _of(cls, cells: dict[str, Any], label: str = "") -> "Grid":
        grid = cls.__new__(cls)
        grid._cells, grid._label = cells, label
        return grid

    @property
    def label(self) -> str:
        """The title, rating or comment that came with it in a file."""
        return self._label

    @property
    def givens(self) -> str:
        """The 81 cells without a player's entries."""
        return str(self._cells["givens"])

    def candidates(self, row: int, column: int) -> frozenset[int]:
        """The digits that a cell may still hold. A filled cell has none."""
        return frozenset(map(int, self._cells["candidates"][_place(row, column)]))

    def format(self, format: str = "line") -> str:
        """The grid in a format of `eureka convert`, such as `"pencilmarks"`, or as `"svg"`."""
        return str(call("convert", {"puzzle": self._cells, "format": format}))

    def to_list(self) -> list[list[int]]:
        """Nine rows of nine digits, with 0 for an empty cell."""
        return [[self[row, column] for column in range(9)] for row in range(9)]

    def to_dict(self) -> dict[str, Any]:
        """The `givens`, `digits` and `candidates`, which `Grid` also takes."""
        return {key: it if isinstance(it, str) else list(it) for key, it in self._cells.items()}

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a grid's cells can only be copied")
        return np.array(self.to_list(), dtype=np.uint8 if dtype is None else dtype)

    def __getitem__(self, cell: tuple[int, int]) -> int:
        return int(str(self)[_place(*cell)].replace(".", "0"))

    def __str__(self) -> str:
        return str(self._cells["digits"])

    def __repr__(self) -> str:
        if "notes" in self._cells:
            return f"Grid({self._cells!r})"
        is_plain = self == Grid(str(self))
        return f"Grid({str(self) if is_plain else self.format('library').strip()!r})"

    def __eq__(self, other: object) -> bool:
        return self._cells == other._cells if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def _repr_svg_(self) -> str:
        return self.format("svg")


Puzzle: TypeAlias = (
    str | Grid | Sequence[int] | Sequence[Sequence[int | None]] | NDArray[Any] | dict[str, Any]
)
"""Text in any format, 81 numbers, nine rows of nine, or a grid. An empty cell is 0 or None."""


def position_of(puzzle: Puzzle) -> object:
    """A puzzle as JSON can write it. The engine judges whether it is one."""
    if isinstance(puzzle, Grid):
        return puzzle._cells
    if isinstance(puzzle, bytes):
        return puzzle.decode(errors="replace")
    return puzzle if isinstance(puzzle, dict) else _plain(puzzle, depth=2)


def _plain(value: object, depth: int) -> object:
    if hasattr(value, "__array__"):
        value = np.asarray(value).tolist()
    if isinstance(value, list | tuple) and depth > 0:
        return [_plain(item, depth - 1) for item in value]
    if isinstance(value, str) or (isinstance(value, int | float) and abs(value) < _HUGE):
        return value
    if depth == 2:
        raise InputError(f"a puzzle is text, rows of numbers, or a grid, not {value!r}")
    return None if value is None else repr(value)


def _place(row: int, column: int) -> int:
    if not (-9 <= row < 9 and -9 <= column < 9):
        raise IndexError(f"there is no cell ({row}, {column}); rows and columns go from 0 to 8")
    return row % 9 * 9 + column % 9
