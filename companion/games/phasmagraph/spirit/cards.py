"""Finding cards in the spirit's hand that can say a word."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from companion.games.phasmagraph import rules
from companion.games.phasmagraph.state import Draft, State
from companion.games.phasmagraph.turn import Turn


def card_to_lay(hand: Sequence[str]) -> str:
    """Return its lowest card above a two, if it has one. A face-down card must be used, and those two spell little."""
    return max(hand, key=lambda card: (rules.letters_for([card]) > 2, -rules.letters_for([card])))


def spell(turn: Turn, words: Iterable[str], most_cards: int = rules.MOST_CARDS) -> Draft | None:
    """Return a detailed answer of one of these words, on as few cards as possible, or None if no length fits."""
    plays = _plays(turn.state)
    fits = [(play, word) for word in words for play in plays if rules.letters_for(play) == len(word)]
    fewest = min((len(play) for play, _ in fits), default=most_cards + 1)
    if fewest > most_cards:
        return None
    cards, word = turn.chance.pick([fit for fit in fits if len(fit[0]) == fewest])
    return Draft(turn.state.companion, cards, words=(word,), spelled=True, secret=True)


def by_colour(turn: Turn, words: Sequence[str], pair: Sequence[str]) -> Draft | None:
    """Return a simple answer of one of these words of `pair`. The lowest card is tried first, as it gets replaced."""
    state = turn.state
    for play in sorted((play for play in _plays(state) if len(play) == 1), key=rules.letters_for):
        for word in words:
            others = () if rules.is_known_choice(state, pair) else tuple(other for other in pair if other != word)
            draft = Draft(state.companion, play, words=(word,), others=others, secret=True)
            with suppress(rules.Foul):
                if rules.judge(state, draft)[1]:
                    return draft
    return None


def _plays(state: State) -> list[tuple[str, ...]]:
    return rules.plays(state, state.sitter(state.companion))
