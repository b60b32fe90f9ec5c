import random

import pytest

from benchmarks.importing import printing_press as press
from companion.app.catalogue import open_game
from companion.speech.audio import HEARING_RATE, write_audio
from tests import test_conformance as conformance
from tests.support.dialogue import Dialogue


def test_it_starts_at_the_first_entry(reader):
    assert reader.state.items() >= {"entry": 1, "links": [3, 142, 2], "entries": 5}.items()
    assert reader.moves == ["open the red door", "take the stairs", "wait"]


@pytest.mark.parametrize(
    ("said", "entry"),
    [
        *((said, 3) for said in ("open the red door", "I'll open the red door", "3")),
        *((said, 142) for said in ("the second one", "turn to one forty two", "page 142")),
        *((said, 2) for said in ("the last one", "I wait", "go to two")),
        ("turn to 4", 4),
    ],
)
def test_a_choice_by_its_words_its_place_or_its_number(reader, said, entry):
    assert reader.play(said)["state"]["entry"] == entry


@pytest.mark.parametrize(("said", "entry"), [("win", 3), ("yes", 3), ("otherwise", 4), ("no", 4)])
def test_if_and_if_not(reader, said, entry):
    assert reader.play("turn to 2", said)["state"]["entry"] == entry


def test_a_books_text_stays_text(reader):
    reader.play("turn to 3")
    assert "with <b>footprints</b> and {braces}." in reader.text


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("turn to 77", "no entry 77"),
        ("go back", "where you began"),
        ("go to my bookmark", "no bookmarks"),
        ("lose two luck", "no luck on your sheet"),
        ("drop the lamp", "not carrying the lamp"),
        ("roll 300 dice", "one to 20 dice"),
        ("take " + "very " * 20 + "big hat", "too long"),
    ],
)
@pytest.mark.usefixtures("templates_alone")
def test_a_refusal_says_why_and_changes_nothing(reader, said, answer):
    before = reader.state
    assert not reader.say(said)["accepted"]
    assert answer in reader.text
    assert reader.state == before


def test_a_dead_link_is_owned_up_to_and_not_offered(reader):
    reader.play("turn to 142")
    assert "no entry 99" in reader.text
    assert (reader.state["links"], reader.moves) == ([4], ["turn to 4"])


@pytest.mark.usefixtures("templates_alone")
def test_going_back_keeps_the_sheet_and_works_after_an_ending(reader):
    assert reader.play("turn to 2", "take the lamp", "turn to 4")["ended"] == "the-end"
    assert reader.moves == []
    assert reader.play("go back")["ended"] is None
    assert (reader.state["entry"], reader.state["carrying"]) == (2, ["lamp"])
    assert reader.play("go back")["state"]["entry"] == 1


@pytest.mark.usefixtures("templates_alone")
def test_bookmarks_and_having_been_here(reader):
    reader.play("have I been here?")
    assert reader.ids == ["been.here.no"]
    reader.play("bookmark this as the yard", "turn to 2", "bookmark this", "turn to 3", "go to my bookmark")
    assert reader.state["entry"] == 2
    reader.play("go to the yard bookmark", "have I been here before")
    assert (reader.state["entry"], reader.text) == (1, "Yes, once before.")
    reader.play("have I been to 142")
    assert reader.ids == ["been.there.no"]


@pytest.mark.usefixtures("templates_alone")
def test_the_sheet(reader):
    reader.play("set stamina to 18", "lose two stamina", "I take 3 damage", "my nerve is 4", "lose 9 nerve")
    reader.play("set dread to 1", "gain two dread", "I found 20 gold pieces", "spend 5 gold")
    assert reader.state["scores"] == {"stamina": 13, "nerve": 0, "dread": 3, "gold pieces": 15}
    assert not reader.say("pay 16 gold")["accepted"]
    reader.play("take the lantern", "pick up a rope and the brass key", "drop the key", "what am I carrying?")
    assert reader.text == "You are carrying the lantern, and a rope."
    assert reader.play("undo")["state"]["carrying"] == ["lantern", "rope", "brass key"]


def test_dice_and_cards(reader):
    rolls = [reader.play("roll two dice")["state"] for _ in range(60)]
    assert all(len(state["dice"]) == 2 and state["roll"] == sum(state["dice"]) for state in rolls)
    assert {face for state in rolls for face in state["dice"]} == {1, 2, 3, 4, 5, 6}
    assert reader.play("roll 1d6+6")["state"]["roll"] == reader.state["dice"][0] + 6
    assert len({reader.play("draw a card")["state"]["card"] for _ in range(52)}) == 52
    reader.play("draw a card")
    assert reader.ids[0] == "card.shuffled"


def test_the_soundscape_and_the_voice(reader):
    reader.play("change the soundscape to storm", "read in the medium voice", "turn to 2")
    assert (reader.session.mood.soundscape, reader.last["cues"][0]["voice"]) == ("storm", "medium")


def test_a_long_introduction_waits_to_be_asked_for(imported):
    reader = Dialogue(imported("Keep your pencil sharp. " * 40 + "\n\n1\nTurn to 2.\n\n2\nOut."))
    assert "pencil" not in reader.text
    reader.play("read the introduction")
    assert "pencil" in reader.text


@pytest.mark.usefixtures("templates_alone")
def test_twine_entries_have_names_and_a_choice_never_hides_a_command(imported):
    story = ":: Start\nA cry.\n[[Help]]\n[[Run->The Yard]]\n[[→->Help]]\n:: Help\nYou help.\n:: The Yard\n[[Start]]"
    reader = Dialogue(imported(story, "cry.twee"))
    assert (reader.state["entry"], reader.state["links"]) == ("Start", ["Help", "The Yard"])
    assert "Choose help, run, or option 3?" in reader.text
    assert reader.play("help")["state"]["entry"] == "Start"
    assert reader.play("run", "turn to help")["ended"] == "the-end"
    assert reader.play("turn to the yard")["state"]["entry"] == "The Yard"


@pytest.mark.parametrize(
    "text",
    [
        "1\nTurn to 2.\n2\nTurn to 1.\n3\nOut.",
        "".join(f"{n}\nTurn to {n + 1}, or turn to 1.\n" for n in range(1, 40)) + "40\nOut.",
    ],
    ids=["a loop", "a maze"],
)
def test_random_play_ends_where_wandering_never_would(imported, monkeypatch, text):
    monkeypatch.setattr("companion.games.gamebook.rules.LONG_READING", 30)
    reader, whim = Dialogue(imported(text)), random.Random(0)
    for _ in range(100):
        if not reader.last["ended"]:
            reader.play(whim.choice(reader.moves))
    assert reader.ids == ["page.closed"]


def test_a_save_survives_correcting_the_book(reader, home):
    reader.play("turn to 2", "turn to 3")
    file = home / "rulebooks" / "book" / "book.yaml"
    file.write_text(file.read_text().replace("  3:", "  33:"))
    assert open_game("book").view(reader.session.play.now.state, None)["entry"] == 2


@pytest.mark.long
@pytest.mark.parametrize(
    ("said", "key", "value"),
    [
        ("Open the red door.", "entry", 3),
        ("The second one.", "entry", 142),
        ("Turn to a hundred and forty two.", "entry", 142),
        ("Set stamina to eighteen.", "scores", {"stamina": 18}),
        ("Take the lantern.", "carrying", ["lantern"]),
        ("Bookmark this.", "bookmarks", [1]),
    ],
)
def test_synthetic_speech_is_heard(reader, person, tmp_path, said, key, value):
    write_audio(tmp_path / "said.wav", person.speech(said), HEARING_RATE)
    assert reader.play({"audio": str(tmp_path / "said.wav")})["state"][key] == value


class TestEveryBook(conformance.TestEveryGame):
    @pytest.fixture(params=["starter-real", "starter-virtual", "imported-virtual"])
    def way(self, request, starter, imported):
        kind, _, cards = request.param.partition("-")
        return starter if kind == "starter" else imported(press.as_text(press.made_up(12))), "reader", cards, None


@pytest.mark.usefixtures("templates_alone")
def test_a_table_says_we(reader):
    reader.play("we found a brass key")
    reader.say("have we got the key")
    assert "sheet.have" in reader.ids


@pytest.mark.parametrize(
    ("said", "entry"),
    [("back to where I saved", 2), ("start again from the beginning", 1), ("go back", 2)],
)
def test_ways_back(reader, said, entry):
    assert reader.play("turn to 2", "stick a bookmark in here", "turn to 3", said)["state"]["entry"] == entry
