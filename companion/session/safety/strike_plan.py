"""Working out what an X card is about: the latest thing that the table heard, and nothing else."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from typing import Any

from companion.core.cues import Cue, audible
from companion.core.x_card import Exchange, Removed
from companion.kit.text.quotation import bare_words, holds, quotes
from companion.rulebook.length_limits import sentences_of
from companion.session.conversation import Conversation
from companion.session.passage import by_sentence
from companion.session.position import Position
from companion.session.safety.erasure import Erasure
from companion.storage.strikes import Sentence, fingerprint

_QUESTIONS = "prompt."
"""How the id of a game's own question begins."""
_FRAMING = ("session.", "hint.", "teach.", "refuse.", _QUESTIONS)


@dataclass(frozen=True)
class Plan:
    onward: Position[Any]
    """The game without it."""
    erasure: Erasure
    """What leaves the record."""
    for_good: tuple[Cue, ...]
    """The rulebook's part of that, which is never told again."""
    sentences: tuple[Sentence, ...]
    exchanges: int
    """How many of the latest exchanges it spans."""
    line: str
    """What the table is told: `x-card`, `x-card-part` for the last part of a longer reading, or `x-card-words`."""


def plan(talk: Conversation) -> Plan | None:
    """Return what an X card would do now, or None if nothing has been told that it could take out."""
    asked = {cue.id for cue in talk.play.now.expectation.prompt}
    for count, whole in enumerate(reversed(talk.heard), 1):
        heard = _last_part(whole, talk.table.last.cut_off if count == 1 else ())
        onward = talk.play.without(heard)
        told = [cue for cue in heard.cues if _tells(cue) and not (cue.id in asked or cue.id.startswith(_QUESTIONS))]
        if onward or told or heard.own_words:
            since = list(talk.heard)[-count:]
            # Words of one's own cannot be had back, so they go only if they were the last thing that was heard.
            only_words = not told and (heard.own_words or bool(heard.moved and onward and onward.removed.words))
            if only_words and any(_informs(one, asked) for one in since[1:]):
                return None
            line = "x-card-words" if only_words else "x-card"
            line = "x-card-part" if sum(bool(cue.section) for cue in whole.cues) > 1 else line
            return _planned(talk, onward or talk.play.now.next(), told, since, line)
    return None


def _informs(heard: Exchange, asked: Collection[str]) -> bool:
    """Return whether it was the game's answer to a question."""
    return not heard.moved and any(not (cue.id in asked or cue.id.startswith(_FRAMING)) for cue in heard.cues)


def _tells(cue: Cue) -> bool:
    return not cue.id.startswith("session.") and (cue.is_story or bool(cue.quote))


def _last_part(heard: Exchange, unsaid: Sequence[Cue]) -> Exchange:
    """Of a journal or a story that is read out, only the entry or the round that the voice had reached counts."""
    if not heard.section:
        return heard
    # The first sentence of what was cut off had been begun.
    unheard, cues = len(by_sentence(tuple(unsaid))) - 1, list(heard.cues)
    while cues[1:] and (unheard := unheard - len(sentences_of(cues[-1].text))) >= 0:
        cues.pop()
    start = max((at for at, cue in enumerate(cues) if cue.section), default=0)
    return replace(heard, cues=tuple(cues[start:]))


def _planned(talk: Conversation, onward: Position[Any], told: list[Cue], since: list[Exchange], line: str) -> Plan:
    removed = onward.removed
    saved = audible(talk.play.told())
    history = [*saved, *(cue for exchange in talk.heard for cue in exchange.cues)]
    # A sentence that was recalled, or cut short, stands for the whole of its line.
    cues = [*told, *(cue for cue in history if any(cue.id == one.id and holds(cue.text, one.text) for one in told))]
    cues = list(
        dict.fromkeys([*cues, *(cue for cue in history if cue.id in removed.lines), *_around(removed, saved, told)])
    )
    own = list(dict.fromkeys(filter(None, (*removed.words, *(cue.quote for cue in told)))))
    for_good = tuple(
        cue
        for cue in cues
        if not (cue.id.startswith(removed.around) or cue.quote or any(quotes(cue.text, words) for words in own))
    )
    # "Yes" and "the red one" are said too often to be hunted down.
    telling = [words for words in own if _is_telling(talk, words)]
    rare = frozenset(word for words in own for word in bare_words(words) if talk.language.weight(word) == 1)
    theirs = (one for one in since if one.own_words or not one.moved or not rare.isdisjoint(bare_words(one.said)))
    said = frozenset(exchange.said for exchange in theirs) - {""}
    sentences = dict.fromkeys([*((line, "") for line in removed.lines), *_sentences(for_good, talk.seats)])
    return Plan(onward, Erasure(tuple(cues), said, tuple(telling), rare), for_good, tuple(sentences), len(since), line)


def _around(removed: Removed, saved: Sequence[Cue], told: Sequence[Cue]) -> Iterator[Cue]:
    """Return what has followed the removed lines with no other story between, such as the helping after a hazard."""
    story = (cue for cue in reversed(saved) if cue.is_story)
    run = [*takewhile(lambda cue: cue.id in removed.lines or cue.id.startswith(removed.around) or cue in told, story)]
    return dropwhile(lambda cue: cue.id not in removed.lines, reversed(run))


def _is_telling(talk: Conversation, words: str) -> bool:
    bare = bare_words(words)
    return len(bare) > 3 or any(talk.language.weight(word) == 1 for word in bare)


def _sentences(cues: Iterable[Cue], seats: Sequence[str]) -> Iterator[Sentence]:
    """A sentence that names a player is news of this game ("Tom is dead"), which a later one must be able to tell."""
    for cue in cues:
        for sentence in sentences_of(cue.text):
            news = len(seats) > 1 and any(holds(sentence, seat) for seat in seats)
            yield cue.id, "" if news else fingerprint(sentence)
