"""What can be said at a pick."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from companion.core.moves import Move, Option, Phrasing, Standing
from companion.games.murderous_ghosts import caution, exchanges, inquiry, remedies
from companion.games.murderous_ghosts.book import Book
from companion.games.murderous_ghosts.conditions import on_offer
from companion.games.murderous_ghosts.facts import text_of
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.passages import Pick
from companion.games.murderous_ghosts.phrasings import OPTION, framed, widened
from companion.games.murderous_ghosts.utterance import STOP_WORDS
from companion.kit.text.words import words_of

SPEAK = "speak-to"
_BY_PLACE = ("first", "second", "last", "next", "same", "wrong", "safe")


def options(narration: Narration, pick: Pick) -> Iterator[Option]:
    book, state = narration.book, narration.state
    frame = book.sentences.get("choose/dread" if pick.dread else f"choose/{pick.among}")
    offered = {id: framed(phrasing, frame) for id, phrasing in on_offer(pick, narration).items()}
    particular = {} if state.human_mc else book.hauntings[state.haunting].means
    for id, phrasing in offered.items():
        phrasing = replace(phrasing, means=phrasing.means + particular.get(id, ()))
        phrasing = widened(phrasing, _as_described(narration, id) if pick.among == "ways" else None)
        phrasing = caution.of_a_deed(narration, id, phrasing) if pick.among == "deeds" else phrasing
        phrasing = exchanges.for_the_order(narration, id, phrasing)
        phrasing = widened(phrasing, book.sentences.get("go-ahead") if len(offered) == 1 else None)
        yield Option(Move("choose", {"option": id}), phrasing, examples=(phrasing.label,), numbered=True)
    if remedies.SET_RIGHT in offered:
        yield from remedies.shortcuts(narration)
    if pick.among == "ways" and (ways := book.sentences.get("ways")):
        yield Option(Move("ways"), ways, Standing.ALWAYS, query=True)
    if SPEAK in offered:
        saying = book.sentences["choose/speech"]
        yield Option(Move("choose", {"option": SPEAK}), saying, topics=inquiry.speech_topics(narration))
    if pick.own and (state.human_mc or not pick.by_mc):
        yield from _own_answers(narration)


def _as_described(narration: Narration, id: str) -> Phrasing | None:
    """Return the templates that name a way out by a word of its description."""
    book = narration.book
    frame, words = book.sentences.get("choose/described"), _words_of_one_way(book, narration.state.room, id)
    if not (frame and (spelled := "|".join(word for word in words if word.isascii() and word.isalpha()))):
        return None
    return Phrasing("", aside=tuple(text.replace(OPTION, f"({spelled})") for text in frame.aside))


@lru_cache(maxsize=64)
def _words_of_one_way(book: Book, room: str, id: str) -> list[str]:
    words = {
        one: {*words_of(f"{way.label} {text_of(book, f'{room}.toward.{one}')}"), *way.nouns}
        for one, way in book.rooms[room].ways.items()
    }
    return sorted(words.pop(id).difference(STOP_WORDS, _BY_PLACE, *words.values()))


def _own_answers(narration: Narration) -> Iterator[Option]:
    """Yield an answer in the player's own words, which may come with an opening or with none."""
    sentences, his = narration.book.sentences, narration.spoken("", of_the_ghost=True)
    opened = sentences["choose/own"]
    yield Option(Move("choose"), opened, examples=(opened.label.replace("{words}", "the teeth"),))
    examples = (f"{his}hair", "the hair", f"how pale {narration.subject} is", "that limp")
    yield Option(Move("choose"), sentences["choose/bare"], examples=examples, verbatim=True)
