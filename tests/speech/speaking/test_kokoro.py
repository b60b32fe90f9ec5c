"""The real Kokoro: what it says, how it gives way, and what the table hears when it fails."""

import os
import sys
from itertools import count

import numpy as np
import pytest

from companion.app.cli.hear import dictated
from companion.core.cues import Cue
from companion.core.errors import CompanionError
from companion.speech.audio import HEARING_RATE, resampled
from companion.speech.models import store
from companion.speech.sound import RATE
from companion.speech.speaking.cache import NarrationCache
from companion.speech.speaking.cast import Cast, RichVoicesError
from companion.speech.speaking.lateness import Lateness
from companion.speech.speaking.renderer import ClipRenderer
from companion.speech.worker import GaveWayError
from companion.storage.settings import speed_for

pytestmark = pytest.mark.long
LINE = "Please open the door."


@pytest.fixture
def cast(rich_models, tmp_path):
    cast = Cast(NarrationCache(tmp_path / "narration"))
    cast.said = []
    cast.complain = cast.said.append
    cast.use_rich()
    return cast


def heard(whisper, samples):
    return dictated(whisper, resampled(samples, RATE, HEARING_RATE)).lower()


def test_it_is_understood_and_cached_apart_from_the_quick_voice(cast, whisper):
    assert "open the door" in heard(whisper, cast.render(LINE, "ghost-man"))
    assert (cast.engine_of("ghost-man"), cast.is_cached(LINE, "ghost-man"), cast.said) == ("kokoro", True, [])
    cast.use_quick()
    assert (cast.engine_of("ghost-man"), cast.is_cached(LINE, "ghost-man")) == ("piper", False)


def test_it_is_understood_at_400_words_a_minute(cast, whisper):
    line = "Somebody has left the light on in the next room."
    samples = cast.render(line, "mc", speed_for(400))
    assert 60 * len(line.split()) * RATE / len(samples) > 360
    assert "light on in the next room" in heard(whisper, samples)


@pytest.mark.parametrize("text", ["", "...", "?!", "\N{SKULL}"])
def test_text_with_nothing_to_say_is_no_failure(cast, text):
    cast.render(text, "mc")
    assert (cast.said, cast.engine_of("mc")) == ([], "kokoro")


def test_a_run_can_be_dropped_and_the_next_is_whole(cast, whisper):
    asked = count()
    with pytest.raises(GaveWayError):
        cast.render(LINE, "mc", ahead=True, give_way=lambda: next(asked) > 1)
    assert not cast.is_cached(LINE, "mc")
    assert "open the door" in heard(whisper, cast.render(LINE, "mc"))
    assert cast.said == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux gives threads priorities that can be inherited")
def test_it_runs_below_the_rest_of_the_program(cast):
    thread = cast._kokoro._worker._thread.native_id
    assert os.getpriority(os.PRIO_PROCESS, thread) > os.getpriority(os.PRIO_PROCESS, 0)


@pytest.mark.parametrize("file", ["model_quantized.onnx", "af_heart.bin"])
def test_a_changed_file_is_found_before_it_makes_noise(rich_models, file):
    with (rich_models / "kokoro" / file).open("r+b") as weights:
        weights.seek(400_000)
        weights.write(b"\x7f" * 64)
    with pytest.raises(RichVoicesError, match=r"are damaged, so I am using the quick ones; .* mends them"):
        Cast().use_rich()


def fail_by_damage(cast, models):
    (models / "kokoro" / "af_heart.bin").write_bytes(b"")


def fail_by_slowness(cast, models):
    cast.lateness = Lateness(most_cost=0.001, behind=6)


@pytest.mark.parametrize(("fail", "cause"), [(fail_by_damage, "damaged"), (fail_by_slowness, "cannot keep up")])
def test_a_failure_in_play_is_said_once_and_loses_no_line(cast, rich_models, whisper, fail, cause):
    fail(cast, rich_models)
    clips = ClipRenderer(cast).clips([Cue("a", LINE), Cue("b", "The lamp has gone out.", "medium")])
    words = heard(whisper, np.concatenate([clip.samples for clip in clips]))
    assert "open the door" in words
    assert "gone out" in words
    (said,) = cast.said
    assert cause in said
    assert cast.engine_of("medium") == "piper"


def test_it_can_be_added_from_a_copy_of_its_repository(rich_models, tmp_path):
    copy = tmp_path / "repository"
    for file in store.manifests()["kokoro"].files:
        (copy / file.path).parent.mkdir(parents=True, exist_ok=True)
        (rich_models / "kokoro" / file.name).rename(copy / file.path)
    store.remove("kokoro")
    (copy / "tokenizer.json").rename(tmp_path / "aside")
    with pytest.raises(CompanionError, match=r"lacks tokenizer\.json"):
        store.add("kokoro", copy)
    (tmp_path / "aside").rename(copy / "tokenizer.json")
    store.add("kokoro", copy)
    cast = Cast()
    cast.use_rich()
    assert cast.render("Yes.", "mc").any()
    assert cast.engine_of("mc") == "kokoro"
