"""Parses a typed or spoken request for dice as a `Sum`. Every word is accounted for, or the request is refused.

    request := spare* ["half" ["of"]] ["("] amount step* spare* [("for" | "against") anything but arithmetic]
    amount  := number | [count] ("d" sides | [sides "sided"] "dice") [kh3 | kl1 | dl1 | dh1]
    step    := ["and"] ["then"] (plus | minus | times) amount | over number rounding | doubled | halved rounding
             | (drop | keep) [number] (lowest | highest) | advantage | disadvantage | ")"
    pick    := spare* [[minus] number ("to" | "and" | "-") [minus] number] (spare* (plus | minus) number)* spare* [for…]

What could be worked in two orders, or rounded two ways, is refused too.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import dropwhile

from companion.kit.dice.sums import MOST_NUMBER, BadSum, Dice, Operation, Pick, Step, Sum
from companion.kit.dice.tokens import PLURALS, Token, marked, tokens_of
from companion.kit.dice.vocabulary import (
    COUNTS,
    DOUBLED,
    DROP,
    HALVED,
    HIGH,
    KEEP,
    LOW,
    MINUS,
    NOUNS,
    OVER,
    PLUS,
    PURPOSE,
    ROUNDED,
    THE_TOTAL,
    TIMES,
    is_arithmetic,
)

_SIGN_NAMES: dict[Token, str] = {"+": "plus", "-": "minus", "*": "times", "/": "over", "(": "", ")": ""}
_MOST_QUOTED = 6


def has_arithmetic(text: str) -> bool:
    """Say whether `text` holds a number, a sign, or a word that would change a sum."""
    return any(map(is_arithmetic, tokens_of(text)))


def sum_in(text: str, usual: int, spare: Collection[str] = ()) -> Sum:
    """Return what `text` asks for, or raise `BadSum`.

    "The dice" are `usual` six-sided ones, and so is a request with no dice or arithmetic in it. `spare` are words
    that may come before and after, unless they are arithmetic. So may opening clauses with no dice or arithmetic in
    them, as in "the troll attacks, so roll two dice".
    """
    tokens = _from_the_request(text, NOUNS)
    return _Parser(tokens, usual, spare).request() if tokens else Sum.of(Dice(usual))


def pick_in(text: str, spare: Collection[str]) -> Pick:
    """Return the random number that `text` asks for, or raise `BadSum`. `spare` is as for `sum_in`."""
    return _Parser(_from_the_request(text, ("number", "numbers", "digit", "digits")), 1, spare).pick()


def _from_the_request(text: str, nouns: Collection[str]) -> list[Token]:
    """Return the tokens, less any opening clauses that have neither arithmetic nor one of `nouns`."""
    clauses = [tokens_of(clause) for clause in re.split(r"[,;:.!?]\s", marked(text))]
    asking = dropwhile(lambda clause: not any(one in nouns or is_arithmetic(one) for one in clause), clauses)
    return [token for clause in asking for token in clause]


def faces_in(text: str, count: int) -> tuple[int, ...]:
    """Return what somebody says that `count` real dice show: each face, or else only the total. Raises `BadSum`."""
    runs: list[list[int]] = [[]]
    tokens = tokens_of(text)
    while tokens:
        match tokens:
            case [int(number), "dice" | "die", *rest] if number == count:
                runs.append([])
            case ["double", int(face), *rest]:
                runs[-1] += [face, face]
            case [int(number), str(plural), *rest] if plural in PLURALS and 0 < number <= count:
                runs[-1] += [PLURALS[plural]] * number
            case [int(number), *rest]:
                runs[-1].append(number)
            case ["and" | "a" | "an" | "plus" | "+", *rest]:
                pass
            case [word, *_] if is_arithmetic(word) and word != "=":
                raise BadSum("word", str(word))
            case [_, *rest]:
                runs.append([])
        tokens = rest
    faces, *totals = [run for run in runs if run] or [[]]
    if any(total != [sum(faces)] for total in totals) or not faces:
        raise BadSum("unfinished")
    return tuple(faces)


class _Parser:
    def __init__(self, tokens: Sequence[Token], usual: int, spare: Collection[str]) -> None:
        self._tokens, self._usual, self._spare = tokens, usual, spare
        self._at = 0
        self._part = 0
        """The index of the first token of the part that is being read."""
        self._steps: list[Step] = []
        self._bracketed = 0
        """The number of steps that are inside a closed bracket."""

    def request(self) -> Sum:
        while not self._starts_an_amount() and self._take_spare():
            pass
        self._part = self._at
        half, is_open = self._take("half of", "half"), self._take("(")
        self._steps.append(Step("plus", self._amount()))
        if half:
            self._scale(self._rounding(), 2, in_turn=False)
        while not half and self._step():
            if is_open and self._take(")"):
                is_open, self._bracketed = None, len(self._steps)
        self._finish()
        if is_open or not self._dice():
            raise BadSum("unfinished")
        return Sum(tuple(self._steps))

    def pick(self) -> Pick:
        self._pass_spare()
        pick, start = Pick(), self._at
        # "A number from one to six" has a range, and "a number minus one" has none.
        least, joint, most = self._signed(), self._take("to", "and", "-"), self._signed()
        if least is not None and joint and most is not None:
            pick = Pick(min(least, most), max(least, most))
            # In "one to six plus two", the two may belong to the six.
            if self._next in (*PLUS, *MINUS):
                raise BadSum("order")
        else:
            self._at = start
            if start and self._tokens[start - 1] in ("from", "between", "to"):
                raise self._refusal()
        while self._pass_spare() and (sign := self._take(*PLUS, *MINUS)):
            if (number := self._number()) is None:
                raise self._refusal()
            pick = replace(pick, plus=pick.plus + (number if sign in PLUS else -number))
        self._finish()
        if max(-pick.least, pick.most, abs(pick.plus)) > MOST_NUMBER:
            raise BadSum("limits")
        return pick

    def _signed(self) -> int | None:
        is_minus, number = self._take("-", "minus"), self._number()
        return -number if is_minus and number else number

    def _pass_spare(self) -> bool:
        """Go on to the next part, and say whether there is one."""
        while self._next not in PURPOSE and self._take_spare():
            pass
        self._part = self._at
        return self._next is not None

    def _finish(self) -> None:
        """Read the spare words and any purpose ("for the troll") at the end, and refuse whatever is left."""
        self._pass_spare()
        if self._take(*PURPOSE):
            while self._next is not None and not (is_arithmetic(self._next) or self._next in NOUNS):
                self._at += 1
        if self._next is not None:
            raise self._refusal()

    @property
    def _next(self) -> Token | None:
        return self._tokens[self._at] if self._at < len(self._tokens) else None

    def _refusal(self) -> BadSum:
        """Return a refusal that quotes the whole part, since one word of it tells a listener little."""
        rest = self._tokens[self._part :][:_MOST_QUOTED]
        words = [str(_SIGN_NAMES.get(token, token)) for token in rest]
        if not all(word.replace(".", "").isalnum() for word in words if word):
            return BadSum("sign")
        if rest[1:2] == ["times"] and isinstance(rest[0], int):
            return BadSum("repeats")
        return BadSum("word", " ".join(filter(None, words))) if any(words) else BadSum("unfinished")

    def _take(self, *phrases: str) -> str | None:
        """Consume and return the first of these phrases that comes next, if any does."""
        for phrase in phrases:
            words = phrase.split()
            if list(self._tokens[self._at : self._at + len(words)]) == words:
                self._at += len(words)
                return phrase
        return None

    def _take_spare(self) -> bool:
        word = self._next
        is_spare = word is not None and word in self._spare and not (is_arithmetic(word) or word in NOUNS)
        self._at += is_spare
        return is_spare

    def _number(self) -> int | None:
        number = self._next
        self._at += isinstance(number, int)
        return number if isinstance(number, int) else None

    def _dice(self) -> list[int]:
        """Return the indices of the steps that roll dice."""
        return [at for at, step in enumerate(self._steps) if isinstance(step.amount, Dice)]

    def _starts_an_amount(self) -> bool:
        at = self._at
        try:
            self._amount()
        except BadSum:
            return False
        else:
            return True
        finally:
            self._at = at

    def _amount(self) -> Dice | int:
        self._take("the", "some")
        article = self._take(*COUNTS)
        count, sides = COUNTS[article] if article else self._number(), None
        if not article and count is not None and self._take("sided"):
            count, sides = None, count
            if self._next != "die":
                # "Twenty six sided dice" may be twenty of them.
                raise BadSum("count", str(sides))
        elif self._tokens[self._at + 1 : self._at + 2] == ["sided"] and (sides := self._number()) is not None:
            self._at += 1
        if sides is None and self._take("d"):
            sides = 100 if self._take("%") else self._number()
            # A d66 is two dice, read as tens and units.
            if sides is None or sides == 66:
                raise BadSum("word", f"d{sides or ''}")
            self._take("s", "die", "dice")
            return self._with_notation(Dice(1 if count is None else count, sides))
        if noun := self._take(*NOUNS[1:]):
            return Dice(
                (1 if noun == "die" else self._usual) if count is None else count, 6 if sides is None else sides
            )
        if count is None or article or sides is not None:
            raise self._refusal()
        return count

    def _with_notation(self, dice: Dice) -> Dice:
        if not (code := self._take("kh", "kl", "k", "dl", "dh")):
            return dice
        return _selected(dice, self._number(), keep=code[0] == "k", high=code[-1] != "l")

    def _step(self) -> bool:
        start = self._at
        joint = self._take("and then", "and", "then")
        self._part = self._at
        if self._selection() or self._addition() or self._scaling(in_turn=joint is not None):
            return True
        if joint == "and" and self._starts_an_amount():
            self._steps.append(Step("plus", self._amount()))
            return True
        self._at = start
        return False

    def _addition(self) -> bool:
        plus = self._take(*PLUS)
        if not (plus or self._take(*MINUS)):
            return False
        self._steps.append(Step("plus" if plus else "minus", self._amount()))
        self._take(*(f"{'to' if plus else 'from'} {total}" for total in THE_TOTAL))
        return True

    def _scaling(self, *, in_turn: bool) -> bool:
        if times := self._take(*TIMES):
            # "Three times two dice" may be three rolls.
            if times not in ("*", "x") and not self._dice():
                raise BadSum("repeats")
            self._scale("times", self._amount(), in_turn=in_turn)
        elif self._take(*DOUBLED):
            self._take(*THE_TOTAL)
            self._scale("times", 2, in_turn=in_turn)
        elif self._take(*HALVED):
            self._take(*THE_TOTAL)
            self._scale(self._rounding(), 2, in_turn=in_turn)
        elif self._take(*OVER):
            divisor = self._amount()
            self._scale(self._rounding(), divisor, in_turn=in_turn)
        else:
            return False
        return True

    def _scale(self, operation: Operation, amount: Dice | int, *, in_turn: bool) -> None:
        """Add a step that multiplies or divides the total, unless its order is ambiguous.

        In "a die plus two times three", people differ on what is multiplied. "And then" or brackets settle it.
        """
        added = any(step.operation in ("plus", "minus") for step in self._steps[max(1, self._bracketed) :])
        if added and not in_turn:
            raise BadSum("order")
        self._steps.append(Step(operation, amount))
        self._bracketed = len(self._steps)

    def _rounding(self) -> Operation:
        self._take("and")
        if not (self._take(*ROUNDED) and (way := self._take("up", "down"))):
            raise BadSum("rounding")
        return "over-up" if way == "up" else "over-down"

    def _selection(self) -> bool:
        """Read a step that keeps or drops some of the dice, and say whether there was one."""
        start = self._at
        self._take("with", "at")
        edge = self._take("advantage", "disadvantage")
        if not edge:
            self._at = start
            keep = self._take(*KEEP)
            verb = keep or self._take(*DROP)
            self._take("the")
            number, end = self._number(), self._take(*LOW, *HIGH)
            if not (verb and end):
                self._at = start
                return False
            number = self._number() if number is None else number
            self._take(*NOUNS[1:])
        # With several kinds of dice, or a second choice among them, nothing says which are meant.
        at, *others = self._dice() or [0]
        dice = self._steps[at].amount
        if others or isinstance(dice, int) or dice != Dice(1 if edge else dice.count, dice.sides):
            raise self._refusal()
        if edge:
            dice = _selected(replace(dice, count=2), 1, keep=True, high=edge == "advantage")
        else:
            dice = _selected(dice, number, keep=keep is not None, high=end in HIGH)
        self._steps[at] = replace(self._steps[at], amount=dice)
        return True


def _selected(dice: Dice, number: int | None, *, keep: bool, high: bool) -> Dice:
    number = 1 if number is None else number
    dropped = dice.count - number if keep else number
    return replace(dice, drop_lowest=dropped) if keep == high else replace(dice, drop_highest=dropped)
