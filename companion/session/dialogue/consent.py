"""The one check of who has to agree to a move before it is made.

It looks at what the move would really do, as the game works it out, and not at the words that led to it.
"""

from contextlib import suppress
from dataclasses import replace

from companion.core.game import Consequence, Refusal
from companion.core.moves import Move
from companion.kit.text.english import listed
from companion.kit.text.words import words_of
from companion.language.naming import spoken_label
from companion.language.reading import Fit, Reading
from companion.session.conversation import Conversation
from companion.session.questions import Question
from companion.session.wording import Cues, Wording

_UNDOING = ("undo", "undo-twice")
_FOR_THE_TABLE = frozenset(
    {"allow", "restore", "restore-theme", "restore-all", "sudden", "rename", "quit", "new-game"}
    | {"output-voice", "output-reader", "output-both", "play-again", "carry-on", "delete", "export"}
)
"""These commands lift somebody's limit, end the evening, or change how everybody reaches the companion."""


def question(
    conversation: Conversation, reading: Reading, seat: str | None, heard: str, *, agreed: bool
) -> Question | None:
    """Return what has to be answered with a yes first, if anything. Raises `Refusal` for what no yes can allow.

    With `agreed`, whoever is speaking has just said yes to it. A seat's own yes is not the table's.
    """
    if agreed and seat is None:
        return None
    check_secrets(conversation, reading, seat)
    consequence = _consequence(conversation, reading, seat)
    meanings = {Move("yes"): replace(reading, doubtful=False), Move("no"): None}
    if reading.move.intent == "keep-voices":
        return Question(_about_keeping_voices(conversation), meanings, consents=True, for_seat=seat)
    if seat and len(conversation.seats) > 1 and (deed := _for_others(conversation, reading, seat, consequence)):
        return Question(
            conversation.say("asks-the-table", seat=seat, deed=deed), meanings, consents=True, for_seat=seat
        )
    if consequence and consequence.final and not (agreed or _is_as_listed(conversation, reading, seat, heard)):
        return Question(conversation.thread(seat).say("shall-i", deed=consequence.deed), meanings, consents=True)
    return None


def may_make(reading: Reading, seat: str | None) -> bool:
    """Return whether the move is this seat's to make, or with no seat the table's.

    A secret move is its own seat's alone. Aloud anybody may speak for anybody, but a seat speaks only for itself.
    """
    if owner := reading.option.move.seat:
        return owner == seat
    return seat is None or reading.move.slots.get("seat", seat) == seat


def check_secrets(conversation: Conversation, reading: Reading, seat: str | None) -> None:
    """Raise `Refusal` if this would take back another seat's secret move. A plain "undo" aloud may."""
    owner = conversation.play.earlier and conversation.play.now.snapshot.secret_by
    takes_back = reading.corrects or (seat is not None and reading.move.intent in _UNDOING)
    if takes_back and owner not in (None, seat) and len(conversation.seats) > 1:
        raise Refusal(conversation.thread(seat).say("undo-not-yours"))


def _about_keeping_voices(conversation: Conversation) -> Cues:
    """Return the question whether to keep the voices, which names everybody whom a yes would cover."""
    say, players = Wording("voices"), conversation.present
    if not players:
        raise Refusal(say("nobody-named"))
    return say("shall-i-keep", players=listed(players)) if len(players) > 1 else say("shall-i-keep-yours")


def _consequence(conversation: Conversation, reading: Reading, seat: str | None) -> Consequence | None:
    """Try the move without saving it, and return the consequence that the game declares, if any."""
    if not reading.option.query:
        # Nobody is asked about a move that the rules will refuse.
        with suppress(Refusal):
            return conversation.play.after(replace(reading.move, seat=seat), instead=reading.corrects).consequence
    return None


def _for_others(conversation: Conversation, reading: Reading, seat: str, consequence: Consequence | None) -> str | None:
    """Return in words what a seat's move would change for the other players, or None if it changes nothing."""
    move, play = reading.move, conversation.play
    several = move.intent == "undo-twice" or move.slots.get("number", 1) != 1
    undoes = move.intent in _UNDOING and not (play.undo_crosses_reveal or conversation.thread(seat).corrected_name)
    if play.earlier and (reading.corrects or undoes) and (not play.last_move_was_silent or (undoes and several)):
        line = "deed-undo-several" if several else "deed-undo"
        if reading.corrects:
            line = "deed-correct"
        return conversation.say(line, label=consequence.deed if consequence else spoken_label(reading))[0].text
    if consequence and consequence.shared:
        return consequence.deed
    if move.intent in _FOR_THE_TABLE or (move.intent == "veil" and conversation.settings.now.ruled_out):
        return conversation.say("deed-command", label=spoken_label(reading))[0].text
    return None


def _is_as_listed(conversation: Conversation, reading: Reading, seat: str | None, heard: str) -> bool:
    """Return whether it was a listed move in its listed words, which are also what its button sends."""
    said = words_of(heard)
    if name := conversation.language.find_name(said):
        said = (*said[: name[0]], *said[name[1] :])
    options = conversation.focus_of(seat).grammar.options
    examples = (text for option in options if option.move.intent == reading.move.intent for text in option.examples)
    sure = reading.fit != Fit.PARAPHRASE and not reading.doubtful
    return sure and said in map(words_of, examples)
