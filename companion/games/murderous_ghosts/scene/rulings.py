"""Rules on a question that has no answer written for its aspect, as a game master does: by what else is known."""

from dataclasses import dataclass, replace

from companion.gamekit.world.catalogue import entry_for
from companion.gamekit.world.resolving import is_within_reach, present, resolve
from companion.gamekit.world.state import Thing
from companion.games.murderous_ghosts.scene.facts import Fact
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.games.murderous_ghosts.scene.surroundings import scene_of
from companion.kit.text.words import stems_in, words_of

_TOO_BIG_TO_MISS = ("fixed", "bulky", "creature", "machine")
_WHERE_THINGS_ARE_SOUGHT = ("writing", "inside", "under", "behind", "top", "listen", "sound")
_NOT_SOUGHT = ("body", "parts", "anywhere")


@dataclass(frozen=True)
class Ruling:
    lines: list[str]
    thing: Thing | None = None
    """The lines' slots agree with it."""


def rule_on(lookup: Lookup) -> Ruling:
    """Return the answer to a question for the MC, from the most particular thing that is known of its subject."""
    steps = (_of_the_ghost, _by_quality, _in_general, _by_mention, _as_absent, _by_aspect)
    return next(filter(None, (step(lookup) for step in steps)), None) or _by_form(lookup)


def with_the_rest_denied(lookup: Lookup, lines: list[str]) -> Ruling:
    """Return the written lines, and then a no if they do not speak of the thing that was sought."""
    said, is_their_own = lookup.said, not any(line.startswith("inquiry.") for line in lines)
    is_sought = said.is_for_the_mc and said.form in ("any", "sense") and said.aspect in _WHERE_THINGS_ARE_SOUGHT
    aspect = lookup.turn.book.aspects.get(said.aspect or "")
    is_particular = aspect is not None and lookup.point - stems_in(*aspect.nouns, *aspect.means, *aspect.shown_by)
    is_open = is_sought and is_particular and is_their_own and not any(_speaks_of_it(lookup, line) for line in lines)
    return Ruling([*lines, *["inquiry.none-besides"] * bool(is_open)])


def _of_the_ghost(lookup: Lookup) -> Ruling | None:
    """Keep a question about the ghost from being answered with something of the room's."""
    fact, said = lookup.fact, lookup.said
    if said.subject != "ghost" or (fact and fact.is_the_ghosts):
        return None
    if not lookup.turn.state.ghost_here:
        return None if lookup.named else Ruling(["inquiry.no-ghost"])
    return Ruling(lookup.first([f"inquiry.of-the-ghost.{said.aspect}", f"inquiry.of-the-ghost.{said.form}"]))


def _in_general(lookup: Lookup) -> Ruling | None:
    """Answer with what the room has for a general question, unless something is sought that it does not speak of."""
    fact, said = lookup.fact, lookup.said
    if fact is None or fact.is_thing:
        return None
    line = lookup.turn.resolve(fact.line)
    sought = stems_in(*words_of(said.point)[-1:])
    its_words = fact.topic.nouns[:1] if said.form == "any" else (*fact.topic.nouns, *fact.topic.means)
    is_its_own = sought <= stems_in(*its_words, *_wordings(lookup, line))
    if is_its_own or line.startswith("inquiry.") or fact.is_the_ghosts:
        return Ruling([line])
    return None if said.is_yes_or_no or (said.aspect and said.name) else Ruling([line])


def _by_quality(lookup: Lookup) -> Ruling | None:
    """Answer "is it sharp?" by a thing's properties, and "is there anything sharp?" with something that is."""
    turn, said = lookup.turn, lookup.said
    asked = turn.book.questions.get(said.quality or "")
    if asked is None or not said.is_yes_or_no or (lookup.thing and lookup.thing.is_the_ghosts):
        return None
    if said.form in ("any", "try") and not lookup.named and turn.can_say(f"{asked.line}.here"):
        scene = scene_of(turn)
        things = (one for one in present(turn.state.world, scene) if one.source and is_within_reach(one, scene))
        fitting = (one for one in things if one.has("portable") and one.has(*asked.properties))
        in_sight = (one for one in fitting if stems_in(one.nouns[0]) & stems_in(scene.described))
        found = next((one for one in in_sight if not one.has("broken")), None)
        return Ruling([f"{asked.line}.here"] if found else ["inquiry.none"], found)
    thing = _thing_meant(lookup)
    is_described = lookup.thing is not None and _speaks_of_it(lookup, lookup.thing.line)
    if thing is None or is_described or not set(thing.properties) - {"plural"}:
        return None
    return Ruling([f"{asked.line}.{'yes' if thing.has(*asked.properties) else 'no'}"], thing)


def _by_mention(lookup: Lookup) -> Ruling | None:
    """Answer with a line about the thing that speaks of the very point, or describe a thing that is itself sought."""
    said, book = lookup.said, lookup.turn.book
    if lookup.thing and not (said.point or said.aspect or said.form == "any"):
        return Ruling([lookup.thing.line])
    if said.form == "try":
        return None
    facts = [fact for fact in dict.fromkeys((lookup.thing, *lookup.named)) if fact]
    if sought := next((fact for fact in facts if _is_sought(lookup, fact)), None):
        return Ruling([sought.line])
    lines = [fact.line for fact in facts]
    lines += [f"{fact.line}.about.{aspect}" for fact in facts for aspect in book.aspects]
    lines += [fact.trace for fact in facts if fact.trace]
    found = lookup.first(line for line in lines if _speaks_of_it(lookup, line))
    return Ruling(found) if found else None


def _as_absent(lookup: Lookup) -> Ruling | None:
    """Say by its own name that an everyday thing is not here, if it is sought or is too big to have been missed."""
    turn, said = lookup.turn, lookup.said
    words = said.name or (words_of(said.point) if said.form == "any" else ())
    if not (entry := entry_for(words)) or entry.found in _NOT_SOUGHT or (said.name and lookup.named):
        return None
    thing = resolve(turn.state.world, scene_of(turn), " ".join(words[-2:]))
    is_missed = not said.name or not set(_TOO_BIG_TO_MISS).isdisjoint(entry.properties)
    return Ruling(["world.any.absent"], thing) if thing and thing.has("absent") and is_missed else None


def _by_aspect(lookup: Lookup) -> Ruling | None:
    """Answer with what is true of that aspect for any such thing, after its description if that may bear on it."""
    said, fact, thing = lookup.said, lookup.thing, _thing_meant(lookup)
    aspect = lookup.turn.book.aspects.get(said.aspect or "")
    if aspect is None or aspect.of != "thing":
        return None
    thing, ids = thing or Thing("", "it"), list(dict.fromkeys(filter(None, (said.aspect, aspect.same_as))))
    if fact and fact.is_the_ghosts:
        ruling = lookup.first(f"inquiry.held.about.{id}" for id in ids)
        return Ruling(lookup.unheard([fact.line]) + ruling, thing) if ruling else None
    if fact and "writing" in ids and (fact.trace or thing.has("reads")) and lookup.unheard([fact.line]):
        return Ruling([fact.line])
    lines = [f"inquiry.way.about.{id}" for id in ids if fact and ".toward." in fact.line]
    lines += [f"{lookup.turn.state.room}.about.{id}" for id in ids if not (fact and fact.trace)]
    forms = [f"{said.form}-"] * said.is_yes_or_no + [""]
    sorts = (*reversed(thing.properties), "any")
    lines += [f"inquiry.sort.{id}.{form}{sort}" for id in ids for form in forms for sort in sorts]
    ruling = lookup.first([*lines, *(f"inquiry.about.{id}" for id in ids)])
    described = lookup.unheard([fact.line]) if fact and aspect.describes and said.form != "any" else []
    return Ruling(described + ruling, thing) if ruling else None


def _by_form(lookup: Lookup) -> Ruling:
    """Answer a question of no known aspect. A description that has not been heard may well hold the answer."""
    said, fact, thing = lookup.said, lookup.thing, _thing_meant(lookup)
    if said.form == "any":
        return Ruling(["inquiry.none-there" if thing and said.about else "inquiry.none"], thing)
    if fact is None or not fact.is_thing or said.form == "try":
        return Ruling([f"inquiry.unsettled.{said.form}"])
    described = lookup.unheard([fact.line])
    if said.form == "whether":
        # What a player suspects of a thing is so, unless its description says that something is not.
        denials = lookup.turn.book.aspects["whether"].shown_by if "whether" in lookup.turn.book.aspects else ()
        if not set(denials).isdisjoint(words_of(" ".join(_wordings(lookup, fact.line)))):
            return Ruling(described or ["inquiry.unsettled.whether"])
        return Ruling([*described, "inquiry.granted"])
    if said.form == "sense" and described:
        return Ruling([*described, "inquiry.none-besides"])
    return Ruling([fact.line if described or fact.is_the_ghosts else f"inquiry.unsettled.{said.form}"])


def _thing_meant(lookup: Lookup) -> Thing | None:
    """Return the thing that is asked about, under the player's name for it."""
    turn, said, fact = lookup.turn, lookup.said, lookup.thing
    named = resolve(turn.state.world, scene_of(turn), said.about) if said.name else None
    if named and not named.has("absent", "beyond", "person") and (fact is None or named.source == fact.line):
        return named
    things = fact.things if fact else ()
    thing = next((one for one in things if said.count(one.nouns)), next(iter(things), None))
    if named and named.has("absent"):
        return replace(named, name=f"the {named.name}", properties=("plural",) if named.has("plural") else ())
    return thing


def _is_sought(lookup: Lookup, fact: Fact) -> bool:
    said = lookup.said
    head = stems_in(*words_of(said.point)[-1:])
    return said.form == "any" and not said.name and not head.isdisjoint(stems_in(*fact.topic.nouns))


def _speaks_of_it(lookup: Lookup, line: str) -> bool:
    """Return whether a line has any word of the point, or if a thing is sought, the word for that thing."""
    point = stems_in(*words_of(lookup.said.point)[-1:]) if lookup.said.form == "any" else lookup.point
    return not point.isdisjoint(stems_in(*_wordings(lookup, line)))


def _wordings(lookup: Lookup, line: str) -> tuple[str, ...]:
    lines = lookup.turn.book.lines
    return lines[line].say if line in lines else ()
