"""Which of Kokoro's voices should be cast? Each reads the same lines, and is measured. All the speech is synthetic.

With `--folder`, it tries another export of the network: a folder like the model's own, with that `model*.onnx` in it.
"""

import time
from pathlib import Path

import numpy as np
import psutil

from benchmarks.report import arguments, heading, row
from benchmarks.speech.narration import error_rate, lines_of, nearest, voiceprint
from companion.app import engines
from companion.speech.audio import Samples
from companion.speech.models.store import fetch
from companion.speech.sound import RATE
from companion.speech.speaking.kokoro import Kokoro
from companion.speech.speaking.roles import KOKORO
from companion.speech.speaking.spoken_form import spoken_form

GRADES = {
    "A": "af_heart",
    "A-": "af_bella",
    "B-": "af_nicole bf_emma",
    "C+": "af_aoede af_kore af_sarah am_fenrir am_michael am_puck",
    "C": "af_alloy af_nova bf_isabella bm_fable bm_george",
    "D+": "bm_lewis",
    "D": "am_echo am_eric am_liam am_onyx bm_daniel",
}
"""The makers' own grades. Of the voices below C, only men's are tried, since there are too few others."""
_FRAME, _LOWEST, _HIGHEST = 1024, 60, 400
_VOICED = 0.55


def pitches(samples: Samples) -> Samples:
    """Return the pitch of each voiced frame, in hertz, by autocorrelation."""
    frames = np.lib.stride_tricks.sliding_window_view(samples, _FRAME)[:: _FRAME // 4]
    power = (frames**2).mean(axis=1)
    alike = np.fft.irfft(np.abs(np.fft.rfft(frames[power > 0.2 * power.mean()], 2 * _FRAME)) ** 2)
    lags = alike[:, RATE // _HIGHEST : RATE // _LOWEST] / alike[:, :1]
    return RATE / (lags.argmax(axis=1) + RATE // _HIGHEST)[lags.max(axis=1) > _VOICED]


def main() -> None:
    args = arguments(__doc__, lines=2, voices="", folder="")
    grades = {voice: grade for grade, voices in GRADES.items() for voice in voices.split()}
    texts, recogniser = lines_of(None, args.lines), engines.recogniser(args.recognizer)
    folder, before = Path(args.folder or fetch(KOKORO).folder), psutil.Process().memory_info().rss
    kokoro, began = Kokoro(folder), time.process_time()
    takes = {
        voice: [kokoro.render(spoken_form(text), 1.0, {voice: 1}) for text in texts]
        for voice in (args.voices.split(",") if args.voices else grades)
    }
    cost = (time.process_time() - began) / sum(len(one) for take in takes.values() for one in take) * RATE
    grown = (psutil.Process().memory_info().rss - before) / 1e6
    prints, words = {voice: voiceprint(take) for voice, take in takes.items()}, len(" ".join(texts).split())
    heading(["Voice", "Grade", f"Errors in {words} words", "Pitch, Hz", "Semitones", "Words a minute", "Nearest"])
    for voice, take in takes.items():
        low, middle, high = np.percentile(pitches(np.concatenate(take)), (10, 50, 90))
        errors, rate = error_rate(recogniser, texts, take), 60 * words * RATE / sum(map(len, take))
        span = f"{12 * np.log2(high / low):.1f}"
        row(voice, grades.get(voice, ""), f"{errors:.1f} %", round(middle), span, round(rate), nearest(voice, prints))
    print(f"\n{cost:.2f} s of processor time for a second of speech, and {grown:.0f} MB.")


if __name__ == "__main__":
    main()
