"""Choosing a house, and making the family that moves into it."""

from companion.core.moves import Move
from companion.games.spooky_house import rules, spelling
from companion.games.spooky_house.archive import family_key, house_id, house_key
from companion.games.spooky_house.house import MOST_NAME, MOST_ROOMS, YEARS, Family, House, is_name
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due
from companion.kit.text.english import TENS, capitalised, listed

_ROOMS_AT_FIRST = 5
DECADES = {f"{ten[:-1]}ies": 1920 + 10 * at for at, ten in enumerate(TENS)}
ABOUT_THE_HOUSE = ("place", "look", "neighbours", "nickname")
ABOUT_THE_FAMILY = ("why", "hope", "left")


def begin(sitting: Sitting) -> None:
    asked, houses = str(sitting.state.setup.choices.get("house") or ""), sitting.archive.houses()
    sitting.say("opening")
    sitting.set_scene("wind", 0)
    sitting.teach("hint.game")
    sitting.say("length")
    if house := sitting.archive.called(asked) if asked else next(iter(houses), None):
        come_to(sitting, house)
    elif asked:
        build(sitting, asked)
    else:
        sitting.first("house-name")


def come_to(sitting: Sitting, house: str) -> None:
    sitting.state.house, sitting.state.agenda = house, [Due(what="door")]
    gone = [family for family in sitting.families if family.succumbed]
    if not gone:
        sitting.say("door.empty")
        return
    last = gone[-1]
    sitting.say("door.haunted", names=listed([person.name for person in last.people]), then=last.year)
    if words := last.answers.get("last-words"):
        voice = sitting.book.tables.pronouns_of(last.people[0].pronouns).voice
        sitting.tell(sitting.cues_of("door.last-words", voice, words=spelling.clipped(words)))


def unfinished(sitting: Sitting) -> Family | None:
    return next((f for f in reversed(sitting.families) if f.phase is not None and not f.succumbed), None)


def _house_name(sitting: Sitting, words: object) -> str:
    name = capitalised(spelling.tidy(words))
    if not is_name(name) or not house_id(name):
        sitting.refuse("refuse.name", most=MOST_NAME)
    return name


def rename_house(sitting: Sitting, move: Move) -> None:
    name = _house_name(sitting, move.slots["words"])
    if sitting.archive.called(name) not in (None, sitting.state.house):
        sitting.refuse("refuse.house-name-taken", name=name)
    sitting.house.name = name
    sitting.say("house.renamed")


def build(sitting: Sitting, words: str) -> None:
    name = _house_name(sitting, words)
    if house := sitting.archive.called(name):
        sitting.refuse("refuse.house-taken", Move("house", {"house": name}), name=sitting.archive.houses()[house].name)
    rooms: list[str] = []
    while len(rooms) < _ROOMS_AT_FIRST:
        rooms.append(sitting.pick([room for room in sitting.book.tables.rooms if room not in rooms]))
    sitting.state.house = house_id(name)
    sitting.archive.edit(house_key(sitting.state.house), House(name=name, rooms=rooms))
    sitting.say("house.built")
    move_in(sitting)


def unused_house_name(sitting: Sitting) -> str:
    taken, names = sitting.archive.houses(), sitting.book.tables.house_names
    numbered = (f"{names[0]} {number}" for number in range(2, len(taken) + 3))
    return next(name for name in (*names, *numbered) if not sitting.archive.called(name))


def move_in(sitting: Sitting, move: Move | None = None) -> None:
    place_known = any(family.answers.get("place") for family in sitting.families)
    sitting.state.agenda = []
    sitting.first(
        *["side"] * (sitting.state.setup.cards == "real"),
        "era",
        *(Due(what="ask", about=topic) for topic in ABOUT_THE_HOUSE[place_known:]),
        "size",
        "person",
        *(Due(what="ask", about=topic) for topic in ABOUT_THE_FAMILY),
        "wheel",
        *["recordings"] * (sitting.house.keeps_recordings is None),
        "phase",
    )


def choose_house(sitting: Sitting, move: Move) -> None:
    name = str(move.slots["house"])
    house = sitting.archive.called(name)
    if house is None:
        sitting.refuse("refuse.no-house", Move("house-name", {"words": name}), name=name)
    come_to(sitting, house)


def new_house(sitting: Sitting, move: Move) -> None:
    sitting.state.house, sitting.state.agenda = "", [Due(what="house-name")]


def name_house(sitting: Sitting, move: Move) -> None:
    build(sitting, str(move.slots["words"]))


def take_up(sitting: Sitting, move: Move) -> None:
    waiting = unfinished(sitting)
    if waiting is None:
        sitting.refuse("refuse.not-now")
    sitting.take_up(waiting.number)


def draw_era(sitting: Sitting, due: Due, card: str) -> None:
    tables, families = sitting.book.tables, sitting.families
    last = next((tables.era_at(family.year) for family in reversed(families) if family.people), None)
    at = rules.era_after(last, card, len(tables.eras))
    era, used = tables.eras[at], {family.surname for family in families}
    family = Family(
        number=max((family.number for family in families), default=0) + 1,
        surname=sitting.pick([name for name in era.surnames if name not in used] or era.surnames),
        year=era.decade + sitting.pick(range(10)),
    )
    sitting.state.family, sitting.state.takings = family.number, 0
    sitting.archive.edit(family_key(sitting.state.house, family.number), family)
    sitting.say("era.again" if last is not None and at <= last else "era.drawn")


def set_year(sitting: Sitting, move: Move) -> None:
    year = DECADES[str(move.slots["decade"])] if "decade" in move.slots else int(move.slots["number"])
    if year not in YEARS:
        sitting.refuse("refuse.year", least=YEARS[0], most=YEARS[-1])
    sitting.family.year = year
    sitting.say("era.drawn")


def answer(sitting: Sitting, topic: str, words: str) -> None:
    if sitting.family.answers.pop(topic, None):
        sitting.say("answer.changed")
    sitting.family.answers[topic] = capitalised(words)
    if topic in ABOUT_THE_HOUSE:
        for room in sitting.book.tables.rooms:
            if spelling.replaced(words, room, "") != words:
                _add_room(sitting, room)


def ask_again(sitting: Sitting, move: Move) -> None:
    due = Due(what="ask", about=str(move.slots["topic"]))
    if words := sitting.family.answers.get(due.about):
        sitting.say("answer.stands", words=spelling.clipped(words))
    if sitting.due != due:
        sitting.first(due)


def add_room(sitting: Sitting, move: Move) -> None:
    room = spelling.tidy(move.slots["words"])
    if not is_name(room):
        sitting.refuse("refuse.name", most=MOST_NAME)
    _add_room(sitting, room)
    sitting.say("house.room", room=room)


def _add_room(sitting: Sitting, room: str) -> None:
    house = sitting.house
    house.rooms = [*(other for other in house.rooms if other != room), room][-MOST_ROOMS:]


def keep_recordings(sitting: Sitting, move: Move) -> None:
    sitting.house.keeps_recordings = bool(move.slots["on"])
    sitting.say("recordings.on" if move.slots["on"] else "recordings.off")
    if sitting.due.what == "recordings":
        sitting.done()
