"""The moves that are made with cards: drawing one, throwing the hand away, and turning up the MC's."""

from companion.core.moves import Move
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.entries import walk
from companion.games.murderous_ghosts.passages import head_of
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.cards import UNKNOWN, card_name, rank_of, suit_of


def discard(turn: Turn, move: Move) -> None:
    _throw_hand_away(turn)
    prompt(turn)


def card(turn: Turn, move: Move) -> None:
    """Take the card that the explorer has drawn, or those of the MC's that have been turned up."""
    cards = _cards_in(move)
    if turn.is_turn_up_due:
        _turn_up(turn, move, cards)
        return
    if not turn.is_draw_due or len(cards) > 1:
        turn.refuse("refuse.not-now")
    if rank_of(cards[0]) == UNKNOWN:
        turn.refuse("refuse.need-rank")
    if move.slots.get("afresh"):
        _throw_hand_away(turn)
    _require_in_deck(turn, move, cards[0])
    _draw(turn, cards[0])


def _cards_in(move: Move) -> list[str]:
    """Return the cards that a move names. With `counts` of "211", the first is there twice: "two hearts, a ..."."""
    slots = move.slots
    cards = [str(slots[slot]) for slot in ("card", "second", "third", "fourth") if slot in slots]
    cards = [named if len(named) > 1 else UNKNOWN + named for named in cards]
    if counts := str(slots.get("counts", "")):
        cards = [named for named, count in zip(cards, counts, strict=False) for _ in range(int(count))]
    return cards or [f"{slots.get('rank', UNKNOWN)}{slots.get('suit', UNKNOWN)}"]


def _throw_hand_away(turn: Turn) -> None:
    turn.state.piles.throw_hand()
    turn.say("rule.discarded")


def _require_in_deck(turn: Turn, move: Move, card: str) -> None:
    """Refuse a card that has already been seen, and suggest another of its rank, unless the player is sure."""
    piles = turn.state.piles
    place = piles.place_of(card)
    if place and move.slots.get("sure"):
        piles.believe(card)
    elif place:
        insist = Move(move.intent, {**move.slots, "sure": True})
        others = [other for other in piles.in_deck() if rank_of(other) == rank_of(card)]
        if not others or "second" in move.slots:
            turn.refuse(f"refuse.{place}.only", None, insist, card=card_name(card))
        suggest = Move("card", {**move.slots, "card": others[0]})
        turn.refuse(f"refuse.{place}.other", suggest, insist, card=card_name(card), other=card_name(others[0]))


def _draw(turn: Turn, card: str) -> None:
    state, piles = turn.state, turn.state.piles
    piles.draw(card)
    total = rules.total_of(piles.hand)
    state.result = "best" if rules.is_free_draw(state) else rules.result_of(total)
    turn.say("rule.card", card=card_name(card))
    if len(piles.hand) > 1 or not rank_of(card).isdecimal():
        turn.say("rule.total", total=total)
    if state.result == "bust":
        piles.throw_hand()
        if total < rules.LEAST_MIDDLING:
            turn.teach("rule.low")
        turn.say(f"rule.bust.{state.setup.cards}")
    walk.go(turn, f"{head_of(state.at)}.{state.result}")


def _turn_up(turn: Turn, move: Move, cards: list[str]) -> None:
    piles = turn.state.piles
    if len(cards) > piles.face_down:
        turn.refuse("refuse.too-many", count=piles.face_down)
    for card in cards:
        if suit_of(card) == UNKNOWN:
            turn.refuse("refuse.need-suit")
        _require_in_deck(turn, move, card)
        piles.turn_up(card)
    if turn.state.real_cards:
        turn.say("rule.card", card=[card_name(card) for card in cards])
    if piles.face_down:
        prompt(turn)
    else:
        walk.go(turn, walk.announce_suits(turn))
