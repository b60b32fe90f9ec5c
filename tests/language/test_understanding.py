import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.speech.scenes import focus_at
from companion.kit.text.english import number_name, said_back
from companion.language.templates.matching import match


def meant(scene, text):
    reading = match(focus_at(scene).grammar, text)
    return None if reading is None or reading.doubtful else (reading.move.intent, *reading.move.slots.values())


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[("turn to 17", 17), ("Turn to seventeen.", 17), ("page seventeen", 17), ("turn two seventeen", 17)],
        *[("turn too 17", 17), ("turn to two", 2), ("turn to to", 2), ("turn to for", 4), ("turn to ate", 8)],
        *[("turn to one forty two", 142), ("go to a hundred and two", 102), ("entry one oh two", 102)],
        *[
            ("turn to twelve", 12),
            ("turn to twenty-two", 22),
            ("turn to 1,200", 1200),
            ("turn to nine eight nine", 989),
        ],
        *[
            ("turn to seventeen, no, nineteen", 19),
            ("turn to twenty two, sorry, four", 4),
            ("seventeen no nineteen", 19),
        ],
        *[(f"turn to {number_name(n)}", n) for pair in range(3, 10) for n in (10 + pair, 10 * pair)],
    ],
)
def test_numbers(text, number):
    assert meant("human MC", text) == ("turn-to", number)


@given(st.integers(0, 9999))
def test_any_number_in_words_or_digits(number):
    assert meant("ghost", f"turn to {number}") == meant("ghost", f"page {number_name(number)}") == ("turn-to", number)


@pytest.mark.parametrize(
    ("text", "card"),
    [
        *[("I got the queen of hearts", "QH"), ("for of harts", "4H"), ("queen of arts", "QH"), ("qh", "QH")],
        *[("ace of spaces", "AS"), ("eight of spades", "8S"), ("ate of clubs", "8C"), ("10♦", "10D")],
        *[("um, okay, it's the 2 of diamonds", "2D"), ("queen of hearts, no, spades", "QS"), ("king of dimonds", "KD")],
    ],
)
def test_cards(text, card):
    assert meant("draw", text) == ("card", card)


@pytest.mark.parametrize("text", ["um, okay, draw please", "drawer", "I'll draw a card", "DRAW!", "Companion, draw"])
def test_draw(text):
    assert meant("virtual draw", text) == ("draw",)


@pytest.mark.parametrize(
    ("text", "option"),
    [
        *[("the second one", "hide"), ("number three", "watch"), ("the last one", "approach"), ("I'll hide", "hide")],
        ("go on", "go-on"),
    ],
)
def test_options_by_place_or_label(text, option):
    assert meant("ghost", text) == ("choose", option)


@pytest.mark.parametrize("text", ["don't hide", "let's not hide", "never hide", "banana", "bed", "?!"])
def test_what_is_refused(text):
    assert match(focus_at("ghost").grammar, text) is None


def test_a_bare_stop_only_silences():
    assert meant("ghost", "stop") == ("hush",)


@given(st.text(max_size=60))
def test_any_text_is_understood_or_not_without_a_crash(text):
    reading = match(focus_at("draw").grammar, text)
    assert reading is None or reading.move.intent


@pytest.mark.parametrize(
    ("words", "back"),
    [("my sister", "your sister"), ("I was six", "you were six"), ("I'm in Miami", "you're in Miami")],
)
def test_saying_back(words, back):
    assert said_back(words) == back
