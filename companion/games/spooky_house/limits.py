"""A wish to leave something out, said while the journal is open. It is never written down, and always answered."""

import re

from companion.core.moves import Move
from companion.games.spooky_house import children, leaving_out, spelling
from companion.games.spooky_house.asides import has_any, opens_with
from companion.games.spooky_house.sitting import Sitting
from companion.kit.english import listed
from companion.rulebook.common import common_book
from companion.rulebook.ear import sentences_of

_LONGEST, _AN_AFTERWORD = 25, 12
_REASON = re.compile(r"[,;]|\b(?:because|since)\b")
_NONE_PLEASE = re.compile(
    r"(no|nothing) (?!more\W+please)[\w ]{3,40},? please\W*|please,? (no|nothing) (?!more\W*$)[\w ]{3,40}\W*",
    re.IGNORECASE,
)


def taken_out(sitting: Sitting, text: str) -> tuple[str, str, str]:
    """Return the story, the sentences that set a limit, and those that may only explain it."""
    story, wishes, reasons = list[str](), list[str](), list[str]()
    for one in sentences_of(text):
        explains = (
            wishes and len(one.split()) <= _AN_AFTERWORD and not has_any(one, sitting.book.tables.asking.narration)
        )
        (wishes if _sets_a_limit(sitting, one) else reasons if explains else story).append(one)
    return (" ".join(story), " ".join(wishes), " ".join(reasons)) if wishes else (text, "", "")


def _sets_a_limit(sitting: Sitting, sentence: str) -> bool:
    """A reason may come with it, as in "No fire, please, my house was burnt"."""
    asking, clauses = sitting.book.tables.asking, _REASON.split(sentence)
    if has_any(sentence, ("said", "says", "god")):
        return False
    if _NONE_PLEASE.fullmatch(sentence) or any(opens_with(clause, asking.limits, asking) for clause in clauses):
        return True
    # Blood and fire are a journal's daily fare, and so is what its people feel about them.
    own = " ".join(clause for clause in clauses if not has_any(clause, asking.narration))
    touchy = _themes_in(sitting, own) or has_any(own, asking.delicate)
    return bool(touchy) and len(own.split()) <= _LONGEST and has_any(own, asking.aversions)


def _themes_in(sitting: Sitting, text: str) -> list[str]:
    asking, everyday = sitting.book.tables.asking, common_book().talk.themes
    young = (*asking.children, *(name.lower() for name in children.among(sitting.people)))
    implied = {children.THEME: has_any(text, young) and has_any(text, asking.harms)}
    return [t for t in sitting.book.about.themes if implied.get(t) or has_any(text, (t, *everyday.get(t, ())))]


def raised(sitting: Sitting, move: Move) -> None:
    """Themes are the session's to rule out, which it does on a yes. `spare` came with the wish, and is left out too."""
    state, words, spare = sitting.state, str(move.slots["words"]), str(move.slots.get("spare", ""))
    state.themes_offered = _themes_in(sitting, words)
    leaving_out.hold(sitting, f"{words} {spare}".strip())
    if spare:
        sitting.say("journal.left-out", words=spelling.clipped(spare, 40))
    if state.themes_offered:
        sitting.say("journal.theme-beside" if spare else "journal.theme", theme=listed(state.themes_offered))
    else:
        sitting.say("journal.no-theme", themes=listed(sitting.book.about.themes, "or"))


def withdrawn(sitting: Sitting, move: Move) -> None:
    sitting.say("journal.theme-stays")
