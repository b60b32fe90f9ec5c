"""Reminding a player of something that the game has told, by saying that sentence again.

Nobody can look back up the page, so "who had the fever?" is as common as any question about the rules. In a game
that keeps a journal, the same command finds what the player wrote: by its words if it can, and otherwise by meaning.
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
_MOST_EMBEDDED = 250
_ALL_WORDS_BONUS = 0.3
_LEAST_SCORE = 0.33
"""A sentence of the journal scores its cosine with the question, and a share of the bonus for the words that it has."""


def recall(conversation: Conversation, move: Move) -> Cues:
    """Answer from the story, or else from the journal. With the slot `written`, only the journal will do."""
    say, question = conversation.thread(move.seat).say, str(move.slots["words"])
    if "written" not in move.slots and (told := telling_of(conversation, question, move.seat)):
        return say("recalling") + told + say("recalled")
    return writing_on(conversation, question) or say(
        "nothing-written" if "written" in move.slots else "nothing-recalled"
    )


def writing_on(conversation: Conversation, question: str) -> Cues:
    """Return the game's reading of the place in its journal that best fits the question, or nothing."""
    journal = conversation.play.now.expectation.journal
    if not (journal and journal.index):
        return ()
    listed = conversation.ask(Move(journal.index))
    sought, embedder = content_stems(conversation.language, question), conversation.language.embedder
    shared = [len(sought & stems_in(cue.text)) for cue in listed]
    if sought and len(sought) in shared:
        found = [cue for cue, count in zip(listed, shared, strict=True) if count == len(sought)][-1]
        return conversation.ask(Move(journal.read, {"place": found.id}))
    # A sentence takes milliseconds to embed, so only the latest are, with the latest that share a word.
    sharing = [at for at, count in enumerate(shared) if count]
    scores = {
        at: (embedder.nearness(question, [listed[at].text]) if embedder else 0.0)
        + _ALL_WORDS_BONUS * shared[at] / max(len(sought), 1)
        for at in sorted({*range(len(listed))[-_MOST_EMBEDDED:], *sharing[-_MOST_EMBEDDED:]}, reverse=True)
    }
    best = max(scores, key=lambda at: scores[at], default=None)
    if best is None or scores[best] < _LEAST_SCORE:
        return ()
    nearest = conversation.ask(Move(journal.read, {"place": listed[best].id}))
    return conversation.say("nearest-written") + nearest


def telling_of(conversation: Conversation, question: str, seat: str | None) -> Cues:
    """Return the story that this seat has heard that best fits the question, or nothing."""
    told = conversation.screened(audible((*conversation.play.told(), *conversation.thread(seat).last.cues), seat))
    # The players' own words are better found in their journal, which knows whose they are and what is still there.
    has_journal = conversation.play.now.expectation.journal is not None
    story = list(dict.fromkeys(cue for cue in told if cue.voice != "rules" and not (has_journal and cue.quote)))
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
