"""Every move of a gamebook, by its intent."""

from companion.gamekit.game import Handlers
from companion.games.gamebook.moves import luck, pages, sheet, stage, things
from companion.games.gamebook.turn import Turn

MOVES: Handlers[Turn] = {
    **dict.fromkeys(("choose", "whim"), luck.choose_and_roll),
    "turn-to": pages.turn_to,
    "back": pages.back,
    "bookmark": pages.bookmark,
    "to-bookmark": pages.to_bookmark,
    "close": pages.close,
    **dict.fromkeys(("set", "gain", "lose", "spend"), sheet.change),
    "take": things.take,
    "drop": things.drop,
    "note": sheet.note,
    "roll": luck.roll,
    "rolled": luck.rolled,
    "test": luck.test,
    "random-number": luck.random_number,
    "draw": luck.draw,
    "shuffle": luck.shuffle,
    "soundscape": stage.set_soundscape,
    "voice": stage.set_voice,
}
