"""Free actions, plans and questions, for a blind trial.

`scenes GAME N` prints what is spoken in some scenes, as JSON, for somebody who has not seen the rulebook to write from.
`answer GAME N FILE` takes their lines, as {"scene number": ["line", …]}, and prints each with its reply, for somebody
else to judge. GAME is `ghosts` or `castle`, and N picks the scenes. A scene's lines follow one another.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

from companion.app.catalogue import open_game
from companion.app.user_data import UserData
from companion.core.cues import Cue, audible
from companion.session.messages import Said
from companion.session.session import Session

SCENES = 20
_GUESTS = ("Mara", "Tom", "Anna", "Leo")
_USER = UserData(keeping=False)


def _text(cues: Iterable[Cue]) -> str:
    return " ".join(cue.text for cue in audible(tuple(cues)))


def ghosts(seed: int) -> tuple[Session, str]:
    """The first room, and in every other scene the ghost coming into it."""
    session = _USER.new_game(open_game("murderous-ghosts"), seed=seed)
    lines = ["Sam", "look around", *["turn to 9", "turn to 7"] * (seed % 2)]
    cues = [cue for line in lines for cue in session.hear(Said(line)).cues]
    return session, _text(cue for cue in cues if cue.voice != "rules" and not cue.id.startswith("prompt."))


def castle(seed: int) -> tuple[Session, str]:
    """The way into a room, with its hazard open, and in every other scene the room itself."""
    session = _USER.new_game(open_game("treachery-hill"), None, _GUESTS, "virtual", seed)
    for line in ("skip the introductions", "we are ready"):
        session.hear(Said(line))
    going = next(text for text, _ in session.moves() if str(text).startswith("we go to"))
    cues = session.hear(Said(str(going))).cues
    if seed % 2 and session.play.now.state.challenge:
        cues += session.hear(Said("pay the cost")).cues
    return session, _text(cues)


def _is_free(session: Session, intent: str) -> bool:
    options = session.play.now.expectation.options
    return any(option.move.intent == intent and (option.deeds or option.query) for option in options)


def answer(session: Session, line: str, player: str) -> str:
    """Return the reply. A line that moves the game on, or opens a question, is then taken back."""
    before = session.play.now
    reply = session.hear(Said(line, player=player))
    prompts = (position.expectation.prompt for position in (before, session.play.now))
    asked = [[cue.id for cue in prompt if not cue.id.startswith("hint.")] for prompt in prompts]
    moved = session.play.now is not before and not _is_free(session, reply.understood.intent)
    session.table.question, session.table.misses, session.paused = None, 0, False
    taken_back = (moved or asked[0] != asked[1]) and session.play.last_move and session.play.undo()
    session.refocus()
    return _text(reply.cues) + (" [This was then taken back.]" if taken_back else "")


def main(action: str, game: str, round_: str, file: str | None = None) -> None:
    scene, first = {"ghosts": ghosts, "castle": castle}[game], 100 * int(round_)
    if action == "scenes":
        print(json.dumps({number: scene(first + number)[1] for number in range(SCENES)}, indent=1))
        return
    for number, lines in json.loads(Path(file).read_text()).items():
        session, spoken = scene(first + int(number))
        print(f"\nSCENE {number}: {spoken}")
        for line in lines:
            print(f"> {line}\n    {answer(session, line, session.seats[0])}")


if __name__ == "__main__":
    main(*sys.argv[1:])
