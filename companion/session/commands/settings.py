"""Changing the settings by voice."""

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.english import capitalised
from companion.language.templates.matching import match
from companion.session.conversation import Conversation, Handler
from companion.session.wording import Cues
from companion.storage.settings import SPEEDS, VOLUMES, WORDS_A_MINUTE, callable_name, speed_for, words_a_minute


def _dial(setting: str, factor: float, bounds: tuple[float, float]) -> Handler:
    """Return a command that multiplies a setting by `factor`, within its bounds, and then reads on."""

    def turn(conversation: Conversation, move: Move) -> Cues:
        moved = conversation.settings.step(setting, lambda old: round(min(max(old * factor, bounds[0]), bounds[1]), 2))
        return conversation.say(move.intent if moved else "limit") + conversation.table.last.take_cut_off()

    return turn


def _switch(**setting: object) -> Handler:
    """Return a command that gives a setting a fixed value, and then reads on."""

    def switch(conversation: Conversation, move: Move) -> Cues:
        conversation.settings.change(**setting)
        return conversation.say(move.intent) + conversation.table.last.take_cut_off()

    return switch


def rate(conversation: Conversation, move: Move) -> Cues:
    """Set the speed of the voice in words a minute."""
    wanted, (least, most) = int(move.slots["number"]), WORDS_A_MINUTE
    if not least <= wanted <= most:
        raise Refusal(conversation.say("bad-rate", least=least, most=most))
    conversation.settings.change(speed=speed_for(wanted))
    return conversation.say("rate", rate=wanted) + conversation.table.last.take_cut_off()


def rename(conversation: Conversation, move: Move) -> Cues:
    """Give the companion a new name, unless it is hard to call or already means something else."""
    name = capitalised(str(move.slots["name"]))
    taken = match(conversation.focus.grammar, name)
    try:
        callable_name(name)
    except ValueError:
        raise Refusal(conversation.say("bad-name")) from None
    if taken and taken.words and not taken.named:
        raise Refusal(conversation.say("bad-name"))
    conversation.settings.change(name=name)
    conversation.language = conversation.language.renamed(name)
    return conversation.say("renamed", name=name)


def settings(conversation: Conversation, move: Move) -> Cues:
    return conversation.say("settings", rate=words_a_minute(conversation.settings.now.speed))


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
