"""The explorer's replies to the book: a name, an answer in their own words, or a pick from a list."""

from companion.core.moves import Move
from companion.games.murderous_ghosts.conditions import all_hold, on_offer
from companion.games.murderous_ghosts.entries import walk
from companion.games.murderous_ghosts.passages import Pick
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.scene import deeds, ghost
from companion.games.murderous_ghosts.scene.utterance import Utterance
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.english import capitalised, said_back

_LONGEST_NAME = 40
_MOST_WORDS_SAID_BACK = 12
_FEWEST_WORDS_KEPT, _MOST_WORDS_KEPT = 4, 20
_STOPS = ",.;:!?"
_NO_QUOTATION_MARKS = str.maketrans("", "", '"\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}')
_POSSESSIVES = ("its", "her", "his", "their")


def name(turn: Turn, move: Move) -> None:
    state, given = turn.state, str(move.slots["name"])
    if len(given) > _LONGEST_NAME:
        turn.refuse("refuse.long-name")
    ask = turn.ask or turn.refuse("refuse.not-now")
    state.words["name"] = " ".join(map(capitalised, given.split()))
    turn.say("heard.name")
    if len(state.setup.players) > (2 if state.human_mc else 1):
        turn.teach("hint.sharing")
    walk.go(turn, ask.go)


def answer(turn: Turn, move: Move) -> None:
    """Take the explorer's own words for the book's question. With no words, it is a pass."""
    ask = turn.ask or turn.refuse("refuse.not-now")
    state, words = turn.state, str(move.slots.get("words", ""))
    state.words.pop(ask.into, None)
    # Nothing that is told in private is kept for later.
    is_kept = keep(turn, ask.into, "" if move.seat else words, quoted=ask.quoted)
    state.notes[ask.into] = "own" if words else "pass"
    if state.human_mc and ask.personal:
        state.borrowed.answers[ask.into] = "" if move.seat else words.translate(_NO_QUOTATION_MARKS).rstrip(_STOPS)
    if is_kept and len(words.split()) <= (_MOST_WORDS_SAID_BACK if ask.personal else _MOST_WORDS_KEPT):
        kind = "personal" if ask.personal else "quoted" if ask.quoted else "words"
        turn.say(f"heard.{kind}", words=state.words[ask.into])
    elif ask.personal:
        turn.say("heard.long" if words else "heard.pass")
    else:
        turn.say_or(f"heard.{'at-length' if words else 'silent'}.{ask.into}", "heard.nothing")
    if words and move.seat is None and state.ghost_here and not state.human_mc:
        if ask.quoted:
            ghost.react(turn, words, str(move.slots.get("aspect", "")))
        elif (said := Utterance.of(move)).tells in ghost.CRIES and ghost.is_at_a_crisis(turn):
            ghost.answer_cry(turn, said)
    walk.go(turn, ask.go)


def keep(turn: Turn, note: str, words: str, *, quoted: bool = False) -> bool:
    """Keep the player's words in a note, or as many opening clauses as can be said back. Return whether any were."""
    pieces = words.translate(_NO_QUOTATION_MARKS).split()
    if len(pieces) > _MOST_WORDS_KEPT:
        ends = [at for at, word in enumerate(pieces[:_MOST_WORDS_KEPT], 1) if word.endswith(tuple(_STOPS))]
        pieces = pieces[: max((at for at in ends if at >= _FEWEST_WORDS_KEPT), default=0)]
    if text := " ".join(pieces).rstrip(_STOPS):
        turn.state.notes[note] = "own"
        # The old words are removed first, since the newest must come last.
        turn.state.words.pop(note, None)
        turn.state.words[note] = text if quoted else said_back(text)
    return bool(text)


def is_free_to_act(turn: Turn) -> bool:
    """Return whether the explorer is choosing what to do about the ghost, and so could try a remedy."""
    return turn.state.ghost_here and bool(turn.pick and turn.pick.among in ("deeds", "remedies"))


def try_remedy(turn: Turn, remedy: str) -> None:
    """Go straight to the attempt at entry 41."""
    picks = (passage.pick for passage in turn.book.passages.values() if passage.pick)
    turn.state.picked, turn.state.ghost_asked, turn.advances = [], None, True
    walk.go(turn, walk.note_choice(turn, next(one for one in picks if one.among == "remedies"), remedy))


def choose(turn: Turn, move: Move) -> None:
    """Take a pick. The sentence may also settle the next question, by naming a `remedy` or what is `said`."""
    state, pick = turn.state, turn.pick or turn.refuse("refuse.not-now")
    if "words" in move.slots:
        _choose_in_own_words(turn, pick, str(move.slots["words"]))
        return
    if "remedy" in move.slots and is_free_to_act(turn) and all_hold(turn, ["knows-enough"]):
        try_remedy(turn, str(move.slots["remedy"]))
        return
    id = str(move.slots.get("option"))
    if id not in on_offer(turn, pick):
        turn.refuse("refuse.not-now")
    onward = walk.note_choice(turn, pick, id)
    state.picked.append(id)
    if pick.among == "ways":
        deeds.clear_the_way(turn, id)
    if pick.two:
        turn.tell(f"does.{pick.among}.{id}")
    if pick.two and len(state.picked) < 2:
        prompt(turn)
        return
    state.picked = []
    if "said" in move.slots and (passage := turn.book.passages.get(onward)) and passage.ask:
        state.at = onward
        answer(turn, Move("answer", {**move.slots, "words": move.slots["said"]}, move.seat))
    else:
        walk.go(turn, onward)


def _choose_in_own_words(turn: Turn, pick: Pick, words: str) -> None:
    """Take the player's own answer, put with the ghost's own pronoun, unless it is a listed one after all."""
    first, *rest = words.split()[:_MOST_WORDS_SAID_BACK] or turn.refuse("refuse.no-feature")
    is_the_ghosts = bool(rest) and first.lower() in _POSSESSIVES
    bare = " ".join(rest if is_the_ghosts else [first, *rest])
    if listed := next((id for id, one in on_offer(turn, pick).items() if one.label == bare.lower()), None):
        walk.go(turn, walk.note_choice(turn, pick, listed))
    else:
        walk.go(turn, walk.note_choice(turn, pick, "own", f"{turn.pronouns[2]} {bare}" if is_the_ghosts else bare))
