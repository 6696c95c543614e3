"""From keywords to the flags of updraft-sim, so that both read a throw in the same way."""

import difflib
import os
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .lib import _core

Numbers = NDArray[np.float64]
Keyword = ArrayLike | os.PathLike[str] | _core.Body | _core.World | None

WORLD_FLAGS = [row[0] for row in _core.world_flags]
THROW_FLAGS = [row[0] for row in _core.throw_flags]


def keyword_of(flag: str) -> str:
    return "from_" if flag == "from" else flag.replace("-", "_")


def _has_masked(value: object) -> bool:
    """NumPy drops the masks of arrays that are in lists, so lists are searched."""
    if isinstance(value, (list, tuple)):
        return not set(map(type, value)) <= {int, float} and any(map(_has_masked, value))
    return isinstance(value, np.ma.MaskedArray) and bool(np.any(value.mask))


def numbers_of(value: object, name: str) -> Numbers:
    if _has_masked(value):
        raise ValueError(f"{name} has masked values; fill them, or leave them out")
    try:
        if np.iscomplexobj(np.asarray(value)):
            raise TypeError("it is complex")
        return np.asarray(value, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as fault:
        raise ValueError(f"{name} must be a number or an array of numbers: {fault}") from None


def measurements_of(value: object, name: str) -> Numbers:
    """With NaN for each value that an array masks."""
    if isinstance(value, np.ma.MaskedArray):
        return np.where(value.mask, np.nan, numbers_of(value.data, name))
    return numbers_of(value, name)


def number_of(value: object, name: str) -> float:
    numbers = numbers_of(value, name)
    if numbers.ndim > 0:
        raise ValueError(f"{name} must be one number here")
    return float(numbers)


def text_of(value: object, name: str) -> str:
    if isinstance(value, (str, os.PathLike)):
        return os.fspath(value)
    return repr(number_of(value, name))


def pair_of(value: object, name: str) -> tuple[object, object]:
    if not isinstance(value, (tuple, list, np.ndarray)) or not getattr(value, "ndim", 1) or len(value) != 2:
        raise ValueError(f"{name} must be a pair")
    return value[0], value[1]


def by_flag(keywords: Mapping[str, Keyword], known: list[str]) -> dict[str, object]:
    """The keywords that are not None, under their flags' names."""
    flags = {keyword_of(flag): flag for flag in known}
    for name in keywords:
        if name not in flags and name not in known:
            near = difflib.get_close_matches(name, list(flags), 1)
            raise ValueError(f"there is no keyword '{name}'" + (f"; did you mean {near[0]}?" if near else ""))
    return {flags.get(name, name): value for name, value in keywords.items() if value is not None}


class Throws:
    """A throw's keywords. Those that vary become spans, and arrays are also kept as columns."""

    def __init__(self, keywords: Mapping[str, Keyword], *, arrays: bool = False, spans: bool = False) -> None:
        self._takes_arrays = arrays
        self._takes_spans = spans
        self.arrays: dict[str, Numbers] = {}
        given = by_flag(keywords, THROW_FLAGS)
        body, world, place = given.get("body"), given.get("world"), given.pop("from", None)
        self.body = body if isinstance(body, _core.Body) else None
        self.flags = {
            flag: self._text(flag, value)
            for flag, value in given.items()
            if not (flag == "body" and self.body or flag == "world" and isinstance(world, _core.World))
        }
        if place is not None:
            east, north = pair_of(place, "from_")
            self.flags["from"] = f"{self._text('from-east', east)},{self._text('from-north', north)}"
        if not isinstance(world, _core.World):
            world = _core.world_of_flags(self.flags)
        elif late := [keyword_of(flag) for flag in WORLD_FLAGS if flag in self.flags]:
            raise ValueError(f"{late[0]} cannot change a World; give it to load_world")
        self.world = world

    def _text(self, flag: str, value: object) -> str:
        name = keyword_of(flag)
        if self._takes_spans and isinstance(value, (tuple, list)):
            return ":".join(text_of(end, name) for end in pair_of(value, name))
        if not self._takes_arrays or isinstance(value, (str, os.PathLike)):
            return text_of(value, name)
        if flag in ("body", "world", "style", "preset"):
            raise ValueError(f"{name} cannot vary within one call; give one name")
        numbers = numbers_of(value, name)
        if numbers.ndim == 0:
            return text_of(value, name)
        if numbers.size == 0:
            raise ValueError(f"{name} is empty")
        if flag == "seed" and np.any(numbers % 1 != 0):
            raise ValueError("seed must be whole numbers")
        self.arrays[flag] = numbers
        # Checking both ends checks all that lies between.
        return f"{float(numbers.min())!r}:{float(numbers.max())!r}"

    def columns(self, *others: Numbers) -> tuple[tuple[int, ...], dict[str, Numbers]]:
        """The shape to which the arrays and `others` broadcast, and each array flattened to it."""
        shape = np.broadcast_shapes(*(numbers.shape for numbers in [*self.arrays.values(), *others]))
        if np.prod(shape, dtype=float) > _core.most_throws:
            raise ValueError(f"a sweep may have at most {_core.most_throws:,} throws")
        return shape, {flag: np.broadcast_to(numbers, shape).ravel() for flag, numbers in self.arrays.items()}
