"""Following the two books from passage to passage until one waits for the table."""

from collections.abc import Sequence

from companion.core.errors import CompanionError
from companion.games.murderous_ghosts import her_entries, rules
from companion.games.murderous_ghosts.conditions import hold, on_offer, whole_list
from companion.games.murderous_ghosts.owned import HERS
from companion.games.murderous_ghosts.passages import BACK, Branch, Passage, Pick, entry_of, head_of, line_of
from companion.games.murderous_ghosts.prompts import MC_TURN, prompt, recall_stakes, waiting_passage
from companion.games.murderous_ghosts.stage import Stage
from companion.games.murderous_ghosts.state import OWN_BOOK
from companion.kit.cards import card_name
from companion.kit.text.english import listed, number_name, said_back

_MOST_PASSAGES = 200


class Walk(Stage):
    def go(self, id: str) -> None:
        for _ in range(_MOST_PASSAGES):
            onward = self._enter(id)
            if onward is None:
                if not self.state.ended:
                    recall_stakes(self)
                    prompt(self)
                return
            id = onward
        raise CompanionError(f"The rulebook goes round in a circle at '{id}'; give it a way out in entries.yaml.")

    def waiting(self) -> Passage:
        return waiting_passage(self) or self.refuse("refuse.not-now")

    def _enter(self, id: str) -> str | None:
        state = self.state
        if id == BACK:
            return self._back()
        if head_of(id) == HERS:
            return her_entries.enter(self, id.partition(".")[2])
        if her_entries.takes_over(self, id):
            return f"{HERS}.{id}"
        passage = self.book.passages[id]
        state.at = id
        self._place_bookmarks(id, passage)
        for effect in passage.do:
            self.cause(effect)
        if state.human_mc and passage.leads is not None:
            self.hand_over()
            return None
        own_line = () if her_entries.stands_in(self, id) else (line_of(id),)
        for reference in (*own_line, *passage.say):
            self.tell(reference)
        return self._way_on(passage)

    def _place_bookmarks(self, id: str, passage: Passage) -> None:
        state, entry = self.state, entry_of(id)
        state.bookmark = passage.bookmark or state.bookmark
        if entry is not None and entry % 2 == 0:
            state.entry = entry
        # What our book does by itself is no place in hers.
        elif entry is not None and (passage.leads is not None or OWN_BOOK not in state.marks):
            state.mc_entry = entry

    def _back(self) -> str | None:
        state = self.state
        if state.human_mc and state.mc_entry is not None:
            state.at = MC_TURN
            return None
        bookmark, state.bookmark = state.bookmark, None
        return bookmark if bookmark in self.book.passages else "7" if state.ghost_here else "5"

    def hand_over(self) -> None:
        self.state.at = MC_TURN
        if OWN_BOOK not in self.state.marks:
            self.tell(f"prompter.{self.state.mc_entry}")

    def _way_on(self, passage: Passage) -> str | None:
        state = self.state
        if passage.fork:
            return self._fork(passage.fork)
        if passage.pick and passage.pick.by_mc and not state.human_mc:
            return self.choose(passage.pick, self._chance.pick(list(on_offer(passage.pick, self))))
        if (
            (ask := passage.ask)
            and ask.personal
            and (ask.into in state.notes or f"prompt.{state.at}" in state.setup.struck)
        ):
            return ask.go
        if passage.turn_up and not state.piles.face_down:
            return self.read_suits()
        if passage.draw:
            self.reshuffle_if_empty()
        if passage.end:
            state.ended = passage.end
            self._epilogue()
        return passage.go

    def _fork(self, branches: Sequence[Branch]) -> str:
        open_ = [branch for branch in branches if hold(branch.when, self)]
        if open_[0].weight is None:
            return open_[0].go
        weighted = [branch for branch in open_ if branch.weight]
        return self._chance.pick(weighted, [branch.weight or 0 for branch in weighted]).go

    def choose(self, pick: Pick, id: str, words: str | None = None) -> str:
        """Notes an option, and returns where it leads."""
        state, whole = self.state, whole_list(pick.among, self)
        state.notes[pick.into] = id
        state.words.pop(pick.into, None)
        state.words[pick.into] = (
            said_back(words) if words else self.spoken(whole[id].label, of_the_ghost=pick.of_the_ghost)
        )
        if pick.closes and not (pick.among == "remedies" and hold(["right-remedy"], self)):
            state.closed[pick.among] = rules.motives_closed_after(state.closed.get(pick.among, []), id, len(whole))
        if pick.sticks:
            state.mark(id)
        return pick.routes.get(id) or pick.go or BACK

    def read_suits(self) -> str:
        shown = self.state.piles.shown
        if self.state.setup.cards == "virtual":
            news = shown if len(shown) == rules.TURN_UP_AT else shown[-1:]
            self.say("rule.shown", cards=listed([f"the {card_name(card)}" for card in news]))
        suits = rules.suits_in(shown)
        line = "rule.suits.one" if suits == 1 else "rule.suits.many"
        self.say(line, suits=number_name(suits), count=number_name(len(shown)))
        reading = rules.read_suits(shown)
        if reading in ("soon", "perhaps") and len(shown) == rules.TURN_UP_AT:
            self.tell("rule.suits.short")
        return f"{head_of(self.state.at)}.{reading}"

    def _epilogue(self) -> None:
        """What happened here, as far as the explorer uncovered it."""
        state = self.state
        if not state.human_mc and state.ended != "stopped":
            self.say("epilogue.some" if state.clues else "epilogue.none")
            for number in range(1, state.clues + 1):
                self.say(f"{state.haunting}.known.{number}")
            if state.ended != "at-rest":
                self.tell("{haunting}.stays")
        self.say(f"ending.{state.ended}")
