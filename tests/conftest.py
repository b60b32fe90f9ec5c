import os
import shutil
from argparse import Namespace

import pytest
from hypothesis import settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from benchmarks.corpus import RECORDINGS
from companion.app import engines
from companion.app.catalogue import open_game
from companion.app.cli import books
from tests.support.dialogue import Dialogue
from tests.support.rich import use_models_folder

settings.register_profile("quick", derandomize=True, max_examples=150, deadline=None, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="also run the slow tests")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "virtual_room" in item.fixturenames:
            item.add_marker("room")
    if not config.getoption("--long"):
        slow = [item for item in items if item.get_closest_marker("long")]
        items[:] = [item for item in items if item not in slow]
        config.hook.pytest_deselected(items=slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test a home folder of its own, with spaces and accents in its name as real ones have."""
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "Zoë's home"))
    # A fault in a game has to fail the test, and not become a polite refusal.
    monkeypatch.setenv("COMPANION_DEBUG", "1")
    return tmp_path / "Zoë's home"


@pytest.fixture
def as_users_run_it(monkeypatch):
    """Turn debugging off, so that faults are put into plain words."""
    monkeypatch.delenv("COMPANION_DEBUG")


@pytest.fixture
def table():
    """Return a game of Murderous Ghosts with real cards, in which the explorer has been named."""
    return Dialogue.begun()


@pytest.fixture
def recordings():
    if not RECORDINGS.is_dir():
        pytest.skip("the real recordings are not beside this checkout, in ../shared/recordings")
    return RECORDINGS


@pytest.fixture
def quick_models(tmp_path, monkeypatch):
    """Return a models folder of the test's own, without the rich voices."""
    return use_models_folder(tmp_path / "own models", monkeypatch, rich=False)


@pytest.fixture
def rich_models(tmp_path, monkeypatch):
    """Return a models folder of the test's own, with the rich voices. They are a download, so it is for long tests."""
    return use_models_folder(tmp_path / "own models", monkeypatch, rich=True)


@pytest.fixture
def virtual_room():
    if not shutil.which("pulseaudio"):
        pytest.skip("the virtual room needs Linux with PulseAudio")


@pytest.fixture(scope="session")
def whisper():
    return engines.recogniser("whisper", download=False)


@pytest.fixture(scope="session")
def person():
    from benchmarks.virtual_table import Person

    return Person()


@pytest.fixture
def imported(tmp_path):
    """Return a function that imports a book from its contents, as `companion import` does, and opens it."""

    def bring_in(content, file="book.txt", name="book", **flags):
        (tmp_path / file).write_bytes(content if isinstance(content, bytes) else content.encode())
        books.import_file(
            Namespace(**{"file": tmp_path / file, "name": name, "mc_book": None, "replace": False} | flags)
        )
        return open_game(name)

    return bring_in
