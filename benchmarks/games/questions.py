"""The explorer's questions, for a blind trial.

`scenes N` prints what is spoken in ten scenes, as JSON, for somebody who has not seen the rulebook to write questions
from. `answer N FILE` takes their questions, as {"scene number": ["question", …]}, and prints each with its answer, for
somebody else to judge. N picks the scenes.
"""

import json
import sys
from pathlib import Path

from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.session.messages import Said
from companion.session.session import Session

SCENES = 10


def scene(round_: int, number: int) -> tuple[Session, str]:
    """The first room, and in every other scene the ghost coming into it."""
    session = UserData(keeping=False).new_game(open_game("murderous-ghosts"), seed=100 * round_ + number)
    cues = [
        cue for line in ["Sam", *["turn to 9", "turn to 7"] * (number % 2)] for cue in session.hear(Said(line)).cues
    ]
    return session, " ".join(cue.text for cue in cues if cue.voice != "rules" and not cue.id.startswith("prompt."))


def main(action: str, round_: str, file: str | None = None) -> None:
    if action == "scenes":
        print(json.dumps({number: scene(int(round_), number)[1] for number in range(SCENES)}, indent=1))
        return
    for number, questions in json.loads(Path(file).read_text()).items():
        session, spoken = scene(int(round_), int(number))
        print(f"\nSCENE {number}: {spoken}")
        for question in questions:
            answer = session.hear(Said(question))
            fallback = not answer.accepted or answer.cues[0].id.startswith("inquiry.unknown")
            print(f"Q: {question}\n   A{' (fallback)' * fallback}: {' '.join(cue.text for cue in answer.cues)}")
            if answer.accepted and answer.understood.intent != "ask":
                session = scene(int(round_), int(number))[0]


if __name__ == "__main__":
    main(*sys.argv[1:])
