"""A theme that is ruled out or veiled is kept from the table."""

import pytest

from companion.rulebook.lines import Line, Teller
from companion.session.safety.screening import Struck, screened
from companion.storage.settings import Settings
from tests.support.dialogue import Dialogue, templates_only

WOUND = Line(say="It bleeds, {name}. <ghost>Look.</ghost>", tags="gore", instead="It hurts, {name}.")


@pytest.mark.parametrize(
    ("settings", "heard"),
    [
        (Settings(), ["It bleeds, Ada.", "Look."]),
        (Settings(ruled_out=["Gore"]), ["It hurts, Ada."]),
        (Settings(veiled=["gore"]), ["A veil falls over part of this.", "It hurts, Ada."]),
    ],
)
def test_a_theme_is_honoured_even_in_what_was_worded_before_it_was_ruled_out(settings, heard):
    cues = Teller({"wound": WOUND}).say("wound", name="Ada")
    assert [cue.text for cue in screened(cues, settings, Struck())] == heard


def test_a_game_opens_with_a_content_note_and_themes_are_set_by_voice():
    table = Dialogue(keeping=True)
    assert "gore" in table.last["cues"][0]["text"]
    table.play("can we leave out the blood", "veil fire", "rule out vermin", "allow vermin")
    later = Dialogue(keeping=True)
    assert (later.session.play.now.state.setup.ruled_out, later.session.settings.now.veiled) == (("gore",), ("fire",))
    assert "gore" not in later.last["cues"][0]["text"]


def test_a_limit_holds_even_if_it_cannot_be_saved(home):
    table = Dialogue(keeping=True)
    (home / "settings.yaml").write_text("speed: [")
    table.play("rule out fire")
    assert (table.session.settings.now.ruled_out, "session.only-for-now" in table.ids) == (("fire",), True)


@pytest.mark.parametrize("id", ["murderous-ghosts", "spooky-house"])
def test_a_limit_that_cannot_be_kept_is_said_to_be_so_and_never_written_down(id):
    game = Dialogue(id, cards="virtual", language=templates_only())
    before = game.session.play.now.number
    game.play("rule out clowns")
    assert game.ids[:2] == ["session.no-such-theme", "session.content-note"]
    assert game.session.play.now.number == before
