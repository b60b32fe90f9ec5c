# The rich voices, which are Kokoro's. A role that is not here keeps its voice from cast.yaml: the rules voice does,
# because it says back what was heard, which cannot be rendered ahead. `python -m benchmarks.speech.audition` measures them.
# voice: one of Kokoro's, or several with their shares. pace and effects: as in cast.yaml.
# like: the role in cast.yaml that this is a case of. It has that quick voice, and follows a user's own casting of it.
# game: in this game, it speaks the lines of that role.

# These are the ones that a table can hear and choose by number: five women and five men, each with its ordinary pace.
offered: {af_heart: 0.86, af_bella: 0.89, bf_emma: 0.83, af_nicole: 1.2, af_kore: 0.85,
  am_michael: 0.94, am_fenrir: 0.84, am_puck: 0.8, bm_george: 0.97, bm_fable: 0.97}

roles:
  mc: {voice: af_heart, pace: 0.86}
  medium: {voice: bf_emma, pace: 0.8, effects: {room: 0.25}}
  game-master: {like: mc, game: treachery-hill, voice: bm_george, pace: 0.97}

  ghost: {voice: am_michael, pace: 0.88, effects: {whisper: 1, room: 0.35}}
  whisper: {voice: af_nicole, pace: 1.1, effects: {whisper: 1, room: 0.35}}
  ghost-man: {voice: {bm_lewis: 2, bm_fable: 1}, pace: 0.9, effects: {double: 0.4, room: 0.4}}
  ghost-woman: {voice: af_bella, pace: 0.84, effects: {waver: 0.3, whisper: 0.2, room: 0.25}}
  # It also speaks for those in the House who are neither he nor she.
  ghost-far: {voice: {am_puck: 1, af_alloy: 1}, pace: 0.82, effects: {whisper: 0.45, distance: 0.5, room: 0.55}}
  ghost-crone: {voice: {bf_isabella: 1, af_kore: 1}, pace: 0.8, effects: {waver: 0.4, whisper: 0.4, room: 0.35}}
  spirit: {voice: {am_michael: 1, am_onyx: 1}, pace: 0.82, effects: {whisper: 0.35, double: 0.3, room: 0.45}}

  # The ghosts of Murderous Ghosts, each named for its haunting. Kokoro has no old voices, so the old have low, slow ones.
  # Men of 31, 33, 46 and 65.
  ghost-very-well-thank-you: {like: ghost-man, voice: am_fenrir, pace: 0.85, effects: {double: 0.4, room: 0.4}}
  ghost-bare-bright: {like: ghost-man, voice: am_puck, pace: 0.82, effects: {double: 0.4, room: 0.4}}
  ghost-river-watch: {like: ghost-far, voice: am_michael, pace: 0.88, effects: {whisper: 0.45, distance: 0.5, room: 0.55}}
  ghost-retirement-party: {like: ghost-far, voice: {am_onyx: 1, bm_george: 1}, pace: 0.82, effects: {whisper: 0.45, distance: 0.5, room: 0.55}}
  # Women of 27, 34, 47 and 64.
  ghost-matrons-favorite: {like: ghost-woman, voice: af_bella, pace: 0.84, effects: {waver: 0.3, whisper: 0.2, room: 0.25}}
  ghost-short-weight: {like: whisper, voice: af_nicole, pace: 1.1, effects: {whisper: 1, room: 0.35}}
  ghost-one-more-pint: {like: ghost-woman, voice: af_aoede, pace: 0.82, effects: {waver: 0.3, whisper: 0.2, room: 0.25}}
  ghost-clean-floor: {like: ghost-crone, voice: af_kore, pace: 0.8, effects: {waver: 0.4, whisper: 0.4, room: 0.35}}
