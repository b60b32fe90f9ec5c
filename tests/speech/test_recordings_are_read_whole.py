"""A recording gives all the sound that it holds, or an error that names the cause."""

import struct

import numpy as np
import pytest
import soundfile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.app.cli.hear import dictated
from companion.core.errors import CompanionError
from companion.speech.audio import HEARING_RATE, mono, read_audio

SOUND = np.sin(np.arange(HEARING_RATE) * 0.11).astype(np.float32) * np.hanning(HEARING_RATE).astype(np.float32) / 2
one_file = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)


def written(path, samples=SOUND, subtype=None):
    soundfile.write(path, samples, HEARING_RATE, subtype)
    return path


def with_lengths(path, whole, samples):
    data = bytearray(path.read_bytes())
    struct.pack_into("<I", data, 4, whole)
    struct.pack_into("<I", data, data.index(b"data") + 4, samples)
    path.write_bytes(data)
    return path


def is_the_sound(samples):
    return len(samples) == len(SOUND) and min(np.abs(samples - sign * SOUND).max() for sign in (1, -1)) < 0.01


@pytest.mark.parametrize("name", ["opposite-phase.wav", "header-says-empty.wav"])
def test_the_words_of_a_faulty_recording_are_heard(recordings, whisper, name):
    heard = dictated(whisper, read_audio(recordings.parent / "cases" / "speech" / name))
    assert heard.lower().strip(".") in ("turn to 42", "turn to forty two", "turn to forty-two")


@given(
    st.lists(st.sampled_from([1, -1, 0.3, -0.3, 0]), min_size=1, max_size=15),
    st.integers(0, 15),
    st.sampled_from([0, 0.4]),
)
def test_no_wiring_of_the_channels_loses_the_sound(gains, place, offset):
    gains.insert(place, 1)
    assert is_the_sound(mono(np.outer(SOUND, gains).astype(np.float32) + np.float32(offset)))


def test_two_people_on_two_channels_are_both_kept():
    left, right = np.pad(SOUND, (0, len(SOUND))), np.pad(SOUND, (len(SOUND), 0))
    assert all(is_the_sound(2 * half) for half in np.split(mono(np.stack([left, right], axis=1)), 2))


@one_file
@given(
    st.sampled_from([0, 8, 36, 2**31 - 1, 2**32 - 1]),
    st.sampled_from([0, 2**31 - 1, 2**32 - 1]) | st.integers(0, 30_000),
    st.sampled_from(["PCM_16", "PCM_24", "FLOAT"]),
)
def test_a_wav_is_read_whole_whatever_length_it_claims(tmp_path, whole, samples, subtype):
    assert is_the_sound(read_audio(with_lengths(written(tmp_path / "a.wav", subtype=subtype), whole, samples)))


@pytest.mark.parametrize(
    "after", [b"LIST\x10\0\0\0INFOISFT\4\0\0\0abc\0", b"TAG" + bytes(125), b"ID3\3" + b"\xff" * 60]
)
def test_what_follows_the_samples_is_not_taken_for_sound(tmp_path, after):
    path = written(tmp_path / "a.wav")
    path.write_bytes(path.read_bytes() + after)
    assert is_the_sound(read_audio(path))


def test_a_flac_of_unknown_length_is_read_whole(tmp_path):
    data = bytearray(written(tmp_path / "a.flac").read_bytes())
    data[22:26] = bytes(4)
    (tmp_path / "a.flac").write_bytes(data)
    assert is_the_sound(read_audio(tmp_path / "a.flac"))


@one_file
@given(st.sampled_from(["wav", "flac", "ogg"]), st.floats(0, 1))
def test_a_file_cut_short_gives_its_beginning_or_an_error(tmp_path, kind, share):
    path = written(tmp_path / f"a.{kind}")
    whole, data = read_audio(path), path.read_bytes()
    path.write_bytes(data[: round(share * len(data))])
    try:
        part = read_audio(path)
    except CompanionError as error:
        assert str(path) in str(error)
    else:
        assert len(part) > 0
        assert np.array_equal(part, whole[: len(part)])


@pytest.mark.parametrize("scale", [1, 32_768, 1e30])
@pytest.mark.parametrize("stray", [np.nan, np.inf, -3e38, 500])
def test_floats_out_of_range_leave_the_rest_audible(tmp_path, scale, stray):
    samples = SOUND * np.float32(scale)
    samples[[5, 900]] = stray
    read = read_audio(written(tmp_path / "a.wav", np.stack([samples] * 2, axis=1), "FLOAT"))
    assert np.abs(read).max() <= 1
    assert np.abs(read[1000:]).max() > 0.45
    assert np.corrcoef(read[1000:], SOUND[1000:])[0, 1] > 0.999


@pytest.mark.parametrize("samples", [SOUND[:0], SOUND * np.nan])
def test_a_file_with_no_samples_is_an_error(tmp_path, samples):
    with pytest.raises(CompanionError, match="holds no sound"):
        read_audio(written(tmp_path / "a.wav", samples, "FLOAT"))


def test_the_hour_is_counted_in_real_samples(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(36_010), 10)
    with pytest.raises(CompanionError, match="over an hour"):
        read_audio(with_lengths(tmp_path / "a.wav", 36, 0))
