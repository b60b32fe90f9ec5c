"""Runs jobs that may hang. Unlike a pool's threads, a worker does not keep the program from ending."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class GaveWayError(Exception):
    """A job was dropped at its caller's wish."""


class Worker(Executor):
    def __init__(self) -> None:
        self._jobs: queue.SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put((future, partial(fn, *args, **kwargs)))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop after the queued jobs, waiting for at most 15 seconds."""
        self._jobs.put(None)
        self._thread.join(15 if wait else 0)

    def _work(self) -> None:
        for future, job in iter(self._jobs.get, None):
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)


def within(seconds: float, job: Callable[[], T]) -> T:
    """Return the job's result, or raise `TimeoutError` and leave the job running."""
    worker = Worker()
    try:
        return worker.submit(job).result(seconds)
    finally:
        worker.shutdown(wait=False)


class InlineExecutor(Executor):
    """Runs each job at once, in the caller's thread. It is for recordings, where another thread gains nothing."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future
