"""A sum of dice that is asked for in a gamebook is rolled correctly, or refused aloud."""

import math

import pytest
from hypothesis import given, settings

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.english import number_name
from tests.support.dialogue import Dialogue
from tests.support.dice_requests import requests

pytestmark = pytest.mark.usefixtures("templates_alone")

RIGHT = [
    ("roll 2d6-3", [6, 6], lambda a, b: a + b - 3),
    ("roll 2D6 \N{MINUS SIGN} 13", [6, 6], lambda a, b: a + b - 13),
    ("2d6-3", [6, 6], lambda a, b: a + b - 3),
    ("roll a die minus one", [6], lambda a: a - 1),
    ("roll d10 minus d6", [10, 6], lambda a, b: a - b),
    ("roll d20-3", [20], lambda a: a - 3),
    ("roll 4d6 drop the lowest", [6] * 4, lambda *faces: sum(faces) - min(faces)),
    ("roll 4d6kh3", [6] * 4, lambda *faces: sum(faces) - min(faces)),
    ("roll three dice and keep the lowest two", [6] * 3, lambda *faces: sum(faces) - max(faces)),
    ("two dice plus twelve", [6, 6], lambda a, b: a + b + 12),
    ("roll two dice, then add three", [6, 6], lambda a, b: a + b + 3),
    ("Roll two dice. Subtract one.", [6, 6], lambda a, b: a + b - 1),
    ("roll two twenty-sided dice", [20, 20], lambda a, b: a + b),
    ("roll a d6 and a d8 for the troll, please", [6, 8], lambda a, b: a + b),
    ("roll a die times ten plus five", [6], lambda a: a * 10 + 5),
    ("roll (2d6+1)*2", [6, 6], lambda a, b: (a + b + 1) * 2),
    ("roll a die plus one and then double it", [6], lambda a: (a + 1) * 2),
    ("roll half a die, rounded up", [6], lambda a: math.ceil(a / 2)),
    ("roll d20+5 with advantage", [20, 20], lambda a, b: max(a, b) + 5),
    ("roll a d20 with disadvantage", [20, 20], min),
    ("roll two dice, less one.", [6, 6], lambda a, b: a + b - 1),
    ("roll two dice!", [6, 6], lambda a, b: a + b),
    ("roll 2d6+1!", [6, 6], lambda a, b: a + b + 1),
    ("roll 2 x d6", [6], lambda a: 2 * a),
    ("roll a twenty-four sided die", [24], lambda a: a),
    ("roll 20 four-sided dice", [4] * 20, lambda *faces: sum(faces)),
    ("roll d%", [100], lambda a: a),
]


def test_the_sum_is_right_and_roll_again_repeats_it(reader):
    for said, sides, total in RIGHT:
        for line in (said, "roll again"):
            reader.play(line)
            faces, roll = reader.state["dice"], reader.state["roll"]
            assert len(faces) == len(sides), (said, line, reader.last["understood"])
            assert all(1 <= face <= most for face, most in zip(faces, sides, strict=True)), said
            assert roll == total(*faces), said


def test_the_working_is_said_and_so_is_a_minus(reader):
    face = reader.play("roll a die minus ten")["state"]["dice"][0]
    assert reader.text.lower().startswith(f"{number_name(face)}, minus 10.")
    assert f"minus {10 - face}" in reader.text.lower()


def test_anything_else_is_refused_aloud(reader):
    for said, why in [
        ("roll 3d6 exploding", "work out, exploding."),
        ("roll 2d6 plus it", "work out, plus it."),
        ("roll 2d6 - -3", "work out, minus minus 3."),
        ("roll 2d6--3", "work out, minus minus 3."),
        ("roll two dice + -three", "work out, plus minus 3."),
        ("roll 2d6+.5", "a sign"),
        ("roll d6²", "a sign"),
        ("roll 2d6!", "a sign"),
        ("roll 2D10! + 1", "a sign"),
        ("roll twenty-four sided dice", "one d 24"),
        ("roll twenty six sided dice", "one d 26"),
        ("roll a die three times", "one roll at a time"),
        ("roll three times two dice", "one roll at a time"),
        ("roll two dice plus my skill", "not rolled"),
        ("roll 2d6 three times", "not rolled"),
        ("roll 2d6 3", "not rolled"),
        ("roll 2d6>7", "not rolled"),
        ("roll 2D+1", "not rolled"),
        ("roll 1.5 dice", "not rolled"),
        ("roll a d66", "not rolled"),
        ("roll two dice for each wound", "not rolled"),
        ("roll 2d6 with advantage", "not rolled"),
        ("roll a die plus one times two", "two ways"),
        ("roll a die halved", "rounded up"),
        ("roll 15d6+6d4", "one to 20 dice"),
        ("roll d1-2", "two to 100 sides"),
        ("roll 2d6 drop the lowest two", "one must be kept"),
        ("roll d6/0 rounded up", "I can roll"),
        ("roll d6+10000", "up to 9999"),
    ]:
        assert not reader.say(said)["accepted"], said
        assert (why in reader.text, reader.state["roll"]) == (True, None), (said, reader.text)


def test_no_stray_sign_is_passed_over(reader):
    for sign in "-*/^<=#&@~|²½":
        for said in (f"roll 2d6{sign}", f"roll 2d6+{sign}3", f"roll 2d6 {sign} -3", f"pick a number from 1 to 6{sign}"):
            assert (reader.say(said)["accepted"], reader.state["roll"]) == (False, None), said


def test_a_random_number_is_right_or_refused(reader):
    for said in ["from 1 to 6 times 100", "from 1 to 6 plus 2", "up to 50", "plus my skill", "from 1 to .5", "twice"]:
        assert (reader.say(f"pick a random number {said}")["accepted"], reader.state["roll"]) == (False, None), said
    for said, least, most in [
        ("plus 20", 20, 29),
        ("and add 20", 20, 29),
        ("minus ten", -10, -1),
        ("between -5 and -1", -5, -1),
        ("from minus ten to minus five", -10, -5),
        ("from 1 to 2, then add 100", 101, 102),
        ("30-32", 30, 32),
    ]:
        for _ in range(5):
            assert least <= reader.play(f"pick a random number {said}")["state"]["roll"] <= most, said


def test_a_little_word_is_no_digit_of_an_amount(reader):
    for amount in (2, 3, 20, 42, 100):
        for name, ending in [("stamina", "to stamina"), ("stamina", "for my stamina"), ("grit", "to grit")]:
            assert reader.play(f"add {number_name(amount)} {ending}")["state"]["scores"] == {name: amount}
            reader.play("undo")


def test_the_roll_is_no_score_and_nor_is_a_part_of_a_number(reader):
    total = reader.play("roll two dice")["state"]["roll"]
    for said in ["add three to that", "add two to the roll", "add twenty to it", "gain 2.5 gold"]:
        assert not reader.say(said)["accepted"], said
        assert (reader.state["scores"], reader.state["roll"]) == ({}, total), said


def test_a_paraphrase_drops_no_word(reader, starter):
    reader.play("set luck to seven")
    for said in [
        "I need two dice with one taken off",
        "give me two dice and knock off one",
        "roll with advantage",
        "roll twice",
        "test my luck minus two",
    ]:
        reader.say(said)
        if "yes" in reader.moves:
            reader.say("yes")
        assert reader.state["roll"] is None, said
    for cards, said in [("virtual", "roll minus one"), ("virtual", "roll it and add two"), ("real", "seven minus one")]:
        asked = Dialogue(starter, cards=cards)
        asked.play("turn to 5")
        assert (asked.say(said)["accepted"], asked.state["roll"]) == (False, None), said


@pytest.mark.parametrize(
    ("words", "span", "total"),
    [
        ("go on, give me two dice and see", "two dice", lambda a, b: a + b),
        ("give me two dice minus one", "two dice", lambda a, b: a + b - 1),
        ("The troll attacks me. Give me a die, less one.", "", lambda a: a - 1),
        ("give me two dice with one taken off", "two dice", None),
        ("give me 3d6 exploding", "3d6", None),
        ("give me two dice backwards", "two dice backwards", None),
    ],
)
def test_no_arithmetic_is_lost_whatever_the_model_takes_for_the_sum(reader, words, span, total):
    now, move = reader.session.play.now, Move("roll", {"words": words} | ({"sum": span} if span else {}))
    if total is None:
        with pytest.raises(Refusal):
            now.after(move)
    else:
        state = now.after(move).state
        assert state.roll == total(*state.dice)


def test_real_dice_are_a_total_or_every_face(starter):
    reader = Dialogue(starter)
    reader.play("go aboard", "call out")
    for said, total in [("I rolled 1, 2", 3), ("1+1", 2), ("twelve", 12), ("I rolled double four", 8)]:
        assert reader.play(said)["state"]["roll"] == total
        reader.play("undo")
    for said in ["I rolled seven minus one", "I rolled 6-1", "I rolled 3 and 4 and 2", "I rolled 7 and 2"]:
        assert not reader.say(said)["accepted"], said


def test_the_session_loses_nothing_on_the_way_to_the_grammar(reader):
    @settings(max_examples=40)
    @given(requests())
    def rolls(request):
        (*parts, ending), gap, _, total = request
        state = reader.play(f"roll {gap.join(parts)} {ending}")["state"]
        assert state["roll"] == total(state["dice"])

    rolls()


def test_a_choice_that_leads_to_a_roll_of_virtual_dice_makes_it(starter):
    reader = Dialogue(starter, cards="virtual")
    reader.play("go aboard", "call out")
    assert reader.state["entry"] == (8 if reader.state["roll"] <= 5 else 9)
    assert "prompt.roll.virtual" not in reader.ids
