"""`--json`: one line out for every line in. docs/interface.md has the format."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from companion.app.recordings import follow_journal
from companion.app.terminal import MOST_LINE, input_lines
from companion.core.cues import Cue
from companion.core.errors import CompanionError
from companion.core.moves import Move
from companion.session.messages import Answer, Said
from companion.session.session import Session
from companion.speech.speaking.cache import empty_narration_cache

if TYPE_CHECKING:
    from companion.speech.recognisers.recogniser import Recogniser

MOST_WAIT = 1_000_000
_FORMS = 'send plain text, or one of {"say": "…"}, {"audio": "clip.wav"} and {"wait": 10}'
_PLAIN_CUE = Cue("", "")
_DIRECTION = ("pause", "sound", "tags", "soundscape", "pace")


def run(session: Session, recogniser: Callable[[], "Recogniser"], *, resumed: bool) -> None:
    recogniser = cache(recogniser)
    print(json.dumps(report(session, session.open(resumed=resumed))), flush=True)
    for line in input_lines():
        records, answer = session.play.now.records, respond(session, line, recogniser)
        answer = replace(
            answer, cues=answer.cues + follow_journal(session.play.game, records, session.play.now.records)
        )
        if answer.erased:
            empty_narration_cache()
        print(json.dumps(report(session, answer)), flush=True)
    session.play.save_timer()


def respond(session: Session, line: str, recogniser: Callable[[], "Recogniser"]) -> Answer:
    # A line is its own push of the button.
    pushed = session.attention.manner == "push"
    if not line.lstrip().startswith("{") or len(line.encode()) >= MOST_LINE:
        return session.hear(Said(line, addressed=pushed))
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return session.complain(f"That line is not valid JSON; {_FORMS}.")
    seat = message.pop("seat", None)
    if not isinstance(seat, str | None) or len(message) != 1:
        return session.complain(f"I cannot use that line; {_FORMS}.")
    seat = seat and _encodable(seat)
    try:
        match message:
            case {"say": str(text)}:
                return session.hear(Said(_encodable(text), seat, pushed))
            case {"audio": str(path)}:
                return _hear(session, Path(_encodable(path)), Said("", seat, pushed), recogniser)
            case {"wait": int(seconds) | float(seconds)} if not isinstance(seconds, bool) and 0 <= seconds <= MOST_WAIT:
                return replace(session.pass_time(seconds), understood=Move("wait", {"seconds": seconds}))
            case {"wait": _}:
                return session.complain(f"A wait is a number of seconds, from 0 to {MOST_WAIT:,}.")
    except CompanionError as error:
        return session.complain(str(error))
    return session.complain(f"I cannot use that line; {_FORMS}.")


def _hear(session: Session, path: Path, nothing: Said, recogniser: Callable[[], "Recogniser"]) -> Answer:
    """The first utterance that is accepted, or else the last that got an answer. Dictation takes them all."""
    from companion.speech.audio import read_audio
    from companion.speech.listening.ear import hear_recording

    samples = read_audio(path)
    answers, dictating = [], session.focus.dictating
    for heard in hear_recording(recogniser(), lambda: session.focus, samples):
        answers.append(session.hear(replace(nothing, words=heard.hearing)))
        if answers[-1].accepted and answers[-1].signal != "chime" and not (dictating and session.focus.dictating):
            break
    if dictating and len(told := [answer for answer in answers if answer.accepted or answer.cues]) > 1:
        cues = tuple(cue for answer in told for cue in answer.cues)
        taken = [answer for answer in told if answer.accepted] or told
        erased = next((answer.erased for answer in told if answer.erased), None)
        said = " ".join(answer.heard or "" for answer in taken)
        return replace(taken[-1], heard=said, cues=erased.left_of(cues) if erased else cues, erased=erased)
    telling = [answer for answer in answers if answer.understood] or [answer for answer in answers if answer.cues]
    return (telling or answers or [session.hear(nothing)])[-1]


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def understood(move: Move | None) -> dict[str, object] | None:
    return {"intent": move.intent, **move.slots} if move else None


def report(session: Session, answer: Answer) -> dict[str, object]:
    moves = [
        {"say" if isinstance(input_, str) else "wait": input_} | ({"seat": seat} if seat else {})
        for input_, seat in session.moves()
    ]
    return {
        "heard": answer.heard,
        "understood": understood(answer.understood),
        "accepted": answer.accepted,
        "cues": [_cue(cue) for cue in answer.cues],
        "moves": moves,
        "state": session.play.game.view(session.shown_state, None),
        "ended": session.ended,
        **({"seat": answer.seat} if answer.seat is not None else {}),
        **({"all": [understood(move) for move in (answer.understood, *answer.later)]} if answer.later else {}),
    }


def _cue(cue: Cue) -> dict[str, object]:
    direction = {key: value for key in _DIRECTION if (value := getattr(cue, key)) != getattr(_PLAIN_CUE, key)}
    return {"id": cue.id, "voice": cue.voice, "to": cue.to, "text": cue.text} | direction
