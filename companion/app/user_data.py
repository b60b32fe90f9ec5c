"""The user's saved games, settings and language models, and the sessions that are opened from them."""

import secrets
import sys
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import cached_property
from typing import Any

from companion import places
from companion.app.catalogue import game_ids, is_own, open_game, rulebook_folder
from companion.app.game_errors import GuardedGame, check_lists
from companion.app.library.library import Library
from companion.app.plugins import cli_of
from companion.core.errors import CompanionError, UsageError
from companion.core.game import Cards, Game, Manner, Setup
from companion.gamekit.people import fault_in
from companion.language.language import Language
from companion.language.model.embedding import Embedder
from companion.language.model.network import Network
from companion.rulebook.themes import themes_of
from companion.session.play import Play
from companion.session.session import Session
from companion.session.speakers.table_voices import TableVoices
from companion.session.wording import Wording
from companion.speech.models.store import installed
from companion.storage.recovery import recover
from companion.storage.saves import DamagedError, Save, Saves
from companion.storage.settings import SettingsFile
from companion.storage.voiceprints import VoiceprintsFile


def _guarded(game: Game[Any]) -> Game[Any]:
    """Return the game with its exceptions caught, after checking a rulebook that the user may have edited."""
    if is_own(game.id):
        check_lists(game, rulebook_folder(game.id))
    return GuardedGame(game)


def _sound_out(words: str) -> str:
    """Return the phonemes of some words. espeak is loaded only now, since most typed games never need it."""
    try:
        from companion.speech.speaking.espeak import sound_out

        return sound_out(words)
    except ImportError as error:
        raise CompanionError(f"I cannot sound out a name here ({error}); install the companion again.") from None


class UserData:
    def __init__(self, *, keeping: bool = True, spoken: bool = False, private: bool = True) -> None:
        """Without `keeping`, nothing of the user's is read or written.

        `spoken` means that play is by voice, and `private` that there is a way to tell one seat a secret.
        """
        self.settings = SettingsFile.at_home() if keeping else SettingsFile(None)
        self.recovery_notice: str | None = None
        """If the saved games were damaged, this says what was rescued. The table hears it before anything else."""
        path = places.home() / "games.sqlite"
        try:
            self.saves = Saves(path if keeping else None)
        except DamagedError:
            recovered = recover(path)
            self.recovery_notice = Wording("room")("recovered", games=recovered.games, file=recovered.kept.name)[0].text
            print(self.recovery_notice, file=sys.stderr)
            self.saves = Saves(path)
        self.library = Library(self.saves, self.settings)
        self.library.tidy()
        self._keeping = keeping
        self.spoken = spoken
        self.private = private

    @cached_property
    def language(self) -> Language:
        """The trained interpreter, or templates alone if its model is not installed."""
        model = installed().get("minilm")
        return Language(embedder=Embedder(model.folder), network=Network(model.folder)) if model else Language()

    @cached_property
    def voices(self) -> TableVoices:
        """The players' voices, which every session of this run shares."""
        return TableVoices(VoiceprintsFile.at_home() if self._keeping else None)

    def new_game(
        self,
        game: Game[Any],
        mode: str | None = None,
        players: Sequence[str] | None = None,
        cards: Cards = "virtual",
        seed: int | None = None,
        manner: Manner | None = None,
        without: Sequence[str] = (),
        **choices: Any,
    ) -> Session:
        """Start a game, or raise `UsageError` for a wrong mode or wrong players.

        `without` names themes to rule out. A keyword that is a field of `Setup` sets that field, and any other is one
        of the game's own choices.
        """
        about, settings = game.about, self.settings.now
        mode = mode or next(iter(about.modes))
        if mode not in about.modes:
            raise UsageError(f"{about.title} has no mode '{mode}'; choose from {', '.join(about.modes)}.")
        seats = about.modes[mode].seats if players is None else tuple(players)
        if fault := fault_in(seats, about.modes[mode]):
            raise UsageError(fault)
        overrides = {field.name: choices.pop(field.name) for field in fields(Setup) if field.name in choices}
        setup = Setup(
            mode,
            seats,
            cards,
            secrets.randbelow(10**9) if seed is None else seed,
            teach=not any(save.game == game.id and save.ended not in (None, "stopped") for save in self.saves.games()),
            met=self.saves.met(game.id),
            ruled_out=(*settings.ruled_out, *themes_of(about, without)),
            struck=tuple(dict.fromkeys(line for line, _ in self.saves.struck(game.id))),
            private=self.private,
            choices={**cli_of(game.id).default_choices(settings), **choices},
        )
        setup = replace(setup, teach=setup.teach and not settings.brief, **overrides)
        if unknown := set(setup.virtual_for) - set(seats):
            raise UsageError(f"{min(unknown)} is not playing; choose from {', '.join(seats)}.")
        game = _guarded(game) if is_own(game.id) else game
        return self.session(Play.begin(game, setup, self.saves, manner), seats, manner)

    def find_save(self, name: str | None, *, unfinished: bool = True) -> Save:
        """Return the save with this name, or the latest of the game with this id, or with no name the latest of all."""
        saves = self.saves.games()
        fitting = [save for save in saves if name in (save.name, str(save.id))]
        fitting += [save for save in saves if name in (None, save.game) and not (unfinished and save.ended)]
        if fitting:
            return fitting[0]
        if name and saves:
            raise CompanionError(f"No saved game fits '{name}'; 'companion saves' lists them.")
        which = "unfinished" if unfinished else "saved"
        raise CompanionError(f"There is no {which} game; start one with 'companion play'.")

    def resumed(self, save: Save, manner: Manner | None = None) -> Session:
        """Return a session that carries a saved game on."""
        if save.game not in game_ids() and not is_own(save.game):
            raise CompanionError(Wording("room")("book-gone", id=save.game, folder=places.home() / "rulebooks")[0].text)
        play = Play(_guarded(open_game(save.game)), self.saves, save.id)
        return self.session(play, save.seats, manner or save.manner)

    def session(self, play: Play[Any], seats: tuple[str, ...], manner: Manner | None) -> Session:
        """Return a session for a game in play. With no manner given, play by voice takes one from the settings."""
        if manner is None and self.spoken:
            manner = self.settings.now.manner or ("table" if len(seats) > 1 else "open")
        language = self.language.renamed(self.settings.now.name)
        games = tuple(dict.fromkeys((*game_ids(), *(save.game for save in self.saves.games()))))
        session = Session(play, language, self.settings, manner or "open", seats, self.voices, games)
        session.sound_out = _sound_out
        session.library = self.library
        session.newcomers = not any(save.ended for save in self.saves.games())
        return session
