"""Orders that come where a name or an answer was asked for, and must not be kept as one."""

import re

from companion.core.moves import Move
from companion.games.spooky_house.framing import framed, telling_clauses
from companion.games.spooky_house.leaving_out import left_out
from companion.rulebook.ear import sentences_of

_NO_JOURNAL = re.compile(
    r"(?:(?:turn|switch) )?(?:the )?journal off|journal(?:ing)?"
    r"|(?:(?:turn|switch) off|skip|drop|without|forget) (?:the )?journal(?:ing)?"
)
_MAKE_IT_UP = re.compile(
    r"(?:you )?(?:make (?:it all|everything|the rest|all of it)(?: else)? up|(?:make up|invent|choose|pick|decide|do) "
    r"(?:everything|the rest|it all)(?: else)?)(?: yourself)?|quick start|(?:skip|do) the set ?up"
)
_BIDDING = re.compile(
    r"(?:turn|switch|skip|make|stop|start|speak|talk|read|deal|use|undo|delete|change|give|speed|slow"
    r"|you (?:deal|do|make))\b"
    r".*\b(?:journal|game|setup|cards|dealing|deck|questions|faster|slower|quicker|rules|everything)\b.*"
    r"|(?:speed|hurry) (?:this |it |things )?up"
)


def shortcuts(move: Move) -> list[Move]:
    """Ways to hurry the set-up, after any answer that came before them."""
    text = str(move.slots["words"])
    clauses = telling_clauses(text)
    found = {clause: shortcut for clause in clauses if (shortcut := _shortcut(clause))}
    if not found:
        return []
    earlier = clauses[: clauses.index(next(iter(found)))]
    words = text[: text.rindex(earlier[-1]) + len(earlier[-1])] if earlier else ""
    answer = [Move(move.intent, {"words": words})] if words and not is_bidding(words) else []
    rest = sentences_of(text[len(words) :] if answer else text)
    spare = [one for one in rest if re.search(r"\w", one) and not any(clause in one for clause in found)]
    return (
        [left_out(" ".join(spare))] * bool(spare)
        + answer
        + sorted(found.values(), key=lambda shortcut: shortcut.intent == "make-it-up")
    )


def _shortcut(clause: str) -> Move | None:
    lead, core = framed(clause)
    if _NO_JOURNAL.fullmatch(core) and (" " in core or lead.endswith("no ")):
        return Move("habit", {"habit": "journal", "on": False})
    return Move("make-it-up") if _MAKE_IT_UP.fullmatch(core) else None


def is_bidding(text: str) -> bool:
    return any(_BIDDING.fullmatch(framed(clause)[1]) for clause in telling_clauses(text))
