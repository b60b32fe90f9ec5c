"""Where things are: the data that ships with the program, and the user's own folders."""

import os
from pathlib import Path

import platformdirs

_APP = "tabletop-companion"
_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: str) -> Path:
    """Return `rulebooks`, `voices` or `models`, which is inside the package in a wheel, and beside it in a checkout."""
    packed = _PACKAGE / "_data" / folder
    return packed if packed.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """Return the folder of the user's saved games and settings."""
    return _chosen("COMPANION_HOME") or platformdirs.user_data_path(_APP, appauthor=False)


def exports() -> Path:
    """Return the folder for exports that are asked for aloud: among the user's documents, or in a moved home folder."""
    moved = _chosen("COMPANION_HOME")
    return moved / "exports" if moved else platformdirs.user_documents_path() / "Tabletop Companion"


def models() -> Path:
    """Return the folder of model weights and cached narration. Moving the home folder leaves these where they are."""
    return _chosen("COMPANION_MODELS") or platformdirs.user_data_path(_APP, appauthor=False) / "models"


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None
