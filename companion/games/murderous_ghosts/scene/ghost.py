"""Talking with the ghost: answering its question, guessing its name, and its reply to a greeting or a cry."""

from companion.core.moves import Move
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.material import GhostQuestion
from companion.games.murderous_ghosts.passages import entry_of
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.scene.lookup import Lookup
from companion.games.murderous_ghosts.scene.utterance import Utterance
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import split_words
from companion.rulebook.length_limits import sentences_of

CRIES = ("plea", "defiance", "comfort")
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
    elif is_at_a_crisis(turn):
        lines.insert(0, f"{haunting}.crisis.other")
    turn.state.ghost_asked = None
    turn.say(next(filter(turn.can_say, lines), f"{haunting}.reply.other"))
    prompt(turn)


def is_at_a_crisis(turn: Turn) -> bool:
    """Return whether the ghost is about to strike, or has hold of the explorer."""
    return turn.state.ghost_here and entry_of(turn.state.at) in rules.CRISES


def is_cried_out(turn: Turn, said: Utterance) -> bool:
    """Return whether words are a cry that the ghost has a reply for: a plea at any time, or anything at a crisis."""
    if not (turn.state.ghost_here and turn.can_say(f"{turn.state.haunting}.crisis.other")):
        return False
    if not is_at_a_crisis(turn):
        return said.tells == "plea" and turn.is_draw_due
    return said.tells in CRIES or ((said.form == "remark" or said.subject == "you") and not open_question(turn))


def answer_cry(turn: Turn, said: Utterance) -> None:
    """Say the ghost's reply to a plea, a curse or a kindness, or else to any words, and a new reply if there is one."""
    kinds = [said.tells, "other"] if said.tells in CRIES else ["other"]
    lines = [line for kind in kinds if turn.can_say(line := f"{turn.state.haunting}.crisis.{kind}")]
    if lines:
        turn.say(next(filter(turn.is_fresh, lines), lines[0]))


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
