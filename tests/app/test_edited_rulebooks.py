"""A rulebook edited between save and resume: the game goes on, or says why not, and the save stays whole."""

import json
import random
import shutil

import pytest
import yaml

from companion import places
from companion.app import cli, json_lines
from companion.app.catalogue import game_ids, open_game, rulebook_folder
from companion.app.page.captions import Captions
from companion.app.page.views import view_of
from companion.core.errors import CompanionError
from companion.rulebook.files import read_yaml
from companion.session.lookahead import likely_answers
from tests.support.dialogue import Dialogue, companion, json_of

pytestmark = pytest.mark.usefixtures("as_users_run_it")

BOOK = "maze"


def import_maze(home):
    entries = (
        f"{n}\n\nYou are in cellar {n}. To go left, turn to {n % 9 + 1}. To go right, turn to {(n + 3) % 9 + 1}."
        for n in range(1, 10)
    )
    source = home.with_name("maze.txt")
    source.write_text("\n\n".join(entries))
    assert cli.main(["import", str(source)]) == 0


def own_copy(home, id):
    if id == BOOK:
        import_maze(home)
    else:
        shutil.copytree(places.shipped("rulebooks") / id, home / "rulebooks" / id)
    return rulebook_folder(id)


def keys_in(tree):
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree) if isinstance(tree, list) else ():
        yield tree, key
        yield from keys_in(value)


def edit(folder, saved, whim):
    """Removes or renames a file or a key, most often one that the saved game names. Returns the file, as it was."""
    files = sorted(folder.rglob("*.yaml"))
    named = [file for file in files if f'"{file.stem}"' in saved]
    file = whim.choice(named if named and whim.random() < 0.3 else files)
    before, tree = file.read_bytes(), read_yaml(file, keep_case=True).data
    keys = list(keys_in(tree))
    used = [(at, key) for at, key in keys if f'"{key}"' in saved or f'.{key}"' in saved]
    at, key = whim.choice(used if used and whim.random() < 0.7 else keys)
    value = at.pop(key)
    if isinstance(at, dict) and whim.random() < 0.5:
        at[f"{key}0"] = value
    if file in named and whim.random() < 0.5:
        file.unlink()
    else:
        file.write_text(yaml.safe_dump(tree, sort_keys=False))
    return file, before


def play_on(session, whim, moves):
    """As the JSON lines and the table page would."""
    for _ in range(moves):
        legal = json_lines.report(session, session.complain("-"))["moves"]
        if not legal:
            return
        line = json.dumps(whim.choice(legal)) if whim.random() < 0.9 else whim.choice(["where am I", "undo", "x card"])
        number, answer = session.play.now.number, json_lines.respond(session, line, None)
        assert answer.accepted or answer.cues
        assert answer.accepted or "wait" in line or session.play.now.number == number
        for seat in (None, *session.seats[:1]):
            view_of(session, seat, Captions(seat))


@pytest.mark.parametrize("edits", [1, pytest.param(25, marks=pytest.mark.long)])
@pytest.mark.parametrize("id", [*game_ids(), BOOK])
def test_any_edit_is_survived_or_explained(home, id, edits):
    folder, whim = own_copy(home, id), random.Random(edits)
    for seed in range(edits):
        table = Dialogue(open_game(id), cards="virtual", seed=seed, keeping=True)
        user_data, save = table.user_data, table.user_data.find_save(None)
        play_on(table.session, whim, whim.randint(3, 15))
        file, before = edit(folder, user_data.saves.last_step(save.id).snapshot, whim)
        try:
            session = user_data.resumed(save)
            session.open(resumed=True)
            play_on(session, whim, 25)
        except CompanionError as error:
            assert "rulebook" in str(error)
        file.write_bytes(before)
        assert user_data.resumed(save).open(resumed=True).cues
        user_data.saves.close()


def spoil_a_line(file):
    """With a slot that is good in other lines."""
    file.write_text(file.read_text().replace("draw is free", "draw is {best}"))


def test_a_line_that_trips_only_later_refuses_that_move_until_it_is_put_back(home):
    Dialogue.begun(keeping=True).user_data.saves.close()
    file = own_copy(home, "murderous-ghosts") / "lines" / "rules.yaml"
    before = file.read_text()
    spoil_a_line(file)
    _, taken, refused = json_of(companion("resume", "--json", given="sorrow\npass\n"))
    assert (taken["accepted"], refused["accepted"], refused["state"]) == (True, False, taken["state"])
    assert "put back what was removed" in refused["cues"][0]["text"]
    file.write_text(before)
    assert json_of(companion("resume", "--json", given="pass\n"))[1]["accepted"]


def test_looking_ahead_gets_past_a_spoilt_line(home):
    """It runs in the voice's thread, where an error would be a traceback."""
    spoil_a_line(own_copy(home, "murderous-ghosts") / "lines" / "rules.yaml")
    table = Dialogue.begun("sorrow", keeping=True)
    foreseen = list(likely_answers(table.session.play.now, table.session.focus.grammar))
    assert "heard.pass" not in [cue.id for answer in foreseen for cue in answer.cues]
    assert "rulebook" in table.say("pass")["cues"][0]["text"]


@pytest.mark.parametrize(
    ("id", "file", "old", "new", "message"),
    [
        ("phasmagraph", "sentences.yaml", "{place", "{plaice", "there is no list {plaice}"),
        ("treachery-hill", "about.yaml", "modes:", "moods:", "rulebooks.treachery-hill"),
    ],
)
def test_what_would_stop_it_understanding_or_loading_is_said_at_once(home, id, file, old, new, message):
    user_data = Dialogue(open_game(id), keeping=True).user_data
    path = own_copy(home, id) / file
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(CompanionError, match=message):
        user_data.resumed(user_data.find_save(None))


def test_a_book_that_has_been_deleted(home):
    folder = own_copy(home, BOOK)
    user_data = Dialogue(open_game(BOOK), keeping=True).user_data
    shutil.rmtree(folder)
    with pytest.raises(CompanionError, match="import it again"):
        user_data.resumed(user_data.find_save(None))
