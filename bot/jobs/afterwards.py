"""A thread pool whose threads go on with what their task left for afterwards, once its result is out.

A web server's thread can then send the reply to the text that it has just acknowledged. The connection is back with
the server by then, so a slow provider holds up no webhook, and no second thread has to be woken.
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

_this_thread = threading.local()


def leave_for_afterwards(work: Callable[[], None]) -> bool:
    """False if this thread is not such a pool's, or has its work already."""
    if getattr(_this_thread, "left", True):
        return False
    _this_thread.left = work
    return True


class PoolWithAfterwards(ThreadPoolExecutor):
    def __init__(self, tasks: int, afterwards: int) -> None:
        """So many tasks run at once. The caller sees to it that no more than `afterwards` threads are going on."""
        super().__init__(tasks + afterwards)
        self._room = threading.Semaphore(tasks)

    def submit(self, task: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        future: Future[T] = Future()

        def run() -> None:
            _this_thread.left = None
            try:
                with self._room:
                    future.set_result(task(*arguments, **named))
            except Exception as error:
                future.set_exception(error)
            left, _this_thread.left = _this_thread.left, True
            if left:
                left()

        super().submit(run)
        return future
