"""Parses direction in a line: `<ghost>another voice</ghost>`, `<slow>…</slow>`, `<pause 1.5>`, `<sound knock>`.

`<beat>` says where the voice holds back for a moment, and `<no-beat>` that it does so nowhere in the line.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from companion.core.cues import Cue

PACES = {"slow": 0.82, "fast": 1.2}
PAUSE = 0.7
MOST_PAUSE = 10.0
_TAG = re.compile(r"<(/?)([a-z][a-z-]*)(?: +([^<>]+))?>")


@dataclass(frozen=True)
class Part:
    """A stretch of text in one voice and pace, with the pause and the sound that come before it."""

    text: str
    voice: str | None = None
    pace: float = 1.0
    sound: str | None = None
    pause: float = 0.0
    beat: bool | None = None
    """Whether a beat comes before it. It is None if the wording leaves beats to the voice."""

    def cue(self, id: str, voice: str) -> Cue:
        """Return the part as a cue, in this voice unless it has one of its own."""
        return Cue(
            id, self.text, self.voice or voice, pause=self.pause, sound=self.sound, pace=self.pace, beat=self.beat
        )


@lru_cache(maxsize=8192)
def directed(wording: str) -> tuple[Part, ...]:
    """Split a wording into parts at its direction. Raises `ValueError` for a malformed tag."""
    parts: list[Part] = []
    open_tags: list[str] = []
    sound, pause = None, 0.0
    beat = False if "<beat>" in wording or "<no-beat>" in wording else None
    pieces = _TAG.split(wording.replace("<no-beat>", ""))
    for at in range(0, len(pieces), 4):
        if stray := re.search(r"[<>]", pieces[at]):
            raise ValueError(f"a stray '{stray[0]}'; direction looks like <pause> or <ghost>…</ghost>")
        closing, name, value = pieces[at + 1 : at + 4] or ("", None, None)
        if pieces[at].strip() or (sound and name in (None, "sound", "pause")) or (pause and name is None):
            voice = next((tag for tag in reversed(open_tags) if tag not in PACES), None)
            pace = next((PACES[tag] for tag in reversed(open_tags) if tag in PACES), 1.0)
            parts.append(Part(" ".join(pieces[at].split()), voice, pace, sound, pause, beat))
            sound, pause, beat = None, 0.0, None if beat is None else False
        if name == "sound" and value:
            sound = value.strip()
        elif name == "pause":
            pause += _seconds(value)
        elif name in ("beat", "no-beat"):
            if closing or value:
                raise ValueError(f"<{name}> stands alone; for a silence of your own length, use <pause 1.5>")
            beat = True
        elif name and not closing and not value:
            open_tags.append(name)
        elif name and (not open_tags or open_tags.pop() != name):
            raise ValueError(f"<{closing}{name}> closes nothing; check the pairs")
    if open_tags:
        raise ValueError(f"<{open_tags[-1]}> is never closed; add </{open_tags[-1]}>")
    return tuple(parts)


def _seconds(value: str | None) -> float:
    if value is None:
        return PAUSE
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", value) or float(value) > MOST_PAUSE:
        raise ValueError(f"a pause is a number of seconds up to {MOST_PAUSE:g}, as in <pause 1.5>")
    return float(value)
