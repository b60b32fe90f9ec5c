"""The shipped rulebook, and what `companion check` finds in a copy."""

import re
import shutil
from pathlib import Path

from companion import places
from companion.app.catalogue import open_game
from companion.app.cli.check import faults_in
from companion.games import spooky_house

SHIPPED = places.shipped("rulebooks") / "spooky-house"


def test_the_shipped_book_has_no_fault():
    assert faults_in(SHIPPED) == []


def test_the_lines_are_those_that_the_rules_name():
    """Other books are checked against the shipped one, so this checks that."""
    book = open_game("spooky-house").book
    source = "".join(path.read_text() for path in Path(spooky_house.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'(?<!f)"([a-z-]+(?:\.[a-z-]+)+)"', source))
    groups = {id.partition(".")[0] for id in book.lines}
    assert {id for id in named if id.partition(".")[0] in groups} <= book.lines.keys()
    built = (*re.findall(r'f"([a-z.-]+\.)\{', source), "manifests.", "eases.", "deed.", "apparition.")
    assert {id for id in book.lines if f'"{id}"' not in source and not id.startswith(built)} == set()


def test_check_finds_a_missing_line_and_a_slot_that_nothing_fills(tmp_path):
    folder = Path(shutil.copytree(SHIPPED, tmp_path / "book"))
    for name, old, new in (("lines/rules.yaml", "never-left:", "never:"), ("experiences.yaml", "{ride}", "{boat}")):
        (folder / name).write_text((folder / name).read_text().replace(old, new))
    faults = " ".join(faults_in(folder))
    assert all(fault in faults for fault in ("'told.never-left' is missing", "'told.never' is never said", "{boat}"))
