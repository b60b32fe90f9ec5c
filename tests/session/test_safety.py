import pytest

from companion.app.cli.export import story
from companion.core.cues import Cue
from companion.core.x_card import Exchange
from companion.rulebook.lines import Line, Teller
from companion.session.safety.screening import Struck, screened
from companion.storage.settings import Settings
from tests.support.dialogue import Dialogue

WOUND = Line(say="It bleeds, {name}. <ghost>Look.</ghost>", tags="gore", instead="It hurts, {name}.")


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
    household = table.household
    save = household.find_save(None)
    heard += story(household.saves, save, household.settings.now)
    heard += " ".join(cue.text for cue in household.resumed(save).open(resumed=True).cues)
    heard += Dialogue.begun("sorrow", keeping=True).text
    assert not any(text in heard for text in struck)


def test_undo_works_again_after_the_x_card_but_never_crosses_it(table):
    before = table.play("X card")["state"]
    assert table.play(table.moves[0], "undo")["state"] == before
    assert (table.say("undo")["accepted"], table.ids) == (False, ["session.struck-for-good"])


@pytest.mark.parametrize("manner", ["table", "open"])
def test_the_x_card_needs_no_name_and_works_in_a_pause(manner):
    assert Dialogue.begun("pause", {"wait": 60}, manner=manner).say("x card")["accepted"]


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


def test_an_x_card_on_a_tagged_line_rules_its_theme_out(table):
    table.session.heard.append(Exchange("", (Cue("wound", "It bleeds.", tags=("gore",)),)))
    table.play("X card")
    assert table.session.settings.now.ruled_out == ("gore",)


def test_a_limit_holds_even_if_it_cannot_be_saved(home):
    table = Dialogue(keeping=True)
    (home / "settings.yaml").write_text("speed: [")
    table.play("rule out fire")
    assert (table.session.settings.now.ruled_out, "session.only-for-now" in table.ids) == (("fire",), True)
