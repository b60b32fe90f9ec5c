"""What a session may ask about the user's saved games. The app provides it, since the session knows only its own."""

from typing import Protocol

from companion.session.wording import Cues


class Library(Protocol):
    def summary(self) -> Cues:
        """Return the words that count what is saved, and name the latest games."""

    def export_save(self, save: int, game: str | None) -> Cues:
        """Write this save to a new file, or with `game` that game's latest, and say where. Raises `CompanionError`."""

    def has_save(self, game: str, *, unfinished: bool) -> bool:
        """Say whether this game has a save."""

    def can_undelete(self) -> bool:
        """Say whether anything that was deleted can still be brought back."""
