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
    own_words,
    remedies,
)
from companion.games.murderous_ghosts.conditions import on_offer
from companion.games.murderous_ghosts.passages import BACK, Pick, entry_of
from companion.games.murderous_ghosts.prompts import HER_CHOICE, prompt, waiting_passage
from companion.games.murderous_ghosts.state import OWN_BOOK, State
from companion.games.murderous_ghosts.walk import Walk
from companion.kit.english import capitalised, number_name, said_back

MOST_NAME = 40
MOST_WORDS_SAID_BACK = 12
MOST_OWN_BOOK_ENTRY = 199
LINGERING = ("ask", "take", "handle", "reply", "too-soon", "discard")
"""After these, the ghost is still waiting for its answer."""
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
    given = own_words.name_in(str(move.slots["name"])) or walk.refuse("refuse.no-name")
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
    state, words = walk.state, own_words.opened(str(move.slots.get("opening", "")), str(move.slots.get("words", "")))
    # What is said to the ghost may well be a question, and is kept as it was said.
    if ask.quoted:
        if own_words.is_about_the_prompt(words) and "refuse.say-anything" in walk.book.lines:
            walk.refuse("refuse.say-anything")
        words = own_words.speech_in(words)
    else:
        words = own_words.answer_in(words, state.setup.players)
        if own_words.is_a_question(words):
            walk.refuse("refuse.a-question")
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
        inquiry.react(walk, words)
    walk.go(ask.go)


def choose(walk: Walk, move: Move) -> None:
    state = walk.state
    pick = walk.waiting().pick or walk.refuse("refuse.not-now")
    if "words" in move.slots:
        _choose_in_own_words(walk, pick, move)
        return
    onward = BACK
    for id in (str(move.slots[slot]) for slot in ("option", "second") if slot in move.slots):
        if id not in on_offer(pick, walk):
            walk.refuse("refuse.not-now")
        onward = walk.choose(pick, id)
        state.picked.append(id)
        if pick.two:
            walk.tell(f"does.{pick.among}.{id}")
    way = str(move.slots.get("way", ""))
    if remedy := move.slots.get("remedy") or (
        way and not own_words.is_a_question(way) and remedies.described(walk, way, lead=1)
    ):
        onward = walk.choose(remedies.pick_of_remedies(walk), str(remedy))
    if pick.two and len(state.picked) < 2:
        prompt(walk)
        return
    state.picked = []
    said = str(move.slots.get("said", ""))
    if said and own_words.is_speech(said) and (passage := walk.book.passages.get(onward)) and passage.ask:
        state.at = onward
        answer(walk, Move("answer", {"words": said}, move.seat))
    else:
        walk.go(onward)


def _choose_in_own_words(walk: Walk, pick: Pick, move: Move) -> None:
    words = f"{move.slots.get('whose', '')} {move.slots['words']} {move.slots.get('tail', '')}".strip()
    said = own_words.feature_in(words, walk.spoken("", of_the_ghost=True))
    offered = on_offer(pick, walk)
    listed = own_words.option_in(said, ((id, one.label) for id, one in offered.items()))
    if not listed and move.slots.get("unframed") and pick.of_the_ghost and not own_words.is_a_question(said):
        listed = own_words.option_meant(said, offered)
    if listed:
        walk.go(walk.choose(pick, listed))
    elif move.slots.get("unframed") and own_words.is_a_remark(said):
        walk.refuse("refuse.no-feature")
    else:
        walk.go(walk.choose(pick, "own", " ".join(said.split()[:MOST_WORDS_SAID_BACK])))


def inquire(walk: Walk, move: Move) -> None:
    """Asked what the ghost needs, to do the thing is to choose it."""
    passage, words = waiting_passage(walk), str(move.slots.get("words", ""))
    if passage and passage.pick and passage.pick.among == "remedies" and inquiry.is_a_deed(words):
        id = remedies.described(walk, words)
        if id and id in on_offer(passage.pick, walk):
            walk.state.ghost_asked = None
            walk.go(walk.choose(passage.pick, id))
            return
    inquiry.ask(walk, move)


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
    "closer": _go_to(45),
    "at-rest": _go_to(43),
    "ghost": ghost,
    "prompter": prompter,
    "ask": inquire,
    "take": inquire,
    "handle": inquire,
    "reply": exchanges.reply,
    "too-soon": answers.too_soon,
    "soundscape": desk.soundscape,
    "heartbeat": desk.heartbeat,
    "narrate": desk.narrate,
    "read-out": read_out,
}
