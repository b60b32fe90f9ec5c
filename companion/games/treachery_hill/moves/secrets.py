"""What everybody did each night, and what each search found, which only the ending may tell."""

from collections.abc import Iterator

from companion.games.treachery_hill.turn import Turn
from companion.kit.text.english import listed


def of_the_nights(turn: Turn) -> Iterator[tuple[str, dict[str, object]]]:
    """Yield the id and the slots of one line for each night, and of one for the clue that was found after it."""
    state, guests = turn.state, turn.state.guests
    for day, night in enumerate(state.nights, 1):
        parts = []
        for target in dict.fromkeys(action.attacks for action in night.values() if action.attacks):
            attackers = [guests[name] for name, action in night.items() if action.attacks == target]
            parts.append(turn.wording("nights.attacked", day, names=attackers, other=guests[target]))
        guards = [guests[name] for name, action in night.items() if action.guards]
        sleepers = [guests[name] for name, action in night.items() if not (action.guards or action.attacks)]
        for line, group in (("nights.guarded", guards), ("nights.slept", sleepers)):
            parts += [turn.wording(line, day, names=group)] if group else []
        yield "nights.night", {"day": day, "things": " ".join(parts)}
        for trace in state.traces:
            if trace.day == day + 1 and trace.cleared and state.setup.private:
                cleared = listed([guests[name].called for name in trace.cleared])
                yield "nights.clue", {"name": guests[trace.finder], "names": cleared}
