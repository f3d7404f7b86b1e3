"""Waiting for something that another process or thread will do."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier


def until(condition, what, seconds=20):
    """Gives the condition's first true value."""
    deadline, pause = time.monotonic() + seconds, 0.01
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.2)
    return value


def at_once(work, items):
    """Do the work on every item, in threads that are released together."""
    line = Barrier(len(items))

    def released(item):
        line.wait()
        return work(item)

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(released, items))
