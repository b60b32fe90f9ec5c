"""The explorer's own guesses at what happened here."""

from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.story.gists import Meant
from companion.games.murderous_ghosts.story.memories import tell_most_particular
from companion.games.murderous_ghosts.turn import Turn


def judge(turn: Turn, guess: Meant) -> None:
    """Have the ghost or the room confirm a right guess, which then counts as a clue, and not a wrong one."""
    if guess.kind != "deduction":
        # The haunting has nothing on that subject, so it may be true or not.
        turn.say("inquiry.guess.open")
    elif guess.is_like:
        _confirm(turn, int(guess.id))
    elif not (turn.state.ghost_here and tell_most_particular(turn, "unconfirmed", {})):
        turn.say("inquiry.guess.wrong")
    prompt(turn)


def _confirm(turn: Turn, number: int) -> None:
    state = turn.state
    clue, counted = turn.haunting.deductions[number - 1].clue, rules.clues_counted(state)
    line = f"{state.haunting}.deduction.{number}"
    if state.ghost_here and turn.can_say(line) and turn.is_fresh(line):
        turn.say(line)
    elif not tell_most_particular(turn, "confirmed", {}):
        turn.say("inquiry.guess.right")
    if clue <= state.clues or clue in state.deduced:
        turn.say("rule.deduced.known")
        return
    state.deduced.append(clue)
    if rules.clues_counted(state) > counted:
        turn.say("rule.deduced.counts")
        turn.tell(f"rule.clue.{counted + 1}")
    else:
        turn.say("rule.deduced.enough" if counted >= rules.ENOUGH_CLUES else "rule.deduced.study")
