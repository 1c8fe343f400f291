"""Tells the errors that are the browser's from those that are the program's."""

import errno
import json
import os
import re
import sys
from types import CodeType, ModuleType
from typing import Literal, NoReturn

type Obstacle = Literal["recursion", "word-size", "missing"]

# Besides the standard library: what some judge installs, and what older Pythons had.
JUDGES_MODULES = {
    *("__pypy__", "atcoder", "bitarray", "cffi", "Cython", "cython", "gmpy2", "more_itertools"),
    *("mpmath", "networkx", "numba", "numpy", "ortools", "pandas", "pulp", "pypyjit", "scipy"),
    *("shapely", "sklearn", "sortedcontainers", "sympy", "torch", "z3"),
    *("audioop", "cgi", "distutils", "imp", "lib2to3", "pipes"),
}
# What these hold depends on the operating system.
SYSTEM_MODULES = {"mmap", "os", "posix", "resource", "select", "signal", "socket", "time"}
# Any other overflow may be that of a size, an index or a `long`, which have 32 bits only here.
TRUE_OVERFLOW = re.compile(r"float|math range|Result|Numerical|to C int$|int too big to convert")
OTHER_WORD_SIZE = re.compile(r"sys\.maxsize|'[lLnNP]' format requires")
MONITOR = 4


def give_up(obstacle: Obstacle, detail: str = "") -> NoReturn:
    """End the run without a result. `disk.ts` listens here, and never returns."""
    os.write(os.open("/dev/obstacle", os.O_WRONLY), json.dumps([obstacle, detail]).encode())
    raise AssertionError


def what_is_missing(error: BaseException) -> str | None:
    """Return the name of what the program asked for, if a judge may have it."""
    match error:
        case ModuleNotFoundError(name=str(name)):
            package = name.partition(".")[0]
            is_standard = package in sys.stdlib_module_names or package.startswith("_")
            return name if is_standard or package in JUDGES_MODULES else None
        case ImportError(name=str(name)) if name in SYSTEM_MODULES:
            return name
        case AttributeError(obj=ModuleType() as module) if module.__name__ in SYSTEM_MODULES:
            return f"{module.__name__}.{error.name}"
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP):
            return str(error.strerror)
        case RuntimeError(args=("can't start new thread",)):
            return "threading"
    return None


def give_up_if_too_large(error: BaseException) -> None:
    """Give up if a number or the stack was too large only for a browser."""
    message = error.args[-1] if error.args and isinstance(error.args[-1], str) else ""
    if isinstance(error, OverflowError) and message and not TRUE_OVERFLOW.search(message):
        give_up("word-size")
    if isinstance(error, RecursionError) and message.startswith("Stack overflow"):
        give_up("recursion")
    if OTHER_WORD_SIZE.search(message):
        give_up("word-size")


def give_up_if_browsers_fault(error: BaseException) -> None:
    """Give up if this error, which the program did not catch, might not happen on a judge."""
    give_up_if_too_large(error)
    if missing := what_is_missing(error):
        give_up("missing", missing)


def refuse_bare_hashes(text: str, scope: dict[str, object]) -> None:
    """Give up if the program takes a hash for the thing itself: hashes of 32 bits collide."""
    if "hash(" in text and "__hash__" not in text:
        scope["hash"] = lambda _: give_up("word-size")


def watch_caught_errors(name: str | None) -> None:
    """See the errors in this file even if it catches them: it may then print a wrong answer."""

    def on_raise(code: CodeType, _: int, error: BaseException) -> None:
        if code.co_filename == name and not isinstance(error, LookupError):
            give_up_if_too_large(error)
            missing = what_is_missing(error)
            # A judge may lack these too, so a program that tries them must do without.
            if missing and missing.partition(".")[0] not in JUDGES_MODULES:
                give_up("missing", missing)

    sys.monitoring.register_callback(MONITOR, sys.monitoring.events.RAISE, on_raise)
    sys.monitoring.set_events(MONITOR, sys.monitoring.events.RAISE if name else 0)


sys.monitoring.use_tool_id(MONITOR, "fewest")
