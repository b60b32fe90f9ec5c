"""What comes before the first day: introductions, roles, and a rehearsal of the night."""

from companion.core.moves import Move
from companion.gamekit.people import MOST_LETTERS
from companion.games.treachery_hill import names, prompts
from companion.games.treachery_hill.state import HALL, Guest
from companion.games.treachery_hill.turn import Turn
from companion.kit.chance import fraction

_MOST_NAME_WORDS = 4
_MOST_DESCRIPTION = 300


def welcome(turn: Turn) -> None:
    turn.say("opening.arrival")
    if alike := names.confusable(turn.state.guests):
        turn.say("opening.alike", names=alike)
    prompts.ask(turn)


def introduce(turn: Turn, move: Move) -> None:
    state = turn.state
    guest = turn.require_actor(move, state.awaited[:1] if state.phase == "introductions" else state.living)
    name, description = _name_and_description(move)
    renamed = guest.name in names.confusable(state.guests)
    if renamed and name and (names.is_taken(state, name, guest) or names.sound_alike(name, guest.name)):
        turn.refuse("refuse.alike", name=guest, character=name)
    _set_character(turn, guest, name, description)
    turn.say("opening.welcome" if name else "opening.named", name=guest.name, character=guest.character)


def choose_for(turn: Turn, move: Move) -> None:
    guests = [turn.actor(move) or turn.state.awaited[0], *turn.all_named(move, "second", "third", "fourth")]
    for guest in {guest.name: guest for guest in guests}.values():
        give_character(turn, guest)


def skip_introductions(turn: Turn, move: Move) -> None:
    for guest in turn.state.awaited:
        _set_character(turn, guest)


def give_character(turn: Turn, guest: Guest, other_than: str = "") -> None:
    """Give a guest one of the book's characters, and say which."""
    _set_character(turn, guest, other_than=other_than)
    turn.say("opening.given", name=guest.name, character=guest.character, words=guest.description)


def _name_and_description(move: Move) -> tuple[str, str]:
    """Return both as they are kept. A template cannot see the comma between them, so it gives both as the name."""
    given, description = (str(move.slots.get(slot, "")) for slot in ("name", "description"))
    name, _, rest = given.partition(",")
    if len(name.split()) > _MOST_NAME_WORDS or len(name) > MOST_LETTERS or not any(map(str.isalpha, name)):
        name, rest = "", given
    description = ", ".join(filter(None, (rest.strip(), description)))
    return name.title() if name.islower() else name, description[:_MOST_DESCRIPTION]


def _set_character(turn: Turn, guest: Guest, name: str = "", description: str = "", other_than: str = "") -> None:
    """Set a guest's character. If the player gave no name, whatever is missing comes from the book."""
    state = turn.state
    if not name:
        stock = sorted(turn.book.characters, key=lambda one: fraction(state.setup.seed, one.name))
        spare = min(stock, key=lambda one: one.name == other_than or names.is_taken(state, one.name, guest))
        name, description = spare.name, description or spare.description
    guest.character, guest.description = name, description
    if guest.name in names.confusable(state.guests):
        guest.called = name


def give_roles(turn: Turn) -> None:
    state = turn.state
    state.phase, turn.reveals = "roles", True
    for guest in state.living:
        if guest.called != guest.name:
            turn.say("opening.called", name=guest.name, character=guest.called)
    turn.say("opening.note")
    _deal_roles(turn)


def do_without_print(turn: Turn, move: Move) -> None:
    """Give the roles by ear, or else by touch. Cards that have been dealt already no longer count."""
    state, had_cards = turn.state, turn.state.uses_role_cards
    state.without_print = True
    if state.phase == "introductions" or not had_cards:
        turn.say("role.by-touch" if state.uses_role_cards else "role.by-ear")
        return
    state.phase, state.actions, turn.reveals = "roles", {}, True
    turn.say("role.cards-back")
    _deal_roles(turn)


def _deal_roles(turn: Turn) -> None:
    state = turn.state
    if state.uses_role_cards:
        turn.say("role.coins" if state.without_print else "role.cards", count=len(state.living))
        return
    state.killer = turn.chance.pick(state.living).name
    turn.say("role.private")
    for guest in state.living:
        tell_role(turn, guest.name)


def tell_role(turn: Turn, seat: str) -> None:
    """Whisper a seat its role. Both roles are told under one id, so that not even a log can tell them apart."""
    turn.whisper(seat, "role.told", words=turn.text("role.killer" if seat == turn.state.killer else "role.innocent"))


def take_earphone(turn: Turn, move: Move) -> None:
    """Pass the earphone on. A role is not played until its own player has it, and a voice can only hold it back."""
    guest = turn.state.next_listener or turn.refuse("refuse.not-now")
    if turn.actor(move) not in (None, guest):
        turn.refuse("refuse.earphone-voice" if turn.by_voice else "refuse.earphone", name=guest)
    turn.by_voice = None
    turn.state.listeners += (guest.name,)


def rehearse(turn: Turn, move: Move) -> None:
    turn.state.phase = "rehearsal"
    turn.say("opening.rehearsal")
    if turn.state.uses_role_cards:
        turn.say("opening.third-key")


def skip_to_first_day(turn: Turn, move: Move) -> None:
    if turn.state.listeners and turn.state.next_listener:
        turn.say("role.missed")
    begin_first_day(turn)


def begin_first_day(turn: Turn) -> None:
    state = turn.state
    state.phase, state.actions = "day", {}
    turn.say(f"room.{HALL}.arrive")
    turn.say("opening.ways", things=[turn.the_way(way) for way in state.castle.ways], count=state.castle.days)
    turn.teach("teach.goal")
    turn.say("opening.day", time=turn.in_minutes(state.day_seconds))
