"""What can be asked, handled and said to the ghost, whatever the prompt."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.moves import Move, Option, Standing
from companion.games.murderous_ghosts import exchanges, inquiry
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.passages import Passage


def options(narration: Narration, passage: Passage) -> Iterator[Option]:
    sentences, always = narration.book.sentences, Standing.ALWAYS
    phrasing = sentences["ask/plain" if passage.ask else "ask/scene"]
    if passage.ask and passage.ask.quoted:
        # What is said to the ghost may well be a question, so no template claims one.
        phrasing = replace(phrasing, aside=())
    yield Option(Move("ask"), phrasing, always, topics=inquiry.topics(narration), passing=True)
    if passage.ask:
        return
    yield from exchanges.options(narration)
    query = "not-chosen" if passage.pick else "not-yet"
    yield Option(Move(query), sentences[query], always, query=True)
    if passage.draw and narration.state.ghost_here:
        yield Option(Move("struggle"), sentences["struggle"], always, query=True)
