"""Where to stop a program, so that each statement is seen once each time that it runs.

A compiler also gives lines to code that is no statement's: the jump that ends a block, or the
destructors at the end of a scope. The text of the line, and the instructions, tell those apart.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from fewest_target import Function, Variable

NOT_CODE = re.compile(
    r"""//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.[^']*|[^'\\\n])'""", re.DOTALL
)
ENDS_OPEN = re.compile(r"([-+*/%&|^<>=,?(]|\breturn)(?<!\+\+)(?<!--)\s*$")
BEGINS_OPEN = re.compile(r"\s*(<<|>>|&&|\|\||[.?,/%]|:(?!:)|[-+*] )")
NO_STATEMENT = re.compile(r"[\s{}();]*(else|do|try|catch\s*\(.*\))?[\s{]*")
LOOP = re.compile(r"\b(for|while|rep)", re.IGNORECASE)
LEAVES = re.compile(r"\b(break|continue|return|goto)\b")
JUMP = re.compile(r"(j\w+|b|b\.\w+|[ct]bn?z)\s[^<;*]*?0x([0-9a-f]{4,})\b")
PLAIN_JUMP = re.compile(r"(jmpq?|b)\s")
CALL = re.compile(r"(call\w?|bl)\s")
DESTRUCTOR = re.compile(r"::~|D[012]Ev")
RETURN = re.compile(r"(repz? )?ret")


class Site(NamedTuple):
    """A place to stop. With no line, the variables are only looked at."""

    function: Function
    line: int = 0
    is_loop_head: bool = False
    returns: bool = False


class Source:
    """The learner's entry file."""

    def __init__(self, text: str) -> None:
        """Find the line on which each line's statement begins."""
        code = NOT_CODE.sub(lambda it: '""' * (it[0][0] != "/") + "\n" * it[0].count("\n"), text)
        self.lines = ["", *("" if it.lstrip()[:1] == "#" else it for it in code.split("\n"))]
        self.starts = [0]
        brackets: list[str] = []
        before, start = "", 0
        for number, line in enumerate(self.lines[1:], 1):
            is_inside = bool(brackets) and brackets[-1] != "{"
            if not (is_inside or ENDS_OPEN.search(before) or BEGINS_OPEN.match(line)):
                start = number
            self.starts.append(start)
            for bracket in re.findall(r"=\s*\{|[][(){}]", line):
                if bracket in ")]}":
                    del brackets[-1:]
                else:
                    brackets.append(bracket)
            before = line if line.strip() else before

    def start(self, line: int) -> int:
        """Give the line on which this one's statement begins."""
        return self.starts[line] if line < len(self.starts) else 0

    def declaration(self, variable: Variable) -> str:
        """Give the line that declares it."""
        return self.lines[variable.line] if 0 < variable.line < len(self.lines) else ""

    def mentions(self, name: str, first: int, last: int) -> int:
        """Count the name in the statements that begin on these lines."""
        end = last + 1
        while end < len(self.starts) and self.starts[end] == last:
            end += 1
        return len(re.findall(rf"\b{re.escape(name)}\b", " ".join(self.lines[first:end])))

    def declares_in_loop_head(self, variable: Variable) -> bool:
        """Tell whether it is given its first value before the first round of a loop."""
        head = rf"(?i:for|rep)\w*\s*\([^;:{{]*\b{re.escape(variable.name)}\b\s*[=,]"
        return bool(re.search(head, self.lines[self.start(variable.line)]))

    def leaves_unset(self, variable: Variable) -> bool:
        """Tell whether its declaration gives it no value."""
        bare = rf"\b{re.escape(variable.name)}\s*(\[[^]]*\]\s*)*[,;]"
        text = self.declaration(variable)
        is_plain = not variable.type.name.startswith("std::") and "auto" not in text
        return is_plain and bool(re.search(bare, text))

    def is_sized_by(self, array: Variable, others: list[Variable]) -> bool:
        """Tell whether one of these is named between the brackets of its declaration."""
        text = self.declaration(array)
        sizes = re.search(rf"\b{re.escape(array.name)}\s*(\[[^]]*\]\s*)+", text)
        words = re.findall(r"\w+", sizes[0])[1:] if sizes else []
        return any(it.name in words for it in others)

    def is_lambda(self, variable: Variable) -> bool:
        """Tell whether it is given one."""
        text = self.declaration(variable)
        return bool(re.search(rf"\b{re.escape(variable.name)}\s*=\s*\[", text))

    def place(self, variable: Variable) -> tuple[int, int]:
        """Give the line and the column of its declaration."""
        text = self.declaration(variable)
        found = re.search(rf"\b{re.escape(variable.name)}\b", text)
        return variable.line, found.start() if found else 0

    def binding(self, name: str, last: int) -> int:
        """Give the nearest line with `auto [name]`, if possible one up to the last, or else 0."""
        pattern = re.compile(rf"auto[\s&]*\[[^]]*\b{re.escape(name)}\b")
        found = [number for number, text in enumerate(self.lines) if pattern.search(text)]
        return max((it for it in found if it <= last), default=min(found, default=0))

    def returns(self, line: int) -> bool:
        """Tell whether the statement is a return, which may move a variable's value away."""
        return self.lines[line].lstrip().startswith("return")


def sites_of(function: Function, source: Source) -> dict[int, Site]:
    """Give the sites by their addresses. A function that the compiler wrote has none."""
    entry = next(iter(function.instructions))
    heading = source.start(function.rows.get(entry, 0))
    if function.name.startswith(("__", "_GLOBAL_")) or is_implicit(function, source, heading):
        return {}
    lines = lines_of(function, source, heading)
    sites: dict[int, Site] = {}
    before = -1
    for address, line in lines.items():
        if line != before and line >= 0:
            sites[address] = Site(function, line)
        before = line
    for address, text in function.instructions.items():
        jump = JUMP.match(text)
        target = int(jump[2], 16) if jump else 0
        line = lines.get(target, 0)
        if line > 0 and target <= address and LOOP.search(source.lines[line]):
            sites[target] = Site(function, line, is_loop_head=True)
        elif line > 0 and line != lines[address] and target in function.rows:
            sites.setdefault(target, Site(function, line))
    if not any(site.line for site in sites.values()):
        return {}
    returns = (address for address, text in function.instructions.items() if RETURN.match(text))
    return {**sites, **dict.fromkeys(returns, Site(function, returns=True))}


def is_implicit(function: Function, source: Source, heading: int) -> bool:
    """Tell whether it is a constructor or the like that has only the line of its class."""
    text = source.lines[heading]
    is_one_line = len(set(function.rows.values())) == 1
    return is_one_line and bool(re.match(r"\s*(typedef|struct|class)\b(?!.*\breturn\b)", text))


def lines_of(function: Function, source: Source, heading: int) -> dict[int, int]:
    """Give each instruction its statement's line: 0 if it has none, and -1 in the prologue."""
    addresses = list(function.instructions)
    lines, line = {}, -1
    for place, address in enumerate(addresses):
        if place > 0 and address in function.rows:
            given = source.start(function.rows[address])
            text = source.lines[function.rows[address]] if given else ""
            is_heading = given == heading and ";" not in source.lines[heading]
            # A loop on one line begins with a jump to its test, and gdb gives all of it one row.
            following = addresses[min(place + 1, len(addresses) - 1)]
            is_whole_loop = LOOP.search(text) and following not in function.rows
            is_jump = PLAIN_JUMP.match(function.instructions[address]) and not LEAVES.search(text)
            if is_jump and not is_whole_loop:
                line = max(line, 0)
            elif is_heading or NO_STATEMENT.fullmatch(source.lines[given]):
                line = 0
            elif given != line:
                line = (
                    0 if "delete" not in text and destroys(function, addresses[place:]) else given
                )
        lines[address] = line
    return lines


def destroys(function: Function, addresses: list[int]) -> bool:
    """Tell whether the first thing that is called in the row that starts here is a destructor."""
    for address in addresses:
        text = function.instructions[address]
        if address != addresses[0] and address in function.rows:
            break
        if CALL.match(text):
            return bool(DESTRUCTOR.search(text))
    return False
