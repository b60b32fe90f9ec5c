"""The reader's own choice of soundscape and voice."""

from companion.core.moves import Move
from companion.games.gamebook.turn import Turn


def set_soundscape(turn: Turn, move: Move) -> None:
    name = move.slots.get("soundscape")
    turn.state.soundscape = str(name) if name else None
    turn.say("stage.soundscape" if name else "stage.silence", name=name)


def set_voice(turn: Turn, move: Move) -> None:
    turn.state.voice = str(move.slots["voice"])
    turn.say("stage.voice", name=turn.state.voice.replace("-", " "))
