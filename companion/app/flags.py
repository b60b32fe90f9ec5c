"""The command line's flags that are also settings."""

from argparse import Namespace

from companion.storage.settings import Settings


def chosen(args: Namespace, settings: Settings) -> Settings:
    """The settings, with this run's flags over them."""
    flags = {name: getattr(args, name, None) for name in ("recognizer", "microphone", "speaker", "earphone", "output")}
    return settings.model_copy(update={name: value for name, value in flags.items() if value})
