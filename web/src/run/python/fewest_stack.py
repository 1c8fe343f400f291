"""Lets a program recurse as deep as it could on a judge.

A call from Python to Python takes none of the browser's stack, but a call through C does, and a few
hundred fill it. A run that fills it is begun again, with Python in place of the C functions that
programs recurse through. Those are slower, and so they are not there from the start.
"""

import builtins
import functools
import sys
from collections.abc import Callable, Iterable
from types import FrameType, GeneratorType
from typing import Any

DEFAULT_LIMIT = 1000
LARGEST_LIMIT = 2**31 - 1
get_true_limit, set_true_limit = sys.getrecursionlimit, sys.setrecursionlimit


class Limit:
    """The recursion limit as the program sees it, which leaves out the frames that are not its."""

    def __init__(self) -> None:
        """Start as Python does."""
        self.seen = DEFAULT_LIMIT
        self.hidden_frames = 0
        self.frames_per_call = 1

    def get(self) -> int:
        """Stand in for `sys.getrecursionlimit`."""
        return self.seen

    def set(self, limit: int, /) -> None:
        """Stand in for `sys.setrecursionlimit`."""
        if isinstance(limit, int) and 0 < limit <= LARGEST_LIMIT:
            true_limit = limit * self.frames_per_call + self.hidden_frames
            set_true_limit(min(true_limit, LARGEST_LIMIT))
        else:
            set_true_limit(limit)
        self.seen = limit

    def hide(self, frames: int) -> None:
        """Leave out this many frames at the bottom of the stack."""
        self.hidden_frames = frames
        self.set(self.seen)


LIMIT = Limit()


def depth() -> int:
    """Return how many frames are on the caller's stack."""
    frame: FrameType | None = sys._getframe(1)  # noqa: SLF001
    count = 0
    while frame:
        frame, count = frame.f_back, count + 1
    return count


def draining(function: Callable[..., object]) -> Callable[..., object]:
    """Wrap a function that reads all of a generator, so that Python does the reading."""

    def drained(*arguments: Any, **options: Any) -> object:  # noqa: ANN401
        if arguments and isinstance(arguments[0], GeneratorType):
            arguments = ([item for item in arguments[0]], *arguments[1:])  # noqa: C416
        return function(*arguments, **options)

    return drained


def any_in_python(items: Iterable[object], /) -> bool:
    """Stand in for `any`."""
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def all_in_python(items: Iterable[object], /) -> bool:
    """Stand in for `all`."""
    for item in items:  # noqa: SIM110
        if not item:
            return False
    return True


def cache_in_python() -> object:
    """Return the wrapper that `functools` falls back on where it has no C module."""
    scope = {"__name__": "functools"}
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = None  # type: ignore[assignment]
    exec(functools.__loader__.get_code("functools"), scope)  # type: ignore[union-attr]  # noqa: S102
    sys.modules["_functools"] = accelerator
    return scope["_lru_cache_wrapper"]


CACHE_IN_PYTHON = cache_in_python()


def avoid_c() -> None:
    """Put the stand-ins in place, until the interpreter is rewound."""
    vars(functools).update(_lru_cache_wrapper=CACHE_IN_PYTHON)
    for name in ("max", "min", "sorted", "sum"):
        setattr(builtins, name, draining(getattr(builtins, name)))
    vars(builtins).update(any=any_in_python, all=all_in_python)
    # A stand-in is called from one of the program's frames, so it at most doubles their number.
    LIMIT.frames_per_call = 2
