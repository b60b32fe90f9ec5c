"""Which voices a table gets, and what it can say about them."""

import time

import pytest

from companion.app.rich_voices import machine
from companion.app.rich_voices.choice import TableCast
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.lateness import Lateness
from companion.storage.settings import SettingsFile, speed_for
from tests.support.dialogue import Dialogue, templates_only


def measured(rendering, *, doubtful=False, age=0):
    when = time.time() - age
    machine._remember(
        machine.Measurement(
            rendering=rendering, recognition=0.1, doubtful=doubtful, machine=machine._machine(), when=when
        )
    )


def aloud(game=None, *, resumed=False, **setup):
    """Start or resume a game as a new run of the program would. `said` holds what it says about its voices."""
    table = Dialogue.resumed() if resumed else Dialogue(game, keeping=True, language=templates_only(), **setup)
    table.cast, table.said = Cast(), []
    table.cast.complain = table.said.append
    table.choice = TableCast(table.cast, table.session.settings.now)
    table.choice.begin(table.session, resumed=resumed)
    return table


def voice_next_evening(role, game=None):
    casting = aloud(game).cast.casting
    casting.recast = SettingsFile.at_home().now.casting
    return casting.voice_of(role)


@pytest.mark.usefixtures("quick_models")
class TestWithoutTheDownload:
    def test_the_first_game_has_the_quick_voices_and_says_nothing_of_it(self):
        table = aloud()
        assert (table.cast.engine_of("mc"), table.said) == ("piper", [])

    def test_asking_for_the_rich_voices_is_remembered_and_downloads_nothing_yet(self, quick_models):
        table = aloud()
        table.play("use the rich voices")
        assert table.ids == ["cast.later"]
        assert SettingsFile.at_home().now.voices == table.choice.wanted == "rich"
        assert not list(quick_models.glob("*kokoro*"))

    def test_missing_voices_are_mentioned_once_in_a_run(self):
        SettingsFile.at_home().change(voices="rich")
        table = aloud()
        table.choice.begin(table.session, resumed=False)
        (said,) = table.said
        assert "are not downloaded, so I am using the quick ones" in said
        assert table.cast.render("Hello.", "mc").any()

    def test_each_voice_says_its_own_number(self):
        table = aloud()
        table.play("let me hear the voices")
        samples = [
            (cue["voice"], cue["text"].split(".")[0]) for cue in table.last["cues"] if cue["id"] == "cast.sample"
        ]
        assert samples == [("piper-john", "Voice one"), ("piper-ljspeech", "Voice two"), ("system", "Voice three")]
        assert table.cast.casting.part("piper-ljspeech").model == "piper-ljspeech"

    def test_a_recast_role_is_remembered_until_it_is_given_its_own_voice_back(self):
        table = aloud()
        table.play("give the narrator voice two")
        assert table.last["cues"][0]["voice"] == "mc"
        assert voice_next_evening("mc") == "piper-ljspeech"
        assert not table.say("give the narrator voice nine")["accepted"]
        assert "one to three" in table.text
        table.play("give the MC its usual voice back")
        assert voice_next_evening("mc") == "piper-john"

    def test_the_narrator_of_the_castle_is_its_game_master(self):
        aloud("treachery-hill").play("change the narrator's voice")
        assert voice_next_evening("mc", "treachery-hill") == "piper-ljspeech"
        assert voice_next_evening("mc") == "piper-john"

    def test_the_ghost_is_the_one_that_last_spoke(self):
        table = aloud(cards="virtual", seed=7)
        assert not table.say("give the ghost voice three")["accepted"]
        assert table.ids == ["cast.no-ghost"]
        while not (ghosts := [cue["voice"] for cue in table.last["cues"] if cue["voice"].startswith("ghost")]):
            table.play(table.moves[0])
        table.play("give the ghost voice three")
        assert SettingsFile.at_home().now.casting == {ghosts[-1]: "system"}

    def test_a_program_can_choose_the_voices_and_cannot_hear_them(self):
        table = Dialogue(keeping=True, language=templates_only())
        table.play("use the quick voices")
        assert SettingsFile.at_home().now.voices == "quick"
        assert (table.say("let me hear the voices")["accepted"], table.ids) == (False, ["cast.silent"])

    def test_only_a_doubtful_or_an_old_failure_is_measured_again(self, quick_models):
        for rendering, doubtful, days, again in [
            (2, True, 0, 1),
            (2, False, 0, 0),
            (2, False, 8, 1),
            (0.3, True, 99, 0),
        ]:
            measured(rendering, doubtful=doubtful, age=days * 86_400)
            assert machine.remembered().is_worth_retaking == again
        (quick_models / "kokoro-speed.json").write_text("{")
        assert machine.remembered() is None


@pytest.mark.long
@pytest.mark.usefixtures("rich_models")
class TestWithTheDownload:
    @pytest.mark.parametrize(
        ("rendering", "settings", "engine"),
        [
            (0.5, {}, "kokoro"),
            (0.9, {}, "piper"),
            (0.5, {"speed": speed_for(400)}, "piper"),
            (0.9, {"voices": "rich"}, "kokoro"),
            (0.5, {"voices": "quick"}, "piper"),
        ],
    )
    def test_the_machine_chooses_unless_the_table_has(self, rendering, settings, engine):
        measured(rendering)
        SettingsFile.at_home().change(**settings)
        assert aloud().cast.engine_of("mc") == engine

    @pytest.mark.parametrize(("then", "now", "engine"), [(0.5, 2, "kokoro"), (2, 0.5, "piper")])
    def test_a_resumed_game_keeps_its_voices(self, then, now, engine):
        measured(then)
        aloud()
        measured(now)
        assert aloud(resumed=True).cast.engine_of("mc") == engine

    def test_the_table_can_change_them_in_a_game(self):
        table = aloud()
        table.play("use the rich voices", "give the narrator voice nine")
        assert table.cast.engine_of("mc") == "kokoro"
        assert voice_next_evening("mc") == "bm_george"
        table.play("use the quick voices")
        assert table.cast.engine_of("mc") == "piper"

    def test_after_falling_behind_it_keeps_to_the_quick_voices_until_it_is_measured_again(self):
        measured(0.5)
        table = aloud()
        table.cast.lateness = Lateness(most_cost=0.001, behind=6)
        assert table.cast.render("The lamp has gone out.", "mc").any()
        table.choice.catch_up()
        assert [aloud(resumed=True).cast.engine_of("mc"), aloud().cast.engine_of("mc")] == ["piper", "piper"]
        assert machine.remembered().is_worth_retaking

    def test_damaged_voices_give_way_with_one_sentence(self, rich_models):
        measured(0.5)
        (rich_models / "kokoro" / "model_quantized.onnx").write_bytes(b"cut short")
        table = aloud()
        (said,) = table.said
        assert "are damaged" in said
        assert not table.say("use the rich voices")["accepted"]
        assert (table.text, table.cast.engine_of("mc")) == (said, "piper")
