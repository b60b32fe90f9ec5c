"""The commands that every game has. Each returns what to say."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from companion.core.cues import audible
from companion.core.game import HOW_TO_PLAY, RECAP, Refusal
from companion.core.moves import Move, Option, Standing
from companion.kit.english import capitalised, listed
from companion.language.understanding import understand
from companion.rulebook.common import common_book
from companion.session.wording import Cues
from companion.storage.settings import SPEEDS, VOLUMES, callable_name

if TYPE_CHECKING:
    from companion.session.session import Session

Command = Callable[["Session", Move], Cues]

_MOST_EXAMPLES = 8
_CHIEF_COMMANDS = ("repeat", "hush", "where", "rules", "undo", "pause", "slower", "faster", "louder", "quieter", "quit")


def repeat(session: "Session", move: Move) -> Cues:
    return audible(session.last_said, move.seat)


def hush(session: "Session", move: Move) -> Cues:
    return ()


def options(session: "Session", move: Move) -> Cues:
    """An option that stands for very many moves, such as naming a card, gives just one example."""
    asked = [option for option in session.focus.grammar.options if option.move.seat in (None, move.seat)]
    examples = [text for o in asked for text in (o.examples if len(o.examples) <= _MOST_EXAMPLES else o.examples[:1])]
    if not examples:
        return session.say("over")
    endless = any(len(option.examples) > _MOST_EXAMPLES for option in asked)
    offer = session.say("options-like" if endless else "options", options=listed(examples, "or"))
    return (session.prompt() if endless else ()) + offer + session.say("options-more")


def commands(session: "Session", move: Move) -> Cues:
    own = [option.phrasing.label for option in session.play.now.expectation.options if _is_plain_command(option)]
    labels = [*(common_book().commands[intent].label for intent in _CHIEF_COMMANDS), *dict.fromkeys(own)]
    return session.say("commands", commands=listed([label.replace("{number}", "a number") for label in labels], "or"))


def _is_plain_command(option: Option) -> bool:
    label = option.phrasing.label
    wordy = "{" not in label or label.endswith("to {number}")
    return option.standing == Standing.ALWAYS and wordy and not option.phrasing.key


def where(session: "Session", move: Move) -> Cues:
    return session.play.game.answer(session.play.now.state, RECAP) + session.prompt()


def rules(session: "Session", move: Move) -> Cues:
    return session.play.game.answer(session.play.now.state, HOW_TO_PLAY) + session.prompt()


def undo(session: "Session", move: Move) -> Cues:
    if not session.play.undo():
        raise Refusal(session.say("nothing-to-undo"))
    session.last_said = session.play.now.cues
    return session.say("undone") + session.prompt()


def pause(session: "Session", move: Move) -> Cues:
    session.play.save_timer()
    session.paused = True
    return session.say("paused")


def resume(session: "Session", move: Move) -> Cues:
    was_paused, session.paused = session.paused, False
    rest, session.cut_off = session.cut_off, ()
    return (session.say("resumed") if was_paused else ()) + (rest or session.prompt())


def _dial(setting: str, factor: float, bounds: tuple[float, float]) -> Command:
    def turn(session: "Session", move: Move) -> Cues:
        old = getattr(session.settings.now, setting)
        new = round(min(max(old * factor, bounds[0]), bounds[1]), 2)
        session.settings.change(**{setting: new})
        rest, session.cut_off = session.cut_off, ()
        return session.say("limit" if new == old else move.intent) + rest

    return turn


def _plain(on: bool) -> Command:
    def switch(session: "Session", move: Move) -> Cues:
        session.settings.change(plain_voice=on)
        return session.say(move.intent)

    return switch


def rename(session: "Session", move: Move) -> Cues:
    name = capitalised(str(move.slots["name"]))
    taken = understand(session.focus.grammar, name, loosely=False)
    try:
        callable_name(name)
    except ValueError:
        raise Refusal(session.say("bad-name")) from None
    if taken and taken.words and not taken.named:
        raise Refusal(session.say("bad-name"))
    session.settings.change(name=name)
    session.language = session.language.renamed(name)
    return session.say("renamed", name=name)


def _saying(line: str) -> Command:
    def say(session: "Session", move: Move) -> Cues:
        session.play.save_timer()
        return session.say(line)

    return say


COMMANDS: dict[str, Command] = {
    "repeat": repeat,
    "hush": hush,
    "options": options,
    "commands": commands,
    "where": where,
    "rules": rules,
    "undo": undo,
    "pause": pause,
    "resume": resume,
    "slower": _dial("speed", 1 / 1.15, SPEEDS),
    "faster": _dial("speed", 1.15, SPEEDS),
    "louder": _dial("volume", 1.4, VOLUMES),
    "quieter": _dial("volume", 1 / 1.4, VOLUMES),
    "ambience-up": _dial("ambience", 1.5, VOLUMES),
    "ambience-down": _dial("ambience", 1 / 1.5, VOLUMES),
    "effects-up": _dial("effects", 1.5, VOLUMES),
    "effects-down": _dial("effects", 1 / 1.5, VOLUMES),
    "plain-voice": _plain(True),
    "full-sound": _plain(False),
    "rename": rename,
    "thinking": _saying("thinking"),
    "new-game": _saying("new-game"),
    "save": _saying("saved"),
    "quit": _saying("goodbye"),
}

REPEATABLE = frozenset({"options", "commands", "where", "rules"})
""" "Repeat" after any other command goes back to the story."""
