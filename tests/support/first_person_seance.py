"""The moves of a seance for four, with a human Medium and real cards, in which nobody says their own name."""

from companion.games.phasmagraph import rules

PLAYERS = ("Mara", "Tom", "Anna", "Ben")
ARGUMENTS = ("play", "phasmagraph", "--mode", "human-medium", "--players", ",".join(PLAYERS), "--cards", "real")
EXCHANGES = (
    ("Who were you in life?", "I've got the queen of spades, blacksmith."),
    ("Did you die in this house?", "Mine is a red card."),
    ("Who killed you?", "I play the seven of clubs, brother."),
    ("Where are you buried?", "I've got the six of hearts, garden."),
    ("Are we in danger?", "My card is black."),
    ("What did he take from you?", "I play the eight of diamonds, daughter."),
    ("What do you want from us?", "I've got the seven of spades, justice."),
)


def first_person_move(state, tries=0):
    """Return who speaks next and what they say. One round is played, and then the table says goodbye.

    `tries` is how many sentences have been said since the state last changed. A goodbye needs a yes, which is its
    second.
    """
    done = len(state.answers)
    if state.round > 1:
        return state.mediums[0], "Yes, we do." if tries % 2 else "Let's stop here and say goodbye."
    match state.phase:
        case "choosing":
            return rules.may_lead(state)[0], "I'll be the Medium."
        case "call":
            return state.medium, "Is anybody there?"
        case "first-card":
            return rules.may_lay(state)[-1], "I lay a card face down."
        case "message":
            return state.medium, "Do you have a message for us?"
        case "second-card":
            return rules.may_lay(state)[0], "I'm putting mine down too."
        case "asking" if done >= len(EXCHANGES):
            return state.medium, "I have no more questions."
        case "asking":
            askers = rules.may_ask(state)
            return askers[done % len(askers)], EXCHANGES[done][0]
    return _answerer(state), _answer(state, EXCHANGES[done % len(EXCHANGES)][1])


def _answerer(state):
    """Return whose card is due, or else whoever of those who do not ask has answered least."""
    able = rules.may_answer(state, state.open_question.asker)
    given = [answer.by for answer in state.answers]
    return min(able, key=lambda name: (name in (state.medium, state.subject), given.count(name)))


def _answer(state, whole):
    """Return the whole answer, unless all that it lacks is its player."""
    return "That was mine." if state.held and not state.held.lacks_a_word else whole
