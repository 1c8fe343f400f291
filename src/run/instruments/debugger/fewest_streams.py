"""Keeps the program's input and outputs apart from the debugger's own.

A debugger can give a program only files that have names. So the program gets such files, and they
are copied from and to the streams that the debugger was started with.
"""

from __future__ import annotations

import codecs
import os
import shutil
import signal
import sys
from pathlib import Path
from typing import NoReturn

INPUT, OUTPUT, ERRORS = "fewest-input", "fewest-output", "fewest-errors"
# Nothing else bounds those files outside a sandbox.
LARGEST_FILE = 256 << 20


class Streams:
    """The streams of one run."""

    def __init__(self) -> None:
        """Make the files, and silence the debugger."""
        with os.fdopen(os.dup(0), "rb") as given:
            Path(INPUT).write_bytes(given.read())
        self.real = {OUTPUT: os.fdopen(os.dup(1), "wb"), ERRORS: os.fdopen(os.dup(2), "wb")}
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        self.files = {name: Path(name).open("w+b", buffering=0) for name in self.real}  # noqa: SIM115
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        if sys.platform != "win32":
            import resource  # noqa: PLC0415

            if resource.getrlimit(resource.RLIMIT_FSIZE)[0] == resource.RLIM_INFINITY:
                resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_FILE, LARGEST_FILE))

    def printed(self, most: int) -> str:
        """Pass on what the program has printed since the last time, and give it."""
        file = self.files[OUTPUT]
        size = os.fstat(file.fileno()).st_size - file.tell()
        if size <= 0:
            return ""
        data = file.read(min(size, most))
        self.real[OUTPUT].write(data)
        self.real[OUTPUT].flush()
        return self.decoder.decode(data)

    def end(self, status: int, complaint: str = "") -> NoReturn:
        """Pass on the rest, and end as the program did."""
        for name, real in self.real.items():
            shutil.copyfileobj(self.files[name], real)
            real.write(complaint.encode() if name == ERRORS else b"")
            real.flush()
        if status < 0 and sys.platform != "win32":
            if -status != signal.SIGKILL:
                signal.signal(-status, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [-status])
            os.kill(os.getpid(), -status)
        os._exit(status)
