"""Finds the items of the standard containers, in GCC's library and in Clang's.

It goes by where each keeps its pointers. Programs that are already built depend on that, so it
stays the same from version to version, as the names of the fields do not.
"""

from __future__ import annotations

import platform
import re
import sys
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from fewest_target import UnreadableError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from fewest_target import Target, Type

    # How many items there are, and the address of each.
    Items = tuple[int, Iterator[int]]

HAS_APPLE_STRINGS = sys.platform == "darwin" and platform.machine() == "arm64"
MOST_ITEMS = 1 << 34
DEEPEST_TREE = 128
# The bytes in a block of a deque.
GCC_BLOCK, CLANG_BLOCK = 512, 4096


@lru_cache(maxsize=None)
def template_of(name: str) -> str:
    """Give `vector` for any std::vector, and nothing for a type that is not the library's."""
    found = re.match(r"std::(?:__\w+::)*(\w+)", name)
    return found[1] if found else ""


def aligned(offset: int, *types: Type) -> int:
    """Give the first offset from here on at which all these types can lie."""
    step = max(map(alignment, types))
    return -(-offset // step) * step


@lru_cache(maxsize=None)
def alignment(kind: Type) -> int:
    """Give the size of its largest number or pointer."""
    if kind.kind == "record":
        return max((alignment(it.type) for it in kind.members), default=min(kind.size, 8) or 8)
    return alignment(kind.target) if kind.kind == "array" else max(kind.size, 1)


class Container:
    """One container in the program's memory."""

    def __init__(self, target: Target, kind: Type, address: int) -> None:
        """Take the container of this type at this address."""
        self.target, self.kind, self.address, self.word = target, kind, address, target.word
        self.is_clang = bool(re.match(r"std::__(ndk)?\d::", kind.name))
        self.template = template_of(kind.name)

    def at(self, address: int, place: int = 0) -> int:
        """Read one of the words at an address."""
        return int.from_bytes(self.target.read(address + place * self.word, self.word), "little")

    def own(self, place: int) -> int:
        """Read one of its own words."""
        return self.at(self.address, place)

    def held(self) -> tuple[Type, ...]:
        """Give the type of its items, or those of a map's keys and values."""
        is_map = self.template.endswith("map")
        return (self.kind.item, self.kind.mapped) if is_map else (self.kind.item,)

    def text(self, most: int) -> bytes:
        """Give the start of a string."""
        start, length = self.own(0), self.own(1)
        if self.is_clang and HAS_APPLE_STRINGS:
            last = self.target.read(self.address + 3 * self.word - 1, 1)[0]
            start, length = (start, length) if last & 0x80 else (self.address, last)
        elif self.is_clang:
            is_long = start & 1
            start, length = (
                (self.own(2), length) if is_long else (self.address + 1, start % 256 // 2)
            )
        return self.target.read(start, min(length, most))

    def bits(self, most: int) -> tuple[int, list[bool]]:
        """Give the length of a vector of bool, and its first items."""
        count = self.own(1)
        if not self.is_clang:
            count = 8 * (self.own(2) - self.own(0)) + self.own(3) % (1 << 32)
        shown = min(checked(count), most)
        bits = int.from_bytes(self.target.read(self.own(0), (shown + 7) // 8), "little")
        return count, [bool(bits >> place & 1) for place in range(shown)]

    def items(self) -> Items:
        """Give its items, in their order."""
        count, addresses = self.WALKS[self.template](self)
        return checked(count), addresses

    def of_vector(self) -> Items:
        """Go from its first pointer to its second."""
        start, end, size = self.own(0), self.own(1), self.kind.item.size
        return (end - start) // size, iter(range(start, end, size))

    def of_deque(self) -> Items:
        """Go through its blocks, which a list of pointers leads to."""
        size = self.kind.item.size
        if self.is_clang:
            each = max(CLANG_BLOCK // size, 16)
            blocks, first, count = self.own(1), self.own(4), self.own(5)
        else:
            each = max(GCC_BLOCK // size, 1)
            blocks, first = self.own(5), (self.own(2) - self.own(3)) // size
            last = (self.own(9) - blocks) // self.word * each + (self.own(6) - self.own(7)) // size
            count = last - first
        places = range(first, first + count)
        return count, (self.at(blocks, it // each) + it % each * size for it in places)

    def of_list(self) -> Items:
        """Follow its links."""
        return self.own(2), self.chain(self.own(int(self.is_clang)), int(self.is_clang), 2)

    def of_hash_table(self) -> Items:
        """Follow the one chain that holds all its items."""
        return self.own(3), self.chain(self.own(2), 0, 2 if self.is_clang else 1)

    def chain(self, node: int, link: int, words_before: int) -> Iterator[int]:
        """Give the item of each node from this one on."""
        offset = aligned(words_before * self.word, *self.held())
        while True:
            yield node + offset
            node = self.at(node, link)

    def of_tree(self) -> Items:
        """Go through its nodes from left to right."""
        if self.is_clang:
            return self.own(2), self.in_order(self.own(1), 0, 3 * self.word + 1)
        end = self.address + self.kind.size
        return self.at(end, -1), self.in_order(self.at(end, -4), 2, 4 * self.word)

    def in_order(self, node: int, left: int, bytes_before: int) -> Iterator[int]:
        """Give the item of each node below this one. The right link follows the left."""
        offset = aligned(bytes_before, *self.held())
        above: list[int] = []
        while node or above:
            while node:
                above.append(node)
                node = self.at(node, left)
                if len(above) > DEEPEST_TREE:
                    raise UnreadableError
            yield above[-1] + offset
            node = self.at(above.pop(), left + 1)

    WALKS: ClassVar = {
        "vector": of_vector,
        "deque": of_deque,
        "list": of_list,
        **dict.fromkeys(["set", "multiset", "map", "multimap"], of_tree),
        **dict.fromkeys(["unordered_set", "unordered_multiset"], of_hash_table),
        **dict.fromkeys(["unordered_map", "unordered_multimap"], of_hash_table),
    }


def checked(count: int) -> int:
    """Refuse a length that no container has."""
    if not 0 <= count < MOST_ITEMS:
        raise UnreadableError
    return count
