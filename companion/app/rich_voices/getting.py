"""Downloads and measures the rich voices outside play: after an evening, or for a command that asks for them."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from companion import places
from companion.app import engines
from companion.app.rich_voices import machine
from companion.core.errors import CompanionError
from companion.session.wording import Cues, Wording
from companion.speech.models.manifest import Progress, manifests
from companion.speech.models.store import fetch, installed
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.kokoro import processors
from companion.speech.speaking.roles import KOKORO
from companion.storage.settings import Settings

_RETRY_SECONDS = 7 * 24 * 3600
"""A download that nobody asked for is tried no more often than this, so that a table with no network is not nagged."""


def measure(settings: Settings) -> machine.Measurement:
    """Measure this machine with the recogniser that it plays with, or with none if that cannot be had."""
    try:
        recogniser = engines.recogniser(settings.recognizer, download=False)
    except CompanionError:
        recogniser = None
    return machine.measure(recogniser)


def verdict(measurement: machine.Measurement, settings: Settings) -> str:
    """Return a sentence that says which voices a new game gets, and why."""
    took = f"A second of rich speech takes {measurement.cost(settings.speed):.2f} s here, beside recognition"
    if settings.voices != "auto":
        return f"{took}; you have chosen the {settings.voices} voices."
    if measurement.keeps_ahead(settings.speed):
        return f"{took}, so new games use the rich voices."
    return f"{took}, and the limit is {machine.MOST_COST}, so new games use the quick voices."


def is_rich_by_default(settings: Settings) -> bool:
    """Say whether the rich voices are here and fast enough, going by the last measurement."""
    last = machine.remembered()
    return KOKORO in installed() and last is not None and last.keeps_ahead(settings.speed)


def measure_if_new(settings: Settings) -> None:
    """Measure the machine, if the choice of voices depends on that and it has never been done."""
    if settings.voices == "auto" and KOKORO in installed() and machine.remembered() is None:
        print("Measuring, once, whether this computer is fast enough for the rich voices.", file=sys.stderr)
        try:
            measure(settings)
        except CompanionError as error:
            print(error, file=sys.stderr)


def for_a_command(cast: Cast, settings: Settings) -> None:
    """Give `companion say` or `demo` the voices that a new game would have, downloading them if they were chosen."""
    measure_if_new(settings)
    if settings.voices == "rich" or (settings.voices == "auto" and is_rich_by_default(settings)):
        try:
            if KOKORO not in installed():
                fetch(KOKORO)
            cast.use_rich()
        except CompanionError as error:
            print(error, file=sys.stderr)


def after_play(settings: Settings, announce: Callable[[Cues], None], *, attended: bool) -> None:
    """Download the rich voices for next time if they are wanted, and measure the machine if that is due.

    Unless they were asked for, a download needs somebody at the terminal who could stop it. A failure is only printed.
    """
    try:
        if KOKORO not in installed() and (settings.voices == "rich" or (attended and _may_offer(settings))):
            with suppress(OSError):
                _last_try().touch()
            announce(Wording("cast")("fetching", megabytes=manifests()[KOKORO].megabytes))
            fetch(KOKORO, Progress(bar=settings.output in (None, "both")))
        last = machine.remembered()
        if settings.voices == "auto" and KOKORO in installed() and (last is None or last.is_worth_retaking):
            print("Measuring whether this computer is fast enough for the rich voices.", file=sys.stderr)
            print(verdict(measure(settings), settings), file=sys.stderr)
    except CompanionError as error:
        print(error, file=sys.stderr)
    except KeyboardInterrupt:
        print(f"Skipped; 'companion models download {KOKORO}' carries on from there.", file=sys.stderr)


def _may_offer(settings: Settings) -> bool:
    """Say whether to download the voices unasked. A machine that has been measured has had them, and removed them."""
    if settings.voices != "auto" or settings.output == "reader" or processors() < 2 or machine.remembered():
        return False
    return not _last_try().exists() or abs(time.time() - _last_try().stat().st_mtime) > _RETRY_SECONDS


def _last_try() -> Path:
    return places.models() / f".{KOKORO}.tried"
