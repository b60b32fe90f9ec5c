"""Speech that is not for the game, through the recogniser and the whole session, just after a prompt.

In company it is real read sentences, meetings and synthetic role-players' talk. For a player alone it is spells of a
meeting, as from a television. `benchmarks.attention` has the same question for typed talk, at many more moments.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle

import numpy as np

from benchmarks.corpus import RECORDINGS, clips, table_talk
from benchmarks.report import arguments, heading, row
from benchmarks.speech.scenes import COMMON_SCENES, COMPANY_SCENES, session_at
from benchmarks.virtual_table import Person
from companion.app import engines
from companion.session.messages import Said
from companion.session.session import Session
from companion.speech.audio import HEARING_RATE, Samples, read_audio
from companion.speech.listening.endpointing import Heard, hear_recording

_SPELL = 4 * HEARING_RATE
_SPELL_LEVEL = 0.02
_ALONE_SCENES = ("motive", "ghost", "dread", "draw", "virtual draw", "opening")
_OWN_MOVES = ("My name is Sam", "Turn to seventeen", "I drew the nine of diamonds", "What can I see from here")
"""What the lone player has said before, by which their voice is known."""


def spells(half: str) -> Iterator[Samples]:
    meetings = sorted((RECORDINGS / "meetings").glob("*.flac"))
    for samples in map(read_audio, meetings if half == "all" else meetings[half == "held-out" :: 2]):
        level = np.float32(_SPELL_LEVEL / np.sqrt(np.mean(samples**2)))
        yield from (samples[at : at + _SPELL] * level for at in range(0, len(samples) - _SPELL, _SPELL))


def fate(session: Session, utterances: Iterable[Heard], *, addressed: bool = False) -> str:
    """Return `move`, `reply` or `nothing`. With `addressed`, every word counts."""
    step = session.play.now.number
    answers = [session.hear(Said(heard.hearing, addressed=addressed)) for heard in utterances]
    return "move" if session.play.now.number != step else "reply" if any(one.cues for one in answers) else "nothing"


def report(speech: str, how: str, fates: Counter[str]) -> None:
    row(speech, how, fates.total(), fates["move"], fates["move"] + fates["reply"])


def in_company(recogniser, name: str, recordings: Iterable[Samples]) -> None:
    fates = Counter[str]()
    for samples, scene in zip(recordings, cycle((*COMMON_SCENES, *COMPANY_SCENES * 3))):
        session = session_at(scene)
        fates[fate(session, list(hear_recording(recogniser, lambda session=session: session.focus, samples)))] += 1
    report(name, "in company", fates)


def alone(recogniser, half: str) -> None:
    person, focus = Person(), session_at("ghost", "open").focus
    own = [one for text in _OWN_MOVES for one in hear_recording(recogniser, lambda: focus, person.speech(text))]
    ways = ("alone, when all speech counts, as at 31ff548", "alone, before the player has spoken", "alone")
    fates = {way: Counter[str]() for way in ways}
    for samples, scene in zip(spells(half), cycle(_ALONE_SCENES)):
        trusting, fresh, known = (session_at(scene, "open") for _ in ways)
        heard = list(hear_recording(recogniser, lambda fresh=fresh: fresh.focus, samples))
        known.learn_voice(known.seats[0], [one.hearing.voice for one in own if one.hearing.voice])
        for way, session in zip(ways, (trusting, fresh, known), strict=True):
            fates[way][fate(session, heard, addressed=session is trusting)] += 1
    for way in ways:
        report("a meeting, 4 s", way, fates[way])


def main() -> None:
    args = arguments(__doc__, sentences=200)
    recogniser, person = engines.with_voiceprints(engines.recogniser(args.recognizer)), Person()
    heading(["Speech", "Heard", "Spells or sentences", "Moves", "Any reply"])
    alone(recogniser, args.half)
    in_company(recogniser, "a meeting, 4 s", spells(args.half))
    in_company(recogniser, "read sentences", (clip.samples for clip in clips("reading", args.half)))
    talk = random.Random(0).sample(table_talk(args.half), args.sentences)
    in_company(recogniser, "role-players' talk, synthetic", map(person.speech, talk))


if __name__ == "__main__":
    main()
