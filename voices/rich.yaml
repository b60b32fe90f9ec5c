offered: [af_heart, af_bella, bf_emma, af_nicole, af_kore, am_michael, am_fenrir, am_puck, bm_george, bm_fable]
roles:
  mc: {voice: am_michael}
  medium: {voice: bf_emma, pace: 0.9, effects: {room: 0.25}}
  game-master: {like: mc, game: treachery-hill, voice: bm_george}
  ghost: {voice: am_onyx, effects: {whisper: 1, room: 0.35}}
  whisper: {voice: af_nicole, effects: {whisper: 1, room: 0.35}}
  ghost-man: {voice: bm_lewis, effects: {double: 0.4, room: 0.4}}
  ghost-woman: {voice: af_bella, effects: {waver: 0.6, whisper: 0.3, room: 0.4}}
  ghost-far: {voice: am_puck, effects: {whisper: 0.45, distance: 0.5, room: 0.55}}
  ghost-crone: {voice: af_kore, effects: {waver: 0.4, whisper: 0.4, room: 0.35}}
  spirit: {voice: am_fenrir, effects: {whisper: 0.35, double: 0.3, room: 0.45}}
