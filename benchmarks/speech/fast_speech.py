"""Is fast speech clear? Word errors are a recogniser's, on synthetic speech, beside those at the usual speed."""

from benchmarks.report import arguments, heading, row
from benchmarks.speech.narration import cast_of, error_rate, lines_of
from companion.app import engines
from companion.speech.sound import RATE
from companion.storage.settings import speed_for

VOICES = (("rich", "mc"), ("quick", "mc"), ("quick", "rules"))


def main() -> None:
    args = arguments(__doc__, lines=14, rate=400)
    texts, recogniser = lines_of(None, args.lines), engines.recogniser(args.recognizer)
    words = len(" ".join(texts).split())
    heading(["Voice", "Words a minute", f"Errors in {words} words", f"Words a minute, asked for {args.rate}", "Errors"])
    for voices, role in VOICES:
        cast, cells = cast_of(voices), []
        for speed in (1.0, speed_for(args.rate)):
            take = [cast.render(text, role, speed) for text in texts]
            cells += [round(60 * words * RATE / sum(map(len, take))), f"{error_rate(recogniser, texts, take):.1f} %"]
        row(f"{voices} `{role}`", *cells)


if __name__ == "__main__":
    main()
