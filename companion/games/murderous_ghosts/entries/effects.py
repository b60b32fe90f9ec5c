"""What an entry can do to the game: the effects that `entries.yaml` lists under `do`."""

from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.passages import Effect
from companion.games.murderous_ghosts.turn import Turn


def cause(turn: Turn, effect: Effect) -> None:
    state = turn.state
    match effect:
        case "take-first-card" if not state.piles.mc_cards:
            _take_card(turn)
        case "take-card" if state.piles.mc_cards < rules.MOST_MC_CARDS:
            _take_card(turn)
        case "new-room":
            _new_room(turn)
        case "next-trace":
            state.traces += 1
        case "next-clue":
            state.clues = min(state.clues + 1, len(turn.haunting.clues))
        case "ghost-here":
            state.ghost_here = True
        case "anger" | "calm":
            state.mark("angered", effect == "anger")
        case "forget-act":
            state.notes.pop("act", None)
        case "dread-happens":
            state.notes["act"], state.words["act"] = state.notes["dreaded"], state.words["dreaded"]


def reshuffle_if_empty(turn: Turn) -> None:
    if turn.state.piles.reshuffle_if_empty():
        turn.say(f"rule.reshuffle.{turn.state.setup.cards}")


def _take_card(turn: Turn) -> None:
    piles, lines = turn.state.piles, f"rule.take.{turn.state.setup.cards}"
    reshuffle_if_empty(turn)
    piles.face_down += 1
    which = "first" if piles.mc_cards == 1 else "shown" if piles.shown else "next"
    turn.say_or(f"{lines}.{which}", f"{lines}.next", count=piles.mc_cards)
    if piles.mc_cards == 2:
        turn.teach("hint.mc-cards")


def _new_room(turn: Turn) -> None:
    state, rooms = turn.state, turn.book.rooms
    state.ghost_here = False
    state.mark("angered", False)
    if not state.human_mc:
        unentered = [id for id in rooms if id not in state.rooms] or list(rooms)
        state.rooms.append(turn.chance.pick(rules.least_met(unentered, state.setup.met)))
        state.soundscape = rooms[state.room].soundscape
