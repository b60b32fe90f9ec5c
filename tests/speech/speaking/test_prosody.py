"""Direction, measured in the sound that the real voices make."""

import numpy as np
import pytest

from companion.app.cli.hear import dictated
from companion.rulebook.lines import Line, Teller
from companion.speech.audio import HEARING_RATE, resampled
from companion.speech.models.store import installed
from companion.speech.sound import RATE
from companion.speech.sound.intonation import final_rise
from companion.speech.speaking.cache import NarrationCache
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.prosody import Delivery, asks_yes_or_no, between_items
from companion.speech.speaking.renderer import ClipRenderer

PASSAGE = "A cake sits on the floor. Nobody has cut it. The candles are still warm."
QUESTIONS = ("Is anybody there?", "Did we know you?", "Is it the thing that took you?")


@pytest.fixture(scope="module")
def cache_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("narration")


@pytest.fixture(scope="module")
def cast(cache_folder):
    cast = Cast(NarrationCache(cache_folder))
    for role in ("mc", "rules"):
        cast.roles[role] = cast.roles[role].model_copy(update={"steady": True})
    return cast


def heard(cast, cues, tension=0.0, **delivery):
    renderer = ClipRenderer(cast)
    renderer.delivery = Delivery(**delivery)
    return np.concatenate([clip.samples for clip in renderer.clips(cues, tension)])


def silences(samples, least=0.25):
    """Return the seconds of each silence between words."""
    gaps = np.diff(np.flatnonzero(np.abs(samples) > 0.002)) / RATE
    return list(gaps[gaps > least])


def line(wording, voice="mc"):
    return Teller({"a": Line(say=wording, voice=voice)}).say("a")


def test_a_beat_comes_before_the_last_sentence_of_a_passage(cast):
    usual, beat = silences(heard(cast, line(PASSAGE)))
    assert beat > usual + 0.3


def test_an_author_can_move_the_beat(cast):
    cues = line(PASSAGE.replace("Nobody", "<beat> Nobody"))
    beat, usual = silences(heard(cast, cues))
    assert beat > usual + 0.3
    assert " ".join(cue.text for cue in cues) == PASSAGE


@pytest.mark.parametrize(
    ("cues", "delivery"),
    [
        (line(f"<no-beat>{PASSAGE}"), {}),
        (line(PASSAGE, "rules"), {}),
        (line(PASSAGE), {"plain": True}),
        (line(PASSAGE.replace("Nobody", "<beat> Nobody")), {"plain": True}),
        (line(PASSAGE), {"speed": 1.6}),
    ],
)
def test_where_there_is_no_beat(cast, cues, delivery):
    assert max(silences(heard(cast, cues, **delivery), least=0.1)) < 0.6
    assert "beat" not in cues[0].text


@pytest.mark.parametrize("wording", ["<beat 2> Now.", "<beat>Now.</beat>", "Now.</no-beat>"])
def test_a_misused_beat_is_an_error_that_says_what_to_write(wording):
    with pytest.raises(ValueError, match="stands alone"):
        line(wording)


def test_tension_slows_the_reading_and_renders_nothing_anew(cast, cache_folder):
    calm = len(heard(cast, line(PASSAGE)))
    files = set(cache_folder.iterdir())
    uneasy, tense = (len(heard(cast, line(PASSAGE), tension)) for tension in (0.6, 1.0))
    assert 1.05 * calm < uneasy < 0.96 * tense < 1.25 * calm
    assert set(cache_folder.iterdir()) == files
    assert len(heard(cast, line(PASSAGE), 1.0, plain=True)) == len(heard(cast, line(PASSAGE), plain=True))


def check_questions(cast, role, whisper):
    for question in QUESTIONS:
        directed, bare = heard(cast, line(question, role)), cast.render(question, role)
        assert final_rise(directed) > max(2, final_rise(bare) + 2), question
    assert "took you" in dictated(whisper, resampled(directed, RATE, HEARING_RATE)).lower()
    assert final_rise(heard(cast, line("What has brought you here?", role))) < 1


@pytest.mark.parametrize("role", ["mc", "rules"])
def test_a_yes_or_no_question_rises_and_no_other_does(cast, role, whisper):
    check_questions(cast, role, whisper)


@pytest.mark.long
def test_questions_rise_in_the_rich_voices(whisper):
    if "kokoro" not in installed():
        pytest.skip("the rich voices are not downloaded")
    cast = Cast()
    cast.use_rich()
    check_questions(cast, "mc", whisper)


@pytest.mark.parametrize(
    ("sentence", "rises"),
    [
        ("Your card?", True),
        ("Tom, is there something which you would ask?", True),
        ('"Are you cold?"', True),
        ("Did you mean, what do I hear?", True),
        ("Anna, who have you come as?", False),
        ("Before you were this, what were you?", False),
        ("Is it far, or near?", False),
        ("It is near.", False),
    ],
)
def test_which_questions_rise(sentence, rises):
    assert asks_yes_or_no(sentence) is rises


def test_a_lists_items_are_parted_by_silence_and_stay_clear(cast, whisper):
    choice = line("Do you run, hide, watch, or approach?", "rules")
    directed = heard(cast, choice)
    assert len(silences(directed)) == 3 > len(silences(heard(cast, choice, plain=True)))
    words = dictated(whisper, resampled(directed, RATE, HEARING_RATE)).lower()
    assert all(item in words for item in ("run", "hide", "watch", "approach"))


@pytest.mark.parametrize(
    ("sentence", "places"),
    [
        ("Mara, you could look at the old mirror, the card, or the piano.", [8, 10]),
        ("The ladder, or the sliding door?", [2]),
        ("Say, read that back; scratch that; or, give me an idea.", [4, 6]),
        ("Red is near, and black is far.", []),
        ("It spells T, H, A, and stops.", []),
        ("Hello.", []),
    ],
)
def test_where_a_lists_items_part(sentence, places):
    assert between_items(sentence) == places
