"""Asking the house."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.games.spooky_house import (
    basement,
    haunts,
    journal,
    moving_in,
    people,
    prompts,
    readings,
    rules,
    spelling,
    standing,
)
from companion.games.spooky_house.book import phase_suit
from companion.games.spooky_house.house import Family, Person
from companion.games.spooky_house.sitting import Sitting
from companion.kit.cards import card_name
from companion.kit.text.english import ORDINALS, listed, number_name
from companion.rulebook.length_limits import sentences_of

_MOST_LISTED = 4
_YEARS_NEAR = 9


def _names(family: Family) -> str:
    return listed([person.name for person in family.people])


def recap(sitting: Sitting, move: Move) -> None:
    state = sitting.state
    if state.level is not None:
        _whereabouts(sitting)
    elif not sitting.people:
        sitting.say("recap.house" if state.house else "recap.nothing")
    elif sitting.phase is None or sitting.family.succumbed:
        who_lives_here(sitting, move)
    else:
        family = sitting.family
        cards = people.counted(sitting, len(family.pile), "card")
        sitting.say(
            "recap.phase" if family.pile else "recap.phase-over",
            names=_names(family),
            phase=rules.PHASES[sitting.phase],
            cards=cards,
        )
        pages = sitting.archive.pages(state.house, family).values()
        if gists := [scene.gist for page in pages for scene in page.scenes][-3:]:
            sitting.say("recap.lately", gists=listed(gists))
        if written := [sentence.text for page in pages for sentence in page.sentences]:
            sitting.say("recap.written", words=spelling.clipped(" ".join(sentences_of(written[-1])[-2:]), 40))


def progress(sitting: Sitting, move: Move) -> None:
    if sitting.state.family and not sitting.people:
        sitting.say("told.the-year")
        return
    playing = sitting.phase is not None and not sitting.family.succumbed and sitting.state.level is None
    (recap if not playing else standing.cards_left if sitting.family.pile else standing.how_long)(sitting, move)


def _whereabouts(sitting: Sitting) -> None:
    level = basement.level_of(sitting)
    if not level.trail:
        sitting.say("recap.stairs")
        return
    here = level.trail[-1]
    row = int(here[1])
    sitting.say(
        "recap.basement",
        cellar=level.rooms[here].name,
        depth=number_name(level.depth),
        row=number_name(row),
        rooms=people.counted(sitting, len(level.rooms), "room"),
    )


def exits(sitting: Sitting, move: Move) -> None:
    if not basement.say_untried(sitting):
        sitting.say("told.none-untried")
    basement.say_tried(sitting)


def tried(sitting: Sitting, move: Move) -> None:
    level = basement.level_of(sitting)
    if not basement.say_tried(sitting):
        sitting.say("told.none-tried")
    if rooms := [room.name for id, room in level.rooms.items() if basement.untried(level, id)]:
        sitting.say(
            "told.untried-rooms", rooms=listed([sitting.text("part.the", thing=r) for r in rooms[-_MOST_LISTED:]])
        )


def how_to_play(sitting: Sitting, move: Move) -> None:
    for line in ("hint.game", "rules.hands", "rules.journal", "rules.more"):
        sitting.say(line)


def who_lives_here(sitting: Sitting, move: Move) -> None:
    if not sitting.people or sitting.family.succumbed:
        sitting.say("told.nobody")
    else:
        sitting.say("told.family", people=listed([people.described(person) for person in sitting.people]))
        if move.intent == "who-lives-here":
            standing.spirits(sitting)


def who_haunts(sitting: Sitting, move: Move) -> None:
    gone = [family for family in sitting.families if family.succumbed]
    if not gone:
        sitting.say("told.no-haunts")
    for family in gone[-_MOST_LISTED:]:
        sitting.say("told.haunts", names=_names(family), kin=family.surname, then=family.year)
    if older := sum(len(family.people) for family in gone[:-_MOST_LISTED]):
        sitting.say("told.older-haunts", haunts=people.counted(sitting, older, "haunt"))


def remembers(sitting: Sitting, move: Move) -> None:
    living = [(sitting.state.family, place) for place in range(len(sitting.people))]
    if not living and "person" not in move.slots:
        sitting.say("told.nobody")
    for who in [sitting.named(move.slots["person"])] if "person" in move.slots else living:
        _remembers(sitting, sitting.edited(who[0]), sitting.person(who))


def who_is(sitting: Sitting, move: Move) -> None:
    who = sitting.named(move.slots["person"])
    family, person = sitting.edited(who[0]), people.described(sitting.person(who))
    sitting.say(
        "told.haunt" if family.succumbed else "told.occupant", person=person, kin=family.surname, then=family.year
    )
    people.say_temper(sitting, sitting.person(who))


def _remembers(sitting: Sitting, family: Family, person: Person) -> None:
    if person.fate or not person.experiences:
        sitting.say("told.fate" if person.fate else "told.no-memories", name=person.name, words=person.fate)
    for nth, memory in zip(ORDINALS, person.memories, strict=False):
        if memory.experiences:
            gists = listed([experience.gist for experience in memory.experiences])
            sitting.say("told.memory", name=person.name, nth=nth, gists=gists)
            if memory.summary and memory.experiences[0].gist not in memory.summary:
                sitting.say("memory.summed-up", words=spelling.clipped(memory.summary))
    spoken = (haunts.words_about(sitting, family, person, experience) for experience in reversed(person.experiences))
    if words := next(filter(None, spoken), None):
        sitting.say("told.in-your-words", words=words)


def wheel(sitting: Sitting, move: Move) -> None:
    named = [sitting.person(sitting.named(move.slots["person"]))] if "person" in move.slots else sitting.people
    if not any(person.wheel for person in named):
        sitting.say("told.no-wheel")
    for person in (person for person in named if person.wheel):
        segments = "; ".join(people.segment_read(sitting, segment) for segment in person.wheel)
        sitting.say("told.wheel", name=person.name, segments=segments)


def what_happened(sitting: Sitting, move: Move) -> None:
    year, families = int(move.slots["number"]), [family for family in sitting.families if family.people]
    family = min(reversed(families), key=lambda family: abs(family.year - year), default=None)
    if family is None or family.year != year:
        sitting.say("told.no-year" if family else "told.no-history", asked=year, then=family and family.year)
    if family is None or abs(family.year - year) > _YEARS_NEAR:
        return
    sitting.say("told.year", then=family.year, names=_names(family), kin=family.surname)
    pages = sitting.archive.pages(sitting.state.house, family).values()
    if gists := [scene.gist for page in pages for scene in page.scenes]:
        sitting.say("told.happenings", gists=listed(list(dict.fromkeys((gists[0], gists[len(gists) // 2], gists[-1])))))
    for _, page in list(readings.written(sitting, [family]))[:1]:
        sitting.say("told.in-your-words", words=spelling.clipped(page.entry, 40))
    if family.succumbed:
        sitting.say("told.never-left")


def about_the_house(sitting: Sitting, move: Move) -> None:
    if not sitting.state.house:
        sitting.say("recap.nothing")
        return
    sitting.say("told.rooms", rooms=listed([sitting.text("part.the", thing=room) for room in sitting.house.rooms]))
    known = {topic: words for family in sitting.families for topic, words in family.answers.items()}
    for topic in moving_in.ABOUT_THE_HOUSE:
        if topic in known:
            sitting.say("read.words", words=spelling.clipped(known[topic]))


def houses(sitting: Sitting, move: Move) -> None:
    names = [house.name for house in sitting.archive.houses().values()]
    sitting.say("told.houses" if names else "recap.nothing", houses=listed(names))


def explain(sitting: Sitting, move: Move) -> None:
    sitting.say(f"explain.{move.slots['topic']}")


def remark(sitting: Sitting, move: Move) -> None:
    sitting.say(f"explain.{move.slots['topic']}")
    prompts.prompt(sitting)


def example(sitting: Sitting, move: Move) -> None:
    if sitting.due.what == "ask":
        words = sitting.text(f"suggestion.{sitting.due.about}")
    elif sitting.due.what == "person":
        words = sitting.text("example.person", name=people.unused_names(sitting, "she")[0])
    else:
        words = moving_in.unused_house_name(sitting)
    sitting.say("told.example", words=spelling.clipped(words))


def a_name(sitting: Sitting, move: Move) -> None:
    hers, his = (people.unused_names(sitting, pronouns) for pronouns in ("she", "he"))
    at = len(sitting.family.pile)
    sitting.say("told.a-name", first=hers[at % len(hers)], second=his[at % len(his)])


def pile(sitting: Sitting, move: Move) -> None:
    """Whichever is shorter: what has gone, or what is left."""
    phase, left = sitting.phase or 0, sitting.family.pile
    gone = [card for card in rules.pile(phase) if card not in left]
    sitting.say("told.pile", suit=phase_suit(phase))
    line, cards = ("told.turned", gone) if len(gone) < len(left) else ("told.unturned", left)
    if cards:
        sitting.say(line, cards=listed([sitting.text("part.the", thing=card_name(card).split()[0]) for card in cards]))


def _saying(line: str) -> Callable[[Sitting, Move], None]:
    def say(sitting: Sitting, move: Move) -> None:
        sitting.say(line)

    return say


ASKED_OF_THE_HOUSE = {
    "who-lives-here": who_lives_here,
    "who-is": who_is,
    "who-haunts": who_haunts,
    "remembers": remembers,
    "wheel": wheel,
    "last-entry": readings.entries,
    "what-happened": what_happened,
    "about-the-house": about_the_house,
    "houses": houses,
    "backstory": standing.backstory,
    "progress": progress,
    "how-long": standing.how_long,
}
ANSWERS = ASKED_OF_THE_HOUSE | {
    "dictated": journal.dictated,
    "where": recap,
    "rules": how_to_play,
    "read-back": readings.read_back,
    "reckoning": standing.reckoning,
    "explain": explain,
    "remark": remark,
    "example": example,
    "a-name": a_name,
    "experience": standing.experience,
    "pile": pile,
    "exits": exits,
    "tried": tried,
    "not-okay": _saying("stop.not-okay"),
    "which-card": _saying("told.which-card"),
}
