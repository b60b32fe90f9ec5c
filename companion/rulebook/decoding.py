"""Turns the bytes of a user's file into text. This is the only place that does it."""

import re
import unicodedata
from typing import NamedTuple

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]
"""Given every code page to choose from, charset-normalizer takes many a short Windows file for something else."""
_NO_THRESHOLD = 100.0
"""With this threshold no decoding is too untidy to count, and none is favoured for looking like some language."""


class Decoded(NamedTuple):
    text: str
    """The text as it is in the file, with its own line ends."""
    encoding: str


def decoded(raw: bytes) -> Decoded:
    allowed = [*_ENCODINGS, any_specified_encoding(raw) or "ascii"]
    readings = from_bytes(raw, cp_isolation=allowed, threshold=_NO_THRESHOLD, language_threshold=_NO_THRESHOLD)
    # They come tidiest first, and rare characters can look tidier garbled. But no accident makes valid UTF-8.
    best = max(readings, key=lambda one: one.encoding == "utf_8" and one.multi_byte_usage > 0)
    return Decoded(str(best), "utf_8_sig" if best.bom and best.encoding == "utf_8" else best.encoding)


def text_of(raw: bytes) -> str:
    """Return the text with one kind of line end, and one way of writing each accent."""
    return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", decoded(raw).text)).lstrip("\ufeff").rstrip("\x1a")
