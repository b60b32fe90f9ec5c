"""Dice and cards: on request at any time, and where an entry's outcome hangs on them."""

from typing import Any, NoReturn

from companion.core.moves import Move
from companion.games.gamebook import rules
from companion.games.gamebook.moves import pages, sheet
from companion.games.gamebook.turn import Turn
from companion.kit.cards import DECK, card_name
from companion.kit.dice import FACES
from companion.kit.dice.grammar import faces_in, has_arithmetic, pick_in, sum_in
from companion.kit.dice.sums import MOST_DICE, MOST_NUMBER, MOST_SIDES, MOST_STEPS, BadSum, Dice, Pick, RolledStep, Sum
from companion.kit.dice.sums import rolled as roll_of
from companion.kit.dice.tokens import tokens_of
from companion.kit.text.english import listed, number_name

USUAL_DICE = 2


def _called_for(turn: Turn) -> int | None:
    return turn.entry.roll if turn.entry.outcomes and not turn.is_over else None


def signed(number: int) -> str:
    return f"minus {-number}" if number < 0 else str(number)


def _named(faces: tuple[int, ...]) -> str:
    return listed([number_name(face) for face in faces])


def _working(turn: Turn, steps: tuple[RolledStep, ...]) -> str:
    """Return every step in words, so that the reader can hear what was understood."""

    def worded(id: str, **slots: object) -> str:
        return turn.line(f"dice.step.{id}", **slots)[0].text

    parts = []
    for at, one in enumerate(steps):
        amount = _named(one.faces) if one.faces else one.step.amount
        amount = worded("dropping", faces=amount, dropped=_named(one.dropped)) if one.dropped else amount
        parts.append(worded(one.step.operation, amount=amount) if at else str(amount))
    return ", ".join(parts)


def _throw(turn: Turn, wanted: Sum) -> int:
    thrown = roll_of(wanted, turn.chance)
    turn.state.dice, turn.state.roll, turn.state.last_sum = thrown.faces, thrown.total, wanted
    line = "dice.several" if len(thrown.faces) > 1 or len(thrown.steps) > 1 else "dice.one"
    turn.say(line, faces=_working(turn, thrown.steps), total=signed(thrown.total))
    return thrown.total


def _spare(move: Move) -> set[str]:
    """Return the words outside the slot `sum`. The dice grammar passes over those that have no arithmetic in them."""
    words, wanted = str(move.slots.get("words", "")), str(move.slots.get("sum", ""))
    return set(map(str, tokens_of(words.replace(wanted, " ", 1) if wanted else words)))


def _asked_for(turn: Turn, move: Move) -> Sum:
    """Return the sum to roll. "Roll" alone is the dice that the entry calls for, or else as many as last time."""
    slots, state = move.slots, turn.state
    count, request = _called_for(turn) or len(state.dice) or USUAL_DICE, str(slots.get("words", slots.get("sum", "")))
    if "again" in slots and state.last_sum and not (_called_for(turn) or has_arithmetic(request)):
        return state.last_sum
    if not request:
        count = int(slots.get("number", 1 if "sides" in slots or "die" in slots else count))
        others = slots.get("others", 1)
        steps = {"plus": "+", "minus": "-", "plus_sides": f"+{others}d", "minus_sides": f"-{others}d"}
        request = f"{count}d{slots.get('sides', 6)}" + "".join(f"{steps[s]}{slots[s]}" for s in steps if s in slots)
    return sum_in(request, count, _spare(move))


def _refuse(turn: Turn, error: BadSum) -> NoReturn:
    limits: dict[str, Any] = {"most": MOST_DICE, "sides": MOST_SIDES, "number": MOST_NUMBER, "steps": MOST_STEPS}
    turn.refuse(f"refuse.sum.{error.reason}", word=error.word[:60], **limits)


def roll(turn: Turn, move: Move) -> None:
    try:
        wanted = _asked_for(turn, move)
    except BadSum as error:
        _refuse(turn, error)
    _throw(turn, wanted)
    if (count := _called_for(turn)) and wanted == Sum.of(Dice(count)):
        _settle(turn)


def choose_and_roll(turn: Turn, move: Move) -> None:
    """Make a choice, or have it made. If it leads to an entry with nothing to do but roll virtual dice, roll them."""
    (pages.whim if move.intent == "whim" else pages.choose)(turn, move)
    if _called_for(turn) and turn.state.setup.cards == "virtual" and not turn.choices():
        turn.cues = [cue for cue in turn.cues if cue.id != "prompt.roll.virtual"]
        roll(turn, Move("roll"))


def rolled(turn: Turn, move: Move) -> None:
    """Take the total of real dice, or every face, and follow the entry's outcome."""
    count = _called_for(turn) or turn.refuse("refuse.not-now")
    told = " ".join(str(move.slots[slot]) for slot in ("number", "second", "third") if slot in move.slots)
    try:
        faces = faces_in(str(move.slots.get("words", told)), count)
    except BadSum:
        faces = ()
    is_each_face = len(faces) == count and set(faces) <= set(FACES)
    if not (is_each_face or (len(faces) == 1 and count <= faces[0] <= 6 * count)):
        turn.refuse("refuse.roll", least=count, most=6 * count)
    turn.state.dice, turn.state.roll = [], sum(faces)
    turn.say("dice.several" if len(faces) > 1 else "dice.told", faces=_named(faces), total=sum(faces))
    _settle(turn)


def test(turn: Turn, move: Move) -> None:
    name = sheet.name_in(turn, move, "score") if "score" in move.slots else "luck"
    if name not in turn.state.scores:
        turn.refuse("refuse.no-score", score=name)
    if has_arithmetic(str(move.slots.get("words", "")).casefold().replace(name, "")):
        turn.refuse("refuse.sum.test", score=name)
    value = turn.state.scores[name]
    passed = _throw(turn, Sum.of(Dice(USUAL_DICE))) <= value
    turn.say("dice.passed" if passed else "dice.failed", score=name, value=value)


def random_number(turn: Turn, move: Move) -> None:
    slots = move.slots
    pick = Pick(*sorted(int(slots[end]) for end in ("least", "most") if end in slots))
    if "words" in slots:
        try:
            pick = pick_in(str(slots["words"]), _spare(move) | {"from", "between", "and", "then"})
        except BadSum:
            turn.refuse("refuse.sum.pick")
    number = turn.chance.pick(range(pick.least, pick.most + 1))
    turn.state.dice, turn.state.roll = [], number + pick.plus
    if pick.plus:
        added = turn.line(f"dice.step.{'plus' if pick.plus > 0 else 'minus'}", amount=abs(pick.plus))[0].text
        turn.say("dice.several", faces=f"{signed(number)}, {added}", total=signed(number + pick.plus))
    else:
        turn.say("dice.told", total=signed(number))


def draw(turn: Turn, move: Move) -> None:
    state = turn.state
    if len(state.drawn) == len(DECK):
        shuffle(turn, move)
    left = [card for card in DECK if card not in state.drawn]
    state.card = str(move.slots.get("card") or turn.chance.pick(left))
    state.drawn += [state.card] * (state.card in left)
    turn.say("card.drawn", card=card_name(state.card))
    if turn.entry.draw and turn.entry.outcomes and not turn.is_over:
        _settle(turn)


def shuffle(turn: Turn, move: Move) -> None:
    turn.state.drawn = []
    turn.say("card.shuffled")


def _settle(turn: Turn) -> None:
    if outcomes := rules.open_ways(turn.file, turn.state, turn.entry.outcomes):
        pages.follow(turn, outcomes[0])
    else:
        turn.say("page.missing", entries=turn.entry.outcomes[-1].to)
        turn.prompt()
