import pytest

from companion.core.cues import Cue
from companion.session.messages import Said
from companion.storage.settings import SettingsFile
from tests.support.dialogue import Dialogue, templates_only


@pytest.mark.parametrize(
    ("intent", "ways"),
    {
        "repeat": ["repeat", "say that again", "what?", "sorry, what did you say"],
        "hush": ["stop", "stop talking", "be quiet"],
        "options": ["what can I say", "help", "what are my options"],
        "where": ["where am I", "recap", "where were we"],
        "hand": ["what's my hand", "what do I have", "what is my total"],
        "odds": ["what are my odds", "what are the chances"],
        "rules": ["how do I play", "explain the rules"],
        "slower": ["slower", "slow down", "you're too fast"],
        "faster": ["faster", "speed up"],
        "louder": ["louder", "I can't hear you"],
        "quieter": ["quieter", "turn it down"],
    }.items(),
)
def test_commands_change_nothing_in_the_game(table, intent, ways):
    before = table.last
    for way in ways:
        answer = table.play(way)
        assert (answer["understood"]["intent"], answer["state"]) == (intent, before["state"])
        assert bool(answer["cues"]) == (intent != "hush")


def test_repeat_says_the_story_again_even_after_a_miss_or_a_setting(table):
    told = table.last["cues"]
    table.say("flibbertigibbet")
    assert table.play("louder", "repeat")["cues"] == told


def test_hand_and_odds_are_right(table):
    table.play("turn to 30", "nine of clubs", "what's my hand")
    assert table.text == "You hold the nine of clubs. That makes nine."
    table.play("what are my odds")
    assert table.text.startswith("Out of thirteen ranks: ten best, three middling, none bust.")


def test_no_i_said_replaces_the_last_move_and_only_if_it_can():
    table = Dialogue.begun("turn to 30", "nine of clubs", language=templates_only())
    assert not table.say("no, I said turn to 99")["accepted"]
    assert table.say("no I said gibberish")["state"]["hand"] == ["9C"]
    assert table.play("no, I said ten of clubs")["state"]["hand"] == ["10C"]
    assert table.play("undo")["state"]["hand"] == []


def test_nothing_to_undo():
    assert not Dialogue().say("undo")["accepted"]


def test_a_pause_holds_the_game(table):
    moves = table.moves
    table.play("pause")
    assert (table.moves, table.say("sorrow")["accepted"]) == (["resume"], False)
    table.play("resume")
    assert table.moves == moves


def test_carry_on_says_what_was_cut_off(table):
    table.session.table.last.cut_off = (Cue("rest", "And the rest."),)
    table.play("stop", "carry on")
    assert table.text == "And the rest."


def test_two_misses_bring_the_options_by_number(table):
    table.say("flibbertigibbet")
    assert "One, betrayal" not in table.text
    table.say("flibbertigibbet")
    assert "One, betrayal. Two, cruelty." in table.text
    assert table.play("two")["state"]["entry"] == 20


def test_settings_are_kept_and_bounded():
    table = Dialogue.begun(*["faster"] * 12, "plain voice", "your name is now Barnaby", keeping=True)
    kept = SettingsFile.at_home().now
    assert (kept.speed, kept.plain_voice, kept.name) == (3.4, True, "Barnaby")
    assert not table.say("your name is now repeat")["accepted"]


def test_only_a_first_game_teaches():
    assert "hint.pick" in Dialogue.begun(keeping=True).ids
    Dialogue.begun("turn to 50", keeping=True)
    assert "hint.pick" not in Dialogue.begun(keeping=True).ids


def test_an_input_that_began_before_the_last_move_is_stale():
    session = Dialogue.begun("turn to 34", cards="virtual").session
    tap = Said("draw", prompt=session.focus.prompt)
    assert session.hear(tap).accepted
    session.hear(Said("turn to 34"))
    assert session.hear(tap).cues[0].id == "session.stale"


@pytest.mark.parametrize(
    "line",
    [
        *["", "x" * 1_000_000, "turn to 49", "turn to 0", "turn to -3", "turn to 99999", "turn to", "queen of hearts"],
        *['{"say": ', '{"say": 3}', "{}", '{"wait": -1}', '{"wait": NaN}', '{"wait": true}', '{"a":' * 3000],
        *['{"say": "sorrow", "seat": "Nobody"}', '{"audio": "missing.wav"}', f'{{"audio": "{__file__}"}}'],
        *['{"say": "\\ud800"}', '{"audio": "\\u0000"}'],
    ],
    ids=lambda line: line[:20],
)
def test_bad_input_gets_a_short_answer_and_changes_nothing(table, line):
    before = table.last
    answer = table.say(line)
    assert not answer["accepted"]
    assert 0 < len(table.text) < 300
    assert (answer["state"], answer["moves"]) == (before["state"], before["moves"])


@pytest.mark.parametrize(
    ("said", "back"),
    [
        ("Well, I was hoping for a queen, but it is the ten of spades", "Well, I was hoping for a queen"),
        ("Man, it hurts to wait for a card like the ten of spades", "Man, it hurts to wait"),
        ("Here we go then. I have drawn the ten of spades", "Here we go then"),
    ],
)
def test_a_long_move_that_is_undone_is_said_back_to_a_natural_break(said, back):
    table = Dialogue.begun("turn to 30")
    table.session.play.move(table.session.focus.match("ten of spades").move, said)
    table.session.refocus()
    table.play("undo")
    assert f"what began, {back}." in table.text
