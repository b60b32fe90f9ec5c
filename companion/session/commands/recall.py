"""Reminding a player of something that the game has told, by saying that sentence again.

Nobody can look back up the page, so "who had the fever?" is as common as any question about the rules.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from companion.core.cues import Cue, audible
from companion.core.moves import Move
from companion.kit.text.words import stems_in
from companion.session.conversation import Conversation
from companion.session.passage import by_sentence
from companion.session.phrases import content_stems
from companion.session.wording import Cues

_MOST_TELLINGS = 3
"""A word that was told more often than this points at nothing."""
_SHORT = 9
"""A sentence of at most so many words is said with the one that follows it."""


def recall(conversation: Conversation, move: Move) -> Cues:
    say = conversation.thread(move.seat).say
    told = telling_of(conversation, str(move.slots["words"]), move.seat)
    return say("recalling") + told + say("recalled") if told else say("nothing-recalled")


def telling_of(conversation: Conversation, question: str, seat: str | None) -> Cues:
    """Return the story that this seat has heard that best fits the question, or nothing."""
    told = conversation.screened(audible((*conversation.play.told(), *conversation.thread(seat).last.cues), seat))
    story = list(dict.fromkeys(cue for cue in told if cue.voice != "rules"))
    return _most_about(content_stems(conversation.language, question), by_sentence(tuple(story)))


def _most_about(sought: set[str], sentences: Sequence[Cue]) -> Cues:
    """Return the last sentence that has the rarest of the stems, and at least half of them."""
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
    found = [sentences[at]]
    if len(sentences[at].text.split()) <= _SHORT:
        found += [cue for cue in sentences[at + 1 : at + 2] if cue.id == sentences[at].id and not _is_a_prompt(cue)]
    return tuple(replace(cue, soundscape=None) for cue in found)


def _is_a_prompt(sentence: Cue) -> bool:
    return sentence.voice in ("mc", "medium") and sentence.text.endswith("?")


COMMANDS = {"recall": recall}
