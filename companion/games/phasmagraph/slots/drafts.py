"""Making the slots of an `answer` into a draft. The player, the cards and the word may come apart, in any order."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.book import Book
from companion.games.phasmagraph.slots.words import tokens_of, word_in
from companion.games.phasmagraph.state import Draft, State
from companion.kit.cards import RANKS, UNKNOWN, rank_of
from companion.kit.text.words import stem, stems_in

CARD_SLOTS = ("card", "second", "third", "fourth")
_ADDED, _INSTEAD, _SPELLED_OUT = "add", "instead", "spelled out"
"""The values of the slot `how`."""
_MOST_OTHERS = 4


def card_in(move: Move, slot: str) -> str:
    """Return the card in a slot that may hold only a rank."""
    named = str(move.slots[slot])
    return named + UNKNOWN if named in RANKS else named


def draft_in(move: Move, book: Book) -> Draft:
    """Return what this move alone says. One that names no card, colour or word turns a card over. Raises `Foul`."""
    slots = move.slots
    cards = tuple(card_in(move, slot) for slot in CARD_SLOTS if slot in slots) or _twins(move)
    colour = rules.COLOURS.get(str(slots.get("colour")))
    words, spelled = word_in(str(slots["words"]), book.vocabulary) if "words" in slots else ((), False)
    others = _others(str(slots["other"]), book) if "other" in slots else ()
    if others and (not words or " " in words[0] or len(others) > _MOST_OTHERS):
        raise rules.Foul("bad-pair")
    return Draft(
        move.seat or str(slots.get("seat", "")) or None,
        cards,
        colour,
        words[:1] if others else words,
        others,
        spelled=spelled or slots.get("how") == _SPELLED_OUT,
        secret=move.seat is not None,
        turned=not (cards or colour or words or "kept" in slots),
    )


def _twins(move: Move) -> tuple[str, ...]:
    """Return the cards of "two threes"."""
    named = stems_in(*str(move.slots.get("twins", "")).split()[-1:])
    return next(((rank + UNKNOWN,) * 2 for rank, name in RANKS.items() if stem(name) in named), ())


def _others(text: str, book: Book) -> tuple[str, ...]:
    """Return the opposite of a word, or the rest of its set."""
    tokens = tokens_of(text)
    return tuple(dict.fromkeys([token for token in tokens if token not in book.questions.slight] or tokens[-1:]))


def move_that_keeps(draft: Draft, seat: str | None) -> Move:
    """Return a move that carries a refused draft in its slot `kept`, since a refusal cannot change the state."""
    word = draft.words[0] if draft.words else ""
    return Move("answer", {"kept": f"{' '.join(draft.cards)}:{word}:{draft.who or ''}"}, seat)


def earlier_draft(state: State, move: Move) -> Draft:
    """Return what has already been said of this answer: what a refusal kept, or else what the state holds."""
    cards, _, rest = str(move.slots.get("kept", "")).partition(":")
    word, _, who = rest.partition(":")
    if cards or word:
        return Draft(who or state.answerer, tuple(cards.split()), words=(word,) if word else ())
    held = state.held or Draft(words=(state.first_word,) if state.first_word else ())
    return replace(held, who=who or held.who or state.answerer)


def joined(before: Draft, now: Draft, how: str) -> Draft:
    """Return the new draft, with whatever it lacks taken from the earlier one. Another player starts afresh."""
    if now.who and before.who not in (None, now.who):
        return now
    now = replace(now, who=now.who or before.who)
    if now.turned and now.who and (before.cards or before.words):
        return replace(before, who=now.who, secret=now.secret)
    if _adds_cards(before, now, how):
        now = replace(now, cards=before.cards + now.cards)
    if before.cards and not now.cards:
        if not now.colour:
            return replace(now, cards=before.cards, colour=None if now.words else before.colour)
        if len(before.cards) == 1 and rules.colour_of(before.cards[0]) in (None, now.colour):
            return replace(now, cards=before.cards)
    if now.words:
        return now
    fits = any(len(rules.letters_of(word)) == rules.letters_for(now.cards) for word in before.words)
    keeps_word = now.lacks_a_card or (now.cards and (fits or not (now.colour or before.cards)))
    return replace(now, words=before.words) if keeps_word else now


def _adds_cards(before: Draft, now: Draft, how: str) -> bool:
    """Return whether new cards join the earlier ones. Unless the sentence says so, the word's length decides."""
    if not (before.cards and now.cards) or how == _INSTEAD or len(before.cards + now.cards) > rules.MOST_CARDS:
        return False
    lengths = {len(rules.letters_of(word)) for word in now.words or before.words}
    if rules.letters_for(now.cards) in lengths:
        return False
    sum_fits = rules.letters_for(before.cards + now.cards) in lengths
    if set(map(rank_of, before.cards)) <= set(map(rank_of, now.cards)):
        # The player may only be naming the same cards again.
        return how == _ADDED and sum_fits
    return how == _ADDED or sum_fits
