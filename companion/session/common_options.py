"""The options that the session adds to every game's own: the common commands, and questions about the rules.

Their sentences are in `rulebooks/common`, and `commands` carries them out.
"""

from collections.abc import Iterator, Mapping

from companion.core.game import Help
from companion.core.moves import Move, Option, Phrasing, Standing
from companion.rulebook.common import REPLIES, common_book

URGENT = frozenset({"hush", "x-card"})
"""These are the likeliest commands to be said over the narration, and are harmless if misheard."""
MODEL_ONLY = frozenset({"noted", "faq"})
"""Only the trained model finds these. As a template, "okay, thanks" would come before a game's own "okay"."""

_COSTLY = frozenset(
    {"quit", "new-game", "private", "keep-earphone", "free-seat", "allow", "restore", "restore-theme", "restore-all"}
    | {"keep-voices", "play-again", "carry-on", "delete"}
)
_ONLY_ANSWER = frozenset(
    {"repeat", "slowly", "spell", "line-again", "recall", "options", "commands", "keys", "settings", "where", "rules"}
    | {"themes", "no-such-theme", "struck", "join", "thinking", "noted", "save", "hear-voices", "saved-games"}
)
"""These commands change nothing, in the game or outside it."""
_NEEDS_LIST = {
    **dict.fromkeys(("private", "keep-earphone", "free-seat", "recall", "that-was", "this-is"), "seat"),
    **dict.fromkeys(("rule-out", "veil", "allow", "restore-theme", "no-such-theme"), "theme"),
    # The menu has these as moves of its own.
    **dict.fromkeys(("saved-games", "carry-on", "export", "delete", "play-again"), "seat"),
}
"""These commands are left out where their list is empty, as it is at the menu."""


def command_options(lists: Mapping[str, tuple[str, ...]]) -> Iterator[Option]:
    """Yield an unlisted option for each common command that makes sense with these seats and themes."""
    for intent, phrasing in common_book().commands.items():
        if intent in REPLIES or (intent in _NEEDS_LIST and not lists[_NEEDS_LIST[intent]]):
            continue
        costly, acts = intent in _COSTLY, intent not in _ONLY_ANSWER
        yield Option(Move(intent), phrasing, Standing.ALWAYS, query=True, costly=costly, acts=acts)


def resume_option() -> Option:
    """Return the one option that is offered during a pause."""
    phrasing = common_book().commands["resume"]
    return Option(Move("resume"), phrasing, examples=(phrasing.label,), query=True)


def help_entries(own: Mapping[str, Help]) -> dict[str, Help]:
    """Return the common questions about the rules and a game's own, which replace common ones of the same id."""
    return {**common_book().help, **own}


def help_options(own: Mapping[str, Help]) -> tuple[Option, ...]:
    """Return an option for each question about the rules, given a game's own questions."""
    return tuple(
        Option(Move("faq", {"topic": id}), Phrasing(entry.asks[0], means=entry.asks), Standing.ALWAYS, query=True)
        for id, entry in help_entries(own).items()
    )
