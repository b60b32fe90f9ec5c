"""A question that the game has no answer to, about something that it has told: the telling is said again.

Nobody can look back up the page, so "who had the fever?" is as common as any question about the rules.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import Cue, audible
from companion.kit.text.words import stem, stems_in, words_of
from companion.language.language import Language
from companion.session.conversation import Conversation
from companion.session.passage import by_sentence
from companion.session.wording import Cues

_MOST_TELLINGS = 3
"""A word that was told more often than this points at nothing."""
_SHORT = 9
"""Words, in a sentence that needs its neighbour."""


def telling_of(talk: Conversation, question: str, seat: str | None) -> Cues:
    told = talk.screened(audible((*talk.play.told(), *talk.thread(seat).last.cues), seat))
    story = list(dict.fromkeys(cue for cue in told if cue.voice != "rules"))
    return _most_about(_sought(talk.language, question), by_sentence(tuple(story)))


def _sought(language: Language, question: str) -> set[str]:
    return {stem(word) for word in words_of(question) if language.weight(word) == 1}


def _most_about(sought: set[str], sentences: Sequence[Cue]) -> Cues:
    """The last sentence that has the rarest of the words, and at least half of them."""
    shared = {at: sought & stems_in(cue.text) for at, cue in enumerate(sentences)}
    spread = Counter(stem for stems in shared.values() for stem in stems)
    scores = {
        at: sum(1 / spread[stem] for stem in stems)
        for at, stems in shared.items()
        if stems and 2 * len(stems) >= len(sought) and min(spread[stem] for stem in stems) <= _MOST_TELLINGS
    }
    if not scores:
        return ()
    at = max(reversed(scores), key=lambda at: (not _is_a_prompt(sentences[at]), scores[at]))
    found, following = sentences[at], sentences[at + 1 : at + 2]
    more = [cue for cue in following if cue.id == found.id and not _is_a_prompt(cue)]
    brief = len(found.text.split()) <= _SHORT
    return tuple(replace(cue, soundscape=None) for cue in (found, *more * brief))


def _is_a_prompt(sentence: Cue) -> bool:
    return sentence.voice in ("mc", "medium") and sentence.text.endswith("?")
