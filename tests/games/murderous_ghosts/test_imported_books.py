"""Murderous Ghosts from two-column PDFs of our own writing, which stand for an owner's books."""

from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.importing import printing_press as press
from companion.app.catalogue import open_game
from companion.app.cli.check import faults_in
from companion.core.errors import CompanionError
from companion.core.moves import Handover
from tests import test_conformance as conformance
from tests.support.dialogue import Dialogue, Sure

PADDING = ["Water ticks somewhere behind the wall, and the air tastes of old pennies and wet string. " * 7]
EXPLORER = {
    60: ["A kettle is singing. If you lift the lid, turn to 62. If you back away, turn to 64.", *PADDING],
    62: [
        *PADDING,
        "Steam climbs your sleeve. Draw a card.",
        "13-20: You keep hold of it. Tell the MC to turn to 103.",
        "6-12: You drop it. The MC carries on.",
        "1-5 or 21+: Bust. It keeps hold of you. Turn to 66.",
    ],
    64: [*PADDING, "You find the door with your heel. Tell the MC to turn to 17."],
    66: [*PADDING, "You are murdered, and the kettle boils dry. The end."],
}
MC = {
    17: ["Secretly choose who set the table.", "Four cups, and one is still warm.", "Have the explorer turn to 60."],
    101: [*PADDING * 4, "Nothing leads here."],
    103: [*PADDING * 4, "Decide what it wants. If it is patient, turn to 17. If not, tell the explorer to turn to 66."],
}
LIKE_OURS = {
    2: ["What is the worst of it? If betrayal, turn to 18. If sorrow, turn to 26."],
    30: [
        "You tiptoe among the teacups. Draw.",
        "If your hand is 13 to 20, no cup stirs. If it is 6 to 12, one rings: turn to 4, or tell the MC to turn to 17.",
        "If you bust, they all fall. Tell the MC to turn to 17.",
    ],
    48: ["It was the cheese. Tell the MC to turn to 39."],
}


@pytest.fixture
def owned(imported, tmp_path):
    def bring_in(explorer=EXPLORER, mc=MC, **flags):
        (tmp_path / "mc.pdf").write_bytes(press.as_pdf(mc or {}))
        mc_book = tmp_path / "mc.pdf" if mc else None
        return imported(press.as_pdf(explorer), "explorer.pdf", "murderous-ghosts", mc_book=mc_book, **flags)

    return bring_in


@pytest.fixture
def table(owned):
    return Dialogue.begun(game=owned(), mode="human-mc", players=["Sam", "Mara"])


def told(table, to):
    return " ".join(cue["text"] for cue in table.last["cues"] if cue["to"] == to)


def test_they_import_as_a_linked_pair(owned, capsys):
    owned()
    assert faults_in(Path("murderous-ghosts")) == []
    assert capsys.readouterr().out.splitlines()[:4] == [
        "The explorer's book: 4 entries, 1 with a draw.",
        "The MC's book: 3 entries.",
        "Missing: 19 to 99.",
        "Cannot be reached from the start: 101.",
    ]
    with pytest.raises(CompanionError, match="--replace"):
        owned()
    with pytest.raises(CompanionError, match="both books are odd"):
        owned(MC, MC, replace=True)


def test_her_17_is_for_her_alone_and_waits(table):
    table.play("turn to 103", "turn to 17")
    assert "who set the table" in told(table, "Mara")
    assert "table" not in told(table, "table")
    assert (table.state["mc_entry"], table.state["entry"], table.moves) == (
        17,
        None,
        ["turn to 60", "closer to escape"],
    )


@pytest.mark.parametrize("number", [7, 30, 45])
def test_our_entries_are_not_hers(table, number):
    assert not table.say(f"turn to {number}")["accepted"]


@pytest.mark.parametrize(
    ("cards", "heard", "mc_entry", "ended"),
    [
        (["ten of clubs"], "You drop it.", 17, None),
        (["ten of clubs", "turn to 62", "five of clubs"], "You keep hold", 103, None),
        (["two of clubs"], "It keeps hold", 17, "murdered"),
    ],
)
def test_the_companion_runs_her_draws(table, cards, heard, mc_entry, ended):
    table.play("turn to 60", "lift the lid")
    assert "Steam" in table.text
    assert "hold" not in table.text
    table.play(*cards)
    assert heard in told(table, "table")
    assert (table.state["mc_entry"], table.last["ended"]) == (mc_entry, ended)


def test_only_what_she_marks_types_or_dictates_is_read_out(table, home):
    table.play("read out the second paragraph")
    assert told(table, "table") == "Four cups, and one is still warm."
    for said in ("tell the table the lid is moving", {"say": "n the lid is moving", "seat": "Mara"}):
        table.play(said)
        assert told(table, "table") == "The lid is moving."
    file = home / "owned" / "murderous-ghosts" / "mc.yaml"
    file.write_text(file.read_text().replace("  17:\n", "  17:\n    aloud: <sound knock><ghost>Tea?</ghost>\n"))
    cues = Dialogue.begun(game=open_game("murderous-ghosts"), mode="human-mc").last["cues"]
    assert [(c["sound"], c["text"], c["to"]) for c in cues if c["voice"] == "ghost"] == [("knock", "Tea?", "table")]


def test_she_has_the_earphone_while_her_entry_is_open(table):
    state = table.session.play.now.state
    state = replace(state, setup=replace(state.setup, private=True))
    assert table.session.play.game.expect(state).handover == Handover("Mara")


def test_the_game_can_still_be_stopped(table):
    assert table.play(Sure("stop the game"))["ended"] == "stopped"


def test_her_words_stand_in_for_ours_under_our_mc(owned):
    table = Dialogue.begun(game=owned(LIKE_OURS, None))
    assert "What is the worst of it?" in table.text
    table.play("turn to 30")
    assert "teacups" in table.text
    table.play("nine of clubs")
    assert "one rings" in table.text
    assert not [id for id in table.ids if id.startswith("explorer.30")]
    assert table.moves == ["stand still", "press on"]
    assert "cheese" in table.play(Sure("stop the game"))["cues"][0]["text"]


def test_a_game_begun_before_the_import_keeps_our_text(owned):
    state = Dialogue.begun(mode="human-mc").session.play.now.state
    assert "turn to 2" in [example for option in owned().expect(state).options for example in option.examples]


class TestWithHerBooks(conformance.TestEveryGame):
    @pytest.fixture(
        params=["both", *(pytest.param(books, marks=pytest.mark.long) for books in ("like ours", "explorer alone"))]
    )
    def way(self, request, owned):
        game = owned(LIKE_OURS if request.param == "like ours" else EXPLORER, MC if request.param == "both" else None)
        return game, "companion-mc" if request.param == "like ours" else "human-mc", "virtual", None


def test_the_x_card_moves_the_explorer_to_another_room_at_no_cost():
    table = Dialogue.begun("turn to 30", "nine of clubs", "turn to 34")
    rooms = len(table.session.play.now.state.rooms)
    table.play("X card")
    assert len(table.session.play.now.state.rooms) == rooms + 1
    assert (table.state["hand"], table.last["ended"]) == (["9C"], None)
