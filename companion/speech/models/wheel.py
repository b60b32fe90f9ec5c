"""Takes a model's file out of its makers' own wheel, for a network that reaches a package index and little else."""

import subprocess
import sys
import zipfile
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.speech.models.download import is_whole
from companion.speech.models.manifest import File

_TIMEOUT_SECONDS = 600


def take_from_wheel(requirement: str, file: File, folder: Path) -> bool:
    """Put the file in `folder`, and say whether it arrived whole.

    pip fetches the wheel from whichever index it is set up to use. Nothing in the wheel is installed or run.
    """
    target = folder / file.name
    with TemporaryDirectory(dir=folder) as wheels:
        options = ("--no-deps", "--only-binary=:all:", "--no-input", "--disable-pip-version-check", "--retries=1")
        command = (sys.executable, "-m", "pip", "download", *options, "--dest", wheels, requirement)
        try:
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True, timeout=_TIMEOUT_SECONDS)
            with zipfile.ZipFile(next(Path(wheels).glob("*.whl"))) as wheel:
                target.write_bytes(wheel.read(file.path))
        except (subprocess.SubprocessError, zipfile.BadZipFile, zlib.error, StopIteration, KeyError):
            return False
    return is_whole(target, file)
