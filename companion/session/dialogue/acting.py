"""What is done about something that was said to the companion, once it has been read, or missed."""

from dataclasses import replace

from companion.core.cues import audible, privately
from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.moves import Move, Standing
from companion.language.naming import worth_saying_back
from companion.language.reading import CALL, Reading
from companion.session import questions
from companion.session.commands import COMMANDS, FOR_EVERYONE, REPEATABLE
from companion.session.conversation import Conversation
from companion.session.dialogue import consent
from companion.session.messages import Answer
from companion.session.passage import Passage
from companion.session.taking_back import keeping_the_story
from companion.session.wording import Cues

_MISSES_BEFORE_NUMBERS = 2
_KEEP_A_QUESTION_OPEN = ("repeat", "slowly", "hush", "options", "faq", "recall", "thinking", "noted", CALL.move.intent)


def act(talk: Conversation, reading: Reading, seat: str | None, heard: str) -> Answer:
    if reading.option is not CALL:
        talk.thread(seat).misses = 0
    answer = _act(talk, reading, seat, heard)
    if answer.accepted and reading.option is not CALL:
        talk.thread(seat).refused = ()
        option = reading.option
        asked = option.only_answers or option.passing or option.is_about_the_scene
        talk.thread(seat).asked_about = heard if asked else ""
    talk.refocus(quietly=seat is not None and not audible(answer.cues))
    return answer


def miss(talk: Conversation, text: str, seat: str | None) -> Answer:
    thread = talk.thread(seat)
    if seat is None:
        talk.attention.answered()
    if talk.focus_of(seat).acknowledges(text):
        return Answer(cues=privately(COMMANDS["noted"](talk, Move("noted", seat=seat)), seat))
    thread.misses += 1
    if talk.ended:
        return Answer(cues=privately(talk.prompt(seat), seat))
    help_ = talk.prompt(seat)
    if thread.misses >= _MISSES_BEFORE_NUMBERS and not talk.paused:
        thread.question = None
        talk.refocus(quietly=seat is not None)
        if seat is None and not talk.attention.read_aloud:
            talk.attention.called()
        options = talk.focus_of(seat).grammar.options
        numbered = [option for option in options if option.numbered and option.move.seat in (None, seat)]
        help_ = thread.say.by_number(numbered) if numbered else COMMANDS["options"](talk, Move("options", seat=seat))
    cues = thread.say("missed" if text.strip() else "empty") + help_
    return Answer(cues=privately(cues, seat), signal="not-understood")


def _act(talk: Conversation, reading: Reading, seat: str | None, heard: str) -> Answer:
    thread, move = talk.thread(seat), replace(reading.move, seat=None)
    question, say = thread.question, thread.say
    if move.intent not in _KEEP_A_QUESTION_OPEN:
        thread.question = None
    if question and move in question.meanings and not reading.doubtful:
        if meant := question.meanings[move]:
            return _carry_out(talk, meant, seat, " ".join(meant.words) or heard, question)
        return Answer(None, move, True, privately(say("dropped") + talk.prompt(seat), seat))
    reading = question.completing(reading) if question else reading
    if reading.option is CALL:
        if seat is None:
            talk.attention.called()
        return Answer(None, move, True, signal="chime")
    if reading.option.standing == Standing.NOT_NOW:
        cues = (() if talk.paused else say("not-now")) + talk.prompt(seat)
    elif question and reading.doubtful and move in question.meanings:
        thread.question = question
        cues = say("missed") + question.cues
    elif reading.doubtful and reading.option.phrasing.label in ("yes", "no"):
        # "Yes? Yes or no" would be no question.
        cues = say("missed") + talk.prompt(seat)
    elif (reading.doubtful or reading.option.confirm) and _is_theirs(reading, seat):
        if not reading.rival and (asked := _asked_first(talk, replace(reading, doubtful=True), seat, heard)):
            return asked
        if not (cues := _refused_anyway(talk, reading, seat)):
            thread.question = questions.about_doubt(reading, say)
            cues = thread.question.cues
    else:
        return _carry_out(talk, reading, seat, heard)
    return Answer(None, move, False, privately(cues, seat))


def _refused_anyway(talk: Conversation, reading: Reading, seat: str | None) -> Cues:
    """Nobody is asked "do you mean it?" about a move that the rules would then refuse."""
    option = reading.option
    if option.costly and not (option.query or reading.corrects or reading.rival):
        try:
            talk.play.after(replace(reading.move, seat=seat))
        except Refusal as refusal:
            return () if refusal.suggest or refusal.insist else refusal.cues
    return ()


def _asked_first(
    talk: Conversation, reading: Reading, seat: str | None, heard: str, *, agreed: bool = False
) -> Answer | None:
    """Return the question or the refusal, if the move may not be made on these words alone."""
    move = replace(reading.move, seat=seat)
    try:
        question = consent.question(talk, reading, seat, heard, agreed=agreed)
    except Refusal as refusal:
        return Answer(None, move, False, privately(refusal.cues, seat))
    if question is None:
        return None
    asked = None if question.for_seat else seat
    talk.thread(asked).question = question
    return Answer(None, move, False, privately(question.cues, asked))


def _carry_out(
    talk: Conversation, reading: Reading, seat: str | None, heard: str, answered: questions.Question | None = None
) -> Answer:
    """`seat` is who spoke last. If that was the table's yes to a seat's move, the move is still that seat's."""
    mover = (answered and answered.for_seat) or seat
    move, thread = replace(reading.move, seat=mover), talk.thread(seat)
    agreed = answered is not None and answered.consents
    try:
        if not _is_theirs(reading, mover):
            raise Refusal(thread.say("not-your-move"))
        if asked := _asked_first(talk, reading, seat, heard, agreed=agreed):
            return asked
        consent.check_secrets(talk, reading, mover)
        if not reading.option.query:
            return Answer(None, move, True, _move(talk, reading, mover, heard, seat), signal="heard")
        command = COMMANDS.get(move.intent)
        cues = command(talk, move) if command else talk.ask(move)
        if seat and move.intent not in FOR_EVERYONE:
            cues = privately(audible(cues, seat), seat)
    except Refusal as refusal:
        thread.question = questions.after_refusal(refusal, reading)
        return Answer(None, move, False, privately(refusal.cues + _way_on(talk, refusal, seat), seat))
    except CompanionError as error:
        return Answer(None, move, False, privately(thread.say("not-saved", problem=error), seat))
    if command is None or move.intent in REPEATABLE:
        thread.last = Passage(audible(cues, seat) or thread.last.cues)
    to_menu = move.intent == "new-game" and seat is None and talk.has_menu
    return Answer(None, move, True, cues, leave=move.intent == "quit" and seat is None, to_menu=to_menu)


def _way_on(talk: Conversation, refusal: Refusal, seat: str | None) -> Cues:
    """Whoever is refused twice alike has lost the question, and hears it again."""
    thread, lines = talk.thread(seat), tuple(cue.id for cue in refusal.cues)
    again, thread.refused = lines == thread.refused, lines
    return tuple(cue for cue in talk.prompt(seat) if cue.id not in lines) if again else ()


def _move(talk: Conversation, reading: Reading, mover: str | None, heard: str, seat: str | None) -> Cues:
    move, say, expectation = replace(reading.move, seat=mover), talk.thread(seat).say, talk.play.now.expectation
    reading, asked = keeping_the_story(talk, reading, move), expectation.prompt
    # While a seat has secret moves on offer, whatever it does may be one, by whichever option it came.
    secret = mover is not None and any(option.move.seat == mover for option in expectation.options)
    cues = talk.play.move(
        move, "" if mover else heard, instead=reading.corrects, passing=reading.option.passing, secret=secret
    )
    if reading.corrects:
        talk.took_back()
    talk.moved_on(cues)
    if talk.settings.now.brief:
        again = {cue.id for cue in asked if cue.voice == "rules"}
        cues = tuple(cue for cue in cues if cue.id not in again or cue not in asked) or cues
    preface = say("corrected") if reading.corrects else ()
    if reading.guessed and talk.seats and (label := worth_saying_back(reading, cues)):
        preface += say("taken-as", label=label)
    return privately(preface, seat) + cues


def _is_theirs(reading: Reading, seat: str | None) -> bool:
    """A secret move is its own seat's alone. Aloud anybody may speak for anybody, but a seat only for itself."""
    if owner := reading.option.move.seat:
        return owner == seat
    return seat is None or reading.move.slots.get("seat", seat) == seat
