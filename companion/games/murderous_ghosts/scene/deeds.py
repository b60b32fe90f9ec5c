"""The explorer's free actions. `gamekit/world` says what happens, and this finds the room's own line for it."""

from dataclasses import replace

from companion.core.moves import Move
from companion.gamekit.world import questions, replies
from companion.gamekit.world.catalogue import key_of
from companion.gamekit.world.deeds import AS_TOLD, SENSING, Deed, Outcome, perform
from companion.gamekit.world.resolving import is_within_reach, resolve
from companion.gamekit.world.state import Scene, Thing
from companion.games.murderous_ghosts.scene import changes
from companion.games.murderous_ghosts.scene.facts import ASKED_ABOUT, Fact
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.games.murderous_ghosts.scene.surroundings import GHOST, scene_of
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import words_of

_ASPECTS = {
    **{"open": ("inside", "open"), "use": ("works",), "light": (), "free": ("undo",), "mend": ("mend",)},
    **{"eat": ("taste",), "knock": ("knock",), "hit": ("knock",), "climb": ("climb",), "touch": ("touch",)},
    **{"read": ("writing",), "listen": ("sound",), "smell": ("smell",), "search": ("inside", "under")},
}
"""A thing's lines under `about` for these aspects tell what follows each kind of deed."""
_ASPECTS_OF_FAILING = {
    **{"open": ("open",), "use": ("works",), "light": ("works",), "free": ("undo",), "mend": ("mend",)},
    **{"eat": ("taste",), "take": ("pull",), "move": ("pull", "weight"), "touch": ("touch",)},
}
_ASKED_WHILE_HANDLING = ("pull", "under", "behind", "weight", "warmth", "wet", "soft")
_SURFACES = {"wall": "walls", "floor": "below", "ceiling": "above"}
_SEEN_BY_THE_GHOST = ("gesture", "shout", "pray", "hide", "rest", "show", "give", "throw", "pour")
_REARRANGING = ("move", "put", "drop", "mend", "open", "close", "free", "throw", "clean")
_OFTEN_UNNAMED = (*SENSING, "shout", "pray", "gesture", "rest", "phone", "write", "pour")


def told_of(move: Move, lookup: Lookup) -> Deed | None:
    """Return the deed in a move, unless it is only asked about. One with no object is done to the move's topic."""
    said = lookup.said
    deed = Deed.of(move) or (Deed("take", words=said.text) if said.form == "take" else None)
    is_speech = said.form == "remark" and said.subject == "you" and lookup.turn.state.ghost_here
    if deed is None or is_speech:
        return None
    is_a_search = said.quality is not None and not (deed.object or lookup.named)
    is_an_attempt = (said.form == "try" and not is_a_search) or (said.form == "sense" and deed.kind in SENSING)
    if said.is_question and move.slots.get("asks") and not is_an_attempt:
        return None
    if deed.object or deed.kind in _OFTEN_UNNAMED:
        return deed
    elsewhere = words_of(f"{deed.tool} {deed.target}")
    fact = lookup.thing if lookup.thing in lookup.named else None
    things = fact.things if fact and set(fact.topic.nouns).isdisjoint(elsewhere) else ()
    topic = next((thing.name for thing in things if said.count(thing.nouns)), "")
    return replace(deed, object=topic or ("it" if said.subject == "it" else ""))


def answer(lookup: Lookup, deed: Deed) -> bool:
    """Do a deed and tell of it. Return False, with nothing done, if it is better answered as a question."""
    turn, scene = lookup.turn, scene_of(lookup.turn)
    world = turn.state.world
    if not world.it or not _is_at_hand(turn, scene, world.it):
        world.it = next((fact.things[0].id for fact in lookup.things if fact.things), "")
    thing = resolve(world, scene, deed.object, claimed=deed.kind not in SENSING)
    if _is_a_question(lookup, deed, thing, scene):
        return False
    outcome = perform(world, scene, deed)
    thing = outcome.act.object
    if thing and deed.kind == "search" and thing.holder and thing.has("opens"):
        changes.tell_carried(turn, scene)
    elif thing and deed.kind in SENSING and outcome.happened and _is_altered(thing):
        questions.tell_state(turn, world, scene, thing)
    else:
        replies.tell(turn, outcome, [*_own_lines(lookup, outcome), *_whatever_was_done(lookup, outcome)])
        changes.correct(turn, thing.id if thing else None)
    if thing and thing.source and thing.id != GHOST:
        turn.state.notes[ASKED_ABOUT] = thing.source
    return True


def point_at(lookup: Lookup, fact: Fact) -> None:
    """Make a fact that was asked about what "it" means, for questions and for deeds."""
    state = lookup.turn.state
    named = next((thing for thing in fact.things if lookup.said.count(thing.nouns)), None)
    if named or state.notes.get(ASKED_ABOUT) != fact.topic.id:
        state.world.it = (named or fact.things[0]).id if fact.things else ""
    state.notes[ASKED_ABOUT] = fact.topic.id


def clear_the_way(turn: Turn, way: str) -> None:
    """Undo the explorer's own barricade, if they are leaving by a way that they have blocked."""
    world, source = turn.state.world, f"{turn.state.room}.toward.{way}"
    for thing in [one for one in world.things.values() if one.source == source and one.has("blocked", "bound")][:1]:
        turn.say("world.any.unblocked", **replies.slots_for(world, scene_of(turn), thing))
        world.keep(replace(thing.made(no_longer=("blocked", "bound")), by=""))


def _is_at_hand(turn: Turn, scene: Scene, id: str) -> bool:
    thing = turn.state.world.things.get(id)
    return thing.room in ("", scene.room) if thing else any(one.id == id for one in scene.things)


def _is_altered(thing: Thing) -> bool:
    return thing.has("broken", "blocked", "bound", "scorched", "mended")


def _is_a_question(lookup: Lookup, deed: Deed, thing: Thing | None, scene: Scene) -> bool:
    """Return whether the deed only looks, listens or speaks, and the rulebook has written what that finds."""
    if deed.kind == "shout":
        return lookup.turn.state.ghost_here and lookup.said.subject == "you"
    if deed.kind not in SENSING or deed.kind == "record":
        return False
    if thing is None:
        return lookup.fact is not None or bool(lookup.lines())
    if thing.has("absent"):
        # What is looked for, such as footprints or a trapdoor, need not be here.
        return lookup.is_about_the_room and bool(lookup.lines())
    if _is_altered(thing) or not is_within_reach(thing, scene):
        return False
    if thing.has("person") or thing.id.endswith(("/air", "/sound", "/smell", "/draft")):
        return lookup.fact is not None
    if thing.has("held") and not thing.source:
        return lookup.thing is not None and lookup.thing.is_the_ghosts
    if lookup.thing and (lookup.thing.line == thing.source or set(lookup.thing.topic.nouns) & set(thing.nouns)):
        return deed.kind == "look" or (deed.kind == "read" and bool(lookup.lines()))
    return False


def _own_lines(lookup: Lookup, outcome: Outcome) -> list[str]:
    """Return the ids that this room, trace or ghost may have for the deed, the most particular first."""
    act, state = outcome.act, lookup.turn.state
    thing, kind = act.object, act.kind
    if outcome.at_fault or outcome.result == AS_TOLD:
        return []
    at_the_ghost = act.target.has("person") if act.target else kind not in ("throw", "pour")
    if state.ghost_here and outcome.happened and at_the_ghost and kind in _SEEN_BY_THE_GHOST:
        return [f"{state.haunting}.deed.{kind}", f"inquiry.deed.{kind}"]
    if thing and thing.has("person"):
        return [f"{state.haunting}.deed.{kind}"]
    fact = next((fact for fact in lookup.things if thing and fact.line == thing.source), None)
    if thing and fact:
        return _lines_of_a_thing(lookup, outcome, thing, fact)
    surface = next((line for noun, line in _SURFACES.items() if thing and noun in thing.nouns), None)
    if kind == "knock" and (surface or thing is None):
        return [f"{state.room}.about.knock"]
    if surface and kind in ("look", "search", "read", "touch"):
        return [f"{state.room}.{surface}"]
    if thing is None and kind in ("listen", "smell", "look", "search"):
        return [f"{state.room}.{({'listen': 'hear', 'smell': 'smell'}).get(kind, 'see')}"]
    if (kind, lookup.said.aspect) in (("shout", "call"), ("shout", "hail"), ("rest", "rest")) and thing is None:
        return lookup.unheard([f"{state.room}.about.{'call' if kind == 'shout' else 'rest'}"])
    return []


def _whatever_was_done(lookup: Lookup, outcome: Outcome) -> list[str]:
    """Return what can follow a deed whose kind is in doubt: the ghost's notice, or what is new of the thing named."""
    if not replies.is_loosely_read(outcome):
        return []
    turn, thing = lookup.turn, outcome.act.object
    noticed = ["inquiry.deed.any"] if turn.state.ghost_here else []
    fact = next((fact for fact in lookup.named if thing and fact.line == thing.source), None)
    if not (thing and fact) or thing.where or (noticed and lookup.said.subject == "ghost"):
        return noticed
    is_its_own = thing.id.partition("/one")[0] == fact.things[0].id and not fact.trace
    is_its_own = is_its_own and outcome.act.kind not in _REARRANGING
    is_a_description = is_its_own and not turn.book.text_of(fact.line).startswith("You ")
    return [*lookup.unheard([fact.line] if is_a_description else []), *noticed]


def _lines_of_a_thing(lookup: Lookup, outcome: Outcome, thing: Thing, fact: Fact) -> list[str]:
    kind, line = outcome.act.kind, fact.line
    is_first = thing.id.partition("/one")[0] == fact.things[0].id
    nouns = ["-".join(key_of(noun)) for noun in thing.nouns]
    written = [*(f"{line}.deed.{kind}.{noun}" for noun in nouns), *([f"{line}.deed.{kind}"] if is_first else [])]
    if outcome.happened and kind not in SENSING:
        # What a deed has once brought about is not brought about again.
        written = lookup.unheard(written)
    if thing.where and kind not in (*SENSING, "eat"):
        # What is written of a thing supposes that it is where it was found.
        return written if kind != "take" else []
    aspects = list((_ASPECTS if outcome.happened else _ASPECTS_OF_FAILING).get(kind, ()))
    if kind in (*SENSING, "touch", "move") and lookup.said.aspect in _ASKED_WHILE_HANDLING:
        aspects.insert(0, str(lookup.said.aspect))
    owners = [line, *([fact.trace] if fact.trace and kind in ("read", "smell") else [])]
    lines = written + [f"{owner}.about.{aspect}" for aspect in aspects for owner in owners]
    if kind == "move" and lookup.said.aspect == "pull" and lookup.description_answers(fact):
        return [*lines, line]
    return [*lines, line] if outcome.happened and _description_follows(lookup, kind, thing, fact, is_first) else lines


def _description_follows(lookup: Lookup, kind: str, thing: Thing, fact: Fact, is_first: bool) -> bool:
    """Return whether a thing's description is itself what this deed finds."""
    book = lookup.turn.book
    if kind == "look":
        return True
    if kind in ("read", "listen", "smell"):
        shown_by = book.aspects[aspect].shown_by if (aspect := _ASPECTS[kind][0]) in book.aspects else ()
        is_its_nature = thing.has("reads" if kind == "read" else "intangible")
        return is_its_nature or not set(shown_by).isdisjoint(words_of(book.text_of(fact.line)))
    if not lookup.unheard([fact.line]):
        return False
    if kind == "take":
        return bool(thing.carried_as) and not book.text_of(fact.line).startswith("You ") and not fact.trace
    return bool(thing.properties) and (kind == "search" or (is_first and kind == "touch"))
