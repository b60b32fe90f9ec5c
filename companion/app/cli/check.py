"""`companion check`: finds everything that can be found wrong with a rulebook without playing it."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from companion.app.catalogue import folder_of, open_game
from companion.core.errors import CompanionError
from companion.core.game import Game
from companion.kit.text.suggestions import advice
from companion.language.language import Language
from companion.language.templates.collisions import command_taken_by, sound_alikes
from companion.rulebook.about import read_about
from companion.rulebook.copies import unused_keys
from companion.rulebook.direction import directed
from companion.rulebook.files import read_text
from companion.rulebook.gamebook.book_file import MOST_BYTES
from companion.rulebook.pronunciations import read_pronunciations, unused_pronunciations
from companion.rulebook.yaml_comments import doubtful_hashes
from companion.speech.sound.one_shots import ONE_SHOTS
from companion.speech.speaking.renderer import sound_files
from companion.speech.speaking.roles import read_cast


def run(args: Namespace) -> None:
    faults = faults_in(Path(args.folder))
    print(*notes_on(Path(args.folder)), *faults or ["No faults found."], sep="\n")
    if faults:
        count = "1 fault" if len(faults) == 1 else f"{len(faults)} faults"
        raise CompanionError(f"{args.folder} has {count}, listed above.")


def faults_in(folder: Path) -> list[str]:
    """Return a sentence for each fault in a rulebook. One that stops it loading raises `RulebookError` instead."""
    folder = folder_of(folder)
    read_pronunciations(folder)
    game = open_game(read_about(folder).game, folder)
    faults = [*game.faults(), *_option_faults(game), *_direction_faults(game, folder), *_cut_short(folder)]
    return list(dict.fromkeys(faults))


def notes_on(folder: Path) -> list[str]:
    """Return a note for each key that is no longer used, and each idle pronunciation. These are not faults."""
    folder = folder_of(folder).absolute()
    keys = [f"No longer used, and safe to delete: {key}" for key in unused_keys(folder)]
    return keys + [f"Has a pronunciation, but is not in the book: {words}" for words in unused_pronunciations(folder)]


def _option_faults(game: Game[Any]) -> Iterator[str]:
    """Yield a fault for each option that sounds like another, is also a command, or has a broken template."""
    language = Language()
    for together in game.phrasings():
        yield from sound_alikes(together)
        for phrasing in together:
            if command := command_taken_by(phrasing.label):
                yield f"The option '{phrasing.label}' is also the command '{command}'."
            try:
                language.check(phrasing, game.lists)
            except ValueError as error:
                yield f"In the ways of saying '{phrasing.label}', {error}."


def _direction_faults(game: Game[Any], folder: Path) -> Iterator[str]:
    """Yield a fault for each voice or sound that a line asks for and that does not exist."""
    roles, sounds = read_cast(), {*ONE_SHOTS, *sound_files(folder)}
    for id, wordings in game.wordings():
        for part in (part for wording in wordings for part in directed(wording)):
            if part.voice and part.voice not in roles:
                fix = advice(part.voice, roles)
                yield f"The line '{id}' has a voice, '{part.voice}', that is not in the cast; {fix}."
            if part.sound and part.sound not in sounds:
                yield f"The line '{id}' has a sound, '{part.sound}', that does not exist."


def _cut_short(folder: Path) -> Iterator[str]:
    """Yield a fault for each `#` that YAML takes for a comment, where the writer probably did not mean one."""
    fix = "put it in quotes, or put two spaces before a comment"
    for path in sorted(path for path in folder.rglob("*.yaml") if path.is_file()):
        for line, words in doubtful_hashes(read_text(path, MOST_BYTES)):
            yield f"In {path.name}, line {line} stops at a '#', after '{words[-30:]}'; {fix}."
