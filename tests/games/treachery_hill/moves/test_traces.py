"""Searching the scene of an attack, and what the ending tells of the nights."""

from itertools import combinations

import pytest

from companion.games.treachery_hill import rules
from tests.games.treachery_hill.tables import FIVE, Castle, secretly, with_roles
from tests.support.dialogue import Sure


def after_an_attack(*lines):
    table, killer, (victim, finder, *_) = with_roles(*lines)
    table.night(**{killer: f"attack {victim}"})
    return table, killer, finder


@pytest.mark.parametrize("count", range(2, 6))
def test_a_clue_is_true_and_leaves_two_suspects(count):
    suspects = FIVE[:count]
    for attackers in (*combinations(suspects, 1), *combinations(suspects, 2)):
        for finder in suspects:
            cleared = rules.cleared(suspects, attackers, finder)
            assert set(cleared).isdisjoint((*attackers, finder))
            assert len(suspects) - len(cleared) >= 2
            assert cleared or count < 4


def test_the_clue_goes_to_its_finder_alone_once_a_day():
    table, killer, finder = after_an_attack()
    table.play(f"{finder} searches the scene")
    assert table.state["challenge"]["cost"] == 1
    (clue,) = [cue for cue in table.play("pay")["cues"] if cue["id"] == "trace.told"]
    assert clue["to"] == finder
    assert killer not in clue["text"]
    table.refused(f"{killer} searches the scene", "trace.refuse.searched")
    for line, is_told in ((secretly(finder, "what clues do we have"), True), ("what clues do we have", False)):
        table.play(line)
        assert (clue["text"] in table.text) == is_told


def test_with_no_private_path_the_clue_is_said_aloud():
    table = Castle.by_day(private=False)
    table.play("call the night", *(secretly(name, "y a 2" if name == "Mara" else "n g 1") for name in FIVE))
    table.play("Anna searches the scene", "pay")
    assert [cue["to"] for cue in table.last["cues"] if cue["id"] == "trace.told"] == ["table"]


def test_there_is_nothing_to_search_before_an_attack_or_with_no_clues():
    Castle.by_day().refused("Mara searches the scene", "trace.refuse.no-attack")
    table, _, finder = after_an_attack("no clues")
    assert "trace.offer" not in table.ids
    table.refused(f"{finder} searches the scene", "trace.refuse.off")


def test_the_ending_tells_everybodys_night_and_each_clue():
    table, _, finder = after_an_attack()
    table.play(f"{finder} searches the scene", "pay", Sure("stop the game"))
    night = " ".join(cue["text"] for cue in table.last["cues"] if cue["id"] == "nights.night")
    assert all(name in night for name in FIVE)
    assert "nights.clue" in table.ids
