"""Reads and changes `settings.yaml`, which holds what the companion remembers about this table. People may edit it."""

import math
import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator, BeforeValidator, Field

from companion import places
from companion.core.game import Cards, Manner
from companion.kit.safe_writing import drafted
from companion.kit.text.respelling import checked
from companion.kit.text.suggestions import SLIP, nearest
from companion.rulebook.decoding import decoded, text_of
from companion.rulebook.files import MOST_BYTES, Document, RulebookError, Shape, keyword, parse_yaml, read_bytes
from companion.rulebook.lines import Texts
from companion.rulebook.themes import our_themes, theme_advice, themes_named, words_of
from companion.storage.saves import StorageError

SPEEDS = (0.5, 3.4)
WORDS_A_MINUTE = (100, 500)
DAY_MINUTES = (1, 240)
VOLUMES = (0.1, 2.0)

_AnyCase = BeforeValidator(lambda value: keyword(value) if isinstance(value, str) else value)
_Themes = Annotated[Texts, AfterValidator(lambda themes: tuple(theme.lower() for theme in themes))]
_THEME_KEYS = {"rule-out": "ruled_out", "veil": "veiled"}


def speed_for(words_a_minute: float) -> float:
    """Return the speed that gives this rate. The curve is fitted to our voices, which do not quite keep up."""
    return round(math.pow(words_a_minute / 172, 1.1), 2)


def words_a_minute(speed: float) -> int:
    return 10 * round(172 * math.pow(speed, 1 / 1.1) / 10)


def callable_name(name: str) -> str:
    if not (3 <= len(name) <= 30 and re.sub(r"[ '-]", "", name).isalpha()):
        raise ValueError("a name is 3 to 30 letters")
    return name


class LastGame(Shape):
    mode: str
    cards: Annotated[Cards, _AnyCase]
    players: Texts


class Settings(Shape):
    name: Annotated[str, AfterValidator(callable_name)] = "Companion"
    speed: Annotated[float, Field(ge=SPEEDS[0], le=SPEEDS[1])] = 1.0
    volume: Annotated[float, Field(ge=VOLUMES[0], le=VOLUMES[1])] = 1.0
    ambience: Annotated[float, Field(ge=0, le=VOLUMES[1])] = 1.0
    effects: Annotated[float, Field(ge=0, le=VOLUMES[1])] = 1.0
    plain_voice: bool = False
    voices: Annotated[Literal["auto", "rich", "quick"], _AnyCase] = "auto"
    """With `auto`, the rich voices are used if this machine is fast enough."""
    casting: dict[str, str] = Field(default_factory=dict)
    """The voices that were chosen aloud, by role."""
    manner: Annotated[Manner, _AnyCase] | None = None
    recognizer: str = "whisper"
    microphone: str | None = None
    speaker: str | None = None
    speaker_lead: Annotated[float, Field(ge=0, le=2)] = 0.0
    """The seconds of soft noise before speech, for a speaker that sleeps and swallows the first word."""
    earphone: str | None = None
    output: Annotated[Literal["both", "voice", "reader"], _AnyCase] | None = None
    """Who says the words, as in docs/accessibility.md. It is None, which acts as `both`, until the table is asked."""
    brief: bool = False
    gentle: bool = False
    """Whether sudden loud sounds are softened."""
    day_minutes: Annotated[float, Field(ge=DAY_MINUTES[0], le=DAY_MINUTES[1])] = 20.0
    ruled_out: _Themes = ()
    veiled: _Themes = ()
    names: dict[str, Annotated[str, AfterValidator(checked)]] = Field(default_factory=dict)
    """How names are said, by the name in lower case."""
    last: dict[str, LastGame] = Field(default_factory=dict)
    """The menu's last answers, by game."""


Edit = Callable[[Settings], Mapping[str, Any]]
"""A function that takes the settings as they are in the file, and returns the keys to change."""


class SettingsFile:
    """The settings, and their file. A change is made to the file as it is at that moment, or raises `StorageError`."""

    def __init__(self, path: Path | None) -> None:
        """Read the file. With no path, changes last only as long as the program."""
        self._path = path
        self.now = Settings()
        if path:
            document = _document(path, _contents(path))
            written = _written(document)
            _check_themes(document, written)
            self.now = written.model_copy(
                update={key: _themes_meant(getattr(written, key)) for key in _THEME_KEYS.values()}
            )

    @classmethod
    def at_home(cls) -> "SettingsFile":
        return cls(places.home() / "settings.yaml")

    def change(self, **changes: Any) -> None:
        self._save(lambda _: changes)
        self.now = self.now.model_copy(update=changes)

    def step(self, key: str, stepped: Callable[[float], float]) -> bool:
        """Move a number on from its value in the file, and say whether it moved."""
        old = getattr(self.now, key)

        def edit(settings: Settings) -> dict[str, float]:
            nonlocal old
            old = getattr(settings, key)
            return {key: stepped(old)}

        new = getattr(self._save(edit), key)
        self.now = self.now.model_copy(update={key: new})
        return bool(new != old)

    def remember(self, game: str, answers: LastGame) -> None:
        """Keep the menu's answers for a game. The latest goes last, for "the same one again"."""

        def edit(settings: Settings) -> dict[str, Any]:
            return {"last": {id: was for id, was in settings.last.items() if id != game} | {game: answers}}

        self.now = self.now.model_copy(update=edit(self._save(edit)))

    def pronounce(self, name: str, respelling: str | None) -> None:
        """Keep how a name is said, or with no respelling go back to its spelling."""

        def edit(settings: Settings) -> dict[str, Any]:
            others = {other: said for other, said in settings.names.items() if other != name.lower()}
            return {"names": others | ({name.lower(): respelling} if respelling else {})}

        self.now = self.now.model_copy(update={"names": self._save(edit).names})

    def set_themes(self, named: Iterable[str], how: str) -> None:
        """Rule out, veil or allow themes, as `how` is "rule-out", "veil" or "allow".

        What is ruled out or veiled holds even if it cannot be saved.
        """
        themes = _themes_meant(named)

        def edit(settings: Settings) -> dict[str, tuple[str, ...]]:
            changes = {}
            for intent, key in _THEME_KEYS.items():
                words = [word for text in getattr(settings, key) for word in words_of(text)]
                if intent == how:
                    wanted = [*words, *(theme for theme in themes if theme not in _themes_meant(words))]
                else:
                    wanted = [word for word in words if set(themes).isdisjoint(_themes_meant([word]))]
                if wanted != words:
                    changes[key] = tuple(wanted)
            return changes

        changed = self.now.model_copy(update=edit(self.now))
        if how in _THEME_KEYS:
            self.now = changed
        saved = self._save(edit)
        # A theme that was added by hand counts from now. One that was removed by hand waits for the next start.
        both = {key: _themes_meant((*getattr(changed, key), *getattr(saved, key))) for key in _THEME_KEYS.values()}
        self.now = changed.model_copy(update=both)

    def _save(self, edit: Edit) -> Settings:
        """Make the edit in the file, and return the settings as they are then written."""
        if not self._path:
            return self.now.model_copy(update=edit(self.now))
        try:
            raw = old = _contents(self._path)
            written = _written(_document(self._path, raw))
            for key, value in edit(written).items():
                written = written.model_copy(update={key: value})
                raw = _rewritten(self._path, raw, key, written)
            if raw != old:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with drafted(self._path) as draft:
                    draft.write_bytes(raw)
        except RulebookError as error:
            raise StorageError(f"I have left your settings as they are, because of a fault in {error}") from None
        except OSError as error:
            fix = "free some space, or check its rights"
            raise StorageError(f"I cannot save {self._path} ({error.strerror}); {fix}.") from None
        return written


def _contents(path: Path) -> bytes:
    return read_bytes(path, MOST_BYTES) if os.access(path, os.F_OK) else b""


def _document(path: Path, raw: bytes) -> Document:
    return parse_yaml(path, text_of(raw))


def _written(document: Document) -> Settings:
    """Return the settings with the themes in the file's own words."""
    if isinstance(document.data, dict):
        document.data = {key: value for key, value in document.data.items() if value not in ("null", "~")}
    return document.read_as(Settings)


def _rewritten(path: Path, raw: bytes, key: str, wanted: Settings) -> bytes:
    """Return the file with `key` as in `wanted`: in its own encoding if that reads back right, and else in UTF-8."""
    from ruamel.yaml.error import YAMLError

    from companion.storage.yaml_edit import with_key

    document, (text, encoding) = _document(path, raw), decoded(raw)
    mark, value = "\ufeff" * text.startswith("\ufeff"), wanted.model_dump(mode="json")[key]
    with suppress(YAMLError, RulebookError):
        text = mark + with_key(text.removeprefix(mark).rstrip("\x1a"), document, key, value)
        for new in (text.encode(encoding, "replace"), text.encode()):
            if decoded(new).text == text and _written(_document(path, new)) == wanted:
                return new
    raise document.fault([key], f"'{key}' is written in a way that I cannot change; put it on one line, or remove it")


def _themes_meant(texts: Iterable[str]) -> tuple[str, ...]:
    words = (word for text in texts for word in words_of(text))
    return tuple(dict.fromkeys(theme for word in words for theme in themes_named(word) or (word.lower(),)))


def _check_themes(document: Document, written: Settings) -> None:
    for key in _THEME_KEYS.values():
        for at, text in enumerate(getattr(written, key)):
            for word in words_of(text):
                listed = isinstance(document.data[key], list)
                if not (themes_named(word) or (listed and _is_from_a_lost_book(word, document))):
                    raise document.fault([key, at], f"'{word}' is no theme; {theme_advice(word)}")


def _is_from_a_lost_book(word: str, document: Document) -> bool:
    """Say whether the X card may have stored `word` as a tag of a book that has since been changed or deleted.

    That is so if this home has had books, the file is laid out as the companion writes it, and it is no slip.
    """
    if not (document.path.parent / "rulebooks").is_dir() or nearest(word, our_themes(), SLIP):
        return False
    try:
        return document.text == yaml.safe_dump(yaml.safe_load(document.text), allow_unicode=True, sort_keys=False)
    except (yaml.YAMLError, ValueError):
        return False
