"""What games rely on the kit for: a state that is safe to change, options by id, and a rulebook's files."""

from dataclasses import dataclass, field

import pytest
from pydantic import BaseModel

from companion.core.moves import Move, Phrasing
from companion.gamekit.book import with_parts, yaml_files
from companion.gamekit.options import OptionBuilder
from companion.gamekit.state import copied
from companion.rulebook.files import RulebookError


class Hand(BaseModel):
    cards: list[str] = []


@dataclass
class Table:
    hands: dict[str, Hand] = field(default_factory=lambda: {"Mara": Hand(cards=["AS"])})
    seen: set[str] = field(default_factory=set)
    rounds: list[list[int]] = field(default_factory=lambda: [[1]])


def test_changing_a_copy_at_any_depth_leaves_the_original_alone():
    original = Table()
    copy = copied(original)
    assert copy == original
    copy.hands["Mara"].cards.append("2S")
    copy.seen.add("cellar")
    copy.rounds[0].append(2)
    assert original == Table()


def test_a_variant_adds_its_slots_and_a_label_is_filled_for_each_example():
    sentences = {"attack/openly/again": Phrasing("{guest} attacks {guest:target}")}
    build = OptionBuilder(sentences, {"/openly": {"openly": True}, "attack/openly/again": {"times": 2}}, ("attack",))
    option = build.listed("attack/openly/again", [{"guest": "Tom", "target": "Mara"}])
    assert option.move == Move("attack", {"openly": True, "times": 2})
    assert (option.examples, option.costly) == (("Tom attacks Mara",), True)


def test_a_label_may_have_a_slot_that_the_game_does_not_fill():
    assert OptionBuilder({"go": Phrasing("go {words}")}).listed("go").examples == ("go {words}",)


def test_a_part_may_use_an_earlier_one():
    phrasing = with_parts(Phrasing("go", ("<walk> <common>",)), {"we": "(we|I)", "walk": "<we> walk"})
    assert phrasing.say == ("(we|I) walk <common>",)


def test_hidden_files_are_no_part_of_a_rulebook(tmp_path):
    (tmp_path / "._rules.yaml").write_bytes(b"\0\5\26\7")
    with pytest.raises(RulebookError, match="no YAML file"):
        yaml_files(tmp_path)
    (tmp_path / "Rules.YML").write_text("")
    assert [path.name for path in yaml_files(tmp_path)] == ["Rules.YML"]
