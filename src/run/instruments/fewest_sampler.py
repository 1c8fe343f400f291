"""Runs a Python program, and writes its stack to the error output every few milliseconds."""

from __future__ import annotations

import os
import runpy
import sys
import threading
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType

SECONDS_BETWEEN = 0.002
MOST_CALLS = 64


def own_lines(frame: FrameType | None, source: str) -> list[str]:
    """Return the program's own places in a stack, innermost first."""
    places: list[str] = []
    while frame is not None and len(places) < MOST_CALLS:
        if frame.f_code.co_filename == source and frame.f_lineno:
            places.append(f"{source}:{frame.f_lineno}\n")
        frame = frame.f_back
    return places


def sample(source: str) -> None:
    """Write the stack of the newest thread that is in the program, again and again."""
    while True:
        time.sleep(SECONDS_BETWEEN)
        frames = sys._current_frames()  # noqa: SLF001
        stacks = (own_lines(frames.get(it.ident or 0), source) for it in threading.enumerate())
        newest = [stack for stack in stacks if stack][-1:]
        for stack in newest:
            os.write(2, "".join(["\nfewest-sample\n", *stack]).encode())


# What is left is the program, after its driver if it has one.
del sys.argv[0]
sys.setswitchinterval(SECONDS_BETWEEN)
threading.Thread(target=sample, args=sys.argv[-1:], daemon=True).start()
runpy.run_path(sys.argv[0], run_name="__main__")
