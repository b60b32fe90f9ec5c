# What each place sounds like. Nothing is recorded: these layers are computed as they play, so they never loop.
# Change them or add your own. Levels are dBFS (-90 to -18), pitches are Hz and times are seconds.
# Aim for about -38 in all. Keep steady sound out of 500-4000 Hz, where the words are; a laptop plays nothing below 150.
#
# room: how long the events echo (0.2 to 3)
#
# noise: moving air or water (up to 4)
#   level, low, high   its average loudness, and the band that it fills
#   resonances         pitches at which the place rings; sharpness (1 to 60) is how much they whistle
#   swing, pace        it drifts this many dB either way, turning about this often
#   bend               semitones that it rises as it gets louder
#   throb              pulses a second, as of a fan's blades
#
# rumbles: noise that rolls in and dies away (up to 2)
#   level, low, high, resonances, sharpness; every (the wait between two); lasts
#
# hums: mains and motors (up to 3)
#   level, pitch, swing, pace; harmonics (the strength of each, 0 to 1, from the lowest up)
#
# events: separate small sounds (up to 6)
#   sound              bubble, crackle, drip, pipe, splat, tick or wood
#   level, swing       the peak of the loudest, and how many dB quieter one may be
#   pitches, detune    taken in turn, each off by up to this many semitones
#   every, scatter     the average wait; 0 is clockwork and 1 is pure chance
#   run, gap           up to this many in a row, about this far apart
#   far                0 is at your ear and 1 is mostly echo

drips:
  room: 2.2
  noise:
    - {level: -39, low: 80, high: 260, resonances: [112, 171, 233], sharpness: 5}
    - {level: -66, low: 2500, high: 6000}
  events:
    - {sound: drip, level: -20, pitches: [1150], detune: 2, every: 2.9, scatter: 0.2, swing: 5, far: 0.45}
    - {sound: drip, level: -25, pitches: [1900, 720, 1500], detune: 3, every: 4.5, run: 2, gap: 0.22, far: 0.85}
    - {sound: splat, level: -27, pitches: [2800], every: 1.7, scatter: 0.35, far: 0.7}

pipes:
  room: 1.9
  noise:
    - {level: -38.5, low: 90, high: 330, resonances: [147, 221, 296], sharpness: 14, swing: 2.5, bend: 0.5}
    - {level: -60, low: 4500, high: 7500, resonances: [5200, 6900], swing: 9, pace: 7}
  events:
    - {sound: pipe, level: -26, pitches: [372], detune: 0.2, every: 9, scatter: 0.6, run: 5, gap: 0.36, far: 0.75}
    - {sound: pipe, level: -31, pitches: [463, 318, 541], detune: 0.4, every: 7, far: 1}
    - {sound: tick, level: -31, pitches: [2300], every: 8, run: 8, gap: 0.45, far: 0.5}
    - {sound: bubble, level: -36, pitches: [380], detune: 7, every: 11, run: 14, gap: 0.07, far: 0.8}

wind:
  room: 1.5
  noise:
    - {level: -41, low: 80, high: 280, swing: 4, pace: 2.5, bend: 4}
    - {level: -43.5, low: 180, high: 480, resonances: [262, 409], sharpness: 22, swing: 7, pace: 3.5, bend: 3}
    - {level: -61, low: 2500, high: 6000, swing: 8, pace: 1.6}
  events:
    - {sound: wood, level: -28, pitches: [190], detune: 0.3, every: 12, run: 4, gap: 0.16, far: 0.8}

hum:
  room: 1.2
  noise:
    - {level: -43, low: 90, high: 300}
    - {level: -61, low: 4500, high: 7500, swing: 5, pace: 0.7}
  hums:
    - {level: -40.5, pitch: 60, harmonics: [0.3, 0.8, 0.7, 1, 0.3, 0.5, 0.08, 0.14, 0.03, 0.06, 0.01, 0.03]}
    - {level: -49, pitch: 57.3, harmonics: [0.4, 0.6, 1, 0.5, 0.2], swing: 5, pace: 8}
  events:
    - {sound: crackle, level: -25, pitches: [4500], every: 9, run: 7, gap: 0.06, far: 0.3}

clock:
  room: 1.3
  noise:
    - {level: -38.5, low: 80, high: 250, resonances: [128, 187, 246], sharpness: 4}
  events:
    - {sound: tick, level: -19, pitches: [1650, 1310], detune: 0.15, every: 0.92, scatter: 0.008, swing: 3, far: 0.35}
    - {sound: wood, level: -31, pitches: [150, 230], detune: 3, every: 19, far: 1}

fire:
  room: 0.8
  noise:
    - {level: -39, low: 80, high: 290, swing: 4, pace: 0.3, bend: 3}
    - {level: -60, low: 3500, high: 7000, swing: 7, pace: 1.2}
  events:
    - {sound: crackle, level: -24, pitches: [4600], detune: 7, every: 0.09, swing: 20, far: 0.2}
    - {sound: crackle, level: -18, pitches: [1900], detune: 8, every: 1.8, run: 4, gap: 0.07, swing: 12, far: 0.3}
    - {sound: wood, level: -27, pitches: [240], detune: 5, every: 13, run: 4, gap: 0.11, far: 0.4}

water:
  room: 2.2
  noise:
    - {level: -39.5, low: 110, high: 320, resonances: [165, 270], sharpness: 3, swing: 4, pace: 1.1, bend: 3}
    - {level: -59, low: 2500, high: 6000, swing: 4, pace: 0.5}
  events:
    - {sound: bubble, level: -32, pitches: [310], detune: 7, every: 1.4, run: 6, gap: 0.08, swing: 12, far: 0.6}
    - {sound: bubble, level: -37, pitches: [900, 1700, 3200], detune: 7, every: 0.06, swing: 18, far: 0.6}
    - {sound: drip, level: -26, pitches: [1000], detune: 6, every: 6, far: 0.8}

fans:
  room: 1.4
  noise:
    - {level: -39, low: 100, high: 340, resonances: [175, 305], sharpness: 3, throb: 4.3}
    - {level: -60, low: 3000, high: 7000, throb: 4.3}
  hums:
    - {level: -47, pitch: 47, harmonics: [0.2, 0.4, 0.3, 1, 0.2, 0.3, 0.05, 0.2], swing: 3}
  events:
    - {sound: tick, level: -33, pitches: [2600], detune: 0.3, every: 7, run: 9, gap: 0.23, far: 0.6}

hush:
  room: 2.4
  noise:
    - {level: -38.7, low: 60, high: 210, resonances: [74, 118, 167, 214], sharpness: 7, swing: 2, pace: 8}
    - {level: -68, low: 3000, high: 7000}
  rumbles:
    - {level: -42, low: 90, high: 240, every: 35, lasts: 10}
  events:
    - {sound: wood, level: -31, pitches: [140, 260, 190], detune: 3, every: 16, run: 2, gap: 0.5, far: 1}
    - {sound: splat, level: -41, pitches: [4200], detune: 4, every: 24, run: 9, gap: 0.06, far: 0.7}

storm:
  room: 2.4
  noise:
    - {level: -40, low: 110, high: 380, resonances: [143, 215, 286, 358], sharpness: 9, swing: 2.5, pace: 3, bend: 0.6}
    - {level: -52, low: 3800, high: 7000, swing: 3, pace: 4}
  rumbles:
    - {level: -32, low: 55, high: 260, resonances: [72, 143, 215], sharpness: 3, every: 24, lasts: 8}
  events:
    - {sound: splat, level: -26, pitches: [4800], detune: 7, every: 0.04, swing: 18, far: 0.6}
    - {sound: drip, level: -30, pitches: [1400], detune: 6, every: 1.4, far: 0.8}

seance:
  room: 1.1
  noise:
    - {level: -39.5, low: 70, high: 230, resonances: [98, 156, 207], sharpness: 9, swing: 2, pace: 6}
    - {level: -46, low: 130, high: 340, swing: 6, pace: 0.25, bend: 2}
  events:
    - {sound: crackle, level: -33, pitches: [4200], detune: 5, every: 5, run: 3, gap: 0.09, swing: 10, far: 0.1}
    - {sound: tick, level: -35, pitches: [1250, 1040], detune: 0.15, every: 1.25, scatter: 0.008, swing: 3, far: 0.9}
    - {sound: wood, level: -31, pitches: [130, 210], detune: 3, every: 21, far: 1}
