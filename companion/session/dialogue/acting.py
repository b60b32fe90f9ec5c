"""Acting on one reading: ask about it, refuse it, run a common command, or make the move in the game."""

from dataclasses import replace

from companion.core.cues import audible, privately
from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.moves import Move, Standing
from companion.language.naming import worth_saying_back
from companion.language.reading import CALL, Reading
from companion.session import questions
from companion.session.commands import COMMANDS, FOR_EVERYONE, KEEP_A_QUESTION_OPEN, REPEATABLE
from companion.session.conversation import Conversation
from companion.session.dialogue import consent
from companion.session.journal import corrections
from companion.session.messages import Answer
from companion.session.passage import Passage
from companion.session.questions import Question
from companion.session.speakers import mending
from companion.session.wording import Cues


def act(conversation: Conversation, reading: Reading, seat: str | None, heard: str) -> Answer:
    """Act on a reading of the words `heard`, bring the focus up to date, and return the answer."""
    thread, option = conversation.thread(seat), reading.option
    if option is CALL:
        answer = _answer_call(conversation, seat)
    else:
        thread.misses, corrected_name = 0, thread.corrected_name
        answer = _decide(conversation, reading, seat, heard)
        if answer.accepted:
            if thread.corrected_name is corrected_name and not option.only_answers:
                thread.corrected_name = None
            only_asked = option.only_answers or option.passing or option.is_about_the_scene
            thread.refused, thread.asked_about = (), heard if only_asked else ""
    conversation.refocus(quietly=seat is not None and not audible(answer.cues))
    return answer


def _answer_call(conversation: Conversation, seat: str | None) -> Answer:
    """Answer the companion's name alone with a chime, and listen for what follows. An open question stays open."""
    if seat is None:
        conversation.attention.called()
    return Answer(understood=CALL.move, accepted=True, signal="chime")


def _decide(conversation: Conversation, reading: Reading, seat: str | None, heard: str) -> Answer:
    """Take the reading as a reply to the open question, turn it down, ask whether it was meant, or carry it out."""
    thread, move = conversation.thread(seat), replace(reading.move, seat=None)
    question = thread.question
    if move.intent not in KEEP_A_QUESTION_OPEN:
        thread.question = None
    if question and move in question.meanings and not reading.doubtful:
        return _take_reply(conversation, question, move, seat, heard)
    if question:
        reading = question.with_kept_slots(reading)
    if seat is None and not (question and move in question.meanings):
        reading = _with_speaker(conversation, reading, heard)

    if reading.option.standing == Standing.NOT_NOW:
        preface = () if conversation.paused else thread.say("not-now")
        return _not_accepted(move, preface + conversation.prompt(seat), seat)
    if reading.doubtful and question and move in question.meanings:
        thread.question = question
        return _not_accepted(move, thread.say("missed") + question.cues, seat)
    if reading.doubtful and reading.option.phrasing.label in ("yes", "no"):
        # "Yes? Yes or no" would be no question.
        return _not_accepted(move, thread.say("missed") + conversation.prompt(seat), seat)
    if (reading.doubtful or reading.option.confirm) and consent.may_make(reading, seat):
        # A question of consent says what the move really does, so it serves for the doubt too.
        if not reading.rival and (asked := _ask_consent(conversation, replace(reading, doubtful=True), seat, heard)):
            return asked
        return _not_accepted(move, _question_doubt(conversation, reading, seat), seat)
    return _carry_out(conversation, reading, seat, heard)


def _with_speaker(conversation: Conversation, reading: Reading, heard: str) -> Reading:
    """Return the reading with the player who said it, and note which utterance is asking for it."""
    speakers, play, player = conversation.speakers, conversation.play, conversation.speaker
    if reading.corrects and player is None and play.last_move and not speakers.now.stranger:
        # "No, I said" is seldom long enough to tell a voice by, and it comes from whoever was misheard.
        player = play.last_move.player
    reading = replace(reading, move=replace(reading.move, player=player))
    if reading.move.intent not in KEEP_A_QUESTION_OPEN:
        speakers.source = speakers.now
    if mending.is_for_the_game(reading):
        speakers.note_attempt(reading, heard, play.now.number)
    return reading


def _take_reply(conversation: Conversation, question: Question, reply: Move, seat: str | None, heard: str) -> Answer:
    """Carry out what a reply to the companion's own question stands for. After a no, ask the game's question again."""
    if meant := question.meanings[reply]:
        return _carry_out(conversation, meant, seat, " ".join(meant.words) or heard, question)
    cues = conversation.thread(seat).say("dropped") + conversation.prompt(seat)
    return Answer(understood=reply, accepted=True, cues=privately(cues, seat))


def _question_doubt(conversation: Conversation, reading: Reading, seat: str | None) -> Cues:
    """Open the question whether the move was meant, and return it.

    Nobody is asked about a costly move that the rules would then refuse: the refusal is returned instead.
    """
    option, thread = reading.option, conversation.thread(seat)
    if option.costly and not (option.query or reading.corrects or reading.rival):
        try:
            conversation.play.after(replace(reading.move, seat=seat))
        except Refusal as refusal:
            if refusal.cues and not (refusal.suggest or refusal.insist):
                return refusal.cues
    thread.question = questions.about_doubt(reading, thread.say)
    return thread.question.cues


def _ask_consent(
    conversation: Conversation, reading: Reading, seat: str | None, heard: str, *, agreed: bool = False
) -> Answer | None:
    """Return the question or the refusal if the move may not be made on these words alone, or else None."""
    move = replace(reading.move, seat=seat)
    try:
        question = consent.question(conversation, reading, seat, heard, agreed=agreed)
    except Refusal as refusal:
        return _not_accepted(move, refusal.cues, seat)
    if question is None:
        return None
    asked = None if question.for_seat else seat
    conversation.thread(asked).question = question
    return _not_accepted(move, question.cues, asked)


def _carry_out(
    conversation: Conversation, reading: Reading, seat: str | None, heard: str, answered: Question | None = None
) -> Answer:
    """Make the move or answer the query, once everybody who must agree to it has, and put any refusal into words.

    `seat` is who spoke last. If that was the table's yes to a seat's move, the move is still that seat's.
    """
    mover = answered.for_seat if answered and answered.for_seat else seat
    move, thread = replace(reading.move, seat=mover), conversation.thread(seat)
    try:
        if not consent.may_make(reading, mover):
            raise Refusal(thread.say("not-your-move"))
        if asked := _ask_consent(conversation, reading, seat, heard, agreed=bool(answered and answered.consents)):
            return asked
        consent.check_secrets(conversation, reading, mover)
        if mending.names_the_speaker(conversation, move):
            return _try_again_as_theirs(conversation, move, seat)
        if reading.option.query:
            return _answer_query(conversation, move, seat)
        return _make_move(conversation, reading, move, seat, heard)
    except Refusal as refusal:
        thread.question = questions.after_refusal(refusal, reading)
        return _not_accepted(move, refusal.cues + _prompt_if_refused_twice(conversation, refusal, seat), seat)
    except CompanionError as error:
        return _not_accepted(move, thread.say("not-saved", problem=error), seat)


def _try_again_as_theirs(conversation: Conversation, move: Move, seat: str | None) -> Answer:
    """Put the last utterance down to the player whom the move names, and act on it again if that matters."""
    cues, again = mending.put_down_to(conversation, move)
    if again is None:
        return Answer(understood=move, accepted=True, cues=privately(cues + conversation.prompt(seat), seat))
    conversation.speakers.attempt, conversation.speakers.source = again, again.utterance
    if again.reading.doubtful or (again.reading.option.confirm and not again.made):
        answer = _not_accepted(again.reading.move, _question_doubt(conversation, again.reading, seat), seat)
    else:
        answer = _carry_out(conversation, again.reading, seat, again.heard)
    told = tuple(cue for cue in answer.cues if cue.id != "session.corrected")
    return replace(answer, cues=privately(cues, seat) + told)


def _answer_query(conversation: Conversation, move: Move, seat: str | None) -> Answer:
    """Run a common command, or else put the query to the game."""
    thread, command = conversation.thread(seat), COMMANDS.get(move.intent)
    cues = command(conversation, move) if command else conversation.ask(move)
    if seat and move.intent == "quit":
        # Only the table can close the companion, so a seat is not told good night.
        cues = thread.say("still-open")
    if seat and move.intent not in FOR_EVERYONE:
        cues = privately(audible(cues, seat), seat)
    if command is None or move.intent in REPEATABLE:
        thread.last = Passage(audible(cues, seat) or thread.last.cues)
    leave = seat is None and move.intent == "quit"
    to_menu = conversation.errand is not None or (seat is None and move.intent == "new-game" and conversation.has_menu)
    return Answer(understood=move, accepted=True, cues=cues, leave=leave, to_menu=to_menu)


def _make_move(conversation: Conversation, reading: Reading, move: Move, seat: str | None, heard: str) -> Answer:
    """Make and save a move in the game, and return what the game says of it."""
    before, say = conversation.play.now.expectation, conversation.thread(seat).say
    reading = corrections.keeping_the_story(conversation, reading, move)
    # While a seat has secret moves on offer, whatever it does may be one, by whichever option it came.
    secret = move.seat is not None and any(option.move.seat == move.seat for option in before.options)
    start = (reading.corrects and conversation.play.earlier) or conversation.play.now
    cues = conversation.play.move(
        move, "" if move.seat else heard, instead=reading.corrects, passing=reading.option.passing, secret=secret
    )
    cues, made = conversation.worded(cues), replace(reading, move=move)
    conversation.speakers.note_move(made, heard, start, conversation.play.now, conversation.seats)
    if reading.corrects:
        conversation.note_undo()
    conversation.note_narration(cues)
    if conversation.settings.now.brief:
        cues = _without_repeated_prompt(cues, before.prompt)
    preface = say("corrected") if reading.corrects else ()
    if reading.guessed and conversation.seats and (label := worth_saying_back(reading, cues)):
        preface += say("taken-as", label=label)
    return Answer(understood=move, accepted=True, cues=privately(preface, seat) + cues, signal="heard")


def _without_repeated_prompt(cues: Cues, last_prompt: Cues) -> Cues:
    """Return the cues without the bookkeeping that the last prompt said word for word, unless that is all they are."""
    bookkeeping = {cue.id for cue in last_prompt if cue.voice == "rules"}
    return tuple(cue for cue in cues if cue.id not in bookkeeping or cue not in last_prompt) or cues


def _prompt_if_refused_twice(conversation: Conversation, refusal: Refusal, seat: str | None) -> Cues:
    """Return the open question if this refusal is the same as the last, since the player has then lost their place."""
    thread, lines = conversation.thread(seat), tuple(cue.id for cue in refusal.cues)
    again, thread.refused = lines == thread.refused, lines
    return tuple(cue for cue in conversation.prompt(seat) if cue.id not in lines) if again else ()


def _not_accepted(move: Move, cues: Cues, seat: str | None) -> Answer:
    return Answer(understood=move, cues=privately(cues, seat))
