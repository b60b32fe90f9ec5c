"""Moving about in the book."""

from collections.abc import Iterable

from companion.core.moves import Move
from companion.games.gamebook import rules, sheet
from companion.games.gamebook.choices import plain_words
from companion.games.gamebook.reading import Reading, Turn
from companion.kit.english import listed, number_name
from companion.rulebook.gamebook import Choice, number_of
from companion.rulebook.prose import words_in
from companion.rulebook.sheet_phrases import bare_name, effect_of

MOST_TRAIL = 200
MOST_BOOKMARKS = 20
SHORT_INTRODUCTION = 120
"""Words. A longer one is mostly rules, and waits to be asked for."""


def begin(turn: Turn) -> None:
    length = sum(len(words_in(paragraph).split()) for paragraph in turn.file.introduction)
    if length > SHORT_INTRODUCTION:
        turn.say("hint.introduction")
    else:
        turn.read_introduction()
    _arrive(turn, turn.file.first)


def follow(turn: Turn, way: Choice) -> None:
    _cause(turn, way.do)
    _leave_for(turn, turn.file.find(way.to) or turn.refuse("refuse.no-entry", entry=way.to))


def _leave_for(turn: Turn, id: str, *, afresh: bool = True) -> None:
    turn.state.trail = [*turn.state.trail, turn.state.entry][-MOST_TRAIL:]
    _arrive(turn, id, afresh=afresh)


def _arrive(turn: Turn, id: str, *, afresh: bool = True) -> None:
    """Looking back at an entry does not do again what it did."""
    state = turn.state
    state.entry, state.closed = id, False
    state.turns += 1
    state.visits[id] = state.visits.get(id, 0) + 1
    entry = turn.entry
    state.soundscape = entry.soundscape or state.soundscape
    turn.read_entry()
    _cause(turn, entry.do if afresh else ())
    if lost := [way.to for way in entry.choices if not turn.file.find(way.to)]:
        turn.say("page.missing", entries=listed(list(dict.fromkeys(lost))))
    if turn.is_over:
        turn.say("page.end")
        turn.teach("hint.after-the-end")
        return
    reads_choices = turn.file.read_choices if entry.read_choices is None else entry.read_choices
    if reads_choices or not turn.choices() or not turn.cues:
        turn.prompt()
    if id in turn.file.endless and "page.endless" not in state.told:
        turn.say("page.endless")
    elif len(turn.choices()) > 1 and not turn.teach("hint.choose") and state.turns > 3:
        turn.teach("hint.sheet")


def _cause(turn: Turn, effects: Iterable[str]) -> None:
    for phrase in effects:
        sheet.cause(turn, effect_of(phrase))


def choose(turn: Turn, move: Move) -> None:
    choices, place = turn.choices(), int(move.slots["place"])
    if place > len(choices):
        turn.refuse("refuse.not-now")
    follow(turn, choices[place - 1][0])


def whim(turn: Turn, move: Move) -> None:
    choices = turn.choices() or turn.refuse("refuse.no-choices")
    choice, phrasing = choices[turn.chance.pick(range(len(choices)))]
    turn.say("page.whim", choice=phrasing.label)
    follow(turn, choice)


def _named(reading: Reading, move: Move) -> str:
    name = str(move.slots.get("number", move.slots.get("words", "")))
    if not name:
        reading.refuse("refuse.no-number")
    if id := reading.file.find(name):
        return id
    wanted = plain_words(bare_name(name))
    alike = (id for id in reading.file.entries if "words" in move.slots and plain_words(bare_name(id)) == wanted)
    return next(alike, None) or reading.refuse("refuse.no-entry", entry=name[: sheet.MOST_NAME])


def turn_to(turn: Turn, move: Move) -> None:
    id = turn.file.first if move.slots.get("start") else _named(turn, move)
    offered = (choice for choice, _ in turn.choices() if turn.file.find(choice.to) == id)
    follow(turn, next(offered, Choice(to=id)))


def back(turn: Turn, move: Move) -> None:
    if not turn.state.trail:
        turn.refuse("refuse.no-way-back")
    id = turn.state.trail.pop()
    turn.say("page.back", entry=id)
    turn.state.visits[id] = turn.state.visits.get(id, 1) - 1
    _arrive(turn, id, afresh=False)


def close(turn: Turn, move: Move) -> None:
    turn.state.closed = True
    turn.warn("close", final=True)
    turn.say("page.closed")


def bookmark(turn: Turn, move: Move) -> None:
    state, name = turn.state, sheet.name_in(turn, move, "words") if "words" in move.slots else ""
    kept = {old: id for old, id in state.bookmarks.items() if old not in (name, state.entry)}
    state.bookmarks = dict([*kept.items(), (name or state.entry, state.entry)][-MOST_BOOKMARKS:])
    turn.say("bookmark.named" if name else "bookmark.placed", entry=state.entry, name=name)


def to_bookmark(turn: Turn, move: Move) -> None:
    marks = turn.state.bookmarks
    if not marks:
        turn.refuse("refuse.no-bookmarks")
    name = bare_name(str(move.slots.get("words", ""))) or next(reversed(marks))
    by_name = {" ".join(plain_words(known)): id for known, id in marks.items()}
    by_name |= {number_name(number): id for id in marks.values() if (number := number_of(id)) is not None}
    id = by_name.get(" ".join(plain_words(name))) or turn.refuse("refuse.no-bookmark", bookmarks=_bookmarks(turn))
    turn.say("page.back", entry=id)
    _leave_for(turn, id, afresh=False)


def _bookmarks(reading: Reading) -> str:
    return listed([id if name == id else f"{name}, at {id}" for name, id in reading.state.bookmarks.items()])


def bookmarks(reading: Reading, move: Move) -> None:
    reading.say("bookmark.list" if reading.state.bookmarks else "refuse.no-bookmarks", bookmarks=_bookmarks(reading))


def been(reading: Reading, move: Move) -> None:
    state = reading.state
    id = _named(reading, move) if move.slots else state.entry
    before = state.visits.get(id, 0) - (id == state.entry)
    times = {1: "once", 2: "twice"}.get(before, f"{before} times")
    reading.say(
        f"been.{'here' if id == state.entry else 'there'}.{'yes' if before > 0 else 'no'}", times=times, entry=id
    )


def trail(reading: Reading, move: Move) -> None:
    latest = reading.state.trail[-5:]
    reading.say("page.trail" if latest else "refuse.no-way-back", entries=listed(latest, "then"))


def reread(reading: Reading, move: Move) -> None:
    reading.read_entry()
    if reading.file.read_choices or not reading.cues:
        reading.prompt()


def introduction(reading: Reading, move: Move) -> None:
    reading.read_introduction()
    reading.say("page.after-introduction" if reading.cues else "page.no-introduction", entry=reading.state.entry)


def where(reading: Reading, move: Move) -> None:
    reading.say("page.where", title=reading.book.about.title, entry=reading.state.entry)
    if reading.state.scores or reading.state.things:
        sheet.read_out(reading, move)


def about(reading: Reading, move: Move) -> None:
    book = reading.book.about
    reading.say("page.about", title=book.title, teaser=book.teaser, credit=book.credit)


def length(reading: Reading, move: Move) -> None:
    entries = reading.file.entries
    reading.say("page.length", read=sum(id in entries for id in reading.state.visits), entries=len(entries))


def offers_closing(reading: Reading) -> bool:
    return rules.is_stuck(reading.file, reading.state) or reading.state.turns >= rules.LONG_READING
