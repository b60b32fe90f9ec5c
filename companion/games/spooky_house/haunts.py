"""Earlier families: how they come back in the player's own words, how a family joins them, and how they fade."""

from itertools import cycle

from companion.core.moves import Move
from companion.games.spooky_house import memories, rules, spelling
from companion.games.spooky_house.archive import page_key
from companion.games.spooky_house.house import Experience, Family, Memory, Page, Person, Who
from companion.games.spooky_house.people import counted
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due
from companion.kit.text.english import capitalised, listed
from companion.rulebook.length_limits import sentences_of

_FADINGS_TOLD = 3
_CARDS_TO_AN_ECHO = 3
_GOOD_LENGTH = range(5, 23)


def _reference(family: Family, experience: Experience) -> str:
    return f"{family.number}/{experience.card}"


def words_about(sitting: Sitting, family: Family, person: Person, experience: Experience) -> str:
    """The sentence of the player's that a haunt would go on saying: short, and about itself."""
    page = sitting.archive.read(page_key(sitting.state.house, family.number, experience.page), Page)
    if page is None or _reference(family, experience) in sitting.house.unsaid:
        return ""
    own = {"I", "My", "my", "me", "We", "we", *spelling.words_in(person.name)}

    def aptness(text: str) -> tuple[bool, bool]:
        return len(text.split()) in _GOOD_LENGTH, not own.isdisjoint(spelling.words_in(text))

    best = max(sentences_of(page.written(experience.card)), key=aptness, default="")
    return best and spelling.clipped(capitalised(best))


def _speak(sitting: Sitting, line: str, family: Family, person: Person, **slots: object) -> str:
    voice = sitting.book.tables.pronouns_of(person.pronouns).voice
    return sitting.tell(sitting.cues_of(line, voice, haunt=person.name, kin=family.surname, then=family.year, **slots))


def echo(sitting: Sitting, card: str) -> str:
    """At most once a hand, a haunt who lived through this same card says what the player wrote about it then."""
    if sitting.state.hand.haunt or (sitting.state.quoted and sitting.pick(range(_CARDS_TO_AN_ECHO))):
        return ""
    ledger = list(sitting.haunts())
    start = sitting.pick(range(len(ledger))) if ledger else 0
    for who, family, person in ledger[start:] + ledger[:start]:
        for experience in person.experiences:
            if experience.card == card and (words := words_about(sitting, family, person, experience)):
                sitting.state.hand.haunt = who
                sitting.state.quoted.append(_reference(family, experience))
                return _speak(sitting, "haunt.echo", family, person, words=words)
    return ""


def appear(sitting: Sitting, who: Who) -> str:
    """With a memory that this family has not yet heard, and the player's words for it if there are any."""
    family, person, quoted = sitting.edited(who[0]), sitting.person(who), sitting.state.quoted
    fresh = [e for e in person.experiences if _reference(family, e) not in (*quoted, *sitting.house.unsaid)]
    if not fresh:
        return _speak(sitting, "haunt.blank", family, person)
    experience = sitting.pick([e for e in fresh if words_about(sitting, family, person, e)] or fresh)
    quoted.append(_reference(family, experience))
    words = words_about(sitting, family, person, experience)
    return _speak(
        sitting, "haunt.speaks" if words else "haunt.relives", family, person, gist=experience.gist, words=words
    )


def _say_what_is_left(sitting: Sitting) -> None:
    rooms = sitting.house.rooms or sitting.book.tables.rooms
    for person, room in zip(sitting.people, cycle(rooms)):
        gist = next(
            (experience.gist for experience in reversed(person.experiences) if experience.card != rules.KING_OF_SPADES),
            "",
        )
        sitting.say("ending.kept" if gist else "ending.kept-blank", name=person.name, room=room, gist=gist)


def succumb(sitting: Sitting) -> None:
    family, state = sitting.family, sitting.state
    earlier = [who for who, _, person in sitting.haunts() if person.memories]
    if state.hand.turned:
        memories.file_hand(sitting)
    family.succumbed, state.level, state.hand.face_down = True, None, 0
    _say_what_is_left(sitting)
    if words := family.answers.get("last-words"):
        _speak(sitting, "ending.last-words", family, family.people[0], words=spelling.clipped(words))
    sitting.say("ending.ledger", names=listed([person.name for person in family.people]))
    state.agenda = [*(Due(what="fade", who=who) for who in earlier), Due(what="close")]


def give_in(sitting: Sitting, move: Move) -> None:
    sitting.say("ending.early")
    succumb(sitting)


def draw_fading(sitting: Sitting, due: Due, number: int) -> None:
    if number != rules.FADES_ON:
        if sitting.state.habits.side != "companion":
            sitting.say("fading.holds", name=sitting.person(due.who).name)
    elif sitting.state.habits.files:
        sitting.first(Due(what="forget", who=due.who))
    else:
        fade_at_random(sitting, due.who)


def fade_at_random(sitting: Sitting, who: Who) -> None:
    kept = sitting.person(who).memories
    losses = [(memory, lost) for memory in kept for lost in (*memory.experiences, *[None] * (not memory.experiences))]
    _fade(sitting, who, *sitting.pick(losses))


def fade_chosen(sitting: Sitting, move: Move) -> None:
    who = sitting.done().who
    person = sitting.person(who)
    if "words" in move.slots:
        _fade(sitting, who, *memories.held(sitting, person, str(move.slots["words"])))
    elif Memory() in person.memories:
        _fade(sitting, who, Memory(), None)
    else:
        sitting.refuse("refuse.no-empty-memory", name=person.name)


def _fade(sitting: Sitting, who: Who, memory: Memory, experience: Experience | None) -> None:
    person = sitting.person(who)
    if experience:
        memories.strike(memory, experience)
    else:
        person.memories.remove(memory)
    sitting.state.faded += 1
    if sitting.state.faded <= _FADINGS_TOLD or sitting.state.habits.side != "companion":
        line = "fading.experience" if experience else "fading.memory"
        _speak(sitting, line, sitting.edited(who[0]), person, gist=experience and experience.gist)
    if not person.memories:
        sitting.first(Due(what="ask", about="fate", who=who))


def close(sitting: Sitting, due: Due) -> None:
    untold = sitting.state.faded - _FADINGS_TOLD
    if untold > 0 and sitting.state.habits.side == "companion":
        sitting.say("fading.more", haunts=counted(sitting, untold, "haunt"))
    elif not sitting.state.faded and any(who[0] != sitting.state.family for who, _, _ in sitting.haunts()):
        sitting.say("fading.none")
    sitting.say("ending.close")
    sitting.say("ending.check-in")
