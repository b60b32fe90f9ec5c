"""What can be said now."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.cues import Mood
from companion.core.moves import Deal, Dictation, Expectation, Journal, Move, Option, Standing
from companion.games.spooky_house import basement, children, grid, hands, journal, moving_in, rules
from companion.games.spooky_house.answers import ASKED_OF_THE_HOUSE
from companion.games.spooky_house.asked import Asked
from companion.games.spooky_house.offering import Offering
from companion.games.spooky_house.prompts import prompt
from companion.kit.text.english import ORDINALS

LISTS = ("person", "house", "nth", "column", "decade", "child", "letter", "ace", "cellar", "pronouns")
JOURNAL = Journal("dictated", "leave-out", "scratch-words", answers=("answer", "summarise"))
_ENTRIES = ("all", "first", "before")
_HABITS = ("journal", "files", "casts", "proximity", "checks-each-hand", "sums")


class Options(Offering):
    def expectation(self) -> Expectation:
        sitting = self._sitting
        prompt(sitting)
        asked = [*Asked(sitting).options(), *self._explanations()]
        taken = {option.phrasing for option in asked}
        others = (option for option in (*self._always(), *self._not_now(asked)) if option.phrasing not in taken)
        houses = tuple(sorted(house.name for house in sitting.archive.houses().values()))
        names = (*sitting.names(), *([sitting.family.surname] if sitting.people else ()))
        lists = (names, houses, ORDINALS[: len(grid.ROWS)], tuple(grid.COLUMNS.lower()), tuple(moving_in.DECADES))
        cellars = () if self._state.level is None else basement.level_of(sitting).rooms.values()
        more = (children.among(sitting.people), ("j", "q", "k"), ("a",), tuple(room.name for room in cellars))
        dealt = not self._real and hands.awaits_card(sitting)
        return Expectation(
            (*asked, *others),
            tuple(sitting.cues),
            dict(zip(LISTS, (*lists, *more, tuple(sitting.book.tables.pronouns)), strict=True)),
            Deal(tuple(Move("card", {"card": card}) for card in sitting.family.pile), "draw") if dealt else None,
            mood=self._mood(),
            dictation=Dictation("story", journal.recording_name(sitting)) if self._due.what == "write" else None,
            aliases={"pronouns": sitting.book.tables.pronoun_aliases()},
            journal=replace(JOURNAL, literal=sitting.book.sentences.get("add/literal")),
        )

    def _mood(self) -> Mood:
        if self._sitting.phase is None or self._due.what == "nothing":
            return Mood("wind")
        family = self._sitting.family
        upstairs = self._sitting.book.tables.soundscapes[family.overtone][self._sitting.phase]
        tension = 0.0 if self._due.what == "check-in" else family.tension / rules.MOST_TENSION
        return Mood(upstairs if self._state.level is None else "drips", tension)

    def _explanations(self) -> Iterator[Option]:
        """Only where they might be asked, which keeps them out of the list of commands."""
        sitting, what = self._sitting, self._due.what
        topics = {
            "waiting": what != "nothing",
            "enough": what != "nothing",
            "tones": what in ("card", "write", "check-in", "overtone", "undertone", "count"),
            "numbers": what in ("card", "write", "check-in"),
            "search": what in basement.DUES,
            "search-length": what == "entrance",
            "yours": what == "card" and bool(sitting.family.pages),
            "thinking": what == "write",
            "wrong-card": what == "write" and self._real,
        }
        for topic in filter(topics.get, topics):
            yield self._option(f"explain/{topic}", {"topic": topic}, query=True)
        if what in ("card", "write", "entrance", "explore"):
            yield self._option("remark", {"topic": "remark"}, query=True, bare=True)
        if what in ("card", "write", "check-in") or (what == "ask" and self._sitting.people):
            yield self._option("rename-person")
        if what in ("card", "explore"):
            yield self._option("remark/pity", {"topic": "remark"}, query=True)
        if what in ("house-name", "ask", "person"):
            yield self._option("example", query=True)
        remarks = {"ask": ("by-the-way",), "entrance": ("who-goes",), "explore": ("compass", "own-room")}
        yield from (self._option(f"remark/{topic}", {"topic": topic}, query=True) for topic in remarks.get(what, ()))
        if what in ("card", "write", "check-in"):
            yield self._option("reckoning", query=True)
        if what in ("card", "write"):
            yield self._option("pile", query=True)

    def _always(self) -> Iterator[Option]:
        sitting, always = self._sitting, Standing.ALWAYS
        yield from (self._option(sentence, None, always, query=True) for sentence in ASKED_OF_THE_HOUSE)
        yield from (self._option(f"last-entry/{which}", {"which": which}, always, query=True) for which in _ENTRIES)
        held = self._state.set_aside and sitting.phase is not None and self._due.what != "nothing"
        yield self._option("write-it", None, always if held else Standing.NOT_NOW)
        if self._due.what == "nothing":
            return
        yield self._option("stop-game", None, always)
        yield self._option("oracle", None, always)
        for sentence in ("rule-out/children", *["rule-out/child"] * bool(children.among(sitting.people))):
            yield self._option(sentence, {"theme": children.THEME}, always, query=True, acts=True)
        yield self._option("not-okay/break", None, always, query=True)
        if self._due.what not in ("side", "door"):
            cards = "virtual" if self._real else "real"
            yield self._option(f"dealer/{cards}", {"cards": cards}, always)
        if self._state.house:
            yield self._option("rename-house", None, always)
        if not self._state.family:
            yield self._option("habit/journal/off", {"habit": "journal", "on": False}, always)
            return
        yield from (self._option(sentence, None, always) for sentence in ("change", "add-room"))
        if sitting.people and not sitting.family.succumbed:
            yield self._option("amend/pronouns", None, always)
        yield self._option("read-back", None, always, query=True)
        yield from self._second_answers()
        yield from (self._option(f"side/{side}", {"side": side}, always) for side in ("companion", "cards", "dice"))
        for on, name in ((True, "on"), (False, "off")):
            yield self._option(f"recordings/{name}", {"on": on}, always)
            yield from (self._option(f"habit/{h}/{name}", {"habit": h, "on": on}, always) for h in _HABITS)
        if sitting.phase is None or sitting.family.succumbed:
            return
        for sentence in ("add", "scratch", "scratch-about", "proximity", "file", "forget", "summarise", "skip-journal"):
            yield self._option(sentence, None, always)
        yield self._option("add/literal", None, always)
        if not self._real:
            on = not self._state.habits.whole_hands
            yield self._option(f"habit/whole-hands/{'on' if on else 'off'}", {"habit": "whole-hands", "on": on}, always)
        yield self._option("scratch/all", {"all": True}, always)
        yield from (self._option(sentence, None, always) for sentence in ("scratch-several", "scratch-several/two"))
        yield self._option("scratch-from", None, always)
        yield self._option("scratch-from/after", {"keeps": True}, always)
        yield self._option("read-back/whole", {"whole": True}, always, query=True)
        yield self._option("experience", None, always, query=True)
        yield self._option("scratch-entry", None, always, costly=True)
        yield self._option("give-in", None, always, costly=True, confirm=True)
        if self._state.level is None:
            yield self._option("basement", None, always)

    def _second_answers(self) -> Iterator[Option]:
        sitting, always = self._sitting, Standing.ALWAYS
        topics = [topic for topic in sitting.family.answers if f"ask-again/{topic}" in sitting.book.sentences]
        asked = topics if sitting.phase is None else moving_in.ABOUT_THE_HOUSE + moving_in.ABOUT_THE_FAMILY
        yield from (self._option(f"ask-again/{topic}", {"topic": topic}, always) for topic in asked)
        if sitting.phase is None and topics:
            yield self._option("ask-again/latest", {"topic": topics[-1]}, always)
        elif sitting.phase is not None and len(sitting.family.pile) == len(rules.pile(sitting.phase)):
            # "That answer" is the one that the phase has just opened with.
            yield self._option("ask-again/latest", {"topic": hands.RECALLED[sitting.phase]}, always)

    def _not_now(self, asked: list[Option]) -> Iterator[Option]:
        if self._due.what not in ("nothing", "write"):
            intents = {option.move.intent for option in asked}
            sentences = ("card", "draw", "end-entry", "basement")
            yield from (self._option(id, None, Standing.NOT_NOW) for id in sentences if id not in intents)
