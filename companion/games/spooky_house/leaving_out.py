"""Words that were said and not written. They are always said back, and held until "write it down"."""

from companion.core.moves import Move
from companion.games.spooky_house import spelling
from companion.games.spooky_house.sitting import Sitting
from companion.rulebook.common import common_book

_MOST_SAID_BACK = 40


def left_out(words: str) -> Move:
    return Move("leave-out", {"words": words})


def leave_out(sitting: Sitting, move: Move) -> None:
    words = spelling.tidy(move.slots["words"])
    said = spelling.clipped(words, _MOST_SAID_BACK)
    if sitting.phase is None or sitting.family.succumbed:
        sitting.say("journal.left-out-of-answer", words=said)
        return
    # Somebody who only says "hmm" need not be told each time how to keep it.
    slight = " " not in said and said.lower().strip(".!?") in common_book().talk.idle
    sitting.say("journal.left-out-briefly" if slight else "journal.left-out", words=said)
    if "more" in move.slots and sitting.state.set_aside:
        hold(sitting, sitting.state.set_aside)
    hold(sitting, words)


def hold(sitting: Sitting, words: str) -> None:
    """Keep `words` for "write it down", with any others that were left out of the same utterance."""
    sitting.held.append(words)
    sitting.state.set_aside, sitting.state.pleaded = " ".join(sitting.held), False
