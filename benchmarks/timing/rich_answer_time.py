"""`answer_time` with the rich voices, as a share of the quick voices'. A lead-in counts as the first word."""

from benchmarks.report import arguments
from benchmarks.timing.answer_time import Stopwatch, ours, report, script
from benchmarks.virtual_table import Person, enter_room
from companion.speech.models.store import installed
from companion.speech.speaking.roles import KOKORO


def main() -> None:
    args = arguments(__doc__, moves=99)
    if KOKORO not in installed():
        raise SystemExit(f"The rich voices are not here; run 'companion models download {KOKORO}'.")
    enter_room("benchmarks.timing.rich_answer_time", echo=False)
    person = Person()
    speech = {sentence: person.speech(sentence) for sentence in script()[: args.moves]}
    stopwatch = Stopwatch()
    runs = {f"the {one} voices": ours(stopwatch, speech.get, True, one, args.moves) for one in ("quick", "rich")}
    report(runs, every_move=args.misses)


if __name__ == "__main__":
    main()
