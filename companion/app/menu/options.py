"""Where the menu stands, and what can be said there."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from companion.core.game import About, Cards
from companion.core.moves import Move, Option, Phrasing, Standing

_STEPS = {
    "reader": ("agree", "decline"),
    "output": ("voice", "reader"),
    "medium": ("agree", "decline"),
    "same": ("same", "change"),
}


@dataclass(frozen=True)
class MenuState:
    asking: Literal["reader", "output", "main", "books", "medium", "same", "mode", "players", "cards"] = "main"
    game: str = ""
    mode: str = ""
    players: tuple[str, ...] = ()
    cards: Cards = "virtual"
    volunteer: bool = False
    alone: bool = False
    cards_told: bool = False
    """What was said before it was asked is not asked."""
    output: str | None = None
    done: Literal["play", "resume", "output"] | None = None


def takes_dice(about: About) -> bool:
    return any("dice" in (mode.asks or "") for mode in about.modes.values())


class MenuOptions:
    def __init__(
        self,
        sentences: Mapping[str, Phrasing],
        games: Mapping[str, About],
        books: Mapping[str, About],
        *,
        can_resume: bool,
        latest: str | None,
    ) -> None:
        self._sentences, self._can_resume, self._latest = sentences, can_resume, latest
        self._games, self._books, self._all = games, books, {**games, **books}

    def _option(self, id: str, example: str | None = None, *, query: bool = False) -> Option:
        phrasing = self._sentences[id]
        return Option(Move(id.partition("/")[0]), phrasing, examples=(example or phrasing.label,), query=query)

    def asked(self, state: MenuState) -> Iterator[Option]:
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
            case "cards":
                yield from self._cards(state)

    def _cards(self, state: MenuState) -> list[Option]:
        dice = "/dice" * takes_dice(self._all[state.game])
        return [self._option(f"real{dice}"), self._option(f"virtual{dice}")]

    def unasked(self, state: MenuState) -> Iterator[Option]:
        """Questions, and second thoughts about what has been settled."""
        about, always = self._sentences["about"], Standing.ALWAYS
        for id, game in self._games.items():
            aside, means = (
                tuple(text.replace("GAME", game.title) for text in texts) for texts in (about.aside, about.means)
            )
            means += tuple(f"which one is {text.removeprefix('play ')}" for text in game.phrasing.means)
            phrasing = Phrasing(about.label.replace("GAME", game.title), (), aside, means)
            yield Option(Move("about", {"id": id}), phrasing, always, query=True)
        if not state.game:
            return
        settled = [*_named("game", {id: about.phrasing for id, about in self._games.items() if id != state.game})]
        modes = {id: mode.phrasing for id, mode in self._all[state.game].modes.items() if id != state.mode}
        settled += _named("mode", modes) if state.asking in ("players", "cards") else ()
        settled += [self._option("explain", query=True)] * (state.asking == "mode")
        settled += [self._option("how-many", query=True)]
        if state.asking == "cards" and self._all[state.game].modes[state.mode].most > 1:
            settled += map(self._option, ("add", "players/again", "rename-player", "drop"))
        if state.asking in ("mode", "players"):
            early = [*self._cards(state), *[self._option("alone")] * (state.asking == "mode")]
            yield from (_unprompted(option) for option in early)
        yield from (replace(option.unlisted(), bare=True) for option in settled)

    def _main(self) -> Iterator[Option]:
        for id, about in self._games.items():
            yield from [Option(Move("summon", {"id": id}), about.summons.phrasing)] if about.summons else []
        yield from _named("game", {id: about.phrasing for id, about in self._games.items()})
        yield from map(Option.unlisted, _named("game", {id: about.phrasing for id, about in self._books.items()}))
        yield self._option("books") if self._books else self._option("books").unlisted()
        yield from [self._option("carry-on")] * self._can_resume
        # With nothing saved, this is answered with that fact, and never starts the game afresh.
        yield self._option("carry-on/named").unlisted()
        yield self._option("how", query=True)
        if self._latest:
            yield Option(Move("game", {"id": self._latest}), self._sentences["once-more"], bare=True)


def _unprompted(option: Option) -> Option:
    """Without the question before it, "you do it" could be about anything, so only its plainest sentences count."""
    return replace(option.unlisted(), phrasing=replace(option.phrasing, aside=(), means=()), bare=True)


def _named(intent: str, phrasings: Mapping[str, Phrasing]) -> Iterator[Option]:
    return (Option(Move(intent, {"id": id}), p, examples=(p.label,), numbered=True) for id, p in phrasings.items())
