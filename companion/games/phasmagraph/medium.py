"""The companion as the Medium: which question comes next."""

from collections.abc import Iterator
from dataclasses import dataclass

from companion.core.game import Chance
from companion.games.phasmagraph.book import GENERAL, OPENING, Book, Thread
from companion.games.phasmagraph.questions import YES_OR_NO, subject_of
from companion.games.phasmagraph.state import Answer, State

FIRST_INVITATION = 3
"""How many questions it asks before it turns to the Subject."""
_USUAL_QUESTIONS = 5
_MOST_WORDS_IN_A_ROW = 3
_WORD_OR_COLOUR = (3, 2)


@dataclass(frozen=True)
class Pattern:
    line: str
    about: str
    pair: tuple[str, ...] = ()


def known_words(state: State) -> dict[str, str]:
    """What fills the patterns' slots: this round's words, by what they settled."""
    words = {answer.question.about: answer.word for answer in state.this_round if answer.colour is None}
    return words | {"subject": state.subject or ""}


def next_pattern(book: Book, state: State, chance: Chance) -> Pattern | None:
    """It also moves `state.inquiry` along. None when it has nothing left to ask."""
    inquiry, asked = state.inquiry, state.inquiry.questions
    fresh = _Fresh(book, state)
    if not state.this_round and (openers := fresh.among(_for_words(OPENING, book.threads[OPENING]))):
        return chance.pick(openers)
    _choose_thread(book, state, chance)
    name = inquiry.thread or GENERAL
    thread = book.threads[name]
    cards_left = sum(len(sitter.hand) for sitter in state.people)
    enough = len(asked) >= _USUAL_QUESTIONS + len(state.people) // 3
    words, colours, closings = (
        fresh.among(kind(name, thread)) or fresh.among(kind(GENERAL, book.threads[GENERAL]))
        for kind in (_for_words, _for_colours, _closings)
    )
    if not state.face_down and (enough or cards_left == 1 or not (words or colours)):
        inquiry.closing = True
        return chance.pick(closings) if closings else None
    if follow_ups := fresh.among(_following(state.this_round[-1:])):
        return follow_ups[0]
    in_a_row = next((n for n, question in enumerate(reversed(asked)) if question.pair), len(asked))
    leading = [[pattern for pattern in words if pattern.about == about] for about in list(thread.words)[:2]]
    if colours and (in_a_row >= _MOST_WORDS_IN_A_ROW or not words):
        return chance.pick(colours)
    if not any(leading) and colours and in_a_row and chance.pick((False, True), _WORD_OR_COLOUR):
        return chance.pick(colours)
    patterns = next(filter(None, leading), words)
    # The more of the answers a question gives back, the likelier it is.
    return chance.pick(patterns, [4 ** len(fresh.slots(p) - {"subject"}) for p in patterns]) if patterns else None


class _Fresh:
    """Keeps the patterns that can be filled, and whose answer the table does not have."""

    def __init__(self, book: Book, state: State) -> None:
        self._book, self._state = book, state
        self._known = known_words(state).keys()
        questions = [*state.inquiry.questions, *(answer.question for answer in state.this_round)]
        self._settled = {question.about for question in questions}
        self._settled |= {subject_of(book, q.text) for q in questions if q.pair}

    def slots(self, pattern: Pattern) -> frozenset[str]:
        return self._book.lines[pattern.line].slots

    def among(self, patterns: Iterator[Pattern]) -> list[Pattern]:
        return [pattern for pattern in patterns if pattern.line in self._book.lines and self._is_fresh(pattern)]

    def _is_fresh(self, pattern: Pattern) -> bool:
        heard = pattern.line in self._state.told or pattern.line in self._state.setup.struck
        if heard or pattern.about in self._settled or not self.slots(pattern) <= self._known:
            return False
        text = self._book.lines[pattern.line].say[0]
        return not pattern.pair or subject_of(self._book, text) not in self._settled


def _for_words(name: str, thread: Thread) -> Iterator[Pattern]:
    for about, texts in thread.words.items():
        yield from (Pattern(f"ask.{name}.{about}.{number + 1}", about) for number in range(len(texts)))


def _for_colours(name: str, thread: Thread) -> Iterator[Pattern]:
    return (Pattern(f"ask.{name}.{about}", about, either.pair) for about, either in thread.colours.items())


def _closings(name: str, thread: Thread) -> Iterator[Pattern]:
    return (Pattern(f"ask.{name}.closing.{number + 1}", "closing") for number in range(len(thread.closing)))


def _following(answers: list[Answer]) -> Iterator[Pattern]:
    for answer in answers:
        question = answer.question
        if question.line and answer.word in (question.pair or YES_OR_NO):
            side = "red" if (question.pair or YES_OR_NO).index(answer.word) else "black"
            yield Pattern(f"{question.line}.{side}", f"{question.about}.{side}")


def _choose_thread(book: Book, state: State, chance: Chance) -> None:
    """The first answer that suggests a thread decides it. Until then it follows one that this table knows least."""
    inquiry = state.inquiry
    allowed = {
        name: thread
        for name, thread in book.threads.items()
        if name not in (OPENING, GENERAL) and not set(thread.tags) & set(state.setup.ruled_out)
    }
    if inquiry.thread not in allowed:
        inquiry.thread, inquiry.prompted = None, False
    if inquiry.prompted or not allowed:
        return
    said = {form for a in state.this_round if a.colour is None for form in (a.word, a.word.removesuffix("s"))}
    suggested = [name for name, thread in allowed.items() if said & set(thread.after)]
    if suggested and len(inquiry.questions) <= FIRST_INVITATION:
        inquiry.thread, inquiry.prompted = least_met(suggested, state, chance), True
    inquiry.thread = inquiry.thread or least_met(list(allowed), state, chance)
    state.met += [inquiry.thread] * (inquiry.thread not in state.met)


def least_met(names: list[str], state: State, chance: Chance) -> str:
    def wear(name: str) -> tuple[bool, int]:
        return name in state.met, state.setup.met.count(name)

    least = min(map(wear, names))
    return chance.pick([name for name in names if wear(name) == least])
