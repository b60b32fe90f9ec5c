"""What the dead can do: Ectoplasm and hauntings."""

import pytest

from tests.games.treachery_hill.tables import RISK, Castle, doomed, secretly, with_roles


def test_the_dead_are_told_once_that_they_play_on():
    table = Castle.with_a_ghost()
    assert "death.plays-on" in table.ids
    assert "death.one-more" not in table.ids
    table.play("Tom tries something deadly, cost one", "I rolled a one", "he was innocent")
    assert table.ids.count("death.plays-on") == 1
    assert "death.one-more" in table.ids


def test_ectoplasm_settles_it_and_is_never_regained():
    table = Castle.with_a_ghost(RISK, "Anna's ghost makes her succeed")
    assert (table.strains.get("Mara"), table.state["challenge"]) == (None, None)
    table.play(RISK, "Tom hinders", "Anna's ghost makes her fail")
    assert table.strains["Mara"] == 3
    table.play("Tom tries something risky", "I make him succeed")
    table.night(Mara="I am the killer and I rest", **dict.fromkeys(("Tom", "Kwame", "Siobhan"), "n g 1"))
    table.play(RISK)
    table.refused("Anna's ghost makes her fail", "refuse.no-ectoplasm")


@pytest.mark.parametrize(("line", "id"), [("Anna hinders", "drags"), ("Anna helps", "lifts")])
def test_help_or_hindrance_from_the_dead_spends_ectoplasm(line, id):
    assert f"ghost.{id}" in Castle.with_a_ghost("Tom tries something risky, cost one", line).ids


def test_nobody_is_asked_to_confirm_what_would_be_refused():
    table = Castle.with_a_ghost("Mara tries something risky, cost two", "push it")
    table.refused("Anna's ghost makes her fail", "refuse.pushed")
    assert "yes" not in table.moves


def test_a_haunting_is_asked_for():
    table = Castle.with_a_ghost("examine the portrait")
    assert "haunt.prompt" in table.ids
    table.play("I haunt Kwame")
    assert table.inner.events[-1].slots == {"name": "Anna", "other": "Kwame"}


def test_each_ghost_is_prompted_every_day_and_does_not_act_at_night():
    table, killer, (a, b, *_) = with_roles()
    table.play(*doomed(a, b))
    table.night(**{killer: f"attack {a}", a: f"attack {b}"})
    for busy in (True, False):
        lines = [f"{killer} tries something risky", "back away"] * 3 * busy + ["call the night"]
        cues = table.last["cues"] + [cue for line in lines for cue in table.play(line)["cues"]]
        asked = " ".join(cue["text"] for cue in cues if cue["id"] in ("haunt.prompt", "haunt.at-dusk"))
        assert asked.count(a) == asked.count(b) == 1
        table.refused(secretly(a, "rest"), "refuse.only-the-living")
        table.night()
    table.play(f"{a} haunts {killer}")
    assert table.state["guests"][a]["ectoplasm"] == 3
    table.refused(f"{a} haunts {killer}", "refuse.haunted")
