import os
import select
import subprocess

import pytest

from benchmarks.virtual_table import COMPANION
from companion.app.table.keys import Button, Keys
from companion.core.moves import Handover
from companion.session.messages import Said


def pressed(table, *keys, handover=None):
    echoed = []
    keyboard = Keys(echoed.append)
    acts = [keyboard.press(key, table.session, handover, 0) for key in keys] + [keyboard.due(table.session, 1)]
    return [(act.words, act.seat) if isinstance(act, Said) else act for act in acts if act], "".join(echoed)


@pytest.mark.parametrize(
    ("key", "act"),
    [
        ("escape", Button.STOP),
        ("space", Button.TALK),
        ("pagedown", Button.TALK),
        (".", ("repeat", None)),
        ("tab", ("where am I", None)),
        ("-", ("undo", None)),
        ("!", ("X card", None)),
    ],
)
def test_one_key_is_enough(table, key, act):
    assert pressed(table, key) == ([act], "")
    assert isinstance(act, Button) or table.say(act[0])["accepted"]


def test_a_digit_picks_an_option_unless_it_begins_a_line(table):
    assert pressed(table, "2") == pressed(table, "2", "enter") == ([(table.moves[1], None)], "")
    assert pressed(table, "1", "7", "enter") == ([("17", None)], "17\n")


def test_the_arrows_read_the_options_and_enter_picks(table):
    (*hints, picked), _ = pressed(table, "down", "down", "down", "up", "enter")
    assert (hints[-1].cues[0].text.lower(), picked) == (f"{table.moves[1]}.", (table.moves[1], None))


def test_secret_keys_never_show_and_a_slip_starts_over_without_a_sign(table):
    assert pressed(table, "r", "backspace", "a", "3", handover=Handover("Mara", 2)) == ([("a 3", "Mara")], "")
    assert pressed(table, *"thieg", "backspace", "f", "enter", handover=Handover("Mara")) == ([("thief", "Mara")], "")


def test_at_a_real_terminal_keys_act_at_once_and_the_terminal_is_left_as_it_was():
    termios = pytest.importorskip("termios", reason="it needs a pseudo-terminal")
    keyboard, terminal = os.openpty()
    before, shown = termios.tcgetattr(terminal), b""

    def answered(keys, expected):
        nonlocal shown
        os.write(keyboard, keys)
        start = len(shown)
        while expected not in shown[start:]:
            assert select.select([keyboard], [], [], 60)[0], shown
            shown += os.read(keyboard, 4096)

    command = [COMPANION, "play", "murderous-ghosts", "--typed", "--seed", "1"]
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal) as process:
        try:
            answered(b"", b"What is your name?")
            answered("Zoë\r".encode(), b"cruelty, madness")
            answered(b"?", b"Two, cruelty.")
            answered(b"\x1b[B", b"Betrayal.")
            answered(b"2", b"> cruelty")
            answered(b"-", b"I have taken back, cruelty.")
            answered(b"\x03", b"Any game is saved.")
            assert process.wait(30) == 0
        finally:
            process.kill()
    assert termios.tcgetattr(terminal) == before
    assert b"\x1b" not in shown
