"""The templates of an entry's choices: the label, and the entry that it leads to. Other words are for the model."""

from collections.abc import Iterator
from functools import lru_cache

from companion.core.moves import Phrasing
from companion.games.gamebook.book import Reader
from companion.rulebook.gamebook.book_file import Choice, number_of

_MOST_WORDS, _MOST_LETTERS = 20, 40


def plain_words(label: str) -> list[str]:
    """Return the words of a book's label or name, with nothing that a template would take for syntax."""
    label = label.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").casefold()
    words = "".join(letter if letter.isalnum() or letter == "'" else " " for letter in label).split()
    return [bare[:_MOST_LETTERS] for word in words if (bare := word.strip("'"))][:_MOST_WORDS]


@lru_cache(maxsize=256)
def phrasings_of(reader: Reader, choices: tuple[Choice, ...]) -> tuple[Phrasing, ...]:
    """Return the ways of saying each choice. No two have the same label."""
    labels = [" ".join(plain_words(choice.label)) for choice in choices]
    keys = [label.replace("'", "").replace(" ", "") for label in labels]
    phrasings = []
    for at, (choice, label) in enumerate(zip(choices, labels, strict=True)):
        number, say = number_of(choice.to), choice.say
        if not label or keys.count(keys[at]) > 1 or _is_only_a_number(reader, label):
            first_there = all(other.to != choice.to for other in choices[:at])
            label = f"turn to {number}" if number is not None and first_there else f"option {at + 1}"
        elif number is not None:
            say += (f"{label} [and] turn to {number}",)
        added = [*_by_entry(reader, choice), *_by_position(reader, labels, at)]
        say += tuple(text for one in added for text in one.say)
        aside = tuple(text for one in added for text in one.aside)
        phrasings.append(Phrasing(label, say, aside, tuple(text for one in added for text in one.means)))
    return tuple(phrasings)


def _is_only_a_number(reader: Reader, label: str) -> bool:
    """Return whether the label is such as "turn to 9" or "12", which would pass for the number of another entry."""
    others = [word for word in label.split() if word not in reader.words.numbering]
    return bool(others) and all(map(str.isdecimal, others))


def _by_entry(reader: Reader, choice: Choice) -> Iterator[Phrasing]:
    """Yield the ways of asking for the entry that a choice leads to, unless its name cannot be said."""
    number, name = number_of(choice.to), " ".join(plain_words(choice.to))
    id, blank, value = ("named", "NAME", name) if number is None else ("numbered", "NUMBER", str(number))
    if value:
        ways = reader.choices[id]
        say, aside = (tuple(text.replace(blank, value) for text in texts) for texts in (ways.say, ways.aside))
        yield Phrasing(value, say, aside)


def _by_position(reader: Reader, labels: list[str], at: int) -> Iterator[Phrasing]:
    """Yield the short answers that do for the only way on, or for either side of an "otherwise"."""
    if len(labels) == 1:
        yield reader.choices["only"]
    elif labels[1:] == ["otherwise"]:
        yield reader.choices["otherwise" if at else "if-so"]
