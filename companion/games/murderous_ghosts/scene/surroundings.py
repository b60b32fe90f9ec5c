"""The explorer's surroundings and gear, as the `Scene` that deeds are done in."""

from companion.gamekit.world.catalogue import entry_for, person
from companion.gamekit.world.state import Scene, Thing
from companion.games.murderous_ghosts.scene.facts import in_scene
from companion.games.murderous_ghosts.state import EXPLORER
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import words_of

GHOST = "ghost"
HEADLAMP = Thing(
    f"{EXPLORER}/headlamp",
    "your headlamp",
    ("headlamp", "head torch", "headlight", "lamp", "light", "beam"),
    ("portable", "worn", "clothes", "light", "lit", "needed"),
    holder=EXPLORER,
)
_GEAR = ("helmet", "chalk", "pack", "phone")
_DESCRIPTIONS = ("arrive", "dark", "see", "above", "below", "walls", "exits", "cover")


def gear() -> list[Thing]:
    """Return what every explorer comes down with, besides their clothes and their headlamp."""
    entries = ((noun, entry) for noun in _GEAR if (entry := entry_for([noun])))
    return [Thing(f"{EXPLORER}/{e.id}", f"your {noun}", e.nouns, e.properties, holder=EXPLORER) for noun, e in entries]


def scene_of(turn: Turn) -> Scene:
    """Return what is here now. If an attack has cost the explorer their light, the world is told so."""
    state, book = turn.state, turn.book
    is_dark = "lost-light" in state.marks
    if is_dark:
        state.world.place(HEADLAMP.made(no_longer=["lit"]))
        for light in [one for one in state.world.carried(EXPLORER) if one.has("lit")]:
            state.world.keep(light.made("out", no_longer=["lit"]))
    facts = [fact for fact in in_scene(turn) if fact.is_thing and is_here(turn, fact.line)]
    # The whole of a trace has the nouns of its parts too, so it comes after them.
    things = [thing for fact in sorted(facts, key=lambda fact: fact.line == fact.trace) for thing in fact.things]
    if state.ghost_here:
        called = words_of(turn.haunting.ghost.partition(" in ")[0].partition(" with ")[0])[-1:]
        things.append(person(GHOST, turn.haunting.ghost, called, turn.pronouns))
    told = [f"{state.room}.{part}" for part in _DESCRIPTIONS] + [f"{state.haunting}.trace.{state.traces}"]
    told += [fact.line for fact in facts if fact.line in state.told and not fact.is_the_ghosts]
    described = " ".join(wording for id in told if id in book.lines for wording in book.lines[id].say)
    name = book.rooms[state.room].name
    return Scene(EXPLORER, state.room, name, (*things, HEADLAMP, *gear()), described=described, dark=is_dark)


def is_here(turn: Turn, line: str) -> bool:
    """Return whether a line describes something of this room, its trace or its ghost, and not something brought in."""
    state = turn.state
    return f"{line}.".startswith(
        (f"{state.room}.", f"{state.haunting}.closer.{state.traces}.", f"{state.haunting}.fact.")
    )
