"""Phasmagraph, as the session sees it."""

from collections.abc import Collection, Iterator, Sequence
from copy import deepcopy
from pathlib import Path

from companion.core.boards import Board, Facts, Hand, Letters, Meter, Meters
from companion.core.cues import Cue
from companion.core.game import Chance, Refusal, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.games.phasmagraph import proofreading, rules, story, striking
from companion.games.phasmagraph.book import read_book
from companion.games.phasmagraph.circle import Circle
from companion.games.phasmagraph.company import PLAYER_SLOTS, sitter_for, with_plain_name
from companion.games.phasmagraph.moves import MOVES
from companion.games.phasmagraph.narration import Narration
from companion.games.phasmagraph.options import Options
from companion.games.phasmagraph.queries import QUERIES
from companion.games.phasmagraph.state import UNSEEN, Answer, Phase, State


class Phasmagraph:
    id = "phasmagraph"
    state_type = State

    def __init__(self, folder: Path) -> None:
        self.book = read_book(folder)
        self.about = self.book.about
        self.lists: Collection[str] = ("seat", "seats", *self.book.lists)

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        companion = "Companion"
        while companion.casefold() in map(str.casefold, setup.players):
            companion = f"The {companion}"
        pairs = self.book.vocabulary.pairs
        state = State(setup, companion, volunteers=list(setup.players[: setup.volunteer]), choices=list(pairs))
        state.colours = {word: colour for pair in pairs for word, colour in zip(pair, rules.OPPOSITE, strict=True)}
        state.sitters = [sitter_for(state, name) for name in setup.players]
        circle = Circle(self.book, state, chance)
        circle.say("ritual.begin-alone" if state.alone else "ritual.begin")
        decks = {sitter.deck for sitter in state.sitters}
        if "real" in decks:
            circle.say("deal.real-alone" if state.alone else "deal.real")
        if "virtual" in decks and not state.alone:
            circle.say("deal.private", name=setup.players[0])
        circle.deal()
        circle.choose_medium()
        return circle.step()

    def expect(self, state: State) -> Expectation:
        return Options(Narration(self.book, state)).expectation()

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        circle = self._circle(state, chance)
        move = with_plain_name(move)
        others = {str(move.slots[slot]) for slot in PLAYER_SLOTS if slot in move.slots}
        for name in sorted(others - {move.seat}) if move.seat else ():
            circle.warn("for-another", shared=True, name=name)
        try:
            MOVES[move.intent](circle, move)
        except rules.Foul as foul:
            raise Refusal(circle.line(f"refuse.{foul.why}", **foul.slots)) from None
        return circle.step()

    def _circle(self, state: State, chance: Chance) -> Circle:
        # Answers never change, and are most of a long seance.
        return Circle(self.book, deepcopy(state, {id(answer): answer for answer in state.answers}), chance)

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        circle = self._circle(state, chance)
        striking.strike(circle, heard)
        return circle.step()

    def veiled(self, state: State, themes: Collection[str]) -> State:
        return striking.veiled(Narration(self.book, state), themes) if themes else state

    def answer(self, state: State, query: Move) -> tuple[Cue, ...]:
        narration = Narration(self.book, state)
        QUERIES[query.intent](narration, with_plain_name(query))
        return tuple(narration.cues)

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        public: dict[str, object] = {
            "round": state.round,
            "phase": state.phase.value,
            "medium": state.medium,
            "subject": state.subject,
            "subjects": list(state.subjects),
            "hands": {sitter.name: len(sitter.hand) for sitter in state.sitters},
            "face_down": [laid.owner for laid in state.face_down],
            "question": state.question and state.question.text,
            "answers": [_shown(answer) for answer in state.answers],
            "colours": dict(state.colours),
        }
        hand, laid = _own_cards(state, seat)
        return public | ({"hand": list(hand), "laid": list(laid)} if hand or laid else {})

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        hands = (
            Hand(title, cards) for title, cards in zip(("Your hand", "Face down"), _own_cards(state, seat), strict=True)
        )
        last = (Letters(answer.question.text, answer.word.upper()) for answer in state.answers[-1:])
        roles = (f"{role}: {name}" for role, name in (("Medium", state.medium), ("Subject", state.subject)) if name)
        said = (f"{answer.question.text} {answer.word.upper()}".strip() for answer in state.this_round)
        return (
            *(hand for hand in hands if hand.cards),
            *last,
            Facts(f"Round {state.round}", (*roles, *said, *([state.question.text] if state.question else []))),
            Meters("Cards in hand", tuple(Meter(s.name, len(s.hand), rules.HAND) for s in state.sitters)),
        )

    def chronicle(self, state: State) -> str:
        return story.chronicle(Narration(self.book, state))

    def ending(self, state: State) -> str | None:
        return "goodbye" if state.phase == Phase.ENDED else None

    def met(self, state: State) -> tuple[str, ...]:
        return tuple(state.met)

    def faults(self) -> Iterator[str]:
        return proofreading.faults(self.book)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return ((id, line.say + line.instead) for id, line in self.book.lines.items())

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        yield [phrasing for phrasing in self.book.sentences.values() if "{" not in phrasing.label]
        yield from ([phrasing] for phrasing in self.book.sentences.values() if "{" in phrasing.label)


def _own_cards(state: State, seat: str | None) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """In hand, and face down. Real cards are not ours to show."""
    if not any(sitter.name == seat and sitter.deck == "virtual" for sitter in state.sitters):
        return (), ()
    return tuple(state.sitter(str(seat)).hand), tuple(laid.card for laid in state.face_down if laid.owner == seat)


def _shown(answer: Answer) -> dict[str, object]:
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
