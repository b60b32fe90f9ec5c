"""Applies the flags that stand in for settings during one run."""

from argparse import Namespace
from pathlib import Path

from companion import places
from companion.kit.text.suggestions import advice
from companion.rulebook.files import read_yaml
from companion.speech.models.store import known, model_id
from companion.storage.settings import Settings

_FLAGS = ("recognizer", "microphone", "speaker", "earphone", "output", "voices")


def with_flags(args: Namespace, settings: Settings) -> Settings:
    """Return the settings, overridden by this run's flags."""
    flags = {name: getattr(args, name, None) for name in _FLAGS}
    if not flags["recognizer"]:
        _check_recogniser(settings.recognizer)
    return settings.model_copy(update={name: value for name, value in flags.items() if value})


def _check_recogniser(name: str) -> None:
    """Raise an error that names the line of `settings.yaml`, if `name` is neither a recogniser nor a folder."""
    if name == Settings().recognizer or Path(name).is_dir() or model_id(name) in (names := known(("whisper", "vosk"))):
        return
    fault = read_yaml(places.home() / "settings.yaml").fault
    raise fault(["recognizer"], f"'{name}' is no recogniser; {advice(name, names)}")
