"""Fetching one file, resumably. This is the only code that touches the network."""

import hashlib
import os
import sys
from pathlib import Path

import requests
from tqdm import tqdm

from companion.core.errors import CompanionError
from companion.speech.models.manifest import File, Progress

_HUB = "https://huggingface.co"
_TRIES = 3


def is_whole(path: Path, file: File) -> bool:
    if not path.is_file() or file.size not in (None, path.stat().st_size):
        return False
    with path.open("rb") as stored:
        return file.sha256 in (None, hashlib.file_digest(stored, "sha256").hexdigest())


def download(source: str, file: File, folder: Path, progress: Progress) -> None:
    target = folder / file.name
    if is_whole(target, file):
        return
    url = source.replace(_HUB, os.environ.get("HF_ENDPOINT", _HUB).rstrip("/")) + file.path
    partial = folder / f"{file.name}.part"
    problem = "it arrived damaged"
    for _ in range(_TRIES):
        try:
            _fetch_rest(url, partial, file, progress)
        except requests.HTTPError as error:
            problem = f"the server answered {getattr(error.response, 'status_code', 'with an error')}"
        except requests.RequestException:
            problem = "the connection failed"
        else:
            if is_whole(partial, file):
                partial.replace(target)
                return
            problem = "it does not match its checksum"
            partial.unlink()
    raise CompanionError(
        f"I could not download {file.name} ({problem}); run 'companion models download' again when you are online, "
        "or give me a folder with 'companion models add'."
    )


def _fetch_rest(url: str, partial: Path, file: File, progress: Progress) -> None:
    have = partial.stat().st_size if partial.exists() else 0
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
    with requests.get(url, headers=headers, stream=True, timeout=(15, 300)) as response:
        if response.status_code == requests.codes.range_not_satisfiable:
            return
        response.raise_for_status()
        have *= response.status_code == requests.codes.partial_content
        # A log gets a line now and then, where a terminal gets a moving bar.
        every = 0.2 if sys.stderr.isatty() else 15
        bar = tqdm(
            desc=file.name,
            total=file.size,
            initial=have,
            unit="B",
            unit_scale=True,
            mininterval=every,
            disable=not progress.bar,
        )
        progress.count(have)
        with bar, partial.open("ab" if have else "wb") as out:
            for chunk in response.iter_content(1 << 16):
                bar.update(out.write(chunk))
                progress.count(len(chunk))
