"""A tiny game with what Murderous Ghosts has no use for: secret moves, private cues and a timer."""

from dataclasses import dataclass, replace

from companion.core.boards import Facts
from companion.core.cues import Cue
from companion.core.game import About, Mode, Step
from companion.core.moves import Expectation, Move, Option, Phrasing, Timer

SECRET = "marigold"


@dataclass(frozen=True)
class Watch:
    keeper: str
    candles: int = 3
    told: bool = False


class Vigil:
    id = "vigil"
    state_type = Watch
    lists = ()
    about = About("Vigil", Phrasing("vigil"), "", "", 1, {"pair": Mode(Phrasing("pair"), ("Mara", "Tom"), 2)}, "")

    def start(self, setup, chance):
        keeper = chance.pick(setup.players)
        return Step(Watch(keeper), (Cue("begin", "Three candles."), Cue("secret", f"It is {SECRET}.", to=keeper)))

    def expect(self, state):
        if not state.candles:
            return Expectation(())
        options = [Option(Move("knock"), Phrasing("knock twice"), examples=("knock twice",))]
        options.append(Option(Move("tell", seat=state.keeper), Phrasing("tell it"), examples=("tell it",)))
        timer = Timer(f"candle-{state.candles}", 60, Move("gutter"))
        return Expectation(tuple(options), (Cue("prompt", "Well?"),), timer=timer)

    def apply(self, state, move, chance):
        if move.intent == "gutter":
            return Step(replace(state, candles=state.candles - 1), (Cue("gutter", "One goes out."),))
        if move.intent == "tell":
            return Step(replace(state, told=True), (Cue("secret", f"You whisper {SECRET}.", to=state.keeper),))
        return Step(state, (Cue("knock", "Nothing."),))

    def answer(self, state, query):
        return (Cue("begin", f"{state.candles} candles."),)

    def view(self, state, seat):
        return {"candles": state.candles} | ({"word": SECRET} if seat == state.keeper else {})

    def boards(self, state, seat):
        return (Facts("Candles", (str(state.candles),)), *[Facts("Your word", (SECRET,))] * (seat == state.keeper))

    def ending(self, state):
        return None if state.candles else "dark"

    def met(self, state):
        return ()

    def wordings(self):
        return ((id, ()) for id in ("begin", "secret", "prompt", "gutter", "knock"))
