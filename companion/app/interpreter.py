"""Getting the trained interpreter ready while the table hears the opening."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from companion.language.language import Language


@contextmanager
def loading(language: Language, say: Callable[[str], None] | None) -> Iterator[None]:
    """Load the models in the background, and print and `say` why if they will not load."""

    def load() -> None:
        problem = language.problem
        # A model that is there and will not open has printed this for itself.
        if problem and not language.embedder:
            print(problem, file=sys.stderr, flush=True)
        if problem and say:
            say(problem)

    thread = threading.Thread(target=load, name="interpreter")
    thread.start()
    try:
        yield
    finally:
        # onnxruntime aborts the process if Python exits under it.
        thread.join()
