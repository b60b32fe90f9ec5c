"""The grammar of dice reads every word of a request, or refuses it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.kit.chance import SeededChance
from companion.kit.dice.grammar import faces_in, pick_in, sum_in
from companion.kit.dice.sums import BadSum, Pick, rolled
from companion.kit.text.english import number_name
from tests.support.dice_requests import requests


@given(st.integers(-9999, 9999), st.integers(-9999, 9999), st.integers(0, 9999), st.sampled_from([str, number_name]))
def test_any_range_is_read_whole(one, other, plus, name):
    first, second = ("minus " * (end < 0) + name(abs(end)) for end in (one, other))
    pick = pick_in(f"a number from {first} to {second}, then add {name(plus)}", {"a", "number", "from", "then"})
    assert pick == Pick(min(one, other), max(one, other), plus)


@given(requests(), st.text(max_size=3))
def test_any_request_in_the_grammar_comes_to_its_sum(request, seed):
    (*parts, ending), gap, sides, total = request
    roll = rolled(sum_in(f"roll {gap.join(parts)} {ending}", 2, {"roll"}), SeededChance(ascii(seed)))
    assert all(1 <= face <= most for face, most in zip(roll.faces, sides, strict=True))
    assert roll.total == total(roll.faces)


@given(
    requests(), st.sampled_from(["exploding", "twice", "each", "not", "minus", "lowest", "7 7", "^", "é"]), st.data()
)
def test_no_stray_word_is_passed_over(request, stray, data):
    parts = list(request[0])
    parts.insert(data.draw(st.integers(0, len(parts))), stray)
    with pytest.raises(BadSum):
        sum_in(" ".join(parts), 2, {"roll", "minus", "twice"})


WORDS = "d 6 2 0 20 die dice a the sided + - * / ( ) % and then half with advantage drop keep lowest kh for rounded up"


@given(st.one_of(st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join), st.text(max_size=20)))
def test_nothing_but_a_refusal_is_ever_raised(text):
    try:
        assert 1 <= len(rolled(sum_in(text, 2), SeededChance("")).faces) <= 20
        assert faces_in(text, 2)
    except BadSum as error:
        assert error.reason
