"""The commands that every game has. Each takes the conversation and the move, and returns what to say.

Their sentences are in `rulebooks/common/commands.yaml`, and `common_options` makes options of those.
"""

from companion.session.commands import (
    cast,
    guidance,
    names,
    pausing,
    recall,
    rereading,
    saved_games,
    seats,
    settings,
    themes,
    undo,
    voices,
    x_card,
)
from companion.session.conversation import Handler

COMMANDS: dict[str, Handler] = {
    **cast.COMMANDS,
    **guidance.COMMANDS,
    **names.COMMANDS,
    **pausing.COMMANDS,
    **recall.COMMANDS,
    **rereading.COMMANDS,
    **saved_games.COMMANDS,
    **seats.COMMANDS,
    **settings.COMMANDS,
    **themes.COMMANDS,
    **undo.COMMANDS,
    **voices.COMMANDS,
    **x_card.COMMANDS,
}

REPEATABLE = frozenset(
    {"options", "commands", "keys", "where", "rules", "faq", "struck", "hear-voices", "saved-games", "export"}
)
"""Their answers are what "repeat" then says again. After any other command it goes back to the story."""
FOR_EVERYONE = frozenset({"x-card", "pause", "resume", "forget-voices"})
"""Their answers go to the whole table, even when one seat gives the command."""
KEEP_A_QUESTION_OPEN = frozenset({"repeat", "slowly", "hush", "options", "faq", "recall", "thinking", "noted"})
"""A question of the companion's own can still be answered after these. Anything else drops it."""
