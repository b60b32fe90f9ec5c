"""Downloads one file, and resumes if it is interrupted. Only this, `wheel.py` and `npm.py` use the network."""

import hashlib
import math
import os
import re
import sys
import time
from pathlib import Path

import requests
from tqdm import tqdm

from companion.core.errors import CompanionError
from companion.speech.models.manifest import File, Progress

_HUB = "https://huggingface.co"
_TRIES = 3
_BUSY = (429, 502, 503, 504)
_USUAL_PAUSE = 2
_LONGEST_PAUSE = 300
"""The hub counts requests over five minutes."""
_AGAIN = "run 'companion models download' again"


def is_whole(path: Path, file: File) -> bool:
    """Say whether `path` has the size and the checksum that the manifest gives."""
    if not path.is_file() or file.size not in (None, path.stat().st_size):
        return False
    with path.open("rb") as stored:
        return file.sha256 in (None, hashlib.file_digest(stored, "sha256").hexdigest())


def download(source: str, file: File, folder: Path, progress: Progress) -> None:
    url = source.replace(_HUB, (os.environ.get("HF_ENDPOINT") or _HUB).rstrip("/")) + file.path
    target, partial = folder / file.name, folder / f"{file.name}.part"
    if is_whole(target, file):
        progress.reached(url, target.stat().st_size)
        return
    for tries_left in reversed(range(_TRIES)):
        try:
            _fetch_rest(url, partial, file, progress)
        except requests.RequestException as error:
            problem, fix = _explained(error)
            if error.response is not None and error.response.status_code in _BUSY:
                pause = _pause(error.response)
                if pause > _LONGEST_PAUSE:
                    fix = f"{_AGAIN} in {math.ceil(pause / 60)} minutes"
                    break
                if tries_left:
                    print(f"The server is busy, so I will try again in {pause} seconds.", file=sys.stderr)
                    time.sleep(pause)
        else:
            if is_whole(partial, file):
                partial.replace(target)
                return
            problem, fix = "it does not match its checksum", f"{_AGAIN} on another network"
            partial.unlink(missing_ok=True)
    raise CompanionError(
        f"I could not download {file.name} ({problem}); {fix}, or give me a folder with 'companion models add'."
    )


def _explained(error: requests.RequestException) -> tuple[str, str]:
    """Return the cause of a failed request, and the fix."""
    match error:
        case requests.HTTPError(response=requests.Response(status_code=status)):
            return f"the server answered {status}", f"{_AGAIN} later"
        case requests.exceptions.ProxyError():
            return "the proxy did not connect", "check HTTPS_PROXY"
        case requests.exceptions.SSLError():
            return "no secure connection could be made", "check the date, and any REQUESTS_CA_BUNDLE"
        case ValueError():
            return "its address is not one that I can use", "check HF_ENDPOINT and HTTPS_PROXY"
    return "the connection failed", f"{_AGAIN} when you are online"


def _pause(response: requests.Response) -> int:
    """Return the seconds that a busy server asks us to wait."""
    asked = re.findall(r"^\d+$", response.headers.get("Retry-After", "").strip())
    # The hub sends this with every answer, but it is a time to wait only once the limit has been reached.
    if response.status_code == requests.codes.too_many_requests:
        asked += re.findall(r";\s*t=(\d+)", response.headers.get("RateLimit", ""))
    return max(map(int, asked), default=_USUAL_PAUSE)


def _fetch_rest(url: str, partial: Path, file: File, progress: Progress) -> None:
    have = partial.stat().st_size if partial.exists() else 0
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={have}-"} if have else {})
    with requests.get(url, headers=headers, stream=True, timeout=(15, 300)) as response:
        if response.status_code == requests.codes.range_not_satisfiable:
            return
        response.raise_for_status()
        if response.status_code != requests.codes.partial_content:
            have = 0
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
        with bar, partial.open("ab" if have else "wb") as out:
            for chunk in response.iter_content(1 << 16):
                bar.update(out.write(chunk))
                progress.reached(url, out.tell())
