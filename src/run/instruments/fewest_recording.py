"""What the tracer and the coverage of a Python program share."""

from __future__ import annotations

import ast
import json
import os
import runpy
import sys
import threading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any, Callable

    Hook = Callable[[FrameType, str, Any], Any]

# The program comes last, after its driver if it has one.
SOURCE = sys.argv[-1]
RECORD = os.open("fewest-record", os.O_WRONLY | os.O_CREAT)

with open(SOURCE, "rb") as file:
    TREE = ast.parse(file.read())


def write(event: object) -> int:
    """Add an event to the record, and return its size."""
    return os.write(RECORD, json.dumps(event).encode() + b"\n")


def statement_starts() -> dict[int, int]:
    """Return, for each line, the first line of the innermost statement that holds it."""
    starts = {}
    for node in ast.walk(TREE):
        if isinstance(node, (ast.stmt, ast.ExceptHandler)):
            for line in range(node.lineno, (node.end_lineno or node.lineno) + 1):
                starts[line] = node.lineno
    return starts


def run(hook: Hook) -> None:
    """Run the program, and tell the hook of each call in any thread."""
    del sys.argv[0]
    threading.settrace(hook)
    sys.settrace(hook)
    runpy.run_path(sys.argv[0], run_name="__main__")
