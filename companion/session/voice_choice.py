"""What the session needs to know about the companion's own voices, to let the table choose among them."""

from typing import Protocol


class VoiceChoice(Protocol):
    def voices(self) -> list[str]:
        """Return the voices on offer, in the order of their numbers. A cue may name one in place of a role."""

    def role_here(self, role: str) -> str:
        """Return the role that speaks this role's lines in the present game."""

    def voice_of(self, role: str) -> str:
        """Return the voice that a role has now."""

    def ask_for_rich(self) -> bool:
        """Change to the rich voices. Return False if they have yet to be downloaded, and raise if they are broken."""

    def ask_for_quick(self) -> None:
        """Change to the quick voices."""
