"""Learning and naming voices, on made-up voiceprints with about the spread of real ones."""

import json

import numpy as np
import pytest

from companion.core.hearing import Voiceprint
from companion.kit.voices import Identity, Voices

PLAYERS = ("Ada", "Ben", "Cy")


@pytest.fixture
def say():
    """Return a function that gives a new voiceprint of a person, or of a point between several."""
    rng, people = np.random.default_rng(0), {}

    def direction():
        return rng.normal(size=256) / 16

    shared = direction()

    def say(names, seconds=2.0):
        own = np.mean([people.setdefault(name, direction()) for name in names.split()], axis=0)
        vector = 0.8 * shared + 0.45 * own + np.sqrt(0.12 + 0.12 / seconds) * direction()
        return Voiceprint(tuple((vector / np.linalg.norm(vector)).tolist()), seconds)

    return say


def taught(say, players=PLAYERS, sentences=3):
    voices = Voices()
    for player in players * sentences:
        voices.learn(player, say(player))
    return voices


@pytest.mark.parametrize("sentences", [1, 3])
def test_each_player_is_named_and_a_visitor_is_not(say, sentences):
    voices = taught(say, sentences=sentences)
    assert tuple(voices.identify(say(player), PLAYERS).player for player in PLAYERS) == PLAYERS
    assert voices.identify(say("visitor"), PLAYERS) == Identity(stranger=True)


def test_one_player_alone_is_told_from_a_television(say):
    voices = taught(say, ("Ada",))
    assert voices.identify(say("Ada"), ["Ada"]).player == "Ada"
    assert voices.identify(say("television"), ["Ada"]).stranger


def test_a_player_who_is_not_learnt_is_neither_misnamed_nor_a_stranger(say):
    voices = taught(say, PLAYERS[:2])
    assert voices.identify(say("Cy"), PLAYERS) == Identity(likeliest=("Cy",))
    assert voices.identify(say("Ada"), PLAYERS).player == "Ada"
    assert Voices().identify(say("Ada"), PLAYERS) == Identity(likeliest=PLAYERS)
    assert voices.identify(say("Ada"), []) == Identity()


def test_somebody_who_has_left_the_table_is_not_named(say):
    voices = taught(say)
    assert voices.identify(say("Cy"), PLAYERS).player == "Cy"
    assert voices.identify(say("Cy"), PLAYERS[:2]).stranger


def test_two_voices_that_are_alike_are_noticed_and_neither_is_named(say):
    voices, twin = taught(say, sentences=10), "Ada's twin"
    for _ in range(10):
        voices.learn(twin, say("Ada"))
    assert [voices.too_alike(player) for player in (twin, *PLAYERS, "nobody")] == ["Ada", twin, None, None, None]
    found = voices.identify(say("Ada", 0.6), (*PLAYERS, twin))
    assert (found.player, set(found.likeliest)) == (None, {"Ada", twin})


def test_one_word_is_too_little_to_learn_from_or_to_turn_away(say):
    voices = Voices()
    voices.learn("Ada", say("Ada", 0.4))
    assert not voices.knows("Ada")
    assert not taught(say).identify(say("visitor", 0.2), PLAYERS).stranger


@pytest.mark.parametrize("intruder", ["Ben", "visitor"])
def test_sentences_learnt_under_the_wrong_name_do_not_make_it_their_speakers(say, intruder):
    voices = taught(say)
    for _ in range(2):
        voices.learn("Ada", say(intruder))
    for _ in range(10):
        assert "Ada" not in voices.identify(say(intruder), PLAYERS).likeliest
        assert voices.identify(say("Ada"), PLAYERS).player == "Ada"


def test_a_correction_moves_a_voiceprint_and_unlearning_takes_it_back(say):
    voices, said = Voices(), say("Ben")
    voices.learn("Ada", said)
    assert voices.identify(said, PLAYERS).player == "Ada"
    voices.learn("Ben", said)
    assert (voices.players, voices.identify(said, PLAYERS).player) == (("Ben",), "Ben")
    voices.unlearn("Ben", said)
    assert voices.identify(said, PLAYERS).player is None


def test_memory_is_bounded_and_follows_a_voice_that_changes(say):
    voices = taught(say)
    for _ in range(100):
        voices.learn("Ada", say("hoarse"))
    assert len(voices.to_data()["players"]["Ada"]) == 40
    assert voices.identify(say("hoarse"), PLAYERS).player == "Ada"


def test_a_run_of_short_answers_does_not_push_out_the_sentences(say):
    voices = taught(say)
    for _ in range(100):
        voices.learn("Ada", say("Ada", 0.3))
    assert [one["seconds"] for one in voices.to_data()["players"]["Ada"]].count(2.0) == 3


def test_forgetting(say):
    voices = taught(say)
    voices.forget("Ada")
    assert voices.players == PLAYERS[1:]
    voices.forget()
    assert voices.to_data() == Voices().to_data()


def test_voices_come_back_from_json_unless_another_encoder_made_them(say):
    data = json.loads(json.dumps(taught(say).to_data()))
    assert Voices.from_data(data).to_data() == data
    assert Voices.from_data(data | {"encoder": "another"}).players == ()


@pytest.mark.parametrize(
    "harm",
    [{"seconds": 0}, {"seconds": None}, {"vector": [1.0]}, {"vector": [float("nan")] * 256}, {"vector": "words"}],
)
def test_damaged_data_gives_no_voices(say, harm):
    data = taught(say).to_data()
    data["players"]["Ben"][1] |= harm
    assert Voices.from_data(data).players == ()


def test_a_voiceprint_is_never_printed(say):
    assert repr(say("Ada")) == "Voiceprint(seconds=2.0)"
