"""The companion as the Medium: which question it asks next, and when it turns to the Subject instead."""

from collections.abc import Iterable
from dataclasses import replace

from companion.core.cues import Cue
from companion.games.phasmagraph.book import GENERAL, OPENING, Pattern, Thread
from companion.games.phasmagraph.prompts import explain_how_to_answer
from companion.games.phasmagraph.slots.questions import what_it_settles
from companion.games.phasmagraph.state import YES_OR_NO, Phase, Question, State
from companion.games.phasmagraph.turn import Turn

_FIRST_INVITATION = 3
"""It asks so many questions before it first turns to the Subject."""
_USUAL_QUESTIONS = 5
_MOST_WORDS_IN_A_ROW = 3
_ODDS_OF_WORD_TO_COLOUR = (3, 2)
_LAST_RESORT = Pattern("ask.instead", "anything")
"""It is asked when the questions have run out, and a face-down card still needs one."""


def ask_or_invite(turn: Turn, askers: list[str]) -> bool:
    """Ask a question, or invite the Subject to. Return False if neither is possible, so that the round is over."""
    state, inquiry = turn.state, turn.state.inquiry
    asked = len(inquiry.questions)
    invitation_due = asked >= _FIRST_INVITATION and not inquiry.invited_after and state.subject in askers
    if state.companion in askers and not inquiry.closing and not invitation_due:
        pattern = _next_pattern(turn)
        if pattern or state.face_down:
            _ask(turn, pattern or _LAST_RESORT)
            return True
    if state.subject not in askers:
        return False
    if state.face_down:
        turn.teach("teach.for-the-dead")
        turn.say("turn.subject-first", name=state.face_down[0].owner)
    else:
        inquiry.invited_after = max(asked, 1)
        inquiry.closing = inquiry.closing or state.companion not in askers
        turn.say("turn.last-invitation" if inquiry.closing else "turn.invitation")
        turn.teach("teach.invitation")
    return True


def _ask(turn: Turn, pattern: Pattern) -> None:
    state = turn.state
    turn.teach("teach.for-the-dead")
    cues = turn.line(pattern.line, **_known_words(state))
    turn.cues += without_an_echo(turn, cues)
    text = " ".join(cue.text for cue in cues)
    state.question = Question(text, state.companion, pattern.about, pattern.pair, pattern.line)
    state.inquiry.questions.append(state.question)
    state.phase = Phase.ANSWERING
    if state.face_down and not state.alone:
        turn.say("turn.face-down", name=state.face_down[0].owner)
    explain_how_to_answer(turn, pattern.pair)
    if not state.face_down and not state.alone:
        turn.teach("teach.anyone")


def without_an_echo(turn: Turn, question: tuple[Cue, ...]) -> tuple[Cue, ...]:
    """Return a question that begins by repeating an answer, less that word if it has only just been whispered.

    An older word is introduced instead, or "Tom." would sound like a call on Tom.
    """
    if not question:
        return ()
    echo = next((f"{cue.text} " for cue in turn.cues if cue.id == "answer.echo"), "")
    text = question[0].text.removeprefix(echo)
    word, stop, rest = text.partition(". ")
    older = any(answer.word == word.lower() for answer in turn.state.this_round[:-1])
    if stop and older and "turn.recalled" in turn.book.lines:
        text = f"{turn.text('turn.recalled', word=word)} {rest}"
    return (replace(question[0], text=text), *question[1:])


def _known_words(state: State) -> dict[str, str]:
    """Return what fills the patterns' slots: this round's detailed answers, by what they settled."""
    words = {answer.question.about: answer.word for answer in state.this_round if answer.colour is None}
    return words | {"subject": state.subject or ""}


def _next_pattern(turn: Turn) -> Pattern | None:
    """Pick the next question, or return None if none is left. It also moves `state.inquiry` along."""
    state, threads, inquiry = turn.state, turn.book.threads, turn.state.inquiry
    if not state.this_round and (openers := _askable(turn, threads[OPENING].for_words(OPENING))):
        return turn.chance.pick(openers)
    _choose_thread(turn)
    name = inquiry.thread or GENERAL
    words, colours, closings = (
        _askable(turn, kind(threads[name], name)) or _askable(turn, kind(threads[GENERAL], GENERAL))
        for kind in (Thread.for_words, Thread.for_colours, Thread.for_closing)
    )
    cards_left = sum(len(sitter.hand) for sitter in state.people)
    enough = len(inquiry.questions) >= _USUAL_QUESTIONS + len(state.people) // 3
    if not state.face_down and (enough or cards_left == 1 or not (words or colours)):
        inquiry.closing = True
        return turn.chance.pick(closings) if closings else None
    return _follow_up(turn) or _word_or_colour(turn, threads[name], words, colours)


def _follow_up(turn: Turn) -> Pattern | None:
    """Return the question that the thread has for the colour that was just given, if it has one."""
    for answer in turn.state.this_round[-1:]:
        question, pair = answer.question, answer.question.pair or YES_OR_NO
        if question.line and answer.word in pair:
            side = "red" if pair.index(answer.word) else "black"
            return next(iter(_askable(turn, [Pattern(f"{question.line}.{side}", f"{question.about}.{side}")])), None)
    return None


def _word_or_colour(turn: Turn, thread: Thread, words: list[Pattern], colours: list[Pattern]) -> Pattern | None:
    """Pick among these questions. The thread's first two topics come first, and then the two kinds are mixed."""
    asked, chance = turn.state.inquiry.questions, turn.chance
    words_in_a_row = next((count for count, question in enumerate(reversed(asked)) if question.pair), len(asked))
    leading = [[pattern for pattern in words if pattern.about == about] for about in list(thread.words)[:2]]
    if colours and (words_in_a_row >= _MOST_WORDS_IN_A_ROW or not words):
        return chance.pick(colours)
    if not any(leading) and colours and words_in_a_row and chance.pick((False, True), _ODDS_OF_WORD_TO_COLOUR):
        return chance.pick(colours)
    patterns = next(filter(None, leading), words)
    # The more of the earlier answers a question uses, the likelier it is.
    weights = [4 ** len(turn.book.lines[pattern.line].slots - {"subject"}) for pattern in patterns]
    return chance.pick(patterns, weights) if patterns else None


def _askable(turn: Turn, patterns: Iterable[Pattern]) -> list[Pattern]:
    """Return the patterns that are unused, whose slots can be filled, and whose answer the table does not have."""
    state, book, known = turn.state, turn.book, _known_words(turn.state).keys()
    asked = [*state.inquiry.questions, *(answer.question for answer in state.this_round)]
    settled = {one.about for one in asked} | {what_it_settles(book, one.text) for one in asked if one.pair}

    def is_askable(pattern: Pattern) -> bool:
        line = book.lines.get(pattern.line)
        if not line or pattern.line in state.told or pattern.line in state.setup.struck:
            return False
        if pattern.about in settled or not line.slots <= known:
            return False
        return not pattern.pair or what_it_settles(book, line.say[0]) not in settled

    return list(filter(is_askable, patterns))


def _choose_thread(turn: Turn) -> None:
    """Take the thread that an early answer suggests. Until one does, follow the one that this table knows least."""
    state, inquiry = turn.state, turn.state.inquiry
    allowed = {
        name: thread
        for name, thread in turn.book.threads.items()
        if name not in (OPENING, GENERAL) and not set(thread.tags) & set(state.setup.ruled_out)
    }
    if inquiry.thread not in allowed:
        inquiry.thread, inquiry.prompted = None, False
    if inquiry.prompted or not allowed:
        return
    words = [answer.word for answer in state.this_round if answer.colour is None]
    said = {*words, *(word.removesuffix("s") for word in words)}
    suggested = [name for name, thread in allowed.items() if said & set(thread.after)]
    if suggested and len(inquiry.questions) <= _FIRST_INVITATION:
        inquiry.thread, inquiry.prompted = turn.pick_least_met(suggested), True
    elif inquiry.thread is None:
        inquiry.thread = turn.pick_least_met(list(allowed))
