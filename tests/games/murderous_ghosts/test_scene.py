"""Which written line answers, once the interpreter has said what sort of thing was asked."""

import shutil

import pytest

from companion.games.murderous_ghosts.book import read_book
from companion.games.murderous_ghosts.checks import faults
from tests.games.murderous_ghosts.scenes import BOOK, Reply, alone, scene

FOLDER = "rulebooks/murderous-ghosts"


@pytest.mark.parametrize(
    ("haunting", "room", "question", "classes", "answer"),
    [
        ("river-watch", "pump-room", "can I look behind the bedsheet?", "try behind", "The wall behind"),
        ("short-weight", "pump-room", "are the pipes warm at all?", "whether warmth", "They are cold"),
        ("river-watch", "flooded-hall", "how cold is the water?", "what warmth", "ankles ache"),
        ("river-watch", "locker-room", "are any lockers open?", "whether open", "Every one stands open"),
        ("river-watch", "stable", "did you paint that banner?", "whether you yours", "The brothers painted it"),
        ("river-watch", "stable", "keep your coat on!", "remark you request", "now sometimes I am warm"),
        ("river-watch", "stable", "hey, big guy, what's your name?", "what you name", "I am"),
        ("one-more-pint", "stable", "where do the cups lead?", "what leads", "toward the stairs"),
        ("one-more-pint", "stable", "what's the needle for, nurse?", "what you", "drawing blood"),
        ("retirement-party", "canteen", "can he see me through that towel?", "whether ghost sees", "cannot see a"),
        ("short-weight", "canteen", "is there anything to eat?", "any food", "scraped bare"),
        ("bare-bright", "stable", "is the curled cable still hot?", "whether warmth", "warm inside"),
        ("short-weight", "canteen", "where does the corridor lead?", "what leads", "out of this room"),
        ("short-weight", "canteen", "is there a trapdoor?", "any hidden", "no trapdoor"),
    ],
)
def test_the_point_of_a_question_is_answered(haunting, room, question, classes, answer):
    assert answer in Reply(scene(haunting, room), question, classes).text


@pytest.mark.parametrize(
    ("question", "classes", "line"),
    [
        ("what's on the table?", "what top", "canteen.thing.1"),
        ("is there another door?", "any ways-out", "canteen.exits"),
        ("what does it smell like?", "what smell", "canteen.smell"),
        ("I look at the mugs", "look", "canteen.thing.2"),
        ("I go over and look at the clock", "look", "canteen.thing.6"),
        ("what is she wearing?", "what ghost", "short-weight.fact.1"),
        ("who are you?", "what you who", "short-weight.reply.who"),
        ("I examine the weight on the floor", "look", "short-weight.closer.1"),
        ("what is the capital of Peru?", "what", "inquiry.unsettled.what"),
    ],
)
def test_questions_are_answered_from_the_facts(question, classes, line):
    assert Reply(scene(), question, classes).ids[0] == line


def test_nobody_answers_for_a_ghost_that_is_not_there():
    assert Reply(alone("short-weight", "canteen"), "who are you?", "what you who").ids == ["inquiry.no-ghost"]


def test_what_was_picked_up_comes_back():
    table = scene()
    Reply(table, "I pick up a cup", "take")
    table.play("turn to 50")
    assert "The china cup is still there." in table.text


def test_an_unwritten_aspect_is_ruled_on_by_the_things_name_with_no_description():
    table = scene()
    assert Reply(table, "what's behind {the urn}?", "what behind").text.startswith("You check behind the urn. ")
    reply = Reply(table, "is anything *written* on {the urn}?", "any writing")
    assert (reply.ids, reply.text[:24]) == (["inquiry.sort.writing.any-any"], "No. You go over the urn,")


def test_a_description_that_may_hold_the_answer_comes_before_the_ruling_once():
    table = scene()
    assert Reply(table, "how *old* is {the urn}?", "what age").ids == ["canteen.thing.5", "inquiry.sort.age.any"]
    assert Reply(table, "how *old* is {the urn}?", "what age").ids == ["inquiry.sort.age.any"]


def test_what_is_sought_and_is_not_in_the_written_answer_is_denied():
    table = alone("short-weight", "sick-bay")
    assert Reply(table, "any *scissors* in {the cupboard}?", "any inside").ids[1:] == ["inquiry.none-besides"]
    assert Reply(table, "any *gauze* in {the cupboard}?", "any inside").ids[1:] == []


def test_a_question_about_the_ghost_is_not_answered_with_a_thing_of_the_rooms():
    assert Reply(scene(), "is {she} as *big* as the urn?", "whether ghost").ids == ["inquiry.of-the-ghost.whether"]


def test_it_is_the_thing_last_asked_about():
    table = scene()
    Reply(table, "I look at the urn", "look")
    assert Reply(table, "describe it again", "repeat it").ids == ["canteen.thing.5"]


@pytest.mark.parametrize("room", ["flooded-hall", "rain-shaft"])
def test_a_wet_room_has_a_dry_floor_for_the_trace_to_lie_on(room):
    lines = BOOK.rooms[room].lines
    assert all("dry" in wording for wording in lines["arrive"].say + lines["dark"].say)


def test_a_book_without_aspects_loads_and_check_names_the_lines_left_unsaid(tmp_path):
    folder = shutil.copytree(FOLDER, tmp_path / "book", ignore=shutil.ignore_patterns("aspects.yaml"))
    assert "The line 'inquiry.about.behind' is never said: aspects.yaml has no 'behind'." in faults(read_book(folder))


@pytest.mark.parametrize(
    ("room", "said", "classes", "answer"),
    [
        ("cold-store", "Hello? Did somebody drop a hairbrush?", "whether you hail", "cold-store.about.call"),
        ("pump-room", "Tap on the pipe, whoever you are.", "remark you hail", "pump-room.about.call"),
        ("pump-room", "Wasn't I in the pump room earlier?", "whether been-here", "inquiry.before"),
        ("pump-room", "Is this the same hairbrush?", "whether seen-before", "inquiry.about.seen-before"),
        ("pump-room", "Since the pump has stopped, do I hear anything?", "sense listen", "pump-room.hear"),
        ("cold-store", "Why is it so cold in here?", "what why", "cold-store.thing.9"),
        ("mail-room", "Does any slot have my name on it?", "whether own-name", "inquiry.about.own-name"),
        ("parlor", "Are there any *candles* on {the mantelpiece}?", "any", "inquiry.none-there"),
        ("parlor", "This place gives me the creeps.", "remark", "inquiry.remark.alone"),
        ("parlor", "I listen", "look listen", "parlor.hear"),
    ],
)
def test_with_nobody_there_the_point_wins_over_the_thing_named(room, said, classes, answer):
    assert answer in Reply(alone("matrons-favorite", room), said, classes).ids


@pytest.mark.parametrize(
    ("said", "classes", "answer"),
    [
        ("Boo!", "remark you", "retirement-party.reply.other"),
        ("That was really very good.", "remark you praise", "inquiry.praised"),
        ("No thank you, I have eaten.", "remark you refusal", "inquiry.declined"),
        ("I'm not Walter! I just found his pin", "remark you mistaken", "inquiry.mistaken"),
        ("What happened to you? Was it the watch?", "what you fate", "retirement-party.reply.happened"),
        ("What does his letter say?", "what ghost contents", "inquiry.held.about.writing"),
        ("Is this guy Leonard?", "whether ghost name-guess", "status.same-one"),
    ],
)
def test_a_ghost_reacts_to_remarks_and_a_question_keeps_its_point(said, classes, answer):
    assert answer in Reply(scene("retirement-party", "canteen", "turn to 9", "turn to 7"), said, classes).ids


def test_a_wrong_name_is_not_confirmed():
    table = scene("retirement-party", "canteen", "turn to 9", "turn to 7")
    assert "status.same-one" not in Reply(table, "Is he Anton?", "whether ghost name-guess").ids


def test_the_open_choice_is_put_again_after_a_remark():
    assert Reply(scene("retirement-party", "pump-room"), "that towel is filthy", "remark").ids[-1] == "prompt.pick"


def test_a_topic_that_is_only_the_nearest_does_not_answer():
    table = scene("retirement-party", "canteen", "turn to 25")
    assert not any(".closer." in id for id in Reply(table, "Why does he want that?", "what ghost why").ids)


@pytest.mark.parametrize("haunting", BOOK.hauntings)
def test_every_ghost_gives_a_name_however_often_it_is_asked(haunting):
    table = scene(haunting, "canteen")
    for _ in range(2):
        assert Reply(table, "what's your name?", "what you name").ids[0] == f"{haunting}.about.name"


def test_a_description_is_repeated_only_in_the_part_that_settles_a_question():
    table = alone("matrons-favorite", "cold-store")
    assert "quilted" in Reply(table, "I look at the blanket", "look").text
    unsettled = Reply(table, "Would {the blanket} *fit* my shoulders?", "whether").text
    assert unsettled in BOOK.lines["inquiry.granted"].say
    settled = Reply(table, "Is {the blanket} *tucked*?", "whether").text
    assert "tucked in" in settled
    assert "quilted" not in unsettled + settled


def test_a_small_bite_is_not_carrying_off():
    table = alone("one-more-pint", "stable")
    reply = Reply(table, "I take a tiny nibble of the cookie", "handle taste", deed="eat", object="the cookie")
    assert "sweet and stale" in reply.text
    assert not table.session.play.now.state.kept


@pytest.mark.parametrize(
    ("room", "question", "classes", "answer"),
    [
        ("sick-bay", "Is there a *window* in here?", "any", "no window"),
        ("sick-bay", "Is {the cupboard} *locked*?", "whether open locked", "no lock on the cupboard"),
        ("sick-bay", "Is there anything I could use as a *weapon*?", "any weapon", "would do"),
        ("boiler-house", "How heavy is the wheelbarrow?", "what weight", "drag the wheelbarrow"),
        ("boiler-house", "Is there a *fire* in {the boiler}?", "any", "There is no fire"),
    ],
)
def test_what_is_not_written_is_answered_from_the_sort_of_thing(room, question, classes, answer):
    reply = Reply(alone("short-weight", room), question, classes)
    assert answer in reply.text
    assert len(reply.ids) == 1
