import shutil

import pytest
from pydantic import ValidationError

from companion.games.murderous_ghosts.aspects import Aspect, plain_words
from companion.games.murderous_ghosts.book import read_book
from companion.games.murderous_ghosts.proofreading import faults
from tests.murderous_ghosts.test_stories import BOOK, scene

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
