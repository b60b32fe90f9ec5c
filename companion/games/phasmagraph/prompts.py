"""What the companion says to ask for the next move."""

from companion.core.cues import Cue
from companion.games.phasmagraph import rules
from companion.games.phasmagraph.state import YES_OR_NO, Phase, State
from companion.games.phasmagraph.turn import Turn
from companion.kit.text.english import listed


def say_prompt(turn: Turn) -> None:
    turn.cues += prompt(turn)


def prompt(turn: Turn) -> tuple[Cue, ...]:
    """Return the lines that ask for whatever the seance is waiting for."""
    state = turn.state
    match state.phase:
        case Phase.BETWEEN if state.alone:
            return turn.line("prompt.again")
        case Phase.CHOOSING if name := rules.next_to_claim(state):
            return turn.line("company.next-claim", name=name)
        case Phase.CHOOSING:
            able = rules.may_lead(state)
            everyone = len(able) == len(state.people)
            return turn.line("prompt.choosing" if everyone else "prompt.choosing-among", names=listed(able, "or"))
        case Phase.CALL | Phase.MESSAGE if state.alone:
            return turn.line(f"prompt.{state.phase}-alone")
        case Phase.FIRST_CARD | Phase.SECOND_CARD:
            return turn.line(f"prompt.{state.phase}", name=state.without_companion(rules.may_lay(state))[0])
        case Phase.ASKING:
            id = "prompt.ask" if state.face_down else "prompt.ask-or-end"
            askers = state.without_companion(rules.may_ask(state))
            return turn.line(f"{id}-alone" if state.alone else id, names=listed(askers, "or"))
        case Phase.ANSWERING:
            return _answer_prompt(turn)
        case Phase.ENDED:
            return ()
    return turn.line(f"prompt.{state.phase}")


def asked(state: State) -> tuple[str, ...]:
    """Return the players to whom the prompt is put, or none if it is put to the whole table."""
    names: list[str] = []
    match state.phase:
        case Phase.CHOOSING:
            names = [name] if (name := rules.next_to_claim(state)) else rules.may_lead(state)
        case Phase.CALL | Phase.MESSAGE:
            names = [str(state.medium)]
        case Phase.FIRST_CARD | Phase.SECOND_CARD:
            names = rules.may_lay(state)
        case Phase.ASKING:
            names = rules.may_ask(state)
        case Phase.ANSWERING:
            begun_by = (state.held and state.held.who) or state.answerer
            names = [begun_by] if begun_by else rules.may_answer(state, state.open_question.asker)
    names = state.without_companion(names)
    return tuple(names) if len(names) < len(state.people) else ()


def _answer_prompt(turn: Turn) -> tuple[Cue, ...]:
    state = turn.state
    if state.held and state.held.lacks_a_word:
        return turn.line("prompt.word", count=rules.letters_for(state.held.cards))
    if state.held:
        return turn.line("prompt.whose")
    question = turn.question_line("prompt.question", state.open_question, state.open_question.text)
    if state.answerer:
        return question + turn.line("turn.go-ahead", name=state.answerer)
    if state.face_down:
        return question + turn.line("prompt.turn-up", name=state.face_down[0].owner)
    return question + turn.line("prompt.answer-or-spirit" if rules.spirit_may_answer(state) else "prompt.answer")


def explain_how_to_answer(turn: Turn, pair: tuple[str, ...]) -> None:
    """Teach how to answer with a word or with a yes or no. For any other pair, say which word is which colour."""
    state = turn.state
    if not pair and state.face_down and state.sitter(state.face_down[0].owner).deck == "virtual":
        if turn.teach("teach.dealt-word") and not state.alone:
            turn.say("turn.look", name=state.face_down[0].owner)
    elif pair in ((), YES_OR_NO):
        turn.teach("teach.colour" if pair else "teach.word")
    else:
        black, red = sorted(pair, key=lambda word: state.colours.get(word) == "red")
        turn.say("turn.pair", word=red, other=black)
