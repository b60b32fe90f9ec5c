"""Looks the words of a deed's slot up among the names of things and people. `things.yaml` has those of any scene."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from companion.gamekit.world.catalogue import common_things, entry_for, key_of
from companion.gamekit.world.state import Thing, Whose
from companion.kit.text.retelling import bare_name, is_plural
from companion.kit.text.words import split_words, words_of


@dataclass(frozen=True)
class Naming:
    """What a slot's words, such as "a strip of my old shirt", call a thing."""

    words: tuple[str, ...]
    """These run as far as the end of the first name, or are all of the words if none is a name."""
    text: str
    """The thing is called this when it is said back, after an article."""
    whose: Whose = ""
    is_known: bool = True
    """One of the words is a name."""
    whole: "Naming | None" = None
    """This is the next thing that is named, of which the first may be a part."""

    @property
    def is_plural(self) -> bool:
        return is_plural(self.words[-1])


def naming(slot: str, things: Iterable[Thing], theirs: Whose = "theirs", whose: Whose = "") -> Naming | None:
    """Return what a slot's words name, if there are any. What is "his" or "hers" counts as `theirs`."""
    things, split, stand_ins = tuple(things), split_words(slot), common_things().stand_ins
    if not split:
        return None
    words = tuple(word.text for word in split)
    ends = list(_ends_of_names(words, things))
    # Names in a row, as in "the chair leg", are one name. So are a name and one last word, as in "the nail file".
    end = next((end for end in ends if end + 1 not in ends), len(words))
    end += end + 1 == len(words)
    owners = [word for word in words[: end - 1] if word in (*stand_ins.own, *stand_ins.theirs)]
    if owners:
        whose = "own" if owners[-1] in stand_ins.own else theirs
    cut = split[end - 1].end
    whole = naming(slot[cut:], things, theirs, whose) if ends and ends[-1] > end else None
    called = tuple(word for word in words[: end - 1] if word not in owners)
    return Naming(
        (*called, words[end - 1]), bare_name(slot[:cut], slot[cut:]) or words[end - 1], whose, bool(ends), whole
    )


def with_its_owner(sentence: str, slot: str) -> str:
    """Return a slot's words with whoever is named as their owner just before them in the sentence."""
    before, found, _ = sentence.partition(slot) if slot else ("", "", "")
    owner, stand_ins = words_of(before)[-1:], common_things().stand_ins
    is_owned = found and owner and owner[0] in stand_ins.own
    return f"{owner[0]} {slot}" if is_owned else slot


def is_a_stand_in(slot: str) -> bool:
    """Return whether a slot's words only stand for the last thing, or for whoever is there."""
    stand_ins = common_things().stand_ins
    return " ".join(words_of(slot)) in (*stand_ins.last_thing, *stand_ins.anybody)


def _ends_of_names(words: tuple[str, ...], things: tuple[Thing, ...]) -> Iterator[int]:
    stand_ins = common_things().stand_ins
    nouns = {key_of(noun) for thing in things if not thing.has("person") for noun in thing.nouns}
    people = {words_of(noun) for thing in things if thing.has("person") for noun in thing.nouns}
    people |= {(word,) for word in stand_ins.anybody if word not in stand_ins.theirs}
    for end in range(1, len(words) + 1):
        tails = [words[start:end] for start in range(end)]
        if entry_for(words[:end]) or any(tail in people or key_of(" ".join(tail)) in nouns for tail in tails):
            yield end
