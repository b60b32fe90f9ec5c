"""No dictated word vanishes.

Each sentence said to an open journal is written, or obeyed, or said back as left out. A correction keeps the story
of the step that it replaces. Whatever leaves the journal is said back, unless the X card took it.

A game comes under this rule by having an option, in any standing, with the intent `write-it`. It must then take the
moves `leave-out`, which says words back and holds them for `write-it`, and `keep`, and answer the query `dictated`.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

from companion.core.cues import privately
from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.hearing import Guess, Hearing
from companion.core.moves import Move, Option
from companion.language.grammar import Grammar
from companion.language.reading import CALL, Fit, Reading
from companion.language.understanding import understand
from companion.language.utterance import Utterance
from companion.language.weighing import is_noise
from companion.language.words import split_words, stems_in, words_of
from companion.rulebook.common import common_book
from companion.rulebook.ear import sentences_of
from companion.session.acting import act
from companion.session.apportioning import Share, Use, shares_of
from companion.session.breaths import followed_by, is_remark
from companion.session.calling import after_the_name, without_the_name
from companion.session.conversation import Conversation
from companion.session.exchange import Answer, Said
from companion.session.focus import Focus
from companion.session.limits import NO_SUCH_THEME
from companion.session.recall import RECALL
from companion.session.taking_back import keeps_words, with_what_went
from companion.session.wording import Cues, Wording

Hear = Callable[[Said], Answer]

_KEPT_AS_TOLD = ("answer", "summarise")
_A_THOUGHT = 2
"""With this many telling words of their own, a player has said more than a reply or an echo."""
_MOST_SHARES = 12


def accounted_for(talk: Conversation, said: Said, hear: Hear) -> Answer:
    """Return the answer to `said`, having given each of its sentences a use. `hear` answers words as they stand."""

    def hear_and_say_what_went(part: Said) -> Answer:
        before = talk.play.now
        return with_what_went(talk, before, hear(part))

    talk.left_in_pause &= talk.paused
    is_open = talk.play.now.expectation.dictation is not None
    if not keeps_words(talk.play.now) or (talk.paused and not is_open) or not words_of(said.text):
        return hear_and_say_what_went(said)
    account = _in_a_pause if talk.paused else _in_the_journal if is_open else _at_a_question
    return account(talk, said, hear_and_say_what_went)


def _in_a_pause(talk: Conversation, said: Said, hear: Hear) -> Answer:
    """The room is free to talk, so only what is typed, or is plainly said to the companion, is held."""
    attention, focus = talk.attention, talk.focus_of(said.seat)
    began = attention.now if said.began is None else said.began
    addressed = said.addressed or attention.is_addressed(began, in_company=True)
    meant = isinstance(said.words, str) or addressed or after_the_name(talk.language, said.text)
    meant, sentences = meant and _is_meant(talk, said), sentences_of(said.text)
    answer = hear(said)
    intent = answer.understood.intent if answer.understood else None
    obeyed = answer.accepted and intent != CALL.move.intent
    if not meant or intent == "x-card" or ((obeyed or talk.thread(said.seat).question) and not sentences[1:]):
        return answer
    left = []
    for sentence in sentences:
        reading = focus.read(sentence, loosely=True)
        if reading and reading.move.intent == "add":
            left.append(str(reading.move.slots.get("words", "")))
        elif not (reading and (_is_word_for_word(reading) or (obeyed and reading.move.intent == intent))):
            left.append(without_the_name(talk.language, sentence))
    return _left_out(talk, said, list(filter(None, left)), answer) if any(left) else answer


def _is_word_for_word(reading: Reading) -> bool:
    whole = reading.fit == Fit.EXACT and bool(reading.words) and not any(reading.besides)
    return whole and reading.option is not CALL and not is_remark(reading)


def _in_the_journal(talk: Conversation, said: Said, hear: Hear) -> Answer:
    focus, said = _dictating(talk, said.seat), _clear_of_narration(talk, said)
    if not _is_meant(talk, said):
        return hear(said)
    sentences = sentences_of(said.text)
    if talk.thread(said.seat).question and _is_a_reply(talk, said.seat, sentences[0]):
        first = hear(_part(said, sentences[0]))
        rest = _part(said, " ".join(sentences[1:]))
        if not rest.text:
            return first
        closed = talk.paused or not talk.play.now.expectation.dictation
        return _joined(
            first, _left_out(talk, said, [rest.text], Answer()) if closed else _in_the_journal(talk, rest, hear)
        )
    shares = shares_of(focus, said.text)
    if sentences[1:] and (card := next((one for one in sentences if _is_x_card(focus, one)), None)):
        answer = hear(_part(said, card))
        return replace(answer, cues=privately(Wording("journal")("none-written"), said.seat) + answer.cues)
    answers, left, waiting = list[Answer](), list[str](), deque(shares)
    while waiting:
        share = waiting.popleft()
        ended = any(answer.leave or answer.to_menu for answer in answers) or len(answers) >= _MOST_SHARES
        used = None if ended else _use(talk, said, share, hear, follows=bool(answers))
        thread, parts = talk.thread(said.seat), sentences_of(share.text)
        if used and not used.accepted and thread.question and thread.question.consents and parts[1:]:
            # A "no" would drop the story with the deletion that it came with, so each sentence is taken alone.
            thread.question = None
            talk.refocus(quietly=True)
            waiting.extendleft(Share(Use.HEAR, part) for part in reversed(parts))
            continue
        answers += [used] if used else []
        if used is None or _is_unwritten(talk, focus, share, used, said.seat):
            left.append(without_the_name(talk.language, share.text))
    answer, left = reduce(_joined, answers) if answers else Answer(), list(filter(None, left))
    answer = replace(answer, heard=said.text) if answers[1:] or left else answer
    return _left_out(talk, said, left, answer) if left else answer


def _use(talk: Conversation, said: Said, share: Share, hear: Hear, *, follows: bool) -> Answer | None:
    """Return the answer to one share, or None if it must be left out."""
    part, focus, thread = _part(said, share.text), _dictating(talk, said.seat), talk.thread(said.seat)
    if share.use is Use.CALL:
        return _obeyed_or_not(talk, part, hear)
    if talk.paused or (follows and thread.question):
        return None
    if share.use is Use.OBEY:
        command = focus.read(share.text, loosely=False)
        return act(talk, command, said.seat, share.text) if command else None
    reading = None if share.use is Use.WRITE else focus.read(part.words, loosely=share.use is Use.HEAR)
    is_story = share.use is Use.WRITE or (reading is not None and reading.option is focus.story)
    if share.use is Use.SPARE and (is_story or reading is None or reading.fit != Fit.EXACT or is_remark(reading)):
        return None
    # A bare "Yes" is no reply to a question that has yet to be heard.
    if share.use is Use.SPARE and follows and _is_a_bare_yes(talk, share.text):
        return None
    if share.use is Use.WRITE:
        if focus.story is None:
            return None
        story = Move(focus.story.move.intent, {"words": share.text, "meant": True})
        return act(talk, Reading(story, focus.story, Fit.FREE), said.seat, share.text)
    _drop_the_question(talk, part, for_a_story=is_story)
    answer = hear(part)
    return answer if answer.understood else None


def _drop_the_question(talk: Conversation, said: Said, *, for_a_story: bool = False) -> None:
    """While a question of the companion's own is open, words are not read as dictation. So it stays only for a move."""
    thread, story = talk.thread(said.seat), _dictating(talk, said.seat).story
    if thread.question and story:
        reading = None if for_a_story else talk.focus_of(said.seat).read(said.words, loosely=True)
        if reading is None or reading.move.intent == story.move.intent:
            thread.question = None
            talk.refocus(quietly=True)


def _obeyed_or_not(talk: Conversation, said: Said, hear: Hear) -> Answer:
    story = _dictating(talk, said.seat).story
    if story is None:
        return _at_a_question(talk, said, hear)
    _drop_the_question(talk, said)
    answer, words = hear(said), without_the_name(talk.language, said.text)
    if answer.understood and not (words and answer.understood == CALL.move):
        return answer
    before, order = talk.play.now, Reading(Move("order", {"words": words}), story, Fit.FREE)
    answer = act(talk, order, said.seat, said.text)
    return with_what_went(talk, before, answer) if answer.accepted else _not_followed(said, "not-obeyed")


def _not_followed(said: Said, line: str) -> Answer:
    return Answer(cues=privately(Wording("journal")(line), said.seat), signal="not-understood")


def _at_a_question(talk: Conversation, said: Said, hear: Hear) -> Answer:
    """An answer in the player's own words is kept as the journal is, so the same holds for its sentences."""
    focus, attention = talk.focus_of(said.seat), talk.attention
    called = after_the_name(talk.language, said.text) and _is_meant(talk, said)
    # "No, I said…" could reach back into a journal that has just closed.
    closed = talk.play.earlier.expectation.dictation if called and talk.play.earlier else None
    if closed and (reading := focus.read(said.text, loosely=True)) and reading.move.intent == closed.intent:
        return _not_followed(said, "not-followed")
    if not any(o.move.intent in _KEPT_AS_TOLD and o.examples for o in focus.grammar.options):
        return hear(said)

    def as_told(text: str) -> Reading | None:
        reading = focus.read(text, loosely=True)
        return reading if reading and reading.move.intent in _KEPT_AS_TOLD and not reading.words else None

    # In company, and with a screen reader, the name is how any answer is addressed.
    needless = attention.manner == "open" and not attention.read_aloud
    if needless and called and as_told(said.text):
        missed = _not_followed(said, "not-an-answer")
        return replace(missed, cues=missed.cues + privately(talk.prompt(said.seat), said.seat))
    answer, sentences = hear(said), sentences_of(said.text)
    if answer.understood is None or not sentences[1:] or answer.understood.intent == "x-card":
        return answer
    taken = " ".join(words_of(" ".join(map(str, answer.understood.slots.values()))))
    told = ((one, as_told(one)) for one in sentences)
    left = [one for one, alone in told if alone and " ".join(words_of(str(alone.move.slots["words"]))) not in taken]
    return _left_out(talk, said, left, answer) if left else answer


def _left_out(talk: Conversation, said: Said, texts: Sequence[str], answer: Answer) -> Answer:
    """Return `answer`, with `texts` said back. Undo passes over the step that holds them."""
    move = Move("leave-out", {"words": " ".join(texts), **({"more": True} if talk.left_in_pause else {})})
    talk.left_in_pause = talk.paused
    cues: Cues
    try:
        cues = talk.play.move(move, "", passing=True)
    except (Refusal, CompanionError):
        cues = Wording("journal")("not-held", words=move.slots["words"])
    talk.refocus(quietly=True)
    if answer.understood is None and not answer.cues:
        answer = replace(answer, understood=move, accepted=True)
    # A question must come last, and a scene must not be broken into.
    cues, asked = privately(cues, said.seat), {cue.id for cue in talk.prompt(said.seat)}
    leads = any(cue.id in asked or cue.voice != "rules" or cue.text.endswith("?") for cue in answer.cues)
    return replace(answer, cues=cues + answer.cues if leads else answer.cues + cues)


def _joined(first: Answer, second: Answer) -> Answer:
    """Return two answers as one. What both say, such as the open question, is said once, and last."""
    understood = first.understood or second.understood
    if first.understood and second.understood:
        understood = followed_by(first.understood, second.understood)
    return replace(
        second,
        understood=understood,
        accepted=first.accepted or second.accepted,
        cues=(*(cue for cue in first.cues if cue not in second.cues), *second.cues),
    )


def _dictating(talk: Conversation, seat: str | None) -> Focus:
    """Return the focus as it is while the journal is open, even if a question of the companion's own is open too."""
    focus, dictation = talk.focus_of(seat), talk.play.now.expectation.dictation
    options = (option for option in focus.grammar.options if dictation and option.move.intent == dictation.intent)
    return replace(focus, story=None if talk.paused else next(options, None))


def _is_meant(talk: Conversation, said: Said) -> bool:
    """Return whether these are words that the companion can believe, and that were for it."""
    attention, words = talk.attention, said.words
    if isinstance(words, Hearing) and (words.over is not None or is_noise(talk.language, words)):
        return False
    began = attention.now if said.began is None else said.began
    if said.addressed or said.seat is not None or attention.is_addressed(began, dictating=True):
        return True
    return attention.read_aloud and not attention.name_shown and bool(after_the_name(talk.language, said.text))


def _clear_of_narration(talk: Conversation, said: Said) -> Said:
    """An answer may begin before the question has ended. It is no echo if its telling words are mostly its own."""
    hearing = said.words
    if not isinstance(hearing, Hearing) or hearing.over is None:
        return said
    own, telling = _telling(talk, said.text, besides=hearing.over), _telling(talk, said.text)
    is_own = len(own) >= _A_THOUGHT and 2 * len(own) > len(telling)
    clear = replace(said, words=replace(hearing, over=None))
    focus = _dictating(talk, said.seat)
    reading = focus.read(clear.words, loosely=False) if is_own else None
    return clear if reading and reading.option is focus.story else said


def _telling(talk: Conversation, text: str, besides: str = "") -> frozenset[str]:
    return stems_in(*(word for word in words_of(text) if talk.language.weight(word) == 1)) - stems_in(besides)


def _is_a_reply(talk: Conversation, seat: str | None, sentence: str) -> bool:
    question = talk.thread(seat).question
    assert question is not None
    reading = question.reply_in(talk.language, sentence) or talk.focus_of(seat).read(sentence, loosely=True)
    if reading is None or replace(reading.move, seat=None) not in question.meanings:
        return False
    return len(_telling(talk, sentence, besides=" ".join((*reading.words, *talk.language.name)))) < _A_THOUGHT


def _is_a_bare_yes(talk: Conversation, text: str) -> bool:
    yes = Option(Move("yes"), common_book().commands["yes"])
    reading = understand(Grammar(talk.language, [yes]), text, loosely=False)
    return reading is not None and reading.fit == Fit.EXACT and not words_of(text)[1:]


def _is_x_card(focus: Focus, sentence: str) -> bool:
    reading = focus.read(sentence, loosely=False)
    return reading is not None and reading.move.intent == "x-card"


def _is_unwritten(talk: Conversation, focus: Focus, share: Share, answer: Answer, seat: str | None) -> bool:
    """Return whether words that could be story were refused, or were passed over for a question or a limit."""
    if share.use is Use.CALL:
        return any(cue.id == "journal.not-obeyed" for cue in answer.cues)
    if focus.story is None or answer.understood is None:
        return False
    question = talk.thread(seat).question
    if not answer.accepted and (answer.understood.intent == "write-it" or (question and question.consents)):
        # The answer may be no, or may never come, so the words are said back now.
        return _may_be_story(focus, share.text)
    if answer.understood.intent == focus.story.move.intent:
        return not answer.accepted and talk.thread(seat).question is None
    overruled = answer.understood.intent in (RECALL.move.intent, NO_SUCH_THEME.move.intent)
    return overruled and len(sentences_of(share.text)) > 1


def _may_be_story(focus: Focus, text: str) -> bool:
    """Return whether words that were taken for a command only resemble it, and ask for nothing."""
    reading = focus.read(text, loosely=True)
    if reading is None or reading.option is focus.story or _is_word_for_word(reading):
        return False
    utterance = Utterance(focus.grammar, text, split_words(text))
    return not any(map(utterance.requests, utterance.clauses))


def _part(said: Said, text: str) -> Said:
    """Return some of the words of `said`. Heard ones keep their share of its score, and lose the steered guesses."""
    # A guess that is steered to one command cannot stand for several sentences.
    if text == said.text and not (isinstance(said.words, Hearing) and sentences_of(text)[1:]):
        return said
    words: str | Hearing = text
    if isinstance(said.words, Hearing):
        score = said.words.free.score * len(words_of(text)) / len(words_of(said.text))
        words = replace(said.words, free=Guess(text, score), steered=())
    return replace(said, words=words, addressed=True, prompt=None)
