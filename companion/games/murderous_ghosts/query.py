"""One question, and the lines that speak to its point."""

from collections.abc import Iterable

from companion.games.murderous_ghosts.aspects import plain_words
from companion.games.murderous_ghosts.facts import OF_THE_GHOST, TO_THE_GHOST, Fact, text_of
from companion.games.murderous_ghosts.narration import Narration

_POINTERS = frozenset(("it", "its", "that", "this", "these", "those", "them", "they"))


class Query:
    def __init__(
        self, narration: Narration, text: str, facts: Iterable[Fact], found: Fact | None, recent: Fact
    ) -> None:
        self._narration, self._book, self._state = narration, narration.book, narration.state
        self._words = plain_words(text)
        self._asked = [id for id, aspect in self._book.aspects.items() if aspect.is_asked(self._words)]
        self._found = found
        self._thing = found if found and not found.topic.general else None
        self._named = [fact for fact in facts if not fact.topic.general and self._naming(fact.topic.nouns)]
        self._pointed_at = recent if _POINTERS.intersection(self._words) and not self._named else None

    def asks(self, aspect: str) -> bool:
        return aspect in self._asked

    def lines(self) -> list[str]:
        """None, if the plain description is the best that there is."""
        if self._state.ghost_here and self._naming(TO_THE_GHOST) and not self.asks("to-the-mc"):
            return self._reaction()
        return self._of_the_ghost() or self._of_the_room() or self._of_a_thing()

    def _reaction(self) -> list[str]:
        haunting, thing, acts = self._state.haunting, self._thing, self._aspects("speech")
        if (it := thing or self._pointed_at) and (written := self._about([it.line, it.trace], acts)):
            return written
        replies = self._existing(f"{haunting}.reply.{self._book.aspects[act].reply}" for act in acts)
        kind = self._found.topic if self._found and not thing else None
        # "How long have you been on guard?" is about the time, whatever else it names.
        if kind and not kind.fallback and self._naming(kind.nouns) and not self.asks("personal"):
            return []
        subject = self._subject()
        if replies and not (subject and self.asks("yours")):
            return replies + subject if thing and self._is_unheard(subject) else replies
        if not thing:
            return subject
        if subject:
            return self._description(thing) * self.asks("question") + subject
        if self.asks("question"):
            return self._of_a_thing()
        return self._existing([f"{haunting}.reply.other"])

    def _subject(self) -> list[str]:
        """What the ghost has to say of something named: the one named most, and of those, one not yet heard."""
        haunting, told = self._state.haunting, self._state.told
        subjects = self._book.hauntings[haunting].subjects
        named = {f"{haunting}.subject.{n}": self._naming(subject.nouns) for n, subject in enumerate(subjects, 1)}
        return sorted(filter(named.get, named), key=lambda line: (-named[line], line in told))[:1]

    def _of_the_ghost(self) -> list[str]:
        if not (self._state.ghost_here and self._naming(OF_THE_GHOST)):
            return []
        return self._about([self._state.haunting, "inquiry"], self._aspects("ghost"))

    def _of_the_room(self) -> list[str]:
        if not (aspects := self._aspects("room")):
            return []
        trace = f"{self._state.haunting}.closer.{self._state.traces}"
        # What the trace has of it comes first, so that the room never denies it.
        shown = self._about([trace], aspects) or [fact.line for fact in self._named if self._shows(fact, aspects)]
        return shown[:1] or self._about([self._state.room, "inquiry"], aspects)

    def _of_a_thing(self) -> list[str]:
        aspects, found = self._aspects("thing"), self._found
        if not aspects:
            return []
        if found and found.topic.general:
            lines = [self._narration.resolve(found.line)]
            for fact in self._named or filter(None, [self._pointed_at]):
                lines += [fact.line, fact.trace or fact.line]
            return self._about(lines, aspects)
        thing = self._thing or self._pointed_at or next(iter(self._named), None)
        if thing is None:
            return []
        others = [fact for fact in self._named if fact.is_the_ghosts == thing.is_the_ghosts]
        for aspect in aspects:
            for fact in (thing, *others):
                if written := self._about([fact.line, fact.trace], [aspect]):
                    return written
                if self._shows(fact, [aspect]):
                    return [fact.line]
        owners = ["inquiry.held"] if thing.is_the_ghosts else [None if thing.trace else self._state.room, "inquiry"]
        honest = self._about(owners, aspects)
        return self._description(thing) + honest if honest else []

    def _description(self, thing: Fact) -> list[str]:
        return [thing.line] if self._is_unheard([thing.line]) else []

    def _is_unheard(self, lines: list[str]) -> bool:
        return not any(line in self._state.told for line in lines)

    def _shows(self, fact: Fact, aspects: list[str]) -> bool:
        words = set(plain_words(text_of(self._book, fact.line)))
        return any(words.intersection(self._book.aspects[aspect].shown_by) for aspect in aspects)

    def _about(self, owners: list[str | None] | list[str], aspects: list[str]) -> list[str]:
        return self._existing(f"{owner}.about.{aspect}" for aspect in aspects for owner in owners if owner)

    def _existing(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if line in self._book.lines and line not in self._state.setup.struck][:1]

    def _aspects(self, of: str) -> list[str]:
        return [id for id in self._asked if self._book.aspects[id].of == of]

    def _naming(self, nouns: Iterable[str]) -> int:
        return len({noun.lower() for noun in nouns}.intersection(self._words))
