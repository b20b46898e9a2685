"""Carries a call to the engine, and its result or error back."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from . import _native
from .errors import OptionError, from_problem


def call(name: str, fields: Mapping[str, object], file: bytes = b"") -> Any:
    return result_of(_native.call(name, request_of(fields), file))


def request_of(fields: Mapping[str, object]) -> str:
    stated = {_camel_case(key): value for key, value in fields.items() if value is not None}
    try:
        # Half of a surrogate pair is no character, and becomes a question mark.
        return _ENCODER.encode(stated).encode(errors="replace").decode()
    except (TypeError, ValueError) as error:
        raise OptionError(str(error)) from None


def result_of(answer: tuple[bool, str]) -> Any:
    succeeded, text = answer
    if not succeeded:
        raise from_problem(json.loads(text))
    return json.loads(text)


def _plain(value: object) -> object:
    """What JSON can write in place of a NumPy value or a collection."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"{value!r} is not text, a number or a list")


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)


_ENCODER = json.JSONEncoder(default=_plain, allow_nan=False, ensure_ascii=False)
