"""What the tracer of C and C++ needs of a debugger. gdb and lldb each give it in their own way."""

from __future__ import annotations

import os
import re
from abc import ABC, abstractmethod
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

# The line of a variable for which the compiler gives none.
UNKNOWN = -1


class UnreadableError(Exception):
    """The program's memory does not hold what its types promise."""


class Type(ABC):
    """A type, with no typedef or qualifier."""

    # One of: signed, unsigned, bool, char, float, pointer, reference, array, record, other.
    kind: str
    name: str
    size: int

    @abstractmethod
    def find_target(self) -> Type:
        """Give what it points to, or is an array of."""

    @abstractmethod
    def find_fields(self) -> list[Field]:
        """Give its base classes and its members, but for static ones."""

    @abstractmethod
    def find_argument(self, place: int) -> Type:
        """Give an argument of its template."""

    @cached_property
    def target(self) -> Type:
        """What it points to, or is an array of."""
        return self.find_target()

    @cached_property
    def members(self) -> list[Field]:
        """Its members, with those of its base classes."""
        found = []
        for field in self.find_fields():
            inherited = (it._replace(offset=field.offset + it.offset) for it in field.type.members)
            found += [field] if field.name else list(inherited)
        return found

    @cached_property
    def item(self) -> Type:
        """The first argument of its template."""
        return self.find_argument(0)

    @cached_property
    def mapped(self) -> Type:
        """The second."""
        return self.find_argument(1)


class Field(NamedTuple):
    """A member, or with no name a base class."""

    name: str
    offset: int
    type: Type


class Variable(NamedTuple):
    """A variable that is in scope. An argument has no line."""

    name: str
    type: Type
    address: int
    line: int = 0


class Function(NamedTuple):
    """A function that was compiled from the learner's entry file."""

    name: str
    result: Type | None
    # The line that begins at each address.
    rows: dict[int, int]
    # The text of the instruction at each address, in order.
    instructions: dict[int, str]


class Target(ABC):
    """The program in a debugger, which has loaded it and run none of it."""

    pid: int
    word: int
    # Whether the register of a result holds the address of one that is returned in memory.
    returns_addresses: bool
    # Whether it knows the length of an array that GCC has sized by a variable.
    reads_gcc_lengths = True

    @cached_property
    def reads(self) -> list[tuple[int, int]]:
        """The start and the end of each part of its memory that was read, until this is cleared."""
        return []

    @abstractmethod
    def functions(self) -> list[Function]:
        """Give the learner's functions."""

    @abstractmethod
    def globals(self) -> list[Variable]:
        """Give the learner's global variables."""

    @abstractmethod
    def locals(self) -> list[Variable]:
        """Give the variables of the innermost frame, those of outer blocks first."""

    @abstractmethod
    def frames(self) -> Iterator[tuple[int, int]]:
        """Give each frame's place in the code, and where its stack begins, innermost first."""

    @abstractmethod
    def result(self, *, is_float: bool) -> bytes:
        """Give the register in which a function returns its value."""

    @abstractmethod
    def fetch(self, address: int, length: int) -> bytes:
        """Give a part of its memory, or less if that cannot be read."""

    @cached_property
    def memory(self) -> int | None:
        """The file of its memory, on Linux. A confined debugger would read a word at a time."""
        try:
            return os.open(f"/proc/{self.pid}/mem", os.O_RDONLY)
        except OSError:
            return None

    def read(self, address: int, length: int) -> bytes:
        """Give a part of its memory."""
        data = b""
        self.reads.append((address, address + length))
        if length > 0 and 0 <= address < 1 << 62:
            with suppress(OSError):
                file = self.memory
                data = (
                    self.fetch(address, length) if file is None else os.pread(file, length, address)
                )
        if len(data) != length:
            raise UnreadableError
        return data

    @abstractmethod
    def stop_at(self, addresses: set[int]) -> None:
        """Put breakpoints at these addresses, and at no others."""

    @abstractmethod
    def run(self, on_breakpoint: Callable[[int], bool]) -> int | None:
        """Go on until the callback says True or a signal comes, or else give its exit status.

        That is the number of the signal, negated, if one killed it.
        """


def plain_name(name: str) -> str:
    """Give a function's name without its class, its template's arguments and its parameters."""
    operator = re.search(r"\boperator ?(\(\)|[^\w\s(]{1,3}(?=[( ]|$)|\w+)", name)
    if operator:
        is_lambda = re.search(r"^operator|lambda|\$_|unnamed|anonymous class", name)
        return "lambda" if operator[1] == "()" and is_lambda else operator[0]
    count = 1
    while count:
        name, count = re.subn(r"<[^<>]*>|\([^()]*\)( const)?|\[abi:\w+\]", "", name)
    return re.split(r"::|[ *&]", name.strip())[-1]
