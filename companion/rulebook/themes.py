"""Lists the themes that a table can rule out, and finds the theme that a word names."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from companion import places
from companion.core.errors import UsageError
from companion.core.game import About
from companion.kit.text.suggestions import advice
from companion.rulebook.common import common_book
from companion.rulebook.files import RulebookError, read_text, read_yaml
from companion.rulebook.gamebook.book_file import MOST_BYTES
from companion.rulebook.voice_names import own_files


def plain_theme(word: str) -> str:
    """Return a theme's name without the case, hyphens and full stop that it may be typed with."""
    return " ".join(re.sub(r"[-_]", " ", word.casefold()).split()).rstrip(".")


@cache
def our_themes() -> dict[str, str]:
    """Return the theme that each word means in the games that ship, the everyday words included."""
    everyday = common_book().talk.themes
    abouts = sorted(places.shipped("rulebooks").glob("*/about.yaml"))
    themes = [*(theme for about in abouts for theme in read_yaml(about).data.get("themes", ())), *everyday]
    return {word: theme for theme in themes for word in (theme, *everyday.get(theme, ()))}


def own_tags(word: str) -> list[str]:
    """Return the themes and tags of the user's own rulebooks that `word` names."""
    return [tag for tag in _own_tags(word) if plain_theme(tag) == plain_theme(word)]


def themes_named(word: str) -> tuple[str, ...]:
    """Return what `word` rules out, or nothing if it is unknown. "Rats" is vermin, and any book's own tag `rats`."""
    ours = our_themes().get(plain_theme(word))
    if ours == word.lower():
        return (ours,)
    return tuple(dict.fromkeys([*filter(None, [ours]), *(tag.lower() for tag in own_tags(word))]))


def words_of(text: str) -> list[str]:
    """Split "gore, fire and rats" into its themes, unless the whole of it is one."""
    words = [word.strip() for word in re.split(r"(?i)[,;]|\s(?:and|or|&)\s", f" {text} ") if word.strip()]
    return [text.strip()] if len(words) > 1 and own_tags(text) else words


def themes_of(about: About, texts: Iterable[str]) -> list[str]:
    """Return the themes of one game that `texts` name. Raises `UsageError` for a word that names none of them."""
    themes = []
    for word in (word for text in texts for word in words_of(text)):
        meant = (plain_theme(word), our_themes().get(plain_theme(word)))
        named = [theme for theme in about.themes if plain_theme(theme) in meant]
        if not named:
            raise UsageError(f"{about.title} has no theme '{word}'; {theme_advice(word, about.themes)}.")
        themes += named
    return themes


def theme_advice(word: str, themes: Collection[str] | None = None) -> str:
    """Return the fix for an unknown theme, from among `themes` or else from every game and book."""
    if themes is None:
        themes = [*our_themes().values(), *map(str.lower, _own_tags(None))]
    return advice(word, themes, also=(everyday for everyday, theme in our_themes().items() if theme in themes))


def _own_tags(word: str | None) -> Iterator[str]:
    """Yield each book's themes, and the tags of only those files that hold `word`, since a big one parses slowly."""
    for path in own_files():
        with suppress(RulebookError):
            if path.name == "about.yaml" or (word and _may_tag(path, word)):
                yield from _tags_in(read_yaml(path, keep_case=True, most_bytes=MOST_BYTES).data)


def _may_tag(path: Path, word: str) -> bool:
    text = read_text(path, MOST_BYTES).casefold()
    return "tags:" in text and all(part in text for part in plain_theme(word).split())


def _tags_in(data: Any, *, tagged: bool = False) -> Iterator[str]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _tags_in(value, tagged=key.lower() in ("tags", "themes"))
    elif isinstance(data, list):
        for item in data:
            yield from _tags_in(item, tagged=tagged)
    elif tagged:
        yield data
