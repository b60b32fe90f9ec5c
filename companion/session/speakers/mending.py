"""What "no, that was Priya" changes: whose voice the last utterance was, and perhaps what it did."""

from dataclasses import replace

from companion.core.game import Refusal
from companion.core.moves import Move, Standing
from companion.language.reading import Fit, Reading
from companion.rulebook.common import REPLIES, common_book
from companion.session.conversation import Conversation
from companion.session.speakers.evidence import asks_who
from companion.session.speakers.tracker import Attempt
from companion.session.wording import Cues, Wording


def is_for_the_game(reading: Reading) -> bool:
    """Return whether it is a move or a question of the game's own, and no common command."""
    intent = reading.move.intent
    return not reading.option.query or intent in REPLIES or intent not in (*common_book().commands, "faq")


def names_the_speaker(conversation: Conversation, move: Move) -> bool:
    """Return whether the command says who spoke last. "This is Priya speaking" does, if the game is asking who."""
    awaited = conversation.speakers.attempt is not None and asks_who(conversation.focus.grammar.options)
    return move.intent == "that-was" or (move.intent == "this-is" and awaited)


def put_down_to(conversation: Conversation, move: Move) -> tuple[Cues, Attempt | None]:
    """Take the last thing that was put to the game aloud as the named player's. Raises `Refusal` if there is none.

    Return what to say of that, and what to try again, if it matters who spoke.
    """
    say, speakers, play = Wording("voices"), conversation.speakers, conversation.play
    player, ignored = str(move.slots["seat"]), _ignored_move(conversation)
    attempt = ignored or speakers.attempt
    if attempt is None:
        raise Refusal(say("nothing-said"))
    # An answer to "who?" may have come from a neighbour, so it is the name in it that is wrong, and not its voice.
    if not attempt.reading.option.claims:
        speakers.attribute(attempt.utterance, player, conversation.seats)
    if move.intent == "this-is" and move.seat is None:
        speakers.attribute(speakers.source, player, conversation.seats)
    reading, agreed = attempt.reading, say("that-was", seat=player)
    if attempt.made and not reading.option.passing:
        if play.last_move is not attempt.made or play.earlier is None or play.undo_crosses_reveal:
            return agreed + say("move-stands"), None
        reading = replace(reading, move=attempt.made, corrects=True, doubtful=False, rival=None)
    elif attempt.made is None and attempt.step != play.now.number:
        return agreed, None
    theirs = _as_said_by(reading, player)
    if reading.option.move.seat or reading.option.standing == Standing.NOT_NOW:
        return agreed, None
    old, new = _outcome(conversation, reading), _outcome(conversation, theirs)
    was_settled = attempt.made or reading.option.query or isinstance(old, list)
    if old == new and was_settled and not ignored:
        return agreed, None
    return agreed, replace(attempt, reading=theirs)


def _ignored_move(conversation: Conversation) -> Attempt | None:
    """Return the move in the last utterance, if that was ignored as a stranger's."""
    if conversation.speakers.unheeded is None:
        return None
    said, utterance = conversation.speakers.unheeded
    reading = conversation.focus.read(said.words)
    if reading is None or reading.doubtful or not is_for_the_game(reading):
        return None
    return Attempt(reading, said.text, utterance, conversation.play.now.number)


def _as_said_by(reading: Reading, player: str) -> Reading:
    """Return the reading as this player's. It is no longer in the listed words, so it needs any yes afresh."""
    claims = {reading.option.claims: player} if reading.option.claims else {}
    move = Move(reading.move.intent, {**reading.move.slots, **claims}, player=player)
    return replace(reading, move=move, fit=Fit.PARAPHRASE, guessed=False)


def _outcome(conversation: Conversation, reading: Reading) -> object:
    """Return what would come of the reading: an answer, a state with what is said of it, or a refusal's line ids."""
    try:
        if reading.option.query:
            return conversation.ask(reading.move)
        position = conversation.play.after(reading.move, instead=reading.corrects)
    except Refusal as refusal:
        return [cue.id for cue in refusal.cues]
    return position.state, position.cues
