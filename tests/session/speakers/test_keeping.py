"""Voiceprints reach the disk only if the table agrees, and leave it when anybody asks."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.support.voices import PLAYERS, Parlour, Voiced, voice_of

FIXTURE = Path(__file__).parents[2] / "storage" / "formats" / "voiceprints-1.json"
KEEP, FORGET = "remember our voices", "forget our voices"


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "voiceprints.json"


def evening(players=PLAYERS):
    return Voiced(keeping=True, players=players)


def agree(table):
    assert not table.say(KEEP)["accepted"]
    return table.say("yes")


def kept(file):
    return sorted(json.loads(file.read_text())["players"])


def test_nothing_of_a_voice_reaches_the_disk_without_a_yes(tmp_path, file, monkeypatch):
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path / "models"))

    def files_after(name, *, aloud):
        monkeypatch.setenv("COMPANION_HOME", str(tmp_path / name))
        table = evening()
        if aloud:
            table.introduced()
        for line in ("knock twice", "Mara lends a hand", "undo", KEEP, "no", "knock twice", "save the game"):
            table.speak("Mara", line) if aloud else table.say(line)
        steps = table.user_data.saves.latest_steps(table.session.play.save, 9)
        sizes = {one.name: one.stat().st_size for one in (tmp_path / name).rglob("*")}
        return sizes, [(step.said.lower(), step.snapshot, step.cues) for step in steps]

    assert files_after("spoken", aloud=True) == files_after("typed", aloud=False)
    assert not (tmp_path / "models").exists()


def test_a_later_evening_knows_the_voices_that_were_kept(file):
    table = evening().introduced()
    table.say(KEEP)
    assert "Mara, Tom and Priya" in table.text.replace(", and", " and")
    assert not file.exists()
    table.play("yes")
    assert os.name == "nt" or file.stat().st_mode & 0o777 == 0o600
    assert evening(("tom", "Zoe")).speak("Tom", "knock twice").player == "tom"


def test_a_seat_alone_cannot_agree(file):
    table = evening().introduced()
    for line in (KEEP, "yes"):
        assert not table.say({"say": line, "seat": "Mara"})["accepted"]
    assert not file.exists()
    table.play("yes")
    assert kept(file) == ["mara", "priya", "tom"]


def test_a_visitors_yes_is_not_the_tables(file):
    table = evening().introduced()
    table.say(KEEP)
    assert not table.speak("television", "yes").accepted
    assert not file.exists()


def test_the_agreement_covers_those_who_were_there_even_if_they_are_learnt_later(file):
    table = evening().introduced("Mara")
    table.session = table.user_data.new_game(Parlour(), players=("Tom", "Priya"))
    agree(table.introduced("Tom"))
    assert (kept(file), "yet to learn Priya" in table.text) == (["tom"], True)
    table.session = table.user_data.new_game(Parlour(), players=("Priya", "Zoe"))
    table.introduced()
    assert kept(file) == ["priya", "tom"]


def test_a_later_evening_writes_nothing_until_it_agrees_too(file):
    agree(evening().introduced())
    before = file.read_bytes()
    table = evening(("Tom", "Zoe")).introduced()
    assert file.read_bytes() == before
    agree(table)
    assert kept(file) == ["mara", "priya", "tom", "zoe"]


@pytest.mark.parametrize("line", [FORGET, {"say": FORGET, "seat": "Tom"}])
def test_forgetting_empties_the_memory_and_the_disk_and_ends_the_agreement(file, line):
    table = evening().introduced()
    table.speak("Mara", "knock twice")
    agree(table)
    assert table.play(line)["cues"][0].items() >= {"id": "voices.forgotten", "to": "table"}.items()
    table.play("no, that was Priya")
    assert (table.known, file.exists()) == ([], False)
    table.introduced()
    assert not file.exists()


def test_the_first_format_opens(file):
    shutil.copy(FIXTURE, file)
    assert evening().taken_for("Mara") == "Mara"


def _with_vector(vector):
    data = json.loads(FIXTURE.read_text())
    data["players"]["mara"][0]["vector"] = vector
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    "damage",
    [
        lambda: b"",
        lambda: b"\xff\x00",
        lambda: b"[]",
        lambda: b'{"format": 1}',
        lambda: FIXTURE.read_bytes()[:300],
        lambda: _with_vector([1.0]),
        lambda: _with_vector([0.0] * 256),
        lambda: _with_vector([float("nan"), *voice_of("Mara").vector[1:]]),
    ],
)
def test_a_damaged_file_is_explained_and_play_goes_on(file, damage):
    file.write_bytes(damage())
    table = evening()
    assert f"cannot read the voices that were kept in {file}" in table.text
    assert table.speak("Mara", "knock twice").accepted
    assert "voices.problem" not in table.ids
    agree(table.introduced("Tom"))
    assert kept(file) == ["tom"]


def test_a_newer_releases_file_is_left_alone(file):
    file.write_text('{"format": 2}')
    table = evening()
    assert "newer release" in table.text
    assert not agree(table.introduced())["accepted"]
    assert file.read_text() == '{"format": 2}'


def test_a_file_that_cannot_be_written_or_deleted_is_said_to_be_so(file):
    file.mkdir()
    table = evening().introduced()
    assert (agree(table)["accepted"], "cannot keep your voices" in table.text) == (False, True)
    assert (table.say(FORGET)["accepted"], "cannot delete" in table.text, table.known) == (False, True, [])
