"""Ruling themes out."""

from companion.core.moves import Move
from companion.kit.text.english import listed
from companion.language.naming import themes_in
from companion.session.conversation import Conversation
from companion.session.wording import Cues
from companion.storage.saves import StorageError


def content_note(talk: Conversation, *, explained: bool = True) -> Cues:
    settings = talk.settings.now
    themes = [theme for theme in talk.play.game.about.themes if theme not in settings.ruled_out]
    if not themes:
        return ()
    return talk.say("content-note", themes=listed(themes)) + talk.say("safety" if explained else "safety-again")


def change_themes(talk: Conversation, move: Move) -> Cues:
    named = themes_in(move)
    done = talk.say(f"theme{'s' * (len(named) > 1)}-{move.intent}", theme=listed(named))
    try:
        talk.settings.set_themes(named, move.intent)
    except StorageError as error:
        if move.intent == "allow":
            raise
        return done + talk.say("only-for-now", problem=error)
    return done


def set_theme(talk: Conversation, move: Move) -> Cues:
    interrupted = talk.table.last.rest()
    return change_themes(talk, move) + (talk.table.last.cues if interrupted else talk.prompt())


def themes(talk: Conversation, move: Move) -> Cues:
    return (content_note(talk) or talk.say("no-themes")) + talk.prompt()


def no_such_theme(talk: Conversation, move: Move) -> Cues:
    return talk.say("no-such-theme") + content_note(talk)[:1] + talk.prompt()


COMMANDS = {
    "rule-out": set_theme,
    "veil": set_theme,
    "allow": set_theme,
    "themes": themes,
    "no-such-theme": no_such_theme,
}
