"""The moves of Treachery Hill for five, with virtual dice and role cards, in which nobody says their own name.

They search one room, the Killer gets in the way and then strikes in the night, and in the morning the rest turn on him.
"""

from companion.app.catalogue import open_game
from companion.games.treachery_hill import prompts, rules
from tests.support.spoken import Keys

PLAYERS = ("Mara", "Tom", "Anna", "Leo", "David")
KILLER = "David"
VICTIM = "Anna"
SEED = 4
ARGUMENTS = ("play", "treachery-hill", "--players", ",".join(PLAYERS), "--cards", "virtual", "--seed", str(SEED))
INTRODUCTIONS = (
    "My character is Lady Winter, a singer who has lost her voice.",
    "I'm Colonel Pike, retired, and I drink too much.",
    "My character is Doctor Quill, a surgeon who no longer operates.",
    "I'll be Father Brown, a priest with gambling debts.",
    "My character is Professor Finch, a collector of rare beetles.",
)
_BOOK = open_game("treachery-hill").book


def first_person_move(state, tries=0):
    """Return who acts next, and what they say, or at night the `Keys` that they press.

    `tries` is how many sentences have been said since the state last changed. An attack needs a yes, which is its
    second.
    """
    if state.unclaimed:
        player = _by_day(state, 0)[0]
        return player, f"That was me, {player}."
    if state.unshown:
        return state.living[0].name, "It is the ace." if state.unshown[0] == KILLER else "It's not the ace."
    if state.phase == "introductions":
        player = state.awaited[0].name
        return player, INTRODUCTIONS[PLAYERS.index(player)]
    if state.phase == "roles":
        return PLAYERS[0], "We are all ready."
    if state.phase == "night":
        return _at_night(state)
    return _by_day(state, tries)


def _at_night(state):
    player = state.awaited[0].name
    card = ("y" if player == KILLER else "n") * state.is_counting_cards
    victim = VICTIM if state.guests[VICTIM].alive else state.living_except(state.guests[KILLER])[0].name
    return player, Keys(f"{card}a{prompts.key_of(state, victim)}" if player == KILLER else f"{card}r1")


def _by_day(state, tries):
    if state.challenge:
        return _in_a_challenge(state, state.challenge)
    if state.day == 1:
        return _searching(state)
    if state.haunter:
        return state.haunter, f"I haunt {KILLER}."
    able = rules.able_to_take(state.living_except(state.guests[KILLER]), rules.ASSAULT_COST)
    if not able:
        return state.living[0].name, "Let's call it a night."
    attacker = min(able, key=lambda guest: guest.strain).name
    return attacker, "Yes, I do." if tries % 2 else f"I attack {KILLER}."


def _in_a_challenge(state, challenge):
    guest = state.guests[challenge.guest]
    if challenge.kind != "passage":
        return guest.name, "I'll push it."
    if not challenge.spent:
        return KILLER, "I make it harder."
    if challenge.spent == (KILLER,):
        helpers = (one.name for one in state.living if one.name not in (guest.name, KILLER, VICTIM))
        return next(helpers), "I'll help with that."
    return guest.name, "I'll pay the cost."


def _searching(state):
    id, place = next(iter(state.castle.places.items()))
    room, asked = _BOOK.rooms[id], state.asked or state.living[0].name
    if not place.entered:
        return VICTIM, f"I'll lead us to the {room.names[0]}."
    unseen = [thing.names[0] for name, thing in room.things.items() if name not in place.seen]
    if unseen or not place.posed:
        return asked, f"I examine the {(unseen or room.lock)[0]}."
    if place.opened:
        return asked, "Let's call it a night."
    if not place.hints:
        return PLAYERS[3], "Give me a hint."
    return PLAYERS[0], f"My answer is {_BOOK.puzzles[place.puzzle].answers[0]}."
