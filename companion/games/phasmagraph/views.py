"""What a seance shows to programs and on the table page."""

from companion.core.boards import Board, Facts, Hand, Letters, Meter, Meters
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.state import UNSEEN, Answer, State


def view(state: State, seat: str | None) -> dict[str, object]:
    public: dict[str, object] = {
        "round": state.round,
        "phase": state.phase.value,
        "medium": state.medium,
        "subject": state.subject,
        "subjects": list(state.subjects),
        "hands": {sitter.name: len(sitter.hand) for sitter in state.sitters},
        "face_down": [laid.owner for laid in state.face_down],
        "question": state.question and state.question.text,
        "answers": [_answer_view(answer) for answer in state.answers],
        "colours": dict(state.colours),
    }
    hand, laid = _own_cards(state, seat)
    return public | ({"hand": list(hand), "laid": list(laid)} if hand or laid else {})


def boards(state: State, seat: str | None) -> tuple[Board, ...]:
    hand, laid = _own_cards(state, seat)
    roles = (f"{role}: {name}" for role, name in (("Medium", state.medium), ("Subject", state.subject)) if name)
    answers = (f"{answer.question.text} {answer.word.upper()}".strip() for answer in state.this_round)
    return (
        *(Hand(title, cards) for title, cards in (("Your hand", hand), ("Face down", laid)) if cards),
        *(Letters(answer.question.text, answer.word.upper()) for answer in state.this_round[-1:]),
        Facts(f"Round {state.round}", (*roles, *answers, *([state.question.text] if state.question else []))),
        Meters("Cards in hand", tuple(Meter(one.name, len(one.hand), rules.HAND) for one in state.sitters)),
    )


def _own_cards(state: State, seat: str | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return a seat's virtual cards: those in its hand, and those that it has face down."""
    for sitter in state.holding("virtual"):
        if sitter.name == seat:
            return tuple(sitter.hand), tuple(state.laid_by(sitter.name))
    return (), ()


def _answer_view(answer: Answer) -> dict[str, object]:
    return {
        "round": answer.round,
        "question": answer.question.text,
        "asker": answer.question.asker,
        "by": answer.by,
        "kind": "simple" if answer.colour else "detailed",
        "word": answer.word.upper(),
        "cards": [card for card in answer.cards if card != UNSEEN],
        "colour": answer.colour,
    }
