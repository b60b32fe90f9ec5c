"""The list of what is carried."""

from collections.abc import Iterable

from companion.core.moves import Move
from companion.games.gamebook.moves import sheet
from companion.games.gamebook.turn import Turn
from companion.kit.text.english import listed, number_name, said_back
from companion.kit.text.lists import items_in
from companion.rulebook.gamebook.sheet_phrases import bare_name

_SPELLED = {number_name(number): number for number in range(1, 101)}


def _things_in(turn: Turn, move: Move) -> list[str]:
    """Return the things that a move lists. "The rope and lamp" is two, and "bow and arrows" is one."""
    said = said_back(str(move.slots["thing"]).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    wholes = (*turn.book.reader.words.pairs, *turn.state.things)
    things: list[str] = []
    for thing in items_in(said):
        pair = f"{things[-1].split()[-1]} and {thing.split()[0]}".casefold() if things else ""
        if pair and pair in said.casefold() and any(f" {pair} " in f" {whole} " for whole in wholes):
            things[-1] += f" and {thing}"
        else:
            things.append(thing)
    if not things:
        turn.refuse("refuse.which-thing")
    if any(not 0 < len(bare_name(thing)) <= sheet.MOST_NAME for thing in things):
        turn.refuse("refuse.long-name")
    return things


def _less_scores(turn: Turn, things: Iterable[str], verb: str) -> list[str]:
    """Change the score for each thing that is an amount of one, such as "ten gold", and return the others."""
    scores = {*turn.state.scores, *turn.file.scores, *turn.book.reader.words.scores}
    others = []
    for thing in things:
        name = bare_name(thing).replace("-", " ")
        score = max((score for score in scores if name.endswith(f" {score}")), key=len, default="")
        count = name.removesuffix(f" {score}")
        if score and (amount := int(count) if count.isdecimal() else _SPELLED.get(count)):
            sheet.change(turn, Move(verb, {"score": score, "number": amount}))
        else:
            others.append(thing)
    return others


def carried(turn: Turn, thing: str) -> str | None:
    """Return the name of the carried thing that is meant. "The key" is the brass key, if there is no other."""
    name, things = bare_name(thing), turn.state.things
    alike = [known for known in things if set(name.split()) <= set(known.split())]
    return name if name in things else alike[0] if len(alike) == 1 else None


def take(turn: Turn, move: Move) -> None:
    things, named = turn.state.things, _things_in(turn, move)
    wanted = {bare_name(thing): thing for thing in _less_scores(turn, named, "gain")}
    for name, thing in wanted.items():
        if name in things and len(named) == 1:
            turn.refuse("refuse.carried", thing=things[name])
        if name.split()[0] in turn.book.reader.words.pronouns:
            turn.refuse("refuse.which-thing")
        sheet.has_room(turn, name, things)
        things[name] = thing
    if wanted:
        turn.say("sheet.taken", thing=listed(list(wanted.values())))


def drop(turn: Turn, move: Move) -> None:
    dropped = []
    for thing in _less_scores(turn, _things_in(turn, move), "lose"):
        dropped.append(turn.state.things.pop(carried(turn, thing) or turn.refuse("refuse.not-carried", thing=thing)))
    if dropped:
        turn.say("sheet.dropped", thing=listed(dropped))
