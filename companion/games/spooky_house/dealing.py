"""Who turns the cards, and how much the companion does without being asked."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.spooky_house import agenda, answers, basement, grid
from companion.games.spooky_house.sitting import Sitting


def choose_side(sitting: Sitting, move: Move) -> None:
    if move.slots["side"] == "cards" and sitting.state.setup.cards == "virtual":
        sitting.refuse("refuse.virtual")
    sitting.state.habits = sitting.state.habits.model_validate(dict(sitting.state.habits) | dict(move.slots))
    sitting.say(f"side.{move.slots['side']}")
    if sitting.due.what == "side":
        sitting.done()


def choose_dealer(sitting: Sitting, move: Move) -> None:
    """The pile is known either way, so the deck may change hands at any time."""
    state, real = sitting.state, move.slots["cards"] == "real"
    state.setup = replace(state.setup, cards="real" if real else "virtual")
    sitting.say(f"dealer.{state.setup.cards}")
    if real and sitting.phase is not None and sitting.family.pile:
        answers.pile(sitting, move)
    if not real and state.habits.side == "cards":
        state.habits.side = "companion"
    if not real:
        state.agenda = [due for due in state.agenda if due.what != "side"]


def with_the_rest(sitting: Sitting, cards: list[str]) -> list[str]:
    state = sitting.state
    if state.setup.cards == "real" or not state.habits.whole_hands:
        return cards
    pile = [card for card in sitting.family.pile if card not in cards]
    return cards + [pile.pop(sitting.pick(range(len(pile)))) for _ in range(state.hand.face_down - len(cards))]


def search_on(sitting: Sitting, move: Move) -> None:
    """Until the secret is found. Only the last room is told."""
    sitting.say("basement.searching")
    since = len(sitting.cues)
    for _ in grid.ROOMS:
        if sitting.due.what not in ("entrance", "explore"):
            break
        if sitting.due.what == "entrance":
            sitting.done()
            basement.start_at(sitting, sitting.pick(grid.ROOMS))
        else:
            basement.go_somewhere_new(sitting, move)
        # Which way it went is of no use to somebody who was not steering.
        del sitting.cues[since:]
        while sitting.state.level is not None and agenda.is_draw(sitting.due):
            agenda.draw_for_the_player(sitting)
