"""The question that is open."""

from companion.core.cues import Cue
from companion.games.spooky_house import agenda, basement, moving_in, people
from companion.games.spooky_house.book import happening_lines
from companion.games.spooky_house.sitting import Sitting
from companion.games.spooky_house.state import Due
from companion.kit.text.english import ORDINALS, listed

_TIMES_EXPLAINED = 2


def prompt(sitting: Sitting) -> None:
    due = sitting.due
    slots: dict[str, object] = {"name": sitting.person(due.who).name} if due.who[0] else {}
    if agenda.is_draw(due):
        _draw(sitting, due, slots)
        return
    match due.what:
        case "nothing":
            pass
        case "door":
            _door(sitting)
        case "ask" | "check-in":
            sitting.say(f"prompt.{due.what}.{due.about}", **slots)
            if sitting.phase is None and "hint.ask" not in sitting.state.told:
                sitting.say("hint.ask")
        case "details":
            sitting.say(f"prompt.{due.about or 'details'}", **slots)
        case "person":
            _person(sitting)
        case "card" if (
            sitting.state.setup.cards == "real" and sitting.state.hand.face_down > 2 and not sitting.state.hand.turned
        ):
            sitting.say("prompt.card.real.several")
        case "entrance" if sitting.state.level or sitting.family.searches > 1:
            sitting.say("prompt.entrance-below" if sitting.state.level else "prompt.entrance-again")
        case "card":
            sitting.say(f"prompt.card.{sitting.state.setup.cards}.{'next' if sitting.state.hand.turned else 'first'}")
        case "write":
            _write(sitting, due)
        case "file":
            sitting.say("prompt.file", gist=next(s.gist for s in sitting.page().scenes if s.card == due.about))
        case "explore":
            _explore(sitting)
        case _:
            sitting.say(f"prompt.{due.what}", nth=due.about, **slots)


def _person(sitting: Sitting) -> None:
    if sitting.people:
        sitting.say("prompt.person.next", nth=ORDINALS[len(sitting.people)])
    else:
        sitting.say("prompt.person.first", people=people.counted(sitting, sitting.state.size, "person"))


def _door(sitting: Sitting) -> None:
    others = [house.name for id, house in sitting.archive.houses().items() if id != sitting.state.house]
    if waiting := moving_in.unfinished(sitting):
        sitting.say("prompt.door.unfinished", kin=waiting.surname, then=waiting.year)
    sitting.say("prompt.door.others" if others else "prompt.door.only", houses=listed(others[:4], "or"))


def _draw(sitting: Sitting, due: Due, slots: dict[str, object]) -> None:
    if segment := sitting.state.segment:
        slots |= {"reaction": segment.reaction, "conviction": people.signed(sitting, segment.conviction)}
    draw = agenda.NUMBER_DRAWS.get(due.what)
    rolled = draw and sitting.state.habits.side == "dice"
    tool = sitting.text("part.die", faces=draw.faces) if draw and rolled else sitting.text("part.side-card")
    sitting.say(f"prompt.draw.{due.what}", tool=tool, tone=sitting.state.hand.undertone, **slots)


def _write(sitting: Sitting, due: Due) -> None:
    state, page = sitting.state, sitting.page()
    scene = next((scene for scene in page.scenes if scene.card == due.about), None)
    if scene is None or page.written(scene.card):
        sitting.say("prompt.write.open")
        return
    sitting.cues.append(Cue(happening_lines(scene.source)[2], scene.question, pause=0.5))
    if state.hand.echo:
        sitting.tell(state.hand.echo)
        sitting.say("haunt.and-now", who=sitting.people[scene.who].name)
        state.hand.echo = []
    sitting.teach("hint.journal")
    line = f"prompt.write.{state.setup.cards}" if state.hand.face_down else "prompt.write.last"
    if state.told.get(line, 0) < (_TIMES_EXPLAINED if state.setup.teach else 1):
        sitting.say(line)


def _explore(sitting: Sitting) -> None:
    level = basement.level_of(sitting)
    if not basement.say_untried(sitting):
        sitting.say("prompt.explore.dead-end")
    if basement.has_way_down(level):
        sitting.say("prompt.explore.deeper")
    sitting.teach("hint.explore")
