import shutil
import time

import numpy as np
import pytest

from companion import places
from companion.app import engines
from companion.app.cli.hear import dictated
from companion.app.cli.say import mixed
from companion.core.cues import Cue
from companion.speech.audio import HEARING_RATE, resampled, write_audio
from companion.speech.sound import RATE
from companion.speech.sound.loudness import rms
from companion.speech.speaking.cache import NarrationCache
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.mixer import CEILING, Clip, Levels
from companion.speech.speaking.narrator import Narrator
from companion.speech.speaking.renderer import ClipRenderer, sound_files
from companion.speech.speaking.spoken_form import pieces_of
from companion.speech.speaking.system_voice import SystemVoice
from companion.storage.settings import Settings

TONE = (0.3 * np.sin(np.arange(2 * RATE) * 2 * np.pi * 200 / RATE)).astype(np.float32)


def transcribed(whisper, samples):
    return dictated(whisper, resampled(samples, RATE, HEARING_RATE)).lower()


@pytest.fixture
def mixer():
    return engines.stage(Settings(), seed=0)[1]


def test_nothing_unspeakable_is_sent_to_a_voice():
    assert pieces_of("One. ... Two!") == ["One.", "Two!"]


@pytest.mark.parametrize("engine", ["pyttsx3", "espeak-ng"])
def test_the_systems_voice_speaks_every_time(whisper, engine):
    voice = SystemVoice()
    voice.engines = {engine: voice.engines[engine]}
    for _ in range(3):
        assert "door" in transcribed(whisper, voice.render("Please open the door.", 1.0, None))


def test_the_systems_voice_takes_over_when_piper_fails(whisper, tmp_path, monkeypatch, capsys):
    shutil.copytree(places.models() / "piper-john", tmp_path / "piper-john")
    next((tmp_path / "piper-john").glob("*.onnx")).write_bytes(b"damaged")
    monkeypatch.setenv("COMPANION_MODELS", str(tmp_path))
    assert "door" in transcribed(whisper, Cast().render("Please open the door.", "mc"))
    assert "the system's takes over" in capsys.readouterr().err


def test_a_user_can_recast_a_role(home):
    home.mkdir()
    (home / "cast.yaml").write_text("MC: {model: piper-ljspeech, pace: 2}\n")
    assert (Cast().roles["mc"].model, Cast().roles["rules"].pace) == ("piper-ljspeech", 1.08)


def test_faster_is_shorter():
    slow, fast = (len(Cast().render("The lamp has gone out again.", "mc", speed)) for speed in (1, 2))
    assert 1.5 < slow / fast < 2.5


def test_a_secret_leaves_nothing_in_the_cache(tmp_path):
    renderer = ClipRenderer(Cast(NarrationCache(tmp_path)))
    list(renderer.clips([Cue("a", "You are the killer.", to="Tom")]))
    assert list(tmp_path.iterdir()) == []
    list(renderer.clips([Cue("a", "Night falls.")]))
    assert len(list(tmp_path.iterdir())) == 1


def test_a_rulebook_may_bring_a_sound(tmp_path):
    (tmp_path / "sounds").mkdir()
    write_audio(tmp_path / "sounds" / "Gong.WAV", TONE, RATE)
    renderer = ClipRenderer(Cast())
    renderer.own_sounds = sound_files(tmp_path)
    assert len(renderer.sound("gong")) == len(TONE)


def test_speech_starts_before_the_rest_is_rendered_and_can_be_carried_on(mixer):
    narrator = Narrator(ClipRenderer(Cast()), mixer, pytest.fail)
    narrator.say([Cue("a", " ".join(f"This is sentence number {n} of a long entry." for n in range(40)))])
    try:
        while "number 1 " not in (mixer.saying or [""])[0]:
            mixer.render()
            time.sleep(0.001)
        assert mixer.queued < 15
        assert narrator.unsaid()[0].text.startswith("This is sentence number 1 ")
        narrator.hush()
        assert not narrator.busy
    finally:
        narrator.close()


def test_the_soundscape_ducks_for_speech(mixer):
    mixer.change_soundscape("fans")
    alone = mixed(mixer, [], tail=6)[-2 * RATE :]
    under = mixed(mixer, [Clip(np.zeros(3 * RATE, np.float32))], tail=0)[RATE:]
    assert rms(under) < 0.6 * rms(alone)


def test_a_cross_fade_has_no_hole(mixer):
    mixer.change_soundscape("fans")
    before = rms(mixed(mixer, [], tail=6)[-RATE:])
    mixer.change_soundscape("hum")
    fading = mixed(mixer, [], tail=3)
    assert min(rms(fading[at : at + RATE // 2]) for at in range(0, 5 * RATE // 2, RATE // 2)) > 0.6 * before


def test_no_click_when_cut_or_ducked_and_no_clipping_when_loud(mixer):
    mixer.add(Clip(TONE))
    blocks = [mixer.render(450)]
    mixer.listening = True
    blocks += [mixer.render() for _ in range(3)]
    mixer.cut()
    blocks += [mixer.render() for _ in range(3)]
    assert np.abs(np.diff(np.concatenate(blocks))).max() < 1.3 * np.abs(np.diff(TONE)).max()
    mixer.listening, mixer.levels = False, Levels(voice=2, effects=2)
    assert 0.7 < np.abs(mixed(mixer, [Clip(TONE * 3, sound=TONE * 3)])).max() <= CEILING


def test_plain_voice_turns_all_the_rest_off():
    renderer, mixer = engines.stage(Settings(plain_voice=True))
    mixer.tension = 1
    quiet = mixed(mixer, renderer.clips([Cue("a", "", sound="stinger", soundscape="storm")]), tail=3)
    assert np.abs(quiet[RATE:]).max() < 0.002
