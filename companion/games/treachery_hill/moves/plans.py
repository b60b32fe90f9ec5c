"""What the players do in their own words."""

from companion.core.moves import Move
from companion.games.treachery_hill import prompts
from companion.games.treachery_hill.turn import Turn


def rule_on(turn: Turn, move: Move) -> None:
    """Acknowledge a deed or a question in the story that no move covers, and ask the open question again."""
    state = turn.state
    if state.challenge and not state.challenge.rolling:
        turn.say("status.flourish")
    else:
        turn.say("nod.question" if move.slots.get("asks") else "nod.remark")
    prompts.ask(turn)
