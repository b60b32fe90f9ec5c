"""What comes before and after every move: whether it may be made, and how the game goes on to its next question."""

from companion.core.moves import Move
from companion.gamekit.state import copied
from companion.gamekit.world.deeds import Deed
from companion.games.treachery_hill import moves, prompts, rules
from companion.games.treachery_hill.moves import challenges, context, endings, ghosts, night, opening, traces
from companion.games.treachery_hill.state import PendingMove, State
from companion.games.treachery_hill.turn import IncompleteMoveError, Turn

_FOR_ANOTHER_GUEST = ("set-strain", "leave", "show", "killer", "turn-to")
"""Aloud, anybody may speak for anybody. From a seat, only these moves may name somebody else as the actor."""
_FOR_THE_TABLE = ("call-night", "skip-introductions", "ready", "escape", "day-length")
"""These move the game on for everybody."""
_WITHIN_A_FIGHT = ("assault", "roll", "die", "tick", "never-mind", "show")
"""After any other move, "him" no longer means either party to the last assault."""
_WITHOUT_A_PROMPT = ("tick", "hint", "turn-to", "set-strain", "day-length", "use-clues")
"""After these, the spotlight stays where it is and the table is left to talk."""


def play(turn: Turn, move: Move) -> None:
    """Make a move, or hold it and ask for what it lacks, and then go on to the next question."""
    state = turn.state
    if challenges.is_roll_from_habit(turn, move):
        challenges.recall_the_die(turn, move)
        state.rolled = None
        return
    if move.intent == "scene":
        _play_a_plan(turn, move)
        return
    move = context.resolve(turn, move)
    if move.intent in moves.SKIP_THE_OPENING and not state.is_showing_cards:
        _skip_the_opening(turn, move)
    if move.intent in _FOR_THE_TABLE:
        turn.warn(move.intent, shared=True)
    before = copied(state)
    if move.intent != "tick":
        close_open_questions(state)
    elif state.idle > 0:
        state.rolled = None
    if move.intent not in _WITHIN_A_FIGHT:
        state.assaulted = state.assailant = None
    try:
        if move.intent == "never-mind":
            turn.say("dropped")
        else:
            attempt(turn, move)
    except IncompleteMoveError as error:
        state.unclaimed = PendingMove(move.intent, {**move.slots, **error.known}, error.lacks)
        prompts.ask(turn)
        return
    if before.phase == "day" and (guest := turn.stated_actor(move) or turn.by_voice):
        guest.turns += 1
    advance(turn, move, before)


def _play_a_plan(turn: Turn, move: Move) -> None:
    """Rule on a plan. The spotlight stays where it is, and the table is asked again only if something waits on it."""
    state = turn.state
    attempt(turn, move)
    if turn.advances:
        close_open_questions(state)
    if state.challenge and not state.challenge.announced:
        challenges.announce(turn, state.challenge)
    elif state.challenge or state.unclaimed or state.haunter or Deed.of(move) is None:
        prompts.ask(turn)
    elif not state.is_at_a_puzzle:
        _ask_if_the_offer_has_changed(turn)


def _ask_if_the_offer_has_changed(turn: Turn) -> None:
    trial = Turn(turn.book, turn.state)
    prompts.ask(trial)
    if trial.state.offered != turn.state.offered:
        prompts.ask(turn)


def attempt(turn: Turn, move: Move) -> None:
    """Make or refuse the move itself, with nothing that follows from it."""
    state = turn.state
    if move.intent not in moves.allowed_intents(state):
        turn.refuse("refuse.not-now")
    if context.implies_backing_away(turn, move):
        state.challenges.pop(0)
    if state.challenge and move.intent in (*moves.BETWEEN_CHALLENGES, "turn-to"):
        prompts.refuse_and_ask(turn, "refuse.challenge-open", name=state.guests[state.challenge.guest])
    if move.seat and move.intent not in _FOR_ANOTHER_GUEST and (guest := turn.named(move)) and guest.name != move.seat:
        turn.refuse("refuse.own-seat")
    moves.MOVES[move.intent](turn, move)


def close_open_questions(state: State) -> None:
    """Stop waiting for the rest of a move, a haunting or a needless "roll", since the table has done something else."""
    state.unclaimed, state.haunter, state.rolled, state.idle = None, None, None, 0.0


def advance(turn: Turn, move: Move, before: State) -> None:
    """Play out what follows from a move, up to the ending or the next question."""
    state = turn.state
    if state.phase != "introductions":
        endings.end_if_over(turn)
    if state.phase != "day" and not (state.ended or state.is_showing_cards or state.awaited):
        _finish_round(turn)
    if state.ended:
        return
    if state.phase == "day" and not state.is_showing_cards:
        _advance_by_day(turn, move, before)
    elif state.is_showing_cards or move.intent not in (*moves.NIGHT_ACTIONS, "press"):
        prompts.ask(turn)
    # A seat that hands in before it is called does not move the keyboard.
    elif state.awaited[0].name != before.awaited[0].name or state.miscounts != before.miscounts:
        prompts.pass_the_keyboard(turn)


def _skip_the_opening(turn: Turn, move: Move) -> None:
    if turn.state.phase == "introductions":
        opening.skip_introductions(turn, move)
        opening.give_roles(turn)
    if turn.state.phase in ("roles", "rehearsal"):
        turn.warn("ready", shared=True)
        opening.begin_first_day(turn)
        _pass_the_spotlight(turn)


def _finish_round(turn: Turn) -> None:
    """Go on to the next phase, now that every guest has been introduced or has handed in."""
    if turn.state.phase == "introductions":
        opening.give_roles(turn)
    elif turn.state.phase == "rehearsal":
        turn.say("opening.rehearsed")
        opening.begin_first_day(turn)
    else:
        night.finish(turn)


def _advance_by_day(turn: Turn, move: Move, before: State) -> None:
    state = turn.state
    awaits_an_answer = state.riddle is not None and any(cue.id.startswith("puzzle.") for cue in turn.cues)
    if state.challenge:
        if not state.challenge.announced:
            challenges.announce(turn, state.challenge)
        elif before.is_showing_cards or move.intent == "never-mind":
            prompts.ask(turn)
    elif rules.is_dusk(state):
        night.begin(turn)
    elif not (move.intent in _WITHOUT_A_PROMPT or awaits_an_answer):
        ghosts.greet_new_ghosts(turn)
        if before.phase == "night" or before.is_showing_cards:
            traces.offer(turn)
        searching = _pass_the_spotlight(turn)
        # The newly dead are given a moment, and a new room is searched first.
        just_died = before.is_showing_cards or len(state.living) < len(before.living)
        if just_died or searching or not ghosts.ask_for_a_haunting(turn):
            prompts.ask_what_next(turn)


def _pass_the_spotlight(turn: Turn) -> bool:
    """Give the spotlight to the quietest guest. Return whether it stays in this room, because something here is new."""
    state, here = turn.state, turn.state.here
    unheard = here in state.castle.locks and not state.castle.places[here].posed
    searchers = state.present(here) if unheard or turn.unseen_things(here) else []
    guest = rules.quietest_first(searchers or state.living)[0]
    guest.turns += 1
    state.spotlight, state.asked, state.offered = guest.name, None, ()
    return bool(searchers)
