"""The X card, which drops whatever of the castle was just heard, at no cost to anybody."""

from dataclasses import replace

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.core.x_card import Exchange, Removed
from companion.gamekit.state import copied
from companion.gamekit.world.catalogue import entry_for
from companion.games.treachery_hill import dealing, rules
from companion.games.treachery_hill.moves import flow, opening, outcomes
from companion.games.treachery_hill.state import Challenge
from companion.games.treachery_hill.turn import Turn
from companion.kit.text.quotation import holds

_RULE_LINES = (
    *("challenge.", "assault.", "plain.", "ghost.", "go.", "clue.found", "part.found"),
    *("puzzle.voice", "puzzle.right", "puzzle.wrong", "dawn.breaks", "dawn.quiet"),
    *("opening.welcome", "opening.named", "opening.given", "opening.ways", "ending.unknown"),
    *("plan.", "world.", "trace.", "nights."),
)
"""These say what the rules did. They are never struck, because a later game needs them."""
_OF_A_CHALLENGE = ("chronicle.assault", "chronicle.helped", "chronicle.hindered", "chronicle.planned")
_CHARACTER_LINES = ("opening.welcome", "opening.named", "opening.given", "status.character", "status.plays")


def strike(turn: Turn, heard: Exchange) -> None:
    """Take out each character, puzzle and hazard that was heard, and play on from there."""
    state = turn.state
    turn.removed = Removed(around=_RULE_LINES)
    if state.ended:
        for cue in heard.cues:
            state.told.pop(cue.id, None)
    before = copied(state)
    _recast_characters(turn, heard)
    _swap_puzzles(turn, heard)
    _drop_hazards(turn, heard)
    _forget_things(turn, heard)
    if state == before and not any(cue.is_story for cue in heard.cues):
        raise Refusal(())
    if state.ended:
        turn.cues.clear()
    elif turn.cues:
        flow.close_open_questions(state)
        flow.advance(turn, Move("x-card"), before)


def _strike_lines(turn: Turn, prefix: str) -> None:
    lines = tuple(id for id in turn.book.lines if id.startswith(prefix))
    turn.removed = replace(turn.removed, lines=turn.removed.lines + lines)


def _recast_characters(turn: Turn, heard: Exchange) -> None:
    told = " ".join(cue.text for cue in heard.cues if cue.id in _CHARACTER_LINES)
    for guest in turn.state.guests.values():
        if holds(told, guest.character):
            words = (guest.description,) if guest.character == guest.name else (guest.description, guest.character)
            turn.removed = replace(turn.removed, words=turn.removed.words + words)
            opening.give_character(turn, guest, other_than=guest.character)


def _forget_things(turn: Turn, heard: Exchange) -> None:
    """Put back each thing that a deed or a memory told of, so that it never comes up again."""
    world = turn.state.world
    if not heard.told("plan.", "world.", "memory.", "status.carrying"):
        return
    things = [thing for thing in world.things.values() if holds(heard.text, thing.name.partition(" ")[2])]
    world.forget(thing.id for thing in things)
    claimed = (thing.name.partition(" ")[2] for thing in things if not (thing.source or entry_for(thing.nouns[:1])))
    turn.removed = replace(turn.removed, words=(*turn.removed.words, *claimed))


def _swap_puzzles(turn: Turn, heard: Exchange) -> None:
    state = turn.state
    for room, place in state.castle.places.items():
        if heard.told(prefix := f"puzzle.{place.puzzle}."):
            _strike_lines(turn, prefix)
            if not place.opened:
                place.puzzle = dealing.spare_puzzle(turn.book, state, after=place.puzzle)
                place.posed, place.hints, place.misses, state.riddle = False, 0, 0, None
                turn.say("x-card.puzzle", thing=turn.the_lock(room))


def _drop_hazards(turn: Turn, heard: Exchange) -> None:
    """Drop each hazard that was heard. A move made during a challenge, such as helping, counts as that challenge."""
    state, challenge = turn.state, turn.state.challenge
    hazards = {hazard for hazard in turn.book.hazards if heard.told(f"hazard.{hazard}.")}
    if challenge and challenge.hazard and heard.moved:
        hazards.add(challenge.hazard)
    for hazard in sorted(hazards):
        _strike_lines(turn, f"hazard.{hazard}.")
    for place in state.castle.places.values():
        place.hazard, place.snare = (None if one in hazards else one for one in (place.hazard, place.snare))
    if challenge and (challenge.hazard in hazards or (heard.moved and challenge.kind in ("risk", "assault"))):
        _call_off(turn, challenge)
    for waiting in state.challenges:
        waiting.hazard = None if waiting.hazard in hazards else waiting.hazard


def _call_off(turn: Turn, challenge: Challenge) -> None:
    """End the open challenge, give back the Strain that was taken over it, and clear the way that it barred."""
    state = turn.state
    turn.say("x-card.gone")
    state.challenges = [one for one in state.challenges if (one.kind, one.room) != (challenge.kind, challenge.room)]
    for guest in (state.guests[name] for name in challenge.spent):
        guest.strain, guest.cause = rules.strain_after(guest.strain, -1), None
    for _ in range(len(set(challenge.spent)) + challenge.eased):
        if state.events and state.events[-1].line in _OF_A_CHALLENGE:
            state.events.pop()
    if challenge.kind in ("passage", "lock"):
        outcomes.reward(turn, challenge)
