"""Commands about the companion's own voices: rich or quick, hearing them, and giving a role another."""

from dataclasses import replace

from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.english import number_name
from companion.session.conversation import Conversation
from companion.session.voice_choice import VoiceChoice
from companion.session.wording import Cues, Wording

_ROLES = {"narrator": "mc", "game master": "game-master"}
"""The values of the slot `speaker` that are not the names of their roles."""
_GHOSTLY = ("ghost", "whisper", "spirit")
"""The name of every ghost's role begins with one of these."""


def rich_voices(conversation: Conversation, move: Move) -> Cues:
    say, choice = Wording("cast"), conversation.voice_choice
    conversation.settings.change(voices="rich")
    try:
        line = "kept" if choice is None else "rich" if choice.ask_for_rich() else "later"
    except CompanionError as error:
        raise Refusal(say("problem", problem=error)) from None
    return say(line) + conversation.table.last.take_cut_off()


def quick_voices(conversation: Conversation, move: Move) -> Cues:
    conversation.settings.change(voices="quick")
    if choice := conversation.voice_choice:
        choice.ask_for_quick()
    return Wording("cast")("quick" if choice else "kept") + conversation.table.last.take_cut_off()


def hear_voices(conversation: Conversation, move: Move) -> Cues:
    """Have each voice say its number and a few words. How to choose comes first, so that the table can break in."""
    say, voices = Wording("cast"), _choice(conversation).voices()
    cues = say("voices", count=number_name(len(voices)))
    for number, voice in enumerate(voices, 1):
        cues += _in_voice(say("sample", number=number_name(number)), voice)
    return cues + conversation.prompt(move.seat)


def recast(conversation: Conversation, move: Move) -> Cues:
    """Give a role the voice with this number, its usual one, or else the next, and let it say a line."""
    say, choice = Wording("cast"), _choice(conversation)
    role, voices = choice.role_here(_role_meant(conversation, move)), choice.voices()
    casting = {name: voice for name, voice in conversation.settings.now.casting.items() if name != role}
    if "original" in move.slots:
        conversation.settings.change(casting=casting)
        return _in_voice(say("usual"), role) + conversation.prompt(move.seat)
    present = choice.voice_of(role)
    following = (voices.index(present) + 1) % len(voices) + 1 if present in voices else 1
    number = int(move.slots.get("number", following))
    if not 1 <= number <= len(voices):
        raise Refusal(say("no-such-voice", count=number_name(len(voices))))
    conversation.settings.change(casting=casting | {role: voices[number - 1]})
    return _in_voice(say("recast", number=number_name(number)), role) + conversation.prompt(move.seat)


def _choice(conversation: Conversation) -> VoiceChoice:
    if conversation.voice_choice is None:
        raise Refusal(Wording("cast")("silent"))
    return conversation.voice_choice


def _role_meant(conversation: Conversation, move: Move) -> str:
    """Return the role that the move names. "The ghost" is the one that spoke last."""
    speaker = str(move.slots.get("speaker", "narrator"))
    if speaker != "ghost":
        return _ROLES.get(speaker, speaker)
    ghosts = [cue.voice for cue in conversation.play.told() if cue.voice.startswith(_GHOSTLY) and cue.to == "table"]
    if not ghosts:
        raise Refusal(Wording("cast")("no-ghost"))
    return ghosts[-1]


def _in_voice(cues: Cues, voice: str) -> Cues:
    """Return the cues in another voice. They are still no part of the story, for the X card to take."""
    return tuple(replace(cue, voice=voice, fixed=True) for cue in cues)


COMMANDS = {"rich-voices": rich_voices, "quick-voices": quick_voices, "hear-voices": hear_voices, "recast": recast}
