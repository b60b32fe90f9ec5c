"""The story that the questions and answers told, read aloud or written down."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from companion.games.phasmagraph.narration import Narration
from companion.games.phasmagraph.state import Answer
from companion.kit.text.markdown import escaped
from companion.rulebook.length_limits import sentences_of


def _rounds(narration: Narration, answers: Sequence[Answer]) -> Iterator[tuple[str, dict[str, object], list[Answer]]]:
    for number, group in groupby(answers, lambda answer: answer.round):
        told = list(group)
        own = told[0].subject == narration.state.companion
        id = "story.round-alone" if narration.state.alone else "story.own-round" if own else "story.round"
        yield id, {"round": number, "subject": told[0].subject}, told


def section_of(round: int) -> str:
    return f"round {round}"


def tell(narration: Narration, answers: Sequence[Answer]) -> None:
    for id, slots, told in _rounds(narration, answers):
        narration.begin_section(section_of(told[0].round), id, **slots)
        for answer in told:
            question = answer.question
            # What leads up to the Medium's own questions was for the moment.
            parts = sentences_of(question.text)
            asked = [part for part in parts if question.line and part.endswith("?")] or parts
            narration.cues += narration.question("story.question", question, " ".join(asked))
            word = narration.line("story.answer", word=answer.word)
            narration.cues += narration.themed(word, narration.themes_of(answer), "answer.instead")


def chronicle(narration: Narration) -> str:
    parts = [f"# {narration.book.about.title}"]
    for id, slots, told in _rounds(narration, narration.state.answers):
        parts.append(f"## {escaped(narration.text(id, **slots))}")
        for answer in told:
            word = f"*{escaped(answer.word)}*" if answer.colour else f"**{escaped(answer.word.upper())}**"
            parts.append(f"{escaped(answer.question.text)} {word}".strip())
    return "\n\n".join(parts) + "\n"
