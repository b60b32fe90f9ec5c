import sys

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.storage.saves import StorageError
from companion.storage.settings import LastGame, SettingsFile
from tests.support.dialogue import Dialogue

KEPT = """\
# Thursday's table, at the café on the corner

Volume:   1.50   # Gran is deaf
speed: 1.0 # not too fast
ruled_out:
    - blood  # for Tom
    # Anna asked for this one
    - fire

# The names, from last time.
last:
  phasmagraph: {mode: spirit, cards: real, players: [Zoë]}  # a good one
  murderous-ghosts:
    mode: companion-mc
    cards: real
    players: [Ada]
# The end.
"""


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.yaml"


def opened(file, text=KEPT, encoding="utf-8"):
    file.write_bytes(text.encode(encoding))
    return SettingsFile(file)


def test_slower_keeps_an_edit_that_was_made_in_mid_game(file):
    table = Dialogue.begun(keeping=True)
    file.write_bytes(KEPT.encode())
    table.play("slower")
    assert file.read_text("utf-8").split("\n") == [
        "speed: 0.87 # not too fast" if line.startswith("speed") else line for line in KEPT.split("\n")
    ]


def test_a_spoken_step_starts_from_the_file_as_it_is_now(file):
    table = Dialogue.begun(keeping=True)
    file.write_text("volume: 0.5\nspeed: 2\nambience: 0.9\n")
    table.play("louder", "faster")
    assert yaml.safe_load(file.read_text()) == {"volume": 0.7, "speed": 2.3, "ambience": 0.9}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_the_encoding_and_the_line_ends_stay(file, encoding, newline):
    opened(file, KEPT.replace("\n", newline), encoding).change(speed=2.0, brief=True)
    wanted = KEPT.replace("speed: 1.0", "speed: 2.0").replace("# The end", "brief: true\n# The end")
    assert file.read_bytes() == wanted.replace("\n", newline).encode(encoding)


def test_a_name_that_the_encoding_lacks_is_kept_whole(file):
    opened(file, encoding="cp1252").change(name="Łucja")
    assert SettingsFile(file).now.name == "Łucja"
    assert "the café on" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "speed: 2.0\n"),
        ("{}\n", "speed: 2.0\n"),
        ("# Only a note", "# Only a note\nspeed: 2.0\n"),
        ("brief: yes", "brief: yes\nspeed: 2.0\n"),
        ("output: Reader.\n", "output: Reader.\nspeed: 2.0\n"),
        ("speaker: USB Audio #2\n", "speaker: USB Audio #2\nspeed: 2.0\n"),
        ("SPEED: 1\n", "SPEED: 2.0\n"),
        ("speed:\nbrief: no\n", "speed: 2.0\nbrief: no\n"),
        ("  brief: on\n", "  brief: on\n  speed: 2.0\n"),
        ("---\nbrief: on\n...\n", "---\nbrief: on\nspeed: 2.0\n...\n"),
        ("```yaml\nbrief: on\n```\n", "```yaml\nbrief: on\nspeed: 2.0\n```\n"),
        ("speaker: USB: left\nveiled:\n\t- gore\n", "speaker: USB: left\nveiled:\n\t- gore\nspeed: 2.0\n"),
        ("{brief: true, speed: 1}\n", "{brief: true, speed: 2.0}\n"),
    ],
)
def test_any_layout_that_is_read_can_be_changed(file, before, after):
    opened(file, before).change(speed=2.0)
    assert file.read_bytes().decode() == after


def test_themes_are_changed_in_the_list_as_it_is_now(file):
    kept = opened(file, "ruled_out: [heights]\n")
    file.write_bytes(b"ruled_out: [heights, rats]  # ours\nveiled: Blood, fire\n")
    kept.set_themes(["gore"], "rule-out")
    assert file.read_text() == "ruled_out: [heights, rats, gore] # ours\nveiled: [fire]\n"
    assert (set(kept.now.ruled_out), kept.now.veiled) == ({"heights", "vermin", "gore"}, ("fire",))
    kept.set_themes(["vermin", "fire"], "allow")
    assert (SettingsFile(file).now.ruled_out, kept.now.veiled) == (("heights", "gore"), ())


def test_the_menus_answers_join_those_in_the_file_now(file):
    kept = opened(file, "")
    file.write_bytes(KEPT.encode())
    kept.remember("phasmagraph", LastGame(mode="spirit", cards="virtual", players=("No", "Ada")))
    last = SettingsFile(file).now.last
    assert [(id, was.players) for id, was in last.items()] == [
        ("murderous-ghosts", ("Ada",)),
        ("phasmagraph", ("No", "Ada")),
    ]
    assert kept.now.last == last


CHANGES = st.one_of(
    st.tuples(st.just("change"), st.sampled_from([{"speed": 0.5}, {"volume": 2.0}, {"name": "Off"}, {"gentle": True}])),
    st.tuples(
        st.sampled_from(["rule-out", "veil", "allow"]),
        st.lists(st.sampled_from(["gore", "fire", "rats", "harm to children"]), min_size=1, max_size=3),
    ),
    st.tuples(st.just("remember"), st.sampled_from(["phasmagraph", "murderous-ghosts", "spooky-house"])),
)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(CHANGES, max_size=5))
def test_no_run_of_changes_loses_a_comment_or_a_setting(file, changes):
    kept = opened(file)
    for how, what in changes:
        if how == "change":
            kept.change(**what)
        elif how == "remember":
            kept.remember(what, LastGame(mode="solo", cards="virtual", players=("Léa",)))
        else:
            kept.set_themes(what, how)
    text = file.read_text("utf-8")
    assert all(line[line.index("#") :] in text for line in KEPT.split("\n") if "#" in line)
    assert SettingsFile(file).now == kept.now
    assert list(yaml.safe_load(text))[:4] == ["Volume", "speed", "ruled_out", "last"]


@pytest.mark.parametrize("broken", ["speed: [1\n", "brief: true\nsped: 2\n", "speed: fast\n"])
def test_a_file_that_broke_in_mid_game_is_left_alone_and_the_table_is_told(file, broken):
    table = Dialogue.begun(keeping=True)
    file.write_text(broken)
    table.say("slower")
    assert "settings.yaml, line" in table.text
    with pytest.raises(StorageError, match="left your settings as they are"):
        table.user_data.settings.set_themes(["gore"], "rule-out")
    assert table.user_data.settings.now.ruled_out == ("gore",)
    assert file.read_text() == broken


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX's")
def test_a_link_stays_a_link_and_the_mode_stays(file, tmp_path):
    real = tmp_path / "dotfiles.yaml"
    real.write_text("speed: 1\n")
    real.chmod(0o640)
    file.symlink_to(real)
    SettingsFile(file).change(speed=2.0)
    assert (file.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "speed: 2.0\n", 0o640)
    assert list(file.parent.iterdir()) == [file]
