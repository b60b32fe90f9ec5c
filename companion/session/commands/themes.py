"""Ruling themes out, veiling them, and allowing them again."""

from companion.core.moves import Move
from companion.kit.text.english import listed
from companion.language.naming import themes_in
from companion.session.conversation import Conversation
from companion.session.wording import Cues
from companion.storage.saves import StorageError


def content_note(conversation: Conversation, *, explained: bool = True) -> Cues:
    """Return the note that lists the game's themes and, with `explained`, says in full how to avoid them."""
    settings = conversation.settings.now
    themes = [theme for theme in conversation.play.game.about.themes if theme not in settings.ruled_out]
    if not themes:
        return ()
    return conversation.say("content-note", themes=listed(themes)) + conversation.say(
        "safety" if explained else "safety-again"
    )


def change_themes(conversation: Conversation, move: Move) -> Cues:
    """Rule out, veil or allow the themes. A new limit holds for the evening even if it cannot be saved."""
    named = themes_in(move)
    line = f"themes-{move.intent}" if len(named) > 1 else f"theme-{move.intent}"
    done = conversation.say(line, theme=listed(named))
    try:
        conversation.settings.set_themes(named, move.intent)
    except StorageError as error:
        if move.intent == "allow":
            raise
        return done + conversation.say("only-for-now", problem=error)
    return done


def set_theme(conversation: Conversation, move: Move) -> Cues:
    """Change the themes, and then say again whatever that interrupted, or else the open question."""
    interrupted = conversation.table.last.take_cut_off()
    return change_themes(conversation, move) + (conversation.table.last.cues if interrupted else conversation.prompt())


def themes(conversation: Conversation, move: Move) -> Cues:
    return (content_note(conversation) or conversation.say("no-themes")) + conversation.prompt()


def no_such_theme(conversation: Conversation, move: Move) -> Cues:
    return conversation.say("no-such-theme") + content_note(conversation)[:1] + conversation.prompt()


COMMANDS = {
    "rule-out": set_theme,
    "veil": set_theme,
    "allow": set_theme,
    "themes": themes,
    "no-such-theme": no_such_theme,
}
