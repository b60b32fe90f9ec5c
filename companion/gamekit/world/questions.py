"""Answers questions about what has happened, and gives the same to the table page and to storylets."""

from typing import Any

from companion.core.boards import Board, Facts
from companion.gamekit.turn import BaseTurn
from companion.gamekit.world.catalogue import key_of
from companion.gamekit.world.replies import slots_for
from companion.gamekit.world.resolving import is_within_reach
from companion.gamekit.world.state import CARRIED, Scene, Thing, World
from companion.kit.text.english import capitalised

_WORTH_TELLING = ("broken", "blocked", "bound", "scorched", "mended", "cut", "lit", "out", "open", "shut", "marked")
_MOST_LISTED = 6


def tell_carried(turn: BaseTurn[Any, Any], world: World, scene: Scene) -> None:
    """Answer "what am I carrying?"."""
    names = [thing.name for thing in world.carried(scene.actor)][-_MOST_LISTED:]
    line = "world.status.carrying" if names else "world.status.empty-handed"
    turn.say(line, **slots_for(world, scene, None), things=names)


def asked_about(world: World, scene: Scene, words: str) -> Thing | None:
    """Return the thing that these words name, among those that deeds have moved or changed. The nearest is first."""
    said = f" {' '.join(key_of(words))} "
    changed = [thing for thing in reversed(world.things.values()) if has_changed(world, thing)]
    named = [thing for thing in changed if any(f" {' '.join(key_of(noun))} " in said for noun in thing.nouns)]
    return max(named, key=lambda thing: (key_of(thing.name)[-1] in said, is_within_reach(thing, scene)), default=None)


def has_changed(world: World, thing: Thing) -> bool:
    """Return whether a deed has moved or changed a thing, so that its description may no longer be true."""
    return bool(thing.where or _states(world, thing) or (thing.holder and not thing.has("body", "clothes")))


def tell_state(turn: BaseTurn[Any, Any], world: World, scene: Scene, thing: Thing) -> None:
    """Answer "where did I leave the rope?" or "is the door still blocked?" with where a thing is, and how."""
    slots, states = slots_for(world, scene, thing), _states(world, thing)
    slots["where"] = thing.where.removesuffix(f", in {scene.room_name}")
    if place := _place(thing, scene):
        turn.say(f"world.status.{place}", **slots)
    if states and not thing.is_gone:
        turn.say(f"world.status.{states[0]}", **(slots | ({"object": slots["it"]} if place else {})))
    elif not place:
        turn.say("world.status.unchanged", **slots)


def boards(world: World, holder: str) -> tuple[Board, ...]:
    """Return what one player carries, and what has been done to everything else."""
    carried = world.carried(holder)
    rest = [thing for thing in world.things.values() if thing not in carried and has_changed(world, thing)]
    lists = {"Carrying": carried, "What has been done": rest}
    return tuple(Facts(title, tuple(_entry(world, one) for one in things)) for title, things in lists.items() if things)


def facts(world: World, actor: str) -> dict[str, str]:
    """Return facts for storylets, each with the name of the latest thing that it is still true of.

    They are `carried`, `found` (carried, and not brought along), `left`, `given`, `bandaged`, each state such as
    `blocked`, `carried_` and a property, and `did_` and a kind of deed.
    """
    known: dict[str, str] = {}
    mine = [done for done in world.log if done.actor == actor]
    for done in mine:
        thing = world.things.get(done.object)
        known[f"did_{done.kind}"] = thing.name if thing else ""
        if thing and done.kind in ("drop", "put", "throw") and thing.room:
            known["left"] = thing.name
        if thing and done.kind == "give" and thing.holder not in ("", actor):
            known["given"] = thing.name
        for state in _states(world, thing) if thing and not thing.is_gone else ():
            known["bandaged" if thing and thing.has("body") else state] = thing.name if thing else ""
    for thing in world.carried(actor):
        found = () if thing.id.startswith(f"{actor}/") else ("found",)
        known |= dict.fromkeys(("carried", *found, *(f"carried_{one}" for one in thing.properties)), thing.name)
    return known


def _states(world: World, thing: Thing) -> list[str]:
    """Return the states that are worth telling. One that a thing began with is its description's to tell."""
    kinds = {done.kind for done in world.log if done.object == thing.id}
    causes = {"lit": "light", "out": "douse", "open": "open", "shut": "close"}
    return [state for state in _WORTH_TELLING if thing.has(state) and (state not in causes or causes[state] in kinds)]


def _place(thing: Thing, scene: Scene) -> str | None:
    if thing.is_gone:
        return "gone"
    if thing.holder == scene.actor and not thing.has("spent"):
        return None if thing.has("body", "clothes") else "carried"
    return "left" if thing.where and thing.where != CARRIED else "theirs" if thing.holder else None


def _entry(world: World, thing: Thing) -> str:
    where = "gone" if thing.is_gone else "" if thing.where == CARRIED else thing.where
    notes = ", ".join(filter(None, (*_states(world, thing)[:1], where)))
    return capitalised(f"{thing.name}: {notes}" if notes else thing.name)
