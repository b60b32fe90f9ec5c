"""One function for each move. Each changes the walk's own copy of the state, or raises `Refusal`."""

from collections.abc import Callable
from typing import NoReturn

from companion.core.game import X_CARD, Refusal
from companion.core.moves import Move
from companion.games.murderous_ghosts import desk, her_entries, inquiry, rules
from companion.games.murderous_ghosts.conditions import on_offer
from companion.games.murderous_ghosts.passages import BACK, Passage, entry_of, head_of
from companion.games.murderous_ghosts.prompts import HER_CHOICE, is_free_draw, prompt, waiting_passage
from companion.games.murderous_ghosts.state import OWN_BOOK
from companion.games.murderous_ghosts.walk import Walk
from companion.kit.cards import UNKNOWN, card_name, rank_of, suit_of
from companion.kit.english import capitalised, listed, number_name, said_back

MOST_NAME = 40
MOST_WORDS_SAID_BACK = 12
MOST_OWN_BOOK_ENTRY = 199
CARD_SLOTS = ("card", "second", "third", "fourth")


def refuse(walk: Walk, line: str, suggest: Move | None = None, insist: Move | None = None, **slots: object) -> NoReturn:
    walk.cues.clear()
    walk.say(line, **slots)
    raise Refusal(walk.cues, suggest=suggest, insist=insist)


def _waiting(walk: Walk) -> Passage:
    return waiting_passage(walk) or refuse(walk, "refuse.not-now")


def name(walk: Walk, move: Move) -> None:
    given = str(move.slots["name"])
    if len(given) > MOST_NAME:
        refuse(walk, "refuse.long-name")
    ask = _waiting(walk).ask or refuse(walk, "refuse.not-now")
    walk.state.words["name"] = " ".join(map(capitalised, given.split()))
    walk.say("heard.name")
    walk.go(ask.go)


def answer(walk: Walk, move: Move) -> None:
    ask = _waiting(walk).ask or refuse(walk, "refuse.not-now")
    state, words = walk.state, str(move.slots.get("words", ""))
    state.notes[ask.into] = "own" if words else "pass"
    state.words.pop(ask.into, None)
    # Only what can be said back is kept for later: nothing long, and nothing told in private.
    if 0 < len(words.split()) <= MOST_WORDS_SAID_BACK and move.seat is None:
        state.words[ask.into] = words if ask.quoted else said_back(words)
        kind = "personal" if ask.personal else "quoted" if ask.quoted else "words"
        walk.say(f"heard.{kind}", words=state.words[ask.into])
    else:
        walk.say("heard.long" if words else "heard.pass" if ask.personal else "heard.nothing")
    walk.go(ask.go)


def choose(walk: Walk, move: Move) -> None:
    state = walk.state
    pick = _waiting(walk).pick or refuse(walk, "refuse.not-now")
    if "words" in move.slots:
        words = " ".join(str(move.slots["words"]).split()[:MOST_WORDS_SAID_BACK])
        walk.go(walk.choose(pick, "own", f"{move.slots.get('whose', '')} {words}".strip()))
        return
    onward = BACK
    for id in (str(move.slots[slot]) for slot in ("option", "second") if slot in move.slots):
        if id not in on_offer(pick, walk):
            refuse(walk, "refuse.not-now")
        onward = walk.choose(pick, id)
        state.picked.append(id)
        if pick.two:
            walk.tell(f"does.{pick.among}.{id}")
    if pick.two and len(state.picked) < 2:
        prompt(walk)
    else:
        state.picked = []
        walk.go(onward)


def discard(walk: Walk, move: Move) -> None:
    walk.state.piles.throw_hand()
    walk.say("rule.discarded")
    prompt(walk)


def card(walk: Walk, move: Move) -> None:
    slots, passage = move.slots, _waiting(walk)
    cards = [str(slots[slot]) for slot in CARD_SLOTS if slot in slots]
    cards = [named if len(named) > 1 else UNKNOWN + named for named in cards]
    cards = cards or [f"{slots.get('rank', UNKNOWN)}{slots.get('suit', UNKNOWN)}"]
    if passage.turn_up:
        _turn_up(walk, move, cards)
    elif not passage.draw or len(cards) > 1:
        refuse(walk, "refuse.not-now")
    elif rank_of(cards[0]) == UNKNOWN:
        refuse(walk, "refuse.need-rank")
    else:
        if slots.get("afresh"):
            walk.state.piles.throw_hand()
            walk.say("rule.discarded")
        _check_unseen(walk, move, cards[0])
        _draw(walk, cards[0])


def _check_unseen(walk: Walk, move: Move, card: str) -> None:
    piles = walk.state.piles
    place = piles.place_of(card)
    if place and move.slots.get("sure"):
        piles.believe(card)
    elif place:
        insist = Move(move.intent, {**move.slots, "sure": True})
        others = [other for other in piles.in_deck() if rank_of(other) == rank_of(card)]
        if not others or "second" in move.slots:
            refuse(walk, f"refuse.{place}.only", None, insist, card=card_name(card))
        suggest = Move("card", {**move.slots, "card": others[0]})
        refuse(walk, f"refuse.{place}.other", suggest, insist, card=card_name(card), other=card_name(others[0]))


def _draw(walk: Walk, card: str) -> None:
    state, piles = walk.state, walk.state.piles
    free = is_free_draw(state)
    piles.draw(card)
    total = rules.total_of(piles.hand)
    state.result = "best" if free else rules.result_of(total)
    walk.say("rule.card", card=card_name(card))
    if len(piles.hand) > 1 or not rank_of(card).isdecimal():
        walk.say("rule.total", total=number_name(total))
    if state.result == "bust":
        piles.throw_hand()
        walk.say(f"rule.bust.{state.setup.cards}")
    walk.go(f"{head_of(state.at)}.{state.result}")


def _turn_up(walk: Walk, move: Move, cards: list[str]) -> None:
    piles = walk.state.piles
    if len(cards) > piles.face_down:
        refuse(walk, "refuse.too-many", count=number_name(piles.face_down))
    for card in cards:
        if suit_of(card) == UNKNOWN:
            refuse(walk, "refuse.need-suit")
        _check_unseen(walk, move, card)
        piles.turn_up(card)
    if walk.state.setup.cards == "real":
        walk.say("rule.card", card=listed([card_name(card) for card in cards]))
    if piles.face_down:
        prompt(walk)
    else:
        walk.go(walk.read_suits())


def turn_to(walk: Walk, move: Move) -> None:
    state, number = walk.state, move.slots.get("number")
    if not isinstance(number, int):
        refuse(walk, "refuse.no-number")
    if her_entries.covers(walk, number):
        _turn_in_her_book(walk, number)
        return
    hers = OWN_BOOK in state.marks and number % 2 == 1 and number <= MOST_OWN_BOOK_ENTRY
    passage = walk.book.passages.get(str(number))
    if not passage and not hers:
        refuse(walk, "refuse.no-entry", entry=number)
    if entry_of(state.at) != number:
        state.bookmark = None
    state.picked = []
    if number not in (1, 39, 48):
        walk.cause("take-first-card")
    if hers and (not passage or passage.leads is None):
        state.mc_entry = number
        walk.hand_over()
        prompt(walk)
    else:
        walk.go(str(number))


def _turn_in_her_book(walk: Walk, number: int) -> None:
    state = walk.state
    onward = her_entries.place_of(walk, number) or refuse(walk, "refuse.not-hers", entry=number)
    if state.at != HER_CHOICE and entry_of(state.at) != number:
        state.bookmark = None
    state.picked = []
    if number != 48:
        walk.cause("take-first-card")
    walk.go(onward)


def read_out(walk: Walk, move: Move) -> None:
    """A paragraph of the entry that the MC has open."""
    entry = walk.her_mc_entries.get(str(walk.state.mc_entry)) or refuse(walk, "refuse.not-now")
    number = int(move.slots.get("number", 1))
    if not 1 <= number <= len(entry.text):
        refuse(walk, "refuse.no-paragraph", count=number_name(len(entry.text)))
    walk.read_aloud(f"{walk.state.mc_entry}.paragraph-{number}", [entry.text[number - 1]], entry.voice)


def x_card(walk: Walk, move: Move) -> None:
    """The explorer is simply in another room, with the same cards. What a human MC has told is hers to change."""
    state, passage = walk.state, waiting_passage(walk)
    if state.human_mc or state.mc_entry is None or (passage and passage.turn_up):
        raise Refusal(())
    if latest := next((note for note in reversed(state.words) if note != "name"), None):
        del state.words[latest]
    state.notes.pop("act", None)
    state.picked, state.bookmark = [], None
    walk.tell("rule.elsewhere")
    walk.go("5")


def _go_to(entry: int) -> Callable[[Walk, Move], None]:
    def go(walk: Walk, move: Move) -> None:
        walk.state.picked = []
        walk.go(str(entry))

    return go


def ghost(walk: Walk, move: Move) -> None:
    walk.state.ghost_here = bool(move.slots["here"])
    walk.say("rule.ghost.here" if walk.state.ghost_here else "rule.ghost.gone")


def prompter(walk: Walk, move: Move) -> None:
    walk.state.mark(OWN_BOOK, not move.slots["on"])
    walk.say("rule.prompter.on" if move.slots["on"] else "rule.prompter.off")


MOVES: dict[str, Callable[[Walk, Move], None]] = {
    "name": name,
    "answer": answer,
    "pass": answer,
    "choose": choose,
    "discard": discard,
    "card": card,
    "turn-to": turn_to,
    "stop-game": _go_to(48),
    "closer": _go_to(45),
    "at-rest": _go_to(43),
    "ghost": ghost,
    "prompter": prompter,
    "ask": inquiry.ask,
    "take": inquiry.ask,
    "handle": inquiry.ask,
    "soundscape": desk.soundscape,
    "heartbeat": desk.heartbeat,
    "narrate": desk.narrate,
    "read-out": read_out,
    X_CARD.intent: x_card,
}
