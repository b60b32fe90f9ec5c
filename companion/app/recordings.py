"""Keeps the sound of dictation, for a player who has agreed to it. A recording lasts as long as its sentence."""

import itertools
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from companion import places
from companion.core.errors import CompanionError
from companion.core.game import Journal
from companion.session.wording import Cues, Wording
from companion.speech.audio import HEARING_RATE, Samples, write_audio

_INDEX = TypeAdapter(dict[int, str])
"""Each set of recordings has an index file, which gives the sentence of each recording by its number."""


def keep_recording(name: str, samples: Samples, sentence: str = "") -> str | None:
    """Save one recording in the set called `name`. Return a sentence about what went wrong, if anything did."""
    try:
        _folder().mkdir(0o700, parents=True, exist_ok=True)
        number = next(number for number in itertools.count(1) if not _recording(name, number).exists())
        # The index goes first, so that there is never a recording that cannot be found to be deleted.
        _write_index(name, {**{n: text for n, text in _index(name).items() if n != number}, number: sentence})
        write_audio(_recording(name, number), samples, HEARING_RATE)
    except (OSError, CompanionError):
        return Wording("room")("recording-not-kept", folder=_folder())[0].text
    return None


def follow_journal(game: object, before: Mapping[str, str], after: Mapping[str, str]) -> Cues:
    """Delete the recordings of sentences that a move took out of the game's journal, given its records.

    Return cues only if one could not be deleted.
    """
    if before is after or not isinstance(game, Journal):
        return ()
    problem: Cues = ()
    for name, old, new in game.revisions(before, after):
        index = _index(name)
        number = next((number for number in reversed(index) if index[number] == old), None)
        if number is None:
            continue
        if new is None:
            try:
                _recording(name, number).unlink(missing_ok=True)
            except OSError:
                problem = Wording("room")("recording-not-deleted", file=_recording(name, number))
            del index[number]
        else:
            index[number] = new
        with suppress(OSError):
            _write_index(name, index)
    return problem


def recordings_of(name: str) -> list[Path]:
    """Return the files of the set called `name`: the recordings that its index names, and the index."""
    files = (*(_recording(name, number) for number in _index(name)), _file(name, ".json"))
    return [file for file in files if file.exists()]


def _folder() -> Path:
    return places.home() / "recordings"


def _file(name: str, ending: str) -> Path:
    return _folder() / (re.sub(r"[^\w-]+", "-", name)[:100] + ending)


def _recording(name: str, number: int) -> Path:
    return _file(name, f"-{number}.flac")


def _index(name: str) -> dict[int, str]:
    try:
        return _INDEX.validate_json(_file(name, ".json").read_bytes())
    except (OSError, ValidationError):
        return {}


def _write_index(name: str, index: dict[int, str]) -> None:
    if not index:
        _file(name, ".json").unlink()
        return
    draft = _file(name, ".new")
    draft.write_bytes(_INDEX.dump_json(index, indent=1))
    draft.replace(_file(name, ".json"))
