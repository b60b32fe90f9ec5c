"""Turning the bytes of a user's file into text. This is the only place that does it."""

import re
import unicodedata
from typing import NamedTuple

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

_USUAL = ["utf_8", "cp1252", "mac_roman"]
"""Given every code page to choose from, charset-normalizer takes half of all short Windows files for something else."""
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
"""English in these always has a zero byte. A few words without one could pass for Chinese."""
_NEVER = 100.0
"""As thresholds: no reading is too untidy to count, and none is favoured for looking like some language."""


class Decoded(NamedTuple):
    text: str
    """As it is in the file, line ends and all."""
    encoding: str


def decoded(raw: bytes) -> Decoded:
    declared = any_specified_encoding(raw)
    # The readings come best first, but a line that is mostly quotation marks looks tidier garbled than in UTF-8.
    trusted = [] if b"\0" in raw else ["utf_8", "cp1252" if declared == "latin_1" else declared or "utf_8"]
    readings = from_bytes(
        raw,
        cp_isolation=[*_USUAL, *(trusted or _WIDE)],
        threshold=_NEVER,
        language_threshold=_NEVER,
        preemptive_behaviour=False,
    )
    best = min(readings, key=lambda one: [name not in one.could_be_from_charset for name in trusted])
    return Decoded(str(best), "utf_8_sig" if best.bom and best.encoding == "utf_8" else best.encoding)


def text_of(raw: bytes) -> str:
    """Return the text with one kind of line end, and one way of writing each accent."""
    return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", decoded(raw).text)).lstrip("\ufeff").rstrip("\x1a")
