"""No dictated word vanishes.

Each sentence said to an open journal is written, or obeyed, or said back as left out. A correction keeps the story
of the step that it replaces. Whatever leaves the journal is said back, unless the X card took it.
"""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import privately
from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.hearing import Hearing
from companion.core.moves import Move, Standing
from companion.kit.text.english import one_line
from companion.kit.text.quotation import holds
from companion.kit.text.words import stems_in, words_of
from companion.language.calling import after_the_name, without_the_name
from companion.language.interpret import interpret, read
from companion.language.reading import CALL, Command, Fit, Reading
from companion.language.stages import MOST_COMMANDS
from companion.language.templates.grammar import Grammar
from companion.rulebook.common import REPLIES
from companion.rulebook.length_limits import sentences_of
from companion.session.conversation import Conversation
from companion.session.messages import Answer, Said
from companion.session.wording import Cues, Wording

_A_THOUGHT = 2
"""With this many telling words of their own, a player has said more than a reply or an echo."""


def is_open(talk: Conversation) -> bool:
    return talk.play.now.expectation.dictation is not None


def awaits_words(talk: Conversation) -> bool:
    """Return whether the journal is open, or a question whose answer will be kept."""
    options = talk.play.now.expectation.options
    return is_open(talk) or any(option.examples and _is_kept(talk, option.move) for option in options)


def clear_of_narration(talk: Conversation, said: Said) -> Said:
    """Return `said` as if heard in silence, if it is an answer that was begun before its question had ended."""
    hearing = said.words
    if not (is_open(talk) and isinstance(hearing, Hearing) and hearing.over is not None):
        return said
    # It is no echo if its telling words are mostly its own.
    own, focus = _telling(talk, said.text, besides=hearing.over), talk.focus_of(said.seat)
    if len(own) < _A_THOUGHT or 2 * len(own) <= len(_telling(talk, said.text)):
        return said
    clear = replace(hearing, over=None)
    reading = focus.read(clear)
    return replace(said, words=clear) if reading and reading.option is focus.story else said


def beside_a_question(talk: Conversation, said: Said) -> list[Command]:
    """Return the commands in what is said to an open journal while a question of the companion's own is open too.

    Only the first sentence can be a reply. If it is none, the question is dropped, so that story is still written.
    """
    thread, (first, *rest) = talk.thread(said.seat), sentences_of(said.text) or [""]
    assert thread.question
    reading = thread.question.reply_in(talk.language, first) or talk.focus_of(said.seat).read(first)
    if reading and (reading.option.query or reading.move in thread.question.meanings):
        framing = " ".join((*reading.words, *talk.language.name)) if reading.fit < Fit.FREE else ""
        if len(_telling(talk, first, besides=framing)) < _A_THOUGHT:
            later = interpret(_dictating(talk, said.seat), " ".join(rest)) if rest else ()
            return [Command(first, reading, reading.named), *later]
    thread.question = None
    talk.refocus(quietly=True)
    return interpret(talk.focus_of(said.seat).grammar, said.words)


def in_a_pause(talk: Conversation, grammar: Grammar, commands: Sequence[Command]) -> list[Command]:
    """Return the commands, with no reading for any that could be story, since nothing is written in a pause."""

    def held(command: Command) -> Command:
        reading, words = command.reading, without_the_name(talk.language, command.text)
        if reading and reading.option is CALL and words:
            return Command(words, None, named=True)
        out_of_turn = reading and reading.option.standing == Standing.NOT_NOW and reading.fit >= Fit.FREE
        return replace(command, reading=None) if out_of_turn else command

    def by_sentence(command: Command) -> list[Command]:
        sentences = sentences_of(command.text)
        several = command.reading and 1 < len(sentences) <= MOST_COMMANDS
        return [read(grammar, one, named=command.named) for one in sentences] if several else [command]

    return [one for command in commands for one in map(held, by_sentence(held(command)))]


def not_followed(talk: Conversation, said: Said, reading: Reading) -> Answer | None:
    """Return a refusal, if words after the name would be kept as an answer, or written in a journal that has closed."""
    attention, earlier, say = talk.attention, talk.play.earlier, Wording("journal")
    closed = earlier.expectation.dictation if earlier and reading.corrects else None
    # In company, and with a screen reader, the name is how any answer is addressed.
    needless = attention.manner == "open" and not attention.read_aloud
    if not after_the_name(talk.language, said.text):
        return None
    if closed and reading.move.intent == closed.intent:
        cues = say("not-followed")
    elif needless and _is_kept(talk, reading.move) and not reading.words:
        cues = say("not-an-answer") + talk.prompt(said.seat)
    else:
        return None
    return Answer(cues=privately(cues, said.seat), signal="not-understood")


def too_late(talk: Conversation, said: Said) -> Answer | None:
    """Return a refusal that says the words back and holds them, if they may be story for an entry just closed."""
    earlier, seat = talk.play.earlier, said.seat
    closed = earlier and earlier.expectation.dictation and talk.play.now.expectation.journal
    if not closed or talk.paused or talk.ended or talk.thread(seat).question:
        return None
    if len(_telling(talk, said.text)) < _A_THOUGHT:
        return None
    asked_again = Answer(cues=privately(talk.prompt(seat), seat))
    held = with_the_unused(talk, seat, [Command(said.text, None)], asked_again)
    return Answer(cues=held.cues, signal="not-understood")


def as_story(talk: Conversation, seat: str | None, text: str) -> Reading | None:
    """Return the reading that writes `text`, if the journal is open."""
    story = talk.focus_of(seat).story
    return Reading(story.move, story, Fit.FREE).with_slots(words=one_line(text)) if story else None


def is_story(talk: Conversation, reading: Reading | None) -> bool:
    dictation = talk.play.now.expectation.dictation
    return bool(dictation and reading and reading.move.intent == dictation.intent)


def answers_again(talk: Conversation, reading: Reading, answer: Answer) -> bool:
    """Return whether it would answer a question that has yet to be heard, with more of the answer to the last."""
    earlier = filter(None, (answer.understood, *answer.later))
    return _is_kept(talk, reading.move) and any(_is_kept(talk, move) for move in earlier)


def trimmed_off(talk: Conversation, grammar: Grammar, command: Command, reading: Reading) -> list[Command]:
    """Return the sentences of `command` that would be answers by themselves, and that its move does not hold."""
    sentences, taken = sentences_of(command.text), " ".join(map(str, reading.move.slots.values()))
    if grammar.context.story or not sentences[1:]:
        return []
    spare = [one for one in sentences if not (holds(taken, one) or holds(one, taken))]
    alone = [read(grammar, one) for one in spare[:MOST_COMMANDS]]
    told = [one for one in alone if one.reading and _is_kept(talk, one.reading.move)]
    return [*told, *(Command(one, None) for one in spare[MOST_COMMANDS:])]


def is_unwritten(talk: Conversation, seat: str | None, reading: Reading, answer: Answer, *, alone: bool) -> bool:
    """Return whether words that may have been story were refused, asked about, or obeyed on a guess."""
    if (reading.named and alone) or talk.paused or reading.move.intent in REPLIES:
        return False
    if answer.accepted:
        option = reading.option
        # "Fine." may close the entry or be its answer. An edit says for itself what it took the words to mean.
        return (option.only_answers and option.bare) or (
            reading.guessed and bool(option.only_answers or option.examples)
        )
    return reading.fit >= Fit.FREE or reading.aside or not (alone or talk.thread(seat).question)


def _is_kept(talk: Conversation, move: Move) -> bool:
    journal = talk.play.now.expectation.journal
    return journal is not None and move.intent in journal.answers


def _dictating(talk: Conversation, seat: str | None) -> Grammar:
    return replace(talk.moment(seat), question=None).focus(talk.focus.prompt, seat).grammar


def _telling(talk: Conversation, text: str, besides: str = "") -> frozenset[str]:
    return stems_in(*(word for word in words_of(text) if talk.language.weight(word) == 1)) - stems_in(besides)


def beside_the_x_card(talk: Conversation, seat: str | None, commands: Sequence[Command], answer: Answer) -> Answer:
    if commands[1:] and is_open(talk):
        return replace(answer, cues=privately(Wording("journal")("none-written"), seat) + answer.cues)
    return answer


def with_the_unused(talk: Conversation, seat: str | None, unused: Sequence[Command], answer: Answer) -> Answer:
    """Return `answer`, with any words that had no use said back. Undo passes over the step that holds them."""
    # The words may be written later, and the companion's name never is.
    sentences = (sentence for one in unused for sentence in sentences_of(one.text))
    left = (without_the_name(talk.language, one) if after_the_name(talk.language, one) else one for one in sentences)
    journal, words = talk.play.now.expectation.journal, " ".join(filter(words_of, left))
    if not (journal and words):
        return answer
    move = Move(journal.leave_out, {"words": words, **({"more": True} if talk.left_in_pause else {})})
    talk.left_in_pause = talk.paused
    cues: Cues
    try:
        cues = talk.play.move(move, "", passing=True)
    except (Refusal, CompanionError):
        cues = Wording("journal")("not-held", words=words)
    talk.refocus(quietly=True)
    if talk.paused and answer.understood is None:
        answer = replace(answer, cues=privately(talk.prompt(seat), seat))
    elif any(one.named and one.reading is None for one in unused):
        cues = Wording("journal")("not-obeyed") + cues
        answer = answer if answer.understood else replace(answer, signal="not-understood")
    elif answer.understood is None:
        answer = replace(answer, understood=move, accepted=True)
    # A question must come last, and a scene must not be broken into.
    cues, asked = privately(cues, seat), {cue.id for cue in talk.prompt(seat)}
    leads = any(cue.id in asked or cue.voice != "rules" or cue.text.endswith("?") for cue in answer.cues)
    return replace(answer, cues=cues + answer.cues if leads else answer.cues + cues)
