"""The menu as a `Game`. It ends when there is something for `cli/play.py` to do."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from companion import places
from companion.app.menu import moves, options, prompts
from companion.app.menu.state import Listing, MenuState
from companion.core.boards import Board
from companion.core.cues import Cue
from companion.core.game import About, Chance, Setup, Step
from companion.core.moves import Expectation, Move, Phrasing
from companion.gamekit.people import fault_in
from companion.kit.text.words import words_of
from companion.rulebook.common import common_book
from companion.rulebook.files import read_yaml
from companion.rulebook.help import read_help
from companion.rulebook.templates import CheckedPhrasing
from companion.storage.settings import LastGame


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
        """`first` is set the first time that this run shows the menu, and `first_run` if `output` is yet to be set."""
        folder = places.shipped("rulebooks") / "common"
        self.about = About("the menu", Phrasing("menu"), "", "", 1, {}, "", help=read_help(folder / "menu-help.yaml"))
        self._first, self._first_run = first, first_run
        known = {**games, **books}
        usable = {id: answers for id, answers in last.items() if id in known and _still_fits(answers, known[id])}
        sentences = read_yaml(folder / "menu.yaml").read_as(dict[str, CheckedPhrasing])
        self._listing = Listing(games, books, usable, can_resume, sentences)

    def start(self, setup: Setup, chance: Chance) -> Step[MenuState]:
        state = MenuState("reader" if self._first_run else "main")
        return Step(state, prompts.say("welcome" if self._first else "again") + prompts.prompt(self._listing, state))

    def expect(self, state: MenuState) -> Expectation:
        listing = self._listing
        offered = () if state.done else (*options.answers(listing, state), *options.other_options(listing, state))
        lists = {"player": state.players, "game": tuple(listing.all)}
        titles = {about.title: id for id, about in listing.all.items() if words_of(about.title)}
        return Expectation(offered, prompts.prompt(listing, state), lists, aliases={"game": titles})

    def apply(self, state: MenuState, move: Move, chance: Chance) -> Step[MenuState]:
        after = moves.next_state(self._listing, state, move)
        return Step(after, moves.acknowledgement(self._listing, after, move) + prompts.prompt(self._listing, after))

    def answer(self, state: MenuState, query: Move) -> tuple[Cue, ...]:
        return prompts.answer(self._listing, state, query)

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
        yield list(self._listing.sentences.values())


def _still_fits(last: LastGame, about: About) -> bool:
    """Say whether remembered answers are still valid, since a rulebook may have been edited."""
    return last.mode in about.modes and not fault_in(last.players, about.modes[last.mode])
