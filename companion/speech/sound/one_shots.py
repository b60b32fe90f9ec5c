"""Synthesises the sounds that play once, under the names that rulebooks use for them."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import ArrayLike

from companion.speech.sound import RATE, Samples, signals
from companion.speech.sound.impacts import burst, pipe, splat, struck, tick, wood
from companion.speech.sound.loudness import amplitude, at_peak, faded
from companion.speech.sound.reverb import in_room
from companion.speech.sound.shaping import arranged, convolved, decay, filtered, glide, noise, swell, times, wander

_LONGEST = 4 * RATE
_INAUDIBLE = amplitude(-62)


def knock(rng: np.random.Generator) -> Samples:
    pitch, gap = rng.uniform(150, 200), rng.uniform(0.27, 0.48)
    # The knuckle lands on much the same spot each time, so the raps are mostly one sound.
    spot = wood(rng, pitch)
    raps = [(n * gap + rng.uniform(0, 0.03), spot * rng.uniform(0.8, 1) + wood(rng, pitch) * 0.25) for n in range(3)]
    return _finished(rng, arranged(*raps), room=1.1, wet=0.3, peak=-11)


def footsteps(rng: np.random.Generator) -> Samples:
    """Return steps that come closer. Each is a heel, and then a sole and grit."""
    pitch, gap, steps = rng.uniform(85, 115), rng.uniform(0.52, 0.66), int(rng.integers(4, 6))
    parts = []
    for step in range(steps):
        at, near = step * gap + rng.uniform(0, 0.04), 0.72 ** (steps - step)
        heel = arranged((0, wood(rng, pitch * (1.1 if step % 2 else 1)) * 0.6), (0, burst(rng, 0.05, 150, 1800)))
        grit = noise(rng, 0.16, 900, 3500) * swell(0.16, 0.2) * wander(rng, 0.16, 250) ** 2
        sole = burst(rng, 0.04, 200, 2500)
        parts += [(at, heel * near), (at + rng.uniform(0.06, 0.1), sole * 0.4 * near), (at + 0.04, grit * 0.07 * near)]
    return _finished(rng, arranged(*parts), room=1.0, wet=0.25, peak=-11)


def thunder(rng: np.random.Generator) -> Samples:
    """Return a tearing crack, and then the roll from ever further up the bolt, each part duller than the last."""
    parts = [(0.0, faded(noise(rng, 1.3, 200, 2200) * decay(1.3) * (0.9 + 4 * wander(rng, 1.3, 70) ** 2), 0.008))]
    for at in np.linspace(0, 1.8, 6) + rng.uniform(0.02, 0.25, 6):
        seconds = 3.6 - at
        roll = noise(rng, seconds, 55, 520 / (1 + 0.7 * at)) * np.sqrt(decay(seconds))
        roll *= rng.uniform(0.5, 1) / (1 + at)
        parts.append((at, faded(roll, 0.05, 0.6)))
    rolls = arranged(*parts[1:])
    rolls *= 2 ** (1.2 * wander(rng, 4, 6) + 0.5 * wander(rng, 4, 19))[: len(rolls)]
    return _finished(rng, np.tanh(2 * at_peak(arranged(parts[0], (0, rolls * 0.7)))), room=1.5, wet=0.3, peak=-10.5)


def door(rng: np.random.Generator) -> Samples:
    """Return a creaking door. A dry hinge sticks and slips, each slip ringing the boards, until the door shuts."""
    seconds, pitch = rng.uniform(1.2, 1.9), rng.uniform(230, 320)
    rate = 22 * 2 ** (rng.uniform(3.6, 4.4) * swell(seconds, rng.uniform(0.5, 0.8)) + 0.12 * wander(rng, seconds, 8))
    slips = _slips(rng, rate) * np.sqrt(swell(seconds, 0.5) * 22 / rate) * (1 + 0.5 * wander(rng, seconds, 13))
    boards = [(ratio, 1, 0.035 * ratio**-0.4) for ratio in (1, 1.7, 2.6, 3.9, 4.6, 6.1, 8.3, 10.9)]
    creak = at_peak(convolved(slips, struck(rng, pitch, boards)), 0.7)
    shut = arranged((0, wood(rng, pitch / 3)), (0, burst(rng, 0.2, 70, 500)), (0.05, tick(rng, pitch * 6) * 0.4))
    return _finished(rng, arranged((0, creak), (seconds + 0.05, at_peak(shut))), room=1.3, wet=0.3, peak=-11)


def scrape(rng: np.random.Generator) -> Samples:
    """Return the sound of something iron, dragged over concrete in two pulls."""
    iron, parts, at = pipe(rng, rng.uniform(190, 300))[: RATE // 4], [], 0.0
    for seconds in rng.uniform(0.7, 1.2, 2):
        judder = _slips(rng, 60 * 2 ** wander(rng, seconds, 25))
        grit = noise(rng, seconds, 300, 3500) * (0.25 + wander(rng, seconds, 130) ** 2)
        ring = convolved(np.asarray(judder + 0.1 * grit, np.float32), faded(iron, 0, 0.2))[: len(grit)]
        force = np.sqrt(swell(seconds, rng.uniform(0.25, 0.6))) * (1 + 0.4 * wander(rng, seconds, 9))
        parts.append((at, (at_peak(grit) + at_peak(ring, 0.6)) * force))
        at += seconds + rng.uniform(0.15, 0.35)
    return _finished(rng, arranged(*parts), room=1.1, wet=0.4, peak=-14)


def breath(rng: np.random.Generator) -> Samples:
    """Return a close breath, in through the teeth and out through an open mouth."""
    size, drawn, spent = rng.uniform(0.88, 1.1), rng.uniform(0.8, 1.1), rng.uniform(1.3, 1.8)
    inward = noise(rng, drawn, 600, 4200, [size * hertz for hertz in (950, 1750, 2700, 3900)]) * swell(drawn, 0.75)
    outward = noise(rng, spent, 300, 2400, [size * hertz for hertz in (620, 1150, 2450, 3400)]) * swell(spent, 0.18)
    shudder = 1 + 0.3 * wander(rng, spent, 14)
    return _finished(rng, arranged((0, inward * 0.5), (drawn + 0.15, outward * shudder)), room=0.5, wet=0.15, peak=-18)


def bell(rng: np.random.Generator) -> Samples:
    """Return a church bell, with its minor third. Each partial has a near twin, and the pair beats."""
    partials = (
        (0.5, 0.5),
        (1, 0.7),
        (1.19, 0.8),
        (1.5, 0.3),
        (2, 1),
        (2.52, 0.3),
        (2.99, 0.5),
        (4.1, 0.35),
        (5.4, 0.2),
    )
    modes = [(ratio, strength * twin, min(7 / ratio, 6)) for ratio, strength in partials for twin in (1, 0.45)]
    ring = arranged((0, struck(rng, rng.uniform(270, 380), modes)), (0, burst(rng, 0.04, 900, 4500) * 0.4))
    return _finished(rng, ring[:_LONGEST], room=1.6, wet=0.35, peak=-13)


def stinger(rng: np.random.Generator) -> Samples:
    """Return a blow, with a cluster of strings a semitone apart."""
    root, seconds = rng.uniform(620, 830), 2.2
    strings = []
    for semitones in (-18, -12, -11, 0, 1, 6, 7, 13):
        slide = rng.uniform(-0.02, 0.03) * times(seconds) + 0.009 * wander(rng, seconds, 35)
        strings.append((0, _bowed(root * 2 ** (semitones / 12) * (1 + slide), 5, 1) * decay(seconds) ** 0.5))
    blow = arranged((0, wood(rng, 70)), (0, pipe(rng, root / 5)), (0, burst(rng, 0.5, 80, 3500)))
    # The hit is saturated, so that it is loud without a high peak.
    hit = np.tanh(1.8 * arranged((0, at_peak(faded(arranged(*strings), 0.004, 0.5))), (0, at_peak(blow, 0.8))))
    return _finished(rng, hit, room=1.6, wet=0.5, peak=-10.5)


def dread(rng: np.random.Generator) -> Samples:
    """Return low notes that grind against each other and sag, growing brighter as they grow louder."""
    root, seconds = rng.uniform(50, 64), 3.3
    rise, sag = swell(seconds, rng.uniform(0.6, 0.75)), 1 - 0.012 * times(seconds)
    parts = [(0, noise(rng, seconds, 120, 380) * rise**2 * 0.6)]
    for ratio in (1, 1.06, 2.83, 3):
        hertz = root * ratio * sag * (1 + 0.006 * wander(rng, seconds, 4))
        parts.append((0, _bowed(hertz, 6, 0.3 + 0.65 * rise) * rise))
    return _finished(rng, arranged(*parts), room=1.6, wet=0.6, peak=-14)


def release(rng: np.random.Generator) -> Samples:
    """Return a suspended fourth that settles on the major third. It is the only consonant chord among the sounds."""
    root, parts = rng.uniform(220, 294), []
    for at, ratio, seconds in ((0, 1, 3.4), (0.15, 3 / 2, 3.2), (0.3, 8 / 3, 1.3), (1.2, 5 / 2, 2.2), (1.7, 4, 1.6)):
        hertz = root * ratio * (1 + 0.002 * wander(rng, seconds, 3))
        parts.append(
            (at + rng.uniform(0, 0.08), _bowed(hertz, 3, 0.25) * swell(seconds, 0.25) * (1 if ratio > 2 else 0.6))
        )
    return _finished(rng, arranged(*parts), room=1.8, wet=0.3, peak=-19)


def card(rng: np.random.Generator) -> Samples:
    """Return the sound of a card that is slid off the deck and snapped down on the table."""
    seconds = rng.uniform(0.12, 0.2)
    slide = noise(rng, seconds, 1500, 6000) * swell(seconds, 0.75) * (1 + 0.5 * wander(rng, seconds, 180))
    snap = arranged((0, splat(rng, rng.uniform(2200, 3200))), (0.004, burst(rng, 0.05, 170, 600) * 0.6))
    return _finished(rng, arranged((0, at_peak(slide, 0.45)), (seconds + 0.02, snap)), room=0.25, wet=0.15, peak=-16)


def dice(rng: np.random.Generator) -> Samples:
    """Return the sound of two dice on a wooden table. Each bounce comes sooner and softer than the last."""
    table, parts = rng.uniform(230, 300), []
    for thrown in (0, rng.uniform(0.03, 0.08)):
        at, gap, force, pitch = thrown, rng.uniform(0.12, 0.17), 1.0, rng.uniform(2300, 3100)
        while gap > 0.018:
            corner = struck(rng, pitch * rng.uniform(0.9, 1.1), ((1, 1, 0.025), (1.6, 0.6, 0.018), (2.3, 0.4, 0.012)))
            parts += [(at, corner * force), (at, wood(rng, table) * force * 0.6)]
            at, gap, force = at + gap * rng.uniform(0.7, 1.3), gap * 0.8, force * rng.uniform(0.7, 0.95)
    return _finished(rng, arranged(*parts), room=0.3, wet=0.15, peak=-14)


def planchette(rng: np.random.Generator) -> Samples:
    """Return the sound of a sliver of wood that drags across the board, from letter to letter."""
    pitch, parts, at = rng.uniform(330, 420), [], 0.0
    for seconds in rng.uniform(0.45, 0.65, 4):
        force = swell(seconds, rng.uniform(0.45, 0.7))
        grain = noise(rng, seconds, 350, 2800, [pitch * 2.14, pitch * 3.7]) * (1 + 0.6 * wander(rng, seconds, 70))
        judder = convolved(_slips(rng, 45 * 2 ** (1.5 * force)), wood(rng, pitch))[: len(grain)]
        parts += [(at, (at_peak(grain) + at_peak(judder, 0.5)) * force), (at + seconds, wood(rng, pitch) * 0.4)]
        at += seconds + rng.uniform(0.2, 0.35)
    return _finished(rng, arranged(*parts), room=0.45, wet=0.2, peak=-19)


def _slips(rng: np.random.Generator, a_second: Samples) -> Samples:
    """Return a train of uneven clicks, as when friction lets go and grips again."""
    turns = np.cumsum(a_second * rng.lognormal(0, 0.15, len(a_second))) // RATE
    return np.asarray(np.diff(turns, prepend=0) * rng.uniform(0.75, 1, len(a_second)), np.float32)


def _bowed(hertz: ArrayLike, harmonics: int, brightness: float | Samples) -> Samples:
    pitch = np.asarray(hertz, np.float32)
    return arranged(*((0, glide(pitch * n) * brightness ** (n - 1) / n) for n in range(1, harmonics + 1)))


def _finished(rng: np.random.Generator, dry: Samples, *, room: float, wet: float, peak: float) -> Samples:
    """Return a dry sound with reverberation added, its peak set in decibels, and its silent tail cut off."""
    sound = filtered(in_room(faded(dry, 0.001), rng, room, wet), 35, 9000)[:_LONGEST]
    sound = at_peak(faded(sound, 0.001, room / 2), amplitude(peak))
    # Narration may be waiting for the end, which must not be a second of nothing.
    return faded(sound[: np.flatnonzero(np.abs(sound) > _INAUDIBLE)[-1]], 0, 0.03)


ONE_SHOTS: Mapping[str, Callable[[np.random.Generator], Samples]] = {
    sound.__name__.replace("_", "-"): sound
    for sound in (
        *(knock, footsteps, thunder, door, scrape, breath, bell, stinger, dread, release, card, dice, planchette),
        *(signals.your_turn, signals.heard, signals.not_understood, signals.chime),
    )
}
