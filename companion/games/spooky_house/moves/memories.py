"""Filing experiences in memories, and regrouping, striking out and summing up what is there."""

from collections.abc import Sequence

from companion.core.moves import Move
from companion.games.spooky_house.records import Experience, Memory, Person, PersonId
from companion.games.spooky_house.state import Task
from companion.games.spooky_house.text import clipped, slot_text, words_in
from companion.games.spooky_house.turn import Turn
from companion.kit.cards import card_name
from companion.kit.text.english import ORDINALS, capitalised

_STOP_WORDS = frozenset({"the", "a", "of", "in", "on", "at", "by", "from", "that", "not", "did", "s"})


def remember(turn: Turn) -> None:
    """File the hand's experiences, or ask about each if the player does the filing."""
    if turn.state.habits.files:
        turn.push(*(Task(what="file", about=scene.card) for scene in turn.page().scenes))
    else:
        file_hand(turn)


def file_hand(turn: Turn) -> None:
    """File the hand's experiences, starting with those that the player wrote about."""
    page = turn.page()
    for scene in sorted(page.scenes, key=lambda scene: not page.written(scene.card)):
        file_for_the_player(turn, scene.card)


def file_for_the_player(turn: Turn, card: str) -> None:
    """File an experience, if possible with whomever it happened to.

    A phase fills only its own memory and earlier ones, so that the finale still finds room. When those are full, an
    experience that the player wrote about takes the place of one that they did not.
    """
    pages, phase, scene = turn.pages(), turn.phase or 0, turn.page().scene_of(card)
    if scene is None or any(one.card == card for person in turn.people for one in person.experiences):
        return
    people = sorted(turn.people, key=lambda person: person is not turn.people[scene.who])
    experience = Experience(card=card, gist=scene.gist, page=turn.family.pages)
    if with_room := [memory for person in people for memory in person.memories[phase::-1] if not memory.is_full]:
        _add(turn, with_room[0], experience)
    elif turn.page().written(card):
        for memory in people[0].memories[phase::-1]:
            for old in memory.experiences:
                if old.page in pages and not pages[old.page].written(old.card):
                    memory.remove(old)
                    _add(turn, memory, experience)
                    return


def _add(turn: Turn, memory: Memory, experience: Experience) -> None:
    memory.experiences.append(experience)
    if memory.is_full:
        memory.summary = turn.text("part.summary", first=memory.experiences[0].gist, last=experience.gist)


def _best_match(experiences: Sequence[Experience], words: str) -> Experience | None:
    """Return the experience that the words name by its card, or else by most of its gist. The latest wins a tie."""
    said = set(words_in(words.casefold()))

    def fit(experience: Experience) -> float:
        if set(card_name(experience.card).split()) <= said or experience.card.casefold() in said:
            return 2
        gist = words_in(experience.gist.casefold())
        return len(said.intersection(gist) - _STOP_WORDS) / len(gist)

    best = max(reversed(experiences), key=fit, default=None)
    return best if best and fit(best) else None


def find_remembered(turn: Turn, person: Person, words: str) -> tuple[Memory, Experience]:
    """Return the experience of this person's that the words name, with the memory that holds it, or refuse."""
    experience = _best_match(person.experiences, words)
    if experience is None:
        turn.refuse("refuse.not-remembered", name=person.name, words=words)
    return next(memory for memory in person.memories if experience in memory.experiences), experience


def _experience_to_file(turn: Turn, who: PersonId, move: Move) -> Experience:
    """Return the experience that the move names, or else the one that was asked about, or else the latest."""
    pages = turn.pages(turn.edit_family(who[0]))
    lived = [Experience(card=s.card, gist=s.gist, page=number) for number, page in pages.items() for s in page.scenes]
    if "words" in move.slots:
        found = _best_match(lived, str(move.slots["words"]))
    else:
        found = next((one for one in reversed(lived) if turn.task.what != "file" or one.card == turn.task.about), None)
    if found is None:
        turn.refuse("refuse.no-experience")
    return found


def _nth_memory(turn: Turn, person: Person, nth: object) -> Memory:
    if ORDINALS.index(str(nth)) >= len(person.memories):
        turn.refuse("refuse.no-such-memory", name=person.name, nth=nth)
    return person.memories[ORDINALS.index(str(nth))]


def file(turn: Turn, move: Move) -> None:
    """Put an experience in a person's memory, perhaps in place of another. It leaves any other memory of theirs."""
    who = turn.find_person(move.slots["person"])
    person, experience = turn.person(who), _experience_to_file(turn, who, move)
    wanted = _nth_memory(turn, person, move.slots["nth"]) if "nth" in move.slots else None
    if "old" in move.slots:
        wanted, old = find_remembered(turn, person, str(move.slots["old"]))
        wanted.remove(old)
    for memory in person.memories:
        if experience in memory.experiences:
            memory.remove(experience)
    wanted = wanted or next((memory for memory in person.memories if not memory.is_full), None)
    if wanted is None or wanted.is_full:
        turn.refuse("refuse.memory-full", name=person.name)
    _add(turn, wanted, experience)
    nth = next(ORDINALS[at] for at, memory in enumerate(person.memories) if memory is wanted)
    turn.say("memory.filed", name=person.name, gist=experience.gist, nth=nth)
    if turn.task == Task(what="file", about=experience.card):
        turn.pop()
    if wanted.is_full and turn.task.what != "write":
        turn.push(Task(what="summary", about=nth, who=who))


def forget(turn: Turn, move: Move) -> None:
    words = str(move.slots["words"])
    holders = [person for person in turn.people if _best_match(person.experiences, words)] or turn.people
    person = turn.person(turn.find_person(move.slots["person"])) if "person" in move.slots else holders[0]
    memory, experience = find_remembered(turn, person, words)
    memory.remove(experience)
    turn.say("memory.struck", name=person.name, gist=experience.gist)


def summarise(turn: Turn, move: Move) -> None:
    if "person" in move.slots:
        who, nth = turn.find_person(move.slots["person"]), move.slots["nth"]
    else:
        task = turn.pop()
        who, nth = task.who, task.about
    memory = _nth_memory(turn, turn.person(who), nth)
    if not memory.is_full:
        turn.refuse("refuse.not-full")
    memory.summary = capitalised(slot_text(move))
    turn.say("memory.summed-up", words=clipped(memory.summary))
