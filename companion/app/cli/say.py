"""`companion say` speaks one line, aloud or into a file. Other commands speak their errors and downloads from here."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import numpy as np

from companion.app import engines, terminal
from companion.app.catalogue import folder_of
from companion.app.cli.flags import with_flags
from companion.app.output_file import OutputFile, is_our_recording, recording
from companion.app.rich_voices.getting import for_a_command
from companion.app.table.voice import Voice
from companion.core.cues import Cue
from companion.core.errors import CompanionError, UsageError
from companion.kit.text.line_breaks import joined
from companion.kit.text.suggestions import advice
from companion.rulebook.direction import Part, directed
from companion.rulebook.pronunciations import Pronunciations, book_pronunciations
from companion.session.wording import Wording
from companion.speech.audio import Samples
from companion.speech.devices.streams import DeviceError
from companion.speech.sound import RATE
from companion.speech.speaking.casting import Casting
from companion.speech.speaking.mixer import BLOCK, Clip, Mixer
from companion.speech.speaking.roles import kokoro_voices, read_cast
from companion.speech.speaking.spoken_form import pieces_of
from companion.storage.settings import Settings, SettingsFile

MOST_CHARACTERS = 5000


def mixed(mixer: Mixer, clips: Iterable[Clip], tail: float = 0.2) -> Samples:
    """Return what the loudspeaker would play for these clips and `tail` seconds more, without waiting for it."""
    blocks = []
    for clip in clips:
        mixer.add(clip)
    while mixer.busy:
        blocks.append(mixer.render())
    return np.concatenate([*blocks, *(mixer.render() for _ in range(1 + round(tail * RATE / BLOCK)))])


def run(args: Namespace) -> None:
    cues = _cues(args.text, args.voice)
    settings = with_flags(args, SettingsFile.at_home().now)
    pronunciations = Pronunciations(book_pronunciations(_book(args.book)), settings.names)
    out = OutputFile(Path(args.out), args.replace, is_our_recording) if args.out else None
    if out:
        out.check()
    engines.fetch_missing(("piper",))
    if args.voice.lower() in kokoro_voices():
        settings = settings.model_copy(update={"voices": "rich"})
    if out:
        renderer, mixer = engines.stage(settings)
        for_a_command(renderer.cast, settings)
        renderer.cast.pronunciations = pronunciations
        out.write(recording(out.path, mixed(mixer, renderer.clips(cues), 3 if cues[-1].sound else 0.2), RATE))
        return
    try:
        _speak(settings, cues, pronunciations)
    except DeviceError as error:
        raise CompanionError(f"{str(error).rstrip('.')}, or use --out to write a file.") from None


def _book(named: str | None) -> Path | None:
    """Return the folder of the rulebook that `--book` names, if it was given."""
    if named is None:
        return None
    if not (folder := folder_of(Path(named))).is_dir():
        raise UsageError(f"There is no rulebook called '{named}'; give its folder, or a game's id.")
    return folder.absolute()


def _cues(text: str, role: str) -> list[Cue]:
    """Return the cues for a line, which may hold direction. Raise `UsageError` if it cannot be spoken."""
    if len(text) > MOST_CHARACTERS:
        raise UsageError(f"That is more than {MOST_CHARACTERS:,} characters; say it in parts.")
    text = joined(text)
    try:
        parts = directed(text)
    except ValueError:
        parts = (Part(text),)
    cues = [part.cue("say", role.lower()) for part in parts]
    if not any(pieces_of(cue.text) or cue.sound for cue in cues):
        raise UsageError("There is nothing to say; give me some words.")
    if role.lower() not in (*read_cast(), *Casting().voices(), *kokoro_voices()):
        raise UsageError(f"There is no role called '{role}'; {advice(role, read_cast())}.")
    return cues


def speak_if_possible(line: str, **slots: object) -> None:
    """Speak one of the `room` lines, or do nothing if there is no working voice or loudspeaker."""
    with suppress(CompanionError):
        _speak(_usable_settings(), Wording("room")(line, **slots))


def announce(settings: Settings, cues: Sequence[Cue]) -> None:
    """Print cues that belong to no game, and say them if there is a loudspeaker."""
    try:
        with closing(Voice(settings, lambda _: None)) as voice:
            voice.announce(cues)
            voice.finish()
    except DeviceError:
        terminal.show(cues)


def fetch_aloud(models: Sequence[str]) -> None:
    """Download models while saying how far it has got. With no loudspeaker, do nothing."""
    with suppress(DeviceError), closing(Voice(_usable_settings(), lambda _: None)) as voice:
        voice.fetch(models)
        voice.finish()


def _usable_settings() -> Settings:
    """Return the user's settings, or the defaults if the file has a fault, which may be the very error to say."""
    try:
        return SettingsFile.at_home().now
    except CompanionError:
        return Settings()


def _speak(settings: Settings, cues: Sequence[Cue], pronunciations: Pronunciations | None = None) -> None:
    """Say the cues aloud. A line that comes with pronunciations is a game's, and gets the voices of one."""
    with closing(Voice(settings, lambda _: None)) as voice:
        if pronunciations:
            voice.renderer.cast.pronunciations = pronunciations
            for_a_command(voice.renderer.cast, settings)
        voice.narrator.say(cues)
        voice.finish()
