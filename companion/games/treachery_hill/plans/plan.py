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
from companion.kit.text.retelling import is_told_as_we, retold, retold_of_several
from companion.kit.text.words import split_words, words_of


@dataclass(frozen=True)
class Plan:
    guest: Guest
    deed: Deed
    """If its words name the guest, they begin with that name."""
    scene: Scene

    def tried(self, turn: Turn) -> Outcome:
        """Return what would come of the deed, and change nothing."""
        return perform(copied(turn.state.world), self.scene, self.deed)

    def say_back(self, turn: Turn) -> None:
        """Tell the deed in the player's words, if they are plain enough."""
        said = self.deed.words
        whole = retold(said, self.scene.name, joined=True) or retold(said, joined=True)
        openings = (retold(said.partition(joint)[0], self.scene.name) for joint in (" and ", " to "))
        if words := whole or next(filter(None, openings), "") or retold_of_several(said):
            turn.say("plan.retold", words=words)


def plan_in(turn: Turn, move: Move, deed: Deed) -> Plan:
    """Return whose deed it is: the guest who is named, or who spoke, or else whoever was last asked."""
    state, seats = turn.state, names.seats_by_name(turn.state)
    spans, words = (deed.object, deed.tool, deed.target), deed.words
    challenger = state.guests[state.challenge.guest] if state.challenge else None
    # In "I sit Tom down and check his feet", Tom is not the doer.
    if doer := None if retold(words, joined=True) else _named_doer(deed, seats):
        guest = state.guests[doer[0]]
        words = guest.called + words[doer[1] :]
        if move.seat not in (None, guest.name):
            turn.refuse("refuse.own-seat")
    else:
        guest = turn.speaker(move) or challenger or state.guests[state.asked or state.spotlight or state.living[0].name]
    thing, tool, target = ("myself" if seats.get(span) == guest.name else span for span in spans)
    if deed.kind in ("open", "break") and surroundings.names_the_lock(turn, guest.room, thing):
        thing = turn.the_lock(guest.room)
    scene = surroundings.scene_of(turn, guest, together=not doer and is_told_as_we(words))
    deed = replace(deed, object=thing, tool=tool, target=target, words=words)
    return Plan(guest, deed, replace(scene, theirs="own" if doer else ""))


def _named_doer(deed: Deed, seats: dict[str, str]) -> tuple[str, int] | None:
    """Return the seat of the first guest who is named ahead of the deed's things, and where that name ends."""
    starts = [deed.words.find(span) for span in (deed.object, deed.tool, deed.target) if span and span in deed.words]
    ahead = split_words(deed.words[: min(starts, default=None)])
    said = tuple(word.text for word in ahead)
    for at in range(len(said)):
        for name in sorted(seats, key=len, reverse=True):
            if (key := words_of(name)) and said[at : at + len(key)] == key:
                return seats[name], ahead[at + len(key) - 1].end
    return None
