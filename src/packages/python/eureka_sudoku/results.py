"""The results that hold no path. `docs/json.md` describes each field."""

from typing import Literal, TypeAlias

from ._record import Record
from .grid import Grid
from .paths import Finish, Mistake, Start, Status

Verdict: TypeAlias = Literal["proved", "unproved", "false", "unreadable"]


class Count(Record):
    """The number of solutions, which `int` also gives. It is the limit unless it is `exact`."""

    puzzle: Grid
    status: Literal["unique", "none", "multiple", "solved"]
    count: int
    exact: bool
    _shown = ("count", "exact")

    def __int__(self) -> int:
        return self.count


class Diagnosis(Record):
    """Whether a position has one solution, and if not, which `cells` are at fault."""

    status: Status
    solution: Grid | None
    message: str | None
    cells: tuple[str, ...]
    mistakes: tuple[Mistake, ...]
    _shown = ("status", "message")


class PathSummary(Record):
    """The explanation of a puzzle, in brief."""

    hardest: str | None
    truths: int | None
    counts: dict[str, int]
    _shown = ("hardest", "truths", "counts")


class Rating(Record):
    """How hard a puzzle is. Without a rating, `reason` says why."""

    puzzle: Grid
    position: Grid | None
    status: Status
    clues: int
    er: float | None
    ep: float | None
    ed: float | None
    grade: str | None
    technique: str | None
    scale: str
    at_least: float | None
    te_depth: int | None
    te_depth_at_least: int | None
    b: int | None
    b_at_least: int | None
    bxb: int | None
    bxb_at_least: int | None
    minutes: float | None
    extrapolated: bool | None
    reason: str | None
    path: PathSummary | None
    trace: tuple[str, ...] | None
    _shown = ("er", "ep", "ed", "grade", "technique", "te_depth", "b", "bxb", "minutes", "reason")


class Check(Record):
    """The verdict on a step. It is true if the step is proved, and `str` gives it in words."""

    valid: bool
    verdict: Verdict
    message: str
    notation: str | None
    warnings: tuple[str, ...]
    technique: str | None
    family: str | None
    title: str | None
    eureka: str | None
    placements: tuple[str, ...]
    eliminations: tuple[str, ...]
    truths: int | None
    brackets: int | None
    net_depth: int | None
    needs_uniqueness: bool
    found: bool
    further: tuple[str, ...]
    missed: tuple[str, ...]
    stronger: str | None
    flaw: str | None
    line: str | None
    link: int | None
    candidates: tuple[str, ...]
    hint: str | None
    offset: int | None
    _shown = ("verdict", "title", "eureka", "flaw")
    _extras = ("message", "drawing", "svg")

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.message

    def _repr_svg_(self) -> str | None:
        return self._data.get("svg")


class Remark(Record):
    """What is wrong with a step, or worth knowing. Steps and lines count from 1."""

    message: str
    step: int | None
    line: int | None
    _shown = ("step", "line", "message")


class Verification(Record):
    """The verdicts on a solution. It is true if every step is proved."""

    puzzle: Grid
    status: Status
    valid: bool
    solved: bool
    verdicts: tuple[Verdict, ...]
    first_false: int | None
    filled: int
    found: int
    flaws: tuple[Remark, ...]
    warnings: tuple[Remark, ...]
    message: str
    index: int
    _shown = ("valid", "solved", "first_false")
    _extras = ("message",)

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.message


class Backdoor(Record):
    """A placement or a removal that leaves only singles or basics."""

    target: str
    finishes: Finish
    _shown = ("target", "finishes")


class Backdoors(Start):
    """The backdoors of a position. It has none if it `finishes` as it is."""

    finishes: Finish | None
    backdoors: tuple[Backdoor, ...]
    _shown = ("status", "finishes", "backdoors")


class Links(Record):
    """The nodes that are true if a node is false, and the candidates that it rules out."""

    strong: tuple[tuple[str, ...], ...]
    weak: tuple[str, ...]
    _shown = ("strong", "weak")


class Generated(Record):
    """A new puzzle, whose cells `str` gives. A drill also has a `position` and its `technique`."""

    puzzle: Grid
    solution: Grid
    clues: int
    er: float
    ep: float | None
    ed: float | None
    grade: str
    minutes: float
    position: Grid | None
    technique: str | None
    label: str | None
    _shown = ("puzzle", "er", "grade")

    def __str__(self) -> str:
        return str(self.puzzle)

    def _repr_svg_(self) -> str:
        return (self.position or self.puzzle).format("svg")


class Technique(Record):
    """A technique, under the `name` that options take."""

    name: str
    family: str
    title: str
    summary: str
    aliases: tuple[str, ...]
    _shown = ("name", "family", "title")
