"""What a human MC can say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.core.moves import Move, Option, Phrasing, Standing
from companion.gamekit.options import OptionBuilder
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.borrowing import options as borrowing
from companion.games.murderous_ghosts.entries import imported
from companion.games.murderous_ghosts.options.phrasings import widened
from companion.games.murderous_ghosts.state import MC_TURN, OWN_BOOK
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.english import ORDINALS

_DEEDS = {
    7: {30: "go-on", 32: "hide", 2: "watch", 17: "approach"},
    13: {45: "leave", 35: "study"},
    21: {30: "go-on", 32: "hide"},
    23: {38: "play-along", 34: "resist"},
    25: {35: "comply", 34: "refuse"},
    35: {41: "set-right"},
}
"""For each of the MC's entries, this gives the explorer's deed that leads to each number."""
_LOSING_ENTRIES = (46, 52)


def asked(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the ways on from the MC's entry."""
    yield build.listed("turn-to", [f"turn to {entry}" for entry in _suggested_entries(turn)])
    if OWN_BOOK not in turn.state.marks and not turn.imported.renumbered:
        yield from _leads_in_words(turn)
    yield build.unlisted("turn-to/reasoned")
    yield build.unlisted("turn-to/bare")
    yield build.listed("closer")
    yield build.unlisted("at-rest", costly=True)


def always(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the controls that the MC has in either role's turn."""
    yield build.unlisted("closer", Standing.ALWAYS, costly=True)
    for on, name in ((True, "on"), (False, "off")):
        yield build.unlisted(f"ghost/{name}", Standing.ALWAYS, slots={"here": on})
        yield build.unlisted(f"prompter/{name}", Standing.ALWAYS, slots={"on": on})
        yield build.unlisted(f"heartbeat/{name}", Standing.ALWAYS, slots={"on": on}, passing=True)
    yield build.unlisted("heartbeat", Standing.ALWAYS, passing=True)
    yield build.unlisted("soundscape", Standing.ALWAYS, passing=True)
    yield from borrowing.options(turn.book)
    yield build.query("prompt-me")
    if OWN_BOOK not in turn.state.marks:
        yield build.query("purpose")
        if turn.state.at == MC_TURN:
            yield build.query("idea")
    yield build.query("ghost-says")
    yield build.unlisted("narrate", Standing.ALWAYS, passing=True)
    if turn.imported_mc_entries:
        yield build.unlisted("read-out", Standing.ALWAYS, passing=True)
        for number, ordinal in enumerate(ORDINALS[:6], 1):
            wordings = "|".join(turn.book.sentences["read-out/nth"].say).replace("NTH", ordinal)
            yield Option(Move("read-out", {"number": number}), Phrasing(f"({wordings})"), Standing.ALWAYS, passing=True)
    for sound, phrasing in turn.book.choices["sounds"].items():
        yield Option(Move("sound", {"sound": sound}), phrasing, Standing.ALWAYS, query=True)


def _our_leads(turn: Turn) -> tuple[int, ...]:
    passage = turn.book.passages.get(str(turn.state.mc_entry))
    return (passage and passage.leads) or ()


def _suggested_entries(turn: Turn) -> Sequence[int]:
    """Return the entries to list as the MC's moves. The MC may turn to any other as well."""
    if turn.imported_mc_entries:
        entry = turn.imported_mc_entries.get(str(turn.state.mc_entry))
        numbers = dict.fromkeys(int(choice.to) for choice in (entry.choices if entry else ()))
        return [number for number in numbers if imported.passage_for(turn, number)]
    if turn.imported.renumbered:
        return [int(id) for id in turn.imported.explorer][:1]
    leads = _our_leads(turn) or (2, rules.NEW_ROOM)
    if OWN_BOOK in turn.state.marks:
        return [entry for entry in leads if not rules.is_mc_entry(entry)] or [2]
    return leads


def _leads_in_words(turn: Turn) -> Iterator[Option]:
    """Yield each way on as what happens ("this room is empty"), which the MC may say in place of its number."""
    book, entry = turn.book, turn.state.mc_entry or 0
    for number in _our_leads(turn):
        phrasing = book.sentences.get(f"lead/{entry}/{number}") or book.sentences.get(f"lead/{number}")
        if deed := book.choices["deeds"].get(_DEEDS.get(entry, {}).get(number, "")):
            phrasing = widened(deed, phrasing and replace(phrasing, say=(phrasing.label, *phrasing.say)))
        if phrasing:
            move = Move("closer") if number == rules.GAIN_GROUND else Move("turn-to", {"number": number})
            yield Option(move, phrasing, costly=number in _LOSING_ENTRIES)
