"""One question, and the lines that speak to its point."""

from collections.abc import Iterable, Sequence

from companion.games.murderous_ghosts.facts import Fact, text_of
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.utterance import Utterance, stems
from companion.kit.text.words import words_of

_ABOUT_A_THING = ("yours", "offer", "request")


class Query:
    def __init__(
        self, narration: Narration, said: Utterance, facts: Sequence[Fact], found: Fact | None, recent: Fact
    ) -> None:
        self._narration, self._book, self._state = narration, narration.book, narration.state
        self._said, self._words = said, said.words
        aspect = self._book.aspects.get(said.aspect or "")
        self._asked = [aspect.same_as or str(said.aspect)] if aspect else []
        self.shown_by = set(aspect.shown_by if aspect else ())
        self._named = self._named_among([fact for fact in facts if not fact.topic.general])
        self._trace = [fact for fact in facts if fact.trace]
        self.found = found = self._narrowed(self._asked_about(found))
        self._thing = found if found and not found.topic.general else None
        self._pointed_at = [recent] if said.subject == "it" and not self._named else []

    def asks(self, aspect: str) -> bool:
        return aspect in self._asked

    def lines(self) -> list[str]:
        """There are none if nothing is written for the point."""
        is_a_remark = self._said.form == "remark"
        if self._state.ghost_here and (is_a_remark or self._said.subject == "you" or self._aspects("speech")):
            return self.reaction()
        if self.asks("hail"):
            return self._answer_to_a_call()
        if self.asks("calm") or self.asks("hear-me"):
            return self._first(["inquiry.unheard"])
        if self.asks("been-here") and any(map(self._names_the_room, set(self._state.rooms) - {self._state.room})):
            return self._first(["inquiry.been-there"])
        if is_a_remark and not (self._thing and self._names_what_was_found() and self._unheard([self._thing.line])):
            return self._first(["inquiry.remark.alone"])
        return self._of_the_ghost() or self._of_the_room() or self._of_a_thing()

    def unheard_part(self) -> list[str]:
        return self._unheard(fact.line for fact in self._named if fact.trace and self._thing and self._thing.trace)[:1]

    def _answer_to_a_call(self) -> list[str]:
        call = self._unheard(self._about([self._state.room], ["call"]))
        asked = self._unheard([self._thing.line]) if self._thing and self._said.form == "what" else []
        if not call:
            return self._about(["inquiry"], ["call"]) + asked
        return call + (asked or self._first(["inquiry.unanswered"]))

    def _named_among(self, things: list[Fact]) -> list[Fact]:
        # In "how cold is the water?" the cold is not a thing. In "why is it cold in here?" it is.
        named = [fact for fact in things if self._naming(set(fact.topic.nouns) - self.shown_by)]
        rooms = [fact for fact in things if fact.line.startswith(f"{self._state.room}.")]
        if not named and self._naming(["here"]):
            return [fact for fact in rooms if self._naming(fact.topic.nouns)]
        # The room itself is only the setting, if anything in it is named.
        itself = self._book.rooms[self._state.room].name.split()[-1]
        return [fact for fact in named if fact not in rooms or itself not in fact.topic.nouns] or named

    def _asked_about(self, found: Fact | None) -> Fact | None:
        """Return a thing that is named, in place of a general fact that only sounds like the words."""
        if found and found.topic.id == "remark" and self._said.form != "remark":
            return next(iter(self._named), None)
        # "I look at the blanket" is very like "I look down", but it names a thing.
        if found and found.line.startswith("{room}") and self._named:
            looks_at_it = self._said.form in ("look", "take", "handle") and not self._naming(found.topic.nouns)
            return self._named[0] if looks_at_it or self.asks("why") else found
        return found

    def _names_what_was_found(self) -> bool:
        return bool(self.found and stems(self.found.topic.nouns) & self._said.telling)

    def _names_the_room(self, room: str) -> bool:
        return self._book.rooms[room].name.removeprefix("the ") in " ".join(self._words)

    def _narrowed(self, found: Fact | None) -> Fact | None:
        """A trace's own topic holds all of its words, so it would drown the part that is asked about."""
        if found and found.line == found.trace and not self._naming(found.topic.nouns[:1]):
            return next((fact for fact in self._named if fact.trace and fact is not found), found)
        return found

    def reaction(self) -> list[str]:
        thing, acts = self._thing, self._aspects("speech")
        things = [thing, *self._named] if thing else self._named or self._pointed_at
        if written := self._about([line for fact in things for line in (fact.line, fact.trace)], acts):
            return written
        by_name = ["name"] * self.asks("name")
        reply = self._about([self._state.haunting], by_name) or self._stock(acts)
        subject, other = self._subject(), self._first([f"{self._state.haunting}.reply.other"])
        if reply and not any(map(self.asks, _ABOUT_A_THING)):
            return reply
        if reply:
            return subject if subject and self.asks("yours") else self._unheard(subject) * bool(thing) + reply
        if (self.asks("hear-me") or not subject) and (written := self._about([self._state.haunting], acts)):
            return written
        if self.found is None or self._said.form == "remark":
            return subject or other
        if not thing:
            # "How long have you been on guard?" is about the time, whatever else it names.
            return [] if self._naming(self.found.topic.nouns) else subject
        if subject or self._said.form == "what":
            return subject or self._of_a_thing()
        return self._unheard([thing.line]) + other

    def _subject(self) -> list[str]:
        """What the ghost has to say of something that is named."""
        haunting, nouns = self._state.haunting, set(self._thing.topic.nouns if self._thing else ())
        ranks = {
            f"{haunting}.subject.{number}": (named, len(nouns.intersection(subject.nouns)))
            for number, subject in enumerate(self._book.hauntings[haunting].subjects, 1)
            if (named := self._naming(subject.nouns) or len(stems(subject.nouns) & self._said.telling) / 2)
        }
        return self._first(sorted(ranks, key=ranks.__getitem__, reverse=True))

    def _of_the_ghost(self) -> list[str]:
        aspects = self._aspects("ghost") if self._state.ghost_here else []
        return self._about([self._state.haunting, "inquiry"], aspects) or self._stock(aspects)

    def _of_the_room(self) -> list[str]:
        aspects = [] if self._state.ghost_here and self._said.subject == "ghost" else self._aspects("room")
        # What the trace has of it comes first, so that the room never denies it.
        return (
            self._about([f"{self._state.haunting}.closer.{self._state.traces}"], aspects)
            or self._about([fact.line for fact in self._named], aspects)
            or self._first(fact.line for fact in self._named if aspects and self._shows(fact))
            or self._about([self._state.room, "inquiry"], aspects)
            or self._stock(aspects)
        )

    def _of_a_thing(self) -> list[str]:
        aspects, found = self._aspects("thing") or ["any"] * (self._said.form == "any"), self.found
        aspects = [id for id in aspects if id in self._book.aspects]
        if found and found.topic.general:
            things = self._named or self._pointed_at
            owners = [line for fact in things for line in (fact.line, fact.trace)]
            return self._about([self._narration.resolve(found.line), *owners], aspects)
        thing = self._thing or next(iter(self._named or self._pointed_at), None)
        if thing is None:
            return []
        if decided := [id for id in aspects if self._book.aspects[id].alone]:
            return self._about([thing.line, thing.trace, "inquiry.held" * thing.is_the_ghosts, "inquiry"], decided)
        return self._written(thing, aspects) or self._unwritten(thing, aspects)

    def _written(self, thing: Fact, aspects: list[str]) -> list[str]:
        named = [fact for fact in self._named if fact.is_the_ghosts == thing.is_the_ghosts]
        things = [thing, *named] if thing in named else [*named, thing]
        for id in aspects:
            for fact in things:
                if written := self._about([fact.line, fact.trace], [id]):
                    return written
                if self._shows(fact):
                    return [fact.line]
        for id in aspects:
            aspect = self._book.aspects[id]
            parts = self._trace if thing.trace and aspect.shared else []
            if found := (
                self._about([line for fact in things for line in (fact.line, fact.trace)], [*aspect.like])
                or self._first(fact.line for fact in parts if self._shows(fact))
                or self._about([fact.trace for fact in self._trace[:1] if self._pointed_at], [id])
            ):
                return found
        return []

    def _unwritten(self, thing: Fact, aspects: list[str]) -> list[str]:
        if thing.is_the_ghosts:
            # Only the ghost knows the who and the why of what it has.
            own_words = self._subject() if self.asks("why") or self.asks("maker") else []
            honest = own_words or self._about(["inquiry.held"], aspects)
        elif thing.is_a_way:
            honest = self._about(["inquiry.way"], aspects) or self._about(["inquiry"], aspects)
        else:
            honest = self._about([None if thing.trace else self._state.room, "inquiry"], aspects)
        return self._unheard([thing.line]) + honest if honest else []

    def nothing_of_the_kind(self) -> list[str]:
        """ "Is there a trapdoor?" gets the nearest thing, and then a no, unless that thing is what was asked for."""
        if self.found and self.found.line.startswith("inquiry."):
            return []
        if self.found is None:
            return self._first(["inquiry.none"])
        line = self._narration.resolve(self.found.line)
        sought = {word[:4] for word in self._said.telling}
        has = (*words_of(text_of(self._book, line)), *self.found.topic.nouns[:2] * bool(self._thing))
        no = [] if sought.intersection(word[:4] for word in stems(has)) else self._first(["inquiry.none-besides"])
        return [*(self._unheard([line]) if self._thing else [line]), *no] if no else []

    def _shows(self, fact: Fact) -> bool:
        return not self.shown_by.isdisjoint(words_of(text_of(self._book, fact.line)))

    def _about(self, owners: Sequence[str | None], aspects: list[str]) -> list[str]:
        return self._first(f"{owner}.about.{aspect}" for aspect in aspects for owner in owners if owner)

    def _stock(self, aspects: list[str]) -> list[str]:
        return self._first(self._narration.resolve(self._book.aspects[id].line or "") for id in aspects)

    def _first(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if line in self._book.lines and line not in self._state.setup.struck][:1]

    def _unheard(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if line not in self._state.told]

    def _aspects(self, of: str) -> list[str]:
        return [id for id in self._asked if id in self._book.aspects and self._book.aspects[id].of == of]

    def _naming(self, nouns: Iterable[str]) -> int:
        return len({noun.lower() for noun in nouns}.intersection(self._words))
