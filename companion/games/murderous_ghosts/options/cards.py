"""What can be said when a card is due: the explorer's draw, or the MC's hand turned up."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.moves import Deal, Move, Option, Phrasing, Standing
from companion.gamekit.options import OptionBuilder
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.options.phrasings import widened
from companion.games.murderous_ghosts.scene import ghost
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.cards import DECK, card_name

_CARD_MOVES = {card: Move("card", {"card": card}) for card in DECK}
_CARD_NAMES = {card: card_name(card) for card in DECK}


def asked(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    if turn.state.real_cards:
        yield from _naming_cards(turn, build)
    if turn.is_draw_due:
        yield from _drawing(turn, build)


def deal(turn: Turn) -> Deal | None:
    """Return the virtual card for the session to deal: the explorer's when they say "draw", the MC's at once."""
    if turn.state.real_cards or not (turn.is_draw_due or turn.is_turn_up_due):
        return None
    return Deal(tuple(_CARD_MOVES[card] for card in _possible(turn)), "draw" if turn.is_draw_due else None)


def _possible(turn: Turn) -> list[str]:
    return turn.state.piles.in_deck() if turn.is_draw_due else turn.state.piles.could_turn_up()


def _naming_cards(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the ways to name real cards. The MC's first four may be counted by suit: "three hearts and a club"."""
    if turn.is_turn_up_due and turn.state.piles.face_down == rules.TURN_UP_AT:
        for counts in ("211", "121", "112", "22", "31", "13"):
            yield build.unlisted(f"card/{counts}", slots={"counts": counts}, bare=True)
        yield build.unlisted("card/each")
    possible = _possible(turn)
    yield build.listed("card", [_CARD_NAMES[card] for card in possible], unlikely=frozenset(DECK).difference(possible))
    yield build.unlisted("card/half", bare=True)
    yield build.unlisted("card/several", Standing.ASKED if turn.is_turn_up_due else Standing.NOT_NOW)


def _drawing(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the ways to draw, and to throw the hand away first. With real cards, "draw" only gets a reminder."""
    sentences, hand, real = turn.book.sentences, turn.state.piles.hand, turn.state.real_cards
    draw = build.query("draw", Standing.ASKED) if real else build.listed("draw")
    if not hand:
        # With a real deck, nobody but the ghost is waiting for a yes.
        yield draw if real and ghost.is_waiting(turn) else _with(draw, sentences["go-ahead"])
        return
    # "The safer one" is whichever the companion would advise.
    safer, bolder = sentences["choose/safer"], sentences["choose/bolder"]
    keeping, throwing = (safer, bolder) if rules.is_worth_keeping(rules.total_of(hand)) else (bolder, safer)
    yield _with(draw, widened(sentences["draw/holding"], keeping))
    yield _with(build.listed("discard", costly=True), throwing)
    yield build.query("throwing-away")
    for id in ("card/afresh", "card/afresh-half") if real else ("draw/afresh",):
        yield build.unlisted(id, costly=True)


def _with(option: Option, more: Phrasing) -> Option:
    """Return an option that can also be said in these ways."""
    return replace(option, phrasing=widened(option.phrasing, more))
