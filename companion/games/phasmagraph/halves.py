"""An answer that comes in pieces: the player, the cards and the word, in any order."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.offers import ADDED, INSTEAD
from companion.games.phasmagraph.state import Offer, State
from companion.kit.cards import rank_of


def keeping(offer: Offer, move: Move) -> Move:
    """A refusal changes no state, so what it keeps comes back in a slot."""
    word = offer.words[0] if offer.words else ""
    return Move("answer", {"kept": f"{' '.join(offer.cards)}:{word}:{offer.who or ''}"}, move.seat)


def given_before(state: State, move: Move) -> Offer:
    cards, _, rest = str(move.slots.get("kept", "")).partition(":")
    word, _, who = rest.partition(":")
    if cards or word:
        return Offer(who or state.answerer, tuple(cards.split()), words=(word,) if word else ())
    held = state.held or Offer(words=(state.first_word,) if state.first_word else ())
    return replace(held, who=who or held.who or state.answerer)


def joined(before: Offer, now: Offer, how: str) -> Offer:
    """What is said now replaces its like. Another player starts afresh, unless the word was for anyone to play."""
    if now.who and before.who not in (None, now.who):
        return now
    now = replace(now, who=now.who or before.who)
    if now.turned and now.who and (before.cards or before.words):
        return replace(before, who=now.who, secret=now.secret)
    if _adds_to(before, now, how):
        now = replace(now, cards=before.cards + now.cards)
    if not now.cards and before.cards and not (now.turned and now.lacks_a_word):
        shown = rules.colour_of(before.cards[0])
        if not now.colour or (len(before.cards) == 1 and shown in (None, now.colour)):
            return replace(now, cards=before.cards, colour=now.colour or (None if now.words else before.colour))
    fits = any(len(rules.letters_of(word)) == rules.letters_for(now.cards) for word in before.words)
    if now.cards and not now.words and (fits or not (now.colour or before.cards)):
        return replace(now, words=before.words)
    if not (now.cards or now.words or now.colour or now.turned):
        return replace(now, words=before.words)
    return now


def _adds_to(before: Offer, now: Offer, how: str) -> bool:
    """Unless the sentence has said whether it does, the word's length tells."""
    if not (before.cards and now.cards) or how == INSTEAD or len(before.cards + now.cards) > rules.MOST_CARDS:
        return False
    lengths = {len(rules.letters_of(word)) for word in now.words or before.words}
    if rules.letters_for(now.cards) in lengths:
        return False
    again = set(map(rank_of, before.cards)) <= set(map(rank_of, now.cards))
    fits = rules.letters_for(before.cards + now.cards) in lengths
    return how == ADDED and fits if again else how == ADDED or fits
