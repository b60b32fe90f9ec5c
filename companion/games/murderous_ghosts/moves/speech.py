"""The free words that bear on the story itself. Any others are questions and deeds in the scene."""

from companion.core.moves import DEED, Move
from companion.games.murderous_ghosts.conditions import all_hold
from companion.games.murderous_ghosts.moves import explorer
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.scene import ghost, inquiry
from companion.games.murderous_ghosts.scene.utterance import Utterance
from companion.games.murderous_ghosts.story import deductions, gists
from companion.games.murderous_ghosts.turn import Turn

_CONFIDENCES = ("kin", "ailment")


def ask(turn: Turn, move: Move) -> None:
    """Take a remedy acted out, a deduction, a confidence or a cry, and hand anything else to the scene."""
    said, meant = Utterance.of(move), gists.meant_by(turn, move)
    is_asked = said.is_question and "asks" in move.slots
    is_stated = not is_asked and (said.tells is not None or DEED not in move.slots)
    is_near_one = meant.kind == "deduction" and (is_stated or (meant.is_like and said.form != "what"))
    is_a_guess = said.tells == "theory" or (is_near_one and DEED not in move.slots)
    if meant.kind == "remedy" and meant.is_like and turn.state.ghost_here and not is_asked:
        _act_out(turn, meant.id)
    elif is_a_guess and not turn.state.human_mc and (meant.kind == "deduction" or said.subject != "you"):
        deductions.judge(turn, meant)
    elif said.tells in _CONFIDENCES and is_stated and move.seat is None and not turn.state.human_mc:
        _confide(turn, said.tells, said.text)
    elif is_stated and ghost.is_cried_out(turn, said):
        explorer.keep(turn, "cried", "" if move.seat else said.text, quoted=True)
        ghost.answer_cry(turn, said)
        prompt(turn)
    else:
        inquiry.ask(turn, move)


def _act_out(turn: Turn, remedy: str) -> None:
    """Take the deed as the attempt at entry 41, or say why it cannot be that yet."""
    if remedy in turn.state.closed.get("remedies", ()):
        turn.say("inquiry.remedy.tried")
    elif not all_hold(turn, ["knows-enough"]) and not (turn.pick and turn.pick.among == "remedies"):
        turn.say("inquiry.remedy.too-soon")
        turn.say("status.too-soon")
    elif explorer.is_free_to_act(turn):
        explorer.try_remedy(turn, remedy)
        return
    else:
        turn.say("inquiry.remedy.no-opening")
    prompt(turn)


def _confide(turn: Turn, note: str, words: str) -> None:
    if explorer.keep(turn, note, words):
        turn.say("heard.confided", words=turn.state.words[note])
    turn.say("inquiry.overheard.haunted" if turn.state.ghost_here else "inquiry.overheard.alone")
    prompt(turn)
