"""The answers to whatever the house is waiting for."""

from collections.abc import Iterator, Sequence

from companion.core.moves import Option
from companion.games.spooky_house import agenda, basement, hands, misread, moving_in, people
from companion.games.spooky_house.offering import Offering
from companion.kit.cards import DECK, card_name
from companion.kit.text.english import number_name

_SPOTS = {"middle": (3, 3), "top-left": (1, 1), "top-right": (1, 5), "bottom-left": (5, 1), "bottom-right": (5, 5)}


class Asked(Offering):
    def options(self) -> Iterator[Option]:
        what = self._due.what
        if agenda.is_draw(self._due):
            yield from self._side_draw()
        elif what in ("door", "house-name", "side", "recordings"):
            yield from self._arriving(what)
        elif what in ("ask", "person", "details"):
            yield from self._making(what)
        elif what == "check-in":
            yield from self._resting()
        elif what in ("write", "card"):
            yield from self._playing(what)
        elif what in ("file", "summary", "who", "forget"):
            yield from self._bookkeeping(what)
        elif what == "entrance":
            yield from self._entrances()
        elif what == "explore":
            yield from self._exploring()

    def _arriving(self, what: str) -> Iterator[Option]:
        sitting = self._sitting
        others = [house.name for id, house in sitting.archive.houses().items() if id != self._state.house]
        if what == "door":
            yield self._offered("move-in")
            if moving_in.unfinished(sitting):
                yield self._offered("take-up")
            yield self._offered("new-house")
            yield self._option("house-name/new")
            yield (
                self._offered("house", None, *({"house": name} for name in others)) if others else self._option("house")
            )
            yield self._option("house/unknown")
        elif what == "house-name":
            yield self._offered("house-name", None, {"words": moving_in.unused_house_name(sitting)})
            yield from map(self._offered, ("you-choose", "make-it-up"))
        elif what == "side":
            yield from (self._offered(f"side/{side}", {"side": side}) for side in ("companion", "cards", "dice"))
            yield from (self._option(f"side/{side}/short", {"side": side}) for side in ("companion", "cards", "dice"))
            yield self._option("make-it-up")
        else:
            yield self._offered("recordings/no", {"on": False})
            yield self._offered("recordings/yes", {"on": True})

    def _making(self, what: str) -> Iterator[Option]:
        sitting = self._sitting
        if what == "ask":
            yield self._own_words("answer", f"suggestion.{self._due.about}")
        elif what == "details":
            yield self._offered("details/asked", None, {"number": "forty", "pronouns": "they"})
        else:
            name = people.unused_names(sitting, "she")[0]
            yield self._offered("person/asked", None, {"name:name": name, "number": "thirty-four", "pronouns": "she"})
            yield self._option("size")
            yield self._option("size/one", {"number": 1})
            yield self._offered("everyone") if sitting.people else self._option("everyone")
        if what != "person":
            yield self._offered("pass")
        yield self._offered("you-choose")
        if sitting.phase is None:
            yield self._offered("make-it-up")
            yield from map(self._option, ("year", "year/decade"))
            if sitting.people:
                yield from map(self._option, ("size/another", "person/more"))
            if sitting.people and what != "details":
                yield self._option("amend")
            if sitting.people and what == "ask":
                yield from (self._option(f"amend/{who}", {"pronouns": who}) for who in ("she", "he"))
            if sitting.people:
                yield from (self._option(f"rename-person/{who}", {"pronouns": who}) for who in ("she", "he"))
            if self._due.about in moving_in.ABOUT_THE_HOUSE:
                yield self._option("as-before")
            if self._due.about == "nickname":
                yield self._option("answer/nickname")
            if self._due.about == "why":
                yield self._option("everyone/already")

    def _side_draw(self) -> Iterator[Option]:
        draw, rolls = agenda.NUMBER_DRAWS.get(self._due.what), self._state.habits.side == "dice"
        if self._due.what == "exits":
            throws = ((a, b, c) for a in range(1, 7) for b in range(a, 7) for c in range(b, 7))
            yield self._option("dice/three", examples=tuple(", ".join(map(number_name, dice)) for dice in throws))
            yield self._option("dice/triple", {"times": 3})
            yield self._option("dice/bare")
        elif draw and rolls:
            yield self._offered("dice", None, *({"number": number_name(n)} for n in range(1, draw.faces + 1)))
            yield from map(self._option, ("dice/bare", "card"))
        else:
            yield from self._cards(agenda.possible_cards(self._sitting))
            yield self._option("dice")
        yield self._offered("you-choose/draw")
        yield self._offered("side/companion", {"side": "companion"})

    def _cards(self, possible: Sequence[str]) -> Iterator[Option]:
        unlikely = frozenset(DECK).difference(possible)
        yield self._option("card", examples=tuple(map(card_name, possible)), unlikely=unlikely)
        yield self._option("card/rank", bare=True)
        yield from map(self._option, ("card/ace", "card/letter", "card/pair"))
        yield self._option("card/several", unlikely=unlikely)

    def _resting(self) -> Iterator[Option]:
        yield from map(self._offered, ("go-on", "basement"))
        yield self._option("not-okay", query=True)

    def _writing(self) -> Iterator[Option]:
        sitting = self._sitting
        yield self._offered("end-entry")
        yield self._own_words("story", "example.story", name=sitting.people[0].name)
        yield self._offered("skip-journal")
        yield self._option("end-entry/pass")
        yield self._option("a-name", query=True)
        yield self._option("read-back", query=True)
        yield self._option("undo/again", query=True, acts=True)
        yield from map(self._option, ("oracle/stuck", "other-question"))
        yield self._option("scratch/for-you", {"all": True})
        yield self._option("scratch/just-said")
        if sitting.page().sentences:
            yield from map(self._option, ("scratch-nth", "scratch-words", "scratch-words/last", "restate"))
            yield self._option("restate/whole", {"whole": True})
        if sitting.page().written(self._due.about or None):
            yield self._option("scratch-answer", costly=True)
        yield self._offered("write-it") if self._state.set_aside else self._option("write-it")
        yield self._option("habit/journal/off", {"habit": "journal", "on": False})

    def _playing(self, what: str) -> Iterator[Option]:
        sitting = self._sitting
        if what == "write":
            yield from self._writing()
        elif self._state.hand.skips_journal:
            yield self._option("habit/journal/for-good", {"habit": "journal", "on": False})
        if self._real and (turned := misread.mendable(sitting)):
            yield self._option("recard")
            if len(turned) > 1:
                yield self._option("recard/last")
        if what == "card":
            yield self._option("turn-all/rest")
        if not hands.awaits_card(sitting):
            yield from map(self._option, ("end-entry/next", *["card"] * self._real, "turn-all"))
        elif self._real:
            yield from self._cards(sitting.family.pile)
            yield self._option("which-card", query=True)
            if what == "card":
                yield from map(self._option, ("card/suit", "card/lone-ace"))
            yield self._option("turn-all")
        else:
            if self._state.habits.whole_hands:
                yield self._option("habit/whole-hands/off", {"habit": "whole-hands", "on": False})
            yield self._offered("draw")
            if what == "card":
                yield self._option("draw/short")
            yield self._offered("turn-all") if self._state.hand.face_down > 1 else self._option("turn-all")

    def _bookkeeping(self, what: str) -> Iterator[Option]:
        sitting = self._sitting
        if what == "file":
            roomy = [person for person in sitting.people if not all(memory.is_full for memory in person.memories)]
            if roomy:
                yield self._offered("file/asked", None, *({"person": person.name} for person in roomy))
            yield self._offered("pass/nobody")
        elif what == "summary":
            yield self._own_words("summarise/asked", "example.summary")
            yield self._option("pass")
        elif what == "who":
            yield self._offered("involve", None, *({"person": name} for name in sitting.names()))
            yield self._option("involve/anyone")
            yield self._offered("involve/everyone")
        else:
            person = sitting.person(self._due.who)
            gists = dict.fromkeys(experience.gist for experience in person.experiences)
            yield self._offered("fade", None, *({"words": gist} for gist in gists)) if gists else self._option("fade")
            empty = any(not memory.experiences for memory in person.memories)
            yield self._offered("fade/empty") if empty else self._option("fade/empty")
        yield self._offered("you-choose")

    def _entrances(self) -> Iterator[Option]:
        places = ({"1..5:row": number_name(r), "1..5:place": number_name(p)} for r in range(1, 6) for p in range(1, 6))
        yield self._offered("you-choose")
        yield self._option("you-choose/entrance")
        yield self._offered("entrance", None, *places)
        yield from (self._option(f"entrance/{spot}", {"row": r, "place": p}) for spot, (r, p) in _SPOTS.items())
        yield self._offered("give-up")
        yield from map(self._option, ("give-up/entrance", "search-on"))

    def _exploring(self) -> Iterator[Option]:
        level = basement.level_of(self._sitting)
        for way in range(1, 7):
            is_exit = way in level.rooms[level.trail[-1]].exits
            yield (self._offered if is_exit else self._option)(f"go/{way}", {"direction": way})
        possible = {
            "somewhere-new": any(basement.untried(level, room) for room in level.rooms),
            "deeper": basement.has_way_down(level),
            "go-back": len(level.trail) > 1 or level.above is not None,
            "stairs": len(level.trail) > 1,
            "give-up": True,
        }
        yield from (
            self._offered(sentence) if open_ else self._option(sentence) for sentence, open_ in possible.items()
        )
        yield from (self._option(f"somewhere-new/{kind}", {"kind": kind}) for kind in ("door", "hallway"))
        yield from map(self._option, ("somewhere-new/nth", "go-to", "search-on"))
        yield from (self._option(sentence, query=True) for sentence in ("exits", "tried"))
