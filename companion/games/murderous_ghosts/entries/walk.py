"""Following the two books from passage to passage, until one waits for the table."""

from collections.abc import Sequence

from companion.core.errors import CompanionError
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.conditions import all_hold, on_offer, whole_list
from companion.games.murderous_ghosts.entries import effects, imported
from companion.games.murderous_ghosts.passages import BACK, Branch, Passage, Pick, entry_of, head_of, line_of
from companion.games.murderous_ghosts.prompts import prompt, say_stakes
from companion.games.murderous_ghosts.state import IMPORTED, MC_TURN, OWN_BOOK
from companion.games.murderous_ghosts.story import meetings, narration
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.cards import card_name
from companion.kit.text.english import said_back

_MOST_PASSAGES = 200


def go(turn: Turn, to: str | int) -> None:
    """Play from a passage, or an entry's number, until the table is needed, and then ask it the open question."""
    id = str(to)
    for _ in range(_MOST_PASSAGES):
        onward = _enter(turn, id)
        if onward is None:
            if not turn.state.ended:
                say_stakes(turn)
                prompt(turn)
            return
        id = onward
    raise CompanionError(f"The rulebook goes round in a circle at '{id}'; give it a way out in entries.yaml.")


def hand_over(turn: Turn) -> None:
    """Give the game to a human MC, with our prompt for the entry unless they have their own book."""
    turn.state.at = MC_TURN
    if OWN_BOOK not in turn.state.marks:
        turn.tell(f"prompter.{turn.state.mc_entry}")


def note_choice(turn: Turn, pick: Pick, id: str, own_words: str | None = None) -> str:
    """Keep the option that was picked, and return the passage that it leads to."""
    state, whole = turn.state, whole_list(turn, pick.among)
    words = said_back(own_words) if own_words else turn.spoken_label(whole[id].label)
    if pick.of_the_ghost and not own_words:
        words = f"{turn.pronouns[2]} {words}"
    state.notes[pick.into] = id
    # The old words are removed first, since the newest must come last.
    state.words.pop(pick.into, None)
    state.words[pick.into] = words
    if pick.closes and not (pick.among == "remedies" and all_hold(turn, ["right-remedy"])):
        state.closed[pick.among] = rules.closed_after(state.closed.get(pick.among, []), id, len(whole))
    if pick.sticks:
        state.mark(id)
    return pick.routes.get(id) or pick.go or BACK


def announce_suits(turn: Turn) -> str:
    """Say what the MC's turned-up hand shows, and return the passage that it leads to."""
    shown = turn.state.piles.shown
    is_first_sight = len(shown) == rules.TURN_UP_AT
    if not turn.state.real_cards:
        turn.say("rule.shown", cards=[f"the {card_name(card)}" for card in (shown if is_first_sight else shown[-1:])])
    suits, verdict = rules.suits_in(shown), rules.read_suits(shown)
    turn.say("rule.suits.one" if suits == 1 else "rule.suits.many", suits=suits, count=len(shown))
    if verdict in ("soon", "perhaps") and is_first_sight:
        turn.tell("rule.suits.short")
    return f"{head_of(turn.state.at)}.{verdict}"


def _enter(turn: Turn, id: str) -> str | None:
    """Play one passage. Return the next, or None if the game now waits or has ended."""
    state = turn.state
    if id == BACK:
        return _back(turn)
    if head_of(id) == IMPORTED:
        return imported.enter(turn, id.partition(".")[2])
    if imported.replaces(turn, id):
        return f"{IMPORTED}.{id}"
    passage = turn.book.passages[id]
    state.at = id
    _keep_places(turn, passage)
    for effect in passage.do:
        effects.cause(turn, effect)
    if state.human_mc and passage.leads is not None:
        hand_over(turn)
        return None
    if not imported.read_in_place_of(turn, id):
        turn.tell(line_of(id))
    for reference in passage.say:
        narration.tell(turn, reference)
    if passage.parting:
        meetings.note_parting(turn, passage.parting)
    return _way_on(turn, passage)


def _keep_places(turn: Turn, passage: Passage) -> None:
    state, entry = turn.state, entry_of(turn.state.at)
    state.bookmark = passage.bookmark or state.bookmark
    if entry is None:
        return
    if not rules.is_mc_entry(entry):
        state.entry = entry
    # An entry that our book plays by itself is no place in the MC's own book.
    elif passage.leads is not None or OWN_BOOK not in state.marks:
        state.mc_entry = entry


def _back(turn: Turn) -> str | None:
    state = turn.state
    if state.human_mc and state.mc_entry is not None:
        state.at = MC_TURN
        return None
    bookmark, state.bookmark = state.bookmark, None
    return bookmark if bookmark in turn.book.passages else str(rules.back_without_bookmark(state))


def _way_on(turn: Turn, passage: Passage) -> str | None:
    """Return where a passage leads if that needs nothing from the table, and otherwise None."""
    state, pick, ask = turn.state, passage.pick, passage.ask
    if passage.fork:
        return _fork(turn, passage.fork)
    if pick and pick.by_mc and not state.human_mc:
        return note_choice(turn, pick, turn.chance.pick(list(on_offer(turn, pick))))
    if pick and not pick.own and len(offered := on_offer(turn, pick)) == 1:
        [(id, phrasing)] = offered.items()
        turn.say("rule.only-option", options=turn.spoken_label(phrasing.label))
        return note_choice(turn, pick, id)
    if ask and ask.personal and (ask.into in state.notes or f"prompt.{state.at}" in state.setup.struck):
        return ask.go
    if passage.turn_up and not state.piles.face_down:
        return announce_suits(turn)
    if passage.draw:
        effects.reshuffle_if_empty(turn)
    if passage.end:
        state.ended = passage.end
        _epilogue(turn)
    return passage.go


def _fork(turn: Turn, branches: Sequence[Branch]) -> str:
    possible = [branch for branch in branches if all_hold(turn, branch.when)]
    if possible[0].weight is None:
        return possible[0].go
    weighted = [branch for branch in possible if branch.weight]
    return turn.chance.pick(weighted, [branch.weight or 0 for branch in weighted]).go


def _epilogue(turn: Turn) -> None:
    """Say what happened here, as far as the explorer uncovered it, and how the game has ended."""
    state = turn.state
    if not state.human_mc and state.ended != "stopped":
        known = rules.clues_known(state)
        turn.say("epilogue.some" if known else "epilogue.none")
        for number in known:
            turn.say(f"{state.haunting}.known.{number}")
        if state.ended != "at-rest":
            turn.tell("{haunting}.stays")
    turn.say(f"ending.{state.ended}")
