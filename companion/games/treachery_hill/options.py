"""What can be said now."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.game import Refusal
from companion.core.moves import Deal, Expectation, Move, Option, Standing, Topic
from companion.games.treachery_hill import clock, moves, names, prompts
from companion.games.treachery_hill.answers import ANSWERS
from companion.games.treachery_hill.day_options import BETWEEN, IN_A_CHALLENGE, between_challenges, in_a_challenge
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.offers import each, family, is_contextual, listed, once_each
from companion.games.treachery_hill.state import Guest
from companion.games.treachery_hill.surroundings import aliases, handover, lists, mood
from companion.kit.dice import FACES

_ROLL = Deal(tuple(Move("roll", {"number": face}) for face in FACES), "roll")
_ANYTHING = (Topic("remark", means=("somebody does something that is only story",)),)
_SECRET = ("rest", "guard", "attack", "role")
_IN_THEIR_PLACE = (
    "advice",
    "about-puzzle",
    "may-help",
    "suspect",
    "scenery",
    "leave-it",
    "scene",
    "stuck",
    "about-room",
    "rest-by-day",
    "night-keys",
    "no-room",
)
"""Questions that cannot be asked at every moment."""


class Options:
    def __init__(self, narration: Narration) -> None:
        self._narration = narration
        self._book, self._state = narration.book, narration.state

    def expectation(self) -> Expectation:
        state = self._state
        queries = [
            *family(
                self._book, *(id for id in ANSWERS if id not in _IN_THEIR_PLACE), standing=Standing.ALWAYS, query=True
            )
        ]
        if state.ended:
            return Expectation(tuple(queries), lists=lists(self._book, state), aliases=aliases(self._book, state))
        prompts.prompt(self._narration)
        asked = list(self._asked())
        if state.unclaimed:
            asked = [*self._who(), *(replace(option, examples=()) for option in asked)]
        in_turn = [*asked, *family(self._book, "advice", query=True), *queries, *self._always()]
        others = {*_SECRET, *IN_A_CHALLENGE, *BETWEEN, "haunt", "set-strain", "talk"} - {o.move.intent for o in in_turn}
        out_of_turn = family(self._book, *sorted(others), standing=Standing.NOT_NOW)
        return Expectation(
            tuple(filter(self._has_a_place, once_each((*in_turn, *out_of_turn)))),
            tuple(self._narration.cues),
            lists(self._book, state),
            _ROLL if state.challenge and not state.rolls_own_die(state.challenge.guest) else None,
            clock.timer(state),
            mood(self._book, state),
            handover(state),
            aliases=aliases(self._book, state),
        )

    def _has_a_place(self, option: Option) -> bool:
        """Return whether its words could mean it now. At a puzzle, for one, a bare number is no die."""
        if any(option.phrasing is self._book.sentences[id] for id in ("answer/guess", "haunt/asked")):
            return bool(option.examples)
        if "back" in option.move.slots and not self._state.assaulted:
            return False
        if option.standing == Standing.NOT_NOW and is_contextual(self._book, option):
            return False
        if option.standing == Standing.NOT_NOW and option.phrasing is self._book.sentences.get("roll/bare"):
            return False
        is_a_bare_die = option.phrasing is self._book.sentences.get("die/bare")
        return not (is_a_bare_die and option.standing == Standing.NOT_NOW and self._state.is_puzzling)

    def _asked(self) -> Iterator[Option]:
        state = self._state
        if state.unshown:
            yield from (
                *listed(self._book, "show/innocent"),
                *listed(self._book, "show/killer"),
                *family(self._book, "show"),
            )
        elif state.closing:
            yield from listed(self._book, "killer", each(state.living))
        elif state.phase == "introductions":
            yield from self._introductions()
        elif state.phase == "roles":
            yield from (*listed(self._book, "ready"), *listed(self._book, "rehearse"))
            yield from listed(self._book, "earphone") if state.next_listener else ()
            again = self._book.sentences.get("introduce/anew")
            yield from (o for o in family(self._book, "introduce", standing=Standing.ALWAYS) if o.phrasing is again)
        elif state.phase != "day":
            yield from self._secrets()
        elif state.challenge:
            yield from in_a_challenge(self._narration, state.challenge)
        else:
            yield from between_challenges(self._narration)

    def _introductions(self) -> Iterator[Option]:
        spare = self._book.characters
        guest = self._state.awaited[0]
        example = min(spare, key=lambda character: names.is_taken(self._state, character.name, guest))
        yield from listed(self._book, "introduce/named", [{"words": f"{example.name}, {example.description}"}])
        yield from (*listed(self._book, "choose-for-me"), *listed(self._book, "skip-introductions"))

    def _secrets(self) -> Iterator[Option]:
        state = self._state
        if state.phase == "rehearsal":
            yield from listed(self._book, "ready")
        yield from family(self._book, "night-keys", query=True)
        # These take the words from anyone, so that the rules can say why they do not count.
        yield from family(self._book, *_SECRET, "press")
        for guest in state.awaited:
            if state.counts_cards and guest.name not in state.claims:
                yield from listed(self._book, "role/innocent", seat=guest.name)
                yield from listed(self._book, "role/killer", seat=guest.name)
            if guest.name not in state.actions:
                others = each([other for other in state.living if other is not guest], "target")
                for id in ("rest", "guard"):
                    yield from listed(self._book, id, seat=guest.name)
                for id in ("attack", "attack/rests"):
                    yield from listed(self._book, id, others, guest.name)

    def _who(self) -> Iterator[Option]:
        yield from listed(
            self._book, "who", each([guest for guest in self._state.guests.values() if self._could(guest)])
        )
        yield from (*family(self._book, "who"), *listed(self._book, "never-mind"))

    def _could(self, guest: Guest) -> bool:
        move = moves.claimed(self._state, Move("who", {"guest": guest.name}))
        try:
            moves.attempt(Narration(self._book, self._state), move)
        except Refusal:
            return False
        return True

    def _always(self) -> Iterator[Option]:
        state, intents = self._state, ["stop-game"]
        if not state.shows_cards:
            intents += ["leave", "day-length"]
            intents += {"day": ("haunt", "set-strain"), "night": ("haunt",)}.get(state.phase, moves.JUMPING_IN)
        yield from family(self._book, *intents, standing=Standing.ALWAYS)
        if state.phase == "day" and not state.shows_cards:
            yield from family(self._book, "scene", standing=Standing.ALWAYS, query=True, topics=_ANYTHING)
