"""What a risky plan turns up, when it comes off."""

from companion.gamekit.world.catalogue import things_of
from companion.gamekit.world.state import CARRIED
from companion.games.treachery_hill.state import Guest
from companion.games.treachery_hill.turn import Turn
from companion.kit.chance import fraction


def reward_climb(turn: Turn, guest: Guest) -> None:
    """Give the guest one of the useful things that are hidden in the castle, while any are left."""
    state = turn.state
    hidden = [one for one in things_of("find", (), turn.book.props.finds) if one.id not in state.world.things]
    if thing := min(hidden, key=lambda one: fraction(state.setup.seed, one.id), default=None):
        state.world.it = state.world.place(thing, holder=guest.name, where=CARRIED).id
        turn.say("plan.find", name=guest, thing=turn.text("a", thing=thing.nouns[0]))
