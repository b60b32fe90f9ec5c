"""`player` in a JSON line that sends a recording, and in the answer to one."""

import json
from types import SimpleNamespace

import numpy as np
import pytest

from companion.app import engines, json_lines
from companion.speech.audio import HEARING_RATE, write_audio
from companion.speech.listening import endpointing
from tests.support.dialogue import companion, json_of
from tests.support.voices import Voiced, hearing_of, voice_of

HELP = "I will lend a hand"


@pytest.fixture
def send(tmp_path, monkeypatch):
    """Return a function that sends a recording, which is heard as these pairs of a person and their words."""
    clip, takes = tmp_path / "clip.wav", iter(range(100, 1000))
    write_audio(clip, np.zeros(1600, np.float32), HEARING_RATE)

    def sent(table, *utterances, whole=None, **extra):
        heard = [SimpleNamespace(hearing=hearing_of(text, voice_of(who, next(takes)))) for who, text in utterances]
        monkeypatch.setattr(endpointing, "hear_recording", lambda *_: heard)
        monkeypatch.setattr(engines, "voiceprint", lambda _: whole and voice_of(whole))
        answer = json_lines.respond(table.session, json.dumps({"audio": str(clip), **extra}), lambda: None)
        table.last = json_lines.report(table.session, answer)
        return table.last

    return sent


def test_a_sample_is_heard_as_usual_and_outlasts_undo(send):
    table = Voiced()
    assert send(table, ("Tom", HELP), player="tom")["player"] == "Tom"
    assert table.state["deeds"] == ["Tom help"]
    table.play("undo")
    assert send(table, ("Tom", "what a night"))["player"] == "Tom"
    assert table.last["understood"] is None


def test_a_sample_needs_no_words(send):
    table = Voiced()
    assert send(table, whole="Tom", player="Tom")["player"] == "Tom"
    assert send(table, whole="Tom")["player"] == "Tom"


def test_the_player_is_named_even_if_the_words_are_not_heeded(send):
    table = Voiced(manner="table").introduced()
    assert (send(table, ("Priya", "pass the crisps"))["player"], table.ids) == ("Priya", [])


@pytest.mark.parametrize(
    ("utterances", "player"),
    [
        ([("Mara", "what a night"), ("Tom", HELP), ("Priya", "dear me")], "Tom"),
        ([("Mara", "what a night"), ("Mara+Tom", "dear me")], "Mara"),
        ([("Mara", "what a night"), ("Tom", "dear me")], None),
        ([("Mara", "what a night"), ("television", "dear me")], None),
        ([("television", "knock twice")], None),
        ([], None),
    ],
)
def test_whose_a_recording_is(send, utterances, player):
    assert send(Voiced().introduced(), *utterances)["player"] == player


def test_samples_that_are_too_alike_are_remarked_on_once_even_at_a_table(send):
    table, remarks = Voiced(manner="table"), []
    for player in ("Mara", "Tom", "Tom"):
        send(table, ("twin", "pass the crisps"), ("twin", "and the salt"), player=player)
        remarks.append(table.ids)
    assert remarks == [[], ["voices.alike"], []]


def test_a_wrong_line_names_nobody_and_teaches_nothing(send):
    table = Voiced()
    for extra in ({"player": "Zed"}, {"player": 1}, {"player": "Tom", "seat": "Tom"}, {"audio": "missing.wav"}):
        assert (send(table, ("Tom", HELP), **extra)["player"], table.last["accepted"]) == (None, False)
    assert table.known == []
    assert "player" not in table.say(HELP, "Tom")


def test_real_voices_are_told_apart(recordings):
    seats = {"Mara": "f01", "Tom": "m10"}

    def clip(player, number):
        return {"audio": str(recordings / "speakers" / f"{seats[player]}-{number:02}.flac")}

    lines = [clip(player, number) | {"player": player} for player in seats for number in (0, 2)]
    lines += [clip(player, 3) for player in seats]
    given = "".join(json.dumps(line) + "\n" for line in lines)
    done = companion("play", "phasmagraph", "--json", "--manner", "table", "--players", "Mara,Tom", given=given)
    assert [answer["player"] for answer in json_of(done)[-2:]] == ["Mara", "Tom"]
