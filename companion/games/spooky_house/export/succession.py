"""The house file, in which a whole house goes to its next player. docs/spooky-house.md has the format."""

import hashlib
import json
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from companion.core.errors import CompanionError
from companion.games.spooky_house.archive import Archive, family_key, house_id, house_key, page_key, search_key
from companion.games.spooky_house.export.history import History
from companion.rulebook.decoding import decoded

KIND = "tabletop-companion house"
VERSION = 2
MOST_BYTES = 50_000_000
_HEAD = 200


def is_house(path: Path) -> bool:
    try:
        with Path(path).open("rb") as file:
            return f'"{KIND}"'.encode() in file.read(_HEAD)
    except OSError:
        return False


def checksum(contents: Any) -> str:
    """Return a hash of the parsed contents, so that a change of line ends or indentation on the way does no harm."""
    return hashlib.sha256(json.dumps(contents, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def packed(history: History) -> str:
    """Return the text of a house file. Recordings stay on this machine, and so does the permission to make them."""
    private = {"house": {"keeps_recordings"}, "chapters": {"__all__": {"pages": {"__all__": {"recordings"}}}}}
    contents = history.model_dump(mode="json", exclude=private)  # type: ignore[arg-type]
    file = {"format": KIND, "version": VERSION, "sha256": checksum(contents), "contents": contents}
    text = json.dumps(file, ensure_ascii=False) + "\n"
    if len(text.encode()) > MOST_BYTES:
        raise CompanionError(
            f"This house is over {MOST_BYTES // 1_000_000} MB, too big to hand on; export it as .html."
        )
    return text


def unpacked(path: Path) -> History:
    try:
        with path.open("rb") as stream:
            raw = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise CompanionError(f"I cannot read {path} ({error.strerror}); check the name.") from None
    if len(raw) > MOST_BYTES:
        raise CompanionError(f"{path} is over {MOST_BYTES // 1_000_000} MB, which is too big to be a house file.")
    foreign = CompanionError(
        f"{path} is not a house file; make one with 'companion export --house NAME --out FILE.house'."
    )
    try:
        file = json.loads(decoded(raw).text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise (_damaged(path, "it is cut short or garbled") if is_house(path) else foreign) from None
    if not isinstance(file, dict) or file.get("format") != KIND:
        raise foreign
    version = file.get("version")
    if isinstance(version, int) and version > VERSION:
        raise CompanionError(f"{path} was made by a newer release; upgrade to open it.")
    if version not in range(1, VERSION + 1) or file.get("sha256") != checksum(file.get("contents")):
        raise _damaged(path, "it has changed since it was exported")
    try:
        return History.model_validate(file.get("contents"))
    except ValidationError as error:
        first = error.errors()[0]
        where = ascii(".".join(map(str, first["loc"]))[:80] or "contents")
        raise _damaged(path, f"at {where}: {first['msg'].removeprefix('Value error, ')}") from None


def _damaged(path: Path, how: str) -> CompanionError:
    return CompanionError(f"{path} is damaged ({how}); ask for a fresh export.")


def records_of(history: History) -> dict[str, str]:
    id, archive = house_id(history.house.name), Archive({})
    archive.edit(house_key(id), history.house.model_copy(update={"keeps_recordings": None}))
    for chapter in history.chapters:
        family = archive.edit(family_key(id, chapter.family.number), chapter.family).number
        for number, page in chapter.pages.items():
            archive.edit(page_key(id, family, number), page)
        for number, search in chapter.searches.items():
            archive.edit(search_key(id, family, number), search)
    return archive.writes(last_used=id)
