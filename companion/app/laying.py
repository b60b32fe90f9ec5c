"""Laying the table: the voice, the page and the keyboard, as far as this machine and this run have them."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import wraps
from typing import TYPE_CHECKING

from companion.app import interpreter, keyboard
from companion.app.flags import chosen
from companion.app.household import Household
from companion.app.inputs import Inputs
from companion.app.table import Table
from companion.core.errors import CompanionError
from companion.session.wording import Wording
from companion.storage.settings import Settings

if TYPE_CHECKING:
    from companion.app.voice import Voice


def with_errors_aloud(command: Callable[[Namespace], None]) -> Callable[[Namespace], None]:
    """Somebody who is listening may have no sight of the terminal."""

    @wraps(command)
    def run(args: Namespace) -> None:
        try:
            command(args)
        except BrokenPipeError:
            raise
        except Exception as error:
            if not (args.typed or args.json):
                from companion.app.say import speak_if_possible

                speak_if_possible("problem" if isinstance(error, CompanionError) else "unexpected", problem=error)
            raise

    return run


@contextmanager
def laid_table(args: Namespace, household: Household) -> Iterator[Table]:
    inputs, settings, page = Inputs(), chosen(args, household.settings.now), None
    with ExitStack() as stack:
        if args.table or args.phones:
            from companion.app.page.page import Page

            page = stack.enter_context(closing(Page(inputs.put, phones=args.phones, port=args.port)))
            print(*page.addresses, sep="\n", file=sys.stderr, flush=True)
        voice = None if args.typed else _voice(settings, inputs, stack)
        household.spoken = voice is not None
        if voice:
            voice.narrator.say(Wording("room")("problem", problem=household.news) if household.news else ())
            voice.prepare(settings)
        # Lines from a pipe may never need the models, and nobody is waiting on them.
        if voice or page or (sys.stdin and sys.stdin.isatty()):
            stack.enter_context(interpreter.loading(household.language, voice.explain if voice else None))
        table = stack.enter_context(closing(Table(inputs, voice, page, getattr(args, "output", None))))
        with keyboard.reading(inputs.put):
            yield table
        if voice:
            voice.finish()


def _voice(settings: Settings, inputs: Inputs, stack: ExitStack) -> "Voice | None":
    from companion.app.voice import Voice
    from companion.speech.devices import DeviceError

    try:
        return stack.enter_context(closing(Voice(settings, inputs.put)))
    except DeviceError as error:
        print(f"{error} Carrying on typed: type what you would say.", file=sys.stderr)
        return None
