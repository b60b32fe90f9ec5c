"""Making sure that a correction takes back only the words that it names, and that the answer says what went."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from companion.core.moves import Move
from companion.kit.text.likeness import likeness
from companion.kit.text.words import split_words, words_of
from companion.language.reading import Reading
from companion.rulebook.length_limits import sentences_of
from companion.session.conversation import Conversation
from companion.session.messages import Answer
from companion.session.position import Position
from companion.session.wording import Cues, Wording

_MISHEARD = 0.65
"""From this likeness up, a sentence of story is taken for a command that was misheard."""
_MOST_SAID_BACK = 60
"""If more words than this have gone, only their beginning and their end are said back."""
_AN_OPENING = 12
"""So many words are enough to recognise a sentence by."""


def keeping_the_story(conversation: Conversation, reading: Reading, move: Move) -> Reading:
    """Return `reading` as a move of its own, if as a correction it would take back a step that wrote story.

    The one sentence that then goes is a last one that sounds like the move, since that is what "I said…" names.
    """
    play = conversation.play
    now, earlier, journal = play.now, play.earlier, play.now.expectation.journal
    if not (reading.corrects and journal and earlier and earlier.expectation.dictation):
        return reading
    old, new = _written(earlier, now), _written(now, now)
    same_intent = play.last_move is not None and play.last_move.intent == move.intent
    possible = any(option.move.intent == move.intent for option in now.expectation.options)
    if same_intent or not possible or not Counter(new) - Counter(old):
        return reading
    if len(new) > len(old) and likeness(words_of(new[-1]), reading.words) >= _MISHEARD:
        # If the move is refused, nothing goes.
        play.after(move)
        play.move(Move(journal.strike_out, {"words": new[-1]}), "", passing=True)
    return replace(reading, corrects=False)


def with_removed_words(conversation: Conversation, before: Position[Any], answer: Answer) -> Answer:
    """Return `answer`, opened by any of the player's words that have gone since `before` and that it does not name."""
    now = conversation.play.now
    if now is before or answer.is_x_card:
        return answer
    was, kept = _written(before, before), _written(now, before)
    # Undo gives only the beginning of a long step, and all of it is about to be said.
    cues = tuple(cue for cue in answer.cues if cue.id != "session.undone-beginning")
    reply = words_of(" ".join(cue.text for cue in cues))
    # An edit leaves a new sentence in the place of each old one that it has not taken out whole.
    pairs = zip_longest(_besides(was, kept), _besides(kept, was), fillvalue="")
    gone = [part for old, new in pairs if old and (part := _not_yet_said(old, new, reply))]
    return replace(answer, cues=_said_back(gone) + cues) if gone else answer


def _besides(sentences: Iterable[str], others: Iterable[str]) -> Iterator[str]:
    """Yield the sentences that `others` lacks, in order, and as often as it lacks them."""
    spare = Counter(others)
    for sentence in sentences:
        spare[sentence] -= 1
        if spare[sentence] < 0:
            yield sentence


def _written(position: Position[Any], of: Position[Any]) -> list[str]:
    """Return the player's sentences in the records of `position`, for the game as it stands in `of`."""
    journal = of.expectation.journal
    cues = position.game.answer(of.state, Move(journal.contents)) if journal else ()
    return [sentence for cue in cues for sentence in sentences_of(cue.text)]


def _not_yet_said(sentence: str, new: str, reply: Sequence[str]) -> str:
    """Return what the listener has yet to be told of a sentence that no longer stands as it was."""
    words = words_of(sentence)
    if f" {' '.join(words[:_AN_OPENING])} " in f" {' '.join(reply)} ":
        return ""
    return _replaced_part(sentence, new, reply) if new else sentence


def _replaced_part(old: str, new: str, reply: Sequence[str]) -> str:
    """Return the stretch of `old` that holds all that `new` does not keep, unless `reply` names each such word."""
    was, now = split_words(old), words_of(new)
    matcher = SequenceMatcher(None, [word.text for word in was], now)
    spans = [(start, end) for what, start, end, _, _ in matcher.get_opcodes() if what in ("replace", "delete")]
    if all(word.text in reply for start, end in spans for word in was[start:end]):
        return ""
    return old[was[spans[0][0]].start : was[spans[-1][1] - 1].end]


def _said_back(sentences: Sequence[str]) -> Cues:
    say = Wording("journal")
    if sum(len(one.split()) for one in sentences) <= _MOST_SAID_BACK:
        return say("gone", words=" ".join(map(_with_full_stop, sentences)))
    first, last = " ".join(sentences[0].split()[:_AN_OPENING]), " ".join(sentences[-1].split()[-_AN_OPENING:])
    return say("gone-from", words=_with_full_stop(first)) + say("gone-to", words=_with_full_stop(last))


def _with_full_stop(words: str) -> str:
    return words if words.rstrip("\"'\u201d").endswith((".", "!", "?")) else f"{words.rstrip(',;:')}."
