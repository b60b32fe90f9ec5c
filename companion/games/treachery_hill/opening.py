"""Before the first day: introductions, roles, and a rehearsal of the night."""

from companion.core.game import Chance
from companion.core.moves import Move
from companion.gamekit.people import MOST_LETTERS
from companion.games.treachery_hill import names, prompts
from companion.games.treachery_hill.castle import HALL
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Guest
from companion.kit.chance import fraction

_MOST_NAME_WORDS = 4
_MOST_DESCRIPTION = 300


def welcome(narration: Narration) -> None:
    narration.say("opening.arrival")
    if alike := names.confusable(narration.state.guests):
        narration.say("opening.alike", names=alike)
    prompts.prompt(narration)


def introduce(narration: Narration, move: Move) -> None:
    state = narration.state
    guest = names.speaker(state, move) or state.awaited[0]
    name, description = _name_and_description(move)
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


def _name_and_description(move: Move) -> tuple[str, str]:
    """Return both as they are kept. A template cannot see the comma between them, so it gives both as the name."""
    given, description = (str(move.slots.get(slot, "")) for slot in ("name", "description"))
    name, _, rest = given.partition(",")
    if len(name.split()) > _MOST_NAME_WORDS or len(name) > MOST_LETTERS or not any(map(str.isalpha, name)):
        name, rest = "", given
    description = ", ".join(filter(None, (rest.strip(), description)))
    return name.title() if name.islower() else name, description[:_MOST_DESCRIPTION]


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
