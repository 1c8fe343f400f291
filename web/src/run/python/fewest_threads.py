"""Stands in for threads, which programs start mostly for the sake of a larger stack.

A thread runs to its end when it is started, and a daemon when it is joined. That is one of the
orders in which real threads may run. Threads that wait for each other cannot be run in this way.
"""

import sys
import threading

from fewest_obstacles import give_up, give_up_if_browsers_fault
from fewest_stack import LIMIT, depth
from fewest_trace import print_error

# The threads of this run, each with whether it has begun.
STARTED: dict[threading.Thread, bool] = {}
true_wait = threading.Condition.wait


def run(thread: threading.Thread) -> None:
    """Run a thread, with the whole of the recursion limit to itself."""
    STARTED[thread] = True
    hidden = LIMIT.hidden_frames
    LIMIT.hide(depth())
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:  # noqa: BLE001
        give_up_if_browsers_fault(error)
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        print_error(error)
    LIMIT.hide(hidden)


def start(thread: threading.Thread) -> None:
    """Stand in for `Thread.start`."""
    if thread in STARTED:
        message = "threads can only be started once"
        raise RuntimeError(message)
    # The library's own threads, such as those of a pool, wait for work.
    starter = sys._getframe(1).f_globals["__name__"]  # noqa: SLF001
    if starter != "__main__" or isinstance(thread, threading.Timer):
        give_up("missing", "threading")
    STARTED[thread] = False
    if not thread.daemon:
        run(thread)


def join(thread: threading.Thread, timeout: float | None = None) -> None:  # noqa: ARG001
    """Stand in for `Thread.join`."""
    if STARTED.get(thread) is False:
        run(thread)


def stack_size(size: int = 0, /) -> int:  # noqa: ARG001
    """Stand in for `threading.stack_size`."""
    return 0


def wait(condition: threading.Condition, timeout: float | None = None) -> bool:
    """Stand in for `Condition.wait`, on which queues, events and semaphores are built."""
    if STARTED:
        give_up("missing", "threading")
    return true_wait(condition, timeout)


def install() -> None:
    """Put the stand-ins in place."""
    threading.Thread.start = start  # type: ignore[assignment, method-assign]
    threading.Thread.join = join  # type: ignore[assignment, method-assign]
    threading.Condition.wait = wait  # type: ignore[assignment, method-assign]
    threading.stack_size = stack_size
