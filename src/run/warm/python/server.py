"""Runs a Python program on case after case, each in a fork of this process.

The program is compiled once and its modules are imported once. A fork has a copy of all that, so
nothing that a case changes can reach the next. The protocol is in ../protocol.rs.

Every module that is imported here is paid for at each start, and again in each fork.
"""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FunctionType, ModuleType
    from typing import Any
else:
    FunctionType, ModuleType = type(lambda: 0), type(sys)
    CodeType = type((lambda: 0).__code__)

CPYTHON = sys.implementation.name == "cpython"
FLUSH_FAILED = 120
FILES = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)
# Importing these starts no thread and opens no file. `random` seeds itself anew in a fork.
HARMLESS_MODULES = {
    *("array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "enum"),
    *("fractions", "functools", "heapq", "itertools", "math", "operator", "queue", "random"),
    *("re", "statistics", "string", "threading", "typing"),
}
# A process that a case started could live on into the next, and `shut_down` destroys no object.
DECLINED_NAMES = {
    *("ProcessPoolExecutor", "__del__", "ctypes", "fork", "forkpty", "multiprocessing", "popen"),
    *("posix_spawn", "posix_spawnp", "pty", "setpgid", "setsid", "subprocess", "system"),
}
# What is under the program on the stack: this module, `serve` and `run_case`.
OWN_FRAMES = 3


def names_in(code: CodeType) -> set[str]:
    """Return every global, attribute and module that the code names."""
    inner = (names_in(value) for value in code.co_consts if isinstance(value, CodeType))
    return {name.partition(".")[0] for name in code.co_names}.union(*inner)


def open_streams(folder: str) -> None:
    """Put the case's files behind descriptors 0, 1 and 2."""
    writing = os.O_WRONLY | os.O_APPEND
    for target, (name, flags) in enumerate(
        [("input", os.O_RDONLY), ("output", writing), ("errors", writing)]
    ):
        opened = os.open(f"{folder}/{name}", flags)
        os.dup2(opened, target)
        os.close(opened)


def hide_own_frames(count: int) -> None:
    """Let the program recurse exactly as deep as it could alone: shrinking finds that edge."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

    def set_deeper_limit(limit: int, /) -> None:
        set_limit(limit + count if 0 < limit < 2**31 - count else limit)

    set_deeper_limit(get_limit())
    sys.setrecursionlimit = set_deeper_limit
    sys.getrecursionlimit = lambda: get_limit() - count


def flush(file: Any) -> bool:  # noqa: ANN401 (a program can put anything in `sys.stdout`)
    """Flush a file if it is open, and return whether all went well."""
    try:
        if file is not None and not getattr(file, "closed", False):
            file.flush()
    except Exception:  # noqa: BLE001
        return False
    return True


def shut_down(status: int) -> None:
    """Do what a program can see of CPython's shutdown. The whole of it costs more than a case."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()  # noqa: SLF001
    atexit._run_exitfuncs()  # noqa: SLF001
    if not flush(sys.stdout):
        status = FLUSH_FAILED
    # The list holds only what the case made: all else is frozen.
    left_open = [thing for thing in gc.get_objects() if isinstance(thing, FILES)]
    for file in (sys.stderr, sys.__stdout__, sys.__stderr__, *left_open):
        flush(file)
    os._exit(status)


def read(path: str) -> bytes:
    """Return a file's bytes."""
    with open(path, "rb", buffering=0) as file:
        return file.readall()


def load_driver(path: str) -> dict[str, Any]:
    """Return the names of the code that calls the program's function."""
    scope: dict[str, Any] = {"__name__": "driver"}
    exec(compile(read(path), path, "exec"), scope)  # noqa: S102
    return scope


def run_case(text: bytes, code: CodeType, driver: dict[str, Any] | None) -> int:
    """Run the program as `__main__`, and return its exit status. The case may have edited it."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=sys.modules["builtins"])
    try:
        edited = read(code.co_filename)
        if edited != text:
            code = compile(edited, code.co_filename, "exec", dont_inherit=True)
        if driver:
            driver["call"](code)
        else:
            # Unlike `exec`, this takes no more of the recursion limit than the program's own frame.
            FunctionType(code, vars(main))()
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:  # noqa: BLE001
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != code.co_filename:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def serve(arguments: list[str]) -> None:
    """Answer requests until they end."""
    *drivers, source, folder = arguments
    path = os.path.abspath(source)
    text = read(path)
    code = compile(text, path, "exec", dont_inherit=True)
    names = names_in(code)
    if names & DECLINED_NAMES:
        os.write(1, b"declined\n")
        return
    requests, replies = os.dup(0), os.dup(1)
    for module in names & HARMLESS_MODULES:
        __import__(module)
    driver = load_driver(drivers[0]) if drivers else None
    if driver:
        driver["prepare"](code)
    sys.argv, sys.path[0] = [source], os.path.dirname(path)
    # The first `sys.stdin` has learned that it cannot seek.
    open_streams(folder)
    sys.stdin = sys.__stdin__ = open(  # type: ignore[misc]  # noqa: SIM115
        0, encoding=sys.stdin.encoding, errors=sys.stdin.errors, newline="\n", closefd=False
    )
    if CPYTHON:
        # A fresh driver has a frame of its own in place of one of these.
        hide_own_frames(OWN_FRAMES - len(drivers))
        # A collection in a fork would otherwise touch, and so copy, every object.
        gc.freeze()
    os.write(replies, b"ready\n")

    while os.read(requests, 1):
        case = os.fork()
        if case == 0:
            os.close(requests)
            os.close(replies)
            open_streams(folder)
            status = run_case(text, code, driver)
            if CPYTHON:
                shut_down(status)
            sys.exit(status)
        _, status, usage = os.wait4(case, 0)
        if os.WIFSIGNALED(status):
            # With no reply, the case is run again in a process that fewest can ask itself.
            return
        microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
        memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        os.write(replies, b"ended %d %d %d\n" % (os.WEXITSTATUS(status), microseconds, memory))


serve(sys.argv[1:])
