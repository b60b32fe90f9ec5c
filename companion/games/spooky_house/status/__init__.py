"""The answer to every question that the player may ask, by its intent. None of them changes the game."""

from companion.gamekit.game import Handlers
from companion.games.spooky_house.journal import reading, searching
from companion.games.spooky_house.moves import hands
from companion.games.spooky_house.status import house, progress
from companion.games.spooky_house.turn import Turn

ALWAYS_ANSWERED: Handlers[Turn] = {
    "who-lives-here": house.who_lives_here,
    "who-is": house.who_is,
    "who-haunts": house.who_haunts,
    "remembers": house.remembers,
    "wheel": house.wheel,
    "last-entry": reading.read_entries,
    "what-happened": house.what_happened,
    "about-the-house": house.about_the_house,
    "houses": house.list_houses,
    "backstory": house.backstory,
    "progress": progress.progress,
    "how-long": progress.how_long,
}
"""These may be asked at any time, even before a house is chosen and after the end."""

QUERIES: Handlers[Turn] = {
    **ALWAYS_ANSWERED,
    "dictated": reading.dictated,
    "journal-index": searching.index,
    "journal-place": searching.read_found,
    "read-back": reading.read_back,
    "where": progress.recap,
    "experience": progress.repeat_experience,
    "reckoning": progress.explain_outcome,
    "exits": progress.exits,
    "tried": progress.tried,
    "rules": progress.how_to_play,
    "explain": progress.explain,
    "remark": progress.answer_remark,
    "example": progress.suggest_answer,
    "a-name": progress.suggest_names,
    "pile": lambda turn, move: hands.say_pile(turn),
    "not-okay": lambda turn, move: turn.say("stop.not-okay"),
    "which-card": lambda turn, move: turn.say("told.which-card"),
}
