"""Books written by hand, from `companion new`."""

import json
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml

from companion import places
from companion.app.catalogue import book_ids, open_game
from companion.app.cli.check import faults_in
from companion.rulebook.files import RulebookError
from tests.support.dialogue import Dialogue, companion, json_of


@pytest.fixture
def folder(starter, home):
    return home / "rulebooks" / "ferry"


def edited(folder, old, new):
    text = (folder / "book.yaml").read_text()
    assert old in text
    (folder / "book.yaml").write_text(text.replace(old, new, 1))
    return folder


@pytest.mark.long
def test_from_new_to_play_and_resume():
    assert companion("new", "my-story").returncode == 0
    assert companion("new", "my-story").returncode == 1
    assert companion("check", "my-story").stdout == "No faults found.\n"
    companion("play", "my-story", "--json", given="search the hut\n")
    state = json_of(companion("resume", "--json"))[0]["state"]
    assert (state["entry"], state["entries"], state["carrying"]) == (2, 12, ["clicker", "lantern"])


def test_conditions_effects_voices_and_sounds(starter):
    reader = Dialogue(starter)
    reader.play("go aboard")
    assert reader.moves == ["climb to the wheelhouse", "call out"]
    assert reader.session.mood.soundscape == "hum"
    cues = reader.play("call out")["cues"]
    assert (cues[0]["sound"], cues[1]["voice"], reader.state["scores"]) == ("knock", "ghost", {"nerve": 5})
    assert not reader.say("I rolled 13")["accepted"]
    assert reader.play("I rolled five")["state"]["entry"] == 8
    assert reader.play("undo", "a four and a two")["state"]["entry"] == 9
    assert reader.play("go back")["state"]["scores"] == {"nerve": 5}


@pytest.mark.parametrize(("card", "entry"), [("queen of hearts", 7), ("two of clubs", 5)])
def test_a_card_decides(starter, card, entry):
    assert Dialogue(starter).play("turn to 4", card)["state"]["entry"] == entry


def test_a_theme_can_be_ruled_out(starter):
    reader = Dialogue(starter, without=["drowning"])
    reader.play("turn to 6")
    assert "queue" in reader.text
    assert "river" not in reader.text


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("to: 12}", "to: 13}", "Entry 8 leads to 13, which does not exist."),
        ("to: 12}", "to: 11}", "Nothing leads to entry 12 from the start."),
        ("  12:\n", "  12:\n    choices: [12]\n", "No ending can be reached from entry 12."),
        ("if: has lantern", "if: has lamp", "asks for 'lamp', which nothing gives"),
        ("nerve at least 6", "verve at least 6", "'verve', which is not on the sheet"),
        ("if: visited 2", "if: visited 20", "entry 20, which does not exist"),
        ("soundscape: hum", "soundscape: hymn", "a soundscape, 'hymn'"),
        ("<sound knock>", "<sound nock>", "a sound, 'nock'"),
        ("    soundscape: hum", "    voice: host", "a voice, 'host'"),
        ("tags: [drowning]", "tags: [damp]", "a tag, 'damp'"),
        ("You run.", "You run. " * 40, "too long for the ear"),
        ("label: call out", "label: repeat", "also the command 'repeat'"),
        ("label: run for the ramp", "label: hold up the lite", "sound alike"),
        ("(ferry|boat)", "<vessel>", "no rule <vessel>"),
    ],
)
def test_faults_are_found(folder, old, new, fault):
    assert any(fault in found for found in faults_in(edited(folder, old, new)))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("do: take lantern", "do: __import__('os')", r"line \d+: 'do' is wrong: .* is no effect"),
        ("if: has lantern", "if: 1 == 1", "is no condition"),
        ("{to: 5}", "{to: 5, if: has key}", "always a way on"),
        ("</ghost>", "", "never closed"),
        ("    draw: true", "    drew: true", "'drew' means nothing here"),
        ("format: 1", "format: 2", "update the companion"),
        ("format: 1", "start: 99", "starts at '99'"),
    ],
)
def test_some_faults_stop_it_loading(folder, old, new, message):
    with pytest.raises(RulebookError, match=message):
        faults_in(edited(folder, old, new))


def test_a_book_as_people_type_it(folder):
    text = """
Soundscape: Storm
Entries:
  1:
    Text:
      - She says: 3 < 4.
      - "Run," she says.
    Choices: [2]
  2: Out."""
    (folder / "book.yaml").write_text(text)
    assert faults_in(folder) == []
    assert Dialogue(open_game("ferry")).text.count('She says: 3 < 4. "Run," she says.') == 1


def test_the_schema_takes_what_the_reader_takes_and_not_a_misspelling(folder, reader, home):
    schema = json.loads((folder / "book.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)

    def errors(text):
        return list(jsonschema.Draft202012Validator(schema).iter_errors(json.loads(json.dumps(yaml.safe_load(text)))))

    text = (folder / "book.yaml").read_text()
    assert errors(text) == errors((home / "rulebooks" / "book" / "book.yaml").read_text()) == []
    assert errors(text.replace("choices:", "choises:", 1))


def test_the_manuals_example_has_no_faults(folder):
    page = (places.shipped("rulebooks").parent / "docs" / "writing-a-gamebook.md").read_text()
    (folder / "book.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    assert faults_in(folder) == []


def test_a_book_in_format_1_still_plays(home):
    shutil.copytree(Path(__file__).parent / "formats" / "1", home / "rulebooks" / "old")
    assert Dialogue(open_game("old")).play("open the red door")["state"]["entry"] == 3


def test_a_broken_book_does_not_break_the_list_and_homes_are_kept_apart(folder, imported, monkeypatch, tmp_path):
    (folder.parent / "broken").mkdir()
    (folder.parent / "broken" / "about.yaml").write_text("game: [")
    assert book_ids() == ["ferry"]
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "another"))
    assert Dialogue(imported("1\nTurn to 2.\n2\nOut.", name="ferry")).state["entries"] == 2
