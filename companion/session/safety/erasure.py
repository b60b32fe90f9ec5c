"""What one X card takes out of every record of the past: the saves, the captions, the terminal and "repeat"."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.core.cues import Cue
from companion.kit.text.quotation import bare_words, holds, led_to, quotes

_PHRASE = 3
"""Fewer words than this may well recur by chance in another saved game."""


@dataclass(frozen=True)
class Erasure:
    """The cues and the players' words that one X card takes out."""

    cues: tuple[Cue, ...] = ()
    said: frozenset[str] = frozenset()
    """These utterances of the players' are erased whole."""
    words: tuple[str, ...] = ()
    """These words of the players' own are erased wherever they were said or said back."""
    rare: frozenset[str] = frozenset()
    """These are the content words among them. Bookkeeping may repeat one alone, as in "it says badger now"."""

    def keeps(self, cue: Cue) -> bool:
        """Return whether the cue holds nothing that is erased."""
        same = (told for told in self.cues if told.id == cue.id)
        if any(holds(told.text, cue.text) or told.text == cue.instead for told in same):
            return False
        if cue.voice == "rules" and not self.rare.isdisjoint(bare_words(cue.text)):
            return False
        return not any(quotes(cue.text, words) or quotes(cue.instead, words) for words in self.words)

    def left_of(self, cues: Iterable[Cue]) -> tuple[Cue, ...]:
        return tuple(filter(self.keeps, cues))

    def keeps_said(self, said: str) -> bool:
        """Return whether a player's utterance holds nothing that is erased."""
        return said not in self.said and not any(quotes(said, words) or led_to(said, words) for words in self.words)

    def in_other_games(self, struck: Iterable[Cue]) -> "Erasure":
        """Return the part of it that holds for other saves of the game: the `struck` lines, and whole phrases."""
        return Erasure(tuple(struck), words=tuple(words for words in self.words if len(bare_words(words)) >= _PHRASE))
