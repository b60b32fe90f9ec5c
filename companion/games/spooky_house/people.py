"""The people of a family, and their reaction wheels."""

from companion.core.moves import Move
from companion.games.spooky_house import rules, spelling
from companion.games.spooky_house.house import MOST_AGE, MOST_NAME, Person, Segment, is_name
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due
from companion.kit.text.english import capitalised, listed, number_name

_AGES = (range(26, 60), range(19, 75), range(7, 18))


def draw_size(sitting: Sitting, due: Due, card: str) -> None:
    sitting.state.size = sitting.book.tables.sizes[rules.pips(card) - 1]


def set_size(sitting: Sitting, move: Move) -> None:
    size = int(move.slots.get("number", len(sitting.people) + 1))
    if not max(1, len(sitting.people)) <= size <= rules.MOST_PEOPLE:
        sitting.refuse("refuse.size")
    sitting.state.size = size
    _ask_for_the_rest(sitting)


def that_is_everyone(sitting: Sitting, move: Move) -> None:
    set_size(sitting, Move(move.intent, {"number": len(sitting.people)}))


def _ask_for_the_rest(sitting: Sitting, *lacking: Due) -> None:
    """Ask first for the details of those who have been named, in order, and then for anybody who is still to come."""
    state = sitting.state
    details = [due for due in state.agenda if due.what == "details"]
    state.agenda = [due for due in state.agenda if due.what not in ("details", "person")]
    sitting.first(*details, *lacking, *["person"] * (len(sitting.people) < state.size))


def introduce(sitting: Sitting, move: Move) -> None:
    """Add one person. The first may bring the family's surname."""
    names = [capitalised(word) for word in spelling.tidy(move.slots["name"]).replace(",", " ").split()]
    name = " ".join(names[:-1] or names)
    if len(sitting.people) == rules.MOST_PEOPLE:
        sitting.refuse("refuse.size")
    if not (is_name(name) and is_name(" ".join(names))):
        sitting.refuse("refuse.name", most=MOST_NAME)
    if any(person.name.casefold() == name.casefold() for person in sitting.people):
        sitting.refuse("refuse.name-taken", name=name)
    if names[1:] and not sitting.people:
        sitting.family.surname = names[-1]
    sitting.people.append(Person(name=name))
    _describe(sitting, sitting.people[-1], move)
    if move.slots.keys() >= {"number", "pronouns"}:
        _say_back(sitting, sitting.people[-1])
        _ask_for_the_rest(sitting)
    else:
        lacking = "pronouns" if "number" in move.slots else "age" if "pronouns" in move.slots else ""
        _ask_for_the_rest(
            sitting, Due(what="details", about=lacking, who=(sitting.state.family, len(sitting.people) - 1))
        )
    if sitting.due.what == "ask" and len(sitting.people) < rules.MOST_PEOPLE:
        sitting.teach("hint.another")


def give_details(sitting: Sitting, move: Move) -> None:
    person = sitting.person(sitting.done().who)
    _describe(sitting, person, move)
    _say_back(sitting, person)


def latest(sitting: Sitting, move: Move) -> Person:
    """Whom "she" or "he" would mean."""
    fitting = (person for person in reversed(sitting.people) if person.pronouns == move.slots.get("pronouns"))
    return next(fitting, sitting.people[-1])


def amend(sitting: Sitting, move: Move) -> None:
    """Change somebody's age or pronouns."""
    name = move.slots.get("person") or latest(sitting, move).name
    if person := next((person for person in sitting.people if person.name == name), None):
        _describe(sitting, person, move)
        _say_back(sitting, person)
    elif sitting.due.what == "person":
        # A newcomer who has a haunt's name.
        introduce(sitting, Move("person", {**move.slots, "name": name}))
    else:
        sitting.refuse("refuse.not-now")


def _describe(sitting: Sitting, person: Person, move: Move) -> None:
    if int(move.slots.get("number", 0)) > MOST_AGE:
        sitting.refuse("refuse.age", most=MOST_AGE)
    person.age = int(move.slots["number"]) if "number" in move.slots else person.age
    person.pronouns = str(move.slots.get("pronouns", person.pronouns))


def _say_back(sitting: Sitting, person: Person) -> None:
    sitting.say("person.noted", person=described(person), pronouns=person.pronouns)


def described(person: Person) -> str:
    return person.name if person.age is None else f"{person.name}, {person.age}"


def unused_names(sitting: Sitting, pronouns: str) -> list[str]:
    tables = sitting.book.tables
    era = tables.eras[tables.era_at(sitting.family.year)]
    names = [name for name in getattr(era, pronouns) if all(name != person.name for person in sitting.people)]
    haunts = sitting.names()
    return [name for name in names if name not in haunts] or names


def invent(sitting: Sitting) -> None:
    """Everybody who is still to come."""
    before = len(sitting.people)
    for place in range(before, sitting.state.size):
        pronouns = sitting.pick(("she", "he"))
        name = sitting.pick(unused_names(sitting, pronouns))
        sitting.people.append(Person(name=name, age=sitting.pick(_AGES[place]), pronouns=pronouns))
    sitting.say("person.invented", people=listed([described(person) for person in sitting.people[before:]]))


def next_segment(sitting: Sitting, due: Due) -> None:
    place = next((at for at, person in enumerate(sitting.people) if person.filled < rules.SEGMENTS), None)
    if place is not None:
        who = (sitting.state.family, place)
        sitting.first(*(Due(what=what, who=who) for what in ("reaction", "conviction", "likelihood")), due)


def draw_reaction(sitting: Sitting, due: Due, card: str) -> None:
    reaction = sitting.book.tables.reactions["red" if rules.colour(card) == "red" else "black"][rules.pips(card) - 1]
    sitting.state.segment = Segment(reaction=reaction, conviction=1, size=1)


def draw_conviction(sitting: Sitting, due: Due, number: int) -> None:
    assert sitting.state.segment is not None
    sitting.state.segment = sitting.state.segment.model_copy(update={"conviction": rules.conviction(number)})


def draw_likelihood(sitting: Sitting, due: Due, number: int) -> None:
    person, segment = sitting.person(due.who), sitting.state.segment
    assert segment is not None
    segment.size = rules.segments_filled(number, person.filled)
    person.wheel.append(segment)
    sitting.state.segment = None
    if sitting.state.habits.side != "companion":
        sitting.say("wheel.added", segment=segment_read(sitting, segment))
    if person.filled == rules.SEGMENTS:
        sitting.teach("hint.wheel")
        say_temper(sitting, person)


def say_temper(sitting: Sitting, person: Person) -> None:
    if person.wheel:
        usual, *rest = dict.fromkeys(part.reaction for part in sorted(person.wheel, key=lambda part: -part.size))
        sitting.say("wheel.full" if rest else "wheel.plain", name=person.name, usual=usual, rest=listed(rest, "or"))


def signed(sitting: Sitting, number: int) -> str:
    name = number_name(abs(number))
    return sitting.text("part.plus" if number > 0 else "part.minus", number=name) if number else name


def segment_read(sitting: Sitting, segment: Segment) -> str:
    size = counted(sitting, segment.size, "segment")
    return sitting.text(
        "part.wheel", reaction=segment.reaction, conviction=signed(sitting, segment.conviction), size=size
    )


def counted(sitting: Sitting, number: int, thing: str) -> str:
    return sitting.text(f"count.{thing}.{'one' if number == 1 else 'many'}", number=number_name(min(number, 9999)))
