"""Questions about what the explorer carries and has done, which no description in the rulebook can answer."""

from companion.gamekit.world import questions
from companion.gamekit.world.catalogue import entry_for, key_of
from companion.gamekit.world.replies import slots_for
from companion.gamekit.world.resolving import is_within_reach, resolve
from companion.gamekit.world.state import Scene, Thing
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.games.murderous_ghosts.scene.surroundings import gear, scene_of
from companion.games.murderous_ghosts.state import EXPLORER
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.english import said_back
from companion.kit.text.words import words_of

_GEAR_LINE = "inquiry.gear"
_MOST_CHANGES_TOLD = 2
_CHANGED_BY_DEEDS = ("since", "where", "open", "fixed", "lit", "condition")
_UNCHANGED_BY_DEEDS = ("own-name", "made-of", "color", "age", "size", "count", "smell", "maker")


def answer(lookup: Lookup) -> bool:
    """Answer a question about something that has changed, or about what is carried. Return whether it was one."""
    turn, said = lookup.turn, lookup.said
    world = turn.state.world
    is_about_gear = said.aspect == "supplies" or (lookup.fact is not None and lookup.fact.line == _GEAR_LINE)
    if said.subject == "you" or said.form == "remark" or not (world.things or is_about_gear or said.aspect == "since"):
        return False
    scene = scene_of(turn)
    thing = questions.asked_about(world, scene, said.about or said.text)
    if thing is None and said.subject == "it" and not lookup.named:
        thing = world.things.get(world.it)
    if thing and questions.has_changed(world, thing) and _asks_what_became_of(lookup, thing, scene):
        questions.tell_state(turn, world, scene, thing)
        world.it = thing.id
        return True
    if said.aspect == "since" and said.name and not lookup.named:
        return _has_it(lookup, scene)
    if (
        not is_about_gear
        or said.subject == "ghost"
        or (said.form == "any" and said.aspect != "supplies")
        or (said.quality and said.aspect != "supplies")
        or (lookup.named and not _is_of_oneself(lookup))
    ):
        return False
    if not (said.is_yes_or_no and _has_it(lookup, scene)):
        if said.form == "any" and said.point:
            turn.say("inquiry.not-brought")
        tell_carried(turn, scene)
    return True


def correct(turn: Turn, apart_from: str | None) -> None:
    """If the room's own lines have just spoken of something as it was, say what the explorer has done with it since."""
    state, world = turn.state, turn.state.world
    here = (f"{state.room}.", f"{state.haunting}.closer.{state.traces}")
    said = key_of(" ".join(cue.text for cue in turn.cues if cue.id.startswith(here) and ".deed." not in cue.id))
    changed = [
        thing
        for thing in world.things.values()
        if thing.source.startswith(here) and thing.id != apart_from and "/one" not in thing.id
        if (thing.where or thing.has("broken")) and key_of(thing.nouns[0])[-1] in said
    ]
    if changed:
        turn.say("world.status.as-found")
    for thing in changed[-_MOST_CHANGES_TOLD:]:
        questions.tell_state(turn, world, scene_of(turn), thing)


def tell_carried(turn: Turn, scene: Scene) -> None:
    """List what the explorer has, the newest first."""
    world = turn.state.world
    brought = gear()
    left = [one for one in brought if world.things.get(one.id, one).holder == EXPLORER]
    more = [one for one in world.carried(EXPLORER) if all(one.id != other.id for other in brought)]
    if left == brought and not more:
        turn.say(_GEAR_LINE)
        return
    names = [one.name for one in (*more[::-1][:6], *left)]
    turn.say(f"world.status.{'carrying' if names else 'empty-handed'}", **slots_for(world, scene, None), things=names)


def _asks_what_became_of(lookup: Lookup, thing: Thing, scene: Scene) -> bool:
    if lookup.thing and lookup.thing.line != thing.source and not is_within_reach(thing, scene):
        # This room has one of its own, which is the one meant unless the explorer speaks of their own.
        return _is_of_oneself(lookup)
    is_where_it_was = is_within_reach(thing, scene) and not (thing.where or thing.has("broken"))
    if is_where_it_was and lookup.said.aspect in _UNCHANGED_BY_DEEDS:
        return False
    if lookup.said.aspect in _CHANGED_BY_DEEDS or (thing.has("blocked", "bound") and not lookup.said.aspect):
        return True
    if not is_within_reach(thing, scene) or thing.has("broken"):
        return True
    return not thing.source and lookup.thing is None


def _is_of_oneself(lookup: Lookup) -> bool:
    return said_back(lookup.said.text) != lookup.said.text


def _has_it(lookup: Lookup, scene: Scene) -> bool:
    """Answer "do I have a lighter?" by what is within reason, and return whether an everyday thing was named."""
    turn, words = lookup.turn, lookup.said.name or words_of(lookup.said.point)
    named, entry = " ".join(words), entry_for(words)
    if entry is None or not (entry.found in ("pockets", "clothes", "beyond-reason") or "portable" in entry.properties):
        return False
    thing = resolve(turn.state.world, scene, f"my {named}")
    if thing is None or (thing.has("phone") and lookup.said.aspect != "supplies"):
        return False
    slots = slots_for(turn.state.world, scene, thing)
    if thing.has("beyond") or (entry.found not in ("pockets", "clothes") and not thing.id.endswith("/headlamp")):
        turn.say("world.any.beyond", **slots | {"object": str(named)})
    elif is_within_reach(thing, scene):
        turn.state.world.it = turn.state.world.keep(thing).id
        turn.say("world.status.brought", **slots)
    else:
        questions.tell_state(turn, turn.state.world, scene, thing)
    return True
