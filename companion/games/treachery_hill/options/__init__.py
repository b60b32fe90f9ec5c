"""What can be said now. The order of the options matters, because the interpreter was trained on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from companion.core.cues import Mood
from companion.core.game import Refusal
from companion.core.moves import Deal, Expectation, Handover, Move, Option, Phrasing, Standing, Topic
from companion.games.treachery_hill import moves, names, prompts, status
from companion.games.treachery_hill.moves import clock, context, flow, night
from companion.games.treachery_hill.options import day, slots
from companion.games.treachery_hill.options.builder import (
    COSTLY,
    FIXED_SLOTS,
    Builder,
    guest_examples,
    is_reply,
    needs_context,
)
from companion.games.treachery_hill.state import Guest, PendingMove, State
from companion.games.treachery_hill.turn import IncompleteMoveError, Turn
from companion.kit.dice import FACES

_ROLL = Deal(tuple(Move("roll", {"number": face}) for face in FACES))
_REMARKS = (Topic("remark", means=("somebody does something that is only story",)),)
_OUT_OF_TURN = {*moves.NIGHT_ACTIONS, *moves.IN_A_CHALLENGE, *moves.BETWEEN_CHALLENGES, "haunt", "set-strain", "talk"}
"""These are understood even when they cannot be done, so that the refusal can say so."""
_FOR_THE_CHALLENGED = ("pay", "push", "roll", "die", "back-away")
_FOR_THE_DEAD_TOO = ("ectoplasm", "show", "killer", "who", "never-mind")


def expectation(turn: Turn) -> Expectation:
    state, build = turn.state, Builder(turn.book.sentences, FIXED_SLOTS, COSTLY)
    lists, aliases = slots.lists(turn.book, state), slots.aliases(turn.book, state)
    questions = tuple(build.questions(*status.ANY_TIME))
    if state.rolled and not state.challenge:
        questions += (build.query("roll"),)
    if state.ended:
        return Expectation(questions, lists=lists, aliases=aliases)
    last_asked = prompts.asked_players(state)
    prompts.ask(turn)
    # An overruling can change who would be asked, without the table having heard so.
    asked = last_asked if last_asked == prompts.asked_players(state) else ()
    options = list(_asked(turn, build))
    if state.unclaimed:
        options = [*_the_rest(turn, build, state.unclaimed), *(option.unlisted() for option in options)]
    options += [*build.variants("advice", query=True), *questions, *_always(state, build)]
    options += _out_of_turn(state, build, _OUT_OF_TURN - {option.move.intent for option in options})
    return Expectation(
        tuple(_on_its_phones(state, option) for option in _usable(turn, options)),
        tuple(turn.cues),
        lists,
        _deal(state),
        clock.timer(state),
        _mood(turn),
        _handover(state),
        aliases=aliases,
        asked=asked,
        gathering=f"{state.phase} {state.day} {state.miscounts}" if state.is_handing_in else "",
    )


def _on_its_phones(state: State, option: Option) -> Option:
    """Return a listed option with the players whose move it is. Where it names its actor, the name narrows that."""
    intent = option.move.intent
    if not option.examples or intent in _FOR_THE_DEAD_TOO:
        return option
    if intent == "earphone":
        return replace(option, phones=())
    if intent == "haunt":
        return option if "{guest" in option.phrasing.label else replace(option, phones=(state.haunter or "",))
    if state.challenge and intent in _FOR_THE_CHALLENGED:
        return replace(option, phones=(state.challenge.guest,))
    able = state.awaited if intent in ("introduce", "choose-for-me") else state.living
    return replace(option, phones=tuple(guest.name for guest in able))


def _deal(state: State) -> Deal | None:
    """Return the companion's die once nothing else is left of a challenge. Nobody may step in by then."""
    challenge = state.challenge
    is_due = challenge and challenge.rolling and not state.is_showing_cards and not state.rolls_own_die(challenge.guest)
    return _ROLL if is_due else None


def _asked(turn: Turn, build: Builder) -> Iterator[Option]:
    """Yield the answers to the open question."""
    state = turn.state
    if state.unshown:
        yield from (build.listed("show/innocent"), build.listed("show/killer"), *build.variants("show"))
    elif state.closing:
        yield from build.offer("killer", guest_examples(state.living))
    elif state.phase == "introductions":
        spare = min(turn.book.characters, key=lambda one: names.is_taken(state, one.name, state.awaited[0]))
        yield build.listed("introduce/named", [{"words": f"{spare.name}, {spare.description}"}])
        yield from (build.listed("choose-for-me"), build.listed("skip-introductions", for_all=True))
    elif state.phase == "roles":
        yield from (build.listed("ready"), build.listed("rehearse"))
        if state.next_listener:
            yield build.listed("earphone")
        yield build.unlisted("introduce/anew", Standing.ALWAYS)
    elif state.phase != "day":
        yield from _at_night(state, build)
    elif state.challenge:
        yield from day.in_a_challenge(state, build, state.challenge)
    else:
        yield from day.between_challenges(turn, build)


def _at_night(state: State, build: Builder) -> Iterator[Option]:
    if state.phase == "rehearsal":
        yield build.listed("ready")
    yield from build.variants("night-keys", query=True)
    # These take the words from anyone, so that the rules can say why they do not count.
    yield from build.variants(*moves.NIGHT_ACTIONS, "press")
    for guest in state.awaited:
        if state.is_counting_cards and guest.name not in state.claims:
            yield from (build.listed(id, seat=guest.name) for id in ("role/innocent", "role/killer"))
        if guest.name not in state.actions:
            yield from (build.listed(id, seat=guest.name) for id in ("rest", "guard"))
            for id in ("attack", "attack/rests"):
                yield from build.offer(id, guest_examples(state.living_except(guest), "target"), guest.name)


def _the_rest(turn: Turn, build: Builder, held: PendingMove) -> Iterator[Option]:
    """Yield the answers to "which way?" or "who?". Only those for whom the held move would be legal are offered."""
    if held.lacks == "succeeds":
        yield from (build.listed(id) for id in build.ids("ectoplasm") if is_reply(id))
    else:
        able = [guest for guest in turn.state.guests.values() if _could_claim(Turn(turn.book, turn.state), guest)]
        replies = (*build.offer("who", guest_examples(able)), *build.variants("who"))
        # A target's name says nothing of whose voice it was.
        yield from (replace(reply, claims="guest" if held.lacks == "guest" else None) for reply in replies)
    yield build.listed("never-mind")


def _could_claim(trial: Turn, guest: Guest) -> bool:
    try:
        flow.attempt(trial, context.with_pending_move(trial.state, Move("who", {"guest": guest.name})))
    except Refusal:
        return False
    except IncompleteMoveError:
        return True
    return True


def _always(state: State, build: Builder) -> Iterator[Option]:
    """Yield what is not asked for, but can be done at any point of this phase."""
    intents = ["stop-game"]
    if not state.is_showing_cards:
        intents += ["leave", "day-length"]
        intents += {"day": ("haunt", "set-strain"), "night": ("haunt",)}.get(state.phase, moves.SKIP_THE_OPENING)
    yield from build.variants(*intents, standing=Standing.ALWAYS)
    if state.phase == "day" and not state.is_showing_cards:
        yield from build.variants("scene", standing=Standing.ALWAYS, passing=True, topics=_REMARKS, deeds=True)
        yield from build.questions("carrying")
    if "no-print" in moves.allowed_intents(state):
        yield from build.variants("no-print", standing=Standing.ALWAYS)
    if state.phase != "night" and not state.is_showing_cards:
        yield from build.variants("use-clues", standing=Standing.ALWAYS)


def _out_of_turn(state: State, build: Builder, intents: set[str]) -> Iterator[Option]:
    for id in build.ids(*sorted(intents)):
        # At a puzzle, a bare number is an answer and not a die.
        if not (needs_context(id) or is_reply(id) or id == "roll/bare" or (id == "die/bare" and state.is_at_a_puzzle)):
            yield build.unlisted(id, Standing.NOT_NOW)


def _usable(turn: Turn, options: Iterable[Option]) -> Iterator[Option]:
    """Yield each option once, less those whose words cannot mean it now."""
    # A listed sentence comes again among its intent's variants, and would be weighed twice.
    once: dict[tuple[Move, Phrasing], Option] = {}
    for option in options:
        once.setdefault((option.move, option.phrasing), option)
    # These take almost any words, so they count only while they are asked for.
    open_ended = (turn.book.sentences["answer/guess"], turn.book.sentences["haunt/asked"])
    for option in once.values():
        is_unasked = not option.examples and any(option.phrasing is one for one in open_ended)
        if not is_unasked and ("back" not in option.move.slots or turn.state.assaulted):
            yield option


def _handover(state: State) -> Handover | None:
    if state.phase == "roles" and state.listeners:
        return Handover(state.listeners[-1])
    if state.is_handing_in:
        return Handover(state.awaited[0].name, night.keys_per_guest(state))
    return None


def _mood(turn: Turn) -> Mood:
    state, challenge = turn.state, turn.state.challenge
    if state.phase != "day":
        return Mood("hush", 0.4) if state.phase == "night" else Mood("storm")
    where = turn.book.ways[state.leaving_by] if state.leaving_by else turn.book.rooms[state.here]
    return Mood(where.soundscape, (0.8 if challenge.lethal else 0.3) if challenge else 0.0)
