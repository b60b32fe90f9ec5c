"""What the player can say now: the answers to the open question, and what is understood at any time."""

from dataclasses import replace

from companion.core.cues import Mood
from companion.core.moves import Deal, Dictation, Expectation, Journal, Move, Standing
from companion.gamekit.options import OptionBuilder, Slots
from companion.games.spooky_house import children, grid, rules
from companion.games.spooky_house.journal.writing import awaits_last_entry, recording_name
from companion.games.spooky_house.moves import FINAL, hands, moving_in
from companion.games.spooky_house.options import always, asked
from companion.games.spooky_house.prompts import prompt
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import ORDINALS

LISTS = ("person", "house", "nth", "column", "decade", "child", "letter", "ace", "cellar", "pronouns", "animal")
JOURNAL = Journal(
    "dictated",
    "leave-out",
    "scratch-words",
    answers=("answer", "summarise"),
    index="journal-index",
    read="journal-place",
)

_OUT_OF_TURN = ("card", "draw", "end-entry", "basement")
_FIXED_SLOTS: dict[str, Slots] = {
    **{f"/{side}": {"side": side} for side in asked.SIDES},
    **{f"/{habit}": {"habit": habit} for habit in (*always.HABITS, "whole-hands")},
    **{f"/{word}": {"on": True} for word in ("on", "yes")},
    **{f"/{word}": {"on": False} for word in ("off", "no", "for-good")},
    **{f"/{pronouns}": {"pronouns": pronouns} for pronouns in ("she", "he")},
    **{f"dealer/{cards}": {"cards": cards} for cards in ("real", "virtual")},
    **{f"last-entry/{which}": {"which": which} for which in ("all", "first", "before")},
    **{f"somewhere-new/{kind}": {"kind": kind} for kind in ("door", "hallway")},
    **{f"go/{direction}": {"direction": direction} for direction in range(1, 7)},
    **{id: {"all": True} for id in ("scratch/all", "scratch/for-you")},
    "/whole": {"whole": True},
    "scratch-from/after": {"keeps": True},
    "recall/written": {"written": True},
    "size/one": {"number": 1},
    "dice/triple": {"times": 3},
}


def expectation(turn: Turn) -> Expectation:
    prompt(turn)
    build = OptionBuilder(turn.book.sentences, _FIXED_SLOTS, costly=FINAL)
    answers, others = list(asked.options(turn, build)), list(always.options(turn, build))
    if turn.task.what not in ("nothing", "write"):
        intents = {option.move.intent for option in answers}
        others += [build.unlisted(id, Standing.NOT_NOW) for id in _OUT_OF_TURN if id not in intents]
    taken = {option.phrasing for option in answers}
    deals = not turn.real_cards and hands.awaits_card(turn)
    invited = turn.task.what == "explore" or bool(turn.task.what == "nothing" and turn.times_said("ending.page-left"))
    return Expectation(
        (*answers, *(option for option in others if option.phrasing not in taken)),
        tuple(turn.cues),
        _lists(turn),
        Deal(tuple(Move("card", {"card": card}) for card in turn.family.pile), "draw") if deals else None,
        mood=_mood(turn),
        dictation=Dictation("story", recording_name(turn)) if turn.task.what == "write" else None,
        aliases={"pronouns": turn.book.tables.pronoun_aliases()},
        journal=replace(JOURNAL, literal=turn.book.sentences.get("add/literal"), invited=invited),
        lingers=awaits_last_entry(turn),
    )


def _lists(turn: Turn) -> dict[str, tuple[str, ...]]:
    people = (*turn.names(), turn.family.surname) if turn.people else turn.names()
    return {
        "person": tuple(dict.fromkeys((*people, *(pet.name for pet in turn.pets)))),
        "animal": turn.book.tables.animals,
        "house": tuple(sorted(house.name for house in turn.archive.houses().values())),
        "nth": ORDINALS[: len(grid.ROWS)],
        "column": tuple(grid.COLUMNS.lower()),
        "decade": tuple(moving_in.DECADES),
        "child": children.names_among(turn.people),
        "letter": ("j", "q", "k"),
        "ace": ("a",),
        "cellar": () if turn.state.level is None else tuple(room.name for room in turn.level.rooms.values()),
        "pronouns": tuple(turn.book.tables.pronouns),
    }


def _mood(turn: Turn) -> Mood:
    if turn.phase is None or turn.task.what == "nothing":
        return Mood("wind")
    return Mood(turn.soundscape, 0.0 if turn.task.what == "check-in" else turn.family.tension / rules.MOST_TENSION)
