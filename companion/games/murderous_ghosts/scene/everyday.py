"""Answers that follow from what sort of thing is asked about, where the rulebook has written nothing for it."""

from dataclasses import replace

from companion.gamekit.world.catalogue import entry_for
from companion.gamekit.world.replies import slots_for
from companion.gamekit.world.resolving import is_within_reach, named_by, present, resolve
from companion.gamekit.world.state import Thing
from companion.games.murderous_ghosts.book import Aspect
from companion.games.murderous_ghosts.scene.fallback import cannot_tell
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.games.murderous_ghosts.scene.surroundings import scene_of
from companion.games.murderous_ghosts.scene.utterance import STOP_WORDS
from companion.kit.text.words import stems_in, words_of

_STOCK = ("inquiry.about.", "inquiry.echo", "inquiry.unsettled.", "inquiry.unknown.", "inquiry.none", "inquiry.nothing")
_NOT_SOUGHT = ("body", "parts", "anywhere")


def improve(lookup: Lookup, lines: list[str]) -> tuple[list[str], dict[str, str]]:
    """Return a better answer than these lines if they only describe or shrug, and the slots that it needs."""
    turn, said = lookup.turn, lookup.said
    is_a_shrug = any(line.startswith(_STOCK) for line in lines)
    is_bare = lookup.thing is not None and lines == [lookup.thing.line] and not lookup.description_answers(lookup.thing)
    if not said.is_question or said.form == "repeat" or said.subject == "you":
        return lines, {}
    if said.subject == "ghost":
        return _of_any_ghost(lookup) or lines, {}
    if (is_a_shrug or is_bare) and (written := _written_elsewhere(lookup)):
        return written, {}
    is_astray = _is_astray(lookup, lines)
    found = (_by_property(lookup) if is_a_shrug or is_bare else None) or _to_hand(lookup)
    if found := found or (_absent(lookup) if is_a_shrug or is_astray else None):
        line, thing = found
        return [line], slots_for(turn.state.world, scene_of(turn), thing)
    if is_astray and said.form == "any":
        return ["inquiry.none"], {}
    return ([*lines[:-1], *cannot_tell(lookup)] if is_astray else lines), {}


def _of_any_ghost(lookup: Lookup) -> list[str]:
    """Return what is true of every ghost, if that is the topic and the words name nothing of this one's."""
    fact = lookup.fact
    if not (fact and fact.line.startswith("inquiry.ghost.") and lookup.said.is_yes_or_no):
        return []
    return [] if any(one.is_the_ghosts for one in lookup.named) else lookup.first([fact.line])


def _is_astray(lookup: Lookup, lines: list[str]) -> bool:
    """Return whether a yes-or-no question would get the stock answer of an aspect that it has no word of."""
    said = lookup.said
    aspect = lookup.turn.book.aspects.get(said.aspect or "")
    if aspect is None or said.form not in ("whether", "any") or not said.keywords:
        return False
    is_stock = lines[-1].startswith("inquiry.about.") or (
        said.form == "any" and aspect.of == "room" and not lookup.named
    )
    return is_stock and stems_in(*said.words).isdisjoint(stems_in(*aspect.nouns, *aspect.shown_by, *_telling(aspect)))


def _telling(aspect: Aspect) -> list[str]:
    return [word for example in aspect.means for word in words_of(example) if word not in STOP_WORDS]


def _written_elsewhere(lookup: Lookup) -> list[str]:
    """Return a line on some other aspect of the thing, if it speaks of what is asked and the description does not."""
    book = lookup.turn.book
    for fact in dict.fromkeys((lookup.thing, *lookup.named)) if lookup.thing else ():
        point = lookup.said.keywords - stems_in(*fact.topic.nouns)
        if not point or point & stems_in(book.text_of(fact.line)):
            return []
        about = (id for aspect in book.aspects if (id := f"{fact.line}.about.{aspect}") in book.lines)
        if written := lookup.first(id for id in about if point & stems_in(book.text_of(id))):
            return written
    return []


def _by_property(lookup: Lookup) -> tuple[str, Thing] | None:
    """Answer "is it sharp?" or "how big is it?" from the properties of the thing that is named."""
    fact, said, book = lookup.thing, lookup.said, lookup.turn.book
    if fact is None or fact.is_the_ghosts or not fact.things or lookup.point & stems_in(book.text_of(fact.line)):
        return None
    noun, thing = next(
        ((word, thing) for word in said.words for thing in fact.things if word in thing.nouns), ("", fact.things[0])
    )
    if noun and (named := resolve(lookup.turn.state.world, scene_of(lookup.turn), f"the {noun}")):
        thing = named if named.source == fact.line else replace(thing, name=f"the {noun}")
    if not set(thing.properties) - {"plural"}:
        return None
    asked = book.questions.get(said.quality or "") if said.is_yes_or_no else None
    ids = [f"{asked.line}.{'yes' if thing.has(*asked.properties) else 'no'}"] if asked else []
    aspect = book.aspects.get(said.aspect or "")
    if aspect and (not said.is_yes_or_no or said.count((*aspect.nouns, *aspect.shown_by))):
        ids += [f"inquiry.sort.{said.aspect}.{one}" for one in (*reversed(thing.properties), "any")]
    return (line[0], thing) if (line := lookup.first(ids)) else None


def _absent(lookup: Lookup) -> tuple[str, Thing] | None:
    """Say by its own name that an everyday thing is not here, if it is the first thing that a question names."""
    turn, said = lookup.turn, lookup.said
    if said.form != "any" and (lookup.named or said.subject == "it"):
        return None
    world, scene = turn.state.world, scene_of(turn)
    named = named_by(world, scene, said.text)
    entry = entry_for(named.words) if named and stems_in(named.words[-1]) & said.keywords else None
    thing = resolve(world, scene, named.words[-1]) if named and entry and entry.found not in _NOT_SOUGHT else None
    return ("world.any.absent", thing) if thing and thing.has("absent") else None


def _to_hand(lookup: Lookup) -> tuple[str, Thing] | None:
    """Answer "is there anything sharp?" with something here that is, and could be picked up."""
    turn, said = lookup.turn, lookup.said
    asked = turn.book.questions.get(said.quality or "")
    if said.form not in ("any", "try") or lookup.named or not (asked and turn.can_say(f"{asked.line}.here")):
        return None
    scene = scene_of(turn)
    things = [one for one in present(turn.state.world, scene) if one.source and is_within_reach(one, scene)]
    fitting = (one for one in things if one.has("portable") and one.has(*asked.properties) and not one.has("broken"))
    thing = next((one for one in fitting if stems_in(one.nouns[0]) & stems_in(scene.described)), None)
    return (f"{asked.line}.here", thing) if thing else ("inquiry.none", Thing("", ""))
