"""The story that the questions and answers told, read aloud or written down."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.games.phasmagraph.book import Book
from companion.games.phasmagraph.state import Answer, State
from companion.games.phasmagraph.turn import Turn, tagged
from companion.kit.text.markdown import escaped
from companion.rulebook.length_limits import sentences_of


def themes_of(book: Book, answer: Answer) -> tuple[str, ...]:
    """Return the themes of the story that the spirit took a word from, or else those that list the word."""
    return answer.tags or tuple(theme for theme, words in book.lexicon.themes.items() if answer.word in (theme, *words))


def section_of(round: int) -> str:
    return f"round {round}"


def recite(turn: Turn, answers: Sequence[Answer]) -> None:
    """Say a round's words one after another, without their questions."""
    cues = turn.line("ritual.words", word=_in_a_row(answers))
    themes = tuple(dict.fromkeys(theme for answer in answers for theme in themes_of(turn.book, answer)))
    unthemed = _in_a_row([answer for answer in answers if not themes_of(turn.book, answer)])
    turn.cues += (*cues[:-1], *tagged(cues[-1:], themes, unthemed)) if themes else cues


def _in_a_row(answers: Sequence[Answer]) -> str:
    return " ".join(f"{answer.word.capitalize()}." for answer in answers)


def tell(turn: Turn, answers: Sequence[Answer]) -> None:
    """Read out these answers with their questions, a section for each round."""
    for heading, told in _by_round(turn.state, answers):
        turn.begin_section(section_of(told[0].round), heading, round=told[0].round, subject=told[0].subject)
        for answer in told:
            # Of the Medium's own lines only the question is read, since its lead-in made sense only at the time.
            parts = sentences_of(answer.question.text)
            asked = [part for part in parts if answer.question.line and part.endswith("?")] or parts
            turn.cues += turn.question_line("story.question", answer.question, " ".join(asked))
            turn.cues += turn.tagged_answer(turn.line("story.answer", word=answer.word), themes_of(turn.book, answer))


def chronicle(turn: Turn) -> str:
    """Return the whole story in Markdown."""
    parts = [f"# {turn.book.about.title}"]
    for heading, told in _by_round(turn.state, turn.state.answers):
        parts.append(f"## {escaped(turn.text(heading, round=told[0].round, subject=told[0].subject))}")
        for answer in told:
            word = f"*{escaped(answer.word)}*" if answer.colour else f"**{escaped(answer.word.upper())}**"
            parts.append(f"{escaped(answer.question.text)} {word}".strip())
    return "\n\n".join(parts) + "\n"


def _by_round(state: State, answers: Sequence[Answer]) -> Iterator[tuple[str, list[Answer]]]:
    """Yield the id of each round's heading, and its answers."""
    for _, group in groupby(answers, lambda answer: answer.round):
        told = list(group)
        heading = "story.own-round" if told[0].subject == state.companion else "story.round"
        alone = "story.round-again" if told[0].round in state.returns else "story.round-alone"
        yield alone if state.alone else heading, told
