"""The question that a waiting passage puts to the table."""

from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.conditions import on_offer
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.owned import HERS
from companion.games.murderous_ghosts.passages import Passage, Pick, head_of
from companion.games.murderous_ghosts.state import OWN_BOOK, State
from companion.kit.text.english import listed, number_name

MC_TURN = "mc"
"""`state.at` while a human MC has the game."""
HER_DRAW, HER_CHOICE = f"{HERS}.draw", f"{HERS}.choice"
"""`state.at` in an entry of an owner's book that is unlike ours."""
FREE = "free-draw"
_A_DRAW = Passage.model_validate({"draw": True})


def waiting_passage(narration: Narration) -> Passage | None:
    at = narration.state.at
    return _A_DRAW if at == HER_DRAW else narration.book.passages.get(at)


def is_free_draw(state: State) -> bool:
    return state.result is None and (
        (state.at == "motive" and state.entry in rules.FREE_DRAW_ENTRIES)
        or (state.at == HER_DRAW and FREE in state.marks)
    )


def stakes_line(narration: Narration) -> str | None:
    id = f"status.stakes.{head_of(narration.state.at)}"
    return id if id in narration.book.lines else None


def recall_stakes(narration: Narration) -> None:
    """The prompt says them only the first time, since it is said again after questions."""
    state, passage, stakes = narration.state, waiting_passage(narration), stakes_line(narration)
    if passage and passage.draw and stakes and stakes in state.told and not (state.human_mc or is_free_draw(state)):
        narration.say(stakes)


def prompt(narration: Narration) -> None:
    state, passage = narration.state, waiting_passage(narration)
    if state.at == HER_CHOICE:
        narration.say("prompt.hers", options=listed([str(number) for number in state.leads], "or"))
    elif passage is None:
        narration.say("prompt.mc", entry=state.mc_entry)
        _remind_the_mc(narration)
        hint, times = ("hint.hers", 1) if narration.her_mc_entries else ("hint.mc", 2 if OWN_BOOK in state.marks else 1)
        narration.teach(hint, times)
    elif passage.pick:
        _pick(narration, passage.pick)
    elif passage.ask:
        narration.say(f"prompt.{state.at}")
        if passage.ask.personal:
            narration.teach("hint.pass")
    elif passage.draw:
        _draw(narration)
    elif passage.turn_up and state.setup.cards == "real":
        left = state.piles.face_down
        which = "one" if left == 1 else "more" if state.piles.shown else "some"
        narration.say(f"prompt.turn-up.{which}", count=number_name(left))


def _remind_the_mc(narration: Narration) -> None:
    """Of her ways on, unless her entry has only just been read to her."""
    state = narration.state
    if OWN_BOOK not in state.marks and all(cue.id != f"prompter.{state.mc_entry}" for cue in narration.cues):
        narration.tell(f"hint.onward.{state.mc_entry}")


def _pick(narration: Narration, pick: Pick) -> None:
    state = narration.state
    options = listed([narration.spoken(phrasing.label) for phrasing in on_offer(pick, narration).values()], "or")
    if pick.among == "motives" and state.closed.get(pick.among):
        narration.teach("hint.closed", times=int("hint.closed" in narration.book.lines))
    own = f"prompt.{state.at}"
    general = "prompt.dread" if pick.dread else "prompt.pick"
    narration.say("prompt.second" if state.picked else own if own in narration.book.lines else general, options=options)
    if (
        state.at.startswith("13.")
        and "set-right" in on_offer(pick, narration)
        and "hint.remedy" in narration.book.lines
    ):
        narration.teach("hint.remedy")
    elif "study" in on_offer(pick, narration) and not state.clues and "hint.study" in narration.book.lines:
        narration.teach("hint.study")
    elif pick.own:
        narration.teach("hint.own")
    elif not pick.by_mc:
        first = "hint.pick" not in state.told
        narration.teach("hint.pick" if first or state.human_mc else "hint.ask")


def _draw(narration: Narration) -> None:
    state = narration.state
    if is_free_draw(state):
        narration.say("rule.free-draw")
    else:
        if not state.human_mc and (stakes := stakes_line(narration)):
            narration.teach(stakes)
        narration.teach("hint.bands")
    odds = rules.odds(rules.total_of(state.piles.hand))
    if head_of(state.at) == "41" and not odds["best"]:
        narration.tell("rule.no-best")
    if not (odds["best"] or odds["middling"]):
        narration.tell("rule.doomed")
    holding = "holding" if state.piles.hand else "empty"
    narration.say(f"prompt.draw.{state.setup.cards}.{holding}", total=number_name(rules.total_of(state.piles.hand)))
    if state.piles.hand and rules.total_of(state.piles.hand) >= 13:
        narration.teach("hint.discard")
    elif state.setup.cards == "real":
        narration.teach("hint.card")
