"""The answers to questions about the game: whose turn it is, what is known, who holds what, and how to play."""

from companion.core.moves import Move
from companion.gamekit.game import Handlers
from companion.games.phasmagraph import rules, story
from companion.games.phasmagraph.prompts import say_prompt
from companion.games.phasmagraph.rounds import hands
from companion.games.phasmagraph.state import UNSEEN
from companion.games.phasmagraph.turn import Turn
from companion.kit.text.english import listed


def where(turn: Turn, query: Move) -> None:
    turn.say("status.round")
    if turn.state.medium:
        turn.say("status.own-medium" if turn.state.companion_leads else "status.medium")
    if turn.state.subject:
        turn.say("status.subject")


def whose_turn(turn: Turn, query: Move) -> None:
    where(turn, query)
    say_prompt(turn)


def how_to_play(turn: Turn, query: Move) -> None:
    for part in ("aim", "ritual", "colours", "words", "ending"):
        turn.say(f"how-to-play.{part}")


def explain(turn: Turn, query: Move) -> None:
    turn.say(f"how-to-play.{query.intent}")


def questions_left(turn: Turn, query: Move) -> None:
    explain(turn, query)
    if turn.state.alone:
        _count_cards(turn, turn.state.companion)


def rounds_left(turn: Turn, query: Move) -> None:
    state = turn.state
    if state.alone or not (left := rules.subjects_left(state)):
        turn.say("answer.advice", problem=turn.book.about.help["rounds"].say)
    else:
        with_a_subject = state.round if state.subject else state.round - 1
        turn.say("status.rounds", count=with_a_subject + len(left), names=left)


def who_may_answer(turn: Turn, query: Move) -> None:
    state = turn.state
    explain(turn, query)
    if state.question or (state.face_down and state.subject):
        names = rules.may_answer(state, state.question.asker if state.question else None)
        turn.say("status.may-answer", names=listed([turn.in_words(name) for name in names], "or"))


def story_so_far(turn: Turn, query: Move) -> None:
    """Read this round's answers, or the whole story if that was asked for or this round has none."""
    state = turn.state
    story.tell(turn, state.answers if query.slots.get("whole") else state.this_round or state.answers)
    if not state.answers:
        turn.say("status.nothing-known")


def count(turn: Turn, query: Move) -> None:
    name = query.slots.get("seat", query.speaker if "mine" in query.slots else None)
    _count_cards(turn, turn.state.companion if query.slots.get("own") else name)


def _count_cards(turn: Turn, name: object) -> None:
    """Say how many cards this sitter has, or how many each has if it is nobody's name."""
    state = turn.state
    for sitter in [sitter for sitter in state.sitters if sitter.name == name] or state.sitters:
        size = {0: "none", 1: "one"}.get(len(sitter.hand), "several")
        turn.say(f"status.cards.{size}", name=sitter.name, count=len(sitter.hand))
        if laid := state.laid_by(sitter.name):
            turn.say("status.cards.face-down", count=len(laid))


def hand(turn: Turn, query: Move) -> None:
    """Whisper a virtual hand, or say how to hear it if it was asked for aloud. A real hand is only counted."""
    state, name = turn.state, query.seat or turn.state.lone_player
    if name and state.sitter(name).deck == "virtual":
        hands.show(turn, state.sitter(name))
    elif name is None and (virtual := [sitter.name for sitter in state.holding("virtual")]):
        if query.player and query.slots.get("seat", query.player) not in virtual:
            _count_cards(turn, query.slots.get("seat", query.player))
            return
        due = state.face_down[0].owner if state.face_down and state.question else None
        if asker := query.slots.get("seat", query.player or due):
            turn.refuse("refuse.in-private", suggest=Move("private", {"seat": asker}), name=asker)
        turn.say("deal.private", name=state.people[0].name)
    else:
        _count_cards(turn, name or query.slots.get("seat", query.player))


def face_down_cards(turn: Turn, query: Move) -> None:
    owners = list(dict.fromkeys(laid.owner for laid in turn.state.face_down))
    turn.say("status.laid" if owners else "status.none-laid", names=owners)


def cards_on_the_table(turn: Turn, query: Move) -> None:
    cards = [card for answer in turn.state.this_round for card in answer.cards if card != UNSEEN]
    turn.say("status.shown" if cards else "status.none-shown", cards=cards)


def colour_meanings(turn: Turn, query: Move) -> None:
    for colour in rules.COLOURS:
        if query.slots.get("colour", colour) == colour:
            words = [word for word, its in turn.state.colours.items() if its == colour]
            turn.say("status.colour", colour=colour, word=listed(words, "or"))


QUERIES: Handlers[Turn] = {
    "where": where,
    "turn": whose_turn,
    "prompt": lambda turn, query: say_prompt(turn),
    "rules": how_to_play,
    **dict.fromkeys(("aim", "stuck", "premise"), explain),
    "length": questions_left,
    "rounds": rounds_left,
    "roles": who_may_answer,
    "known": story_so_far,
    "count": count,
    "hand": hand,
    "laid": face_down_cards,
    "shown": cards_on_the_table,
    "pairs": colour_meanings,
}
