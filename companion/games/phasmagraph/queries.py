"""What may be asked of the companion without changing anything."""

from collections.abc import Callable

from companion.core.moves import Move
from companion.games.phasmagraph import story
from companion.games.phasmagraph.narration import Narration
from companion.games.phasmagraph.rules import may_answer, subjects_left
from companion.games.phasmagraph.state import UNSEEN, Colour
from companion.kit.text.english import listed

_COLOURS: tuple[Colour, ...] = ("black", "red")


def where(narration: Narration, query: Move) -> None:
    state = narration.state
    narration.say("status.round")
    if state.medium:
        narration.say("status.own-medium" if state.companion_leads else "status.medium")
    if state.subject:
        narration.say("status.subject")


def rules(narration: Narration, query: Move) -> None:
    for part in ("aim", "ritual", "colours", "words", "ending"):
        narration.say(f"how-to-play.{part}")


def explain(narration: Narration, query: Move) -> None:
    narration.say(f"how-to-play.{query.intent}")


def length(narration: Narration, query: Move) -> None:
    explain(narration, query)
    if narration.state.alone:
        count(narration, Move("count", {"own": True}))


def rounds(narration: Narration, query: Move) -> None:
    state = narration.state
    if state.alone or not (left := subjects_left(state)):
        narration.say("answer.advice", problem=narration.book.about.help["rounds"].say)
    else:
        names = listed([narration.spoken_name(name) for name in left])
        narration.say("status.rounds", count=state.round - (state.subject is None) + len(left), names=names)


def roles(narration: Narration, query: Move) -> None:
    state = narration.state
    explain(narration, query)
    if state.face_down and not state.question and state.subject:
        narration.say("status.may-answer", names=narration.spoken_name(state.face_down[0].owner))
    if state.question:
        names = [narration.spoken_name(name) for name in may_answer(state, state.question.asker)]
        narration.say("status.may-answer", names=listed(names, "or"))


def turn(narration: Narration, query: Move) -> None:
    where(narration, query)
    prompt(narration, query)


def prompt(narration: Narration, query: Move) -> None:
    narration.cues += narration.prompt()


def known(narration: Narration, query: Move) -> None:
    """This round's answers, or between rounds the whole story."""
    state = narration.state
    answers = state.answers if query.slots.get("whole") else state.this_round or state.answers
    story.tell(narration, answers)
    if not answers:
        narration.say("status.nothing-known")


def count(narration: Narration, query: Move) -> None:
    state = narration.state
    name = state.companion if query.slots.get("own") else query.slots.get("seat")
    for sitter in [sitter for sitter in state.sitters if sitter.name == name] or state.sitters:
        size = {0: "none", 1: "one"}.get(len(sitter.hand), "several")
        narration.say(f"status.cards.{size}", name=sitter.name, count=len(sitter.hand))
        if laid := sum(laid.owner == sitter.name for laid in state.face_down):
            narration.say("status.cards.face-down", count=laid)


def hand(narration: Narration, query: Move) -> None:
    state = narration.state
    name = query.seat or (state.people[0].name if state.alone else None)
    if name and state.sitter(name).deck == "virtual":
        narration.show_hand(state.sitter(name))
    elif name is None and any(sitter.deck == "virtual" for sitter in state.sitters):
        due = state.face_down[0].owner if state.face_down and state.question else None
        if asker := query.slots.get("seat", due):
            narration.refuse("refuse.in-private", suggest=Move("private", {"seat": asker}), name=asker)
        narration.say("deal.private", name=state.people[0].name)
    else:
        count(narration, Move("count", {"seat": name}) if name else query)


def laid(narration: Narration, query: Move) -> None:
    owners = list(dict.fromkeys(narration.spoken_name(laid.owner) for laid in narration.state.face_down))
    narration.say("status.laid" if owners else "status.none-laid", names=listed(owners) if owners else "")


def shown(narration: Narration, query: Move) -> None:
    cards = [card for answer in narration.state.this_round for card in answer.cards if card != UNSEEN]
    narration.say("status.shown" if cards else "status.none-shown", cards=cards)


def pairs(narration: Narration, query: Move) -> None:
    for colour in _COLOURS:
        if query.slots.get("colour", colour) == colour:
            words = [word for word, its in narration.state.colours.items() if its == colour]
            narration.say("status.colour", colour=colour, word=listed(words, "or"))


QUERIES: dict[str, Callable[[Narration, Move], None]] = {
    query.__name__: query
    for query in (where, rules, length, rounds, roles, turn, prompt, known, count, hand, laid, shown, pairs)
} | dict.fromkeys(("aim", "stuck", "premise"), explain)
