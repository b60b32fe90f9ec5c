"""What an accepted move shows about the voice that made it.

Anybody may speak for anybody, so a name in a move shows nothing. Only these do:

- The game asked who made the last move, and this one says.
- The voice was recognised.
- The question was put to one player, or only one is playing, and the voice may be theirs.
- At the menu, a voice that has given no name yet gives just one.
- A voice that is no known player's makes two moves, and only one player is left whose it can be.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from companion.core.game import Refusal
from companion.core.hearing import Voiceprint
from companion.core.moves import Expectation, Move, Option, Standing
from companion.language.reading import Reading
from companion.session.position import Position
from companion.session.speakers.table_voices import TableVoices, compared


@dataclass
class Utterance:
    """The voice of one utterance, and whose it is taken to be."""

    voice: Voiceprint | None = None
    player: str | None = None
    stranger: bool = False
    stated: bool = False
    """Somebody has said whose voice it is, so nothing is inferred from it, and undo does not unlearn it."""
    amid_talk: bool = False
    asked: tuple[str, ...] = ()
    """The players to whom the open question was put."""


@dataclass
class Made:
    """A move that stands, and what was learnt from it."""

    step: int
    utterance: Utterance
    taught: list[tuple[str, Voiceprint]] = field(default_factory=list)
    hunch: str | None = None
    """The player whose voice it will be taken for, if the same voice gives the same hint again."""
    gave_names: bool = False


def asks_who(options: Iterable[Option]) -> bool:
    """Return whether the game is asking who made the last move, given what can be said."""
    return any(option.claims for option in options)


def names_at_the_menu(expectation: Expectation) -> tuple[str, ...]:
    """Return the names that the menu has been given. It has no seats, since nobody has sat down yet."""
    return expectation.lists.get("player", ())


@dataclass(frozen=True)
class Evidence:
    """One move that has just been made aloud, between two positions."""

    voices: TableVoices
    seats: tuple[str, ...]
    earlier: Sequence[Made]
    """The moves before it that still stand."""
    made: Made
    asked_about: Utterance
    """The utterance that "who?" was asked about, if this move answers that."""
    reading: Reading
    before: Position[Any]
    after: Position[Any]

    @property
    def players(self) -> tuple[str, ...]:
        return self.seats or names_at_the_menu(self.after.expectation)

    def learn(self) -> None:
        """Learn whatever the move shows, and note it in `made`, so that undo can take it back."""
        for player, utterance in self._shown():
            if utterance.voice and not utterance.stated:
                self.voices.learn(player, utterance.voice, self.players)
                self.made.taught.append((player, utterance.voice))

    def _shown(self) -> Iterator[tuple[str, Utterance]]:
        """Yield each utterance whose speaker has become clear. Each is learnt before the next is judged."""
        utterance = self.made.utterance
        if not self.seats:
            yield from self._by_giving_a_name()
        elif self.reading.option.claims:
            yield from self._by_saying_who()
        elif utterance.voice is None or utterance.stated:
            return
        elif utterance.player:
            asked = self.before.expectation.asked
            if len(asked) == 1 and not self.voices.knows(asked[0]) and self._answerer():
                self.voices.note_stand_in(utterance.player, asked[0])
            elif not utterance.amid_talk:
                yield utterance.player, utterance
        elif (answerer := self._answerer()) and self._may_be(answerer, utterance):
            yield answerer, utterance
        else:
            yield from self._by_elimination(utterance.voice, answerer)

    def _by_saying_who(self) -> Iterator[tuple[str, Utterance]]:
        """Yield the move that was asked about, and then the reply, which a neighbour may have given."""
        move = self.reading.move
        player = move.slots.get(str(self.reading.option.claims), move.player)
        if not (isinstance(player, str) and player in self.seats):
            return
        reply, asked_about = self.made.utterance, self.asked_about
        if asked_about.player is None and self._may_be(player, asked_about):
            yield player, asked_about
        if self._may_be(player, reply):
            yield player, reply

    def _by_giving_a_name(self) -> Iterator[tuple[str, Utterance]]:
        new = [name for name in self.players if name not in names_at_the_menu(self.before.expectation)]
        utterance, self.made.gave_names = self.made.utterance, bool(new)
        if len(new) != 1 or utterance.voice is None or not self._may_be(new[0], utterance):
            return
        others = [one.utterance.voice for one in self.earlier if one.gave_names and len(self.players) > 1]
        if all(other and compared(utterance.voice, other) is False for other in others):
            yield new[0], utterance

    def _by_elimination(self, voice: Voiceprint, answerer: str | None) -> Iterator[tuple[str, Utterance]]:
        """Yield this move and an earlier one, if both are in a voice that is no known player's.

        It is then the last unknown player's. With nobody unknown, it belongs to the player who was asked, whose voice
        must have been learnt wrongly or through another microphone. One move is not enough, as a visitor may make one.
        """
        unknown = [seat for seat in self.seats if not self.voices.knows(seat)]
        if len(unknown) > 1 or any(map(self.voices.knows, self.voices.identify(voice, self.seats).likeliest)):
            return
        player = self.made.hunch = unknown[0] if unknown else answerer
        for one in reversed(self.earlier):
            if player and one.hunch == player and one.utterance.voice and compared(voice, one.utterance.voice):
                yield player, one.utterance
                yield player, self.made.utterance
                return

    def _answerer(self) -> str | None:
        """Return the one player who was expected to make this move, if it can have been theirs."""
        if len(self.seats) == 1:
            return self.seats[0]
        asked, option, move = self.before.expectation.asked, self.reading.option, self.reading.move
        names_somebody = any(value in self.seats for slot, value in move.slots.items() if slot not in option.move.slots)
        if len(asked) != 1 or option.standing != Standing.ASKED or option.for_all or names_somebody:
            return None
        unclaimed = asks_who(self.after.expectation.options)
        return asked[0] if not unclaimed and self._is_legal(replace(move, player=asked[0])) else None

    def _is_legal(self, move: Move) -> bool:
        try:
            self.before.after(move)
        except Refusal:
            return False
        return True

    def _may_be(self, player: str, utterance: Utterance) -> bool:
        return utterance.voice is not None and player in self.voices.identify(utterance.voice, self.players).likeliest
