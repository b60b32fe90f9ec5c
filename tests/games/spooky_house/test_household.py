"""Changing who is in the family, and pets."""

import pytest

from companion.app.catalogue import open_game
from companion.games.spooky_house.archive import Archive
from companion.games.spooky_house.export import page, succession
from companion.games.spooky_house.export.history import history_of
from tests.games.spooky_house.player import Player, at


def people(player):
    return [(person["name"], person["age"], person["pronouns"]) for person in player.state["family"]]


def test_two_names_and_then_two_ages_are_two_people():
    player = at("person")
    player.play("June and Mabel, 28 and 31", "she", "they")
    assert people(player) == [("June", 28, "she"), ("Mabel", 31, "they")]


def test_three_may_share_a_surname_and_pronouns():
    player = at("person")
    player.play("June, Ivy and Mabel Pike, 28, 30 and 31, all she")
    assert people(player) == [("June", 28, "she"), ("Ivy", 30, "she"), ("Mabel", 31, "she")]
    assert (player.state["surname"], player.waiting_for) == ("Pike", "ask")


def test_removing_the_only_person_while_moving_in_asks_for_another():
    player = at("person")
    player.play("Ruth, 34, she", "that's everyone", "remove Ruth from the family")
    assert (people(player), player.waiting_for) == ([], "person")
    player.make_family("Ada, 60, she")
    assert people(player) == [("Ada", 60, "she")]


@pytest.mark.parametrize("name", ["Martha", "Tom"])
def test_somebody_who_is_removed_leaves_their_words_and_haunts_nobody(writer, name):
    writer.play(f"{name} kept the key.", f"remove {name} from the family", "end of entry")
    writer.live_out(briefly=True)
    assert [haunt["name"] for haunt in writer.state["ledger"]] == list({"Martha", "Tom"} - {name})
    assert f"{name} kept the key." in writer.chronicle
    assert "left the family" in writer.chronicle


@pytest.mark.parametrize("waiting_for", ["conviction", "spin"])
@pytest.mark.parametrize("name", ["Ruth", "Tom"])
def test_somebody_can_be_removed_in_the_middle_of_a_draw(waiting_for, name):
    player = at("person", cards="virtual")
    player.play("Ruth, 34, she", "Tom, 9, he", "I'll roll dice")
    player.play(*["that's everyone"] * (player.waiting_for == "person"))
    player.until(waiting_for)
    player.play(f"remove {name} from the family", "you make the side draws")
    player.until("card")
    assert [sum(part["size"] for part in person["wheel"]) for person in player.state["family"]] == [10]
    assert waiting_for != "spin" or player.state["reactions"]


def test_the_last_person_stays_and_undo_brings_one_back(writer):
    before = writer.state
    writer.play("remove Tom from the family")
    assert "only one left" in writer.refused("remove Martha from the family")
    writer.play("undo")
    assert writer.state == before


def test_a_newcomer_gets_a_whole_wheel_at_once(writer):
    writer.play("I'll roll dice", "add Ada, 60, she to the family")
    assert (people(writer)[-1], writer.waiting_for) == (("Ada", 60, "she"), "write")
    assert sum(part["size"] for part in writer.state["family"][-1]["wheel"]) == 10
    assert "one to three" in writer.refused("add Bob to the family")


def test_a_new_pronoun_reaches_the_open_question():
    player = Player.moved_in("Ruth, 34, she")
    player.play("turn the journal off")
    player.until("check-in")
    player.play("turn the journal on", "go on", "four of diamonds")
    assert "her life" in player.text
    player.play("change Ruth's pronouns to they", "make Ruth forty", "read the card again")
    assert "their life" in player.text
    assert people(player) == [("Ruth", 40, "they")]


def test_a_pet_is_seen_but_has_no_experience_and_joins_no_ledger():
    player = at("person", cards="virtual")
    player.play("Ruth, 34, she", "Biscuit, 4, he", "Biscuit is a dog")
    player.play(*["that's everyone"] * (player.waiting_for == "person"))
    assert (people(player), player.state["pets"]) == ([("Ruth", 34, "she")], [{"name": "Biscuit", "animal": "dog"}])
    named = set()
    while player.waiting_for != "check-in":
        player.play({"entrance": "go upstairs"}.get(player.waiting_for) or player.moves[0])
        named |= {cue["id"].partition(".")[0] for cue in player.last["cues"] if "Biscuit" in cue["text"]}
    assert named == {"pet"}
    player.give_in()
    assert [haunt["name"] for haunt in player.state["ledger"]] == ["Ruth"]
    assert "Biscuit at the gate" in player.text


def test_a_pet_can_be_renamed_and_removed_and_is_never_taken_from_story(writer):
    writer.play("They have a dog called Rex.", "add a cat called Moth", "rename Moth to Soot")
    assert (writer.state["pets"], writer.state["entry"]) == (
        [{"name": "Soot", "animal": "cat"}],
        "They have a dog called Rex.",
    )
    writer.play("remove Soot from the family")
    assert writer.state["pets"] == []


def test_a_house_file_carries_pets_the_departed_and_the_basement(writer, tmp_path):
    writer.play("add a cat called Moth", "remove Tom from the family", "go to the basement", "anywhere")
    writer.play("write this down: It smells of plums.")
    history = history_of(Archive(writer.session.play.now.records), "larkspur")
    (tmp_path / "a.house").write_text(succession.packed(history), "utf-8")
    assert succession.unpacked(tmp_path / "a.house").chapters == history.chapters
    printed = page.html(open_game("spooky-house").book, history)
    assert all(words in printed for words in ("Moth", "Tom, 9", "It smells of plums"))
