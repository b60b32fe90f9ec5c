"""Settings, by voice."""

from collections.abc import Callable

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.english import capitalised
from companion.language.templates.matching import match
from companion.session.conversation import Conversation
from companion.session.wording import Cues
from companion.storage.settings import SPEEDS, VOLUMES, WORDS_A_MINUTE, callable_name, speed_for, words_a_minute

Command = Callable[[Conversation, Move], Cues]


def _dial(setting: str, factor: float, bounds: tuple[float, float]) -> Command:
    def turn(talk: Conversation, move: Move) -> Cues:
        moved = talk.settings.step(setting, lambda old: round(min(max(old * factor, bounds[0]), bounds[1]), 2))
        return talk.say(move.intent if moved else "limit") + talk.table.last.rest()

    return turn


def _switch(**setting: object) -> Command:
    def switch(talk: Conversation, move: Move) -> Cues:
        talk.settings.change(**setting)
        return talk.say(move.intent) + talk.table.last.rest()

    return switch


def rate(talk: Conversation, move: Move) -> Cues:
    wanted, (least, most) = int(move.slots["number"]), WORDS_A_MINUTE
    if not least <= wanted <= most:
        raise Refusal(talk.say("bad-rate", least=least, most=most))
    talk.settings.change(speed=speed_for(wanted))
    return talk.say("rate", rate=wanted) + talk.table.last.rest()


def rename(talk: Conversation, move: Move) -> Cues:
    name = capitalised(str(move.slots["name"]))
    taken = match(talk.focus.grammar, name)
    try:
        callable_name(name)
    except ValueError:
        raise Refusal(talk.say("bad-name")) from None
    if taken and taken.words and not taken.named:
        raise Refusal(talk.say("bad-name"))
    talk.settings.change(name=name)
    talk.language = talk.language.renamed(name)
    return talk.say("renamed", name=name)


def settings(talk: Conversation, move: Move) -> Cues:
    return talk.say("settings", rate=words_a_minute(talk.settings.now.speed))


COMMANDS = {
    "slower": _dial("speed", 1 / 1.15, SPEEDS),
    "faster": _dial("speed", 1.15, SPEEDS),
    "normal-speed": _switch(speed=1.0),
    "louder": _dial("volume", 1.4, VOLUMES),
    "quieter": _dial("volume", 1 / 1.4, VOLUMES),
    "ambience-up": _dial("ambience", 1.5, VOLUMES),
    "ambience-down": _dial("ambience", 1 / 1.5, VOLUMES),
    "effects-up": _dial("effects", 1.5, VOLUMES),
    "effects-down": _dial("effects", 1 / 1.5, VOLUMES),
    "plain-voice": _switch(plain_voice=True),
    "full-sound": _switch(plain_voice=False),
    "brief": _switch(brief=True),
    "full": _switch(brief=False),
    "gentle": _switch(gentle=True),
    "sudden": _switch(gentle=False),
    "output-voice": _switch(output="voice"),
    "output-reader": _switch(output="reader"),
    "output-both": _switch(output="both"),
    "rate": rate,
    "rename": rename,
    "settings": settings,
}
