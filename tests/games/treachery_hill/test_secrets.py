"""Two games that differ only in their secrets must look the same to the table."""

import random

import pytest

from companion.app.terminal import Screen
from companion.core.cues import audible
from companion.core.game import RECAP
from companion.core.moves import Handover
from companion.games.treachery_hill.game import TreacheryHill
from companion.games.treachery_hill.state import State
from tests.games.treachery_hill.tables import FIVE, Castle, secretly
from tests.support.dialogue import Sure


def with_killer(monkeypatch, killer, cards, seed):
    """Return a table with the same deal from the same chance, but with this Killer."""
    apply = TreacheryHill.apply

    def rigged(game, state: State, move, chance):
        class Loaded:
            def pick(self, items, weights=None):
                chance.pick(items, weights)
                return next(guest for guest in items if guest.name == killer)

        return apply(game, state, move, Loaded())

    table = Castle(cards=cards, seed=seed)
    with monkeypatch.context() as patch:
        patch.setattr(TreacheryHill, "apply", rigged)
        table.play("skip the introductions")
    return table


def public(table, capsys):
    """Return everything that somebody at the table could hear, see, count or find in the log."""
    now = table.session.play.now
    Screen().show(now.cues)
    return {
        "cues": [cue for cue in table.last["cues"] if cue["to"] == "table"],
        "private": [(cue["id"], cue["to"]) for cue in table.last["cues"]],
        "state": table.state,
        "moves": table.last["moves"],
        "terminal": capsys.readouterr().out,
        "log": [step.said for step in table.user_data.saves.steps(1)],
        "keys": now.expectation.handover,
        "mood": now.expectation.mood,
        "chance": (now.snapshot.choices_used, now.snapshot.cards_used),
        "recap": audible(now.game.answer(now.state, RECAP)),
        "boards": now.game.boards(now.state, None),
        "export": now.game.chronicle(now.state),
    }


def keys_for(table, seat, killer, victim, idle):
    """Return a seat's keys. The Killer attacks the victim, and who else guards is a secret too."""
    role = ("y " if seat == killer else "n ") * table.inner.is_counting_cards
    resting = seat in ("Mara", "Tom")
    if seat == killer and victim:
        return f"{role}b {FIVE.index(victim) + 1}"
    return f"{role}{'r' if resting or seat == victim else 'g'} {idle}"


@pytest.mark.parametrize("cards", [pytest.param("real", marks=pytest.mark.long), "virtual"])
@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(1, 5))])
def test_who_the_killer_is_changes_nothing_public_until_the_end(monkeypatch, capsys, cards, seed):
    killers, whim, nights = ("Mara", "Tom"), random.Random(seed), 0
    tables = [with_killer(monkeypatch, killer, cards, seed) for killer in killers]
    one = tables[0]
    assert [table.inner.killer for table in tables] == (list(killers) if cards == "virtual" else [None, None])
    while not one.last["ended"]:
        assert public(one, capsys) == public(tables[1], capsys)
        handover, challenge = one.session.play.now.expectation.handover, one.state["challenge"]
        if handover and handover.keys:
            victim = next((name for name in one.living if name not in killers), None)
            nights += one.state["phase"] == "night"
            for idle, (table, killer) in enumerate(zip(tables, killers, strict=True)):
                table.play(secretly(handover.seat, keys_for(table, handover.seat, killer, victim, idle)))
            continue
        if one.state["phase"] == "roles":
            line = one.moves[-1]
        elif one.inner.unshown:
            line = "not the ace"
        elif challenge and challenge["guest"] in killers and challenge["cost"]:
            line = "set the cost to zero"
        elif challenge:
            line = "pay the cost" if "pay the cost" in one.moves else "set the cost to zero"
        else:
            line = whim.choice([move for move in one.last["moves"] if "assaults" not in move.get("say", "")][:12])
        for table in tables:
            table.play(line)
    assert nights >= 5
    assert [table.state["killer"] for table in tables] == list(killers)


def test_a_second_attacker_and_a_guard_leave_no_trace(capsys):
    tables = [Castle.by_day("set Anna's strain to five", cards="virtual") for _ in range(2)]
    assert tables[0].inner.killer != "Anna"
    tables[0].night(Mara="attack Anna", Anna="rest")
    tables[1].night(Tom="attack Anna", Kwame="attack Anna and rest", Mara="rest")
    assert public(tables[0], capsys) == public(tables[1], capsys)


def test_every_seat_is_told_a_role_of_the_same_id_and_about_the_same_length():
    table = Castle(cards="virtual")
    told = [cue for cue in table.play("skip the introductions")["cues"] if cue["to"] != "table"]
    assert [(cue["id"], cue["to"]) for cue in told] == [("role.told", name) for name in FIVE]
    assert [cue["to"] for cue in told if "Killer" in cue["text"]] == [table.inner.killer]
    assert max(len(cue["text"]) for cue in told) - min(len(cue["text"]) for cue in told) <= 4


def test_the_earphone_plays_only_once_the_next_player_says_that_they_have_it():
    table = Castle(cards="virtual")
    table.play("skip the introductions")
    assert table.session.play.now.expectation.handover is None
    for name in FIVE:
        table.play("I have it")
        assert table.session.play.now.expectation.handover == Handover(name)
    table.play("rehearse the night")
    for name in FIVE:
        assert table.session.play.now.expectation.handover == Handover(name, keys=2)
        table.play(secretly(name, "a 1" if name != "Mara" else "a 2"))
    assert (table.state["phase"], table.state["day"], table.living) == ("day", 1, list(FIVE))


def test_without_a_private_path_the_roles_are_real_cards():
    table = Castle(cards="virtual", private=False)
    table.play("skip the introductions")
    assert "role.cards" in table.ids
    assert all(cue["to"] == "table" for cue in table.last["cues"])


def test_a_role_is_told_again_only_to_its_seat():
    table = Castle.by_day(cards="virtual")
    killer, game = table.inner.killer, table.session.play.game
    assert table.play("am I the killer?")["cues"][0]["id"] == "role.not-aloud"
    assert [cue["to"] for cue in table.play(secretly(killer, "what's my role"))["cues"]] == [killer]
    assert "Killer" in table.text
    assert game.view(table.inner, killer)["role"] == "killer"
    assert not {"role", "killer"} & table.state.keys()


def test_undo_crosses_a_dawn_only_if_the_table_agrees():
    table = Castle.by_day(cards="virtual")
    table.night(Mara="attack Tom")
    table.refused("undo", "session.undo-secret")
    assert table.play("yes")["state"]["phase"] == "night"


def test_the_story_names_the_attackers_only_at_the_end():
    table = Castle.by_day(cards="virtual")
    table.night(Mara="attack Tom")
    game = table.session.play.game
    assert "Night one" not in game.chronicle(table.inner)
    table.play(Sure("stop the game"))
    assert "Night one" in game.chronicle(table.inner)


def test_a_killer_whom_only_the_cards_know_is_no_secret_after_the_end():
    table = Castle.by_day(Sure("stop the game"))
    table.play("tell us who the killer is")
    assert table.ids == ["ending.unknown"]
