"""Changing who lives in the house, at any time: somebody leaves, somebody comes, or there is a pet."""

from companion.core.moves import Move
from companion.games.spooky_house import rules
from companion.games.spooky_house.moves import agenda, people
from companion.games.spooky_house.records import MOST_NAME, MOST_PETS, Pet, is_name
from companion.games.spooky_house.text import slot_text
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import capitalised


def add_pet(turn: Turn, move: Move) -> None:
    """Add a pet. One that was introduced as a person stops being one."""
    if "name" not in move.slots:
        turn.refuse("refuse.pet-unnamed", animal=move.slots["animal"])
    name = " ".join(map(capitalised, slot_text(move, "name").split()))
    if not is_name(name):
        turn.refuse("refuse.name", most=MOST_NAME)
    others = [pet for pet in turn.pets if pet.name != name]
    if len(others) == MOST_PETS:
        turn.refuse("refuse.pets", most=MOST_PETS)
    if name in (names := [person.name for person in turn.people]):
        _take_out(turn, names.index(name))
    turn.family.pets = [*others, Pet(name=name, animal=str(move.slots["animal"]))]
    turn.say("person.pet", name=name, animal=move.slots["animal"])


def remove(turn: Turn, move: Move) -> None:
    """Take a person or a pet out of the family. All that the journal says of them stays."""
    name, names = str(move.slots["person"]), [person.name for person in turn.people]
    if name in names:
        _take_out(turn, names.index(name))
    elif any(pet.name == name for pet in turn.pets):
        turn.family.pets = [pet for pet in turn.pets if pet.name != name]
    else:
        turn.refuse("refuse.not-of-the-family", name=name)
    turn.say("person.removed" if turn.phase is None else "person.departed", name=name)


def _take_out(turn: Turn, index: int) -> None:
    """Remove one of the people, and renumber the rest wherever they are known by their place in the family."""
    state, family = turn.state, turn.family
    if turn.phase is not None and len(family.people) == 1:
        turn.refuse("refuse.last-person", name=family.people[0].name)
    gone, person = (family.number, index), family.people.pop(index)
    if turn.task.who == gone:
        state.segment = None
    if [task.who for task in state.agenda if task.what == "spin"] == [gone] and not state.reactions:
        # Somebody must react, so those who are involved are chosen again.
        state.agenda = [task for task in state.agenda if task.what != "spin"]
        turn.push("involve")
    state.agenda = [
        task.model_copy(update={"who": (family.number, task.who[1] - 1)})
        if task.who[0] == family.number and task.who[1] > index
        else task
        for task in state.agenda
        if task.who != gone
    ]
    state.size -= bool(family.people)
    if turn.phase is not None:
        family.departed.append(person)
        for scene in (scene for page in map(turn.page, turn.pages()) for scene in page.scenes):
            scene.who = 0 if scene.who == index else scene.who - (scene.who > index)
    elif not family.people:
        if all(task.what != "wheel" for task in state.agenda):
            turn.push("wheel")
        people.ask_for_the_rest(turn)


def join(turn: Turn, move: Move) -> None:
    """Add somebody to a family that has moved in. The companion draws their wheel, since play cannot wait on it."""
    if "name" not in move.slots:
        turn.refuse("refuse.newcomer-unnamed")
    turn.state.size = len(turn.people) + 1
    people.introduce(turn, move)
    while turn.people[-1].filled < rules.SEGMENTS:
        people.next_segment(turn)
        while agenda.is_draw(turn.task):
            agenda.draw_for_the_player(turn)
        turn.cancel("wheel")
    turn.cues = [cue for cue in turn.cues if cue.id != "wheel.added"]
