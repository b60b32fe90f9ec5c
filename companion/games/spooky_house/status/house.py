"""Answers about the house: who lives in it, who haunts it, what they remember, and what happened there."""

from companion.core.moves import Move
from companion.games.spooky_house.journal.reading import written_pages
from companion.games.spooky_house.moves import haunts, moving_in, people
from companion.games.spooky_house.records import PersonId
from companion.games.spooky_house.text import clipped
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import ORDINALS, listed

_MOST_FAMILIES_NAMED = 4
_YEARS_NEAR = 9


def say_family(turn: Turn) -> bool:
    """Say who lives here, and return whether anybody does."""
    if not turn.people or turn.family.succumbed:
        turn.say("told.nobody")
        return False
    turn.say("told.family", people=listed([person.name_and_age for person in turn.people]))
    for pet in turn.pets:
        turn.say("told.pet", name=pet.name, animal=pet.animal)
    return True


def who_lives_here(turn: Turn, move: Move) -> None:
    """Name the family, and give each one's latest reaction, or else their usual ones."""
    if not say_family(turn):
        return
    latest = {reaction.name: reaction.reaction for reaction in turn.state.reactions}
    for person in turn.people:
        if person.name in latest:
            turn.say("told.lately", name=person.name, reaction=latest[person.name])
        else:
            people.say_temperament(turn, person)


def who_haunts(turn: Turn, move: Move) -> None:
    gone = [family for family in turn.families if family.succumbed]
    if not gone:
        turn.say("told.no-haunts")
    for family in gone[-_MOST_FAMILIES_NAMED:]:
        turn.say("told.haunts", names=family.names, kin=family.surname, then=family.year)
    if older := sum(len(family.people) for family in gone[:-_MOST_FAMILIES_NAMED]):
        turn.say("told.older-haunts", haunts=turn.counted(older, "haunt"))


def who_is(turn: Turn, move: Move) -> None:
    who = turn.find_person(move.slots["person"])
    family, person = turn.edit_family(who[0]), turn.person(who)
    line = "told.haunt" if family.succumbed else "told.occupant"
    turn.say(line, person=person.name_and_age, kin=family.surname, then=family.year)
    people.say_temperament(turn, person)


def _asked_about(turn: Turn, move: Move) -> list[PersonId]:
    """Return the person whom the question names, or else the whole family."""
    return [turn.find_person(move.slots["person"])] if "person" in move.slots else turn.people_ids


def remembers(turn: Turn, move: Move) -> None:
    asked_about = _asked_about(turn, move)
    if not asked_about:
        turn.say("told.nobody")
    for who in asked_about:
        _say_memories(turn, who)


def _say_memories(turn: Turn, who: PersonId) -> None:
    family, person = turn.edit_family(who[0]), turn.person(who)
    if person.fate or not person.experiences:
        turn.say("told.fate" if person.fate else "told.no-memories", name=person.name, words=person.fate)
    for nth, memory in zip(ORDINALS, person.memories, strict=False):
        if memory.experiences:
            gists = listed([experience.gist for experience in memory.experiences])
            turn.say("told.memory", name=person.name, nth=nth, gists=gists)
            if memory.summary and memory.experiences[0].gist not in memory.summary:
                turn.say("memory.summed-up", words=clipped(memory.summary))
    written = (haunts.words_about(turn, family, person, experience) for experience in reversed(person.experiences))
    if words := next(filter(None, written), None):
        turn.say("told.in-your-words", words=words)


def wheel(turn: Turn, move: Move) -> None:
    with_wheels = [person for person in map(turn.person, _asked_about(turn, move)) if person.wheel]
    if not with_wheels:
        turn.say("told.no-wheel")
    for person in with_wheels:
        segments = "; ".join(people.segment_in_words(turn, segment) for segment in person.wheel)
        turn.say("told.wheel", name=person.name, segments=segments)


def backstory(turn: Turn, move: Move) -> None:
    answers = turn.family.answers if turn.state.family else {}
    topics = [topic for topic in moving_in.FAMILY_TOPICS if topic in answers]
    if not topics:
        turn.say("refuse.nothing-written")
    for topic in topics:
        turn.say(f"told.backstory.{topic}", words=clipped(answers[topic]))


def what_happened(turn: Turn, move: Move) -> None:
    """Tell of the family that came nearest to a year: its first, middle and last experience, and its last entry."""
    year, families = int(move.slots["number"]), [family for family in turn.families if family.people]
    family = min(reversed(families), key=lambda family: abs(family.year - year), default=None)
    if family is None or family.year != year:
        turn.say("told.no-year" if family else "told.no-history", asked=year, then=family and family.year)
    if family is None or abs(family.year - year) > _YEARS_NEAR:
        return
    turn.say("told.year", then=family.year, names=family.names, kin=family.surname)
    if gists := [scene.gist for page in turn.pages(family).values() for scene in page.scenes]:
        turn.say("told.happenings", gists=listed(list(dict.fromkeys((gists[0], gists[len(gists) // 2], gists[-1])))))
    for _, page in written_pages(turn, family)[-1:]:
        turn.say("told.in-your-words", words=clipped(page.entry, 40))
    if family.succumbed:
        turn.say("told.never-left")


def about_the_house(turn: Turn, move: Move) -> None:
    if not turn.state.house:
        turn.say("recap.nothing")
        return
    turn.say("told.rooms", rooms=turn.listed_with_the(turn.house.rooms))
    known = {topic: words for family in turn.families for topic, words in family.answers.items()}
    for topic in moving_in.HOUSE_TOPICS:
        if topic in known:
            turn.say("read.words", words=clipped(known[topic]))


def list_houses(turn: Turn, move: Move) -> None:
    names = [house.name for house in turn.archive.houses().values()]
    turn.say("told.houses" if names else "recap.nothing", houses=listed(names))
