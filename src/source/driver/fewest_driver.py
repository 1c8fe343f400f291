"""Calls a function as Programmers or LeetCode would, and prints what it returns.

It is run with the program's path. A warm runner instead calls `prepare` once, to save each case the
imports, and then `call` on each.
"""

from __future__ import annotations

import io
import json
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FunctionType, ModuleType
    from typing import Any

    Json = Any
else:
    FunctionType, ModuleType = type(lambda: 0), type(sys)

CALL = json.loads("CALL")
# LeetCode imports these, and all that is in them. A later one's names hide an earlier one's.
MODULES = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math"),
    *("random", "statistics", "itertools", "functools", "operator", "sys", "json"),
)
# These take long to import, so they wait for a program that has one of their names.
SLOW_MODULES = {
    "datetime": {"datetime", "date", "timedelta", "time"},
    "statistics": {"statistics", "mean", "fmean", "median", "median_low", "median_high", "mode"},
    "random": {
        "random",
        "randint",
        "randrange",
        "choice",
        "choices",
        "sample",
        "shuffle",
        "uniform",
    },
}
# LeetCode has this package too, and this machine may not.
SORTED = "sortedcontainers"
SORTED_CONTAINERS = {SORTED, "SortedDict", "SortedKeyList", "SortedList", "SortedSet"}
LEETCODE_RECURSION_LIMIT = 550_000
PREPARED: dict[str, Any] = {}


class ListNode:
    """A node of a linked list."""

    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:  # noqa: A002
        """Take LeetCode's parameters."""
        self.val, self.next = val, next


class TreeNode:
    """A node of a binary tree."""

    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        """Take LeetCode's parameters."""
        self.val, self.left, self.right = val, left, right


class Nowhere(io.StringIO):
    """Stands in for standard output."""

    def write(self, text: str, /) -> int:
        """Drop the text."""
        return len(text)


def quiet_print(*values: object, **options: Json) -> None:
    """Stand in for `print`, and save the time that it would take."""
    if options.get("file") not in (None, sys.stdout):
        print(*values, **options)


def names_in(code: CodeType) -> set[str]:
    """Return every global, attribute and module that the code names."""
    inner = (names_in(value) for value in code.co_consts if isinstance(value, type(code)))
    return set(code.co_names).union(*inner)


def exported_by(name: str) -> dict[str, object]:
    """Return what `import name` and `from name import *` would give."""
    module = __import__(name)
    public = getattr(module, "__all__", [it for it in vars(module) if not it.startswith("_")])
    return {**{it: getattr(module, it) for it in public}, name: module}


def prepare(code: CodeType) -> dict[str, object]:
    """Return the names that the program finds defined."""
    if PREPARED.get("code") is not code:
        PREPARED.update(code=code, names=supplied(names_in(code)))
    names: dict[str, object] = PREPARED["names"]
    return names


def supplied(used: set[str]) -> dict[str, object]:
    """Return those of these names that the site defines, or that are replaced here."""
    names: dict[str, object] = {"ListNode": ListNode, "TreeNode": TreeNode}
    if CALL["isLeetCode"]:
        for module in MODULES:
            if used & SLOW_MODULES.get(module, used):
                names.update(exported_by(module))
        if used & SORTED_CONTAINERS:
            try:  # noqa: SIM105
                names.update(exported_by(SORTED))
            except ImportError:
                pass
    # The built-in names come last, so `pow` is the one that takes a modulus.
    wanted = {*used, "ListNode", "TreeNode"} - vars(sys.modules["builtins"]).keys()
    return {**{it: names[it] for it in wanted & names.keys()}, "print": quiet_print}


def with_nodes(value: Json, node: Json, depth: int) -> object:
    """Make a list or a tree of each list that is `depth` lists down."""
    if depth > 0:
        return [with_nodes(item, node, depth - 1) for item in value]
    nodes = [None if item is None else node(item) for item in value]
    if nodes and hasattr(nodes[0], "left"):
        parents = [it for it in nodes if it is not None]
        for place, child in enumerate(nodes[1:]):
            setattr(parents[place // 2], "right" if place % 2 else "left", child)
    else:
        for before, after in zip(nodes, nodes[1:]):
            setattr(before, "next", after)  # noqa: B010
    return nodes[0] if nodes else None


def listed(value: Json, most_nodes: int) -> object:
    """Return what JSON can hold of a value that it cannot."""
    if hasattr(value, "val"):
        places, is_tree = [value], hasattr(value, "left")
        for node in places:
            if len(places) > most_nodes:
                raise OverflowError
            if node is not None:
                places += [node.left, node.right] if is_tree else [node.next]
        while places[-1] is None:
            places.pop()
        return [None if node is None else node.val for node in places]
    if hasattr(value, "tolist"):
        return value.tolist()
    # Programmers takes no set, deque or generator for a list.
    if not CALL["isLeetCode"]:
        raise TypeError
    return list(value)


def written(value: Json, most_nodes: int) -> str:
    """Return the answer as JSON, or else as Python shows it."""
    kind = CALL["answer"]
    if kind == "node" and value is None:
        value = []
    # LeetCode writes these as the signature says.
    elif isinstance(value, int) and kind in ("boolean", "number"):
        value = bool(value) if kind == "boolean" else int(value)
    try:
        return json.dumps(
            value,
            ensure_ascii=False,
            separators=(",", ":"),
            default=lambda it: listed(it, most_nodes),
        )
    except OverflowError:
        return "(nodes that never end)"
    except (TypeError, ValueError):
        return f"({type(value).__name__})"


def call(code: CodeType) -> None:
    """Run the program, and then its function on standard input."""
    names = prepare(code)
    if CALL["isLeetCode"]:
        sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)
    text, output, sys.stdout = sys.stdin.read(), sys.stdout, Nowhere()
    module = sys.modules["solution"] = ModuleType("solution")
    scope = vars(module)
    scope.update(names, __builtins__=sys.modules["builtins"])
    FunctionType(code, scope)()

    arguments = [json.loads(line) for line in text.split("\n") if line]
    for place, parameter in enumerate(CALL["parameters"]):
        if parameter["node"]:
            node = scope[parameter["node"]]
            arguments[place] = with_nodes(arguments[place], node, parameter["depth"])
    owner: object = module
    for name in CALL["classes"]:
        owner = getattr(owner, name)()
    answer = getattr(owner, CALL["name"])(*arguments)
    if CALL["answerIn"] is not None:
        answer = arguments[CALL["answerIn"]]
    sys.stdout = output
    output.write(written(answer, 1_000_000 + len(text)) + "\n")


if __name__ == "__main__":
    with open(sys.argv[1], "rb") as file:
        program = compile(file.read(), sys.argv[1], "exec", dont_inherit=True)
    try:
        call(program)
    except Exception as error:  # noqa: BLE001
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != sys.argv[1]:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
