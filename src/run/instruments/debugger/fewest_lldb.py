"""Traces a program of C or C++ in lldb."""

from __future__ import annotations

import signal
from pathlib import Path
from typing import TYPE_CHECKING

import lldb  # type: ignore[import-not-found]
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

KINDS = {
    lldb.eTypeClassEnumeration: "signed",
    lldb.eTypeClassPointer: "pointer",
    lldb.eTypeClassReference: "reference",
    lldb.eTypeClassArray: "array",
    lldb.eTypeClassStruct: "record",
    lldb.eTypeClassClass: "record",
    lldb.eTypeClassUnion: "record",
}
BUILT_IN = {"bool": "bool", "_Bool": "bool", "char": "char", "void": "other"}
BUILT_IN.update(dict.fromkeys(["float", "double", "long double"], "float"))
TYPES: dict[tuple[str, int], Type] = {}


class LldbType(Type):
    """A type, as lldb knows it."""

    def __init__(self, inner: lldb.SBType, alias: str) -> None:
        """Take the alias as its name if it has none."""
        self.inner, self.name, self.size = inner, inner.GetName() or "", inner.GetByteSize()
        self.kind = KINDS.get(inner.GetTypeClass(), "other")
        if inner.GetTypeClass() == lldb.eTypeClassBuiltin:
            self.kind = BUILT_IN.get(self.name, "unsigned" if "unsigned" in self.name else "signed")
        if self.kind != "record":
            self.name = ""
        elif self.name.endswith(")"):
            self.name = "lambda" if "class" in self.name else alias

    def find_target(self) -> Type:
        """Ask lldb."""
        if self.kind == "array":
            return type_of(self.inner.GetArrayElementType())
        is_pointer = self.kind == "pointer"
        return type_of(
            self.inner.GetPointeeType() if is_pointer else self.inner.GetDereferencedType()
        )

    def find_fields(self) -> list[Field]:
        """Leave out bit fields."""
        bases = [("", it) for it in self.inner.get_bases_array()]
        own = [
            (it.GetName() or "", it) for it in self.inner.get_fields_array() if not it.IsBitfield()
        ]
        return [
            Field(name, it.GetOffsetInBytes(), type_of(it.GetType())) for name, it in bases + own
        ]

    def find_argument(self, place: int) -> Type:
        """Ask lldb."""
        argument = self.inner.GetTemplateArgumentType(place)
        if not argument.IsValid():
            raise UnreadableError
        return type_of(argument)


def type_of(given: lldb.SBType) -> Type:
    """Give one object for each type, so that what is found out about it is kept."""
    key = given.GetName(), given.GetByteSize()
    if key not in TYPES:
        TYPES[key] = LldbType(given.GetCanonicalType().GetUnqualifiedType(), key[0])
    return TYPES[key]


def variables_of(values: list[lldb.SBValue]) -> list[Variable]:
    """Leave out those that are not in memory."""
    found = []
    for it in values:
        is_argument = it.GetValueType() == lldb.eValueTypeVariableArgument
        kind, line = (
            type_of(it.GetType()),
            0 if is_argument else it.GetDeclaration().GetLine() or UNKNOWN,
        )
        # Of an array whose length is a variable, lldb knows only the first dimension.
        if kind.kind == "array" and not kind.size and kind.target.size:
            count = it.GetNumChildren()
            kind = type_of(
                it.GetType().GetCanonicalType().GetArrayElementType().GetArrayType(count)
            )
        if it.GetName() and it.GetLoadAddress() != lldb.LLDB_INVALID_ADDRESS and kind.size:
            found.append(Variable(it.GetName().lstrip(":"), kind, it.GetLoadAddress(), line))
    return sorted(found, key=lambda it: it.line)


class Lldb(Target):
    """The program in lldb."""

    reads_gcc_lengths = False

    def __init__(self, program: Path, entry: Path) -> None:
        """Start it, and stop it at its first instruction."""
        debugger = lldb.SBDebugger.Create()
        debugger.SetAsync(False)  # noqa: FBT003
        for setting in ("target.enable-synthetic-value", "target.preload-symbols"):
            debugger.HandleCommand(f"settings set {setting} false")
        self.entry, self.target = entry.name, debugger.CreateTarget(str(program))
        error, here = lldb.SBError(), Path.cwd()
        streams = (str(here / name) for name in (INPUT, OUTPUT, ERRORS))
        stops_at_entry = True
        self.process = self.target.Launch(
            debugger.GetListener(), None, None, *streams, str(here), 0, stops_at_entry, error
        )
        if error.Fail():
            raise OSError(error.GetCString())
        self.pid = self.process.GetProcessID()
        self.module = self.target.GetModuleAtIndex(0)
        self.word = self.target.GetAddressByteSize()
        self.returns_addresses = "86" in self.target.GetTriple().partition("-")[0]
        self.stops: dict[int, lldb.SBBreakpoint] = {}
        self.thread = self.process.GetSelectedThread()
        self.signal = 0

    def functions(self) -> list[Function]:
        """Sort the rows of the tables of lines by their functions."""
        found: dict[int, Function] = {}
        rows = (row for unit in self.module.compile_unit_iter() for row in unit)
        for row in rows:
            if row.GetFileSpec().GetFilename() != self.entry or not row.GetLine():
                continue
            address = row.GetStartAddress().GetLoadAddress(self.target)
            function = row.GetStartAddress().GetFunction()
            start = function.GetStartAddress()
            if function and start.GetLineEntry().GetFileSpec().GetFilename() == self.entry:
                key = start.GetLoadAddress(self.target)
                if key not in found:
                    found[key] = self.function(function)
                if row.GetEndAddress().IsValid():
                    found[key].rows[address] = row.GetLine()
        return list(found.values())

    def function(self, function: lldb.SBFunction) -> Function:
        """Give it with no rows yet."""
        target = self.target
        instructions = {
            it.GetAddress().GetLoadAddress(
                target
            ): f"{it.GetMnemonic(target)} {it.GetOperands(target)} ; {it.GetComment(target)}"
            for it in function.GetInstructions(target)
        }
        result = type_of(function.GetType().GetFunctionReturnType())
        return Function(plain_name(function.GetName()), result, {}, instructions)

    def globals(self) -> list[Variable]:
        """Seek them among the symbols that have an address."""
        symbols = (it for it in self.module if it.GetType() == lldb.eSymbolTypeData)
        names = {it.GetName().partition("[abi:")[0] for it in symbols}
        values = [
            it for name in names for it in self.module.FindGlobalVariables(self.target, name, 1)
        ]
        files = (self.entry, "fewest_hooks.c")
        return variables_of(
            [it for it in values if it.GetDeclaration().GetFileSpec().GetFilename() in files]
        )

    def locals(self) -> list[Variable]:
        """Go out from the innermost block, since the frame's static variables hold the globals."""
        frame, values = self.thread.GetFrameAtIndex(0), []
        block = frame.GetBlock()
        while block:
            values += block.GetVariables(frame, True, True, True, lldb.eNoDynamicValues)  # noqa: FBT003
            block = block.GetParent()
        return variables_of(values)

    def frames(self) -> Iterator[tuple[int, int]]:
        """Unwind no further than is asked for."""
        depth = 0
        while frame := self.thread.GetFrameAtIndex(depth):
            yield frame.GetPC(), frame.GetCFA()
            depth += 1

    def result(self, *, is_float: bool) -> bytes:
        """Read a register of x86-64 or of ARM."""
        names = ("rax", "xmm0") if self.returns_addresses else ("x0", "d0")
        data = self.thread.GetFrameAtIndex(0).FindRegister(names[is_float]).GetData()
        return bytes(data.ReadRawData(lldb.SBError(), 0, self.word) or b"")

    def fetch(self, address: int, length: int) -> bytes:
        """Ask lldb."""
        return bytes(self.process.ReadMemory(address, length, lldb.SBError()) or b"")

    def stop_at(self, addresses: set[int]) -> None:
        """Keep each breakpoint once it is made."""
        new = addresses - set(self.stops)
        self.stops.update((it, self.target.BreakpointCreateByAddress(it)) for it in new)
        for address, stop in self.stops.items():
            stop.SetEnabled(address in addresses)

    def run(self, on_breakpoint: Callable[[int], bool]) -> int | None:
        """Continue."""
        while True:
            self.process.Continue()
            if self.process.GetState() != lldb.eStateStopped:
                return -self.signal or int(self.process.GetExitStatus())
            self.thread = self.process.GetSelectedThread()
            reason, address = self.thread.GetStopReason(), self.thread.GetFrameAtIndex(0).GetPC()
            if reason == lldb.eStopReasonException:
                # macOS reports a fault so, and would report it again for ever.
                self.process.Kill()
                return -signal.SIGSEGV
            self.signal = self.thread.GetStopReasonDataAtIndex(0) * (
                reason == lldb.eStopReasonSignal
            )
            if self.signal or (address in self.stops and on_breakpoint(address)):
                return None


trace(Lldb)
