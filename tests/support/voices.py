"""Made-up voices, and a tiny game in which it matters who "I" is."""

import zlib
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from companion.app import json_lines
from companion.core.cues import Cue
from companion.core.game import About, Consequence, Mode, Refusal, Step
from companion.core.hearing import Guess, Hearing, Voiceprint
from companion.core.moves import Expectation, Move, Option, Phrasing, Standing
from companion.session.messages import Said
from tests.support.dialogue import Dialogue, templates_only

PLAYERS = ("Mara", "Tom", "Priya")


def _direction(name):
    vector = np.random.default_rng(zlib.crc32(name.encode())).normal(size=256)
    return vector / np.linalg.norm(vector)


def voice_of(people, take=0, seconds=4.0):
    """Return one utterance's voiceprint. "Mara+Tom" is half-way between two voices, so nobody can say whose it is."""
    vector = sum(map(_direction, people.split("+"))) + 0.15 * _direction(f"{people} {take}")
    return Voiceprint(tuple((vector / np.linalg.norm(vector)).tolist()), seconds)


def hearing_of(text, voice):
    return Hearing(Guess(text, -0.1), voiced=2.0, voice=voice)


class Voiced(Dialogue):
    """A dialogue that can be spoken to in made-up voices."""

    def __init__(self, game=None, players=PLAYERS, **setup):
        super().__init__(game or Parlour(), players=players, language=templates_only(), **setup)
        self._takes = count(1)

    def speak(self, person, text, **said):
        """Say something in a person's voice, to the companion. Return the answer."""
        hearing = hearing_of(text, voice_of(person, next(self._takes)))
        answer = self.session.hear(Said(hearing, **{"addressed": True} | said))
        self.last = json_lines.report(self.session, answer)
        return answer

    def introduced(self, *players):
        for player in players or self.session.seats:
            assert self.speak(player, f"this is {player} speaking").accepted
        return self

    def taken_for(self, person):
        return self.session.speakers.voices.identify(voice_of(person), self.session.present).player

    @property
    def known(self):
        return [player for player in self.session.present if self.session.speakers.voices.knows(player)]


@dataclass(frozen=True)
class Evening:
    players: tuple[str, ...]
    to_introduce: tuple[str, ...]
    deeds: tuple[str, ...] = ()
    unclaimed: bool = False


class Parlour:
    """Each player may be asked for a character. Anybody may help, though not twice running, or knock, or leave."""

    id = "parlour"
    state_type = Evening
    lists = ()
    about = About("Parlour", Phrasing("parlour"), "", "", 1, {"any": Mode(Phrasing("any"), ("Mara",), 5)}, "")

    def __init__(self, introductions=False):
        self._introductions = introductions

    def start(self, setup, chance):
        return Step(Evening(setup.players, setup.players if self._introductions else ()), (Cue("begin", "Dusk."),))

    def expect(self, state):
        options = [
            Option(Move("help"), Phrasing("I will lend a hand", ("{seat} lends a hand",))),
            Option(Move("knock"), Phrasing("knock twice"), Standing.ALWAYS),
            Option(Move("leave"), Phrasing("I walk out"), Standing.ALWAYS, examples=("I walk out",)),
            Option(Move("pray"), Phrasing("I say a prayer"), Standing.ALWAYS, confirm=True),
            Option(Move("shout"), Phrasing("I shout aloud"), Standing.ALWAYS),
            Option(Move("mine"), Phrasing("what have I done"), Standing.ALWAYS, query=True),
            Option(Move("plot", seat="Mara"), Phrasing("hatch the plot"), Standing.ALWAYS),
        ]
        if state.to_introduce:
            options.append(Option(Move("character"), Phrasing("a retired soprano", ("{seat} is a soprano",))))
        if state.unclaimed:
            options.append(Option(Move("who"), Phrasing("me {seat}"), claims="seat"))
        return Expectation(tuple(options), (Cue("prompt", "Well?"),), asked=state.to_introduce[:1])

    def apply(self, state, move, chance):
        who, intent = move.slots.get("seat") or move.speaker, "help" if move.intent == "who" else move.intent
        if intent == "character":
            return Step(replace(state, to_introduce=state.to_introduce[1:]), (Cue("met", "Welcome."),))
        if intent == "shout":
            raise Refusal((Cue("rather", "Whisper instead?"),), suggest=Move("whisper"), asks=True)
        if intent == "help" and who is None:
            return Step(replace(state, unclaimed=True), (Cue("who", "Who?"),))
        deed = "knock" if intent == "knock" else f"{who} {intent}"
        if intent == "help" and state.deeds[-1:] == (deed,):
            raise Refusal((Cue("again", "Not twice."),))
        cues = (Cue("done", f"{deed}.", to=move.seat or "table"),)
        final = Consequence(f"let {who} leave", final=True) if intent == "leave" else None
        return Step(replace(state, deeds=(*state.deeds, deed), unclaimed=False), cues, consequence=final)

    def answer(self, state, query):
        return (Cue("mine", f"{query.speaker}: {sum(deed.startswith(str(query.speaker)) for deed in state.deeds)}."),)

    def view(self, state, seat):
        return {"deeds": list(state.deeds)}

    def boards(self, state, seat):
        return ()

    def ending(self, state):
        return None

    def met(self, state):
        return ()

    def wordings(self):
        return ()
