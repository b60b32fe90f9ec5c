"""The end of a hand: who is involved, how each reacts, and what the house makes of it."""

from collections.abc import Iterable

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.games.spooky_house import haunts, rules
from companion.games.spooky_house.hands import set_stage
from companion.games.spooky_house.house import Who
from companion.games.spooky_house.people import signed
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due, Reaction

_HAUNT_ODDS = (50, 70, 85, 100)
"""In a hundred, by phase."""


def involve(sitting: Sitting, due: Due) -> None:
    if sitting.state.habits.casts:
        sitting.first("who")
    else:
        cast_at_random(sitting)


def cast_at_random(sitting: Sitting) -> None:
    """Somebody whom the hand happened to, perhaps another of the family, and perhaps a haunt."""
    family, places = sitting.state.family, range(len(sitting.people))
    touched = [scene.who for scene in sitting.page().scenes] or places
    cast = [(family, sitting.pick(touched)), (family, sitting.pick(places))]
    ledger = [who for who, _, person in sitting.haunts() if person.memories]
    odds = _HAUNT_ODDS[sitting.phase or 0] if sitting.state.quoted else 100
    if sitting.state.hand.haunt:
        cast.append(sitting.state.hand.haunt)
    elif ledger and sitting.pick(range(100)) < odds:
        cast.append(sitting.pick(ledger))
    _cast(sitting, cast)


def cast_named(sitting: Sitting, move: Move) -> None:
    everyone = [(sitting.state.family, place) for place in range(len(sitting.people))]
    cast = [sitting.named(name) for name in move.slots.values()]
    sitting.done()
    _cast(sitting, cast or everyone)


def _cast(sitting: Sitting, cast: Iterable[Who]) -> None:
    cast = list(dict.fromkeys(cast))
    set_stage(sitting, next((place for family, place in cast if family == sitting.state.family), 0))
    for who in cast:
        if who[0] != sitting.state.family and who != sitting.state.hand.haunt:
            sitting.page().outcome.append(haunts.appear(sitting, who))
    sitting.state.reactions = []
    sitting.first(*(Due(what="spin", who=who) for who in cast))


def spin(sitting: Sitting, due: Due, number: int) -> None:
    person = sitting.person(due.who)
    segment = person.wheel[rules.segment_at([part.size for part in person.wheel], number)]
    name = person.name if due.who[0] == sitting.state.family else sitting.text("part.haunt", name=person.name)
    sitting.state.reactions.append(Reaction(name=name, reaction=segment.reaction, conviction=segment.conviction))


def outcome(sitting: Sitting, due: Due) -> None:
    family, reactions, page = sitting.family, sitting.state.reactions, sitting.page()
    convictions = [reaction.conviction for reaction in reactions]
    sums = summed(sitting)
    page.outcome.append(" ".join(cue.text for cue in sums))
    habits = sitting.state.habits
    if habits.sums or habits.side != "companion":
        sitting.tell(sums)
    else:
        _act_out(sitting)
    sitting.teach("hint.reactions")
    rises = rules.manifests(convictions)
    family.tension = min(max(family.tension + (1 if rises else -1), 0), rules.MOST_TENSION)
    if "who" not in sitting.slots:
        set_stage(sitting, sitting.pick(range(len(family.people))))
    page.outcome.append(sitting.deal(f"{'manifests' if rises else 'eases'}.{rules.PHASES[sitting.phase or 0]}"))


def summed(sitting: Sitting) -> tuple[Cue, ...]:
    reactions = sitting.state.reactions
    parts = [
        sitting.text("part.reaction", name=r.name, reaction=r.reaction, conviction=signed(sitting, r.conviction))
        for r in reactions
    ]
    total = signed(sitting, sum(reaction.conviction for reaction in reactions))
    return sitting.line("reactions.several" if parts[1:] else "reactions.one", reactions="; ".join(parts), total=total)


def _act_out(sitting: Sitting) -> None:
    """A wheel comes round to the same reaction often, so once its own wordings are spent it is only named."""
    for reaction in sitting.state.reactions:
        id = f"reacts.{reaction.reaction}"
        line = sitting.book.lines.get(id)
        living = any(person.name == reaction.name for person in sitting.people)
        if line and living and sitting.times_said(id) < len(line.say):
            sitting.say(id, name=reaction.name)
        else:
            sitting.say("reactions.named", name=reaction.name, reaction=reaction.reaction)
