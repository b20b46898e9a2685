"""Exceptions and warnings. Their messages are the command's."""

from collections.abc import Mapping
from typing import Any


class EurekaError(ValueError):
    """The base of every error that the engine reports."""

    line: int | None = None
    """The line of the input, from 1."""
    column: int | None = None
    """The column, in characters from 1."""
    index: int | None = None
    """The place of the puzzle among those of its input, from 1."""


class InputError(EurekaError):
    """A puzzle or a file cannot be read or used."""


class NoSolutionError(InputError):
    """A puzzle has no solution."""


class OptionError(EurekaError):
    """An option is unknown, or has a value that it cannot take."""


class GaveUpError(EurekaError):
    """The generator reached its limit of effort."""


class EurekaWarning(UserWarning):
    """A result stands, but is perhaps not what was expected."""


_BY_KIND = {"input": InputError, "option": OptionError, "gave-up": GaveUpError}


def from_problem(problem: Mapping[str, Any], prefix: str = "") -> EurekaError:
    """The exception for an error that the engine gave as JSON."""
    error = _BY_KIND.get(problem["kind"], EurekaError)(prefix + problem["message"])
    error.line, error.column, error.index = problem["line"], problem["column"], problem["index"]
    return error


def in_puzzle(error: EurekaError, place: int) -> EurekaError:
    """`error`, as a fault of the puzzle at `place` in a batch, from 0."""
    named = type(error)(f"puzzle {place + 1}: {error}")
    named.line, named.column, named.index = error.line, error.column, place + 1
    return named
