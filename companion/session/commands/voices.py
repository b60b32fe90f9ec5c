"""Commands about the players' voices: introducing one, keeping them for later evenings, and forgetting them."""

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.english import listed
from companion.session.conversation import Conversation
from companion.session.wording import Cues, Wording
from companion.storage.saves import StorageError


def this_is(conversation: Conversation, move: Move) -> Cues:
    """Learn the speaker's voice. If it is surely not the one that was learnt for that name, it takes its place."""
    say, speakers, player = Wording("voices"), conversation.speakers, str(move.slots["seat"])
    voice = None if move.seat else speakers.source.voice
    if voice is None:
        raise Refusal(say("not-heard"))
    found = speakers.voices.identify(voice, conversation.seats)
    if found.player is None and player not in found.likeliest:
        speakers.voices.start_afresh(player)
    speakers.attribute(speakers.source, player, conversation.seats)
    return say("learnt" if speakers.voices.knows(player) else "begun", seat=player) + conversation.prompt()


def keep_voices(conversation: Conversation, move: Move) -> Cues:
    """Keep the voices of those who are here. `dialogue.consent` has had the table's yes."""
    say, voices = Wording("voices"), conversation.speakers.voices
    if conversation.speakers.now.stranger:
        raise Refusal(say("not-a-player"))
    try:
        voices.keep(conversation.present)
    except StorageError as error:
        raise Refusal(say("problem", problem=error)) from None
    unknown = [player for player in conversation.present if not voices.knows(player)]
    return say("kept") + (say("yet-to-hear", players=listed(unknown)) if unknown else ()) + conversation.prompt()


def forget_voices(conversation: Conversation, move: Move) -> Cues:
    """Forget every voice, in memory and on the disk. Any one player may ask for that."""
    say = Wording("voices")
    for one in filter(None, (conversation, conversation.previous)):
        one.speakers.forget()
    try:
        conversation.speakers.voices.forget()
    except StorageError as error:
        raise Refusal(say("problem", problem=error)) from None
    return say("forgotten") + conversation.prompt()


COMMANDS = {"this-is": this_is, "keep-voices": keep_voices, "forget-voices": forget_voices}
