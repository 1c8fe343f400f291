"""Traces a program of C or C++ in gdb."""

from __future__ import annotations

import os
import struct
import sys
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import gdb

sys.path.insert(0, str(Path(__file__).parent))

from fewest_start import trace
from fewest_streams import ERRORS, INPUT, OUTPUT
from fewest_target import (
    UNKNOWN,
    Field,
    Function,
    Target,
    Type,
    UnreadableError,
    Variable,
    plain_name,
)

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

SETTINGS = ("breakpoint always-inserted on", "displaced-stepping off", "backtrace past-main on")
KINDS = {
    gdb.TYPE_CODE_INT: "signed",
    gdb.TYPE_CODE_ENUM: "signed",
    gdb.TYPE_CODE_CHAR: "unsigned",
    gdb.TYPE_CODE_BOOL: "bool",
    gdb.TYPE_CODE_FLT: "float",
    gdb.TYPE_CODE_PTR: "pointer",
    gdb.TYPE_CODE_REF: "reference",
    gdb.TYPE_CODE_RVALUE_REF: "reference",
    gdb.TYPE_CODE_ARRAY: "array",
    gdb.TYPE_CODE_STRUCT: "record",
    gdb.TYPE_CODE_UNION: "record",
}
TYPES: dict[tuple[str, int], list[GdbType]] = {}


class GdbType(Type):
    """A type, as gdb knows it."""

    def __init__(self, inner: gdb.Type, alias: str) -> None:
        """Take the alias as its name if it has none."""
        self.inner, self.name, self.size = inner, inner.name or alias, inner.sizeof
        self.kind = KINDS.get(inner.code, "other")
        if self.kind == "signed":
            self.kind = "char" if self.name == "char" else self.kind
            self.kind = "unsigned" if "unsigned" in self.name else self.kind
        elif self.kind != "record":
            self.name = ""

    def find_target(self) -> Type:
        """Ask gdb."""
        return type_of(self.inner.target())

    def find_fields(self) -> list[Field]:
        """Leave out bit fields, and the pointer to virtual functions."""
        fields = self.inner.fields() if self.kind == "record" else []
        found = []
        for it in fields:
            # A static member has no place.
            place = getattr(it, "bitpos", None)
            if place is not None and it.type and not it.bitsize and not it.artificial:
                name = "" if it.is_base_class else it.name or ""
                found.append(Field(name, place // 8, type_of(it.type)))
        return found

    def find_argument(self, place: int) -> Type:
        """Ask gdb."""
        try:
            return type_of(self.inner.template_argument(place))
        except RuntimeError as error:
            raise UnreadableError from error


def type_of(given: gdb.Type) -> Type:
    """Give one object for each type, so that what is found out about it is kept."""
    inner = given.strip_typedefs().unqualified()
    alike = TYPES.setdefault((inner.name or str(given), inner.sizeof), [])
    for known in alike:
        if known.inner == inner:
            return known
    alike.append(GdbType(inner, given.name or ""))
    return alike[-1]


def variable_of(symbol: gdb.Symbol, frame: gdb.Frame) -> list[Variable]:
    """Give nothing for one that is not in memory."""
    try:
        value = symbol.value(frame)
        if value.type.strip_typedefs().code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            value = value.referenced_value()
        line = 0 if symbol.is_argument else symbol.line or UNKNOWN
        address = value.address
        return (
            []
            if address is None
            else [Variable(symbol.name, type_of(value.type), int(address), line)]
        )
    except gdb.error:
        return []


def table_of(entry: Path) -> gdb.Symtab:
    """Find the file's symbols. Later versions of gdb do so only by a line that has code."""
    for line in range(1, entry.read_bytes().count(b"\n") + 2):
        with suppress(gdb.error):
            for place in gdb.decode_line(f"{entry.name}:{line}")[1] or ():
                return place.symtab
    raise UnreadableError


class Stop(gdb.Breakpoint):
    """A breakpoint. To decide here whether to go on is several times as quick as to stop."""

    def __init__(self, target: Gdb, address: int) -> None:
        """Put it at the address."""
        super().__init__(f"*{address}", internal=True)
        self.target, self.address = target, address

    def stop(self) -> bool:
        """Tell the recording."""
        try:
            return self.target.on_breakpoint(self.address)
        except Exception as error:  # noqa: BLE001
            self.target.failure = error
            return True


class Gdb(Target):
    """The program in gdb."""

    def __init__(self, program: Path, entry: Path) -> None:
        """Start it, and stop it at its first instruction."""
        for setting in SETTINGS:
            gdb.execute(f"set {setting}")
        gdb.execute(f"file {Path(os.path.relpath(program)).as_posix()}")
        gdb.execute(f"starti <{INPUT} >>{OUTPUT} 2>>{ERRORS}")
        self.pid = gdb.selected_inferior().pid
        self.file = table_of(entry)
        self.architecture = gdb.selected_frame().architecture()
        self.word = gdb.lookup_type("char").pointer().sizeof
        self.returns_addresses = "86" in self.architecture.name()
        self.stops: dict[int, Stop] = {}
        self.on_breakpoint: Callable[[int], bool] = bool
        self.failure: Exception | None = None

    def functions(self) -> list[Function]:
        """Sort the rows of the file's table of lines by their functions."""
        found: dict[int, Function] = {}
        for row in self.file.linetable():
            block = gdb.block_for_pc(row.pc)
            while block and not block.function:
                block = block.superblock
            symbol = block.function if block else None
            if block and symbol and symbol.type and symbol.symtab.filename == self.file.filename:
                if block.start not in found:
                    code = self.architecture.disassemble(block.start, block.end - 1)
                    instructions = {it["addr"]: it["asm"] for it in code}
                    name, result = plain_name(symbol.name), type_of(symbol.type.target())
                    found[block.start] = Function(name, result, {}, instructions)
                found[block.start].rows[row.pc] = row.line
        return list(found.values())

    def globals(self) -> list[Variable]:
        """Give those of the file, and the table of the hooks."""
        symbols = [
            it for it in chain(self.file.global_block(), self.file.static_block()) if it.is_variable
        ]
        own = [it for it in symbols if it.symtab.filename == self.file.filename]
        own += filter(None, [gdb.lookup_global_symbol("fewest_blocks")])
        return [variable for it in own for variable in variable_of(it, gdb.selected_frame())]

    def locals(self) -> list[Variable]:
        """Go out from the innermost block to the function's."""
        frame = gdb.newest_frame()
        block: gdb.Block | None = frame.block()
        found: list[Variable] = []
        while block:
            symbols = [it for it in block if it.is_variable or it.is_argument]
            symbols.sort(key=lambda it: 0 if it.is_argument else it.line)
            found[:0] = [variable for it in symbols for variable in variable_of(it, frame)]
            block = None if block.function else block.superblock
        return found

    def frames(self) -> Iterator[tuple[int, int]]:
        """Take the caller's stack pointer as where a frame's stack begins."""
        frame = gdb.newest_frame()
        while caller := frame.older():
            yield frame.pc(), int(caller.read_register("sp"))
            frame = caller

    def result(self, *, is_float: bool) -> bytes:
        """Read a register of x86 or of ARM."""
        if self.returns_addresses:
            register = "$xmm0.v2_int64[0]" if is_float else {4: "$eax", 8: "$rax"}[self.word]
        else:
            register = "$d0.u" if is_float else "$x0"
        return struct.pack("<Q", int(gdb.parse_and_eval(register)) % (1 << 64))[: self.word]

    def fetch(self, address: int, length: int) -> bytes:
        """Ask gdb."""
        try:
            return bytes(gdb.selected_inferior().read_memory(address, length))
        except gdb.error:
            return b""

    def stop_at(self, addresses: set[int]) -> None:
        """Keep each breakpoint once it is made."""
        self.stops.update((it, Stop(self, it)) for it in addresses - set(self.stops))
        for address, stop in self.stops.items():
            if stop.enabled != (address in addresses):
                stop.enabled = address in addresses

    def run(self, on_breakpoint: Callable[[int], bool]) -> int | None:
        """Continue."""
        self.on_breakpoint = on_breakpoint
        gdb.execute("continue")
        if self.failure:
            raise self.failure
        if gdb.selected_inferior().pid:
            return None
        killer = gdb.convenience_variable("_exitsignal")
        return int(gdb.parse_and_eval("$_exitcode")) if killer is None else -int(killer)


trace(Gdb)
