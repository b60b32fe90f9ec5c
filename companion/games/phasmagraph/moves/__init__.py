"""Every move of a seance, by its intent. A move that breaks a rule raises `rules.Foul`."""

from companion.gamekit.game import Handlers
from companion.games.phasmagraph.moves import answering, asking, ritual, seating
from companion.games.phasmagraph.turn import Turn

MOVES: Handlers[Turn] = {
    "volunteer": seating.volunteer,
    "highest": seating.name_highest,
    "claim": seating.name_best_card,
    "compare": seating.compare_cards,
    "join": seating.join,
    "leave": seating.leave,
    "sort": seating.sort_hand,
    "begin": ritual.begin_round,
    "call": ritual.call,
    "call-back": ritual.call_back,
    "message": ritual.ask_for_message,
    "lay": ritual.lay,
    "spirit": ritual.let_the_spirit_play,
    "finish": ritual.finish,
    "goodbye": ritual.goodbye,
    "ask": asking.ask,
    "ask-for-us": asking.lend_question,
    "lapse": asking.lapse,
    "decline": asking.decline,
    "answer": answering.answer,
    "no-word-came": answering.no_word_came,
    "not-theirs": answering.correct_player,
    "spelling": answering.set_spelling,
}
