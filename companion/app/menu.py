"""The spoken menu. It is shaped like a game, so that it has the commands, the undo and the hearing of one."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from companion import places
from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.game import About, Cards, Chance, Refusal, Setup, Step
from companion.core.moves import Expectation, Move, Option, Phrasing
from companion.kit.english import capitalised, listed
from companion.kit.names import fault_in
from companion.rulebook.common import common_book
from companion.rulebook.files import read_yaml
from companion.rulebook.templates import CheckedPhrasing
from companion.session.wording import Wording
from companion.storage.settings import LastGame

_say = Wording("menu")


@dataclass(frozen=True)
class Choice:
    asking: Literal["main", "same", "mode", "players", "cards"] = "main"
    game: str = ""
    mode: str = ""
    players: tuple[str, ...] = ()
    cards: Cards = "virtual"
    done: Literal["play", "resume"] | None = None


class Menu:
    id = "menu"
    state_type = Choice
    lists: Collection[str] = ()

    def __init__(self, games: Mapping[str, About], last: Mapping[str, LastGame], can_resume: bool, first: bool) -> None:
        self.about = About("the menu", Phrasing("menu"), "", "", 1, {}, "")
        self._games = games
        self._last = {id: was for id, was in last.items() if id in games and _still_fits(was, games[id])}
        self._can_resume = can_resume
        self._first = first
        sentences = read_yaml(places.shipped("rulebooks") / "common" / "menu.yaml")
        self._sentences = sentences.read_as(dict[str, CheckedPhrasing])

    def start(self, setup: Setup, chance: Chance) -> Step[Choice]:
        return Step(Choice(), _say("welcome" if self._first else "again") + self._prompt(Choice()))

    def expect(self, state: Choice) -> Expectation:
        return Expectation(() if state.done else tuple(self._options(state)), self._prompt(state))

    def _option(self, intent: str, example: str | None = None, *, query: bool = False) -> Option:
        phrasing = self._sentences[intent]
        return Option(Move(intent), phrasing, examples=(example or phrasing.label,), query=query)

    def _options(self, state: Choice) -> Iterator[Option]:
        match state.asking:
            case "main":
                yield from _named("game", {id: about.phrasing for id, about in self._games.items()})
                yield from [self._option("carry-on")] * self._can_resume
                yield self._option("how", query=True)
            case "same":
                yield from (self._option("same"), self._option("change"))
            case "mode":
                yield from _named("mode", {id: mode.phrasing for id, mode in self._games[state.game].modes.items()})
            case "players":
                yield from (self._option("alone"), self._option("players", "Anna and Tom"))
            case "cards":
                yield from (self._option("real"), self._option("virtual"))

    def _prompt(self, state: Choice) -> tuple[Cue, ...]:
        if state.done:
            return _say("shuffle") if state.done == "play" and state.cards == "real" else ()
        if state.asking == "same":
            modes = self._games[state.game].modes
            players = "one player" if state.players == modes[state.mode].seats[:1] else listed(state.players)
            return _say("same", players=players, cards=_say(state.cards)[0].text, mode=modes[state.mode].phrasing.label)
        if state.asking == "players" and len(self._games[state.game].modes[state.mode].seats) > 1:
            return _say("players-several")
        return _say(state.asking, options=listed([option.examples[0] for option in self._options(state)], "or"))

    def apply(self, state: Choice, move: Move, chance: Chance) -> Step[Choice]:
        said: tuple[Cue, ...] = ()
        match move.intent:
            case "carry-on":
                state = replace(state, done="resume")
            case "game":
                id = str(move.slots["id"])
                was = self._last.get(id)
                state = Choice("same", id, was.mode, was.players, was.cards) if was else Choice("mode", id)
            case "same":
                state = replace(state, done="play")
            case "change":
                state = replace(state, asking="mode")
            case "mode":
                state = replace(state, asking="players", mode=str(move.slots["id"]))
            case "alone" | "players":
                mode = self._games[state.game].modes[state.mode]
                names = _names(str(move.slots["words"])) if move.slots else mode.seats[:1]
                if fault := fault_in(names, mode):
                    raise Refusal(_say("problem", problem=fault) + self._prompt(state))
                said = _say("named", players=listed(names)) if move.slots else ()
                state = replace(state, asking="cards", players=names)
            case "real" | "virtual":
                state = replace(state, cards="real" if move.intent == "real" else "virtual", done="play")
        return Step(state, said + self._prompt(state))

    def answer(self, state: Choice, query: Move) -> tuple[Cue, ...]:
        if query.intent == "where":
            return _say("where")
        games = [cue for about in self._games.values() for cue in _say("about", title=about.title, teaser=about.teaser)]
        return (*_say("how"), *games, *(self._prompt(state) if query.intent == "how" else ()))

    def view(self, state: Choice, seat: str | None) -> dict[str, object]:
        return {"asking": state.asking}

    def boards(self, state: Choice, seat: str | None) -> tuple[Board, ...]:
        return ()

    def ending(self, state: Choice) -> str | None:
        return state.done

    def met(self, state: Choice) -> tuple[str, ...]:
        return ()

    def faults(self) -> Iterator[str]:
        return iter(())

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return ((id, line.say) for id, line in common_book().lines.items())

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        yield list(self._sentences.values())


def _named(intent: str, phrasings: Mapping[str, Phrasing]) -> Iterator[Option]:
    return (Option(Move(intent, {"id": id}), p, examples=(p.label,), numbered=True) for id, p in phrasings.items())


def _still_fits(was: LastGame, about: About) -> bool:
    return was.mode in about.modes and not fault_in(was.players, about.modes[was.mode])


def _names(words: str) -> tuple[str, ...]:
    """Commas keep a name of two words together. Without them, each word is a name."""
    parts = re.split(r"[,.&]|\band\b" if "," in words else r"[\s.&]+|\band\b", words, flags=re.IGNORECASE)
    return tuple(capitalised(part.strip()) for part in parts if part.strip())
