"""Moves and questions that come amid other talk, or in character."""

import pytest

from tests.support.dialogue import Sure
from tests.treachery_hill.tables import Castle


def door(table, at=0):
    return table.book.rooms[table.state["doors"][at]].names[0]


@pytest.mark.parametrize(
    "line",
    [
        "Right, the {} it is, and Kwame can go first because he's so brave",
        "Try the {} now, but Kwame's going first for once",
        "Kwame is dying to see it. He'll lead us all to the {}",
    ],
)
def test_the_leader_is_named_in_another_clause(line):
    table = Castle.by_day()
    table.play(line.format(door(table)))
    assert table.inner.challenge.guest == "Kwame"
    assert len(table.inner.challenge.party) == len(table.living)


def test_the_leader_is_put_right_at_the_door():
    table = Castle.by_day()
    table.play(f"Tom leads us to the {door(table)}", "No, not him, we said Kwame")
    assert table.inner.challenge.guest == "Kwame"


@pytest.mark.parametrize(
    ("lines", "strains"),
    [
        (["I'll roll for it... two, oh bother!"], {"Tom": 2}),
        (["Duck and cover! Rolling... that's a three"], {"Tom": 2}),
        (["push it", "Hardly worth it, is it? Two"], {"Tom": 2}),
        (["I'll push it, one strain is too much"], {}),
        (["push it", "come on, I really need a three"], {}),
    ],
)
def test_a_push_and_its_number(lines, strains):
    table = Castle.by_day("Tom tries something risky, cost one")
    for line in lines:
        table.say(line)
    assert table.strains == strains
    assert strains or table.inner.challenge.rolling


def test_a_push_and_its_virtual_roll():
    table = Castle.by_day("Tom tries something risky, cost one", cards="virtual", private=True)
    table.play("Very well, I shall be reckless. Roll for me, old thing")
    assert "challenge.rolled" in table.ids


@pytest.mark.parametrize(
    "line",
    ["Tom has been lying all day. Mara snatches a poker and wallops him", "Mara bops Tom on the nose with a shoe!"],
)
def test_an_attack_in_character(line):
    table = Castle.by_day(Sure(line))
    assert (table.inner.challenge.guest, table.strains) == ("Tom", {"Mara": 2})


@pytest.mark.parametrize("line", ["if Mara wallops Tom we all lose", "don't let Mara clobber Tom with that"])
def test_an_attack_that_is_only_talked_of(line):
    table = Castle.by_day()
    table.say(line)
    assert not table.strains


def test_what_is_still_needed():
    table = Castle.by_day()
    for line in ("Which piece is the boat short of?", "Poor us. So what do we still need to get the boat going?"):
        table.say(line)
        assert "status.lacks" in table.ids


def test_a_character_answers_to_any_part_of_a_name_given_after_a_greeting():
    table = Castle()
    table.play("Greetings, peasants! I am Dame Philippa Wrexford, and I never walk anywhere")
    first = next(iter(table.inner.guests.values()))
    assert first.character == "Dame Philippa Wrexford"
    table.play("skip the introductions", "we are ready", f"Dame Philippa is gonna hit the {door(table)} by herself")
    assert table.inner.challenge.party == (first.name,)


@pytest.mark.parametrize("said", ["All right, I'll push it too", "Do you mean the little white one?"])
def test_a_word_that_sounds_like_a_number_is_no_roll(said):
    castle = Castle(cards="real")
    castle.play("skip the introductions", "we are ready", "Mara tries something risky, cost two")
    castle.play(*["push it"] * ("push" not in said), "repeat")
    castle.say(said)
    assert castle.state["challenge"] is not None


def test_a_denial_ends_with_its_sentence():
    table = Castle.by_day("Mara tries something risky, cost two")
    for said in ("Mara isn't scared enough to push it", "Mara doesn't push it", "Mara mustn't push it"):
        table.say(said)
        assert not table.inner.challenge.rolling, said
    table.play("Mara isn't scared of rats. Push it and roll")
    assert table.inner.challenge.rolling
