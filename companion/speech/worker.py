"""Runs jobs that may hang. Unlike a pool's threads, a worker does not keep the program from ending."""

import queue
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future
from functools import partial
from typing import Any, ParamSpec, TypeVar
from weakref import WeakSet

P = ParamSpec("P")
T = TypeVar("T")

_running = threading.local()
_abandoned: WeakSet[Future[Any]] = WeakSet()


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
                _running.future = future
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


def abandon(future: Future[Any]) -> None:
    """Give up a job whose result will never be asked for. One that has begun ends at its next `stop_if_abandoned`."""
    if not future.cancel():
        _abandoned.add(future)


def stop_if_abandoned() -> None:
    """Raise `CancelledError` if this thread is a worker's, and its job has been given up."""
    if getattr(_running, "future", None) in _abandoned:
        raise CancelledError


class _LazyFuture(Future[T]):
    def __init__(self, job: Callable[[], T]) -> None:
        super().__init__()
        self._job = job

    def done(self) -> bool:
        if not super().done():
            self.set_result(self._job())
        return True

    def result(self, timeout: float | None = None) -> T:
        self.done()
        return super().result()


class LazyExecutor(Executor):
    """Runs a job in the thread that first asks after it. It is for recordings, where starting early gains nothing."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return _LazyFuture(partial(fn, *args, **kwargs))
