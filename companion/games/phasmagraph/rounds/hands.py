"""The decks, and the hands that are filled from them."""

from companion.games.phasmagraph import rules
from companion.games.phasmagraph.state import UNSEEN, Answer, Deck, Sitter
from companion.games.phasmagraph.turn import Turn
from companion.kit.cards import DECK


def deal(turn: Turn) -> None:
    """Shuffle the table's cards back in and fill every hand. The companion has one as a spirit, or with one player."""
    state = turn.state
    spirit = state.holding("own") or [Sitter(state.companion, "own")]
    state.sitters = state.people + (spirit if state.setup.mode == "spirit" or state.alone else [])
    for laid in state.face_down:
        state.sitter(laid.owner).hand.append(laid.card)
    state.face_down = []
    state.decks = {deck: _shuffled(turn, deck) for deck in dict.fromkeys(sitter.deck for sitter in state.sitters)}
    for sitter in (sitter for sitter in state.sitters if len(sitter.hand) < rules.HAND):
        sitter.hand += [state.decks[sitter.deck].pop() for _ in range(rules.HAND - len(sitter.hand))]
        # A lone Medium asks every question, and so never plays a card.
        if not state.alone or state.setup.mode == "companion-medium":
            show(turn, sitter)


def _shuffled(turn: Turn, deck: Deck) -> list[str]:
    held = [card for sitter in turn.state.holding(deck) for card in sitter.hand]
    if deck == "real":
        return [UNSEEN] * (len(DECK) - len(held))
    cards = [card for card in DECK if card not in held]
    return [cards.pop(turn.chance.pick(range(len(cards)))) for _ in range(len(cards))]


def show(turn: Turn, sitter: Sitter) -> None:
    """Whisper a virtual hand to its owner. It is one line, so that a newer hand replaces one that is not yet heard."""
    if sitter.deck == "virtual":
        laid = turn.state.laid_by(sitter.name)
        parts = [turn.text("hand.face-down", cards=laid)] if laid else []
        parts.append(turn.text("hand.held", cards=sitter.hand) if sitter.hand else turn.text("hand.empty"))
        turn.whisper(sitter.name, "hand.whole", name=sitter.name, word=" ".join(parts))


def replace_card(turn: Turn, sitter: Sitter) -> None:
    deck = turn.state.decks[sitter.deck]
    if not deck:
        turn.say("answer.empty-deck")
        return
    sitter.hand.append(deck.pop())
    if sitter.deck == "real":
        turn.teach("teach.replacement")
    elif sitter.deck == "virtual" and not turn.state.alone:
        turn.teach("teach.dealt-replacement", name=sitter.name)


def say_what_is_left(turn: Turn, sitter: Sitter) -> None:
    """Say that the cards of a detailed answer are not replaced, and warn when a hand is running out."""
    state = turn.state
    left = len(sitter.hand) + len(state.laid_by(sitter.name))
    if sitter.deck == "real":
        turn.teach("teach.no-replacement")
    if sitter.deck == "own" and state.alone and left < 2:
        turn.say("turn.last-card" if left else "turn.spent")
    elif not (left or state.alone) and any(other.hand for other in state.sitters):
        turn.teach("teach.empty-hand", name=sitter.name)


def take_back(turn: Turn, answer: Answer) -> None:
    """Put the cards of an answer back in its player's hand."""
    sitter = turn.state.sitter(str(answer.by))
    sitter.hand += [UNSEEN if sitter.deck == "real" else card for card in answer.cards]
    show(turn, sitter)
    if sitter.deck == "real":
        turn.say("answer.taken-back", cards=answer.cards)
