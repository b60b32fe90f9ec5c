"""Naming the speaker of each utterance in one conversation, and keeping track of which voice made which move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from companion.core.hearing import Voiceprint
from companion.core.moves import Move
from companion.kit.voices import Identity
from companion.language.reading import Reading
from companion.session.messages import Said
from companion.session.position import Position
from companion.session.speakers.evidence import Evidence, Made, Utterance
from companion.session.speakers.table_voices import TableVoices, compared

_MOST_REMEMBERED = 60


@dataclass
class Attempt:
    """A move or a question that was put to the game aloud, whatever came of it."""

    reading: Reading
    heard: str
    utterance: Utterance
    step: int
    """The step of the game at which it was said."""
    made: Move | None = None
    """The move as it was made, if it was."""


class SpeakerTracker:
    """Who said what in one conversation."""

    def __init__(self, voices: TableVoices) -> None:
        self.voices = voices
        self.now = Utterance()
        """The utterance that is being answered."""
        self.source = Utterance()
        """The utterance that asked for what is being done. A "yes" to it, which may be anybody's, is not."""
        self.attempt: Attempt | None = None
        """What "no, that was Priya" would be about."""
        self.unheeded: tuple[Said, Utterance] | None = None
        """What has since been ignored in a voice that was taken for nobody's."""
        self._made: list[Made] = []
        self._mover = Utterance()
        """The last utterance that tried a move, which is what the game means if it asks "who?"."""

    def named(self, said: Said, seats: Sequence[str], asked: tuple[str, ...]) -> Said:
        """Return `said` with its speaker, unless it came from a seat. A player that it already has is believed."""
        hearing = said.hearing
        voice = hearing.voice if hearing else None
        found = self.voices.identify(voice, seats) if voice and not said.player else Identity(said.player)
        stranger, amid_talk = said.stranger or found.stranger, bool(hearing and hearing.amid_talk)
        self.now = Utterance(voice, found.player, stranger, said.player is not None, amid_talk, asked)
        if said.seat:
            return replace(said, player=None)
        return replace(said, player=found.player, stranger=stranger, may_be=found.likeliest)

    def note_attempt(self, reading: Reading, heard: str, step: int) -> None:
        """Note that the source has put something to the game."""
        self.attempt, self.unheeded = Attempt(reading, heard, self.source, step), None
        if not (reading.option.query or reading.option.claims):
            self._mover = self.source

    def note_move(
        self, reading: Reading, heard: str, before: Position[Any], after: Position[Any], seats: tuple[str, ...]
    ) -> None:
        """Learn from a move that has been made from the position `before`, in place of any that had followed that."""
        self._unlearn_after(before.number)
        made = Made(after.number, Utterance())
        if reading.move.seat is None:
            self.attempt = Attempt(reading, heard, self.source, before.number, reading.move)
            made.utterance = self.source
            Evidence(self.voices, seats, self._made, made, self._mover, reading, before, after).learn()
        else:
            self._mover = Utterance()
        if not reading.option.passing:
            self._made = [*self._made[-_MOST_REMEMBERED:], made]

    def note_undo(self, step: int) -> None:
        """Unlearn what was learnt from the moves after this step."""
        self._unlearn_after(step)
        self.attempt, self.unheeded, self._mover = None, None, Utterance()

    def attribute(self, utterance: Utterance, player: str, seats: Sequence[str]) -> None:
        """Take somebody's word that an utterance was this player's, whoever it was learnt as before."""
        taken_for = utterance.player
        utterance.player, utterance.stranger, utterance.stated = player, False, True
        if voice := utterance.voice:
            # A new player who passed for another, out of turn, has probably been answering that other's questions.
            if taken_for not in (None, player) and not self.voices.knows(player) and utterance.asked != (player,):
                self._unlearn_alike(str(taken_for), voice)
            for made in self._made:
                made.hunch = None if made.utterance is utterance else made.hunch
                made.taught = [lesson for lesson in made.taught if lesson[1] != voice]
            self.voices.learn(player, voice, seats)
            self.voices.note_mended()

    def forget(self) -> None:
        """Drop every voiceprint that this conversation holds."""
        self._made, self.unheeded = [], None
        self.now, self.source, self._mover = Utterance(), Utterance(), Utterance()
        if self.attempt:
            self.attempt.utterance = Utterance()

    def _unlearn_alike(self, player: str, voice: Voiceprint) -> None:
        """Take back what was only inferred to be this player's, and is in this voice."""
        for made in self._made:
            for lesson in [one for one in made.taught if one[0] == player and compared(voice, one[1])]:
                made.taught.remove(lesson)
                self.voices.unlearn(*lesson)

    def _unlearn_after(self, step: int) -> None:
        while self._made and self._made[-1].step > step:
            for player, voice in self._made.pop().taught:
                self.voices.unlearn(player, voice)
