import os
import re
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from companion.app.catalogue import book_ids, open_game
from companion.app.cli import main
from companion.app.output_file import OutputFile, is_our_recording, recording
from companion.core.errors import CompanionError
from companion.speech.models import store
from tests.support.dialogue import Dialogue

HOUSE = Path(__file__).parents[2] / "games" / "spooky_house" / "formats" / "1.house"
STORY = "1\n\nA door. Turn to 2.\n\n2\n\nThe end.\n"


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        status = main([os.fspath(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return command


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (["export"], "story.md"),
        (["export"], "wren.house"),
        *((["export", "--house", "Wren"], f"wren.{suffix}") for suffix in ("md", "html", "house")),
    ],
)
def test_an_export_replaces_a_file_only_when_told_to(run, command, name):
    Dialogue.begun(keeping=True)
    assert run("import", HOUSE, "--name", "Wren")[0] == 0
    Path(name).write_text("Mine.")
    assert run(*command, "--out", name) == (1, f"{name} already exists; choose another name, or add --replace.\n")
    assert Path(name).read_text() == "Mine."
    assert run(*command, "--out", name, "--replace")[0] == run(*command, "--out", f"new-{name}")[0] == 0
    assert Path(name).read_bytes() == Path(f"new-{name}").read_bytes()


@pytest.mark.parametrize("command", [["say", "Hello."], ["demo"]])
def test_a_recording_of_the_users_is_refused_before_any_work(run, command):
    soundfile.write("mine.wav", np.full(100, 0.1), 16_000)
    before = Path("mine.wav").read_bytes()
    assert run(*command, "--out", "mine.wav") == (
        1,
        "mine.wav already exists; choose another name, or add --replace.\n",
    )
    assert Path("mine.wav").read_bytes() == before


@pytest.mark.parametrize("name", ["game.wav", "game.flac"])
def test_our_own_recording_is_made_again_until_somebody_edits_it(tmp_path, name):
    out = OutputFile(tmp_path / name, False, is_our_recording)
    for level in (0.25, 0.5):
        out.write(recording(out.path, np.full(500, level, np.float32), 16_000))
    with soundfile.SoundFile(out.path) as file:
        note, samples = file.comment, file.read()
    assert samples == pytest.approx(0.5, abs=0.001)
    with soundfile.SoundFile(out.path, "w", 16_000, 1) as file:
        file.comment = note
        file.write(samples[:100])
    with pytest.raises(CompanionError, match="already exists"):
        out.check()


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.md").write_text("Mine.")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(CompanionError, match="No space left"):
        OutputFile(tmp_path / "a.md", True).write_text("New.")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.md", "Mine.")]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX pipe")
def test_a_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    end = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    OutputFile(tmp_path / "pipe", False).write_text("A story.")
    assert os.read(end, 100) == b"A story."
    os.close(end)


def kept_in(output):
    return Path(re.search(r"is kept in (.*)\.\n", output)[1])


def test_replace_keeps_every_old_book_aside_and_names_it(run, home):
    run("new", "my-story")
    book = home / "rulebooks" / "my-story" / "book.yaml"
    Path("My Story.txt").write_text(STORY)
    kept = []
    for draft in ("entries: {1: A month of work.}\n", "entries: {1: Another month.}\n"):
        book.write_text(draft)
        assert (run("import", "My Story.txt")[0], book.read_text()) == (1, draft)
        kept.append((kept_in(run("import", "My Story.txt", "--replace")[1]), draft))
    assert (book_ids(), len(open_game("my-story").book.file.entries)) == (["my-story"], 2)
    assert all((folder / "book.yaml").read_text() == draft for folder, draft in kept)
    kept[0][0].rename(home / "rulebooks" / "back")
    assert open_game("back").book.file.entries["1"].text == ("A month of work.",)


def test_so_are_an_owners_corrections(run, home):
    Path("explorer.txt").write_text("".join(f"{n}\n\nA room. Turn to {n + 2}.\n\n" for n in range(2, 42, 2)))
    assert run("import", "explorer.txt", "--name", "murderous-ghosts")[0] == 0
    (home / "owned" / "murderous-ghosts" / "explorer.yaml").write_text("Corrected.")
    output = run("import", "explorer.txt", "--name", "murderous-ghosts", "--replace")[1]
    assert (kept_in(output) / "explorer.yaml").read_text() == "Corrected."


def test_a_house_is_never_replaced(run):
    run("import", HOUSE, "--name", "Wren")
    assert "You already have a house" in run("import", HOUSE, "--name", "Wren", "--replace")[1]


def test_adding_a_model_keeps_a_folder_that_was_in_its_place(run, tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path / "models"))
    for file in ("voice/alan.onnx.json", "models/alan/notes.txt"):
        Path(file).parent.mkdir(parents=True)
        Path(file).write_text("Mine.")
    assert "alan.kept-1" in run("models", "add", "alan", "voice")[1]
    assert (Path("models/alan.kept-1/notes.txt").read_text(), list(store.installed())) == ("Mine.", ["alan"])
