"""The voices in which whole games are played have to pass for different people, or those games would show nothing."""

import pytest

from benchmarks.virtual_table import VOICES, Person, Voice
from companion.app import engines
from companion.kit.voices import Voices
from companion.speech.speaking.cast import Cast

INTRODUCTION = "My character is a doctor, who came here by the night train"
MOVES = ("I lay a card face down", "We should go to the library", "Did you die in this house")


@pytest.mark.long
def test_each_is_known_by_voice_and_none_is_the_companion():
    cast, voices = Cast(), Voices()
    people = {name: Person(voice, cast) for name, voice in VOICES.items()}
    for name, person in people.items():
        voices.learn(name, engines.voiceprint(person.speech(INTRODUCTION)))

    def taken_for(samples):
        return voices.identify(engines.voiceprint(samples), people).player

    for name, person in people.items():
        assert voices.too_alike(name) is None
        assert [taken_for(person.speech(move)) for move in MOVES] == [name] * len(MOVES)
    for role in ("mc", "rules"):
        unchanged = Person(Voice(cast.roles[role].model, formants=0, pitch=0), cast)
        assert taken_for(unchanged.speech(INTRODUCTION)) is None
