"""Runs a Python program, and records its stack every few milliseconds.

A thread gets to look only at a call or at the end of a loop's round, so it never sees a line such
as `if x in long_list:`. A signal's handler in C does, and `faulthandler` has one. The thread is for
where that is missing.
"""

from __future__ import annotations

import atexit
import builtins
import faulthandler
import os
import runpy
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Collection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

SECONDS_BETWEEN = 0.004
MOST_CALLS = 64
ADDITIONS_BETWEEN = 1024
MOST_DIFFERENT = 200_000
MOST_DEPTH = 4
RECORD = os.open("fewest-record", os.O_WRONLY | os.O_CREAT | os.O_APPEND)


def own_lines(frame: FrameType | None, source: str) -> list[str]:
    """Return the program's own places in a stack, innermost first."""
    places: list[str] = []
    while frame is not None and len(places) < MOST_CALLS:
        if frame.f_code.co_filename == source and frame.f_lineno:
            places.append(f"{source}:{frame.f_lineno}\n")
        frame = frame.f_back
    return places


def sample(source: str) -> None:
    """Record the stack of the newest thread that is in the program, again and again."""
    while True:
        time.sleep(SECONDS_BETWEEN / 2)
        frames = sys._current_frames()  # noqa: SLF001
        stacks = (own_lines(frames.get(it.ident or 0), source) for it in threading.enumerate())
        newest = [stack for stack in stacks if stack][-1:]
        for stack in newest:
            os.write(RECORD, "".join(["\nfewest-sample\n", *stack]).encode())


def start_sampling(source: str) -> None:
    """Sample by a signal if that can be done. `faulthandler` would escape a name outside ASCII."""
    if sys.platform != "win32" and sys.implementation.name == "cpython" and source.isascii():
        faulthandler.register(signal.SIGPROF, RECORD, all_threads=False)
        signal.setitimer(signal.ITIMER_PROF, SECONDS_BETWEEN, SECONDS_BETWEEN)
        atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)
    else:
        sys.setswitchinterval(SECONDS_BETWEEN / 2)
        threading.Thread(target=sample, args=[source], daemon=True).start()


def contents(item: object, depth: int) -> object:
    """Return something that is equal for two items only if they hold the same values."""
    if isinstance(item, (int, float, str, bytes, frozenset)) or item is None:
        return item
    if isinstance(item, set):
        return frozenset(item)
    if depth < MOST_DEPTH and isinstance(item, (list, tuple)):
        return tuple(contents(part, depth + 1) for part in item)
    if depth < MOST_DEPTH and hasattr(item, "__dict__") and not isinstance(item, Collection):
        return contents(list(vars(item).values()), depth + 1)
    return id(item)


def count_different(items: Collection[object]) -> int:
    """Return how many different items there are, or 0 if they are too many to be news."""
    if isinstance(items, (set, dict)):
        return 0
    seen = set()
    most = min(MOST_DIFFERENT, len(items) // 2)
    for item in items:
        try:
            seen.add(item if type(item) is tuple else contents(item, 0))
        except TypeError:
            seen.add(contents(item, 0))
        if len(seen) > most:
            return 0
    return len(seen)


class Containers:
    """Watches the containers that the program adds to, and records the largest as it grows."""

    def __init__(self) -> None:
        """Begin with nothing added."""
        self.additions: Counter[int] = Counter()
        self.next_size = 10_000

    def adds(self, container: object, site: int) -> object:
        """Give back the container, which the program is about to add to at this site."""
        self.additions[site] += 1
        if self.additions[site] % ADDITIONS_BETWEEN == 0:
            self.look(getattr(container, "queue", container), site)
        return container

    def look(self, items: object, site: int) -> None:
        """Record the container, if it is much larger than any before."""
        if isinstance(items, Collection) and len(items) >= self.next_size:
            self.next_size = len(items) * 2
            counts = [self.additions[it] for it in range(max(self.additions) + 1)]
            numbers = " ".join(map(str, [site, len(items), count_different(items), *counts]))
            os.write(RECORD, f"\nfewest-container {numbers}\n".encode())


# What is left is the program, after its driver if it has one.
del sys.argv[0]
vars(builtins)["_fewest_adds"] = Containers().adds
start_sampling(sys.argv[-1])
runpy.run_path(sys.argv[0], run_name="__main__")
