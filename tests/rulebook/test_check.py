import shutil

import pytest

from companion import places
from companion.app.cli.check import faults_in
from companion.rulebook.files import RulebookError
from tests.support.dialogue import companion, json_of

OURS = places.shipped("rulebooks") / "murderous-ghosts"


def edited(folder, file, old, new):
    shutil.copytree(OURS, folder)
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1))
    return folder


def test_our_book_has_no_faults():
    assert companion("check", OURS).stdout == "No faults found.\n"


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("entries.yaml", "34.best: {go: 21}", "34.best: {go: 13}", "Nothing leads to the passage '21'."),
        ("hauntings/short-weight.yaml", "  vents:", "  vent:", "The line 'short-weight.vents' is missing."),
        ("rooms/canteen.yaml", "lines:", "lines:\n  taste: Salt.", "The line 'canteen.taste' is never said."),
        ("choices.yaml", "label: watch", "label: hied", "The options 'hide' and 'hied' sound alike."),
        ("lines/mc.yaml", "You mean to rest", "Rest. " * 70, "The line 'mc.33.dies' is too long for the ear"),
        ("lines/mc.yaml", "<sound dread>", "<sound dred>", "has a sound, 'dred', that does not exist"),
        ("choices.yaml", "watch <it>", "watch <itt>", "there is no rule <itt>"),
    ],
)
def test_faults_are_found(tmp_path, file, old, new, fault):
    assert any(fault in found for found in faults_in(edited(tmp_path / "book", file, old, new)))


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("entries.yaml", "34.best: {go: 21}", "34.best: {go: 99}", r"entries\.yaml, line \d+: '34.best' leads to '99'"),
        ("rooms/canteen.yaml", "old coffee", "{supper}", r"canteen\.yaml, line \d+: nothing fills \{supper\}"),
        ("choices.yaml", "label: stand still", "label: stop", "'stop' is also the command 'stop talking'"),
    ],
)
def test_some_faults_stop_it_loading(tmp_path, file, old, new, message):
    with pytest.raises(RulebookError, match=message):
        faults_in(edited(tmp_path / "book", file, old, new))


def test_a_save_survives_rewording(home):
    companion("play", "murderous-ghosts", "--json", given="Sam\nturn to 18\n")
    edited(home / "rulebooks" / "murderous-ghosts", "lines/explorer.yaml", "If you never came home, who", "Who")
    assert json_of(companion("resume", "--json"))[0]["cues"][-1]["text"] == "Who would miss you?"
