"""Runs a Python program, and records the lines that could run, and those that do."""

from __future__ import annotations

import dis
from types import CodeType, FrameType

from fewest_recording import SOURCE, TREE, run, statement_starts, write

STARTS = statement_starts()
seen: set[int] = set()


def lines_with_code(code: CodeType) -> set[int]:
    """Return the statements of this code, and of the functions inside it."""
    lines = {STARTS[line] for _, line in dis.findlinestarts(code) if line in STARTS}
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            lines |= lines_with_code(constant)
    return lines


def on_line(frame: FrameType, _event: str, _value: object) -> object:
    """Record a line, the first time that it runs."""
    line = frame.f_lineno
    if line not in seen:
        seen.add(line)
        if line in STARTS:
            write({"line": STARTS[line]})
    return on_line


def on_call(frame: FrameType, _event: str, _value: object) -> object:
    """Follow the program's own code."""
    return on_line if frame.f_code.co_filename == SOURCE else None


write({"lines": sorted(lines_with_code(compile(TREE, SOURCE, "exec", dont_inherit=True)))})
run(on_call)
