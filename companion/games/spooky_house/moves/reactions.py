"""The end of a hand: who is involved, how each reacts, and whether a haunting manifests."""

from collections.abc import Iterable

from companion.core.cues import Cue
from companion.core.moves import Move
from companion.games.spooky_house import rules
from companion.games.spooky_house.moves import haunts
from companion.games.spooky_house.records import PersonId
from companion.games.spooky_house.state import Reaction, Task
from companion.games.spooky_house.turn import Turn


def involve(turn: Turn) -> None:
    if turn.state.habits.casts and len(turn.names()) > 1:
        turn.push("who")
    else:
        involve_at_random(turn)


def involve_at_random(turn: Turn) -> None:
    """Involve somebody whom the hand happened to, perhaps another of the family, and perhaps a haunt."""
    state, living = turn.state, turn.people_ids
    in_scenes = [living[scene.who] for scene in turn.page().scenes] or living
    cast = [turn.pick(in_scenes), turn.pick(living)]
    ledger = [who for who, _, person in turn.haunts() if person.memories]
    odds = rules.HAUNT_ODDS[turn.phase or 0] if state.quoted else 100
    if state.hand.haunt:
        cast.append(state.hand.haunt)
    elif ledger and turn.pick(range(100)) < odds:
        cast.append(turn.pick(ledger))
    _ask_for_spins(turn, cast)


def involve_named(turn: Turn, move: Move) -> None:
    """Involve those whom the player names, or with no name the whole family."""
    cast = [turn.find_person(name) for name in move.slots.values()]
    turn.pop()
    _ask_for_spins(turn, cast or turn.people_ids)


def _ask_for_spins(turn: Turn, cast: Iterable[PersonId]) -> None:
    """Bring on each haunt that has not yet spoken in this hand, and ask for a draw on everybody's wheel."""
    state, cast = turn.state, list(dict.fromkeys(cast))
    turn.set_scene(next((index for family, index in cast if family == state.family), 0))
    for who in cast:
        if who[0] != state.family and who != state.hand.haunt:
            turn.page().outcome.append(haunts.appear(turn, who))
    state.reactions = []
    turn.push(*(Task(what="spin", who=who) for who in cast))


def spin(turn: Turn, task: Task, number: int) -> None:
    person = turn.person(task.who)
    segment = person.wheel[rules.segment_at([part.size for part in person.wheel], number)]
    haunt = "" if task.who[0] == turn.state.family else person.name
    name = turn.text("part.haunt", name=haunt) if haunt else person.name
    reaction = Reaction(name=name, reaction=segment.reaction, conviction=segment.conviction, haunt=haunt)
    turn.state.reactions.append(reaction)


def outcome(turn: Turn) -> None:
    """Tell the reactions, and how the house answers them. The page keeps the numbers even if they are not said."""
    family, habits, page = turn.family, turn.state.habits, turn.page()
    convictions = [reaction.conviction for reaction in turn.state.reactions]
    sums = with_numbers(turn)
    page.outcome.append(" ".join(cue.text for cue in sums))
    if habits.sums or habits.side != "companion":
        turn.tell(sums)
    else:
        _act_out(turn)
    turn.teach("hint.reactions")
    family.tension = rules.tension_after(family.tension, convictions)
    if not turn.scene_slots:
        turn.set_scene(turn.pick(range(len(family.people))))
    kind = "manifests" if rules.manifests(convictions) else "eases"
    page.outcome.append(turn.deal(f"{kind}.{rules.PHASES[turn.phase or 0]}"))
    _show_a_pet(turn, kind)


def _show_a_pet(turn: Turn, kind: str) -> None:
    """Say how a pet takes the hand's outcome, once in each phase for each kind of outcome."""
    id = f"pet.{kind}.{rules.PHASES[turn.phase or 0]}"
    if turn.pets and not turn.times_said(id) and turn.allows(id):
        pet = turn.pets[turn.family.pages % len(turn.pets)]
        turn.page().outcome.append(turn.tell(turn.line(id, pet=pet.name)))


def with_numbers(turn: Turn) -> tuple[Cue, ...]:
    """Return the line that gives the latest reactions with their convictions and the total."""
    reactions = turn.state.reactions
    parts = [
        turn.text("part.reaction", name=one.name, reaction=one.reaction, conviction=turn.signed(one.conviction))
        for one in reactions
    ]
    total = turn.signed(sum(one.conviction for one in reactions))
    line = "reactions.several" if len(parts) > 1 else "reactions.one"
    return turn.line(line, reactions="; ".join(parts), total=total)


def _act_out(turn: Turn) -> None:
    """Tell each reaction as story. The same one comes round often, so once its wordings are spent it is only named."""
    for reaction in turn.state.reactions:
        id = f"haunt-reacts.{reaction.reaction}" if reaction.haunt else f"reacts.{reaction.reaction}"
        line = turn.book.lines.get(id)
        if line and turn.times_said(id) < len(line.say):
            turn.say(id, name=reaction.haunt or reaction.name)
        else:
            turn.say("reactions.named", name=reaction.haunt or reaction.name, reaction=reaction.reaction)
