"""Runs a Python program, and says so if a limit that it cannot raise ended its recursion.

CPython 3.12 and 3.13 count the calls that pass through C against a limit of their own. Its error
has the same words as that of `sys.setrecursionlimit`, so only the depth tells the two apart.
"""

from __future__ import annotations

import os
import runpy
import sys
import threading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType

RECORD = os.path.abspath("fewest-record")
VERSIONS = ((3, 12), (3, 13))
# A trace leaves out a few frames that count against the program's own limit.
MARGIN = 50


def report(kind: type[BaseException], _: BaseException | None, trace: TracebackType | None) -> None:
    """Write the version, if the error came well short of the program's own limit."""
    depth = 0
    while trace is not None:
        depth, trace = depth + 1, trace.tb_next
    if kind is RecursionError and MARGIN < depth < sys.getrecursionlimit() - MARGIN:
        with open(RECORD, "w") as record:
            record.write(f"3.{sys.version_info.minor}\n")


if sys.implementation.name == "cpython" and sys.version_info[:2] in VERSIONS:
    del sys.argv[0]
    sys.excepthook = report
    threading.excepthook = lambda it: report(it.exc_type, it.exc_value, it.exc_traceback)
    runpy.run_path(sys.argv[0], run_name="__main__")
