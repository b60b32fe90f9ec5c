"""Measures whether this machine can render the rich voices ahead of the listener, and remembers the answer."""

import platform
import time
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from companion import places
from companion.core.errors import CompanionError
from companion.kit.safe_writing import drafted
from companion.speech.audio import HEARING_RATE, resampled
from companion.speech.recognisers.recogniser import Recogniser
from companion.speech.sound import RATE
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.kokoro import processors, threads
from companion.speech.speaking.roles import KOKORO_FASTEST, rich_cast

MOST_COST = 0.85
"""The rich voices are the default if a second of speech takes no longer than this to render and to recognise."""
_SENTENCE = "The lamp has gone out again, and something is dripping in the next room."
_TRIES = 3
_IDLE_SHARE = 0.7
"""A measurement that got less than this share of two threads' time was taken on a busy machine.

More threads than that are never all at work, even on an idle one.
"""
_RETRY_SECONDS = 7 * 24 * 3600


class Measurement(BaseModel):
    rendering: float
    """The seconds that a second of speech takes to render."""
    recognition: float
    """The seconds that a second of speech takes to recognise."""
    doubtful: bool
    """The machine was busy with something else, or has since fallen behind in play."""
    machine: str
    when: float

    def cost(self, speed: float = 1.0) -> float:
        """Return the seconds that a second of narration takes if the table talks throughout, and is heard first."""
        stretch = rich_cast().roles["mc"].role.own_speed(speed) / KOKORO_FASTEST
        return self.rendering * max(1.0, stretch) + self.recognition

    def keeps_ahead(self, speed: float = 1.0) -> bool:
        return self.cost(speed) <= MOST_COST

    @property
    def is_worth_retaking(self) -> bool:
        """Whether it is a failure that another try might overturn. A pass stands until play proves it wrong."""
        return not self.keeps_ahead() and (self.doubtful or abs(time.time() - self.when) > _RETRY_SECONDS)


def remembered() -> Measurement | None:
    """Return the last measurement, unless it was of another machine or cannot be read."""
    try:
        found = Measurement.model_validate_json(_file().read_bytes())
    except (OSError, ValidationError):
        return None
    return found if found.machine == _machine() else None


def measure(recogniser: Recogniser | None) -> Measurement:
    """Time the rich voices and the recogniser, and remember it. Raises `CompanionError` if the voices do not work.

    The best of a few tries counts, since other programs can only make it look worse.
    """
    cast, tries = Cast(), list[Measurement]()
    cast.use_rich()
    cast.complain = _raise
    while len(tries) < _TRIES and not any(one.keeps_ahead() for one in tries):
        tries.append(_one_try(cast, recogniser))
    best = min(tries, key=Measurement.cost)
    _remember(best)
    return best


def note_too_slow() -> None:
    """Keep to the quick voices until the machine has been measured again."""
    if last := remembered():
        _remember(last.model_copy(update={"rendering": max(last.rendering, 1.0), "doubtful": True}))


def _raise(problem: str) -> None:
    """Stop a measurement whose voice has failed, since it would go on to time Piper."""
    raise CompanionError(problem)


def _one_try(cast: Cast, recogniser: Recogniser | None) -> Measurement:
    began, used = time.perf_counter(), time.process_time()
    speech = cast.render(_SENTENCE, next(iter(rich_cast().offered)), keep=False)
    rendered, used = time.perf_counter(), time.process_time() - used
    if recogniser:
        recogniser.hear(resampled(speech, RATE, HEARING_RATE), None)
    seconds = len(speech) / RATE
    return Measurement(
        rendering=(rendered - began) / seconds,
        recognition=(time.perf_counter() - rendered) / seconds,
        doubtful=used < _IDLE_SHARE * min(2, threads()) * (rendered - began),
        machine=_machine(),
        when=time.time(),
    )


def _remember(measurement: Measurement) -> None:
    with suppress(OSError), drafted(_file()) as draft:
        draft.write_text(measurement.model_dump_json(), "utf-8")


def _file() -> Path:
    return places.models() / "kokoro-speed.json"


def _machine() -> str:
    return f"{platform.system()} {platform.machine()}, {processors()} processors"
