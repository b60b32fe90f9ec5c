"""`companion models`: lists, downloads, adds and removes the speech and language models."""

from argparse import Namespace
from pathlib import Path

from companion import places
from companion.core.errors import CompanionError
from companion.speech.models import store
from companion.speech.models.manifest import manifests
from companion.speech.speaking.roles import KOKORO, kokoro_voices
from companion.storage.settings import SettingsFile


def run(args: Namespace) -> None:
    match args.action:
        case "download":
            _download(args.names, aloud=args.aloud)
        case "add":
            print(f"Added {store.add(args.name, Path(args.folder).expanduser()).id}.")
        case "remove":
            store.remove(args.name)
            print(f"Removed {args.name}.")
        case _:
            _list()


def _download(names: list[str], *, aloud: bool) -> None:
    """Download the named models, or with no names the default ones that are missing and any that are damaged."""
    damaged = store.damaged()
    names = names or [*store.missing_defaults(), *damaged]
    if aloud and {*map(store.model_id, names)} - (store.installed().keys() - damaged):
        from companion.app.cli.say import fetch_aloud

        fetch_aloud(names)
    # The models come from more than one host, and one that cannot be reached must not cost the others.
    errors = []
    for name in names:
        try:
            store.fetch(name)
        except CompanionError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    if KOKORO in map(store.model_id, names):
        from companion.app.rich_voices import getting

        settings = SettingsFile.at_home().now
        print(getting.verdict(getting.measure(settings), settings))


def _list() -> None:
    installed = store.installed()
    for id, model in manifests().items():
        size = f"{model.megabytes} MB to download" if model.megabytes else "not downloaded"
        print(f"{id}: {model.about}; {'installed' if id in installed else size}. Licence: {model.licence}.")
    for id in sorted(installed.keys() - manifests().keys()):
        print(f"{id}: your own {installed[id].kind} model; installed.")
    if KOKORO in installed:
        print(f"The voices of {KOKORO}: {', '.join(kokoro_voices())}.")
    print(f"They are kept in {places.models()}.")
