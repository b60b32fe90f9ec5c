"""Everything that can be found wrong with a rulebook without playing it."""

from collections.abc import Iterator
from pathlib import Path

from companion.app.catalogue import open_game, rulebook_folder
from companion.kit.text.suggestions import advice
from companion.language.language import Language
from companion.language.templates.collisions import command_taken_by, sound_alikes
from companion.rulebook.about import read_about
from companion.rulebook.copies import unused_keys
from companion.rulebook.direction import directed
from companion.rulebook.files import read_text
from companion.rulebook.gamebook.book_file import MOST_BYTES
from companion.rulebook.hashes import doubtful_hashes
from companion.speech.sound.one_shots import ONE_SHOTS
from companion.speech.speaking.cast import read_cast
from companion.speech.speaking.staging import sound_files


def _folder_of(named: Path) -> Path:
    """Return the rulebook's folder, given that, a file in it, or a game's id."""
    if not named.exists() and rulebook_folder(str(named)).is_dir():
        return rulebook_folder(str(named))
    return named.parent if named.is_file() and named.suffix == ".yaml" else named


def notes_on(folder: Path) -> list[str]:
    """Return what its owner may want to know of a rulebook, which is no fault in it."""
    return [f"No longer used, and safe to delete: {key}" for key in unused_keys(_folder_of(folder).absolute())]


def faults_in(folder: Path) -> list[str]:
    """Raises `RulebookError` for what stops it loading."""
    folder = _folder_of(folder)
    game, language = open_game(read_about(folder).game, folder), Language()
    faults = list(game.faults())
    for together in game.phrasings():
        faults += sound_alikes(together)
        for phrasing in together:
            if command := command_taken_by(phrasing.label):
                faults.append(f"The option '{phrasing.label}' is also the command '{command}'.")
            try:
                language.check(phrasing, game.lists)
            except ValueError as error:
                faults.append(f"In the ways of saying '{phrasing.label}', {error}.")
    roles, sounds = read_cast(), {*ONE_SHOTS, *sound_files(folder)}
    for id, wordings in game.wordings():
        for part in (part for wording in wordings for part in directed(wording)):
            if part.voice and part.voice not in roles:
                fix = advice(part.voice, roles)
                faults.append(f"The line '{id}' has a voice, '{part.voice}', that is not in the cast; {fix}.")
            if part.sound and part.sound not in sounds:
                faults.append(f"The line '{id}' has a sound, '{part.sound}', that does not exist.")
    return list(dict.fromkeys([*faults, *_cut_short(folder)]))


def _cut_short(folder: Path) -> Iterator[str]:
    fix = "put it in quotes, or put two spaces before a comment"
    for path in sorted(path for path in folder.rglob("*.yaml") if path.is_file()):
        for line, words in doubtful_hashes(read_text(path, MOST_BYTES)):
            yield f"In {path.name}, line {line} stops at a '#', after '{words[-30:]}'; {fix}."
