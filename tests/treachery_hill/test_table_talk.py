"""Unprepared words: taken as meant, asked about, or turned down with nothing changed."""

import pytest

from tests.treachery_hill.tables import Castle

RISK = "Tom tries something risky, cost two"


def first_door(table):
    return table.book.rooms[table.state["doors"][0]]


def answers(table, line, id):
    before = table.inner
    table.say(line)
    assert id in table.ids, table.text
    assert table.inner == before


@pytest.mark.parametrize(
    ("words", "character", "description"),
    [
        ("I'm a retired colonel called Buster Finch", "Buster Finch", "a retired colonel"),
        ("a butler named Higgs, who drinks", "Higgs", "a butler, who drinks"),
        ("Will Turner, a smith", "Will Turner", "a smith"),
        ("Howard Webb", "Howard Webb", ""),
    ],
)
def test_a_name_may_come_before_or_after_the_description(words, character, description):
    table = Castle()
    table.play(words)
    assert (table.inner.guests["Mara"].character, table.inner.guests["Mara"].description) == (character, description)


@pytest.mark.parametrize("words", ["Can we leave out the scary stuff", "no no, that's not his name", "whose go is it"])
def test_table_talk_is_not_a_character(words):
    Castle().refused(words, "refuse.no-character")


def test_hesitating_over_an_introduction():
    table = Castle()
    answers(table, "wait, how does this game work?", "how-to-play")
    table.play("oh I don't know, you pick")
    assert "opening.given" in table.ids


@pytest.mark.parametrize(
    ("words", "phase"),
    [
        ("ok everyone's looked", "rehearsal"),
        ("let's do a practice first", "rehearsal"),
        ("can we rehearse", "rehearsal"),
        ("all set", "day"),
        ("we know how to play, skip the rehearsal", "day"),
    ],
)
def test_going_on_from_the_roles(words, phase):
    table = Castle()
    table.play("skip the introductions")
    answers(table, "we don't have any cards", "role.no-cards")
    table.play(words)
    assert table.state["phase"] == phase


@pytest.mark.parametrize(
    "lines",
    [
        ["Siobhan wants to look round the {}"],
        ["Siobhan sneaks into the {}"],
        ["up to the {} everyone"],
        ["the {} sounds useful"],
        ["Tom and I will check out the {}, the others can stay here", "Siobhan"],
        ["Siobhan tiptoes nervously into the {}", "yes"],
        ["let's get a drink in the {}", "yes"],
    ],
)
def test_ways_of_going(lines):
    table = Castle.by_day()
    room = table.state["doors"][0]
    for line in lines:
        assert table.state["challenge"] is None
        table.say(line.format(first_door(table).names[0]))
    assert table.inner.challenge.room == room


@pytest.mark.parametrize("words", ["I'll have a peek in the", "I rummage through the", "is there anything behind the"])
def test_ways_of_examining(words):
    table = Castle.by_day()
    table.play(f"{words} portrait")
    assert "room.hall.thing.portrait" in table.ids


@pytest.mark.parametrize("lines", [["Siobhan tries to get the {} open"], ["let's break open the {}", "Siobhan"]])
def test_ways_of_forcing(lines):
    table = Castle.by_day()
    lock = first_door(table).lock[0]
    table.at_a_puzzle()
    table.play(*(line.format(lock) for line in lines))
    assert (table.inner.challenge.kind, table.inner.challenge.guest) == ("lock", "Siobhan")


def test_every_lock_answers_to_one_word():
    assert all(any(" " not in name for name in room.lock) for room in Castle().book.rooms.values() if room.lock)


@pytest.mark.parametrize(
    "lines",
    [
        ["I think we should call it a night"],
        ["bedtime"],
        ["it's getting late, let's all go to bed", "yes"],
        ["that's enough for today", "yes"],
    ],
)
def test_ways_of_calling_the_night(lines):
    table = Castle.by_day()
    for line in lines:
        assert table.state["phase"] == "day"
        table.say(line)
    assert table.state["phase"] == "night"


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("what does push mean?", "teach.challenge"),
        ("what happens if I fail?", "teach.challenge"),
        ("can somebody help me?", "teach.challenge"),
        ("what happens at night?", "teach.night"),
        ("what have we found so far?", "status.way"),
        ("what do we still need for the gate?", "status.way"),
        ("can we escape yet?", "status.way"),
        ("I bet it was Siobhan", "role.accused"),
    ],
)
def test_questions_change_nothing(words, id):
    answers(Castle.by_day(RISK), words, id)


def test_a_guess_at_pay_or_push_is_not_its_own_rival():
    table = Castle.by_day(RISK)
    table.say("I'm gambling on the dice")
    assert table.text.lower().count("push it") == 1
    assert not table.state["challenge"]["rolling"]
    table.play("yes")
    assert table.state["challenge"]["rolling"]


def test_loose_words_in_a_challenge():
    table = Castle.with_a_ghost(RISK, "I'll help, this is Siobhan", "never mind, I'll leave it alone")
    assert (table.strains["Siobhan"], table.state["challenge"]) == (1, None)
    table.play(RISK, "Anna wants that to fail")
    assert table.strains["Tom"] == 2
    table.play(RISK, "push it")
    table.say("ugh, snake eyes, a six")
    table.play("yes", "I'm behind Siobhan, dripping and pointing")
    assert table.strains["Tom"] == 1
    assert "haunt.done" in table.ids


def test_urging_rolls_the_die_only_after_a_push():
    table = Castle.by_day(RISK, cards="virtual")
    table.say("go on then")
    assert not table.state["challenge"]["rolling"]
    table.play("push it", "go on then")
    assert "challenge.rolled" in table.ids


def test_the_last_door_is_not_put_as_a_choice():
    table = Castle.by_day()
    while len(table.state["doors"]) > 1:
        table.play(f"we go to the {first_door(table).names[0]}")
        table.get_through()
    table.play("we go to the great hall")
    assert "prompt.door" in table.ids
