"""A whole home folder, as release 31ff548 left it.

It has every game in mid-play, a house with a haunt, an imported book, copies of the four rulebooks, and two X cards.
`as-left.json` in it has what that release showed of each game: its state, and its export.
"""

import json
import shutil
import tarfile
from pathlib import Path

from companion.app.catalogue import game_ids

ARCHIVE = Path(__file__).parents[1] / "storage" / "formats" / "home-31ff548.tar.xz"


def released_home(home, *, copies=True):
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(home, filter="data")
    for id in () if copies else game_ids():
        shutil.rmtree(home / "rulebooks" / id, ignore_errors=True)
    return json.loads((home / "as-left.json").read_text("utf-8"))
