"""`--json`: prints one line for every line of input. docs/interface.md has the format."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from companion.app.endings import WayOn
from companion.app.menu.navigation import Navigator, Opening
from companion.app.recordings import follow_journal
from companion.app.terminal import MOST_LINE, input_lines
from companion.core.cues import Cue
from companion.core.errors import CompanionError
from companion.core.hearing import Hearing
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


def run(opening: Opening, navigator: Navigator, recogniser: Callable[[], "Recogniser"]) -> None:
    stream = Stream(opening, navigator, cache(recogniser))
    print(json.dumps(stream.first), flush=True)
    for line in input_lines():
        print(json.dumps(stream.answer(line)), flush=True)
    stream.session.play.save_timer()


class Stream:
    """It gives one answer to each line. That to a line which leaves a game or the menu also opens what comes next."""

    def __init__(self, opening: Opening, navigator: Navigator, recogniser: Callable[[], "Recogniser"]) -> None:
        self.session, self._way_on = opening.session, WayOn()
        self._navigator, self._recogniser = navigator, recogniser
        self.first = self._report(self.session.open(resumed=opening.resumed))

    def answer(self, line: str) -> dict[str, object]:
        session = self.session
        records = session.play.now.records
        answer = respond(session, line, self._recogniser)
        problem = follow_journal(session.play.game, records, session.play.now.records)
        answer = replace(answer, cues=answer.cues + problem)
        if answer.erased:
            empty_narration_cache()
        if answer.to_menu or (session.ended and not session.seats):
            opening = self._navigator.after(session)
            self.session, self._way_on = opening.session, WayOn()
            cues = answer.cues + opening.preface + self.session.open(resumed=opening.resumed).cues
            answer = replace(answer, cues=cues, accepted=answer.accepted and not opening.failed)
        return self._report(answer)

    def _report(self, answer: Answer) -> dict[str, object]:
        game = {"game": self.session.play.game.id} if self.session.has_menu else {}
        return report(self.session, self._way_on.added_to(answer, self.session)) | game


def respond(session: Session, line: str, recogniser: Callable[[], "Recogniser"]) -> Answer:
    """Return the answer to one line of input, whatever it holds."""
    # In the push manner, sending a line counts as pressing the button.
    pushed = session.attention.manner == "push"
    if not line.lstrip().startswith("{") or len(line.encode()) >= MOST_LINE:
        return session.hear(Said(line, addressed=pushed))
    try:
        message = json.loads(line)
    except (ValueError, RecursionError):
        return session.complain(f"That line is not valid JSON; {_FORMS}.")
    return replace(_respond_to(session, message, pushed, recogniser), recorded="audio" in message)


def _respond_to(
    session: Session, message: dict[str, object], pushed: bool, recogniser: Callable[[], "Recogniser"]
) -> Answer:
    """Return the answer to a line that is a JSON object."""
    seat, player = message.pop("seat", None), message.pop("player", None)
    if not isinstance(seat, str | None) or len(message) != 1:
        return session.complain(f"I cannot use that line; {_FORMS}.")
    if not isinstance(player, str | None):
        return session.complain("A player is given by name, as a string.")
    if player is not None and (seat is not None or "wait" in message):
        return session.complain("A player goes with what is said aloud, and not with a seat or a wait.")
    blank = Said("", seat and _encodable(seat), pushed, player=player and _encodable(player))
    try:
        match message:
            case {"say": str(text)}:
                return session.hear(replace(blank, words=_encodable(text)))
            case {"audio": str(path)}:
                return _hear(session, Path(_encodable(path)), blank, recogniser)
            case {"wait": int(seconds) | float(seconds)} if not isinstance(seconds, bool) and 0 <= seconds <= MOST_WAIT:
                return replace(session.pass_time(seconds), understood=Move("wait", {"seconds": seconds}))
            case {"wait": _}:
                return session.complain(f"A wait is a number of seconds, from 0 to {MOST_WAIT:,}.")
    except CompanionError as error:
        return session.complain(str(error))
    return session.complain(f"I cannot use that line; {_FORMS}.")


def _hear(session: Session, path: Path, blank: Said, recogniser: Callable[[], "Recogniser"]) -> Answer:
    """Return the answer to a recording, with the player whose voice it is.

    `blank` has no words, and says who is speaking. If it names a player, every utterance is a sample of their voice.
    """
    from companion.app.engines import voiceprint
    from companion.speech.audio import read_audio
    from companion.speech.listening.endpointing import hear_recording

    samples = read_audio(path)
    hearings = [heard.hearing for heard in hear_recording(recogniser(), lambda: session.focus, samples)]
    voices = [hearing.voice for hearing in hearings if hearing.voice]
    if not voices and (voice := voiceprint(samples)):
        # The endpointer drops what is too short or too faint to be a word, and that may still be a voice.
        voices = [voice]
    news = session.learn_voice(blank.player, voices) if blank.player else ()
    whole = None if blank.player is not None else session.speakers.voices.whose(voices, session.present)
    answer = _answer_among(session, hearings, blank)
    player = answer.player if answer.understood or blank.player else None
    return replace(answer, cues=news + answer.cues, player=player or whole)


def _answer_among(session: Session, hearings: list[Hearing], blank: Said) -> Answer:
    """Return the answer to the first utterance that is accepted, or else the last that got one. Dictation takes all."""
    answers, dictating = [], session.focus.dictating
    for hearing in hearings:
        answers.append(session.hear(replace(blank, words=hearing)))
        if answers[-1].accepted and answers[-1].signal != "chime" and not (dictating and session.focus.dictating):
            break
    if dictating and len(answered := [answer for answer in answers if answer.accepted or answer.cues]) > 1:
        return _joined(answered)
    best = [answer for answer in answers if answer.understood] or [answer for answer in answers if answer.cues]
    return (best or answers or [session.hear(blank)])[-1]


def _joined(answers: list[Answer]) -> Answer:
    """Return one answer for several utterances of dictation, without anything that an X card among them struck."""
    cues = tuple(cue for answer in answers for cue in answer.cues)
    accepted = [answer for answer in answers if answer.accepted] or answers
    erased = next((answer.erased for answer in answers if answer.erased), None)
    heard = " ".join(answer.heard or "" for answer in accepted)
    return replace(accepted[-1], heard=heard, cues=erased.left_of(cues) if erased else cues, erased=erased)


def _encodable(text: str) -> str:
    """Replace the lone surrogates that JSON allows and UTF-8 does not."""
    return text.encode(errors="replace").decode()


def understood(move: Move | None) -> dict[str, object] | None:
    """Return a move as JSON."""
    return {"intent": move.intent, **move.slots} if move else None


def report(session: Session, answer: Answer) -> dict[str, object]:
    """Return the JSON line for an answer."""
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
        **({"player": answer.player} if answer.recorded else {}),
        **({"all": [understood(move) for move in (answer.understood, *answer.later)]} if answer.later else {}),
    }


def _cue(cue: Cue) -> dict[str, object]:
    """Return a cue as JSON, with only the direction that differs from the default."""
    direction = {key: value for key in _DIRECTION if (value := getattr(cue, key)) != getattr(_PLAIN_CUE, key)}
    return {"id": cue.id, "voice": cue.voice, "to": cue.to, "text": cue.text} | direction
