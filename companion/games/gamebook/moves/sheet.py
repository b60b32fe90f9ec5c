"""The adventure sheet: scores, things carried, and notes. It keeps what it is told, and enforces nothing."""

from companion.core.moves import Move
from companion.games.gamebook.rules import MOST_SCORE
from companion.games.gamebook.turn import Turn
from companion.kit.dice.vocabulary import NOUNS, THE_TOTAL
from companion.rulebook.gamebook.sheet_phrases import Effect, bare_name

MOST_NAME = 60
MOST_NOTE = 300
MOST_LINES = 100
_LATER_SCORES = (("other", "second"), ("last", "third"))
"""The slots of the second and third scores in "skill 9, stamina 18, luck 10": each one's name and amount."""


def name_in(turn: Turn, move: Move, slot: str) -> str:
    name = bare_name(str(move.slots[slot]))
    if not 0 < len(name) <= MOST_NAME:
        turn.refuse("refuse.long-name")
    return name


def named_score(turn: Turn, move: Move) -> str:
    """Return the score that a move means. "Gold pieces" or "provision" is the like score that is already there."""
    if "score" not in move.slots:
        health = turn.book.reader.words.health
        return next((name for name in health if name in turn.state.scores), health[0])
    name = name_in(turn, move, "score")
    forms = (name, f"{name}s", name.removesuffix("s"), name.partition(" ")[0])
    known = turn.state.scores
    longer = (score for score in known if score.partition(" ")[0] == name and score.endswith(("pieces", "coins")))
    words = turn.book.reader.words
    # A score that is set or gained may be a new one.
    kinds = () if move.intent in ("set", "gain") else (words.health, words.money)
    alike = (score for kind in kinds if name in kind for score in kind if score in known)
    return next((form for form in forms if form in known), None) or next(longer, None) or next(alike, name)


def has_room(turn: Turn, name: str, lines: dict[str, int] | dict[str, str]) -> None:
    if name not in lines and len(lines) >= MOST_LINES:
        turn.refuse("refuse.full", most=MOST_LINES)


def cause(turn: Turn, effect: Effect) -> None:
    state, (verb, name, amount) = turn.state, effect
    if verb == "take":
        if name not in state.things:
            state.things[name] = f"the {name}"
            turn.say("sheet.taken", thing=state.things[name])
    elif verb == "drop":
        if name in state.things:
            turn.say("sheet.dropped", thing=state.things.pop(name))
    else:
        now = state.scores.get(name, 0)
        state.scores[name] = min(MOST_SCORE, max(0, {"set": amount, "gain": now + amount, "lose": now - amount}[verb]))
        turn.say(f"sheet.{verb}", score=name, value=state.scores[name], amount=amount)


def change(turn: Turn, move: Move) -> None:
    """Set, raise or lower each score that the move names."""
    if move.intent == "gain" and "score" not in move.slots:
        turn.ask_for("which-score", move, "refuse.which-score")
    _change_one(turn, move)
    for score, number in _LATER_SCORES:
        if score in move.slots:
            _change_one(turn, Move(move.intent, {"score": move.slots[score], "number": move.slots[number]}))


def _check_new_name(turn: Turn, move: Move, name: str) -> None:
    """Refuse a name that only points at something, or that is the rest of the amount, as in "gain 2.5 gold"."""
    is_the_roll = move.intent != "set" and (f"the {name}" in THE_TOTAL or name in NOUNS)
    if is_the_roll or name in turn.book.reader.words.pronouns:
        turn.ask_for("which-score", move, "refuse.which-score")
    if not name[0].isalpha():
        turn.refuse("refuse.which-amount")


def _change_one(turn: Turn, move: Move) -> None:
    name, amount, scores = named_score(turn, move), int(move.slots.get("number", 1)), turn.state.scores
    if name not in scores:
        _check_new_name(turn, move, name)
    has_room(turn, name, scores)
    if move.intent in ("lose", "spend") and name not in scores:
        turn.refuse("refuse.no-score", score=name)
    if move.intent == "spend" and amount > scores[name]:
        turn.refuse("refuse.too-little", score=name, value=scores[name])
    cause(turn, Effect("lose" if move.intent == "spend" else move.intent, name, amount))


def note(turn: Turn, move: Move) -> None:
    words = str(move.slots["words"])
    if len(words) > MOST_NOTE:
        turn.refuse("refuse.long-note")
    if len(turn.state.notes) >= MOST_LINES:
        turn.refuse("refuse.full", most=MOST_LINES)
    turn.state.notes.append(words)
    turn.say("sheet.noted", words=words)
