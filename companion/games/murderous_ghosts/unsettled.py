"""What is said when nothing is written for a question's point: what is known of it, and an honest word on the rest."""

from collections.abc import Sequence

from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.facts import Fact, text_of
from companion.games.murderous_ghosts.state import State
from companion.games.murderous_ghosts.utterance import Utterance, stems
from companion.kit.text.words import stems_in

ECHO = "inquiry.echo"
_OF_ANY_SCENE = stems(("room", "place"))
_OF_ANY_GHOST = stems(("shes", "hes", "ghost", "woman", "man", "lady", "guy"))


def bears_on(book: Book, fact: Fact, said: Utterance, recent: Fact) -> bool:
    """The nearest topic may still be far off. It answers only if the words name it, point at it or share its own."""
    topic, telling = fact.topic, said.telling - _OF_ANY_GHOST
    if fact.line == "inquiry.no-ghost" and said.subject not in ("ghost", "you"):
        return False
    if stems(said.words) & stems(topic.nouns) or topic.fallback or topic.id == "remark":
        return True
    if said.subject == "it" and (fact is recent or topic.general or not telling):
        return not topic.general
    telling -= _OF_ANY_SCENE
    return len(telling & stems(topic.means)) >= min(2, len(telling) / 2)


class Unsettled:
    def __init__(self, book: Book, state: State, said: Utterance, facts: Sequence[Fact]) -> None:
        self._book, self._state, self._said = book, state, said
        self._things = [fact for fact in facts if not fact.topic.general]

    def point(self, thing: Fact) -> set[str]:
        """What is asked of a thing, apart from its name."""
        return self._said.telling - stems(thing.topic.nouns)

    def about(self, thing: Fact) -> list[str]:
        said, point = self._said, self.point(thing)
        is_new = thing.line not in self._state.told
        if not said.is_question:
            return [thing.line] if is_new else ["inquiry.nothing-new"]
        if point & self._stems_of(thing.line) or (not point and said.form in ("whether", "any")):
            return [thing.line]
        if is_new:
            is_open = point and self._is_left_open_by(thing)
            return [thing.line, *self.verdict()] if is_open else [thing.line]
        return self.verdict() if point or said.is_yes_or_no else ["inquiry.nothing-new"]

    def none_there(self, place: Fact | None) -> list[str]:
        """ "Any photos on the shelf?" gets a no only if nothing in the scene speaks of photos."""
        state, sought = self._state, self.point(place) if place else set()
        owners = (f"{state.room}.", *(f"{state.haunting}.{part}.{state.traces}" for part in ("trace", "closer")))
        lines = {line for line in self._book.lines if line.startswith(owners)} | {fact.line for fact in self._things}
        known = stems(noun for fact in self._things for noun in fact.topic.nouns).union(*map(self._stems_of, lines))
        is_placed = sought and sought != self._said.telling
        return [*self._echo(), "inquiry.none"] if is_placed and not sought & known else []

    def _is_left_open_by(self, thing: Fact) -> bool:
        """A description shows that the thing is there, and may tell of trying it."""
        if self._said.form == "any" or text_of(self._book, thing.line).startswith("You "):
            return False
        return self._said.is_yes_or_no or self._said.aspect == "maker"

    def verdict(self) -> list[str]:
        form = self._said.form
        kind = form if form in ("sense", "try") else "whether" if self._said.is_yes_or_no else "what"
        return [*self._echo(), f"inquiry.unsettled.{kind}"]

    def _echo(self) -> list[str]:
        return [ECHO] if self._said.echo and ECHO not in self._state.setup.struck else []

    def _stems_of(self, line: str) -> frozenset[str]:
        return stems_in(text_of(self._book, line), *self._book.lines[line].say[1:])
