"""Models folders with and without the rich voices, which leave the usual folder as it is."""

import shutil
from pathlib import Path

import pytest

from companion import places
from companion.speech.models import store
from companion.speech.speaking.roles import KOKORO


def use_models_folder(folder, monkeypatch, *, rich):
    """Make `folder` the models folder, with links to the usual models, and with a copy of Kokoro's if `rich`."""
    folder.mkdir()
    for model in store.installed().values():
        if model.id != KOKORO:
            shutil.copytree(model.folder, folder / model.id, copy_function=_link)
    if rich:
        shutil.copytree(_kokoro(), folder / KOKORO)
    monkeypatch.setenv("COMPANION_MODELS", str(folder))
    return folder


def _link(real, copy):
    Path(copy).symlink_to(real)


def _kokoro():
    """Return Kokoro's folder. It is downloaded apart from the others, or every later test would get the rich voices."""
    with pytest.MonkeyPatch.context() as patch:
        if KOKORO not in store.installed():
            patch.setenv("COMPANION_MODELS", str(places.models() / ".for-tests"))
        return store.fetch(KOKORO).folder
