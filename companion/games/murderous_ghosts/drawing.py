"""The moves that are made with cards."""

from companion.core.moves import Move
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.passages import head_of
from companion.games.murderous_ghosts.prompts import is_free_draw, prompt
from companion.games.murderous_ghosts.walk import Walk
from companion.kit.cards import UNKNOWN, card_name, rank_of, suit_of
from companion.kit.text.english import listed, number_name

CARD_SLOTS = ("card", "second", "third", "fourth")


def discard(walk: Walk, move: Move) -> None:
    walk.state.piles.throw_hand()
    walk.say("rule.discarded")
    prompt(walk)


def card(walk: Walk, move: Move) -> None:
    slots, passage = move.slots, walk.waiting()
    cards = [str(slots[slot]) for slot in CARD_SLOTS if slot in slots]
    cards = [named if len(named) > 1 else UNKNOWN + named for named in cards]
    if counts := str(slots.get("counts", "")):
        cards = [named for named, count in zip(cards, counts, strict=False) for _ in range(int(count))]
    cards = cards or [f"{slots.get('rank', UNKNOWN)}{slots.get('suit', UNKNOWN)}"]
    if passage.turn_up:
        _turn_up(walk, move, cards)
    elif not passage.draw or len(cards) > 1:
        walk.refuse("refuse.not-now")
    elif rank_of(cards[0]) == UNKNOWN:
        walk.refuse("refuse.need-rank")
    else:
        if slots.get("afresh"):
            walk.state.piles.throw_hand()
            walk.say("rule.discarded")
        _check_unseen(walk, move, cards[0])
        _draw(walk, cards[0])


def _check_unseen(walk: Walk, move: Move, card: str) -> None:
    piles = walk.state.piles
    place = piles.place_of(card)
    if place and move.slots.get("sure"):
        piles.believe(card)
    elif place:
        insist = Move(move.intent, {**move.slots, "sure": True})
        others = [other for other in piles.in_deck() if rank_of(other) == rank_of(card)]
        if not others or "second" in move.slots:
            walk.refuse(f"refuse.{place}.only", None, insist, card=card_name(card))
        suggest = Move("card", {**move.slots, "card": others[0]})
        walk.refuse(f"refuse.{place}.other", suggest, insist, card=card_name(card), other=card_name(others[0]))


def _draw(walk: Walk, card: str) -> None:
    state, piles = walk.state, walk.state.piles
    free = is_free_draw(state)
    piles.draw(card)
    total = rules.total_of(piles.hand)
    state.result = "best" if free else rules.result_of(total)
    walk.say("rule.card", card=card_name(card))
    if len(piles.hand) > 1 or not rank_of(card).isdecimal():
        walk.say("rule.total", total=number_name(total))
    if state.result == "bust":
        piles.throw_hand()
        if total < rules.LEAST_MIDDLING and "rule.low" in walk.book.lines:
            walk.teach("rule.low")
        walk.say(f"rule.bust.{state.setup.cards}")
    walk.go(f"{head_of(state.at)}.{state.result}")


def _turn_up(walk: Walk, move: Move, cards: list[str]) -> None:
    piles = walk.state.piles
    if len(cards) > piles.face_down:
        walk.refuse("refuse.too-many", count=number_name(piles.face_down))
    for card in cards:
        if suit_of(card) == UNKNOWN:
            walk.refuse("refuse.need-suit")
        _check_unseen(walk, move, card)
        piles.turn_up(card)
    if walk.state.setup.cards == "real":
        walk.say("rule.card", card=listed([card_name(card) for card in cards]))
    if piles.face_down:
        prompt(walk)
    else:
        walk.go(walk.read_suits())
