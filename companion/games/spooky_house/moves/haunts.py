"""Earlier families: how they come back in the player's own words, how a family joins them, and how they fade."""

from itertools import cycle

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.spooky_house import rules
from companion.games.spooky_house.archive import page_key
from companion.games.spooky_house.moves import apparitions, memories
from companion.games.spooky_house.records import Experience, Family, Memory, Page, Person, PersonId
from companion.games.spooky_house.state import Task
from companion.games.spooky_house.text import clipped, words_in
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import capitalised, listed
from companion.rulebook.length_limits import sentences_of

_FADINGS_TOLD = 3
_CARDS_TO_AN_ECHO = 3
_GOOD_LENGTH = range(5, 23)


def _reference(family: Family, experience: Experience) -> str:
    return f"{family.number}/{experience.card}"


def _page_of(turn: Turn, family: Family, experience: Experience) -> Page | None:
    return turn.archive.read(page_key(turn.state.house, family.number, experience.page), Page)


def words_about(turn: Turn, family: Family, person: Person, experience: Experience) -> str:
    """Return the player's sentence that a haunt would say of an experience: at best short, of a thing and of itself."""
    page = _page_of(turn, family, experience)
    if page is None or _reference(family, experience) in turn.house.unsaid:
        return ""
    own = {"I", "My", "my", "me", "We", "we", *words_in(person.name)}

    def aptness(text: str) -> tuple[bool, bool, bool]:
        has_a_thing = bool(apparitions.keepsake_in(turn, text))
        return len(text.split()) in _GOOD_LENGTH, has_a_thing, not own.isdisjoint(words_in(text))

    best = max(sentences_of(page.written(experience.card)), key=aptness, default="")
    return best and clipped(capitalised(best))


def _speak(turn: Turn, line: str, family: Family, person: Person, **slots: object) -> str:
    """Say a line with its ghostly part in this haunt's voice, and return it for the journal."""
    voice = turn.book.tables.pronouns_of(person.pronouns).voice
    return turn.tell(turn.voiced_line(line, voice, haunt=person.name, kin=family.surname, then=family.year, **slots))


def _come_back(turn: Turn, line: str, family: Family, person: Person, experience: Experience, words: str) -> str:
    """Let a haunt be seen, and say the player's words. If it cannot be shown, `line` brings it on as a voice."""
    page, first_cue = _page_of(turn, family, experience), len(turn.cues)
    seen = apparitions.show(turn, family, person, page, experience.card, words) if page else ""
    if seen and line == "haunt.echo":
        turn.cues[first_cue:first_cue] = turn.line("haunt.before")
    said = _speak(turn, "haunt.says" if seen else line, family, person, gist=experience.gist, words=words)
    return f"{seen} {said}".strip()


def echo(turn: Turn, card: str) -> str:
    """At most once a hand, let a haunt who lived through this card say what the player wrote then, and return that."""
    state = turn.state
    if state.hand.haunt or (state.quoted and turn.pick(range(_CARDS_TO_AN_ECHO))):
        return ""
    ledger = list(turn.haunts())
    start = turn.pick(range(len(ledger))) if ledger else 0
    for who, family, person in ledger[start:] + ledger[:start]:
        for experience in person.experiences:
            if experience.card == card and (words := words_about(turn, family, person, experience)):
                state.hand.haunt = who
                state.quoted.append(_reference(family, experience))
                return _come_back(turn, "haunt.echo", family, person, experience, words)
    return ""


def appear(turn: Turn, who: PersonId) -> str:
    """Let a haunt tell a memory that this family has not heard, in the player's words if possible, and return that."""
    family, person, quoted = turn.edit_family(who[0]), turn.person(who), turn.state.quoted
    fresh = [one for one in person.experiences if _reference(family, one) not in (*quoted, *turn.house.unsaid)]
    if not fresh:
        return _speak(turn, "haunt.blank", family, person)
    experience = turn.pick([one for one in fresh if words_about(turn, family, person, one)] or fresh)
    quoted.append(_reference(family, experience))
    if words := words_about(turn, family, person, experience):
        return _come_back(turn, "haunt.speaks", family, person, experience, words)
    return _speak(turn, "haunt.relives", family, person, gist=experience.gist)


def offer_to_end(turn: Turn, move: Move) -> None:
    """Answer "stop the game". It has one ending, so the choice is to leave it saved or to bring that ending on."""
    if not turn.is_playing:
        turn.refuse("stop.saved")
    raise Refusal(turn.line("stop.saved") + turn.line("stop.offer"), suggest=Move("give-in"))


def give_in(turn: Turn, move: Move) -> None:
    turn.say("ending.early")
    succumb(turn)


def succumb(turn: Turn) -> None:
    """Add the family to the Ledger. All that is left on the agenda is for each earlier haunt to draw for fading."""
    family, state = turn.family, turn.state
    earlier = [who for who, _, person in turn.haunts() if person.memories]
    if state.hand.turned:
        memories.file_hand(turn)
    family.succumbed, state.level, state.hand.face_down = True, None, 0
    for person, room in zip(family.people, cycle(turn.house.rooms or turn.book.tables.rooms)):
        gist = next((one.gist for one in reversed(person.experiences) if one.card != rules.KING_OF_SPADES), "")
        turn.say("ending.kept" if gist else "ending.kept-blank", name=person.name, room=room, gist=gist)
    if family.pets:
        turn.say("pet.ending", pet=listed([pet.name for pet in family.pets]))
    if words := family.answers.get("last-words"):
        _speak(turn, "ending.last-words", family, family.people[0], words=clipped(words))
    turn.say("ending.ledger", names=family.names)
    state.agenda = [*(Task(what="fade", who=who) for who in earlier), Task(what="close")]


def draw_fading(turn: Turn, task: Task, number: int) -> None:
    if number != rules.FADES_ON:
        if turn.state.habits.side != "companion":
            turn.say("fading.holds", name=turn.person(task.who).name)
    elif turn.state.habits.files and _has_a_choice_of_losses(turn.person(task.who)):
        turn.push(Task(what="forget", who=task.who))
    else:
        fade_at_random(turn, task.who)


def _has_a_choice_of_losses(person: Person) -> bool:
    """Return whether there is anything to ask about, given that one empty memory is like another."""
    return len(person.experiences) + any(not memory.experiences for memory in person.memories) > 1


def fade_at_random(turn: Turn, who: PersonId) -> None:
    losses: list[tuple[Memory, Experience | None]] = []
    for memory in turn.person(who).memories:
        losses += [(memory, experience) for experience in memory.experiences] or [(memory, None)]
    _fade(turn, who, *turn.pick(losses))


def fade_chosen(turn: Turn, move: Move) -> None:
    who = turn.pop().who
    person = turn.person(who)
    if "words" in move.slots:
        _fade(turn, who, *memories.find_remembered(turn, person, str(move.slots["words"])))
    elif Memory() in person.memories:
        _fade(turn, who, Memory(), None)
    else:
        turn.refuse("refuse.no-empty-memory", name=person.name)


def _fade(turn: Turn, who: PersonId, memory: Memory, experience: Experience | None) -> None:
    """Take one experience from a haunt, or with None an empty memory. Ask what becomes of a haunt with none left."""
    person = turn.person(who)
    if experience:
        memory.remove(experience)
    else:
        person.memories.remove(memory)
    turn.state.faded += 1
    if turn.state.faded <= _FADINGS_TOLD or turn.state.habits.side != "companion":
        line = "fading.experience" if experience else "fading.memory"
        _speak(turn, line, turn.edit_family(who[0]), person, gist=experience and experience.gist)
    if not person.memories:
        turn.push(Task(what="ask", about="fate", who=who))


def close_game(turn: Turn) -> None:
    untold = turn.state.faded - _FADINGS_TOLD
    if untold > 0 and turn.state.habits.side == "companion":
        turn.say("fading.more", haunts=turn.counted(untold, "haunt"))
    elif not turn.state.faded and any(family.number != turn.state.family for _, family, _ in turn.haunts()):
        turn.say("fading.none")
    turn.say("ending.close")
    turn.say("ending.check-in")
    if turn.state.habits.journal:
        turn.say("ending.page-left")
