"""A plan: one guest's deed, with the scene that it is done in."""

from dataclasses import dataclass, replace

from companion.core.moves import Move
from companion.gamekit.state import copied
from companion.gamekit.world.deeds import Deed, Outcome, perform
from companion.gamekit.world.state import Scene
from companion.games.treachery_hill import names
from companion.games.treachery_hill.plans import surroundings
from companion.games.treachery_hill.state import Guest
from companion.games.treachery_hill.turn import Turn
from companion.kit.text.doers import as_nobodys, as_own, doer_in
from companion.kit.text.retelling import retold


@dataclass(frozen=True)
class Plan:
    guest: Guest
    deed: Deed
    """Its words are in the first person, whoever said them."""
    scene: Scene

    def tried(self, turn: Turn) -> Outcome:
        """Return what would come of the deed, and change nothing."""
        return perform(copied(turn.state.world), self.scene, self.deed)

    def say_back(self, turn: Turn) -> None:
        """Tell the deed in the player's words, if they are plain enough."""
        said = self.deed.words
        whole = retold(said, self.scene.name, joined=True) or retold(said, joined=True)
        openings = (retold(said.partition(joint)[0], self.scene.name) for joint in (" and ", " to "))
        if words := whole or next(filter(None, openings), ""):
            turn.say("plan.retold", words=words)


def plan_in(turn: Turn, move: Move, deed: Deed) -> Plan:
    """Return whose deed it is: the guest who is named, or who spoke, or else whoever was last asked."""
    state, seats = turn.state, names.seats_by_name(turn.state)
    spans = (deed.object, deed.tool, deed.target)
    who, words = doer_in(deed.words, seats, spans)
    challenger = state.guests[state.challenge.guest] if state.challenge else None
    if who in seats:
        guest, spans = state.guests[seats[who]], (as_own(deed.object), as_own(deed.tool), as_own(deed.target))
        if move.seat not in (None, guest.name):
            turn.refuse("refuse.own-seat")
    else:
        speaker = turn.speaker(move) if who != "we" or move.seat else state.guests.get(move.player or "")
        if who == "we" and not move.seat and speaker and not speaker.alive:
            speaker = None
        guest = speaker or challenger or state.guests[state.asked or state.spotlight or state.living[0].name]
    thing, tool, target = ("myself" if seats.get(span) == guest.name else as_nobodys(span) for span in spans)
    deed = replace(deed, object=thing, tool=tool, target=target, words=words)
    return Plan(guest, deed, surroundings.scene_of(turn, guest, together=who == "we"))
