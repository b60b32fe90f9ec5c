"""What can be said at a pick: each option in its many wordings, and the shortcuts past the question after it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from companion.core.moves import Move, Option, Phrasing, Standing
from companion.gamekit.options import OptionBuilder
from companion.games.murderous_ghosts.book import OPTION, Book
from companion.games.murderous_ghosts.conditions import all_hold, on_offer, whole_list
from companion.games.murderous_ghosts.options.phrasings import framed, widened
from companion.games.murderous_ghosts.passages import Pick
from companion.games.murderous_ghosts.scene import facts
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import words_of
from companion.rulebook.common import common_book

_SPEAK, _SET_RIGHT = "speak-to", "set-right"
_SAFER = ("hide", "stand-still", "leave", "slip-by", "play-along", "comply")
_BOLDER = ("approach", "press-on", "study", "resist", "refuse")
_OBEYING, _REFUSING = ("comply", "play-along"), ("refuse", "resist")
_PICK_BY_PLACE = ("first", "second", "last", "next", "same", "wrong", "safe")
"""These words pick from any list ("the last one"), so they cannot name a way out by its description."""


def asked(turn: Turn, build: OptionBuilder, pick: Pick) -> Iterator[Option]:
    sentences, offered = turn.book.sentences, on_offer(turn, pick)
    frame = sentences.get("choose/dread" if pick.dread else f"choose/{pick.among}")
    for id, phrasing in offered.items():
        phrasing = framed(phrasing, frame)
        for more in _more_wordings(turn, pick, id):
            phrasing = widened(phrasing, more)
        yield Option(Move("choose", {"option": id}), phrasing, examples=(phrasing.label,), numbered=True)
    if _SET_RIGHT in offered:
        yield from _remedy_shortcuts(turn)
    elif pick.among == "deeds" and turn.state.ghost_here and all_hold(turn, ["knows-enough"]):
        # A remedy's templates could clash with these options, as "say no" does with refusing a demand.
        for option in _remedy_shortcuts(turn):
            yield replace(option, phrasing=replace(option.phrasing, say=(), aside=()), costly=True)
    if pick.among == "ways":
        yield build.query("ways")
    if _SPEAK in offered:
        yield build.unlisted("choose/speech", slots={"option": _SPEAK}, topics=facts.classes(turn, "speech"))
    if pick.own and (turn.state.human_mc or not pick.by_mc):
        he, _, his = turn.pronouns
        yield build.listed("choose/own", [{"words": "the teeth"}])
        yield build.listed("choose/bare", [f"{his} hair", "the hair", f"how pale {he} is", "that limp"], verbatim=True)


def always(turn: Turn, build: OptionBuilder, pick: Pick) -> Iterator[Option]:
    """Yield what is understood at a pick without answering it."""
    if pick.among == "ways" and turn.state.real_cards:
        yield build.query("ready")
    if _SET_RIGHT in pick.routes and _SET_RIGHT not in on_offer(turn, pick):
        yield build.query("too-soon")
        wish = turn.book.choices[pick.among][_SET_RIGHT]
        for phrasing in (wish, *_open_remedies(turn).values()):
            # A label may be said back, and a remedy's own would give it away.
            unnamed = replace(phrasing, label=wish.label, aside=(phrasing.label, *phrasing.aside))
            # As a query, this would draw in questions about the things that it names.
            yield Option(Move("too-soon"), unnamed, Standing.ALWAYS, passing=True)
    yield build.unlisted("turn-to/bare", Standing.ALWAYS, confirm=True, bare=True)


@lru_cache(maxsize=4)
def not_now(book: Book) -> tuple[Option, ...]:
    """Return the commonest choices as options that are out of turn."""
    picks = book.choices["deeds"] | book.choices["motives"]
    return tuple(Option(Move("choose", {"option": id}), Phrasing(picks[id].label), Standing.NOT_NOW) for id in picks)


def _more_wordings(turn: Turn, pick: Pick, id: str) -> Iterator[Phrasing]:
    """Yield the ways of saying an option that belong to this haunting, this room or the ghost's latest order."""
    state, sentences = turn.state, turn.book.sentences
    if id in turn.haunting.means and not state.human_mc:
        yield Phrasing("", means=turn.haunting.means[id])
    if pick.among == "ways" and (words := "|".join(_words_for_way(turn.book, state.room, id))):
        yield Phrasing(
            "", aside=tuple(one.replace(OPTION, f"({words})") for one in sentences["choose/described"].aside)
        )
    if pick.among == "deeds" and id in _SAFER + _BOLDER:
        yield sentences["choose/safer" if id in _SAFER else "choose/bolder"]
    order = next((order for order in turn.haunting.orders if order.after in (state.ghost_ordered or "")), None)
    if order and id in _OBEYING + _REFUSING:
        # To do just what the ghost has said is to obey.
        means = order.obey if id in _OBEYING else order.refuse
        yield Phrasing("", aside=tuple(" ".join(words_of(one)) for one in means), means=means)


@lru_cache(maxsize=64)
def _words_for_way(book: Book, room: str, id: str) -> list[str]:
    """Return the words that describe one way out of a room, and no other."""
    words = {
        one: {*words_of(f"{way.label} {book.text_of(f'{room}.toward.{one}')}"), *way.nouns}
        for one, way in book.rooms[room].ways.items()
    }
    own = words.pop(id).difference(common_book().talk.common, _PICK_BY_PLACE, *words.values())
    return sorted(word for word in own if word.isascii() and word.isalpha())


def _remedy_shortcuts(turn: Turn) -> Iterator[Option]:
    """Yield each remedy as a way to choose to set it right. One that has nearly worked is also "the same again"."""
    for id, phrasing in _open_remedies(turn).items():
        move = Move("choose", {"option": _SET_RIGHT, "remedy": id})
        if id == turn.state.notes.get("remedy"):
            yield Option(move, widened(phrasing, turn.book.sentences["choose/again"]))
        else:
            yield Option(move, phrasing, costly=True)


def _open_remedies(turn: Turn) -> dict[str, Phrasing]:
    """Return the remedies that have not failed. They have not been read out, so they count only as asides."""
    if turn.state.human_mc:
        return {}
    return {
        id: replace(phrasing, say=(), aside=phrasing.say + phrasing.aside)
        for id, phrasing in whole_list(turn, "remedies").items()
        if id not in turn.state.closed.get("remedies", ())
    }
