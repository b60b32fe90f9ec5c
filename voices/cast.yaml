# The quick voice of each role; rich.yaml has the rich ones. To recast a role, put its entry in cast.yaml in your home
# folder (`companion doctor` names it).
# model: a Piper voice from `companion models`, `system`, or `kokoro` with a `voice`. speaker: for a Piper voice that has several.
# fast_pace: its pace at 400 words a minute, if that should differ.
# steady: the same text always sounds the same.
# effects: pitch in semitones; whisper, waver, double, distance and room from 0 to 1.

mc: {model: piper-john, pace: 0.97}
rules: {model: piper-ljspeech, pace: 1.08, fast_pace: 0.86}
medium: {model: piper-ljspeech, pace: 0.88, effects: {pitch: -1.5, room: 0.25}}

ghost: {model: piper-john, pace: 0.9, effects: {whisper: 1, room: 0.35}}
whisper: {model: piper-ljspeech, pace: 0.9, effects: {whisper: 1, room: 0.35}}
ghost-man: {model: piper-john, pace: 0.9, effects: {pitch: -3, double: 0.4, room: 0.4}}
ghost-woman: {model: piper-ljspeech, pace: 0.88, effects: {pitch: 2, waver: 0.6, whisper: 0.3, room: 0.4}}
ghost-far: {model: piper-john, pace: 0.9, effects: {pitch: 2, whisper: 0.45, distance: 0.5, room: 0.55}}
ghost-crone: {model: piper-ljspeech, pace: 0.85, effects: {pitch: -3, waver: 0.4, whisper: 0.4, room: 0.35}}
spirit: {model: piper-john, pace: 0.85, effects: {pitch: -1.5, whisper: 0.35, double: 0.3, room: 0.45}}

# The synthetic player of `companion demo`.
player: {model: piper-ljspeech, steady: true, effects: {pitch: -1.5}}
