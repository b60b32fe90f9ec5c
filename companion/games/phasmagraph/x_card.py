"""The X card, and themes that are ruled out late: answers and questions leave the story."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion.core.game import Refusal
from companion.core.x_card import Exchange, Removed
from companion.games.phasmagraph import rules, story
from companion.games.phasmagraph.book import Book
from companion.games.phasmagraph.rounds import flow, hands
from companion.games.phasmagraph.rounds.answers import sweeps_of
from companion.games.phasmagraph.state import Answer, Question, SpiritMemory, State
from companion.games.phasmagraph.turn import Turn
from companion.kit.text.quotation import holds, led_to, quotes
from companion.rulebook.length_limits import sentences_of

_VOICED = ("answer.simple", "answer.new-pair", "answer.echo", "answer.word", "answer.instead")
_ANSWER_LINES = ("answer.", "story.", "ritual.words")
_CARRIER_LINES = (*_ANSWER_LINES, "turn.", "prompt.")
"""These lines only carry the word or the question that is given them, so they are not struck themselves."""


def strike(turn: Turn, heard: Exchange) -> None:
    """Remove the answers and the open question that were just heard, give back spent cards, and go on."""
    state = turn.state
    answers, read_back = _answers_in(state, heard), bool(heard.section)
    question = state.question if state.question and not read_back and _is_in(state.question, heard) else None
    held = state.held.words if question and state.held else ()
    if not (answers or question or heard.told(*_ANSWER_LINES)):
        raise Refusal(())
    questions = [*(answer.question for answer in answers if read_back), *filter(None, [question])]
    words = [word for answer in answers for word in (answer.word, *answer.others)]
    letters = [sweep for answer in answers for sweep in sweeps_of(answer.word) if len(sweep) > len("A. B.")]
    lines = tuple(one.line for one in questions if one.line)
    turn.removed = Removed((*words, *held, *letters, *(one.text for one in questions)), lines, _CARRIER_LINES)
    latest = state.this_round[-1] if state.this_round else None
    _forget(state, answers, words, questions)
    if any(answer.by == state.companion for answer in answers):
        state.departed = SpiritMemory()
    if not rules.is_questioning(state):
        return
    if latest in answers and not read_back and latest.by and latest.colour is None:
        hands.take_back(turn, latest)
    if any(answer.by == state.companion and answer.round == state.round for answer in answers):
        state.secret = SpiritMemory()
    if state.question is None or question or any(holds(state.question.text, word) for word in words):
        state.inquiry = replace(state.inquiry, thread=None, prompted=False)
        flow.next_question(turn)


def _is_in(question: Question, heard: Exchange) -> bool:
    """Return whether the exchange asked the open question, or held a piece of an answer to it."""
    asked = quotes(heard.text, question.text) or led_to(heard.said, question.text)
    return asked or (heard.moved and bool(question.line or heard.said) and not heard.told(*_VOICED))


def _answers_in(state: State, heard: Exchange) -> list[Answer]:
    """Return the answers that were heard: those of a round that was read back, the one just given, or a recital."""
    if heard.section:
        of_the_round = [answer for answer in state.answers if story.section_of(answer.round) == heard.section]
        told = [cue.id for cue in heard.cues if cue.id in ("story.question", "story.answer")]
        # A question whose answer was cut off has been heard too.
        return of_the_round[: told.count("story.answer") + (told[-1:] == ["story.question"])]
    if not state.answers:
        return []
    voiced = " ".join(cue.text for cue in heard.cues if cue.id in _VOICED)
    if voiced:
        veiled = heard.moved and any(cue.id == "answer.instead" or cue.voice == "mc" for cue in heard.cues)
        return [answer for answer in state.answers if holds(voiced, answer.word)][-1:] or state.answers[-1:] * veiled
    recited = " ".join(cue.text for cue in heard.cues if cue.id == "ritual.words")
    last = [answer for answer in state.answers if answer.round == state.answers[-1].round]
    return [answer for answer in last if not answer.colour and holds(recited, answer.word)]


def _forget(state: State, answers: Sequence[Answer], words: Sequence[str], questions: Sequence[Question]) -> None:
    """Take these out of the state. Later questions may have been built on a word, and lose the sentences with it."""
    spelled = [answer.word for answer in answers if not answer.colour]
    state.answers = [
        replace(answer, question=_without(answer.question, spelled))
        for answer in state.answers
        if not any(answer is struck for struck in answers)
    ]
    state.inquiry.questions = [
        replace(one, text="") if one in questions else _without(one, spelled) for one in state.inquiry.questions
    ]
    gone = [(answer.word, *answer.others) for answer in answers if answer.others]
    state.choices = [choice for choice in state.choices if choice not in gone]
    state.colours = {word: its for word, its in state.colours.items() if any(word in one for one in state.choices)}
    state.secret.said = {about: word for about, word in state.secret.said.items() if word not in words}


def _without(question: Question, words: Sequence[str]) -> Question:
    kept = [sentence for sentence in sentences_of(question.text) if not any(holds(sentence, word) for word in words)]
    return replace(question, text=" ".join(kept))


def veiled(book: Book, state: State, themes: Collection[str]) -> State:
    """Return the state without the answers and questions of these themes."""
    hidden = [answer for answer in state.answers if not set(story.themes_of(book, answer)).isdisjoint(themes)]

    def shown(question: Question) -> Question:
        line = book.lines.get(question.line or "")
        if line and not set(line.tags).isdisjoint(themes):
            return replace(question, text=line.instead[0])
        return _without(question, [answer.word for answer in hidden if not answer.colour])

    answers = [replace(answer, question=shown(answer.question)) for answer in state.answers if answer not in hidden]
    return replace(state, answers=answers, question=state.question and shown(state.question))
