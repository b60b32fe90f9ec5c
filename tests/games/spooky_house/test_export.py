"""Printing a house, and handing it on in a house file."""

import json
import re
from argparse import Namespace
from itertools import pairwise
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from companion.app.cli.host import AppHost
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.games.spooky_house.export import commands, succession
from tests.games.spooky_house.player import Player
from tests.support.dialogue import companion, json_of

FIXTURE = Path(__file__).parent / "formats" / "1.house"
MARKUP = "<script>alert(1)</script> [a link](http://example.invalid) **loud** {{ 7 * 7 }}"


def exported(path, house="Larkspur"):
    commands.export_house(Namespace(house=house, out=path, replace=True), AppHost())
    return path.read_text("utf-8")


def receive(path, name=None):
    commands.import_house(Namespace(file=path, name=name), AppHost())


@pytest.mark.long
def test_three_families_live_and_die_in_one_house_on_three_machines(tmp_path, monkeypatch):
    names, file = ("Ruth", "Ada", "Zoë"), tmp_path / "handed on.house"
    for turn, name in enumerate(names):
        monkeypatch.setenv("COMPANION_HOME", str(tmp_path / f"machine {turn}"))
        if turn:
            receive(file)
            assert exported(tmp_path / "after.md") == (tmp_path / "before.md").read_text("utf-8")
        player = Player.moved_in(f"{name}, 40, she", None if turn else "Larkspur", cards="virtual", keeping=True)
        assert [haunt["name"] for haunt in player.state["ledger"]] == list(names[:turn])
        player.live_out(lambda card, name=name: f"This is what {name} wrote down.")
        exported(file)
        document = exported(tmp_path / "before.md")
    assert all(f"This is what {name} wrote down." in document for name in names)
    assert "\u201cThis is what Ruth wrote down.\u201d" in document


@pytest.mark.long
def test_the_first_format_still_opens_and_plays_through_the_command_line(tmp_path):
    assert companion("import", FIXTURE, "--name", "Wren Hill").returncode == 0
    assert companion("houses").stdout.startswith("Wren Hill: 2 families, 2 haunts")
    assert "I will not forget" in companion("export", "--house", "wren hill").stdout
    lines = json_of(companion("play", "spooky-house", "--json", given="take up their story\ngo on\ndraw\n"))
    assert all(line["accepted"] for line in lines[1:])
    assert lines[-1]["state"]["family"][0]["name"] == "Ada"


def resealed(change):
    def spoil(text):
        file = json.loads(text)
        change(file["contents"])
        return json.dumps(file | {"sha256": succession.checksum(file["contents"])})

    return spoil


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text.replace("forget", "forgot", 1), "changed since"),
        (lambda text: text.replace('"version": 1', '"version": 3'), "newer release"),
        (lambda text: "", "not a house file"),
        (lambda text: '{"rooms": 3}', "not a house file"),
        (lambda text: "[" * 100_000, "not a house file"),
        (lambda text: text + " " * succession.MOST_BYTES, "over 50 MB"),
        (resealed(lambda c: c["chapters"][0]["family"]["people"][0]["wheel"].pop()), "full wheels"),
        (resealed(lambda c: c["chapters"][1]["family"]["pile"].append("KS")), "pile"),
        (resealed(lambda c: c["chapters"].append(c["chapters"][0])), "one number"),
        (resealed(lambda c: c["chapters"][0]["family"].update(pages=999_999)), "misnumbered"),
        (resealed(lambda c: c["house"].update(name="Bell\x07\x1b[2J")), "name"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason_and_harms_nothing(tmp_path, spoil, reason):
    receive(FIXTURE, "Mine")
    before = UserData().saves.records("spooky-house")
    (tmp_path / "bad.house").write_text(spoil(FIXTURE.read_text("utf-8")), "utf-8")
    with pytest.raises(CompanionError, match=reason):
        receive(tmp_path / "bad.house")
    assert UserData().saves.records("spooky-house") == before


def test_an_import_never_replaces_a_house_or_brings_permission_to_record(tmp_path):
    player = Player(cards="virtual", house="Larkspur", keeping=True)
    player.play("make it all up", "yes", "draw", "Something.")
    assert "recordings" not in exported(tmp_path / "a.house")
    with pytest.raises(CompanionError, match="--name"):
        receive(tmp_path / "a.house")
    receive(tmp_path / "a.house", "Other")
    player.again().play("move in", "make it all up")
    assert (player.state["house"], player.waiting_for) == ("Other", "recordings")


def test_the_documents_hold_everything_and_the_players_words_stay_words(tmp_path):
    player = Player.moved_in(cards="virtual", keeping=True)
    player.play("draw", MARKUP, "go to the basement", "the middle")
    player.live_out(briefly=True)
    reaction = player.state["family"][0]["wheel"][0]["reaction"]
    for html in (exported(tmp_path / "a.html"), MarkdownIt().render(exported(tmp_path / "a.md"))):
        page = BeautifulSoup(html, "html.parser")
        assert all(text in page.text for text in (MARKUP, "The Ledger", "Ruth, 34", reaction, "F3, the", "Memories"))
        assert not page.select("script, img, a[href^=http]")
        levels = [int(heading.name[1]) for heading in page.find_all(re.compile("^h[1-6]$"))]
        assert all(deeper <= level + 1 for level, deeper in pairwise(levels))
        assert all(picture.get("aria-label") for picture in page.select("svg"))


def test_export_says_what_is_wrong(tmp_path):
    receive(FIXTURE)
    with pytest.raises(CompanionError, match="no house called"):
        exported(tmp_path / "a.md", "Manderley")
    with pytest.raises(CompanionError, match=r"\.html"):
        exported(tmp_path / "a.pdf")
    with pytest.raises(CompanionError, match="cannot write"):
        exported(tmp_path / "missing" / "a.md")
