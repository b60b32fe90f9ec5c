"""The baseline for `answer_time`: 0.7 s of silence, PocketSphinx, then Piper, on the same devices and the same game.

So that it never loses its place, it is told each move on standard input. It still does the recognising.
"""

import sys

import numpy as np

from benchmarks.speech.listeners import PocketSphinx
from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.session.messages import Said
from companion.speech.devices.streams import Microphone
from companion.speech.listening.voice_detector import FRAME, FRAME_SECONDS, VoiceDetector
from companion.speech.room import loudspeaker_for
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.mixer import Clip, Mixer
from companion.speech.speaking.spoken_form import pieces_of

SILENCE = 0.7


def utterance(microphone: Microphone, detect: VoiceDetector) -> np.ndarray:
    microphone.start()
    spare, frames, quiet = np.zeros(0, np.float32), [], None
    while quiet is None or quiet < SILENCE:
        while len(spare) < FRAME:
            spare = np.concatenate([spare, microphone.read()])
        frame, spare = spare[:FRAME], spare[FRAME:]
        voiced = detect(frame, frame) > 0.4
        quiet = 0.0 if voiced else None if quiet is None else quiet + FRAME_SECONDS
        frames = [*(frames[-10:] if quiet is None else frames), frame]
    return np.concatenate(frames)


def main(seed: str) -> None:
    session = UserData(keeping=False).new_game(open_game("murderous-ghosts"), cards="real", seed=int(seed))
    cast, mixer, sphinx, detect = Cast(), Mixer({}), PocketSphinx(), VoiceDetector()
    cast.warm_up()
    microphone, speaker = Microphone(), loudspeaker_for(mixer)
    speaker.start()
    for line in sys.stdin:
        # Its grammar is built before the clock starts.
        sphinx.hear(np.zeros(1600, np.float32), session.focus.steering)
        print("ready", flush=True)
        sphinx.hear(utterance(microphone, detect), session.focus.steering)
        cue = session.hear(Said(line.strip())).cues[0]
        mixer.add(Clip(cast.render(pieces_of(cue.text)[0], cue.voice)))
    microphone.close()
    speaker.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
