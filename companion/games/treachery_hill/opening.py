"""Before the first day: introductions, roles, and a rehearsal of the night."""

import re

from companion.core.game import Chance
from companion.core.moves import Move
from companion.games.treachery_hill import asides, names, prompts
from companion.games.treachery_hill.castle import HALL
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Guest
from companion.kit.chance import fraction
from companion.kit.names import MOST_LETTERS

_MOST_NAME_WORDS = 4
_MOST_DESCRIPTION = 300
_AFTER_THE_NAME = re.compile(r"\s*[,;:!?(—]\s*|(?<=\w{4})\.\s*|\s+-\s+|\s+(?=(?:an?|the|who|and|from|i|i'm)\s)", re.I)
_NO_NAME = re.compile(r"(an?|some|just)\s", re.I)
_ONLY_A_TRADE = re.compile(r"an? ([a-z]+(?: [a-z]+)?)", re.I)
_ONESELF = re.compile(r"(?:just )?(?:me|myself)", re.I)
_CALLED = re.compile(r"((?:an?|the|some)\s.*?),?\s+(?:called|named|by the name of)\s+(.+)", re.I)
_NAMED_AFTER = re.compile(r"((?:[Aa]n?|[Tt]he) [a-z -]+)[.,:] ((?!I\b)[A-Z][\w'-]+(?: [A-Z][\w'-]+)*)\.?")
_PROPER = re.compile(r"(?<=[a-z,] )(?<!from )(?<! in )(?<! of )(?!I\b)[A-Z][\w'-]+(?:\.? [A-Z][\w'-]+){1,3}")
_OF_ONESELF = re.compile(r"(?:i|i['\u2019]\w+|my)\s", re.I)
_LEAD_IN = re.compile(
    r"(?:^|(?:(?:hello|hi|good evening|greetings|tonight)\b[\w ]{0,12}[,.!]? ))"
    r"(?:(?:i(?:['\u2019]\w+)? )(?:(?:have|am|will|shall|want to|wanna|would like to|like to) )?"
    r"(?:(?:come|came|go|play) as |go by |go with |go for |be |play |playing )?(?:like,? )?"
    r"|(?:my|the) name(?: is|['\u2019]s) |(?:you (?:can|may)|they) call me "
    r"|make me |let me be |this is |put me down as )",
    re.I,
)
_SELF_NAMING = re.compile(
    r"(?:^|[,.!?;] +(?:and |but )?)"
    r"(?i:i am|i['\u2019]m|(?:my|the) name(?: is|['\u2019]s)|(?:you (?:can|may) |they |just )?call me|i['\u2019]ll be"
    r"|it is i,|allow me to introduce myself[,.:]) +(?=[A-Z])"
)
_GREETING = re.compile(
    r"(?:good (?:evening|day|morning)|evening|hello|hi|hey|howdy|greetings|ahoy|bonjour|a+r+|well|ahem|how do you do)"
    r"(?: [a-z']+){0,2}(?:, [a-z' ]{1,16})?[,.!] +(?=\w)",
    re.I,
)
_WRONG_NAME = re.compile(r",\s*not\s+[A-Z].*")


def welcome(narration: Narration) -> None:
    narration.say("opening.arrival")
    if alike := names.confusable(narration.state.guests):
        narration.say("opening.alike", names=alike)
    prompts.prompt(narration)


def introduce(narration: Narration, move: Move) -> None:
    state = narration.state
    guest = names.speaker(state, move) or state.awaited[0]
    words = asides.without_noise(str(move.slots["words"]))
    if asides.is_table_talk(words) and not _SELF_NAMING.search(words):
        narration.refuse("refuse.no-character", name=guest)
    name, description = _name_and_description(_WRONG_NAME.sub("", _without_lead_in(words)))
    name = guest.name if _ONESELF.fullmatch(name or description) else name
    if asides.is_a_sentence(name.lower() if name.lower() in words else name):
        narration.refuse("refuse.no-character", name=guest)
    renamed = guest.name in names.confusable(state.guests)
    if renamed and name and (names.is_taken(state, name, guest) or names.sound_alike(name, guest.name)):
        narration.refuse("refuse.alike", name=guest, character=name)
    _cast(narration, guest, name, description)
    narration.say("opening.welcome" if name else "opening.named", name=guest.name, character=guest.character)


def choose_for(narration: Narration, move: Move) -> None:
    state = narration.state
    first = names.speaker(state, move) or state.awaited[0]
    others = [guest for slot in ("second", "third", "fourth") if (guest := names.named(state, move, slot))]
    for guest in {guest.name: guest for guest in (first, *others)}.values():
        recast(narration, guest)


def skip_introductions(narration: Narration, move: Move) -> None:
    for guest in narration.state.awaited:
        _cast(narration, guest)


def recast(narration: Narration, guest: Guest, other_than: str = "") -> None:
    _cast(narration, guest, other_than=other_than)
    narration.say("opening.given", name=guest.name, character=guest.character, words=guest.description)


def _without_lead_in(words: str) -> str:
    """ "Good evening, I have come as…". What follows a bare "I" is no name, unless it is written as one."""
    naming = _SELF_NAMING.search(words)
    greeting = _GREETING.match(words)
    if naming and (greeting or not _opens_with_a_name(words, words[naming.end() :])):
        return words[naming.end() :]
    if greeting and (first := re.search(r"[,.!] +(?=[A-Z])", words[: greeting.end() + 1])):
        words = words[first.end() :]
    words = words.removeprefix("like, ")
    lead_in = _LEAD_IN.match(words)
    rest = words[lead_in.end() :] if lead_in else words
    return rest if rest[:1].isupper() or _NO_NAME.match(rest) else words


def _opens_with_a_name(words: str, later: str) -> bool:
    """ "Bob, I'm French" does, and "Darlings! I am Lady Winter" does not."""
    head, other = (_AFTER_THE_NAME.split(part, maxsplit=1)[0] for part in (words, later))
    return head.istitle() and not _OF_ONESELF.match(head) and len(head.split()) >= len(other.split())


def _name_and_description(words: str) -> tuple[str, str]:
    if called := _CALLED.fullmatch(words) or _NAMED_AFTER.fullmatch(words):
        name, more = _name_and_description(called[2])
        if name:
            return name, ", ".join(filter(None, (called[1], more)))[:_MOST_DESCRIPTION]
    name, *rest = _AFTER_THE_NAME.split(words, maxsplit=1)
    too_long = len(name.split()) > _MOST_NAME_WORDS or len(name) > MOST_LETTERS
    if too_long or _NO_NAME.match(name) or _OF_ONESELF.match(name) or not any(map(str.isalpha, name)):
        if proper := _PROPER.search(words):
            before = words[: proper.start()] if _NO_NAME.match(words) else ""
            around = (part.strip(" ,.") for part in (before, words[proper.end() :]))
            return proper[0][:MOST_LETTERS], ", ".join(filter(None, around))[:_MOST_DESCRIPTION]
        if (trade := _ONLY_A_TRADE.fullmatch(words)) and len(words) < MOST_LETTERS - len("The"):
            return f"The {trade[1].title()}", ""
        return "", words[:_MOST_DESCRIPTION]
    return name.title() if name.islower() else name, "".join(rest)[:_MOST_DESCRIPTION]


def _cast(narration: Narration, guest: Guest, name: str = "", description: str = "", other_than: str = "") -> None:
    """Whatever the player has not given comes from the book."""
    state = narration.state
    if not name:
        stock = sorted(narration.book.characters, key=lambda character: fraction(state.setup.seed, character.name))
        spare = min(
            stock, key=lambda character: character.name == other_than or names.is_taken(state, character.name, guest)
        )
        name, description = spare.name, description or spare.description
    guest.character, guest.description = name, description
    if guest.name in names.confusable(state.guests):
        guest.called = name


def give_roles(narration: Narration, chance: Chance) -> None:
    state = narration.state
    state.phase, narration.reveals = "roles", True
    for guest in state.living:
        if guest.called != guest.name:
            narration.say("opening.called", name=guest.name, character=guest.called)
    narration.say("opening.note")
    if state.role_cards:
        narration.say("role.cards", count=len(state.living))
        return
    state.killer = chance.pick(state.living).name
    narration.say("role.private")
    for guest in state.living:
        tell_role(narration, guest.name)


def tell_role(narration: Narration, seat: str) -> None:
    """Under one id, so that not even a log can tell the roles apart."""
    role = "role.killer" if seat == narration.state.killer else "role.innocent"
    narration.whisper(seat, "role.told", words=narration.text(role))


def take_earphone(narration: Narration, move: Move) -> None:
    """A role is not played until its own player says that they have the earphone."""
    state = narration.state
    guest = state.next_listener or narration.refuse("refuse.not-now")
    if names.speaker(state, move) not in (None, guest):
        narration.refuse("refuse.earphone", name=guest)
    state.listeners += (guest.name,)


def rehearse(narration: Narration, move: Move) -> None:
    narration.state.phase = "rehearsal"
    narration.say("opening.rehearsal")
    if narration.state.role_cards:
        narration.say("opening.third-key")


def skip_the_rest(narration: Narration, move: Move) -> None:
    if narration.state.listeners and narration.state.next_listener:
        narration.say("role.missed")
    first_day(narration)


def first_day(narration: Narration) -> None:
    state = narration.state
    state.phase, state.actions = "day", {}
    narration.say(f"room.{HALL}.arrive")
    ways = [narration.way(way) for way in state.castle.ways]
    narration.say("opening.ways", things=ways, count=state.castle.days)
    narration.teach("teach.goal")
    narration.say("opening.day", time=prompts.minutes(narration, state.day_seconds))
