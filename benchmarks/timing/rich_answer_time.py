"""`answer_time` with the rich voices, as a share of the quick voices', on a first evening."""

from benchmarks.timing.answer_time import Stopwatch, ours, report, script
from benchmarks.virtual_table import Person, enter_room
from companion.speech.models.store import installed
from companion.speech.speaking.roles import KOKORO


def main() -> None:
    if KOKORO not in installed():
        raise SystemExit(f"The rich voices are not here; run 'companion models download {KOKORO}'.")
    enter_room("benchmarks.timing.rich_answer_time", echo=False)
    person, stopwatch = Person(), Stopwatch()
    speech = {sentence: person.speech(sentence) for sentence in script()}
    report({voices: ours(stopwatch, speech.get, True, voices) for voices in ("quick", "rich")})


if __name__ == "__main__":
    main()
