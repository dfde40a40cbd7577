"""Starts `parlour` as a fork of a process that has imported it, which is most of a start's cost.

The fork is a process of its own, which runs Parlour as `python -m` does.
"""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from multiprocessing import connection, forkserver

_context = multiprocessing.get_context("forkserver")
_environment = None
# An exit status can be read only once, and starting a fork looks for every other's.
_reaping = threading.Lock()


@contextmanager
def forking():
    """Only the tests do this, so a benchmark measures a process that began as a user's does."""
    global _environment
    _environment = _as_read_on_import(os.environ)
    _context.set_forkserver_preload(["tests.support.preloaded"])
    forkserver.ensure_running()
    yield
    for left_running in _context.active_children():  # Python would wait for it before exiting.
        left_running.kill()


def can_fork(environment):
    """Not if the interpreter or a library would have started differently in this environment."""
    return _environment == _as_read_on_import(environment)


def _as_read_on_import(environment):
    return {
        name: value for name, value in environment.items() if not name.startswith(("PARLOUR_", "PYTEST_"))
    }


class Fork:
    """As much of `Popen` as the tests use. The three streams are paths."""

    def __init__(self, arguments, environment, directory, stdin, stdout, stderr):
        self.args = arguments
        orders = (arguments, environment, directory, [stdin, stdout, stderr])
        self._process = _context.Process(target=_run, args=orders)
        with _reaping:
            self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        with _reaping:
            return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        connection.wait([self._process.sentinel], timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, environment, directory, streams):
    os.chdir(directory)
    os.environ.clear()
    os.environ.update(environment)
    for number, path in enumerate(streams):
        opened = os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY)
        os.dup2(opened, number)
        os.close(opened)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    sys.argv[1:] = arguments
    runpy.run_module("parlour_server", run_name="__main__", alter_sys=True)
