"""Writes the values of C and C++ for the record, from their bytes. No code of the program runs."""

from __future__ import annotations

import json
import math
import platform
import re
import struct
from functools import lru_cache, partial
from itertools import islice
from typing import TYPE_CHECKING

from fewest_library import Container, aligned, template_of
from fewest_target import UnreadableError

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from fewest_target import Target, Type

MOST_LETTERS, MOST_FLAT, MOST_NESTED, MOST_LEVELS = 200, 100, 16, 3
NUMBERS = ("signed", "unsigned", "bool", "char", "float")
STRINGS = ("basic_string", "string")
SEQUENCES = ("vector", "deque", "list")
# Each of these keeps all that it holds in its first member.
WRAPPERS = ("array", "queue", "stack", "priority_queue")
SHOWN = (*STRINGS, *WRAPPERS, *Container.WALKS, "pair", "tuple", "bitset")
NOT_TEXT = re.compile("[\0-\x08\x0e-\x1f\ufffd]")


def number(kind: Type, data: bytes) -> str:
    """Write a number, a truth value or a character."""
    value = int.from_bytes(data, "little", signed=kind.kind in ("signed", "char"))
    if kind.kind == "float":
        return decimal(data)
    if kind.kind == "bool" and value in (0, 1):
        return "true" if value else "false"
    is_letter = kind.kind == "char" and (ord(" ") <= value <= ord("~") or value in (9, 10, 13))
    return repr(chr(value)) if is_letter else str(value)


def decimal(data: bytes) -> str:
    """Write a float with the digits that it is sure to hold."""
    if len(data) == struct.calcsize("f"):
        return format(struct.unpack("<f", data)[0], ".7g")
    if len(data) == struct.calcsize("d"):
        return format(struct.unpack("<d", data)[0], ".15g")
    # The long double of x86, or else that of ARM, with the top of its fraction.
    fraction, top = struct.unpack_from("<QH", data)
    if platform.machine() == "aarch64":
        fraction, top = struct.unpack_from("<QH", data, 6)
        fraction = fraction >> 1 | bool(top & 0x7FFF) << 63
    try:
        value = math.ldexp(fraction, (top & 0x7FFF) - 16383 - 63)
    except OverflowError:
        return "…"
    return format(-value if top >> 15 else value, ".15g")


def quoted(data: bytes) -> str:
    """Write a string."""
    return json.dumps(data.decode(errors="replace"), ensure_ascii=False)


def is_shown(kind: Type) -> bool:
    """Tell a value from a function, a stream, an iterator and the like."""
    if kind.kind in ("pointer", "reference", "array"):
        return is_shown(kind.target)
    if template_of(kind.name):
        return template_of(kind.name) in SHOWN
    is_hidden = (
        kind.name.startswith(("__gnu", "_IO_", "__sFILE", "_iobuf")) or "lambda" in kind.name
    )
    if kind.kind == "record":
        # GCC gives a lambda a member for each capture, with such a name.
        return not is_hidden and any(not it.name.startswith("__") for it in kind.members)
    return kind.kind != "other"


class Renderer:
    """Reads values from one program."""

    def __init__(self, target: Target, room_at: Callable[[int, Type], int]) -> None:
        """`room_at` gives the bytes that are known to be items of a type from an address on."""
        self.target, self.room_at = target, room_at

    def pointer(self, address: int) -> int:
        """Read the pointer at this address."""
        return int.from_bytes(self.target.read(address, self.target.word), "little")

    def value(self, kind: Type, address: int, level: int = 1) -> object:
        """Give a value as the record has it. What cannot be read is a question mark."""
        try:
            inner = partial(self.value, level=level + 1)
            found = self.sequence(kind, address, level, inner) if level <= MOST_LEVELS else None
            if found is not None:
                count, items = found
                return items if count == len(items) else {"items": items, "length": count}
            text = self.text(kind, address, 0)
        except UnreadableError:
            return "?"
        return text if len(text) <= MOST_LETTERS else text[:MOST_LETTERS] + "…"

    def unwrapped(self, kind: Type, address: int) -> tuple[Type, int]:
        """Look through a reference, and through a queue to the container in it."""
        if kind.kind == "reference":
            kind, address = kind.target, self.pointer(address)
        if template_of(kind.name) in WRAPPERS and kind.members:
            return kind.members[0].type, address + kind.members[0].offset
        return kind, address

    def row(self, kind: Type, address: int) -> tuple[Type, int, int] | None:
        """Give the item's type, the count and the start of an array, or of one pointed into."""
        if kind.kind not in ("array", "pointer") or kind.target.size == 0:
            return None
        item, size = kind.target, kind.size
        if kind.kind == "pointer":
            address = self.pointer(address)
            size = self.room_at(address, item)
            if size < item.size * (2 if item.kind == "record" else 1):
                return None
        return item, size // item.size, address

    def string(self, kind: Type, address: int) -> bytes | None:
        """Give the start of a string. An array of char that holds small numbers is none."""
        if template_of(kind.name) in STRINGS:
            return Container(self.target, kind, address).text(4 * MOST_LETTERS)
        if kind.kind not in ("array", "pointer") or kind.target.kind != "char":
            return None
        if kind.kind == "array":
            data = self.target.read(address, min(kind.size, 4 * MOST_LETTERS))
            # Text is often read in from the second place on.
            if data[:1] == b"\0" and data[1:2] != b"\0":
                return None
        else:
            data, start = b"", self.pointer(address)
            while start and b"\0" not in data and len(data) < 4 * MOST_LETTERS:
                # A block that starts in a page ends in it.
                data += self.target.read(start + len(data), 64 - (start + len(data)) % 64)
        text = data.split(b"\0")[0]
        is_text = data and not NOT_TEXT.search(text.decode(errors="replace")[:MOST_LETTERS])
        return text if is_text else None

    def sequence(
        self, kind: Type, address: int, level: int, write: Callable[[Type, int], object]
    ) -> tuple[int, list[object]] | None:
        """Give the length and the first items of an array, a vector or the like."""
        kind, address = self.unwrapped(kind, address)
        template, most = template_of(kind.name), MOST_FLAT if level == 1 else MOST_NESTED
        if template == "vector" and kind.name.partition("<")[2].startswith("bool,"):
            count, bits = Container(self.target, kind, address).bits(most)
            return count, ["true" if bit else "false" for bit in bits]
        if template in SEQUENCES:
            item, (count, addresses) = kind.item, Container(self.target, kind, address).items()
        else:
            row = self.row(kind, address)
            if row is None or self.string(kind, address) is not None:
                return None
            item, count, start = row
            addresses = iter(range(start, start + count * item.size, item.size))
        is_list = template_of(item.name) in SEQUENCES + WRAPPERS or item.kind in (
            "array",
            "pointer",
        )
        shown = list(islice(addresses, min(count, MOST_NESTED if is_list else most)))
        if item.kind in NUMBERS and shown and template in ("", "vector"):
            return count, list(numbers(item, self.target.read(shown[0], len(shown) * item.size)))
        return count, [write(item, it) for it in shown]

    def text(self, kind: Type, address: int, depth: int) -> str:
        """Write a value as one text."""
        kind, address = self.unwrapped(kind, address)
        if kind.kind in NUMBERS:
            return number(kind, self.target.read(address, kind.size))
        string = self.string(kind, address)
        if string is not None:
            return quoted(string)
        if kind.kind == "pointer" and self.pointer(address) == 0:
            return "NULL"
        if depth > MOST_LEVELS or not is_shown(kind):
            return "…"
        found = self.sequence(kind, address, 2, lambda item, at: self.text(item, at, depth + 1))
        return self.composite(kind, address, depth + 1) if found is None else listed(*found)

    def composite(self, kind: Type, address: int, depth: int) -> str:
        """Write a pointer, a map, a set, a pair or a struct."""
        template = template_of(kind.name)
        if kind.kind == "pointer":
            step = kind.target.kind != "record"
            return "&" + self.text(kind.target, self.pointer(address), depth - 1 + step)
        if template in Container.WALKS:
            return "{" + joined(self.entries(Container(self.target, kind, address), depth)) + "}"
        if template == "bitset":
            count = int(re.findall(r"\d+", kind.name.partition("<")[2])[0])
            if count > MOST_LETTERS:
                return "…"
            bits = int.from_bytes(self.target.read(address, (count + 7) // 8), "little")
            return format(bits, f"0{count}b")
        members = kind.members
        if template == "tuple":
            # GCC's has a base class for each item, the last first. Clang's has them in one member.
            is_gcc = members and members[0].name == "_M_head_impl"
            members = members[::-1] if is_gcc or not members else members[0].type.members
        label = "" if template else "{}="
        parts = (
            label.format(it.name) + self.text(it.type, address + it.offset, depth) for it in members
        )
        return f"{'' if template else kind.name.rpartition('::')[2]}({joined(parts)})"

    def entries(self, container: Container, depth: int) -> Iterator[str]:
        """Write each item of a set, or each key of a map with its value."""
        (key, *mapped), (count, addresses) = container.held(), container.items()
        for address in islice(addresses, count):
            values = [self.text(it, address + aligned(key.size, it), depth) for it in mapped]
            yield ": ".join([self.text(key, address, depth), *values])


@lru_cache(maxsize=4096)
def numbers(kind: Type, data: bytes) -> tuple[str, ...]:
    """Write a row of numbers. Most rows are the same from one line to the next."""
    return tuple(number(kind, data[at : at + kind.size]) for at in range(0, len(data), kind.size))


def listed(count: int, items: list[object]) -> str:
    """Write a list that is inside a text."""
    return "[" + joined([*map(str, items)] + ["…"] * (count > len(items))) + "]"


def joined(parts: Iterable[str]) -> str:
    """Join no more parts than can be shown."""
    text = ""
    for part in parts:
        text += ", " + part if text else part
        if len(text) > MOST_LETTERS:
            break
    return text
