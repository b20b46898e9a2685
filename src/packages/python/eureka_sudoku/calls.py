"""The calls on one puzzle. Each lets other threads run, and stops on Ctrl-C."""

from __future__ import annotations

import secrets
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ._bridge import call
from .errors import EurekaWarning, NoSolutionError
from .grid import Grid, Marks, Puzzle, position_of
from .options import ExplainOptions, GenerateOptions, ProveOptions, RateOptions, StepOptions
from .paths import Hint, Path, Proof, Step, Steps
from .results import (
    Backdoors,
    Check,
    Count,
    Diagnosis,
    Generated,
    Links,
    Rating,
    Technique,
    Verification,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(puzzle: Puzzle) -> Grid:
    """The solution. Raises `NoSolutionError` if there is none, and warns if there are several."""
    result = call("solve", {"puzzle": position_of(puzzle)})
    if result["solution"] is None:
        raise NoSolutionError(f"no solution: {diagnose(puzzle).message}")
    if result["status"] == "multiple":
        warnings.warn("the puzzle has several solutions; this is one", EurekaWarning, stacklevel=2)
    digits = result["solution"]
    return Grid._of({"givens": digits, "digits": digits, "candidates": [""] * 81})


def count(puzzle: Puzzle, limit: int | None = None) -> Count:
    """Counts solutions up to `limit`, which is ten million by default."""
    return Count(call("count", {"puzzle": position_of(puzzle), "limit": limit}))


def diagnose(puzzle: Puzzle) -> Diagnosis:
    """Whether a position has one solution, and if not, which cells are at fault."""
    return Diagnosis(call("diagnose", {"puzzle": position_of(puzzle)}))


def explain(puzzle: Puzzle, **options: Unpack[ExplainOptions]) -> Path:
    """The whole solving path.

    `path` chooses its steps: "lean" (the default), "every-step", "short" or "smallest".
    `techniques` and `without` limit them.
    """
    return Path(call("explain", {**options, "puzzle": position_of(puzzle)}))


def hint(
    puzzle: Puzzle,
    *,
    level: int = 3,
    digit: bool = False,
    givens: Puzzle | None = None,
    marks: Marks = "detect",
    **options: Unpack[StepOptions],
) -> Hint:
    """The first step towards a player's next digit, or with `digit`, the whole way to it.

    Level 1 names the technique, 2 says where to look, and 3 gives it all. With `givens`, the puzzle
    as it was printed, a wrong digit is named for certain.
    """
    printed = None if givens is None else position_of(givens)
    request = {"level": level, "digit": digit, "givens": printed, "marks": marks, **options}
    return Hint(call("hint", {**request, "puzzle": position_of(puzzle)}))


def steps(puzzle: Puzzle, **options: Unpack[StepOptions]) -> Steps:
    """Every step that is available in a position."""
    return Steps(call("steps", {**options, "puzzle": position_of(puzzle)}))


def prove(puzzle: Puzzle, target: str, **options: Unpack[ProveOptions]) -> Proof:
    """Proves a claim such as "r1c2<>3" or "r1c2=3" by the cheapest steps."""
    return Proof(call("prove", {**options, "puzzle": position_of(puzzle), "target": target}))


def backdoors(puzzle: Puzzle) -> Backdoors:
    """The candidates whose truth or removal leaves only singles or basics."""
    return Backdoors(call("backdoors", {"puzzle": position_of(puzzle)}))


def check(puzzle: Puzzle, step: str | Step, *, assume_unique: bool = False) -> Check:
    """Checks one step, in any notation that people post."""
    request = {"step": _written(step), "assume_unique": assume_unique, "drawing": True}
    return Check(call("check", {**request, "puzzle": position_of(puzzle)}))


def verify(
    puzzle: Puzzle, steps: str | Iterable[str | Step], *, strict: bool = False
) -> Verification:
    """Checks the steps of a solution, given one by one or as a whole post.

    Singles that the author skipped are filled in, unless `strict` is set.
    """
    written = steps if isinstance(steps, str) else map(_written, steps)
    request = {"puzzle": position_of(puzzle), "steps": written, "strict": strict}
    return Verification(call("verify", request))


def rate(puzzle: Puzzle, **options: Unpack[RateOptions]) -> Rating:
    """Rates a puzzle. `scale` names the scales: "se" (the default), "te", "b", "bxb", "time"."""
    return Rating(call("rate", {**options, "puzzle": position_of(puzzle)}))


def generate(
    count: int = 1,
    *,
    seed: int | None = None,
    starts: Iterable[Puzzle] = (),
    **options: Unpack[GenerateOptions],
) -> list[Generated]:
    """Makes puzzles. A seed gives the command's puzzles; without one, they are new each time.

    `starts` are puzzles to search from. If the search gives up, those made come with a warning.
    """
    request = {"count": count, "seed": _or_random(seed), "starts": map(position_of, starts)}
    made = [Generated(it) for it in call("generate", {**options, **request})]
    if len(made) < count:
        warnings.warn(f"gave up after {len(made)} of {count} puzzles", EurekaWarning, stacklevel=2)
    return made


def disguise(puzzle: Puzzle, *, seed: int | None = None) -> Grid:
    """The same puzzle, with its lines reordered and its digits relabelled at random."""
    return Grid(call("disguise", {"puzzle": position_of(puzzle), "seed": _or_random(seed)}))


def links(puzzle: Puzzle, *node: str) -> Links:
    """Where a chain can go on from a candidate such as "(3)r1c1", or from a group of them."""
    return Links(call("links", {"puzzle": position_of(puzzle), "node": node}))


def techniques() -> list[Technique]:
    """The techniques, easiest first."""
    return [Technique(it) for it in call("techniques", {})]


def _written(step: str | Step) -> str:
    return step.eureka if isinstance(step, Step) else step


def _or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed
