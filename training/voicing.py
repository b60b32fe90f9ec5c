"""A sentence as a microphone would get it from a synthetic voice, across a room with a kitchen's noise in it."""

from zlib import crc32

import numpy as np

from benchmarks.corpus import convolved, over, room_response
from benchmarks.virtual_table import Person
from companion.speech.audio import Samples


def in_a_room(person: Person, text: str) -> Samples:
    rng = np.random.default_rng(crc32(text.encode()))
    speech = person.speech(text.rstrip("."), float(rng.uniform(0.9, 1.2)))
    return over(convolved(speech, room_response(rng)), "noise", 12, rng)
