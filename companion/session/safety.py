"""What a table has ruled out, veiled or X-carded is kept from it, whatever the game says."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from companion.core.cues import Cue
from companion.session.wording import Cues, Wording
from companion.storage.settings import Settings


def screened(cues: Iterable[Cue], settings: Settings, struck: Collection[str]) -> Cues:
    return tuple(_screened(cues, settings, struck))


def _screened(cues: Iterable[Cue], settings: Settings, struck: Collection[str]) -> Iterator[Cue]:
    veil_drawn = False
    for cue in (cue for cue in cues if cue.text not in struck):
        ruled_out, veiled = (any(tag in themes for tag in cue.tags) for themes in (settings.ruled_out, settings.veiled))
        if not (ruled_out or veiled):
            yield cue
        elif cue.instead and cue.instead not in struck:
            if not (ruled_out or veil_drawn):
                veil_drawn = True
                yield replace(Wording()("veil")[0], to=cue.to)
            yield Cue(cue.id, cue.instead, "mc", cue.to, cue.pause, soundscape=cue.soundscape)


def story_in(cues: Iterable[Cue]) -> Cues:
    """What an X card could be about."""
    return tuple(cue for cue in cues if cue.text and not (cue.voice == "rules" or cue.fixed))
