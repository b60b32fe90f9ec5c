"""The database grows in proportion to the journal, gives back every earlier state, and is its owner's alone."""

import random
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.storage.deltas import delta
from companion.storage.saves import Saves, StoredStep
from tests.support.dialogue import Dialogue

WORDS = ("damp", "stair", "kettle", "mother", "window", "slowly", "never", "orchard", "cold", "the", "under", "again")


def size_after(table, home, sentences):
    whim = random.Random(sentences)
    for _ in range(sentences):
        table.play(f"The {' '.join(whim.choices(WORDS, k=30))} was there.")
    table.user_data.saves._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return (home / "games.sqlite").stat().st_size, len(table.state["entry"])


@pytest.mark.parametrize("sentences", [30, pytest.param(200, marks=pytest.mark.long)])
def test_a_journal_costs_a_few_times_its_text(home, sentences):
    table = Dialogue("spooky-house", cards="virtual", keeping=True)
    table.play("make it all up", "no", "draw")
    empty, _ = size_after(table, home, 0)
    size, text = size_after(table, home, sentences)
    assert text > 150 * sentences
    assert size - empty < 6 * text


@given(st.text("ab"), st.text("ab"))
def test_a_change_gives_back_its_text(base, text):
    assert delta(base, text).applied_to(base) == text


@pytest.mark.parametrize("seed", range(5))
def test_two_games_that_write_and_undo_in_any_order_read_what_whole_copies_would_give(seed):
    saves, whim = Saves(None), random.Random(seed)
    steps = {saves.create("house", 1, [], None, StoredStep(0, "", True, '{"":0}', "[]")): ['{"":0}'] for _ in range(2)}
    rows = []
    for _ in range(150):
        save = whim.choice(list(steps))
        if whim.random() < 0.3 and len(steps[save]) > 1:
            number = whim.randrange(max(0, len(steps[save]) - 4), len(steps[save]) - 1)
            undone = {key for its, at, key, _ in rows if its == save and at > number}
            rows = [row for row in rows if row[0] != save or row[1] <= number]
            values = dict(row[2:] for row in rows)
            assert saves.overwritten("house", save, number) == {key: values.get(key, "") for key in undone}
            del steps[save][number + 1 :]
            saves.commit(save, StoredStep(number, "", False, steps[save][-1], "[]"), None, (), again=True)
        else:
            key, number = whim.choice("ab"), len(steps[save])
            value = dict(row[2:] for row in rows).get(key, "")[whim.randrange(2) :] + whim.choice(WORDS)
            steps[save].append(f'{{"{value * whim.choice((1, 9))}":1}}')
            saves.commit(save, StoredStep(number, "", False, steps[save][-1], "[]", {key: value}), None, ())
            rows.append((save, number, key, value))
        assert saves.records("house") == dict(row[2:] for row in rows)
        assert [step.snapshot for step in saves.steps(save)] == steps[save]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps rights in access lists, which the folder gives")
def test_only_its_owner_can_read_it(home):
    table = Dialogue.begun(keeping=True)
    files = [home, *home.glob("games.sqlite*")]
    assert (len(files), {file.stat().st_mode & 0o077 for file in files}) == (4, {0})
    table.user_data.saves.close()
