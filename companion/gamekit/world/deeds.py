"""Carries out a deed: finds its things, checks that they are there, and applies the rule for its kind."""

from dataclasses import dataclass, replace
from typing import Self

from companion.core.moves import DEED, DEED_SPANS, UNSURE, Move
from companion.gamekit.world import doubt
from companion.gamekit.world.catalogue import entry_for
from companion.gamekit.world.naming import with_its_owner
from companion.gamekit.world.resolving import body_part_also_named, is_within_reach, resolve
from companion.gamekit.world.rules import DONE, RULES, Act
from companion.gamekit.world.state import Done, Scene, Thing, World
from companion.kit.text.retelling import preposition_before
from companion.kit.text.words import words_of

AS_TOLD = "as-told"
"""This is the result of a deed that is granted in the player's words, but is too unsure to change anything."""
SENSING = ("look", "read", "listen", "smell", "search", "record")
"""These deeds lay no hand on their object."""
_FROM_AFAR = (*SENSING, "shout", "pray", "gesture", "rest", "phone", "hide", "show")
_OF_ONES_OWN = (
    "write",
    "drop",
    "put",
    "give",
    "show",
    "throw",
    "light",
    "douse",
    "eat",
    "wear",
    "pour",
    "use",
    "phone",
    "bind",
)
_NEVER_OVERLOOKED = ("fixed", "bulky", "heavy", "creature")
_NEED_NO_OBJECT = (*_FROM_AFAR, "knock", "write", "climb", "pour", "clean", "eat", "light", "douse", "block", "free")


@dataclass(frozen=True)
class Deed:
    """A kind of deed from `deeds.yaml`, with the player's own words for it and for its things."""

    kind: str
    object: str = ""
    tool: str = ""
    target: str = ""
    words: str = ""
    is_sure: bool = True

    @classmethod
    def of(cls, move: Move) -> Self | None:
        """Return the deed that a move tells of, if it tells of one."""
        if DEED not in move.slots:
            return None
        words = str(move.slots.get("words", ""))
        object, tool, target = (with_its_owner(words, str(move.slots.get(slot, ""))) for slot in DEED_SPANS)
        return cls(str(move.slots[DEED]), object, tool, target, words, UNSURE not in move.slots)


@dataclass(frozen=True)
class Outcome:
    """What came of a deed. Its things are as they were before it."""

    deed: Deed
    scene: Scene
    act: Act
    result: str
    """It is `done` or `as-told`, or else says why not, and is the last part of a line's id."""
    at_fault: Thing | None = None
    """This is the thing that was not to be had."""

    @property
    def happened(self) -> bool:
        return self.result == DONE


def perform(world: World, scene: Scene, deed: Deed) -> Outcome:
    """Carry out a deed if it can be done, and record it in the world. To try one out, pass a copy of the world."""
    act = _act(world, scene, deed)
    missing = [thing for thing in act.things if not is_within_reach(thing, scene)]
    for thing in (one for one in missing if not _may_be_here(one, act, deed)):
        return Outcome(deed, scene, act, _why_not_here(thing), thing)
    result = AS_TOLD if missing or not doubt.may_change_the_world(act, is_sure=deed.is_sure) else _obstacle(act)
    if result is None:
        for thing in act.things:
            if not thing.has("person", "held"):
                world.keep(thing)
        world.it = next((thing.id for thing in act.things if thing.id in world.things), world.it)
        result = RULES[act.kind](act) if act.kind in RULES else DONE
    if result in (DONE, "person"):
        ids = (thing.id if thing else "" for thing in (act.object, act.tool, act.target))
        world.note(Done(scene.actor, act.kind, scene.room, *ids))
    return Outcome(deed, scene, act, result if deed.is_sure or not doubt.shows_a_misreading(result) else AS_TOLD)


def _may_be_here(thing: Thing, act: Act, deed: Deed) -> bool:
    """Return whether a thing that nothing lists is let pass, as a likely part of the place or a misread span."""
    if not thing.has("absent") or thing.has("person") or act.kind == "search":
        return False
    entry = entry_for(words_of(thing.name))
    if entry is None:
        return not (act.kind == "take" and deed.is_sure)
    is_small = set(_NEVER_OVERLOOKED).isdisjoint(entry.properties) and entry.found != "beyond-reason"
    return entry.found == "pockets" or (is_small and act.kind != "take")


def _act(world: World, scene: Scene, deed: Deed) -> Act:
    """Return the deed with its things found."""
    object = resolve(world, scene, deed.object, claimed=deed.kind in _OF_ONES_OWN)
    tool = resolve(world, scene, deed.tool, claimed=True)
    target = resolve(world, scene, deed.target)
    if deed.kind == "bind" and target is None and deed.object and object and not object.has("body"):
        target = body_part_also_named(world, scene, deed.object + deed.words.partition(deed.object)[2])
    # Whoever is rung, prayed for or called to need not be here.
    if deed.kind in ("phone", "pray", "shout") and target and not is_within_reach(target, scene):
        target = None
    # Only a deed that leaves its object with the target fails for want of one.
    if object and target and target.has("absent") and deed.kind not in ("put", "drop", "give", "show"):
        target = None
    if deed.kind in ("phone", "pray", "shout", "write", "gesture") and object and object.has("absent", "beyond"):
        object = None
    if target and target.has("held") and deed.kind in ("give", "show", "throw", "pour", "gesture", "wear"):
        target = next((replace(one, room=scene.room) for one in scene.things if one.has("person")), target)
    if tool and object and tool.id == object.id:
        tool = None
    toward = preposition_before(deed.words, deed.target) or preposition_before(deed.words, deed.object)
    act = Act(world, scene, deed.kind, object, tool, target, toward)
    return _as_its_things_make_it(act)


def _as_its_things_make_it(act: Act) -> Act:
    """Return a deed as the kind that it really is: to put a thing on somebody is to give it."""
    object, tool, target = act.object, act.tool, act.target
    if object is None and tool and act.kind in ("light", "douse", "use", "throw", "wear", "show", "give", "drop"):
        return replace(act, object=tool, tool=None)
    if object is None:
        return act
    if act.kind in ("put", "drop", "wear") and target and target.has("person"):
        return replace(act, kind="give")
    is_supposed = act.scene.is_furnished and not (object.source or set(object.properties) - {"plural"})
    if is_supposed and act.kind in ("take", "drop", "put", "give", "throw"):
        act = replace(act, object=(object := object.made("portable")))
    if act.is_kept_out:
        act = replace(act, toward="by")
    if act.kind == "block" and object.has("portable"):
        # What can be carried is no way through, so it is only wrapped or handled.
        return replace(act, kind="bind" if act.tool_has("ties", "cloth") else "put" if target else "touch")
    if act.kind in ("put", "take") and object.has("body"):
        return replace(act, kind="touch", object=target or object, tool=object if target else None, target=None)
    if act.kind in ("give", "show") and object.has("body"):
        return replace(act, kind="gesture", object=None)
    if act.kind == "bind" and target and target.has("body") and not object.has("body"):
        return replace(act, object=target, tool=object, target=None)
    if act.kind in ("put", "drop") and object.has("bulky"):
        return replace(act, kind="move")
    if act.kind == "phone" and object.source and not object.has("person") and not tool:
        return replace(act, kind="use")
    if act.kind == "use" and object.has("light", "flame") and not object.has("phone"):
        return replace(act, kind="light")
    return act


def _why_not_here(thing: Thing) -> str:
    if thing.has("absent", "beyond"):
        return "nobody" if thing.has("person") else "beyond" if thing.has("beyond") else "absent"
    return "gone" if thing.is_gone else "given" if thing.holder else "elsewhere"


def _obstacle(act: Act) -> str | None:
    """Return what stops any deed of the hands before its own rule is asked."""
    if act.object is None:
        return None if act.kind in _NEED_NO_OBJECT else "what"
    if act.object.has("person"):
        return "person"
    if act.tool and act.tool.has("fixed") and act.kind in ("break", "hit", "block", "open"):
        return "tool-fixed"
    if act.kind in _FROM_AFAR:
        return None
    if act.object.has("held"):
        return "held"
    if act.object.has("far") and not (act.tool or act.kind in ("light", "douse")):
        return "far"
    return "intangible" if act.object.has("intangible") and act.kind not in ("light", "douse", "block") else None
