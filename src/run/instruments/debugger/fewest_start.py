"""Traces a program of C or C++, and ends the debugger as the program ended."""

from __future__ import annotations

import sys
import traceback
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from fewest_steps import Recording
from fewest_streams import Streams

if TYPE_CHECKING:
    from collections.abc import Callable

    from fewest_target import Target


def trace(launch: Callable[[Path, Path], Target]) -> NoReturn:
    """Run the program that `launch` starts. It is given the executable and the entry file."""
    built = Path(__file__).resolve().parent.parent
    entry = next(it for it in built.glob("Main.c*"))
    program = next(it for it in (built / "Main", built / "Main.exe") if it.exists())
    # The program can write in the working folder, so nothing is imported from there.
    sys.path[:] = [it for it in sys.path if Path(it).is_absolute()]
    streams = Streams()
    try:
        status = Recording(launch(program, entry), streams, entry).run()
    except Exception:  # noqa: BLE001
        streams.end(1, traceback.format_exc())
    streams.end(status)
