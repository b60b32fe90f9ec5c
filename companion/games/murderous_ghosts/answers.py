"""Questions about the game itself, which change nothing."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.games.murderous_ghosts import desk, her_entries, rules
from companion.games.murderous_ghosts.narration import Narration
from companion.games.murderous_ghosts.passages import head_of
from companion.games.murderous_ghosts.prompts import is_free_draw, prompt, stakes_line, waiting_passage
from companion.kit.cards import UNKNOWN, card_name
from companion.kit.text.english import listed, number_name

_TRACES_RECALLED = 2
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def hand(narration: Narration, move: Move) -> None:
    cards = narration.state.piles.hand
    names = listed([f"the {card_name(card)}" for card in cards])
    narration.say("status.hand" if cards else "status.no-hand", cards=names, total=number_name(rules.total_of(cards)))


def card_rules(narration: Narration, move: Move) -> None:
    narration.say("status.keeping")
    narration.say("hint.bands")


def odds(narration: Narration, move: Move) -> None:
    state = narration.state
    if is_free_draw(state):
        narration.say("rule.free-draw")
        return
    total = rules.total_of(state.piles.hand)
    safe = not rules.odds(total)["bust"]
    first = "status.odds-safe" if safe and "status.odds-safe" in narration.book.lines else "status.odds"
    for line, held in [(first, total)] + [("status.odds-afresh", 0)] * (total > 0 and not safe):
        ranks = rules.odds(held)
        counts: dict[str, str] = {result: number_name(ranks[result]) for result in rules.RESULTS if ranks[result]}
        narration.say(line, **dict.fromkeys(rules.RESULTS, "none") | counts)
    if safe:
        narration.tell("status.advice.safe")


def what_if(narration: Narration, move: Move) -> None:
    state = narration.state
    if is_free_draw(state) or "rank" not in move.slots:
        odds(narration, move)
        return
    total = rules.total_of([*state.piles.hand, f"{move.slots['rank']}{UNKNOWN}"])
    narration.say(f"status.what-if.{rules.result_of(total)}", total=number_name(total))


def emptied(narration: Narration, move: Move) -> None:
    narration.say("status.emptied")
    hand(narration, move)


def struggle(narration: Narration, move: Move) -> None:
    narration.say("status.struggle")
    prompt(narration)


def order(narration: Narration, move: Move) -> None:
    narration.say("desk.ghost-says", words=(narration.state.ghost_ordered or "").rstrip("."))
    prompt(narration)


def stakes(narration: Narration, move: Move) -> None:
    passage = waiting_passage(narration)
    narration.say((stakes_line(narration) or "hint.bands") if passage and passage.draw else "status.no-draw")


def advice(narration: Narration, move: Move) -> None:
    """What each way risks. The choice stays the explorer's."""
    state, passage = narration.state, waiting_passage(narration)
    if passage and passage.draw and state.piles.hand:
        held, afresh = (rules.odds(total)["bust"] for total in (rules.total_of(state.piles.hand), 0))
        line = "safe" if not held else "keep" if held <= afresh + 1 else "throw"
        can_win = head_of(state.at) == "41" and rules.odds(rules.total_of(state.piles.hand))["best"]
        if line == "throw" and can_win and "status.advice.remedy" in narration.book.lines:
            line = "remedy"
        narration.say(f"status.advice.{line}", bust=number_name(held), count=number_name(afresh))
    else:
        kind = "draw" if passage and passage.draw else "words" if passage and passage.ask else head_of(state.at)
        own = f"status.advice.{kind}"
        narration.say(own if own in narration.book.lines else "status.advice.any")
    prompt(narration)


def last_draw(narration: Narration, move: Move) -> None:
    narration.say(f"status.last-draw.{narration.state.result or 'none'}")


def ways(narration: Narration, move: Move) -> None:
    room, passage = narration.state.room, waiting_passage(narration)
    if not (passage and passage.pick and passage.pick.among == "ways"):
        return
    for id, way in narration.book.rooms[room].ways.items():
        narration.say("heard.words", words=way.label)
        narration.say(f"{room}.toward.{id}")
    narration.tell("status.either-way")
    prompt(narration)


def too_soon(narration: Narration, move: Move) -> None:
    narration.say("status.too-soon")
    prompt(narration)


def not_chosen(narration: Narration, move: Move) -> None:
    narration.say("status.not-chosen")
    prompt(narration)


def not_yet(narration: Narration, move: Move) -> None:
    narration.say("status.not-yet")
    prompt(narration)


def ready(narration: Narration, move: Move) -> None:
    narration.say("heard.nothing")
    prompt(narration)


def naming(narration: Narration, move: Move) -> None:
    narration.say("status.naming")


def mc_hand(narration: Narration, move: Move) -> None:
    piles = narration.state.piles
    if piles.shown:
        narration.say("status.mc-shown", cards=listed([card_name(card) for card in piles.shown]))
        missing = [name for suit, name in _SUITS.items() if all(card[-1] != suit for card in piles.shown)]
        if missing and "status.missing" in narration.book.lines:
            narration.say("status.missing", suits=listed(missing))
    else:
        narration.say("status.mc-cards", count=number_name(piles.mc_cards))


def pile(narration: Narration, move: Move) -> None:
    state = narration.state
    if state.setup.cards == "real" and "status.pile" in narration.book.lines:
        narration.say("status.pile", count=number_name(state.piles.mc_cards))
    else:
        mc_hand(narration, move)
    prompt(narration)


def throwing_away(narration: Narration, move: Move) -> None:
    narration.say("status.throwing-away")
    prompt(narration)


def idea(narration: Narration, move: Move) -> None:
    own = f"status.idea.{narration.state.mc_entry}"
    narration.say(own if own in narration.book.lines else "status.idea.any")
    prompt(narration)


def purpose(narration: Narration, move: Move) -> None:
    own = f"status.purpose.{move.slots.get('number')}"
    narration.say(own if own in narration.book.lines else "status.purpose.any")
    prompt(narration)


def clues(narration: Narration, move: Move) -> None:
    state = narration.state
    traces = (f"{state.haunting}.trace.{number}" for number in range(1, state.traces + 1))
    seen = [line for line in traces if line in state.told and line not in state.setup.struck]
    if seen and not (state.clues or state.human_mc):
        narration.tell("status.seen")
        for line in seen[-_TRACES_RECALLED:]:
            narration.say(line)
    narration.say("status.clues" if state.clues and not state.human_mc else "status.no-clues")
    for number in range(1, 1 if state.human_mc else state.clues + 1):
        narration.say(f"{state.haunting}.known.{number}")


def wounds(narration: Narration, move: Move) -> None:
    for mark in narration.state.marks:
        narration.tell(f"status.mark.{mark}")


def where(narration: Narration, move: Move) -> None:
    state = narration.state
    if state.mc_entry is None and state.entry is None:
        narration.say("status.unbegun")
        return
    narration.say("status.place.ghost" if state.ghost_here else "status.place.alone")
    wounds(narration, move)
    if state.entry is not None:
        narration.say("status.entry", entry=state.entry)
    hand(narration, move)
    mc_hand(narration, move)


def how_to_play(narration: Narration, move: Move) -> None:
    narration.say("how-to-play")


def discards(narration: Narration, move: Move) -> None:
    narration.say("status.discards")


def draw_yourself(narration: Narration, move: Move) -> None:
    narration.say("status.your-deck")


def prompt_me(narration: Narration, move: Move) -> None:
    if str(narration.state.mc_entry) in narration.her_mc_entries:
        her_entries.whisper(narration)
    else:
        narration.tell(f"prompter.{narration.state.mc_entry}")
    prompt(narration)


ANSWERS: dict[str, Callable[[Narration, Move], None]] = {
    "hand": hand,
    "card-rules": card_rules,
    "odds": odds,
    "what-if": what_if,
    "emptied": emptied,
    "struggle": struggle,
    "order": order,
    "stakes": stakes,
    "advice": advice,
    "last-draw": last_draw,
    "ways": ways,
    "too-soon": too_soon,
    "not-chosen": not_chosen,
    "not-yet": not_yet,
    "ready": ready,
    "naming": naming,
    "wounds": wounds,
    "mc-hand": mc_hand,
    "pile": pile,
    "throwing-away": throwing_away,
    "idea": idea,
    "purpose": purpose,
    "clues": clues,
    "discards": discards,
    "where": where,
    "rules": how_to_play,
    "draw": draw_yourself,
    "prompt-me": prompt_me,
    "sound": desk.sound,
    "ghost-says": desk.ghost_says,
}
