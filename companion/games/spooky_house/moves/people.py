"""Introducing the people of a family, and drawing their reaction wheels."""

from companion.core.moves import Move
from companion.games.spooky_house import questions, rules
from companion.games.spooky_house.journal import replacing
from companion.games.spooky_house.records import MOST_AGE, MOST_NAME, Person, Segment, is_name
from companion.games.spooky_house.state import Task
from companion.games.spooky_house.text import closest_name, slot_text
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import capitalised, listed

_INVENTED_AGES = (range(26, 60), range(19, 75), range(7, 18))
_NAMES_AND_AGES = (("name", "number"), ("second", "age"), ("third", "years"))


def draw_size(turn: Turn, card: str) -> None:
    turn.state.size = turn.book.tables.sizes[rules.pips(card) - 1]


def set_size(turn: Turn, move: Move) -> None:
    """Overrule the cards on how many people there are. With no number, there is one more."""
    size = int(move.slots.get("number", len(turn.people) + 1))
    if not max(1, len(turn.people)) <= size <= rules.MOST_PEOPLE:
        turn.refuse("refuse.size")
    turn.state.size = size
    ask_for_the_rest(turn)


def that_is_everyone(turn: Turn, move: Move) -> None:
    set_size(turn, Move(move.intent, {"number": len(turn.people)}))


def ask_for_the_rest(turn: Turn, *more_details: Task) -> None:
    """Ask first for the details of those who have been named, in order, and then for anybody who is still to come."""
    details = [task for task in turn.state.agenda if task.what == "details"]
    turn.cancel("details", "person")
    if len(turn.people) < turn.state.size:
        turn.push("person")
    turn.push(*details, *more_details)


def introduce(turn: Turn, move: Move) -> None:
    """Add one person, and ask for their age or pronouns if those were not given. The first may bring the surname."""
    names = [capitalised(word) for word in slot_text(move, "name").replace(",", " ").split()]
    name = " ".join(names[:-1] or names)
    if len(turn.people) == rules.MOST_PEOPLE:
        turn.refuse("refuse.size")
    if not (is_name(name) and is_name(" ".join(names))):
        turn.refuse("refuse.name", most=MOST_NAME)
    if any(person.name.casefold() == name.casefold() for person in turn.household):
        turn.refuse("refuse.name-taken", name=name)
    if len(names) > 1 and not turn.people:
        turn.family.surname = names[-1]
    turn.people.append(Person(name=name))
    _set_details(turn, turn.people[-1], move)
    if move.slots.keys() >= {"number", "pronouns"}:
        _say_back(turn, turn.people[-1])
        ask_for_the_rest(turn)
    else:
        lacking = "pronouns" if "number" in move.slots else "age" if "pronouns" in move.slots else ""
        ask_for_the_rest(turn, Task(what="details", about=lacking, who=turn.people_ids[-1]))
    if turn.task.what == "ask" and turn.phase is None and len(turn.people) < rules.MOST_PEOPLE:
        turn.teach("hint.another")


def introduce_together(turn: Turn, move: Move) -> None:
    """Add people whose ages follow all their names, as in "June and Mabel, 28 and 31". Any may bring the surname."""
    slots, were_none = move.slots, not turn.people
    shared = {"pronouns": slots["pronouns"]} if "pronouns" in slots else {}
    for name, age in _NAMES_AND_AGES:
        if name in slots:
            turn.state.size = max(turn.state.size, len(turn.people) + 1)
            given = {"number": slots[age]} if age in slots else {}
            introduce(turn, Move("person", {"name": slots[name], **given, **shared}))
            if were_none and len(words := slot_text(move, name).split()) > 1:
                turn.family.surname = capitalised(words[-1])
    # The hint that ends a family may have come before its last member.
    turn.cues.sort(key=lambda cue: cue.id == "hint.another")


def give_details(turn: Turn, move: Move) -> None:
    person = turn.person(turn.pop().who)
    _set_details(turn, person, move)
    _say_back(turn, person)


def amend(turn: Turn, move: Move) -> None:
    """Change somebody's age or pronouns."""
    name = move.slots.get("person") or _meant_by_pronoun(turn, move).name
    if whose := move.slots.get("whose"):
        name = _owner(turn, str(whose))
    if person := next((person for person in turn.people if person.name == name), None):
        old = person.pronouns
        _set_details(turn, person, move)
        _say_back(turn, person)
        scene = turn.page().scene_of(turn.task.about) if turn.task.what == "write" else None
        if scene and turn.people[scene.who] is person:
            questions.reword(turn, scene, old)
    elif pet := next((pet for pet in turn.pets if pet.name == name), None):
        turn.refuse("refuse.pet", name=pet.name, animal=pet.animal)
    elif turn.task.what == "person":
        # This is a newcomer who has a haunt's name.
        introduce(turn, Move("person", {**move.slots, "name": name}))
    else:
        turn.refuse("refuse.not-now")


def _owner(turn: Turn, whose: str) -> str:
    """Return the name of whoever a possessive means, such as "Tom's" or "her", or refuse."""
    if name := closest_name(whose, [one.name for one in turn.household]):
        return name
    pronouns = turn.book.tables.pronoun_aliases().get(whose.casefold())
    if pronouns is None:
        turn.refuse("refuse.nobody", name=whose)
    return _meant_by_pronoun(turn, Move("amend", {"pronouns": pronouns})).name


def rename(turn: Turn, move: Move) -> None:
    named = closest_name(str(move.slots.get("old", "")), [one.name for one in turn.household])
    if not named and "pronouns" not in move.slots:
        turn.refuse("refuse.nobody", name=move.slots["old"])
    old = named or _meant_by_pronoun(turn, move).name
    replacing.change(turn, Move("change", {"old": old, "new": move.slots["new"]}))


def _meant_by_pronoun(turn: Turn, move: Move) -> Person:
    """Return the latest person who has the move's pronouns, or else the latest of all."""
    fitting = (person for person in reversed(turn.people) if person.pronouns == move.slots.get("pronouns"))
    return next(fitting, turn.people[-1])


def _set_details(turn: Turn, person: Person, move: Move) -> None:
    if "number" in move.slots:
        person.age = int(move.slots["number"])
        if person.age > MOST_AGE:
            turn.refuse("refuse.age", most=MOST_AGE)
    person.pronouns = str(move.slots.get("pronouns", person.pronouns))


def _say_back(turn: Turn, person: Person) -> None:
    turn.say("person.noted", person=person.name_and_age, pronouns=person.pronouns)


def unused_names(turn: Turn, pronouns: str) -> list[str]:
    """Return the era's names for "she" or "he" that the family has not used, nor if possible the latest haunts."""
    tables = turn.book.tables
    era = tables.eras[tables.era_at(turn.family.year)]
    names = [name for name in getattr(era, pronouns) if all(name != person.name for person in turn.people)]
    familiar = turn.names()
    return [name for name in names if name not in familiar] or names


def invent_the_rest(turn: Turn) -> None:
    named = len(turn.people)
    for ages in _INVENTED_AGES[named : turn.state.size]:
        pronouns = turn.pick(("she", "he"))
        name = turn.pick(unused_names(turn, pronouns))
        turn.people.append(Person(name=name, age=turn.pick(ages), pronouns=pronouns))
    turn.say("person.invented", people=listed([person.name_and_age for person in turn.people[named:]]))


def next_segment(turn: Turn) -> None:
    """Ask for the three draws of one more reaction, until every wheel is full."""
    if who := next((who for who in turn.people_ids if turn.person(who).filled < rules.SEGMENTS), None):
        turn.push(*(Task(what=what, who=who) for what in ("reaction", "conviction", "likelihood")), "wheel")


def draw_reaction(turn: Turn, card: str) -> None:
    reaction = turn.book.tables.reactions[rules.colour(card)][rules.pips(card) - 1]
    turn.state.segment = Segment(reaction=reaction, conviction=1, size=1)


def draw_conviction(turn: Turn, task: Task, number: int) -> None:
    assert turn.state.segment is not None
    turn.state.segment = turn.state.segment.model_copy(update={"conviction": rules.conviction(number)})


def draw_likelihood(turn: Turn, task: Task, number: int) -> None:
    person, segment = turn.person(task.who), turn.state.segment
    assert segment is not None
    segment.size = rules.segments_filled(number, person.filled)
    person.wheel.append(segment)
    turn.state.segment = None
    if turn.state.habits.side != "companion":
        turn.say("wheel.added", segment=segment_in_words(turn, segment))
    if person.filled == rules.SEGMENTS:
        turn.teach("hint.wheel")
        say_temperament(turn, person)


def say_temperament(turn: Turn, person: Person) -> None:
    """Say a person's reactions, the likeliest first."""
    if person.wheel:
        usual, *rest = dict.fromkeys(part.reaction for part in sorted(person.wheel, key=lambda part: -part.size))
        turn.say("wheel.full" if rest else "wheel.plain", name=person.name, usual=usual, rest=listed(rest, "or"))


def segment_in_words(turn: Turn, segment: Segment) -> str:
    size = turn.counted(segment.size, "segment")
    return turn.text("part.wheel", reaction=segment.reaction, conviction=turn.signed(segment.conviction), size=size)
