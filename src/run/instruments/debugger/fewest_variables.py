"""Which variables have a value at a line, and what each holds."""

from __future__ import annotations

import struct
from contextlib import suppress
from typing import TYPE_CHECKING

from fewest_render import Renderer, is_shown
from fewest_target import UNKNOWN, UnreadableError, Variable

if TYPE_CHECKING:
    from collections.abc import Iterable

    from fewest_sites import Site, Source
    from fewest_target import Target, Type

# The table in which fewest_hooks.c keeps the start and the size of the latest blocks from malloc.
BLOCKS = "fewest_blocks"
NEAR = 64


class Variables:
    """The variables of one program."""

    def __init__(self, target: Target, source: Source) -> None:
        """Find the globals."""
        self.target, self.source = target, source
        self.renderer = Renderer(target, self.room_at)
        found = target.globals()
        self.blocks = next((it for it in found if it.name == BLOCKS), None)
        self.globals = [it for it in found if it.name != BLOCKS and is_shown(it.type)]
        self.globals.sort(key=source.place)
        # Those of each call that is going on.
        self.callers: Iterable[list[Variable]] = []
        self.sizes: dict[int, int] | None = None
        self.known: dict[tuple[int, Type], tuple[object, list[tuple[int, bytes]]]] = {}
        self.has_followed_pointer = False

    def visible(self, site: Site, before: int, known: Iterable[str]) -> list[Variable]:
        """Give the locals that have a value at this site, when the line before has run.

        At a site with no line, a block ends. The record has the names in `known` already.
        """
        found: dict[str, Variable] = {}
        for it in sorted(self.sized(self.target.locals()), key=lambda it: it.line):
            if self.source.is_lambda(it):
                continue
            if it.name == "this" and it.type.kind == "pointer":
                found.update((member.name, member) for member in self.members(it, site))
            elif it.name.startswith("__") or it.name in ("argc", "argv") or not is_shown(it.type):
                continue
            elif self.has_value(it, site.line, before, is_known=it.name in known):
                # One that hides an outer variable is told from it by a mark.
                name = it.name + "'" * (it.name in found)
                found[name] = it._replace(name=name)
        return list(found.values())

    def sized(self, variables: list[Variable]) -> list[Variable]:
        """Leave out each array whose length is a variable, where the debugger would misread it."""
        if self.target.reads_gcc_lengths or any(it.name.startswith("__vla") for it in variables):
            return variables
        others = variables + self.globals
        return [it for it in variables if not self.source.is_sized_by(it, others)]

    def members(self, this: Variable, site: Site) -> list[Variable]:
        """Give the fields of a method's object. Clang makes one of a lambda's captures."""
        start, kind = self.renderer.pointer(this.address), this.type.target
        prefix = "" if site.function.name == "lambda" else "this."
        shown = (it for it in kind.members if is_shown(it.type) and it.name != "this")
        return [Variable(prefix + it.name, it.type, start + it.offset) for it in shown]

    def has_value(self, it: Variable, line: int, before: int, *, is_known: bool) -> bool:
        """Tell whether its declaration has run, and a line that names it if that gave no value."""
        source, last = self.source, line - 1 if line else before
        declared = source.binding(it.name, last) if it.line == UNKNOWN else source.start(it.line)
        if declared > last:
            return declared == line and before >= line and source.declares_in_loop_head(it)
        if is_known or it.line <= 0 or not source.leaves_unset(it):
            return True
        is_just_named = before > declared and source.mentions(it.name, before, before) > 0
        return is_just_named or source.mentions(it.name, declared, last) > 1

    def values(self, variables: list[Variable]) -> dict[str, object]:
        """Read them as they are now."""
        self.sizes = None
        self.target.reads.clear()
        return {it.name: self.value(it) for it in variables}

    def value(self, it: Variable) -> object:
        """Write a value anew only if the bytes from which it was last written have changed."""
        key, read = (it.address, it.type), self.target.read
        with suppress(KeyError, UnreadableError):
            value, parts = self.known[key]
            if all(read(start, len(data)) == data for start, data in parts):
                return value
        self.target.reads.clear()
        self.has_followed_pointer = False
        value = self.renderer.value(it.type, it.address)
        self.known.pop(key, None)
        # How far a pointer leads depends on other variables too.
        if not self.has_followed_pointer:
            with suppress(UnreadableError):
                spans = merged(self.target.reads)
                self.known[key] = value, [(start, read(start, end - start)) for start, end in spans]
        return value

    def room_at(self, address: int, item: Type) -> int:
        """Give the bytes from here to the end of a block from malloc, or of a known array."""
        self.has_followed_pointer = True
        for variables in (self.globals, *self.callers):
            for it in variables:
                if it.type.kind == "array" and 0 <= address - it.address < it.type.size:
                    row = it.type
                    while row.target.kind == "array" and row.target.size > item.size:
                        row = row.target
                    is_item = row.target.size == item.size
                    return row.size - (address - it.address) % row.size if is_item else 0
        if self.sizes is None and self.blocks:
            table = self.target.read(self.blocks.address, self.blocks.type.size)
            self.sizes = dict(struct.iter_unpack("<QQ", table))
        return (self.sizes or {}).get(address, 0) if address else 0


def merged(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Join the spans that are near each other, since each read is a call of the system."""
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + NEAR:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined
