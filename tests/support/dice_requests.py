"""A Hypothesis strategy for requests to roll dice."""

import math
from fractions import Fraction

from hypothesis import strategies as st

from companion.kit.text.english import number_name


@st.composite
def requests(draw):
    """Return the parts of a request, the sides of its dice, and its total as a function of the faces."""
    spoken = draw(st.booleans())
    name = number_name if spoken else str
    parts, sides, terms = [], [], []
    for at in range(draw(st.integers(1, 4))):
        sign = draw(st.sampled_from([1, -1])) if at else 1
        parts += [{1: ("+", "plus"), -1: ("-", "minus")}[sign][spoken]] * bool(at)
        if at and draw(st.booleans()):
            number = draw(st.integers(0, 9999))
            parts.append(name(number))
            terms.append((sign, number))
        else:
            count, side = draw(st.integers(1, 5)), draw(st.sampled_from([2, 4, 6, 10, 20, 23, 100]))
            parts.append(f"{name(count)} d {name(side)}" if spoken else f"{count}d{side}")
            terms.append((sign, slice(len(sides), len(sides) + count)))
            sides += [side] * count
    words, scale = draw(
        st.sampled_from(
            [
                ("", lambda total: total),
                ("and then multiply by three", lambda total: total * 3),
                ("then halve it, rounding up", lambda total: math.ceil(Fraction(total, 2))),
                ("then divide by 4 and round down", lambda total: math.floor(Fraction(total, 4))),
            ]
        )
    )

    def total(faces):
        return scale(sum(sign * (sum(faces[term]) if isinstance(term, slice) else term) for sign, term in terms))

    return [*parts, words], " " if spoken else draw(st.sampled_from(["", " "])), sides, total
