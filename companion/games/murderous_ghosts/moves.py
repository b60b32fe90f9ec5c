"""One function for each move. Each changes the walk's own copy of the state, or raises `Refusal`."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.games.murderous_ghosts import (
    answers,
    desk,
    drawing,
    exchanges,
    her_entries,
    inquiry,
    remedies,
)
from companion.games.murderous_ghosts.conditions import on_offer
from companion.games.murderous_ghosts.passages import Pick, entry_of
from companion.games.murderous_ghosts.prompts import HER_CHOICE, prompt
from companion.games.murderous_ghosts.rules import TURN_UP_AT
from companion.games.murderous_ghosts.state import OWN_BOOK, State
from companion.games.murderous_ghosts.walk import Walk
from companion.kit.text.english import capitalised, number_name, said_back

MOST_NAME = 40
MOST_WORDS_SAID_BACK = 12
MOST_OWN_BOOK_ENTRY = 199
LINGERING = ("ask", "reply", "too-soon", "discard")
"""After these, the ghost is still waiting for its answer."""
_NO_QUOTATION_MARKS = str.maketrans("", "", '"\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}')
_POSSESSIVES = ("its", "her", "his", "their")
_THE_MCS = ("turn-to", "closer", "at-rest", "ghost", "prompter", "soundscape", "heartbeat", "narrate", "read-out")
_THE_EXPLORERS = ("name", "answer", "pass", "choose", "discard")


def whose_else(state: State, move: Move) -> str | None:
    """Return `mc` or `explorer`, if a seat is making a move of that role's and has the other role."""
    if not (state.human_mc and move.seat) or (state.at == HER_CHOICE and move.intent == "turn-to"):
        return None
    if move.seat == state.mc_seat:
        return "explorer" if move.intent in _THE_EXPLORERS else None
    return "mc" if move.intent in _THE_MCS else None


def name(walk: Walk, move: Move) -> None:
    given = str(move.slots["name"])
    if len(given) > MOST_NAME:
        walk.refuse("refuse.long-name")
    ask = walk.waiting().ask or walk.refuse("refuse.not-now")
    walk.state.words["name"] = " ".join(map(capitalised, given.split()))
    walk.say("heard.name")
    if len(walk.state.setup.players) > 1 + walk.state.human_mc:
        walk.teach("hint.sharing")
    walk.go(ask.go)


def answer(walk: Walk, move: Move) -> None:
    ask = walk.waiting().ask or walk.refuse("refuse.not-now")
    state, words = walk.state, str(move.slots.get("words", "")).translate(_NO_QUOTATION_MARKS)
    state.notes[ask.into] = "own" if words else "pass"
    state.words.pop(ask.into, None)
    # Only what can be said back is kept for later: nothing long, and nothing told in private.
    if 0 < len(words.split()) <= MOST_WORDS_SAID_BACK and move.seat is None:
        state.words[ask.into] = words if ask.quoted else said_back(words)
        kind = "personal" if ask.personal else "quoted" if ask.quoted else "words"
        walk.say(f"heard.{kind}", words=state.words[ask.into])
    elif ask.personal:
        walk.say("heard.long" if words else "heard.pass")
    else:
        walk.say("heard.nothing")
    if words and ask.quoted and move.seat is None and state.ghost_here and not state.human_mc:
        inquiry.react(walk, words, str(move.slots.get("aspect", "")))
    walk.go(ask.go)


def choose(walk: Walk, move: Move) -> None:
    state = walk.state
    pick = walk.waiting().pick or walk.refuse("refuse.not-now")
    if "words" in move.slots:
        _choose_in_own_words(walk, pick, str(move.slots["words"]))
        return
    id = str(move.slots.get("option"))
    if id not in on_offer(pick, walk):
        walk.refuse("refuse.not-now")
    onward = walk.choose(pick, id)
    state.picked.append(id)
    if pick.two:
        walk.tell(f"does.{pick.among}.{id}")
    if remedy := move.slots.get("remedy"):
        onward = walk.choose(remedies.pick_of_remedies(walk), str(remedy))
    if pick.two and len(state.picked) < 2:
        prompt(walk)
        return
    state.picked = []
    if "said" in move.slots and (passage := walk.book.passages.get(onward)) and passage.ask:
        state.at = onward
        answer(walk, Move("answer", {**move.slots, "words": move.slots["said"]}, move.seat))
    else:
        walk.go(onward)


def _choose_in_own_words(walk: Walk, pick: Pick, words: str) -> None:
    """Note the player's own answer, said back with the ghost's own pronoun, unless it is a listed one after all."""
    first, *rest = words.split()[:MOST_WORDS_SAID_BACK] or walk.refuse("refuse.no-feature")
    is_the_ghosts = bool(rest) and first.lower() in _POSSESSIVES
    bare = " ".join(rest if is_the_ghosts else [first, *rest])
    if listed := next((id for id, one in on_offer(pick, walk).items() if one.label == bare.lower()), None):
        walk.go(walk.choose(pick, listed))
    else:
        walk.go(walk.choose(pick, "own", walk.spoken("", of_the_ghost=True) * is_the_ghosts + bare))


def turn_to(walk: Walk, move: Move) -> None:
    state, number = walk.state, move.slots.get("number")
    if not isinstance(number, int):
        walk.refuse("refuse.no-number")
    if her_entries.covers(walk, number):
        _turn_in_her_book(walk, number)
        return
    hers = OWN_BOOK in state.marks and number % 2 == 1 and number <= MOST_OWN_BOOK_ENTRY
    passage = walk.book.passages.get(str(number))
    if not passage and not hers:
        walk.refuse("refuse.no-entry", entry=number)
    if not state.human_mc:
        walk.warn("turn-to", shared=True, entry=number)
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
    onward = her_entries.place_of(walk, number) or walk.refuse("refuse.not-hers", entry=number)
    if state.at != HER_CHOICE and entry_of(state.at) != number:
        state.bookmark = None
    state.picked = []
    if number != 48:
        walk.cause("take-first-card")
    walk.go(onward)


def read_out(walk: Walk, move: Move) -> None:
    """A paragraph of the entry that the MC has open."""
    entry = walk.her_mc_entries.get(str(walk.state.mc_entry)) or walk.refuse("refuse.not-now")
    number = int(move.slots.get("number", 1))
    if not 1 <= number <= len(entry.text):
        walk.refuse("refuse.no-paragraph", count=number_name(len(entry.text)))
    walk.read_aloud(f"{walk.state.mc_entry}.paragraph-{number}", [entry.text[number - 1]], entry.voice)


def _go_to(entry: int) -> Callable[[Walk, Move], None]:
    def go(walk: Walk, move: Move) -> None:
        walk.state.picked = []
        walk.go(str(entry))

    return go


def closer(walk: Walk, move: Move) -> None:
    # From the fourth card on, the MC's hand is turned up, and it may end the game.
    if walk.state.piles.mc_cards + 1 >= TURN_UP_AT:
        walk.warn("closer", final=True)
    _go_to(45)(walk, move)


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
    "discard": drawing.discard,
    "card": drawing.card,
    "turn-to": turn_to,
    "stop-game": _go_to(48),
    "closer": closer,
    "at-rest": _go_to(43),
    "ghost": ghost,
    "prompter": prompter,
    "ask": inquiry.ask,
    "reply": exchanges.reply,
    "too-soon": answers.too_soon,
    "soundscape": desk.soundscape,
    "heartbeat": desk.heartbeat,
    "narrate": desk.narrate,
    "read-out": read_out,
}
