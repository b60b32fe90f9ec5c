"""Can the narration be understood over its soundscape? Word error rates are a recogniser's, on synthetic speech."""

import zlib

import jellyfish
import numpy as np

from benchmarks.report import arguments, heading, row
from companion.app import engines
from companion.app.catalogue import open_game
from companion.app.cli.say import mixed
from companion.kit.text.words import words_of
from companion.rulebook.direction import directed
from companion.rulebook.voice_names import our_names
from companion.speech.audio import HEARING_RATE, Samples, resampled
from companion.speech.models.store import fetch
from companion.speech.sound import RATE
from companion.speech.sound.effects import apply_effects
from companion.speech.speaking.cast import Cast
from companion.speech.speaking.mixer import Clip
from companion.speech.speaking.roles import KOKORO, rich_cast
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
    fitting = [text for text in texts if 8 <= len(text.split()) <= 20]
    # They are ordered by a hash, so that a change to the rulebook changes few of them.
    return sorted(fitting, key=lambda text: zlib.crc32(text.encode()))[:count]


def voiceprint(recordings: list[Samples]) -> Samples:
    return np.array(engines.voiceprint(resampled(np.concatenate(recordings), RATE, HEARING_RATE)).vector)


def nearest(name: str, prints: dict[str, Samples]) -> str:
    """Return the cosine distance to the other voice that is most like this one, and its name."""
    distances = {other: 1 - prints[name] @ print_ for other, print_ in prints.items() if other != name}
    return min((f"{distance:.2f}, {other}" for other, distance in distances.items()), default="")


def cast_of(voices: str) -> Cast:
    """Return a cast with the "rich" or the "quick" voices."""
    cast = Cast()
    if voices == "rich":
        fetch(KOKORO)
        cast.use_rich()
    return cast


def over_a_soundscape(samples: Samples, index: int) -> Samples:
    soundscapes = sorted({room.soundscape for room in open_game("murderous-ghosts").book.rooms.values()})
    _, mixer = engines.stage(Settings(), seed=index)
    mixer.change_soundscape(soundscapes[index % len(soundscapes)])
    mixer.tension = 0.5
    mixed(mixer, [], tail=3)
    return mixed(mixer, [Clip(samples)])


def main() -> None:
    args = arguments(__doc__, lines=20, voices="quick", roles="")
    cast, recogniser = cast_of(args.voices), engines.recogniser(args.recognizer)
    roles = rich_cast().roles if args.voices == "rich" else (name for name in our_names("role") if name != "player")
    story, ghostly = lines_of(None, args.lines), lines_of("ghost", args.lines)
    rows, prints = {}, {}
    for role in args.roles.split(",") if args.roles else roles:
        texts = story if role in ("mc", "rules", "game-master") else ghostly
        dry = [cast.render(text, role, plain=True) for text in texts]
        wet = [apply_effects(samples, cast.casting.part(role).effects) for samples in dry]
        scenes = [over_a_soundscape(samples, index) for index, samples in enumerate(wet)]
        rows[role] = [len(" ".join(texts).split()), *(error_rate(recogniser, texts, take) for take in (dry, scenes))]
        prints[role] = voiceprint(dry)
    words, *rates = np.array(list(rows.values())).T
    rows["all"] = [int(words.sum()), *(np.average(rate, weights=words) for rate in rates)]
    heading(["Role", "Words", "Word errors, dry", "With effects, over a soundscape", "Points more", "Nearest, dry"])
    for role, (count, before, after) in rows.items():
        near = nearest(role, prints) if role in prints else ""
        row(role, count, f"{before:.1f} %", f"{after:.1f} %", f"{after - before:+.1f}", near)


if __name__ == "__main__":
    main()
