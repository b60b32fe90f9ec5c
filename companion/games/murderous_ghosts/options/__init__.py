"""What can be said now."""

from collections.abc import Iterator
from dataclasses import replace

from companion.core.cues import Mood
from companion.core.moves import Expectation, Handover, Move, Option, Phrasing, Standing
from companion.gamekit.options import OptionBuilder, Slots
from companion.games.murderous_ghosts import rules
from companion.games.murderous_ghosts.borrowing import options as borrowing
from companion.games.murderous_ghosts.options import cards, human_mc, picks
from companion.games.murderous_ghosts.options.phrasings import widened
from companion.games.murderous_ghosts.passages import Ask
from companion.games.murderous_ghosts.prompts import prompt
from companion.games.murderous_ghosts.scene import facts, ghost
from companion.games.murderous_ghosts.state import HEARTBEAT, IMPORTED_CHOICE, MC_TURN, State
from companion.games.murderous_ghosts.story import gists
from companion.games.murderous_ghosts.turn import Turn
from companion.kit.text.words import words_of

_FIXED_SLOTS: dict[str, Slots] = {
    "/afresh": {"afresh": True},
    "/afresh-half": {"afresh": True},
    "card/each": {"card": "C", "second": "D", "third": "H", "fourth": "S"},
}


def expectation(turn: Turn) -> Expectation:
    state = turn.state
    if state.ended:
        return Expectation(())
    prompt(turn)
    build = OptionBuilder(turn.book.sentences, _FIXED_SLOTS)
    players = _players_asked(turn)
    asked = [replace(option, phones=players) if players else option for option in _asked(turn, build)]
    mc_is_reading = state.at == MC_TURN and state.setup.private and turn.imported_mc_entries
    return Expectation(
        (*asked, *_always(turn, build), *_not_now(turn, build, {option.move.intent for option in asked})),
        tuple(turn.cues),
        borrowing.lists(turn.book) if state.human_mc else {},
        cards.deal(turn),
        mood=Mood(state.soundscape, _tension(state)),
        handover=Handover(state.mc_seat) if mc_is_reading else None,
        aliases=borrowing.aliases(turn.book) if state.human_mc else {},
        asked=players,
    )


def _players_asked(turn: Turn) -> tuple[str, ...]:
    """Return the human MC or the explorers, by whose turn it is. Anybody may read out the MC's turned-up cards."""
    state = turn.state
    if not state.human_mc or turn.is_turn_up_due:
        return ()
    if state.at == MC_TURN or (turn.pick and turn.pick.by_mc):
        return (state.mc_seat,)
    return tuple(name for name in state.setup.players if name != state.mc_seat)


def _asked(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Return the answers to the open question."""
    if turn.state.at == IMPORTED_CHOICE:
        return _imported_links(turn, build)
    if turn.passage is None:
        return human_mc.asked(turn, build)
    if turn.pick:
        return picks.asked(turn, build, turn.pick)
    if turn.ask:
        return _answers(turn, build, turn.ask)
    return cards.asked(turn, build)


def _imported_links(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield the links of an imported explorer's entry, by their numbers and by their words."""
    state = turn.state
    yield build.listed("turn-to", [f"turn to {entry}" for entry in state.leads])
    yield build.unlisted("turn-to/bare")
    entry = turn.imported.explorer.get(str(state.entry))
    for way in entry.ways if entry else ():
        if (label := " ".join(words_of(way.label[:200]))) and int(way.to) in state.leads:
            yield Option(Move("turn-to", {"number": int(way.to)}), Phrasing(label, way.say, means=(label,)))


def _answers(turn: Turn, build: OptionBuilder, ask: Ask) -> Iterator[Option]:
    """Yield the ways to give the explorer's name, or to answer a question in one's own words."""
    if ask.into != "name":
        cries = facts.classes(turn, "tells") if ghost.is_at_a_crisis(turn) else ()
        yield build.listed("answer", [ask.example], topics=facts.classes(turn, "speech") if ask.quoted else cries)
        yield build.listed("pass")
        return
    setup = turn.state.setup
    is_unnamed = setup.players[0] in turn.book.about.modes[setup.mode].seats
    suggested = "Sam" if is_unnamed else setup.players[0]
    yield build.listed("name", [ask.example.replace("{name}", suggested)])
    yield build.unlisted("name/any", slots={"name": suggested})
    yield build.query("ready")
    yield build.query("naming")
    yield build.unlisted("name/none", Standing.NOT_NOW)


def _always(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield what can be said besides an answer to the open question."""
    state = turn.state
    yield from map(build.query, ("hand", "odds", "mc-hand", "clues", "discards"))
    yield from map(build.query, ("stakes", "advice", "last-draw", "card-rules", "emptied", "what-if"))
    # A human MC may have dealt a wound that the companion knows nothing of.
    knows_of_no_wound = not (state.human_mc or turn.ask)
    if knows_of_no_wound or any(f"status.mark.{mark}" in turn.book.lines for mark in state.marks):
        yield build.query("wounds")
    if state.real_cards and state.piles.face_down:
        yield build.query("pile")
    yield build.unlisted("turn-to", Standing.ALWAYS, costly=not state.human_mc)
    # A costly move is tried before it is asked about, so this one gets its refusal at once.
    yield build.unlisted("turn-to/nowhere", Standing.ALWAYS, costly=True)
    yield build.unlisted("stop-game", Standing.ALWAYS, costly=True)
    if state.human_mc:
        yield from human_mc.always(turn, build)
    elif turn.passage and state.at != "start":
        yield from _in_the_scene(turn, build)
    if turn.pick:
        yield from picks.always(turn, build, turn.pick)


def _in_the_scene(turn: Turn, build: OptionBuilder) -> Iterator[Option]:
    """Yield what can be asked, handled and said to the ghost while the companion is MC."""
    state, sentences = turn.state, turn.book.sentences
    asking = sentences["ask/plain" if turn.ask else "ask/scene"]
    if turn.ask and turn.ask.quoted:
        # What is said to the ghost may well be a question, so no template claims one.
        asking = replace(asking, aside=())
    topics = facts.topics(turn) + gists.topics(turn)
    yield Option(Move("ask"), asking, Standing.ALWAYS, topics=topics, passing=True, deeds=True)
    if turn.ask:
        return
    if ghost.is_waiting(turn):
        question = ghost.open_question(turn)
        likely = Phrasing("", means=question.means) if question else None
        yield Option(Move("reply"), widened(sentences["reply"], likely), passing=True)
    # These are the MC's entries at which the ghost gives the explorer a part to play, or makes a demand.
    if state.ghost_ordered and state.at in ("23", "25"):
        yield build.query("order")
    yield build.query("not-chosen" if turn.pick else "not-yet")
    if turn.is_draw_due and state.ghost_here:
        yield replace(build.query("struggle"), topics=facts.classes(turn, "tells"))


def _not_now(turn: Turn, build: OptionBuilder, asked: set[str]) -> Iterator[Option]:
    """Yield the moves that are out of turn, so that they are refused and not taken for something else."""
    for intent in ("card", "draw", "discard", "closer"):
        if intent not in asked:
            yield build.unlisted(intent, Standing.NOT_NOW)
    if "answer" not in asked:
        yield from picks.not_now(turn.book)


def _tension(state: State) -> float:
    """Return how hard the heart beats: harder as the hand nears a bust, and with the ghost in the room."""
    if HEARTBEAT in state.marks:
        return 0.8
    near_bust = max(0, rules.total_of(state.piles.hand) - 12) / 8
    return min(1.0, 0.7 * near_bust + 0.3 * state.ghost_here)
