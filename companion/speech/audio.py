"""Reads, writes, resamples and mixes down audio, which is held as mono float samples."""

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from companion.core.errors import CompanionError
from companion.speech.sound import Samples as Samples
from companion.speech.wav_length import WholeFile

HEARING_RATE = 16_000
MOST_SECONDS = 3600
_UNKNOWN_LENGTH = 2**63 - 1
_BLOCK = 1 << 15
_STRAY_SECONDS = 0.005


def resampled(samples: Samples, rate: int, to: int) -> Samples:
    return samples if rate == to else np.asarray(soxr.resample(samples, rate, to), np.float32)


def silence(seconds: float, rate: int) -> Samples:
    return np.zeros(round(seconds * rate), np.float32)


def blocks(samples: Samples, size: int) -> Iterator[Samples]:
    return (samples[start : start + size] for start in range(0, len(samples), size))


def read_audio(path: Path, rate: int = HEARING_RATE) -> Samples:
    """Return all the sound that a file holds, as one channel within full scale."""
    try:
        if not path.is_file():
            raise CompanionError(f"There is no recording at {path}; check the name.")
        with WholeFile(path) as source, _Stream(source) as file:
            channels, own_rate = _decoded(path, file), file.samplerate
    except (soundfile.SoundFileError, OSError, ValueError):
        raise CompanionError(f"{path} is not a recording that I can read; use WAV, FLAC or Ogg.") from None
    if not np.isfinite(channels).any():
        raise CompanionError(f"{path} holds no sound at all; record it again.")
    return resampled(mono(_within_full_scale(channels, own_rate)), own_rate, rate)


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Claim not to be, or soundfile seeks after each read, which fails at the end of a FLAC of unknown length."""
        return False


def _decoded(path: Path, file: _Stream) -> Samples:
    """Return the samples with a column for each channel, reading until they end, whatever length was promised."""
    most, parts = MOST_SECONDS * file.samplerate, [np.zeros((0, file.channels), np.float32)]
    frames, too_long = 0, most < file.frames < _UNKNOWN_LENGTH
    try:
        while not too_long and len(part := file.read(_BLOCK, dtype="float32", always_2d=True)):
            parts.append(part)
            frames += len(part)
            too_long = frames > most
    except soundfile.SoundFileError:
        raise CompanionError(f"{path} is damaged or cut short; copy or record it again.") from None
    if too_long:
        raise CompanionError(f"{path} is over an hour long; cut it into shorter recordings.")
    return np.concatenate(parts)


def _within_full_scale(channels: Samples, rate: int) -> Samples:
    """Turn down floats that are too loud throughout, and clip stray ones, which must not set the level of the rest."""
    channels = np.nan_to_num(channels, copy=False, posinf=0, neginf=0)
    if max(channels.max(), -channels.min()) <= 1:
        return channels
    peaks = np.sort(np.abs(channels).max(axis=1))
    level = max(1.0, float(peaks[-min(len(peaks), 1 + round(_STRAY_SECONDS * rate))]))
    return np.asarray(np.clip(channels / level, -1, 1), np.float32)


def mono(channels: Samples) -> Samples:
    """Return a mix of the columns in which one wired backwards cancels nothing, and a dead one dilutes nothing."""
    if channels.shape[1] == 1:
        return channels[:, 0]
    centred = channels - channels.mean(axis=0, dtype=np.float64).astype(np.float32)
    return np.asarray(np.clip(centred @ mixing_weights(centred.T @ centred), -1, 1))


def mixing_weights(covariance: Samples) -> Samples:
    """Return a weight for each channel that brings it into phase, and the mix to the level of the loudest."""
    levels = np.sqrt(covariance.diagonal())
    # The first strong channel sets the polarity, since which of two equals is the louder is chance.
    polarities = np.where(covariance[np.argmax(levels >= levels.max() / 2)] < 0, -1, 1)
    return np.asarray(polarities * levels.max() / max(levels.sum(), 1e-20), np.float32)


def write_audio(path: Path, samples: Samples, rate: int) -> None:
    kind = path.suffix[1:].upper()
    # soundfile writes from a C callback, where a full disk's error would be printed and lost.
    encoded = io.BytesIO()
    soundfile.write(encoded, samples, rate, format=kind if kind == "FLAC" else "WAV")
    try:
        path.write_bytes(encoded.getbuffer())
    except OSError as error:
        raise CompanionError(f"I cannot write {path} ({error.strerror}); choose another place.") from None
