"""Moving about in the book."""

from collections.abc import Iterable

from companion.core.moves import Move
from companion.games.gamebook.choices import plain_words
from companion.games.gamebook.moves import sheet
from companion.games.gamebook.turn import Turn
from companion.kit.text.english import listed, number_name
from companion.rulebook.gamebook.book_file import Choice, number_of
from companion.rulebook.gamebook.prose import words_in
from companion.rulebook.gamebook.sheet_phrases import bare_name, effect_of

MOST_TRAIL = 200
MOST_BOOKMARKS = 20
SHORT_INTRODUCTION = 120
"""An introduction of more words than this is mostly rules, and waits to be asked for."""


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
    """Open an entry and read it. Its effects happen only if it is reached `afresh`, and not on looking back."""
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


def named_entry(turn: Turn, move: Move) -> str:
    name = str(move.slots.get("number", move.slots.get("words", "")))
    if not name:
        turn.refuse("refuse.no-number")
    if id := turn.file.find(name):
        return id
    wanted = plain_words(bare_name(name))
    alike = (id for id in turn.file.entries if "words" in move.slots and plain_words(bare_name(id)) == wanted)
    return next(alike, None) or turn.refuse("refuse.no-entry", entry=name[: sheet.MOST_NAME])


def turn_to(turn: Turn, move: Move) -> None:
    id = turn.file.first if move.slots.get("start") else named_entry(turn, move)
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
    id = by_name.get(" ".join(plain_words(name))) or turn.refuse("refuse.no-bookmark", bookmarks=bookmark_list(turn))
    turn.say("page.back", entry=id)
    _leave_for(turn, id, afresh=False)


def bookmark_list(turn: Turn) -> str:
    return listed([id if name == id else f"{name}, at {id}" for name, id in turn.state.bookmarks.items()])
