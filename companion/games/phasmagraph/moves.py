"""One function for each move. Each raises `Foul`, or changes the circle's state."""

from collections.abc import Callable
from dataclasses import replace

from companion.core.game import Refusal
from companion.core.moves import Move
from companion.games.phasmagraph import answering, asking, company, rules
from companion.games.phasmagraph.circle import Circle
from companion.games.phasmagraph.rules import Foul
from companion.games.phasmagraph.state import Phase
from companion.kit.cards import rank_of
from companion.kit.text.english import ORDINALS

_CALLS_FOR_A_CARD = ("turn.second-card", "turn.last-subject", "teach.spirit-lays")


def begin(circle: Circle, move: Move) -> None:
    if circle.state.alone:
        circle.state.subjects = []
    circle.choose_medium()


def call(circle: Circle, move: Move) -> None:
    state, name = circle.state, company.speaker(move)
    if state.phase == Phase.BETWEEN:
        begin(circle, move)
        if state.companion_leads:
            return
        circle.cues.clear()
    elif state.phase == Phase.CHOOSING:
        if name is None:
            raise Foul("no-medium")
        company.check_may_lead(state, name)
        state.medium = name
    _check_medium(circle, move)
    circle.call()


def message(circle: Circle, move: Move) -> None:
    _check_medium(circle, move)
    offered, circle.state.second_layer = circle.state.second_layer, None
    circle.ask_for_message()
    _lay_at_once(circle, offered)


def _lay_at_once(circle: Circle, name: str | None) -> None:
    """A second card that was offered with the first need not be called for."""
    state = circle.state
    if name and state.phase == Phase.SECOND_CARD and name in rules.may_lay(state):
        circle.cues[:] = [cue for cue in circle.cues if cue.id not in _CALLS_FOR_A_CARD]
        circle.lay(name)


def _check_medium(circle: Circle, move: Move) -> None:
    if company.speaker(move) not in (None, circle.state.medium):
        raise Foul("not-the-medium")


def lay(circle: Circle, move: Move) -> None:
    state, name = circle.state, company.speaker(move)
    if state.phase == Phase.BETWEEN:
        begin(circle, move)
    if state.phase == Phase.MESSAGE:
        raise Refusal(circle.line("refuse.message-first") + circle.prompt())
    able = [one for one in rules.may_lay(state) if one != state.companion]
    if name is None and len(able) > 1:
        raise Foul("who-lays", name=able[0])
    name = name or able[0]
    if name not in able:
        raise Foul("medium-lays" if name == state.medium else "subject-twice", name=name)
    sitter, card = state.sitter(name), None
    if sitter.deck == "virtual" and move.slots.keys() & {"card", "place"}:
        places = dict(zip(ORDINALS, sitter.hand, strict=False)) | {"last": sitter.hand[-1]}
        by_height = sorted(sitter.hand, key=rules.height)
        places |= {"lowest": by_height[0], "highest": by_height[-1]} | {str(rules.colour_of(c)): c for c in by_height}
        named = places.get(str(move.slots.get("place")), move.slots.get("card"))
        card = next((held for held in sitter.hand if named in (held, rank_of(held))), None)
        if card is None:
            raise Foul("not-held", name=name)
    circle.lay(name, card)
    if "next" in move.slots and move.seat is None and state.phase == Phase.SECOND_CARD:
        lay(circle, Move("lay", {"seat": move.slots["next"]}))
    elif "next" in move.slots and move.seat is None and len(state.face_down) == 1:
        state.second_layer = str(move.slots["next"])


def spirit(circle: Circle, move: Move) -> None:
    if circle.state.phase == Phase.SECOND_CARD:
        circle.lay(circle.state.companion)
    else:
        circle.answer_as_spirit()


def not_theirs(circle: Circle, move: Move) -> None:
    """The last answer was put down to the wrong real hand."""
    state, name = circle.state, str(company.speaker(move))
    last, sitter = state.answers[-1], state.sitter(name)
    if name == last.question.asker:
        raise Foul("asker-answers")
    if name != last.by and last.by and not last.colour:
        if len(sitter.hand) < len(last.cards):
            raise Foul("too-few-cards", name=name, count=len(sitter.hand))
        state.sitter(last.by).hand += [sitter.hand.pop() for _ in last.cards]
    state.answers[-1] = replace(last, by=name)
    circle.warn("not-theirs", shared=True, name=name)
    circle.say("answer.theirs", name=name, word=last.word)
    circle.cues += circle.prompt()


def spelling(circle: Circle, move: Move) -> None:
    circle.state.unspelled = not move.slots["on"]
    circle.say("answer.spelled" if move.slots["on"] else "answer.unspelled")
    circle.cues += circle.prompt()


def lapse(circle: Circle, move: Move) -> None:
    if "another" in move.slots:
        circle.set_aside()
    else:
        circle.lapse()


def decline(circle: Circle, move: Move) -> None:
    """The Subject has nothing to ask just now."""
    if circle.state.inquiry.closing:
        circle.end_round()
    else:
        circle.go_on()


def finish(circle: Circle, move: Move) -> None:
    state = circle.state
    if company.speaker(move) not in (None, state.medium, state.subject):
        raise Foul("not-theirs-to-end")
    circle.end_round()


def goodbye(circle: Circle, move: Move) -> None:
    state = circle.state
    # Alone, every round may be the last.
    circle.warn("goodbye", final=not (state.alone and state.phase == Phase.BETWEEN), shared=True)
    circle.end()


MOVES: dict[str, Callable[[Circle, Move], None]] = {
    move.__name__.replace("_", "-"): move
    for move in (
        *(begin, call, message, lay, spirit, spelling, lapse, decline, finish, goodbye),
        *(asking.ask, asking.ask_for_us, answering.answer, answering.no_word_came),
        *(company.volunteer, company.highest, company.claim, company.compare),
        *(company.sort, company.join, company.leave, not_theirs),
    )
}
