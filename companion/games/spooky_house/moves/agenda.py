"""Working through the agenda after each move, until a task needs the player.

A task is a step that the rules take alone, a side draw, or a question. A side draw is settled by the same function
whether the companion or the player makes it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.games.spooky_house import rules
from companion.games.spooky_house.moves import basement, hands, haunts, memories, moving_in, people, reactions
from companion.games.spooky_house.state import Task
from companion.games.spooky_house.turn import Turn
from companion.kit.cards import DECK, UNKNOWN, card_name, suit_of
from companion.kit.dice import FACES


@dataclass(frozen=True)
class NumberDraw:
    """A side draw for a number, which `read` takes from a card. A die with so many `faces` may stand in."""

    faces: int
    read: Callable[[str], int | None]
    settle: Callable[[Turn, Task, int], None]


_NUMBER_DRAWS = {
    "conviction": NumberDraw(6, rules.c6, people.draw_conviction),
    "likelihood": NumberDraw(6, rules.c6, people.draw_likelihood),
    "overtone": NumberDraw(6, rules.tone_number, hands.draw_overtone),
    "undertone": NumberDraw(6, rules.tone_number, hands.draw_undertone),
    "count": NumberDraw(6, rules.c6, hands.draw_count),
    "proximity": NumberDraw(4, rules.c4, hands.draw_proximity),
    "spin": NumberDraw(10, rules.c10, reactions.spin),
    "fade": NumberDraw(6, rules.c6, haunts.draw_fading),
}
_CARD_DRAWS: dict[str, Callable[[Turn, str], None]] = {
    "era": moving_in.draw_era,
    "size": people.draw_size,
    "reaction": people.draw_reaction,
    "oracle": hands.read_oracle,
    "room": basement.turn_room_card,
}
_STEPS: dict[str, Callable[[Turn], None]] = {
    "wheel": people.next_segment,
    "phase": hands.next_phase,
    "hand": hands.next_hand,
    "rest": hands.rest,
    "basement": basement.send_down,
    "remember": memories.remember,
    "involve": reactions.involve,
    "outcome": reactions.outcome,
    "close": haunts.close_game,
    "shut-journal": lambda turn: turn.say("ending.journal-shut"),
}
_NEED_A_SUIT = ("reaction", "oracle", "room")


def advance(turn: Turn) -> None:
    """Do each task that needs nothing from the player, and stop at the first that does."""
    while True:
        task, side = turn.task, turn.state.habits.side
        if task.what in _STEPS:
            _STEPS[turn.pop().what](turn)
        elif task.what == "ask" and not turn.allows(f"prompt.ask.{task.about}"):
            turn.pop()
        elif is_draw(task) and (side == "companion" or (side == "dice" and task.what in _CARD_DRAWS)):
            draw_for_the_player(turn)
        else:
            return


def is_draw(task: Task) -> bool:
    return task.what in _NUMBER_DRAWS or task.what in _CARD_DRAWS or task.what == "exits"


def die_to_roll(turn: Turn) -> int | None:
    """Return the faces of the die that the player rolls for this side draw, or None if it is made with a card."""
    draw = _NUMBER_DRAWS.get(turn.task.what)
    return draw.faces if draw and turn.state.habits.side == "dice" else None


def possible_cards(turn: Turn) -> Sequence[str]:
    """Return the cards that this side draw may give. The oracle and the basement have decks of their own."""
    if turn.task.what == "room":
        return basement.unturned_cards(turn)
    return DECK if turn.task.what == "oracle" else rules.side_cards(turn.phase)


def draw_for_the_player(turn: Turn) -> None:
    what = turn.task.what
    if what == "exits":
        give_dice(turn, [turn.pick(FACES) for _ in range(3)])
    elif what == "room":
        give_card(turn, basement.deal_room_card(turn))
    else:
        draw = _NUMBER_DRAWS.get(what)
        give_card(turn, turn.pick([card for card in possible_cards(turn) if not draw or draw.read(card)]))


def give_card(turn: Turn, card: str) -> None:
    """Settle the open side draw with a card, or ask for another if it is one that is redrawn."""
    what = turn.task.what
    if what not in _NUMBER_DRAWS and what not in _CARD_DRAWS:
        turn.refuse("refuse.three-dice" if what == "exits" else "refuse.one-at-a-time")
    if suit_of(card) == UNKNOWN:
        if what in _NEED_A_SUIT:
            turn.refuse("refuse.which-suit")
    elif what != "room" and card not in possible_cards(turn):
        turn.refuse("refuse.side-suit", suit=rules.suit_name(turn.phase or 0))
    if what in _CARD_DRAWS:
        _CARD_DRAWS[turn.pop().what](turn, card)
    elif number := _NUMBER_DRAWS[what].read(card):
        _NUMBER_DRAWS[what].settle(turn, turn.pop(), number)
    else:
        turn.say("card.redraw", card=card_name(card))


def give_dice(turn: Turn, dice: Sequence[int]) -> None:
    """Settle the open side draw with a roll: three dice for a room's exits, and one for a number."""
    draw = _NUMBER_DRAWS.get(turn.task.what)
    if turn.task.what == "exits":
        if len(dice) != 3 or not set(dice) <= set(FACES):
            turn.refuse("refuse.three-dice")
        turn.pop()
        basement.roll_exits(turn, dice)
    elif draw is None:
        turn.refuse("refuse.needs-card")
    elif len(dice) != 1 or not 1 <= dice[0] <= draw.faces:
        turn.refuse("refuse.die", faces=draw.faces)
    else:
        draw.settle(turn, turn.pop(), dice[0])
