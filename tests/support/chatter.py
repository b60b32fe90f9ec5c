"""Talk that is not meant for the companion: real people at a meeting, and what was said at a real gaming table."""

import random

import numpy as np

from benchmarks.corpus import background, table_talk
from companion.speech.audio import HEARING_RATE
from companion.speech.listening.voice_detector import FRAME, VoiceDetector
from companion.speech.sound.loudness import at_rms, rms

SPELL_SECONDS = 4
_LEAST_SPEECH = 0.7
_REMARK_WORDS = range(5, 13)


def spells_of_talk(seed, as_loud_as):
    """Return every spell of the meetings that is mostly speech, in a random order, as loud as some other speech."""
    talk, length = background("meetings"), SPELL_SECONDS * HEARING_RATE
    spells = [talk[at : at + length] for at in range(0, len(talk) - length, length)]
    random.Random(seed).shuffle(spells)
    return [np.clip(at_rms(spell, rms(as_loud_as)), -1, 1) for spell in spells if _speech_in(spell) >= _LEAST_SPEECH]


def _speech_in(samples):
    detect = VoiceDetector()
    return np.mean([detect(frame, frame) >= 0.5 for frame in samples.reshape(-1, FRAME)])


def remarks(seed):
    """Return the short sentences of table talk that nothing was tuned on, in a random order."""
    lines = [line for line in table_talk("held-out") if len(line.split()) in _REMARK_WORDS]
    return random.Random(seed).sample(lines, len(lines))
