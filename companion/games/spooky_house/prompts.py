"""Asking the question that is open, which is that of the first task on the agenda."""

from companion.core.cues import Cue
from companion.games.spooky_house import questions
from companion.games.spooky_house.book import experience_lines
from companion.games.spooky_house.moves import agenda, basement, moving_in
from companion.games.spooky_house.turn import Turn
from companion.kit.text.english import ORDINALS, listed

_TIMES_EXPLAINED = 2
_MOST_HOUSES_NAMED = 4


def prompt(turn: Turn) -> None:
    task = turn.task
    slots = {"name": turn.person(task.who).name} if task.who[0] else {}
    match task.what:
        case "nothing":
            pass
        case "check-in":
            turn.say(f"prompt.check-in.{task.about}")
        case "ask":
            questions.ask(turn, task.about, **slots)
            if turn.phase is None and not turn.times_said("hint.ask"):
                turn.say("hint.ask")
        case "details":
            turn.say(f"prompt.{task.about or 'details'}", **slots)
        case "entrance" if task.about:
            turn.say("prompt.entrance-chosen")
        case "entrance" if turn.state.level or turn.family.searches > 1:
            turn.say("prompt.entrance-below" if turn.state.level else "prompt.entrance-again")
        case "file":
            turn.say("prompt.file", gist=next(scene.gist for scene in turn.page().scenes if scene.card == task.about))
        case what if what in _PROMPTS:
            _PROMPTS[what](turn)
        case _ if agenda.is_draw(task):
            _side_draw(turn, **slots)
        case _:
            turn.say(f"prompt.{task.what}", nth=task.about, **slots)


def _door(turn: Turn) -> None:
    others = moving_in.other_houses(turn)
    if waiting := moving_in.unfinished_family(turn):
        turn.say("prompt.door.unfinished", kin=waiting.surname, then=waiting.year)
    turn.say("prompt.door.others" if others else "prompt.door.only", houses=listed(others[:_MOST_HOUSES_NAMED], "or"))


def _person(turn: Turn) -> None:
    if turn.people:
        turn.say("prompt.person.next", nth=ORDINALS[len(turn.people)])
    else:
        turn.say("prompt.person.first", people=turn.counted(turn.state.size, "person"))


def _card(turn: Turn) -> None:
    hand = turn.state.hand
    if turn.real_cards and hand.face_down > 2 and not hand.turned:
        turn.say("prompt.card.real.several")
    else:
        turn.say(f"prompt.card.{turn.state.setup.cards}.{'next' if hand.turned else 'first'}")


def _side_draw(turn: Turn, **slots: object) -> None:
    if segment := turn.state.segment:
        slots |= {"reaction": segment.reaction, "conviction": turn.signed(segment.conviction)}
    faces = agenda.die_to_roll(turn)
    tool = turn.text("part.die", faces=faces) if faces else turn.text("part.side-card")
    turn.say(f"prompt.draw.{turn.task.what}", tool=tool, tone=turn.state.hand.undertone, **slots)


def _write(turn: Turn) -> None:
    """Ask the experience's question, unless it has an answer already. A haunt who lived through it speaks first."""
    state, page = turn.state, turn.page()
    if state.level is not None:
        if basement.task_below(turn) == "explore":
            _explore(turn)
        turn.say("prompt.write.below")
        return
    scene = page.scene_of(turn.task.about)
    if scene is None or page.written(scene.card):
        turn.say("prompt.write.open")
        return
    if state.hand.echo:
        turn.tell(state.hand.echo)
        turn.say("haunt.and-now", who=turn.people[scene.who].name, gist=scene.gist)
        state.hand.echo = []
    turn.cues.append(Cue(experience_lines(scene.source).question, scene.question, pause=0.5))
    turn.teach("hint.journal")
    line = f"prompt.write.{state.setup.cards}" if state.hand.face_down else "prompt.write.last"
    if turn.family.succumbed or turn.times_said(line) < (_TIMES_EXPLAINED if state.setup.teach else 1):
        turn.say(line)


def _explore(turn: Turn) -> None:
    if not basement.say_untried_exits(turn):
        turn.say("prompt.explore.dead-end")
    if turn.level.has_way_down:
        turn.say("prompt.explore.deeper")
    if not turn.teach("hint.explore") and turn.state.habits.journal and not turn.times_said("prompt.write.below"):
        turn.teach("hint.write-below")


_PROMPTS = {"door": _door, "person": _person, "card": _card, "write": _write, "explore": _explore}
