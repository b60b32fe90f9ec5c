"""Who may do what, and what a card may say.

Only the Medium and the Subject ask, and anyone but the asker answers. The first two answers are the face-down cards.
Nobody is the Subject twice. A word keeps its first colour for the whole seance.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from companion.games.phasmagraph.state import Colour, Offer, Phase, Sitter, State
from companion.kit.cards import RANKS, SUITS, UNKNOWN, rank_of, suit_of

HAND = 3
MOST_CARDS = 3
COURT_LETTERS = 10
COLOURS: Mapping[str, Colour] = {"black": "black", "red": "red"}
OPPOSITE: Mapping[Colour, Colour] = {"black": "red", "red": "black"}
_SUIT_COLOURS: Mapping[str, Colour] = {"S": "black", "C": "black", "H": "red", "D": "red"}


class Foul(Exception):
    """The line `refuse.<why>` says what is wrong."""

    def __init__(self, why: str, **slots: object) -> None:
        self.why = why
        self.slots = slots


def colour_of(card: str) -> Colour | None:
    return _SUIT_COLOURS.get(suit_of(card))


def height(card: str) -> tuple[int, int]:
    """An ace is lowest. Ties go spades, hearts, diamonds, clubs."""
    return list(RANKS).index(rank_of(card)), -list(SUITS).index(suit_of(card))


def letters_for(cards: Sequence[str]) -> int:
    return sum(min(list(RANKS).index(rank_of(card)) + 1, COURT_LETTERS) for card in cards)


def letters_of(word: str) -> str:
    return "".join(filter(str.isalpha, word))


def is_between_rounds(state: State) -> bool:
    return state.phase in (Phase.BETWEEN, Phase.CHOOSING, Phase.CALL, Phase.FIRST_CARD)


def subjects_left(state: State) -> list[str]:
    sitters = state.people if state.setup.mode == "companion-medium" else state.sitters
    return [sitter.name for sitter in sitters if sitter.name not in state.subjects]


def may_lead(state: State) -> list[str]:
    """Never the last Medium, nor the only remaining Subject."""
    left = subjects_left(state)
    barred = [] if state.alone else state.mediums[-1:] + (left if len(left) == 1 else [])
    return [sitter.name for sitter in state.people if sitter.name not in barred]


def next_medium(state: State) -> str | None:
    """None while it depends on real cards that nobody has named."""
    able, left = may_lead(state), subjects_left(state)
    if state.setup.mode == "companion-medium" or not able:
        return state.companion
    if willing := [name for name in state.volunteers if name in able]:
        return next((name for name in willing if len(left) == 2 and name in left), willing[0])
    if len(able) == 1:
        return able[0]
    best = {s.name: max(s.hand, key=height) for s in state.people if s.deck == "virtual"} | state.claims
    return max(able, key=lambda name: height(best[name])) if best.keys() >= set(able) else None


def may_lay(state: State) -> list[str]:
    """The Medium lays neither opening card, and a past Subject only the first."""
    names = subjects_left(state) if state.face_down else [sitter.name for sitter in state.sitters]
    return [name for name in names if name != state.medium]


def may_ask(state: State) -> list[str]:
    assert state.medium and state.subject
    if state.face_down:
        return [state.medium if state.face_down[0].owner == state.subject else state.subject]
    return [name for name in (state.medium, state.subject) if name != state.companion or state.companion_leads]


def may_answer(state: State, asker: str | None) -> list[str]:
    if state.face_down:
        return [state.face_down[0].owner]
    return [sitter.name for sitter in state.sitters if sitter.hand and sitter.name != asker]


def plays(state: State, sitter: Sitter) -> list[tuple[str, ...]]:
    """The cards that could make up an answer, fewest first."""
    laid = tuple(laid.card for laid in state.face_down[:1])
    every = (laid + more for size in range(MOST_CARDS + 1 - len(laid)) for more in combinations(sitter.hand, size))
    return [play for play in every if play]


def cards_played(state: State, sitter: Sitter, offer: Offer) -> tuple[str, ...]:
    """The cards that an offer means, as far as they are known. Raises `Foul`."""
    face_down = [laid.card for laid in state.face_down[:1]]
    pool, named = face_down + sitter.hand, offer.cards or (UNKNOWN * 2,)
    whole = [card for card in named if UNKNOWN not in card]
    if len(named) > MOST_CARDS:
        raise Foul("too-many-cards")
    if twice := next((card for card in whole if whole.count(card) > 1), None):
        raise Foul("card-twice", card=twice)
    if len(named) > len(pool):
        raise Foul("too-few-cards", name=sitter.name, count=len(pool))
    if sitter.deck == "real":
        dealt = {answer.by for answer in state.this_round} & {s.name for s in state.sitters if s.deck != "real"}
        shown = [card for answer in state.this_round if answer.by not in dealt for card in answer.cards]
        if spent := next((card for card in whole if card in shown), None):
            raise Foul("card-spent", card=spent)
        return named
    found: list[str] = []
    for wanted in sorted(named, key=lambda card: UNKNOWN in card):
        card = next((card for card in pool if card not in found and _could_be(wanted, offer.colour, card)), None)
        if card is None:
            early = any(laid.owner == sitter.name and laid.card == wanted for laid in state.face_down)
            raise Foul("not-face-down" if early else "not-held", name=sitter.name)
        found.append(card)
    if not set(face_down) <= set(found):
        raise Foul("not-face-down", name=sitter.name)
    return tuple(found)


def _could_be(wanted: str, colour: Colour | None, card: str) -> bool:
    halves = rank_of(wanted) in (UNKNOWN, rank_of(card)) and suit_of(wanted) in (UNKNOWN, suit_of(card))
    return halves and colour in (None, colour_of(card))


def verdict(state: State, offer: Offer) -> tuple[str, Colour | None]:
    """The word that the cards allow, with its colour if the answer is simple. Raises `Foul`."""
    colour = colour_of(offer.cards[0]) or offer.colour
    one_card = len(offer.cards) == 1
    if offer.others:
        return offer.words[0], _coined(state, offer, colour if one_card else None)
    chosen = [word for word in offer.words if any(word in choice for choice in state.choices)]
    countable = all(rank_of(card) != UNKNOWN for card in offer.cards)
    needed = letters_for(offer.cards) if countable else 0
    fitting = next((word for word in offer.words if len(letters_of(word)) == needed), None)
    # A sound-alike is taken for a word of a pair only when the word as heard does not fit.
    simple = one_card and not offer.spelled and chosen and (chosen[0] == offer.words[0] or fitting != offer.words[0])
    own = state.colours.get(chosen[0], colour) if simple else None
    if own and colour in (None, own):
        return chosen[0], own
    if fitting:
        return fitting, None
    word = offer.words[0]
    if not countable:
        raise Foul("wrong-colour", word=chosen[0], colour=own) if own else Foul("no-rank", word=word)
    counts = {"word": word, "count": len(letters_of(word)), "cards": offer.cards, "letters": needed}
    raise Foul("wrong-colour-and-length", colour=own, **counts) if own else Foul("wrong-length", **counts)


def _coined(state: State, offer: Offer, colour: Colour | None) -> Colour:
    word = offer.words[0]
    if len(offer.cards) > 1 or word in offer.others:
        raise Foul("bad-pair")
    colour = colour or state.colours.get(word)
    if colour is None:
        raise Foul("no-colour", word=word)
    for one, wanted in coloured(replace(offer, colour=colour)).items():
        if state.colours.get(one, wanted) != wanted:
            raise Foul("wrong-colour", word=one, colour=state.colours[one])
    return colour


def coloured(offer: Offer) -> dict[str, Colour]:
    """An opposite takes the other colour at once. The rest of a larger set wait until they are used."""
    assert offer.colour
    opposite = {offer.others[0]: OPPOSITE[offer.colour]} if len(offer.others) == 1 else {}
    return {offer.words[0]: offer.colour} | opposite
