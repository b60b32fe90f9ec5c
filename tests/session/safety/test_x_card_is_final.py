"""The X card can be played at any moment, and nothing brings back what it has struck."""

import pytest

from companion.app.library.story import story
from companion.core.cues import Cue
from companion.core.x_card import Exchange
from tests.support.dialogue import Dialogue


def story_told(table):
    return [cue["text"] for cue in table.last["cues"] if cue["voice"] != "rules"]


def test_the_x_card_drops_what_was_said_for_good():
    table = Dialogue.begun("sorrow", keeping=True)
    struck = story_told(table)
    table.play("X card")
    assert (table.ids[0], bool(table.moves), len(struck) > 0) == ("session.x-card", True, True)
    heard = table.text
    for line in ("repeat", "go back a line", "undo", "no, I said sorrow", "where am I"):
        table.say(line)
        heard += table.text
    user_data = table.user_data
    save = user_data.find_save(None)
    heard += story(user_data.saves, save, user_data.settings.now)
    heard += " ".join(cue.text for cue in user_data.resumed(save).open(resumed=True).cues)
    heard += Dialogue.begun("sorrow", keeping=True).text
    assert not any(text in heard for text in struck)


def test_undo_works_again_after_the_x_card_but_never_crosses_it(table):
    before = table.play("X card")["state"]
    assert table.play(table.moves[0], "undo")["state"] == before
    assert (table.say("undo")["accepted"], table.ids) == (False, ["session.struck-for-good"])


@pytest.mark.parametrize("manner", ["table", "open"])
def test_the_x_card_needs_no_name_and_works_in_a_pause(manner):
    assert Dialogue.begun("pause", {"wait": 60}, manner=manner).say("x card")["accepted"]


def test_an_x_card_on_a_tagged_line_rules_its_theme_out(table):
    table.session.heard.append(Exchange("", (Cue("wound", "It bleeds.", tags=("gore",)),)))
    table.play("X card")
    assert table.session.settings.now.ruled_out == ("gore",)
