"""The rulebook's sentences, made into options."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from companion.core.moves import Move, Option, Phrasing, Standing, Value
from companion.games.treachery_hill.book import Book
from companion.games.treachery_hill.state import Guest
from companion.kit.text.english import number_name

_SLOTS: dict[str, dict[str, Value]] = {
    "together": {"together": True},
    "leads": {"leads": True},
    "door": {"door": True},
    "lock": {"lock": True},
    "all": {"all": True},
    "onward": {"onward": True},
    "first": {"place": 0},
    "second": {"place": 1},
    "third": {"place": 2},
    "last": {"place": -1},
    "lethal": {"lethal": True},
    "openly": {"openly": True},
    "back": {"back": True},
    "sent": {"sent": True},
    "succeed": {"succeeds": True},
    "fail": {"succeeds": False},
    "rests": {"rests": True},
    "killer": {"ace": True},
    "innocent": {"ace": False},
}
"""What each word after a slash, in a sentence's id, adds to its move."""
_COSTLY = ("assault", "escape", "call-night", "leave", "stop-game", "show", "killer", "ectoplasm")


def family(book: Book, *intents: str, standing: Standing = Standing.ASKED, **traits: Any) -> Iterator[Option]:
    """Every sentence of these intents, with none of them listed."""
    for intent in intents:
        for id in book.families.get(intent, ()):
            slots = {slot: value for word in id.split("/")[1:] for slot, value in _SLOTS.get(word, {}).items()}
            yield Option(Move(intent, slots), book.sentences[id], standing, costly=intent in _COSTLY, **traits)


def listed(
    book: Book, id: str, fillings: Iterable[dict[str, str]] = ({},), seat: str | None = None
) -> Iterator[Option]:
    """One sentence, with an example for each way of filling its label."""
    intent, label = id.partition("/")[0], book.sentences[id].label
    option = next(o for o in family(book, intent) if o.phrasing is book.sentences[id])
    if examples := tuple(_filled(label, filling) for filling in fillings):
        yield replace(option, move=replace(option.move, seat=seat), examples=examples)


def mentioning(book: Book, id: str, names: Sequence[str], move: Move, *, query: bool = False) -> Iterator[Option]:
    """A sentence about one thing, with its names for `{thing}`."""
    if names and (phrasing := book.sentences.get(id)):
        aside = tuple(template.replace("{thing}", f"({'|'.join(names)})") for template in phrasing.aside)
        label = phrasing.label.replace("{thing}", names[0])
        yield Option(move, Phrasing(label, aside=aside), Standing.ALWAYS, query=query)


def is_contextual(book: Book, option: Option) -> bool:
    """Its words mean this only after a certain prompt, as "I'll read it" does."""
    ids = book.families[option.move.intent]
    return any("/unnamed" in id and book.sentences[id] is option.phrasing for id in ids)


def only_to_refuse(option: Option) -> Option:
    """Known well enough for the rules to say why not, but no rival to what can be done."""
    phrasing = option.phrasing
    say, aside = (tuple(one for one in ways if "{words}" not in one) for ways in (phrasing.say, phrasing.aside))
    return replace(option, standing=Standing.ALWAYS, phrasing=replace(phrasing, say=say, aside=aside, means=()))


def once_each(options: Iterable[Option]) -> Iterator[Option]:
    """A sentence that is listed comes again with its family, and would be weighed twice."""
    seen = set()
    for option in options:
        if (key := (option.move, option.phrasing)) not in seen:
            seen.add(key)
            yield option


def each(guests: list[Guest], slot: str = "guest") -> list[dict[str, str]]:
    return [{slot: guest.called} for guest in guests]


def numbers(numbers: Iterable[int]) -> list[dict[str, str]]:
    return [{"number": number_name(number)} for number in numbers]


def _filled(label: str, filling: dict[str, str]) -> str:
    """`{guest:target}` is filled by `target` if it is given, and otherwise by `guest`."""
    start, *rest = label.split("{")
    for slot, _, after in (part.partition("}") for part in rest):
        kind, _, name = slot.partition(":")
        start += (filling.get(name) or filling[kind]) + after
    return start
