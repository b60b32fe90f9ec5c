"""Telling a question for the companion from the answer that it asked for."""

import re
from collections.abc import Iterable
from itertools import dropwhile

from companion.core.moves import Move
from companion.games.spooky_house import framing, hurrying, leaving_out
from companion.games.spooky_house.book import Asking, Tables
from companion.games.spooky_house.sitting import Sitting
from companion.rulebook.common import common_book
from companion.rulebook.ear import sentences_of

_LONGEST_ASIDE = 20
_TIMES_WARNED = 3


def is_question(text: str, tables: Tables) -> bool:
    """By the order of a clause's first words, since a doubtful answer has a question mark too."""
    asking = tables.asking
    for sentence in sentences_of(re.sub(r"['\u2019]", "", text.lower())):
        clauses = (re.findall(r"\w+", clause) for clause in re.split(r"[,;:]", sentence))
        telling = filter(None, ([word for word in clause if word not in asking.skipped] for clause in clauses))
        for at, clause in enumerate(telling):
            first, second, third = (*clause, "", "")[:3]
            second = third if first in ("what", "which") and third in asking.verbs else second
            opens = first in asking.openers or (first in asking.words and second in asking.verbs)
            # "Tom, who is nine" asks nothing.
            opens = opens or (first == "why" and second.isdecimal())
            if (opens and not (at and first in asking.relatives)) or (
                first in asking.verbs and second in asking.subjects
            ):
                return True
    return False


def refuse_a_question(sitting: Sitting, move: Move) -> None:
    if "meant" not in move.slots and is_question(str(move.slots["words"]), sitting.book.tables):
        sitting.refuse("refuse.question", insist=Move(move.intent, {**move.slots, "meant": True}))


def refuse_an_order(sitting: Sitting, move: Move) -> None:
    if "meant" not in move.slots and hurrying.is_bidding(str(move.slots["words"])):
        sitting.refuse("refuse.order", insist=Move(move.intent, {**move.slots, "meant": True}))


def set_aside(sitting: Sitting, text: str) -> bool:
    """A question that is more likely the player's than the diarist's is held back, unless it is said twice."""
    state = sitting.state
    kind = None if text == state.set_aside else _kind_of_question(sitting, text)
    state.set_aside, state.pleaded = " ".join(sitting.held), False
    if kind and sentences_of(text)[1:]:
        leaving_out.leave_out(sitting, leaving_out.left_out(text))
    elif kind:
        leaving_out.hold(sitting, text)
        sitting.say(f"journal.aside.{kind}")
    return kind is not None


def _kind_of_question(sitting: Sitting, text: str) -> str | None:
    asking, sentences, said = sitting.book.tables.asking, sentences_of(text), _plain(text).split()
    if not sentences or len(said) > _LONGEST_ASIDE:
        return None
    if _is_for_the_host(sitting, text):
        return "game"
    if not sentences[0].endswith("?"):
        last = sentences[-1]
        excuse = has_any(sentences[0].split()[0], asking.skipped | asking.diarists) and last.endswith("?")
        return (
            "game"
            if excuse and opens_with(last, asking.addressing, asking) and has_any(last, asking.of_the_game)
            else None
        )
    if has_any(sentences[0], asking.of_the_game) and all(
        one.endswith("?") or has_any(one.split()[0], asking.diarists) for one in sentences
    ):
        return "game"
    if not (
        all(one.endswith("?") for one in sentences) and (_is_unanswered(sitting) or _is_about_the_card(sitting, said))
    ):
        return None
    if has_any(text, asking.musings):
        return None
    if has_any(text, asking.addressing):
        return "game"
    opens = asking.words | asking.openers | asking.verbs
    first = next((word for word in said if word not in asking.skipped), "")
    return "story" if first in opens and asking.diarists.isdisjoint(said) else None


def _is_for_the_host(sitting: Sitting, text: str) -> bool:
    """One short question, with or without its mark, about the playing and about nobody in the story."""
    tables = sitting.book.tables
    asking, telling = tables.asking, [one for one in sentences_of(text) if not framing.is_chatter(one)]
    telling = telling or list(sentences_of(text)[-1:])
    if len(telling) != 1 or has_any(text, (*asking.musings, "said")):
        return False
    marked = telling[0].endswith("?")
    put = marked or (not telling[0].endswith((".", "!")) and is_question(telling[0], tables))
    said = set(_plain(telling[0]).split())
    if put and said <= asking.prompting | asking.prompting_with and said & asking.prompting:
        return True
    return put and has_any(text, (*asking.to_the_host, *(() if marked else asking.of_the_game)))


def _is_unanswered(sitting: Sitting) -> bool:
    """ "What does Ruth ask it?" may be answered with a question."""
    page, card = sitting.page(), sitting.due.about
    question = next((scene.question for scene in page.scenes if scene.card == card), "")
    return bool(question) and not page.written(card) and not has_any(question, sitting.book.tables.asking.speech)


def _is_about_the_card(sitting: Sitting, said: list[str]) -> bool:
    told = " ".join(scene.text for scene in sitting.page().scenes if scene.card == sitting.due.about)
    names = {name.lower() for name in sitting.names()}
    return len(set(_plain(told).split()).intersection(said).difference(common_book().talk.common, names)) > 1


def own_up(sitting: Sitting, text: str) -> None:
    """Dictation is taken in silence, so whatever may have been meant for the companion is said to be written down."""
    tables = sitting.book.tables
    said, sentences = _plain(text), sentences_of(text) or [text]
    short, last = len(said.split()) <= _LONGEST_ASIDE, _plain(sentences[-1])
    if any(is_question(one, tables) for one in sentences if one.endswith("?")) or (short and text.endswith("?")):
        if (short or has_any(text, tables.asking.addressing)) and not sitting.teach(
            "hint.question", times=_TIMES_WARNED
        ):
            sitting.say("journal.written")
    elif len(last.split()) <= 4 and any(last.endswith(f" {phrase} ") for phrase in tables.asking.endings):
        sitting.say("journal.still-open")
    elif short and has_any(text, tables.asking.requests):
        sitting.say("journal.written")


def has_any(text: str, phrases: Iterable[str]) -> bool:
    said = _plain(text)
    return any(f" {phrase} " in said for phrase in phrases)


def opens_with(text: str, phrases: Iterable[str], asking: Asking) -> bool:
    """After any "oh, sorry, but"."""
    said = " ".join(dropwhile(asking.skipped.union(("please", "ugh", "also")).__contains__, _plain(text).split()))
    return any(f"{said} ".startswith(f"{phrase} ") for phrase in phrases)


def _plain(text: str) -> str:
    words = re.findall(r"\w+", re.sub(r"['\u2019]", "", text.lower()))
    return f" {' '.join(words)} "
