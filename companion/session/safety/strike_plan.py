"""Working out what an X card is about: the latest thing that the table heard, and nothing else."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile
from typing import Any

from companion.core.cues import Cue, audible
from companion.core.x_card import Exchange, Removed
from companion.kit.text.quotation import bare_words, holds, quotes
from companion.language.language import Language
from companion.rulebook.length_limits import sentences_of
from companion.session.conversation import Conversation
from companion.session.passage import by_sentence
from companion.session.phrases import is_content_word
from companion.session.position import Position
from companion.session.safety.erasure import Erasure
from companion.storage.strikes import Sentence, fingerprint

_QUESTIONS = "prompt."
"""The id of a game's own question begins with this."""
_FRAMING = ("session.", "hint.", "teach.", "refuse.", _QUESTIONS)
"""Lines whose ids begin with these are about playing, and say nothing of the game's world."""


@dataclass(frozen=True)
class StrikePlan:
    """All that one X card will do. Making the plan changes nothing."""

    onward: Position[Any]
    """The game as it goes on without what was struck."""
    erasure: Erasure
    """What leaves every record of the past."""
    for_good: tuple[Cue, ...]
    """The rulebook's part of the erasure, which is never told again."""
    sentences: tuple[Sentence, ...]
    """The ids and fingerprints by which those lines will be recognised."""
    exchanges: int
    """How many of the latest exchanges it spans."""
    line: str
    """What the table is told: `x-card`, `x-card-part` for the last part of a longer reading, or `x-card-words`."""


def plan_strike(conversation: Conversation) -> StrikePlan | None:
    """Return what an X card would do now, or None if nothing has been told that it could take out."""
    asked = conversation.prompt_ids
    for count, whole in enumerate(reversed(conversation.heard), 1):
        heard = _last_part(whole, conversation.table.last.cut_off if count == 1 else ())
        onward = conversation.play.without(heard)
        told = [cue for cue in heard.cues if _can_be_struck(cue, asked)]
        if not (onward or told or heard.own_words):
            continue
        since = list(conversation.heard)[-count:]
        # A player's own words cannot be had back, so they go only if they were the last thing that was heard.
        only_words = not told and (heard.own_words or bool(heard.moved and onward and onward.removed.words))
        if only_words and any(_answered_a_query(later, asked) for later in since[1:]):
            return None
        line = "x-card-words" if only_words else "x-card"
        if sum(bool(cue.section) for cue in whole.cues) > 1:
            line = "x-card-part"
        return _plan(conversation, onward or conversation.play.now.next(), told, since, line)
    return None


def _answered_a_query(heard: Exchange, asked: Collection[str]) -> bool:
    """Return whether the exchange was the game's answer to a question."""
    return not heard.moved and any(not (cue.id in asked or cue.id.startswith(_FRAMING)) for cue in heard.cues)


def _can_be_struck(cue: Cue, asked: Collection[str]) -> bool:
    """Return whether the cue tells story or quotes a player, and is not a question or the session's own line."""
    if cue.id in asked or cue.id.startswith(("session.", _QUESTIONS)):
        return False
    return cue.is_story or bool(cue.quote)


def _last_part(heard: Exchange, cut_off: Sequence[Cue]) -> Exchange:
    """Return the exchange, or if it is a long reading, only the entry or the round that the voice had reached."""
    if not heard.section:
        return heard
    # The first sentence of what was cut off had been begun.
    unheard, cues = len(by_sentence(tuple(cut_off))) - 1, list(heard.cues)
    while len(cues) > 1 and unheard >= len(sentences_of(cues[-1].text)):
        unheard -= len(sentences_of(cues.pop().text))
    start = max((at for at, cue in enumerate(cues) if cue.section), default=0)
    return replace(heard, cues=tuple(cues[start:]))


def _plan(
    conversation: Conversation, onward: Position[Any], told: list[Cue], since: list[Exchange], line: str
) -> StrikePlan:
    """Return the plan for striking the cues `told`, which were heard in the first of the exchanges `since`."""
    removed = onward.removed
    cues = _cues_to_erase(conversation, removed, told)
    own_words = list(dict.fromkeys(filter(None, (*removed.words, *(cue.quote for cue in told)))))
    for_good = tuple(
        cue
        for cue in cues
        if not (cue.id.startswith(removed.around) or cue.quote or any(quotes(cue.text, words) for words in own_words))
    )
    whole_lines = [(id, "") for id in removed.lines]
    sentences = tuple(dict.fromkeys([*whole_lines, *_fingerprints(for_good, conversation.seats)]))
    erasure = _erasure(conversation.language, cues, own_words, since)
    return StrikePlan(onward, erasure, for_good, sentences, len(since), line)


def _cues_to_erase(conversation: Conversation, removed: Removed, told: Sequence[Cue]) -> tuple[Cue, ...]:
    """Return what was just told, and every earlier cue that tells the same or that the game has removed."""
    saved = audible(conversation.play.told())
    history = [*saved, *(cue for exchange in conversation.heard for cue in exchange.cues)]
    # A sentence that was recalled, or cut short, stands for the whole of its line.
    whole = (cue for cue in history if any(cue.id == part.id and holds(cue.text, part.text) for part in told))
    by_id = (cue for cue in history if cue.id in removed.lines)
    return tuple(dict.fromkeys([*told, *whole, *by_id, *_aftermath(removed, saved, told)]))


def _aftermath(removed: Removed, saved: Sequence[Cue], told: Sequence[Cue]) -> Iterator[Cue]:
    """Return what has followed the removed lines with no other story between, such as the helping after a hazard."""
    story = (cue for cue in reversed(saved) if cue.is_story)
    run = [*takewhile(lambda cue: cue.id in removed.lines or cue.id.startswith(removed.around) or cue in told, story)]
    return dropwhile(lambda cue: cue.id not in removed.lines, reversed(run))


def _erasure(language: Language, cues: tuple[Cue, ...], own_words: Sequence[str], since: Sequence[Exchange]) -> Erasure:
    """Return the erasure of these cues and of the players' own words, with the utterances that held them."""
    rare = frozenset(word for words in own_words for word in bare_words(words) if is_content_word(language, word))
    # "Yes" and "the red one" are said too often to be hunted down.
    phrases = (words for words in own_words if len(bare_words(words)) > 3 or not rare.isdisjoint(bare_words(words)))
    said = (one.said for one in since if one.own_words or not one.moved or not rare.isdisjoint(bare_words(one.said)))
    return Erasure(cues, frozenset(said) - {""}, tuple(phrases), rare)


def _fingerprints(cues: Iterable[Cue], seats: Sequence[str]) -> Iterator[Sentence]:
    """Yield each sentence's line id and fingerprint.

    A sentence that names a player ("Tom is dead") gets no fingerprint, since a later game must be able to tell it.
    """
    for cue in cues:
        for sentence in sentences_of(cue.text):
            names_a_player = len(seats) > 1 and any(holds(sentence, seat) for seat in seats)
            yield cue.id, "" if names_a_player else fingerprint(sentence)
