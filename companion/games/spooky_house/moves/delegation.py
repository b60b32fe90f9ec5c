"""Who does what: the player leaves a task or a chore to the companion, or takes it over."""

from dataclasses import replace

from companion.core.moves import Move
from companion.games.spooky_house import grid
from companion.games.spooky_house.moves import agenda, basement, hands, haunts, memories, moving_in, people, reactions
from companion.games.spooky_house.state import Habits
from companion.games.spooky_house.turn import Turn

_TASKS_OF_HABIT = {"journal": ("write",), "files": ("file", "summary", "forget"), "casts": ("who",)}


def skip_task(turn: Turn, move: Move) -> None:
    turn.pop()


def you_choose(turn: Turn, move: Move) -> None:
    """Do the open task for the player. One that only the player could do is skipped."""
    if agenda.is_draw(turn.task):
        agenda.draw_for_the_player(turn)
        return
    task = turn.pop()
    match task.what:
        case "house-name":
            moving_in.build_house(turn, moving_in.unused_house_name(turn))
        case "ask":
            words = turn.text(f"suggestion.{task.about}")
            moving_in.keep_answer(turn, task, words)
            if move.intent != "make-it-up" or task.about == "place":
                turn.say("read.words", words=words)
        case "side":
            turn.say(f"side.{turn.state.habits.side}")
        case "person":
            people.invent_the_rest(turn)
        case "file":
            memories.file_for_the_player(turn, task.about)
        case "who":
            reactions.involve_at_random(turn)
        case "forget":
            haunts.fade_at_random(turn, task.who)
        case "entrance":
            basement.start_at(turn, turn.pick(grid.ROOMS))


def make_it_up(turn: Turn, move: Move) -> None:
    """Answer all the questions that are left about the house and the family."""
    while turn.phase is None and turn.task.what in ("house-name", "side", "ask", "person", "details", "size"):
        you_choose(turn, move)
        agenda.advance(turn)


def search_on(turn: Turn, move: Move) -> None:
    """Go through the basement until the goal is found, and tell only the last room."""
    turn.say("basement.searching")
    first_cue = len(turn.cues)
    for _ in grid.ROOMS:
        if turn.task.what == "entrance":
            you_choose(turn, move)
        elif turn.task.what == "explore":
            basement.go_somewhere_new(turn, move)
        else:
            break
        # Which way it went is of no use to somebody who was not steering.
        del turn.cues[first_cue:]
        while turn.state.level is not None and agenda.is_draw(turn.task):
            agenda.draw_for_the_player(turn)


def set_habit(turn: Turn, move: Move) -> None:
    """Turn a habit on or off. The companion at once does any open task that has been handed back to it."""
    habit, on = str(move.slots["habit"]), bool(move.slots["on"])
    setattr(turn.state.habits, habit.replace("-", "_"), on)
    turn.say(f"habit.{habit}.{'on' if on else 'off'}")
    if habit == "journal" and on:
        turn.state.hand.skips_journal = False
    if habit == "whole-hands" and turn.task.what == "card":
        hands.turn_all(turn, Move("turn-all", {} if on else {"most": 1}))
    while not on and turn.task.what in _TASKS_OF_HABIT.get(habit, ()):
        you_choose(turn, move)


def choose_side(turn: Turn, move: Move) -> None:
    """Set who makes the side draws, and with what."""
    side = move.slots["side"]
    if side == "cards" and not turn.real_cards:
        turn.refuse("refuse.virtual")
    turn.state.habits = Habits.model_validate(dict(turn.state.habits) | {"side": side})
    turn.say(f"side.{side}")
    if turn.task.what == "side":
        turn.pop()


def choose_dealer(turn: Turn, move: Move) -> None:
    """Switch between real and virtual cards. The pile is known either way, so this may be done at any time."""
    state = turn.state
    state.setup = replace(state.setup, cards="real" if move.slots["cards"] == "real" else "virtual")
    turn.say(f"dealer.{state.setup.cards}")
    if not turn.real_cards:
        turn.cancel("side")
        if state.habits.side == "cards":
            state.habits.side = "companion"
    elif turn.phase is not None and turn.family.pile:
        hands.say_pile(turn)
