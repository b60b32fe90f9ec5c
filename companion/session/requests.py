"""Two things said in one breath: "Throw it away. The new card is the eight of diamonds"."""

from collections.abc import Collection
from dataclasses import replace

from companion.core.hearing import Hearing
from companion.core.moves import Move, Standing
from companion.language.reading import Fit, Reading
from companion.language.words import stems_in, words_of
from companion.session.conversation import Thread
from companion.session.focus import Focus

_DIALS = ("slower", "faster", "louder", "quieter", "brief")


def is_a_second_request(
    reading: Reading, first: Reading, heard_of: Collection[Move] | None, *, later: bool, text: str
) -> bool:
    """It must be plain. A move must be a card, a die, or one that the player had `heard_of`, as at the menu all are.

    After "and then", or after a pause, any move in turn will do.
    """
    option, move, asked = reading.option, reading.move, "?" in text
    sequel = "then" in words_of(text)[:2] or first.move.intent == "resume"
    if move.intent in _DIALS:
        # "Okay, slower" may be about the player's own speech.
        return move != first.move and not (reading.doubtful or reading.guessed) and (len(reading.words) > 1 or asked)
    if sequel and later and _may_follow(reading):
        return move != first.move
    if move.intent == "faq":
        return asked and move != first.move
    unframed = reading.fit == Fit.FREE and not (heard_of is None and reading.words)
    if reading.doubtful or reading.guessed or reading.corrects or unframed or move == first.move:
        return False
    if option.query:
        # "Sorry" and "what?" are commands only when they are all that was said.
        return len(reading.words) > 2 and option.only_answers and move.intent != "thinking"
    if heard_of is None:
        reason = first.option.query and reading.fit == Fit.PARAPHRASE
        return not reason and (bool(option.examples) or (option.bare and not move.slots))
    in_turn = later and option.standing == Standing.ASKED and not (option.costly or option.bare or option.confirm)
    return in_turn and (reading.by_chance or (move in heard_of and not option.numbered))


def _may_follow(reading: Reading) -> bool:
    in_turn = reading.option.standing != Standing.NOT_NOW and not reading.option.query
    return in_turn and not (reading.doubtful or reading.corrects or reading.fit == Fit.FREE or reading.option.bare)


def said_again(focus: Focus, thread: Thread, words: str | Hearing) -> Reading | None:
    """ "I said pay" corrects nothing, if "pay" was missed or passed over: the move before that was right."""
    if not (thread.misses or thread.passed_over.strip()):
        return None
    reading = replace(focus, grammar=focus.grammar.without_earlier()).read(words, loosely=True)
    if (
        reading is None
        or reading.doubtful
        or reading.option.standing != Standing.ASKED
        or reading.option is focus.story
    ):
        return None
    telling = [word for word in reading.words if focus.grammar.language.weight(word) == 1]
    return reading if thread.misses or stems_in(*telling) & stems_in(thread.passed_over) else None
