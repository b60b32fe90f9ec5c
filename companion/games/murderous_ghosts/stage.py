"""What an entry does to the game, whichever book it is in."""

from collections.abc import Sequence

from companion.core.game import Chance
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.passages import Effect
from companion.games.murderous_ghosts.state import State
from companion.kit.text.english import number_name


def least_met(ids: Sequence[str], met: Sequence[str]) -> list[str]:
    """Those that this table has never met, or else the half that it met longest ago. `met` is oldest first."""
    known = [id for id in met if id in ids]
    return [id for id in ids if id not in known] or known[: (len(known) + 1) // 2]


class Stage(Narration):
    def __init__(self, book: Book, state: State, chance: Chance) -> None:
        super().__init__(book, state)
        self._chance = chance

    def reshuffle_if_empty(self) -> None:
        if self.state.piles.reshuffle_if_empty():
            self.say(f"rule.reshuffle.{self.state.setup.cards}")

    def cause(self, effect: Effect) -> None:
        state = self.state
        match effect:
            case "take-first-card" | "take-card":
                if state.piles.mc_cards < (1 if effect == "take-first-card" else rules.MOST_MC_CARDS):
                    self._take_card()
            case "new-room":
                self._new_room()
            case "next-trace":
                state.traces += 1
            case "next-clue":
                state.clues = min(state.clues + 1, len(self.book.hauntings[state.haunting].clues))
            case "ghost-here":
                state.ghost_here = True
            case "anger" | "calm":
                state.mark("angered", effect == "anger")
            case "forget-act":
                state.notes.pop("act", None)
            case "dread-happens":
                state.notes["act"], state.words["act"] = state.notes["dreaded"], state.words["dreaded"]

    def _take_card(self) -> None:
        piles = self.state.piles
        self.reshuffle_if_empty()
        piles.face_down += 1
        which = "first" if piles.mc_cards == 1 else "next"
        if piles.shown and f"rule.take.{self.state.setup.cards}.shown" in self.book.lines:
            which = "shown"
        self.say(f"rule.take.{self.state.setup.cards}.{which}", count=number_name(piles.mc_cards))
        if piles.mc_cards == 2:
            self.teach("hint.mc-cards")

    def _new_room(self) -> None:
        state = self.state
        state.ghost_here = False
        state.mark("angered", False)
        if not state.human_mc:
            unentered = [id for id in self.book.rooms if id not in state.rooms] or list(self.book.rooms)
            state.rooms.append(self._chance.pick(least_met(unentered, state.setup.met)))
            state.soundscape = self.book.rooms[state.room].soundscape
