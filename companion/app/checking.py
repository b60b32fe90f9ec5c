"""Everything that can be found wrong with a rulebook without playing it."""

from pathlib import Path

from companion import places
from companion.app.catalogue import open_game
from companion.language.collisions import sound_alikes
from companion.language.language import Language
from companion.rulebook.about import read_about
from companion.rulebook.direction import directed
from companion.speech.sound.one_shots import ONE_SHOTS
from companion.speech.speaking.cast import read_cast
from companion.speech.speaking.staging import sound_files


def faults_in(folder: Path) -> list[str]:
    """Raises `RulebookError` for what stops it loading."""
    if not folder.exists() and (places.shipped("rulebooks") / folder).is_dir():
        folder = places.shipped("rulebooks") / folder
    game, language = open_game(read_about(folder).game, folder), Language()
    faults = list(game.faults())
    for together in game.phrasings():
        faults += sound_alikes(together)
        for phrasing in together:
            try:
                language.check(phrasing, tuple((name, (name,)) for name in game.lists))
            except ValueError as error:
                faults.append(f"In the ways of saying '{phrasing.label}', {error}.")
    roles, sounds = read_cast(), {*ONE_SHOTS, *sound_files(folder)}
    for id, wordings in game.wordings():
        for part in (part for wording in wordings for part in directed(wording)):
            if part.voice and part.voice not in roles:
                faults.append(f"The line '{id}' has a voice, '{part.voice}', that is not in the cast.")
            if part.sound and part.sound not in sounds:
                faults.append(f"The line '{id}' has a sound, '{part.sound}', that does not exist.")
    return list(dict.fromkeys(faults))
