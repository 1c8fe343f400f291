"""Follows the calls and lines of a program in a debugger, and writes the record of its run.

A call is known by where its stack begins, so one that an exception or longjmp ends is noticed too.
In a gap, the lines that have run often lose their breakpoints, and the program runs at full speed.
"""

from __future__ import annotations

import json
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from fewest_library import template_of
from fewest_render import NUMBERS, SEQUENCES, STRINGS, number
from fewest_sites import Site, Source, sites_of
from fewest_variables import Variables

if TYPE_CHECKING:
    from fewest_streams import Streams
    from fewest_target import Function, Target, Type, Variable

MOST_LINES, MOST_BYTES, MOST_RESUMED = 10_000, 4 << 20, 50
OFTEN, REPEATS_BEFORE_GAP = 4, 500
# A line takes about a millisecond, and more among large containers. The start of a run is worth
# more than none of it, so the record is cut well before the run would be stopped.
MOST_SECONDS = 7


class Frame:
    """One call that is going on."""

    def __init__(self, function: Function, base: int) -> None:
        """Begin a call whose stack starts at the base."""
        self.function, self.base = function, base
        # Its last line, and the last head of a loop that it has passed since that began.
        self.line = self.head = 0
        # Past the end of a block, destructors may have run.
        self.is_past_block = False
        self.variables: list[Variable] = []
        self.written: dict[str, object] = {}


class Recording:
    """The record of one run."""

    def __init__(self, target: Target, streams: Streams, entry: Path) -> None:
        """Find where the program is to stop."""
        source = Source(entry.read_bytes().decode(errors="replace"))
        self.target, self.streams, self.variables = target, streams, Variables(target, source)
        self.sites: dict[int, Site] = {}
        self.functions: dict[int, Function] = {}
        for function in target.functions():
            sites = sites_of(function, source)
            self.sites.update(sites)
            self.functions.update(dict.fromkeys(function.instructions if sites else (), function))
        self.file = Path("fewest-record").open("wb")  # noqa: SIM115
        self.frames: list[Frame] = []
        self.written: dict[str, object] = {}
        self.counts: Counter[int] = Counter()
        self.lines = self.repeats = self.size = 0
        self.state, self.has_untold_frames = "recording", False

    def run(self) -> int:
        """Run the program to its end, and give its exit status."""
        while True:
            is_on = self.state == "recording"
            rare = (at for at, it in self.sites.items() if it.line and self.counts[it.line] < OFTEN)
            self.target.stop_at(set(self.sites if is_on else rare if self.state == "skip" else ()))
            status = self.target.run(self.on_breakpoint)
            if self.state == "recording":
                self.write_printed()
                if status is None and is_on:
                    self.write_changes()
            self.file.flush()
            if status is not None:
                return status

    def on_breakpoint(self, address: int) -> bool:
        """Record what has happened, and tell whether other breakpoints are needed now."""
        site, state = self.sites[address], self.state
        if state == "skip":
            self.resume()
        elif not site.returns:
            self.find_frame(site)
        if self.state == "recording" and site.returns:
            self.leave(site.function)
        elif self.state == "recording":
            self.pass_site(site, address)
        return self.state != state

    def write(self, name: str, value: object) -> None:
        """Write one event."""
        data = json.dumps({name: value}, ensure_ascii=False, separators=(",", ":")).encode()
        if self.state == "recording":
            self.size += len(data)
            if self.size > MOST_BYTES:
                self.stop("cut")
            else:
                self.file.write(data + b"\n")

    def stop(self, mark: str) -> None:
        """Begin a gap, or end the record."""
        if self.state == "recording":
            self.state = mark
            self.file.write(f'"{mark}"\n'.encode())

    def resume(self) -> None:
        """End a gap."""
        stack = islice(self.target.frames(), 8 * MOST_RESUMED)
        own = (Frame(self.functions[at], base) for at, base in stack if at in self.functions)
        self.frames[:] = list(islice(own, MOST_RESUMED))[::-1]
        self.has_untold_frames = len(self.frames) == MOST_RESUMED
        self.state, self.written = "recording", {}
        self.write("resume", [frame.function.name for frame in self.frames])

    def find_frame(self, site: Site) -> None:
        """Record the calls that have ended unseen, and one that has begun."""
        _, base = next(self.target.frames())
        while self.frames and self.frames[-1].base <= base:
            if self.frames[-1].base == base and self.frames[-1].function is site.function:
                return
            self.pop(None)
        self.write_changes()
        self.frames.append(Frame(site.function, base))
        self.write("call", site.function.name)

    def pass_site(self, site: Site, address: int) -> None:
        """Record a line, if it begins here. A loop on one line begins it again on each round."""
        frame = self.frames[-1]
        is_next_round = site.is_loop_head and frame.head >= address
        begins = site.line not in (0, frame.line) or is_next_round
        if begins or site.is_loop_head:
            frame.head = address if site.is_loop_head else 0
        frame.is_past_block |= not site.line and self.variables.source.returns(frame.line)
        if begins or not (site.line or frame.is_past_block):
            frame.variables = self.variables.visible(site, frame.line, frame.written)
            frame.is_past_block = False
            self.write_changes()
            frame.is_past_block = not site.line
        if begins:
            frame.line = site.line
            self.write_line(site.line)

    def write_line(self, line: int) -> None:
        """Record that the line is about to run."""
        self.repeats = 0 if self.counts[line] < OFTEN else self.repeats + 1
        if self.repeats > REPEATS_BEFORE_GAP:
            self.stop("skip")
        elif self.lines == MOST_LINES or time.process_time() > MOST_SECONDS:
            self.stop("cut")
        else:
            self.lines += 1
            self.counts[line] += 1
            self.write("line", line)
            self.file.flush()

    def leave(self, function: Function) -> None:
        """Record a return. Its variables are gone by now."""
        if self.frames and self.frames[-1].function is function:
            self.frames[-1].is_past_block = True
            self.write_changes()
            self.pop(self.result(function.result) if function.result else None)

    def result(self, kind: Type) -> object:
        """Give what is being returned, if a register tells."""
        data = self.target.result(is_float=kind.kind == "float")
        if kind.kind in NUMBERS and kind.size <= len(data):
            return number(kind, data[: kind.size])
        if template_of(kind.name) in SEQUENCES + STRINGS and self.target.returns_addresses:
            return self.variables.renderer.value(kind, int.from_bytes(data, "little"))
        return None

    def pop(self, result: object) -> None:
        """End the innermost call."""
        self.write("return", result)
        self.frames.pop()
        self.repeats += 1
        if self.repeats > 2 * REPEATS_BEFORE_GAP or (self.has_untold_frames and not self.frames):
            self.stop("skip")

    def write_printed(self) -> None:
        """Record what has been printed since the last time."""
        text = self.streams.printed(MOST_BYTES + 1)
        if text:
            self.write("printed", text)

    def write_changes(self) -> None:
        """Record what has been printed, and the variables that have changed."""
        self.write_printed()
        self.variables.callers = [frame.variables for frame in self.frames[-MOST_RESUMED:]]
        if self.frames and not self.frames[-1].is_past_block:
            frame = self.frames[-1]
            frame.written = self.write_changed("locals", frame.variables, frame.written)
        self.written = self.write_changed("globals", self.variables.globals, self.written)

    def write_changed(
        self, event: str, variables: list[Variable], before: dict[str, object]
    ) -> dict[str, object]:
        """Record those that differ from before, and give them all."""
        now = self.variables.values(variables)
        changed = {name: value for name, value in now.items() if before.get(name) != value}
        if changed:
            self.write(event, changed)
        return now
