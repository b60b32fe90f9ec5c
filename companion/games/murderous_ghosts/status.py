"""The answers to questions about the game itself, which change nothing. Questions about the scene are in `scene`."""

from collections.abc import Callable
from dataclasses import replace

from companion.core.moves import Move
from companion.gamekit.game import Handlers
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.borrowing.moves import confided
from companion.games.murderous_ghosts.entries import imported
from companion.games.murderous_ghosts.passages import entry_of, head_of
from companion.games.murderous_ghosts.prompts import prompt, stakes_line
from companion.games.murderous_ghosts.scene import ghost
from companion.games.murderous_ghosts.scene.utterance import Utterance
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.cards import SUITS, UNKNOWN, card_name, suit_of

_TRACES_RECALLED = 2


def where(turn: Turn, move: Move) -> None:
    state = turn.state
    if state.mc_entry is None and state.entry is None:
        turn.say("status.unbegun")
        return
    turn.say("status.place.ghost" if state.ghost_here else "status.place.alone")
    _tell_marks(turn)
    if state.entry is not None:
        turn.say("status.entry", entry=str(state.entry))
    hand(turn, move)
    mc_hand(turn, move)


def wounds(turn: Turn, move: Move) -> None:
    _tell_marks(turn)
    if not turn.cues:
        turn.say("inquiry.state")


def _tell_marks(turn: Turn) -> None:
    for mark in turn.state.marks:
        turn.tell(f"status.mark.{mark}")


def clues(turn: Turn, move: Move) -> None:
    """Say the clues that have been earned, or until there is one, the latest traces that have been seen."""
    state = turn.state
    if (known := rules.clues_known(state)) and not state.human_mc:
        turn.say("status.clues")
        for number in known:
            turn.say(f"{state.haunting}.known.{number}")
        return
    traces = (f"{state.haunting}.trace.{number}" for number in range(1, state.traces + 1))
    if seen := [line for line in traces if line in state.told and turn.can_say(line)]:
        turn.tell("status.seen")
        for line in seen[-_TRACES_RECALLED:]:
            turn.say(line)
    turn.say("status.no-clues")


def ways(turn: Turn, move: Move) -> None:
    """Describe each way out of the room, while the explorer is choosing one."""
    room = turn.state.room
    for id, way in turn.book.rooms[room].ways.items():
        turn.say("heard.words", words=way.label)
        turn.say(f"{room}.toward.{id}")
    turn.tell("status.either-way")
    prompt(turn)


def order(turn: Turn, move: Move) -> None:
    """Repeat what the ghost has told the explorer to do."""
    turn.say("desk.ghost-says", words=(turn.state.ghost_ordered or "").rstrip("."))
    prompt(turn)


def struggle(turn: Turn, move: Move) -> None:
    """Answer a plea or a struggle while a draw is due. The ghost replies, and the card still decides."""
    if (said := Utterance.of(move)).tells in ghost.CRIES:
        ghost.answer_cry(turn, said)
    elif ghost.is_at_a_crisis(turn) and turn.can_say(line := f"{turn.state.haunting}.crisis.struggle"):
        turn.say(line)
    turn.say("status.card-decides" if turn.cues else "status.struggle")
    prompt(turn)


def hand(turn: Turn, move: Move) -> None:
    cards = turn.state.piles.hand
    names = [f"the {card_name(card)}" for card in cards]
    turn.say("status.hand" if cards else "status.no-hand", cards=names, total=rules.total_of(cards))


def own_hand(turn: Turn, move: Move) -> None:
    """Read the explorer's hand. A human MC may have meant either that or their own, and hears both."""
    state = turn.state
    if state.human_mc and move.speaker == state.mc_seat:
        turn.say("status.both-hands", words=state.mc_seat)
        mc_hand(turn, move)
        turn.say("status.to-the-explorer")
    hand(turn, move)


def emptied(turn: Turn, move: Move) -> None:
    """Explain where the earlier cards of the hand have gone."""
    turn.say("status.emptied")
    hand(turn, move)


def last_draw(turn: Turn, move: Move) -> None:
    turn.say(f"status.last-draw.{turn.state.result or 'none'}")


def stakes(turn: Turn, move: Move) -> None:
    turn.say((stakes_line(turn) or "hint.bands") if turn.is_draw_due else "status.no-draw")


def odds(turn: Turn, move: Move) -> None:
    """Say the odds of the next draw, and if the hand could bust, those of throwing it away first."""
    total = rules.total_of(turn.state.piles.hand)
    if rules.is_free_draw(turn.state):
        turn.say("rule.free-draw")
    elif not rules.odds(total)["bust"]:
        _say_odds(turn, "status.odds-safe", total)
        turn.tell("status.advice.safe")
    else:
        _say_odds(turn, "status.odds", total)
        if total:
            _say_odds(turn, "status.odds-afresh", 0)


def _say_odds(turn: Turn, line: str, total: int) -> None:
    ranks = rules.odds(total)
    turn.say(line, **{str(result): ranks[result] or "none" for result in rules.RESULTS})


def what_if(turn: Turn, move: Move) -> None:
    """Say what a card of some rank would make of the hand."""
    if rules.is_free_draw(turn.state) or "rank" not in move.slots:
        odds(turn, move)
        return
    total = rules.total_of([*turn.state.piles.hand, f"{move.slots['rank']}{UNKNOWN}"])
    turn.say(f"status.what-if.{rules.result_of(total)}", total=total)


def advice(turn: Turn, move: Move) -> None:
    """Say what each course risks. The choice stays the explorer's."""
    if turn.is_draw_due and turn.state.piles.hand:
        _advise_on_hand(turn)
    else:
        kind = "draw" if turn.is_draw_due else "words" if turn.ask else head_of(turn.state.at)
        turn.say_or(f"status.advice.{kind}", "status.advice.any")
    prompt(turn)


def _advise_on_hand(turn: Turn) -> None:
    total = rules.total_of(turn.state.piles.hand)
    ranks = rules.odds(total)
    if rules.is_worth_keeping(total):
        kind = "keep" if ranks["bust"] else "safe"
    else:
        # Only a best lays the ghost to rest, and one card alone never gives a best.
        kind = "remedy" if entry_of(turn.state.at) == rules.SET_RIGHT and ranks["best"] else "throw"
    turn.say(f"status.advice.{kind}", bust=ranks["bust"], count=rules.odds(0)["bust"])


def mc_hand(turn: Turn, move: Move) -> None:
    piles = turn.state.piles
    if not piles.shown:
        turn.say("status.mc-cards", count=piles.mc_cards)
        return
    turn.say("status.mc-shown", cards=[card_name(card) for card in piles.shown])
    if missing := sorted(SUITS[suit] for suit in SUITS.keys() - map(suit_of, piles.shown)):
        turn.say("status.missing", suits=missing)


def pile(turn: Turn, move: Move) -> None:
    """Say how many real cards the MC's pile should have."""
    turn.say("status.pile", count=turn.state.piles.mc_cards)
    prompt(turn)


def idea(turn: Turn, move: Move) -> None:
    """Suggest something for a human MC to describe at their entry."""
    turn.say_or(f"status.idea.{turn.state.mc_entry}", "status.idea.any")
    prompt(turn)


def purpose(turn: Turn, move: Move) -> None:
    """Tell a human MC what an entry is for."""
    turn.say_or(f"status.purpose.{move.slots.get('number')}", "status.purpose.any")
    prompt(turn)


def prompt_me(turn: Turn, move: Move) -> None:
    """Read a human MC their entry again."""
    if str(turn.state.mc_entry) in turn.imported_mc_entries:
        imported.whisper_mc_entry(turn)
    else:
        turn.tell(f"prompter.{turn.state.mc_entry}")
    prompt(turn)


def play_sound(turn: Turn, move: Move) -> None:
    turn.say("desk.sound")
    turn.cues[-1] = replace(turn.cues[-1], sound=str(move.slots["sound"]))


def ghost_says(turn: Turn, move: Move) -> None:
    turn.say("desk.ghost-says", words=str(move.slots["words"]))


def _saying(*lines: str, then_prompt: bool = False) -> Callable[[Turn, Move], None]:
    """Return the handler for a question whose answer is always the same lines."""

    def answer(turn: Turn, move: Move) -> None:
        for line in lines:
            turn.say(line)
        if then_prompt:
            prompt(turn)

    return answer


QUERIES: Handlers[Turn] = {
    "where": where,
    "wounds": wounds,
    "clues": clues,
    "ways": ways,
    "order": order,
    "hand": own_hand,
    "emptied": emptied,
    "last-draw": last_draw,
    "stakes": stakes,
    "odds": odds,
    "what-if": what_if,
    "advice": advice,
    "mc-hand": mc_hand,
    "pile": pile,
    "idea": idea,
    "confided": confided,
    "purpose": purpose,
    "prompt-me": prompt_me,
    "sound": play_sound,
    "ghost-says": ghost_says,
    "rules": _saying("how-to-play"),
    "card-rules": _saying("status.keeping", "hint.bands"),
    "naming": _saying("status.naming"),
    "discards": _saying("status.discards"),
    "draw": _saying("status.your-deck"),
    "ready": _saying("heard.nothing", then_prompt=True),
    "struggle": struggle,
    "throwing-away": _saying("status.throwing-away", then_prompt=True),
    "too-soon": _saying("status.too-soon", then_prompt=True),
    "not-chosen": _saying("status.not-chosen", then_prompt=True),
    "not-yet": _saying("status.not-yet", then_prompt=True),
}
