"""Where the table has the last word: setting a number right."""

from companion.core.moves import Move
from companion.games.treachery_hill import prompts, rules
from companion.games.treachery_hill.claiming import living_doer
from companion.games.treachery_hill.narration import Narration


def set_strain(narration: Narration, move: Move) -> None:
    if (strain := int(move.slots["number"])) > rules.MOST_STRAIN:
        narration.refuse("refuse.strain-range")
    guest = living_doer(narration, move)
    guest.strain, guest.cause = strain, None
    narration.warn("set-strain", shared=True, name=guest, strain=strain)
    narration.say("strain.now", name=guest, strain=strain)


def set_cost(narration: Narration, move: Move) -> None:
    challenge = narration.state.challenge
    if challenge is None or challenge.kind == "assault":
        narration.refuse("refuse.no-challenge")
    if (cost := int(move.slots["number"])) not in rules.CHANGED_COSTS:
        narration.refuse("refuse.cost-range", cost=challenge.cost)
    challenge.cost = cost
    narration.warn("set-cost", shared=True, cost=cost)
    prompts.choice(narration, challenge)
