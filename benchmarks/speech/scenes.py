"""Moments of real games, to say things at."""

from dataclasses import dataclass, field
from functools import cache

from companion.app.catalogue import open_game
from companion.app.library.items import Item
from companion.app.menu.game import Menu
from companion.app.user_data import UserData
from companion.core.game import Setup
from companion.core.hearing import Hearing
from companion.core.moves import Move
from companion.language.language import Language
from companion.language.reading import CALL
from companion.session.dialogue.heeding import is_taken_at_once
from companion.session.focus import Focus
from companion.session.messages import Said
from companion.session.play import Play
from companion.session.session import Session
from companion.speech.audio import Samples
from companion.speech.listening.endpointing import hear_recording

_LEAD_UP = {
    "motive": ("companion-mc", "real", ["Sam"]),
    "own words": ("companion-mc", "real", ["Sam", "a threat to me"]),
    "ghost": ("companion-mc", "real", ["Sam", "turn to 7"]),
    "dread": ("companion-mc", "real", ["Sam", "turn to 14"]),
    "draw": ("companion-mc", "real", ["Sam", "turn to 30", "nine of diamonds", "press on"]),
    "virtual draw": ("companion-mc", "virtual", ["Sam", "turn to 30"]),
    "opening": ("companion-mc", "real", ["Sam", "turn to 13"]),
    "turn up": ("companion-mc", "real", ["Sam", "turn to 45", "turn to 45", "turn to 45"]),
    "confirm": ("companion-mc", "real", ["Sam", "turn to 7", "thirty"]),
    "human MC": ("human-mc", "real", ["Sam"]),
}
_IN_COMPANY = {
    "castle": ("treachery-hill", ["skip the introductions", "we are ready"]),
    "challenge": ("treachery-hill", ["skip the introductions", "we are ready", "Mara tries something risky, cost two"]),
    "seance": ("phasmagraph", ["Mara lays a card", "Tom lays a card"]),
}
COMPANY_SCENES = tuple(_IN_COMPANY)
COMMON_SCENES = ("motive", "draw", "ghost", "virtual draw", "dread", "draw", "opening", "human MC")


def session_at(scene: str, manner: str = "table") -> Session:
    user_data, game = UserData(keeping=False), open_game("murderous-ghosts")
    user_data.language = _language()
    if scene == "menu":
        menu = Menu(
            {game.id: game.about},
            {},
            {},
            items=[Item("game", "old-1", "old", "Old", unfinished=True)],
            first=True,
            first_run=False,
        )
        return user_data.session(Play.begin(menu, Setup("", ()), user_data.saves), (), manner)
    if scene in _IN_COMPANY:
        id, lines = _IN_COMPANY[scene]
        session = user_data.new_game(open_game(id), None, ("Mara", "Tom", "Anna", "Leo"), "real", 1, manner)
    else:
        mode, cards, lines = _LEAD_UP[scene]
        session = user_data.new_game(game, mode, None, cards, seed=1, manner=manner)
    for line in lines:
        session.hear(Said(line, addressed=True))
    return session


@cache
def _language() -> Language:
    return UserData(keeping=False).language


@cache
def focus_at(scene: str, manner: str = "table") -> Focus:
    return session_at(scene, manner).focus


@dataclass
class Outcome:
    acts: list[Move] = field(default_factory=list)
    asks: list[Move] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)

    def add(self, focus: Focus, hearing: Hearing) -> None:
        """Count what templates make of an utterance that comes just after the prompt."""
        reading = focus.match(hearing)
        if reading is None or reading.option is CALL:
            return
        if not focus.company or is_taken_at_once(focus.grammar, hearing, reading):
            (self.asks if reading.doubtful or reading.option.confirm else self.acts).append(reading.move)


def outcome_of(recogniser, focus: Focus, samples: Samples) -> Outcome:
    outcome = Outcome()
    for heard in hear_recording(recogniser, lambda: focus, samples):
        outcome.texts.append(heard.hearing.free.text)
        outcome.add(focus, heard.hearing)
    return outcome
