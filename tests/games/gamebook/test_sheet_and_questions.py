"""The sheet, the only way on, and questions about the reading, in the words of their templates."""

import pytest

pytestmark = pytest.mark.usefixtures("templates_alone")


def each(reader, key, cases):
    """What each sentence leaves under `key`, from the same place."""
    found = {}
    for said in cases:
        found[said] = reader.play(said)["state"][key]
        reader.play("undo")
    return found


def test_an_assent_takes_the_only_way_on_but_not_from_a_pause(road):
    cases = dict.fromkeys(("ok carry on", "continue", "okay", "next"), 2)
    assert each(road, "entry", cases) == cases
    assert road.play("pause", "carry on")["state"]["entry"] == 1


def test_no_does_not_take_the_only_way_on(road):
    assert road.say("no")["state"]["entry"] == 1


def test_an_amount_is_not_the_entry_of_that_number(road):
    road.play("turn to 2")
    state = road.play("I take 10 gold and the brass key")["state"]
    assert (state["entry"], state["scores"], state["carrying"]) == (2, {"gold": 10}, ["brass key"])
    assert (road.say("add three")["accepted"], road.state["entry"]) == (False, 2)


def test_several_scores_at_once(road):
    road.play("skill 9, stamina 18, luck 10", "set gold to 5")
    sheet = {"skill": 9, "stamina": 18, "luck": 10, "gold": 5}
    cases = {
        "pay 3 coins": sheet | {"gold": 2},
        "take a key and twenty gold": sheet | {"gold": 25},
        "take a key, six arrows, a hat and 2 gold": sheet | {"gold": 7, "arrows": 6},
    }
    assert each(road, "scores", cases) == cases
    assert not road.say("drop 2 gold and the lamp")["accepted"]
    assert road.state["scores"] == sheet


def test_a_list_of_things_is_cut_at_commas_and_at_and(reader):
    cases = {
        "grab the rope and lamp": ["rope", "lamp"],
        "I start with a sword, a bow and arrows, and a hat": ["sword", "bow and arrows", "hat"],
    }
    assert each(reader, "carrying", cases) == cases


def test_a_pronoun_is_not_carried(reader):
    assert reader.say("take it")["state"]["carrying"] == []


def test_questions_about_the_reading(road):
    road.play("what did I roll?")
    assert road.ids == ["dice.none"]
    road.play("roll two dice", "next", "what did I roll?")
    assert road.text == f"The last roll came to {road.state['roll']}."
    road.play("how long is the book?")
    assert "2 of its 6 entries" in road.text


def test_it_chooses_when_asked_to(road):
    assert road.play("next", "you pick")["state"]["entry"] in (3, 4, 10)
    assert road.ids[0] == "page.whim"


def test_after_stop_carry_on_finishes_the_entry(reader):
    reader.play("turn to 3")
    passage = reader.session.table.last
    passage.cut_off = passage.cues[-1:]
    assert reader.play("carry on")["state"]["entry"] == 3
    passage.cut_off = ()
    assert reader.play("carry on")["state"]["entry"] == 1


def test_which_score_takes_a_bare_name(reader):
    reader.play("set stamina to 10")
    assert not reader.say("add two")["accepted"]
    reader.play("stamina")
    assert "12" in reader.text
