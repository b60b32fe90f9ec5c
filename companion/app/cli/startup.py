"""Starts live play: the voice, the page and the keyboard, as far as this machine and this run have them."""

import sys
import threading
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial, wraps
from typing import TYPE_CHECKING

from companion.app.cli.flags import with_flags
from companion.app.inputs import Inputs
from companion.app.table import keyboard
from companion.app.table.loop import Table
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.language.language import Language
from companion.session.wording import Wording
from companion.storage.settings import Settings

if TYPE_CHECKING:
    from companion.app.table.voice import Voice


def with_errors_aloud(command: Callable[[Namespace], None]) -> Callable[[Namespace], None]:
    """Make a command speak the error that ends it, since a listener may have no sight of the terminal."""

    @wraps(command)
    def run(args: Namespace) -> None:
        try:
            command(args)
        except BrokenPipeError:
            raise
        except Exception as error:
            if not (args.typed or args.json):
                from companion.app.cli.say import speak_if_possible

                speak_if_possible("problem" if isinstance(error, CompanionError) else "unexpected", problem=error)
            raise

    return run


@contextmanager
def open_table(args: Namespace, user_data: UserData) -> Iterator[Table]:
    """Open the devices that the flags ask for, yield a table that uses them, and close them afterwards."""
    inputs, settings, page = Inputs(), with_flags(args, user_data.settings.now), None
    with ExitStack() as stack:
        if args.table or args.phones:
            from companion.app.page.server import PageServer

            page = stack.enter_context(closing(PageServer(inputs.put, phones=args.phones, port=args.port)))
            print(*page.addresses, sep="\n", file=sys.stderr, flush=True)
        voice = None if args.typed else _open_voice(settings, inputs, stack)
        user_data.spoken = voice is not None
        if voice:
            if user_data.recovery_notice:
                voice.narrator.say(Wording("room")("problem", problem=user_data.recovery_notice))
            voice.prepare(settings)
            from companion.app.rich_voices.getting import measure_if_new

            measure_if_new(settings)
        # Lines from a pipe may never need the models, and nobody is waiting on them.
        if voice or page or (sys.stdin and sys.stdin.isatty()):
            stack.enter_context(loading_interpreter(user_data.language, voice.explain if voice else None))
        table = stack.enter_context(closing(Table(inputs, voice, page, getattr(args, "output", None))))
        with keyboard.reading(inputs.put):
            yield table
        if voice:
            voice.finish()
    if voice:
        _after_play(with_flags(args, user_data.settings.now).model_copy(update={"voices": voice.table_cast.wanted}))


def _after_play(settings: Settings) -> None:
    """See to the rich voices, now that the microphone and the page are closed and nobody is waiting."""
    from companion.app.cli.say import announce
    from companion.app.rich_voices.getting import after_play

    after_play(settings, partial(announce, settings), attended=bool(sys.stdin and sys.stdin.isatty()))


def _open_voice(settings: Settings, inputs: Inputs, stack: ExitStack) -> "Voice | None":
    """Return the voice, or say why there is no loudspeaker and return None."""
    from companion.app.table.voice import Voice
    from companion.speech.devices.streams import DeviceError

    try:
        return stack.enter_context(closing(Voice(settings, inputs.put)))
    except DeviceError as error:
        print(f"{error} Carrying on typed: type what you would say.", file=sys.stderr)
        return None


@contextmanager
def loading_interpreter(language: Language, say: Callable[[str], None] | None) -> Iterator[None]:
    """Load the trained interpreter while the table hears the opening. Print and `say` why if it will not load."""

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
