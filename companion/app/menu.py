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


_MOST_BOOKS_READ = 8
_STEPS = {
    "reader": ("agree", "decline"),
    "output": ("voice", "reader"),
    "medium": ("agree", "decline"),
    "same": ("same", "change"),
    "cards": ("real", "virtual"),
}


@dataclass(frozen=True)
class Choice:
    asking: Literal["reader", "output", "main", "books", "medium", "same", "mode", "players", "cards"] = "main"
    game: str = ""
    mode: str = ""
    players: tuple[str, ...] = ()
    cards: Cards = "virtual"
    volunteer: bool = False
    output: str | None = None
    done: Literal["play", "resume", "output"] | None = None


class Menu:
    id = "menu"
    state_type = Choice
    lists: Collection[str] = ()

    def __init__(
        self,
        games: Mapping[str, About],
        books: Mapping[str, About],
        last: Mapping[str, LastGame],
        *,
        can_resume: bool,
        first: bool,
        first_run: bool,
    ) -> None:
        self.about = About("the menu", Phrasing("menu"), "", "", 1, {}, "")
        self._games, self._books, self._all = games, books, {**games, **books}
        self._last = {id: was for id, was in last.items() if id in self._all and _still_fits(was, self._all[id])}
        self._can_resume = can_resume
        self._first, self._first_run = first, first_run
        sentences = read_yaml(places.shipped("rulebooks") / "common" / "menu.yaml")
        self._sentences = sentences.read_as(dict[str, CheckedPhrasing])

    def start(self, setup: Setup, chance: Chance) -> Step[Choice]:
        state = Choice("reader" if self._first_run else "main")
        return Step(state, _say("welcome" if self._first else "again") + self._prompt(state))

    def expect(self, state: Choice) -> Expectation:
        return Expectation(() if state.done else tuple(self._options(state)), self._prompt(state))

    def _option(self, intent: str, example: str | None = None, *, query: bool = False) -> Option:
        phrasing = self._sentences[intent]
        return Option(Move(intent), phrasing, examples=(example or phrasing.label,), query=query)

    def _options(self, state: Choice) -> Iterator[Option]:
        yield from map(self._option, _STEPS.get(state.asking, ()))
        match state.asking:
            case "main":
                yield from self._main()
            case "reader":
                # Somebody who knows what they want need not answer first.
                yield from map(Option.unlisted, self._main())
            case "books":
                yield from _named("game", {id: about.phrasing for id, about in self._books.items()})
            case "mode":
                yield from _named("mode", {id: mode.phrasing for id, mode in self._all[state.game].modes.items()})
            case "players":
                yield from (self._option("alone"), self._option("players", "Anna and Tom"))

    def _main(self) -> Iterator[Option]:
        for id, about in self._games.items():
            yield from [Option(Move("summon", {"id": id}), about.summons.phrasing)] if about.summons else []
        yield from _named("game", {id: about.phrasing for id, about in self._games.items()})
        yield from map(Option.unlisted, _named("game", {id: about.phrasing for id, about in self._books.items()}))
        yield from [self._option("books")] * bool(self._books)
        yield from [self._option("carry-on")] * self._can_resume
        yield self._option("how", query=True)

    def _prompt(self, state: Choice) -> tuple[Cue, ...]:
        modes = self._all[state.game].modes if state.game else {}
        mode = modes.get(state.mode)
        if state.done:
            return _say("shuffle") if state.done == "play" and state.cards == "real" and mode and not mode.asks else ()
        if state.asking == "same" and mode:
            players = "one player" if state.players == mode.seats[:1] else listed(state.players)
            line = "same" if len(modes) > 1 else "same-simply"
            return _say(line, players=players, cards=_say(state.cards)[0].text, mode=mode.phrasing.label)
        if state.asking == "players" and mode and (state.volunteer or len(mode.seats) > 1):
            return _say("players-medium" if state.volunteer else "players-several")
        if state.asking == "cards" and mode and mode.asks:
            return _say("asks", question=mode.asks)
        offered = [option.examples[0] for option in self._options(state) if option.examples]
        return _say(state.asking, options=listed(offered[:_MOST_BOOKS_READ], "or"))

    def apply(self, state: Choice, move: Move, chance: Chance) -> Step[Choice]:
        after = self._after(state, move)
        said = _say("named", players=listed(after.players)) if move.intent == "players" else ()
        return Step(after, said + self._prompt(after))

    def _after(self, state: Choice, move: Move) -> Choice:
        id = str(move.slots.get("id"))
        match move.intent, state.asking:
            case "agree", "reader":
                return Choice("output")
            case ("decline", "reader") | ("voice" | "reader", _):
                return Choice(output="both" if move.intent == "decline" else move.intent, done="output")
            case "carry-on", _:
                return Choice(done="resume")
            case "books", _:
                return Choice("books")
            case "summon", _:
                return Choice("medium", id)
            case "agree", _ if summons := self._all[state.game].summons:
                return replace(state, asking="players", mode=summons.mode, volunteer=True)
            case "game", _ if was := self._last.get(id):
                return Choice("same", id, was.mode, was.players, was.cards)
            case "game" | "change" | "decline", _:
                return self._in_mode(Choice(game=id if move.slots else state.game), None)
            case "mode", _:
                return self._in_mode(state, id)
            case "alone" | "players", _:
                return self._seated(state, _names(str(move.slots["words"])) if move.slots else None)
            case "same" | "real" | "virtual", _:
                cards: Cards = "real" if move.intent == "real" else "virtual"
                return replace(state, cards=state.cards if move.intent == "same" else cards, done="play")
        raise Refusal(self._prompt(state))

    def _in_mode(self, state: Choice, name: str | None) -> Choice:
        """Nothing is asked that has only one answer."""
        modes = self._all[state.game].modes
        if name is None and len(modes) > 1:
            return replace(state, asking="mode")
        state = replace(state, asking="players", mode=name or next(iter(modes)))
        return self._seated(state, None) if modes[state.mode].most == 1 or state.game in self._books else state

    def _seated(self, state: Choice, names: tuple[str, ...] | None) -> Choice:
        about = self._all[state.game]
        alone = names is None or len(names) == 1
        name = about.summons.alone if about.summons and state.volunteer and alone else state.mode
        names = about.modes[name].seats[:1] if names is None else names
        if fault := fault_in(names, about.modes[name]):
            raise Refusal(_say("problem", problem=fault) + self._prompt(state))
        return replace(state, asking="cards", mode=name, players=names)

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
