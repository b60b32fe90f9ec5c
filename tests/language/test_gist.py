"""Sentences that fit no template. How many are understood is measured in `benchmarks.wordings`."""

import pytest

from companion.app.catalogue import open_game
from companion.language.language import Language
from companion.language.model.embedding import KEPT, Embedder
from companion.session.exchange import Said
from companion.speech.models.store import installed
from tests.support.dialogue import Dialogue


@pytest.fixture
def castle():
    castle = Dialogue(open_game("treachery-hill"), cards="virtual", players=["Mara", "Tom", "Anna", "Leo"], seed=4)
    castle.play("skip the introductions", "we are ready")
    return castle


def meant(dialogue, said):
    reading = dialogue.session.focus.read(said)
    return reading and (reading.move.intent, *reading.move.slots.values())


@pytest.mark.parametrize(
    ("said", "move"),
    [
        ("let's all wander round to the ice house", ("go", True, "ice house")),
        ("Tom wanders off on his own towards the ice house", ("go", "Tom", "ice house")),
        ("Not the library, anything but that. We go to the ice house.", ("go", True, "ice house")),
        ("Before we go on, could you keep spiders out of this?", ("rule-out", "spiders")),
        ("hang on, could you repeat that for us", ("repeat",)),
        ("hang on, somebody's at the door", ("pause",)),
        ("what's this X card thing", ("faq", "x-card")),
    ],
)
def test_a_move_is_found_with_its_slots(castle, said, move):
    assert meant(castle, said) == move


@pytest.mark.parametrize("said", ["my train leaves at six", "pass the crisps", "don't go to the ice house"])
def test_other_talk_changes_nothing(castle, said):
    before = castle.state
    assert castle.say(said)["state"] == before


def test_the_gist_is_not_sought_in_what_is_not_said_to_the_companion(castle):
    castle.session.attention.manner = "table"
    assert not castle.session.hear(Said("Tom wanders off on his own towards the ice house")).cues
    assert castle.session.hear(Said("Companion, Tom wanders off on his own towards the ice house")).cues


def test_a_change_of_mind_is_asked_about_and_replaces_the_move():
    torn, sure = (Dialogue.begun(cards="virtual") for _ in range(2))
    for ghosts in (torn, sure):
        while len(ghosts.moves) != 2 or "draw" in ghosts.moves or "pass" in ghosts.moves:
            ghosts.play(ghosts.moves[0])
    first, second = torn.moves
    torn.play(first)
    assert not torn.say(f"Hmm, I'd rather take {second} instead")["accepted"]
    assert torn.play("yes")["state"] == sure.play(second)["state"]


def test_with_no_model_a_whole_clause_still_counts(castle):
    grammar = castle.session.focus.grammar
    grammar.language = Language()
    assert meant(castle, "It is cold in here. We go to the ice house.") == ("go", True, "ice house")
    assert meant(castle, "shall we have a wander round the ice house")[0] == "remark"


def test_meanings_that_are_kept_on_disk_may_be_damaged(tmp_path):
    (tmp_path / "minilm").symlink_to(installed()["minilm"].folder)
    sentences = tuple(f"open the {thing}" for thing in ("door", "window", "box", "tin", "gate", "book"))
    first = Embedder(tmp_path / "minilm").likeness("unlatch the gate", sentences)
    (kept,) = (tmp_path / KEPT).iterdir()
    assert Embedder(tmp_path / "minilm").likeness("unlatch the gate", sentences) == first
    kept.write_bytes(kept.read_bytes()[:200])
    assert Embedder(tmp_path / "minilm").likeness("unlatch the gate", sentences) == first
    assert first[2] == "open the gate"


@pytest.mark.parametrize("said", ["Where could I hide?", "Is it safe to hide?", "Which one is hiding?"])
def test_a_question_is_never_a_move(table, said):
    before = table.play("turn to 7")["state"]
    assert table.say(said)["state"] == before


def test_two_themes_are_ruled_out_in_one_breath(table):
    table.play("Can we leave out the suicide stuff? And Tom hates rats")
    assert set(table.household.settings.now.ruled_out) == {"suicide", "vermin"}


def test_a_die_may_follow_the_push_in_one_breath():
    castle = Dialogue(open_game("treachery-hill"), players=["Mara", "Tom", "Anna", "Leo"], seed=4)
    castle.play("skip the introductions", "we are ready", "Mara tries something risky, cost two")
    assert castle.play("Oh, why not, I'll push it. I got a five")["state"]["challenge"] is None


def test_a_second_choice_in_one_breath_does_not_answer_the_next_prompt(table):
    plain = Dialogue.begun("turn to 7", "hide")
    table.play("turn to 7", "Quick, I get behind something. Throw the hand away.")
    assert table.session.play.now.number <= plain.session.play.now.number


@pytest.mark.parametrize(("reply", "entry"), [("Uh, yes, that's the one I wanted", 30), ("No, sorry, my mistake", 2)])
def test_a_reply_may_have_talk_after_it(table, reply, entry):
    table.play("turn to 7")
    assert not table.say("thirty")["accepted"]
    assert table.play(reply)["state"]["entry"] == entry


def test_a_move_is_not_said_back_when_the_answer_says_it(table):
    table.reach_draw()
    table.play("Let me see, looks like the three of clubs to me")
    assert table.text.lower().count("three of clubs") == 1


@pytest.mark.parametrize("said", ["Discard, naturally, then draw", "Dump these and give me a card"])
def test_two_moves_are_made_in_their_order(said):
    ghosts = Dialogue.begun("turn to 30", "draw", "turn to 30", cards="virtual")
    (held,) = ghosts.state["hand"]
    hand = ghosts.play(said)["state"]["hand"]
    assert (len(hand), held in hand) == (1, False)


def test_an_afterthought_replaces_what_came_before(table):
    table.play("turn to 30")
    assert table.play("Nine of clubs. Oh wait, sorry, I mean it looks like the six of clubs")["state"]["hand"] == ["6C"]


def test_what_is_taken_back_in_the_same_breath_is_not_played():
    seance = Dialogue(open_game("phasmagraph"), players=["Nadia", "Tom", "Priya"])
    seance.play("Priya lays a card")
    seance.say("Nadia does. No wait, sorry, Tom wants this one")
    assert "Nadia" not in [laid.owner for laid in seance.session.play.now.state.face_down]


def test_asking_what_can_be_heard_is_no_request_to_go_there():
    ghosts = Dialogue.begun(cards="virtual")
    while not (len(ghosts.moves) == 2 and all(move.startswith("the ") for move in ghosts.moves)):
        ghosts.play(ghosts.moves[0])
    ways = ghosts.moves
    ghosts.say(f"Can we hear anything from {ways[0]}?")
    assert ghosts.moves == ways


def test_no_may_be_followed_by_a_command(table):
    table.play("turn to 7")
    table.say("thirty")
    assert table.play("No, take that last move back")["understood"] == {"intent": "undo"}
