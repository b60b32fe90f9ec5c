"""Guesses at who the ghost is, by a name that the explorer has come across."""

from companion.games.murderous_ghosts.facts import text_of
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.utterance import Utterance
from companion.kit.text.words import split_words
from companion.rulebook.length_limits import sentences_of

_NO_NAMES = {"i", "miss", "missus", "nurse"}


def confirm(narration: Narration, guess: Utterance) -> bool:
    """Confirm a guess that has one of the ghost's names in it, and return whether it had."""
    state = narration.state
    line = f"{state.haunting}.about.name"
    if line not in narration.book.lines or line in state.setup.struck or f"{state.haunting}.appears" not in state.told:
        return False
    sentences = sentences_of(text_of(narration.book, line))
    names = {word.text for said in sentences for word in split_words(said)[1:] if said[word.start].isupper()}
    if (names - _NO_NAMES).isdisjoint(guess.words):
        return False
    narration.tell("status.same-one")
    if state.ghost_here:
        narration.say(line)
    return bool(narration.cues)
