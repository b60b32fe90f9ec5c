"""The commands that every game has. Each returns what to say."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.session.commands import course, dials, guidance, privacy, rereading, safety, x_card
from companion.session.conversation import Conversation
from companion.session.wording import Cues

COMMANDS: dict[str, Callable[[Conversation, Move], Cues]] = {
    **course.COMMANDS,
    **dials.COMMANDS,
    **guidance.COMMANDS,
    **privacy.COMMANDS,
    **rereading.COMMANDS,
    **safety.COMMANDS,
    **x_card.COMMANDS,
}

REPEATABLE = frozenset({"options", "commands", "keys", "where", "rules", "faq", "struck"})
""" "Repeat" after any other command goes back to the story."""
FOR_EVERYONE = frozenset({"x-card", "pause", "resume"})
"""Their answer is the table's, even when one seat gives the command."""
