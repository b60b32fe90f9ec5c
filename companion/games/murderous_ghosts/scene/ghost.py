"""Talking with the ghost: answering its question, guessing its name, and its reaction to a greeting."""

from companion.core.moves import Move
from companion.games.murderous_ghosts.material import GhostQuestion
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.games.murderous_ghosts.scene.utterance import Utterance
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import split_words
from companion.rulebook.length_limits import sentences_of

_WITH_THEIR_OWN_REPLY = ("mistaken", "apology", "pity", "calm", "praise")
_CAPITALISED_BUT_NO_NAME = {"i", "miss", "missus", "nurse"}


def is_waiting(turn: Turn) -> bool:
    """Return whether the ghost has said something that the explorer can still answer."""
    return turn.state.ghost_here and bool(turn.state.ghost_asked)


def open_question(turn: Turn) -> GhostQuestion | None:
    """Return the question that the ghost has just asked, if the haunting has a reply written for it."""
    return next((one for one in turn.haunting.questions if one.after in (turn.state.ghost_asked or "")), None)


def is_answered_by(turn: Turn, said: Utterance) -> bool:
    """Return whether a remark answers the ghost. A denial or an apology has a better reply than the general one."""
    has_no_better = bool(open_question(turn)) or said.aspect not in _WITH_THEIR_OWN_REPLY
    return is_waiting(turn) and said.form == "remark" and has_no_better


def reply(turn: Turn, move: Move) -> None:
    """Say how the ghost takes the explorer's answer to its question."""
    haunting, lines = turn.state.haunting, [f"{turn.state.haunting}.about.answered"]
    if question := open_question(turn):
        lines.insert(0, f"{haunting}.answered.{turn.haunting.questions.index(question) + 1}")
    turn.state.ghost_asked = None
    turn.say(next(filter(turn.can_say, lines), f"{haunting}.reply.other"))
    prompt(turn)


def react(turn: Turn, words: str, aspect: str | None) -> None:
    """Tell the ghost's reaction to words that the book has asked the explorer to say to it."""
    for line in Lookup(turn, Utterance(words, "remark", aspect, "you"), None).reaction():
        turn.tell(line)


def confirm_name(turn: Turn, guess: Utterance) -> bool:
    """Confirm a guess that has one of the ghost's names in it, and return whether anything was said."""
    state, line = turn.state, f"{turn.state.haunting}.about.name"
    if not turn.can_say(line) or f"{state.haunting}.appears" not in state.told:
        return False
    sentences = sentences_of(turn.book.text_of(line))
    names = {word.text for said in sentences for word in split_words(said)[1:] if said[word.start].isupper()}
    if (names - _CAPITALISED_BUT_NO_NAME).isdisjoint(guess.words):
        return False
    turn.tell("status.same-one")
    if state.ghost_here:
        turn.say(line)
    return bool(turn.cues)
