"""Finding the written line that answers one question or deed.

The answer to an aspect is the line `OWNER.about.ASPECT`. Its owner is tried from the particular to the general: a
thing's line, its trace's line, the room or the haunting, and last `inquiry`, which holds the answers true of anything.
The methods return the ids of the lines to say, and an empty list if nothing is written.
"""

from collections.abc import Iterable, Sequence

from companion.games.murderous_ghosts.scene.facts import ASKED_ABOUT, Fact, in_scene, most_recent
from companion.games.murderous_ghosts.scene.utterance import Utterance
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import stems_in, words_of

_SPEECH_ABOUT_A_THING = ("yours", "offer", "request")
_OF_THE_WHOLE_GHOST = ("sick", "alive", "distance", "again")


class Lookup:
    def __init__(self, turn: Turn, said: Utterance, nearest: Fact | None) -> None:
        self.turn, self.said = turn, said
        self._book, self._state = turn.book, turn.state
        facts, aspect = in_scene(turn), turn.book.aspects.get(said.aspect or "")
        self._aspect = (aspect.same_as or said.aspect) if aspect else None
        self.shown_by = set(aspect.shown_by if aspect else ())
        self.things = [fact for fact in facts if fact.is_thing]
        self.named = self._named_things()
        self.fact = self._narrowed(self._corrected(nearest))
        """The words are about this fact, which is also `thing` unless it is a general question."""
        self.thing = self.fact if self.fact and self.fact.is_thing else None
        self.point = stems_in(said.point) - stems_in(*(self.thing.topic.nouns if self.thing else ()))
        """These stems are what is asked of the fact, apart from its name."""
        is_pointing = said.subject == "it" and not self.named
        self._pointed_at = [most_recent(facts, self._state.notes.get(ASKED_ABOUT))] if is_pointing else []

    @property
    def is_about_the_room(self) -> bool:
        return self._aspect_of("room") is not None or (self.fact is not None and self.thing is None)

    def lines(self) -> list[str]:
        """Return the written answer, whoever or whatever the words are for."""
        is_remark = self.said.form == "remark"
        if self._state.ghost_here and (is_remark or self.said.subject == "you" or self._aspect_of("speech")):
            return self.reaction()
        if self._aspect == "hail":
            return self._after_a_call()
        if self._aspect in ("calm", "hear-me"):
            return self.first(["inquiry.unheard"])
        if self._aspect == "been-here" and self._names_an_earlier_room():
            return self.first(["inquiry.been-there"])
        names_a_new_thing = self.thing in self.named and self.thing and self.unheard([self.thing.line])
        if is_remark and not names_a_new_thing:
            return self.first(["inquiry.remark.alone"])
        return self._about_the_ghost() or self._about_the_room() or self._about_a_thing()

    def reaction(self) -> list[str]:
        """Return what the ghost does when these words are said to it."""
        haunting, thing, speech = self._state.haunting, self.thing, self._aspect_of("speech")
        if written := self._about(_owners([thing, *self.named] if thing else self.named or self._pointed_at), speech):
            return written
        on_subject, other = self._ghost_on_subject(), self.first([f"{haunting}.reply.other"])
        its_name = self._about([haunting], "name") if self._aspect == "name" else []
        if reply := its_name or self._stock(speech):
            if self._aspect == "yours" and on_subject:
                return on_subject
            return self.unheard(on_subject) + reply if thing and self._aspect in _SPEECH_ABOUT_A_THING else reply
        if (self._aspect == "hear-me" or not on_subject) and (written := self._about([haunting], speech)):
            return written
        if self.fact is None or self.said.form == "remark":
            return on_subject or other
        if not thing:
            # "How long have you been on guard?" is about the time, whatever else it names.
            return [] if self.said.count(self.fact.topic.nouns) else on_subject
        if on_subject or self.said.form == "what":
            return on_subject or self._about_a_thing()
        return self.unheard([thing.line]) + other

    def first(self, lines: Iterable[str]) -> list[str]:
        """Return the first of these lines that can be said."""
        return [line for line in lines if self.turn.can_say(line)][:1]

    def unheard(self, lines: Iterable[str]) -> list[str]:
        return [line for line in lines if line not in self._state.told]

    def _named_things(self) -> list[Fact]:
        if self.said.name and self.said.is_for_the_mc:
            return [fact for fact in self.things if stems_in(*self.said.name) & stems_in(*fact.topic.nouns)]
        # In "how cold is the water?" the cold is not a thing. In "why is it cold in here?" it is.
        named = [fact for fact in self.things if self.said.count(set(fact.topic.nouns) - self.shown_by)]
        rooms = [fact for fact in self.things if fact.line.startswith(f"{self._state.room}.")]
        if not named and "here" in self.said.words:
            return [fact for fact in rooms if self.said.count(fact.topic.nouns)]
        # The room itself is only the setting, if anything in it is named.
        itself = self._book.rooms[self._state.room].name.split()[-1]
        return [fact for fact in named if fact not in rooms or itself not in fact.topic.nouns] or named

    def _corrected(self, fact: Fact | None) -> Fact | None:
        """Return a thing that is named, in place of a general fact that only sounds like the words."""
        if fact and fact.topic.id == "remark" and self.said.form != "remark":
            return next(iter(self.named), None)
        # "I look at the blanket" is very like "I look down", but it names a thing.
        if fact and fact.line.startswith("{room}") and self.named:
            looks_at_it = self.said.form in ("look", "handle") and not self.said.count(fact.topic.nouns)
            return self.named[0] if looks_at_it or self._aspect == "why" else fact
        return fact

    def _narrowed(self, fact: Fact | None) -> Fact | None:
        """Return the named part of a trace in place of the whole, whose topic holds the words of all its parts."""
        if fact and fact.line == fact.trace and not self.said.count(fact.topic.nouns[:1]):
            return next((part for part in self.named if part.trace and part is not fact), fact)
        return fact

    def _names_an_earlier_room(self) -> bool:
        names = (self._book.rooms[room].name for room in self._state.rooms if room != self._state.room)
        return any(name.removeprefix("the ") in " ".join(self.said.words) for name in names)

    def _after_a_call(self) -> list[str]:
        """Return what comes of calling out with no ghost there, and the answer to any question in the call."""
        call = self.unheard(self._about([self._state.room], "call"))
        asked = self.unheard([self.thing.line]) if self.thing and self.said.form == "what" else []
        if not call:
            return self._about(["inquiry"], "call") + asked
        return call + (asked or self.first(["inquiry.unanswered"]))

    def _ghost_on_subject(self) -> list[str]:
        """Return what the ghost has to say on the subject that the words name best."""
        nouns, ranks = set(self.thing.topic.nouns if self.thing else ()), {}
        for number, subject in enumerate(self.turn.haunting.subjects, 1):
            if named := self.said.count(subject.nouns) or len(stems_in(*subject.nouns) & stems_in(self.said.text)) / 2:
                ranks[f"{self._state.haunting}.subject.{number}"] = (named, len(nouns.intersection(subject.nouns)))
        return self.first(sorted(ranks, key=lambda line: ranks[line], reverse=True))

    def _about_the_ghost(self) -> list[str]:
        aspect = self._aspect_of("ghost") if self._state.ghost_here else None
        if aspect in _OF_THE_WHOLE_GHOST and self.said.name and self.thing and self.thing.is_the_ghosts:
            return []
        return self._about([self._state.haunting, "inquiry"], aspect) or self._stock(aspect)

    def _about_the_room(self) -> list[str]:
        state, aspect = self._state, self._aspect_of("room")
        if not aspect or (state.ghost_here and self.said.subject == "ghost"):
            return []
        # What the trace has of it comes first, so that the room never denies it.
        return (
            self._about([f"{state.haunting}.closer.{state.traces}", *(fact.line for fact in self.named)], aspect)
            or self.first(fact.line for fact in self.named if self.description_answers(fact))
            or self._about([state.room, "inquiry"], aspect)
            or self._stock(aspect)
        )

    def _about_a_thing(self) -> list[str]:
        aspect = self._aspect_of("thing") or ("any" if self.said.form == "any" else "")
        things = self.named or self._pointed_at
        if aspect not in self._book.aspects:
            return []
        if self.fact and not self.thing:
            return self._about([self.turn.resolve(self.fact.line), *_owners(things)], aspect)
        thing = self.thing or next(iter(things), None)
        if thing is None:
            return []
        if self._book.aspects[aspect].alone:
            return self._about([*_owners([thing]), "inquiry.held" if thing.is_the_ghosts else None, "inquiry"], aspect)
        particular = self._particular_answer(thing, aspect)
        return particular if particular or self.said.is_for_the_mc else self._general_answer(thing, aspect)

    def _particular_answer(self, thing: Fact, aspect: str) -> list[str]:
        """Return what is written of an aspect for this thing, for others that are named, or for the whole trace."""
        named = [fact for fact in self.named if fact.is_the_ghosts == thing.is_the_ghosts]
        things = [thing, *named] if thing in named else [*named, thing]
        # Whatever else a question names is only the setting.
        things = [thing] if self.said.about and self.said.is_for_the_mc else things
        for fact in things:
            if written := self._about(_owners([fact]), aspect):
                return written
            if self.description_answers(fact):
                return [fact.line]
        trace = [fact for fact in self.things if fact.trace]
        parts = trace if thing.trace and self._book.aspects[aspect].shared else []
        return (
            self._about(_owners(things), *self._book.aspects[aspect].like)
            or self.first(fact.line for fact in parts if self.description_answers(fact))
            or self._about([fact.trace for fact in trace[:1] if self._pointed_at], aspect)
        )

    def _general_answer(self, thing: Fact, aspect: str) -> list[str]:
        """Return an answer that is true of any such thing, after the thing's description if that is new."""
        if thing.is_the_ghosts:
            # Only the ghost knows the who and the why of what it has.
            own_words = self._ghost_on_subject() if self._aspect in ("why", "maker") else []
            answer = own_words or self._about(["inquiry.held"], aspect)
        elif ".toward." in thing.line:
            answer = self._about(["inquiry.way", "inquiry"], aspect)
        else:
            answer = self._about([None if thing.trace else self._state.room, "inquiry"], aspect)
        return self.unheard([thing.line]) + answer if answer else []

    def description_answers(self, fact: Fact) -> bool:
        return not self.shown_by.isdisjoint(words_of(self._book.text_of(fact.line)))

    def _about(self, owners: Sequence[str | None], *aspects: str | None) -> list[str]:
        """Return the first line that one of these owners has about one of these aspects."""
        return self.first(f"{owner}.about.{aspect}" for aspect in aspects if aspect for owner in owners if owner)

    def _stock(self, aspect: str | None) -> list[str]:
        """Return the aspect's own line, which answers it where nothing is written under `about`."""
        return self.first([self.turn.resolve(self._book.aspects[aspect].line or "")]) if aspect else []

    def _aspect_of(self, kind: str) -> str | None:
        """Return the aspect that is asked about, if it is of this kind."""
        aspect = self._book.aspects.get(self._aspect or "")
        return self._aspect if aspect and aspect.of == kind else None


def _owners(things: Iterable[Fact]) -> list[str | None]:
    return [line for thing in things for line in (thing.line, thing.trace)]
