"""Taking one breath apart, into the moves that were said in it."""

import json
import re

from companion.core.moves import Move
from companion.games.spooky_house import hands, hurrying, limits, orders, slips
from companion.games.spooky_house.leaving_out import left_out
from companion.games.spooky_house.sitting import Sitting
from companion.rulebook.ear import sentences_of

_GOING_ON = ("draw", "card", "which-card", "end-entry", "skip-journal", "quit")
_MAKING = ("house-name", "answer", "person", "details")
_A_RANK = re.compile(r"(?:(a)ce|(k)ing|(q)ueen|([2-9]|10))\W*", re.IGNORECASE)


def parted(sitting: Sitting, move: Move) -> list[Move]:
    """The moves that were said in one breath, in order. A limit comes last, and nothing is turned before it."""
    if move.intent == "order":
        parts = parted(sitting, Move("story", move.slots))
        return [move] if any(part.intent == "story" for part in parts) else parts
    slots = dict(move.slots)
    before, after = ([Move(*one) for one in json.loads(str(slots.pop(name, "[]")))] for name in ("before", "after"))
    before = [step for one in before for part in parted(sitting, one) for step in _going_on(sitting, part)]
    if move.intent == "change" and (again := slips.restatement(sitting, sitting.text("part.change", **slots))):
        move, slots = again, dict(again.slots)
    making = move.intent in _MAKING and sitting.phase is None and "meant" not in slots
    if making and (hurried := hurrying.shortcuts(move)):
        return hurried
    if move.intent != "story":
        return [*before, Move(move.intent, slots), *(part for one in after for part in _going_on(sitting, one))]
    if "meant" in slots:
        return [*before, Move(move.intent, slots)]
    words, then = str(slots.pop("words")), str(slots.pop("then", ""))
    *told, last = sentences_of(words) or [""]
    sign_off = _going_on(sitting, Move(then, slots), last) if then in _GOING_ON else []
    words, wish = " ".join(told) if sign_off else words, list[Move]()
    if words != sitting.state.set_aside:
        words, wishes, reasons = limits.taken_out(sitting, words)
        if wishes:
            spare = " ".join(filter(None, (reasons, last if sign_off else "")))
            sign_off, wish = [], [Move("limit", {"words": wishes, "spare": spare})]
    after = [*(part for one in after for part in _going_on(sitting, one)), *sign_off, *wish]
    if words != sitting.state.set_aside or sitting.state.pleaded:
        opening, words, closing = orders.in_the_journal(sitting, words, may_close=not after)
        before = [*before, *(part for one in opening for part in _going_on(sitting, one))]
        after = after or [part for one in closing for part in _going_on(sitting, one)]
    *told, last = sentences_of(words) or [""]
    if told and not after and (card := _last_card(sitting, last)):
        words, after = " ".join(told), [card]
    if told and (again := slips.restatement(sitting, last)):
        words, after = " ".join(told), [again, *after]
    # With a command beside them, the words are the answer, and not a question for the companion.
    as_told = Move("story", {"words": words, **({"meant": True} if after else {})})
    story = [slips.mending(sitting, words) or as_told] if words or not before + after else []
    return [*before, *story, *after]


def _going_on(sitting: Sitting, move: Move, said: str = "") -> list[Move]:
    """Return what `move` comes to after a story. A card that cannot be turned only closes the entry."""
    if move.intent == "draw":
        return [Move("turn-all", {"most": 1})]
    if move.intent == "quit":
        return [Move("explain", {"topic": "enough"})]
    if move.intent == "card" and not _can_turn(sitting, move):
        return [*[left_out(said)] * bool(said), Move("end-entry")]
    return [Move("end-entry") if move.intent == "which-card" else move]


def _can_turn(sitting: Sitting, move: Move) -> bool:
    cards = hands.named(sitting, move)
    fresh = set(cards).intersection(sitting.family.pile)
    return hands.awaits_card(sitting) and len(fresh) == len(cards) <= sitting.state.hand.face_down


def _last_card(sitting: Sitting, sentence: str) -> Move | None:
    """A closing "King". "Seven" and "Jack" are too often part of the answer."""
    found = _A_RANK.fullmatch(sentence) if sitting.state.setup.cards == "real" else None
    move = Move("card", {"card": found[found.lastindex or 0].upper()}) if found else None
    return move if move and _can_turn(sitting, move) else None
