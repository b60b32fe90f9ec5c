"""Lists the words of a request for dice, by what they do to the sum."""

from companion.kit.dice.tokens import PLURALS, Token

NOUNS = ("d", "die", "dice", "dies")
COUNTS = {"a single": 1, "a pair of": 2, "a couple of": 2, "both": 2, "another": 1, "an": 1, "a": 1}
PLUS = ("+", "plus", "add on", "add", "adding")
MINUS = ("-", "minus", "less", "subtract", "subtracting", "deduct", "take away", "take off")
TIMES = ("*", "x", "times", "multiplied by", "multiply it by", "multiply by")
OVER = ("/", "divided by", "divide it by", "divide by")
DOUBLED = ("doubled", "double")
HALVED = ("halved", "halve")
DROP = ("drop", "dropping", "discard", "discarding", "ignore", "ignoring", "minus", "less", "without")
KEEP = ("keep", "keeping", "take", "taking", "use")
LOW, HIGH = ("lowest", "lower", "smallest", "worst"), ("highest", "higher", "biggest", "largest", "best")
ROUNDED = ("rounded", "rounding", "round")
PURPOSE = ("for", "against")
THE_TOTAL = ("it", "that", "the total", "the result", "the roll")
_ARITHMETIC_WORDS = frozenset(
    {*PLUS, *MINUS, *TIMES, *OVER, *DOUBLED, *HALVED, *DROP, *LOW, *HIGH, *ROUNDED, *PLURALS}
    | {"d", "sided", "half", "multiply", "multiplied", "divide", "divided", "keep", "advantage", "disadvantage"}
    | {"pair", "couple", "twice", "triple", "each", "every", "per", "extra", "more", "bonus", "penalty", "modifier"}
    | {"exploding", "explode", "explodes", "added", "subtracted", "successes", "percentile", "thrice"}
)
"""These words change a sum wherever they are, and so are never passed over."""


def is_arithmetic(token: Token) -> bool:
    return isinstance(token, int) or token in _ARITHMETIC_WORDS or not token.isalpha()
