"""What the X card takes out of a castle."""

from tests.games.treachery_hill.tables import Castle


def test_the_x_card_drops_a_hazard_at_no_cost_and_changes_a_puzzle():
    table = Castle.by_day("Mara forces the door", "Tom hinders", "X card")
    assert (table.strains, table.state["challenge"]) == ({}, None)
    assert table.state["guests"]["Mara"]["room"] != "hall"
    first = table.play("read the puzzle")["cues"]
    table.play("X card", "read the puzzle")
    assert not {cue["id"] for cue in first if cue["id"].endswith(".ask")} & set(table.ids)
    assert any(id.endswith(".ask") for id in table.ids)
