"""Gives each game the rich voices or the quick ones, and keeps it to them until they fail or the table asks."""

from contextlib import suppress
from pathlib import Path

from companion import places
from companion.app.rich_voices import getting, machine
from companion.kit.safe_writing import drafted
from companion.session.session import Session
from companion.speech.models.store import installed
from companion.speech.speaking.cast import Cast, RichVoicesError
from companion.speech.speaking.lateness import Lateness
from companion.speech.speaking.roles import KOKORO
from companion.storage.settings import Settings

_MOST_COST = {"auto": 1.1, "rich": 3.0}
"""The seconds that a second of speech may take in play. A table that chose the rich voices will put up with gaps."""


class TableCast:
    """The session's `VoiceChoice` at a live table."""

    def __init__(self, cast: Cast, settings: Settings) -> None:
        self.wanted = settings.voices
        """It starts as this run's flag or setting, and follows what the table asks for."""
        self._cast = cast
        self._save: int | None = None
        self._noted_rich = False
        self._failed = False

    def begin(self, session: Session, *, resumed: bool) -> None:
        """Choose the voices for a game or the menu. If the rich ones are due and cannot be had, say so, once a run."""
        self.catch_up()
        session.voice_choice, self._cast.casting.game = self, session.play.game.id
        self._save = session.play.save if session.seats else None
        if not self._is_rich(session.settings.now, resumed):
            self._cast.use_quick()
        else:
            try:
                self._use_rich()
            except RichVoicesError as error:
                self._failed = True
                self._cast.complain(str(error))
        self._note()

    def catch_up(self) -> None:
        """Note a fall back to the quick voices, so that neither this game nor the next goes back on it."""
        if self._noted_rich and not self._cast.casting.rich:
            self._failed = True
            self._note()
            if self._cast.was_too_slow:
                self._cast.was_too_slow = False
                machine.note_too_slow()

    def ask_for_rich(self) -> bool:
        self.catch_up()
        self.wanted, self._failed = "rich", KOKORO not in installed()
        if not self._failed:
            self._use_rich()
            self._note()
        return not self._failed

    def ask_for_quick(self) -> None:
        self.wanted = "quick"
        self._cast.use_quick()
        self._note()

    def voices(self) -> list[str]:
        return self._cast.casting.voices()

    def role_here(self, role: str) -> str:
        return self._cast.casting.role_here(role)

    def voice_of(self, role: str) -> str:
        return self._cast.casting.voice_of(role)

    def _is_rich(self, settings: Settings, resumed: bool) -> bool:
        if self._failed or self.wanted != "auto":
            return self.wanted == "rich" and not self._failed
        return str(self._save) in _rich_games() if resumed else getting.is_rich_by_default(settings)

    def _use_rich(self) -> None:
        self._cast.use_rich()
        self._cast.lateness = Lateness(_MOST_COST[self.wanted])

    def _note(self) -> None:
        """Write down which voices this game has, for when it is resumed. If that fails, it may resume with others."""
        self._noted_rich, before = self._cast.casting.rich, _rich_games()
        after = before | {str(self._save)} if self._noted_rich else before - {str(self._save)}
        if self._save is not None and after != before:
            with suppress(OSError), drafted(_file()) as draft:
                draft.write_text("".join(f"{save}\n" for save in sorted(after)), "utf-8")


def _rich_games() -> set[str]:
    """Return the numbers of the saved games that are played with the rich voices."""
    try:
        return set(_file().read_text("utf-8", "replace").split())
    except OSError:
        return set()


def _file() -> Path:
    return places.home() / "rich-games.txt"
