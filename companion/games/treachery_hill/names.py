"""The names that each guest answers to, and which names sound too alike to tell apart."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, groupby, takewhile

import jellyfish

from companion.games.treachery_hill.state import Guest, State
from companion.kit.text.english import unaccented

_SHORTEST_SURNAME = 4
_AFTER_A_TRADE = frozenset(
    {"who", "whose", "whom", "that", "with", "without", "of", "from", "on", "in", "at", "and", "between", "going"}
)
_NO_FIRST_NAME = frozenset(
    {"the", "will", "may", "mrs", "miss", "sir", "old", "big", "little", "just", "one", "von", "van"}
)


@lru_cache(maxsize=4096)
def sound_alike(one: str, other: str) -> bool:
    """Return whether two names could be confused, as Ann and Anna or Tim and Tom could, but not Mara and Omar."""
    one, other = _letters(one), _letters(other)
    if one == other:
        return True
    if not (one.isascii() and other.isascii() and one.isalpha() and other.isalpha()):
        return False
    sounds = jellyfish.metaphone(one), jellyfish.metaphone(other)
    single = ["".join(letter for letter, _ in groupby(name)) for name in (one, other)]
    distance = jellyfish.levenshtein_distance(*single)
    if distance <= 1:
        return min(len(one), len(other)) > 2 or sounds[0] == sounds[1]
    vowels = [_syllables(name) for name in (one, other)]
    near = vowels[0] == vowels[1] and distance <= max(map(len, single)) // 2 + 1
    # Metaphone hears no vowels, so a short code is not enough by itself.
    return sounds[0] == sounds[1] and (near or len(sounds[0]) >= 4)


def _syllables(name: str) -> int:
    return sum(is_vowel for is_vowel, _ in groupby(name.removesuffix("e"), "aeiouy".__contains__))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unaccented(name))) or name


def confusable(names: Iterable[str]) -> list[str]:
    """Return those of the names that sound like another of them."""
    names = list(names)
    alike = {name for pair in combinations(names, 2) if sound_alike(*pair) for name in pair}
    return [name for name in names if name in alike]


def is_taken(state: State, name: str, guest: Guest) -> bool:
    """Return whether a name sounds like one that some other guest goes by."""
    others = (other for other in state.guests.values() if other is not guest)
    used = (one for other in others for one in (other.name, other.called, other.character) if one)
    return any(sound_alike(name, one) for one in used)


def seats_by_name(state: State) -> dict[str, str]:
    """Return the seat for each thing that a guest may be called: a name, a part of their character's, or a trade."""
    names = {name: guest.name for guest in state.guests.values() for name in (guest.name, guest.called)}
    for guest in state.guests.values():
        surname = guest.character.rpartition(" ")[2]
        for name in (guest.character, surname if len(surname) >= _SHORTEST_SURNAME else ""):
            if name and not any(sound_alike(name, used) for used, seat in names.items() if seat != guest.name):
                names.setdefault(name, guest.name)
    nicknames = [(name, guest.name) for guest in state.guests.values() for name in _nicknames(guest)]
    taken = [*names.items(), *nicknames]
    for name, seat in nicknames:
        if not any(sound_alike(name, used) for used, other in taken if other != seat):
            names.setdefault(name, seat)
    return names


def _nicknames(guest: Guest) -> list[str]:
    """Return a character's short names. Colonel Blythe, a retired spy, is "Colonel", "the Colonel" and "the spy"."""
    first, _, rest = guest.character.partition(" ")
    usable = rest and len(first) > 2 and first.isalpha() and first.istitle() and first.casefold() not in _NO_FIRST_NAME
    titles = [first, f"The {first.lower()}"] if usable else []
    return [*titles, *_parts_of(guest.character), *_trades_in(guest.description)]


def _parts_of(character: str) -> list[str]:
    """Return the parts of a long name. Lady Ada Finch is also "Ada", "Lady Ada", "Lady Finch" and "Ada Finch"."""
    words = [word for word in character.replace(".", " ").split() if word[0].isupper() and len(word) > 1]
    alone = [word for word in words[1:] if len(word) > 2 and word.casefold() not in _NO_FIRST_NAME]
    return [*alone, *(" ".join(pair) for pair in combinations(words, 2) if len(words) > 2)]


def _trades_in(description: str) -> list[str]:
    """Return the trade that opens a description. "A retired spy who drinks" gives "The spy" and "The retired spy"."""
    article, *after = description.lower().replace(".", ",").partition(",")[0].split() or [""]
    words = list(takewhile(lambda word: word not in _AFTER_A_TRADE, after)) if article in ("a", "an", "the") else []
    return [f"The {' '.join(words[-count:])}" for count in (1, 2) if count <= len(words) <= 4 and len(words[-1]) > 2]


def possessive(name: str) -> str:
    return f"{name}'s"
