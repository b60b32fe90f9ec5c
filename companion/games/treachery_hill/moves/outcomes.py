"""What comes of a challenge: its story, its Strain, and its reward or death."""

from companion.games.treachery_hill import rules
from companion.games.treachery_hill.moves import endings, searching, traces, travel
from companion.games.treachery_hill.plans import risks
from companion.games.treachery_hill.state import Challenge
from companion.games.treachery_hill.turn import Turn


def settle(turn: Turn, outcome: rules.Outcome) -> None:
    """Close the open challenge, tell how it went, and give its guest their Strain, reward or death."""
    challenge = turn.state.challenges.pop(0)
    guest = turn.state.guests[challenge.guest]
    dies = rules.kills(outcome, guest.strain, lethal=challenge.lethal)
    before, guest.strain = guest.strain, rules.strain_after(guest.strain, outcome.strain)
    turn.say(_story_line(turn, challenge, succeeds=outcome.succeeds), name=guest)
    if challenge.kind == "search":
        turn.state.searched = turn.state.day
    if dies:
        if not (challenge.lethal and challenge.kind in ("passage", "crossing")):
            turn.say("death.hazard" if challenge.lethal else "death.strain", name=guest)
        endings.kill(turn, guest)
        return
    if guest.strain < before:
        turn.say("challenge.six")
        guest.cause = ("six", before - guest.strain)
    elif guest.strain > before:
        guest.cause = ("paid" if outcome.succeeds else "failed", guest.strain - before)
    if guest.strain != before:
        turn.say("strain.now", name=guest, strain=guest.strain)
    if outcome.succeeds:
        reward(turn, challenge)
    elif challenge.kind == "passage":
        turn.say("challenge.kept-out", room=turn.the_room(challenge.room or ""))


def _story_line(turn: Turn, challenge: Challenge, *, succeeds: bool) -> str:
    result = "succeed" if succeeds else "fail"
    if challenge.kind == "risk" and challenge.deed:
        return f"plan.{'done' if succeeds else 'undone'}.{challenge.deed}"
    # A hazard's own story tells of another way through than the one that was planned.
    if succeeds and challenge.eased and challenge.kind in ("passage", "snare"):
        return f"plan.worked.{challenge.kind}"
    line = f"{turn.story_of(challenge)}.{result}"
    # Several guests meet the same snare or crossing, and its story is told only once.
    is_stale = line in turn.state.told and challenge.kind in ("snare", "crossing")
    return f"plain.{challenge.kind}.{result}" if is_stale else line


def reward(turn: Turn, challenge: Challenge) -> None:
    """Let the party into the room, open the lock, or give the clue that a challenge was for."""
    if challenge.kind == "passage":
        party = [guest for name in challenge.party if (guest := turn.state.guests[name]).alive]
        travel.enter(turn, party, challenge.room or "")
    elif challenge.kind == "lock":
        lock = turn.the_lock(challenge.room or "")
        turn.record("chronicle.forced", name=turn.state.guests[challenge.guest], thing=lock)
        searching.open_lock(turn, challenge.room or "")
    elif challenge.kind == "search":
        traces.find(turn, challenge)
    elif challenge.deed == "climb":
        risks.reward_climb(turn, turn.state.guests[challenge.guest])
