import numpy as np
import pytest

from benchmarks.speech import barge_in
from benchmarks.speech.echoing_room import EchoingRoom
from benchmarks.speech.scenes import Outcome, focus_at
from companion.app import engines
from companion.core.cues import Cue
from companion.speech.audio import HEARING_RATE, silence
from companion.speech.listening.echo import lost_onset, measure_delay
from companion.speech.listening.health import MicrophoneHealth
from companion.speech.listening.listener import Listener
from companion.storage.settings import Settings

TEMPTING = [Cue("t", "Hide. Stop the game. Turn to thirty. Do you go on, hide, watch, or approach? Undo.")] * 3


def narrating(whisper, delay):
    renderer, mixer = engines.stage(Settings(), seed=0)
    for clip in renderer.clips(TEMPTING):
        mixer.add(clip)
    return EchoingRoom(mixer, Listener(whisper, lambda: focus_at("ghost", "open")), delay)


def actions(room, person):
    outcome = Outcome()
    for heard in room.run(person):
        outcome.add(focus_at("ghost", "open"), heard.hearing)
    return outcome.acts


@pytest.mark.parametrize("delay", [0.1, 0.55])
def test_it_never_acts_on_its_own_reverberant_voice_and_measures_the_delay(whisper, delay):
    room = narrating(whisper, delay)
    assert actions(room, silence(room.mixer.queued + 2, HEARING_RATE)) == []
    assert room.listener.delay == pytest.approx(delay, abs=0.01)


@pytest.mark.long
def test_when_the_canceller_cannot_cope_it_listens_between_sentences(whisper):
    room = narrating(whisper, 0.1)
    room.listener.canceller.cancel = lambda heard, played: (heard, heard)
    for clip in engines.stage(Settings())[0].clips(barge_in.narration(5)):
        room.mixer.add(clip)
    assert actions(room, silence(room.mixer.queued, HEARING_RATE)) == []
    assert room.listener.half_duplex
    room.listener.endpointer.skip(100 * HEARING_RATE)
    assert not room.listener.half_duplex


def test_stop_is_heard_over_the_narration_while_the_clocks_drift(whisper, person):
    room = barge_in.narrating_room(whisper, delay=0.3, ppm=100)
    counts = barge_in.settled(room, [person.speech("stop", 0.8 + n / 10) for n in range(5)])
    assert (counts["obeyed"] >= 4, counts["others"]) == (True, 0)


def test_stop_is_heard_two_seconds_into_the_first_narration(whisper, person):
    room = barge_in.narrating_room(whisper, delay=0.3, ppm=100)
    assert barge_in.interrupt(room, person.speech("stop"), after=2)["obeyed"] == 1


def test_a_quiet_room_is_gated_and_a_word_still_opens_the_gate(whisper, person):
    room = EchoingRoom(engines.stage(Settings())[1], Listener(whisper, lambda: focus_at("draw")), 0.1)
    (heard,) = room.run(np.pad(person.speech("six of spades") * 0.1, (10 * HEARING_RATE, 2 * HEARING_RATE)))
    assert heard.hearing.steered[0].text in ("six of spades", "6 of spades")
    assert heard.began == pytest.approx(10, abs=0.3)


@pytest.mark.parametrize("lost", [0.0, 0.2])
def test_a_speaker_that_swallows_the_start_is_measured(lost):
    played = np.pad(np.random.default_rng(0).standard_normal(HEARING_RATE, np.float32), HEARING_RATE)
    heard = np.roll(played * (np.arange(len(played)) >= (1 + lost) * HEARING_RATE), 4800) * 0.2
    assert measure_delay(heard, played) == 0.3
    assert lost_onset(heard, played, 0.3) == pytest.approx(lost, abs=0.02)


@pytest.mark.parametrize(("gain", "trouble"), [(0, "zeros"), (0.01, "quiet"), (1, None), (20, "clipping")])
def test_what_is_wrong_with_a_microphone(person, gain, trouble):
    health = MicrophoneHealth()
    health.feed(np.clip(person.speech("queen of hearts") * gain, -1, 1))
    assert health.trouble(spoken_to=True) == trouble
