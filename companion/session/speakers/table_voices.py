"""The voices of one evening. They pass from the menu to each game, and reach the disk only if the table agrees."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from companion.core.hearing import Voiceprint
from companion.kit.voices import Identity, Voices
from companion.session.wording import Cues, Wording
from companion.storage.saves import StorageError
from companion.storage.voiceprints import VoiceprintsFile

_MOST_STAND_INS = 2


class TableVoices:
    """`Voices` by player, whatever the case of the name, with what the table has agreed to and been told."""

    def __init__(self, file: VoiceprintsFile | None = None) -> None:
        """Start from the voices that an earlier evening kept. With no file, none are read and none are written."""
        self._file = file or VoiceprintsFile(None)
        self._say = Wording("voices")
        self._agreed: set[str] = set()
        """The players who were there when the table agreed, this evening, to have its voices kept."""
        self._saved: set[str] | None = None
        """Those of them whose voices were known when the file was written, or None if it is out of date."""
        self._told: set[frozenset[str]] = set()
        self._news: Cues = ()
        try:
            self._voices = self._file.read()
        except StorageError as error:
            self._voices, self._news = Voices(), self._say("problem", problem=error)

    def knows(self, player: str) -> bool:
        return self._voices.knows(player.casefold())

    def identify(self, voice: Voiceprint, players: Sequence[str]) -> Identity:
        """Return which of the players at the table has this voice."""
        names = {player.casefold(): player for player in players}
        found = self._voices.identify(voice, names) if names else Identity()
        likeliest = tuple(names[name] for name in found.likeliest)
        return replace(found, player=found.player and names[found.player], likeliest=likeliest)

    def whose(self, voices: Sequence[Voiceprint], players: Sequence[str]) -> str | None:
        """Return the one player who surely said all of these, even if each is too short to tell by."""
        if not voices:
            return None
        each = [self.identify(voice, players) for voice in voices]
        named = {one.player for one in each} - {None} or {self.identify(_pooled(voices), players).player}
        player = named.pop() if len(named) == 1 else None
        return player if all(player in one.likeliest for one in each) else None

    def learn(self, player: str, voice: Voiceprint, players: Sequence[str]) -> None:
        """Take it that `player` said this. If that shows two of `players` to sound alike, the table is told once."""
        self._voices.learn(player.casefold(), voice)
        names = {name.casefold(): name for name in players}
        twin = self._voices.too_alike(player.casefold())
        if twin is not None and twin not in names:
            twin = self._voices.only(names).too_alike(player.casefold())
        if twin is not None and self._is_news(twin, player):
            self._news += self._say("alike", first=names[twin], second=player)

    def unlearn(self, player: str, voice: Voiceprint) -> None:
        self._voices.unlearn(player.casefold(), voice)
        self.note_mended()

    def start_afresh(self, player: str) -> None:
        """Drop all that was learnt of one player, since it was somebody else's voice."""
        self._voices.forget(player.casefold())
        self.note_mended()

    def note_mended(self) -> None:
        """Note that a mistake has been put right, which the file may hold too."""
        self._saved = None

    def note_stand_in(self, speaker: str, asked: str) -> None:
        """Note that a player who is not known yet seemed to answer in another's voice.

        Either the other spoke for them or the two sound alike, and only the table knows which. It is told once for each
        voice, and seldom in all, so that players who like to answer for each other are not nagged.
        """
        if sum(len(about) == 1 for about in self._told) < _MOST_STAND_INS and self._is_news(speaker):
            self._news += self._say("sounded-like", asked=asked, speaker=speaker)

    def keep(self, players: Sequence[str]) -> None:
        """Keep these players' voices for later evenings, each as soon as it is known. Raises `StorageError`."""
        agreed = self._agreed | {player.casefold() for player in players}
        self._save(agreed)
        self._agreed = agreed

    def catch_up(self) -> None:
        """Save again if a voice that is to be kept has become known, or has been mended."""
        if self._agreed and self._saved != set(filter(self._voices.knows, self._agreed)):
            try:
                self._save(self._agreed)
            except StorageError as error:
                self._agreed = set()
                self._news += self._say("problem", problem=error)

    def forget(self) -> None:
        """Forget every voice and the agreement, and delete the file. Raises `StorageError` if the file stays."""
        self._voices.forget()
        self._agreed, self._told, self._news = set(), set(), ()
        self._file.delete()

    def take_news(self) -> Cues:
        """Return what the table has yet to be told about its voices."""
        news, self._news = self._news, ()
        return news

    def _save(self, agreed: set[str]) -> None:
        self._file.write(self._voices, agreed)
        self._saved = set(filter(self._voices.knows, agreed))

    def _is_news(self, *players: str) -> bool:
        """Return whether the table has not been told about these players yet, and note that it now is."""
        about = frozenset(player.casefold() for player in players)
        is_news = about not in self._told
        self._told.add(about)
        return is_news


def compared(voice: Voiceprint, other: Voiceprint) -> bool | None:
    """Return whether two utterances are in one voice, or None if that cannot be told."""
    shorter, longer = sorted((voice, other), key=lambda one: one.seconds)
    voices = Voices()
    voices.learn("one", longer)
    found = voices.identify(shorter, ["one"])
    return True if found.player else False if found.stranger else None


def _pooled(voices: Sequence[Voiceprint]) -> Voiceprint:
    """Return the voiceprint of several utterances taken as one."""
    total = np.sum([np.multiply(voice.vector, voice.seconds) for voice in voices], axis=0)
    return Voiceprint(tuple((total / np.linalg.norm(total)).tolist()), sum(voice.seconds for voice in voices))
