"""A player can ask for help at any time, and asking changes nothing in the game."""

import pytest

from tests.support.dialogue import Dialogue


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


def test_only_a_first_game_teaches():
    assert "hint.pick" in Dialogue.begun(keeping=True).ids
    Dialogue.begun("turn to 50", keeping=True)
    assert "hint.pick" not in Dialogue.begun(keeping=True).ids
