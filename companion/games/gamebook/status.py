"""The answers to a reader's questions: where they are and have been, and what is on their sheet."""

from companion.core.moves import Move
from companion.gamekit.game import Handlers
from companion.games.gamebook.moves import luck, pages, sheet, things
from companion.games.gamebook.turn import Turn
from companion.kit.cards import card_name
from companion.kit.text.english import listed, said_back
from companion.rulebook.gamebook.sheet_phrases import bare_name


def bookmarks(turn: Turn, move: Move) -> None:
    turn.say("bookmark.list" if turn.state.bookmarks else "refuse.no-bookmarks", bookmarks=pages.bookmark_list(turn))


def been(turn: Turn, move: Move) -> None:
    state = turn.state
    id = pages.named_entry(turn, move) if move.slots else state.entry
    before = state.visits.get(id, 0) - (id == state.entry)
    times = {1: "once", 2: "twice"}.get(before, f"{before} times")
    turn.say(f"been.{'here' if id == state.entry else 'there'}.{'yes' if before > 0 else 'no'}", times=times, entry=id)


def trail(turn: Turn, move: Move) -> None:
    latest = turn.state.trail[-5:]
    turn.say("page.trail" if latest else "refuse.no-way-back", entries=listed(latest, "then"))


def reread(turn: Turn, move: Move) -> None:
    turn.read_entry()
    if turn.file.read_choices or not turn.cues:
        turn.prompt()


def introduction(turn: Turn, move: Move) -> None:
    turn.read_introduction()
    turn.say("page.after-introduction" if turn.cues else "page.no-introduction", entry=turn.state.entry)


def where(turn: Turn, move: Move) -> None:
    turn.say("page.where", title=turn.book.about.title, entry=turn.state.entry)
    if turn.state.scores or turn.state.things:
        read_sheet(turn, move)


def about(turn: Turn, move: Move) -> None:
    book = turn.book.about
    turn.say("page.about", title=book.title, teaser=book.teaser, credit=book.credit)


def length(turn: Turn, move: Move) -> None:
    entries = turn.file.entries
    turn.say("page.length", read=sum(id in entries for id in turn.state.visits), entries=len(entries))


def score(turn: Turn, move: Move) -> None:
    name, scores = sheet.named_score(turn, move), turn.state.scores
    turn.say("sheet.set" if name in scores else "refuse.no-score", score=name, value=scores.get(name))


def carrying(turn: Turn, move: Move) -> None:
    things = list(turn.state.things.values())
    turn.say("sheet.carrying" if things else "sheet.empty-handed", things=listed(things))


def notes(turn: Turn, move: Move) -> None:
    turn.say("sheet.notes" if turn.state.notes else "sheet.no-notes", notes=". ".join(turn.state.notes))


def read_sheet(turn: Turn, move: Move) -> None:
    state = turn.state
    if state.scores:
        turn.say("sheet.scores", scores=", ".join(f"{name} {value}" for name, value in state.scores.items()))
    carrying(turn, move)
    if state.notes:
        notes(turn, move)


def have(turn: Turn, move: Move) -> None:
    thing, state = said_back(str(move.slots["thing"]))[: sheet.MOST_NAME], turn.state
    name = bare_name(thing)
    written = next((note for note in state.notes if name in note.casefold()), None)
    if known := things.carried(turn, name):
        turn.say("sheet.have", thing=state.things[known])
    elif name in state.scores:
        turn.say("sheet.set", score=name, value=state.scores[name])
    else:
        turn.say("sheet.in-notes" if written else "refuse.not-carried", thing=thing, words=written)


def last_roll(turn: Turn, move: Move) -> None:
    total = turn.state.roll
    turn.say("dice.none" if total is None else "dice.last", total=luck.signed(total or 0))


def last_card(turn: Turn, move: Move) -> None:
    card = turn.state.card
    turn.say("card.last" if card else "card.none", card=card and card_name(card))


def soundscapes(turn: Turn, move: Move) -> None:
    turn.say("stage.soundscapes", names=listed(turn.book.reader.soundscapes, "or"))


def voices(turn: Turn, move: Move) -> None:
    names = [name.replace("-", " ") for name in turn.book.reader.voices]
    turn.say("stage.voices", first=names[-1], names=listed(names))


QUERIES: Handlers[Turn] = {
    "where": where,
    "rules": lambda turn, move: turn.say("how-to-play"),
    "choices": lambda turn, move: turn.prompt(),
    "been": been,
    "bookmarks": bookmarks,
    "trail": trail,
    "reread": reread,
    "introduction": introduction,
    "about": about,
    "length": length,
    "last-roll": last_roll,
    "last-card": last_card,
    "sheet": read_sheet,
    "score": score,
    "have": have,
    "carrying": carrying,
    "notes": notes,
    "soundscapes": soundscapes,
    "voices": voices,
}
