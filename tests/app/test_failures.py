"""Things that go wrong in an evening. Each ends in a clear message, with no accepted move lost."""

import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import threading
import time
from argparse import Namespace
from concurrent.futures import Future
from contextlib import closing, contextmanager

import numpy as np
import pytest

from benchmarks.endurance import kills
from benchmarks.speech.scenes import focus_at
from benchmarks.virtual_table import COMPANION, saved_position
from companion.app.catalogue import game_ids, open_game
from companion.app.cli import say
from companion.app.cli.startup import with_errors_aloud
from companion.app.user_data import UserData
from companion.core.errors import CompanionError
from companion.speech.audio import HEARING_RATE, silence, write_audio
from companion.speech.listening.endpointing import Endpointer
from companion.speech.speaking import cast
from tests.support.dialogue import Dialogue, companion, json_of
from tests.support.vigil import Vigil

if os.name == "posix":
    import fcntl
    import pty
    import resource
    import termios

posix = pytest.mark.skipif(os.name != "posix", reason="it needs POSIX's signals, terminals or limits")
PLAY = ("play", "murderous-ghosts", "--seed", "1")


@contextmanager
def running(*arguments, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([COMPANION, *arguments], **pipes | options) as process:
        try:
            yield process
        finally:
            process.kill()


def ask(process, line):
    print(line, file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


@posix
@pytest.mark.parametrize("count", [4, pytest.param(100, marks=pytest.mark.long)])
def test_killed_at_random_moments_in_every_game(count):
    done = subprocess.run([*kills.COMMAND, "--kills", str(count)], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM"])
def test_ctrl_c_and_a_closed_terminal(home, name):
    how = getattr(signal, name)
    # Under nohup or in the background, the signal would be inherited as ignored.
    with running(*PLAY, "--typed", preexec_fn=lambda: signal.signal(how, signal.SIG_DFL)) as process:
        print("Ada", file=process.stdin, flush=True)
        next(line for line in process.stdout if "cruelty" in line)
        process.send_signal(how)
        assert (process.wait(30), process.stderr.read().strip()) == (0, "Stopped. Any game is saved.")
    assert saved_position(home).state.words["name"] == "Ada"


@posix
def test_a_terminal_that_really_goes_away(home):
    window, terminal = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)

    def take_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)

    with running(*PLAY, "--typed", start_new_session=True, preexec_fn=take_terminal, **streams) as process:
        os.close(terminal)
        for awaited, reply in ((b"name?", b"Ada\r"), (b"cruelty", b"")):
            shown = b""
            while awaited not in shown:
                shown += os.read(window, 4096)
            os.write(window, reply)
        os.close(window)
        assert process.wait(30) == 0
    assert saved_position(home).state.words["name"] == "Ada"


@pytest.mark.parametrize(("error", "said"), [(CompanionError("No room."), "problem"), (KeyError(), "unexpected")])
def test_what_ends_an_evening_is_said_aloud(monkeypatch, error, said):
    def fail(_):
        raise error

    spoken = []
    monkeypatch.setattr(say, "_speak", lambda _, cues: spoken.extend(cues))
    with pytest.raises(type(error)):
        with_errors_aloud(fail)(Namespace(typed=False, json=False))
    assert [cue.id for cue in spoken] == [f"room.{said}"]


@posix
def test_a_full_disk_refuses_the_move_and_takes_it_once_there_is_room(home):
    with running(*PLAY, "--json") as process:
        process.stdout.readline()
        before = ask(process, "Ada")
        size = (home / "games.sqlite-wal").stat().st_size
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))
        refused = ask(process, "sorrow")
        assert (refused["accepted"], refused["state"]) == (False, before["state"])
        assert "free some space" in refused["cues"][0]["text"]
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        assert ask(process, "sorrow")["accepted"]


def test_a_clock_that_cannot_be_saved_pauses_the_game():
    vigil = Dialogue(Vigil(), keeping=True)
    vigil.user_data.saves._db.execute("PRAGMA query_only = ON")
    assert (vigil.say({"wait": 100})["state"], vigil.moves) == ({"candles": 3}, ["resume"])
    assert "cannot save" in vigil.text


def test_a_home_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    done = companion(*PLAY, "--json", env=os.environ | {"COMPANION_HOME": str(tmp_path / "file" / "home")})
    assert (done.returncode, "set COMPANION_HOME" in done.stderr) == (1, True)


@pytest.mark.parametrize("where", ["header", "middle", "end", "all"])
def test_a_damaged_database_is_kept_and_what_can_be_read_is_rescued(home, where):
    for seed in range(12):
        Dialogue.begun("sorrow", "pass", seed=seed, keeping=True).user_data.saves.close()
    path = home / "games.sqlite"
    whole = bytearray(path.read_bytes())
    middle = len(whole) // 8192 * 4096
    spans = {"header": (0, 60), "middle": (middle, middle + 4096), "all": (0, len(whole))}
    if where == "end":
        del whole[-8192:]
    else:
        whole[slice(*spans[where])] = random.Random(0).randbytes(spans[where][1] - spans[where][0])
    path.write_bytes(whole)
    user_data = UserData()
    assert (home / "damaged-1.sqlite").read_bytes() == whole
    assert len(user_data.saves.games()) >= {"header": 12, "all": 0}.get(where, 10)
    assert "damaged" in user_data.recovery_notice
    assert all(user_data.resumed(save).open(resumed=True).cues for save in user_data.saves.games())
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@posix
def test_a_damaged_database_on_a_full_disk_is_left_until_there_is_room(home):
    Dialogue.begun(keeping=True).user_data.saves.close()
    with (home / "games.sqlite").open("r+b") as file:
        file.write(bytes(50))
    done = companion("resume", "--json", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
    assert (done.returncode, "free some space" in done.stderr, list(home.glob("recovering*"))) == (1, True, [])
    assert len(UserData().saves.games()) == 1


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="it needs espeak-ng for the system's voice")
def test_a_voice_that_hangs_gives_way_to_the_systems(monkeypatch, capsys):
    class Hung:
        def render(self, *_):
            threading.Event().wait()

    voices = cast.Cast()
    voices._engines["piper-john"] = Hung()
    monkeypatch.setattr(cast, "PATIENCE", 0.1)
    assert voices.render("The door is open.", "mc").any()
    assert "system's takes over" in capsys.readouterr().err


def test_a_recogniser_that_hangs_is_reported(person):
    class Hung:
        def submit(self, *_):
            return Future()

    samples = np.concatenate([person.speech("draw a card"), silence(95, HEARING_RATE)])
    with pytest.raises(CompanionError, match="stopped answering"):
        Endpointer(None, lambda: focus_at("draw"), Hung()).feed(samples, samples, samples)


@pytest.mark.long
@posix
def test_the_games_clock_sleeps_with_the_machine(home):
    with running("play", "treachery-hill", "--json") as process:
        answer = json.loads(process.stdout.readline())
        while not any("wait" in move for move in answer["moves"]):
            answer = ask(process, json.dumps(answer["moves"][0]))
    before = saved_position(home).snapshot
    with running("resume", "--typed") as process:
        process.stdout.readline()
        process.send_signal(signal.SIGSTOP)
        time.sleep(12)
        process.send_signal(signal.SIGCONT)
        time.sleep(0.5)
        process.communicate("save and quit\n", timeout=60)
    after = saved_position(home).snapshot
    assert after.timer == before.timer
    assert 0 < before.seconds_left - after.seconds_left < 10


def test_no_network_on_the_first_run(tmp_path):
    """Nothing listens on this machine's port 1."""
    offline = os.environ | {"COMPANION_MODELS": str(tmp_path), "HF_ENDPOINT": "http://127.0.0.1:1", "no_proxy": "*"}
    done = companion("models", "download", "minilm", env=offline)
    assert (done.returncode, "when you are online" in done.stderr) == (1, True)
    assert json_of(companion(*PLAY, "--json", given="Ada\nsorrow\n", env=offline))[-1]["accepted"]


@pytest.mark.parametrize(
    "game", [pytest.param(id, marks=[pytest.mark.long] * bool(at)) for at, id in enumerate(game_ids())]
)
def test_play_makes_no_attempt_to_connect(tmp_path, person, game):
    """By the system calls of every thread, so the runtimes' own telemetry would show."""
    if not shutil.which("strace"):
        pytest.skip("it needs strace")
    write_audio(tmp_path / "a.wav", person.speech("where am I"), HEARING_RATE)
    lines = [{"audio": str(tmp_path / "a.wav")}, {"say": "could you tell me all of that one more time"}]
    whim, dialogue = random.Random(0), Dialogue(open_game(game), cards="virtual")
    for line in lines:
        dialogue.say(line)
    while not dialogue.last["ended"]:
        lines.append(whim.choice(dialogue.last["moves"]))
        dialogue.say(lines[-1])
    calls = tmp_path / "calls"
    watch = [
        "-f",
        "--seccomp-bpf",
        "-A",
        "-o",
        calls,
        "-e",
        "trace=socket",
        "-e",
        "inject=socket:error=ENETDOWN",
        COMPANION,
    ]
    given = "".join(f"{json.dumps(line)}\n" for line in lines)
    answers = json_of(companion(*watch, "play", game, "--seed", "1", "--json", given=given, command="strace"))
    assert companion(*watch, "say", "Hello.", "--out", tmp_path / "b.wav", command="strace").returncode == 0
    assert (answers[1]["accepted"], bool(answers[-1]["ended"])) == (True, True)
    assert "AF_INET" not in calls.read_text()
