"""One question, and the lines that speak to its point."""

import re
from collections.abc import Iterable, Sequence

from companion.games.murderous_ghosts.aspects import plain_words
from companion.games.murderous_ghosts.facts import OF_THE_GHOST, TO_THE_GHOST, Fact, text_of
from companion.games.murderous_ghosts.narration import Narration

_ABOUT_A_THING = ("yours", "offer", "request")
_NEEDS_NO_YOU = ("danger", "for-me", "health")
_POINTERS = ("it", "its", "that", "this", "these", "those", "them", "they")
# These address somebody only at the edge of a sentence: "Nurse, who was that?" but not "Is she a nurse?"
_TITLE = "(?:nurse|love|dear|lady|friend|grandma|grandpa)"
_HAILED = re.compile(rf"^{_TITLE},|, {_TITLE}\b(?! \w)", re.IGNORECASE)


class Query:
    def __init__(
        self, narration: Narration, text: str, facts: Sequence[Fact], found: Fact | None, recent: Fact
    ) -> None:
        self._narration, self._book, self._state = narration, narration.book, narration.state
        self._words = plain_words(text)
        self._hailed = bool(_HAILED.search(text))
        self._asked = [id for id, aspect in self._book.aspects.items() if aspect.is_asked(self._words)]
        # In "how cold is the water?" the cold is not a thing.
        qualities = {word for id in self._asked for word in self._book.aspects[id].shown_by}
        self._named = [
            fact for fact in facts if not fact.topic.general and self._naming(set(fact.topic.nouns) - qualities)
        ]
        self._trace = [fact for fact in facts if fact.trace]
        self.found = found = self._narrowed(found)
        self._thing = found if found and not found.topic.general else None
        self._pointed_at = [recent] if self._naming(_POINTERS) and not self._named else []

    def asks(self, aspect: str) -> bool:
        return aspect in self._asked

    def lines(self) -> list[str]:
        """There are none if the plain description is the best answer."""
        if self._is_to_the_ghost():
            return self._reaction()
        if self.found and self.found.line == "inquiry.no-ghost" and (self.asks("calm") or self.asks("hear-me")):
            return self._first(["inquiry.unheard"])
        return self._of_the_ghost() or self._of_the_room() or self._of_a_thing() or self._nothing_of_the_kind()

    def instead_of_repeating(self, line: str) -> list[str]:
        if self.asks("repeat"):
            return [line]
        parts = [fact.line for fact in self._named if fact.trace and self._thing and self._thing.trace]
        return self._unheard(parts)[:1] or [*self._first(["inquiry.as-before"]), line]

    def _narrowed(self, found: Fact | None) -> Fact | None:
        """A trace's own topic holds all of its words, so it would drown the part that is asked about."""
        if found and found.line == found.trace and not self._naming(found.topic.nouns[:1]):
            return next((fact for fact in self._named if fact.trace and fact is not found), found)
        return found

    def _is_to_the_ghost(self) -> bool:
        begging = self._thing and self._thing.is_the_ghosts and self.asks("request")
        addressed = self._hailed or begging or self._naming(TO_THE_GHOST) or any(map(self.asks, _NEEDS_NO_YOU))
        return self._state.ghost_here and bool(addressed) and not self.asks("to-the-mc")

    def _reaction(self) -> list[str]:
        thing, acts = self._thing, self._aspects("speech")
        things = [thing, *self._named] if thing else self._named or self._pointed_at
        if written := self._about([line for fact in things for line in (fact.line, fact.trace)], acts):
            return written
        reply, subject = self._stock(acts), self._subject()
        if reply and not any(map(self.asks, _ABOUT_A_THING)):
            return reply
        if reply:
            return subject if subject and self.asks("yours") else self._unheard(subject) * bool(thing) + reply
        if (self.asks("hear-me") or not subject) and (written := self._about([self._state.haunting], acts)):
            return written
        if not thing:
            # "How long have you been on guard?" is about the time, whatever else it names.
            is_plain = self.found and self._naming(self.found.topic.nouns) and not self.asks("personal")
            return [] if is_plain else subject
        if subject or self.asks("question"):
            return subject or self._of_a_thing()
        return self._unheard([thing.line]) + self._first([f"{self._state.haunting}.reply.other"])

    def _subject(self) -> list[str]:
        """What the ghost has to say of something that is named."""
        haunting, nouns = self._state.haunting, set(self._thing.topic.nouns if self._thing else ())
        ranks = {
            f"{haunting}.subject.{number}": (named, len(nouns.intersection(subject.nouns)))
            for number, subject in enumerate(self._book.hauntings[haunting].subjects, 1)
            if (named := self._naming(subject.nouns))
        }
        return self._first(sorted(ranks, key=ranks.__getitem__, reverse=True))

    def _of_the_ghost(self) -> list[str]:
        aspects = self._aspects("ghost") if self._state.ghost_here and self._naming(OF_THE_GHOST) else []
        return self._about([self._state.haunting, "inquiry"], aspects) or self._stock(aspects)

    def _of_the_room(self) -> list[str]:
        aspects = [] if self._state.ghost_here and self._naming(OF_THE_GHOST) else self._aspects("room")
        # What the trace has of it comes first, so that the room never denies it.
        return (
            self._about([f"{self._state.haunting}.closer.{self._state.traces}"], aspects)
            or self._about([fact.line for fact in self._named], aspects)
            or self._first(fact.line for fact in self._named if self._shows(fact, aspects))
            or self._about([self._state.room, "inquiry"], aspects)
            or self._stock(aspects)
        )

    def _of_a_thing(self) -> list[str]:
        aspects, found = self._aspects("thing"), self.found
        if found and found.topic.general:
            # The "it" of "what does it smell like?" is no thing.
            things = self._named or self._pointed_at * (not self._naming((*found.topic.nouns, "here", "feel")))
            owners = [line for fact in things for line in (fact.line, fact.trace)]
            return self._about([self._narration.resolve(found.line), *owners], aspects)
        thing = self._thing or next(iter(self._named or self._pointed_at), None)
        if thing is None:
            return []
        return self._written(thing, aspects) or self._unwritten(thing, aspects)

    def _written(self, thing: Fact, aspects: list[str]) -> list[str]:
        named = [fact for fact in self._named if fact.is_the_ghosts == thing.is_the_ghosts]
        things = [thing, *named] if thing in named else [*named, thing]
        for id in aspects:
            for fact in things:
                if written := self._about([fact.line, fact.trace], [id]):
                    return written
                if self._shows(fact, [id]):
                    return [fact.line]
        for id in aspects:
            aspect = self._book.aspects[id]
            parts = self._trace if thing.trace and aspect.shared else []
            if found := (
                self._about([line for fact in things for line in (fact.line, fact.trace)], [*aspect.like])
                or self._first(fact.line for fact in parts if self._shows(fact, [id]))
                or self._about([fact.trace for fact in self._trace[:1] if self._pointed_at], [id])
            ):
                return found
        return []

    def _unwritten(self, thing: Fact, aspects: list[str]) -> list[str]:
        if thing.is_the_ghosts:
            # Only the ghost knows the who and the why of what it has.
            honest = self._subject() * self.asks("motive") or self._about(["inquiry.held"], aspects)
        elif thing.is_a_way:
            honest = self._about(["inquiry.way"], aspects) or self._about(["inquiry"], aspects)
        else:
            honest = self._about([None if thing.trace else self._state.room, "inquiry"], aspects)
        return self._unheard([thing.line]) + honest if honest else []

    def _nothing_of_the_kind(self) -> list[str]:
        """ "Is there a trapdoor?" gets the nearest thing, and then a no, unless that thing is what was asked for."""
        if not self.asks("any") or (self.found and self.found.line.startswith("inquiry.")):
            return []
        if self.found is None:
            return self._first(["inquiry.none"])
        line = self._narration.resolve(self.found.line)
        sought = {word[:4] for word in self._words if len(word) > 3} - {"ther", "here", "some", "anyt"}
        has = (*plain_words(text_of(self._book, line)), *self.found.topic.nouns[:2] * bool(self._thing))
        no = [] if sought.intersection(word[:4] for word in has) else self._first(["inquiry.none-besides"])
        return [line, *no] if no else []

    def _shows(self, fact: Fact, aspects: list[str]) -> bool:
        words = set(plain_words(text_of(self._book, fact.line)))
        return any(words.intersection(self._book.aspects[aspect].shown_by) for aspect in aspects)

    def _about(self, owners: Sequence[str | None], aspects: list[str]) -> list[str]:
        return self._first(f"{owner}.about.{aspect}" for aspect in aspects for owner in owners if owner)

    def _stock(self, aspects: list[str]) -> list[str]:
        return self._first(self._narration.resolve(self._book.aspects[id].line or "") for id in aspects)

    def _first(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if line in self._book.lines and line not in self._state.setup.struck][:1]

    def _unheard(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if line not in self._state.told]

    def _aspects(self, of: str) -> list[str]:
        return [id for id in self._asked if self._book.aspects[id].of == of]

    def _naming(self, nouns: Iterable[str]) -> int:
        return len({noun.lower() for noun in nouns}.intersection(self._words))
