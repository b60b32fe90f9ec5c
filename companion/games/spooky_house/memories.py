"""Four memories to a person, and four experiences to a memory."""

from collections.abc import Sequence

from companion.core.moves import Move
from companion.games.spooky_house import spelling
from companion.games.spooky_house.house import Experience, Memory, Person, Who
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due
from companion.kit.cards import card_name
from companion.kit.text.english import ORDINALS, capitalised

_SLIGHT = frozenset({"the", "a", "of", "in", "on", "at", "by", "from", "that", "not", "did", "s"})
"""These do not tell one experience from another."""


def remember(sitting: Sitting, due: Due) -> None:
    if sitting.state.habits.files:
        sitting.first(*(Due(what="file", about=scene.card) for scene in sitting.page().scenes))
    else:
        file_hand(sitting)


def file_hand(sitting: Sitting) -> None:
    page = sitting.page()
    for scene in sorted(page.scenes, key=lambda scene: not page.written(scene.card)):
        file_for_the_player(sitting, scene.card)


def file_for_the_player(sitting: Sitting, card: str) -> None:
    """Each phase has its own memory, so that the finale still finds room.

    When that is full, an experience that the player wrote about takes the place of one that they did not.
    """
    pages, phase = sitting.archive.pages(sitting.state.house, sitting.family), sitting.phase or 0
    scene = next(scene for scene in sitting.page().scenes if scene.card == card)
    if any(held.card == card for person in sitting.people for held in person.experiences):
        return
    people = sorted(sitting.people, key=lambda person: person is not sitting.people[scene.who])
    open_ = [memory for person in people for memory in person.memories[phase::-1] if not memory.is_full]
    if not open_ and sitting.page().written(card):
        for memory in people[0].memories[phase::-1]:
            unwritten = [e for e in memory.experiences if e.page in pages and not pages[e.page].written(e.card)]
            if unwritten and not open_:
                strike(memory, unwritten[0])
                open_ = [memory]
    if open_:
        _put(sitting, open_[0], Experience(card=card, gist=scene.gist, page=sitting.family.pages))


def _put(sitting: Sitting, memory: Memory, experience: Experience) -> None:
    memory.experiences.append(experience)
    if memory.is_full:
        memory.summary = sitting.text("part.summary", first=memory.experiences[0].gist, last=experience.gist)


def strike(memory: Memory, experience: Experience) -> None:
    """Only a full memory has a summary."""
    memory.experiences.remove(experience)
    memory.summary = ""


def _meant(sitting: Sitting, experiences: Sequence[Experience], words: str) -> Experience | None:
    said = set(spelling.words_in(words.casefold()))

    def fit(experience: Experience) -> float:
        if set(card_name(experience.card).split()) <= said or experience.card.casefold() in said:
            return 2
        gist = spelling.words_in(experience.gist.casefold())
        return len(said.intersection(gist) - _SLIGHT) / len(gist)

    best = max(reversed(experiences), key=fit, default=None)
    return best if best and fit(best) else None


def held(sitting: Sitting, person: Person, words: str) -> tuple[Memory, Experience]:
    experience = _meant(sitting, person.experiences, words)
    if experience is None:
        sitting.refuse("refuse.not-remembered", name=person.name, words=words)
    return next(memory for memory in person.memories if experience in memory.experiences), experience


def _lived(sitting: Sitting, who: Who, move: Move) -> Experience:
    """The experience that the move names, or else the one in hand."""
    pages = sitting.archive.pages(sitting.state.house, sitting.edited(who[0]))
    lived = [Experience(card=s.card, gist=s.gist, page=number) for number, p in pages.items() for s in p.scenes]
    if sitting.due.what == "file" and "words" not in move.slots:
        lived = [experience for experience in lived if experience.card == sitting.due.about]
    found = _meant(sitting, lived, str(move.slots["words"])) if "words" in move.slots else next(reversed(lived), None)
    if found is None:
        sitting.refuse("refuse.no-experience")
    return found


def _numbered(sitting: Sitting, person: Person, nth: object) -> Memory:
    if ORDINALS.index(str(nth)) >= len(person.memories):
        sitting.refuse("refuse.no-such-memory", name=person.name, nth=nth)
    return person.memories[ORDINALS.index(str(nth))]


def file(sitting: Sitting, move: Move) -> None:
    """Also regroups, since an experience leaves any other memory of that person's, and replaces."""
    who = sitting.named(move.slots["person"])
    person, experience = sitting.person(who), _lived(sitting, who, move)
    wanted = _numbered(sitting, person, move.slots["nth"]) if "nth" in move.slots else None
    if "old" in move.slots:
        wanted, old = held(sitting, person, str(move.slots["old"]))
        strike(wanted, old)
    for memory in person.memories:
        if experience in memory.experiences:
            strike(memory, experience)
    wanted = wanted or next((memory for memory in person.memories if not memory.is_full), None)
    if wanted is None or wanted.is_full:
        sitting.refuse("refuse.memory-full", name=person.name)
    _put(sitting, wanted, experience)
    nth = next(ORDINALS[at] for at, memory in enumerate(person.memories) if memory is wanted)
    sitting.say("memory.filed", name=person.name, gist=experience.gist, nth=nth)
    if sitting.due == Due(what="file", about=experience.card):
        sitting.done()
    if wanted.is_full and sitting.due.what != "write":
        sitting.first(Due(what="summary", about=nth, who=who))


def forget(sitting: Sitting, move: Move) -> None:
    words = str(move.slots["words"])
    holders = [person for person in sitting.people if _meant(sitting, person.experiences, words)] or sitting.people
    person = sitting.person(sitting.named(move.slots["person"])) if "person" in move.slots else holders[0]
    memory, experience = held(sitting, person, words)
    strike(memory, experience)
    sitting.say("memory.struck", name=person.name, gist=experience.gist)


def summarise(sitting: Sitting, move: Move) -> None:
    if "person" in move.slots:
        who, nth = sitting.named(move.slots["person"]), move.slots["nth"]
    else:
        who, nth = sitting.due.who, sitting.done().about
    memory = _numbered(sitting, sitting.person(who), nth)
    if not memory.is_full:
        sitting.refuse("refuse.not-full")
    memory.summary = capitalised(spelling.tidy(move.slots["words"]))
    sitting.say("memory.summed-up", words=spelling.clipped(memory.summary))
