"""The open question: what the table is asked while a passage, or a human MC, has the game."""

from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.conditions import on_offer
from companion.games.murderous_ghosts.passages import Pick, entry_of, head_of
from companion.games.murderous_ghosts.state import IMPORTED_CHOICE, OWN_BOOK
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.english import listed
from companion.rulebook.lines import fill


def prompt(turn: Turn) -> None:
    """Ask the open question, with any hint that a new table is due."""
    state, passage = turn.state, turn.passage
    if state.at == IMPORTED_CHOICE:
        turn.say("prompt.hers", options=listed([str(number) for number in state.leads], "or"))
    elif passage is None:
        _prompt_mc(turn)
    elif passage.pick:
        _prompt_pick(turn, passage.pick)
    elif passage.ask:
        turn.say(f"prompt.{state.at}")
        if passage.ask.personal:
            turn.teach("hint.pass")
    elif passage.draw:
        _prompt_draw(turn)
    elif passage.turn_up and state.real_cards:
        left = state.piles.face_down
        which = "one" if left == 1 else "more" if state.piles.shown else "some"
        turn.say(f"prompt.turn-up.{which}", count=left)


def stakes_line(turn: Turn) -> str | None:
    """Return the id of the line that says what this entry's draw is for, if there is one."""
    id = f"status.stakes.{head_of(turn.state.at)}"
    return id if id in turn.book.lines else None


def say_stakes(turn: Turn) -> None:
    """Say what a draw is for, as it falls due. The prompt does not, because it is repeated after every question."""
    if turn.is_draw_due and (stakes := stakes_line(turn)) and not rules.is_free_draw(turn.state):
        turn.say(stakes)


def _prompt_mc(turn: Turn) -> None:
    state = turn.state
    turn.say("prompt.mc", entry=str(state.mc_entry))
    just_prompted = any(cue.id == f"prompter.{state.mc_entry}" for cue in turn.cues)
    if OWN_BOOK not in state.marks and not just_prompted:
        turn.tell(f"hint.onward.{state.mc_entry}")
    if turn.imported_mc_entries:
        turn.teach("hint.hers")
    else:
        turn.teach("hint.mc", times=2 if OWN_BOOK in state.marks else 1)


def _prompt_pick(turn: Turn, pick: Pick) -> None:
    state, offered = turn.state, on_offer(turn, pick)
    options = listed([_option_in_words(turn, pick, id, phrasing.label) for id, phrasing in offered.items()], "or")
    if pick.among == "motives" and state.closed.get(pick.among):
        turn.teach("hint.closed")
    if state.picked:
        turn.say("prompt.second", options=options)
    else:
        turn.say_or(f"prompt.{state.at}", "prompt.dread" if pick.dread else "prompt.pick", options=options)
    if state.at.startswith("13.") and "set-right" in offered:
        turn.teach("hint.remedy")
    elif "study" in offered and not rules.clues_counted(state):
        turn.teach("hint.study")
    elif pick.own:
        turn.teach("hint.own")
    elif not pick.by_mc:
        turn.teach("hint.pick" if "hint.pick" not in state.told or state.human_mc else "hint.ask")


def _option_in_words(turn: Turn, pick: Pick, id: str, label: str) -> str:
    """Return an option as it is offered: by its label at first, and then by each of its other names in turn."""
    line, state = f"menu.{pick.among}.{id}", turn.state
    if state.human_mc or line not in turn.book.lines:
        return turn.spoken_label(label)
    names, count = (turn.spoken_label(label), *turn.book.lines[line].say), turn.times_said(line)
    state.told[line] = count + 1
    return fill(names[count % len(names)], turn.scene_slots())


def _prompt_draw(turn: Turn) -> None:
    state, total = turn.state, rules.total_of(turn.state.piles.hand)
    if rules.is_free_draw(state):
        turn.say("rule.free-draw")
    else:
        turn.teach("hint.bands")
    odds = rules.odds(total)
    if entry_of(state.at) == rules.SET_RIGHT and not odds["best"]:
        turn.tell("rule.no-best")
    if not (odds["best"] or odds["middling"]):
        turn.tell("rule.doomed")
    turn.say(f"prompt.draw.{state.setup.cards}.{'holding' if total else 'empty'}", total=total)
    if total >= rules.LEAST_BEST:
        turn.teach("hint.discard")
    elif state.real_cards:
        turn.teach("hint.card")
