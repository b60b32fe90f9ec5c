"""Do the games' yes-or-no questions rise? The pitch at their end, as each engine says them and as they are mended."""

import random

import numpy as np

from benchmarks.report import arguments, heading, row, share
from benchmarks.speech.narration import error_rate
from companion.app import engines
from companion.app.catalogue import open_game
from companion.rulebook.direction import directed
from companion.rulebook.length_limits import sentences_of
from companion.speech.models.store import installed
from companion.speech.sound.intonation import final_rise, rising
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.prosody import asks_yes_or_no
from companion.speech.speaking.roles import KOKORO

RISES = 2.0
"""A question rises if it ends this many semitones above its median pitch."""


def questions(count: int) -> list[str]:
    lines = (line for game in ("murderous-ghosts", "phasmagraph") for line in open_game(game).book.lines.values())
    sentences = {one for line in lines for part in directed(line.say[0]) for one in sentences_of(part.text)}
    return random.Random(0).sample(sorted(one for one in sentences if asks_yes_or_no(one) and "{" not in one), count)


def main() -> None:
    args = arguments(__doc__, lines=20)
    cast, texts, recogniser = Cast(), questions(args.lines), engines.recogniser(args.recognizer)
    heading(["Voice", "Semitones, median", "Mended", "Rise", "Mended", "Word errors", "Mended"])
    for engine, role in (("piper", "mc"), ("piper", "rules"), (KOKORO, "mc"), (KOKORO, "medium")):
        if engine == KOKORO:
            if KOKORO not in installed():
                break
            cast.use_rich()
        bare = [cast.render(text, role, plain=True) for text in texts]
        both = (bare, list(map(rising, bare)))
        ends = [np.array(list(map(final_rise, recordings))) for recordings in both]
        row(
            f"{engine}, {role}",
            *(f"{np.median(one):+.1f}" for one in ends),
            *(share(int(sum(one >= RISES)), len(one)) for one in ends),
            *(f"{error_rate(recogniser, texts, recordings):.1f} %" for recordings in both),
        )


if __name__ == "__main__":
    main()
