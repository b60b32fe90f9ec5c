"""The answers to questions about the open challenge, Strain and the dice."""

from companion.core.moves import Move
from companion.games.treachery_hill import prompts, rules
from companion.games.treachery_hill.state import Challenge, Guest
from companion.games.treachery_hill.turn import Turn
from companion.kit.dice import FACES


def odds(turn: Turn, query: Move) -> None:
    """Say what paying or pushing would do, or if that is not the question, a guest's chances in an Ambush."""
    challenge = turn.state.challenge
    facing = turn.state.guests[challenge.guest] if challenge else None
    guest = (turn.stated_actor(query) or facing) if facing else turn.actor(query)
    if challenge and facing and challenge.kind != "assault":
        _say_stakes(turn, challenge, facing)
    elif guest is None or not guest.alive:
        turn.say("status.ambush")
    elif challenge and guest is facing:
        turn.say("status.to-beat", name=guest, strain=guest.strain, count=guest.strain + 1)
        prompts.ask_pay_or_push(turn, challenge)
    else:
        plain = sum(rules.lives_through_ambush(guest.strain, [die]) for die in FACES)
        guarded = sum(rules.lives_through_ambush(guest.strain, [one, two]) for one in FACES for two in FACES)
        turn.say("status.odds", name=guest, count=plain, total=guarded)


def _say_stakes(turn: Turn, challenge: Challenge, guest: Guest) -> None:
    if rules.can_take(guest.strain, challenge.cost) and not challenge.rolling:
        turn.say("status.pay", name=guest, strain=guest.strain + challenge.cost)
        if guest.strain + challenge.cost == rules.MOST_STRAIN:
            turn.say("status.five")
    if len(challenge.party) > 1:
        turn.say("status.all-follow", name=guest)
    if challenge.cost:
        turn.say("status.push", cost=rules.pushed(challenge.cost, 1).strain)
    prompts.ask_pay_or_push(turn, challenge)


def why_strain(turn: Turn, query: Move) -> None:
    guest = turn.actor(query)
    for one in [guest] if guest else turn.state.living:
        if one.cause and one.alive:
            turn.say(f"status.cause.{one.cause[0]}", name=one, count=one.cause[1], strain=one.strain)
    if not turn.cues:
        turn.say("teach.strain")
    elif guest:
        turn.say("status.put-right", name=guest)


def may_help(turn: Turn, query: Move) -> None:
    state, helper = turn.state, turn.subject(query)
    if (challenge := state.challenge) is None:
        turn.say("refuse.no-challenge")
    elif challenge.rolling:
        turn.say(
            "refuse.ambush" if challenge.kind == "assault" else "refuse.pushed", name=state.guests[challenge.guest]
        )
    elif not challenge.cost:
        turn.say("refuse.cost-range", cost=challenge.cost)
    elif helper is None or helper.name == challenge.guest:
        able = rules.able_to_take(state.living_except(state.guests[challenge.guest]), 1)
        turn.say("status.helpers" if able else "status.no-helpers", names=able)
        if ghosts := [ghost for ghost in state.ghosts if ghost.ectoplasm]:
            turn.say("status.ghost-helps", name=ghosts[0])
    elif not helper.alive:
        turn.say("refuse.left" if helper.left else "refuse.ghost-helps", name=helper)
    elif not rules.can_take(helper.strain, 1):
        turn.say("refuse.too-strained", name=helper, strain=helper.strain, cost=1)
    else:
        turn.say("status.may-help", name=helper, cost=challenge.cost - 1)


def who_rolls(turn: Turn, query: Move) -> None:
    state = turn.state
    if state.challenge:
        turn.say("status.whose-die", name=state.guests[state.challenge.guest])
    turn.say("status.your-dice" if any(map(state.rolls_own_die, state.guests)) else "status.my-dice")
