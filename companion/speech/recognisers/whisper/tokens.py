"""Which of Whisper's tokens keep to the legal sentences, whatever their case, punctuation or digits."""

import json
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.core.hearing import Steering

Tokens = NDArray[np.int64]

_MOST_DIGITS = 4
_SPACE = "\N{LATIN CAPITAL LETTER G WITH DOT ABOVE}"
_FIRST_NAMES, _MOST_NAMES = 8, 18
_BREAKS = (".", ",", "!", "?", "-", "...", ":", "/")
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
# The tokenizer's file spells each unprintable byte as a letter above 255.
_BYTES = {chr(byte): byte for byte in _PRINTABLE} | {
    chr(256 + index): byte for index, byte in enumerate(sorted(set(range(256)) - set(_PRINTABLE)))
}


class Vocabulary:
    def __init__(self, path: Path) -> None:
        stored = json.loads(path.read_text("utf-8"))
        self.start: list[int] = stored["start"]
        self._previous: int = stored["previous"]
        self.no_speech: int = stored["no_speech"]
        self.suppress = np.array(stored["suppress"])
        self._tokens: list[str] = stored["tokens"]
        self._ids = {spelling: token for token, spelling in enumerate(self._tokens)}
        self.end = len(self._tokens)
        self.by_piece: dict[str, list[int]] = defaultdict(list)
        """Tokens by their plain spelling: " Hearts" and " hearts" are both " hearts"."""
        for token, spelling in enumerate(self._tokens):
            text = spelling.replace(_SPACE, " ")
            if text in _BREAKS or re.fullmatch(r" ?([A-Za-z]+|[0-9]{1,4})|'[a-z]+", text):
                self.by_piece[self.piece(token)].append(token)
        self.by_piece = dict(self.by_piece)
        digits = [piece for piece in self.by_piece if piece.strip().isdigit()]
        self.number_starts = self._spelling(piece for piece in digits if piece[0] == " ")
        self.digit_runs = [
            self._spelling(piece for piece in digits if piece[0] != " " and len(piece) <= most)
            for most in range(_MOST_DIGITS + 1)
        ]
        """For each length, the tokens that go on with at most so many digits."""
        self.beginnings = lru_cache(maxsize=8192)(self._beginnings)

    def _spelling(self, pieces: Iterable[str]) -> Tokens:
        return np.array([token for piece in pieces for token in self.by_piece.get(piece, ())], np.int64)

    def _beginnings(self, text: str) -> Tokens:
        """Return the tokens that spell any beginning of `text`."""
        return self._spelling(text[:end] for end in range(1, len(text) + 1))

    def piece(self, token: int) -> str:
        text = self._tokens[token].replace(_SPACE, " ")
        return "." if text in _BREAKS else text.lower().replace("'", "")

    def encode(self, text: str) -> list[int]:
        """Return tokens that spell ASCII `text`, taking the longest each time."""
        text, tokens = text.replace(" ", _SPACE), []
        while text:
            size = next(size for size in range(len(text), 0, -1) if text[:size] in self._ids)
            tokens.append(self._ids[text[:size]])
            text = text[size:]
        return tokens

    def reminder(self, names: Iterable[str]) -> list[int]:
        """Return tokens that pass for earlier speech, so that Whisper expects these names: "Ben", and not "bed".

        The first few are the players'. Of the rest, only those that Whisper has hardly met are worth the room.
        """
        spelled = [name for name in names if name.isascii()]
        rare = [name for name in spelled[_FIRST_NAMES:] if f" {name.lower()}" not in self.by_piece]
        chosen = [*spelled[:_FIRST_NAMES], *rare][:_MOST_NAMES]
        tokens = [token for name in chosen for token in (*self.encode(f" {name}"), self._ids[","])]
        return [self._previous, *tokens[:-1], self._ids["."]] if tokens else []

    def text(self, tokens: Iterable[int]) -> str:
        spelled = "".join(self._tokens[token] for token in tokens)
        return bytes(_BYTES[letter] for letter in spelled).decode(errors="ignore").strip()


class Spot(NamedTuple):
    """Whole words so far, and the letters of the next."""

    place: Hashable
    words: tuple[str, ...] = ()
    letters: str = ""


class Walker:
    """One steering, a token at a time."""

    def __init__(self, vocabulary: Vocabulary, steering: Steering) -> None:
        self._vocabulary = vocabulary
        self.steering = steering
        self.reminder = vocabulary.reminder(steering.names())
        self._after, self._next_words = cache(steering.after), cache(steering.next_words)
        self._takes_digits = cache(steering.takes_digits)
        self._allowed, self._word_starts = cache(self._tokens_after), cache(self._tokens_that_start_a_word)

    def closed(self, spot: Spot) -> Spot | None:
        """Return the spot with its last word finished, if that is a word that may come there."""
        if not spot.letters:
            return spot
        place = self._after(spot.place, spot.letters)
        return None if place is None else Spot(place, (*spot.words, spot.letters))

    def after(self, spot: Spot, token: int) -> Spot | None:
        """Return where a token leads. It must be one that is `allowed`."""
        piece = self._vocabulary.piece(token)
        if piece[0] not in " ." and piece.isdigit() == spot.letters.isdigit():
            return spot._replace(letters=spot.letters + piece)
        closed = self.closed(spot)
        return closed and closed._replace(letters=piece.strip(" ."))

    def allowed(self, spot: Spot) -> Tokens:
        """Return the tokens that may come next, each once."""
        return self._allowed(spot.place, spot.letters)

    def _tokens_after(self, place: Hashable, letters: str) -> Tokens:
        vocabulary = self._vocabulary
        rests = (word[len(letters) :] for word in self._next_words(place) if word.startswith(letters))
        groups = list(map(vocabulary.beginnings, rests))
        if letters.isdigit() or (not letters and self._takes_digits(place)):
            groups.append(vocabulary.digit_runs[max(0, _MOST_DIGITS - len(letters))])
        if closed := self.closed(Spot(place, (), letters)):
            groups += [self._word_starts(closed.place), vocabulary.beginnings("." if letters else "")]
        return _united(groups)

    def _tokens_that_start_a_word(self, place: Hashable) -> Tokens:
        groups = [self._vocabulary.beginnings(f" {word}") for word in self._next_words(place)]
        return _united([*groups, *[self._vocabulary.number_starts] * self._takes_digits(place)])


def _united(groups: list[Tokens]) -> Tokens:
    tokens = np.sort(np.concatenate([np.zeros(0, np.int64), *groups]))
    return np.asarray(tokens[np.diff(tokens, prepend=-1) > 0])
