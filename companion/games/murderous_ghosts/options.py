"""What can be said now."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from companion.core.cues import Mood
from companion.core.moves import Deal, Expectation, Handover, Move, Option, Phrasing, Standing, Value
from companion.games.murderous_ghosts import (
    caution,
    desk,
    exchanges,
    her_entries,
    inquiry,
    leads,
    picks,
    remedies,
    rules,
    scene_options,
)
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.drawing import CARD_SLOTS
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.passages import Ask
from companion.games.murderous_ghosts.phrasings import widened
from companion.games.murderous_ghosts.prompts import HER_CHOICE, MC_TURN, prompt, waiting_passage
from companion.games.murderous_ghosts.state import OWN_BOOK, State
from companion.kit.cards import DECK, card_name
from companion.kit.text.english import ORDINALS

_CARD_MOVES = {card: Move("card", {"card": card}) for card in DECK}
_CARD_NAMES = {card: card_name(card) for card in DECK}


class Options:
    def __init__(self, narration: Narration) -> None:
        self._narration = narration
        self._book, self._state = narration.book, narration.state
        self._passage = waiting_passage(narration)

    def expectation(self) -> Expectation:
        state = self._state
        if state.ended:
            return Expectation(())
        prompt(self._narration)
        asked = list(self._asked())
        return Expectation(
            (*asked, *self._always(), *self._not_now({option.move.intent for option in asked})),
            tuple(self._narration.cues),
            {"soundscape": desk.soundscapes(self._narration)} if state.human_mc else {},
            self._deal(),
            mood=Mood(state.soundscape, _tension(state)),
            handover=Handover(state.mc_seat) if self._she_is_reading() else None,
        )

    def _she_is_reading(self) -> bool:
        return self._state.at == MC_TURN and self._state.setup.private and bool(self._narration.her_mc_entries)

    def _option(
        self, sentence: str, standing: Standing = Standing.ASKED, slots: dict[str, Value] | None = None, **traits: Any
    ) -> Option:
        """A sentence's id is its intent, with anything after a slash left off."""
        return Option(Move(sentence.partition("/")[0], slots or {}), self._book.sentences[sentence], standing, **traits)

    def _offered(self, sentence: str, *examples: str, costly: bool = False) -> Option:
        return self._option(sentence, examples=examples or (self._book.sentences[sentence].label,), costly=costly)

    def _asked(self) -> Iterator[Option]:
        passage, piles, real = self._passage, self._state.piles, self._state.setup.cards == "real"
        if self._state.at == HER_CHOICE:
            yield self._offered("turn-to", *(f"turn to {entry}" for entry in self._state.leads))
            yield self._option("turn-to/bare")
            yield from her_entries.by_their_words(self._narration)
        elif passage is None:
            yield from self._mc_turn()
        elif passage.pick:
            yield from picks.options(self._narration, passage.pick)
        elif passage.ask:
            yield from self._answers(passage.ask)
        elif real:
            if passage.turn_up and piles.face_down == rules.TURN_UP_AT:
                yield from self._by_suits()
            possible = piles.in_deck() if passage.draw else piles.could_turn_up()
            names = tuple(_CARD_NAMES[card] for card in possible)
            yield self._option("card", examples=names, unlikely=frozenset(DECK).difference(possible))
            yield self._option("card/half", bare=True)
            yield self._option("card/several", Standing.ASKED if passage.turn_up else Standing.NOT_NOW)
        if passage and passage.draw:
            draw = self._option("draw", query=True) if real else self._offered("draw")
            more = self._book.sentences.get("draw/holding" if piles.hand else "go-ahead")
            if real and not piles.hand and exchanges.is_waiting(self._narration):
                # With a real deck nobody is waiting for a yes but the ghost.
                more = None
            yield replace(
                draw, phrasing=caution.of_the_hand(self._narration, widened(draw.phrasing, more), keeping=True)
            )
            if piles.hand:
                toss = self._offered("discard", costly=True)
                yield replace(toss, phrasing=caution.of_the_hand(self._narration, toss.phrasing, keeping=False))
                yield self._option("throwing-away", Standing.ALWAYS, query=True)
                yield self._option("card/afresh" if real else "draw/afresh", slots={"afresh": True}, costly=True)
                if real:
                    yield self._option("card/afresh-half", slots={"afresh": True}, costly=True)

    def _by_suits(self) -> Iterator[Option]:
        for counts in ("211", "121", "112", "22", "31", "13"):
            yield self._option(f"card/{counts}", slots={"counts": counts}, bare=True)
        yield self._option("card/each", slots=dict(zip(CARD_SLOTS, "CDHS", strict=True)))

    def _answers(self, ask: Ask) -> Iterator[Option]:
        if ask.into == "name":
            player = self._state.setup.players[0]
            stand_in = player in self._book.about.modes[self._state.setup.mode].seats
            suggested = "Sam" if stand_in else player
            yield self._offered("name", ask.example.replace("{name}", suggested))
            yield self._option("name/any", slots={"name": suggested})
            for sentence in ("ready", "naming"):
                yield self._option(sentence, Standing.ALWAYS, query=True)
            yield self._option("name/none", Standing.NOT_NOW)
        else:
            topics = inquiry.speech_topics(self._narration) if ask.quoted else ()
            yield self._option("answer", examples=(ask.example,), topics=topics)
            yield self._offered("pass")

    def _mc_turn(self) -> Iterator[Option]:
        passage = self._book.passages.get(str(self._state.mc_entry))
        onward = (passage and passage.leads) or (2, 5)
        if OWN_BOOK in self._state.marks:
            onward = tuple(entry for entry in onward if entry % 2 == 0) or (2,)
        if self._narration.her_mc_entries or self._narration.owned.renumbered:
            onward = her_entries.mc_leads(self._narration)
        yield self._option("turn-to", examples=tuple(f"turn to {entry}" for entry in onward))
        yield from leads.options(self._narration)
        yield self._option("turn-to/reasoned")
        yield self._option("turn-to/bare")
        yield self._offered("closer")
        yield self._option("at-rest", costly=True)

    def _always(self) -> Iterator[Option]:
        always, passage, state = Standing.ALWAYS, self._passage, self._state
        for sentence in ("hand", "odds", "mc-hand", "clues", "discards"):
            yield self._option(sentence, always, query=True)
        wounded = any(f"status.mark.{mark}" in self._book.lines for mark in state.marks)
        for sentence in ("stakes", "advice", "last-draw", "card-rules", "emptied", "what-if", *["wounds"] * wounded):
            yield self._option(sentence, always, query=True)
        if state.setup.cards == "real" and state.piles.face_down:
            yield self._option("pile", always, query=True)
        yield self._option("turn-to", always, costly=not state.human_mc)
        # A costly move is tried before it is asked about, so this one gets its refusal at once.
        yield self._option("turn-to/nowhere", always, costly=True)
        yield self._option("stop-game", always, costly=True)
        if state.human_mc:
            yield from self._for_the_mc()
        elif passage and state.at != "start":
            yield from scene_options.options(self._narration, passage)
        if passage and passage.pick and passage.pick.among == "ways" and state.setup.cards == "real":
            yield self._option("ready", always, query=True)
        if passage and passage.pick:
            yield from remedies.too_soon(self._narration, passage.pick)
            yield self._option("turn-to/bare", always, confirm=True, bare=True)

    def _for_the_mc(self) -> Iterator[Option]:
        always = Standing.ALWAYS
        yield self._option("closer", always, costly=True)
        for on, name in ((True, "on"), (False, "off")):
            yield self._option(f"ghost/{name}", always, {"here": on})
            yield self._option(f"prompter/{name}", always, {"on": on})
            yield self._option(f"heartbeat/{name}", always, {"on": on}, passing=True)
        yield self._option("heartbeat", always, passing=True)
        yield self._option("soundscape", always, passing=True)
        yield self._option("prompt-me", always, query=True)
        if OWN_BOOK not in self._state.marks:
            yield self._option("purpose", always, query=True)
            if self._state.at == MC_TURN:
                yield self._option("idea", always, query=True)
        yield self._option("ghost-says", always, query=True)
        yield self._option("narrate", always, passing=True)
        if self._narration.her_mc_entries:
            yield self._option("read-out", always, passing=True)
            for number, ordinal in enumerate(ORDINALS[:6], 1):
                wordings = (text.replace("NTH", ordinal) for text in self._book.sentences["read-out/nth"].say)
                phrasing = Phrasing(f"({'|'.join(wordings)})")
                yield Option(Move("read-out", {"number": number}), phrasing, always, passing=True)
        for sound, phrasing in self._book.choices["sounds"].items():
            yield Option(Move("sound", {"sound": sound}), phrasing, always, query=True)

    def _not_now(self, asked: set[str]) -> Iterator[Option]:
        for sentence in ("card", "draw", "discard", "closer"):
            if sentence not in asked:
                yield self._option(sentence, Standing.NOT_NOW)
        if "answer" not in asked:
            yield from _common_picks(self._book)

    def _deal(self) -> Deal | None:
        passage, piles = self._passage, self._state.piles
        if self._state.setup.cards == "real" or not passage or not (passage.draw or passage.turn_up):
            return None
        cards = piles.in_deck() if passage.draw else piles.could_turn_up()
        return Deal(tuple(_CARD_MOVES[card] for card in cards), "draw" if passage.draw else None)


@lru_cache(maxsize=4)
def _common_picks(book: Book) -> tuple[Option, ...]:
    picks = book.choices["deeds"] | book.choices["motives"]
    return tuple(Option(Move("choose", {"option": id}), Phrasing(p.label), Standing.NOT_NOW) for id, p in picks.items())


def _tension(state: State) -> float:
    """The heart beats as the hand nears a bust, and harder with the ghost in the room."""
    if desk.HEARTBEAT in state.marks:
        return 0.8
    near_bust = max(0, rules.total_of(state.piles.hand) - 12) / 8
    return min(1.0, 0.7 * near_bust + 0.3 * state.ghost_here)
