"""Real processes that are forked from one which has already done their imports, since that is most of their cost."""

import multiprocessing
import os
import runpy
import signal
import sys
import threading

from tests.support.waiting import until

_OURS = ("bot", "nlu", "storage")

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.support.preloaded"])
_one_at_a_time = threading.Lock()  # Starting one process polls all the others, and a status can be read only once.


class Forked:
    """Runs a Python program in a session of its own, and is used as a Popen is.

    A `cold` one keeps only the libraries, and imports Textdesk for itself.
    """

    def __init__(self, command, environment, folder, stdout, stderr, cold):
        for file in (stdout, stderr):
            file.touch()
        arguments = list(map(str, command)), environment, str(folder), str(stdout), str(stderr), cold
        self._process = _context.Process(target=_run, args=arguments)
        with _one_at_a_time:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _one_at_a_time:
            return self._process.exitcode

    def wait(self, seconds=60):
        until(lambda: self.poll() is not None, "a process to end", seconds)
        return self.poll()

    def terminate(self):
        self._process.terminate()

    def kill(self):
        self._process.kill()


def _run(command, environment, folder, stdout, stderr, cold):
    os.setsid()
    os.chdir(folder)
    for number, file in ((1, stdout), (2, stderr)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND), number)
    os.environ.clear()
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if cold:
        for name in [name for name in sys.modules if name.partition(".")[0] in _OURS]:
            del sys.modules[name]
    sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv = command
    runpy.run_path(command[0], run_name="__main__")
