"""What can be said at each of the menu's questions."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from companion.app.library.items import Item
from companion.app.menu import finding
from companion.app.menu.state import Listing, MenuState, takes_dice
from companion.core.game import About, Mode
from companion.core.moves import Move, Option, Phrasing, Standing
from companion.kit.text.english import number_name
from companion.kit.text.words import split_words

_FIXED_ANSWERS = {
    "reader": ("agree", "decline"),
    "output": ("voice", "reader"),
    "medium": ("agree", "decline"),
    "same": ("same", "change"),
    "offer": ("carry-on/it", "afresh"),
    "item": ("carry-on/it", "export", "delete"),
}


def answers(listing: Listing, state: MenuState) -> Iterator[Option]:
    """Yield the answers to the open question."""
    for id in _FIXED_ANSWERS.get(state.asking, ()):
        yield _option(listing, id)
    match state.asking:
        case "main":
            yield from _main(listing)
        case "reader":
            # Somebody who knows what they want need not answer first.
            yield from map(Option.unlisted, _main(listing))
        case "books":
            yield from _one_of("game", listing.books)
        case "mode":
            yield from _one_of("mode", listing.all[state.game].modes)
        case "players":
            yield _option(listing, "alone")
            yield _option(listing, "players", "Anna and Tom")
        case "cards":
            yield from _cards(listing, state)
        case "list":
            heard = finding.shown(listing, state)[: state.read]
            yield from (_numbered(number, item) for number, item in enumerate(heard, 1))
        case "sure":
            yield replace(_option(listing, "agree/delete"), costly=True)
            yield _option(listing, "decline/keep")
    if state.asking in ("list", "item", "offer") and state.read < len(state.shown):
        yield _option(listing, "more")
    if state.asking in ("list", "item"):
        yield _option(listing, "decline/list")


def other_options(listing: Listing, state: MenuState) -> Iterator[Option]:
    """Yield what can be said besides an answer: a question, an early answer, or a change to an earlier answer."""
    yield from _questions_about_games(listing)
    yield from _about_the_saves(listing, state)
    if state.asking in ("list", "item", "sure"):
        yield from (replace(option.unlisted(), bare=True) for option in _one_of("game", listing.all))
    if state.asking == "offer":
        yield from (_option(listing, id).unlisted() for id in ("agree", "decline"))
    if not state.game:
        return
    if state.asking in ("mode", "players"):
        yield from map(_said_early, _cards(listing, state))
    if state.asking == "mode":
        yield _said_early(_option(listing, "alone"))
    for option in _about_the_chosen_game(listing, state):
        yield replace(option.unlisted(), bare=True)


def _main(listing: Listing) -> Iterator[Option]:
    for id, about in listing.games.items():
        if about.summons:
            yield Option(Move("summon", {"id": id}), about.summons.phrasing)
    yield from _one_of("game", listing.games)
    yield from map(Option.unlisted, _one_of("game", listing.books))
    books = _option(listing, "books")
    yield books if listing.books else books.unlisted()
    if any(item.unfinished for item in listing.items):
        yield _option(listing, "carry-on")
    if any(item.kind == "game" for item in listing.items):
        yield _option(listing, "saved-games")
    if listing.deleted:
        yield _option(listing, "undelete")
    yield _option(listing, "how", query=True)
    if any(item.kind == "house" for item in listing.items):
        yield _option(listing, "houses")
    if any(item.kind == "game" for item in listing.items):
        yield _option(listing, "play-again")
    if listing.last:
        yield Option(Move("game", {"id": list(listing.last)[-1]}), listing.sentences["once-more"], bare=True)


def _about_the_saves(listing: Listing, state: MenuState) -> Iterator[Option]:
    """Yield the moves on saved games, houses and books. With nothing saved, each is answered with that fact."""
    if state.asking == "output":
        return
    ids = ["carry-on/named", "saved-games", "play-again"]
    if not state.game or state.asking == "offer":
        ids += ["houses", "export", "delete", "undelete"]
        ids += ["carry-on/which"] if listing.items else []
    if state.asking == "books":
        # A bare number starts a book here, so only asking about one leads to exporting or deleting it.
        about = _option(listing, "pick/book")
        titles = (book.title for book in listing.books.values() if split_words(book.title))
        yield replace(about, examples=tuple(about.phrasing.label.format(game=title) for title in titles))
    elif state.shown:
        ids += ["pick", "more"]
    if state.asking in ("list", "item"):
        ids += ["books"]
    if state.asking == "list":
        ids += ["carry-on"]
    for id in ids:
        option = _option(listing, id).unlisted()
        yield replace(option, standing=Standing.ALWAYS) if state.game and state.asking != "offer" else option


def _numbered(number: int, item: Item) -> Option:
    """Return the option for one item of a list. Its label is a template, so it keeps only the words of a name."""
    name = " ".join(item.called[word.start : word.end] for word in split_words(item.called))
    label = f"number {number_name(number)}, {name}".rstrip(", ")
    return Option(Move("pick", {"number": number}), Phrasing(label), examples=(label,), numbered=True)


def _cards(listing: Listing, state: MenuState) -> list[Option]:
    suffix = "/dice" if takes_dice(listing.all[state.game]) else ""
    return [_option(listing, f"real{suffix}"), _option(listing, f"virtual{suffix}")]


def _questions_about_games(listing: Listing) -> Iterator[Option]:
    about = listing.sentences["about"]
    for id, game in listing.games.items():
        aside = tuple(text.replace("GAME", game.title) for text in about.aside)
        means = tuple(text.replace("GAME", game.title) for text in about.means)
        means += tuple(f"which one is {text.removeprefix('play ')}" for text in game.phrasing.means)
        phrasing = Phrasing(about.label.replace("GAME", game.title), (), aside, means)
        yield Option(Move("about", {"id": id}), phrasing, Standing.ALWAYS, query=True)


def _about_the_chosen_game(listing: Listing, state: MenuState) -> Iterator[Option]:
    """Yield the questions about the chosen game, and the ways to change the game, its mode or its players."""
    modes = listing.all[state.game].modes
    yield from _one_of("game", listing.games, but=state.game)
    if state.asking in ("players", "cards"):
        yield from _one_of("mode", modes, but=state.mode)
    if state.asking == "mode":
        yield _option(listing, "explain", query=True)
    yield _option(listing, "how-many", query=True)
    if state.asking == "cards" and modes[state.mode].most > 1:
        for id in ("add", "players/again", "rename-player", "drop"):
            yield _option(listing, id)


def _said_early(option: Option) -> Option:
    """Keep only an option's plainest sentences. Before its question is put, "you do it" could be about anything."""
    return replace(option.unlisted(), phrasing=replace(option.phrasing, aside=(), means=()), bare=True)


def _option(listing: Listing, id: str, example: str | None = None, *, query: bool = False) -> Option:
    phrasing = listing.sentences[id]
    phrasing = replace(phrasing, say=tuple(_with_items(listing, phrasing.say)))
    return Option(Move(id.partition("/")[0]), phrasing, examples=(example or phrasing.label,), query=query)


def _with_items(listing: Listing, templates: tuple[str, ...]) -> Iterator[str]:
    """Yield the templates, with the ways of naming a saved game, a house or a book in place of WHICH."""
    which = "(" + "|".join(listing.sentences["which"].say) + ")"
    return (template.replace("WHICH", which) for template in templates)


def _one_of(intent: str, items: Mapping[str, About | Mode], *, but: str | None = None) -> Iterator[Option]:
    """Yield a numbered option for each game or mode."""
    for id, item in items.items():
        if id != but:
            yield Option(Move(intent, {"id": id}), item.phrasing, examples=(item.phrasing.label,), numbered=True)
