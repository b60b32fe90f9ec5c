"""Who "I" is when the voice is known, and to whom each question is put."""

import pytest

from companion.core.moves import Standing
from tests.games.treachery_hill.tables import RISK, Castle, door, doors, in_a_room
from tests.support import first_person_castle
from tests.support.dialogue import Sure
from tests.support.spoken import Keys


def expectation(table):
    return table.session.play.now.expectation


def test_introductions_come_in_any_order_and_name_the_player():
    table = Castle()
    table.play("my character is Lady Winter, a singer", player="Anna")
    assert (table.inner.guests["Anna"].character, "Anna" in table.text) == ("Lady Winter", True)
    table.play("choose for me", player="Kwame")
    table.play("choose for Siobhan", player="Mara")
    assert (table.state["awaited"], expectation(table).asked) == (["Mara", "Tom"], ("Mara",))


@pytest.mark.parametrize(
    ("line", "player", "strains", "cost"),
    [
        ("I'll help", "Tom", {"Tom": 1}, 1),
        ("I hinder", "Anna", {"Anna": 1}, 3),
        ("Tom helps me", "Mara", {"Tom": 1}, 1),
        ("Tom helps", "Anna", {"Tom": 1}, 1),
    ],
)
def test_help_is_the_speakers_unless_somebody_is_named(line, player, strains, cost):
    table = Castle.by_day(RISK)
    table.play(line, player=player)
    assert (table.strains, table.state["challenge"]["cost"]) == (strains, cost)
    assert all(name in table.text for name in strains)


@pytest.mark.parametrize(
    ("lines", "strains"), [(["pay"], {"Mara": 2}), (["push it", "two"], {"Mara": 4}), (["back away"], {})]
)
def test_a_friends_answer_is_still_the_challenged_guests(lines, strains):
    table = Castle.by_day(RISK)
    table.play(*lines, player="Tom")
    assert (table.strains, table.state["challenge"]) == (strains, None)


@pytest.mark.parametrize(
    ("line", "party"),
    [
        ("I'll go to the {}", ("Siobhan",)),
        ("me and Anna take the {}", ("Siobhan", "Anna")),
        ("I'll lead us to the {}", ("Siobhan", "Mara", "Tom", "Kwame", "Anna")),
        ("Anna goes to the {}", ("Anna",)),
    ],
)
def test_who_goes(line, party):
    table = Castle.by_day()
    table.play(line.format(doors(table)[0]), player="Siobhan")
    assert table.inner.challenge.party == party


def test_me_in_the_second_party():
    table = Castle.by_day()
    first, second, _ = doors(table)
    table.play(f"Mara goes to the {first} and me and Tom go to the {second}", player="Anna")
    assert [challenge.party for challenge in table.inner.challenges] == [("Mara",), ("Anna", "Tom")]


def test_whoever_says_me_and_anna_is_not_anna():
    table = Castle.by_day()
    (asked,) = expectation(table).asked
    table.play(f"me and Anna go to the {doors(table)[0]}", player="Anna")
    assert table.inner.challenge.party == (asked, "Anna")


@pytest.mark.parametrize(("line", "player"), [("I attack Tom", "Mara"), ("Mara attacks me", "Tom")])
def test_an_attack(line, player):
    table = Castle.by_day()
    table.play(Sure(line), player=player)
    assert (table.inner.challenge.guest, table.strains) == ("Tom", {"Mara": 2})


def test_an_attack_on_nobody_asks_the_attacker_and_a_friend_may_answer():
    table = Castle.by_day()
    table.play("I attack him", player="Mara")
    assert (table.ids, expectation(table).asked) == (["prompt.attacks-whom"], ("Mara",))
    assert not any(option.claims for option in expectation(table).options)
    table.play("Tom", player="Anna")
    assert (table.inner.challenge.guest, table.strains) == ("Tom", {"Mara": 2})


def test_only_a_ghosts_voice_spends_ectoplasm():
    table = Castle.with_a_ghost(RISK)
    table.refused({"say": "I make it fail", "player": "Tom"}, "refuse.living")
    table.play("I make it fail", player="Anna")
    assert (table.state["guests"]["Anna"]["ectoplasm"], table.strains["Mara"]) == (2, 2)


@pytest.mark.parametrize(("reply", "strain"), [("fail", 2), ("make it succeed", 0)])
@pytest.mark.parametrize("player", [None, "Anna", "Tom"])
def test_which_way_takes_a_bare_reply(reply, strain, player):
    table = Castle.with_a_ghost(RISK, "Anna spends ectoplasm")
    assert ([cue.id for cue in expectation(table).prompt], expectation(table).asked) == (table.ids, ("Anna",))
    assert table.moves[:2] == ["fail", "succeed"]
    table.play(reply, player=player)
    guests = table.state["guests"]
    assert (guests["Anna"]["ectoplasm"], guests["Mara"]["strain"], table.state["challenge"]) == (2, strain, None)


def test_a_haunting_is_the_open_question_and_a_friend_may_give_it():
    table = Castle.with_a_ghost(RISK, "pay")
    assert ([cue.id for cue in expectation(table).prompt], expectation(table).asked) == (["prompt.haunt"], ("Anna",))
    table.play("the ghost haunts Tom", player="Kwame")
    assert table.inner.guests["Anna"].haunted == 1


@pytest.mark.parametrize(("reply", "player"), [("me", "Tom"), ("me, Tom", None), ("Tom", "Anna")])
def test_who_was_that(reply, player):
    table = Castle.by_day(RISK, "I'll help")
    assert (table.ids, expectation(table).asked, expectation(table).options[0].claims) == (["prompt.who"], (), "guest")
    table.play(reply, player=player)
    assert table.strains == {"Tom": 1}


@pytest.mark.parametrize(
    "line", ["how much strain do I have?", "where am I", "what are my odds", "who am I playing", "why am I on zero"]
)
def test_a_question_about_me_begins_with_the_speaker(line):
    table = Castle.by_day()
    table.play(line, player="Siobhan")
    assert "Siobhan" in table.last["cues"][0]["text"]


def test_a_question_about_everybody_is_not_narrowed_to_the_speaker():
    table = Castle.by_day(RISK)
    for line in ("who is who", "who can help"):
        table.play(line, player="Tom")
        assert "Anna" in table.text


def test_a_refusal_names_the_voice_and_can_be_mended():
    table = Castle.by_day()
    table.play(f"Tom goes to the {doors(table)[0]}", "pay")
    table.refused({"say": "I'll go to the great hall", "player": "Anna"}, "voice.refused")
    table.play("no, that was Tom")
    assert table.inner.guests["Tom"].room == "hall"


def test_a_voice_gets_no_role_and_hands_in_no_night():
    table = Castle(cards="virtual", private=True)
    table.play("skip the introductions")
    assert expectation(table).asked == ("Mara",)
    table.refused({"say": "I have the earphone", "player": "Tom"}, "refuse.earphone-voice")
    table.play("Mara has it", player="Tom")
    table.play("I have the earphone", player="Tom")
    assert (table.inner.listeners, expectation(table).asked) == (("Mara", "Tom"), ("Kwame",))
    table.play("what is my role", player="Tom")
    assert table.ids == ["role.not-aloud"]
    table.play("we are ready", "call the night")
    table.refused({"say": "I stand on guard", "player": "Mara"}, "refuse.aloud")
    assert expectation(table).asked == ()


def test_only_a_question_that_names_a_player_is_put_to_them():
    table = Castle.by_day()
    (asked,) = expectation(table).asked
    assert asked in next(cue["text"] for cue in table.last["cues"] if cue["id"] == "prompt.doors")
    table.play(f"set {asked}'s strain to five")
    assert expectation(table).asked == ()
    table.play(RISK)
    assert expectation(table).asked == ("Mara",)
    table.play("back away")
    table.at_a_puzzle()
    assert expectation(table).asked == ()


@pytest.mark.parametrize("reply", ["all of them", "the first one", "no", "the {}"])
def test_the_bare_replies_to_what_do_you_examine_are_asked_for(reply):
    table, room = in_a_room()
    assert table.session.focus.match(reply.format(room.lock[0])).option.standing == Standing.ASKED


@pytest.mark.parametrize(
    ("leaving", "prompt"),
    [("we go to the great hall", "prompt.locked"), ("Tom goes to the great hall", "prompt.locked-there")],
)
def test_yes_to_a_lock_that_was_left_shut_puts_its_puzzle(leaving, prompt):
    table = Castle.by_day()
    room = door(table)
    table.play(f"we go to the {room.names[0]}", "pay", *(f"examine the {one.names[0]}" for one in room.things.values()))
    for other in table.state["doors"]:
        place = table.inner.castle.places[other]
        place.entered = place.opened = True
    table.inner.castle.places[table.inner.here].posed = True
    table.inner.guests["Tom"].turns = -5
    table.play(leaving)
    assert table.ids[-1] == prompt
    table.play("yes")
    assert table.inner.is_at_a_puzzle


def test_a_whole_game_in_which_nobody_says_their_own_name():
    table = Castle(first_person_castle.PLAYERS, "virtual", first_person_castle.SEED, private=False)
    said, tries = [], 0
    while not table.last["ended"]:
        before = table.inner
        player, line = first_person_castle.first_person_move(before, tries)
        if isinstance(line, Keys):
            table.play({"say": " ".join(line.pressed), "seat": player})
            continue
        said.append(line)
        assert player not in line
        assert table.say(line, player)["accepted"] or table.ids == ["session.shall-i"], (line, table.text)
        assert not table.inner.unclaimed
        assert len(said) <= 25
        tries = tries + 1 if table.inner == before else 0
    assert (table.last["ended"], table.state["killer"]) == ("killer-dead", first_person_castle.KILLER)
    assert len(said) >= 15
