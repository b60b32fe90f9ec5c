"""Choosing a house, drawing the era, and the questions that are asked as a family moves in."""

from companion.core.moves import Move
from companion.games.spooky_house import rules
from companion.games.spooky_house.archive import family_key, house_id, house_key
from companion.games.spooky_house.records import MOST_NAME, MOST_ROOMS, YEARS, Family, House, is_name
from companion.games.spooky_house.state import Task
from companion.games.spooky_house.text import clipped, find_all, slot_text
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import TENS, capitalised, one_line

_ROOMS_AT_FIRST = 5
DECADES = {f"{ten[:-1]}ies": 1920 + 10 * at for at, ten in enumerate(TENS)}
HOUSE_TOPICS = ("place", "look", "neighbours", "nickname")
FAMILY_TOPICS = ("why", "hope", "left")


def begin(turn: Turn) -> None:
    """Open the game at the house that was asked for, or else the one used last, or else ask for a new one's name."""
    wanted = str(turn.state.setup.choices.get("house") or "")
    turn.say("opening")
    turn.change_soundscape(0)
    turn.teach("hint.game")
    turn.say("length")
    if house := turn.archive.called(wanted) if wanted else next(iter(turn.archive.houses()), None):
        _arrive_at(turn, house)
    elif wanted:
        build_house(turn, wanted)
    else:
        turn.push("house-name")


def _arrive_at(turn: Turn, house: str) -> None:
    """Stand at the door of a house that exists, and say who was the last to join its Ledger."""
    turn.state.house, turn.state.agenda = house, [Task(what="door")]
    last = next((family for family in reversed(turn.families) if family.succumbed), None)
    if last is None:
        turn.say("door.empty")
        return
    turn.say("door.haunted", names=last.names, then=last.year)
    if words := last.answers.get("last-words"):
        voice = turn.book.tables.pronouns_of(last.people[0].pronouns).voice
        turn.tell(turn.voiced_line("door.last-words", voice, words=clipped(words)))


def other_houses(turn: Turn) -> list[str]:
    return [house.name for id, house in turn.archive.houses().items() if id != turn.state.house]


def choose_house(turn: Turn, move: Move) -> None:
    name = str(move.slots["house"])
    house = turn.archive.called(name)
    if house is None:
        turn.refuse("refuse.no-house", Move("house-name", {"words": name}), name=name)
    _arrive_at(turn, house)


def new_house(turn: Turn, move: Move) -> None:
    turn.state.house, turn.state.agenda = "", [Task(what="house-name")]


def name_house(turn: Turn, move: Move) -> None:
    build_house(turn, slot_text(move))


def build_house(turn: Turn, words: str) -> None:
    """Make a house of this name, with a few rooms at random, and move a family in."""
    name = _checked_house_name(turn, words)
    if house := turn.archive.called(name):
        turn.refuse("refuse.house-taken", Move("house", {"house": name}), name=turn.archive.houses()[house].name)
    rooms: list[str] = []
    while len(rooms) < _ROOMS_AT_FIRST:
        rooms.append(turn.pick([room for room in turn.book.tables.rooms if room not in rooms]))
    turn.state.house = house_id(name)
    turn.archive.edit(house_key(turn.state.house), House(name=name, rooms=rooms))
    turn.say("house.built")
    move_in(turn)


def rename_house(turn: Turn, move: Move) -> None:
    name = _checked_house_name(turn, slot_text(move))
    if turn.archive.called(name) not in (None, turn.state.house):
        turn.refuse("refuse.house-name-taken", name=name)
    turn.house.name = name
    turn.say("house.renamed")


def _checked_house_name(turn: Turn, words: str) -> str:
    name = capitalised(one_line(words))
    if not is_name(name) or not house_id(name):
        turn.refuse("refuse.name", most=MOST_NAME)
    return name


def unused_house_name(turn: Turn) -> str:
    taken, names = turn.archive.houses(), turn.book.tables.house_names
    numbered = (f"{names[0]} {number}" for number in range(2, len(taken) + 3))
    return next(name for name in (*names, *numbered) if not turn.archive.called(name))


def move_in(turn: Turn, move: Move | None = None) -> None:
    """Set the agenda for making a family. Where the house stands is asked only until some family has answered."""
    place_known = any(family.answers.get("place") for family in turn.families)
    about_house = [Task(what="ask", about=topic) for topic in HOUSE_TOPICS if topic != "place" or not place_known]
    about_family = [Task(what="ask", about=topic) for topic in FAMILY_TOPICS]
    turn.state.agenda = []
    turn.push("side", "era", *about_house, "size", "person", *about_family, "wheel", "recordings", "phase")
    if not turn.real_cards:
        turn.cancel("side")
    if turn.house.keeps_recordings is not None:
        turn.cancel("recordings")


def unfinished_family(turn: Turn) -> Family | None:
    return next((one for one in reversed(turn.families) if one.phase is not None and not one.succumbed), None)


def take_up(turn: Turn, move: Move) -> None:
    family = unfinished_family(turn)
    if family is None:
        turn.refuse("refuse.not-now")
    turn.take_up(family.number)


def draw_era(turn: Turn, card: str) -> None:
    """Begin the family's record, with a year and a surname from the era that the card gives."""
    tables, families = turn.book.tables, turn.families
    last = next((tables.era_at(family.year) for family in reversed(families) if family.people), None)
    at = rules.era_after(last, card, len(tables.eras))
    era, used = tables.eras[at], {family.surname for family in families}
    family = Family(
        number=max((family.number for family in families), default=0) + 1,
        surname=turn.pick([name for name in era.surnames if name not in used] or era.surnames),
        year=era.decade + turn.pick(range(10)),
    )
    turn.state.family, turn.state.takings = family.number, 0
    turn.archive.edit(family_key(turn.state.house, family.number), family)
    turn.say("era.again" if last is not None and at <= last else "era.drawn")


def set_year(turn: Turn, move: Move) -> None:
    year = DECADES[str(move.slots["decade"])] if "decade" in move.slots else int(move.slots["number"])
    if year not in YEARS:
        turn.refuse("refuse.year", least=YEARS[0], most=YEARS[-1])
    turn.family.year = year
    turn.say("era.drawn")


def answer(turn: Turn, move: Move) -> None:
    task = turn.pop()
    if task.about == "why" and task.about not in turn.family.answers:
        turn.say("answer.why")
    keep_answer(turn, task, slot_text(move))


def answer_as_before(turn: Turn, move: Move) -> None:
    earlier = (family.answers.get(turn.task.about) for family in reversed(turn.families))
    words = next(filter(None, earlier), None)
    if words is None:
        turn.refuse("refuse.nothing-before")
    keep_answer(turn, turn.pop(), words)
    turn.say("read.words", words=clipped(words))


def keep_answer(turn: Turn, question: Task, words: str) -> None:
    """Record the answer to an `ask` task. The house gains any usual room that an answer about it mentions."""
    topic = question.about
    if topic == "fate":
        turn.person(question.who).fate = words
        return
    # The answers are kept in the order given, so a changed one moves to the end.
    if turn.family.answers.pop(topic, None):
        turn.say("answer.changed")
    turn.family.answers[topic] = capitalised(words)
    for room in turn.book.tables.rooms:
        if topic in HOUSE_TOPICS and find_all(words, room):
            _add_room(turn.house, room)


def ask_again(turn: Turn, move: Move) -> None:
    task = Task(what="ask", about=str(move.slots["topic"]))
    if words := turn.family.answers.get(task.about):
        turn.say("answer.stands", words=clipped(words))
    if turn.task != task:
        turn.push(task)


def add_room(turn: Turn, move: Move) -> None:
    room = slot_text(move)
    if not is_name(room):
        turn.refuse("refuse.name", most=MOST_NAME)
    _add_room(turn.house, room)
    turn.say("house.room", room=room)


def _add_room(house: House, room: str) -> None:
    house.rooms = [*(other for other in house.rooms if other != room), room][-MOST_ROOMS:]


def keep_recordings(turn: Turn, move: Move) -> None:
    turn.house.keeps_recordings = bool(move.slots["on"])
    turn.say("recordings.on" if move.slots["on"] else "recordings.off")
    if turn.task.what == "recordings":
        turn.pop()
