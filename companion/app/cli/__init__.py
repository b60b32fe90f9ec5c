"""The command line. Each command's module is imported only when it is run, so that starting is quick."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from companion.app.cli.parser import build_parser
from companion.core.errors import CompanionError, UsageError


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status: 0 for done, 1 for failed and 2 for wrong usage."""
    _prepare_process()
    module = None
    try:
        args = build_parser().parse_args(argv)
        module, function = args.run.split(".")
        return getattr(import_module(f"{__name__}.{module}"), function)(args) or 0
    except KeyboardInterrupt:
        with suppress(OSError):
            print("\nStopped. Any game is saved.", file=sys.stderr)
        # Ctrl-C is an ordinary way to leave a game, but it leaves any other command unfinished.
        return 0 if module == "play" else 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except CompanionError as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except Exception as error:
        if os.environ.get("COMPANION_DEBUG"):
            raise
        print(f"Something unexpected went wrong ({error!r}); set COMPANION_DEBUG=1 to see where.", file=sys.stderr)
        return 1


def _prepare_process() -> None:
    # Nothing here gains from more BLAS threads, and idle ones spin on the cores that the audio needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a pipe or a file in a code page, which lacks the suits and many names.
            recode = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if recode else None, errors="replace")
    # A closed terminal or a shutdown ends things as tidily as Ctrl-C does.
    for name in ("SIGHUP", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
