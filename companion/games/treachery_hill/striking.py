"""The X card: whatever of the castle was just heard is dropped, at no cost to anybody."""

from dataclasses import replace

from companion.core.game import Refusal
from companion.core.x_card import Exchange, Removed
from companion.games.treachery_hill import opening, outcomes, rules
from companion.games.treachery_hill.dealing import is_unwanted
from companion.games.treachery_hill.narration import Narration
from companion.kit.text.quotation import holds

_AROUND = (
    *("challenge.", "assault.", "plain.", "ghost.", "go.", "clue.found", "part.found"),
    *("puzzle.voice", "puzzle.right", "puzzle.wrong", "dawn.breaks", "dawn.quiet"),
    *("opening.welcome", "opening.named", "opening.given", "opening.ways", "ending.unknown"),
)
"""Lines that say what the rules did. A later game needs them."""
_CASTING = ("opening.welcome", "opening.named", "opening.given", "status.character", "status.plays")


def strike(narration: Narration, heard: Exchange) -> None:
    narration.removed = Removed(around=_AROUND)
    state = narration.state
    if state.ended:
        for cue in heard.cues:
            state.told.pop(cue.id, None)
    before = state.copy()
    _characters(narration, heard)
    _puzzles(narration, heard)
    _hazards(narration, heard)
    if state == before and not any(cue.is_story for cue in heard.cues):
        raise Refusal(())
    if state.ended:
        narration.cues.clear()


def _strike_lines(narration: Narration, prefix: str) -> None:
    lines = tuple(id for id in narration.book.lines if id.startswith(prefix))
    narration.removed = replace(narration.removed, lines=narration.removed.lines + lines)


def _characters(narration: Narration, heard: Exchange) -> None:
    told = " ".join(cue.text for cue in heard.cues if cue.id in _CASTING)
    for guest in narration.state.guests.values():
        if holds(told, guest.character):
            own = (guest.description, *[guest.character] * (guest.character != guest.name))
            narration.removed = replace(narration.removed, words=narration.removed.words + own)
            opening.recast(narration, guest, other_than=guest.character)


def _puzzles(narration: Narration, heard: Exchange) -> None:
    for room, place in narration.state.castle.places.items():
        if heard.told(prefix := f"puzzle.{place.puzzle}."):
            _strike_lines(narration, prefix)
            if not place.opened:
                _another_puzzle(narration, room)


def _another_puzzle(narration: Narration, room: str) -> None:
    """The next in the book that is not in use, so that one dropped does not come straight back."""
    state, ids = narration.state, list(narration.book.puzzles)
    place, dealt = state.castle.places[room], {place.puzzle for place in state.castle.places.values()}
    at = ids.index(place.puzzle)
    spare = [id for id in ids[at:] + ids[:at] if id not in dealt]
    place.puzzle = min(spare, key=lambda id: is_unwanted(narration.book, state.setup, "puzzle", id))
    place.posed, place.hints, place.misses, state.riddle = False, 0, 0, None
    narration.say("x-card.puzzle", thing=narration.lock(room))


def _hazards(narration: Narration, heard: Exchange) -> None:
    """Whatever is done while a challenge is open, such as helping, is part of that challenge."""
    state, challenge = narration.state, narration.state.challenge
    hazards = {hazard for hazard in narration.book.hazards if heard.told(f"hazard.{hazard}.")}
    if challenge and challenge.hazard and heard.moved:
        hazards.add(challenge.hazard)
    for hazard in sorted(hazards):
        _strike_lines(narration, f"hazard.{hazard}.")
    for place in state.castle.places.values():
        place.hazard, place.snare = (None if one in hazards else one for one in (place.hazard, place.snare))
    if challenge and (challenge.hazard in hazards or (heard.moved and challenge.kind in ("risk", "assault"))):
        _call_off(narration)
    for waiting in state.challenges:
        waiting.hazard = None if waiting.hazard in hazards else waiting.hazard


def _call_off(narration: Narration) -> None:
    """Whatever Strain was taken over the open challenge is given back, and the way that it barred is clear."""
    state, challenge = narration.state, narration.state.challenges[0]
    narration.say("x-card.gone")
    same = (challenge.kind, challenge.room)
    state.challenges = [other for other in state.challenges if (other.kind, other.room) != same]
    for guest in (state.guests[name] for name in challenge.spent):
        guest.strain, guest.cause = rules.strain_after(guest.strain, -1), None
    if challenge.kind == "assault" and state.events and state.events[-1].line == "chronicle.assault":
        state.events.pop()
    outcomes.reward(narration, challenge)
