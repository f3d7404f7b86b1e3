"""A thread pool whose threads go on with what their task left for afterwards, once its result is out.

A web server's thread can then send the reply to the text that it has just acknowledged. The connection is back with
the server by then, so a slow provider holds up no webhook, and no second thread has to be woken.
"""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
Task = tuple[Future[Any], Callable[[], Any]]

_this_thread = threading.local()


def leave_for_afterwards(work: Callable[[], None]) -> bool:
    """False if this thread is not such a pool's, or has its work already. The work must not raise."""
    if getattr(_this_thread, "left", True):
        return False
    _this_thread.left = work
    return True


class PoolWithAfterwards(Executor):
    """So many tasks run at once. The thread that rested last is woken first: its memory is still in the cache."""

    def __init__(self, tasks: int) -> None:
        self._room, self._lock = tasks, threading.Lock()
        self._waiting: deque[Task] = deque()
        self._idle: list[SimpleQueue[Task]] = []

    def submit(self, task: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        future: Future[T] = Future()
        with self._lock:
            self._waiting.append((future, partial(task, *arguments, **named)))
            self._hand_out()
        return future

    def _hand_out(self) -> None:
        if self._waiting and self._room:
            inbox = self._idle.pop() if self._idle else self._new_thread()
            self._room -= 1
            inbox.put(self._waiting.popleft())

    def _new_thread(self) -> "SimpleQueue[Task]":
        inbox: SimpleQueue[Task] = SimpleQueue()
        threading.Thread(target=self._serve, args=[inbox], name="web", daemon=True).start()
        return inbox

    def _serve(self, inbox: "SimpleQueue[Task]") -> None:
        while True:
            future, task = inbox.get()
            _this_thread.left = None
            try:
                future.set_result(task())
            except Exception as error:
                future.set_exception(error)
            left, _this_thread.left = _this_thread.left, True
            if not left:
                self._idle.append(inbox)
            with self._lock:
                self._room += 1
                self._hand_out()
            if left:
                left()
                self._idle.append(inbox)
