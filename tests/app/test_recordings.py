"""A kept recording lasts as long as its sentence."""

import pytest

from companion.app.inputs import Inputs, Spoken, Typed
from companion.app.table.loop import Table
from companion.session.messages import Said
from companion.speech.audio import HEARING_RATE, silence
from tests.games.spooky_house.player import Player
from tests.support.dialogue import companion

ONE, TWO = "The dog would not come in.", "It rained all week."


def dictated(*lines):
    player, inputs = Player.moved_in(cards="virtual", keeping=True), Inputs()
    player.play("keep my recordings")
    player.until("write")
    for line in lines:
        inputs.put(Spoken(Said(line, addressed=True), silence(0.1, HEARING_RATE)))
    inputs.put(Typed(None))
    Table(inputs, None, None).play(player.session, resumed=True)


def kept(home):
    return sorted(int(path.stem.rpartition("-")[2]) for path in home.glob("recordings/*.flac"))


@pytest.mark.parametrize(
    ("lines", "left"),
    [
        ((ONE, TWO, "end of entry"), [1, 2]),
        ((ONE, TWO, "scratch that"), [1]),
        ((ONE, ONE, "scratch that"), [1]),
        ((ONE, f"{TWO} Nobody slept.", "scratch that"), [1]),
        ((ONE, TWO, "undo"), [1]),
        ((ONE, TWO, "Companion, x card"), [1]),
        ((ONE, TWO, "read that back", "Companion, x card"), []),
        ((ONE, f"A goose got in. {TWO}", "take out the bit about the goose"), [1]),
        ((ONE, TWO, "change rained to snowed"), [1, 2]),
        ((ONE, TWO, "change rained to snowed", "scratch that"), [1]),
        ((ONE, TWO, "change rained to snowed", "undo"), [1, 2]),
    ],
)
def test_what_leaves_the_journal_takes_its_recording(home, lines, left):
    dictated(*lines)
    assert kept(home) == left
    assert bool(left) == any((home / "recordings").iterdir())


def test_on_a_later_evening_too(home):
    dictated(ONE, TWO)
    companion("resume", "--json", given="scratch that\n")
    assert kept(home) == [1]


def test_one_that_cannot_be_deleted_is_named(home):
    dictated(ONE)
    (recording,) = home.glob("recordings/*.flac")
    recording.unlink()
    recording.mkdir()
    assert f"{recording.name} yourself" in companion("resume", "--json", given="scratch that\n").stdout
