"""Questions about the challenge, the dice or the puzzle at hand. They change nothing."""

from companion.core.moves import Move
from companion.games.treachery_hill import exploring, prompts, rules
from companion.games.treachery_hill.names import speaker
from companion.games.treachery_hill.narration import Narration
from companion.games.treachery_hill.state import Guest
from companion.kit.dice import FACES


def odds(narration: Narration, query: Move) -> None:
    state = narration.state
    if (challenge := state.challenge) and challenge.kind != "assault":
        facing = state.guests[challenge.guest]
        if rules.can_take(facing.strain, challenge.cost) and not challenge.rolling:
            narration.say("status.pay", name=facing, strain=facing.strain + challenge.cost)
            if facing.strain + challenge.cost == rules.MOST_STRAIN:
                narration.say("status.five")
        if len(challenge.party) > 1:
            narration.say("status.all-follow", name=facing)
        if not challenge.cost:
            prompts.choice(narration, challenge)
            return
        narration.say("status.push", cost=rules.pushed(challenge.cost, 1).strain)
        prompts.choice(narration, challenge)
        return
    guest: Guest | None = speaker(state, query) or (state.guests[challenge.guest] if challenge else None)
    if guest is None or not guest.alive:
        narration.say("status.ambush")
        return
    if challenge and challenge.guest == guest.name:
        narration.say("status.to-beat", name=guest, strain=guest.strain, count=guest.strain + 1)
        prompts.choice(narration, challenge)
        return
    plain = sum(rules.lives_through_ambush(guest.strain, [die]) for die in FACES)
    guarded = sum(rules.lives_through_ambush(guest.strain, [one, two]) for one in FACES for two in FACES)
    narration.say("status.odds", name=guest, count=plain, total=guarded)


def why_strain(narration: Narration, query: Move) -> None:
    state = narration.state
    guest = speaker(state, query)
    for one in [guest] if guest else state.living:
        if one.cause and one.alive:
            narration.say(f"status.cause.{one.cause[0]}", name=one, count=one.cause[1], strain=one.strain)
    if not narration.cues:
        narration.say("teach.strain")
    elif guest:
        narration.say("status.put-right", name=guest)


def may_help(narration: Narration, query: Move) -> None:
    state, helper = narration.state, speaker(narration.state, query)
    if (challenge := state.challenge) is None:
        narration.say("refuse.no-challenge")
    elif challenge.rolling:
        line = "refuse.ambush" if challenge.kind == "assault" else "refuse.pushed"
        narration.say(line, name=state.guests[challenge.guest])
    elif not challenge.cost:
        narration.say("refuse.cost-range", cost=challenge.cost)
    elif helper is None or helper.name == challenge.guest:
        others = [guest for guest in state.living if guest.name != challenge.guest]
        able = [guest for guest in others if rules.can_take(guest.strain, 1)]
        narration.say("status.helpers" if able else "status.no-helpers", names=able)
        for ghost in [ghost for ghost in state.ghosts if ghost.ectoplasm][:1]:
            narration.say("status.ghost-helps", name=ghost)
    elif not helper.alive:
        narration.say("refuse.left" if helper.left else "refuse.ghost-helps", name=helper)
    elif not rules.can_take(helper.strain, 1):
        narration.say("refuse.too-strained", name=helper, strain=helper.strain, cost=1)
    else:
        narration.say("status.may-help", name=helper, cost=challenge.cost - 1)


def who_rolls(narration: Narration, query: Move) -> None:
    if challenge := narration.state.challenge:
        narration.say("status.whose-die", name=narration.state.guests[challenge.guest])
    own = [name for name in narration.state.guests if narration.state.rolls_own_die(name)]
    narration.say("status.your-dice" if own else "status.my-dice")


def about_puzzle(narration: Narration, query: Move) -> None:
    narration.say("puzzle.no-questions")
    for room in exploring.riddles(narration)[:1]:
        narration.say(f"puzzle.{narration.state.castle.places[room].puzzle}.ask")
