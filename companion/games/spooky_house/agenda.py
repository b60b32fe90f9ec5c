"""Working through what is due, until the player is needed.

Whoever makes a side draw, the companion or the player, it is settled by the same function.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.games.spooky_house import basement, hands, haunts, memories, moving_in, people, reactions, rules
from companion.games.spooky_house.book import phase_suit
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due
from companion.kit.cards import DECK, UNKNOWN, card_name, suit_of
from companion.kit.dice import FACES


@dataclass(frozen=True)
class NumberDraw:
    faces: int
    """Of the die that may stand in."""
    read: Callable[[str], int | None]
    settle: Callable[[Sitting, Due, int], None]


NUMBER_DRAWS = {
    "conviction": NumberDraw(6, rules.c6, people.draw_conviction),
    "likelihood": NumberDraw(6, rules.c6, people.draw_likelihood),
    "overtone": NumberDraw(6, rules.tone_number, hands.draw_overtone),
    "undertone": NumberDraw(6, rules.tone_number, hands.draw_undertone),
    "count": NumberDraw(6, rules.c6, hands.draw_count),
    "proximity": NumberDraw(4, rules.c4, hands.draw_proximity),
    "spin": NumberDraw(10, rules.c10, reactions.spin),
    "fade": NumberDraw(6, rules.c6, haunts.draw_fading),
}
CARD_DRAWS: dict[str, Callable[[Sitting, Due, str], None]] = {
    "era": moving_in.draw_era,
    "size": people.draw_size,
    "reaction": people.draw_reaction,
    "oracle": hands.read_oracle,
    "room": basement.turn_room,
}
_STEPS: dict[str, Callable[[Sitting, Due], None]] = {
    "wheel": people.next_segment,
    "phase": hands.next_phase,
    "hand": hands.next_hand,
    "rest": hands.rest,
    "basement": basement.descend,
    "remember": memories.remember,
    "involve": reactions.involve,
    "outcome": reactions.outcome,
    "close": haunts.close,
}
_NEED_A_SUIT = ("reaction", "oracle", "room")


def is_draw(due: Due) -> bool:
    return due.what in NUMBER_DRAWS or due.what in CARD_DRAWS or due.what == "exits"


def advance(sitting: Sitting) -> None:
    while True:
        due, side = sitting.due, sitting.state.habits.side
        if due.what in _STEPS:
            _STEPS[due.what](sitting, sitting.done())
        elif due.what == "ask" and not sitting.allows(f"prompt.ask.{due.about}"):
            sitting.done()
        elif is_draw(due) and (side == "companion" or (side == "dice" and due.what in CARD_DRAWS)):
            draw_for_the_player(sitting)
        else:
            return


def possible_cards(sitting: Sitting) -> Sequence[str]:
    """The oracle and the basement have decks of their own."""
    if sitting.due.what == "room":
        return basement.unturned(sitting)
    return DECK if sitting.due.what == "oracle" else rules.side_cards(sitting.phase)


def draw_for_the_player(sitting: Sitting) -> None:
    what = sitting.due.what
    if what == "exits":
        give_dice(sitting, [sitting.pick(FACES) for _ in range(3)])
    elif what == "room":
        give_card(sitting, basement.deal_room(sitting))
    else:
        draw = NUMBER_DRAWS.get(what)
        give_card(sitting, sitting.pick([card for card in possible_cards(sitting) if not draw or draw.read(card)]))


def give_card(sitting: Sitting, card: str) -> None:
    what = sitting.due.what
    if what not in NUMBER_DRAWS and what not in CARD_DRAWS:
        sitting.refuse("refuse.three-dice" if what == "exits" else "refuse.one-at-a-time")
    if suit_of(card) == UNKNOWN:
        if what in _NEED_A_SUIT:
            sitting.refuse("refuse.which-suit")
    elif what != "room" and card not in possible_cards(sitting):
        sitting.refuse("refuse.side-suit", suit=phase_suit(sitting.phase or 0))
    if what in CARD_DRAWS:
        CARD_DRAWS[what](sitting, sitting.done(), card)
    elif number := NUMBER_DRAWS[what].read(card):
        NUMBER_DRAWS[what].settle(sitting, sitting.done(), number)
    else:
        sitting.say("card.redraw", card=card_name(card))


def give_dice(sitting: Sitting, dice: Sequence[int]) -> None:
    what = sitting.due.what
    if what == "exits":
        if len(dice) != 3 or not set(dice) <= set(FACES):
            sitting.refuse("refuse.three-dice")
        sitting.done()
        basement.roll_exits(sitting, tuple(dice))
    elif what not in NUMBER_DRAWS:
        sitting.refuse("refuse.needs-card")
    elif len(dice) != 1 or not 1 <= dice[0] <= NUMBER_DRAWS[what].faces:
        sitting.refuse("refuse.die", faces=NUMBER_DRAWS[what].faces)
    else:
        NUMBER_DRAWS[what].settle(sitting, sitting.done(), dice[0])
