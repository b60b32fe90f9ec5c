"""Bringing back what the explorer has told, carried, done and suffered.

A line `recall.MOMENT.MEMORY` is a storylet that needs that memory. The haunting's own comes before the general one.
"""

from collections import Counter

from companion.gamekit.world.storylets import tell_storylet
from companion.games.murderous_ghosts.book import memory_in
from companion.games.murderous_ghosts.scene.surroundings import GHOST
from companion.games.murderous_ghosts.state import EXPLORER, State
from companion.games.murderous_ghosts.turn import Turn

_GRAMMAR = ("name", "ghost", "room", "he", "him", "his")
_LEAST_IN_A_GAME = 2


def recall(turn: Turn, moment: str) -> None:
    """Tell one memory, unless one has just been told. An ending tells as many as it takes to make two in the game."""
    if not (turn.passage and turn.passage.end):
        if not any(memory_in(cue.id) for cue in turn.cues):
            _tell_one(turn, moment, besides=_just_answered(turn))
        return
    # The haunting's own last word is better than any general one, however often its memory has come back.
    has_told = _tell_one(turn, f"{turn.state.haunting}.{moment}") or _tell_one(turn, moment)
    while has_told and len(_times_recalled(turn.state)) < _LEAST_IN_A_GAME:
        has_told = _tell_one(turn, moment)


def tell_most_particular(turn: Turn, moment: str, facts: dict[str, object], *, again: bool = False) -> bool:
    """Tell the haunting's storylet for a moment, or else a general one, and return whether there was either."""
    slots = turn.scene_slots()
    facts = {name: slots[name] for name in _GRAMMAR} | facts
    moments = (f"{turn.state.haunting}.{moment}", moment)
    passes = (False, True) if again else (False,)
    return any(tell_storylet(turn, one, facts, again=spent) for spent in passes for one in moments)


def _tell_one(turn: Turn, moment: str, besides: str | None = None) -> bool:
    """Tell the least recalled memory that has a line left. The player's own come before their picks from a list."""
    state, times = turn.state, _times_recalled(turn.state)
    picks = {note: words for note, words in state.words.items() if state.notes.get(note, "own") != "own"}
    picks |= {"move": state.notes["move"]} if "move" in picks else {}
    told = {note: words for note, words in state.words.items() if state.notes.get(note) == "own"}
    memories: dict[str, object] = {**picks, **told, **_things(state), **dict.fromkeys(state.marks, True)}
    just_told = {besides, *(memory_in(cue.id) for cue in turn.cues)}
    newest_first = [name for name in reversed(memories) if name not in just_told]
    in_order = sorted(newest_first, key=lambda name: (times[name] + (name in picks), name in picks))
    return any(tell_most_particular(turn, moment, {name: memories[name]}) for name in in_order)


def _just_answered(turn: Turn) -> str | None:
    """Return the note that the explorer's present entry asked for. It is too soon for that to come back."""
    passage = turn.book.passages.get(str(turn.state.entry))
    return passage.ask.into if passage and passage.ask else None


def _times_recalled(state: State) -> Counter[str | None]:
    return Counter(memory_in(line) for line in state.told if "recall." in line)


def _things(state: State) -> dict[str, str]:
    """Return the name of the latest thing that was kept, given away, left behind, broken, blocked or bandaged."""
    found: dict[str, str] = {}
    for thing in state.world.things.values():
        is_own, is_behind = thing.id.startswith(f"{EXPLORER}/"), thing.room not in ("", state.room)
        kinds = {
            "gift": thing.holder == GHOST and bool(thing.where),
            "forsaken": is_own and is_behind and not thing.has("broken", "spent"),
            "smashed": not is_own and is_behind and thing.has("broken"),
            "barred": is_behind and thing.has("blocked"),
            "bandaged": is_own and thing.has("body") and thing.has("bound"),
        }
        found |= {kind: thing.name for kind, holds in kinds.items() if holds}
    return found | state.kept
