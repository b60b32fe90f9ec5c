"""Explorers for simulated games of Murderous Ghosts."""

from companion.core.moves import Move
from companion.games.murderous_ghosts.rules import total_of
from companion.kit.cards import DECK, card_name

CARDS = {card_name(card): card for card in DECK}


def offered(position):
    return {o.move.slots.get("option", o.move.intent): o for o in position.expectation.options if o.examples}


def at_random(position, whim):
    """Pick any option but throwing the hand away."""
    return whim.choice([option for id, option in offered(position).items() if id != "discard"])


def sharply(position, whim):
    """Throw a high hand away, study the ghost, and pick the right remedy after three clues."""
    state, options = position.state, offered(position)
    remedies = position.game.book.hauntings[state.haunting].remedies
    liked = [
        "discard" if total_of(state.piles.hand) >= 15 else None,
        next(id for id, remedy in remedies.items() if remedy.right),
        "set-right" if state.clues >= 3 else None,
        *("study", "comply", "play-along", "hide", "stand-still", "hurt-leg", "cornered"),
    ]
    return next((options[id] for id in liked if id in options), None) or at_random(position, whim)


def as_move(option, whim):
    """Return a move for the option without going through words, which is many times faster."""
    move, example = option.move, whim.choice(option.examples)
    if move.intent == "card":
        return Move("card", {"card": CARDS[example]})
    if move.intent == "turn-to":
        return Move("turn-to", {"number": int(example.split()[-1])})
    if move.intent == "name":
        return Move("name", {"name": "Sam"})
    free_words = move.intent == "answer" or (move.intent == "choose" and not move.slots)
    return Move(move.intent, {"words": example}) if free_words else move


def play_out(position, explorer, whim):
    """Yield every position of a game, the first and the last included."""
    yield position
    while not position.state.ended:
        position = position.after(as_move(explorer(position, whim), whim))
        yield position


def careful_sentence(position, whim):
    return whim.choice(sharply(position, whim).examples)
