"""Who may do what in a seance, and what a card may say.

- The Medium lays neither opening card. Whoever lays the second is the Subject, and nobody is the Subject twice.
- Only the Medium and the Subject ask, and anyone but the asker answers. The first two answers are the face-down cards.
- A simple answer is one card, whose colour gives one of a pair. A word keeps its first colour for the whole seance.
- A detailed answer is one word, with as many letters as the ranks of its cards add up to.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from companion.core.game import Setup
from companion.games.phasmagraph.state import UNSEEN, Colour, Draft, Phase, Sitter, State
from companion.kit.cards import RANKS, SUITS, UNKNOWN, rank_of, suit_of

HAND = 3
MOST_CARDS = 3
COURT_LETTERS = 10
COLOURS: Mapping[str, Colour] = {"black": "black", "red": "red"}
_OPPOSITE: Mapping[Colour, Colour] = {"black": "red", "red": "black"}
_SUIT_COLOURS: Mapping[str, Colour] = {"S": "black", "C": "black", "H": "red", "D": "red"}


class Foul(Exception):
    """A move breaks a rule. The game refuses it with the line `refuse.WHY`."""

    def __init__(self, why: str, **slots: object) -> None:
        self.why = why
        self.line = f"refuse.{why}"
        self.slots: dict[str, Any] = slots


def new_seance(setup: Setup, pairs: Sequence[tuple[str, ...]]) -> State:
    """Return the state before the deal. `pairs` are the words that have colours from the start, black first."""
    companion = "Companion"
    while companion.casefold() in map(str.casefold, setup.players):
        companion = f"The {companion}"
    return State(
        setup,
        companion,
        sitters=[new_sitter(setup, name) for name in setup.players],
        volunteers=[setup.players[0]] if setup.volunteer else [],
        colours={word: colour for pair in pairs for word, colour in zip(pair, COLOURS.values(), strict=True)},
        choices=list(pairs),
    )


def new_sitter(setup: Setup, name: str) -> Sitter:
    return Sitter(name, "virtual" if name in setup.virtual_for else setup.cards)


def colour_of(card: str) -> Colour | None:
    return _SUIT_COLOURS.get(suit_of(card))


def number_of(card: str) -> int:
    """Return a card's rank as a number, from 1 for an ace to 13 for a king."""
    return list(RANKS).index(rank_of(card)) + 1


def height(card: str) -> tuple[int, int]:
    """Return a key that sorts cards from low to high. Ties go spades, hearts, diamonds, clubs."""
    return number_of(card), -list(SUITS).index(suit_of(card))


def letters_for(cards: Sequence[str]) -> int:
    return sum(min(number_of(card), COURT_LETTERS) for card in cards)


def letters_of(word: str) -> str:
    return "".join(filter(str.isalpha, word))


def is_between_rounds(state: State) -> bool:
    """Return whether no card has yet been laid, so that players may still join or leave."""
    return state.phase in (Phase.BETWEEN, Phase.CHOOSING, Phase.CALL, Phase.FIRST_CARD)


def is_questioning(state: State) -> bool:
    return state.phase in (Phase.ASKING, Phase.ANSWERING)


def subjects_left(state: State) -> list[str]:
    sitters = state.people if state.setup.mode == "companion-medium" else state.sitters
    return [sitter.name for sitter in sitters if sitter.name not in state.subjects]


def may_lead(state: State) -> list[str]:
    """Return who may be the Medium: any player but the last Medium and the only remaining Subject."""
    left = subjects_left(state)
    barred = [] if state.alone else state.mediums[-1:] + (left if len(left) == 1 else [])
    return [sitter.name for sitter in state.people if sitter.name not in barred]


def check_may_lead(state: State, name: str) -> None:
    if name not in may_lead(state):
        raise Foul("led-last" if [name] == state.mediums[-1:] else "last-subject", name=name)


def next_medium(state: State) -> str | None:
    """Return a volunteer, or else who holds the highest card, or None if that depends on unnamed real cards."""
    able, left = may_lead(state), subjects_left(state)
    if state.setup.mode == "companion-medium" or not able:
        return state.companion
    if willing := [name for name in state.volunteers if name in able]:
        # One of the last two Subjects goes first, since the other round will be theirs to be the Subject in.
        return next((name for name in willing if len(left) == 2 and name in left), willing[0])
    if len(able) == 1:
        return able[0]
    best = {sitter.name: max(sitter.hand, key=height) for sitter in state.holding("virtual")} | state.claims
    return max(able, key=lambda name: height(best[name])) if best.keys() >= set(able) else None


def holder_of_highest(state: State, best: Mapping[str, str]) -> str:
    """Return which of these players leads, given their best cards. Only a tie needs the suits."""
    numbers = {name: number_of(best[name]) for name in may_lead(state) if name in best}
    top = [name for name in numbers if numbers[name] == max(numbers.values())]
    if len(top) == 1:
        return top[0]
    if not top or any(UNKNOWN in best[name] for name in top):
        raise Foul("no-suit", name=(top or may_lead(state))[0])
    return max(top, key=lambda name: height(best[name]))


def next_to_claim(state: State) -> str | None:
    """Return whose best card is asked for, once the players have begun to name theirs."""
    waiting = (name for name in may_lead(state) if name not in state.claims and state.sitter(name).deck == "real")
    return next(waiting, None) if state.claims else None


def may_lay(state: State) -> list[str]:
    """Return who may lay the next opening card. A past Subject may lay only the first."""
    names = subjects_left(state) if state.face_down else [sitter.name for sitter in state.sitters]
    return [name for name in names if name != state.medium]


def may_ask(state: State) -> list[str]:
    """Return who may ask now. The companion asks only as the Medium, and never as the Subject."""
    assert state.medium and state.subject
    if state.face_down:
        return [state.medium if state.face_down[0].owner == state.subject else state.subject]
    return [name for name in (state.medium, state.subject) if name != state.companion or state.companion_leads]


def may_answer(state: State, asker: str | None) -> list[str]:
    if state.face_down:
        return [state.face_down[0].owner]
    return [sitter.name for sitter in state.sitters if sitter.hand and sitter.name != asker]


def spirit_may_answer(state: State) -> bool:
    return state.question is not None and state.companion in may_answer(state, state.question.asker)


def possible_players(state: State, draft: Draft) -> list[str]:
    """Return the player that an answer names, or else all whose it could be. Raise `Foul` if they may not answer."""
    asker = state.open_question.asker
    names = state.without_companion(may_answer(state, asker))
    if draft.who is None and names:
        return names
    if draft.who is None or draft.who == asker:
        raise Foul("asker-answers")
    if draft.who in names:
        return [draft.who]
    if state.face_down:
        raise Foul("face-down-first", name=state.face_down[0].owner)
    raise Foul("no-cards", name=draft.who)


def plays(state: State, sitter: Sitter) -> list[tuple[str, ...]]:
    """Return each set of cards that a sitter could answer with, smallest first."""
    laid = tuple(laid.card for laid in state.face_down[:1])
    every = (laid + more for size in range(MOST_CARDS + 1 - len(laid)) for more in combinations(sitter.hand, size))
    return [play for play in every if play]


def cards_played(state: State, sitter: Sitter, draft: Draft) -> tuple[str, ...]:
    """Return the cards that an answer means, as far as they are known. Raise `Foul` if they cannot be played."""
    face_down = [laid.card for laid in state.face_down[:1]]
    pool, named = face_down + sitter.hand, draft.cards or (UNSEEN,)
    whole = [card for card in named if UNKNOWN not in card]
    if len(named) > MOST_CARDS:
        raise Foul("too-many-cards")
    if twice := next((card for card in whole if whole.count(card) > 1), None):
        raise Foul("card-twice", card=twice)
    if len(named) > len(pool):
        raise Foul("too-few-cards", name=sitter.name, count=len(pool))
    if sitter.deck == "real":
        other_decks = {one.name for one in state.sitters if one.deck != "real"}
        shown = [card for answer in state.this_round if answer.by not in other_decks for card in answer.cards]
        if spent := next((card for card in whole if card in shown), None):
            raise Foul("card-spent", card=spent)
        return named
    found: list[str] = []
    for wanted in sorted(named, key=lambda card: UNKNOWN in card):
        card = next((card for card in pool if card not in found and _could_be(wanted, draft.colour, card)), None)
        if card is None:
            raise Foul("not-face-down" if wanted in state.laid_by(sitter.name) else "not-held", name=sitter.name)
        found.append(card)
    if not set(face_down) <= set(found):
        raise Foul("not-face-down", name=sitter.name)
    return tuple(found)


def _could_be(wanted: str, colour: Colour | None, card: str) -> bool:
    matches = rank_of(wanted) in (UNKNOWN, rank_of(card)) and suit_of(wanted) in (UNKNOWN, suit_of(card))
    return matches and colour in (None, colour_of(card))


def judge(state: State, draft: Draft) -> tuple[str, Colour | None]:
    """Return the word that the cards allow, with its colour if the answer is simple. Raise `Foul` if none fits."""
    colour, word = colour_of(draft.cards[0]) or draft.colour, draft.words[0]
    if draft.others:
        return word, _colour_of_new_pair(state, draft, colour)
    paired = next((one for one in draft.words if any(one in choice for choice in state.choices)), "")
    countable = all(rank_of(card) != UNKNOWN for card in draft.cards)
    needed = letters_for(draft.cards) if countable else 0
    fitting = next((one for one in draft.words if len(letters_of(one)) == needed), None)
    # A sound-alike is taken for a word of a pair only when the word as heard does not fit.
    simple = len(draft.cards) == 1 and not draft.spelled and paired and (paired == word or fitting != word)
    its_colour = state.colours.get(paired, colour) if simple else None
    if its_colour and colour in (None, its_colour):
        return paired, its_colour
    if fitting:
        return fitting, None
    if not countable:
        raise Foul("wrong-colour", word=paired, colour=its_colour) if its_colour else Foul("no-rank", word=word)
    counts = {"word": word, "count": len(letters_of(word)), "cards": draft.cards, "letters": needed}
    raise Foul("wrong-colour-and-length", colour=its_colour, **counts) if its_colour else Foul("wrong-length", **counts)


def _colour_of_new_pair(state: State, draft: Draft, colour: Colour | None) -> Colour:
    word = draft.words[0]
    if len(draft.cards) > 1 or word in draft.others:
        raise Foul("bad-pair")
    colour = colour or state.colours.get(word)
    if colour is None:
        raise Foul("no-colour", word=word)
    for one, wanted in colours_fixed(word, draft.others, colour).items():
        if state.colours.get(one, wanted) != wanted:
            raise Foul("wrong-colour", word=one, colour=state.colours[one])
    return colour


def colours_fixed(word: str, others: Sequence[str], colour: Colour) -> dict[str, Colour]:
    """Return the colours that a simple answer fixes: its word's, and its opposite's. The rest of a set get none yet."""
    return {word: colour, others[0]: _OPPOSITE[colour]} if len(others) == 1 else {word: colour}


def is_known_choice(state: State, words: Sequence[str]) -> bool:
    """Return whether these words all belong to one pair or set that the seance already has."""
    return any(set(words) <= set(choice) for choice in state.choices)
