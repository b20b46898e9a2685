"""What was read from a screenshot or a photo."""

from __future__ import annotations

from ._record import Record
from .grid import Grid


class PictureCell(Record):
    """One cell as it was read."""

    _shown = ("digit", "given", "confidence")

    given: bool
    """Whether its digit is a clue, and not the player's entry."""
    confidence: float
    """From 0 to 1."""
    doubtful: bool

    @property
    def digit(self) -> int:
        """Its large digit, or 0 if it has none."""
        return int(self._data["digit"] or 0)

    @property
    def marks(self) -> frozenset[int]:
        """Its pencilmarks."""
        return frozenset(map(int, self._data["marks"]))


class Picture(Record):
    """The position in a picture, and how sure each cell is."""

    _shown = ("grid", "doubtful")

    grid: Grid
    """The givens, entries and pencilmarks, as every call takes them."""
    doubtful: tuple[str, ...]
    """The cells to check against the picture, such as `"r7c6"`."""
    cells: tuple[PictureCell, ...]
    """All 81, in reading order."""
    corners: tuple[tuple[float, ...], ...]
    """The grid's corners as (x, y) in pixels, clockwise from that of r1c1."""

    def _repr_svg_(self) -> str:
        return self.grid.format("svg")
