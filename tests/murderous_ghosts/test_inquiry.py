import shutil

import pytest
from pydantic import ValidationError

from companion.games.murderous_ghosts.aspects import Aspect, plain_words
from companion.games.murderous_ghosts.book import read_book
from companion.games.murderous_ghosts.proofreading import faults
from companion.games.murderous_ghosts.wording import Wording
from tests.murderous_ghosts.test_stories import BOOK, scene
from tests.support.dialogue import Dialogue

FOLDER = "rulebooks/murderous-ghosts"


@pytest.mark.parametrize(
    ("haunting", "room", "question", "answer"),
    [
        ("river-watch", "pump-room", "can I look behind the bedsheet?", "The wall behind"),
        ("short-weight", "pump-room", "are the pipes warm at all?", "They are cold"),
        ("river-watch", "flooded-hall", "how cold is the water?", "ankles ache"),
        ("river-watch", "locker-room", "are any lockers open?", "Every one stands open"),
        ("river-watch", "stable", "did you paint that banner?", "The brothers painted it"),
        ("river-watch", "stable", "keep your coat on!", "now sometimes I am warm"),
        ("river-watch", "stable", "hey, big guy, what's your name?", "I am"),
        ("one-more-pint", "stable", "where do the cups lead?", "toward the stairs"),
        ("one-more-pint", "stable", "what's the needle for, nurse?", "drawing blood"),
        ("retirement-party", "canteen", "can he see me through that towel?", "cannot see a thing"),
        ("short-weight", "canteen", "is there anything to eat?", "scraped bare"),
        ("bare-bright", "stable", "is the curled cable still hot?", "warm inside"),
        ("short-weight", "canteen", "where does the corridor lead?", "out of this room"),
        ("short-weight", "canteen", "is there a trapdoor?", "no trapdoor"),
    ],
)
def test_the_point_of_a_question_is_answered_and_the_rules_stay_put(haunting, room, question, answer):
    table = scene(haunting, room)
    before = table.last
    after = table.play(question)
    assert answer in table.text
    assert (after["state"], after["moves"]) == (before["state"], before["moves"])


def test_an_unwritten_aspect_is_answered_without_describing_the_thing_twice():
    table = scene("short-weight", "canteen")
    table.play("what's behind the urn?")
    assert table.ids[:2] == ["canteen.thing.5", "inquiry.about.behind"]
    table.play("is anything written on the urn?")
    assert table.ids[0] == "inquiry.about.writing"
    assert "canteen.thing.5" not in table.ids


def test_a_sip_is_not_picking_something_up():
    table = scene("one-more-pint", "canteen", "turn to 7", "I take a sip from the paper cup")
    assert not {"inquiry.kept", "inquiry.left"} & set(table.ids)


@pytest.mark.parametrize("room", ["flooded-hall", "rain-shaft"])
def test_a_wet_room_has_a_dry_floor_for_the_trace_to_lie_on(room):
    lines = BOOK.rooms[room].lines
    assert all("dry" in wording for wording in lines["arrive"].say + lines["dark"].say)


def test_a_phrase_matches_whole_words_in_order():
    aspect = Aspect(say=["(is|are) * warm", "^feel"], unless=["in here"])
    asked = ["Are the pipes warm?", "is warm", "Feel it"]
    others = ["warm, is it?", "is it lukewarm?", "is it warm in here?", "I feel it"]
    assert [text for text in asked + others if aspect.is_asked(plain_words(text))] == asked


def test_a_broken_phrase_is_refused():
    with pytest.raises(ValidationError, match="may hold only words"):
        Aspect(say=["(is|are warm"])


def test_a_book_without_aspects_loads_and_check_names_the_lines_left_unsaid(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "book", ignore=shutil.ignore_patterns("aspects.yaml"))
    assert "The line 'inquiry.about.behind' is never said: aspects.yaml has no 'behind'." in faults(read_book(folder))


def alone(haunting, room):
    table = Dialogue.begun()
    state = table.session.play.now.state
    state.haunting, state.rooms = haunting, [room]
    return table


@pytest.mark.parametrize(
    ("room", "said", "answer"),
    [
        ("cold-store", "Hello? Did somebody drop a hairbrush?", "cold-store.about.call"),
        ("pump-room", "Tap on the pipe, whoever you are. Knock twice for no.", "pump-room.about.call"),
        ("pump-room", "Wasn't I in the pump room earlier?", "inquiry.before"),
        ("pump-room", "Is this the same hairbrush from the laundry?", "inquiry.about.seen-before"),
        ("pump-room", "Since the pump has stopped, do I hear anything?", "pump-room.hear"),
        ("cold-store", "If the compressor is in pieces, why is it so cold in here?", "cold-store.thing.9"),
        ("mail-room", "Does any slot have my name on it?", "inquiry.about.own-name"),
        ("parlor", "Are there any candles on the mantelpiece?", "inquiry.none"),
        ("parlor", "This place gives me the creeps.", "inquiry.remark.alone"),
        ("parlor", "I listen", "parlor.hear"),
    ],
)
def test_with_nobody_there_the_point_wins_over_the_thing_named(room, said, answer):
    table = alone("matrons-favorite", room)
    before = table.last
    assert table.play(said)["state"] == before["state"]
    assert answer in table.ids


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("Boo!", "retirement-party.reply.other"),
        ("That was really very good.", "inquiry.praised"),
        ("No thank you, I have eaten.", "inquiry.declined"),
        ("What happened to you? Was it the watch?", "retirement-party.reply.happened"),
        ("What does his letter say?", "inquiry.held.about.writing"),
    ],
)
def test_a_ghost_reacts_to_remarks_and_a_question_keeps_its_point(said, answer):
    table = scene("retirement-party", "canteen")
    table.play(said)
    assert answer in table.ids


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_every_ghost_gives_a_name_however_often_it_is_asked(haunting):
    table = scene(haunting, "canteen")
    for _ in range(2):
        table.play("what's your name?")
        assert table.ids[0] == f"{haunting}.about.name"


def test_an_unsettled_question_is_said_back_and_the_description_is_not_repeated():
    table = alone("matrons-favorite", "cold-store")
    table.play("I look at the blanket")
    assert "quilted" in table.text
    table.play("Would the blanket fit my shoulders?")
    assert table.text.startswith("Would the blanket fit your shoulders?")
    assert "quilted" not in table.text


def test_a_description_that_settles_it_is_repeated_only_in_that_part():
    table = alone("matrons-favorite", "cold-store")
    table.play("I look at the blanket", "Is the blanket tucked?")
    assert "tucked in" in table.text
    assert "quilted" not in table.text


def test_a_small_bite_is_not_carrying_off():
    table = alone("one-more-pint", "stable")
    table.play("I take a tiny nibble of the cookie")
    assert "sweet and stale" in table.text
    assert not {"inquiry.kept", "inquiry.left"} & set(table.ids)


@pytest.mark.parametrize(
    ("said", "echo"),
    [
        ("Wait, am I bleeding", "are you bleeding"),
        ("If it stopped, is the wheel, like, stuck at all", "is the wheel stuck"),
        ("Do you like my hat", ""),
        ("I kick the door", ""),
    ],
)
def test_only_the_point_of_a_question_is_said_back(said, echo):
    assert Wording(said).echo == echo
