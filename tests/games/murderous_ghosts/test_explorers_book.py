"""Every row of the explorer's book. A human MC stops at each hand-over, which shows exactly where it leads."""

import pytest

from tests.support.dialogue import Dialogue, Sure

CARD = {"best": "nine of clubs", "middling": "two of clubs", "bust": "two of clubs"}
BACK = 21
"""The MC sends the explorer to each entry from this one, so Back returns here."""


def after_draw(entry, result, ghost=True):
    dialogue = Dialogue.begun("turn to 10", "six of hearts", mode="human-mc")
    dialogue.play(f"turn to {BACK}", "a ghost is here" if ghost else "the ghost is gone", f"turn to {entry}")
    dialogue.reach_draw()
    dialogue.play(*["discard"] * (result == "bust"), CARD[result])
    assert dialogue.state["result"] == result
    return dialogue


# Entry, result, how many options each question offers (0 for the explorer's own words), and the MC's entry.
ROWS = [
    *[(4, "best", [], 13), (4, "middling", [3], 15), (4, "bust", [], 15)],
    *[(6, "best", [0], BACK), (6, "middling", [6], BACK), (6, "bust", [], BACK)],
    *[(8, "best", [], BACK), (8, "middling", [], BACK), (8, "bust", [4], BACK)],
    *[(10, "best", [6], BACK), (10, "middling", [6, 5], BACK), (10, "bust", [3], BACK)],
    *[(12, "best", [], BACK), (12, "middling", [5, 4], BACK), (12, "bust", [], BACK)],
    *[(14, "best", [], BACK), (14, "middling", [4], BACK), (14, "bust", [], BACK)],
    *[(16, "best", [], BACK), (16, "middling", [3, 0], BACK), (16, "bust", [0], BACK)],
    *[(30, "best", [], BACK), (30, "bust", [], 17), (32, "best", [], BACK), (32, "bust", [], 17)],
    *[(34, "best", [], 21), (34, "middling", [], 29), (34, "bust", [], 37)],
    *[(36, "best", [], 27), (36, "middling", [], 23), (36, "bust", [], 29)],
    *[(38, "best", [], 13), (38, "middling", [], 25), (38, "bust", [], 29)],
    *[(40, "best", [0], BACK), (40, "middling", [0], BACK), (40, "bust", [], 37)],
    *[(42, "best", [4], 31), (42, "middling", [4], 31), (42, "bust", [], 29)],
    *[(44, "best", [4], 33), (44, "middling", [4], 33), (44, "bust", [], 37)],
]


@pytest.mark.parametrize(("entry", "result", "questions", "mc_entry"), ROWS)
def test_a_draw_leads_where_the_sheet_says(entry, result, questions, mc_entry):
    dialogue, asked = after_draw(entry, result), []
    while dialogue.state["turn"] == "explorer":
        asked.append(0 if "pass" in dialogue.moves else len(dialogue.moves))
        dialogue.play(dialogue.moves[0])
    assert (asked, dialogue.state["entry"], dialogue.state["mc_entry"]) == (questions, entry, mc_entry)


@pytest.mark.parametrize("entry", range(18, 29, 2))
@pytest.mark.parametrize(
    ("result", "ghost", "mc_entry"),
    [("best", False, 3), ("best", True, 13), ("middling", False, 9), ("middling", True, 19), ("bust", False, 9)],
)
def test_a_motive_leads_by_whether_a_ghost_is_here(entry, result, ghost, mc_entry):
    assert after_draw(entry, result, ghost).state["mc_entry"] == mc_entry


def test_middling_at_30_and_32():
    assert after_draw(30, "middling").play("stop and stand still")["state"]["entry"] == 4
    assert after_draw(30, "middling").play("press on")["state"]["mc_entry"] == 17
    assert after_draw(32, "middling").state["entry"] == 4


def test_the_example_in_the_interface(table):
    answer = table.play("turn to 30", "queen of hearts")
    assert answer["understood"] == {"intent": "card", "card": "QH"}
    assert "explorer.30.middling" in table.ids
    assert table.moves == ["stand still", "press on"]
    assert answer["state"].items() >= {"entry": 30, "hand": ["QH"], "total": 11, "result": "middling"}.items()


def test_only_the_first_draw_is_free_and_its_card_stays(table):
    table.play("sorrow", "pass", "ace of spades")
    assert (table.state["result"], table.state["hand"]) == ("best", ["AS"])
    table.play("turn to 18", "pass", "two of spades")
    assert (table.state["result"], table.state["hand"], table.state["total"]) == ("bust", [], 0)


def test_a_first_draw_elsewhere_is_not_free(table):
    assert table.play("turn to 30", "ace of spades")["state"]["result"] == "bust"


def test_motives_stay_closed_until_all_are_used_and_then_all_but_the_last_open(table):
    entries = []
    for left in (6, 5, 4, 3, 2):
        assert len(table.moves) == left
        entries.append(table.play(table.moves[0])["state"]["entry"])
        table.play("turn to 2")
    assert "rule.only-option" in table.ids
    assert [*entries, table.state["entry"]] == [18, 20, 22, 24, 26, 28]
    table.play("turn to 2")
    assert table.moves == ["betrayal", "cruelty", "madness", "revenge", "sorrow"]
    assert not table.say("a threat to me")["accepted"]


@pytest.mark.parametrize(("ghost", "mc_entry"), [([], 5), (["turn to 7"], 7)])
def test_back_after_a_jump_with_no_bookmark(table, ghost, mc_entry):
    table.play(*ghost, "turn to 8", "her eyes", "nine of clubs")
    assert table.state["mc_entry"] == mc_entry


def test_back_from_30_gains_ground_and_from_32_is_an_opening(table):
    table.play("turn to 30", "nine of clubs", "turn to 30", "five of clubs")
    assert (table.state["mc_entry"], table.state["mc_cards"]) == (45, 2)
    assert table.play("turn to 32", "two of clubs")["state"]["mc_entry"] == 13


def test_two_things_are_picked_in_turn(table):
    table.play("turn to 10", "nine of clubs", "weak knees")
    assert "does.tremors.knees" in table.ids
    assert "weak knees" not in table.moves
    table.play("whimper")
    assert "does.tremors.whimper" in table.ids


@pytest.mark.parametrize(
    ("said", "ending"),
    [
        *[("turn to 46", "murdered"), (Sure("turn to 48"), "stopped"), (Sure("stop the game"), "stopped")],
        *[("turn to 50", "escaped"), ("turn to 52", "lost"), ("turn to 43", "at-rest")],
    ],
)
def test_endings_and_taking_one_back(table, said, ending):
    assert (table.play(said)["ended"], table.moves) == (ending, [])
    assert not table.say("draw")["accepted"]
    assert table.play("undo")["ended"] is None


@pytest.mark.parametrize("mode", ["companion-mc", "human-mc"])
@pytest.mark.parametrize("entry", [*range(1, 49), 50, 52])
def test_any_entry_can_be_turned_to_before_anything_else(mode, entry):
    dialogue = Dialogue(mode=mode)
    answer = dialogue.play(Sure(f"turn to {entry}") if entry in (39, 48) else f"turn to {entry}")
    assert dialogue.text
    assert answer["moves"] or answer["ended"]
