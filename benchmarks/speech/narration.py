"""Can the narration be understood, and is it made in time? Word error rates are a recogniser's, on synthetic speech."""

import random
import time
import zlib

import jellyfish

from benchmarks.report import arguments, heading, row
from companion.app import engines
from companion.app.catalogue import open_game
from companion.app.cli.say import mixed
from companion.kit.text.words import words_of
from companion.rulebook.direction import directed
from companion.speech.audio import HEARING_RATE, resampled
from companion.speech.sound import RATE
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.mixer import Clip
from companion.storage.settings import Settings


def word_errors(said: str, heard: str) -> tuple[int, int]:
    letters: dict[str, str] = {}
    one, other = (
        "".join(letters.setdefault(w, chr(0x4E00 + len(letters))) for w in words_of(t)) for t in (said, heard)
    )
    return jellyfish.levenshtein_distance(one, other), len(one)


def error_rate(recogniser, texts, recordings) -> float:
    heard = (recogniser.hear(resampled(samples, RATE, HEARING_RATE), None).free.text for samples in recordings)
    errors, words = zip(*map(word_errors, texts, heard), strict=True)
    return 100 * sum(errors) / sum(words)


def lines_of(voice: str | None, count: int) -> list[str]:
    """Return some lines of Murderous Ghosts, of 8 to 20 words: the ghost's, or with no voice the story's."""
    parts = [part for line in open_game("murderous-ghosts").book.lines.values() for part in directed(line.say[0])]
    texts = {part.text for part in parts if part.voice == voice and "{" not in part.text}
    # Ordered by a hash, so that a change to the rulebook changes few of them.
    return sorted((one for one in texts if 8 <= len(one.split()) <= 20), key=lambda t: zlib.crc32(t.encode()))[
        :count
    ]


def main() -> None:
    args = arguments(__doc__, lines=30)
    book, cast, recogniser = open_game("murderous-ghosts").book, Cast(), engines.recogniser(args.recognizer)
    parts = [part for line in book.lines.values() for part in directed(line.say[0]) if "{" not in part.text]
    story, ghostly = (
        random.Random(0).sample([p.text for p in parts if p.voice == voice and len(p.text.split()) > 7], args.lines)
        for voice in (None, "ghost")
    )
    soundscapes = sorted({room.soundscape for room in book.rooms.values()})
    cast.warm_up()
    heading(
        [
            "Role",
            "Word errors, dry",
            "With effects, over a soundscape",
            "Points more",
            "Seconds made in a second of one core",
        ]
    )
    for role in (role for role in cast.roles if role not in ("rules", "player")):
        texts = story if role == "mc" else ghostly
        dry = [cast.render(text, role, plain=True) for text in texts]
        started = time.process_time()
        wet = [cast.render(text, role) for text in texts] if role != "mc" else dry
        speed = sum(map(len, wet)) / RATE / (time.process_time() - started)
        scenes = []
        for index, samples in enumerate(wet):
            _, mixer = engines.stage(Settings(), seed=index)
            mixer.change_soundscape(soundscapes[index % len(soundscapes)])
            mixer.tension = 0.5
            mixed(mixer, [], tail=3)
            scenes.append(mixed(mixer, [Clip(samples)]))
        before, after = error_rate(recogniser, texts, dry), error_rate(recogniser, texts, scenes)
        row(role, f"{before:.1f} %", f"{after:.1f} %", f"{after - before:+.1f}", f"{speed:.1f}" if role != "mc" else "")


if __name__ == "__main__":
    main()
