"""Records the checksums of a downloaded model's files, so that later damage can be found and mended."""

import zlib
from pathlib import Path

_FILE = "seal.txt"


def write_checksums(folder: Path) -> None:
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    (folder / _FILE).write_text(_sums(folder, names), "utf-8")


def is_damaged(folder: Path) -> bool:
    """Say whether any file has changed since its checksum was written. A folder with no checksums is never damaged."""
    if not (folder / _FILE).exists():
        return False
    try:
        noted = (folder / _FILE).read_text("utf-8")
        return not noted or noted != _sums(folder, [line.partition(" ")[2] for line in noted.splitlines()])
    except (OSError, ValueError):
        return True


def _sums(folder: Path, names: list[str]) -> str:
    return "".join(f"{_sum(folder / name):08x} {name}\n" for name in names)


def _sum(path: Path) -> int:
    """Return the file's CRC. It has to be quick, since `script/run` has every model read at each start."""
    crc = 0
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            crc = zlib.crc32(block, crc)
    return crc
