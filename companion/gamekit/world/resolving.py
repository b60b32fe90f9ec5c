"""Finds the thing that a player's words name: here, carried, left somewhere, or everyday and within reason."""

from collections.abc import Iterable
from dataclasses import replace

from companion.gamekit.world.catalogue import Entry, common_things, entry_for, key_of
from companion.gamekit.world.naming import Naming, naming
from companion.gamekit.world.state import Scene, Thing, World
from companion.kit.text.retelling import singular
from companion.kit.text.words import words_of

_ON_ONESELF = ("body", "clothes", "pockets")
_TOO_BIG_FOR_A_POCKET = ("fixed", "bulky", "creature")


def resolve(world: World, scene: Scene, words: str, *, claimed: bool = False) -> Thing | None:
    """Return what the words name, or None if they name nothing in particular. Nothing is changed.

    What is not there comes back with the property `absent` or `beyond`. With `claimed`, the deed implies that the
    player has the thing, as giving it does, so "the biscuit" is as good as "my biscuit".
    """
    phrase, stand_ins = named_by(world, scene, words), common_things().stand_ins
    if phrase is None:
        return None
    if not phrase.is_known and phrase.words[-1] in stand_ins.oneself:
        return _everyday(world, scene, Naming(("body",), "body", "own"), entry_for(["body"]), on_oneself=True)
    if not phrase.is_known and phrase.words[-1] in stand_ins.last_thing:
        return _pointed_at(world, scene)
    if not phrase.is_known and not set(phrase.words).isdisjoint(stand_ins.nothing):
        return None
    if len(phrase.words) == 1 and not phrase.whose and phrase.words[0] in stand_ins.anybody:
        return _person(scene, phrase) or Thing("nobody", "nobody", properties=("absent", "person"))
    return _named(world, scene, phrase, claimed)


def named_by(world: World, scene: Scene, words: str) -> Naming | None:
    """Return a slot's words as a name among those that this scene and the record have."""
    return naming(words, (*world.things.values(), *scene.things), scene.theirs)


def body_part_also_named(world: World, scene: Scene, words: str) -> Thing | None:
    """Return a part of the actor that a slot's words name after their first thing, as they do if the slot runs on."""
    phrase = named_by(world, scene, words)
    while phrase and (phrase := phrase.whole):
        if (thing := _named(world, scene, phrase, claimed=False)).has("body"):
            return thing
    return None


def present(world: World, scene: Scene) -> list[Thing]:
    """Return the scene's things as they now are, wherever they have got to."""
    placed = (thing if thing.holder else replace(thing, room=scene.room) for thing in scene.things)
    return [world.things.get(thing.id, thing) for thing in placed]


def is_within_reach(thing: Thing, scene: Scene) -> bool:
    return not thing.has("absent", "beyond") and (thing.room == scene.room or thing.holder == scene.actor)


def _pointed_at(world: World, scene: Scene) -> Thing | None:
    return world.things.get(world.it) or next((one for one in present(world, scene) if one.id == world.it), None)


def _person(scene: Scene, phrase: Naming) -> Thing | None:
    people = [replace(one, room=scene.room) for one in scene.things if one.has("person")]
    named = next((one for one in people if _fit(one, phrase.words)), None)
    return named or (people[0] if len(people) == 1 and phrase.words[-1] in common_things().stand_ins.anybody else None)


def _named(world: World, scene: Scene, phrase: Naming, claimed: bool) -> Thing:
    entry = entry_for(phrase.words)
    is_a_part = entry and (entry.found == "body" or (entry.found == "parts" and phrase.whole))
    if is_a_part and (whole := _whole(world, scene, phrase, entry, claimed)):
        return whole
    known = (*reversed(world.things.values()), *present(world, scene))
    found = _best((one for one in known if _could_be(one, phrase, entry, scene, claimed)), phrase, scene, claimed)
    if found and is_within_reach(found, scene):
        return _as_called(found, phrase, world)
    if phrase.whose != "own" and (somebody := _person(scene, phrase)):
        return somebody
    is_one_of_many = found and not (found.source or found.id.startswith(f"{scene.actor}/") or phrase.whose)
    is_another = entry and (entry.found == "anywhere" or (is_one_of_many and _is_about(scene, phrase, entry)))
    if found and (found.where or found.holder or found.is_gone) and not is_another:
        return found
    if whole := _whole(world, scene, phrase, entry, claimed):
        return whole
    return _unlisted(world, scene, phrase, entry, claimed)


def _could_be(thing: Thing, phrase: Naming, entry: Entry | None, scene: Scene, claimed: bool) -> bool:
    """Return whether the phrase could mean this thing, going by whose it is."""
    found, is_own = entry.found if entry else None, thing.id.startswith(f"{scene.actor}/")
    if phrase.whose == "own":
        return is_own or thing.holder == scene.actor or bool(thing.where)
    if phrase.whose == "theirs":
        return thing.has("held") or not (is_own or found == "body")
    if thing.has("held"):
        is_likelier = found in ("body", "anywhere", "lying-about") or (claimed and found == "pockets")
        return not is_likelier
    # "The desk lamp" is not the player's own lamp, though "the lamp" may be.
    before = phrase.words[-2:-1]
    return not (is_own and entry_for(before)) or before[0] in words_of(thing.name) or _fit(thing, phrase.words) > 1


def _best(things: Iterable[Thing], phrase: Naming, scene: Scene, claimed: bool) -> Thing | None:
    """Return the thing that the phrase fits best. One within reach comes first, and one in hand if it is `claimed`."""

    def rank(thing: Thing) -> tuple[bool, ...]:
        is_own = thing.id.startswith(f"{scene.actor}/")
        return (
            is_within_reach(thing, scene) or bool(thing.source and thing.where and _is_from(thing, scene)),
            thing.has("held") == (phrase.whose == "theirs"),
            claimed and thing.holder == scene.actor and bool(thing.where),
            is_own == (phrase.whose == "own"),
            singular(phrase.words[-1]) in key_of(thing.name) and thing.has("plural") == phrase.is_plural,
            _fit(thing, phrase.words) > 1,
            singular(phrase.words[-1]) in key_of(thing.name),
            not thing.holder,
        )

    return max((one for one in things if not one.has("person") and _fit(one, phrase.words)), key=rank, default=None)


def _is_from(thing: Thing, scene: Scene) -> bool:
    return any(one.id == thing.id for one in scene.things)


def _fit(thing: Thing, words: tuple[str, ...]) -> int:
    """Return the length of the longest of a thing's nouns that the words end with."""
    said = tuple(map(singular, words))
    return max((len(key) for noun in thing.nouns if (key := key_of(noun)) == said[-len(key) :]), default=0)


def _as_called(thing: Thing, phrase: Naming, world: World) -> Thing:
    """Return a thing under the player's name for it, unless it already has one that will come back later."""
    if thing.holder or thing.where:
        return thing
    if thing.has("plural") and not phrase.is_plural and not thing.has("held"):
        # One of many, such as a cup from the cups, has a history of its own.
        one = world.things.get(f"{thing.id}/one")
        thing = one if one and not (one.where or one.has("broken")) else replace(thing, id=_another(world, thing))
    article = thing.name.split()[0] if thing.has("held") else "the"
    return _numbered(replace(thing, name=f"{article} {phrase.text}"), phrase)


def _another(world: World, many: Thing) -> str:
    """Return an id for one more of a plural thing."""
    taken = sum(id.startswith(f"{many.id}/one") for id in world.things)
    return f"{many.id}/one{taken or ''}"


def _numbered(thing: Thing, phrase: Naming) -> Thing:
    return thing.made("plural") if phrase.is_plural else thing.made(no_longer=["plural"])


def _whole(world: World, scene: Scene, phrase: Naming, entry: Entry | None, claimed: bool) -> Thing | None:
    """Return what "a strip of my shirt" or "the chair leg" is a part of, or the part itself if it comes away."""
    is_a_limb = entry is not None and entry.id in ("leg", "arm") and not phrase.whose
    if entry and entry.found != "parts" and not is_a_limb and not phrase.whole:
        return None
    inner = phrase.whole or naming(" ".join(phrase.words[:-1]), scene.things, whose=phrase.whose)
    if inner is None or not inner.is_known or (entry and entry.found in ("clothes", "pockets")):
        return None
    whole = _named(world, scene, inner, claimed)
    if entry and phrase.whole and whole.has("absent", "beyond"):
        return whole
    is_in_hand = whole.id in world.things and whole.holder and not phrase.whose
    if not is_within_reach(whole, scene) or not (entry or whole.source or phrase.whole or is_in_hand):
        return None
    if entry and (is_a_limb or "portable" in entry.properties) and not whole.has("held", "person", "body"):
        made_of = whole.properties if whole.has("portable") else ("portable", "heavy", "lever")
        part = replace(
            whole, id=f"{whole.id}/{entry.id}", by="", name=f"the {phrase.text}", nouns=(entry.id, phrase.text)
        )
        part = _numbered(replace(part, properties=made_of).made(no_longer=("clothes", "needed")), phrase)
        return world.things.get(part.id, part)
    return whole


def _unlisted(world: World, scene: Scene, phrase: Naming, entry: Entry | None, claimed: bool) -> Thing:
    """Return something that neither the rulebook's list nor the record has: everyday, mentioned, claimed or absent."""
    found, properties = (entry.found, entry.properties) if entry else (None, ())
    is_own = phrase.whose == "own"
    owner = next((one for one in scene.things if one.has("person")), None)
    if phrase.whose == "theirs" and owner and found != "beyond-reason":
        name = f"{owner.pronouns[2]} {phrase.text}"
        held = Thing(f"{owner.id}/{phrase.words[-1]}", name, phrase.words[-1:], ("held",), room=scene.room)
        return _numbered(held, phrase)
    if phrase.whose == "theirs" and found == "body":
        return Thing("nobody", "nobody", properties=("absent", "person"))
    if not is_own and _is_about(scene, phrase, entry):
        return _everyday(world, scene, phrase, entry, on_oneself=False)
    is_small = found != "beyond-reason" and not set(properties) & set(_TOO_BIG_FOR_A_POCKET)
    is_implied = claimed and (found in _ON_ONESELF or "heavy" not in properties)
    if is_small and (is_own or is_implied or found in ("body", "clothes")):
        return _everyday(world, scene, phrase, entry, on_oneself=True)
    lack = "beyond" if is_own or (found == "beyond-reason" and claimed) else "absent"
    return _numbered(Thing("", phrase.text, properties=(lack,)), phrase)


def _is_about(scene: Scene, phrase: Naming, entry: Entry | None) -> bool:
    """Return whether such a thing is in any room, or is mentioned in what is said of this one."""
    found = entry.found if entry else None
    sought = {singular(phrase.words[-1]), *(key_of(noun)[0] for noun in (entry.nouns[:1] if entry else ()))}
    sought |= {whole for whole, parts in common_things().comes_with.items() if entry and entry.id in parts}
    is_mentioned = not sought.isdisjoint(key_of(scene.described)) and found not in ("body", "beyond-reason")
    is_supposed = scene.is_furnished and found in (None, "in-some-rooms") and sought.isdisjoint(scene.elsewhere)
    return is_mentioned or is_supposed or found in ("anywhere", "lying-about", "parts")


def _everyday(world: World, scene: Scene, phrase: Naming, entry: Entry | None, *, on_oneself: bool) -> Thing:
    sort, nouns = (entry.id, entry.nouns) if entry else (singular(phrase.words[-1]), phrase.words[-1:])
    properties = entry.properties if entry else ("portable",) if on_oneself else ()
    if on_oneself:
        whose = "their" if scene.name else "your"
        article = whose if phrase.whose == "own" or {"body", "clothes"} & set(properties) else "the"
        thing = Thing(f"{scene.actor}/{sort}", f"{article} {phrase.text}", nouns, properties, holder=scene.actor)
    else:
        properties = tuple(one for one in properties if one != "clothes")
        thing = Thing(f"{scene.room}/{sort}", f"the {phrase.text}", nouns, properties, room=scene.room)
    earlier = world.things.get(thing.id)
    return earlier if earlier and is_within_reach(earlier, scene) else _numbered(thing, phrase)
