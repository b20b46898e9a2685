"""The keyword options of the calls. Each is the command's flag of the same name."""

from collections.abc import Iterable
from typing import Literal, TypeAlias, TypedDict

Names: TypeAlias = str | Iterable[str]
"""Techniques and families, as a list or as one string with commas."""


class SearchOptions(TypedDict, total=False):
    """What a search for steps may use."""

    techniques: Names
    without: Names
    budget: int
    brackets: int


class StepOptions(SearchOptions, total=False):
    drawing: bool


class ProveOptions(StepOptions, total=False):
    effort: int


class ExplainOptions(ProveOptions, total=False):
    path: Literal["lean", "every-step", "short", "smallest"]


class RateOptions(SearchOptions, total=False):
    scale: str | Iterable[Literal["se", "te", "b", "bxb", "time"]]
    path: bool
    trace: bool
    work_limit: int


class GenerateOptions(SearchOptions, total=False):
    symmetry: str
    grade: str
    minutes: float | tuple[float, float] | str
    clues: int | tuple[int, int] | str
    pattern: str
    drill: Names
    min: float
    max: float
    uses: Names
    hardest: Names
    effort: int
