"""Turning the bytes of a user's file into text. This is the only place that does it."""

import re
import unicodedata
from typing import NamedTuple

import charset_normalizer


class Decoded(NamedTuple):
    text: str
    """As it is in the file, line ends and all."""
    encoding: str


def decoded(raw: bytes) -> Decoded:
    if b"\0" in raw:
        wide = charset_normalizer.from_bytes(raw, cp_isolation=["utf_16", "utf_16_le", "utf_16_be", "utf_32"]).best()
        if wide:
            return Decoded(str(wide), wide.encoding)
    try:
        return Decoded(raw.decode(), "utf_8")
    except UnicodeDecodeError:
        # One stray byte does not make the rest of a UTF-8 file Windows text.
        text = raw.decode(errors="replace")
        mostly_utf8 = len(re.findall("[^\0-\x7f]", text)) > 2 * text.count("\ufffd")
        return Decoded(text, "utf_8") if mostly_utf8 else Decoded(raw.decode("cp1252", errors="replace"), "cp1252")


def text_of(raw: bytes) -> str:
    """Return the text with one kind of line end, and one way of writing each accent."""
    return re.sub(r"\r\n?", "\n", unicodedata.normalize("NFC", decoded(raw).text)).lstrip("\ufeff").rstrip("\x1a")
