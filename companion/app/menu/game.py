"""The menu as a `Game`. It ends when there is something for `cli/play.py` to do."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from companion import places
from companion.app.library.items import Item, described
from companion.app.menu import finding, moves, options, prompts
from companion.app.menu.state import Listing, MenuState
from companion.core.boards import Board, Facts
from companion.core.cues import Cue
from companion.core.game import About, Chance, Refusal, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.gamekit.people import fault_in
from companion.kit.text.english import capitalised
from companion.kit.text.words import words_of
from companion.rulebook.common import common_book
from companion.rulebook.files import read_yaml
from companion.rulebook.help import read_help
from companion.rulebook.templates import CheckedPhrasing
from companion.storage.settings import LastGame


class Menu:
    id = "menu"
    state_type = MenuState
    lists: Collection[str] = ("player", "game", "person", "house", "day", "place", "kind")

    def __init__(
        self,
        games: Mapping[str, About],
        books: Mapping[str, About],
        last: Mapping[str, LastGame],
        *,
        items: Sequence[Item] = (),
        deleted: Sequence[Item] = (),
        first: bool,
        first_run: bool,
        errand: Move | None = None,
    ) -> None:
        """`first` is set the first time that this run shows the menu, and `first_run` if `output` is yet to be set.

        `errand` is a move that was made in the game that has just been left. The menu opens with its answer.
        """
        folder = places.shipped("rulebooks") / "common"
        self.about = About("the menu", Phrasing("menu"), "", "", 1, {}, "", help=read_help(folder / "menu-help.yaml"))
        self._first, self._first_run, self._errand = first, first_run, errand
        known = {**games, **books}
        usable = {id: answers for id, answers in last.items() if id in known and _still_fits(answers, known[id])}
        sentences = read_yaml(folder / "menu.yaml").read_as(dict[str, CheckedPhrasing])
        self._listing = Listing(games, books, usable, items, deleted, sentences)

    def start(self, setup: Setup, chance: Chance) -> Step[MenuState]:
        state = MenuState("reader" if self._first_run else "main")
        if self._errand:
            try:
                return self._run_errand(self._errand, chance)
            except Refusal as refusal:
                return Step(MenuState(), refusal.cues)
        return Step(state, prompts.say("welcome" if self._first else "again") + prompts.prompt(self._listing, state))

    def _run_errand(self, errand: Move, chance: Chance) -> Step[MenuState]:
        """Make a move that came from a game. Its slot `left` holds that game's key, which is what "this" meant."""
        slots = dict(errand.slots)
        left = str(slots.pop("left", ""))
        left = left if left in self._listing.by_key else ""
        return self.apply(MenuState(chosen=left, left=left), Move(errand.intent, slots), chance)

    def expect(self, state: MenuState) -> Expectation:
        listing = self._listing
        offered = () if state.done else (*options.answers(listing, state), *options.other_options(listing, state))
        lists = {"player": state.players, "game": tuple(listing.all), **finding.lists(listing)}
        titles = {about.title: id for id, about in listing.all.items() if words_of(about.title)}
        return Expectation(
            offered, prompts.prompt(listing, state), lists, aliases={"game": titles, **finding.aliases(listing)}
        )

    def apply(self, state: MenuState, move: Move, chance: Chance) -> Step[MenuState]:
        after = moves.next_state(self._listing, state, move)
        return Step(after, moves.acknowledgement(self._listing, after, move) + prompts.prompt(self._listing, after))

    def answer(self, state: MenuState, query: Move) -> tuple[Cue, ...]:
        return prompts.answer(self._listing, state, query)

    def view(self, state: MenuState, seat: str | None) -> dict[str, object]:
        heard = finding.shown(self._listing, state)[: state.read]
        return {"asking": state.asking} | ({"list": [_item_view(item) for item in heard]} if heard else {})

    def boards(self, state: MenuState, seat: str | None) -> tuple[Board, ...]:
        heard = enumerate(finding.shown(self._listing, state)[: state.read], 1)
        lines = tuple(f"{number}. {capitalised(described(item, fully=True))}" for number, item in heard)
        return (Facts("Saved", lines),) if lines else ()

    def ending(self, state: MenuState) -> str | None:
        return state.done

    def met(self, state: MenuState) -> tuple[str, ...]:
        return ()

    def faults(self) -> Iterator[str]:
        return iter(())

    def wordings(self) -> Iterator[tuple[str, Sequence[str]]]:
        return ((id, line.say) for id, line in common_book().lines.items())

    def phrasings(self) -> Iterator[Sequence[Phrasing]]:
        yield list(self._listing.sentences.values())


def _item_view(item: Item) -> dict[str, object]:
    names = ("kind", "name", "game", "players", "house", "progress", "day", "unfinished")
    return {name: getattr(item, name) for name in names}


def _still_fits(last: LastGame, about: About) -> bool:
    """Say whether remembered answers are still valid, since a rulebook may have been edited."""
    return last.mode in about.modes and not fault_in(last.players, about.modes[last.mode])
