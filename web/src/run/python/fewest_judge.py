"""Makes this interpreter look like a judge's process that has just started."""

import atexit
import builtins
import decimal
import gc
import io
import os
import random
import sys
import time
from types import ModuleType

import fewest_threads
from fewest_stack import DEFAULT_LIMIT, LIMIT

# An import compiles its module from source, and a rewind would forget it again.
COMMON_MODULES = (
    *("array", "bisect", "cmath", "collections", "copy", "dataclasses", "datetime", "enum"),
    *("fileinput", "fractions", "functools", "heapq", "itertools", "math", "operator", "pprint"),
    *("queue", "re", "statistics", "string", "struct", "typing"),
)
# These keep objects outside the memory that is rewound, so a program may not import them.
BRIDGES = {"_ctypes", "_pyodide", "_pyodide_core", "asyncio", "js", "pyodide", "pyodide_js"}
FILES = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
WORKING_FOLDER = "/tmp/work"  # noqa: S108
FLUSH_FAILED = 120
DEFAULT_DIGITS = sys.get_int_max_str_digits()


class Clock:
    """The process's time, which here would count from the start of the worker."""

    started = 0.0

    @classmethod
    def process_time(cls) -> float:
        """Stand in for `time.process_time`."""
        return time.perf_counter() - cls.started


def resource_module() -> ModuleType:
    """Return as much of `resource` as a program needs to ask for a larger stack."""
    module = ModuleType("resource")
    vars(module).update(
        RLIMIT_STACK=3,
        RLIMIT_AS=9,
        RLIM_INFINITY=-1,
        getrlimit=lambda _: (-1, -1),
        setrlimit=lambda _, __: None,
    )
    return module


def import_common_modules() -> None:
    """Import them once for all workers: the snapshot holds them."""
    for name in COMMON_MODULES:
        __import__(name)


def install() -> None:
    """Take the interpreter over from Pyodide, which cannot start again after this."""
    sys.meta_path[:] = [it for it in sys.meta_path if "pyodide" not in it.__module__]
    for name in BRIDGES | sys.modules.keys():
        if name.partition(".")[0] in BRIDGES:
            sys.modules[name] = None  # type: ignore[assignment]
    sys.modules["resource"] = resource_module()
    vars(sys).update(
        maxsize=2**63 - 1,
        platform="linux",
        excepthook=sys.__excepthook__,
        getrecursionlimit=LIMIT.get,
        setrecursionlimit=LIMIT.set,
    )
    time.process_time = Clock.process_time
    fewest_threads.install()
    atexit._clear()  # noqa: SLF001
    sys.path[:] = [WORKING_FOLDER, *(it for it in sys.path if it.startswith("/lib/python"))]


def open_stream(descriptor: int, mode: str, errors: str) -> io.TextIOWrapper:
    """Open a standard stream as Python does."""
    file = open(descriptor, mode, io.DEFAULT_BUFFER_SIZE, closefd=False)  # noqa: SIM115
    return io.TextIOWrapper(file, "utf-8", errors, "\n", line_buffering=descriptor == 2)  # noqa: PLR2004


def start_up(name: str, arguments: list[str]) -> ModuleType:
    """Prepare for a run, and return its main module."""
    stdin = open_stream(0, "rb", "surrogateescape")
    stdout = open_stream(1, "wb", "surrogateescape")
    stderr = open_stream(2, "wb", "backslashreplace")
    vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr, argv=[name, *arguments])
    vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
    random.seed(os.urandom(8))
    Clock.started = time.perf_counter()
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=os.path.abspath(name), __builtins__=builtins)
    return main


def flush(file: object) -> bool:
    """Flush a file if it is open, and return whether all went well."""
    try:
        if file is not None and not getattr(file, "closed", False):
            file.flush()  # type: ignore[attr-defined]
    except Exception:  # noqa: BLE001
        return False
    return True


def shut_down(status: int, main: ModuleType, *, has_finalizers: bool) -> int:
    """Do what a program can see of CPython's shutdown, and return the exit status."""
    atexit._run_exitfuncs()  # noqa: SLF001
    if not flush(sys.stdout):
        status = FLUSH_FAILED
    if has_finalizers:
        sys.modules.pop("__main__", None)
        for name, value in list(vars(main).items()):
            if hasattr(type(value), "__del__") and not isinstance(value, io.IOBase):
                vars(main)[name] = value = None  # noqa: PLW2901
    # The list holds only what runs have made: all else is frozen.
    left_open = [thing for thing in gc.get_objects() if type(thing) in FILES]
    for file in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__, *left_open):
        flush(file)
    return status


class Settings:
    """What programs commonly change outside themselves. Putting it back spares a rewind."""

    def note(self) -> None:
        """Note how things are."""
        self.modules = frozenset(sys.modules)
        self.scopes = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
        self.path = list(sys.path)

    def has_local_modules(self) -> bool:
        """Return whether a module has come from the working folder, which each run has anew."""
        imported = (sys.modules[name] for name in sys.modules.keys() - self.modules)
        return any(WORKING_FOLDER in str(getattr(it, "__file__", "")) for it in imported)

    def restore(self) -> None:
        """Put things back."""
        for scope, saved in self.scopes:
            scope.update(saved)
            if len(scope) > len(saved):
                for name in scope.keys() - saved.keys():
                    del scope[name]
        sys.path[:] = self.path
        sys.set_int_max_str_digits(DEFAULT_DIGITS)
        LIMIT.set(DEFAULT_LIMIT)
        decimal.setcontext(decimal.Context())
        fewest_threads.STARTED.clear()
        gc.enable()
