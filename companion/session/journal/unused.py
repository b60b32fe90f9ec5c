"""Words that may have been story, and were neither written nor obeyed. They are said back, and held by the game."""

from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import privately
from companion.core.errors import CompanionError
from companion.core.game import Refusal
from companion.core.moves import Move
from companion.kit.text.quotation import holds
from companion.kit.text.words import words_of
from companion.language.calling import after_the_name, without_the_name
from companion.language.interpret import read
from companion.language.language import Language
from companion.language.reading import Command, Fit, Reading
from companion.language.stages import MOST_COMMANDS
from companion.language.templates.grammar import Grammar
from companion.rulebook.common import REPLIES
from companion.rulebook.length_limits import sentences_of
from companion.session.conversation import Conversation
from companion.session.journal import dictation
from companion.session.messages import Answer, Said
from companion.session.wording import Wording


def with_unused(conversation: Conversation, seat: str | None, unused: Sequence[Command], answer: Answer) -> Answer:
    """Return `answer` with the unused words said back. The game holds them, in a step that undo passes over."""
    journal, words = conversation.play.now.expectation.journal, _without_names(conversation.language, unused)
    if not (journal and words):
        return answer
    say, move = Wording("journal"), Move(journal.leave_out, {"words": words})
    if conversation.holding_words:
        move = Move(journal.leave_out, {"words": words, "more": True})
    conversation.holding_words = conversation.paused
    try:
        cues = conversation.play.move(move, "", passing=True)
    except (Refusal, CompanionError):
        cues = say("not-held", words=words)
    conversation.refocus(quietly=True)

    if conversation.paused and answer.understood is None:
        answer = replace(answer, cues=privately(conversation.prompt(seat), seat))
    elif any(command.named and command.reading is None for command in unused):
        cues = say("not-obeyed") + cues
        answer = answer if answer.understood else replace(answer, signal="not-understood")
    elif answer.understood is None:
        answer = replace(answer, understood=move, accepted=True)
    # A question must come last, and a scene must not be broken into.
    cues, asked = privately(cues, seat), {cue.id for cue in conversation.prompt(seat)}
    goes_first = any(cue.id in asked or cue.voice != "rules" or cue.text.endswith("?") for cue in answer.cues)
    return replace(answer, cues=cues + answer.cues if goes_first else answer.cues + cues)


def _without_names(language: Language, commands: Sequence[Command]) -> str:
    """Return the commands' words without the companion's name, since they may be written later and it never is."""
    sentences = (sentence for command in commands for sentence in sentences_of(command.text))
    left = (without_the_name(language, one) if after_the_name(language, one) else one for one in sentences)
    return " ".join(filter(words_of, left))


def with_x_card_note(
    conversation: Conversation, seat: str | None, commands: Sequence[Command], answer: Answer
) -> Answer:
    """Return the answer to an X card, with a note that whatever else came in the same utterance was not written."""
    if len(commands) > 1 and dictation.is_open(conversation):
        return replace(answer, cues=privately(Wording("journal")("none-written"), seat) + answer.cues)
    return answer


def trimmed_off(conversation: Conversation, grammar: Grammar, command: Command, reading: Reading) -> list[Command]:
    """Return the sentences of `command` that would be answers by themselves, and that its move does not hold."""
    sentences, taken = sentences_of(command.text), " ".join(map(str, reading.move.slots.values()))
    if grammar.context.story or len(sentences) <= 1:
        return []
    spare = [one for one in sentences if not (holds(taken, one) or holds(one, taken))]
    alone = [read(grammar, one) for one in spare[:MOST_COMMANDS]]
    answers = [one for one in alone if one.reading and dictation.is_kept_answer(conversation, one.reading.move)]
    return [*answers, *(Command(one, None) for one in spare[MOST_COMMANDS:])]


def is_unwritten(
    conversation: Conversation, seat: str | None, reading: Reading, answer: Answer, *, alone: bool
) -> bool:
    """Return whether words that may have been story were refused, asked about, or obeyed on a guess.

    With `alone`, they were the only command in their utterance.
    """
    if (reading.named and alone) or conversation.paused or reading.move.intent in REPLIES:
        return False
    if not answer.accepted:
        return reading.fit >= Fit.FREE or reading.aside or not (alone or conversation.thread(seat).question)
    option = reading.option
    if option.only_answers and option.bare:
        return True
    # "Fine." may close the entry or be its answer. An edit says for itself what it took the words to mean.
    return reading.guessed and bool(option.only_answers or option.examples)


def refuse_after_the_name(conversation: Conversation, said: Said, reading: Reading) -> Answer | None:
    """Return a refusal if words after the name would be kept as an answer, or written in a journal that has closed."""
    if not after_the_name(conversation.language, said.text):
        return None
    attention, earlier, say = conversation.attention, conversation.play.earlier, Wording("journal")
    closed = earlier.expectation.dictation if earlier and reading.corrects else None
    # In company, and with a screen reader, the name is how any answer is addressed.
    name_is_needless = attention.manner == "open" and not attention.read_aloud
    if closed and reading.move.intent == closed.intent:
        cues = say("not-followed")
    elif name_is_needless and dictation.is_kept_answer(conversation, reading.move) and not reading.words:
        cues = say("not-an-answer") + conversation.prompt(said.seat)
    else:
        return None
    return Answer(cues=privately(cues, said.seat), signal="not-understood")


def refuse_late_story(conversation: Conversation, said: Said) -> Answer | None:
    """Return a refusal that says the words back and holds them, if they may be story that is late or invited."""
    play, seat = conversation.play, said.seat
    journal = play.now.expectation.journal
    just_closed = play.earlier and play.earlier.expectation.dictation and not conversation.ended
    if not (journal and (just_closed or journal.invited)) or conversation.paused or conversation.thread(seat).question:
        return None
    if not dictation.could_be_story(conversation, said.text):
        return None
    asked_again = Answer(cues=privately(conversation.prompt(seat), seat))
    held = with_unused(conversation, seat, [Command(said.text, None)], asked_again)
    return Answer(cues=held.cues, signal="not-understood")
