"""Murderous Ghosts, as the session sees it."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from companion.core.boards import Board, Facts, Hand
from companion.core.cues import Cue
from companion.core.game import Chance, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.core.x_card import Exchange
from companion.games.murderous_ghosts import proofreading, rules, striking
from companion.games.murderous_ghosts.answers import ANSWERS
from companion.games.murderous_ghosts.book import read_book
from companion.games.murderous_ghosts.moves import LINGERING, MOVES, whose_else
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.options import Options
from companion.games.murderous_ghosts.prompts import MC_TURN
from companion.games.murderous_ghosts.stage import least_met
from companion.games.murderous_ghosts.state import OWN_BOOK, State
from companion.games.murderous_ghosts.walk import Walk


class MurderousGhosts:
    id = "murderous-ghosts"
    state_type = State
    lists: Collection[str] = ("soundscape",)

    def __init__(self, folder: Path, owned: Path | None = None) -> None:
        """`owned` holds an owner's copies of the published books."""
        self.book = read_book(folder, owned)
        self.about = self.book.about

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        haunting = chance.pick(least_met(list(self.book.hauntings), setup.met))
        room = chance.pick(least_met(list(self.book.rooms), setup.met))
        owned = self.book.owned
        state = State(setup, haunting, [room], soundscape=self.book.rooms[room].soundscape)
        state.owned = bool(owned.explorer or owned.mc)
        state.mark(OWN_BOOK, state.human_mc and bool(owned.mc))
        walk = Walk(self.book, state, chance)
        walk.go("start")
        return walk.step()

    def expect(self, state: State) -> Expectation:
        return Options(Narration(self.book, self._usable(state))).expectation()

    def apply(self, state: State, move: Move, chance: Chance) -> Step[State]:
        walk = Walk(self.book, self._usable(state), chance)
        if move.intent not in MOVES or state.ended:
            walk.refuse("refuse.not-now")
        if move.intent not in LINGERING:
            walk.state.ghost_asked = None
        MOVES[move.intent](walk, move)
        if role := whose_else(state, move):
            walk.warn(f"for-{role}", shared=True)
        if walk.state.ended == "stopped":
            walk.warn("stop-game", final=True, shared=True)
        return walk.step()

    def strike(self, state: State, heard: Exchange, chance: Chance) -> Step[State]:
        walk = Walk(self.book, self._usable(state), chance)
        striking.strike(walk, heard)
        return walk.step()

    def answer(self, state: State, query: Move) -> tuple[Cue, ...]:
        narration = Narration(self.book, self._usable(state))
        ANSWERS[query.intent](narration, query)
        return tuple(narration.cues)

    def view(self, state: State, seat: str | None) -> dict[str, object]:
        return {
            "entry": state.entry,
            "mc_entry": state.mc_entry,
            "hand": list(state.piles.hand),
            "total": rules.total_of(state.piles.hand),
            "result": state.result,
            "mc_cards": state.piles.mc_cards,
            "mc_shown": list(state.piles.shown),
            "name": state.words.get("name"),
            "ghost_here": state.ghost_here,
            "clues": state.clues,
            "turn": "mc" if state.at == MC_TURN else "explorer",
        }

    def boards(self, state: State, seat: str | None) -> tuple[Board, ...]:
        piles = state.piles
        place = (f"Entry {state.entry}",) * bool(state.entry) + (f"MC's cards: {piles.mc_cards}",)
        shown = (Hand("The MC's hand", tuple(piles.shown)),) * bool(piles.shown)
        return (Hand(f"Your hand: {rules.total_of(piles.hand)}", tuple(piles.hand)), *shown, Facts("Where", place))

    def ending(self, state: State) -> str | None:
        return state.ended

    def met(self, state: State) -> tuple[str, ...]:
        return (state.haunting, *state.rooms) if state.traces and not state.human_mc else ()

    def faults(self) -> Iterator[str]:
        return proofreading.faults(self.book)

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        yield from ((id, line.say + line.instead) for id, line in self.book.lines.items())
        yield from self.book.owned.wordings()

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        return proofreading.phrasings(self.book)

    def _usable(self, state: State) -> State:
        """A copy to work on, once it is known that the rulebook still has the place where the game stands."""
        proofreading.check_place(self.book, state)
        return state.copy()
