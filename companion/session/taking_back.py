"""A correction takes back only what it names, and the reply says what went."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.kit.likeness import likeness
from companion.kit.words import split_words, words_of
from companion.language.reading import Reading
from companion.rulebook.ear import sentences_of
from companion.session.conversation import Conversation
from companion.session.exchange import Answer
from companion.session.position import Position
from companion.session.wording import Cues, Wording

_DICTATED = Move("dictated")
_MISHEARD = 0.65
_MOST_SAID_BACK, _AN_OPENING = 60, 12
"""Words, of all that went and of one sentence."""


def keeps_words(position: Position[Any]) -> bool:
    """Return whether the game keeps what the player dictates."""
    return any(option.move.intent == "write-it" for option in position.expectation.options)


def keeping_the_story(talk: Conversation, reading: Reading, move: Move) -> Move:
    """Return `move`, such that it leaves the journal as it is when it replaces a step that wrote there.

    The one sentence that may go is a last one that sounds like the move, since that is what "I said…" names.
    """
    now, earlier = talk.play.now, talk.play.earlier
    if not (reading.corrects and earlier and keeps_words(now)):
        return move
    was, kept = ([cue for cue in _dictated(one, now) if cue.id.startswith("page.")] for one in (earlier, now))
    old, new = _sentences(was), _sentences(kept)
    if not Counter(new) - Counter(old) or (move.intent == "change" and len(new) == len(old)):
        return move
    *rest, last = sentences_of(kept[-1].text)
    if len(new) > len(old) and likeness(words_of(last), reading.words) >= _MISHEARD:
        kept[-1] = replace(kept[-1], text=" ".join(rest))
    keep = ("keep", {"sentences": json.dumps([(cue.id, cue.text) for cue in kept])})
    return replace(move, slots={**move.slots, "before": json.dumps([keep])})


def with_what_went(talk: Conversation, before: Position[Any], answer: Answer) -> Answer:
    """Return `answer`, opened by any of the player's words that have gone since `before` and that it does not name."""
    now = talk.play.now
    if now is before or not keeps_words(before) or (answer.understood and answer.understood.intent == "x-card"):
        return answer
    was, kept = (_sentences(_dictated(one, before)) for one in (before, now))
    # Undo gives only the beginning of a long step, and all of it is about to be said.
    cues = tuple(cue for cue in answer.cues if cue.id != "session.undone-beginning")
    reply = words_of(" ".join(cue.text for cue in cues))
    # An edit leaves a new sentence in the place of each old one that it has not taken out whole.
    pairs = zip_longest(_besides(was, kept), _besides(kept, was), fillvalue="")
    gone = [part for old, new in pairs if old and (part := _unnamed(old, new, reply))]
    return replace(answer, cues=_said_back(gone) + cues) if gone else answer


def _besides(sentences: Iterable[str], others: Iterable[str]) -> Iterator[str]:
    """Yield the sentences that `others` lacks, in order, and as often as it lacks them."""
    spare = Counter(others)
    for sentence in sentences:
        spare[sentence] -= 1
        if spare[sentence] < 0:
            yield sentence


def _dictated(position: Position[Any], of: Position[Any]) -> Cues:
    """Return what the records of `position` hold for the family that is playing in `of`."""
    return position.game.answer(of.state, _DICTATED)


def _sentences(cues: Iterable[Cue]) -> list[str]:
    return [sentence for cue in cues for sentence in sentences_of(cue.text)]


def _unnamed(sentence: str, new: str, reply: Sequence[str]) -> str:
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
        return say("gone", words=" ".join(map(_ended, sentences)))
    first, last = " ".join(sentences[0].split()[:_AN_OPENING]), " ".join(sentences[-1].split()[-_AN_OPENING:])
    return say("gone-from", words=_ended(first)) + say("gone-to", words=_ended(last))


def _ended(words: str) -> str:
    return words if words.rstrip("\"'\u201d").endswith((".", "!", "?")) else f"{words.rstrip(',;:')}."
