"""The filter that keeps from a table what it has ruled out, veiled or X-carded, whatever the game says."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from companion.core.cues import Cue
from companion.core.game import Game, Veiler
from companion.kit.text.quotation import bare_words
from companion.rulebook.length_limits import sentences_of
from companion.session.wording import Cues, Wording
from companion.storage.settings import Settings
from companion.storage.strikes import Sentence, fingerprint

S = TypeVar("S")

_DISTINCTIVE = 4
"""A sentence of this many words is recognised where a recap repeats it under another line's id."""


class Struck:
    """The sentences that this table has X-carded in one game."""

    def __init__(self, sentences: Iterable[Sentence] = ()) -> None:
        self._sentences = frozenset(sentences)
        self._fingerprints = {digest for _, digest in self._sentences}

    def left_of(self, cue: Cue, text: str) -> str:
        """Return one of the cue's texts without its struck sentences."""
        if not self._sentences:
            return text
        sentences = sentences_of(text)
        left = [sentence for sentence in sentences if not self._has(cue, sentence)]
        return text if left == sentences else " ".join(left)

    def _has(self, cue: Cue, sentence: str) -> bool:
        # An X card of the first release ended a sentence at "St." or "Sgt.", and so knows only such a part of it.
        parts = (sentence, *sentence.split(". "))
        if any((cue.id, fingerprint(part)) in self._sentences for part in parts):
            return True
        recap = cue.voice == "rules" and len(bare_words(sentence)) >= _DISTINCTIVE
        return recap and fingerprint(sentence) in self._fingerprints


def screened(cues: Iterable[Cue], settings: Settings, struck: Struck, asked: Collection[str] = ()) -> Cues:
    """Return what the table may be told. `asked` are the ids of the open question, which no X card silences."""
    return tuple(_veiled(unstruck(cues, struck, asked), settings))


def state_to_show(game: Game[S], state: S, settings: Settings) -> S:
    """Return the state for views, boards and exports, without the themes that the table has ruled out or veiled."""
    return game.veiled(state, (*settings.ruled_out, *settings.veiled)) if isinstance(game, Veiler) else state


def unstruck(cues: Iterable[Cue], struck: Struck, asked: Collection[str]) -> Iterator[Cue]:
    """Yield the cues without their struck sentences. Those with an id in `asked` are left whole."""
    for cue in cues:
        if cue.id in asked or not cue.text:
            yield cue
        elif text := struck.left_of(cue, cue.text):
            yield replace(cue, text=text, instead=struck.left_of(cue, cue.instead))


def _veiled(cues: Iterable[Cue], settings: Settings) -> Iterator[Cue]:
    """Yield the cues, with each one on an unwanted theme dropped or replaced. A veil is announced once."""
    veil_drawn = False
    for cue in cues:
        ruled_out, veiled = (any(tag in themes for tag in cue.tags) for themes in (settings.ruled_out, settings.veiled))
        if not (ruled_out or veiled):
            yield cue
        elif cue.instead:
            if not (ruled_out or veil_drawn):
                veil_drawn = True
                yield replace(Wording()("veil")[0], to=cue.to)
            yield Cue(cue.id, cue.instead, "mc", cue.to, cue.pause, soundscape=cue.soundscape, section=cue.section)
