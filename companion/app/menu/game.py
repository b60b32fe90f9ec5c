"""The spoken menu. It is shaped like a game, so that it has the commands, the undo and the hearing of one."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from companion import places
from companion.app.menu.options import MenuOptions, MenuState, takes_dice
from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.game import About, Cards, Chance, Refusal, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.gamekit.people import fault_in
from companion.kit.text.english import capitalised, listed, number_name
from companion.kit.text.lists import items_in
from companion.kit.text.words import words_of
from companion.rulebook.common import common_book
from companion.rulebook.files import read_yaml
from companion.rulebook.help import read_help
from companion.rulebook.templates import CheckedPhrasing
from companion.session.wording import Wording
from companion.storage.settings import LastGame

_say = Wording("menu")

_OF_THE_PLAYERS = ("players", "add", "rename-player", "drop")
_NAME_SLOTS = ("words", "name", "others", "more")
"""Names may be spread over a sentence, as in "I'm Ines, and this is my husband Paul"."""
_MOST_BOOKS_READ = 8


class Menu:
    id = "menu"
    state_type = MenuState
    lists: Collection[str] = ("player", "game")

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
        folder = places.shipped("rulebooks") / "common"
        self.about = About("the menu", Phrasing("menu"), "", "", 1, {}, "", help=read_help(folder / "menu-help.yaml"))
        self._games, self._books, self._all = games, books, {**games, **books}
        self._last = {id: was for id, was in last.items() if id in self._all and _still_fits(was, self._all[id])}
        self._first, self._first_run = first, first_run
        self._sentences = read_yaml(folder / "menu.yaml").read_as(dict[str, CheckedPhrasing])
        latest = next(reversed(self._last), None)
        self._options = MenuOptions(self._sentences, games, books, can_resume=can_resume, latest=latest)

    def start(self, setup: Setup, chance: Chance) -> Step[MenuState]:
        state = MenuState("reader" if self._first_run else "main")
        return Step(state, _say("welcome" if self._first else "again") + self._prompt(state))

    def expect(self, state: MenuState) -> Expectation:
        options = () if state.done else (*self._options.asked(state), *self._options.unasked(state))
        lists = {"player": state.players, "game": tuple(self._all)}
        titles = {about.title: id for id, about in self._all.items() if words_of(about.title)}
        return Expectation(options, self._prompt(state), lists, aliases={"game": titles})

    def _prompt(self, state: MenuState) -> tuple[Cue, ...]:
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
        offered = [option.examples[0] for option in self._options.asked(state) if option.examples]
        return _say(state.asking, options=listed(offered[:_MOST_BOOKS_READ], "or"))

    def apply(self, state: MenuState, move: Move, chance: Chance) -> Step[MenuState]:
        after = self._after(state, move)
        said = _say("named", players=listed(after.players)) if move.intent in _OF_THE_PLAYERS else ()
        if move.intent == "game":
            said = _say("named", players=self._all[after.game].title)
        elif move.intent == "mode" and (agreed := self._all[after.game].modes[after.mode].agreed):
            said = _say("as-written", text=agreed)
        elif move.intent == "virtual":
            said = _say("chose-virtual")
        elif move.intent == "real" and takes_dice(self._all[after.game]):
            said = _say("chose-dice")
        elif move.intent == "real" and not self._prompt(after):
            said = _say("chose-real")
        return Step(after, said + self._prompt(after))

    def _after(self, state: MenuState, move: Move) -> MenuState:
        id = str(move.slots.get("id"))
        match move.intent, state.asking:
            case "agree", "reader":
                return MenuState("output")
            case ("decline", "reader") | ("voice" | "reader", _):
                return MenuState(output="both" if move.intent == "decline" else move.intent, done="output")
            case "carry-on", _:
                return MenuState(game=str(move.slots.get("game", "")), done="resume")
            case "books", _ if not self._books:
                raise Refusal(_say("no-books") + self._prompt(state))
            case "books", _:
                return MenuState("books")
            case "summon", _:
                return MenuState("medium", id)
            case "agree", _ if summons := self._all[state.game].summons:
                return replace(state, asking="players", mode=summons.mode, volunteer=True)
            case "game", _ if was := self._last.get(id):
                return MenuState("same", id, was.mode, was.players, was.cards)
            case "game" | "change" | "decline", _:
                return self._in_mode(MenuState(game=id if move.slots else state.game), None)
            case "mode", _:
                return self._in_mode(state, id)
            case _ if move.intent in ("alone", *_OF_THE_PLAYERS):
                return self._with_players(state, move)
            case "real" | "virtual", "mode" | "players":
                return replace(state, cards="real" if move.intent == "real" else "virtual", cards_told=True)
            case "same" | "real" | "virtual", _:
                cards: Cards = "real" if move.intent == "real" else "virtual"
                return replace(state, cards=state.cards if move.intent == "same" else cards, done="play")
        raise Refusal(self._prompt(state))

    def _with_players(self, state: MenuState, move: Move) -> MenuState:
        if state.asking == "mode":
            # With nobody else there, the companion runs the game, unless it has more than one way to.
            lone = [name for name, mode in self._all[state.game].modes.items() if len(mode.seats) == 1]
            state = replace(state, alone=True)
            return self._in_mode(state, lone[0]) if len(lone) == 1 else state
        if move.intent == "alone":
            return self._seated(state, None)
        new = tuple(name for slot in _NAME_SLOTS if slot in move.slots for name in _names_in(move, slot))
        if not new and move.intent != "drop":
            raise Refusal(_say("no-names") + self._prompt(state))
        if gone := move.slots.get("player"):
            return self._seated(state, tuple(n for old in state.players for n in (new if old == gone else (old,))))
        return self._seated(state, (*state.players, *new) if move.intent == "add" else new)

    def _in_mode(self, state: MenuState, name: str | None) -> MenuState:
        """Nothing is asked that has only one answer."""
        modes = self._all[state.game].modes
        if name is None and len(modes) > 1:
            return replace(state, asking="mode")
        state = replace(state, asking="players", mode=name or next(iter(modes)))
        alone = modes[state.mode].most == 1 or (state.alone and len(modes[state.mode].seats) == 1)
        return self._seated(state, None) if alone or state.game in self._books else state

    def _seated(self, state: MenuState, names: tuple[str, ...] | None) -> MenuState:
        about = self._all[state.game]
        alone = names is None or len(names) == 1
        name = about.summons.alone if about.summons and state.volunteer and alone else state.mode
        names = about.modes[name].seats[:1] if names is None else names
        if fault := fault_in(names, about.modes[name]):
            raise Refusal(_say("problem", problem=fault) + self._prompt(state))
        return replace(state, asking="cards", mode=name, players=names, done="play" if state.cards_told else None)

    def answer(self, state: MenuState, query: Move) -> tuple[Cue, ...]:
        if query.intent == "where":
            return _say("where")
        if query.intent in ("about", "how-many", "explain"):
            return self._about(self._all[str(query.slots.get("id", state.game))], state, query.intent) + self._prompt(
                state
            )
        games = [cue for about in self._games.values() for cue in _say("about", title=about.title, teaser=about.teaser)]
        return (*_say("how"), *games, *(self._prompt(state) if query.intent == "how" else ()))

    def _about(self, about: About, state: MenuState, asked: str) -> tuple[Cue, ...]:
        modes = [about.modes[state.mode]] if asked == "how-many" and state.mode else about.modes.values()
        least, most = min(len(mode.seats) for mode in modes), max(mode.most for mode in modes)
        players = _say("for-one" if most == 1 else "for-some", least=number_name(least), most=number_name(most))
        if asked == "explain":
            return tuple(cue for mode in modes if mode.tells for cue in _say("as-written", text=mode.tells))
        return _say("about", title=about.title, teaser=about.teaser) * (asked == "about") + players

    def view(self, state: MenuState, seat: str | None) -> dict[str, object]:
        return {"asking": state.asking}

    def boards(self, state: MenuState, seat: str | None) -> tuple[Board, ...]:
        return ()

    def ending(self, state: MenuState) -> str | None:
        return state.done

    def met(self, state: MenuState) -> tuple[str, ...]:
        return ()

    def faults(self) -> Iterator[str]:
        return iter(())

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return ((id, line.say) for id, line in common_book().lines.items())

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        yield list(self._sentences.values())


def _names_in(move: Move, slot: str) -> list[str]:
    """Return the names in one slot. Some recognisers write no commas, so a list with none has a name for each word."""
    text = str(move.slots[slot])
    names = items_in(text)
    if "," not in text and slot != "name":
        names = [word for name in names for word in name.split()]
    return [capitalised(name.strip(".;:!?()")) for name in names]


def _still_fits(was: LastGame, about: About) -> bool:
    return was.mode in about.modes and not fault_in(was.players, about.modes[was.mode])
