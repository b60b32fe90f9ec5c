"""Closing a question: playing the answer that it has been given, or letting it lapse."""

from math import ceil

from companion.games.phasmagraph import rules
from companion.games.phasmagraph.rounds import flow, hands
from companion.games.phasmagraph.spirit.replies import reply
from companion.games.phasmagraph.state import UNSEEN, Answer, Draft
from companion.games.phasmagraph.turn import Turn
from companion.kit.text.words import split_words

_LETTERS_TO_A_SWEEP = 4
"""So many letters take about as long to say as the planchette's sound lasts."""


def lapse(turn: Turn) -> None:
    turn.say("answer.lapse")
    flow.next_question(turn)


def answer_as_spirit(turn: Turn) -> None:
    if draft := reply(turn):
        play(turn, draft)
    else:
        lapse(turn)


def play(turn: Turn, draft: Draft, *, named: bool = True) -> None:
    """Play a complete answer, and go on. Unless it is `named`, its player is a guess and is not recorded."""
    state, question = turn.state, turn.state.open_question
    assert draft.who and state.subject
    word, colour = rules.judge(state, draft)
    sitter, from_hand = state.sitter(draft.who), list(draft.cards)
    if state.face_down:
        laid = state.face_down.pop(0).card
        from_hand.remove(laid if laid in from_hand else from_hand[0])
    for card in from_hand:
        sitter.hand.remove(UNSEEN if sitter.deck == "real" else card)
    others = () if rules.is_known_choice(state, (word, *draft.others)) else draft.others
    by = draft.who if named else None
    answer = Answer(state.round, state.subject, question, by, draft.cards, word, colour, others, draft.tags)
    state.answers.append(answer)
    _say_answer(turn, answer, unheard=draft.secret)
    if colour:
        state.colours |= rules.colours_fixed(word, draft.others, colour)
        if others:
            state.choices.append((word, *others))
        hands.replace_card(turn, sitter)
        if sitter.deck == "own" and others and not question.pair:
            turn.teach("teach.contrast")
    else:
        hands.say_what_is_left(turn, sitter)
    hands.show(turn, sitter)
    flow.next_question(turn)


def _say_answer(turn: Turn, answer: Answer, *, unheard: bool) -> None:
    """Whisper back a word that the table has just heard, and spell out one that it has not."""
    if answer.by == turn.state.companion:
        turn.say("answer.cards", cards=answer.cards)
    start = len(turn.cues)
    if answer.colour:
        turn.say("answer.new-pair" if answer.others else "answer.simple", word=answer.word, other=_opposites(answer))
    elif unheard:
        for sweep in () if turn.state.unspelled else sweeps_of(answer.word):
            turn.say("answer.letters", letters=sweep)
        turn.say("answer.word", word=answer.word)
    else:
        turn.say("answer.echo", word=answer.word)
    turn.cues[start:] = turn.tagged_answer(turn.cues[start:], answer.tags)


def _opposites(answer: Answer) -> str:
    """Return the words that an answer rejects. A name keeps the capital that the question gave it."""
    text = answer.question.text
    as_asked = {word.text: text[word.start : word.end] for word in split_words(text)[1:]}
    return " or ".join(as_asked.get(word, word) for word in answer.others)


def sweeps_of(word: str) -> list[str]:
    """Return the word's letters, in the even runs that the planchette spells them in."""
    letters = rules.letters_of(word).upper()
    count = ceil(len(letters) / _LETTERS_TO_A_SWEEP)
    runs = (letters[at * len(letters) // count : (at + 1) * len(letters) // count] for at in range(count))
    return [" ".join(f"{letter}." for letter in run) for run in runs]
