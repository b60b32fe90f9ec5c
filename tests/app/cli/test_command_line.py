import json
import os
import random
import subprocess

import pytest
import soundfile

from benchmarks.virtual_table import COMPANION
from tests.support.dialogue import companion, json_of

PLAY = ("play", "murderous-ghosts")


def test_one_json_line_at_the_start_and_one_for_every_line_in():
    given = b"\xef\xbb\xbfSam\r\n\n\xff\xfe\n" + b"x" * 1_000_000 + b"\n{broken\nturn to 52\ndraw"
    done = companion(*PLAY, "--json", given=given)
    answers = json_of(done)
    assert (done.returncode, done.stderr) == (0, "")
    assert [answer["accepted"] for answer in answers] == [False, True, False, False, False, False, True, False]
    assert answers[0]["state"].items() >= {"entry": None, "mc_entry": None, "result": None}.items()
    assert answers[-1]["ended"] == "lost"


def test_the_same_seed_and_inputs_give_the_same_output(tmp_path):
    def played(name, seed):
        environment = os.environ | {"COMPANION_HOME": str(tmp_path / name)}
        return companion(*PLAY, "--json", "--seed", seed, given="Sam\n1\npass\ndraw\n1\n", env=environment).stdout

    assert played("a", "7") == played("b", "7") != played("c", "8")


@pytest.mark.parametrize("kills", [5, pytest.param(40, marks=pytest.mark.long)])
def test_killed_after_any_answer_it_resumes_from_that_answer(kills):
    whim, last = random.Random(0), None
    for _ in range(kills):
        going = last and not last["ended"]
        arguments = ["resume"] if going else [*PLAY, "--seed", str(whim.randrange(99))]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([COMPANION, *arguments, "--json"], **pipes) as process:
            answer = json.loads(process.stdout.readline())
            if going:
                assert (answer["state"], answer["moves"]) == (last["state"], last["moves"])
                assert answer["cues"][0]["text"] == "Welcome back to Murderous Ghosts."
                assert answer["cues"][1]["id"].startswith("status.place")
            for _ in range(whim.randint(1, 4)):
                if not answer["ended"]:
                    print(json.dumps(whim.choice(answer["moves"])), file=process.stdin, flush=True)
                    answer = json.loads(process.stdout.readline())
            process.kill()
        last = answer


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["play", "chess"], 2, "choose from murderous-ghosts"),
        ([*PLAY, "--mode", "solo"], 2, "choose from companion-mc, human-mc"),
        ([*PLAY, "--mode", "human-mc", "--players", "Ann"], 2, "takes 2 to 8 players"),
        ([*PLAY, "--players", "Ann,ann"], 2, "Two players are called"),
        ([*PLAY, "--seed", "x"], 2, "--seed"),
        (["resume"], 1, "no unfinished game"),
        (["say", " "], 2, "nothing to say"),
        (["say", "Hello", "--voice", "nobody"], 2, "no role"),
        (["models", "download", "nothing"], 2, "no model called"),
        (["check", "nowhere"], 1, "cannot be read"),
    ],
)
def test_an_error_is_one_plain_sentence(arguments, status, message):
    done = companion(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (status, "", 1)
    assert message in done.stderr


def test_with_no_loudspeaker_it_says_so_and_carries_on_typed():

    done = companion(*PLAY, "--speaker", "no such speaker", given="Sam\nturn to 50\n")
    assert "Carrying on typed" in done.stderr
    assert (done.returncode, "You escaped. You win." in done.stdout) == (0, True)


def test_the_menu_asks_once_and_remembers():
    first = companion("--typed", given="how does it work\nghosts\nyou\nSiobhan and Kwame\nreal cards\nAda\nquit\n")
    assert "Real cards, or shall I deal?" in first.stdout
    assert "Deal one card face down" in first.stdout
    again = companion(
        "--typed", given="murderous ghosts\na new game\nyes\nAda\nturn to 50\nback to the menu\nresume\n"
    ).stdout
    assert "Last time, it was Siobhan, and Kwame, with real cards" in again
    assert "Welcome back to Murderous Ghosts." in again


@pytest.mark.long
def test_resume_takes_a_name():
    for name in ("Ada", "Bo"):
        companion(*PLAY, "--json", given=f"{name}\n")
    assert "murderous-ghosts-1" in companion("saves").stdout
    assert json_of(companion("resume", "--json"))[0]["state"]["name"] == "Bo"
    assert json_of(companion("resume", "murderous-ghosts-1", "--json"))[0]["state"]["name"] == "Ada"


def test_export_is_the_story_with_the_players_words_as_text():
    companion(
        *PLAY, "--json", "--seed", "1", given="Ada\nbetrayal\nmy <b>big</b> *sister*\nturn to 7\nundo\nturn to 46\n"
    )
    story = companion("export").stdout
    assert story.startswith("# Murderous Ghosts\n")
    assert r"**My &lt;b&gt;big&lt;/b&gt; \*sister" in story
    assert "face down" not in story
    assert "approach?" not in story
    assert "*The end.*" in story


def test_what_it_says_it_can_hear(tmp_path):
    assert companion("say", "Turn to 17... The door is open.", "--out", tmp_path / "a.wav").returncode == 0
    assert soundfile.info(tmp_path / "a.wav").duration > 1
    (tmp_path / "b.wav").write_text("not a recording")
    done = companion("hear", tmp_path / "b.wav", tmp_path / "a.wav")
    bad, good = json_of(done)
    assert (done.returncode, bad["understood"]) == (1, None)
    assert "door is open" in good["heard"].lower()


@pytest.mark.long
def test_the_menu_opens_a_book_and_summons_a_seance():
    assert companion("new", "mine").returncode == 0
    assert companion("--typed", given="my books\nthe first one\nyou deal\n").returncode == 0
    assert companion("--typed", given="is anybody there\nyes\nTom, Mara and Anna\nyou deal\n").returncode == 0
    seance, book = (json_of(companion("resume", name, "--json"))[0]["state"] for name in ("phasmagraph", "mine"))
    assert (seance["medium"], book["entry"]) == ("Tom", 1)
