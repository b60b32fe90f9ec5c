"""The cards and dice that the player names, and putting right a card that was named wrongly."""

from collections.abc import Sequence

from companion.core.moves import Move
from companion.games.spooky_house import rules
from companion.games.spooky_house.moves import agenda, hands, memories
from companion.games.spooky_house.state import Hand
from companion.games.spooky_house.turn import Turn
from companion.kit.cards import UNKNOWN, card_name, rank_of, suit_of

_CARD_SLOTS = ("card", "second", "third", "fourth", "fifth", "sixth")


def name_cards(turn: Turn, move: Move) -> None:
    """Turn the cards if the hand is waiting for one, and otherwise give them to the side draws, one each."""
    cards = _cards_said(turn, move)
    if not cards:
        turn.refuse("refuse.which-rank")
    if hands.awaits_card(turn):
        cards = _without_repeats(turn, _in_phase_suit(turn, cards))
        if turn.state.habits.whole_hands and not turn.real_cards:
            cards += hands.deal_cards(turn, turn.state.hand.face_down - len(cards), besides=cards)
        hands.turn_cards(turn, cards)
    elif agenda.is_draw(turn.task):
        for card in cards:
            agenda.give_card(turn, card)
            agenda.advance(turn)
    else:
        turn.refuse("refuse.hand-over" if turn.task.what == "write" else "refuse.not-now")


def name_dice(turn: Turn, move: Move) -> None:
    dice = [int(move.slots[slot]) for slot in ("number", "second", "third") if slot in move.slots]
    agenda.give_dice(turn, dice * int(move.slots.get("times", 1)))


def consult_oracle(turn: Turn, move: Move) -> None:
    if turn.task.what != "oracle":
        turn.push("oracle")
    if "card" in move.slots:
        agenda.give_card(turn, str(move.slots["card"]))


def _cards_said(turn: Turn, move: Move) -> list[str]:
    """Return a move's cards in order, after any correction that it carries. Their suits may be unknown."""
    said = [str(move.slots[slot]) for slot in _CARD_SLOTS if slot in move.slots]
    if not said and "offered" in move.slots:
        said = [str(move.slots["offered"])]
    if "a" in said[:-1] and not _a_is_an_ace(turn, said):
        said.remove("a")
    said = [card.upper() for card in said]
    wrong, instead = (str(move.slots.get(slot, "")).upper() for slot in ("wrong", "instead"))
    if instead:
        said[max((at for at, card in enumerate(said) if card.rstrip("SHDC") == wrong), default=-1)] = instead
    return [card if card[-1] in "SHDC" else card + UNKNOWN for card in said]


def _a_is_an_ace(turn: Turn, said: Sequence[str]) -> bool:
    """Return whether "a" is a card, as in "A, 3, 7", and not the article, as in "a three, seven"."""
    if sum(card.islower() for card in said) > 1:
        return True
    fills_the_hand = hands.awaits_card(turn) and len(said) == turn.state.hand.face_down
    return fills_the_hand and any(rank_of(card) == "A" for card in turn.family.pile)


def _in_phase_suit(turn: Turn, cards: Sequence[str]) -> list[str]:
    """Return the cards with this phase's suit given to each bare rank."""
    suit = rules.PHASE_SUITS[turn.phase or 0]
    return [rank_of(card) + suit if suit_of(card) == UNKNOWN else card for card in cards]


def _without_repeats(turn: Turn, cards: list[str]) -> list[str]:
    """Return the cards to turn. If the whole hand has been named again, put back those that are no longer in it."""
    hand = turn.state.hand
    fresh = [card for card in cards if card not in hand.turned]
    if not fresh or len(fresh) == len(cards) or len(cards) != len(hand.turned) + hand.face_down:
        return cards
    for wrong in [card for card in hand.turned if card not in cards]:
        _put_back(turn, wrong)
    return fresh


def replaceable_cards(turn: Turn) -> list[str]:
    """Return this hand's cards, or the last hand's until one is turned, unless the player has made side draws since."""
    state, family = turn.state, turn.family
    if state.hand.turned or not family.pages or state.habits.side != "companion":
        return state.hand.turned
    page = turn.page()
    return [scene.card for scene in page.scenes] if page.phase == family.phase else []


def replace_card(turn: Turn, move: Move) -> None:
    """Swap a card that was misread for the right one. Whatever was written about it stays in the entry."""
    hand = turn.state.hand
    wrong = [card for card in replaceable_cards(turn) if move.slots.get("wrong") in (None, rank_of(card))]
    if not wrong or turn.state.level is not None:
        turn.refuse("explain.wrong-card")
    cards = _in_phase_suit(turn, _cards_said(turn, move))
    if hand.turned:
        _put_back(turn, wrong[-1])
        if not hand.turned:
            # A hand's first card begins its page, and is about to do so again.
            turn.family.pages -= 1
        turn.cancel("write", "card")
        turn.push("card")
        hands.turn_cards(turn, cards)
    elif rules.KING_OF_SPADES in cards:
        turn.refuse("explain.wrong-card")
    else:
        _replace_in_last_hand(turn, wrong[-1], cards[0])


def _put_back(turn: Turn, card: str) -> None:
    """Return a card to the pile. If it was of this hand, the hand has one more face down."""
    hand = turn.state.hand
    turn.say("card.swapped", card=card_name(card))
    turn.family.pile.append(card)
    turn.page().remove_scene(card)
    if card in hand.turned:
        hand.turned.remove(card)
        hand.face_down += 1


def _replace_in_last_hand(turn: Turn, wrong: str, right: str) -> None:
    """Swap a card of a hand that is over. Its reactions did not depend on the card, so they stand."""
    _put_back(turn, wrong)
    hands.require_in_pile(turn, [right])
    state, next_hand = turn.state, turn.state.hand
    # The card is told as if from the middle of the last hand, so that it goes on that hand's page.
    state.hand = Hand(undertone=turn.page().undertone, face_down=2, turned=[wrong])
    scene = hands.tell_experience(turn, right)
    state.hand = next_hand
    turn.family.forget(wrong)
    if scene:
        memories.file_for_the_player(turn, right)
        if turn.book.experiences[scene.source].basement:
            turn.push("basement")
