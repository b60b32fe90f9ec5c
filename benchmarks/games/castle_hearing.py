"""Treachery Hill's kinds of sentence, and talk that is not for it, in synthetic speech at a table."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import heading, row, share
from benchmarks.virtual_table import Person
from companion.speech.audio import HEARING_RATE, write_audio
from tests.games.treachery_hill.tables import Castle

PLAYERS = ("Mara", "Tom", "Anna", "Leo", "David")
RISK = "Tom tries something risky, cost two"
SCENES = {
    (): (
        *("Mara forces the door", "We go to the observatory", "Tom and Leo go to the wine cellar", RISK),
        *("Examine the portrait", "How is everyone", "How long till dark", "Set David's strain to two"),
        *("Leo assaults David", "Anna haunts Tom", "Call the night", "Make the day ten minutes"),
    ),
    (RISK,): (
        *("Leo helps", "David hinders", "Mara gets in the way", "I'll help", "I'll pay", "I'll push it"),
        *("Anna's ghost makes him fail", "Anna's ghost makes him succeed", "Back away"),
    ),
    (RISK, "push it"): ("I rolled a four", "I rolled a two", "It's a six", "Three", "Five"),
}
TALK = (
    *("Mara attacked Tom last night", "I think Leo is the killer", "Why did David help him", "Don't push it"),
    *("Should we go to the observatory", "Tom helped me yesterday", "Who would attack David", "You should pay"),
    *("I was resting all night", "Maybe the answer is a shadow", "Leo never helps anyone", "Does anyone want tea"),
)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--speeds", type=float, nargs="+", default=(0.9, 1.1))
    speeds, person = parser.parse_args().speeds, Person()
    right, wrong, said, taken, talked = 0, 0, 0, 0, 0
    with TemporaryDirectory() as folder:
        clip = Path(folder) / "clip.wav"

        def table_at(scene: tuple[str, ...]) -> Castle:
            ghost = ("Anna tries something deadly, cost one", "I rolled a one", "she was innocent")
            return Castle.by_day(*ghost, *scene, players=PLAYERS, manner="table")

        def heard(scene: tuple[str, ...], sentence: str, speed: float) -> dict:
            write_audio(clip, person.speech(sentence, speed), HEARING_RATE)
            return table_at(scene).say({"audio": str(clip)})

        for scene, sentences in SCENES.items():
            for sentence in sentences:
                typed = table_at(scene).play(sentence)
                for answer in (heard(scene, sentence, speed) for speed in speeds):
                    same = answer["accepted"] and answer["cues"] == typed["cues"]
                    right, wrong, said = right + same, wrong + (answer["accepted"] and not same), said + 1
                    if not same:
                        print(f"missed: {sentence} / {answer['heard']} / {answer['understood']}")
        for scene in list(SCENES)[:2]:
            for sentence in TALK:
                answer = heard(scene, sentence, 1)
                taken, talked = taken + bool(answer["cues"]), talked + 1
                if answer["cues"]:
                    print(f"answered: {sentence} / {answer['heard']} / accepted: {answer['accepted']}")
    heading(["Carried out first time", "Taken for another move", "Table talk that got an answer"])
    row(share(right, said), share(wrong, said), share(taken, talked))


if __name__ == "__main__":
    main()
