"""Which of Whisper's tokens keep to the legal sentences, whatever their case, punctuation or digits."""

import json
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.core.hearing import Steering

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
        self.digits = [piece for piece in self.by_piece if piece.strip().isdigit()]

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
        self._allowed: dict[tuple[Hashable, str], NDArray[np.int64]] = {}

    def closed(self, spot: Spot) -> Spot | None:
        """Return the spot with its last word finished, if that is a word that may come there."""
        if not spot.letters:
            return spot
        place = self.steering.after(spot.place, spot.letters)
        return None if place is None else Spot(place, (*spot.words, spot.letters))

    def after(self, spot: Spot, token: int) -> Spot | None:
        """Return where a token leads. It must be one that is `allowed`."""
        piece = self._vocabulary.piece(token)
        if piece[0] not in " ." and piece.isdigit() == spot.letters.isdigit():
            return spot._replace(letters=spot.letters + piece)
        closed = self.closed(spot)
        return closed and closed._replace(letters=piece.strip(" ."))

    def allowed(self, spot: Spot) -> NDArray[np.int64]:
        key = (spot.place, spot.letters)
        if key not in self._allowed:
            by_piece = self._vocabulary.by_piece
            self._allowed[key] = np.array([t for p in self._pieces(spot) for t in by_piece.get(p, ())], np.int64)
        return self._allowed[key]

    def _pieces(self, spot: Spot) -> set[str]:
        letters, digits = spot.letters, self._vocabulary.digits
        pieces = {
            word[len(letters) : end]
            for word in self.steering.next_words(spot.place)
            if word.startswith(letters)
            for end in range(len(letters) + 1, len(word) + 1)
        }
        if letters.isdigit() or (not letters and self.steering.takes_digits(spot.place)):
            pieces.update(piece for piece in digits if piece[0] != " " and len(letters + piece) <= 4)
        if closed := self.closed(spot):
            words = self.steering.next_words(closed.place)
            pieces.update(" " + word[:end] for word in words for end in range(1, len(word) + 1))
            if letters:
                pieces.add(".")
            if self.steering.takes_digits(closed.place):
                pieces.update(piece for piece in digits if piece[0] == " ")
        return pieces
